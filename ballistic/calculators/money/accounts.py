"""What a driver takes from an event: the prize, fame, and the settled accounts."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from ballistic.calculators.kit import Answer, AnyCar, Calculator, Choice, Flag, Line, Number, Sum, Text
from ballistic.calculators.kit.shapes import WIDTH, box, label, line, picture
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.limits import LARGEST
from ballistic.core.lookup import Index
from ballistic.core.markup import Html
from ballistic.core.names import quoted, slug
from ballistic.core.numbers import Exact, decimal, read_whole, signed, yen
from ballistic.core.tables.parts import FACINGS
from ballistic.core.working import Step, Working
from ballistic.crew import settling
from ballistic.crew.settling import MAX_COUNT, MAX_YEN, Accounts, Item, Record

_ROW = 32
_LEFT = 2
_RIGHT = WIDTH - 2


def ledger(
    title: str, working: Working[int] | Working[Fraction], written: Callable[[Exact], str], unpriced: Sequence[str] = ()
) -> Html:
    """`written` words each amount, and `unpriced` names the lines that have none yet."""
    rows: list[tuple[str, Exact | None]] = [(term.label, term.value) for term in working.terms]
    rows += [(name, None) for name in unpriced]
    largest = max((abs(float(value or 0)) for _, value in rows), default=0) or 1
    marks = [label((_LEFT, 14), title, "strong", "start")]
    words = []
    for row, (name, value) in enumerate(rows):
        y = 40 + _ROW * row
        figure = "price needed" if value is None else written(value)
        loss = value is None or value < 0
        marks += [label((_LEFT, y), name, "", "start"), label((_RIGHT, y), figure, "bad" if loss else "", "end")]
        if value:
            width = max(abs(float(value)) / largest * (_RIGHT - _LEFT), 2)
            marks.append(box((_LEFT, y + 6), width, 6, "hot" if loss else "cool", 1))
        words.append(f"{name}: {figure}.")
    y = 26 + _ROW * len(rows)
    name = "So far" if unpriced else "Total"
    total = written(working.total)
    marks += [line((_LEFT, y + 2), (_RIGHT, y + 2)), label((_LEFT, y + 20), name, "strong", "start")]
    marks.append(label((_RIGHT, y + 20), total, "strong", "end"))
    return picture(f"{title}. {' '.join(words)} {name}: {total}.", y + 28, marks)


_DRIVER = "The driver before the event"
_KILLS = "Special kills"
_DEEDS = "Other deeds"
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
    """A comma with no space after it belongs to a number, as in 15,125. In a list, "15 125" may be two."""
    entries = [entry.strip(" ,\t¥￥") for entry in re.split(r"[+;\n]|,(?=[\s¥￥])", text)]
    for entry in entries:
        if re.fullmatch(r"\d+( +\d+)+", entry):
            raise InputError(f"{quoted(entry)} could be one price or several; put + between the prices")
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
    short = settling.sponsor_threshold(record.accessories, edition) - fame
    verdict = f"{decimal(short)} short of a sponsor" if short > 0 else "enough for a sponsor"
    return Step(f"Fame is now {decimal(fame)}, {verdict}.", "sponsors")


def _solve_fame(edition: Edition, prices: tuple[int, ...], **given: Any) -> Answer:
    """The prize for an event and one driver's fame from it, with the inputs that `settle` shares."""
    record = record_of(given)
    purse = settling.prize(prices, edition)
    change = settling.fame_change(record, purse, edition)
    fame = record.fame + change.total
    outlook = prospects(fame, record, edition)
    facts = {"prize": purse, "change": change.total, "fame": fame, "sponsor_pay": settling.sponsor_pay(record, edition)}
    return Answer(
        f"{signed(change.total)} fame",
        f"The prize is {yen(purse)}. {outlook}",
        {**facts, "sponsored": fame >= settling.sponsor_threshold(record.accessories, edition)},
        [settling.prize_step(prices, edition), Sum("Fame", change, signed), outlook],
        "good" if change.total > 0 else "bad" if change.total else "plain",
        partial(ledger, "Fame from this event", change, signed) if change.terms else None,
    )


FAME = Calculator("fame", "Prize and fame", RECORD, _solve_fame)


