"""Finding the files that an author names, wherever they were saved."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.project import Project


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


class Chapters(Project):
    """The files in `_toc.yml`, found by name. Sphinx would take a name as a pattern, and miss "Turn [draft]"."""

    listed: list[str]

    def discover(self, exclude_paths: Iterable[str] = (), include_paths: Iterable[str] = ()) -> set[str]:
        super().discover(exclude_paths, include_paths)
        for entry in self.listed:
            page = self.path2doc(entry) or entry
            for name in [entry] if page != entry else [page + suffix for suffix in self.source_suffix]:
                if file := on_disk(Path(self.srcdir, name)):
                    relative = file.relative_to(self.srcdir).as_posix()
                    self.docnames.add(page)
                    self._docname_to_path[page] = relative
                    self._path_to_docname[relative] = page
                    break
        return self.docnames


def read_only_chapters(app: Sphinx, config: Config) -> None:
    """Jupyter Book's own setting lists every other file in the folder, so any new one would force a full build."""
    config.include_patterns = [f"{pattern}.*" for pattern in sorted(config.external_site_map.globs())]


def find_chapters(app: Sphinx) -> None:
    chapters = Chapters(app.srcdir, app.project.source_suffix)
    chapters.restore(app.project)
    chapters.listed = list(app.config.external_site_map)
    app.project = app.env.project = chapters
