"""What a fight keeps of each driver's money and fame."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ballistic.core import limits
from ballistic.core.lookup import Index
from ballistic.core.numbers import check_range
from ballistic.crew.fame import MAX_COUNT, MAX_YEN

if TYPE_CHECKING:
    from ballistic.fight.board import Board


@dataclass(frozen=True)
class Salvaged:
    """An attempt on the `item` of another `car`. What is taken is sold unless it is `kept`."""

    car: str
    item: int
    taken: bool
    kept: bool = False


@dataclass(frozen=True)
class Books:
    """One driver's accounts. `cash`, `fame` and `career_kills` are as the fight began; `events` count lines of fame."""

    cash: int = 0
    fame: int = 0
    career_kills: int = 0
    place: int = 0
    events: Index[int] = Index()  # noqa: RUF009
    salvage: tuple[Salvaged, ...] = ()
    pays_healing: bool = False
    hull_price: int | None = None
    other: int = 0


def check_books(books: Books, board: "Board") -> None:
    for name, amount in ("cash", books.cash), ("fame", books.fame), ("other money", books.other):
        check_range(name, amount, -MAX_YEN, MAX_YEN)
    check_range("a price", books.hull_price or 0, 0, MAX_YEN)
    check_range("place", books.place, 0, limits.CARS)
    for count in books.career_kills, *books.events.values():
        check_range("kills and events", count, 0, MAX_COUNT)
    for key in books.events:
        board.edition.money.events.pick("event", key)
    for job in books.salvage:
        board.car(job.car).item(job.item)
