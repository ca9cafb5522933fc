"""Small pieces that several of the league's pages share."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ballistic.apps.builder.garage_tab import LOCAL_ADDRESS, LOOPBACK, qr_code
from ballistic.apps.tracker import damage_sheet
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, join, rule_link, tag
from ballistic.core.names import listed
from ballistic.core.numbers import Exact, counted, decimal, signed, yen
from ballistic.league.damage import damaged, layout
from ballistic.league.entries import Fought
from ballistic.league.links import Card
from ballistic.league.state import Driver, Line, Moment, OwnedCar, total
from ballistic.widgets.controls import button

_NO_ADDRESS = "A notebook has no web address, so there is no link here. Use the book's site, or export the league."


class Page(NamedTuple):
    """`keys` go in the bar, after Back to the page named `back`. With neither, the bar holds the tabs."""

    answer: Html
    main: Content
    side: Content = None
    back: str | None = None
    keys: Content = None
    above: Content = None


def small(name: str, value: str, text: str, note: str = "", style: str = "") -> Html:
    """A button with small print."""
    return button(name, value, text, bool(note) and join(" ", tag("small", note)), style=style)


def gain(amount: Exact) -> str:
    return f"+{yen(amount)}" if amount > 0 else yen(amount)


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def wear(car: OwnedCar) -> str:
    """In a word or two, or nothing if the car is as new."""
    if all(key.endswith((":rounds", ":use")) for key in car.damage):
        return "to restock" if car.damage else ""
    return "damaged"


def car_label(car: OwnedCar) -> str:
    return f"{car.design.name} ({wear(car)})" if car.damage else car.design.name


def result_of(fight: Fought, moments: Iterable[Moment]) -> str:
    """Who placed, and who was killed, by the names that they had then."""
    names = {moment.driver.id: moment.driver.name for moment in moments}
    results = [it for it in fight.results if it.driver in names]
    placed = sorted((it.place, names[it.driver]) for it in results if it.place)
    places = [f"{name} wins" if place == 1 else f"{name} is {ordinal(place)}" for place, name in placed[:3]]
    killed = [names[it.driver] for it in results if it.dead]
    told = f"{listed(places)}." if places else "Nobody takes a place."
    return f"{told} {listed(killed)} {'is' if len(killed) == 1 else 'are'} killed." if killed else told


def row(label: Content, figure: str, style: str = "") -> Html:
    return tag(f"div.{style}", tag("dt", label), tag("dd", figure))


def money(lines: Iterable[Line]) -> Iterator[Html]:
    return (row(rule_link(it.rule, it.label) if it.rule else it.label, gain(it.amount)) for it in lines)


def account(moment: Moment, title: Content) -> Html:
    """What one entry did to one driver."""
    after = moment.driver
    rows = [row("Cash before", yen(after.cash - total(moment.money)), "opening"), *money(moment.money)]
    rows.append(row("Cash after", yen(after.cash), "total"))
    if moment.fame:
        rows += [row(line.label, f"{signed(line.amount)} fame") for line in moment.fame]
        rows.append(row("Fame after", decimal(after.fame), "total"))
    return tag("div.account", title, tag("dl", rows) if moment.money or moment.fame else None)


def health(driver: Driver | Card) -> str:
    return "dead" if driver.dead else counted(driver.wounds, "wound") if driver.wounds else ""


def career(driver: Driver | Card, edition: Edition) -> Html:
    figures = {"Points": driver.points, "Fame": driver.fame, "Kills": driver.kills, "Experience": driver.experience}
    skills = edition.gear.skills
    levels = ", ".join(f"{skills[key].name if key in skills else key} {n}" for key, n in driver.skills.items() if n)
    return join(
        tag("dl.career", (row(label, decimal(figure)) for label, figure in figures.items())),
        tag("p.note", levels or "No skills", "."),
    )


@lru_cache(maxsize=64)
def condition(owned: OwnedCar, edition: Edition) -> Html:
    """The car's drawing, and what is left of all that it has lost any of."""
    plan = layout(owned.design.code, edition)
    gauges = ((plan.gauges[key], lost) for key, lost in owned.damage.items() if key in plan.gauges)
    left = (row(it.label, f"{max(it.full - lost, 0)} of {it.full} left" if it.path else "") for it, lost in gauges)
    title = tag("p.kicker", f"{owned.design.name}, as it stands")
    return tag("div.account", title, damage_sheet.plan(damaged(plan, owned.damage), edition, None), tag("dl", left))


def sending(address: str | None) -> Content:
    """The ways to pass on the link that the screen's header holds."""
    if address is None:
        return tag("p.note", _NO_ADDRESS)
    copy = tag("button", "Copy this link", type="button", data_send="copy")
    return tag("p.note", LOCAL_ADDRESS) if LOOPBACK.match(address) else qr_code(address, "link"), copy
