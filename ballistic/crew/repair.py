"""Installing, mending and salvaging."""

from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range
from ballistic.core.tables.equipment import Ammunition, Load
from ballistic.core.tables.parts import Part
from ballistic.core.working import Step, Term, Working
from ballistic.crew.occupant import Occupant
from ballistic.crew.skills import SkillCheck, skill_check

HARDEST = 100


def install_difficulty(part: Part) -> Working[int]:
    return Working(Term("Installation", part.install, "repair", ("repair",)))


def job_difficulty(difficulty: int) -> Working[int]:
    """A figure from the Engine Damage Table, or the referee's pick from the bands."""
    check_range("difficulty", difficulty, 0, HARDEST)
    return Working(Term("Job", difficulty, "repair"))


def repair_check(mechanic: Occupant, difficulty: Working[int], edition: Edition) -> SkillCheck:
    return skill_check(mechanic, "repair", difficulty, edition.characters.repair.roll, edition)


def band_of(difficulty: int, edition: Edition) -> Step:
    bands = edition.characters.repair.bands
    if difficulty > bands[-1].up_to:
        return Step(f"D{difficulty} is harder than any job in the table.", "repair")
    band = bands.row_for(difficulty)
    return Step(f"D{difficulty} is in the band “{band.name}”. Other such jobs: {band.jobs}.", "repair")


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
