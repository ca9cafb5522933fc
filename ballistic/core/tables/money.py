"""Prizes, fame and bills. `data/money.yaml` explains the fields."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.numbers import Amount, Positive, Proportion


@dataclass(frozen=True)
class Income:
    name: str
    how: str


@dataclass(frozen=True)
class Place:
    name: str
    share: Fraction


@dataclass(frozen=True)
class FameEvent:
    name: str
    fame: int
    counts: Literal["once", "each", "kill", "of-kill"] = "once"
    group: str = ""
    victim_fame: int | None = None


@dataclass(frozen=True)
class Milestone:
    kills: int
    fame: int


@dataclass(frozen=True)
class Split:
    """A league's shares of the prize: one for each of the `places`, and one that all the `starters` divide.

    No sponsor pays more than `sponsor_limit`.
    """

    places: tuple[Proportion, ...]
    starters: Proportion = Fraction(0)
    sponsor_limit: Amount | None = None


@dataclass(frozen=True)
class Money:
    prize_step: Positive
    resale: Fraction
    healing: int
    sponsor_fame: int
    income: Index[Income]
    places: tuple[Place, ...]
    events: Index[FameEvent]
    milestones: tuple[Milestone, ...]

    def __post_init__(self) -> None:
        if not self.places:
            raise InputError("needs at least one place", "places")
