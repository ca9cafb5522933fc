"""What the widgets of one page share: the host, the house rules in force, and the link."""

import json
from collections.abc import Callable, Mapping

from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.nodes import Node, node_of
from ballistic.widgets.host import UNREADABLE, Host, Slot
from ballistic.widgets.links import Link, read_link

HOUSE_RULES = "house-rules"
FORMAT = 1


class ReaderState:
    """Screens read `edition` from here each time, so that a house rule reaches them all at once.

    `base` is the published edition under the reader's house-rule file, and `own_edition` adds their switches.
    A link brings its own house rules, for this visit only, so that it gives everyone the same answer.
    """

    def __init__(self, published: Edition, host: Host) -> None:
        self.published, self.host = published, host
        self.watchers: list[Callable[[], None]] = []
        self.linked: dict[str, dict[str, str]] = {}
        self.notice = ""
        # The bin's latest key, until the screen that was tapped takes it to offer Undo.
        self.binned = ""
        self._slot: Slot | None = None
        self._load()
        self.edition = self.own_edition
        if host.unreadable:
            self.notice = f"{UNREADABLE} ({host.unreadable}). Reload the page to try again."

    @property
    def borrowed(self) -> bool:
        """Whether the rules in force are a link's, and not the reader's own."""
        return self.link({}) != self.link({}, self.own_edition)

    def overlay(self, edition: Edition) -> str:
        """The name of the reader's house-rule file, if `edition` is under it."""
        return "".join(edition.about.overlays[len(self.published.about.overlays) :])

    def link(self, inputs: dict[str, dict[str, str]], edition: Edition | None = None) -> Link:
        edition = edition or self.edition
        return Link(inputs, dict(edition.house_rules), self.overlay(edition))

    def redraw(self) -> None:
        for watcher in self.watchers:
            watcher()

    def follow(self, fragment: str) -> None:
        """Take on a link's house rules, and hold its inputs in `linked` for the screens."""
        try:
            if not (link := read_link(fragment)):
                return
            loaded = link.overlay == self.overlay(self.base)
            self.edition = (self.base if loaded else self.published).with_switches(link.house_rules)
            self.linked = link.inputs
            if not loaded and link.overlay not in ("", *self.published.about.overlays):
                self.notice = (
                    f'This link needs the house-rule file "{link.overlay}", which is not loaded here, so its answers '
                    "may differ. You can load the file on the Rulings page."
                )
        except InputError as error:
            self.linked = {}
            self.notice = f"This link was not opened: {error}"

    def share(self, name: str, texts: Mapping[str, str]) -> None:
        """Mirror a screen's inputs in the address. The one touched last comes first, and is scrolled to."""
        others = {screen: inputs for screen, inputs in self.linked.items() if screen != name}
        self.linked = {name: dict(texts), **others} if texts else others
        self.host.show_link(str(self.link(self.linked)) if self.linked else "", self.marks())

    def marks(self, edition: Edition | None = None) -> dict[str, object]:
        """For the page, which flags the text that house rules have outdated: the switches, and the file's name."""
        edition = edition or self.edition
        switches = [name for name, ruling in self.published.rulings.items() if ruling.switch]
        changed = [name for name in switches if edition.switch(name) != self.published.switch(name)]
        return {"switches": changed, "overlay": self.overlay(edition)}

    def address(self, name: str, texts: Mapping[str, str]) -> str | None:
        return self.host.address(str(self.link({name: dict(texts)})))

    def adopt(self, file: Node | None, switches: Mapping[str, str]) -> None:
        """Make these the reader's own house rules, on every page."""
        self._use(file, switches)
        self.edition, self.notice = self.own_edition, ""
        if not (self._slot and self._slot.saving):
            self._slot = Slot(self.host, HOUSE_RULES, self._report)
        chosen = {"switches": dict(self.edition.house_rules), "file": file and file.plain()}
        self._slot.save(json.dumps({"format": FORMAT, **chosen, "marks": self.marks()}))

    def stored_elsewhere(self, *keys: str) -> None:
        """Another tab, the bin or a backup has saved these keys."""
        if HOUSE_RULES in keys:
            borrowed = self.borrowed
            self._load()
            self.edition = self.edition if borrowed else self.own_edition
            self.share("", {})
        self.redraw()

    def _use(self, file: Node | None, switches: Mapping[str, str]) -> None:
        base = self.published
        if file:
            from ballistic.core.overlay import apply_overlay  # few readers have one

            base = apply_overlay(file, base, self.host.absent)
        self.own_edition = base.with_switches(switches) if switches else base
        self.file, self.base = file, base

    def _report(self) -> None:
        problem = self._slot and self._slot.problem
        self.notice = f"Your house rules apply here, but were not saved: {problem}." if problem else ""
        self.redraw()

    def _load(self) -> None:
        self._use(None, {})
        try:
            match json.loads(self.host.load(HOUSE_RULES) or "null"):
                case None:
                    return
                case {"format": 1, "switches": dict(switches), "file": file}:
                    node = None if file is None else node_of(file, "your house-rule file")
                    self._use(node, {name: str(choice) for name, choice in switches.items()})
                    return
            cause = "they are damaged, or from a newer edition."
        except (BallisticError, ValueError) as error:
            cause = str(error)
        self.notice = f"Your saved house rules were not applied: {cause}"
