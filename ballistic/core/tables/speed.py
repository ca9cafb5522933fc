import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from ballistic.core import limits
from ballistic.core.dice import DiceSum
from ballistic.core.errors import InputError
from ballistic.core.lookup import Bands
from ballistic.core.names import quoted
from ballistic.core.numbers import Exact, Mph, Positive, check_range, decimal, read_exact

_SMALLEST = 10_000


@dataclass(frozen=True)
class Scale:
    """Models that are 1/`ratio` of life size."""

    ratio: Exact

    def __post_init__(self) -> None:
        if not 1 <= self.ratio <= _SMALLEST:
            raise InputError(f"scale must be from 1/1 to 1/{_SMALLEST}, not {self}", "scale")

    @classmethod
    def parse(cls, text: str) -> Self:
        """A scale typed as 1/64, 1:64, 64, 1/43.5 or 1/25th."""
        number = r"([+\-−]?(?:[1-9]\d{0,2},\d{3}|\d{1,6})(?:\.\d{1,4})?)"
        match = re.fullmatch(rf"(?:1\s*[/:⁄]\s*)?{number}\s*(?:st|nd|rd|th)?(?:\s*scale)?", text.strip().lower())
        if not match:
            raise InputError(f"{quoted(text)} is not a scale; write one such as 1/64", "scale")
        return cls(read_exact(match[1]))

    def __str__(self) -> str:
        return f"1/{decimal(self.ratio, 4).replace(',', '')}"


@dataclass(frozen=True)
class UsualScale:
    scale: Scale
    models: str
    also: tuple[Scale, ...] = ()


@dataclass(frozen=True)
class Distance:
    scale: Scale
    round_to: Mph
    inches_per_mph: Fraction
    less_inches: Fraction
    listed_to: int

    def __post_init__(self) -> None:
        check_range("listed-to", self.listed_to, self.round_to, limits.MPH)

    @property
    def listed_speeds(self) -> range:
        return range(self.round_to, self.listed_to + 1, self.round_to)


@dataclass(frozen=True)
class Severity:
    """A band that asks for a handling check, sends the car straight to a crash table, or does neither."""

    up_to: int | None = None
    difficulty: int | None = None
    crash: bool = False

    def __post_init__(self) -> None:
        if self.crash and self.difficulty is not None:
            raise InputError("give a difficulty or a crash, not both")


@dataclass(frozen=True)
class Braking:
    limit: Positive
    bands: Bands[Severity]


@dataclass(frozen=True)
class SpeedRow:
    up_to: int
    penalty: int
    max_bend: Positive
    ram_damage: DiceSum
    bend_penalty: int | None = None


@dataclass(frozen=True)
class Speed:
    distance: Distance
    scales: tuple[UsualScale, ...]
    braking: Braking
    maneuvering: Bands[SpeedRow]
