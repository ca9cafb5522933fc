"""The hazard calculator: things in the road, water, and damage to the car."""

from typing import Any

from ballistic.calculators.common.handling import hazard_answer
from ballistic.calculators.common.inputs import implied, only_for, speed_input
from ballistic.calculators.common.road import HAZARD_CHECK, road_with
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Flag, Number
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.lookup import names_of
from ballistic.core.numbers import counted
from ballistic.driving.checks import Attempt
from ballistic.driving.hazards import blowout_hazard, damage_hazard, road_hazard, water_hazard
from ballistic.driving.motion import TIRES

_MEASURED = {"water": "Standing water", "collision": "Collision damage", "blowout": "Blowout"}
_MEASURES = {"depth": "water", "damage": "collision", "tires": "blowout"}


def _solve(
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
    road = road_with(edition, **conditions)
    if kind == "water":
        what, due = f"{counted(depth, 'inch', 'inches')} of water", water_hazard(depth, speed, road, edition)
    elif kind == "collision":
        what = f"{counted(damage, 'point')} of collision damage"
        due = damage_hazard(damage, speed, road, edition, table=2 if from_behind else 1)
    elif kind == "blowout":
        what, due = counted(tires, "blowout"), blowout_hazard(tires, speed, road, edition)
    else:
        what, due = edition.hazards.road[kind].name, road_hazard(kind, speed, road, edition)
    return hazard_answer(due, speed, Attempt(dice, drive, rating), roll, edition, about=f"{what} at {speed} mph.")


CALCULATOR = Calculator(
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
    _solve,
    switches=("bands",),
    infer=implied("kind", _MEASURES),
)
