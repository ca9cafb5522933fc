"""What a fight keeps of each driver's money and fame."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.numbers import check_range
from ballistic.crew.fame import MAX_COUNT, MAX_YEN
from ballistic.fight.holdings import holdings

if TYPE_CHECKING:
    from ballistic.fight.board import Board

LONGEST_LABEL = 80


@dataclass(frozen=True)
class Salvaged:
    """An attempt on the holding of `car` whose key is `item`. What is taken is sold unless it is `kept`."""

    car: str
    item: str
    taken: bool
    kept: bool = False


@dataclass(frozen=True)
class MoneyLine:
    """A line of the referee's: income, or a bill if negative."""

    label: str
    amount: int


@dataclass(frozen=True)
class Books:
    """One driver's accounts. `cash`, `fame` and `career_kills` are as the fight began; `events` count lines of fame.

    `pays_healing`, `hull_price` and a league's own `prize` are None until the table agrees on them.
    """

    cash: int = 0
    fame: int = 0
    career_kills: int = 0
    place: int = 0
    events: Index[int] = Index()  # noqa: RUF009
    salvage: tuple[Salvaged, ...] = ()
    pays_healing: bool | None = None
    hull_price: int | None = None
    prize: int | None = None
    lines: tuple[MoneyLine, ...] = ()


def check_books(books: Books, board: "Board") -> None:
    check_range("cash", books.cash, -MAX_YEN, MAX_YEN)
    check_range("fame", books.fame, -MAX_YEN, MAX_YEN)
    check_range("hull-price", books.hull_price or 0, 0, MAX_YEN)
    check_range("prize", books.prize or 0, 0, MAX_YEN)
    check_range("place", books.place, 0, limits.CARS)
    check_range("career-kills", books.career_kills, 0, MAX_COUNT)
    for key, count in books.events.items():
        board.edition.money.events.pick("event", key)
        check_range("count", count, 0, MAX_COUNT)
    for line in books.lines:
        check_range("amount", line.amount, -MAX_YEN, MAX_YEN)
        if not 0 < len(line.label) <= LONGEST_LABEL:
            raise InputError(f"a label must have 1 to {LONGEST_LABEL} characters, not {len(line.label)}", "label")
    for name in dict.fromkeys(job.car for job in books.salvage):
        keys = {thing.key for thing in holdings(board.car(name), board.edition)}
        if unknown := [job.item for job in books.salvage if job.car == name and job.item not in keys]:
            raise InputError(f"{name} has no part {unknown[0]} to salvage", "item")
