"""A driver's eye for the map: how far a line runs clear, and the way around the walls.

These are estimates, with every shape a box and the car a point with a margin. They cost a hundredth of the arena's own
measuring, which still has the last word on whatever a driver chooses.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from heapq import heapify, heappop, heappush
from math import ceil, cos, dist, hypot, radians, sin
from typing import NamedTuple

from ballistic.arena.geometry import Point, Polygon, ahead, middle
from ballistic.arena.shapes import Layout, Shape, box_of, outline, standing
from ballistic.arena.world import World
from ballistic.core.edition import Edition
from ballistic.core.tables.scenarios import Area
from ballistic.driving.hazards import speed_to_clear

# The center, a unit vector along it, and half of its length and width.
Box = tuple[float, float, float, float, float, float]

# A route goes around only the largest things on a map. A driver dodges the rest on sight.
_MOST_ROUTED = 24
_CORNER_ROOM = 12
_RUN_UP = 40
_LINED_UP = cos(radians(20))


class Jump(NamedTuple):
    """A `ramp`, the `pits` that stop a car which does not fly from it, and the `speed` that clears them."""

    ramp: Box
    pits: tuple[Box, ...]
    speed: int


def box(polygon: Polygon) -> Box:
    if len(polygon) != 4:
        west, south, east, north = box_of(polygon)
        return (west + east) / 2, (south + north) / 2, 0, 1, (north - south) / 2, (east - west) / 2
    front, right, _, rear = polygon
    length = dist(front, rear)
    along = (front[0] - rear[0]) / length, (front[1] - rear[1]) / length
    return *middle(polygon), *along, length / 2, dist(front, right) / 2


def run(boxes: Iterable[Box], x: float, y: float, east: float, north: float, feet: float, margin: float) -> float:
    """How much of that line stays `margin` clear of them. From within the margin, only drawing away is clear."""
    for box_x, box_y, box_east, box_north, length, width in boxes:
        length += margin
        along = (x - box_x) * box_east + (y - box_y) * box_north
        closing = east * box_east + north * box_north
        if along < 0:
            along = -along
        else:
            closing = -closing
        if along > length and along - closing * feet > length:
            continue
        width += margin
        across = (x - box_x) * box_north - (y - box_y) * box_east
        nearing = east * box_north - north * box_east
        if across < 0:
            across = -across
        else:
            nearing = -nearing
        if across > width:
            if across - nearing * feet > width:
                continue
            meets = (across - width) / nearing
            if along > length:
                meets = max(meets, (along - length) / closing)
        elif along > length:
            meets = (along - length) / closing
        elif (closing if along - length > across - width else nearing) > 1e-3:
            return 0
        else:
            continue
        if along - closing * meets >= -length and across - nearing * meets >= -width:
            feet = meets
    return feet


def within(boxes: Iterable[Box], x: float, y: float, margin: float) -> bool:
    for box_x, box_y, east, north, length, width in boxes:
        along = (x - box_x) * east + (y - box_y) * north
        if abs(along) < length + margin and abs((x - box_x) * north - (y - box_y) * east) < width + margin:
            return True
    return False


class Ground:
    """One map as it stands. Get it from `ground_of`."""

    def __init__(self, layout: Layout, broken: tuple[str, ...], width: int, height: int, edition: Edition) -> None:
        sizes = edition.space.sizes
        self.width = width
        self.height = height
        self.margin = sizes.car_width / 2 + 1
        self.nose = sizes.car_length / 2 + 2 - self.margin
        self.radius = hypot(sizes.car_length, sizes.car_width) / 2 + 0.2
        self.walls = _standing(layout, broken)
        pits = [it for it in layout.features if it.kind == "ditch" and it.number > edition.hazards.ditches.widest]
        ramps = [it for it in layout.features if it.kind == "ramp"]
        self.jumps = [_jump(ramp, pits, edition) for ramp in ramps]
        self.pits = [box(it.polygon) for it in (*pits, *ramps)]
        self.rough = [it for it in layout.features if it not in pits and it not in ramps]
        self.solids = [*self.walls, *self.pits]

    def sees(self, x: float, y: float, other_x: float, other_y: float) -> bool:
        return run(self.walls, x, y, other_x - x, other_y - y, 1, 0) == 1

    def room(self, x: float, y: float, heading: float, feet: float, speed: int = 0, cars: Sequence[Box] = ()) -> float:
        """How many of those feet a car can drive. At `speed` it may fly from a ramp."""
        angle = radians(heading)
        east = sin(angle)
        north = cos(angle)
        margin = self.margin
        clear = most = feet + self.nose
        if not margin < x + east * clear < self.width - margin and abs(east) > 1e-3:
            clear = min(clear, ((self.width - margin if east > 0 else margin) - x) / east)
        if not margin < y + north * clear < self.height - margin and abs(north) > 1e-3:
            clear = min(clear, ((self.height - margin if north > 0 else margin) - y) / north)
        solids = self._solids_for(x, y, east, north, speed) if self.jumps else self.solids
        clear = run(solids, x, y, east, north, max(clear, 0), margin)
        if cars:
            clear = run(cars, x, y, east, north, clear, margin)
        return feet if clear >= most else max(clear - self.nose, 0)

    def cramped(self, x: float, y: float, cars: Sequence[Box] = ()) -> bool:
        """Whether a car there might have no room to swing."""
        radius = self.radius
        inland = radius < x < self.width - radius and radius < y < self.height - radius
        return not inland or within(self.solids, x, y, radius) or within(cars, x, y, radius)

    def joins(self, start: Point, end: Point, speed: int, short: float = 0) -> bool:
        """Whether a car can drive straight from one to within `short` of the other."""
        if (feet := dist(start, end)) <= short:
            return True
        east = (end[0] - start[0]) / feet
        north = (end[1] - start[1]) / feet
        solids = self._solids_for(*start, east, north, speed) if self.jumps else self.solids
        return run(solids, *start, east, north, feet - short, self.margin) == feet - short

    @cached_property
    def corners(self) -> list[Point]:
        """The places that a route may turn at."""
        points = []
        for x, y, east, north, length, width in sorted(self.solids, key=lambda it: -it[4] - it[5])[:_MOST_ROUTED]:
            for along in length + _CORNER_ROOM, -length - _CORNER_ROOM:
                for across in width + _CORNER_ROOM, -width - _CORNER_ROOM:
                    points.append((x + east * along + north * across, y + north * along - east * across))
        for x, y, east, north, _, _ in (jump.ramp for jump in self.jumps[:_MOST_ROUTED]):
            points += [(x + east * feet, y + north * feet) for feet in (-_RUN_UP, 2 * _RUN_UP)]
        kept: list[Point] = []
        for point in points:
            if not self.cramped(*point) and all(dist(point, other) > _CORNER_ROOM / 2 for other in kept):
                kept.append(point)
        return kept

    def _solids_for(self, x: float, y: float, east: float, north: float, speed: int) -> list[Box]:
        for jump in self.jumps:
            ramp_x, ramp_y, ramp_east, ramp_north, length, width = jump.ramp
            straightness = east * ramp_east + north * ramp_north
            to_go = (ramp_x - x) * ramp_east + (ramp_y - y) * ramp_north
            if speed >= jump.speed and straightness > _LINED_UP and to_go > -length:
                feet = to_go / straightness
                off = (x + east * feet - ramp_x) * ramp_north - (y + north * feet - ramp_y) * ramp_east
                if abs(off) < max(width - self.margin, 1):
                    return [it for it in self.solids if it not in jump.pits]
        return self.solids


class Route:
    """The shortest ways to any of some `goals`, each of which has so many feet still to go from there."""

    def __init__(self, ground: Ground, goals: tuple[tuple[float, Point], ...], speed: int) -> None:
        self.ground = ground
        self.goals = goals
        self.speed = speed

    # Each speed that a driver tries passes through many of the same places.
    @lru_cache(maxsize=256)  # noqa: B019
    def way(self, x: float, y: float) -> tuple[float, Point]:
        """The feet to go from there, and the point to make for."""
        here = x, y
        joins = self.ground.joins
        best = min((rest + dist(here, goal), goal) for rest, goal in self.goals)
        if joins(here, best[1], self.speed, _CORNER_ROOM) and self.ground.sees(x, y, *best[1]):
            return best
        for feet, point in sorted([(rest + dist(here, point), point) for rest, point in self._marks]):
            if dist(here, point) > _CORNER_ROOM / 2 and joins(here, point, self.speed):
                return feet, point
        return best

    @cached_property
    def _marks(self) -> list[tuple[float, Point]]:
        """Dijkstra's search, back from the goals."""
        ground = self.ground
        links = _links(ground, self.speed)
        queue = [
            (rest + dist(corner, goal), corner)
            for rest, goal in self.goals
            for corner in ground.corners
            if ground.sees(*corner, *goal) and ground.joins(corner, goal, self.speed, _CORNER_ROOM)
        ]
        heapify(queue)
        found: dict[Point, float] = {}
        while queue:
            feet, corner = heappop(queue)
            if corner not in found:
                found[corner] = feet
                for more, other in links[corner]:
                    if other not in found:
                        heappush(queue, (feet + more, other))
        return [*self.goals, *((feet, corner) for corner, feet in found.items())]


