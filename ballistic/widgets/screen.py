"""A screen is a calculator's state and HTML, with no widget in it, so the still page and the live one are the same."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from ballistic.core.errors import BallisticError
from ballistic.core.markup import Content, Html, tag
from ballistic.widgets import house_rules
from ballistic.widgets.controls import button
from ballistic.widgets.job import Job
from ballistic.widgets.reader_state import ReaderState


class Screen(ABC):
    """Controls report `(name, value)` to `act`. A `BallisticError` from there is shown, and must change nothing.

    `effects` asks the view to do something once: {"download": file name, "text": ...}, {"copy": text},
    {"focus": CSS selector}, {"reveal": CSS selector} to scroll to it, or {"print": CSS selector}.
    Work that may take long goes in `job`, and runs for as long as its progress is on show.
    """

    name: str
    title: str

    def __init__(self, reader: ReaderState) -> None:
        self.reader = reader
        self.refusal = ""
        self.effects: list[dict[str, str]] = []
        self.job: Job[Any] | None = None

    @abstractmethod
    def restore(self, texts: Mapping[str, str]) -> None:
        """Take on the inputs of a link."""

    @abstractmethod
    def link(self) -> Mapping[str, str]:
        """The inputs that would restore this screen."""

    @abstractmethod
    def act(self, name: str, value: str) -> None: ...

    @abstractmethod
    def body(self) -> Content:
        """The controls and the answer, which is in one `role="status"` element."""

    @abstractmethod
    def __str__(self) -> str:
        """The answer as plain text, which nbval compares."""

    def follow_link(self) -> None:
        if self.name in self.reader.linked:
            try:
                self.restore(self.reader.linked[self.name])
                self.refusal = ""
            except BallisticError as error:
                self.refusal = f"This link was not opened: {error}"

    def handle(self, name: str, value: str) -> None:
        if name != "resume-job":
            self.refusal = ""
        try:
            if name == "dismiss":
                self.reader.notice = ""
            elif name in ("resume-job", "cancel-job"):
                if self.job:
                    self.job.advance() if name == "resume-job" else self.job.cancel()
            elif name.startswith(house_rules.PREFIX):
                house_rules.act(self.reader, name, value)
            else:
                self.act(name, value)
        except BallisticError as error:
            self.refusal = str(error)

    def html(self, live: bool) -> Html:
        return self.framed(self.body(), live)

    def framed(self, body: Content, live: bool) -> Html:
        alerts = [tag("p", text) for text in (self.reader.notice, self.refusal) if text]
        return tag(
            "section.calculator",
            tag("header", tag("p.title", self.title), _badge(live)),
            house_rules.banner(self.reader),
            tag("div.alerts", alerts, bool(alerts) and button("dismiss", "", "Dismiss"), role="alert"),
            # A form scopes its radio groups; "dialog" makes Enter submit nothing.
            tag("form", body, method="dialog", autocomplete="off", novalidate=True),
            data_calculator=self.name,
            data_live=live,
            aria_label=self.title,
        )


def _badge(live: bool) -> Html:
    if live:
        return tag("p.badge", "Live")
    return tag("p.badge", tag("span.starting", "Example · starting…"), tag("span.still", "Example only"))
