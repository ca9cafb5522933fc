"""The simulator: any cars, drivers and scenario."""

from collections.abc import Mapping
from typing import Any

from ballistic.apps.simulator.runner import Order, Runner
from ballistic.calculators.kit.inputs import AnyCar, Flag, Input, Menu, Number
from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import check_known, slug
from ballistic.core.numbers import counted
from ballistic.widgets import answers
from ballistic.widgets.car_menu import as_saved_now
from ballistic.widgets.events import Event, Set, Step
from ballistic.widgets.fields import Typed, control
from ballistic.widgets.job import Job
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen

# Named here, as this page has not yet fetched them.
DRIVERS = {"veteran": "Veteran", "rookie": "Rookie", "random": "Random"}
_SCENARIO = Menu("scenario", "Scenario", "duel", lambda edition: {k: it.name for k, it in edition.scenarios.items()})
_GAMES = Number("games", "Fights", 50, 1, limits.GAMES, step=50)
_SEED = Number("seed", "Seed", 1, 0, limits.SEED)
_KEEP = Flag("keep-starts", "Keep each car on its own start")
_SETTINGS = _SCENARIO, _GAMES, _SEED, _KEEP
_SEATS = [
    (
        AnyCar(f"car-{seat}", f"Car {seat}", blank="No car"),
        Menu(f"driver-{seat}", f"Driver {seat}", "veteran", DRIVERS, narrow=True),
    )
    for seat in range(1, limits.CARS + 1)
]
_FIELDS: dict[str, Input] = {it.name: it for it in (*_SETTINGS, *(it for seat in _SEATS for it in seat))}


class Simulator(Screen):
    name = "simulate"
    title = "Fight it out"

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self.runner = Runner(self, self._orders)
        self.restore(inputs)

    def restore(self, texts: Mapping[str, str]) -> None:
        """With no car named, it takes those that suit the scenario."""
        for key in texts:
            check_known("input", key, _FIELDS)
        self.texts = {name: field.default for name, field in _FIELDS.items()} | dict(texts)
        if not any(self.texts[car.name] for car, _ in _SEATS):
            self._fill_seats()

    def link(self) -> Mapping[str, str]:
        fields = *_SETTINGS, *(field for seat in self._taken() for field in seat)
        return {field.name: self.texts[field.name] for field in fields}

    def field_names(self) -> Mapping[str, str]:
        return self.texts

    def job_on_show(self) -> Job[Any] | None:
        return self.runner.job

    def act(self, event: Event) -> None:
        match event:
            case Set(name, text) if name in _FIELDS:
                self.texts[name] = text
                if name == _SCENARIO.name:
                    self._fill_seats()
            case Step(name, taps) if isinstance(field := _FIELDS.get(name), Number):
                self.texts[name] = field.stepped(self.texts[name], taps)
            case _:
                if not self.runner.act(event):
                    raise self.unknown(event)

    def body(self) -> Content:
        for car, _ in self._taken():
            self.texts[car.name] = as_saved_now(self.texts[car.name], self.reader)
        seats = self._seats()
        last = max((seats.index(seat) for seat in self._taken()), default=0)
        rows = (tag("div.fields.seat-row", map(self._control, seat)) for seat in seats[: last + 2])
        inputs = (
            tag("div.fields", self._control(_SCENARIO)),
            rows,
            tag("div.fields", self._control(_GAMES), self._control(_SEED)),
            tag("div.fields.alone", self._control(_KEEP)),
            self.runner.start_button(),
        )
        output = tag("div.output", self.runner.results())
        return answers.status(*self._answer()), tag("div.columns", tag("div.inputs", inputs), output)

    def __str__(self) -> str:
        return "\n".join([self.title, *self._answer()[:2]])

    def _answer(self) -> tuple[str, str, str]:
        try:
            (order,) = self._orders()
        except InputError as error:
            return "No answer", f"{str(error).rstrip('.')}.", "refused"
        ready = (
            "Ready to fight",
            f"Computers will play {counted(order.games, 'fight')} by the full rules, on this device.",
        )
        return *(self.runner.headline() or ready), "plain"

    def _orders(self) -> tuple[Order, ...]:
        scenario = self.reader.edition.scenarios[self._read(_SCENARIO)]
        seats = self._taken()
        if len(seats) < scenario.least_cars:
            raise InputError(f"{scenario.name} needs {counted(scenario.least_cars, 'car')}.")
        for car, _ in seats:
            self._read(car)
        cars = tuple(self.texts[car.name].strip() for car, _ in seats)
        drivers = tuple(self._read(driver) for _, driver in seats)
        scenario_id, games, seed, keep_starts = map(self._read, _SETTINGS)
        return (Order(cars, games, drivers, scenario_id, seed, keep_starts),)

    def _read(self, field: Input) -> Any:
        try:
            return field.read(self.texts[field.name], self.reader.edition)
        except InputError as error:
            raise InputError(f"{field.label}: {error}", field.name) from None

    def _seats(self) -> list[tuple[AnyCar, Menu]]:
        scenario = self.reader.edition.scenarios.get(slug(self.texts[_SCENARIO.name]))
        return _SEATS[: len(scenario.starts)] if scenario else _SEATS

    def _taken(self) -> list[tuple[AnyCar, Menu]]:
        return [seat for seat in self._seats() if self.texts[seat[0].name].strip()]

    def _fill_seats(self) -> None:
        """The reader's own choices stay."""
        if scenario := self.reader.edition.scenarios.get(slug(self.texts[_SCENARIO.name])):
            for (field, _), car in zip(_SEATS, scenario.cars, strict=False):
                self.texts[field.name] = self.texts[field.name] or car

    def _control(self, field: Input) -> Html:
        problem = ""
        try:
            self._read(field)
        except InputError as error:
            problem = str(error)
        text = self.texts[field.name]
        return control(field, text, self.reader, typed=Typed(field.name, text, problem))
