"""The builder's tuning page. Its controls are named `tune:` and then a setting."""

from typing import NamedTuple, Protocol

from ballistic.advice.demands import AIMS, PINS, Demands
from ballistic.advice.tuner import Tuned, tuning
from ballistic.apps.builder.draft import Draft
from ballistic.apps.builder.previews import sheet_for
from ballistic.apps.builder.view import View, section
from ballistic.calculators.garage.tuning import gist, recipe, trade_off, verdict
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import spoken
from ballistic.core.numbers import read_whole, yen
from ballistic.core.structure import read_choice
from ballistic.core.tables.parts import FACINGS, SIDES
from ballistic.garage.car import Car
from ballistic.widgets import answers, controls
from ballistic.widgets.job import Job
from ballistic.widgets.reader_state import ReaderState


class Host(Protocol):
    """What the tuner uses of the builder."""

    reader: ReaderState
    draft: Draft
    job: Job[Tuned] | None
    effects: list[dict[str, str]]


class _Asked(NamedTuple):
    car: Car
    budget: int | None
    edition: Edition
    demands: Demands


class Tuner:
    def __init__(self, builder: Host) -> None:
        self.builder = builder
        self.aims = {"aim": Demands.aim, "against": Demands.against}
        self.least = dict.fromkeys(AIMS, "")
        self.ticked: dict[str, set[str]] = {"pin": set(), "facing": set(SIDES)}
        self.asked: _Asked | None = None

    def act(self, name: str, value: str) -> None:
        action, _, key = name.partition(":")
        if action == "open":
            self._open(value)
        elif action == "start":
            self._start()
        else:
            self._set(action, key, value)
            self.asked = self.builder.job = None

    def page(self, view: View) -> Content:
        budget = view.box("budget", "Budget in ¥", "" if view.budget is None else view.budget, keyboard="numeric")
        hint = f"With no budget, it spends what the car costs now: {yen(view.sheet.cost)}."
        aims = (
            controls.field(key, label, controls.select(f"tune:{key}", label, self.aims[key], AIMS))
            for key, label in (("aim", "Aim for"), ("against", "Trade against"))
        )
        least = (
            controls.field(
                aim,
                label,
                controls.text_box(f"tune:least:{aim}", f"{label}, at least", self.least[aim], keyboard="numeric"),
            )
            for aim, label in AIMS.items()
        )
        return section(
            "Tune this car",
            tag("p.summary", "Weapons, accessories and crew stay as they are. Pin anything else that must."),
            tag("div.fields", aims, budget, controls.button("tune:start", "", "Tune", style="primary")),
            view.budget is None and tag("p.summary", hint),
            self._ticks("pin", "Pinned", PINS),
            controls.fold("Minimums", tag("div.fields", least), note=", ".join(self._given())),
            self._ticks("facing", "Facings to armor", FACINGS),
            self._outcome(),
            rule="tuning",
        )

    def _given(self) -> list[str]:
        return [f"{AIMS[aim]} {text.strip()}" for aim, text in self.least.items() if text.strip()]

    def _ticks(self, name: str, title: str, keys: tuple[str, ...]) -> Html:
        ticked = self.ticked[name]
        boxes = (controls.toggle(f"tune:{name}:{key}", spoken(key), key in ticked) for key in keys)
        return controls.fold(title, tag("div.fields", boxes), note=", ".join(key for key in keys if key in ticked))

    def _set(self, action: str, key: str, value: str) -> None:
        match read_choice(action, (*self.aims, *self.ticked, "least")):
            case "least":
                self.least[read_choice(key, tuple(AIMS))] = value
            case "pin" | "facing":
                key = read_choice(key, PINS if action == "pin" else FACINGS)
                (self.ticked[action].add if value == "yes" else self.ticked[action].discard)(key)
            case _:
                # Choosing the other's aim swaps the two.
                aim, old = read_choice(value, tuple(AIMS)), self.aims[action]
                self.aims = {name: old if other == aim else other for name, other in self.aims.items()} | {action: aim}

    def _start(self) -> None:
        builder, least = self.builder, {}
        for aim, text in self.least.items():
            try:
                least[aim] = read_whole(text) if text.strip() else 0
            except InputError as error:
                raise InputError(f"The minimum for {AIMS[aim]}: {error}.") from None
        design, edition = builder.draft.design, builder.reader.edition
        budget = sheet_for(design.car, edition).cost if design.budget is None else design.budget
        pins, facings = map(tuple, self.ticked.values())
        demands = Demands(budget, self.aims["aim"], self.aims["against"], least, pins, facings)
        self.asked = _Asked(design.car, design.budget, edition, demands)
        builder.job = Job(tuning(design.car, demands, edition))

    def _current(self) -> Job[Tuned] | None:
        """A tune holds only for the car that it began with and the cars that it found."""
        job, asked, design = self.builder.job, self.asked, self.builder.draft.design
        if not job or not asked or (asked.budget, asked.edition) != (design.budget, self.builder.reader.edition):
            return None
        found = [sheet.car for sheet in job.result.cars] if job.result else []
        return job if design.car in (asked.car, *found) else None

    def _open(self, number: str) -> None:
        job, draft = self._current(), self.builder.draft
        cars = {str(n): sheet.car for n, sheet in enumerate(job.result.cars, 1)} if job and job.result else {}
        if number not in cars:
            raise InputError("That tune is out of date. Tune again.")
        draft.change(draft.design._replace(car=cars[number]))

    def _outcome(self) -> Html:
        job, text = self._current(), ""
        parts: Content = None
        if job and job.result and self.asked:
            text, parts = verdict(job.result, self.asked.demands), self._found(job.result, self.asked)
        elif job:
            text, parts = ("Tuning…", job.progress("Tuning")) if job.running else ("Canceled.", None)
        return tag("div.tuned", tag("p.outcome", text, aria_live="polite"), parts, data_key="tuned")

    def _found(self, tuned: Tuned, asked: _Asked) -> Content:
        demands, on_bench, points = asked.demands, self.builder.draft.design.car, []
        for number, sheet in enumerate(tuned.cars, 1):
            aims, rest = gist(sheet, demands)
            lines = (
                tag("b", f"{number}. {aims}"),
                tag("span", rest),
                tag("span.note", recipe(sheet.car, demands, asked.edition)),
            )
            current = "true" if sheet.car == on_bench else None
            state = {"data_name": "tune:open", "data_value": str(number), "aria_current": current}
            points.append(tag("button.option", lines, type="button", **state))
        searched = tag("ul.searched", (tag("li", line) for line in tuned.searched))
        return (
            len(points) > 1 and answers.chart(trade_off(tuned, demands, on_bench)),
            bool(points) and tag("p.summary", "Tap a point or a car to put it on the draft. Undo brings yours back."),
            tag("div.options", points),
            bool(tuned.searched) and controls.fold("What was searched", searched),
        )
