"""The screen of one live cell."""

import re
from collections.abc import Mapping
from typing import Any

from ballistic.core.errors import BallisticError, InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import slug
from ballistic.site.live import stock
from ballistic.site.live.drawing import PAGED, Drawing, answer_in, widgets_in
from ballistic.site.live.shell import Shell
from ballistic.widgets.events import Event
from ballistic.widgets.panel import Panel
from ballistic.widgets.screen import Screen

# Starts the name of each stock control. Any other is for the calculator that the cell shows.
_STOCK = "w-"


class CellScreen(Screen):
    """The cell's widgets hold the state. A cell that shows a calculator takes its name and title."""

    def __init__(self, shell: Shell, number: int, name: str) -> None:
        super().__init__(shell.reader)
        self.shell = shell
        self.number = number
        self.name = name
        self.title = "Try it yourself"
        self._output: Any = None
        # What its callbacks last printed outside any `Output`.
        self._loose: Any = None
        self._named: dict[str, Any] = {}
        self._typed = stock.Typed()
        self._linked: Mapping[str, str] = {}
        self._keep_up()
        self._example = self.link()

    def widgets(self) -> list[Any]:
        return list(widgets_in(self._output))

    def calculator(self) -> Panel | None:
        panels = {widget for widget in self.widgets() if isinstance(widget, Panel)}
        if len(panels) > 1:
            raise InputError("it shows two calculators, and each needs a cell of its own")
        return panels.pop() if panels else None

    def link(self) -> Mapping[str, str]:
        if self.shell.faults:
            return self._linked
        linked = (widget for widget in self.widgets() if stock.kind_of(widget) in stock.LINKED)
        texts = {self._name_of(widget): stock.text_of(widget) for widget in linked}
        self._linked = texts | dict(panel.screen.link() if (panel := self.calculator()) else {})
        return self._linked

    def restore(self, texts: Mapping[str, str]) -> None:
        self._keep_up()
        self._typed = stock.Typed()
        self._restore(texts or self._example)

    def handle(self, name: str, value: str) -> None:
        self._keep_up()
        panel = self.calculator()
        if name in ("dismiss", "house-rule", "download-rules") or not (panel or name.startswith(_STOCK)):
            return super().handle(name, value)
        with self.shell.running(self._loose) as (self._loose, faults):
            if name.startswith(_STOCK):
                self._report(name, value)
            elif panel:
                panel.screen.handle(name, value)
                panel.redraw()
                faults += filter(None, [panel.screen.refusal])
                self.effects += panel.screen.effects
                panel.screen.effects.clear()
        self.refusal = "\n".join(dict.fromkeys(faults))
        self._keep_up()
        if len(self.shell.code) > 1:
            # It may have changed another cell's widgets.
            self.reader.redraw()
        return None

    def act(self, event: Event) -> None:
        raise self.unknown(event)

    def html(self, live: bool) -> Html:
        self._keep_up()
        try:
            return super().html(live)
        except BallisticError as error:
            return self.framed(_stopped(str(error)), live)

    def body(self) -> Content:
        if fault := next(iter(self.shell.faults.values()), None):
            return _stopped(fault)
        widgets = self.widgets()
        drawing = Drawing(self._name_of, self._typed, answer_in(widgets))
        loose = self._loose and self._loose.outputs and list(widgets_in(self._loose)) and drawing.of(self._loose)
        return tag("div.stock", drawing.of(self._output), loose or None)

    def __str__(self) -> str:
        return " ".join(re.sub("<[^>]*>", " ", self.html(live=False)).split())

    def _keep_up(self) -> None:
        """Under other house rules the cells run afresh, and their controls go back to where the reader had them."""
        self.shell.keep_up()
        if self._output is self.shell.outputs[self.number]:
            return
        self._output = self.shell.outputs[self.number]
        self._loose = None
        self._named = {}
        if panel := self.calculator():
            self.name = panel.screen.name
            self.title = panel.screen.title
        if self._linked and not self.shell.faults:
            self._restore(self._linked)

    def _restore(self, texts: Mapping[str, str]) -> None:
        with self.shell.running(self._loose) as (self._loose, faults):
            # In order, since one control may decide what the next offers.
            for name, text in texts.items():
                self.link()
                widget = self._named.get(name)
                if widget and stock.kind_of(widget) in stock.LINKED and not widget.disabled:
                    self._set(widget, text)
            own = {name: text for name, text in texts.items() if not name.startswith(_STOCK)}
            if own and (panel := self.calculator()):
                panel.screen.restore(own)
                panel.redraw()
        if faults:
            raise InputError(faults[0])

    def _report(self, reported: str, text: str) -> None:
        name, _, part = reported.partition(":")
        if not self._named:
            self.body()
        widget = self._named.get(name)
        self._typed = stock.Typed()
        # It may have gone since the tap.
        if widget is None or getattr(widget, "disabled", False):
            return
        if stock.kind_of(widget) == "Button":
            widget.click()
        elif stock.kind_of(widget) in PAGED:
            widget.selected_index = int(text) if text else None
        elif part:
            self._set(widget, stock.whole_text(widget, part, text))
        else:
            self._typed = stock.Typed(name, text, refused=True)
            self._set(widget, text)
            self._typed = stock.Typed(name, text)

    def _set(self, widget: Any, text: str) -> None:
        try:
            trait, value = stock.setting(widget, text)
        except InputError as error:
            raise InputError(f"{widget.description or 'That value'}: {error}") from None
        setattr(widget, trait, value)

    def _name_of(self, widget: Any) -> str:
        """From its label, so that a link outlives the adding of another control."""
        for name, named in self._named.items():
            if named is widget:
                return name
        stem = _STOCK + re.sub(r"[^\w-]", "", slug(getattr(widget, "description", "")))
        shown = self.widgets()
        # A widget that has been replaced gives up its name.
        taken = {name for name, named in self._named.items() if named in shown}
        name = next(name for name in (stem, *(f"{stem}{n}" for n in range(2, len(taken) + 3))) if name not in taken)
        self._named[name] = widget
        return name


def _stopped(cause: str) -> Html:
    return tag("div.stock", tag("p", f"This could not be worked out: {cause}", role="status"))
