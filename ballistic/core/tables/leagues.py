"""League formats. `data/leagues.yaml` explains the fields."""

from dataclasses import dataclass

from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.numbers import Amount, Count
from ballistic.core.tables.money import Split


@dataclass(frozen=True)
class Division:
    name: str
    budget: Amount | None = None


@dataclass(frozen=True)
class Award:
    """What a fight earns a driver, in points or in experience."""

    start: Count = 0
    kill: Count = 0
    places: tuple[Count, ...] = ()

    def of(self, place: int, kills: int) -> int:
        return self.start + self.kill * kills + (self.places[place - 1] if 1 <= place <= len(self.places) else 0)


@dataclass(frozen=True)
class Format:
    name: str
    summary: str
    starting_cash: Amount
    divisions: Index[Division]
    prize: Split
    floor: Amount
    hull_price: Amount
    pays_healing: bool
    points: Award
    experience: Award
    level_cost: Count
    top_level: Count

    def __post_init__(self) -> None:
        if not self.divisions:
            raise InputError("needs at least one division", "divisions")


@dataclass(frozen=True)
class Leagues:
    hull_difficulty: Count
    formats: Index[Format]

    def __post_init__(self) -> None:
        if not self.formats:
            raise InputError("needs at least one format", "formats")
