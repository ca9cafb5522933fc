import json

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from ballistic import BallisticError, load_edition
from ballistic.core.errors import FileError
from ballistic.core.nodes import node_of
from ballistic.core.overlay import apply_overlay
from ballistic.core.paths import changed_values
from ballistic.core.reader import read_yaml
from ballistic.garage.car import Car, Entry
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from ballistic.site.schemas import write_schemas
from tests.support import EXAMPLE_RULES, ROOT, command, facts

HEAD = "format: 1\nname: Test\n"


def under(text, edition):
    return apply_overlay(read_yaml(HEAD + text, "rules.yaml"), edition)


def test_the_example_changes_only_what_it_names(edition):
    league = load_edition(ROOT, rules=EXAMPLE_RULES)
    assert {tuple(change) for change in changed_values(edition, league)} == {
        ("about.overlays.1", None, "Junkyard League"),
        ("rulings.shunt.switch.default", "printed", "harder-major"),
        ("speed.braking.bands.1.up-to", "25", "20"),
        ("catalogue.guns.mmg.cost-per-rof", "500", "350"),
        ("catalogue.guns.scrap-cannon", None, "Scrap cannon"),
        ("catalogue.guns.gatling-gun.banned", "false", "true"),
        ("catalogue.materials.titanium.banned", "false", "true"),
        ("catalogue.accessories.thermal-vision.banned", "false", "true"),
    }
    assert sheet_of(sample_car("firebug", league), league).cost == 13_000
    assert sheet_of(sample_car("firebug", edition), edition).cost == 13_900


def test_a_calculator_takes_the_file():
    shunt = ["maneuver", "--kind", "major-shunt", "--speed", "40"]
    assert (facts(*shunt)["difficulty"], facts(*shunt, "--rules", EXAMPLE_RULES)["difficulty"]) == (6, 9)


def test_a_ban_makes_a_car_illegal(edition):
    banned = under("ban: Subcompact", edition)
    assert list(map(str, sheet_of(sample_car("firebug", banned), banned).broken)) == ["Subcompact is banned."]


def test_all_faults_come_at_once_with_file_line_and_cause(edition):
    text = """\
switches: {shunt: hardest}
ban: [sport, gatling]
sped: {}
speed:
  braking: {bands: {2: {up-to: 99}}}
  maneuvering: {3: {ram-damage: lots}}
catalogue:
  guns:
    mgm: {cost: 1}
"""
    with pytest.raises(FileError) as refusal:
        under(text, edition)
    causes = {(fault.line, fault.cause.split(";")[0].split(":")[0]) for fault in refusal.value.faults}
    assert causes == {
        (3, "shunt"),
        (4, "sport could be motors.sport or suspensions.sport"),
        (4, 'unknown part "gatling"'),
        (5, 'unknown field "sped"'),
        (7, "bands overlap"),
        (8, '"lots" is not a dice expression such as 2d+3'),
        (11, 'unknown id "mgm"'),
    }


def test_an_unknown_id_is_traced_to_its_line(edition):
    with pytest.raises(FileError, match=r'rules.yaml, line 7: catalogue.guns.mmg: unknown id "mmg-rond"'):
        under("catalogue:\n  guns:\n    mmg:\n      hp: 1\n      ammunition: mmg-rond\n", edition)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("name: X", '"format" is missing'), ("format: 2\nname: X", "newer"), ("format: 1", '"name" is missing')],
)
def test_a_file_must_say_what_it_is(edition, text, cause):
    with pytest.raises(FileError, match=cause):
        apply_overlay(read_yaml(text, "rules.yaml"), edition)


