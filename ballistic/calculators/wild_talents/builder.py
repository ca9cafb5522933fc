"""A car from its three stats."""

from functools import partial

from ballistic.calculators.kit.answer import Answer, Line, Sum
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Number
from ballistic.calculators.wild_talents.drawings import hit_boxes
from ballistic.calculators.wild_talents.inputs import MOST, Stat, car_from, damage_inputs
from ballistic.companions.wild_talents.odds import SIDES
from ballistic.companions.wild_talents.vehicles import (
    boxes,
    driving_dice,
    heavy_armor,
    is_stopped,
    light_armor,
    quality,
)
from ballistic.core.edition import Edition
from ballistic.core.working import Step


def _solve(
    edition: Edition, speed: str, handling: str, durability: str, skill: int, actions: int, **given: int
) -> Answer:
    car = car_from(given, edition, speed=speed, handling=handling, durability=durability)
    grade, total = quality(car, edition)
    light = light_armor(car, edition)
    heavy = heavy_armor(car)
    fast, nimble = (driving_dice(skill, car, stat, edition, actions=actions) for stat in ("speed", "handling"))
    armor = Step(f"Against weapons the car has LAR {light} and HAR {heavy}.", "wt-gunfire", ("wt-armor",))
    working: list[Line] = [Sum("Quality", total), Sum("Speed dice", fast), Sum("Handling dice", nimble), armor]
    facts = {
        "quality": grade.name.lower(),
        "total": total.total,
        "lar": light,
        "har": heavy,
        "boxes": {at: boxes(car, at, edition) for at, row in edition.wild_talents.locations.items() if row.boxes},
        "speed_dice": fast.total,
        "handling_dice": nimble.total,
    }
    pools = f"Roll {fast.total}d with Speed and {nimble.total}d with Handling."
    return Answer(
        f"{grade.name} · LAR {light}, HAR {heavy}",
        "It is too badly damaged to drive." if is_stopped(car, edition) else pools,
        facts,
        working,
        picture=partial(hit_boxes, [("Hit boxes", car)], edition),
    )


CALCULATOR = Calculator(
    "wild-talents builder",
    "Build a car",
    (
        Stat("speed", "Speed"),
        Stat("handling", "Handling"),
        Stat("durability", "Durability"),
        Number("skill", "Coordination + Driving", 5, 0, MOST),
        Number("actions", "Actions this round", 1, 1, SIDES),
        *damage_inputs("Damage so far"),
    ),
    _solve,
)
