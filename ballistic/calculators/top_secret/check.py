"""Any driving check or special maneuver."""

from typing import Any

from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Flag, Number
from ballistic.calculators.top_secret.inputs import DRIVER, ROLL, driver_inputs, plan_answer
from ballistic.companions.top_secret import driving, maneuvers
from ballistic.companions.top_secret.checks import LARGEST, Plan
from ballistic.companions.top_secret.driving import Driver
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of

_MANEUVERS = {
    "none": "Plain driving check",
    "turn": "Turn",
    "bootleg": "Bootleg",
    "braking-skid": "Braking skid",
    "downshift": "Downshift",
    "swerve": "Swerve",
    "bump": "Bump, from behind",
    "push": "Push, from the side",
    "controlled-spin": "Controlled spin",
    "unstuck": "Getting unstuck",
    "jump": "Jump",
    "avoid-obstacle": "Avoiding an obstacle",
}
_STUCK, _CONTACT = only_for("maneuver", "unstuck"), only_for("maneuver", "bump", "push")
_BY_SPEED = ("turn", "bootleg", "swerve", "bump", "push", "controlled-spin", "jump")


def _plan(maneuver: str, driver: Driver, speed: int, given: dict[str, Any], edition: Edition) -> Plan:
    match maneuver:
        case "turn":
            return driving.turn(driver, given["angle"], speed, edition)
        case "bootleg":
            return maneuvers.bootleg(driver, speed, edition)
        case "braking-skid":
            return maneuvers.braking_skid(driver, edition)
        case "downshift":
            return maneuvers.downshift(driver, edition)
        case "swerve":
            return maneuvers.swerve(driver, speed, edition)
        case "bump" | "push":
            victim = Driver(given["victim_skill"], given["victim_handling"])
            own, theirs = given["protection"], given["victim_protection"]
            return maneuvers.bump(driver, speed, own, victim, theirs, edition, side=maneuver == "push")
        case "controlled-spin":
            return maneuvers.controlled_spin(driver, speed, edition)
        case "unstuck":
            aids = {name: given[name] for name in ("four_wheel_drive", "chains", "pushers")}
            return maneuvers.unstuck(driver, edition, **aids)
        case "jump":
            return maneuvers.jump(driver, speed, edition)
        case "avoid-obstacle":
            return maneuvers.avoid_obstacle(driver, given["obstacle"], edition)
    return driving.driving_check(driver, edition)


def _solve(edition: Edition, maneuver: str, speed: int, roll: RealDice, **given: Any) -> Answer:
    driver = Driver(**{field.name: given[field.name] for field in DRIVER})
    about = _MANEUVERS[maneuver] + (f" at {speed} mph" if maneuver in _BY_SPEED else "")
    plan = _plan(maneuver, driver, speed, given, edition)
    return plan_answer(plan, roll, edition, about=f"{about}. Roll the target or under.")


def _obstacles(edition: Edition) -> dict[str, str]:
    return names_of(edition.top_secret.maneuvers.obstacles)


CALCULATOR = Calculator(
    "top-secret check",
    "Driving check",
    (
        Choice("maneuver", "Maneuver", "none", _MANEUVERS),
        speed_input(40, when=only_for("maneuver", *_BY_SPEED)),
        *driver_inputs(handles=lambda texts: not _STUCK(texts)),
        Number("angle", "Angle", 45, 1, driving.HALF_TURN, unit="°", step=15, when=only_for("maneuver", "turn")),
        Choice(
            "obstacle",
            "Obstacle",
            "blocked-lane",
            _obstacles,
            when=only_for("maneuver", "avoid-obstacle"),
        ),
        Number("protection", "Your Protection", 20, 0, LARGEST, step=5, when=_CONTACT),
        Number("victim-protection", "Victim's Protection", 20, 0, LARGEST, step=5, when=_CONTACT),
        Number("victim-skill", "Victim's skill", 50, 0, LARGEST, step=5, when=_CONTACT),
        Number("victim-handling", "Victim's Handling", 0, -LARGEST, LARGEST, step=5, when=_CONTACT),
        Number("chains", "Tires with chains", 0, 0, driving.MOST_TIRES, when=_STUCK),
        Number("pushers", "People pushing", 0, 0, maneuvers.MOST_PUSHERS, when=_STUCK),
        Flag("four-wheel-drive", "Four-wheel drive", when=_STUCK),
        ROLL,
    ),
    _solve,
)
