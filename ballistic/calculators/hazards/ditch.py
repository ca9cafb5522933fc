"""The ditch calculator."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from ballistic.calculators.common.handling import hazard_answer
from ballistic.calculators.common.inputs import speed_input
from ballistic.calculators.common.road import HAZARD_CHECK, road_with
from ballistic.calculators.hazards.drawings import ditch
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Number
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import decimal
from ballistic.driving.checks import Attempt
from ballistic.driving.hazards import ditch_hazard


def _solve(
    edition: Edition, width: Fraction, speed: int, dice: int, drive: int, rating: int, roll: RealDice, **road: Any
) -> Answer:
    due = ditch_hazard(width, speed, road_with(edition, **road), edition)
    about = f"A {decimal(width)} ft ditch at {speed} mph."
    answer = hazard_answer(due, speed, Attempt(dice, drive, rating), roll, edition, about=about)
    if due.impassable and speed:
        answer = replace(answer, detail=f"{answer.detail} The collision calculator plays that, as a fixed object.")
    return replace(answer, picture=answer.picture or partial(ditch, width, speed, due.impassable))


CALCULATOR = Calculator(
    "ditch",
    "Ditch calculator",
    (
        Number("width", "Ditch width", 4, 0, LARGEST, unit="ft", exact=True),
        speed_input(40),
        *HAZARD_CHECK,
    ),
    _solve,
    switches=("bands",),
)
