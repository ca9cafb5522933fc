"""Standings, histories and statements, as values and as CSV."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ballistic.core.numbers import Exact, decimal
from ballistic.league.entries import Fought
from ballistic.league.league import League
from ballistic.league.state import Driver, Moment, total

Row = Sequence[str | Exact]
# Text that a spreadsheet would take for a formula, a number, a truth value or a date. An apostrophe keeps it as text.
_NOT_TEXT = re.compile(
    r"[\W\d_].*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\d\W]*", re.I | re.S
)


class _Date(str):
    """Text that a spreadsheet should read as a date."""


class Standing(NamedTuple):
    """Drivers who are level share a `rank`."""

    rank: int
    driver: Driver


class Posting(NamedTuple):
    """One line of a driver's statement, and their cash after it."""

    entry: int
    date: str
    title: str
    label: str
    amount: Exact
    balance: Exact
    rule: str


def standings(league: League) -> list[Standing]:
    """By points, then wins, then fame."""
    rows: list[Standing] = []
    for place, driver in enumerate(sorted(league.drivers, key=_score, reverse=True), 1):
        level = bool(rows) and _score(rows[-1].driver) == _score(driver)
        rows.append(Standing(rows[-1].rank if level else place, driver))
    return rows


def _score(driver: Driver) -> tuple[int, int, int]:
    return driver.points, driver.wins, driver.fame


def history(league: League, driver: int) -> list[Moment]:
    """Every entry that touched that driver, oldest first."""
    league.driver(driver)
    return [moment for outcome in league.outcomes for moment in outcome.moments if moment.driver.id == driver]


def statement(league: League, driver: int) -> list[Posting]:
    postings = []
    balance: Exact = 0
    for moment in history(league, driver):
        for line in moment.money:
            balance += line.amount
            postings.append(
                Posting(moment.entry, moment.date, moment.title, line.label, line.amount, balance, line.rule)
            )
    return postings


def season(league: League) -> list[tuple[Fought, dict[int, Driver]]]:
    """Each fight that counts, and every driver as they stood after it."""
    pairs = zip(league.entries, league.outcomes, strict=True)
    return [(entry, it.state.drivers) for entry, it in pairs if isinstance(entry, Fought) and it.moments]


def standings_rows(league: League) -> Iterator[Row]:
    yield "Rank", "Driver", "Points", "Fights", "Wins", "Kills", "Fame", "Cash", "Wounds", "Alive", "Cars"
    for rank, it in standings(league):
        cars = "; ".join(car.design.name for car in it.cars)
        figures = it.points, it.fights, it.wins, it.kills, it.fame, it.cash, it.wounds
        yield rank, it.name, *figures, not it.dead, cars


def history_rows(league: League, drivers: Iterable[int] = ()) -> Iterator[Row]:
    """Of those drivers, or else of all."""
    yield "Driver", "Entry", "Date", "Event", "Place", "Yen", "Cash", "Fame", "Points", "Kills", "Wounds", "Experience"
    fights = (entry for entry in league.entries if isinstance(entry, Fought))
    places = {(entry.id, result.driver): result.place for entry in fights for result in entry.results}
    for driver in list(drivers) or league.state.drivers:
        for moment in history(league, driver):
            it = moment.driver
            event = moment.entry, _Date(moment.date), moment.title, places.get((moment.entry, driver)) or ""
            yield it.name, *event, total(moment.money), it.cash, it.fame, it.points, it.kills, it.wounds, it.experience


def statement_rows(league: League, drivers: Iterable[int] = ()) -> Iterator[Row]:
    """Of those drivers, or else of all."""
    yield "Driver", "Entry", "Date", "Event", "Item", "Yen", "Balance"
    for driver in list(drivers) or league.state.drivers:
        name = league.driver(driver).name
        for it in statement(league, driver):
            yield name, it.entry, _Date(it.date), it.title, it.label, it.amount, it.balance


def csv_text(rows: Iterable[Row]) -> str:
    """It begins with a byte-order mark, without which Excel misreads ¥ and accents."""
    return "\ufeff" + "".join(",".join(map(_cell, row)) + "\r\n" for row in rows)


def cell_text(value: str | Exact) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else decimal(value)


def _cell(value: str | Exact) -> str:
    if not isinstance(value, str):
        return cell_text(value).replace(",", "").replace("−", "-")
    if _NOT_TEXT.fullmatch(value) and not isinstance(value, _Date):
        value = f"'{value}"
    return '"' + value.replace('"', '""') + '"' if value else ""
