from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from ballistic.core.errors import InputError
from ballistic.core.lookup import Bands, Index
from ballistic.core.numbers import Mph, Positive
from ballistic.core.tables.speed import Severity

_LONGEST_STRIDE = 1000


@dataclass(frozen=True)
class Surface:
    """A kind of weather or of terrain."""

    name: str
    penalty: int
    wet: bool = False
    top_speed_cut: Annotated[int, 0, 100] = 0


@dataclass(frozen=True)
class WetSlicks:
    weather_multiplier: int
    acceleration_lost: int


@dataclass(frozen=True)
class RoadHazard:
    name: str
    difficulty: int
    terrain: bool = False


@dataclass(frozen=True)
class Water:
    slows: int
    deepest: Positive
    deepest_off_road: int
    depths: Bands[Severity]


@dataclass(frozen=True)
class Ditches:
    narrow_under: Fraction
    widest: Fraction
    narrow: Bands[Severity]
    wide: Bands[Severity]


@dataclass(frozen=True)
class Ramp:
    feet: Annotated[int, 1, _LONGEST_STRIDE]
    per: Mph
    over: int


@dataclass(frozen=True)
class Hazards:
    night_multiplier: int
    weather: Index[Surface]
    terrain: Index[Surface]
    wet_slicks: WetSlicks
    road: Index[RoadHazard]
    water: Water
    blowout: int
    damage: Bands[Severity]
    ditches: Ditches
    ramp: Ramp

    def __post_init__(self) -> None:
        if "clear" not in self.weather or "road" not in self.terrain:
            raise InputError('weather needs "clear" and terrain needs "road", which are the usual conditions')
