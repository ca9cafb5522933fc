"""The evasive action calculator."""

import math
from collections.abc import Mapping
from fractions import Fraction

from ballistic.calculators.common.handling import BARS
from ballistic.calculators.common.inputs import speed_input
from ballistic.calculators.common.road import DICE
from ballistic.calculators.kit import Answer, Calculator, Chart, Rolls, bar
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal
from ballistic.core.working import Step
from ballistic.driving.evasion import evade, evasion_odds


def _solve(edition: Edition, speed: int, dice: int, roll: RealDice) -> Answer:
    chances = evasion_odds(dice, speed, edition)
    average = sum(bonus * chance for bonus, chance in chances.items())
    try:
        dodge = evade(dice, speed, roll, edition)
    except RollNeeded:
        step = Step(f"Add up {counted(dice, 'die', 'dice')}, without Drive.", "evasion", ("evasion",))
        return Answer(
            f"Hit Rating +{min(chances)} to +{max(chances)}",
            f"The average is +{decimal(average)}, against one attack.",
            {"allowed": True, "average": average, "bonus": None},
            [step],
            charts=[_chart(chances, 0)],
        )
    facts = {"allowed": dodge.allowed, "average": average, "bonus": dodge.bonus}
    if not dodge.allowed:
        return Answer("Not allowed", dodge.step.text, facts, [dodge.step], "bad")
    detail = f"That lasts for this attack. Shunt {dodge.sideways} ft in any direction."
    charts = [_chart(chances, dodge.bonus)] if len(chances) > 1 else []
    return Answer(f"Hit Rating +{dodge.bonus}", detail, facts, [dodge.step], "good", charts=charts)


def _chart(chances: Mapping[int, Fraction], rolled: int) -> Chart:
    """The bonuses that the roll reached are marked."""
    rows = [
        bar(f"+{least}", sum(chance for bonus, chance in chances.items() if bonus >= least), rolled >= least)
        for least in range(min(chances), max(chances) + 1, math.ceil(len(chances) / BARS))
    ]
    return Chart("odds.columns", "Chance of at least this bonus", rows)


EVASION = Calculator("evasion", "Evasive action", (speed_input(60), DICE, Rolls()), _solve, ("evasion",))