def ground_of(world: World) -> Ground:
    return _ground(world.layout, world.board.arena.broken, world.map.width, world.map.height, world.edition)


@lru_cache(maxsize=16)
def route_to(ground: Ground, point: Point, speed: int = 0) -> Route:
    return Route(ground, ((0, point),), speed)


@lru_cache(maxsize=64)
def route_through(ground: Ground, gate: Area, then: Area | None, speed: int) -> Route:
    """Through whichever part of the gate leaves least to go to the next."""
    x, y, east, north, length, width = box(outline(gate))
    if width > length:
        east, north, length = north, -east, width
    reach = max(length - _CORNER_ROOM, 0)
    points = [(x + east * reach * share, y + north * reach * share) for share in (-1, -0.5, 0, 0.5, 1)]
    points = [point for point in points if not ground.cramped(*point)] or [(x, y)]
    onward = route_through(ground, then, None, speed) if then else None
    return Route(ground, tuple((onward.way(*point)[0] if onward else 0, point) for point in points), speed)


_ground = lru_cache(maxsize=8)(Ground)


@lru_cache(maxsize=8)
def _links(ground: Ground, speed: int) -> dict[Point, list[tuple[float, Point]]]:
    """For each corner, those from which it can be reached, and how far off they are."""
    corners = ground.corners
    return {
        end: [(dist(start, end), start) for start in corners if start != end and ground.joins(start, end, speed)]
        for end in corners
    }


