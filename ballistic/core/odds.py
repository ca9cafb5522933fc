"""Exact odds, from putting every possible total through the function that reads a real one."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cache
from itertools import accumulate
from typing import TypeVar

from ballistic.core import limits
from ballistic.core.dice import D6, Die
from ballistic.core.drawn import Drawn
from ballistic.core.numbers import check_range, percent

Outcome = TypeVar("Outcome", bound=Hashable)

_LISTED = 8


class Chances(dict[Outcome, Fraction], Drawn):
    """The chance of each outcome."""

    def __repr__(self) -> str:
        listed = [f"{outcome!r}: {_short(chance)}" for outcome, chance in self.items()]
        more = f" and {len(listed) - _LISTED} more" if len(listed) > _LISTED else ""
        return f"<Chances: {', '.join(listed[:_LISTED])}{more}>"


def _short(chance: Fraction) -> str:
    return str(chance) if chance.denominator < 100_000 else percent(chance)


@cache
def _ways(dice: int, sides: int) -> tuple[int, ...]:
    """How many rolls make each total, from the lowest up."""
    if not dice:
        return (1,)
    padding = (0,) * (sides - 1)
    running = tuple(accumulate(padding + _ways(dice - 1, sides) + padding, initial=0))
    return tuple(high - low for low, high in zip(running, running[sides:], strict=False))


def odds(dice: int, resolve: Callable[[int], Outcome], die: Die = D6) -> Chances[Outcome]:
    """The chance of each outcome that `resolve` makes of the sum of `dice` dice."""
    check_range("dice", dice, 0, limits.DICE)
    ways = Counter[Outcome]()
    for total, count in enumerate(_ways(dice, len(die.faces)), dice * die.faces[0]):
        ways[resolve(total)] += count
    return Chances({outcome: Fraction(count, len(die.faces) ** dice) for outcome, count in ways.items()})


def chance(dice: int, succeeds: Callable[[int], bool], die: Die = D6) -> Fraction:
    return odds(dice, succeeds, die).get(True, Fraction(0))


def percentile_odds(resolve: Callable[[int], Outcome]) -> dict[Outcome, Fraction]:
    """The chance of each outcome that `resolve` makes of a roll from 00 to 99."""
    return {outcome: Fraction(count, 100) for outcome, count in Counter(map(resolve, range(100))).items()}


def chance_of_enough(dice: int, succeeds: Callable[[int], bool]) -> Fraction:
    """As `chance`, where a higher total is never worse, so that a few totals stand for them all."""
    check_range("dice", dice, 0, limits.DICE)
    ways = _ways(dice, len(D6.faces))
    return Fraction(sum(ways[bisect_left(range(dice, dice + len(ways)), True, key=succeeds) :]), sum(ways))
