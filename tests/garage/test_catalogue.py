"""Every part can be bought, and does what the book says. The figures are typed from Ballistic v0.25 and our rulings."""

import pytest

from tests.garage.equipment_purchases import EQUIPMENT
from tests.garage.purchases import CAR_PARTS

# cost, weight, max weight, HP, handling bonus, size, then interior, exterior, cargo and engine bay spaces
BODIES = {
    "subcompact": (1000, 1750, 2250, 25, 2, -2, 8, 8, 2, 3),
    "compact": (2000, 2500, 3000, 30, 1, -1, 10, 10, 3, 4),
    "midsize": (3000, 2750, 3250, 40, 0, 0, 12, 12, 4, 5),
    "sedan": (4000, 3250, 4250, 50, 0, 0, 16, 16, 5, 6),
    "luxury": (5500, 3750, 5000, 60, -1, 1, 18, 20, 7, 7),
}
# power, HP, spaces, range or MPG, weight, cost
MOTORS = {
    "micro": (1000, 5, 1, 500, 100, 500),
    "small": (2000, 7, 2, 400, 250, 1500),
    "medium": (3000, 10, 3, 300, 300, 2000),
    "large": (4000, 14, 3, 250, 350, 3000),
    "sport": (5000, 16, 4, 200, 400, 4000),
    "ultra": (6000, 18, 5, 150, 450, 5000),
}
ENGINES = {
    "50ci": (1000, 5, 2, 60, 150, 500),
    "100ci": (1500, 10, 3, 50, 300, 1000),
    "150ci": (3000, 12, 3, 45, 500, 1500),
    "200ci": (4000, 14, 4, 35, 550, 1750),
    "250ci": (4500, 16, 4, 28, 600, 2000),
    "300ci": (5000, 18, 4, 22, 650, 2250),
    "350ci": (5500, 20, 5, 18, 700, 2500),
    "400ci": (6000, 22, 5, 15, 750, 3000),
    "450ci": (6500, 22, 5, 14, 800, 3250),
    "500ci": (7000, 24, 6, 13, 850, 3500),
    "550ci": (7500, 24, 6, 12, 900, 3750),
    "600ci": (8000, 26, 6, 11, 950, 4000),
    "650ci": (8500, 26, 7, 10, 1000, 4250),
    "700ci": (9000, 28, 7, 9, 1050, 4500),
}


PURCHASES = CAR_PARTS | EQUIPMENT
SUPPLIES = {"armorfill": 20, "explosive-ram-charge": 500, "replacement-tires": 300, "gasoline": 10}
IDS = [(kind, key) for kind, rows in PURCHASES.items() for key in rows]


def figures(sheet):
    names = "max_weight", "hp", "power", "top_speed", "acceleration", "range", "tire_hp", "all_terrain", "slicks"
    left = sheet.facings["left"]
    return (
        {name: getattr(sheet, name) for name in names}
        | {zone: space.available for zone, space in sheet.zones.items()}
        | {"road": sheet.handling_dice, "dirt": sheet.dirt_handling_dice, "boosts": len(sheet.boosts), "armor": left.hp}
        | {
            "windows": left.windows.hp if left.windows else 0,
            "wheelguards": left.wheelguards.hp if left.wheelguards else 0,
        }
    )


def used(sheet):
    return sum(space.used for space in sheet.zones.values())


def look_up(path, *places):
    """The figure at a dotted path, in the first of the places that has it."""
    for place in places:
        try:
            for name in path.split("."):
                place = getattr(place, name)
        except AttributeError:
            continue
        return place
    raise AssertionError(f"nothing has {path}")


def test_these_tests_cover_the_whole_catalogue(edition):
    others = {"bodies": BODIES, "motors": MOTORS, "engines": ENGINES, "supplies": SUPPLIES}
    covered = {*IDS, *((kind, key) for kind, rows in others.items() for key in rows)}
    assert covered == {(kind, key) for kind, key, _ in edition.catalogue.parts()}
    assert len(covered) == 175


@pytest.mark.parametrize(("kind", "key"), IDS)
def test_a_part_changes_what_the_book_says_and_nothing_else(build, edition, kind, key):
    cars, cost, weight, spaces, changes, play = PURCHASES[kind][key]
    before, after = (build(**keys) for keys in cars)
    assert after.broken == ()
    assert (after.cost - before.cost, after.weight - before.weight, used(after) - used(before)) == (
        cost,
        weight,
        spaces,
    )
    old, new = figures(before), figures(after)
    assert {name: new[name] - old[name] for name in new if new[name] != old[name]} == changes
    (part,) = (part for *where, part in edition.catalogue.parts() if where == [kind, key])
    last = [
        item
        for item in after.items
        if item.kind not in ("motor", "engine", "accessory") or item.armor or item.insulated
    ][-1:]
    lots = [lot for item in last for lot in item.lots]
    assert {path: look_up(path, *lots, *last, part) for path in play} == play


@pytest.mark.parametrize("body", BODIES)
def test_a_body_has_its_printed_figures(build, body):
    sheet = build(body=body, powerplant="small", upgrades="fractal-radiators")
    basics = sheet.cost - 2000, sheet.weight - 250, sheet.max_weight, sheet.hp, sheet.handling_dice - 1, sheet.size
    assert (*basics, *(space.available for space in sheet.zones.values())) == BODIES[body]
    assert sheet.legal


@pytest.mark.parametrize("unit", MOTORS | ENGINES)
def test_a_powerplant_has_its_printed_figures(build, unit):
    gallons = int(unit in ENGINES)
    sheet = build(body="luxury", chassis="light", powerplant=unit, fuel=gallons or "")
    extras = sheet.weight - 2625 - 5 * gallons, sheet.cost - 5250 - 2 * gallons
    assert (sheet.power, sheet.items[0].hp, used(sheet), sheet.range, *extras) == (MOTORS | ENGINES)[unit]
    assert sheet.legal


@pytest.mark.parametrize("supply", SUPPLIES)
def test_a_supply_has_its_printed_price(edition, supply):
    standard_tires = edition.catalogue.tires["standard"].replacement_cost
    assert edition.catalogue.supplies[supply].cost_on(standard_tires) == SUPPLIES[supply]


def test_off_road_costs_something_even_on_standard_suspension(build):
    assert build(suspension="standard+off-road").cost == 7500


def test_summaries_hold_no_numbers_and_cite_real_rulings(edition):
    for part in [*(part for _, _, part in edition.catalogue.parts()), *edition.gear.items.values()]:
        assert not any(map(str.isdigit, part.summary)), part.name
        assert set(part.rulings) <= set(edition.rulings), part.name
