"""The tables and pictures of Money and fame."""

from ballistic.calculators.money.accounts import ledger
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal, percent, signed, yen
from ballistic.core.tables.money import FameEvent
from ballistic.core.working import Term, Working
from ballistic.crew.settling import prize
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from ballistic.show.parts import figure, table
from ballistic.show.shown import Shown


def field(edition: Edition) -> dict[str, int]:
    """The cars of the chapter's examples, and their prices."""
    cars = (sample_car(name, edition) for name in ("skeeter", "firebug", "typhoon"))
    return {car.name: sheet_of(car, edition).cost for car in cars}


def income(edition: Edition) -> Shown:
    return table("Ways to earn", ("Source", "How"), [(row.name, row.how) for row in edition.money.income.values()])


def purse(edition: Edition) -> Shown:
    prices = field(edition)
    cars = Working(*(Term(name, price, "prizes") for name, price in prices.items()))
    caption = f"These cars fight for a prize of {yen(prize(list(prices.values()), edition))}."
    return figure(caption, ledger("The cars in the event", cars, yen))


def places(edition: Edition) -> Shown:
    rows = [(place.name, percent(place.share)) for place in edition.money.places]
    return table("Fame for your place", ("Place", "Share of the prize"), rows)


def deeds(edition: Edition) -> Shown:
    rows = [(_deed(row), signed(row.fame)) for row in edition.money.events.values()]
    rows += [(f"Your career reaches {row.kills} kills", signed(row.fame)) for row in edition.money.milestones]
    return table("Fame and infamy", ("Deed", "Fame"), rows)


def _deed(row: FameEvent) -> str:
    return row.name if row.victim_fame is None else f"{row.name} ({decimal(row.victim_fame)} fame or more)"


def supplies(edition: Edition) -> Shown:
    rows = [
        (row.name, "List price" if row.cost_share else yen(row.cost)) for row in edition.catalogue.supplies.values()
    ]
    return table("Garage supplies", ("Supply", "Price"), rows)
