"""Widgets in JupyterLab, where saves are files and charts are drawn in the kernel."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from ballistic.core.edition import Edition
from ballistic.widgets.host import CONFLICT, Change, Host
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.still_charts import with_charts

SAVES = "ballistic-saves"


class FileHost(Host):
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def keys(self, prefix: str = "") -> list[str]:
        found = (path.relative_to(self.folder).with_suffix("").as_posix() for path in self.folder.rglob("*.json"))
        # JupyterLab leaves its own copies in `.ipynb_checkpoints`.
        return sorted(key for key in found if key.startswith(prefix) and "/." not in f"/{key}")

    def load(self, key: str) -> str | None:
        path = self.folder / f"{key}.json"
        return path.read_text("utf-8", "replace") if path.exists() else None

    def save_all(self, changes: Sequence[Change], done: Callable[[str], None]) -> None:
        drafts = []
        try:
            if any(self.load(change.key) != change.replacing for change in changes):
                return done(CONFLICT)
            # A full disk must spoil the drafts, not the last saves.
            for key, text, _ in sorted(changes, key=lambda change: change.replacing is not None):
                if text is not None:
                    drafts.append(self.folder / f"{key}.draft")
                    drafts[-1].parent.mkdir(parents=True, exist_ok=True)
                    drafts[-1].write_text(text, "utf-8")
            # New keys go first and deletions last, so the bin has its copy before anything is lost.
            for draft in drafts:
                draft.replace(draft.with_suffix(".json"))
            for key, text, _ in changes:
                if text is None:
                    (self.folder / f"{key}.json").unlink(missing_ok=True)
        except OSError as error:
            return done(f"{error.filename or self.folder}: {error.strerror}")
        except UnicodeError:
            return done("it holds something that is not text")
        return done("")

    def finish(self, html: str) -> str:
        return with_charts(html)


@cache
def reader_for(edition: Edition) -> ReaderState:
    """Switches that were set in code win over any that a widget saved."""
    reader = ReaderState(edition, FileHost(Path.cwd() / SAVES))
    if edition.house_rules:
        reader.edition = reader.own_edition = reader.edition.with_switches(edition.house_rules)
    return reader
