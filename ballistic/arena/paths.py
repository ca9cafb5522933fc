"""How far a car gets along a line or through a swing, and what it meets. Nothing here changes a fight."""

from collections.abc import Iterable, Sequence, Set
from math import ceil, degrees, dist, hypot
from typing import NamedTuple

from ballistic.arena.geometry import HAIR, Point, Polygon, ahead, gap, nearest, overlaps, sweep, turn_between
from ballistic.arena.measuring import Pose, footprint
from ballistic.arena.shapes import Box, Shape, box_of, near
from ballistic.arena.world import World, displaced, shifted
from ballistic.combat.ability import conditions_of
from ballistic.core.edition import Edition
from ballistic.core.frozen import memoized
from ballistic.driving.hazards import ditch_hazard, ramp_jump
from ballistic.fight.positions import TrailKind

_BACK_OFF = 0.1
# Places are stored in hundredths of a foot, so nothing can be reached sooner than this.
_TOUCHING = 0.01


class Stretch(NamedTuple):
    """A straight line to travel. Each foot of it `uses` that much of the move.

    A slide began at `speed`. A `shunt` takes the car so many feet sideways in all.
    """

    kind: TrailKind
    direction: float
    feet: float
    uses: float = 0
    speed: int = 0
    shunt: int = 0


class Touch(NamedTuple):
    shape: Shape
    feet: float
    point: Point


class Stop(NamedTuple):
    """Where a stretch pauses, after so many `feet`: at its end, or at a `touch`, which may be of something `solid`."""

    pose: Pose
    feet: float
    touch: Touch | None = None
    solid: bool = False


class Leap(NamedTuple):
    """A jump from a ramp's foot. It is `feet` long, and must clear a `gap` beyond the lip, over the `ditches`.

    One that is too short `falls` into the last of them.
    """

    feet: float
    gap: int
    ditches: tuple[str, ...]
    falls: Shape | None = None


def first_touch(polygon: Polygon, direction: float, feet: float, shapes: Iterable[Shape]) -> Touch | None:
    """Of a whole wall, it gives the section."""
    box = box_of(polygon)
    first = None
    untried = near(shapes, _swept(box, direction, feet))[::-1]
    while untried:
        shape = untried.pop()
        met = sweep(polygon, direction, feet, shape.polygon)
        if met and (not first or met[0] < first.feet - HAIR):
            first = Touch(shape, *met)
            if first.feet < _TOUCHING:
                break
            untried = near(untried, _swept(box, direction, first.feet))
    if first and first.shape.sections:
        point = first.point
        sections = near(first.shape.sections, box_of([point], 1))
        return first._replace(shape=min(sections, key=lambda it: round(dist(point, nearest(it.polygon, point)), 6)))
    return first


def _swept(box: Box, direction: float, feet: float) -> Box:
    west, south, east, north = box
    x, y = ahead((0, 0), direction, feet)
    return west + min(x, 0), south + min(y, 0), east + max(x, 0), north + max(y, 0)


def next_stop(world: World, name: str, pose: Pose, stretch: Stretch, met: Set[str]) -> Stop:
    """For a car at `pose`, which passes by the patches, ground and people that it has `met`."""
    polygon = footprint(pose, world.edition)
    solids = world.solids(name)
    if stretch.kind == "fly":
        return _landing(world, pose, stretch, solids)
    crossed = [it for it in (*world.live, *world.people) if it.name not in met]
    pools = []
    reach = box_of([pose.center, ahead(pose.center, stretch.direction, stretch.feet)], _radius(world.edition))
    for feature in near(world.layout.features, reach):
        if feature.name in met and feature.kind != "ramp":
            continue
        if feature.kind == "water":
            pools.append(feature)
        elif _stops_cars(world, name, feature, polygon, stretch):
            solids.append(feature)
        elif feature.name not in met:
            crossed.append(feature)
    stop = _short_of(world, pose, stretch, solids)
    touches = [first_touch(polygon, stretch.direction, stop.feet, crossed)] if crossed else []
    if pools:
        touches.append(first_touch((pose.center,), stretch.direction, stop.feet, pools))
    touch = min(filter(None, touches), key=lambda it: round(it.feet, 6), default=None)
    if touch:
        return Stop(_clear_of(pose, stretch.direction, touch.feet, solids, world.edition), touch.feet, touch)
    return stop


def swing(
    pose: Pose, angle: int, obstacles: Sequence[Shape], edition: Edition, *, pivot: float = 0
) -> tuple[Pose, int]:
    """Turn as much of `angle` as is clear, about a point `pivot` feet ahead of the center. Also gives how much."""
    radius = _radius(edition) + pivot
    about = ahead(pose.center, pose.heading, pivot)
    close = [it.polygon for it in near(obstacles, box_of([about], radius))]
    within = tuple(polygon for polygon in close if dist(about, nearest(polygon, about)) <= radius)
    return _swung(pose, angle, within, pivot, edition)


