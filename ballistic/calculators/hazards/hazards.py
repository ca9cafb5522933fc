"""The calculators for hazards, ditches and ramps."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from ballistic.calculators.common.handling import hazard_answer
from ballistic.calculators.common.inputs import implied, only_for, speed_input
from ballistic.calculators.common.road import HAZARD_CHECK, road_with
from ballistic.calculators.hazards.drawings import ditch, ramp
from ballistic.calculators.kit import Answer, Calculator, Choice, Flag, Number
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.lookup import names_of
from ballistic.core.numbers import counted, decimal
from ballistic.driving import hazards
from ballistic.driving.checks import Attempt
from ballistic.driving.motion import TIRES

_MEASURED = {"water": "Standing water", "collision": "Collision damage", "blowout": "Blowout"}
_MEASURES = {"depth": "water", "damage": "collision", "tires": "blowout"}


def _solve_hazard(
    edition: Edition,
    kind: str,
    depth: int,
    damage: int,
    from_behind: bool,
    tires: int,
    speed: int,
    dice: int,
    drive: int,
    rating: int,
    roll: RealDice,
    **conditions: Any,
) -> Answer:
    """Things in the road, water, and damage to the car."""
    road = road_with(edition, **conditions)
    if kind == "water":
        what = f"{counted(depth, 'inch', 'inches')} of water"
        due = hazards.water_hazard(depth, speed, road, edition)
    elif kind == "collision":
        what = f"{counted(damage, 'point')} of collision damage"
        due = hazards.damage_hazard(damage, speed, road, edition, table=2 if from_behind else 1)
    elif kind == "blowout":
        what = counted(tires, "blowout")
        due = hazards.blowout_hazard(tires, speed, road, edition)
    else:
        what = edition.hazards.road[kind].name
        due = hazards.road_hazard(kind, speed, road, edition)
    return hazard_answer(due, speed, Attempt(dice, drive, rating), roll, edition, about=f"{what} at {speed} mph.")


HAZARD = Calculator(
    "hazard",
    "Hazard calculator",
    (
        Choice("kind", "Hazard", "pothole", lambda e: names_of(e.hazards.road) | _MEASURED),
        Number("depth", "Depth", 8, 1, LARGEST, unit="in", slider=48, when=only_for("kind", "water")),
        Number("damage", "Damage taken", 12, 0, LARGEST, when=only_for("kind", "collision")),
        Flag("from-behind", "Rammed from behind", when=only_for("kind", "collision")),
        Number("tires", "Tires lost at once", 1, 1, len(TIRES), when=only_for("kind", "blowout")),
        speed_input(60),
        *HAZARD_CHECK,
    ),
    _solve_hazard,
    switches=("bands",),
    infer=implied("kind", _MEASURES),
)


def _solve_ditch(
    edition: Edition, width: Fraction, speed: int, dice: int, drive: int, rating: int, roll: RealDice, **road: Any
) -> Answer:
    due = hazards.ditch_hazard(width, speed, road_with(edition, **road), edition)
    about = f"A {decimal(width)} ft ditch at {speed} mph."
    answer = hazard_answer(due, speed, Attempt(dice, drive, rating), roll, edition, about=about)
    if due.impassable and speed:
        answer = replace(
            answer, detail=f"{answer.detail} For the damage, choose a fixed object in the collision calculator."
        )
    return replace(answer, picture=answer.picture or partial(ditch, width, speed, due.impassable))


DITCH = Calculator(
    "ditch",
    "Ditch calculator",
    (
        Number("width", "Ditch width", 4, 0, LARGEST, unit="ft", exact=True),
        speed_input(40),
        *HAZARD_CHECK,
    ),
    _solve_ditch,
    switches=("bands",),
)


def _solve_ramp(edition: Edition, speed: int, gap: int) -> Answer:
    jump = hazards.ramp_jump(speed, edition)
    least = hazards.speed_to_clear(gap, edition)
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


RAMP = Calculator(
    "ramp",
    "Ramp calculator",
    (speed_input(70), Number("gap", "Gap to clear", 40, 1, LARGEST, unit="ft", step=5, slider=200)),
    _solve_ramp,
)
