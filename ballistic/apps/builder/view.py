"""What the builder's parts draw from, and the small controls that they share."""

from typing import NamedTuple

from ballistic.apps.builder.previews import preview
from ballistic.calculators.kit.inputs import Input, Text
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, rule_link, tag
from ballistic.core.tables.parts import Listing
from ballistic.garage.car import Car
from ballistic.garage.sheet import Sheet
from ballistic.widgets.controls import button
from ballistic.widgets.events import SET
from ballistic.widgets.fields import Typed, control
from ballistic.widgets.reader_state import ReaderState


class View(NamedTuple):
    """`opened` is the path of the entry whose settings show, and `picking` that of the open list of choices."""

    sheet: Sheet
    budget: int | None
    reader: ReaderState
    facing: str
    opened: str
    picking: str
    shelf: str
    typed: Typed

    @property
    def car(self) -> Car:
        return self.sheet.car

    @property
    def edition(self) -> Edition:
        return self.reader.edition

    def is_open(self, path: str) -> bool:
        return f"{self.opened}.".startswith(f"{path}.")

    def preview(self, car: Car, lead: str = "") -> Html:
        return preview(self.sheet, car, self.budget, self.edition, lead)

    def field(self, field: Input, *after: Content, prefix: str = SET) -> Html:
        """The control for a field whose name is its path in the car, and whose plain value is the car's."""
        cause = self.cause(field.name)
        return control(field, field.default, self.reader, after, cause, prefix=prefix, typed=self.typed)

    def budget_field(self) -> Html:
        return self.field(Text("budget", "Budget in ¥", self.budget, wide=False, keyboard="numeric"), prefix="")

    def cause(self, path: str) -> Html | None:
        """Why what was typed in that field was refused, or what a swap of that part lost."""
        refused = self.typed.field == path and self.typed.problem
        return tag("p.cause", self.typed.problem, role="alert") if refused else None


def section(title: str, *content: Content, rule: str = "", note: Content = None) -> Html:
    see = bool(rule) and rule_link(rule, "Rules")
    heading = tag("div.heading", tag("p", title, role="heading", aria_level=3), note, see)
    return tag("div.group", heading, *content, role="group", aria_label=title, data_key=title)


def opener(name: str, path: str, is_open: bool, *content: Content, style: str, label: str = "") -> Html:
    """A button that shows or hides what follows it."""
    return button(name, path, *content, style=style, label=label, expanded=is_open)


def marks(part: Listing) -> Html | None:
    return tag("span.referee", "Referee decides") if part.referee else None
