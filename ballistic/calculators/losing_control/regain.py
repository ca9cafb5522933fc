"""Regaining control, as a turn opens with a skid."""

from dataclasses import replace
from functools import partial
from typing import Any

from ballistic.calculators.common.handling import driven, odds_answer
from ballistic.calculators.common.inputs import speed_input
from ballistic.calculators.common.road import DICE, DRIVE, RATING, ROAD
from ballistic.calculators.kit import Answer, Calculator, Choice, Rolls
from ballistic.calculators.losing_control.drawings import skid_strip
from ballistic.calculators.losing_control.wording import turn_facts
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import uncapitalized
from ballistic.driving.checks import Attempt
from ballistic.driving.conditions import Conditions
from ballistic.driving.crashes import later_turns
from ballistic.driving.motion import Motion
from ballistic.driving.skids import Skid, regain_check, regain_control


def _solve(
    edition: Edition, skid: str, speed: int, dice: int, drive: int, rating: int, roll: RealDice, **road: Any
) -> Answer:
    if not speed:
        raise InputError("a car that has stopped has no skids to come", "speed")
    car = Motion(speed, queued=(skid,))
    attempt = Attempt(dice, drive, rating)
    conditions = Conditions(**road)
    skids = [event for event in later_turns(car, RealDice(), edition) if isinstance(event, Skid)]
    about = f"Preventing a {_skids(edition)[skid].lower()} skid at {speed} mph."
    odds = odds_answer(regain_check(car, conditions, edition), attempt, about, edition)
    risk = replace(skids[0].step, text=f"If you fail: {uncapitalized(skids[0].step.text)}")
    odds = replace(odds, working=[*odds.working, risk])
    answer = driven(odds, car, regain_control(car, attempt, conditions, roll, edition), roll, edition)
    if answer.facts["passed"]:
        return replace(answer, facts={**answer.facts, **turn_facts(replace(car, queued=()), ())})
    facts = {**answer.facts, **turn_facts(car, () if roll.waiting else skids[:1])}
    return replace(answer, facts=facts, picture=partial(skid_strip, skids))


def _skids(edition: Edition) -> dict[str, str]:
    return {grade: edition.crashes.results[grade].name.removesuffix(" skid") for grade in edition.crashes.skids}


REGAIN = Calculator(
    "regain",
    "Regaining control",
    (Choice("skid", "Skid due this turn", "minor-skid", _skids), speed_input(30), DICE, DRIVE, Rolls(), RATING, *ROAD),
    _solve,
    switches=("bands",),
)
