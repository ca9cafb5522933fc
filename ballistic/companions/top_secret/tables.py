from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ballistic.core.lookup import Bands, Index
from ballistic.core.numbers import Count, Mph


@dataclass(frozen=True)
class Breaks:
    lucky_up_to: int
    bad_from: int


@dataclass(frozen=True)
class TurnLimit:
    up_to: int
    check_from: int


@dataclass(frozen=True)
class BrakingBand:
    up_to: int
    halved: bool


@dataclass(frozen=True)
class Braking:
    bands: Bands[BrakingBand]
    handling_lost: int
    failed_slows: int


@dataclass(frozen=True)
class Flats:
    up_to: int
    handling: int
    performance: Fraction


@dataclass(frozen=True)
class Bootleg:
    least_speed: int
    turns: int


@dataclass(frozen=True)
class BrakingSkid:
    modifier: int
    widest_angle: int


@dataclass(frozen=True)
class Downshift:
    modifier: int
    acceleration_times: int
    most_turns: int
    braking: int


@dataclass(frozen=True)
class Swerve:
    modifier: int
    feet: int


@dataclass(frozen=True)
class Bump:
    modifier: int


@dataclass(frozen=True)
class ControlledSpin:
    modifier: int
    crash: int


@dataclass(frozen=True)
class Unstuck:
    modifier: int
    four_wheel_drive: int
    each_chain: int
    each_pusher: int


@dataclass(frozen=True)
class Jump:
    modifier: int
    least_speed: int
    step: Mph
    feet: int
    feet_per_step: int
    ramp_speed: int
    ramp_times: int
    crash_margin: int
    mph_per_crash_point: Mph


@dataclass(frozen=True)
class Size:
    name: str
    modifier: int = 0
    halved: bool = False


@dataclass(frozen=True)
class Obstacle:
    name: str
    modifier: int


@dataclass(frozen=True)
class Maneuvers:
    bootleg: Bootleg
    braking_skid: BrakingSkid
    downshift: Downshift
    swerve: Swerve
    bump: Bump
    controlled_spin: ControlledSpin
    unstuck: Unstuck
    jump: Jump
    obstacles: Index[Obstacle]


@dataclass(frozen=True)
class FastCrashes:
    over: int
    step: Mph


@dataclass(frozen=True)
class Safety:
    belt: int
    bag: int
    bag_from_side: int
    bag_locations: tuple[int, ...]
    helmet_share: Fraction
    helmet_attack: int
    belt_attack: int
    head_location: int
    last_location: Count


@dataclass(frozen=True)
class Movement:
    name: str
    modifier: int
    up_to: int | None = None


@dataclass(frozen=True)
class Weapon:
    name: str
    rating: int
    counts: Literal["barrels", "charges"] | None = None


@dataclass(frozen=True)
class Mounts:
    most_barrels: Count
    rating: int
    damage: int


@dataclass(frozen=True)
class Shooting:
    sizes: Index[Size]
    movement: Bands[Movement]
    same_line: int
    weapons: Index[Weapon]
    mounts: Mounts


@dataclass(frozen=True)
class Cover:
    name: str
    least: int
    most: int
    materials: str


@dataclass(frozen=True)
class TopSecret:
    breaks: Breaks
    turns: Bands[TurnLimit]
    free_acceleration: Fraction
    braking: Braking
    flats: Bands[Flats]
    further_flat: int
    maneuvers: Maneuvers
    fast_crashes: FastCrashes
    safety: Safety
    shooting: Shooting
    cover: tuple[Cover, ...]
