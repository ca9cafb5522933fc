"""Finding a page of the form by a part's name, or by what a rule's figures are called."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ballistic.apps.rule_editor.figures import Item
from ballistic.core.edition import Edition
from ballistic.core.figure_names import figure_label
from ballistic.core.names import slug

_MOST = 12


class Page(NamedTuple):
    """`trail` is the way to it, such as "Parts › Guns › Gatling gun", and `words` are all that find it."""

    item: Item
    name: str
    trail: str
    words: str


def find(wanted: str, edition: Edition) -> list[Page]:
    words = slug(wanted).split("-")
    pages = (page for page in _pages(edition) if all(word in page.words for word in words))
    return sorted(pages, key=lambda page: _remoteness(page, words))[:_MOST]


def _remoteness(page: Page, words: list[str]) -> int:
    """A page that is called that comes before one that only has such a figure."""
    if page.item.path[-1] == "-".join(words):
        return 0
    return 1 if all(word in slug(page.name) for word in words) else 2


@lru_cache(maxsize=1)
def _pages(edition: Edition) -> list[Page]:
    return [page for section in Item((), edition).children() for page in _pages_from(section, (), edition)]


def _pages_from(item: Item, owners: tuple[str, ...], edition: Edition) -> Iterator[Page]:
    names = (*owners, item.label(edition))
    # Every part has much the same figures, so they would not tell one from another.
    children = [] if item.is_part else item.children()
    pages = [child for child in children if child.has_page]
    paged = {child.path for child in pages}
    figures = (each for child in children if child.path not in paged for each in (child, *child.figures()))
    labels = {figure_label(figure.place)[0] for figure in figures}
    yield Page(item, names[-1], " › ".join(names), slug(" ".join([*names[-2:], item.path[-1], *labels])))
    for child in pages:
        yield from _pages_from(child, names, edition)
