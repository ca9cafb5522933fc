"""The braking calculator."""

from dataclasses import replace
from functools import partial
from typing import Any

from ballistic.calculators.common.handling import hazard_answer
from ballistic.calculators.common.inputs import speed_input
from ballistic.calculators.common.road import DICE, DRIVE, RATING, ROAD
from ballistic.calculators.kit import Answer, Calculator, Rolls
from ballistic.calculators.speed.drawings import braking_gauge
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.driving.checks import Attempt
from ballistic.driving.conditions import Conditions
from ballistic.driving.speed import brake


def _solve(
    edition: Edition, speed: int, new_speed: int, dice: int, drive: int, rating: int, roll: RealDice, **road: Any
) -> Answer:
    if new_speed > speed:
        raise InputError(f"braking cannot take a car from {speed} up to {new_speed} mph", "new-speed")
    change = brake(speed, new_speed, Conditions(**road), edition, drive=drive)
    facts = {"allowed": change.allowed, "speed_after": change.speed}
    picture = partial(braking_gauge, speed - new_speed, edition)
    if change.braking is None:
        refused = {**facts, "difficulty": None, "success": 0}
        return Answer("Not allowed", change.steps[0].text, refused, change.steps, "bad", picture)
    about = f"Braking from {speed} to {new_speed} mph."
    answer = hazard_answer(change.braking, speed, Attempt(dice, drive, rating), roll, edition, about=about)
    return replace(answer, facts={**facts, **answer.facts}, picture=answer.picture or picture)


BRAKING = Calculator(
    "braking",
    "Braking calculator",
    (speed_input(80), speed_input(40, "new-speed", "New speed"), DICE, DRIVE, Rolls(), *ROAD, RATING),
    _solve,
    switches=("bands",),
)