def _standing(layout: Layout, broken: tuple[str, ...]) -> list[Box]:
    """A wall with a hole in it comes as its sections, so those in a row are joined up again."""
    boxes = [box(it.polygon) for it in standing(layout, broken) if it.kind != "boundary"]
    merged: list[Box] = []
    for it in boxes:
        if merged and (both := _end_to_end(merged[-1], it)):
            merged[-1] = both
        else:
            merged.append(it)
    return merged


def _end_to_end(one: Box, other: Box) -> Box | None:
    """One box in place of two that line up and touch."""
    x, y, east, north, length, width = one
    along = (other[0] - x) * east + (other[1] - y) * north
    across = (other[0] - x) * north - (other[1] - y) * east
    if abs(other[2] - east) + abs(other[3] - north) > 1e-6:
        return None
    if abs(across) + abs(other[5] - width) + abs(along - length - other[4]) < 1e-6:
        return x + east * other[4], y + north * other[4], east, north, length + other[4], width
    if abs(along) + abs(other[4] - length) + abs(across - width - other[5]) < 1e-6:
        return x + north * other[5], y - east * other[5], east, north, length, width + other[5]
    return None


def _jump(ramp: Shape, pits: Sequence[Shape], edition: Edition) -> Jump:
    shape = box(ramp.polygon)
    lip = ahead(shape[:2], ramp.heading, shape[4])
    gap = 1.0
    crossed = [shape]
    for pit in (box(it.polygon) for it in pits):
        near = run([pit], *lip, *shape[2:4], _CORNER_ROOM, 0) if not within([pit], *lip, 0.5) else 0
        if near < _CORNER_ROOM:
            beyond = 2 * hypot(pit[4], pit[5]) + _CORNER_ROOM
            back = run([pit], *ahead(lip, ramp.heading, beyond), -shape[2], -shape[3], beyond, 0)
            # A car that leaves the ramp a little askew has further to fly.
            gap = max(gap, (beyond - back) / _LINED_UP + 2)
            crossed.append(pit)
    return Jump(shape, tuple(crossed), speed_to_clear(ceil(gap), edition))
