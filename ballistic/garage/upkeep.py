"""Salvage and supplies, between fights."""

from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.numbers import Exact, check_range
from ballistic.core.tables.equipment import Ammunition
from ballistic.core.tables.parts import Part
from ballistic.core.working import Term, Working
from ballistic.garage.car import Car


def salvage_difficulty(part: Part, edition: Edition) -> Working[int] | None:
    """None for a part that is lost with the car, or that stays with its engine."""
    if part.salvage != "loose":
        return None
    if isinstance(part, Ammunition):
        return Working(Term("Unloading ammunition", edition.characters.repair.ammunition, "salvage"))
    return Working(
        Term("Installation", part.install, "salvage", ("salvage",)),
        Term("Salvage", edition.catalogue.salvage_penalty, "salvage"),
    )


def supply_cost(supply: str, count: int, car: Car, edition: Edition) -> Exact:
    """The price of that many of a garage supply, for this car."""
    check_range("count", count, 0, limits.PARTS)
    parts = edition.catalogue
    casing = parts.tires.pick("tires", car.tires.id).replacement_cost
    tires = casing + sum(parts.tire_modifiers.pick("modifier", key).cost_on(casing) for key in car.tires.modifiers)
    return count * parts.supplies.pick("supply", supply).cost_on(tires)
