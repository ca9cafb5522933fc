"""Braking past the rating."""

from typing import Any

from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Flag, Number
from ballistic.calculators.top_secret.inputs import DRIVER, ROLL, plan_answer
from ballistic.companions.top_secret.checks import LARGEST
from ballistic.companions.top_secret.driving import Driver, brake
from ballistic.core import limits
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition


def _solve(edition: Edition, rating: int, shed: int, downshift: bool, roll: RealDice, **driver: Any) -> Answer:
    stop = brake(Driver(**driver), rating, shed, edition, downshift=downshift)
    wear = f" Either way, lose {stop.handling_lost} Handling." if stop.handling_lost else ""
    about = f"Pass to shed {shed} mph; fail and shed {stop.failed}.{wear}"
    facts = {"shed_if_passed": stop.passed, "shed_if_failed": stop.failed, "handling_lost": stop.handling_lost}
    return plan_answer(stop.plan, roll, edition, about=about, facts=facts)


CALCULATOR = Calculator(
    "top-secret braking",
    "Braking",
    (
        Number("rating", "Braking rating", 30, 0, LARGEST, unit="mph", step=5),
        Number("shed", "Speed to shed", 45, 0, limits.MPH, unit="mph", step=5),
        *DRIVER,
        Flag("downshift", "Downshift"),
        ROLL,
    ),
    _solve,
)
