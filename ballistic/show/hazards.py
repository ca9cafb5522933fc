"""The tables and pictures of the Hazards chapter."""

from ballistic.calculators.common import tables
from ballistic.calculators.common.tables import severity
from ballistic.calculators.hazards import drawings
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal
from ballistic.core.tables.speed import Severity
from ballistic.show.parts import figure, shown, table
from ballistic.show.shown import Shown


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
    narrow, widest = decimal(rules.narrow_under), decimal(rules.widest)
    sizes = {f"Under {narrow} ft": rules.narrow, f"{narrow} to {widest} ft": rules.wide}
    rows = [(size, f"{span} mph", _crossing(row)) for size, bands in sizes.items() for span, row in bands.spans(1)]
    return table("Ditches", ("Width", "Speed", "Check"), [*rows, (f"Over {widest} ft", "Any", "Needs a ramp")])


def _crossing(row: Severity) -> str:
    return "Falls in" if row.difficulty is None and not row.crash else severity(row)


def damage(edition: Edition) -> Shown:
    return shown(tables.collision_hazards(edition))
