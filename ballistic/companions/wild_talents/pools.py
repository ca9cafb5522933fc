"""The One-Roll Engine: pools of d10s, and the sets in them."""

from collections.abc import Sequence
from typing import NamedTuple

from ballistic.core import limits
from ballistic.core.dice import D10, Dice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import check_range, counted
from ballistic.core.working import Step

HEIGHTS = D10.faces


class Set(NamedTuple):
    """Matching dice. Sets compare by Width, then Height."""

    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}×{self.height}" if self.width else "no set"


NO_SET = Set(0, 0)


class Pool(NamedTuple):
    """The dice after every bonus and penalty. `narrowed` is the Width that lost wheels take from the widest set."""

    dice: int
    hard: int = 0
    wiggle: int = 0
    narrowed: int = 0

    @property
    def spare(self) -> int:
        """Wiggle dice left after making good lost Width, or if negative the Width still lost."""
        return self.wiggle - self.narrowed

    def __str__(self) -> str:
        kinds = (self.dice, "d"), (self.hard, "hd"), (self.wiggle, "wd")
        return "+".join(f"{count}{kind}" for count, kind in kinds if count) or "0d"


def make_pool(dice: int, edition: Edition, *, hard: int = 0, wiggle: int = 0, lost_wheels: int = 0) -> Pool:
    """Ordinary dice over the limit are left out."""
    rules = edition.wild_talents
    for name, count in ("dice", dice), ("hard", hard), ("wiggle", wiggle), ("lost-wheels", lost_wheels):
        check_range(name, count, 0, limits.DICE)
    if (room := rules.dice.most - hard - wiggle) < 0:
        raise InputError(f"a pool holds up to {rules.dice.most} dice, not {hard} hard and {wiggle} wiggle", "hard")
    return Pool(min(dice, room), hard, wiggle, lost_wheels * rules.penalties.wheel)


def pool_steps(pool: Pool, edition: Edition) -> list[Step]:
    """Whatever is out of the ordinary about a pool."""
    most, steps = edition.wild_talents.dice.most, []
    if pool.dice + pool.hard + pool.wiggle == most:
        steps.append(Step(f"{pool} is a full pool: no more than {most} dice count.", "wt-dice"))
    if pool.narrowed:
        steps.append(Step(f"Lost wheels cost {pool} {pool.narrowed} Width.", "wt-locations", ("wt-penalties",)))
    return steps


def roll_pool(pool: Pool, purpose: str, dice: Dice) -> list[int]:
    """How many of the ordinary dice show each Height."""
    faces = dice.each(purpose, pool.dice, D10)
    return [faces.count(height) for height in HEIGHTS]


def _widths(pool: Pool, rolled: Sequence[int]) -> list[int]:
    """The dice at each Height, with the hard dice in and any lost Width out."""
    widths = [*rolled[:-1], rolled[-1] + pool.hard]
    if pool.spare < 0:
        width, place = max(zip(widths, range(len(widths)), strict=True))
        widths[place] = max(0, width + pool.spare)
    return widths


def possible_sets(pool: Pool, rolled: Sequence[int], edition: Edition) -> list[Set]:
    """Each set that the roller could use, with the wiggle dice placed on it; widest first."""
    sets = (Set(width + max(pool.spare, 0), at) for at, width in zip(HEIGHTS, _widths(pool, rolled), strict=True))
    return sorted((found for found in sets if found.width >= edition.wild_talents.dice.narrowest), reverse=True)


def best_set(pool: Pool, rolled: Sequence[int], edition: Edition, *, difficulty: int = HEIGHTS[0]) -> Set:
    return next((found for found in possible_sets(pool, rolled, edition) if found.height >= difficulty), NO_SET)


def count_sets(pool: Pool, rolled: Sequence[int], difficulty: int, edition: Edition) -> int:
    """How many actions the roll can pay for, with the wiggle dice spread as thinly as will do."""
    narrowest, wiggle, sets = edition.wild_talents.dice.narrowest, max(pool.spare, 0), 0
    for width in sorted(_widths(pool, rolled)[difficulty - HEIGHTS[0] :], reverse=True):
        wiggle -= max(0, narrowest - width)
        if wiggle < 0:
            break
        sets += 1
    return sets


def needs_step(difficulty: int, sets: int) -> Step:
    text = f"The roll needs {counted(sets, 'set')} of Height {difficulty} or more."
    rulings = ("wt-hazard",) if difficulty > HEIGHTS[0] else ()
    return Step(text, "wt-dice", (*rulings, "wt-base-actions") if sets > 1 else rulings)
