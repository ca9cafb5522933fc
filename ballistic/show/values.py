"""How cars, sheets, checks, odds and fights draw themselves in a notebook."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from ballistic.advice.simulation.results import Simulation, length_of
from ballistic.apps.arena.simulated import endings_chart, wins_chart
from ballistic.apps.printables.record_sheet import record_sheet
from ballistic.apps.tracker import damage_sheet
from ballistic.apps.tracker.turn import troubles, troubles_on_foot
from ballistic.calculators.garage.car_plan import car_plan
from ballistic.calculators.garage.wording import build_text
from ballistic.calculators.kit import Chart, Line, Sum, bar
from ballistic.combat.car import Combatant
from ballistic.combat.volley_odds import Odds
from ballistic.core.edition import Edition
from ballistic.core.errors import FileError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import percent
from ballistic.core.odds import Chances
from ballistic.core.rulebook import load_edition
from ballistic.driving.checks import Check, CheckResult
from ballistic.driving.maneuvers import Plan
from ballistic.fight.fight import Fight
from ballistic.garage.car import Car
from ballistic.garage.sheet import Sheet, sheet_of
from ballistic.show.shown import styled
from ballistic.widgets import answers

# More outcomes than this are drawn as thin columns, and not as named rows.
_MOST_ROWS = 24


def html_of(value: object) -> str | None:
    drawing = drawing_of(value)
    return styled(drawing) if drawing else None


def drawing_of(value: object) -> Html | None:
    """None leaves a notebook to show the `repr`."""
    match value:
        case Car():
            return _car(value)
        case Sheet():
            return tag("div.sample-car", record_sheet(value, value.edition))
        case Check():
            return _card(value.name, f"D{value.difficulty.total}", [Sum("Difficulty", value.difficulty)])
        case Plan(check=Check() as check):
            lines: list[Line] = [Sum("Difficulty", check.difficulty), *value.effect.steps]
            return _card(value.name, f"D{check.difficulty.total}", lines)
        case Plan():
            return _card(value.name, "Not allowed", value.forbidden)
        case CheckResult():
            lines = [Sum("Difficulty", value.check.difficulty), value.step]
            return _card(value.check.name, "Passed" if value.passed else "Failed", lines)
        case Chances():
            return _chances("The chance of each outcome", value)
        case Odds():
            armor = _chances("Armor lost", value.armor.chances)
            return tag("div", armor, _chances(f"HP lost: {percent(value.wreck)} to lose all", value.hull.chances))
        case Simulation(played=[_, *_]):
            return _simulation(value)
        case Fight():
            return _fight(value)
    return None


def _car(car: Car) -> Html | None:
    """A car does not know its edition, so one with parts from a house rule has no drawing. Its sheet has."""
    try:
        sheet = sheet_of(car, load_edition())
    except FileError:
        return None
    return _plate([car_plan(sheet, sheet.edition)], f"{car.name or 'Unnamed car'}: {build_text(sheet, sheet.edition)}")


def _card(title: str, headline: str, lines: Iterable[Line]) -> Html:
    working = answers.working(list(lines), load_edition())
    return tag("div.example", tag("p.kicker", title), tag("p", tag("b", headline)), working)


def _chances(caption: str, chances: Mapping[Any, Fraction]) -> Html:
    rows = [bar(str(outcome), chance, marked=False) for outcome, chance in chances.items()]
    return answers.chart(Chart("odds.rows" if len(rows) <= _MOST_ROWS else "odds.totals", caption, rows))


def _fight(fight: Fight) -> Html:
    state = fight.state
    notes = (
        ["The fight is over." if state.over else f"Round {state.round}: {state.turn}'s turn."] if state.round else []
    )
    for walker in state.walkers:
        notes.append(f"{walker.name} is on foot{''.join(f', {note}' for note in troubles_on_foot(walker))}.")
    if fight.pending:
        notes.append(
            f"Under way: {fight.preview.title}. Next: {fight.preview.refusal or fight.preview.needs or 'apply'}"
        )
    elif fight.done:
        notes.append(fight.log(-1)[0].summary)
    cars = [_damaged(car, fight.edition) for car in fight.board.cars]
    return _plate(cars, " ".join(notes) or "A fight with no cars.")


def _simulation(result: Simulation) -> Html:
    terms = " ".join([result.terms(), length_of(result.played), *result.notes()])
    charts = map(answers.chart, [wins_chart(result), endings_chart(result.played)])
    return tag("div", tag("p", tag("b", f"{result.verdict()}."), " ", terms), tag("div.chart-set", charts))


def _damaged(car: Combatant, edition: Edition) -> Html:
    plan = damage_sheet.plan(car, edition, tap=None)
    return tag("div", tag("p", tag("b", car.name), ", ".join(["", f"{car.speed} mph", *troubles(car, edition)])), plan)


def _plate(pictures: Content, caption: str) -> Html:
    return tag("figure.plate", tag("div.pictures", pictures), tag("figcaption", caption))
