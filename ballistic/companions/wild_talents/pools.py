"""The One-Roll Engine: pools of d10s, the sets in them, and their exact odds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import comb, factorial, perm, prod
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
    most = edition.wild_talents.dice.most
    steps = []
    if pool.dice + pool.hard + pool.wiggle == most:
        steps.append(Step(f"{pool} is a full pool: no more than {most} dice count.", "wt-dice"))
    if pool.narrowed:
        steps.append(
            Step(f"Lost wheels take {pool.narrowed} off the Width of {pool}.", "wt-locations", ("wt-penalties",))
        )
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
    narrowest = edition.wild_talents.dice.narrowest
    wiggle = max(pool.spare, 0)
    sets = 0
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


# Exact odds of sets. A full pool has too many rolls to list, so they are counted by how often each face may show.

SIDES = len(HEIGHTS)


def all_rolls(pool: Pool) -> int:
    return int(SIDES**pool.dice)


def rolls_short_of(pool: Pool, widths: Sequence[int]) -> int:
    """How many rolls give no set as wide as `widths` asks at its Height."""
    given = [0] * (SIDES - 1) + [pool.hard]
    caps = [width - 1 - max(pool.spare, 0) for width in widths]
    ways = _within([cap - hard for cap, hard in zip(caps, given, strict=True)], pool.dice)
    # Lost wheels let the widest set, and only that one, start out over its cap.
    for place, cap in enumerate(caps if pool.spare < 0 else ()):
        for width in range(max(cap + 1, given[place]), min(cap - pool.spare, pool.dice + given[place]) + 1):
            others = [min(caps[at], width - (at > place)) - given[at] for at in range(SIDES) if at != place]
            used = width - given[place]
            ways += comb(pool.dice, used) * _within(others, pool.dice - used)
    return ways


def _within(caps: list[int], dice: int) -> int:
    """Rolls in which no face shows more often than its cap."""
    caps = sorted(cap if cap < dice else dice for cap in caps)
    return 0 if caps[0] < 0 else _capped(tuple(caps), dice)[dice]


@lru_cache(maxsize=4096)
def _capped(caps: tuple[int, ...], dice: int) -> tuple[int, ...]:
    """The same, for each number of dice up to `dice`."""
    if len(caps) == 1:
        return tuple(int(count <= caps[0]) for count in range(dice + 1))
    half = len(caps) // 2
    left = _capped(caps[:half], dice)
    right = _capped(caps[half:], dice)
    return tuple(sum([comb(n, k) * left[k] * right[n - k] for k in range(n + 1)]) for n in range(dice + 1))


def best_set_ways(pool: Pool, edition: Edition, *, difficulty: int = HEIGHTS[0]) -> dict[Set, int]:
    """How many rolls have each set as their best."""
    check_range("difficulty", difficulty, HEIGHTS[0], HEIGHTS[-1])
    return dict(_best_set_ways(pool, difficulty, edition.wild_talents.dice.narrowest))


@lru_cache(maxsize=256)
def _best_set_ways(pool: Pool, difficulty: int, narrowest: int) -> tuple[tuple[Set, int], ...]:
    beyond = pool.dice + pool.hard + pool.wiggle + 1
    sets = [Set(width, height) for width in range(narrowest, beyond) for height in HEIGHTS if height >= difficulty]
    below = [
        rolls_short_of(pool, [beyond if at < difficulty else width + (at < height) for at in HEIGHTS])
        for width, height in sets
    ]
    steps = zip([NO_SET, *sets], [0, *below], [*below, all_rolls(pool)], strict=True)
    return tuple((found, high - low) for found, low, high in steps if high > low)


def width_odds(pool: Pool, edition: Edition, *, difficulty: int = HEIGHTS[0]) -> dict[int, Fraction]:
    ways = Counter[int]()
    for found, count in best_set_ways(pool, edition, difficulty=difficulty).items():
        ways[found.width] += count
    return {width: Fraction(count, all_rolls(pool)) for width, count in ways.items()}


def success_chance(pool: Pool, edition: Edition, *, difficulty: int = HEIGHTS[0], sets: int = 1) -> Fraction:
    """The chance of at least `sets` sets that meet the Difficulty."""
    check_range("difficulty", difficulty, HEIGHTS[0], HEIGHTS[-1])
    check_range("sets", sets, 1, SIDES)
    if sets == 1:
        return 1 - width_odds(pool, edition, difficulty=difficulty).get(0, Fraction(0))
    # Faces under the Difficulty are alike, and so are the others, except for the one that hard dice show.
    low = difficulty - HEIGHTS[0]
    groups = (low, SIDES - low - 1, 1) if pool.hard else (low, SIDES - low)
    shapes = _shapes(pool.dice, groups)
    passed = sum(ways for rolled, ways in shapes if count_sets(pool, rolled, difficulty, edition) >= sets)
    return Fraction(passed, all_rolls(pool))


def _shapes(dice: int, groups: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], int]]:
    """One roll to stand for all that differ only within each group of faces, with how many those are."""
    if len(groups) == 1:
        yield from _group_shapes(dice, groups[0])
        return
    for here in range(dice + 1):
        for rest, more in _shapes(dice - here, groups[1:]):
            for counts, ways in _group_shapes(here, groups[0]):
                yield counts + rest, comb(dice, here) * ways * more


@cache
def _group_shapes(dice: int, faces: int) -> list[tuple[tuple[int, ...], int]]:
    shapes = []
    for parts in _partitions(dice, dice):
        if len(parts) <= faces:
            alike = prod(map(factorial, (*parts, *Counter(parts).values())))
            shapes.append((parts + (0,) * (faces - len(parts)), factorial(dice) * perm(faces, len(parts)) // alike))
    return shapes


def _partitions(total: int, largest: int) -> list[tuple[int, ...]]:
    firsts = range(1, min(total, largest) + 1)
    return [(first, *rest) for first in firsts for rest in _partitions(total - first, first)] if total else [()]
