"""Weapons, mounts and accessories. `data/catalogue/` explains the fields."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from ballistic.core.dice import FACES, DiceSum
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.numbers import Amount, Count, Factor, Positive, Shift
from ballistic.core.tables.parts import Attack, Part, Penalty, Side, Zone

Vision = Literal["sight", "infrared"]


@dataclass(frozen=True)
class Cone:
    length: Positive
    width: int
    raked_width: int
    safe_forward_speed: int


@dataclass(frozen=True, kw_only=True)
class Gun(Part):
    attack: Attack
    ammunition: str
    rof: Positive
    max_rof: Positive | None = None
    cost_per_rof: Amount = 0
    short_name: str = ""
    jams_on: int | None = None
    cone: Cone | None = None


@dataclass(frozen=True, kw_only=True)
class Rocket(Part):
    attack: Attack
    range_step: Positive
    range_penalty: int
    detonates_at: int


@dataclass(frozen=True, kw_only=True)
class Ammunition(Part):
    round_cost: Fraction
    types: tuple[str, ...]
    per_box: int = 0
    drum: str = ""
    any_zone: bool = False

    def __post_init__(self) -> None:
        if not self.types:
            raise InputError("types needs at least one type")
        if self.per_box < 1 and not self.drum:
            raise InputError("needs a drum, or a per-box of 1 or more")


@dataclass(frozen=True, kw_only=True)
class Drum(Part):
    holds: int
    turns_to_change: int

    def __post_init__(self) -> None:
        if self.holds < 1:
            raise InputError("holds must be 1 or more")


@dataclass(frozen=True)
class Spread:
    close: int
    close_bonus: int
    far: int
    step: Positive
    falloff: int


@dataclass(frozen=True, kw_only=True)
class Modifier(Part):
    """An ammunition type, a warhead, a guidance kit or an addition to a dispenser's load."""

    extra_dice: Shift = 0
    extra_damage: Shift = 0
    pierce: int = 0
    to_hit: int = 0
    burn_time: int = 0
    burn_damage: DiceSum | None = None
    spread: Spread | None = None
    full_turn: bool = False
    decoy_radius: Count = 0
    fits: tuple[str, ...] = ()
    width_factor: Factor = Fraction(1)
    blocks: tuple[Vision, ...] = ()
    engine_roll: DiceSum | None = None
    lingers: DiceSum | None = None
    trigger_radius: Count = 0
    remote: bool = False

    @property
    def guides(self) -> bool:
        return self.full_turn or bool(self.decoy_radius)

    def change(self, attack: Attack) -> Attack:
        return replace(
            attack,
            damage=DiceSum(max(0, attack.damage.dice + self.extra_dice), attack.damage.plus + self.extra_damage),
            pierce=attack.pierce + self.pierce,
            to_hit=attack.to_hit + self.to_hit,
            burn_time=attack.burn_time + self.burn_time,
            burn_damage=self.burn_damage or attack.burn_damage,
        )


def attack_with(attack: Attack, modifiers: Iterable[Modifier]) -> Attack:
    for modifier in modifiers:
        attack = modifier.change(attack)
    return attack


@dataclass(frozen=True, kw_only=True)
class Dispenser(Part):
    loads: tuple[str, ...]
    spaces_per_use: Fraction
    max_uses: int | None = None


@dataclass(frozen=True, kw_only=True)
class Load(Part):
    width: Count = 0
    length: Count = 0
    attack: Attack | None = None
    tire_damage: tuple[tuple[int, ...], ...] = ()
    extra_tire_damage: int = 0
    crash_tables: tuple[int, ...] = ()
    hazard: str = ""
    blocks: tuple[Vision, ...] = ()
    smoke_turns: int = 0
    easier_by: int = 0
    dropped_behind: int = 0

    def __post_init__(self) -> None:
        if self.crash_tables and (len(self.crash_tables) != len(FACES) or not set(self.crash_tables) <= {1, 2}):
            raise InputError(f"needs a 1 or a 2 for each of a die's {len(FACES)} faces", "crash-tables")


@dataclass(frozen=True)
class Position:
    arc: int
    facing: Side = "front"
    needs: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Mount(Part):
    positions: Index[Position]
    cost_per_space: int = 0
    weight_per_space: int = 0
    computer_gunnery: int | None = None
    crewed: bool = False
    chosen_facing: bool = False
    refuses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ram:
    facings: tuple[Side, ...]
    dealt: Factor = Fraction(1)
    taken: Factor = Fraction(1)
    pierce: int = 0
    pedestrian_factor: int | None = None
    tire_factor: int | None = None
    tire_pierce: int = 0
    charge: Attack | None = None


@dataclass(frozen=True, kw_only=True)
class Accessory(Part):
    zone: Zone | None = None
    cost_per_weapon: int = 0
    seats: Count = 0
    crewed: bool = False
    free_copy: int | None = None
    to_hit: int = 0
    turret_to_hit: int | None = None
    aimed_to_hit: int = 0
    free_aim: bool = False
    untrained_skill: int = 0
    training_days: int = 0
    ignores: tuple[Penalty, ...] = ()
    jams: tuple[str, ...] = ()
    roll_factor: Factor = Fraction(1)
    safe_up_to: int | None = None
    terrain_relief: int = 0
    ram: Ram | None = None
    attack: Attack | None = None
    cocoon_hp: Count = 0
    cocoon_turns: int = 0
    launch_height: Count = 0
    glide: int = 0
    glide_per_turn: Amount = 0
    spare_rounds: int = 0
    hand_weapon_arc: int = 0
    radio_miles: int = 0
    win_fame_factor: Fraction = Fraction(1)
    sponsor_fame: int = 0
