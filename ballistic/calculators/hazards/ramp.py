"""The ramp calculator."""

from functools import partial

from ballistic.calculators.common.inputs import speed_input
from ballistic.calculators.hazards.drawings import ramp
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Number
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.driving.hazards import ramp_jump, speed_to_clear


def _solve(edition: Edition, speed: int, gap: int) -> Answer:
    jump, least = ramp_jump(speed, edition), speed_to_clear(gap, edition)
    clears = jump.feet >= gap
    verdict = f"That clears the {gap} ft gap" if clears else f"That is {gap - jump.feet} ft short of the far side"
    return Answer(
        f"Flies {jump.feet} ft" if jump.feet else "Too slow to fly",
        f"{verdict}. The jump needs {least} mph.",
        {"feet": jump.feet, "clears": clears, "speed_needed": least},
        [jump.step],
        "good" if clears else "bad",
        partial(ramp, speed, jump.feet, gap),
    )


CALCULATOR = Calculator(
    "ramp",
    "Ramp calculator",
    (speed_input(70), Number("gap", "Gap to clear", 40, 1, LARGEST, unit="ft", step=5, slider=200)),
    _solve,
)
