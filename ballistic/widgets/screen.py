"""A screen is a calculator's state and HTML, with no widget in it, so the still page and the live one are the same."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping
from typing import Any

from ballistic.core.errors import BallisticError, InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import check_known
from ballistic.widgets import house_rules
from ballistic.widgets.controls import button
from ballistic.widgets.events import Command, Event, read_event
from ballistic.widgets.fields import Typed
from ballistic.widgets.job import Job
from ballistic.widgets.reader_state import ReaderState


class Screen(ABC):
    """Controls report to `handle`, and `act` gets the event. A `BallisticError` is shown, and must change nothing.

    `effects` asks the view to do something once: {"download": file name, "text": ...},
    {"focus": CSS selector}, {"reveal": CSS selector} to scroll to it, or {"print": CSS selector}.
    Work that may take long goes in `job`, and runs for as long as its progress is on show.
    """

    name: str
    title: str
    # The names of its dice pad and its file pickers.
    pad = ""
    uploads: tuple[str, ...] = ()

    def __init__(self, reader: ReaderState) -> None:
        self.reader = reader
        self.refusal = ""
        self.typed = Typed()
        self.effects: list[dict[str, str]] = []
        self.job: Job[Any] | None = None
        self._binned = ""
        self._just_binned = False

    def restore(self, texts: Mapping[str, str]) -> None:
        """Take on the inputs of a link. Unless a screen says otherwise, it has none."""
        for key in texts:
            check_known("input", key, ())

    def link(self) -> Mapping[str, str]:
        """The inputs that would restore this screen."""
        return {}

    @abstractmethod
    def act(self, event: Event) -> None:
        """Answer what the reader did."""

    @abstractmethod
    def body(self) -> Content:
        """The controls and the answer, which is in one `role="status"` element."""

    @abstractmethod
    def __str__(self) -> str:
        """The answer as plain text, which nbval compares."""

    def field_names(self) -> Container[str]:
        """The fields that report their bare names, without `SET` before them."""
        return ()

    def shared(self) -> Mapping[str, str]:
        """The inputs of a link for someone else. With none, there is no Copy link."""
        return self.link()

    def address(self) -> str | None:
        """The whole of that link, with the house rules in force."""
        texts = self.shared()
        return self.reader.address(self.name, texts) if texts else None

    def follow_link(self, example: Mapping[str, str] | None = None) -> None:
        """Take on whatever the page's address holds for this screen, or else the `example`."""
        texts = self.reader.linked.get(self.name, example)
        if texts is not None:
            try:
                self.restore(texts)
                self.refusal = ""
            except BallisticError as error:
                self.refusal = f"This link was not opened: {error}"

    def handle(self, name: str, value: str) -> None:
        """Take a control's report. A job resumes by itself, so that leaves any refusal as it is."""
        by_reader = name != "resume-job"
        if by_reader:
            self.refusal = ""
            self.typed = Typed()
        try:
            match event := read_event(name, value, self.field_names(), self.pad, self.uploads):
                case Command("dismiss"):
                    self.reader.notice = self._binned = ""
                case Command("bring-back", key):
                    from ballistic.widgets.bin import bring_back  # few pages discard anything

                    bring_back(self.reader, key, self.brought_back)
                case Command("begin-typing"):
                    self.typing_began()
                case Command("resume-job"):
                    if job := self.job_on_show():
                        job.advance()
                case Command("cancel-job"):
                    if job := self.job_on_show():
                        job.cancel()
                case Command("house-rule", choice, switch):
                    house_rules.act(self.reader, switch, choice, self.rules_changed)
                case Command("download-rules"):
                    self.effects.append(house_rules.download(self.reader))
                case _:
                    self.act(event)
        except BallisticError as error:
            self.refusal = str(error)
            if by_reader:
                self.refused()
        if by_reader:
            self._just_binned = bool(self.reader.binned)
        if self.reader.binned:
            self._binned = self.reader.binned
            self.reader.binned = ""

    def job_on_show(self) -> Job[Any] | None:
        """The one whose progress is drawn, on a screen that has several."""
        return self.job

    def brought_back(self) -> None:  # noqa: B027
        """Called once something has come back from the bin at a tap on this screen."""

    def typing_began(self) -> None:  # noqa: B027
        """Called before the first letter that is typed on entering a box, or over a selection."""

    def rules_changed(self) -> None:  # noqa: B027
        """Called once the reader has changed a house rule on this screen."""

    def refused(self) -> None:  # noqa: B027
        """Called once something that the reader did has been refused."""

    def unknown(self, event: Event) -> InputError:
        """The error for an event that none of this screen's controls sends."""
        return InputError(f"The {self.title.lower()} has no control named {event[0]}.")

    def reveal(self, *selectors: str) -> None:
        """Scroll to each of these in turn."""
        self.effects += [{"reveal": selector} for selector in selectors]

    def html(self, live: bool) -> Html:
        return self.framed(self.body(), live, self.address() if live else None)

    def banner(self) -> Html:
        return house_rules.banner(self.reader)

    def framed(self, body: Content, live: bool, address: str | None = None) -> Html:
        alerts = [tag("p", text) for text in (self.reader.notice, self.refusal) if text] + self._undo_offer()
        return tag(
            "section.calculator",
            tag("header", tag("p.title", self.title), _badge(live), _sharing(address) if address else None),
            self.banner(),
            tag(
                "div.alerts.held" if self._just_binned else "div.alerts",
                alerts,
                bool(alerts) and button("dismiss", "", "Dismiss"),
                role="alert",
                data_calm=bool(alerts) and not (self.reader.notice or self.refusal),
            ),
            # A form scopes its radio groups; "dialog" makes Enter submit nothing.
            tag("form", body, method="dialog", autocomplete="off", novalidate=True),
            data_calculator=self.name,
            data_live=live,
            aria_label=self.title,
        )

    def _undo_offer(self) -> list[Html]:
        """Shown only while the bin really holds it."""
        if not self._binned or not (text := self.reader.host.load(self._binned)):
            return []
        from ballistic.widgets.bin import read_binned

        return [tag("p", read_binned(text).label), button("bring-back", self._binned, "Undo")]


def _sharing(address: str) -> Html:
    """Safari copies and shares only within the tap, so the view does it, with the link that these carry."""
    buttons = (
        tag(f"button.{action}", tag("span", label), type="button", title=label, aria_label=label, data_send=action)
        for action, label in (("copy", "Copy link"), ("share", "Share"))
    )
    return tag("div.sharing", buttons, data_link=address)


def _badge(live: bool) -> Html:
    if live:
        return tag("p.badge", "Live")
    return tag("p.badge", tag("span.starting", "Example · starting…"), tag("span.still", "Example only"))
