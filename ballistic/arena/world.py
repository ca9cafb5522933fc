"""Everything in an arena at one moment, as shapes."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from math import floor

from ballistic.arena.geometry import Point, Polygon, ahead, contains, disc, overlaps, rectangle
from ballistic.arena.measuring import Pose, footprint, person_footprint
from ballistic.arena.shapes import Shape, box_of, layout_of, near, shape, standing
from ballistic.combat import dropped
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import memoized
from ballistic.core.names import unknown
from ballistic.fight.board import Board
from ballistic.fight.positions import Position
from ballistic.fight.state import Laid


def hundredths(feet: float) -> int:
    """Halves go away from 0, whatever a float's last digits, so that a mirrored move is as long as the original."""
    size = floor(abs(feet) * 100 + 0.5 + 1e-6)
    return size if feet > 0 else -size


@memoized(1024)
def exact(feet: float) -> Fraction:
    return Fraction(hundredths(feet), 100)


def given_feet(feet: float | Fraction, field: str) -> Fraction:
    """A caller may give any number, but a fight file holds only exact ones."""
    if not -limits.LARGEST <= feet <= limits.LARGEST:
        raise InputError(f"{field} must be a number of feet, up to {limits.LARGEST:,}", field)
    return exact(float(feet))


def pose_of(at: Position) -> Pose:
    return Pose(float(at.x), float(at.y), at.heading)


def position_of(point: Point, heading: float = 0) -> Position:
    return Position(exact(point[0]), exact(point[1]), round(heading) % 360)


def shifted(pose: Pose, direction: float, feet: float) -> Pose:
    """That far along, at a place that can be stored."""
    return displaced(pose, ahead((0, 0), direction, feet))


def displaced(pose: Pose, by: Point) -> Pose:
    x = hundredths(pose.x) + hundredths(by[0])
    y = hundredths(pose.y) + hundredths(by[1])
    return Pose(x / 100, y / 100, pose.heading)


@memoized(1024)
def laid_shape(laid: Laid, place: int, edition: Edition) -> Shape:
    """The ground on which it acts. For a mine that is its trigger area."""
    assert laid.lie
    center = pose_of(laid.lie.at).center
    heading = laid.lie.at.heading
    width, length = dropped.footprint(laid.patch, edition)
    if laid.lie.across:
        polygon = disc(center, float(laid.lie.across), heading)
    elif width:
        polygon = rectangle(center, heading, patch_length(length), float(width))
    else:
        polygon = disc(center, 2 * dropped.trigger_radius(laid.patch, edition) or edition.space.sizes.mine, heading)
    name = f"{dropped.load_of(laid.patch, edition)[0].name} {laid.lie.number}"
    return shape(name, "laid", polygon, heading, laid.patch.load, place)


def patch_length(listed: int) -> int:
    """A strip is listed with no length, but it must cover some ground."""
    return max(listed, 1)


class World:
    """It never changes, so each list is worked out once. Get one from `world_of`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.edition = board.edition
        self.map = board.arena.scenario.map
        self.layout = layout_of(self.map, board.edition)
        self.tokens = {token.name: token for token in board.arena.tokens}
        self.poses = {token.name: pose_of(token.at) for token in board.arena.tokens}
        self.walls = standing(self.layout, board.arena.broken)

    @cached_property
    def vehicles(self) -> tuple[Shape, ...]:
        """The cars, wrecks and pieces of junk on the table."""
        return tuple(self._vehicles())

    @cached_property
    def people(self) -> tuple[Shape, ...]:
        """The living who are on the ground."""
        walkers = (it for it in self.board.state.walkers if not it.aloft and it.person.state != "dead")
        return tuple(
            shape(it.name, "person", self.outline(it.name), id=it.name) for it in walkers if it.name in self.poses
        )

    @cached_property
    def laid(self) -> tuple[Shape, ...]:
        things = enumerate(self.board.state.laid)
        return tuple(laid_shape(laid, place, self.edition) for place, laid in things if laid.lie)

    @cached_property
    def live(self) -> tuple[Shape, ...]:
        """What is laid, and acts on whatever touches it."""
        things = ((it, self.board.state.laid[it.number]) for it in self.laid)
        return tuple(it for it, laid in things if laid.lie and laid.lie.armed and not dropped.is_charge(laid.patch))

    @cached_property
    def mines(self) -> tuple[Shape, ...]:
        """The mines themselves, as targets."""
        found = []
        for it in self.laid:
            laid = self.board.state.laid[it.number]
            if laid.lie and dropped.load_of(laid.patch, self.edition)[0].hp:
                body = disc(pose_of(laid.lie.at).center, self.edition.space.sizes.mine, it.heading)
                found.append(shape(it.name, "laid", body, it.heading, it.id, it.number))
        return tuple(found)

    def solids(self, but: str = "") -> list[Shape]:
        """Whatever stops a car, leaving out the one that is named."""
        return [*self.walls, *(it for it in self.vehicles if it.name != but)]

    def outline(self, name: str, pose: Pose | None = None) -> Polygon:
        """The footprint of a car or a person, where it is or at `pose`."""
        draw = person_footprint if self.board.on_foot(name) else footprint
        return draw(pose or self.poses[name], self.edition)

    def find(self, name: str) -> Shape:
        """Anything that can be attacked. The name of a car that is junk means its first piece."""
        things = (*self.vehicles, *self.people, *self.mines)
        found = next((it for it in things if name == it.name or (it.kind == "junk" and name == it.id)), None)
        if found:
            return found
        if name in self.layout.breakable and name not in self.board.arena.broken:
            return self.layout.breakable[name]
        if name in self.tokens or name in self.layout.breakable:
            raise InputError(f"{name} is not on the table.", "target")
        raise InputError(unknown("target", name, [it.name for it in things]), "target")

    def in_the_way(self, polygon: Polygon, but: str = "") -> Shape | None:
        """Something solid, or someone, that it would overlap."""
        things = near([*self.solids(but), *self.people], box_of(polygon))
        return next((it for it in things if it.name != but and overlaps(polygon, it.polygon)), None)

    def on_map(self, point: Point) -> bool:
        return 0 <= point[0] <= self.map.width and 0 <= point[1] <= self.map.height

    def terrain_at(self, point: Point) -> str:
        """The ground there, or nothing for the map's own."""
        under = [it.id for it in near(self.layout.ground, box_of([point])) if contains(it.polygon, point)]
        return under[-1] if under else ""

    def _vehicles(self) -> Iterator[Shape]:
        for car in self.board.state.cars:
            token = self.tokens.get(car.name)
            wrecked = car.state.hull <= 0
            if not token or token.left or (wrecked and car.remains == ()):
                continue
            if not car.state.pieces:
                polygon = footprint(self.poses[car.name], self.edition)
                yield shape(car.name, "wreck" if wrecked else "car", polygon, token.at.heading, car.name)
                continue
            for place, at in enumerate(token.pieces):
                polygon = disc(pose_of(at).center, self.edition.space.sizes.junk, at.heading)
                yield shape(f"Piece {place + 1} of {car.name}", "junk", polygon, at.heading, car.name, place)


_WORLDS: list[World] = []


def world_of(board: Board) -> World:
    """The latest few are kept, since a page or a driver asks many things of one position."""
    for world in _WORLDS:
        if world.board.state is board.state and world.edition is board.edition:
            return world
    _WORLDS[:] = [World(board), *_WORLDS[:3]]
    return _WORLDS[0]
