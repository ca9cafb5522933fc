"""A built site's pages, and which of them to print."""

import posixpath
import unicodedata
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from bs4 import Tag

from ballistic.core.errors import InputError
from ballistic.core.names import slug, unknown
from ballistic.site.pdf.soup import parsed, words

FRONT = "book/index.html"
OTHER_GAMES = "book/other-games/"
DEFAULT = "ballistic"
_CHANGES = "book/reference/changes.html"


class Page(NamedTuple):
    file: str
    part: str
    title: str
    # The pages that it lies within, under `sections:`.
    within: tuple["Page", ...]
    html: Tag


def read_pages(site: Path) -> list[Page]:
    """In the order of the front page's menu."""
    pages: list[Page] = []
    for link in _read(site / FRONT).select("#contents a:not(.sections a, .external)"):
        caption = link.find_previous(class_="caption")
        file = FRONT if link["href"] == "#" else linked_file(FRONT, str(link["href"]))
        depth = len(link.find_parents("li")) - 1
        within = (*pages[-1].within, pages[-1])[:depth] if pages else ()
        pages.append(Page(file, caption.get_text() if caption else "", words(link), within, _read(site / file)))
    return pages


def chosen_pages(pages: Sequence[Page], wanted: Sequence[str]) -> list[Page]:
    """Those that answer to any of the `wanted` names, in the book's order."""
    names = [_names(page) for page in pages]
    known = dict.fromkeys(name for own in names for name in own)
    for name in wanted:
        if _spelling(name) not in known:
            raise InputError(f"--chapters: {unknown('chapter', name, known)}")
    asked = set(map(_spelling, wanted))
    return [page for page, own in zip(pages, names, strict=True) if asked.intersection(own)]


def labelled_pages(site: Path) -> dict[str, str]:
    """The file of each label. Another page may have a heading whose id is the same word."""
    links = _read(site / "rule.html").select(".addresses a")
    return {str(link["id"]): unquote(str(link["href"]).partition("#")[0]) for link in links}


def linked_file(page: str, address: str) -> str:
    """The file that a link on `page` names."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(address)))


def _names(page: Page) -> list[str]:
    """A page that has no place on paper answers only to its own names, and not to those of any group."""
    names = _own_names(page)
    if _belongs_on_paper(page):
        names += [name for outer in page.within for name in _own_names(outer)]
        names += [folder.as_posix() for folder in _path(page).parents if folder.name]
        names += [page.part, "all"]
        if not page.file.startswith(OTHER_GAMES):
            names.append(DEFAULT)
    return [_spelling(name) for name in names if name]


def _own_names(page: Page) -> list[str]:
    path = _path(page)
    return [path.name, str(path), f"book/{path}", page.title]


def _path(page: Page) -> PurePosixPath:
    return PurePosixPath(page.file.removeprefix("book/").removesuffix(".html"))


def _belongs_on_paper(page: Page) -> bool:
    if page.file == _CHANGES and page.html.select_one(".unchanged"):
        return False
    return not any(each.html.select_one("main > section.screen-only") for each in (*page.within, page))


def _spelling(name: str) -> str:
    """Commas part the names on the command line, so one in a title is left out."""
    name = name.strip().removesuffix(".ipynb").removesuffix(".md").replace(",", "")
    return slug(unicodedata.normalize("NFC", name).replace("’", "'"))


def _read(path: Path) -> Tag:
    return parsed(path.read_text("utf-8"))
