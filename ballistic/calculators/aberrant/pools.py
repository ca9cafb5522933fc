"""Pools of d10s: rolling one, and cutting a huge one down."""

from dataclasses import replace

from ballistic.calculators.aberrant.inputs import D10_PAD, MOST, successes_chart
from ballistic.calculators.kit import Answer, Calculator, Flag, Number
from ballistic.companions.aberrant import pools
from ballistic.core import limits
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal, percent


def _solve_roll(edition: Edition, dice: int, difficulty: int, reroll: bool, roll: RealDice) -> Answer:
    """A pool of d10s against a difficulty."""
    success = pools.success_chance(dice, difficulty, edition, reroll=reroll)
    needs = pools.needed(difficulty)
    mean = pools.mean_successes(dice, edition, reroll=reroll)
    facts = {"success": success, "needed": needs, "mean": mean, "successes": None, "passed": None}
    answer = Answer(
        f"{percent(success)} to succeed",
        f"You need {counted(needs, 'success', 'successes')}, and will average {decimal(mean)}.",
        facts,
        [pools.needs_step(difficulty)],
        charts=[successes_chart(dice, reroll, needs, edition)] if dice else [],
    )
    try:
        successes = pools.roll_successes(dice, "the pool", roll, edition, reroll=reroll)
    except RollNeeded:
        return answer
    passed = successes >= needs
    return replace(
        answer,
        headline=f"{'Passed' if passed else 'Failed'} · {counted(successes, 'success', 'successes')}",
        detail=f"You needed {needs}." + ("" if successes else " The referee decides whether it is a botch."),
        facts=facts | {"successes": successes, "passed": passed},
        tone="good" if passed else "bad",
    )


ROLL = Calculator(
    "aberrant roll",
    "Roll a pool",
    (
        Number("dice", "Dice", 6, 0, limits.DICE),
        Number("difficulty", "Added difficulty", 1, 0, MOST),
        Flag("reroll", "Reroll 10s"),
        D10_PAD,
    ),
    _solve_roll,
)


def _solve_reduce(edition: Edition, dice: int, reroll: bool, roll: RealDice) -> Answer:
    """Trading most of a huge pool for automatic successes."""
    automatic, left, step = pools.reduce_pool(dice, edition, reroll=reroll)
    mean, whole = (pools.mean_successes(pool, edition, reroll=reroll) for pool in (left, dice))
    facts = {"successes": automatic, "dice": left, "total": None}
    answer = Answer(
        f"{automatic} successes + {counted(left, 'die', 'dice')}",
        f"That averages {decimal(automatic + mean)} successes. Rolling every die averages {decimal(whole)}.",
        facts,
        [step],
        charts=[successes_chart(left, reroll, None, edition, automatic=automatic)] if left else [],
    )
    try:
        rolled = pools.roll_successes(left, "the rest", roll, edition, reroll=reroll)
    except RollNeeded:
        return answer
    total = automatic + rolled
    detail = f"{automatic} automatic and {rolled} rolled."
    return replace(
        answer, headline=counted(total, "success", "successes"), detail=detail, facts=facts | {"total": total}
    )


REDUCE = Calculator(
    "aberrant reduce",
    "Shrink a pool",
    (Number("dice", "Dice", 95, 1, limits.DICE), Flag("reroll", "Reroll 10s"), D10_PAD),
    _solve_reduce,
)
