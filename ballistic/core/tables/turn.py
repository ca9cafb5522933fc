from dataclasses import dataclass
from typing import Annotated

from ballistic.core import limits
from ballistic.core.dice import DiceSum
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.numbers import Size


@dataclass(frozen=True)
class Phase:
    name: str
    does: str


@dataclass(frozen=True)
class Reflex:
    roll: DiceSum
    dice_above: int

    def __post_init__(self) -> None:
        if not self.roll.dice:
            raise InputError("the roll needs at least one die, or a tie could never be broken")


@dataclass(frozen=True)
class Handling:
    lost_per_blowout: Index[int]
    lost_while_stunned: int
    smallest_pool: Annotated[int, 0, limits.DICE]

    def __post_init__(self) -> None:
        if set(self.lost_per_blowout) != {"one-die", "two-dice"}:
            raise InputError("lost-per-blowout needs one figure for one-die and one for two-dice")


@dataclass(frozen=True)
class Action:
    name: str
    points: int
    example: str
    allows_maneuvers: bool = True


@dataclass(frozen=True)
class SampleObject:
    name: str
    hp: int | None = None
    note: str = ""
    play: str = ""

    def __post_init__(self) -> None:
        if self.hp is None and not self.note:
            raise InputError("needs hp, or a note that says how to find it")


@dataclass(frozen=True)
class HitRating:
    name: str
    hr: int
    printed: int


@dataclass(frozen=True)
class Turn:
    seconds: Size
    phases: Index[Phase]
    reflex: Reflex
    handling: Handling
    action_points: int
    points_lost_while_stunned: int
    actions: Index[Action]
    objects: Index[SampleObject]
    hit_ratings: Index[HitRating]
