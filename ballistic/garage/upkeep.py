"""Salvage, between fights."""

from ballistic.core.edition import Edition
from ballistic.core.tables.equipment import Ammunition, Load
from ballistic.core.tables.parts import Part
from ballistic.core.working import Term, Working


def salvage_difficulty(part: Part, edition: Edition) -> Working[int] | None:
    """None for a part that is lost with the car, or that stays with its engine."""
    if part.salvage != "loose":
        return None
    if isinstance(part, Ammunition | Load):
        return Working(Term("Unloading ammunition", edition.characters.repair.ammunition, "salvage"))
    return Working(
        Term("Installation", part.install, "salvage", ("salvage",)),
        Term("Salvage", edition.catalogue.salvage_penalty, "salvage"),
    )
