"""The one widget: it shows a screen's HTML and hands back what is typed and tapped."""

import traceback
from collections.abc import Iterable, Sequence
from typing import Any

import anywidget
import traitlets

from ballistic.core.errors import BallisticError
from ballistic.core.markup import Html
from ballistic.widgets.answers import status
from ballistic.widgets.screen import Screen


class Panel(anywidget.AnyWidget):
    """The view sends events in batches, one at a time. `frame` answers with the HTML and that batch's token."""

    frame = traitlets.Dict().tag(sync=True)

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._batch = ""
        super().__init__(frame=self._frame())
        self.on_msg(self._receive)
        screen.reader.watchers.append(self.redraw)

    def redraw(self) -> None:
        self.frame = self._frame()

    def close(self) -> None:
        if self.redraw in self.screen.reader.watchers:
            self.screen.reader.watchers.remove(self.redraw)
        super().close()

    def _frame(self) -> dict[str, str]:
        try:
            html = self.screen.html(live=True)
        except BallisticError as error:
            # House rules can take a figure past what the rules are able to work with.
            html = self._no_answer(f"Check your house rules: {error}")
        except Exception:
            html = self._apology()
        return {"html": self.screen.reader.host.finish(html), "batch": self._batch}

    def _receive(self, _: object, message: dict[str, Any], __: object) -> None:
        self._batch = message["batch"]
        try:
            self._apply(message["events"])
        except Exception:
            self.frame = {"html": self._apology(), "batch": self._batch}

    def _apology(self) -> Html:
        """ipywidgets would only log the fault, and leave the old answer standing."""
        traceback.print_exc()
        return self._no_answer("The calculator has hit a fault. Reload the page, or reset any house rules.")

    def _no_answer(self, advice: str) -> Html:
        return self.screen.framed(status("No answer", advice, "refused"), live=True)

    def _apply(self, events: Iterable[Sequence[str]]) -> None:
        screen = self.screen
        reader = self.screen.reader
        shared = reader.edition, reader.own_edition, reader.borrowed, reader.notice
        for name, value in events:
            screen.handle(name, value)
        if shared == (reader.edition, reader.own_edition, reader.borrowed, reader.notice):
            self.redraw()
        else:
            reader.redraw()
        reader.share(screen.name, screen.link())
        while screen.effects:
            # A widget may have several views, and only the one that was tapped should download or print.
            self.send({**screen.effects.pop(0), "batch": self._batch})
