"""Editing a car. Scenario figures were added up by hand from the catalogue."""

import random
import re

import pytest

from ballistic import load_edition
from ballistic.core.numbers import read_exact
from ballistic.garage.files import parse_cars
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from ballistic.widgets.links import RULE
from ballistic.widgets.saved_cars import read_garage
from tests.books import book_labels
from tests.widgets.builder_user import User

MARKUP = '"><img src=x onerror=alert(1)>'
TOURNAMENT_CAR = """
format: 1
body: midsize
chassis: heavy
powerplant: 200ci
upgrades: [porting, cold-air-intake]
fuel: 10
suspension: sport
tires: heavy-duty
armor: {front: 5 steel, rear: 3 steel, left: 3 steel, right: 3 steel}
interior: {item: mmg, rof: 6, ammo: 250}
exterior: 3 light-rocket
cargo: {item: liquid-dispenser, load: 4 oil}
extras: [targeting-system, driver-safety-seat]
"""
EVERY_SETTING = """
format: 1
name: No
notes: "Two\\nlines"
body: sedan
option: truck
layout: mid
powerplant: [{item: 2 large, armor: 2, insulated: true}, medium]
suspension: sport+off-road
tires: solid+rally+fireproof
armor: {left: [2 kevlar, steel, kevlar, fireproof, reactive], underbody: plastic}
windows: {left: 2 alloy+rolling}
wheelguards: {left: 2 steel}
exterior:
  - {item: 2 lmg, rof: 8, facing: left, link: side, ammo: [20, {item: 500 armor-piercing, in: cargo, armor: 1}]}
  - {item: pintle, at: bed, facing: rear, holds: {item: hmg, rof: 5, ammo: {item: 150, insulated: true}}}
  - {item: turret, at: hood, armor: 3, holds: [2 heavy-rocket+heat+wire-guided, flamethrower]}
engine-bay: {item: mine-dispenser, link: side, load: [2 he-mine+proximity, efp-mine]}
crew: [{name: Kit}, {skills: {repair: 3}, gear: [2 frag-grenade, {item: lmg, rof: 7, ammo: 30}]}]
"""


@pytest.fixture
def user(edition):
    return User(edition)


@pytest.fixture
def entrant(user, edition):
    return user.type("budget", "¥15,000").build(*parse_cars(TOURNAMENT_CAR, "car", edition))


def test_it_opens_on_a_legal_car_and_saves_nothing(user):
    user.tap("tab", "parts").tap("open", "interior.0").tap("pick", "extras.new")
    assert "Legal" in str(user.screen)
    assert user.host.keys() == []


def test_a_preview_tells_a_fault_that_would_come_from_one_that_is_there(entrant):
    entrant.tap("tab", "armor").tap("facing", "front")
    assert "Would break a rule: The front has 6 layers" in entrant.sees.text
    assert "Broken rules" not in entrant.sees.text


def test_a_smaller_body_is_previewed_as_less_room(entrant):
    # A Midsize has 12 + 12 + 4 + 5 spaces, and a Compact 10 + 10 + 3 + 4.
    offer = entrant.tap("tab", "body").tap("pick", "body").sees.labels["choose:body", "compact"]
    assert "Room −6 sp." in offer
    assert "Takes" not in offer


def test_a_tournament_car_is_built_and_a_ram_is_previewed_added_and_removed(entrant):
    before = str(entrant.screen)
    assert "¥14,970 · 3,833 lb\nTop speed 130 · accel. 20 · 2 handling dice\nLegal · ¥30 left" in before
    offer = entrant.tap("tab", "parts").tap("pick", "extras.new").sees.labels["choose:extras.new", "ram-bumper"]
    for change in "+¥1,500", "+250 lb", "Top speed 130 → 120", "Accel. 20 → 15", "Over budget":
        assert change in offer
    assert "Referee decides" in entrant.sees.labels["choose:extras.new", "radio-scanner"]
    entrant.tap("choose:extras.new", "ram-bumper")
    assert "¥16,470 · 4,083 lb\nTop speed 120 · accel. 15" in str(entrant.screen)
    assert "¥1,470 over budget" in str(entrant.screen)
    assert str(entrant.tap("remove", "extras.2").screen) == before


def test_a_car_near_a_slower_column_is_warned(entrant):
    assert "lb from" not in str(entrant.screen)
    entrant.tap("tab", "power").type("set:fuel.count", 40)
    # Thirty more gallons at 5 lb make 3,983 lb, and the next column starts at 4,000.
    assert "17 lb from a slower column" in str(entrant.screen)


@pytest.mark.parametrize("name", load_edition().cars)
def test_every_sample_can_be_built_through_the_controls(name, user, edition):
    assert user.build(sample_car(name, edition)).car == sample_car(name, edition)


def test_every_kind_of_setting_can_be_reached_through_the_controls(user, edition):
    (car,) = parse_cars(EVERY_SETTING, "car", edition)
    assert user.build(car).car == car


def test_the_lines_of_the_bill_add_up_to_its_total(entrant):
    table = re.search("<table.*</table>", entrant.tap("tab", "bill").screen.html(live=True))[0]
    rows = [re.findall("<td[^>]*>(.*?)</td>", row) for row in table.split("<tr>")[2:]]
    *lines, total = [[read_exact(cell or "0") for cell in row] for row in rows]
    assert [sum(column) for column in zip(*lines, strict=True)] == total
    assert total[:2] == [14970, 3833]


