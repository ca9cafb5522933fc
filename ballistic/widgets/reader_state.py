"""What the widgets of one page share: the host, the house rules in force, and the address."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress

from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.house_rules import HouseRules, file_text
from ballistic.core.nodes import node_of
from ballistic.widgets.host import UNREADABLE, Host, Slot
from ballistic.widgets.links import ADDRESS_FILE, Link, NamedFile, read_link

HOUSE_RULES = "house-rules"
FORMAT = 1


class ReaderState:
    """Screens read `edition` from here each time, so that a house rule reaches them all at once.

    The device owns the house rules. `saved` is all that it holds; `own` is as much of that as this edition can apply,
    `own_edition` the result, and `unapplied` says why the rest is not.
    A link or a car may bring other rules, which are `borrowed` for this page alone. `lacking` is a file that they need
    and did not bring.
    """

    def __init__(self, published: Edition, host: Host) -> None:
        self.published = published
        self.host = host
        self.watchers: list[Callable[[], None]] = []
        self.linked: dict[str, dict[str, str]] = {}
        # For each code that a menu has chosen, the saved car that it was.
        self.chosen_cars: dict[str, str] = {}
        self.notice = ""
        # The bin's latest key, until the screen that was tapped takes it to offer Undo.
        self.binned = ""
        self.borrowed: HouseRules | None = None
        self.lender = "link"
        self.lacking: NamedFile | None = None
        self._slot: Slot | None = None
        self.own_edition: Edition
        self._load()
        self.edition: Edition = self.own_edition
        if host.unreadable:
            self.notice = f"{UNREADABLE} ({host.unreadable}). Reload the page to try again."

    @property
    def rules(self) -> HouseRules:
        """Those in force."""
        return HouseRules(self.edition.house_rules, (self.borrowed or self.own).file)

    def overlay(self, edition: Edition) -> str:
        """The name of the house-rule file that `edition` adds to the published one."""
        return "".join(edition.about.overlays[len(self.published.about.overlays) :])

    def edition_under(self, rules: HouseRules) -> Edition:
        return rules.applied(self.published, self.host.absent)

    def redraw(self) -> None:
        for watcher in self.watchers:
            watcher()

    def follow(self, fragment: str) -> None:
        """Hold an address's inputs in `linked` for the screens. If it is a shared link, borrow its rules."""
        try:
            if link := read_link(fragment):
                self.borrow(link.rules, link.named)
                self.linked = link.inputs
        except BallisticError as error:
            self.borrow(None)
            self.linked = {}
            self.notice = f"This link was not opened: {error}"

    def borrow(self, rules: HouseRules | None, named: NamedFile | None = None, lender: str = "link") -> None:
        """Put these rules in force without saving them, or with None the reader's own. They need the `named` file."""
        if rules and named and self.own.file and self._is_own(named):
            rules = rules._replace(file=self.own.file)
            named = None
        if named and not named.digest and named.name in self.published.about.overlays:
            named = None
        edition = self.edition_under(rules) if rules else self.own_edition
        same = rules and rules.file == self.own.file and edition.house_rules == self.own_edition.house_rules
        if same and not named:
            rules = None
        self.edition = edition if rules else self.own_edition
        self.borrowed = rules
        self.lacking = named
        self.lender = lender

    def share(self, name: str, texts: Mapping[str, str]) -> None:
        """Mirror a screen's inputs in the address. The one touched last comes first, and is scrolled to."""
        others = {screen: inputs for screen, inputs in self.linked.items() if screen != name}
        self.linked = {name: dict(texts), **others} if texts else others
        address = Link(self.linked, self.rules if self.borrowed else None, self.lacking)
        self.host.show_link(address.fragment(ADDRESS_FILE) if self.linked or self.borrowed else "", self.marks())

    def link(self, inputs: dict[str, dict[str, str]]) -> Link:
        """A link that gives anyone the answers that these inputs give here."""
        return Link(inputs, self.rules, self.lacking)

    def address(self, name: str, texts: Mapping[str, str]) -> str | None:
        """The whole of the shared link to a screen, if the host has addresses."""
        return self.host.address(str(self.link({name: dict(texts)})))

    def marks(self, edition: Edition | None = None) -> dict[str, object]:
        """For the page, which flags the text that house rules have outdated: the switches, and the file's name."""
        edition = edition or self.edition
        switches = [name for name, ruling in self.published.rulings.items() if ruling.switch]
        changed = [name for name in switches if edition.switch(name) != self.published.switch(name)]
        return {
            "switches": changed,
            "choices": {name: edition.switch(name) for name in changed},
            "overlay": self.overlay(edition),
        }

    def flip(self, switch: str, choice: str) -> None:
        """Change one switch, and nothing else, both in the saved rules and in any that are borrowed."""
        in_force = self.edition.with_switches({switch: choice})
        borrowed = self.borrowed and self.rules._replace(switches=in_force.house_rules)
        # A borrowed file may have a switch that the reader's own rules have not.
        with suppress(InputError):
            own = self.own_edition.with_switches({switch: choice})
            switches = {name: chosen for name, chosen in self.saved.switches.items() if name != switch}
            if switch in own.house_rules:
                switches[switch] = own.house_rules[switch]
            self._use(self.saved._replace(switches=switches))
            self.own_edition = own
            self._save()
        self.borrow(borrowed, self.lacking, self.lender)

    def replace(self, rules: HouseRules, label: str, then: Callable[[], None] = lambda: None) -> None:
        """Make these the reader's own rules, and put the old ones in the bin. `then` is called once that is done."""
        from ballistic.widgets.bin import discard  # it imports this module

        def done() -> None:
            self._load()
            self.borrow(None)
            then()

        # Having had no house rules is worth a place in the bin too, or that could not be undone.
        discard(self, HOUSE_RULES, label, self._text(rules), done, blank=self._text(HouseRules()))

    def stored_elsewhere(self, *keys: str) -> None:
        """Another tab, the bin or a backup has saved these keys."""
        if HOUSE_RULES in keys:
            self._load()
            self.borrow(self.borrowed, self.lacking, self.lender)
            self.share("", {})
        self.redraw()

    def _is_own(self, named: NamedFile) -> bool:
        return named.digest == self.own.digest if named.digest else named.name == self.own.name

    def _applicable(self, rules: HouseRules) -> tuple[HouseRules, list[str]]:
        """As much of these rules as this edition can apply, and why it cannot apply the rest."""
        causes = []
        file = rules.file
        try:
            base = self.edition_under(HouseRules(file=file))
        except BallisticError as error:
            causes.append(f'Your house-rule file "{rules.name}" is kept, but not applied: {error}')
            base = self.published
            file = ""
        switches = {}
        for name, choice in rules.switches.items():
            try:
                base.with_switches({name: choice})
                switches[name] = choice
            except InputError as error:
                causes.append(f"One of your switches is kept, but not applied: {error}")
        return HouseRules(switches, file), causes

    def _use(self, rules: HouseRules) -> None:
        self.saved = rules
        self.own, self.unapplied = self._applicable(rules)
        self.own_edition = self.edition_under(self.own)

    def _text(self, rules: HouseRules) -> str:
        edition = self.edition_under(self._applicable(rules)[0])
        return json.dumps({"format": FORMAT, **rules.plain(), "marks": self.marks(edition)})

    def _save(self) -> None:
        if self._unreadable:
            from ballistic.widgets.bin import discard

            discard(self, HOUSE_RULES, "Set aside house rules that could not be read", self._text(self.saved))
            return
        if not (self._slot and self._slot.saving):
            self._slot = Slot(self.host, HOUSE_RULES, self._report)
        self._slot.save(self._text(self.saved))

    def _report(self) -> None:
        problem = self._slot and self._slot.problem
        self.notice = f"Your house rules apply here, but were not saved: {problem}." if problem else ""
        self.redraw()

    def _load(self) -> None:
        rules = _read_saved(self.host.load(HOUSE_RULES))
        self._use(rules or HouseRules())
        self._unreadable = rules is None
        if self._unreadable:
            self.unapplied = ["Your saved house rules were not applied: they are damaged, or from a newer edition."]


def _read_saved(text: str | None) -> HouseRules | None:
    """None if they cannot be read."""
    if text is None:
        return HouseRules()
    with suppress(BallisticError, ValueError, RecursionError):
        match json.loads(text):
            case {"format": 1, "switches": dict(switches), "file": file}:
                return HouseRules(
                    {name: str(choice) for name, choice in switches.items()}, file_text(node_of(file, ""))
                )
    return None
