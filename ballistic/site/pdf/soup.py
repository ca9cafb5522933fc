"""Between our markup and Beautiful Soup's tree."""

from collections.abc import Iterable
from copy import copy

from bs4 import BeautifulSoup, Tag

from ballistic.core.markup import Html, join

HEADINGS = "h1", "h2", "h3", "h4", "h5", "h6"


def parsed(html: str) -> Tag:
    return BeautifulSoup(html, "html.parser")


def copied(elements: Iterable[Tag]) -> Html:
    return join(map(Html, elements))


def one(element: Tag, selector: str) -> Tag:
    return element.select(selector, limit=1)[0]


def remove(element: Tag, selector: str) -> None:
    for found in element.select(selector):
        found.extract()


def words(heading: Tag) -> str:
    """Its text, with any formula as it would be typed."""
    plain = copy(heading)
    for formula in plain.select(".formula"):
        formula.replace_with(str(formula["data-text"]))
    return plain.get_text()
