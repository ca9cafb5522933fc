"""Which kind of collision a touch is, and on which facings."""

from itertools import pairwise
from math import dist
from typing import NamedTuple

from ballistic.arena.geometry import HAIR, Point, ahead, bearing, offset, turn_between
from ballistic.arena.measuring import Pose, course_between, pointing, zones
from ballistic.arena.paths import Stop, Stretch, Touch
from ballistic.arena.shapes import Shape
from ballistic.arena.world import World
from ballistic.combat.damage import FLANKS
from ballistic.core.tables.parts import Side

_ON_THE_LINE = 1e-5


class Collision(NamedTuple):
    """`kind` is a row of the collisions table. `facings` are the striker's, and then any other car's.

    After a sideswipe or a scrape, the striker carries on `along` that heading.
    """

    shape: Shape
    kind: str
    facings: tuple[Side, ...]
    point: Point
    along: float | None = None

    @property
    def target(self) -> str:
        return self.shape.name


def collision_at(world: World, start: Pose, course: float, stretch: Stretch, stop: Stop) -> Collision:
    """For a car on that course, which has come from `start` to a stop at something solid."""
    touch = stop.touch
    assert touch
    if touch.shape.kind == "car":
        return _between_cars(world, stop.pose, course, touch)
    touching = Pose(*ahead(start.center, stretch.direction, touch.feet), start.heading)
    sides = zones(touching, touch.point, world.edition)
    face = _face(touch, touching, sides) if touch.shape.kind in ("wall", "boundary", "ramp") else None
    if face is not None and _apart(course, face) < world.edition.space.contact.glancing - HAIR:
        along = _nearer_way(course, face)
        side = max(sides, key=lambda side: _apart(pointing(touching, side), face))
        return Collision(touch.shape, "fixed-object", (side,), touch.point, along)
    side = min(sides, key=lambda side: round(abs(turn_between(pointing(touching, side), stretch.direction)), 6))
    return Collision(touch.shape, "fixed-object", (side,), touch.point)


def _between_cars(world: World, pose: Pose, course: float, touch: Touch) -> Collision:
    edition = world.edition
    name = touch.shape.name
    other = world.poses[name]
    near = zones(pose, other.center, edition)[0]
    far = zones(other, pose.center, edition)[0]
    shallow = _apart(pose.heading, other.heading) < edition.space.contact.glancing
    if shallow and (near in FLANKS or far in FLANKS):
        behind = offset(other.center, other.heading, touch.point)[0] < -edition.space.sizes.car_length / 4 - HAIR
        kind = "rear-corner" if behind and near in FLANKS and far in FLANKS else "sideswipe"
        flanks = _flank(pose, other.center), _flank(other, pose.center)
        # A car that slides broadside into another is not running along it.
        alongside = _apart(course, other.heading) < edition.space.contact.glancing
        return Collision(
            touch.shape, kind, flanks, touch.point, _nearer_way(course, other.heading) if alongside else None
        )
    courses = course_between(course, world.tokens[name].course, world.board.car(name).speed, edition)
    if far == "front" and courses == "opposed":
        return Collision(touch.shape, "head-on", (near, far), touch.point)
    kind = "rear-end" if far == "rear" else "t-bone"
    return Collision(touch.shape, kind, (near, far), touch.point)


def _face(touch: Touch, car: Pose, sides: tuple[Side, ...]) -> float | None:
    """The line along which the two meet: the wall's face, or the car's own flank against a corner of the wall."""
    corners = touch.shape.polygon
    on_car_face = len(sides) == 1
    if on_car_face and sides[0] in FLANKS:
        return car.heading
    if on_car_face:
        return car.heading + 90
    for start, end in pairwise((*corners, corners[0])):
        if abs(offset(start, bearing(start, end), touch.point)[1]) < _ON_THE_LINE < dist(start, end):
            return bearing(start, end)
    return None


def _flank(pose: Pose, point: Point) -> Side:
    return "right" if offset(pose.center, pose.heading, point)[1] > 0 else "left"


def _apart(a: float, b: float) -> float:
    """The angle between two lines, whichever way each runs."""
    turn = abs(turn_between(a, b))
    return min(turn, 180 - turn)


def _nearer_way(course: float, line: float) -> float:
    return line if abs(turn_between(course, line)) <= 90 else (line + 180) % 360
