"""What a driver takes from an event: the prize, fame, and the accounts, line by line."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.names import slug
from ballistic.core.numbers import Exact, check_range, counted, decimal, down_to, percent, rounding, signed, yen
from ballistic.core.tables.equipment import Accessory
from ballistic.core.tables.money import Milestone, Split
from ballistic.core.working import Step, Term, Working

MAX_YEN = 1_000_000_000
MAX_COUNT = 10_000


@dataclass(frozen=True)
class Record:
    """One driver's event. `place` is 0 for none, and `events` counts the lines of the fame table by id.

    `fame` and `career_kills` are as the event began. `accessories` are the ids of those on the car.
    """

    place: int = 0
    events: Index[int] = Index()  # noqa: RUF009
    fame: int = 0
    career_kills: int = 0
    accessories: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_range("place", self.place, 0, limits.CARS)
        check_range("fame", self.fame, -MAX_YEN, MAX_YEN)
        check_range("career-kills", self.career_kills, 0, MAX_COUNT)

    @property
    def won(self) -> bool:
        return self.place == 1


def prize(prices: Sequence[int], edition: Edition) -> int:
    """The purse for an event between cars of these prices."""
    if not 1 <= len(prices) <= limits.CARS:
        raise InputError(f"list the prices of 1 to {limits.CARS} cars, not {len(prices)}", "prices")
    for price in prices:
        check_range("prices", price, 0, MAX_YEN // limits.CARS)
    return down_to(sum(prices), edition.money.prize_step)


def prize_step(prices: Sequence[int], edition: Edition) -> Step:
    purse = prize(prices, edition)
    gives = "so the prize is" if purse == sum(prices) else "which rounds down to a prize of"
    return Step(f"The cars cost {yen(sum(prices))} in all, {gives} {yen(purse)}.", "prizes")


def victim_event(fame: int, edition: Edition) -> str | None:
    """The id of the line earned for beating a driver with that much fame."""
    tiers = [(row.victim_fame, key) for key, row in edition.money.events.items() if row.victim_fame is not None]
    return max((tier for tier in tiers if tier[0] <= fame), default=(0, None))[1]


def kills_in(record: Record, edition: Edition) -> int:
    events = edition.money.events
    return sum(count for key, count in record.events.items() if events.pick("event", key).counts == "kill")


def fame_change(record: Record, purse: int, edition: Edition) -> Working[int]:
    terms = event_fame(record, purse, edition)
    return Working(*terms, *milestone_fame(record.career_kills, kills_in(record, edition), edition.money.milestones))


def event_fame(record: Record, purse: int, edition: Edition) -> list[Term[int]]:
    """For the place and the deeds, which owe nothing to the driver's past."""
    check_range("prize", purse, 0, MAX_YEN)
    _check_events(record, edition)
    terms = list(_placing(record, purse, edition))
    for key, count in record.events.items():
        if count:
            row = edition.money.events.pick("event", key)
            terms.append(Term(row.name + (f" ×{count}" if count > 1 else ""), row.fame * count, "fame", ("fame",)))
    return terms


def milestone_fame(career_kills: int, kills: int, milestones: Iterable[Milestone]) -> Iterator[Term[int]]:
    for milestone in milestones:
        if career_kills < milestone.kills <= career_kills + kills:
            yield Term(f"Reaching {milestone.kills} kills", milestone.fame, "fame", ("fame",))


def sponsor_threshold(accessories: Iterable[str], edition: Edition) -> int:
    """The fame that a sponsor looks for in the driver of a car with these accessories."""
    return edition.money.sponsor_fame + sum(part.sponsor_fame for part in _fitted(accessories, edition))


def sponsor_pay(record: Record, edition: Edition, limit: int | None = None) -> int:
    return sponsored(record.fame, sponsor_threshold(record.accessories, edition), limit) if record.won else 0


def sponsored(fame: int, threshold: int, limit: int | None) -> int:
    """What a winner's sponsor pays, up to a league's `limit`."""
    if fame < threshold:
        return 0
    return fame if limit is None else min(fame, limit)


def _fitted(accessories: Iterable[str], edition: Edition) -> list[Accessory]:
    return [edition.catalogue.accessories.pick("accessory", key) for key in dict.fromkeys(map(slug, accessories))]


def _placing(record: Record, purse: int, edition: Edition) -> Iterator[Term[int]]:
    if not 1 <= record.place <= len(edition.money.places):
        return
    place = edition.money.places[record.place - 1]
    fame = Fraction(purse * place.share)
    rounded = ", rounded down" if fame.denominator > 1 else ""
    yield Term(f"{place.name} ({percent(place.share)} of the prize{rounded})", math.floor(fame), "fame")
    for part in _fitted(record.accessories, edition) if record.won else ():
        before = math.floor(fame)
        fame *= part.win_fame_factor
        if extra := math.floor(fame) - before:
            yield Term(part.name + rounding(fame, math.floor(fame)), extra, "fame", ("fame",))


def _check_events(record: Record, edition: Edition) -> None:
    kills = kills_in(record, edition)
    groups: dict[str, int] = {}
    for key, count in record.events.items():
        row = edition.money.events.pick("event", key)
        check_range(key, count, 0, 1 if row.counts == "once" else MAX_COUNT)
        group = row.group or key
        groups[group] = groups.get(group, 0) + count
        if row.counts == "of-kill" and groups[group] > kills:
            victims = counted(groups[group], "such victim")
            scored = f"only {counted(kills, 'kill')}" if kills else "no kills"
            raise InputError(f"{row.name}: you have {victims} but {scored}, so add the kill too", key)
        if row.counts == "once" and groups[group] > 1:
            raise InputError(f"{row.name}: only one line of this kind can apply", key)


@dataclass(frozen=True)
class Item:
    """Income, or a bill if negative. None is a price that is still wanted."""

    name: str
    amount: Exact | None
    rule: str = "settling-up"
    rulings: tuple[str, ...] = ()


def prize_shares(place: int, starters: int, purse: int, split: Split) -> tuple[Item, ...]:
    """What one of so many starters takes of a league's prize, in whole yen."""
    share = split.places[place - 1] if 1 <= place <= len(split.places) else Fraction(0)
    for_place = purse * share.numerator // share.denominator
    for_starting = purse * split.starters.numerator // (split.starters.denominator * starters)
    return (
        Item("Prize", for_place, "league-format", ("league-prize",)),
        Item("Start money", for_starting, "league-format", ("league-prize",)),
    )


@dataclass(frozen=True)
class Accounts:
    """`sold` is the list price of what goes to a shop, and `wounds` are those whose healing is paid for.

    `repairs` and `sales` are priced already, and `other` is the referee's own lines. A league's `shares` take the
    place of the winner's prize.
    """

    cash: Exact = 0
    sold: int = 0
    wounds: int = 0
    hull_damage: int = 0
    hull_price: int | None = None
    other: tuple[Item, ...] = ()
    repairs: tuple[Item, ...] = ()
    sales: tuple[Item, ...] = ()
    notes: tuple[Step, ...] = ()
    shares: tuple[Item, ...] = ()
    sponsor_limit: int | None = None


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
    cash_before: Exact = 0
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
        *(accounts.shares or [Item("Prize", purse if record.won else 0, "prizes", ("winnings",))]),
        Item("Sponsor", sponsor_pay(record, edition, accounts.sponsor_limit), "sponsors", ("winnings",)),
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
