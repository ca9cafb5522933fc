from dataclasses import dataclass
from typing import Annotated

from ballistic.core.errors import InputError
from ballistic.core.lookup import Bands, Index
from ballistic.core.numbers import Count, Positive, Shift


@dataclass(frozen=True)
class Block:
    dice: int
    successes: int

    def __post_init__(self) -> None:
        if self.dice < 1:
            raise InputError("a block needs at least one die")


@dataclass(frozen=True)
class DiceRules:
    success: Annotated[int, 2, 10]
    keep: int
    block: Block
    rerolled_block: Block


@dataclass(frozen=True)
class State:
    name: str
    up_to: int | None = None
    under: int | None = None
    all_rolls: int = 0
    maneuver: int = 0
    at_max_speed: int = 0
    safe_speed_only: bool = False
    runs: bool = True
    hours: int | None = None


@dataclass(frozen=True)
class DamageRules:
    bashing_per_level: Positive
    most_extra: int
    adds_per_scale: int
    adds_bonus: int
    halved_from: int
    halved_by: Positive
    pinprick_from: int
    pinprick: int


@dataclass(frozen=True)
class Velocity:
    from_: int
    dice: int = 0
    adds: int = 0
    lethal: bool = False


@dataclass(frozen=True)
class Ramming:
    difficulty: int
    safe_dice: int
    fast_dice: int
    most_multiplier: int
    scale_adds: int
    armor_per_die: Positive
    armor_per_add: Positive
    velocity: tuple[Velocity, ...]


@dataclass(frozen=True)
class Scale:
    scale: int
    up_to: int
    such_as: str = ""


@dataclass(frozen=True)
class Speeds:
    safe: int
    safe_meters: int
    max: int
    max_meters: int


@dataclass(frozen=True)
class Pilot:
    initiative: int
    dice: int
    remote: bool = False


@dataclass(frozen=True)
class Vehicle:
    name: str
    speeds: Speeds
    maneuver: Shift
    armor: int
    scale: int
    track: tuple[Count, ...]
    passengers: str = ""
    crew: int = 0
    weapons: str = ""
    or_weapons: str = ""
    stealth: int = 0
    missile_stealth: int = 0
    sensors: int = 0
    assistance: int = 0
    initiative: int = 0
    extra_actions: int = 0
    ai: Pilot | None = None
    note: str = ""

    def __post_init__(self) -> None:
        if self.levels < 1:
            raise InputError("a vehicle needs at least one health level")

    @property
    def levels(self) -> int:
        return sum(self.track)


@dataclass(frozen=True)
class Aberrant:
    dice: DiceRules
    states: Index[State]
    damage: DamageRules
    ramming: Ramming
    scales: Bands[Scale]
    vehicles: Index[Vehicle]

    def __post_init__(self) -> None:
        endless = [state.up_to is None and state.under is None for state in self.states.values()]
        if len(endless) < 2 or any(endless[:-1]) or not endless[-1]:
            raise InputError("needs some states with a limit, and then one with none", "states")
