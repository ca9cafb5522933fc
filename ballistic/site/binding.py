"""Binds a built site's chapters into one HTML document, for print."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from copy import copy
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag

from ballistic.core.edition import Edition
from ballistic.core.markup import Html, join, tag
from ballistic.site.worked import on_paper

_FRONT = "book/index.html"
_STYLES = Path(__file__).parent / "templates/book.css"
_RULINGS_PAGE = "book/reference/rulings.html"
_SCREEN_ONLY = (
    ".headerlink, .tag_hide-input > details, .cell:not(:has(.cell_output, .cell_input)), .working .see, [popover],"
    ".doors, .rulings-used, .car-links, .sample-car > .fold, .ruling summary, .rare-case > summary, .instead[hidden],"
    # A ruling's reasons are printed once, in the chapter that lists them all.
    ".ruling[id^=ruling-] > details"
)
_PICTURE = re.compile(r"(?:\.\./)*_images/[^\s,]+")
_ON_PAPER = (
    "This is the book on paper, so a worked example stands in for each calculator. Where the text says to tap, "
    "enter or choose something, it means on the site. Every rule and table that you need to play is here."
)


class Chapter(NamedTuple):
    key: str
    part: str
    title: str
    body: Tag
    # Titles by key.
    sections: dict[str, str]
    # Sheets that take a page each, after the text.
    papers: list[Tag]
    # How many chapters it lies within, under `sections:`.
    depth: int


class Binding:
    def __init__(self, site: Path, edition: Edition) -> None:
        self.site = site
        self.edition = edition
        front = _read(site / _FRONT)
        self.title = _one(front, ".brand").get_text()
        self.stylesheets: dict[str, None] = {}
        self.chapters = [self._chapter(*entry) for entry in _contents(front)]
        cover = self.chapters[0].body.select_one(".cover")
        self.cover = Html(cover.extract()) if cover else None
        self.chapters[0].body.append(BeautifulSoup(tag("p.live-only", _ON_PAPER), "html.parser"))
        self._drop_dead_links()

    def parts(self) -> list[tuple[str, list[Chapter]]]:
        return [(part, list(chapters)) for part, chapters in groupby(self.chapters, lambda chapter: chapter.part)]

    def html(self, paper: str, pages: Mapping[str, int]) -> str:
        """`pages` says where each chapter and section starts, as far as an earlier printing has shown."""
        feet = (_css_text(f"{self.edition.about.title} · {chapter.title}") for chapter in self.chapters)
        footers = "".join(f'@page p{n} {{ @bottom-left {{ content: "{foot}" }} }}' for n, foot in enumerate(feet))
        head = tag(
            "head",
            Html('<meta charset="utf-8">'),
            tag("title", self.title),
            (tag("link", rel="stylesheet", href=address) for address in self.stylesheets),
            tag("style", Html(f"@page {{ size: {paper} }} {_STYLES.read_text('utf-8')} {footers}")),
        )
        chapters = (_article(chapter, place) for place, chapter in enumerate(self.chapters))
        body = tag("body.ballistic", tag("main", self._front(), self._listing(pages), chapters))
        return f"<!DOCTYPE html>{tag('html', head, body, lang=self.edition.about.language)}"

    def _front(self) -> Html:
        about = self.edition.about
        credit = f"Adapted from {about.game} by {about.creators}, and shared under CC BY-NC-SA 3.0."
        notes = tag("p.name", about.title), tag("p", about.credit), tag("p", credit, " ", about.disclaimer)
        return tag("section.front", tag("p.title", self.title), self.cover, tag("footer", notes))

    def _listing(self, pages: Mapping[str, int]) -> Html:
        def line(element: str, key: str, title: str) -> Html:
            return tag(element, tag("span", title), tag("span", pages.get(key)), href=f"#{key}")

        def entry(chapter: Chapter) -> Html:
            sections = (line("a", key, title) for key, title in chapter.sections.items())
            style = "a.chapter.within" if chapter.depth else "a.chapter"
            return tag("div", line(style, chapter.key, chapter.title), sections)

        parts = (join(tag("p.division", part) if part else None, map(entry, group)) for part, group in self.parts())
        return tag("section.listing", tag("h1", "Contents"), tag("nav", parts))

    def _chapter(self, page: str, part: str, title: str, depth: int) -> Chapter:
        whole = _read(self.site / page)
        for link in whole.select("link[rel=stylesheet]"):
            self.stylesheets[self._file(page, str(link["href"]))] = None
        body = _body(whole)
        for widget in body.select("[data-start]"):
            widget.replace_with(BeautifulSoup(on_paper(widget, self.edition), "html.parser"))
        for element in body.select(_SCREEN_ONLY):
            element.decompose()
        for wrapper in body.select(".rare-case, .ruling > details"):
            wrapper.unwrap()
        for mark in body.select(".ruling-mark"):
            mark.name = "a"
            listing = posixpath.relpath(_RULINGS_PAGE, posixpath.dirname(page))
            mark.attrs = {"class": mark["class"], "href": f"{listing}#listed-{mark['data-ruling']}"}
        for fold in body.select("details"):
            fold["open"] = ""
        for element in [body, *body.select("[id]:not(svg *)")]:
            element["id"] = _key(page, str(element["id"]))
        for link in body.select("a[href]"):
            if not (url := urlsplit(str(link["href"]))).scheme:
                target = _from(page, url.path) if url.path else page
                link["href"] = f"#{_key(target, '' if '=' in url.fragment else unquote(url.fragment))}"
        for element in body.select("img, image, source, video, object, embed, iframe"):
            for name in element.attrs.keys() & {"src", "poster", "data", "href", "xlink:href", "srcset"}:
                element[name] = _PICTURE.sub(lambda found: self._file(page, found[0]), str(element[name]))
        sections = {}
        for number, heading in enumerate(body.select("section > h2")):
            heading["id"] = key = _key(page, str(number))
            sections[key] = _text(heading)
        papers = [paper.extract() for paper in body.select(".paper")]
        return Chapter(_key(page, ""), part, title, body, sections, papers, depth)

    def _file(self, page: str, address: str) -> str:
        return (self.site / _from(page, address)).resolve().as_uri()

    def _drop_dead_links(self) -> None:
        """Such as those to the search page or a download."""
        places = {f"#{chapter.key}" for chapter in self.chapters}
        places |= {f"#{e['id']}" for chapter in self.chapters for e in (chapter.body, *chapter.body.find_all(id=True))}
        for link in (link for chapter in self.chapters for link in chapter.body.find_all("a", href=True)):
            if str(link["href"]).startswith("#") and link["href"] not in places:
                del link["href"]


def _article(chapter: Chapter, place: int) -> Html:
    opening = tag("header", tag("p.division", chapter.part), tag("h1", chapter.title), id=chapter.key)
    papers = tag("div.papers", map(Html, chapter.papers)) if chapter.papers else None
    return join(tag("article", opening, Html(chapter.body), style=f"page: p{place}"), papers)


def _contents(front: Tag) -> Iterator[tuple[str, str, str, int]]:
    """Each chapter's file, part, title and depth, from the front page's menu."""
    for link in front.select("#contents a:not(.sections a, .external)"):
        caption = link.find_previous(class_="caption")
        href = str(link["href"])
        page = _FRONT if href == "#" else _from(_FRONT, href)
        yield page, caption.get_text() if caption else "", _text(link), len(link.find_parents("li")) - 1


def _body(page: Tag) -> Tag:
    """A chapter as one section, with no title. It may have text before its title, and footnotes after."""
    parts = page.select("main > :not(#offline, .edition, link, footer, script)")
    body = _one(page, "main > section")
    _one(body, "h1").decompose()
    for place, part in enumerate(part for part in parts if part is not body):
        body.insert(place if place < parts.index(body) else len(body.contents), part)
    return body


def _text(heading: Tag) -> str:
    plain = copy(heading)
    for formula in plain.select(".formula"):
        formula.replace_with(str(formula["data-text"]))
    return plain.get_text()


def _from(page: str, address: str) -> str:
    """The file that a link on `page` names."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(address)))


def _read(path: Path) -> BeautifulSoup:
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def _one(element: Tag, selector: str) -> Tag:
    return element.select(selector, limit=1)[0]


def _key(page: str, anchor: str) -> str:
    """Plain ASCII, which is all that the name of a place in a PDF can be trusted with."""
    key = f"{page.removesuffix('.html').replace('/', '.')}--{anchor}"
    return re.sub("[^a-zA-Z0-9.-]", lambda letter: f"_{ord(letter[0]):x}_", key)


def _css_text(text: str) -> str:
    return "".join(letter if letter.isalnum() else f"\\{ord(letter):06x}" for letter in text)
