"""Binds a built site's chapters into one HTML document, for print."""

import posixpath
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from bs4 import BeautifulSoup, Tag

from ballistic.core.tables.about import About
from ballistic.drawings.markup import Html, tag

_STYLES = Path(__file__).parent / "templates/book.css"
# What only works on a screen.
_DROPPED = (
    ".headerlink, .tag_hide-input > details, .cell:not(:has(.cell_output, .cell_input)), .working .see, [popover]"
)


class Chapter(NamedTuple):
    key: str
    part: str
    title: str
    body: Tag


class Binding:
    def __init__(self, site: Path, about: About) -> None:
        self.site, self.about = site, about
        front = _read(site / "book/index.html")
        self.title = _one(front, ".brand").get_text()
        self.stylesheet = (site / "book" / str(_one(front, "link[rel=stylesheet]")["href"])).resolve().as_uri()
        self.chapters = [self._chapter(page, part, title) for page, part, title in _contents(front)]
        cover = self.chapters[0].body.select_one(".cover")
        self.cover = Html(cover.extract()) if cover else None

    def html(self, paper: str, pages: Mapping[str, int]) -> str:
        """`pages` says where each chapter starts, as far as an earlier printing has shown."""
        footers = "".join(
            f'@page p{place} {{ @bottom-left {{ content: "{_css_text(chapter.title)}" }} }}'
            for place, chapter in enumerate(self.chapters)
        )
        head = tag(
            "head",
            Html('<meta charset="utf-8">'),
            tag("title", self.title),
            tag("link", rel="stylesheet", href=self.stylesheet),
            tag("style", Html(f"@page {{ size: {paper} }} {_STYLES.read_text('utf-8')} {footers}")),
        )
        chapters = (
            tag("article", Html(chapter.body), id=chapter.key, style=f"page: p{place}")
            for place, chapter in enumerate(self.chapters)
        )
        body = tag("body.ballistic", tag("main", self._front(), self._listing(pages), chapters))
        return f"<!DOCTYPE html>{tag('html', head, body, lang='en')}"

    def _front(self) -> Html:
        about = self.about
        credit = f"Adapted from {about.game} by {about.designer}, and shared under CC BY-NC-SA 3.0."
        notes = tag("p.name", about.title), tag("p", credit, " The rulings are this edition's, not the author's.")
        return tag("section.front", tag("p.title", self.title), self.cover, notes)

    def _listing(self, pages: Mapping[str, int]) -> Html:
        rows, part = [], ""
        for chapter in self.chapters:
            if part != (part := chapter.part):
                rows.append(tag("p.kicker", part))
            rows.append(
                tag("a", tag("span", chapter.title), tag("span", pages.get(chapter.key)), href=f"#{chapter.key}")
            )
        return tag("section.listing", tag("h1", "Contents"), rows)

    def _chapter(self, page: str, part: str, title: str) -> Chapter:
        body = _one(_read(self.site / page), "main > section")
        _one(body, "h1").string = title
        for start in body.select("[data-start]"):
            start.replace_with(BeautifulSoup(_worked_example(start), "html.parser"))
        for element in body.select(_DROPPED):
            element.decompose()
        for word in body.select("button[popovertarget]"):
            word.unwrap()
        # A ruling's reasons are printed once, on the page that lists them all.
        for fold in body.select("details:not(.ruling[id] > details)"):
            fold["open"] = ""
        for element in [body, *body.select("[id]:not(svg *)")]:
            element["id"] = _key(page, str(element["id"]))
        for link in body.select("a[href]"):
            if not (url := urlsplit(str(link["href"]))).scheme:
                target = posixpath.normpath(posixpath.join(posixpath.dirname(page), url.path)) if url.path else page
                link["href"] = f"#{_key(target, '' if '=' in url.fragment else url.fragment)}"
        for image in body.select("img"):
            image["src"] = (self.site / page).parent.joinpath(str(image["src"])).resolve().as_uri()
        return Chapter(_key(page, ""), part, title, body)


def _contents(front: Tag) -> Iterator[tuple[str, str, str]]:
    """Each chapter's file, part and title, from the front page's menu."""
    for link in front.select("#contents > ul > li > a"):
        caption, href = link.find_previous(class_="caption"), str(link["href"])
        page = "book/index.html" if href == "#" else posixpath.normpath(f"book/{href}")
        yield page, caption.get_text() if caption else "", link.get_text()


def _worked_example(widget: Tag) -> Html:
    """A calculator as its example: the inputs, the answer and the working."""
    title, output = _one(widget, ".title").get_text(), widget.select_one("form > .columns > .output")
    if not output:
        return tag("p.live-only", f"{title}: this is a live tool. Open this chapter on the site to use it.")
    inputs = filter(None, map(_input, widget.select(".inputs > .fields > :is(.field, .toggle)")))
    return tag(
        "div.worked",
        tag(
            "div.result",
            tag("p.kicker", f"Worked example · {title}"),
            tag("p.given", " · ".join(inputs)),
            (Html(line) for line in widget.select(".answer > p")),
        ),
        Html(output),
    )


def _input(field: Tag) -> str:
    if "toggle" in field["class"]:
        return field.get_text() if field.select_one("[checked]") else ""
    if rolls := field.select(".tray li"):
        return " · ".join(f"Rolled for {roll.get_text(': ')}" for roll in rolls)
    label, typed = field.select_one(".label"), field.select_one("[type=text]")
    chosen = field.select_one("[selected], [checked] + span")
    value = typed["value"] if typed else chosen and chosen.get_text()
    if not (label and value):
        return ""
    unit = label.select_one(".unit")
    return f"{next(label.strings)}: {value}{unit.get_text() if unit else ''}"


def _read(path: Path) -> BeautifulSoup:
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def _one(element: Tag, selector: str) -> Tag:
    return element.select(selector, limit=1)[0]


def _key(page: str, anchor: str) -> str:
    return f"{page.removesuffix('.html').replace('/', '-')}--{anchor}"


def _css_text(text: str) -> str:
    return "".join(letter if letter.isalnum() else f"\\{ord(letter):06x}" for letter in text)
