"""A pool of d10s against a difficulty."""

from dataclasses import replace

from ballistic.calculators.aberrant.inputs import MOST, ROLL, successes_chart
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Flag, Number
from ballistic.companions.aberrant.pools import mean_successes, needed, needs_step, roll_successes, success_chance
from ballistic.core import limits
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal, percent


def _solve(edition: Edition, dice: int, difficulty: int, reroll: bool, roll: RealDice) -> Answer:
    success, needs = success_chance(dice, difficulty, edition, reroll=reroll), needed(difficulty)
    mean = mean_successes(dice, edition, reroll=reroll)
    facts = {"success": success, "needed": needs, "mean": mean, "successes": None, "passed": None}
    answer = Answer(
        f"{percent(success)} to succeed",
        f"You need {counted(needs, 'success', 'successes')}, and will average {decimal(mean)}.",
        facts,
        [needs_step(difficulty)],
        charts=[successes_chart(dice, reroll, needs, edition)] if dice else [],
    )
    try:
        successes = roll_successes(dice, "the pool", roll, edition, reroll=reroll)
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


CALCULATOR = Calculator(
    "aberrant roll",
    "Roll a pool",
    (
        Number("dice", "Dice", 6, 0, limits.DICE),
        Number("difficulty", "Added difficulty", 1, 0, MOST),
        Flag("reroll", "Reroll 10s"),
        ROLL,
    ),
    _solve,
)