def test_a_choice_warns_of_the_rule_it_breaks_and_every_broken_rule_is_linked(user):
    user.tap("tab", "parts").tap("pick", "cargo.new").tap("shelf", "Accessories")
    assert "Roll cage must go in the interior." in user.sees.labels["choose:cargo.new", "roll-cage"]
    user.tap("choose:cargo.new", "roll-cage").choose("exterior.new", "turret")
    broken = re.search('<ul class="broken">.*?</ul>', user.screen.html(live=True))[0]
    assert sorted(RULE.findall(broken)) == ["mounts", "spaces"]
    assert "Illegal: 2 rules broken" in str(user.screen)
    assert [design.car for design in read_garage(user.host, user.screen.reader.edition).designs.values()] == [user.car]
    assert 'class="record-sheet"' in user.tap("tab", "bill").tap("print").screen.html(live=True)


def test_motors_drop_the_fuel_tank_and_an_engine_brings_one(user):
    user.tap("tab", "power").open("powerplant.0").choose("powerplant.0", "large")
    assert user.car.fuel is None
    user.tap("set:powerplant.0.count:step", 1).choose("powerplant.0", "200ci")
    assert user.car.fuel and user.car.powerplant[0].count == 1


def test_ammunition_steps_by_the_box_and_parts_move_and_reorder(user):
    user.tap("tab", "parts").open("interior.0").type("set:interior.0.ammo.0.count", 120)
    counts = [user.tap("set:interior.0.ammo.0.count:step", step).car.interior[0].ammo[0].count for step in (1, 1, -1)]
    assert counts == [500, 1000, 500]
    user.tap("move:interior.0", "cargo").choose("cargo.new", "ecm").open("cargo.1").tap("raise", "cargo.1")
    assert (user.car.interior, [entry.id for entry in user.car.cargo]) == ((), ["ecm", "lmg"])


def test_weapons_are_linked_without_typing(user):
    user.tap("tab", "parts").open("interior.0").tap("set:interior.0.link", "link-1")
    assert "Illegal" in str(user.screen)
    user.choose("exterior.new", "lmg").tap("set:exterior.0.link", "link-1")
    assert "Legal" in str(user.screen)


def test_undo_takes_back_a_typed_name_in_one_step_and_redo_returns_it(user):
    start = user.car
    user.type("set:name", "R").do("set:name", "Ro").do("set:name", "Rook").choose("body", "sedan")
    end = user.car
    assert (user.tap("undo").car.name, user.car.body) == ("Rook", start.body)
    assert user.tap("undo").car == start
    assert ("undo", "") not in user.sees.taps
    assert user.tap("redo").tap("redo").car == end


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "Type a number"), ("abc", "not a number"), ("-5", "1 or more"), ("999", "limit of 500 parts")],
)
def test_a_number_that_cannot_be_used_stays_in_its_box_with_the_cause(user, text, cause):
    start = user.car
    user.tap("tab", "armor").type("set:armor.front.0.count", text)
    assert (user.car, user.sees.boxes["set:armor.front.0.count"]) == (start, text)
    assert cause in user.sees.text


def test_a_tap_on_a_part_that_has_gone_is_refused(user):
    user.do("remove", "interior.0").do("remove", "interior.0")
    assert "no longer on the car" in user.sees.text


def test_every_tab_links_only_to_rules_that_the_book_has(user, edition):
    user.build(*parse_cars(EVERY_SETTING, "car", edition))
    tabs = [value for name, value in user.sees.taps if name == "tab"]
    rules = {rule for tab in tabs for rule in RULE.findall(user.tap("tab", tab).screen.html(live=True))}
    assert "power-and-weight" in rules
    assert rules <= book_labels() | {f"ruling-{ruling}" for ruling in edition.rulings}


def test_a_house_rule_changes_the_totals(entrant):
    entrant.tap("house-rule:crew", "counted")
    assert f"{3833 + entrant.screen.reader.edition.gear.person.weight:,} lb" in str(entrant.screen)


@pytest.mark.parametrize("seed", range(4))
def test_random_use_never_raises_keeps_text_as_text_and_saves_what_is_shown(seed, edition):
    rng = random.Random(seed)
    user = User(edition, sample=rng.choice(list(edition.cars)))
    for _ in range(350):
        if user.sees.boxes and rng.random() < 0.15:
            user.type(rng.choice(list(user.sees.boxes)), rng.choice(["", "0", "2", "7", "40", "-1", "1e9", MARKUP]))
        else:
            # Each kind of control is as likely as another, however many of it there are.
            kinds = {}
            for tap in user.sees.taps:
                kinds.setdefault("facing" if tap[0] == "facing" else tap[0].split(":")[0], []).append(tap)
            weights = [{"choose": 8, "open": 4, "pick": 3, "set": 4, "tab": 1}.get(kind, 0.4) for kind in kinds]
            user.tap(*rng.choice(rng.choices(list(kinds.values()), weights)[0]))
        html = user.screen.html(live=True)
        assert html.count('role="status"') == 1 and "<img src=x" not in html
        assert "no longer on the car" not in html
        assert sheet_of(user.car, edition).car == user.car
        if car_id := user.screen.link().get("saved"):
            assert read_garage(user.host, edition).designs[car_id].car == user.car


def test_an_address_keeps_the_tab_and_back_leaves_the_tuner_only_for_one_who_went_there(edition):
    user = User(edition).tap("tab", "armor")
    assert User(edition, **user.screen.link()).screen.place.tab == "armor"
    assert "tab" not in user.screen.shared()
    assert "goes-back" in user.tap("tab", "body").tap("tab", "tune").screen.html(live=True)
    assert "goes-back" not in User(edition, tab="tune").screen.html(live=True)
