"""The car that Building a car follows, and that chapter's tables."""

from collections.abc import Mapping

from ballistic.apps.printables.record_sheet import record_sheet
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, tag
from ballistic.core.names import spoken
from ballistic.core.numbers import decimal, signed, yen
from ballistic.garage.car import Car
from ballistic.garage.equipment import zone_name
from ballistic.garage.files import parse_cars
from ballistic.garage.link import link_code
from ballistic.garage.powerplant import cruising_ranges
from ballistic.garage.sheet import Sheet
from ballistic.show.parts import table
from ballistic.show.shown import Shown

BUDGET = 15_000
_FILE = """
format: 1
name: Grudge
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
# The rules whose lines of the bill each step buys. The last step takes all that are left.
_STEPS = {
    "body": ("body", "layout", "chassis"),
    "powerplant": ("motors", "engines", "upgrades", "fuel"),
    "running gear": ("suspension", "tires"),
    "armor": ("armor", "windows"),
    "weapons": ("guns", "ammunition", "rockets", "dispensers", "mounts", "firelinks"),
    "accessories": (),
}
_STEP_OF = {rule: number for number, rules in enumerate(_STEPS.values()) for rule in rules}


def our_car(edition: Edition) -> Car:
    return parse_cars(_FILE, "the Grudge", edition)[0]


def totals(figures: Mapping[str, str]) -> Html:
    return tag(
        "dl.car-totals", (tag("div", tag("dt", name), " ", tag("dd", text), " ") for name, text in figures.items())
    )


def step(name: str, sheet: Sheet) -> Shown:
    """What one step adds to the bill, and the totals so far."""
    number = list(_STEPS).index(name)
    lines = [(_STEP_OF.get(line.rule, len(_STEPS) - 1), line) for line in sheet.bill]
    so_far = [line for at, line in lines if at <= number]
    cost = sum(line.cost for line in so_far)
    weight = sum(line.weight for line in so_far)
    rows = [(line.label, yen(line.cost), decimal(line.weight)) for at, line in lines if at == number]
    bought = table(f"The {sheet.car.name}'s {name}", ("Part", "Cost", "lb"), rows)
    figures = {
        "Spent": yen(cost),
        "Left": yen(BUDGET - cost),
        "Weight, lb": decimal(weight),
        "Max, lb": decimal(sheet.max_weight),
    }
    text = "; ".join(f"{label}: {figure}" for label, figure in figures.items())
    return Shown(tag("div.table", bought.html, totals(figures)), f"{bought.text}\n{text}")


def bodies(edition: Edition) -> Shown:
    rows = [
        (body.name, yen(body.cost), decimal(body.weight), decimal(body.max_weight), body.hp)
        for body in edition.catalogue.bodies.values()
    ]
    return table("Bodies", ("Body", "Cost", "lb", "Max lb", "HP"), rows)


def body_spaces(edition: Edition) -> Shown:
    zones = next(iter(edition.catalogue.bodies.values())).zones
    rows = [(body.name, *(str(body.zones[zone]) for zone in zones)) for body in edition.catalogue.bodies.values()]
    return table("Spaces in each zone", ("Body", *map(spoken, zones)), rows)


def chassis(edition: Edition) -> Shown:
    rows = [
        (
            key.title(),
            yen(row.cost),
            f"{signed(100 * row.weight_share)}%",
            f"{signed(100 * row.max_weight_share)}%",
            signed(row.hp_bonus),
        )
        for key, row in edition.catalogue.chassis.items()
    ]
    return table("Chassis", ("Chassis", "Cost", "Weight", "Max", "HP"), rows, ["light-chassis"])


def materials(edition: Edition) -> Shown:
    rows = [
        (row.name, yen(row.cost), row.weight, row.hp, row.dv, row.max_layers)
        for row in edition.catalogue.materials.values()
    ]
    return table("One layer on one facing", ("Material", "Cost", "lb", "HP", "DV", "Max"), rows)


def spaces(sheet: Sheet) -> Shown:
    rows = [
        (
            zone_name(zone).capitalize(),
            ", ".join(line.label for line in sheet.bill if line.zone == zone and line.spaces),
            f"{decimal(space.used)}\xa0of\xa0{space.available}",
        )
        for zone, space in sheet.zones.items()
    ]
    return table(f"The {sheet.car.name}'s spaces", ("Zone", "Holds", "Used"), rows, ["crew"])


def economy(edition: Edition) -> Shown:
    listed = edition.catalogue.performance
    rows = [
        (f"Up to {decimal(column.up_to)} lb", signed(-column.mpg_penalty), f"{signed(-column.mpg_penalty)}%")
        for column in listed.columns
    ]
    return table("What weight costs in range", ("Weight", "Engine's MPG", "Motor's range"), rows)


def cruising(sheet: Sheet, edition: Edition) -> Shown:
    factors = edition.catalogue.performance.cruising
    rows = [
        (f"{share}% of top speed", f"×{decimal(factors[share])}", f"{miles} mi")
        for share, miles in cruising_ranges(sheet.range, edition).items()
    ]
    return table("Cruising, rounded down to whole miles", ("Speed", "Range", f"The {sheet.car.name}"), rows)


def finished(sheet: Sheet, edition: Edition) -> Shown:
    address = f"builder.html#v=2&car.code={link_code(sheet.car, edition)}"
    door = tag("p.car-links", tag("a", f"Open the {sheet.car.name} in the builder", href=address))
    page = tag("div", record_sheet(sheet, edition), data_rulings="crew handling bands speed-table shunt")
    return Shown(tag("div.sample-car", page, door), f"The record sheet of the {sheet.car.name}")
