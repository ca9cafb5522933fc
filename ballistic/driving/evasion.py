"""Spending leftover handling dice to spoil one attack."""

from dataclasses import dataclass
from fractions import Fraction

from ballistic.core import limits
from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range
from ballistic.core.odds import odds
from ballistic.core.working import Step
from ballistic.driving.distance import check_speed

# The purpose of the roll.
EVADING = "evasive action"


@dataclass(frozen=True)
class Evasion:
    """`bonus` adds to the car's Hit Rating, and `sideways` is its free shunt in feet. Both are 0 if not `allowed`."""

    allowed: bool
    bonus: int
    sideways: int
    step: Step


def evade(spent: int, speed: int, dice: Dice, edition: Edition, *, name: str = "The car") -> Evasion:
    if refusal := forbidden(spent, speed, edition):
        return refusal
    bonus = dice.total(EVADING, spent) if _is_rolled(edition) else spent
    return _read(bonus, edition, name)


def most_dice(left: int, edition: Edition) -> int:
    """How many of the dice that a driver has `left` may be spent against one attack."""
    return min(left, 1) if edition.switch("evasion") == "one-die" else left


def evasion_odds(spent: int, speed: int, edition: Edition) -> dict[int, Fraction]:
    """The chance of each bonus to Hit Rating."""
    if forbidden(spent, speed, edition):
        return {0: Fraction(1)}
    if not _is_rolled(edition):
        return {spent: Fraction(1)}
    return odds(spent, lambda rolled: _read(rolled, edition).bonus)


def forbidden(spent: int, speed: int, edition: Edition) -> Evasion | None:
    """The refusal, if evasive action is not allowed."""
    check_speed(speed)
    check_range("dice", spent, 0, limits.DICE)
    over = edition.maneuvers.evasion.over
    if speed <= over:
        return Evasion(False, 0, 0, Step(f"Evasive action needs a speed of more than {over} mph.", "evasion"))
    if not spent:
        return Evasion(False, 0, 0, Step("Evasive action needs at least one handling die.", "evasion", ("evasion",)))
    if spent > most_dice(spent, edition):
        return Evasion(False, 0, 0, Step("Only one die may be spent against each attack.", "evasion", ("evasion",)))
    return None


def _is_rolled(edition: Edition) -> bool:
    return edition.switch("evasion") != "plus-one"


def _read(bonus: int, edition: Edition, name: str = "The car") -> Evasion:
    feet = edition.maneuvers.evasion.sideways
    text = f"{name} shunts {feet} ft in any direction, and its Hit Rating is {bonus} higher against this attack."
    return Evasion(True, bonus, feet, Step(text, "evasion", ("evasion",)))
