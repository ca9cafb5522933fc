"""Regaining control, as a turn opens with a skid."""

from dataclasses import replace
from functools import partial

from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.common import speed_input
from ballistic.calculators.kit.crashing import orders, turn_facts
from ballistic.calculators.kit.handling import check_answer
from ballistic.calculators.kit.inputs import Choice, Rolls
from ballistic.calculators.kit.road import DICE, DRIVE, RATING, ROAD
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import uncapitalized
from ballistic.drawings.crashes import skid_strip
from ballistic.driving.checks import Attempt
from ballistic.driving.conditions import Conditions
from ballistic.driving.crashes import later_turns
from ballistic.driving.motion import Motion
from ballistic.driving.skids import Skid, regain_check


def _solve(
    edition: Edition, skid: str, speed: int, dice: int, drive: int, rating: int, roll: RealDice, **road: object
) -> Answer:
    if not speed:
        raise InputError("a car that has stopped has no skids to come", "speed")
    car = Motion(speed, queued=(skid,))
    skids = [event for event in later_turns(car, RealDice(), edition) if isinstance(event, Skid)]
    answer = check_answer(
        regain_check(car, Conditions(**road), edition),  # type: ignore[arg-type]
        Attempt(dice, drive, rating),
        roll,
        edition,
        about=f"Preventing a {_skids(edition)[skid].lower()} skid at {speed} mph.",
        passed="No more skids follow. Take your turn as usual.",
        failed=orders(car, skids[:1], edition),
    )
    passed = answer.facts["passed"]
    if passed:
        return replace(answer, facts={**answer.facts, **turn_facts(replace(car, queued=()), ())})
    step = skids[0].step
    if passed is None:
        step = replace(step, text=f"If you fail: {uncapitalized(step.text)}")
    facts = {**answer.facts, **turn_facts(car, () if passed is None else skids[:1])}
    return replace(answer, facts=facts, working=[*answer.working, step], picture=partial(skid_strip, skids))


def _skids(edition: Edition) -> dict[str, str]:
    return {grade: edition.crashes.results[grade].name.removesuffix(" skid") for grade in edition.crashes.skids}


CALCULATOR = Calculator(
    "regain",
    "Regaining control",
    (Choice("skid", "Skid due this turn", "minor-skid", _skids), speed_input(30), DICE, DRIVE, Rolls(), RATING, *ROAD),
    _solve,
    switches=("bands",),
)
