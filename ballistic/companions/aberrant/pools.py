"""Pools of d10s that count successes."""

from collections import Counter
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import NamedTuple, TypeVar

from ballistic.core import limits
from ballistic.core.dice import D10, Dice
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range, counted, steps_begun
from ballistic.core.working import Step

SIDES = len(D10.faces)
Outcome = TypeVar("Outcome", bound=Hashable)


def needed(difficulty: int) -> int:
    """The successes that a roll at +`difficulty` takes."""
    check_range("difficulty", difficulty, 0, limits.DICE)
    return difficulty + 1


def needs_step(difficulty: int) -> Step:
    text = f"At +{difficulty} difficulty the roll needs {counted(needed(difficulty), 'success', 'successes')}."
    return Step(text, "ab-dice", ("ab-base-difficulty",))


def roll_successes(pool: int, purpose: str, dice: Dice, edition: Edition, *, reroll: bool = False) -> int:
    lowest = edition.aberrant.dice.success
    if not reroll:
        return dice.successes(purpose, pool, lowest, D10)
    successes = 0
    while faces := dice.each(purpose, pool, D10):
        successes += sum(face >= lowest for face in faces)
        pool = faces.count(D10.faces[-1])
        purpose = "the rerolled 10s"
    return successes


def _weights(pool: int, count: int, reroll: bool, edition: Edition) -> list[int]:
    """The chances of the first `count` totals, where that of k successes is out of SIDES ** (pool + k).

    They are the coefficients of ((miss + hit x) / (SIDES - again x)) ** pool, by that function's recurrence.
    """
    check_range("dice", pool, 0, limits.DICE)
    miss = edition.aberrant.dice.success - 1
    again = int(reroll)
    hit = SIDES - miss - again
    weights = [miss**pool]
    before = 0
    for k in range(count - 1):
        rise = pool * (hit * SIDES + again * miss) - (hit * SIDES - again * miss) * k
        following = (rise * weights[k] + hit * again * SIDES * (k - 1) * before) // (miss * (k + 1))
        before = weights[k]
        weights.append(following)
    return weights[:count]


def chances_of_at_least(pool: int, most: int, edition: Edition, *, reroll: bool = False) -> list[Fraction]:
    """The chance of 0 or more successes, of 1 or more, and so on up to `most`."""
    chances = [Fraction(1)]
    short = 0
    rolls = SIDES**pool
    for weight in _weights(pool, most, reroll, edition):
        short += weight
        chances.append(Fraction(rolls - short, rolls))
        short = short * SIDES
        rolls = rolls * SIDES
    return chances


def success_chance(pool: int, difficulty: int, edition: Edition, *, reroll: bool = False) -> Fraction:
    return chances_of_at_least(pool, needed(difficulty), edition, reroll=reroll)[-1]


def mean_successes(pool: int, edition: Edition, *, reroll: bool = False) -> Fraction:
    return Fraction(pool * (SIDES + 1 - edition.aberrant.dice.success), SIDES - reroll)


def ways(pool: int, resolve: Callable[[int], Outcome], edition: Edition) -> Counter[Outcome]:
    """How many of the SIDES ** pool rolls give each outcome that `resolve` makes of their successes."""
    counts = Counter[Outcome]()
    for successes, weight in enumerate(_weights(pool, pool + 1, False, edition)):
        counts[resolve(successes)] += weight // SIDES**successes
    return counts


class Reduced(NamedTuple):
    successes: int
    dice: int
    step: Step


def reduce_pool(pool: int, edition: Edition, *, reroll: bool = False) -> Reduced:
    """Trade whole blocks of a huge pool for automatic successes."""
    check_range("dice", pool, 0, limits.DICE)
    rules = edition.aberrant.dice
    block = rules.rerolled_block if reroll else rules.block
    blocks = min(max(0, steps_begun(pool - rules.keep, block.dice)), pool // block.dice)
    text = f"Trade {counted(blocks, 'block')} of {block.dice} dice for {block.successes} successes each."
    step = Step(text if blocks else f"Up to {rules.keep} dice are simply rolled.", "ab-reduce", ("ab-pool-reduction",))
    return Reduced(blocks * block.successes, pool - blocks * block.dice, step)
