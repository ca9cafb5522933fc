"""Cars that are built under a house-rule file."""

import jsonschema
import pytest
import yaml

from ballistic import load_edition
from ballistic.core.errors import FileError
from ballistic.garage.files import car_yaml, parse_cars
from ballistic.garage.link import link_code, read_link
from ballistic.garage.schema import car_schema
from tests.support import EXAMPLE_RULES, command, facts
from tests.widgets.builder_user import User
from tests.widgets.test_builder_garage import upload

PLAIN = "format: 1\nbody: sedan\npowerplant: large\n"
SCRAP = PLAIN + "exterior: {item: scrap-cannon, rof: 2}\n"
NEEDS = 'needs the house-rule file "Junkyard League"'


@pytest.fixture(scope="module")
def league():
    return load_edition(rules=EXAMPLE_RULES)


def written(text, edition):
    return car_yaml(parse_cars(text, "car.yaml", edition)[0], edition)


def test_a_file_and_a_link_name_the_rules_and_say_when_they_are_missing(league, edition):
    text = written(SCRAP, league)
    assert "\nrules: Junkyard League\n" in text
    assert written(text.replace("Junkyard League", "junkyard  LEAGUE"), league) == text
    jsonschema.validate(yaml.safe_load(text), car_schema(league))
    with pytest.raises(FileError, match=NEEDS):
        parse_cars(text, "car.yaml", edition)
    with pytest.raises(FileError, match=NEEDS):
        read_link(link_code(parse_cars(SCRAP, "car.yaml", league)[0], league), edition)


def test_a_car_that_reads_without_its_rules_keeps_their_name_and_gets_a_warning(league, edition, tmp_path):
    (path := tmp_path / "car.yaml").write_text(text := written(PLAIN, league))
    assert written(text, edition) == text
    assert "Junkyard League" in facts("car", path)["warnings"][0]
    assert "Warning" not in command("car", path, "--rules", EXAMPLE_RULES).out
    user = upload(User(edition), text)
    assert "figures may differ" in user.sees.text
    assert "figures may differ" not in user.tap("drop-rules").sees.text


def test_the_scrap_cannon_is_bought_and_its_save_is_untouched_without_the_rules(league, edition):
    owner = User(league).tap("tab", "parts")
    owner.choose("exterior.new", "scrap-cannon")
    assert (owner.car.exterior[-1].id, owner.car.exterior[-1].rof) == ("scrap-cannon", 2)
    saved = dict(owner.host.stored)
    visitor = User(edition, owner.host).tap("tab", "garage")
    assert NEEDS in visitor.sees.text
    rescued = visitor.tap("rescue", owner.screen.draft.id).screen.effects[0]["text"]
    assert upload(User(league), rescued).car == owner.car

    owner.screen.reader.edition = edition
    assert NEEDS in owner.do("undo").sees.text
    assert NEEDS not in owner.tap("new").sees.text
    assert owner.host.stored == saved


def test_the_catalogue_lists_the_scrap_cannon_only_under_its_rules():
    assert "Scrap cannon" in command("catalogue", "--find", "scrap", "--rules", EXAMPLE_RULES).out
    published = command("catalogue", "--find", "autocannon").out
    assert "Autocannon" in published and "Scrap" not in command("catalogue", "--find", "scrap").out
