"""What the widgets of one page share: the host, the house rules in force, and the link."""

import json
from collections.abc import Callable, Mapping

from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError, InputError
from ballistic.widgets.host import Host, Slot
from ballistic.widgets.links import Link, read_link

HOUSE_RULES = "house-rules"
FORMAT = 1


class Desk:
    """Screens read `edition` from here each time, so that a switch reaches them all at once.

    A link brings its own house rules, for this visit only, so that it gives everyone the same answer.
    """

    def __init__(self, published: Edition, host: Host) -> None:
        self.published, self.host = published, host
        self.watchers: list[Callable[[], None]] = []
        self.linked: dict[str, dict[str, str]] = {}
        self.notice = ""
        self._slot: Slot | None = None
        self.edition = self.own_edition = self._saved_edition()

    def redraw(self) -> None:
        for watcher in self.watchers:
            watcher()

    def follow(self, fragment: str) -> None:
        """Take on a link's house rules, and hold its inputs in `linked` for the screens."""
        try:
            if link := read_link(fragment):
                self.edition = self.published.with_switches(link.house_rules)
                self.linked = link.inputs
        except InputError as error:
            self.linked = {}
            self.notice = f"This link was not opened: {error}."

    def share(self, name: str, texts: Mapping[str, str]) -> None:
        """Mirror a screen's inputs in the address. The one touched last comes first, and is scrolled to."""
        others = {screen: inputs for screen, inputs in self.linked.items() if screen != name}
        self.linked = {name: dict(texts), **others} if texts else others
        self.host.show_link(str(Link(self.linked, self.edition.house_rules)), list(self.edition.house_rules))

    def address(self, name: str, texts: Mapping[str, str]) -> str | None:
        return self.host.address(str(Link({name: dict(texts)}, self.edition.house_rules)))

    def adopt(self, edition: Edition) -> None:
        """Make these the reader's own house rules, on every page."""
        self.edition = self.own_edition = edition
        self.notice = ""
        if not (self._slot and self._slot.saving):
            self._slot = Slot(self.host, HOUSE_RULES, self._report)
        self._slot.save(json.dumps({"format": FORMAT, "switches": dict(edition.house_rules)}))

    def stored_elsewhere(self, key: str) -> None:
        """Another tab has saved `key`."""
        if key == HOUSE_RULES:
            own = self.edition.house_rules == self.own_edition.house_rules
            self.own_edition = self._saved_edition()
            self.edition = self.own_edition if own else self.edition
            self.share("", {})
        self.redraw()

    def _report(self) -> None:
        problem = self._slot and self._slot.problem
        self.notice = f"Your house rules apply here, but were not saved: {problem}." if problem else ""
        self.redraw()

    def _saved_edition(self) -> Edition:
        try:
            match json.loads(self.host.load(HOUSE_RULES) or "null"):
                case None:
                    return self.published
                case {"format": 1, "switches": dict(switches)}:
                    return self.published.with_switches({name: str(choice) for name, choice in switches.items()})
            cause = "they are damaged, or from a newer edition"
        except (BallisticError, ValueError) as error:
            cause = str(error)
        self.notice = f"Your saved house rules were not applied: {cause}."
        return self.published
