"""A car whose driver is out, and the neighbor who grabs the wheel."""

from dataclasses import dataclass

from ballistic.core.edition import Edition
from ballistic.core.frozen import replace
from ballistic.core.working import Step, Term, Working
from ballistic.driving.checks import Check, CrashDue, direct_crash
from ballistic.driving.conditions import Conditions, penalties
from ballistic.driving.motion import Motion
from ballistic.driving.pool import Pool, handling_pool


@dataclass(frozen=True)
class DriverLost:
    """The car loses power, and owes `crash` unless it is past crashing."""

    crash: CrashDue | None

    @property
    def step(self) -> Step:
        if self.crash:
            return Step(f"With no driver, the car loses power: {self.crash}.", "driver-loss", self.crash.rulings)
        return Step("With no driver, the car loses power.", "driver-loss")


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
