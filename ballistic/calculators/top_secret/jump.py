"""How far a car can jump, and how the jump ends."""

from dataclasses import replace
from typing import Any

from ballistic.calculators.common.inputs import speed_input
from ballistic.calculators.kit.answer import Answer, Sum
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Flag, Number
from ballistic.calculators.top_secret.drawings import leap
from ballistic.calculators.top_secret.inputs import DRIVER, ROLL, plan_answer
from ballistic.companions.top_secret.driving import Driver
from ballistic.companions.top_secret.maneuvers import jump, jump_reach
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.markup import join

_WIDEST_GAP = 1000


def _solve(edition: Edition, speed: int, gap: int, ramp: bool, roll: RealDice, **driver: Any) -> Answer:
    reach, plan = jump_reach(speed, ramp, edition), jump(Driver(**driver), speed, edition, ramp=ramp, gap=gap)
    about = f"At {speed} mph the car can jump {reach.total} ft, enough for this {gap} ft gap."
    lines, facts = [Sum("Reach in feet", reach)], {"feet": reach.total}
    answer = plan_answer(plan, roll, edition, about=about, verb="clear", lines=lines, facts=facts)
    return replace(answer, picture=lambda: join(leap(reach.total, gap, ramp), answer.picture and answer.picture()))


CALCULATOR = Calculator(
    "top-secret jump",
    "Jump",
    (
        speed_input(70),
        *DRIVER,
        Number("gap", "Gap", 10, 1, _WIDEST_GAP, unit="ft", step=5),
        Flag("ramp", "Raised ramp"),
        ROLL,
    ),
    _solve,
)
