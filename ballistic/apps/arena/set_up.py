"""Choosing a scenario and the cars for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from ballistic.apps.arena.picture import paint_of
from ballistic.apps.arena.seats import PLAYERS, computer_in
from ballistic.arena.actions import Seat
from ballistic.arena.measuring import Pose
from ballistic.arena.opening import open_arena
from ballistic.calculators.space.map_drawing import car_color, car_drawing, map_drawing, view_box
from ballistic.combat.car import swapped
from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError, Forbidden, InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import unknown
from ballistic.core.numbers import check_range, counted, yen
from ballistic.core.tables.scenarios import Scenario
from ballistic.fight.actions import AddCar
from ballistic.fight.board import Board, sheet_for
from ballistic.fight.fight import Fight
from ballistic.garage.link import link_code
from ballistic.widgets import controls
from ballistic.widgets.answers import status
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import car_choices, get_design

USUAL = "duel"


@dataclass(frozen=True)
class Lineup:
    """A scenario's id, and for each of its starts the reference of a car, or nothing, and any computer driver."""

    scenario: str
    seats: tuple[str, ...]
    drivers: tuple[str, ...]

    @classmethod
    def suggested(cls, key: str, edition: Edition) -> Self:
        """With no `key`, the usual scenario."""
        if not edition.scenarios:
            return cls("", (), ())
        key = key or (USUAL if USUAL in edition.scenarios else next(iter(edition.scenarios)))
        scenario = edition.scenarios.pick("scenario", key)
        cars = [f"sample:{car}" for car in scenario.cars if car in edition.cars]
        seats = tuple(cars[seat] if seat < len(cars) else "" for seat in range(len(scenario.starts)))
        return cls(key, seats, ("",) * len(seats))

    def seated(self, seat: int, car: str) -> Self:
        check_range("seat", seat, 0, len(self.seats) - 1)
        return replace(self, seats=swapped(self.seats, seat, car))

    def driven(self, seat: int, driver: str) -> Self:
        check_range("seat", seat, 0, len(self.seats) - 1)
        return replace(self, drivers=swapped(self.drivers, seat, checked_driver(driver)))

    def against(self, driver: str) -> Self:
        """The reader has the first car, and that driver all the others."""
        first = next((place for place, car in enumerate(self.seats) if car), 0)
        return replace(self, drivers=swapped((checked_driver(driver),) * len(self.seats), first, ""))

    @property
    def has_computers(self) -> bool:
        return any(car and driver for car, driver in zip(self.seats, self.drivers, strict=True))

    def opened(self, reader: ReaderState, *, overrule: bool) -> Fight:
        """Ready for the roll for order. If the computer has a car, it also plays the scenario's pedestrians."""
        if lacks := self.lacks(reader):
            raise InputError(lacks)
        if not overrule and (objections := self.objections(reader)):
            raise InputError(" ".join(objections))
        fight = open_arena(reader.edition, self.scenario)
        taken = [(car, driver) for car, driver in zip(self.seats, self.drivers, strict=True) if car]
        for car, _ in taken:
            design = get_design(car, reader.host, reader.edition).car
            fight = fight.begin(AddCar(link_code(design, fight.edition)))
            fight = (fight.overrule() if isinstance(fight.preview.refusal, Forbidden) else fight).apply()
        drivers = [driver for _, driver in taken]
        drivers += [max(drivers)] * len(fight.state.walkers)
        for name, driver in zip(fight.state.names, drivers, strict=True):
            fight = fight.do(Seat(name, driver)) if driver else fight
        return fight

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


def checked_driver(driver: str) -> str:
    if driver not in PLAYERS:
        raise InputError(unknown("driver", driver, filter(None, PLAYERS)))
    return driver


def players(board: Board) -> Html:
    """Who plays each car, and each pedestrian who did not come from one."""
    sides = dict.fromkeys(map(board.side_of, board.state.names))
    fields = (
        controls.field(
            f"hand-over:{name}",
            name,
            controls.select(f"hand-over:{name}", f"Who plays {name}", computer_in(board, name), PLAYERS),
            style=f"seat.{paint_of(board, name)}",
        )
        for name in sides
    )
    return tag("div.group", tag("p.kicker", "Who plays"), tag("div.fields", fields))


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
        who = bool(car) and controls.select(
            f"driver:{seat}", f"Who plays car {place + 1}", lineup.drivers[seat], PLAYERS
        )
        yield controls.field(f"seat:{seat}", label, menu, who, told, style=f"seat.{car_color(place) if car else ''}")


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
