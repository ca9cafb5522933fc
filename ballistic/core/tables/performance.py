"""The power and weight table, and the figures that go with it."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ballistic.core.errors import InputError
from ballistic.core.lookup import Bands, Index
from ballistic.core.names import quoted, slug
from ballistic.core.numbers import read_whole


class Cell(NamedTuple):
    """Written 120/25, or X for a car that cannot move."""

    top_speed: int
    acceleration: int

    @classmethod
    def parse(cls, text: str) -> "Cell":
        if slug(text) == "x":
            return cls(0, 0)
        if text.count("/") != 1:
            raise InputError(f"{quoted(text)} is neither X nor a top speed and acceleration such as 120/25")
        return cls(*map(read_whole, text.split("/")))

    def __str__(self) -> str:
        return f"{self.top_speed}/{self.acceleration}"


@dataclass(frozen=True)
class Column:
    up_to: int
    mpg_penalty: int


@dataclass(frozen=True)
class PerformanceTable:
    lightest: int
    columns: Bands[Column]
    rows: Index[tuple[Cell, ...]]
    electric_bonus: int
    electric_cap: int
    turbo_power: tuple[int, ...]
    turbo_mpg: int
    overweight_rounding: int
    overweight_step: int
    overweight_penalty: int
    speed_step: int
    least_mpg: int
    handling_dice: int
    cruising: Index[Fraction]

    def __post_init__(self) -> None:
        for power, cells in self.rows.items():
            if not power.isdecimal() or len(cells) != len(self.columns):
                raise InputError(f"row {quoted(power)} needs a whole power and {len(self.columns)} cells")
        if not self.rows or any(low >= high for low, high in pairwise(self.powers)):
            raise InputError("rows must go from the least power to the most")
        if min(self.overweight_rounding, self.overweight_step, self.speed_step) < 1:
            raise InputError("overweight-rounding, overweight-step and speed-step must be 1 or more")

    @property
    def powers(self) -> tuple[int, ...]:
        return tuple(map(int, self.rows))