@memoized(32)
def _swung(pose: Pose, angle: int, close: tuple[Polygon, ...], pivot: float, edition: Edition) -> tuple[Pose, int]:
    """It is kept, since a bend is planned, checked and then made."""
    radius = _radius(edition) + pivot
    sign = 1 if angle > 0 else -1

    def turned(by: int) -> Pose:
        heading = (pose.heading + sign * by) % 360
        back = ahead(ahead((0, 0), pose.heading, pivot), heading, -pivot)
        return displaced(Pose(pose.x, pose.y, heading), back)

    done = 0 if close else abs(angle)
    while done < abs(angle):
        polygon = footprint(turned(done), edition)
        # No corner can close the gap in fewer degrees than this.
        room = int(degrees(min(gap(polygon, other) for other in close) / radius)) - 1
        if room < 1 and any(overlaps(footprint(turned(done + 1), edition), other) for other in close):
            break
        done = min(done + max(room, 1), abs(angle))
    return turned(done), sign * done


def leap_from(world: World, pose: Pose, ramp: Shape, speed: int) -> Leap:
    """A car that falls short gets no further than the ditch."""
    polygon = footprint(pose, world.edition)
    flight = ramp_jump(speed, world.edition).feet
    if not flight:
        return Leap(0, 0, ())
    lip = _past(polygon, pose.heading, ramp)
    over = []
    for ditch in (it for it in world.layout.features if it.kind == "ditch"):
        if touch := first_touch(polygon, pose.heading, lip + flight - 2 * HAIR, [ditch]):
            over.append((_past(polygon, pose.heading, ditch), touch))
    far, last = max(over, key=lambda pair: pair[0], default=(lip, None))
    width = max(ceil(round(far - lip, 2)), 0)
    if last and width > flight:
        return Leap(max(last.feet - world.edition.space.contact.stops_short, 0), width, (), falls=last.shape)
    return Leap(lip + flight, width, tuple(touch.shape.name for _, touch in over))


def _past(car: Polygon, heading: float, shape: Shape) -> float:
    """How far the car must go for its nose to have left the shape behind."""
    beyond = max(dist(car[0], corner) for corner in shape.polygon) + 1
    nose = ahead(car[0], heading, beyond), ahead(car[1], heading, beyond)
    met = sweep(nose, heading + 180, beyond, shape.polygon)
    return beyond - met[0] if met else 0


def _radius(edition: Edition) -> float:
    """From a car's center to its corners."""
    return hypot(edition.space.sizes.car_length, edition.space.sizes.car_width) / 2


def _stops_cars(world: World, name: str, feature: Shape, polygon: Polygon, stretch: Stretch) -> bool:
    """A ramp does, from the side or the back, and so does a ditch that the car would fall into."""
    if feature.kind == "ramp":
        askew = abs(turn_between(stretch.direction, feature.heading)) > world.edition.space.contact.ramp + HAIR
        return askew and not overlaps(polygon, feature.polygon)
    return feature.kind == "ditch" and _falls_in(world, name, feature.number)


@memoized(64)
def _falls_in(world: World, name: str, width: int) -> bool:
    car = world.board.car(name)
    return ditch_hazard(width, car.speed, conditions_of(car, world.board.road), world.edition).impassable


def _short_of(world: World, pose: Pose, stretch: Stretch, solids: Sequence[Shape]) -> Stop:
    edition = world.edition
    touch = first_touch(footprint(pose, edition), stretch.direction, stretch.feet, solids)
    feet = max(touch.feet - edition.space.contact.stops_short, 0) if touch else stretch.feet
    return Stop(_clear_of(pose, stretch.direction, feet, solids, edition), feet, touch, solid=touch is not None)


def _clear_of(pose: Pose, direction: float, feet: float, solids: Sequence[Shape], edition: Edition) -> Pose:
    """That far along, or a little less if rounding would leave the car inside something that it only brushes."""
    while feet > 0:
        there = shifted(pose, direction, feet)
        close = near(solids, box_of([there.center], _radius(edition)))
        if not any(overlaps(footprint(there, edition), it.polygon) for it in close):
            return there
        feet -= _BACK_OFF
    return pose


def _landing(world: World, pose: Pose, stretch: Stretch, solids: Sequence[Shape]) -> Stop:
    """A car in the air meets only walls and objects, and any vehicle that it would come down on."""
    obstacles = [it for it in solids if it.kind not in ("car", "wreck", "junk")]
    while True:
        stop = _short_of(world, pose, stretch, obstacles)
        polygon = footprint(stop.pose, world.edition)
        under = [it for it in near(solids, box_of(polygon)) if it not in obstacles and overlaps(polygon, it.polygon)]
        if not under:
            return stop
        obstacles += under
