"""A scenario's map as shapes, each with a name and a box that makes it quick to rule out."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, dist, inf
from typing import Literal, NamedTuple

from ballistic.arena.geometry import HAIR, Point, Polygon, ahead, bearing, disc, rectangle
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import memoized
from ballistic.core.tables.scenarios import Area, Map

Box = tuple[float, float, float, float]
Kind = Literal[
    "car", "wreck", "junk", "person", "wall", "object", "boundary", "laid", "hazard", "water", "ditch", "ramp", "area"
]
_BOUNDARY_THICKNESS = 100


class Shape(NamedTuple):
    """`id` is the car that it belongs to, or its row in a table. A whole wall or block has `sections`.

    `number` is a wall's or an object's HP, water's inches, a ditch's width, or a place among pieces or in `State.laid`.
    """

    name: str
    kind: Kind
    polygon: Polygon
    box: Box
    heading: float = 0
    id: str = ""
    number: int = 0
    sections: tuple["Shape", ...] = ()


def shape(name: str, kind: Kind, polygon: Polygon, heading: float = 0, id: str = "", number: int = 0) -> Shape:
    return Shape(name, kind, polygon, box_of(polygon), heading, id, number)


def box_of(points: Iterable[Point], margin: float = HAIR) -> Box:
    """West, south, east and north."""
    west = south = inf
    east = north = -inf
    for x, y in points:
        west = x if x < west else west
        east = x if x > east else east
        south = y if y < south else south
        north = y if y > north else north
    return west - margin, south - margin, east + margin, north + margin


def near(shapes: Iterable[Shape], box: Box) -> list[Shape]:
    """Those whose boxes meet this one."""
    west, south, east, north = box
    return [
        it for it in shapes if it.box[0] <= east and it.box[2] >= west and it.box[1] <= north and it.box[3] >= south
    ]


def outline(area: Area) -> Polygon:
    return rectangle((area.x, area.y), area.heading, area.length, area.width)


@dataclass(frozen=True, eq=False)
class Layout:
    """`breakable` has every section and object by name. `features` are what a car may have to check for."""

    solids: tuple[Shape, ...]
    breakable: dict[str, Shape]
    features: tuple[Shape, ...]
    cover: tuple[Shape, ...]
    ground: tuple[Shape, ...]

    def has(self, name: str) -> bool:
        """Whether anything that a car can meet has that name."""
        return name in self.breakable or any(it.name == name for it in (*self.solids, *self.features))


def name_clash(name: str, layout: Layout, edition: Edition) -> str:
    """Why a car or a person cannot have that name, if so. Everything on the table is told apart by its name."""
    if layout.has(name):
        return f"Something on the map is called {name}."
    label, _, number = name.rpartition(" ")
    is_load = number.isdigit() and any(load.name == label for load in edition.catalogue.loads.values())
    if is_load or re.match(r"Piece \d+ of ", name):
        return f"The name {name} is kept for something that may come to lie on the road."
    return ""


_LAYOUTS: list[tuple[Map, Edition, Layout]] = []


def layout_of(plan: Map, edition: Edition) -> Layout:
    """The latest few are kept by identity, since a large map is slow even to hash."""
    for known, rules, layout in _LAYOUTS:
        if known is plan and rules is edition:
            return layout
    _LAYOUTS[:] = [(plan, edition, _laid_out(plan, edition)), *_LAYOUTS[:7]]
    return _LAYOUTS[0][2]


@memoized(16)
def standing(layout: Layout, broken: tuple[str, ...]) -> tuple[Shape, ...]:
    """The solid parts of a map. A wall is one shape until it has a hole, and then it is its remaining sections."""
    gone = set(broken)
    solids: list[Shape] = []
    for solid in layout.solids:
        left = [section for section in solid.sections if section.name not in gone]
        if len(left) < len(solid.sections):
            solids += left
        elif solid.name not in gone:
            solids.append(solid)
    return tuple(solids)


def _laid_out(plan: Map, edition: Edition) -> Layout:
    counts = Counter[str]()

    def numbered(label: str) -> str:
        counts[label] += 1
        return f"{label} {counts[label]}"

    def material(key: str) -> tuple[str, int]:
        row = edition.turn.objects.pick("object", key)
        if not row.hp:
            raise InputError(f"{row.name} has no HP, so nothing can be made of it", "object")
        return row.name.partition(",")[0], row.hp

    def wall(center: Point, heading: float, length: float, width: float, made_of: str, label: str) -> Shape:
        usual, hp = material(made_of)
        parts = _cut(center, heading, length, width, edition.space.sizes.wall_section)
        sections = tuple(shape(numbered(label or usual), "wall", part, heading, made_of, hp) for part in parts)
        whole = shape(label or usual, "wall", rectangle(center, heading, length, width), heading, made_of, hp)
        return whole._replace(sections=sections)

    def feature(area: Area, kind: Kind, label: str, key: str = "", number: int = 0) -> Shape:
        return shape(numbered(area.name or label), kind, outline(area), area.heading, key, number)

    solids = [wall((it.x, it.y), it.heading, it.length, it.width, it.made_of, it.name) for it in plan.blocks]
    for line in plan.walls:
        for start, end in pairwise((point[0], point[1]) for point in line.points):
            center = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            solids.append(wall(center, bearing(start, end), dist(start, end), line.thickness, line.made_of, line.name))
    for thing in plan.objects:
        label, hp = material(thing.kind)
        solids.append(shape(numbered(label), "object", disc((thing.x, thing.y), thing.across), 0, thing.kind, hp))
    breakable = {part.name: part for solid in solids for part in solid.sections or (solid,)}
    features = [feature(it, "ramp", "Ramp") for it in plan.ramps]
    features += [feature(it, "ditch", "Ditch", number=min(it.width, it.length)) for it in plan.ditches]
    features += [
        feature(it, "hazard", edition.hazards.road.pick("hazard", it.kind).name, it.kind) for it in plan.hazards
    ]
    # Pools of one depth share a name, so that a turn spent in several of them has one check.
    features += [shape(f"Water {it.inches} in deep", "water", outline(it), number=it.inches) for it in plan.water]
    cover = tuple(feature(it, "area", "Cover") for it in plan.cover)
    ground = tuple(feature(it, "area", "Ground", it.kind) for it in plan.ground)
    return Layout((*solids, *_boundary(plan)), breakable, tuple(features), cover, ground)


def _cut(center: Point, heading: float, length: float, width: float, most: int) -> Iterator[Polygon]:
    """A rectangle in equal sections, as few as will have no side over `most`."""
    rows = ceil(length / most - HAIR)
    columns = ceil(width / most - HAIR)
    for row in range(rows):
        middle = ahead(center, heading, ((row + 0.5) / rows - 0.5) * length)
        for column in range(columns):
            at = ahead(middle, heading + 90, ((column + 0.5) / columns - 0.5) * width)
            yield rectangle(at, heading, length / rows, width / columns)


def _boundary(plan: Map) -> Iterator[Shape]:
    if not plan.walled:
        return
    center = plan.width / 2, plan.height / 2
    for side, heading in ("north", 0), ("east", 90), ("south", 180), ("west", 270):
        out, along = (plan.width, plan.height) if heading % 180 else (plan.height, plan.width)
        at = ahead(center, heading, (out + _BOUNDARY_THICKNESS) / 2)
        polygon = rectangle(at, heading, _BOUNDARY_THICKNESS, along + 2 * _BOUNDARY_THICKNESS)
        yield shape(f"the {side} wall", "boundary", polygon, heading)
