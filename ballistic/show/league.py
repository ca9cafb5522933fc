"""The tables and the example of the league's chapter."""

from itertools import zip_longest

from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal, percent, yen
from ballistic.core.tables.leagues import Format
from ballistic.league import workshop
from ballistic.league.entries import Result
from ballistic.league.fights import on_paper
from ballistic.league.league import League
from ballistic.league.state import total
from ballistic.show.parts import table
from ballistic.show.shown import Shown

_FIELD = {"Slag": "skeeter", "Vixen": "firebug", "Tank": "hyena", "Moth": "skeeter"}


def _usual(edition: Edition) -> Format:
    return next(iter(edition.leagues.formats.values()))


def divisions(edition: Edition) -> Shown:
    rows = [(it.name, "No cap" if it.budget is None else yen(it.budget)) for it in _usual(edition).divisions.values()]
    return table("Divisions", ("Division", "Dearest car"), rows)


def awards(edition: Edition) -> Shown:
    rules = _usual(edition)
    points = rules.points
    experience = rules.experience
    rows = [("Starting", f"{percent(rules.prize.starters)}, shared", str(points.start), str(experience.start))]
    places = zip_longest(rules.prize.places, points.places, experience.places, fillvalue=0)
    for place, (share, scored, learned) in enumerate(places, 1):
        rows.append((f"Place {place}", percent(share), str(scored), str(learned)))
    rows.append(("Each kill", "—", str(points.kill), str(experience.kill)))
    return table("What a fight earns", ("For", "Prize", "Points", "Experience"), rows)


def first_week(edition: Edition) -> Shown:
    """Four drivers buy samples, and finish in that order. The winner wrecks the last."""
    league = League.new(edition, "Example")
    for name, sample in _FIELD.items():
        league = league.add(workshop.join(league, name))
        league = league.add(workshop.buy(league, league.drivers[-1].id, sample), overrule=True)
    *finishers, last = league.drivers
    results = [Result(it.id, it.cars[0].id, place) for place, it in enumerate(finishers, 1)]
    results.append(Result(last.id, last.cars[0].id, beaten_by=finishers[0].id, wrecked=True))
    fight = on_paper(league, results)
    moments = league.add(fight).outcomes[-1].moments
    rows = [(it.driver.name, yen(total(it.money)), decimal(it.driver.points), yen(it.driver.cash)) for it in moments]
    caption = f"A first week, for a prize of {yen(fight.purse)}: {finishers[0].name} wins, and wrecks {last.name}"
    return table(caption, ("Driver", "Paid", "Points", "Cash"), rows)
