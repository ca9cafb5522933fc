"""The one way that a widget reaches the world: the browser on the site, and files in JupyterLab."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
CONFLICT = "it was changed in another tab"
UNREADABLE = "Your saves are not shown, because the browser's storage could not be read"


class Change(NamedTuple):
    """Store `text` (None deletes) under `key`, but only over `replacing`."""

    key: str
    text: str | None
    replacing: str | None


class Browser(NamedTuple):
    """Whether it has promised to keep its storage, whether it is Safari in a tab, and the saves at its other paths."""

    persisted: bool
    safari: bool
    elsewhere: dict[str, dict[str, str]]


def is_key(text: str) -> bool:
    """Whether this is a short path of lower-case letters, digits and hyphens, and so safe as a file's name."""
    return bool(re.fullmatch(r"[a-z0-9-]{1,100}(/[a-z0-9-]{1,100}){0,4}", text))


class Host(ABC):
    """Keys are paths such as `cars/3f2a`; see `is_key`."""

    # Sections of the edition that this page has not fetched.
    absent: tuple[str, ...] = ()
    # Why the store could not be read, in which case it only looks empty.
    unreadable = ""

    @abstractmethod
    def keys(self, prefix: str = "") -> list[str]: ...

    @abstractmethod
    def load(self, key: str) -> str | None: ...

    @abstractmethod
    def save_all(self, changes: Sequence[Change], done: Callable[[str], None]) -> None:
        """Make all of these changes or none. `done` gets why it failed, or "" once they are safe."""

    def save(self, key: str, text: str | None, replacing: str | None, done: Callable[[str], None]) -> None:
        self.save_all([Change(key, text, replacing)], done)

    def ask_browser(self, persist: bool, done: Callable[[Browser], None]) -> None:  # noqa: B027
        """Ask about the browser's storage, and if `persist`, for a promise to keep it. Other hosts never answer."""

    def show_link(self, fragment: str, marks: Mapping[str, object]) -> None:  # noqa: B027
        """Put the page's state in the address bar, if there is one, and flag what house rules change."""

    def address(self, fragment: str) -> str | None:
        """The whole address that opens this page with `fragment`, if it has one."""
        return None

    def address_of(self, label: str, fragment: str) -> str | None:
        """The address, from this page, that opens the page of that section with `fragment`, if there is one."""
        return None

    def fetch_arena(self, done: Callable[[str], None]) -> None:
        """Make the arena and the drivers importable. `done` gets why that failed, or ""."""
        done("")

    def finish(self, html: str) -> str:
        """Add what only the host can: the addresses of rules, or the drawings of charts."""
        return html


class MemoryHost(Host):
    """Keeps nothing beyond this run. The book's still pages are drawn on it."""

    def __init__(self) -> None:
        self.stored: dict[str, str] = {}

    def keys(self, prefix: str = "") -> list[str]:
        return sorted(key for key in self.stored if key.startswith(prefix))

    def load(self, key: str) -> str | None:
        return self.stored.get(key)

    def save_all(self, changes: Sequence[Change], done: Callable[[str], None]) -> None:
        if any(self.load(change.key) != change.replacing for change in changes):
            return done(CONFLICT)
        for change in changes:
            self.remember(change.key, change.text)
        return done("")

    def remember(self, key: str, text: str | None) -> None:
        if text is None:
            self.stored.pop(key, None)
        else:
            self.stored[key] = text


class Saver(ABC, Generic[T]):
    """Keeps one thing saved. It has one save under way at a time, and never overwrites what another tab wrote.

    `stored` is the text that it last knew under `key`. `problem` says why the last save failed, and `on_problem` is
    called whenever that changes.
    """

    wanted: T

    def __init__(self, host: Host, key: str, on_problem: Callable[[], None]) -> None:
        self.host = host
        self.key = key
        self.on_problem = on_problem
        self.stored = host.load(key)
        self.saving = False
        self.problem = ""

    @property
    def overtaken(self) -> bool:
        """Whether another tab or the bin has changed it since."""
        return not self.saving and self.host.load(self.key) != self.stored

    def save(self, value: T) -> None:
        self.wanted = value
        if not self.saving:
            self.saving = True
            self._write(value)

    @abstractmethod
    def _write(self, value: T) -> None:
        """Begin a save, which must end in `_finished`."""

    def _finished(self, value: T, text: str | None, problem: str) -> None:
        self.saving = False
        if not problem:
            self.stored = text
        if self.wanted is not value and problem != CONFLICT:
            self.save(self.wanted)
        elif problem != self.problem:
            self.problem = problem
            self.on_problem()


class Slot(Saver[str | None]):
    """One saved text. `on_saved` is called once the latest is safe."""

    def __init__(
        self, host: Host, key: str, on_problem: Callable[[], None], on_saved: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(host, key, on_problem)
        self.wanted = self.stored
        self.on_saved = on_saved

    def _write(self, value: str | None) -> None:
        def done(problem: str) -> None:
            # An equal text need not be saved again.
            self._finished(self.wanted if self.wanted == value else value, value, problem)
            if not (problem or self.saving):
                self.on_saved()

        self.host.save(self.key, value, self.stored, done)
