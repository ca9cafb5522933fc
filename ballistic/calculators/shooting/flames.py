"""A flamethrower's cone, and whether it catches its own car."""

from ballistic.calculators.common.inputs import speed_input
from ballistic.calculators.garage.wording import attack_text
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Flag, Number
from ballistic.calculators.shooting.drawings import flame_cone
from ballistic.combat.quirks import blows_back, cone_width
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import decimal
from ballistic.core.tables.parts import SIDES
from ballistic.core.working import Step


def _solve(edition: Edition, toward: str, speed: int, feet: int, raked: bool) -> Answer:
    gun = next((gun for gun in edition.catalogue.guns.values() if gun.cone), None)
    if not (gun and (cone := gun.cone)):
        raise InputError("these rules have no flamethrower")
    width = cone_width(cone, feet, raked=raked)
    reaches = feet <= cone.length
    back = blows_back(cone, toward, speed)
    steps = [
        Step(f"Everything in the cone takes {attack_text(gun.attack)}.", "flamethrower", ("flamer",)),
        Step(f"It is safe to fire forward at up to {cone.safe_forward_speed} mph.", "flamethrower"),
    ]
    end = cone_width(cone, cone.length, raked=raked)
    return Answer(
        f"{decimal(width, 1)} ft wide there" if reaches else "Out of reach",
        "The flames blow back, and set your own front on fire." if back else "Your own car is safe.",
        {"reaches": reaches, "width": width, "blows_back": back},
        steps,
        "bad" if back or not reaches else "plain",
        lambda: flame_cone(cone.length, end, feet),
    )


CALCULATOR = Calculator(
    "flames",
    "Flame cone",
    (
        Choice("toward", "Fired to the", "front", {side: side.title() for side in SIDES}),
        speed_input(30, label="Your speed"),
        Number("feet", "Range", 45, 0, LARGEST, unit="ft", step=5),
        Flag("raked", "Raked from a mount"),
    ),
    _solve,
)
