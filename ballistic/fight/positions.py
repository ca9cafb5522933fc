"""Where everything is, in a fight that has an arena. `ballistic.arena` plays on these values."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ballistic.core.tables.scenarios import Scenario

TrailKind = Literal["drive", "skid", "spin", "roll", "fly", "fishtail", "push", "evade", "run", "place"]


@dataclass(frozen=True)
class Position:
    """Game feet east and north, to a hundredth, and whole degrees clockwise from north."""

    x: Fraction
    y: Fraction
    heading: int = 0


@dataclass(frozen=True)
class Token:
    """A car or a pedestrian. `slip` is the degrees from its course to its heading: 0 in control, and 180 in reverse.

    It has `met` some things this turn, and passed so many `gates`. One that has `left` an open map is out.
    A car took that `start` of the scenario's, and a pedestrian `ran` in their latest turn or stood still.
    A car that is junk lies in `pieces`. Someone who is aloft is `at` the place where they will land.
    `driver` names the computer driver that plays it. With none, a person does.
    """

    name: str
    at: Position
    slip: int = 0
    met: tuple[str, ...] = ()
    gates: int = 0
    start: int = 0
    runner: bool = False
    ran: bool = False
    left: bool = False
    pieces: tuple[Position, ...] = ()
    driver: str = ""

    @property
    def course(self) -> int:
        return (self.at.heading - self.slip) % 360


@dataclass(frozen=True)
class Gap:
    name: str
    feet: int


@dataclass(frozen=True)
class Lie:
    """Where something lies on the road, by its center, and the `gaps` to each car as it was dropped.

    No two have the same `number`. Debris and a thrown slick are discs, so many feet `across`.
    """

    number: int
    at: Position
    across: Fraction = Fraction(0)
    gaps: tuple[Gap, ...] = ()
    armed: bool = True


@dataclass(frozen=True)
class Move:
    """This turn's move: its `feet`, how many are `left`, and how many to `wait` before another maneuver.

    A car that is `stopping` has braked to 0, or is `reversing`, and stops as the move ends.
    """

    feet: Fraction = Fraction(0)
    left: Fraction = Fraction(0)
    wait: Fraction = Fraction(0)
    maneuvers: int = 0
    stopping: bool = False
    reversing: bool = False


@dataclass(frozen=True)
class Trail:
    """One stretch of a path: `name` went straight, or turned, from `start` to `end`, through `turned` degrees."""

    name: str
    kind: TrailKind
    start: Position
    end: Position
    turned: int = 0


@dataclass(frozen=True)
class Flash:
    """Something to show from `start` to `end`, `after` so many of the step's trails. `hit` is whether it did harm."""

    kind: Literal["shot", "rocket", "flame", "throw", "blast", "crash"]
    by: str
    target: str
    start: Position
    end: Position
    hit: bool = True
    after: int = 0


@dataclass(frozen=True)
class Arena:
    """`trails` and `flashes` are the last step's, and `marks` the latest skids of the whole fight.

    Sections of wall that are damaged are in `State.objects`, until they are `broken`. `dropped` counts each `Lie`.
    """

    scenario: Scenario
    tokens: tuple[Token, ...] = ()
    move: Move = Move()
    broken: tuple[str, ...] = ()
    dropped: int = 0
    trails: tuple[Trail, ...] = ()
    flashes: tuple[Flash, ...] = ()
    marks: tuple[Trail, ...] = ()
    timed_out: bool = False
