"""Trading most of a huge pool for automatic successes."""

from dataclasses import replace

from ballistic.calculators.aberrant.inputs import ROLL, successes_chart
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Flag, Number
from ballistic.companions.aberrant.pools import mean_successes, reduce_pool, roll_successes
from ballistic.core import limits
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal


def _solve(edition: Edition, dice: int, reroll: bool, roll: RealDice) -> Answer:
    automatic, left, step = reduce_pool(dice, edition, reroll=reroll)
    mean, whole = (mean_successes(pool, edition, reroll=reroll) for pool in (left, dice))
    facts = {"successes": automatic, "dice": left, "total": None}
    answer = Answer(
        f"{automatic} successes + {counted(left, 'die', 'dice')}",
        f"That averages {decimal(automatic + mean)} successes. Rolling every die averages {decimal(whole)}.",
        facts,
        [step],
        charts=[successes_chart(left, reroll, None, edition, automatic=automatic)] if left else [],
    )
    try:
        rolled = roll_successes(left, "the rest", roll, edition, reroll=reroll)
    except RollNeeded:
        return answer
    total, detail = automatic + rolled, f"{automatic} automatic and {rolled} rolled."
    return replace(
        answer, headline=counted(total, "success", "successes"), detail=detail, facts=facts | {"total": total}
    )


CALCULATOR = Calculator(
    "aberrant reduce",
    "Shrink a pool",
    (Number("dice", "Dice", 95, 1, limits.DICE), Flag("reroll", "Reroll 10s"), ROLL),
    _solve,
)
