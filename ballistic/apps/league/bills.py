"""The week's repairs and healing, for every driver at once."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from ballistic.apps.league import pieces
from ballistic.apps.league.pieces import Page
from ballistic.core.errors import BallisticError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import Exact, counted, yen
from ballistic.league import workshop
from ballistic.league.entries import Dealing
from ballistic.league.league import League
from ballistic.league.state import Driver
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button, toggle

TITLE = "Repair and heal everyone"


class Bill(NamedTuple):
    driver: Driver
    entries: list[Dealing]

    @property
    def cost(self) -> Exact:
        return -sum(entry.total for entry in self.entries)

    @property
    def affordable(self) -> bool:
        return self.cost <= max(self.driver.cash, 0)


def needy(league: League) -> list[Driver]:
    """The computer sees to its own."""
    people = (it for it in league.drivers if not it.computer)
    return [it for it in people if (it.wounds and not it.dead) or any(car.damage for car in it.cars)]


def bills_of(league: League) -> Iterator[Bill]:
    for driver in needy(league):
        try:
            entries = workshop.overhaul(league, driver.id)
        except BallisticError:
            # The driver's own page says which car the edition cannot build.
            continue
        if entries:
            yield Bill(driver, entries)


def payable(bills: Iterable[Bill], unbilled: Collection[int]) -> list[Bill]:
    return [bill for bill in bills if bill.affordable and bill.driver.id not in unbilled]


def page(league: League, unbilled: Collection[int]) -> Page:
    bills = list(bills_of(league))
    paying = payable(bills, unbilled)
    told = f"{counted(len(paying), 'driver')} will pay. Untick any who would rather wait."
    answer = status("The week's bills", told if bills else "Nobody has anything to pay for.")
    pay = button("pay-bills", "", f"Pay {yen(sum(it.cost for it in paying))}", style="primary", enabled=bool(paying))
    return Page(answer, [_account(bill, bill.driver.id not in unbilled) for bill in bills], None, "standings", pay)


def _account(bill: Bill, ticked: bool) -> Html:
    driver = bill.driver
    rows = [pieces.row("Cash before", yen(driver.cash), "opening")]
    rows += pieces.money(line for entry in bill.entries for line in entry.lines)
    if bill.affordable:
        head: Content = toggle(f"billed:{driver.id}", driver.name, ticked)
        rows.append(pieces.row("Cash after", yen(driver.cash - bill.cost), "total"))
    else:
        why = f"{driver.name} cannot pay all {yen(bill.cost)}"
        head = pieces.small("go", f"driver-{driver.id}", why, "Choose what to pay for", "absent")
    return tag("div.account.bill", head, (ticked or not bill.affordable) and tag("dl", rows), data_key=driver.id)
