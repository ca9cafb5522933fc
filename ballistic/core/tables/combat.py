"""Shooting, collisions, fire, engines and dropped weapons. `data/combat/` explains the fields."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from ballistic.core.dice import FACES, DiceSum
from ballistic.core.errors import InputError
from ballistic.core.lookup import Bands, Index
from ballistic.core.numbers import Count, Mph, Proportion, check_range

_LARGEST = 1000


@dataclass(frozen=True)
class Rung:
    """A band of any of these tables, each of which fills in one figure."""

    up_to: int | None = None
    to_hit: int = 0
    difficulty: int = 0
    factor: Annotated[Fraction, 0, _LARGEST] = Fraction(1)


@dataclass(frozen=True)
class Targeting:
    side: int
    aimed: int
    target_stopped: int
    firer_stopped: int
    net_speed: Bands[Rung]
    smoke: int
    concealment: int
    fog: int
    weather: Index[int]
    night_multiplier: int
    aim_dice: int


@dataclass(frozen=True)
class Damage:
    deflects_from: int
    deflects_always: int
    deflected_blast: Proportion
    inside: Proportion
    wear: Count
    blast_step: Annotated[int, 1, _LARGEST]
    blast_falloff: Proportion


@dataclass(frozen=True)
class Wrecks:
    hp_share: Fraction
    junk_at: Annotated[int, -_LARGEST, 0]
    pieces: DiceSum
    junk_weight: Fraction
    junk_feet: int
    junk_debris: Count
    debris_from: int
    debris: tuple[Count, ...]

    def __post_init__(self) -> None:
        check_range("the fewest pieces", self.pieces.dice + self.pieces.plus, 1, _LARGEST)
        if len(self.debris) != len(FACES):
            raise InputError(f"debris needs an area for each of a die's {len(FACES)} faces")


@dataclass(frozen=True)
class CollisionKind:
    name: str
    speed: Literal["sum", "difference", "own"]
    strikes_with: Literal["front", "side"]
    strikes: Literal["front", "rear", "side"]
    speed_share: Proportion = Fraction(1)
    factor: Annotated[Fraction, 0, _LARGEST] = Fraction(1)
    table: Annotated[int, 1, 2] = 1
    crashes: bool = False
    stuns: bool = False
    after: Literal["same", "difference", "average", "stop"] = "same"
    shunts: Fraction | None = None
    harder_shunt: int = 0


@dataclass(frozen=True)
class Collisions:
    kinds: Index[CollisionKind]
    weights: Bands[Rung]
    injury_over: int
    injury_share: Fraction
    stun: DiceSum
    stun_over: int
    stun_step: Mph
    average_to: Mph
    breaking_slows: int

    def __post_init__(self) -> None:
        if "fixed-object" not in self.kinds:
            raise InputError('kinds needs "fixed-object"')


@dataclass(frozen=True)
class FireRules:
    out_on: Index[int]
    explodes_at: Annotated[int, 1, _LARGEST]
    tank_delay: DiceSum
    cook_off_factor: Count

    def __post_init__(self) -> None:
        if set(self.out_on) != {"smolders", "dies-quickly", "burns-on"}:
            raise InputError("out-on needs one figure each for smolders, dies-quickly and burns-on")


@dataclass(frozen=True)
class EngineFire:
    damage: DiceSum
    burn_time: int | None = None


@dataclass(frozen=True)
class Leak:
    turns: int
    on: int
    needs: int
    fire: EngineFire


@dataclass(frozen=True)
class EngineRow:
    result: str
    name: str
    summary: str
    up_to: int | None = None
    to_hit: int = 0
    turns: int = 0
    reroll: DiceSum | None = None
    reroll_minutes: int = 0
    acceleration: int = 0
    top_speed: int = 0
    again_from: int = 0
    grace: int = 0
    fails_on: int = 0
    turbo_fails_on: int = 0
    power_for: DiceSum | None = None
    leak: Leak | None = None
    destroys: bool = False
    fire: EngineFire | None = None
    repair: int | None = None
    repair_cost: Fraction | None = None


@dataclass(frozen=True)
class Engine:
    roll: DiceSum
    damage_step: Annotated[int, 1, _LARGEST]
    coasting: int
    table: Bands[EngineRow]

    def __post_init__(self) -> None:
        if len(self.results) < len(self.table):
            raise InputError("two rows of the table have the same result")

    @property
    def results(self) -> Index[EngineRow]:
        return Index((row.result, row) for row in self.table)


@dataclass(frozen=True)
class Dropped:
    speed_multiplier: int
    distances: Bands[Rung]


@dataclass(frozen=True)
class Combat:
    targeting: Targeting
    damage: Damage
    wrecks: Wrecks
    collisions: Collisions
    fire: FireRules
    engine: Engine
    dropped: Dropped
