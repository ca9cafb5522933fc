"""A car whose driver is out, and the neighbor who grabs the wheel."""

from dataclasses import dataclass, replace

from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.working import Step, Term, Working
from ballistic.crew.occupant import Occupant
from ballistic.driving.checks import Check, CheckResult, CrashDue, direct_crash, roll_check
from ballistic.driving.conditions import Conditions, penalties
from ballistic.driving.motion import Motion
from ballistic.driving.pool import Pool, handling_pool

# The role of someone who drives from the next seat.
STAND_IN = "stand-in"


@dataclass(frozen=True)
class DriverLost:
    """The car loses power, and owes `crash` unless it is past crashing."""

    crash: CrashDue | None

    @property
    def step(self) -> Step:
        text = f"With no driver, the car loses power{f': {self.crash}' if self.crash else ''}."
        return Step(text, "driver-loss", self.crash.rulings if self.crash else ())


@dataclass(frozen=True)
class Takeover:
    """`person` has the role `STAND_IN` if they got the wheel."""

    result: CheckResult
    person: Occupant

    @property
    def step(self) -> Step:
        outcome = f"{self.person.name} has the wheel" if self.result.passed else "The car still has no driver"
        return Step(f"{self.result.step} {outcome}.", "driver-loss", ("takeover",))


def lose_driver(car: Motion, edition: Edition) -> DriverLost:
    return DriverLost(direct_crash(edition.characters.driver_loss.crash_table, edition) if car.can_crash else None)


def stand_in_pool(handling: int, edition: Edition, *, blowouts: int = 0, stunned: bool = False) -> Pool:
    """The pool for taking the wheel, and for driving afterward. The lost driver's reflex dice are gone."""
    lost = edition.characters.driver_loss.handling_lost
    pool = handling_pool(handling - lost, edition, blowouts=blowouts, stunned=stunned)
    car, *changes = pool.rating.terms
    reach = Term("wrong seat", -lost, "driver-loss", ("takeover",))
    return replace(pool, rating=Working(replace(car, value=handling), reach, *changes))


def takeover_check(speed: int, road: Conditions, edition: Edition) -> Check:
    base = Term("takeover", edition.characters.driver_loss.takeover, "driver-loss", ("takeover",))
    return Check("taking the wheel", Working(base, *penalties(speed, road, edition)), crash_table=None)


def take_over(
    person: Occupant, handling: int, spend: int, car: Motion, road: Conditions, dice: Dice, edition: Edition
) -> Takeover:
    """One attempt, spending that many dice, in a car with `handling` dice on its sheet."""
    if not person.conscious:
        raise InputError(f"{person.name} is {person.state}, and cannot take the wheel")
    pool = stand_in_pool(handling, edition, blowouts=car.blowouts, stunned=person.stunned)
    attempt = pool.attempt(spend, person.skill("drive"))
    result = roll_check(takeover_check(car.speed, road, edition), attempt, dice, edition)
    return Takeover(result, replace(person, role=STAND_IN) if result.passed else person)
