"""The prize for an event, and the fame that a driver takes from it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.names import slug
from ballistic.core.numbers import check_range, counted, down_to, percent, rounding, yen
from ballistic.core.tables.equipment import Accessory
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
    check_range("prize", purse, 0, MAX_YEN)
    _check_events(record, edition)
    terms = list(_placing(record, purse, edition))
    for key, count in record.events.items():
        if count:
            row = edition.money.events.pick("event", key)
            terms.append(Term(row.name + (f" ×{count}" if count > 1 else ""), row.fame * count, "fame", ("fame",)))
    total = record.career_kills + kills_in(record, edition)
    for milestone in edition.money.milestones:
        if record.career_kills < milestone.kills <= total:
            terms.append(Term(f"Reaching {milestone.kills} kills", milestone.fame, "fame", ("fame",)))
    return Working(*terms)


def sponsor_threshold(accessories: Iterable[str], edition: Edition) -> int:
    """The fame that a sponsor looks for in the driver of a car with these accessories."""
    return edition.money.sponsor_fame + sum(part.sponsor_fame for part in _fitted(accessories, edition))


def sponsor_pay(record: Record, edition: Edition) -> int:
    return record.fame if record.won and record.fame >= sponsor_threshold(record.accessories, edition) else 0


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
            raise InputError(f"{row.name}: {victims}, but only {counted(kills, 'kill')}; add the kill too", key)
        if row.counts == "once" and groups[group] > 1:
            raise InputError(f"{row.name}: only one line of this kind can apply", key)
