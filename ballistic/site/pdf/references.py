"""Page numbers for the links within the book."""

from collections.abc import Mapping, Sequence

from bs4 import Tag

from ballistic.core.markup import Html, tag
from ballistic.site.pdf.chapter import Chapter
from ballistic.site.pdf.soup import HEADINGS, parsed

# These are links only on a screen: a sum would drown in page numbers, and a note or a ruling has a number already.
_UNNUMBERED = ".working a, .ruling-number, .footnote-reference, .footnote .label a, .backrefs a, a[href*=--equation-]"


def page_of(key: str) -> Html:
    """Where the page number of `key` will go."""
    return tag("span.page", data_page_of=key)


def link_places(chapters: Sequence[Chapter]) -> dict[str, str]:
    """For each key, the one to print the page of. A section may open at the foot of the page before its heading."""
    places = {}
    for chapter in chapters:
        places[chapter.key] = chapter.key
        for element in [chapter.body, *chapter.body.select("[id]:not(svg *)")]:
            key = str(element["id"])
            is_label = element.name == "span" and not element.contents
            section = element.parent if is_label else element
            if section is chapter.body:
                places[key] = chapter.key
            elif section and section.name == "section" and (heading := section.find(HEADINGS, recursive=False)):
                places[key] = str(heading["id"])
            else:
                places[key] = key
    return places


def refer_by_page(chapter: Chapter, places: Mapping[str, str]) -> None:
    """Follow each link with its page, or its address. One that leads out of the printed chapters is plain text."""
    unnumbered = {id(link) for link in chapter.body.select(_UNNUMBERED)}
    said = set()
    for link in chapter.body.select("a[href]:not(svg *)"):
        address = str(link["href"])
        if not address.startswith("#"):
            if address.startswith("http") and link.get_text().strip().rstrip("/") not in address:
                link.insert_after(parsed(tag("span.address", f" ({address.partition('//')[2].rstrip('/')})")))
        elif not (place := places.get(address[1:])):
            del link["href"]
        else:
            link["href"] = f"#{place}"
            # Once in a paragraph is enough.
            mention = id(link.parent), place
            if id(link) not in unnumbered and mention not in said and not link.find_parent(HEADINGS):
                said.add(mention)
                link.append(parsed(tag("span.see-page", "\xa0(p.\xa0", page_of(place), ")")))


class PageNumbers:
    """Writes the numbers into a document.

    A number's width moves the text after it, and so may move its own target. A place for one therefore never narrows,
    and the printings must settle.
    """

    def __init__(self, document: Tag) -> None:
        self._slots = document.select("[data-page-of]")
        self._digits: dict[str, int] = {}

    def write(self, pages: Mapping[str, int]) -> None:
        for key, page in pages.items():
            self._digits[key] = max(self._digits.get(key, 0), len(str(page)))
        for slot in self._slots:
            key = str(slot["data-page-of"])
            number = str(pages.get(key, "00"))
            slot.string = number
            slot["data-room"] = "0" * (self._digits.get(key, 0) - len(number))
