"""A drive as stretches and swings, and what it would meet if all went well. Nothing here changes a fight."""

from dataclasses import dataclass, field
from math import atan2, degrees, hypot
from typing import NamedTuple

from ballistic.arena.contact import Collision, collision_at
from ballistic.arena.geometry import HAIR
from ballistic.arena.measuring import Pose
from ballistic.arena.motion import HALF_TURN
from ballistic.arena.paths import Stretch, leap_from, next_stop, swing
from ballistic.arena.shapes import Shape
from ballistic.arena.world import World
from ballistic.core.edition import Edition
from ballistic.driving.maneuvers import Effect


class Route(NamedTuple):
    """`car` goes `before` feet on its `course` at `speed`, makes any maneuver, and goes `after` more.

    `turn` is 1 for a maneuver to the right and -1 for one to the left. `left` is the move that it has for all that.
    """

    car: str
    course: int
    speed: int
    left: float
    before: float
    after: float
    effect: Effect | None = None
    turn: int = 1


def sidestep(route: Route, course: int, edition: Edition) -> Stretch:
    """A shunt is spread along the move. A swerve or a drift steps straight out, away from its bend."""
    assert route.effect
    across = route.effect.sideways
    if route.effect.bend:
        step = Stretch("drive", course - route.turn * 90, across)
        return step._replace(kind="skid", speed=route.speed) if route.effect.skid_angle else step
    along = min(edition.space.paths.shunt, route.left - route.before)
    feet = hypot(along, across)
    return Stretch(
        "drive", course + route.turn * degrees(atan2(across, along)), feet, along / (feet or 1), shunt=across
    )


class Meeting(NamedTuple):
    """A patch, a person or a hazard of the ground, and where the car is as it meets that."""

    shape: Shape
    pose: Pose


@dataclass
class Trace:
    """`path` holds the car's pose at each corner. `used` is feet of its move, and it is `blocked` if it cannot swing.

    `maneuver_at` is where the maneuver begins, if the car gets that far, after so many of the `meetings`.
    """

    path: list[Pose]
    course: int
    met: set[str]
    used: float = 0
    meetings: list[Meeting] = field(default_factory=list)
    hit: Collision | None = None
    hit_by_shunt: bool = False
    blocked: bool = False
    maneuver_at: Pose | None = None
    meetings_before: int = 0
    ends_move: bool = False


def trace(world: World, route: Route) -> Trace:
    """Follow the route as far as the first solid thing, with every check passed."""
    result = Trace([world.poses[route.car]], route.course, set(world.tokens[route.car].met))
    _go(world, route, result, Stretch("drive", route.course, route.before, 1))
    if route.effect and not result.hit:
        result.maneuver_at = result.path[-1]
        result.meetings_before = len(result.meetings)
        _maneuver(world, route, route.effect, result)
    if not (result.hit or result.blocked or result.ends_move):
        _go(world, route, result, Stretch("drive", result.course, min(route.after, route.left - result.used), 1))
    return result


def _maneuver(world: World, route: Route, effect: Effect, result: Trace) -> None:
    edition = world.edition
    if effect.sideways:
        _go(world, route, result, sidestep(route, result.course, edition))
        result.hit_by_shunt = result.hit is not None
    if effect.bend and not result.hit:
        obstacles = [*world.solids(route.car), *world.people]
        pose, done = swing(result.path[-1], route.turn * effect.bend, obstacles, edition)
        result.blocked = abs(done) < effect.bend
        result.course = (result.course + done) % 360
        result.path.append(pose)
    if result.hit or result.blocked or not effect.slide_feet:
        return
    result.ends_move = True
    if effect.skid_angle:
        result.path.append(swing(result.path[-1], route.turn * effect.skid_angle, world.solids(route.car), edition)[0])
    _go(world, route, result, Stretch("spin" if effect.spins else "skid", result.course, float(effect.slide_feet)))
    if effect.spins:
        result.path.append(result.path[-1]._replace(heading=(result.path[-1].heading + HALF_TURN) % 360))


def _go(world: World, route: Route, result: Trace, stretch: Stretch) -> None:
    while stretch.feet > HAIR and not result.hit:
        start = result.path[-1]
        stop = next_stop(world, route.car, start, stretch, result.met)
        result.path.append(stop.pose)
        result.used += stop.feet * stretch.uses
        if not stop.touch:
            return
        if stop.solid:
            result.hit = collision_at(world, start, result.course, stretch, stop)
            return
        shape = stop.touch.shape
        result.met.add(shape.name)
        result.meetings.append(Meeting(shape, stop.pose))
        stretch = stretch._replace(feet=stretch.feet - stop.feet)
        if shape.kind == "ramp" and stretch.kind == "drive" and stop.pose.heading == result.course:
            leap = leap_from(world, stop.pose, shape, route.speed)
            result.met.update(leap.ditches)
            _go(world, route, result, Stretch("fly", result.course, leap.feet, 1))
            if leap.falls and not result.hit:
                result.hit = Collision(leap.falls, "fixed-object", ("front",), result.path[-1].center)
            stretch = Stretch("drive", result.course, stretch.feet * stretch.uses - leap.feet, 1)
