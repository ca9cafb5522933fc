"""The maneuver calculator."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, cast

from ballistic.calculators.common.handling import driven, odds_answer
from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.common.road import DICE, DRIVE, RATING, ROAD
from ballistic.calculators.kit import Answer, Calculator, Choice, Number, Rolls
from ballistic.calculators.maneuvers.drawings import maneuver_picture
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of
from ballistic.core.names import uncapitalized
from ballistic.driving.checks import Attempt
from ballistic.driving.conditions import Conditions, speed_row
from ballistic.driving.maneuvers import HALF_TURN, LONGEST_SKID, Maneuver, Plan, drive_maneuver, plan_maneuver
from ballistic.driving.motion import Motion

# Listed this way round so that a maneuver added by a house rule is asked for its angle.
_STRAIGHT = only_for("kind", "shunt", "major-shunt", "bootlegger", "t-stop")
_DRIFT = only_for("kind", "drift")


def _solve(
    edition: Edition,
    kind: str,
    speed: int,
    angle: int,
    skid: str,
    skid_feet: int,
    dice: int,
    drive: int,
    rating: int,
    roll: RealDice,
    **conditions: Any,
) -> Answer:
    declared = Maneuver(kind, angle, int(skid), skid_feet)
    road = Conditions(**conditions)

    def plan_at(degrees: int) -> Plan:
        return plan_maneuver(replace(declared, angle=degrees), speed, drive, road, edition)

    plan = plan_at(angle)
    effect = plan.effect
    max_bend = speed_row(speed, edition).max_bend
    facts: dict[str, object] = {"allowed": plan.allowed, "kind": plan.kind, "max_bend": max_bend}
    picture = partial(maneuver_picture, plan, max_bend, plan_at)
    if plan.check is None:
        refused = {**facts, "difficulty": None, "success": 0, "forbidden": list(map(str, plan.forbidden))}
        return Answer("Not allowed", plan.forbidden[0].text, refused, plan.forbidden, "bad", picture)
    attempt = Attempt(dice, drive, rating)
    car = Motion(speed)
    about = f"{plan.name}{f' of {effect.bend}°' if effect.bend else ''} at {speed} mph."
    odds = odds_answer(plan.check, attempt, about, edition)
    hopes = [replace(step, text=f"If you pass, {uncapitalized(step.text)}") for step in effect.steps]
    facts = {**odds.facts, **facts, "speed_after_pass": effect.speed_after}
    odds = replace(odds, facts=facts, working=[*odds.working, *hopes], picture=picture)
    answer = driven(odds, car, drive_maneuver(declared, car, attempt, road, roll, edition), roll, edition)
    if effect.spins and answer.facts["passed"]:
        after = cast("Mapping[str, object]", answer.facts["after"])
        return replace(answer, facts={**answer.facts, "tire_damage": None if roll.waiting else after["tire_damage"]})
    return answer


MANEUVER = Calculator(
    "maneuver",
    "Maneuver calculator",
    (
        Choice("kind", "Maneuver", "bend", lambda e: names_of(e.maneuvers.kinds)),
        speed_input(60),
        Number(
            "angle", "Bend angle", 45, 1, HALF_TURN, unit="°", step=5, slider=HALF_TURN, when=lambda t: not _STRAIGHT(t)
        ),
        Choice(
            "skid",
            "Skid angle",
            "30",
            lambda e: {str(row.angle): f"{row.angle}°" for row in e.crashes.skid_angles},
            when=_DRIFT,
        ),
        Number("skid-feet", "Skid length", 20, 1, LONGEST_SKID, unit="ft", step=5, slider=100, when=_DRIFT),
        DICE,
        DRIVE,
        Rolls(),
        *ROAD,
        RATING,
    ),
    _solve,
    switches=("bands", "shunt"),
)
