from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from ballistic.core.lookup import Bands, Index
from ballistic.core.numbers import Count, Shift


@dataclass(frozen=True)
class PoolRules:
    most: int
    narrowest: int
    extra_action: int


@dataclass(frozen=True)
class StatRange:
    lowest: Shift
    highest: Shift


@dataclass(frozen=True)
class Quality:
    name: str
    means: str
    up_to: int | None = None


@dataclass(frozen=True)
class Armor:
    light: int
    shock_through: int
    covers: int


@dataclass(frozen=True)
class Location:
    name: str
    up_to: int
    boxes: Count = 0
    durable: bool = False
    hardy: bool = False
    spills_to: str = ""


@dataclass(frozen=True)
class Penalties:
    front_end_shock: int
    front_end_killing: int
    wheel: int
    called_shot: int


@dataclass(frozen=True)
class Chase:
    # The odds of a chase are worked out for every gap up to this.
    escape: Annotated[int, 1, 30]
    edge: int


@dataclass(frozen=True)
class CollisionKind:
    name: str
    location: str
    chassis_share: Fraction = Fraction(0)
    both_speeds: bool = False


@dataclass(frozen=True)
class SpeedBand:
    name: str
    killing: int
    area: int


@dataclass(frozen=True)
class Collisions:
    kinds: Index[CollisionKind]
    speeds: Index[SpeedBand]
    jolt: int
    area_damage: int


@dataclass(frozen=True)
class WildTalents:
    dice: PoolRules
    stats: StatRange
    quality: Bands[Quality]
    armor: Armor
    locations: Index[Location]
    penalties: Penalties
    chase: Chase
    collisions: Collisions

    def __post_init__(self) -> None:
        Bands(self.locations.values())
        named = [row.spills_to for row in self.locations.values() if row.spills_to]
        for name in named + [kind.location for kind in self.collisions.kinds.values()]:
            self.locations.pick("location", name)
