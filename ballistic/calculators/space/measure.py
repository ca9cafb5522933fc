"""What the table shows between two cars: range, arcs, the side struck and net speed."""

from typing import NamedTuple

from ballistic.arena.geometry import overlaps, turn_between
from ballistic.arena.measuring import SIDE_ANGLES, Pose, course_between, fixed_sides, footprint, range_between, zones
from ballistic.calculators.kit import shapes
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Text
from ballistic.calculators.space.courses import COURSES, course_steps
from ballistic.calculators.space.drawings import Plan
from ballistic.combat.targeting import net_speed
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.markup import Html, join, tag
from ballistic.core.names import listed, quoted
from ballistic.core.numbers import check_range, read_exact, read_whole, stepped
from ballistic.core.tables.parts import Side
from ballistic.core.working import Step

# Feet: the ground that is usually in view, and the border that a car's center stays inside.
_WIDE = 120
_DEEP = 100
_BORDER = 5
# Picture units: half of a thumb, and how far ahead of a car its knob is.
_THUMB = 24
_STALK = 48
_SPEED_STEP = 10


class Placed(NamedTuple):
    """A car on the table, going where its nose points."""

    pose: Pose
    speed: int

    def __str__(self) -> str:
        return ",".join(f"{figure:g}" for figure in (*self.pose, self.speed))


def _read(text: str, edition: Edition) -> Placed:
    figures = text.split(",")
    if len(figures) != 4:
        raise InputError(f"{quoted(text)} is not x, y, heading and mph; write four numbers, such as 30,20,45,60")
    x, y = map(read_exact, figures[:2])
    heading, speed = map(read_whole, figures[2:])
    check_range("x", x, -limits.MAP_FEET, limits.MAP_FEET)
    check_range("y", y, -limits.MAP_FEET, limits.MAP_FEET)
    check_range("heading", heading, -360, 360)
    check_range("mph", speed, 0, limits.MPH)
    return Placed(Pose(float(x), float(y), heading % 360), speed)


def measured(edition: Edition, firer: Placed, target: Placed) -> Answer:
    own = footprint(firer.pose, edition)
    other = footprint(target.pose, edition)
    feet = range_between(own, other)
    sides = zones(target.pose, firer.pose.center, edition)
    fixed = fixed_sides(firer.pose, other, edition)
    course = course_between(firer.pose.heading, target.pose.heading, target.speed, edition)
    net = net_speed(course, firer.speed, target.speed)

    struck = " or ".join(sides)
    weapons = f"Fixed {listed(fixed)} weapons bear" if fixed else "No fixed weapon bears"
    gap = "The cars overlap, which they cannot do in play, so" if overlaps(own, other) else "At their nearest points,"
    zone = f"on a diagonal, so the firer picks the {struck}" if sides[1:] else f"in the target's {struck} zone"
    arc = f"Each reaches {edition.space.arcs.fixed}° to either side of where it points"
    working = [
        Step(f"{gap} the range is {feet} ft.", "measuring-range", ("footprint", "range")),
        Step(f"The firer's center is {zone}.", "side-struck", ("facing-hit",)),
        Step(f"{weapons}. {arc}.", "weapon-arcs", ("fixed-arc",)),
        *course_steps(abs(turn_between(firer.pose.heading, target.pose.heading)), firer.speed, target.speed, course),
    ]
    return Answer(
        f"{feet} ft, at its {struck}",
        f"{weapons}. Net speed {net} mph, {COURSES[course]}.",
        {"range": feet, "side": sides[0], "sides": sides, "course": course, "net_speed": net, "fixed": fixed},
        working,
        picture=lambda: join(_table(firer, target, sides, fixed, edition), _speeds(firer, target)),
    )


def _view(poses: tuple[Pose, Pose], edition: Edition) -> Plan:
    """The usual ground, doubled until it holds both cars. Fitting them closely would move it under a finger."""
    reach = max(max(abs(pose.x / _WIDE - 0.5), abs(pose.y / _DEEP - 0.5)) for pose in poses)
    times = 1
    while times / 2 < reach:
        times *= 2
    return Plan(edition, _WIDE * times, _DEEP * times, _WIDE * (1 - times) / 2, _DEEP * (1 - times) / 2)


def _table(firer: Placed, target: Placed, sides: tuple[Side, ...], fixed: tuple[Side, ...], edition: Edition) -> Html:
    plan = _view((firer.pose, target.pose), edition)
    arc = edition.space.arcs.fixed
    x, y = plan.at((0, 0))
    pieces = _piece(plan, "target", target, "rival"), _piece(plan, "firer", firer, "")
    return plan.picture(
        "The firer with its four fixed arcs, and the target with its diagonals. Each can be moved and turned.",
        [plan.zone(target.pose, side) for side in sides],
        [
            plan.arc(firer.pose, side, arc, 2 * plan.wide, "arc" if side in fixed else "arc.idle")
            for side in SIDE_ANGLES
        ],
        plan.diagonals(target.pose),
        tag("g", plan.tape(footprint(firer.pose, edition), footprint(target.pose, edition))),
        tag("g", pieces, transform=f"translate({x:g} {y:g}) scale({plan.scale:g})", data_key="pieces"),
        tappable=True,
    )


def _piece(plan: Plan, name: str, car: Placed, style: str) -> Html:
    """A car for `drag.js`, placed in feet. Its grips are in the picture's units, so that they always fit a thumb."""
    x, y, heading = car.pose
    knob = tag("circle.target", cy=-_STALK, r=_THUMB), tag("circle.knob", cy=-_STALK, r=8)
    body = tag("circle.target", r=_THUMB), plan.body(style)
    grips = [
        tag("g", marks, data_grip=grip, tabindex=0, role="application", aria_label=f"Arrow keys {grip} the {name}")
        for grip, marks in (("move", body), ("turn", knob))
    ]
    bounds = (
        plan.west + _BORDER,
        plan.south + _BORDER,
        plan.west + plan.wide - _BORDER,
        plan.south + plan.deep - _BORDER,
    )
    return tag(
        "g",
        tag("g", shapes.line((0, 0), (0, -_STALK), style="measure"), grips, transform=f"scale({1 / plan.scale:g})"),
        transform=f"translate({x:g} {-y:g}) rotate({heading:g})",
        data_piece=name,
        data_place=str(car),
        data_bounds=",".join(f"{max(-limits.MAP_FEET, min(edge, limits.MAP_FEET)):g}" for edge in bounds),
    )


def _speeds(firer: Placed, target: Placed) -> Html:
    """A − and a + for each car's speed."""
    marks = []
    for name, car, middle in ("firer", firer, 77), ("target", target, 243):
        marks += [shapes.label((middle, 27), name.title(), "muted"), shapes.label((middle, 44), f"{car.speed} mph")]
        for taps, sign, word in (-1, "−", "Slow down"), (1, "+", "Speed up"):
            speed = max(0, min(stepped(car.speed, _SPEED_STEP, taps), limits.MPH))
            x = middle + 52 * taps
            key = shapes.box((x - _THUMB, 7), 2 * _THUMB, 2 * _THUMB, "panel", 6), shapes.label((x, 35), sign, "strong")
            marks.append(shapes.tappable(name, str(Placed(car.pose, speed)), f"{word} the {name}", *key))
    return shapes.picture("The cars' speeds", 56, marks, tappable=True)


MEASURE = Calculator(
    "measure",
    "Measuring a shot",
    (
        Text("firer", "Firer's x, y, heading, mph", "30,25,45,50", _read),
        Text("target", "Target's x, y, heading, mph", "80,70,290,30", _read),
    ),
    measured,
)
