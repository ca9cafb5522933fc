"""What a car can do at the wheel, and what each check is likely to cost it.

Every cost and worth among the drivers is a share of a whole car: 1 is to lose the fight, or to win it.
"""

from functools import lru_cache
from typing import NamedTuple

from ballistic.combat.ability import acceleration_of, best_attempt, conditions_of, has_power, top_speed_of
from ballistic.combat.car import Combatant
from ballistic.core.edition import Edition
from ballistic.core.working import Term, Working
from ballistic.driving.checks import Attempt, Check, chances_by_dice, needs_roll
from ballistic.driving.conditions import Conditions, speed_row
from ballistic.driving.maneuvers import Maneuver, plan_maneuver
from ballistic.driving.speed import fastest_allowed

FAILED_CHECK = 0.35
DIE = 0.008
# The last die is the one that would have evaded.
LAST_DIE = 0.05


class Budget(NamedTuple):
    """The `dice` that are worth spending on a check, their `chance` of passing it, and the `cost` in all."""

    cost: float
    dice: int
    chance: float


class Handling:
    """A car's figures as a turn opens. `pool` is its attempt with all of its dice."""

    def __init__(self, car: Combatant, road: Conditions, edition: Edition) -> None:
        self.edition = edition
        self.road = conditions_of(car, road)
        self.pool = best_attempt(car, road, edition)
        self.powered = has_power(car)
        self.gain = acceleration_of(car, road, edition).total
        self.top = top_speed_of(car, road, edition).total
        self.easy_braking = edition.speed.braking.bands[0].up_to or 0
        self._bends: dict[tuple[int, int], Bends] = {}

    def speeds(self, speed: int) -> tuple[int, int]:
        """The least and the most that it can go to from there, with no check."""
        most = min(speed + self.gain, fastest_allowed(speed, self.top, self.edition)) if self.powered else speed
        return max(speed - self.easy_braking, 0), most

    def attempt(self, dice: int) -> Attempt:
        return Attempt(dice, self.pool.drive, self.pool.rating)

    def bends(self, speed: int, dice: int) -> "Bends":
        if (speed, dice) not in self._bends:
            self._bends[speed, dice] = _bends(speed, self.attempt(dice), self.road, self.edition)
        return self._bends[speed, dice]


class Bends(NamedTuple):
    """The `budgets` for each whole angle up to the `most` that is worth trying. Up to `free` needs no dice."""

    budgets: tuple[Budget, ...]
    free: int
    most: int


STRAIGHT = Bends((Budget(0, 0, 1),), 0, 0)


def budget(check: Check, most: Attempt, edition: Edition) -> Budget:
    return _budget(check.difficulty.total, most, edition)


@lru_cache(maxsize=1024)
def _budget(difficulty: int, most: Attempt, edition: Edition) -> Budget:
    check = Check("", Working(Term("", difficulty, "handling-check")))
    if not needs_roll(check, most.drive):
        return Budget(0, 0, 1)
    return min(
        Budget((1 - chance) * FAILED_CHECK + dice * DIE + (LAST_DIE if 0 < dice == most.dice else 0), dice, chance)
        for dice, chance in enumerate(map(float, chances_by_dice(check, most, edition)))
    )


@lru_cache(maxsize=1024)
def _bends(speed: int, most: Attempt, road: Conditions, edition: Edition) -> Bends:
    budgets = list(STRAIGHT.budgets)
    limit = speed_row(speed, edition).max_bend
    for row in edition.maneuvers.bends:
        angle = min(row.up_to or limit, limit)
        check = plan_maneuver(Maneuver("bend", angle), speed, most.drive, road, edition).check if angle else None
        if not check or (spent := budget(check, most, edition)).chance < 0.5:
            break
        budgets += [spent] * (angle + 1 - len(budgets))
        if angle == limit:
            break
    return Bends(tuple(budgets), sum(not it.cost for it in budgets) - 1, len(budgets) - 1)
