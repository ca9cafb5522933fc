"""Widgets in JupyterLab, where saves are files and charts are drawn in the kernel."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from ballistic.core.edition import Edition
from ballistic.widgets.host import CONFLICT, Host
from ballistic.widgets.reader_state import ReaderState

SAVES = "ballistic-saves"


class FileHost(Host):
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def keys(self) -> list[str]:
        return sorted(path.relative_to(self.folder).with_suffix("").as_posix() for path in self.folder.rglob("*.json"))

    def load(self, key: str) -> str | None:
        path = self.folder / f"{key}.json"
        return path.read_text("utf-8", "replace") if path.exists() else None

    def save(self, key: str, text: str | None, replacing: str | None, done: Callable[[str], None]) -> None:
        path = self.folder / f"{key}.json"
        try:
            if self.load(key) != replacing:
                return done(CONFLICT)
            if text is None:
                path.unlink(missing_ok=True)
            else:
                # A full disk must spoil the draft, not the last save.
                path.parent.mkdir(parents=True, exist_ok=True)
                draft = path.with_suffix(".draft")
                draft.write_text(text, "utf-8")
                draft.replace(path)
        except OSError as error:
            return done(f"{path}: {error.strerror}")
        return done("")

    def finish(self, html: str) -> str:
        return with_charts(html)


def with_charts(html: str) -> str:
    if "data-chart" not in html:
        return html
    from ballistic.widgets.charts import draw_charts  # Altair takes a second to import

    return draw_charts(html)


@cache
def reader_for(edition: Edition) -> ReaderState:
    """Switches that were set in code win over any that a widget saved."""
    reader = ReaderState(edition, FileHost(Path.cwd() / SAVES))
    if edition.house_rules:
        reader.edition = reader.own_edition = reader.edition.with_switches(edition.house_rules)
    return reader
