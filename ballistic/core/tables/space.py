from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.numbers import Count, Size

Angle = Annotated[int, 0, 180]


@dataclass(frozen=True)
class Sizes:
    car_length: Size
    car_width: Size
    person: Size
    junk: Size
    mine: Size
    wall_section: Size


@dataclass(frozen=True)
class Arcs:
    fixed: Angle
    window: Angle


@dataclass(frozen=True)
class Courses:
    same_way: Angle
    opposed: Angle

    def __post_init__(self) -> None:
        if self.same_way >= self.opposed:
            raise InputError("same-way must be less than opposed")


@dataclass(frozen=True)
class Reverse:
    speed: Size
    bends: Count


@dataclass(frozen=True)
class Paths:
    spacing: Count
    shunt: Size
    reverse: Reverse
    fishtails: Index[Angle]


@dataclass(frozen=True)
class Contact:
    stops_short: Size
    glancing: Angle
    glancing_share: Annotated[Fraction, 0, 1]
    ramp: Angle


@dataclass(frozen=True)
class Space:
    sizes: Sizes
    arcs: Arcs
    courses: Courses
    reach: Count
    grenade_miss: Count
    paths: Paths
    contact: Contact
    round_limit: Size
