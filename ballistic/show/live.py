"""The book's screens as ordinary ipywidgets, with a trait for each thing that Python can read or set."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import traitlets

from ballistic.apps.screens import open_screen
from ballistic.calculators.kit import AnyCar, Calculator, Rolls, Text
from ballistic.calculators.kit.keywords import texts_of
from ballistic.core.dice import read_entries
from ballistic.core.errors import InputError
from ballistic.core.names import check_known, unknown
from ballistic.core.plain import json_text
from ballistic.fight.fight import Fight
from ballistic.garage.car import Car
from ballistic.league.league import League
from ballistic.show.shown import Shown
from ballistic.widgets.assets import styles, view_script
from ballistic.widgets.form import Form
from ballistic.widgets.panel import Panel
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen


class NotebookPanel(Panel):
    """The screen holds the state. Setting a trait changes the screen, and each redraw copies it back to the traits."""

    _esm = view_script()
    _css = styles()
    # In a build, what it shows when it is a cell's whole output.
    _still: Callable[[], Shown] | None = None

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._copy_traits()

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.inputs():
            self.enter(**{name: value})
        elif name.startswith("_") or name == "screen" or hasattr(type(self), name):
            super().__setattr__(name, value)
        else:
            raise InputError(unknown("input", name, self.inputs()))

    def __repr__(self) -> str:
        return str(self.screen)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if self._still:
            return {"text/html": self._still().html, "text/plain": repr(self)}
        return super()._repr_mimebundle_(**options)

    @classmethod
    @cache
    def inputs(cls) -> list[str]:
        """The names of the traits that can be set."""
        return sorted(cls.class_trait_names(input=True))

    def enter(self, **inputs: object) -> None:
        """Change several inputs at once. If one is wrong, this raises and none changes."""
        self._take(inputs)
        self.redraw()

    def redraw(self) -> None:
        super().redraw()
        self._copy_traits()

    def _take(self, inputs: Mapping[str, object]) -> None:
        self.screen.restore({**self.screen.link(), **texts_of(inputs, self.screen.reader.edition)})

    def _values(self) -> dict[str, object]:
        return {}

    def _copy_traits(self) -> None:
        """Observers hear of the changes only once all are made, and may then set traits themselves."""
        values = self._values()
        with self.hold_trait_notifications():
            for name, value in values.items():
                self.set_trait(name, value)


class CalculatorPanel(NotebookPanel):
    """`value` is what `--json` prints, or None while there is no answer."""

    screen: Form
    value = traitlets.Any(read_only=True)

    def _take(self, inputs: Mapping[str, object]) -> None:
        form = self.screen
        edition = self.screen.reader.edition
        given = texts_of(inputs, edition)
        for name, text in given.items():
            form.calculator.read(name, text, edition)
        # Dice that are in may be dropped, so they are no reason to refuse another input.
        refusals = form.calculator.reply({**form.texts, "roll": "", **given}, edition).refusals
        if causes := [refusals[name] for name in given if name in refusals]:
            raise InputError("; ".join(causes))
        for name, text in given.items():
            form.handle(name, text)

    def _values(self) -> dict[str, object]:
        form = self.screen
        edition = self.screen.reader.edition
        reply = form.reply()
        values: dict[str, object] = {"value": None}
        if reply.answer:
            values["value"] = json.loads(json_text(form.calculator.facts(form.texts, reply)))
        for field in form.calculator.inputs:
            text = form.texts[field.name]
            try:
                value = read_entries(text, field.die) if isinstance(field, Rolls) else field.read(text, edition)
            except InputError:
                continue  # it is half typed, so the trait keeps its last good value
            is_sample = isinstance(field, AnyCar) and text in edition.cars
            values[field.name.replace("-", "_")] = text if is_sample or isinstance(field, Text) else value
        return values


class BuilderPanel(NotebookPanel):
    """A `car` that is set opens as a new design, and leaves the saved ones alone."""

    screen: Any
    car = traitlets.Instance(Car).tag(input=True)

    def _take(self, inputs: Mapping[str, object]) -> None:
        given = texts_of(inputs, self.screen.reader.edition)
        kept = dict(self.screen.link())
        if given.keys() & {"car", "code", "sample"}:
            kept = {key: text for key, text in kept.items() if key == "budget"}
        self.screen.restore({**kept, **given})

    def _values(self) -> dict[str, object]:
        return {"car": self.screen.car}


class KeptPanel(NotebookPanel):
    """A screen's one fight or league. One that is set opens as a new one, and leaves the saved ones alone."""

    screen: Any

    def _take(self, inputs: Mapping[str, object]) -> None:
        for name, value in inputs.items():
            check_known("input", name, self.inputs())
            kind = Fight if name == "fight" else League
            if not isinstance(value, kind):
                raise InputError(f"{name} must be a {kind.__name__}, not {value!r}")
            if kind is Fight:
                self.screen.open_fight(value)
            else:
                self.screen.open_league(value)

    def _values(self) -> dict[str, object]:
        return {name: getattr(self.screen, name) for name in self.inputs()}


class TrackerPanel(KeptPanel):
    fight = traitlets.Instance(Fight).tag(input=True)


class LeaguePanel(KeptPanel):
    league = traitlets.Instance(League, allow_none=True).tag(input=True)


def _with_traits(calculator: Calculator) -> type[CalculatorPanel]:
    traits = {
        field.name.replace("-", "_"): traitlets.Any(help=field.label).tag(input=True) for field in calculator.inputs
    }
    return type(f"{calculator.name.title().replace(' ', '').replace('-', '')}Calculator", (CalculatorPanel,), traits)


def live_widget(name: str | Calculator, inputs: Mapping[str, object], reader: ReaderState) -> NotebookPanel:
    """Raises if a name or a value is wrong."""
    if isinstance(name, str) and name in ("fight", "arena"):
        linked = {key: value for key, value in inputs.items() if key != "fight" and name == "arena"}
        tracker = TrackerPanel(open_screen(name, texts_of(linked, reader.edition), reader))
        tracker.enter(**{key: value for key, value in inputs.items() if key not in linked})
        return tracker
    if name == "league":
        panel = LeaguePanel(open_screen(name, {}, reader))
        panel.enter(**inputs)
        return panel
    texts = texts_of(inputs, reader.edition)
    screen = open_screen(name, texts, reader) if isinstance(name, str) else Form(name, texts, reader)
    if not isinstance(screen, Form):
        return BuilderPanel(screen) if name == "car" else NotebookPanel(screen)
    for key, text in texts.items():
        screen.calculator.read(key, text, reader.edition)
    if refusals := screen.reply().refusals:
        raise InputError("\n".join(refusals.values()))
    return _with_traits(screen.calculator)(screen)