if TYPE_CHECKING:
    from ballistic.garage.car import Car

_MORE = "Other money"
_CAR = "Price a car's damage"


def _repairs(car: "Car | None", given: dict[str, Any], edition: Edition) -> tuple[Item, ...]:
    """The tracker's own bill. Only a reader who names a car pays for importing it."""
    armor = {side: given[f"{side}_armor"] for side in FACINGS}
    used = given["used"] or ""
    lost = given["lost"] or ""
    if not car:
        if used or lost or given["tires"] or any(armor.values()):
            raise InputError("choose the car whose damage this is", "car")
        return ()
    from ballistic.calculators.money.losses import battered
    from ballistic.fight.holdings import bill

    damaged = battered(car, used, lost, armor, given["tires"], edition)
    return bill(damaged.sheet, damaged.state, edition)


def _solve_settle(
    edition: Edition,
    prices: tuple[int, ...],
    cash: int,
    sold: int,
    wounds: int,
    hull_damage: int,
    hull_price: int | None,
    bought: int,
    earned: int,
    bets: int,
    car: "Car | None",
    **given: Any,
) -> Answer:
    """One driver's accounts after a fight."""
    record = record_of(given)
    purse = settling.prize(prices, edition)
    other = Item("Parts and other repairs", -bought), Item("Work and private sales", earned), Item("Bets", bets)
    accounts = Accounts(cash, sold, wounds, hull_damage, hull_price, other, _repairs(car, given, edition))
    result = settling.settle(record, purse, accounts, edition)
    net = result.money.total
    after = result.cash_after
    facts = {
        "prize": purse,
        "lines": {term.label: term.value for term in result.money.terms},
        "unpriced": result.unpriced,
        "net": None if after is None else net,
        "cash": after,
        "fame_change": result.fame.total,
        "fame": result.fame_after,
        "career_kills": result.career_kills,
    }
    outlook = prospects(result.fame_after, record, edition)
    working: list[Line] = [
        settling.prize_step(prices, edition),
        Sum("Balance", result.money, yen),
        Sum("Fame", result.fame, signed),
        outlook,
    ]
    lines = result.money.terms or result.unpriced
    picture = partial(ledger, "Money from this event", result.money, yen, result.unpriced) if lines else None
    if after is None:
        detail = f"The rules give no price for hull repair, so agree on one for each HP. Without it: {yen(net)}."
        return Answer("Name a hull price", detail, facts, working, picture=picture)
    headline = f"{'Up' if net > 0 else 'Down'} {yen(abs(net))}" if net else "You break even"
    detail = f"Cash goes from {yen(cash)} to {yen(after)}. Fame changes by {signed(result.fame.total)}."
    return Answer(headline, detail, facts, working, "bad" if net < 0 else "good", picture)


SETTLE = Calculator(
    "settle",
    "Settling up",
    (
        *RECORD,
        Number("wounds", "Wounds to pay for", 0, 0, MAX_COUNT),
        Number("hull-damage", "Hull HP to repair", 0, 0, MAX_COUNT),
        Number("hull-price", "Price per HP", None, 0, MAX_YEN, unit="¥", step=10),
        Number("sold", "Sold, at list price", 0, 0, MAX_YEN, unit="¥", step=100),
        Number("bought", "Parts, other repairs", 0, 0, MAX_YEN, unit="¥", step=100),
        AnyCar("car", "Your car", blank="None", group=_CAR),
        Text("used", "Used, such as 12 mmg + 2 light-rocket", "", lambda text, _: text, group=_CAR),
        Text("lost", "Parts destroyed, such as turret", "", lambda text, _: text, group=_CAR),
        *(Number(f"{side}-armor", f"{side.title()} armor HP lost", 0, 0, LARGEST, group=_CAR) for side in FACINGS),
        Number("tires", "Tires destroyed", 0, 0, 4, group=_CAR),
        Number("cash", "Cash before", 0, -MAX_YEN, MAX_YEN, unit="¥", step=100, group=_MORE),
        Number("earned", "Work, private sales", 0, 0, MAX_YEN, unit="¥", step=100, group=_MORE),
        Number("bets", "Bets won or lost", 0, -MAX_YEN, MAX_YEN, unit="¥", step=100, group=_MORE),
    ),
    _solve_settle,
)
