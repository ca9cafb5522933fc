"""Percentile checks at the wheel: maneuvers, speeding up, braking and jumping."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.kit import (
    Answer,
    Calculator,
    Chart,
    Choice,
    Flag,
    Input,
    Line,
    Number,
    Rolls,
    Sum,
    Texts,
    bar,
)
from ballistic.calculators.top_secret.drawings import leap, roll_grid
from ballistic.companions.top_secret import checks, driving
from ballistic.companions.top_secret.checks import LARGEST, Check, Ending, Plan, Rolled
from ballistic.companions.top_secret.driving import MOST_TIRES, Driver, accelerate, brake, jump, jump_reach, performance
from ballistic.core import limits
from ballistic.core.dice import PERCENTILE, RealDice, follow
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of
from ballistic.core.markup import join
from ballistic.core.numbers import decimal, percent
from ballistic.core.working import Step

_MORE = "Flats and other modifiers"

ROLL = Rolls(die=PERCENTILE)


def driver_inputs(handles: Callable[[Texts], bool] | None = None) -> tuple[Input, ...]:
    """Named as the fields of `Driver`. `handles` is when Handling counts, and so flat tires."""
    return (
        Number("skill", "Driving skill", 60, 0, LARGEST, step=5),
        Number("handling", "Handling", 0, -LARGEST, LARGEST, step=5, when=handles),
        Number("flats", "Flat tires", 0, 0, MOST_TIRES, when=handles, group=_MORE),
        Number("modifier", "Road and other", 0, -LARGEST, LARGEST, step=5, group=_MORE),
        Flag("combined", "Also attacking", group=_MORE),
    )


DRIVER = driver_inputs()


def target_lines(check: Check) -> list[Line]:
    target = check.target
    halved = [Step(f"The target is {decimal(target.number)}.", target.halvings[0].rule)] if target.halvings else []
    return [Sum("Target before halving" if halved else "Target", target.sum), *target.halvings, *halved]


def plan_answer(
    plan: Plan,
    dice: RealDice,
    edition: Edition,
    *,
    about: str,
    verb: str = "pass",
    lines: Sequence[Line] = (),
    facts: Mapping[str, object] | None = None,
) -> Answer:
    """The odds until the dice are in, and then the result. `about` is a sentence that names the check."""
    success = checks.success_chance(plan, edition)
    endings = checks.ending_odds(plan)
    events = follow(checks.play(plan, dice, edition)).events
    rolls = [event for event in events if isinstance(event, Rolled)]
    ended = next((event for event in events if isinstance(event, Ending)), None)
    known = {
        "allowed": not (ended and ended.id == "impossible"),
        "target": plan.target.number if isinstance(plan, Check) else None,
        "success": success,
        "crash": sum((chance for ending, chance in endings.items() if ending.crash is not None), Fraction(0)),
        "outcomes": {ending.id: chance for ending, chance in endings.items()},
        "outcome": ended.id if ended else None,
        "crash_modifier": ended.crash if ended else None,
        **(facts or {}),
    }
    if isinstance(plan, Ending):
        return Answer(plan.name, plan.step.text, known, [*lines, plan.step], "good" if plan.good else "bad")
    working = [*lines, *target_lines(plan)]
    due: Plan = plan
    for rolled in rolls:
        due = rolled.check.then(rolled.roll)
        working += [rolled.step, *(target_lines(due) if isinstance(due, Check) else [due.step])]
    rows = [bar(ending.name, chance, ending is ended if ended else ending.good) for ending, chance in endings.items()]
    charts = [Chart("odds.rows", "How it ends, before any roll", rows)] if len(rows) > 2 else []
    shown, roll = (due, None) if isinstance(due, Check) else (rolls[-1].check, rolls[-1].roll)
    picture = partial(roll_grid, shown, roll, edition)
    if isinstance(due, Ending):
        return Answer(due.name, due.step.text, known, working, "good" if due.good else "bad", picture, charts)
    working += [
        Step(f"{ending.name}, {percent(chance)}: {ending.step.text}", ending.step.rule, ending.step.rulings)
        for ending, chance in checks.ending_odds(due).items()
    ]
    odds = f"{percent(checks.success_chance(due, edition))} to {'pass' if rolls else verb}"
    detail = f"{rolls[-1].step.text} Now roll for {due.purpose}." if rolls else about
    return Answer(f"Target {decimal(due.target.number)} · {odds}", detail, known, working, "plain", picture, charts)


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
_STUCK = only_for("maneuver", "unstuck")
_CONTACT = only_for("maneuver", "bump", "push")
_BY_SPEED = ("turn", "bootleg", "swerve", "bump", "push", "controlled-spin", "jump")


def _plan(maneuver: str, driver: Driver, speed: int, given: dict[str, Any], edition: Edition) -> Plan:
    match maneuver:
        case "turn":
            return driving.turn(driver, given["angle"], speed, edition)
        case "bootleg":
            return driving.bootleg(driver, speed, edition)
        case "braking-skid":
            return driving.braking_skid(driver, edition)
        case "downshift":
            return driving.downshift(driver, edition)
        case "swerve":
            return driving.swerve(driver, speed, edition)
        case "bump" | "push":
            victim = Driver(given["victim_skill"], given["victim_handling"])
            own = given["protection"]
            theirs = given["victim_protection"]
            return driving.bump(driver, speed, own, victim, theirs, edition, side=maneuver == "push")
        case "controlled-spin":
            return driving.controlled_spin(driver, speed, edition)
        case "unstuck":
            aids = {name: given[name] for name in ("four_wheel_drive", "chains", "pushers")}
            return driving.unstuck(driver, edition, **aids)
        case "jump":
            return driving.jump(driver, speed, edition)
        case "avoid-obstacle":
            return driving.avoid_obstacle(driver, given["obstacle"], edition)
    return driving.driving_check(driver, edition)


def _solve_check(edition: Edition, maneuver: str, speed: int, roll: RealDice, **given: Any) -> Answer:
    """Any driving check or special maneuver."""
    driver = Driver(**{field.name: given[field.name] for field in DRIVER})
    about = _MANEUVERS[maneuver] + (f" at {speed} mph" if maneuver in _BY_SPEED else "")
    plan = _plan(maneuver, driver, speed, given, edition)
    return plan_answer(plan, roll, edition, about=f"{about}. Roll the target or under.")


def _obstacles(edition: Edition) -> dict[str, str]:
    return names_of(edition.top_secret.maneuvers.obstacles)


CHECK = Calculator(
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
        Number("pushers", "People pushing", 0, 0, driving.MOST_PUSHERS, when=_STUCK),
        Flag("four-wheel-drive", "Four-wheel drive", when=_STUCK),
        ROLL,
    ),
    _solve_check,
)


def _solve_acceleration(
    edition: Edition, rating: int, gain: Fraction, downshift: bool, roll: RealDice, **given: Any
) -> Answer:
    """Speeding up, on sound tires or flat ones."""
    driver = Driver(**given)
    change = accelerate(driver, rating, gain, edition, downshift=downshift)
    share = performance(driver.flats, edition)
    lines = [Step(f"Flats cut Acceleration and top speed to {share}.", "ts-flats")] if driver.flats else []
    about = f"Pass to gain {decimal(gain)} mph; fail and gain {decimal(change.failed)}."
    facts = {"gain_if_passed": change.passed, "gain_if_failed": change.failed, "performance": share}
    return plan_answer(change.plan, roll, edition, about=about, lines=lines, facts=facts)


ACCELERATION = Calculator(
    "top-secret acceleration",
    "Acceleration",
    (
        Number("rating", "Acceleration", 20, 0, LARGEST, unit="mph", step=5),
        Number("gain", "Speed to gain", 15, 0, limits.MPH, unit="mph", step=5, exact=True),
        *DRIVER,
        Flag("downshift", "Downshift"),
        ROLL,
    ),
    _solve_acceleration,
)


def _solve_braking(edition: Edition, rating: int, shed: int, downshift: bool, roll: RealDice, **driver: Any) -> Answer:
    """Braking past the rating."""
    stop = brake(Driver(**driver), rating, shed, edition, downshift=downshift)
    wear = f" Either way, lose {stop.handling_lost} Handling." if stop.handling_lost else ""
    about = f"Pass to shed {shed} mph; fail and shed {stop.failed}.{wear}"
    facts = {"shed_if_passed": stop.passed, "shed_if_failed": stop.failed, "handling_lost": stop.handling_lost}
    return plan_answer(stop.plan, roll, edition, about=about, facts=facts)


BRAKING = Calculator(
    "top-secret braking",
    "Braking",
    (
        Number("rating", "Braking rating", 30, 0, LARGEST, unit="mph", step=5),
        Number("shed", "Speed to shed", 45, 0, limits.MPH, unit="mph", step=5),
        *DRIVER,
        Flag("downshift", "Downshift"),
        ROLL,
    ),
    _solve_braking,
)


_WIDEST_GAP = 1000


def _solve_jump(edition: Edition, speed: int, gap: int, ramp: bool, roll: RealDice, **driver: Any) -> Answer:
    """How far a car can jump, and how the jump ends."""
    reach = jump_reach(speed, ramp, edition)
    plan = jump(Driver(**driver), speed, edition, ramp=ramp, gap=gap)
    about = f"At {speed} mph the car can jump {reach.total} ft, enough for this {gap} ft gap."
    lines = [Sum("Reach", reach, lambda feet: f"{feet} ft")]
    facts = {"feet": reach.total}
    answer = plan_answer(plan, roll, edition, about=about, verb="clear", lines=lines, facts=facts)
    return replace(answer, picture=lambda: join(leap(reach.total, gap, ramp), answer.picture and answer.picture()))


JUMP = Calculator(
    "top-secret jump",
    "Jump",
    (
        speed_input(70),
        *DRIVER,
        Number("gap", "Gap", 10, 1, _WIDEST_GAP, unit="ft", step=5),
        Flag("ramp", "Raised ramp"),
        ROLL,
    ),
    _solve_jump,
)
