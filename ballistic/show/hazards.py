"""The tables and pictures of the Hazards chapter."""

from ballistic.calculators.common import tables
from ballistic.calculators.common.tables import severity
from ballistic.calculators.hazards import drawings
from ballistic.calculators.kit.shapes import box, car, label, picture
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal
from ballistic.core.tables.speed import Severity
from ballistic.driving.conditions import Conditions
from ballistic.driving.hazards import road_hazard
from ballistic.show.parts import figure, shown, table
from ballistic.show.shown import Shown

_LANE = 36
_BAR = 174


def by_speed(kind: str, edition: Edition, *speeds: int) -> Shown:
    """One road hazard at several speeds, each with its difficulty as a bar."""
    row = edition.hazards.road.pick("hazard", kind)
    checks = {mph: road_hazard(kind, mph, Conditions(), edition).check for mph in speeds}
    totals = {mph: check.difficulty.total for mph, check in checks.items() if check}
    per_point = _BAR / max(1, row.difficulty, *totals.values())
    marks = []
    for lane, (mph, total) in enumerate(totals.items()):
        y = _LANE * lane + 6
        marks += [
            label((58, y + 18), f"{mph} mph", "strong", "end"),
            car((84, y + 13), 90, 32),
            box((108, y), total * per_point, 26, "road", 3),
            box((108, y), row.difficulty * per_point, 26, "yellow", 3),
            label((114 + total * per_point, y + 18), f"D{total}", "strong", "start"),
        ]
    words = " ".join(f"At {mph} mph it is D{total}." for mph, total in totals.items())
    caption = f"A {row.name.lower()} is D{row.difficulty}, in yellow. The rest is the speed penalty."
    return figure(caption, picture(words, _LANE * len(totals) + 2, marks), rulings=["bands"])


def road(edition: Edition) -> Shown:
    rules = edition.hazards
    relief = edition.catalogue.accessories["super-shocks"].terrain_relief
    rows = [
        (row.name, f"D{row.difficulty}", f"D{row.difficulty - (relief if row.terrain else 0)}")
        for row in rules.road.values()
    ]
    return table("Road hazards", ("Hazard", "Difficulty", "With super shocks"), rows)


def surfaces(edition: Edition) -> Shown:
    rules = edition.hazards
    rows = [
        (row.name, f"+{row.penalty}", f"+{row.penalty * (rules.wet_slicks.weather_multiplier if row.wet else 1)}")
        for row in (*rules.weather.values(), *rules.terrain.values())
        if row.penalty
    ]
    return table("Weather and terrain", ("Condition", "Difficulty", "On slicks"), rows)


def depths(edition: Edition) -> Shown:
    rows = [(f"{span} inches", severity(row)) for span, row in edition.hazards.water.depths.spans(1)]
    return table("Standing water", ("Depth", "Check"), rows)


def wading(edition: Edition) -> Shown:
    return figure("Any deeper, and the powerplant drowns.", drawings.water(edition))


def ditches(edition: Edition) -> Shown:
    rules = edition.hazards.ditches
    narrow = decimal(rules.narrow_under)
    widest = decimal(rules.widest)
    sizes = {f"Under {narrow} ft": rules.narrow, f"{narrow} to {widest} ft": rules.wide}
    rows = [(size, f"{span} mph", _crossing(row)) for size, bands in sizes.items() for span, row in bands.spans(1)]
    return table("Ditches", ("Width", "Speed", "Check"), [*rows, (f"Over {widest} ft", "Any", "Needs a ramp")])


def _crossing(row: Severity) -> str:
    return "Falls in" if row.difficulty is None and not row.crash else severity(row)


def damage(edition: Edition) -> Shown:
    return shown(tables.collision_hazards(edition))
