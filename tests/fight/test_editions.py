"""A saved fight keeps its own figures, and takes what it lacks from the book that opens it."""

import json
from dataclasses import replace

import pytest

from ballistic import load_edition
from ballistic.core.errors import FileError
from ballistic.core.json_files import checksum, compact
from ballistic.core.lookup import Index
from ballistic.core.rulebook import packaged_rulebook
from ballistic.fight.fight import Fight
from ballistic.fight.files import fight_json, read_fight
from tests.released.recorded import text_of
from tests.support import EXAMPLE_RULES


def saved_without(edition, *paths):
    """A fight's file, as a release that had none of these would have written it."""
    file = json.loads(fight_json(Fight.new(edition).add("firebug")))
    for path in paths:
        holder = file["fight"]["editions"][0]
        *above, last = path.split(".")
        for key in above:
            holder = holder[key]
        del holder[last]
    return json.dumps(file | {"checksum": checksum(compact(file["fight"]))})


@pytest.fixture(scope="module")
def club():
    return load_edition(packaged_rulebook(), rules=EXAMPLE_RULES)


def test_a_loaded_fight_adds_a_sample_at_its_own_prices(club):
    fight = read_fight(fight_json(Fight.new(club))).add("firebug")
    assert fight.car("Firebug").sheet.cost == 13_900 - 6 * (500 - 350)


def test_a_fight_from_the_first_release_adds_every_sample(edition):
    fight = read_fight(text_of("busy.json.gz"))
    for name in edition.cars:
        assert fight.add(name, name="Latecomer").enter(2).preview.refusal is None


def test_a_loaded_edition_has_the_other_games(club, edition):
    assert read_fight(fight_json(Fight.new(club))).edition.top_secret == edition.top_secret


def test_missing_sections_tables_rows_and_rulings_come_from_the_book_and_the_rest_stays(club, edition):
    lacking = "money", "speed.distance", "speed.braking.limit", "catalogue.guns.autocannon", "rulings.braking"
    rules = read_fight(saved_without(club, *lacking)).edition
    assert (rules.money, rules.speed.distance) == (edition.money, edition.speed.distance)
    assert (rules.speed.braking.limit, rules.rulings["braking"]) == (
        edition.speed.braking.limit,
        edition.rulings["braking"],
    )
    assert rules.catalogue.guns["autocannon"].cost == 12_500
    assert (rules.catalogue.guns["mmg"].cost_per_rof, rules.speed.braking.bands[0].up_to) == (350, 20)
    assert rules.switch("shunt") == "harder-major"


def test_a_figure_that_was_saved_at_its_default_is_not_taken_for_a_missing_one(edition):
    guns = edition.catalogue.guns
    free = replace(edition.catalogue, guns=Index({**guns, "autocannon": replace(guns["autocannon"], cost=0)}))
    fight = read_fight(fight_json(Fight.new(edition.with_sections({"catalogue": free}))))
    assert fight.edition.catalogue.guns["autocannon"].cost == 0


def test_a_ruling_that_became_a_switch_has_the_books_choice(edition):
    fight = read_fight(saved_without(edition, "rulings.shunt.switch"))
    assert fight.edition.switch("shunt") == edition.switch("shunt")


def test_the_readers_house_rules_do_not_leak_into_a_fight(club, edition):
    rules = read_fight(saved_without(edition, "speed.braking"), known=[club]).edition
    assert "scrap-cannon" not in rules.catalogue.guns
    assert rules.speed.braking == edition.speed.braking


def test_a_page_needs_no_data_folder(club, edition, monkeypatch):
    text = saved_without(club, "money")
    monkeypatch.setattr("ballistic.fight.editions.edition_of", None)
    monkeypatch.setattr("ballistic.fight.editions.load_edition", None)
    fight = read_fight(text, known=[edition]).add("typhoon")
    assert (fight.state.names, fight.edition.money) == (("Firebug", "Typhoon"), edition.money)


def test_an_edition_with_no_name_is_refused(edition):
    with pytest.raises(FileError, match='"about" is missing'):
        read_fight(saved_without(edition, "about"))
