"""The odds of a set, and the sets in a real roll."""

from dataclasses import replace
from functools import partial

from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Number
from ballistic.calculators.wild_talents.drawings import stacks
from ballistic.calculators.wild_talents.inputs import MOST, ROLL, height_input, pool_from, special_dice, width_chart
from ballistic.companions.wild_talents.odds import SIDES, success_chance, width_odds
from ballistic.companions.wild_talents.pools import HEIGHTS, best_set, count_sets, needs_step, pool_steps, roll_pool
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, percent


def _solve(edition: Edition, difficulty: int, sets: int, roll: RealDice, **given: int) -> Answer:
    pool = pool_from(given, "", edition)
    success = success_chance(pool, edition, difficulty=difficulty, sets=sets)
    widths, needs = width_odds(pool, edition, difficulty=difficulty), needs_step(difficulty, sets)
    chart = partial(width_chart, "The widest set that is high enough", widths, "None")
    facts = {"pool": str(pool), "success": success, "widths": widths, "set": None, "passed": None}
    working = [*pool_steps(pool, edition), needs]
    detail = needs.text if sets > 1 or difficulty > HEIGHTS[0] else "Any set will do."
    answer = Answer(f"{pool} · {percent(success)} to succeed", detail, facts, working, charts=[chart(None)])
    try:
        rolled = roll_pool(pool, "the pool", roll)
    except RollNeeded:
        return answer
    best, made = best_set(pool, rolled, edition, difficulty=difficulty), count_sets(pool, rolled, difficulty, edition)
    passed = made >= sets
    verdict = "Success" if passed else "Failure"
    return replace(
        answer,
        headline=f"{verdict} · {best if sets == 1 else counted(made, 'set')}" if made else verdict,
        detail=f"Width {best.width}, Height {best.height}." if passed and sets == 1 else needs.text,
        facts=facts | {"set": best._asdict() if best.width else None, "passed": passed},
        tone="good" if passed else "bad",
        picture=partial(stacks, pool, rolled, best),
        charts=[chart(best.width)],
    )


CALCULATOR = Calculator(
    "wild-talents pool",
    "Roll a pool",
    (
        Number("dice", "Dice, after modifiers", 6, 0, MOST),
        height_input("difficulty", "Difficulty", 1),
        Number("sets", "Sets needed", 1, 1, SIDES),
        *special_dice("", "Special dice and lost wheels"),
        ROLL,
    ),
    _solve,
)
