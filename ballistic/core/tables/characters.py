"""What a character can take and do. `data/characters.yaml` explains the fields."""

from dataclasses import dataclass
from typing import Annotated

from ballistic.core import limits
from ballistic.core.dice import DiceSum
from ballistic.core.errors import InputError
from ballistic.core.lookup import Bands, Index
from ballistic.core.numbers import Mph


@dataclass(frozen=True)
class Wounds:
    dying_at: int
    dead_at: int
    bleeding: Annotated[int, 1, limits.DICE]
    knockout_over: int

    def __post_init__(self) -> None:
        if self.dead_at > self.dying_at:
            raise InputError("dead-at cannot be above dying-at")


@dataclass(frozen=True)
class Stun:
    stunned_at: int
    out_at: int
    unarmed_out_at: int
    stunned_turns: int
    out_turns: DiceSum


@dataclass(frozen=True)
class FirstAid:
    roll: DiceSum
    least_skill: int
    per_hp: int


@dataclass(frozen=True)
class RepairBand:
    up_to: int
    name: str
    jobs: str


@dataclass(frozen=True)
class Repair:
    roll: DiceSum
    armorfill_skill: int
    ammunition: int
    months_per_level: int
    bands: Bands[RepairBand]


@dataclass(frozen=True)
class Deed:
    name: str
    action: str


@dataclass(frozen=True)
class OnFoot:
    run: Mph
    unarmed: DiceSum
    unarmed_skill: int
    exit_mph: Mph
    exit_wounds: int
    deeds: Index[Deed]

    def __post_init__(self) -> None:
        if not self.deeds.keys() >= {"enter", "exit", "unarmed"}:
            raise InputError('needs "enter", "exit" and "unarmed", which have rules of their own', "deeds")


@dataclass(frozen=True)
class DriverLoss:
    crash_table: int
    takeover: int
    handling_lost: int


@dataclass(frozen=True)
class Characters:
    wounds: Wounds
    stun: Stun
    first_aid: FirstAid
    repair: Repair
    on_foot: OnFoot
    driver_loss: DriverLoss
