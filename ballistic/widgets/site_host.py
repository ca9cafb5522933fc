"""The site as a host. The page does the storing, and this keeps a copy so that loading need not wait."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any

from ballistic.widgets.host import CONFLICT, Browser, Change, MemoryHost
from ballistic.widgets.links import link_rules

_PROBLEMS = {"conflict": CONFLICT, "QuotaExceededError": "the browser's storage is full"}


class SiteHost(MemoryHost):
    def __init__(self, post: Callable[..., None]) -> None:
        super().__init__()
        self.post = post
        # The open page's address, and the address of each rule from there.
        self.page = ""
        self.rules: Mapping[str, str] = {}
        self._tickets = count()
        self._saving: dict[int, tuple[Sequence[Change], Callable[[str], None]]] = {}
        self._asking: dict[int, Callable[[Browser], None]] = {}
        self._fetching: list[Callable[[str], None]] = []

    @property
    def saving(self) -> bool:
        """Whether any save is under way."""
        return bool(self._saving)

    def save_all(self, changes: Sequence[Change], done: Callable[[str], None]) -> None:
        ticket = next(self._tickets)
        self._saving[ticket] = changes, done
        self.post("save", ticket=ticket, changes=changes)

    def saved(self, ticket: int, problem: str) -> str:
        """Take the page's word on a save. Returns why it failed, or ""."""
        changes, done = self._saving.pop(ticket)
        if not problem:
            for change in changes:
                self.remember(change.key, change.text)
        cause = _PROBLEMS.get(problem, f"the browser refused to store it ({problem})") if problem else ""
        done(cause)
        # One save may lead to another, so only this side knows when they are over.
        if not self._saving:
            self.post("all_saved")
        return cause

    def ask_browser(self, persist: bool, done: Callable[[Browser], None]) -> None:
        ticket = next(self._tickets)
        self._asking[ticket] = done
        self.post("ask_browser", ticket=ticket, persist=persist)

    def browser_answered(self, ticket: int, facts: Mapping[str, Any]) -> None:
        self._asking.pop(ticket)(Browser(**facts))

    def show_link(self, fragment: str, marks: Mapping[str, object]) -> None:
        self.post("link", fragment=fragment, marks=marks)

    def address(self, fragment: str) -> str:
        return f"{self.page}#{fragment}"

    def address_of(self, label: str, fragment: str) -> str | None:
        return f"{self.rules[label]}#{fragment}" if label in self.rules else None

    def fetch_arena(self, done: Callable[[str], None]) -> None:
        self._fetching.append(done)
        self.post("fetch", add="arena")

    def fetched(self, problem: str) -> None:
        self._fetching.pop(0)(problem)

    def finish(self, html: str) -> str:
        return link_rules(html, self.rules)
