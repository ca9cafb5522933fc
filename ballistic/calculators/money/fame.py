"""The prize for an event and one driver's fame from it, with the inputs that `settle` shares."""

import re
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

from ballistic.calculators.kit.answer import Answer, Sum
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Flag, Number, Text
from ballistic.calculators.money.drawings import ledger
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.names import slug
from ballistic.core.numbers import decimal, read_whole, signed, yen
from ballistic.core.working import Step
from ballistic.crew.fame import (
    MAX_COUNT,
    MAX_YEN,
    Record,
    fame_change,
    prize,
    prize_step,
    sponsor_pay,
    sponsor_threshold,
)

_DRIVER, _KILLS, _DEEDS = "The driver before the event", "Special kills", "Other deeds"
_PLACES = {"1": "First", "2": "Second", "3": "Third", "none": "Lower"}


@lru_cache(maxsize=32)
def _price(entry: str, edition: Edition) -> int:
    """A figure, or the id of a sample car, which costs what this edition charges for it."""
    if slug(entry) not in edition.cars:
        return read_whole(entry)
    # Only a reader who names a car pays for importing the garage.
    from ballistic.garage.samples import sample_car
    from ballistic.garage.sheet import work_out

    return work_out(sample_car(entry, edition), edition).cost


def _read_prices(text: str, edition: Edition) -> tuple[int, ...]:
    """A comma with no space after it belongs to a number, as in 15,125."""
    entries = [entry.strip(" ,\t¥￥") for entry in re.split(r"[+;\n]|,(?=[\s¥￥])", text)]
    try:
        return tuple(_price(entry, edition) for entry in entries if entry)
    except InputError as error:
        raise InputError(f"{error}; put + between the prices") from None


# Named as the lines of the fame table.
_EVENTS = (
    Number("kills", "Kills by car", 0, 0, MAX_COUNT),
    Number("foot-kills", "Kills on foot", 0, 0, MAX_COUNT, group=_KILLS),
    Number("helpless", "Helpless victims", 0, 0, MAX_COUNT, group=_KILLS),
    Number("famous", "Famous victims", 0, 0, MAX_COUNT, group=_KILLS),
    Number("very-famous", "Very famous ones", 0, 0, MAX_COUNT, group=_KILLS),
    Number("pedestrians", "Unarmed people", 0, 0, MAX_COUNT, group=_KILLS),
    Flag("hand-weapons", "Used hand weapons", group=_DEEDS),
    Flag("wrecked-unhurt", "Lost the car, unhurt", group=_DEEDS),
    Flag("wrecked-wounded", "Lost the car, wounded", group=_DEEDS),
    Flag("left-car", "Left a working car", group=_DEEDS),
    Flag("left-arena", "Fled in a working car", group=_DEEDS),
    Flag("illegal", "Caught with illegal gear", group=_DEEDS),
)
RECORD = (
    Text("prices", "Every car's price, or a sample's name", "Skeeter + Firebug + Typhoon", _read_prices),
    Choice("place", "Place", "1", _PLACES),
    *_EVENTS,
    Number("fame", "Fame", 0, -MAX_YEN, MAX_YEN, step=100, group=_DRIVER),
    Number("career-kills", "Career kills", 0, 0, MAX_COUNT, group=_DRIVER),
    Flag("pimped", "Pimped ride", group=_DRIVER),
)


def record_of(given: Mapping[str, Any]) -> Record:
    counts = ((field.name, int(given[field.name.replace("-", "_")])) for field in _EVENTS)
    return Record(
        0 if given["place"] == "none" else int(given["place"]),
        Index((key, count) for key, count in counts if count),
        given["fame"],
        given["career_kills"],
        ("pimped-ride",) if given["pimped"] else (),
    )


def prospects(fame: int, record: Record, edition: Edition) -> Step:
    """What sponsors make of the driver now."""
    short = sponsor_threshold(record.accessories, edition) - fame
    verdict = f"{decimal(short)} short of a sponsor" if short > 0 else "enough for a sponsor"
    return Step(f"Fame is now {decimal(fame)}, {verdict}.", "sponsors")


def _solve(edition: Edition, prices: tuple[int, ...], **given: Any) -> Answer:
    record, purse = record_of(given), prize(prices, edition)
    change = fame_change(record, purse, edition)
    fame = record.fame + change.total
    outlook = prospects(fame, record, edition)
    facts = {"prize": purse, "change": change.total, "fame": fame, "sponsor_pay": sponsor_pay(record, edition)}
    return Answer(
        f"{signed(change.total)} fame",
        f"The prize is {yen(purse)}. {outlook}",
        {**facts, "sponsored": fame >= sponsor_threshold(record.accessories, edition)},
        [prize_step(prices, edition), Sum("Fame", change), outlook],
        "good" if change.total > 0 else "bad" if change.total else "plain",
        partial(ledger, "Fame from this event", change, signed) if change.terms else None,
    )


CALCULATOR = Calculator("fame", "Prize and fame", RECORD, _solve)
