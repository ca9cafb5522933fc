from dataclasses import dataclass

from ballistic.core.lookup import Bands, Index
from ballistic.core.numbers import Mph


@dataclass(frozen=True)
class Terrain:
    name: str
    damage_speed: int
    handling: int
    cornering: int
    oil: int | None = None
    spikes: int | None = None


@dataclass(frozen=True)
class DamageCheck:
    step: Mph
    harms_from: int


@dataclass(frozen=True)
class WheelCritical:
    up_to: int
    id: str
    name: str
    loses: int = 0
    of: str = ""


@dataclass(frozen=True)
class Floor:
    damage: int
    most_points: int
    critical: int


@dataclass(frozen=True)
class Tires:
    name: str
    immune: bool = False
    cornering: int = 0
    every_turn: int | None = None


@dataclass(frozen=True)
class Suspension:
    name: str
    immune: bool = False
    floor: int = 0
    handling: int = 0


@dataclass(frozen=True)
class Cap:
    name: str
    points: int


@dataclass(frozen=True)
class DarkFuture:
    terrain: Index[Terrain]
    damage_check: DamageCheck
    wheel_criticals: Bands[WheelCritical]
    floor: Floor
    tires: Index[Tires]
    suspension: Index[Suspension]
    caps: Index[Cap]
