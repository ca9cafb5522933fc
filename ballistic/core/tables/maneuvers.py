from dataclasses import dataclass

from ballistic.core.errors import InputError
from ballistic.core.lookup import Bands, Index
from ballistic.core.numbers import Count


@dataclass(frozen=True)
class ManeuverKind:
    name: str
    difficulty: int = 0
    harder: int | None = None
    bends: bool = False
    skids: bool = False
    spins: bool = False
    sideways: Count = 0
    over: Count = 0
    stops_by: int | None = None
    fails_into: str = ""

    def __post_init__(self) -> None:
        if self.skids + self.spins + (self.stops_by is not None) > 1:
            raise InputError("give only one of skids, spins and stops-by")


@dataclass(frozen=True)
class BendRow:
    up_to: int
    difficulty: int
    ruling: str = ""


@dataclass(frozen=True)
class EvasiveAction:
    over: int
    sideways: Count


@dataclass(frozen=True)
class Maneuvers:
    least_drive: Count
    kinds: Index[ManeuverKind]
    bends: Bands[BendRow]
    bend_multiplier: int
    evasion: EvasiveAction

    def __post_init__(self) -> None:
        if "bootlegger" not in self.kinds:
            raise InputError('kinds needs "bootlegger", which the sharpest bends become')
