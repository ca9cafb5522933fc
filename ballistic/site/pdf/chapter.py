"""One page of the site, made into a chapter of the printed book."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from bs4 import Tag

from ballistic.core.edition import Edition
from ballistic.site.pdf.contents import Page, linked_file
from ballistic.site.pdf.part_tables import tabulate_parts
from ballistic.site.pdf.sheets import refer_to_record_sheets
from ballistic.site.pdf.soup import HEADINGS, one, parsed, remove, words
from ballistic.site.pdf.worked import on_paper

_SCREEN_ONLY = ".screen-only, .tag_screen-only"
_CONTROLS = (
    ".headerlink, .tag_hide-input > details, .working .see, [popover], .doors, .rulings-used, .car-links,"
    ".sample-car > .fold, .ruling summary, .rare-case > summary, .instead[hidden]"
)
_PICTURE = re.compile(r"(?:\.\./)*_images/[^\s,]+")


class Chapter(NamedTuple):
    """Every id in it is a key: a name that no other place in the book has."""

    key: str
    part: str
    title: str
    body: Tag
    # How many chapters it lies within, under `sections:`.
    depth: int = 0
    stylesheets: tuple[str, ...] = ()

    def sections(self) -> dict[str, str]:
        """Titles by key, but for the questions that end each chapter."""
        titles = {str(heading["id"]): words(heading) for heading in self.body.select("section > h2")}
        return {key: title for key, title in titles.items() if title != "Try it"}


def read_chapter(page: Page, site: Path, edition: Edition) -> Chapter:
    def on_disk(address: str) -> str:
        return (site / linked_file(page.file, address)).resolve().as_uri()

    body = _body(page.html)
    remove(body, _SCREEN_ONLY)
    for element in body.select(".print-only, .tag_print-only"):
        element["class"] = " ".join(name for name in element["class"] if not name.endswith("print-only"))
    for widget in body.select("[data-start]"):
        widget.replace_with(parsed(on_paper(widget, edition)))
    remove(body, _CONTROLS)
    for cell in body.select(".cell"):
        if not (cell.get_text(strip=True) or cell.find(["img", "svg"])):
            cell.extract()
    for wrapper in body.select(".rare-case, .ruling > details, .term, .term > button"):
        wrapper.unwrap()
    for fold in body.find_all("details"):
        fold["open"] = ""
    for car in body.select("[data-sample]"):
        # Its plan floats beside all the rest.
        car.insert(0, one(car, ".picture"))
    tabulate_parts(body, edition)
    refer_to_record_sheets(body)
    _give_keys(body, page.file)
    for element in body.select("img, image, source, video, object, embed, iframe"):
        for name in element.attrs.keys() & {"src", "poster", "data", "href", "xlink:href", "srcset"}:
            element[name] = _PICTURE.sub(lambda found: on_disk(found[0]), str(element[name]))
    stylesheets = tuple(on_disk(str(link["href"])) for link in page.html.select("link[rel=stylesheet]"))
    return Chapter(key_for(page.file, ""), page.part, page.title, body, len(page.within), stylesheets)


def key_for(file: str, anchor: str) -> str:
    """Plain ASCII, which is all that the name of a place in a PDF can be trusted with."""
    key = f"{file.removesuffix('.html').replace('/', '.')}--{anchor}"
    return re.sub("[^a-zA-Z0-9.-]", lambda letter: f"_{ord(letter[0]):x}_", key)


def _body(page: Tag) -> Tag:
    """A chapter as one section, with no title. It may have text before its title, and footnotes after."""
    parts = page.select("main > :not(#offline, .edition, link, footer, script)")
    body = one(page, "main > section")
    one(body, "h1").decompose()
    before = next(place for place, part in enumerate(parts) if part is body)
    for part in reversed(parts[:before]):
        body.insert(0, part)
    body.extend(parts[before + 1 :])
    return body.extract()


def _give_keys(body: Tag, file: str) -> None:
    for element in [body, *body.select("[id]:not(svg *)")]:
        element["id"] = key_for(file, str(element["id"]))
    for number, heading in enumerate(body.find_all(HEADINGS)):
        heading["id"] = key_for(file, f"heading.{number}")
    for link in body.select("a[href]"):
        if not (url := urlsplit(str(link["href"]))).scheme:
            target = linked_file(file, url.path) if url.path else file
            # A fragment may hold a calculator's inputs, and name no place.
            link["href"] = f"#{key_for(target, '' if '=' in url.fragment else unquote(url.fragment))}"
