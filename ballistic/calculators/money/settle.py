"""One driver's accounts after a fight."""

from functools import partial
from typing import TYPE_CHECKING, Any

from ballistic.calculators.kit.answer import Answer, Line, Sum
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import AnyCar, Number, Text
from ballistic.calculators.money.drawings import ledger
from ballistic.calculators.money.fame import RECORD, prospects, record_of
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import signed, yen
from ballistic.core.tables.parts import FACINGS
from ballistic.crew.fame import MAX_COUNT, MAX_YEN, prize, prize_step
from ballistic.crew.settling import Accounts, Item, settle

if TYPE_CHECKING:
    from ballistic.garage.car import Car

_MORE, _CAR = "Other money", "Price a car's damage"


def _repairs(car: "Car | None", given: dict[str, Any], edition: Edition) -> tuple[Item, ...]:
    """The tracker's own bill. Only a reader who names a car pays for importing it."""
    armor = {side: given[f"{side}_armor"] for side in FACINGS}
    used, lost = given["used"] or "", given["lost"] or ""
    if not car:
        if used or lost or given["tires"] or any(armor.values()):
            raise InputError("choose the car whose damage this is", "car")
        return ()
    from ballistic.calculators.money.losses import battered
    from ballistic.fight.bill import bill

    damaged = battered(car, used, lost, armor, given["tires"], edition)
    return bill(damaged.sheet, damaged.state, edition)


def _solve(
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
    record, purse = record_of(given), prize(prices, edition)
    other = Item("Parts and other repairs", -bought), Item("Work and private sales", earned), Item("Bets", bets)
    accounts = Accounts(cash, sold, wounds, hull_damage, hull_price, other, _repairs(car, given, edition))
    result = settle(record, purse, accounts, edition)
    net, after = result.money.total, result.cash_after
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
    working: list[Line] = [prize_step(prices, edition), Sum("Yen", result.money), Sum("Fame", result.fame), outlook]
    lines = result.money.terms or result.unpriced
    picture = partial(ledger, "Money from this event", result.money, yen, result.unpriced) if lines else None
    if after is None:
        detail = f"The rules give no price for hull repair, so agree on one for each HP. Without it: {yen(net)}."
        return Answer("Name a hull price", detail, facts, working, picture=picture)
    headline = f"{'Up' if net > 0 else 'Down'} {yen(abs(net))}" if net else "You break even"
    detail = f"Cash goes from {yen(cash)} to {yen(after)}. Fame changes by {signed(result.fame.total)}."
    return Answer(headline, detail, facts, working, "bad" if net < 0 else "good", picture)


CALCULATOR = Calculator(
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
    _solve,
)
