"""What one driver earns and owes after a fight, line by line."""

from dataclasses import dataclass
from fractions import Fraction

from ballistic.core.edition import Edition
from ballistic.core.numbers import Exact, check_range, counted
from ballistic.core.working import Term, Working
from ballistic.crew.fame import MAX_COUNT, MAX_YEN, Record, fame_change, kills_in, sponsor_pay


@dataclass(frozen=True)
class Item:
    """A sum that the table agreed on: income, or a bill if negative. None is a price that is still wanted."""

    name: str
    amount: Exact | None


@dataclass(frozen=True)
class Accounts:
    """`sold` is the list price of what goes to a shop, and `wounds` are those whose healing is paid for."""

    cash: int = 0
    sold: int = 0
    wounds: int = 0
    hull_damage: int = 0
    hull_price: int | None = None
    other: tuple[Item, ...] = ()


@dataclass(frozen=True)
class Statement:
    """`cash_after` is None until every bill in `unpriced` has a price."""

    money: Working[Fraction]
    fame: Working[int]
    unpriced: tuple[str, ...]
    cash_after: Fraction | None
    fame_after: int
    career_kills: int


def resale(price: Exact, edition: Edition) -> Fraction:
    check_range("sold", price, 0, MAX_YEN)
    return price * edition.money.resale


def medical_bill(wounds: int, edition: Edition) -> int:
    check_range("wounds", wounds, 0, MAX_COUNT)
    return wounds * edition.money.healing


def settle(record: Record, purse: int, accounts: Accounts, edition: Edition) -> Statement:
    fame, healing = fame_change(record, purse, edition), medical_bill(accounts.wounds, edition)
    items = (*_hull(accounts), *accounts.other)
    terms = [
        Term("Prize", Fraction(purse if record.won else 0), "prizes", ("winnings",)),
        Term("Sponsor", Fraction(sponsor_pay(record, edition)), "sponsors", ("winnings",)),
        Term("Sold to a shop", resale(accounts.sold, edition), "resale"),
        Term(f"Healing {counted(accounts.wounds, 'wound')}", Fraction(-healing), "medical-bills"),
        *(Term(item.name, Fraction(item.amount or 0), "settling-up") for item in items),
    ]
    money = Working(*(term for term in terms if term.value))
    unpriced = tuple(item.name for item in items if item.amount is None)
    cash = None if unpriced else Fraction(accounts.cash + money.total)
    kills = record.career_kills + kills_in(record, edition)
    return Statement(money, fame, unpriced, cash, record.fame + fame.total, kills)


def _hull(accounts: Accounts) -> tuple[Item, ...]:
    damage, price = accounts.hull_damage, accounts.hull_price
    check_range("hull-damage", damage, 0, MAX_COUNT)
    check_range("hull-price", price or 0, 0, MAX_YEN)
    return (Item(f"Repairing {damage} hull HP", None if price is None else -damage * price),) if damage else ()
