"""The part of a car's state that driving changes."""

from dataclasses import dataclass, field
from typing import Self

from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.names import unknown
from ballistic.core.numbers import Exact
from ballistic.core.working import Step
from ballistic.driving.distance import check_speed

TIRES = ("front-left", "front-right", "rear-left", "rear-right")
# The face that is down after each quarter turn of a roll.
FACES_DOWN = ("underbody", "first-side", "roof", "second-side")
EDGES = ("front", "rear", "left", "right")


@dataclass(frozen=True)
class Motion:
    """A car on the move.

    `tires` is the HP of each of `TIRES`; leave it out, and they are taken to hold. `queued` is the skids of its coming
    turns, next first. `down` is the face on the ground, and `leading` the edge that points the way it is traveling.
    `name`, and any roll cage's `roll_factor`, come from the car's sheet, so they are no part of its saved state.
    """

    speed: int
    tires: tuple[int, ...] | None = None
    queued: tuple[str, ...] = ()
    rolling: bool = False
    down: str = FACES_DOWN[0]
    leading: str = "front"
    name: str = field(default="The car", compare=False)
    roll_factor: Exact = field(default=1, compare=False)

    def __post_init__(self) -> None:
        check_speed(self.speed)
        if self.tires is not None and (len(self.tires) != len(TIRES) or min(self.tires) < 0):
            raise InputError(f"give the HP of {len(TIRES)} tires, each 0 or more", "tires")
        if self.down not in FACES_DOWN:
            raise InputError(unknown("face", self.down, FACES_DOWN), "down")
        if self.leading not in EDGES:
            raise InputError(unknown("edge", self.leading, EDGES), "leading")

    @property
    def blowouts(self) -> int:
        return (self.tires or ()).count(0)

    @property
    def upright(self) -> bool:
        return self.down == FACES_DOWN[0]

    @property
    def can_crash(self) -> bool:
        """A car that is stopped or rolling makes no checks and no crash rolls."""
        return self.speed > 0 and not self.rolling

    def slowed(self, mph: int) -> Self:
        """Stopping ends a roll, and any skids still to come."""
        if mph < self.speed:
            return replace(self, speed=self.speed - mph)
        return replace(self, speed=0, queued=(), rolling=False, leading="front")

    def worn(self, damage: int, edge: str = "") -> Self:
        """After `damage` to every tire, or to the two on one `edge`."""
        if self.tires is None:
            return self
        hp = (max(hp - damage, 0) if edge in name else hp for name, hp in zip(TIRES, self.tires, strict=True))
        return replace(self, tires=tuple(hp))


@dataclass(frozen=True)
class Event:
    """Something that happened to a car, and its state `after` that. `gist` says in a few words what the car does."""

    step: Step
    after: Motion
    gist: str = field(default="", kw_only=True)


def slowing(before: Motion, after: Motion) -> str:
    """Words for a loss of speed."""
    return f"slows from {before.speed} " + (f"to {after.speed} mph" if after.speed else "mph to a stop")
