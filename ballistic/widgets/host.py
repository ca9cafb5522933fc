"""The one way that a widget reaches the world: the browser on the site, and files in JupyterLab."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

CONFLICT = "it was changed in another tab"


class Host(ABC):
    """Keys are paths of lower-case letters, digits and hyphens, such as `cars/3f2a`."""

    # Sections of the edition that this page has not fetched.
    absent: tuple[str, ...] = ()

    @abstractmethod
    def keys(self) -> list[str]: ...

    @abstractmethod
    def load(self, key: str) -> str | None: ...

    @abstractmethod
    def save(self, key: str, text: str | None, replacing: str | None, done: Callable[[str], None]) -> None:
        """Store `text` (None deletes), but only over `replacing`. `done` gets why it failed, or "" once it is safe."""

    def show_link(self, fragment: str, marks: Mapping[str, object]) -> None:  # noqa: B027
        """Put the page's state in the address bar, if there is one, and flag what house rules change."""

    def address(self, fragment: str) -> str | None:
        """The whole address that opens this page with `fragment`, if it has one."""
        return None

    def finish(self, html: str) -> str:
        """Add what only the host can: the addresses of rules, or the drawings of charts."""
        return html


class MemoryHost(Host):
    """Keeps nothing beyond this run. The book's still pages are drawn on it."""

    def __init__(self) -> None:
        self.stored: dict[str, str] = {}

    def keys(self) -> list[str]:
        return sorted(self.stored)

    def load(self, key: str) -> str | None:
        return self.stored.get(key)

    def save(self, key: str, text: str | None, replacing: str | None, done: Callable[[str], None]) -> None:
        if self.load(key) != replacing:
            return done(CONFLICT)
        self.remember(key, text)
        return done("")

    def remember(self, key: str, text: str | None) -> None:
        if text is None:
            self.stored.pop(key, None)
        else:
            self.stored[key] = text


class Slot:
    """One saved value. It has one save under way at a time, and never overwrites what another tab wrote.

    `problem` says why the last save failed; `on_problem` is called whenever that changes.
    """

    def __init__(self, host: Host, key: str, on_problem: Callable[[], None]) -> None:
        self.host, self.key, self.on_problem = host, key, on_problem
        self.stored = self.wanted = host.load(key)
        self.saving = False
        self.problem = ""

    def save(self, text: str | None) -> None:
        self.wanted = text
        if not self.saving:
            self.saving = True
            self.host.save(self.key, text, self.stored, lambda problem: self._saved(text, problem))

    def _saved(self, text: str | None, problem: str) -> None:
        self.saving = False
        if not problem:
            self.stored = text
        if self.wanted != text and problem != CONFLICT:
            self.save(self.wanted)
        elif problem != self.problem:
            self.problem = problem
            self.on_problem()
