"""Choosing a scenario and the cars for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from ballistic.arena.measuring import Pose
from ballistic.calculators.space.map_drawing import car_color, car_drawing, map_drawing, view_box
from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import check_range, counted, yen
from ballistic.core.tables.scenarios import Scenario
from ballistic.fight.board import sheet_for
from ballistic.garage.car import Car
from ballistic.garage.link import link_code
from ballistic.widgets import controls
from ballistic.widgets.answers import status
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import car_choices, get_design

USUAL = "duel"


@dataclass(frozen=True)
class Lineup:
    """A scenario's id, and for each of its starts the reference of a car, or nothing."""

    scenario: str
    seats: tuple[str, ...]

    @classmethod
    def suggested(cls, key: str, edition: Edition) -> Self:
        """With no `key`, the usual scenario."""
        if not edition.scenarios:
            return cls("", ())
        key = key or (USUAL if USUAL in edition.scenarios else next(iter(edition.scenarios)))
        scenario = edition.scenarios.pick("scenario", key)
        cars = [f"sample:{car}" for car in scenario.cars if car in edition.cars]
        return cls(key, tuple(cars[seat] if seat < len(cars) else "" for seat in range(len(scenario.starts))))

    def seated(self, seat: int, car: str) -> Self:
        check_range("seat", seat, 0, len(self.seats) - 1)
        return replace(self, seats=(*self.seats[:seat], car, *self.seats[seat + 1 :]))

    def cars(self, reader: ReaderState) -> list[Car]:
        return [get_design(seat, reader.host, reader.edition).car for seat in self.seats if seat]

    def lacks(self, reader: ReaderState) -> str:
        """Why there can be no fight yet."""
        scenario = reader.edition.scenarios.pick("scenario", self.scenario)
        if sum(map(bool, self.seats)) < scenario.least_cars:
            return f"Choose at least {counted(scenario.least_cars, 'car')}."
        return ""

    def objections(self, reader: ReaderState) -> list[str]:
        """What the players may agree to overrule."""
        scenario = reader.edition.scenarios.pick("scenario", self.scenario)
        return [note for seat in self.seats if seat for note in _checked(seat, scenario, reader)[1]]


def goal_of(scenario: Scenario) -> str:
    if scenario.goal == "laps":
        return f"First to finish {counted(scenario.laps, 'lap')} wins"
    return "The runner must reach the finish" if scenario.goal == "chase" else "Last car fighting wins"


def dice_choice(entered: bool) -> Html:
    options = {"rolled": "Rolled for you", "entered": "Enter your own"}
    choice = controls.segments("dice", "Dice", "entered" if entered else "rolled", options)
    return controls.field("dice", "Dice", choice, style="wide")


def set_up_page(lineup: Lineup, entered: bool, reader: ReaderState) -> tuple[Html, Content, Content]:
    edition = reader.edition
    if not edition.scenarios:
        raise InputError("This edition has no scenarios")
    scenario = edition.scenarios.pick("scenario", lineup.scenario)
    cards = (
        controls.button("scenario", key, _plan(it), tag("span", it.name), pressed=key == lineup.scenario)
        for key, it in edition.scenarios.items()
    )
    seats = zip(scenario.starts, lineup.seats, strict=True)
    starts = [start for start, seat in seats if seat]
    cars = (
        tag(
            f"g.{car_color(n)}",
            tag("circle.halo", cx=it.x, cy=-it.y, r=14),
            car_drawing(Pose(it.x, it.y, it.heading), n, edition),
        )
        for n, it in enumerate(starts)
    )
    terms = [goal_of(scenario), f"{scenario.round_limit(edition)} rounds at most"]
    if scenario.budget is not None:
        terms.append(f"{yen(scenario.budget)} a car")
    main = (
        tag("div.scenarios", cards, role="group", aria_label="Scenario"),
        tag("figure.plan", _plan(scenario, cars), tag("figcaption", " · ".join(terms))),
    )
    side = tag("div.fields", _seats(lineup, scenario, reader), dice_choice(entered)), tag("p.note", scenario.story)
    return status(scenario.name, scenario.summary), main, side


def _plan(scenario: Scenario, cars: Content = None) -> Html:
    return tag("svg", map_drawing(scenario), cars, viewBox=view_box(scenario.map), aria_hidden="true")


def _seats(lineup: Lineup, scenario: Scenario, reader: ReaderState) -> Iterator[Html]:
    choices = {"": "Nobody", **car_choices(reader.host, reader.edition)}
    for seat, car in enumerate(lineup.seats):
        # The cars take the starts in order, so an empty seat moves the later ones up.
        place = sum(map(bool, lineup.seats[:seat]))
        role = ""
        if scenario.goal == "chase" and car:
            role = ", the runner" if scenario.starts[place].runner else ", a hunter"
        label = f"Car {place + 1}{role}" if car else "Another car"
        cost, notes = _checked(car, scenario, reader) if car else ("", [])
        menu = controls.select(f"seat:{seat}", label, car, choices)
        told = tag("small.trouble", " ".join(notes)) if notes else tag("small", cost)
        yield controls.field(f"seat:{seat}", label, menu, told, style=f"seat.{car_color(place) if car else ''}")


def _checked(car: str, scenario: Scenario, reader: ReaderState) -> tuple[str, list[str]]:
    """What a car costs, and what is wrong with it."""
    try:
        design = get_design(car, reader.host, reader.edition)
        sheet = sheet_for(link_code(design.car, reader.edition), reader.edition)
    except BallisticError as error:
        return "", [f"This car cannot be used: {error}."]
    notes = [] if sheet.legal else [f"{design.name} is illegal."]
    if scenario.budget is not None and sheet.cost > scenario.budget:
        notes.append(f"{design.name} is {yen(sheet.cost - scenario.budget)} over the budget.")
    return yen(sheet.cost), notes
