"""A rulebook's chapters as text, and which of them differ from another's."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml

from ballistic.core.releases import as_utf8

_SUFFIXES = (".ipynb", ".md", ".rst")
_TITLE = re.compile(r"^#+ +(.+)", re.MULTILINE)


class Cell(NamedTuple):
    is_code: bool
    source: str
    tags: tuple[str, ...] = ()


class Chapter(NamedTuple):
    title: str
    cells: list[Cell]


class ChangedChapter(NamedTuple):
    page: str
    title: str
    how: Literal["new", "revised", "removed"]


def changed_chapters(old_rulebook: Path, rulebook: Path) -> list[ChangedChapter]:
    """Running a notebook, or saving it in another editor, changes nothing. Bare data is not compared."""
    if old_rulebook == rulebook or not (old := read_chapters(old_rulebook)):
        return []
    new = read_chapters(rulebook)
    changed = [
        ChangedChapter(page, chapter.title, "revised" if page in old else "new")
        for page, chapter in new.items()
        if chapter != old.get(page)
    ]
    return changed + [ChangedChapter(page, old[page].title, "removed") for page in old if page not in new]


def read_chapters(rulebook: Path) -> dict[str, Chapter]:
    """By page, in the order of `_toc.yml`. It is for the build to say what is wrong with one that cannot be read."""
    try:
        contents = yaml.safe_load((rulebook / "_toc.yml").read_bytes())
    except (OSError, yaml.YAMLError):
        return {}
    return {page: _chapter(file) for page, file in _files(contents, rulebook)}


def _files(entry: Any, rulebook: Path) -> Iterator[tuple[str, Path]]:
    if isinstance(entry, list):
        for item in entry:
            yield from _files(item, rulebook)
    elif isinstance(entry, dict):
        if name := str(entry.get("root") or entry.get("file") or ""):
            page = name.removesuffix(Path(name).suffix) if Path(name).suffix in _SUFFIXES else name
            files = (on_disk(rulebook / f"{page}{suffix}") for suffix in _SUFFIXES)
            if file := next(filter(None, files), None):
                yield page, file
        for file in sorted(rulebook.glob(entry["glob"].replace("**", "**/*"))) if "glob" in entry else ():
            if file.suffix in _SUFFIXES and not file.parent.name.startswith("."):
                yield file.relative_to(rulebook).with_suffix("").as_posix(), file
        yield from _files(list(entry.values()), rulebook)


def _chapter(file: Path) -> Chapter:
    text = (as_utf8(file.read_bytes()) or b"").decode(errors="replace")
    try:
        cells = [_cell(cell) for cell in json.loads(text)["cells"]]
    except (ValueError, KeyError, TypeError):
        cells = [Cell(False, text.strip())]
    title = _TITLE.search("\n".join(cell.source for cell in cells if not cell.is_code))
    return Chapter(title[1].strip() if title else file.stem, [cell for cell in cells if cell.source])


def _cell(cell: Any) -> Cell:
    source = "".join(cell["source"]).replace("\r\n", "\n").strip()
    return Cell(cell["cell_type"] == "code", source, tuple(cell.get("metadata", {}).get("tags", ())))


def on_disk(path: Path) -> Path | None:
    """macOS and Windows find a file whatever its letter case, and macOS however its accents are encoded."""
    if path.exists():
        return path
    folder = on_disk(path.parent)
    if not (folder and folder.is_dir()):
        return None
    return next((file for file in sorted(folder.iterdir()) if _folded(file.name) == _folded(path.name)), None)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