KEYS = st.sampled_from(
    [
        "speed",
        "braking",
        "bands",
        "limit",
        "1",
        "2",
        "up-to",
        "catalogue",
        "guns",
        "mmg",
        "new",
        "like",
        "cost",
        "attack",
        "damage",
        "ban",
        "switches",
        "shunt",
        "rulings",
        "switch",
        "default",
        "about",
        "name",
        "cars",
        "performance",
        "turn",
        "seconds",
    ]
)
TREES = st.recursive(
    st.none() | KEYS | st.integers(-5, 300) | st.just("2d+1"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(st.dictionaries(KEYS, TREES, max_size=3))
def test_any_file_gives_an_edition_or_our_own_error(edition, tree):
    try:
        changed = apply_overlay(node_of({**tree, "format": 1, "name": "Fuzz"}, "rules.yaml"), edition)
    except BallisticError as error:
        assert str(error).startswith("rules.yaml")
    else:
        assert changed.about.overlays == ("Fuzz",)


def test_diff_lists_values_cars_and_examples():
    done = command("diff", ROOT, "--against", ROOT, "--rules", EXAMPLE_RULES)
    assert "  catalogue.guns.mmg.cost-per-rof: 500 → 350" in done.out
    assert "  Firebug, cost: ¥13,900 → ¥13,000" in done.out
    assert command("diff", ROOT, "--against", ROOT).out == "Nothing has changed.\n"


def test_diff_shows_an_example_that_comes_out_differently(tmp_path):
    rules = tmp_path / "rules.yaml"
    rules.write_text(HEAD + "speed: {braking: {bands: {3: {difficulty: 7}}}}")
    (example,) = [
        e for e in facts("diff", ROOT, "--against", ROOT, "--rules", rules)["examples"] if "Speed" in e["path"]
    ]
    assert ("pass a D10" in example["old"], "pass a D11" in example["new"]) == (True, True)


@pytest.fixture(scope="module")
def schemas(edition, tmp_path_factory):
    folder = tmp_path_factory.mktemp("schemas")
    write_schemas(folder, edition, ROOT / "data")
    return {path.stem: jsonschema.Draft7Validator(json.loads(path.read_text())) for path in folder.iterdir()}


def test_every_data_file_fits_its_schema(schemas):
    for path in (ROOT / "data").rglob("*.yaml"):
        section = path.relative_to(ROOT / "data").with_suffix("").parts[0]
        if section != "cars":
            # An editor reads every key as text.
            schemas[section].validate(json.loads(json.dumps(yaml.safe_load(path.read_text()) or {})))


@pytest.mark.parametrize("change", [{"sped": {}}, {"speed": {"braking": {"limit": "abc"}}}, {"switches": {"shunt": 1}}])
def test_the_schema_catches_a_mistake(schemas, change):
    assert not schemas["house-rules"].is_valid({"format": 1, "name": "Test", **change})


def test_a_switch_lists_its_ruling_first(edition):
    switches = [ruling.switch for ruling in edition.rulings.values() if ruling.switch]
    assert [switch.default for switch in switches] == [next(iter(switch.choices)) for switch in switches]


@pytest.mark.parametrize(
    ("rows", "key", "name"),
    [
        ("scrap-cannon: {like: mmg, name: Scrap cannon}", "scrap-cannon", "Scrap cannon 5"),
        ("scrap-cannon: {like: mmg}", "scrap-cannon", "Scrap cannon 5"),
        ("scrap-cannon: {like: mmg, name: Scrap cannon, short-name: SC}", "scrap-cannon", "SC5"),
        ("mmg: {name: Pig}", "mmg", "Pig 5"),
        ("hmg: {like: mmg}", "hmg", "HMG5"),
    ],
)
def test_a_gun_is_never_called_by_anothers_name(edition, rows, key, name):
    rules = under(f"catalogue: {{guns: {{{rows}}}}}", edition)
    car = Car("sedan", [Entry("large")], exterior=[Entry(key, rof=5)])
    assert sheet_of(car, rules).items[-1].name == name


def test_a_copy_has_its_models_figures_but_not_its_words_or_its_ban(edition):
    rules = under("catalogue: {materials: {tin: {like: titanium}}}", under("ban: titanium", edition))
    tin = rules.catalogue.materials["tin"]
    assert (tin.name, tin.summary, tin.banned, tin.cost) == ("Tin", "Based on: Titanium.", False, 500)


@pytest.mark.parametrize(
    ("text", "instead"),
    [
        ("catalogue: {guns: {mmg: {cost: 350}}}", "cost-per-rof"),
        ("catalogue: {guns: {pig: {like: mmg, cost: 350}}}", "cost-per-rof"),
        ("catalogue: {guns: {autocannon: {cost-per-rof: 350}}}", "cost"),
        ("catalogue: {mounts: {turret: {cost: 350}}}", "cost-per-space"),
        ("catalogue: {mounts: {turret: {weight: 5}}}", "weight-per-space"),
        ("catalogue: {accessories: {gun-controls: {cost: 10}}}", "cost-per-weapon"),
        ("catalogue: {upgrades: {four-valve: {cost: 900}}}", "cost-share"),
        ("catalogue: {dispensers: {gas-dispenser: {spaces: 1}}}", "spaces-per-use"),
        ("catalogue: {ammunition: {mmg-round: {cost: 2}}}", "round-cost"),
        ("catalogue: {ammunition: {shotgun-shell: {weight: 2}}}", "catalogue.drums.shotgun-drum"),
        ("catalogue: {wheelguards: {cost: 2}}", "catalogue.materials"),
        ("gear: {weapons: {lmg: {cost: 2}}}", "catalogue.guns.lmg"),
        ("gear: {equipment: {spike-strip: {cost: 2}}}", "catalogue.loads.spike-strip.cost"),
    ],
)
def test_a_figure_that_would_add_to_another_or_be_ignored_is_refused(edition, text, instead):
    with pytest.raises(FileError, match=f"change {instead} instead"):
        under(text, edition)


@pytest.mark.parametrize(("rate", "price"), [(0, 350), (100, 350 + 5 * 100)])
def test_a_price_and_a_rate_that_are_both_given_add_up(edition, rate, price):
    rules = under(f"catalogue: {{guns: {{mmg: {{cost: 350, cost-per-rof: {rate}}}}}}}", edition)
    car = Car("sedan", [Entry("large")], exterior=[Entry("mmg", rof=5)])
    assert sheet_of(car, rules).items[-1].cost == price
