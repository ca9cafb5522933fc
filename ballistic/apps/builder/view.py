"""What the builder's parts draw from, and the small controls that they share."""

from typing import NamedTuple

from ballistic.apps.builder.previews import preview
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, rule_link, tag
from ballistic.core.tables.parts import Listing
from ballistic.garage.car import Car
from ballistic.garage.sheet import Sheet
from ballistic.widgets import controls


class Typed(NamedTuple):
    """What is in the box last typed in, and why it was refused, if it was."""

    name: str = ""
    text: str = ""
    cause: str = ""


class View(NamedTuple):
    """`opened` is the path of the entry whose settings show, and `picking` that of the open list of choices."""

    sheet: Sheet
    budget: int | None
    edition: Edition
    facing: str
    opened: str
    picking: str
    shelf: str
    typed: Typed

    @property
    def car(self) -> Car:
        return self.sheet.car

    def is_open(self, path: str) -> bool:
        return f"{self.opened}.".startswith(f"{path}.")

    def preview(self, car: Car, lead: str = "") -> Html:
        return preview(self.sheet, car, self.budget, self.edition, lead)

    def text(self, name: str, value: object) -> str:
        return self.typed.text if self.typed.name == name else str(value)

    def cause(self, name: str) -> Html | None:
        return tag("p.cause", self.typed.cause, role="alert") if self._refused(name) else None

    def stepper(self, name: str, label: str, value: object) -> Html:
        return controls.stepper(name, label, self.text(name, value), invalid=self._refused(name))

    def number(self, name: str, label: str, value: object, unit: str = "") -> Html:
        return controls.field(name, label, self.stepper(name, label, value), self.cause(name), unit=unit)

    def box(
        self, name: str, label: str, value: object, *more: Content, keyboard: str = "text", style: str = ""
    ) -> Html:
        box = controls.text_box(name, label, self.text(name, value), invalid=self._refused(name), keyboard=keyboard)
        return controls.field(name, label, box, *more, self.cause(name), style=style)

    def _refused(self, name: str) -> bool:
        return self.typed.name == name and bool(self.typed.cause)


def section(title: str, *content: Content, rule: str = "", note: Content = None) -> Html:
    see = bool(rule) and rule_link(rule, "Rules")
    heading = tag("div.heading", tag("p", title, role="heading", aria_level=3), note, see)
    return tag("div.group", heading, *content, role="group", aria_label=title, data_key=title)


def opener(name: str, path: str, is_open: bool, *content: Content, style: str, label: str = "") -> Html:
    """A button that shows or hides what follows it."""
    state = {"aria_expanded": str(is_open).lower(), "aria_label": label or None}
    return tag(f"button.{style}", *content, type="button", data_name=name, data_value=path, **state)


def marks(part: Listing) -> Html | None:
    return tag("span.referee", "Referee decides") if part.referee else None
