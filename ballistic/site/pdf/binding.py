"""Binds chapters into one HTML document, with a cover, contents, an index, and the sheets at the back."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path

from ballistic.core.edition import Edition
from ballistic.core.markup import Html, join, tag
from ballistic.site.pdf.chapter import Chapter, key_for, read_chapter
from ballistic.site.pdf.contents import DEFAULT, OTHER_GAMES, chosen_pages, labelled_pages, read_pages
from ballistic.site.pdf.index import Index
from ballistic.site.pdf.references import PageNumbers, link_places, page_of, refer_by_page
from ballistic.site.pdf.rulings import number_rulings
from ballistic.site.pdf.soup import one, parsed

_STYLES = Path(__file__).parent / "book.css"
_FIT = Path(__file__).parent / "fit.js"
_INDEX = "index"
_UNLICENSED = "The chapters on other games are unofficial play aids. They are not under that license."


class Binding:
    def __init__(self, site: Path, edition: Edition, wanted: Sequence[str] = (DEFAULT,)) -> None:
        """`wanted` names the chapters, as `--chapters` does."""
        self.edition = edition
        pages = read_pages(site)
        chosen = chosen_pages(pages, wanted)
        self.title = one(pages[0].html, ".brand").get_text()
        self.has_other_games = any(page.file.startswith(OTHER_GAMES) for page in chosen)
        welcome = read_chapter(pages[0], site, edition)
        cover = welcome.body.select_one(".cover")
        self.cover = Html(cover.extract()) if cover else None
        self.chapters = [welcome if page is pages[0] else read_chapter(page, site, edition) for page in chosen]
        self.stylesheets = dict.fromkeys(sheet for each in (welcome, *self.chapters) for sheet in each.stylesheets)
        self.rulings = number_rulings(self.chapters, edition)
        places = link_places(self.chapters)
        keys = {label: key_for(file, label) for label, file in labelled_pages(site).items()}
        self.index = Index(self.chapters, {label: places[key] for label, key in keys.items() if key in places}, edition)
        for chapter in self.chapters:
            refer_by_page(chapter, places)
        self.sheets = [sheet.extract() for chapter in self.chapters for sheet in chapter.body.select(".papers")]
        # Titles by key, of all that follows the chapters.
        self.back = {_INDEX: "Index"} | {str(sheet["id"]): str(sheet["title"]) for sheet in self.sheets}
        self.text = parsed(join(self._listing(), self._articles()))
        self.numbers = PageNumbers(self.text)

    def parts(self) -> list[tuple[str, list[Chapter]]]:
        return [(part, list(chapters)) for part, chapters in groupby(self.chapters, lambda chapter: chapter.part)]

    def html(self, paper: str, pages: Mapping[str, int]) -> str:
        """`pages` says where each place is, as far as an earlier printing has shown."""
        self.numbers.write(pages)
        head = tag(
            "head",
            Html('<meta charset="utf-8">'),
            tag("title", self.title),
            (tag("link", rel="stylesheet", href=address) for address in self.stylesheets),
            tag("style", Html(f"@page {{ size: {paper} }} {_STYLES.read_text('utf-8')} {self._margins(pages)}")),
            tag("script", Html(_FIT.read_text("utf-8"))),
        )
        index = tag("article", tag("header", tag("h1", "Index", id=_INDEX)), tag("div.index", self.index.html(pages)))
        body = tag("body.ballistic", tag("main", self._front(), Html(self.text), index, map(Html, self.sheets)))
        return f"<!DOCTYPE html>{tag('html', head, body, lang=self.edition.about.language)}"

    def _front(self) -> Html:
        about = self.edition.about
        credit = f"Adapted from {about.game} by {about.creators}, and shared under CC BY-NC-SA 3.0."
        small_print = tag("p", credit, " ", about.disclaimer), self.has_other_games and tag("p", _UNLICENSED)
        notes = tag("p.name", about.title), tag("p", about.credit), small_print
        letters = max(len(self.title) // 2, *map(len, self.title.split(" ")))
        title = tag("p.title", self.title, style=f"--letters: {letters}")
        return tag("section.front", title, self.cover, tag("footer", notes))

    def _listing(self) -> Html:
        def line(element: str, key: str, title: str) -> Html:
            return tag(element, tag("span", title), page_of(key), href=f"#{key}")

        def entry(chapter: Chapter) -> Html:
            sections = (line("a", key, title) for key, title in chapter.sections().items())
            style = "a.chapter.within" if chapter.depth else "a.chapter"
            return tag("div", line(style, chapter.key, chapter.title), sections)

        parts = (join(tag("p.division", part) if part else None, map(entry, group)) for part, group in self.parts())
        index, *sheets = (line("a.chapter", key, title) for key, title in self.back.items())
        back = index, bool(sheets) and tag("p.division", "Sheets to copy"), sheets
        return tag("section.listing", tag("h1", "Contents"), tag("nav", parts, tag("div.back", back)))

    def _articles(self) -> Html:
        """Chapters run on, since a fresh page for each would leave many half empty."""
        articles = []
        for part, chapters in self.parts():
            for chapter in chapters:
                division = tag("p.division", part) if part and chapter is chapters[0] else None
                header = tag("header", division, tag("h1", chapter.title, id=chapter.key))
                articles.append(tag("article.within" if chapter.depth else "article", header, Html(chapter.body)))
        return join(articles)

    def _margins(self, pages: Mapping[str, int]) -> str:
        """Chromium has no running heads, but it can count pages in a style whose numerals are the chapters' titles."""
        starts = {pages.get(chapter.key, 0): chapter.title for chapter in self.chapters}
        starts[pages.get(_INDEX, 0)] = "Index"
        heads = [""]
        for page in range(2, max(pages.values(), default=0) + 10):
            heads.append(starts.get(page, heads[-1]))
        foot = self.edition.about.title
        if self.rulings:
            foot += f" · § marks a ruling: see p. {pages.get(self.rulings.key, 0)}"
        return (
            f"@counter-style heads {{ system: fixed; symbols: {' '.join(map(_css_text, heads))} }}"
            f"@counter-style foot {{ system: cyclic; symbols: {_css_text(foot)} }}"
        )


def _css_text(text: str) -> str:
    return '"{}"'.format("".join(letter if letter.isalnum() else f"\\{ord(letter):06x}" for letter in text or " "))
