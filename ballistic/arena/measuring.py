"""What a tape and a protractor say about things on the table. It knows nothing of fights."""

from __future__ import annotations

from collections.abc import Sequence
from math import floor
from typing import TYPE_CHECKING, NamedTuple

from ballistic.arena.geometry import (
    HAIR,
    Point,
    Polygon,
    ahead,
    crosses,
    disc,
    gap,
    in_wedge,
    middle,
    offset,
    rectangle,
    turn_between,
)
from ballistic.core.frozen import memoized

if TYPE_CHECKING:
    from ballistic.combat.targeting import Course
    from ballistic.core.edition import Edition
    from ballistic.core.tables.equipment import Cone
    from ballistic.core.tables.parts import Side

# Degrees clockwise from the nose, in the order in which sides are listed.
SIDE_ANGLES: dict[Side, int] = {"front": 0, "rear": 180, "left": 270, "right": 90}


class Pose(NamedTuple):
    """Where a thing's center is, and where its nose points."""

    x: float
    y: float
    heading: float

    @property
    def center(self) -> Point:
        return self.x, self.y


class View(NamedTuple):
    """A possible shot. `points` are the places on the target that the firer can see, and so may shoot at."""

    concealed: bool
    smoke: bool
    points: tuple[Point, ...]


@memoized(256)
def footprint(pose: Pose, edition: Edition) -> Polygon:
    """A car's outline: front left, front right, rear right and rear left."""
    sizes = edition.space.sizes
    return rectangle(pose.center, pose.heading, sizes.car_length, sizes.car_width)


def person_footprint(pose: Pose, edition: Edition) -> Polygon:
    return disc(pose.center, edition.space.sizes.person, pose.heading)


@memoized(128)
def range_between(a: Polygon, b: Polygon) -> int:
    """The gap between two footprints, to the nearest foot; halves go up."""
    return floor(gap(a, b) + 0.5 + HAIR)


def in_reach(a: Polygon, b: Polygon, edition: Edition) -> bool:
    return range_between(a, b) <= edition.space.reach


def zones(pose: Pose, point: Point, edition: Edition) -> tuple[Side, ...]:
    """The side of a car whose zone holds the point. On a diagonal it is both, with the front or rear first."""
    sizes = edition.space.sizes
    forward, right = offset(pose.center, pose.heading, point)
    end: Side = "front" if forward > -HAIR else "rear"
    flank: Side = "right" if right > -HAIR else "left"
    toward_end = abs(forward) / sizes.car_length - abs(right) / sizes.car_width
    if abs(toward_end) <= HAIR:
        return end, flank
    return (end,) if toward_end > 0 else (flank,)


def pointing(pose: Pose, side: Side) -> float:
    """The heading along which a side looks out."""
    return (pose.heading + SIDE_ANGLES[side]) % 360


def bears(pose: Pose, side: Side, half_angle: float, target: Polygon) -> bool:
    """Whether a weapon that covers `half_angle` either way from that side can be brought onto the target."""
    return in_wedge(pose.center, pointing(pose, side), half_angle, target)


def fixed_sides(pose: Pose, target: Polygon, edition: Edition) -> tuple[Side, ...]:
    """The sides whose fixed weapons bear."""
    return tuple(side for side in SIDE_ANGLES if bears(pose, side, edition.space.arcs.fixed, target))


def course_between(firer: float, target: float, target_speed: int, edition: Edition) -> Course:
    """How two courses, in degrees, lie to each other."""
    courses = edition.space.courses
    apart = abs(turn_between(firer, target))
    if target_speed == 0:
        return "crossing"
    if apart <= courses.same_way + HAIR:
        return "same-way"
    return "opposed" if apart >= courses.opposed - HAIR else "crossing"


def line_of_sight(
    eye: Point, target: Polygon, solid: Sequence[Polygon], soft: Sequence[Polygon] = (), smoke: Sequence[Polygon] = ()
) -> View | None:
    """What can be seen of the target, or None for no shot. Leave the firer and the target out of `solid`.

    When only corners show, the firer looks along a line that is free of smoke if there is one.
    """
    center = middle(target)
    if _meets(eye, center, solid):
        points = tuple(corner for corner in target if not _meets(eye, corner, solid))
        concealed = True
    else:
        points = (center,)
        concealed = _meets(eye, center, soft)
    if not points:
        return None
    return View(concealed, all(_meets(eye, point, smoke) for point in points), points)


def edge_middle(pose: Pose, side: Side, edition: Edition) -> Point:
    """The middle of one edge of a car, where a fixed weapon's flame starts."""
    sizes = edition.space.sizes
    across = sizes.car_length if side in ("front", "rear") else sizes.car_width
    return ahead(pose.center, pointing(pose, side), across / 2)


def flame_cone(start: Point, heading: float, cone: Cone, *, raked: bool = False) -> Polygon:
    """The ground that a flame covers. It starts at `edge_middle`, or at the car's center for a mount."""
    end = ahead(start, heading, cone.length)
    half = (cone.raked_width if raked else cone.width) / 2
    return start, ahead(end, heading - 90, half), ahead(end, heading + 90, half)


def _meets(start: Point, end: Point, things: Sequence[Polygon]) -> bool:
    return any(crosses(start, end, thing) for thing in things)
