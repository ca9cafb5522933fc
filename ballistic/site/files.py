"""Finding the chapters that `_toc.yml` names, wherever they were saved."""

from collections.abc import Iterable
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.project import Project

from ballistic.show.chapters import on_disk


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
