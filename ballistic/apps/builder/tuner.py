"""The builder's tuning page. Its controls are named `tune:` and then a setting."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple, Protocol

from ballistic.advice.demands import AIMS, PINS, Demands
from ballistic.advice.tuner import Tuned, tuning
from ballistic.apps.builder.draft import Draft
from ballistic.apps.builder.previews import sheet_for
from ballistic.apps.builder.view import View, section
from ballistic.calculators.garage.tuning import gist, recipe, trade_off, verdict
from ballistic.calculators.kit.inputs import Flag, Input, Menu, Text
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import spoken
from ballistic.core.numbers import read_whole, yen
from ballistic.core.structure import read_choice
from ballistic.core.tables.parts import FACINGS, SIDES
from ballistic.widgets import answers, controls
from ballistic.widgets.events import Command, Event, Set
from ballistic.widgets.fields import control
from ballistic.widgets.job import Job
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import Design, read_garage

_AIMS = Menu("aim", "Aim for", Demands.aim, AIMS), Menu("against", "Trade against", Demands.against, AIMS)
_LEAST = {
    aim: Text(f"least:{aim}", label, wide=False, keyboard="numeric", spoken=f"{label}, at least")
    for aim, label in AIMS.items()
}
_ORIGINAL = "original"
_PINS = {key: Flag(f"pin:{key}", spoken(key)) for key in PINS}
_FACINGS = {str(key): Flag(f"facing:{key}", spoken(key)) for key in FACINGS}


class Host(Protocol):
    """What the tuner uses of the builder."""

    reader: ReaderState
    draft: Draft
    job: Job[Tuned] | None

    def open_tuned(self, design: Design, car_id: str) -> None: ...


class _Asked(NamedTuple):
    design: Design
    edition: Edition
    demands: Demands


class Tuner:
    def __init__(self, builder: Host) -> None:
        self.builder = builder
        fields = *_AIMS, *_LEAST.values(), *_PINS.values(), *_FACINGS.values()
        self.texts = {field.name: field.default for field in fields} | {_FACINGS[side].name: "yes" for side in SIDES}
        self.asked: _Asked | None = None

    def act(self, event: Event) -> None:
        match event:
            case Command("open", number):
                self._open(number)
            case Command("start"):
                self._start()
            case Set(field, text) if field in self.texts:
                self._set(field, text)
            case _:
                raise InputError(f"The tuner has no control named {event[0]}.")

    def page(self, view: View) -> Content:
        hint = f"With no budget, it spends what the car costs now: {yen(view.sheet.cost)}."
        start = controls.button("tune:start", "", "Tune", style="primary")
        minimums = [f"{AIMS[aim]} {text.strip()}" for aim, text in self._minimums().items()]
        return section(
            "Tune this car",
            tag("p.summary", "Weapons, accessories and crew stay as they are. Pin anything else that must."),
            tag("div.fields", self._controls(_AIMS), view.budget_field(), start),
            view.budget is None and tag("p.summary", hint),
            self._fold("Pinned", _PINS, self._ticked(_PINS)),
            self._fold("Minimums", _LEAST, minimums),
            self._fold("Facings to armor", _FACINGS, self._ticked(_FACINGS)),
            self._outcome(),
            rule="tuning",
        )

    def _controls(self, fields: Iterable[Input]) -> Iterator[Html]:
        return (control(field, self.texts[field.name], self.builder.reader, prefix="tune:") for field in fields)

    def _fold(self, title: str, fields: Mapping[str, Input], notes: Iterable[str]) -> Html:
        return controls.fold(title, tag("div.fields", self._controls(fields.values())), note=", ".join(notes))

    def _minimums(self) -> dict[str, str]:
        return {aim: self.texts[field.name] for aim, field in _LEAST.items() if self.texts[field.name].strip()}

    def _ticked(self, flags: Mapping[str, Flag]) -> tuple[str, ...]:
        return tuple(key for key, flag in flags.items() if self.texts[flag.name] == "yes")

    def _set(self, field: str, text: str) -> None:
        if field in ("aim", "against"):
            text = read_choice(text, tuple(AIMS))
            other = "against" if field == "aim" else "aim"
            if self.texts[other] == text:
                self.texts[other] = self.texts[field]
        self.texts[field] = text
        self.asked = self.builder.job = None

    def _start(self) -> None:
        least = dict.fromkeys(AIMS, 0)
        for aim, text in self._minimums().items():
            try:
                least[aim] = read_whole(text)
            except InputError as error:
                raise InputError(f"The minimum for {AIMS[aim]}: {error}.", _LEAST[aim].name) from None
        design = self.builder.draft.design
        edition = self.builder.reader.edition
        budget = sheet_for(design.car, edition).cost if design.budget is None else design.budget
        pins = self._ticked(_PINS)
        facings = self._ticked(_FACINGS)
        demands = Demands(budget, self.texts["aim"], self.texts["against"], least, pins, facings)
        self.asked = _Asked(design, edition, demands)
        self.builder.job = Job(tuning(design.car, demands, edition))

    def _current(self) -> Job[Tuned] | None:
        """A tune holds only for the car that it began with and the cars that it found."""
        job = self.builder.job
        if not job or not self.asked or self.asked.edition != self.builder.reader.edition:
            return None
        return job if self.builder.draft.design in _designs(self.asked, job.result).values() else None

    def _open(self, choice: str) -> None:
        """A result is saved as a new car, unless the garage has that very design already."""
        job = self._current()
        if not (job and self.asked and (design := _designs(self.asked, job.result).get(choice))):
            raise InputError("That tune is out of date. Tune again.")
        if design == self.builder.draft.design:
            return
        reader = self.builder.reader
        saved = read_garage(reader.host, reader.edition).designs
        car_id = next((car_id for car_id in saved if saved[car_id] == design), "")
        self.builder.open_tuned(design, car_id)
        if not car_id and choice != _ORIGINAL:
            self.builder.draft.save()

    def _outcome(self) -> Html:
        job = self._current()
        text = ""
        parts: Content = None
        if job and job.result and self.asked:
            text = verdict(job.result, self.asked.demands)
            parts = self._found(job.result, self.asked)
        elif job:
            text, parts = ("Tuning…", job.progress("Tuning")) if job.running else ("Canceled.", None)
        return tag("div.tuned", tag("p.outcome", text, aria_live="polite"), parts, data_key="tuned")

    def _found(self, tuned: Tuned, asked: _Asked) -> Content:
        demands = asked.demands
        designs = _designs(asked, tuned)
        on_bench = self.builder.draft.design
        points = []
        for number, sheet in enumerate(tuned.cars, 1):
            aims, rest = gist(sheet, demands)
            lines = (
                tag("b", f"{number}. {aims}"),
                tag("span", rest),
                tag("span.note", recipe(sheet.car, demands, asked.edition)),
            )
            points.append(
                controls.button(
                    "tune:open", str(number), lines, style="option", current=designs[str(number)] == on_bench
                )
            )
        searched = tag("ul.searched", (tag("li", line) for line in tuned.searched))
        return (
            len(points) > 1
            and answers.chart(trade_off(tuned, demands, replace(on_bench.car, name=asked.design.car.name))),
            bool(points) and tag("p.summary", "Tap a point or a car to open it as a new car. Yours stays as it is."),
            tag("div.options", points),
            on_bench != asked.design
            and controls.button("tune:open", _ORIGINAL, f"Back to {asked.design.name}", style="add"),
            bool(tuned.searched) and controls.fold("What was searched", searched),
        )


def _designs(asked: _Asked, tuned: Tuned | None) -> dict[str, Design]:
    """The design that was tuned, and each result by its number, under a name of its own."""
    original = asked.design
    designs = {_ORIGINAL: original}
    for number, sheet in enumerate(tuned.cars if tuned else (), 1):
        designs[str(number)] = original._replace(car=replace(sheet.car, name=f"{original.name}, tune {number}"))
    return designs
