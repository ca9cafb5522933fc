"""What one driver earns and owes after a fight, line by line."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.numbers import Exact, check_range, counted, decimal, signed, yen
from ballistic.core.working import Step, Term, Working
from ballistic.crew.fame import MAX_COUNT, MAX_YEN, Record, fame_change, kills_in, sponsor_pay


@dataclass(frozen=True)
class Item:
    """Income, or a bill if negative. None is a price that is still wanted."""

    name: str
    amount: Exact | None
    rule: str = "settling-up"
    rulings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Accounts:
    """`sold` is the list price of what goes to a shop, and `wounds` are those whose healing is paid for.

    `repairs` and `sales` are priced already, and `other` is the referee's own lines.
    """

    cash: int = 0
    sold: int = 0
    wounds: int = 0
    hull_damage: int = 0
    hull_price: int | None = None
    other: tuple[Item, ...] = ()
    repairs: tuple[Item, ...] = ()
    sales: tuple[Item, ...] = ()
    notes: tuple[Step, ...] = ()


class Row(NamedTuple):
    label: str
    figure: str
    rule: str = ""
    kind: Literal["line", "opening", "wanted", "total"] = "line"


@dataclass(frozen=True)
class Statement:
    """`cash_after` is None until every bill in `unpriced` has a price. `notes` say what is not charged, and why."""

    money: Working[Fraction]
    fame: Working[int]
    unpriced: tuple[str, ...]
    cash_after: Fraction | None
    fame_after: int
    career_kills: int
    cash_before: int = 0
    notes: tuple[Step, ...] = ()

    def money_rows(self) -> Iterator[Row]:
        yield Row("Opening cash", yen(self.cash_before), kind="opening")
        yield from (Row(term.label, yen(term.value), term.rule) for term in self.money.terms)
        yield from (Row(name, "needs a price", "settling-up", "wanted") for name in self.unpriced)
        label = "So far, not final" if self.unpriced else "Closing cash"
        yield Row(label, yen(self.cash_before + self.money.total), kind="total")

    def fame_rows(self) -> Iterator[Row]:
        yield Row("Opening fame", decimal(self.fame_after - self.fame.total), kind="opening")
        yield from (Row(term.label, signed(term.value), term.rule) for term in self.fame.terms)
        yield Row("Closing fame", decimal(self.fame_after), kind="total")
        yield Row("Career kills", decimal(self.career_kills))


def resale(price: Exact, edition: Edition) -> Fraction:
    """What a shop pays for something of that list price."""
    check_range("sold", price, 0, MAX_YEN)
    return _payable(price * edition.money.resale)


def settle(record: Record, purse: int, accounts: Accounts, edition: Edition) -> Statement:
    fame = fame_change(record, purse, edition)
    check_range("wounds", accounts.wounds, 0, MAX_COUNT)
    medical_bill = accounts.wounds * edition.money.healing
    items = (
        Item("Prize", purse if record.won else 0, "prizes", ("winnings",)),
        Item("Sponsor", sponsor_pay(record, edition), "sponsors", ("winnings",)),
        Item("Sold to a shop", resale(accounts.sold, edition), "resale"),
        *accounts.sales,
        Item(f"Healing {counted(accounts.wounds, 'wound')}", -medical_bill, "medical-bills"),
        *accounts.repairs,
        *_hull(accounts),
        *accounts.other,
    )
    money = Working(*(Term(it.name, _payable(it.amount), it.rule, it.rulings) for it in items if it.amount))
    unpriced = tuple(item.name for item in items if item.amount is None)
    cash = None if unpriced else Fraction(accounts.cash + money.total)
    kills = record.career_kills + kills_in(record, edition)
    return Statement(money, fame, unpriced, cash, record.fame + fame.total, kills, accounts.cash, accounts.notes)


def _payable(amount: Exact) -> Fraction:
    """To two decimal places, in the shop's favor, so that the lines on show add up to the total on show."""
    return Fraction(math.floor(amount * 100), 100)


def _hull(accounts: Accounts) -> tuple[Item, ...]:
    damage = accounts.hull_damage
    price = accounts.hull_price
    check_range("hull-damage", damage, 0, MAX_COUNT)
    check_range("hull-price", price or 0, 0, MAX_YEN)
    return (Item(f"Repairing {damage} hull HP", None if price is None else -damage * price),) if damage else ()
