"""Speeding up, on sound tires or flat ones."""

from fractions import Fraction
from typing import Any

from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Flag, Number
from ballistic.calculators.top_secret.inputs import DRIVER, ROLL, plan_answer
from ballistic.companions.top_secret.checks import LARGEST
from ballistic.companions.top_secret.driving import Driver, accelerate, performance
from ballistic.core import limits
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal
from ballistic.core.working import Step


def _solve(edition: Edition, rating: int, gain: Fraction, downshift: bool, roll: RealDice, **given: Any) -> Answer:
    driver = Driver(**given)
    change, share = accelerate(driver, rating, gain, edition, downshift=downshift), performance(driver.flats, edition)
    lines = [Step(f"Flats cut Acceleration and top speed to {share}.", "ts-flats")] if driver.flats else []
    about = f"Pass to gain {decimal(gain)} mph; fail and gain {decimal(change.failed)}."
    facts = {"gain_if_passed": change.passed, "gain_if_failed": change.failed, "performance": share}
    return plan_answer(change.plan, roll, edition, about=about, lines=lines, facts=facts)


CALCULATOR = Calculator(
    "top-secret acceleration",
    "Acceleration",
    (
        Number("rating", "Acceleration", 20, 0, LARGEST, unit="mph", step=5),
        Number("gain", "Speed to gain", 15, 0, limits.MPH, unit="mph", step=5, exact=True),
        *DRIVER,
        Flag("downshift", "Downshift"),
        ROLL,
    ),
    _solve,
)
