"""The prize for an event, and one driver's fame from it."""

from functools import partial
from typing import Any

from ballistic.calculators.kit.answer import Answer, Sum
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.money.drawings import ledger
from ballistic.calculators.money.record import RECORD, prospects, record_of
from ballistic.core.edition import Edition
from ballistic.core.numbers import signed, yen
from ballistic.crew.fame import fame_change, prize, prize_step, sponsor_pay, sponsor_threshold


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
