"""A scenario: a map, where the cars start, and how to win.

Figures are whole game feet from the map's south-west corner, x east and y north. Headings are clockwise from north.
"""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Literal

from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.numbers import Amount, Count, Size

FORMAT = 1
Coordinate = Annotated[int, 0, limits.MAP_FEET]
Extent = Annotated[int, 1, limits.MAP_FEET]
Heading = Annotated[int, 0, 359]
# What counts as one object of a wall or block, toward the limit on a map.
_STRETCH = 10


@dataclass(frozen=True, kw_only=True)
class Spot:
    x: Coordinate
    y: Coordinate


@dataclass(frozen=True, kw_only=True)
class Area(Spot):
    """A rectangle, placed by its center. Its `length` runs along its `heading`, so north unless it is turned."""

    width: Extent
    length: Extent
    heading: Heading = 0
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class Block(Area):
    """`made_of` is one of the objects in `turn.yaml`, which gives each section its HP."""

    made_of: str = "concrete-barrier"


@dataclass(frozen=True, kw_only=True)
class Polyline:
    """Straight runs between `points`, each of which is `[x, y]`."""

    points: tuple[tuple[Coordinate, ...], ...]

    def __post_init__(self) -> None:
        if len(self.points) < 2 or any(len(point) != 2 for point in self.points):
            raise InputError("give two or more points, each as [x, y]", "points")
        if any(start == end for start, end in pairwise(self.points)):
            raise InputError("a point is the same as the one before it", "points")


@dataclass(frozen=True, kw_only=True)
class Wall(Polyline):
    made_of: str = "concrete-barrier"
    thickness: Annotated[int, 1, _STRETCH] = 2
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class Paint(Polyline):
    """A painted line, which has no effect on play."""

    dashed: bool = False
    color: Literal["white", "yellow"] = "white"


@dataclass(frozen=True, kw_only=True)
class Obstacle(Spot):
    """Something round and solid, such as a tree. `kind` is one of the objects in `turn.yaml`."""

    kind: str
    across: Annotated[int, 1, 100] = 3


@dataclass(frozen=True, kw_only=True)
class Ground(Area):
    """`kind` is a terrain in `hazards.yaml`. Where two overlap, the later one counts."""

    kind: str = "dirt"


@dataclass(frozen=True, kw_only=True)
class Water(Area):
    inches: Size


@dataclass(frozen=True, kw_only=True)
class Bump(Area):
    """`kind` is a road hazard in `hazards.yaml`, such as a curb or a pothole."""

    kind: str


@dataclass(frozen=True, kw_only=True)
class Dropped(Spot):
    """A load of the catalogue that is on the road from the start, centered here."""

    load: str
    modifiers: tuple[str, ...] = ()
    heading: Heading = 0


@dataclass(frozen=True, kw_only=True)
class Pedestrian(Spot):
    name: str = "Pedestrian"
    weapon: str = ""
    small_arms: Count = 0
    spare_loads: Count = 0


@dataclass(frozen=True, kw_only=True)
class Map:
    """`width` runs east and `height` north. A car that leaves a map which is not `walled` is out of the fight.

    `terrain` is the ground wherever `ground` names no other. `cover` conceals, and stops nothing.
    A ditch is as wide as its shorter side. A ramp rises along its heading.
    """

    width: Annotated[int, 50, limits.MAP_FEET]
    height: Annotated[int, 50, limits.MAP_FEET]
    walled: bool = True
    terrain: str = "road"
    blocks: tuple[Block, ...] = ()
    walls: tuple[Wall, ...] = ()
    objects: tuple[Obstacle, ...] = ()
    cover: tuple[Area, ...] = ()
    ground: tuple[Ground, ...] = ()
    water: tuple[Water, ...] = ()
    hazards: tuple[Bump, ...] = ()
    ditches: tuple[Area, ...] = ()
    ramps: tuple[Area, ...] = ()
    dropped: tuple[Dropped, ...] = ()
    pedestrians: tuple[Pedestrian, ...] = ()
    paint: tuple[Paint, ...] = ()

    def __post_init__(self) -> None:
        count = sum(math.ceil(block.width / _STRETCH) * math.ceil(block.length / _STRETCH) for block in self.blocks)
        count += sum(math.ceil(math.dist(*run) / _STRETCH) for wall in self.walls for run in pairwise(wall.points))
        count += sum(len(line.points) - 1 for line in self.paint)
        others = self.objects, self.cover, self.ground, self.water, self.hazards, self.ditches, self.ramps, self.dropped
        count += sum(len(things) for things in others)
        if count > limits.MAP_OBJECTS:
            what = f"{count:,} objects, counting each {_STRETCH} ft section of a wall or block"
            raise InputError(f"has {what}; the limit is {limits.MAP_OBJECTS:,}")
        if len(self.dropped) > limits.PARTS:
            raise InputError(f"has more than the limit of {limits.PARTS} things on the road", "dropped")
        if len(self.pedestrians) > limits.CARS:
            raise InputError(f"has more than the limit of {limits.CARS} pedestrians", "pedestrians")


@dataclass(frozen=True, kw_only=True)
class StartingPlace(Spot):
    """In a chase, the cars that start as a `runner` must reach the goal, and the rest must stop them."""

    heading: Heading = 0
    speed: Annotated[int, 0, limits.MPH] = 0
    runner: bool = False


@dataclass(frozen=True, kw_only=True)
class Scenario:
    """Cars take the `starts` in order, and there must be `least_cars` of them. `budget` is the most that one may cost.

    The `goal` is to be the last car fighting, to drive `laps` through the `gates` in order, or a chase through them.
    A gate is passed when a car's center enters it. The last gate is the finish.
    `cars` are the sample cars that suit it, in the order of the starts. With no `rounds`, the edition's limit holds.
    """

    format: int = FORMAT
    name: str
    summary: str
    map: Map
    starts: tuple[StartingPlace, ...]
    story: str = ""
    cars: tuple[str, ...] = ()
    least_cars: Annotated[int, 1, limits.CARS] = 2
    budget: Amount | None = None
    rounds: Size | None = None
    night: bool = False
    weather: str = "clear"
    switches: Index[str] = Index()  # noqa: RUF009
    goal: Literal["last-car", "laps", "chase"] = "last-car"
    gates: tuple[Area, ...] = ()
    laps: Size = 1

    def __post_init__(self) -> None:
        if self.format != FORMAT:
            raise InputError(f"must be {FORMAT}; a higher number needs a newer release of Ballistic", "format")
        if not self.least_cars <= len(self.starts) <= limits.CARS:
            raise InputError(f"give from {self.least_cars} to {limits.CARS} starts, one for each car", "starts")
        if self.goal == "last-car" and self.gates:
            raise InputError('gates count only if the goal is "laps" or "chase"', "gates")
        if self.goal != "laps" and self.laps > 1:
            raise InputError('laps count only if the goal is "laps"', "laps")
        if self.goal != "last-car" and len(self.gates) < (2 if self.laps > 1 else 1):
            raise InputError("give a gate to reach, or two or more if there are several laps", "gates")
        if len(self.gates) > limits.COUNT:
            raise InputError(f"has more than the limit of {limits.COUNT:,} gates", "gates")
        runners = [start.runner for start in self.starts]
        if self.goal == "chase" and len(set(runners[: self.least_cars])) < 2:
            raise InputError(f"the first {self.least_cars} starts need a runner, and a car to chase it", "starts")
        if self.goal != "chase" and any(runners):
            raise InputError('a runner counts only if the goal is "chase"', "starts")

    def round_limit(self, edition: Edition) -> int:
        return self.rounds or edition.space.round_limit
