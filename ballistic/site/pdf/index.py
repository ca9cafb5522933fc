"""The index: the glossary's words, the headings that name a subject, and every part."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from ballistic.core.edition import Edition
from ballistic.core.markup import Html, join, tag
from ballistic.core.names import capitalized
from ballistic.site.pdf.chapter import Chapter
from ballistic.site.pdf.soup import words

_ARTICLE = re.compile(r"^(The|An?) ")
# A step, a question or a long phrase is not what anyone looks up.
_OPENERS = "How|What|When|Where|Who|Why|Which|It|Your?|This|Other|Choose|Pick|Going|Using"
_NO_SUBJECT = re.compile(rf"^\d+\. |[?,]|( .*){{4}}|\b(it|you|your)\b|^({_OPENERS})\b")
# Two of a term's words that agree for so many letters are one entry.
_STEM = 4


class Index:
    def __init__(self, chapters: Sequence[Chapter], rules: Mapping[str, str], edition: Edition) -> None:
        """`rules` has the key of each labelled section that is printed."""
        # The keys of each entry's places. The first of several spellings stands for them all.
        self.entries: dict[str, dict[str, None]] = {}
        spellings: dict[str, str] = {}
        for name, key in [*_terms(rules, edition), *_headings(chapters), *_parts(chapters)]:
            name = spellings.setdefault(_folded(name).removesuffix("s"), capitalized(name))
            self.entries.setdefault(name, {})[key] = None

    def html(self, pages: Mapping[str, int]) -> Html:
        names = sorted(self.entries, key=_folded)
        return join(
            join(tag("p.initial", initial), (self._entry(name, pages) for name in group))
            for initial, group in groupby(names, _initial)
        )

    def _entry(self, name: str, pages: Mapping[str, int]) -> Html:
        keys = sorted(self.entries[name], key=lambda key: pages.get(key, 0))
        # Chromium tells where a place is only if something links to it, so a second place on one page has a link too.
        links = []
        for page, (first, *others) in groupby(keys, pages.get):
            links.append(join(", ", tag("a", page or "00", href=f"#{first}"), (tag("a", href=f"#{k}") for k in others)))
        return tag("p", name, links)


def _terms(rules: Mapping[str, str], edition: Edition) -> Iterator[tuple[str, str]]:
    for entry in edition.glossary.terms.values():
        if place := rules.get(entry.rule):
            stems = {_folded(word)[:_STEM]: word for word in reversed((*entry.words, *entry.searched))}
            yield from ((word, place) for word in stems.values())


def _headings(chapters: Sequence[Chapter]) -> Iterator[tuple[str, str]]:
    for chapter in chapters:
        if chapter.body.select_one(".rulings [id*=--listed-], .release-notes"):
            yield chapter.title, chapter.key
            continue
        found = [(words(heading), str(heading["id"])) for heading in chapter.body.select("section > :is(h2, h3, h4)")]
        for title, key in [(chapter.title, chapter.key), *found]:
            if title.strip() and not _NO_SUBJECT.search(title):
                yield _ARTICLE.sub("", title), key


def _parts(chapters: Sequence[Chapter]) -> Iterator[tuple[str, str]]:
    for chapter in chapters:
        yield from ((name.get_text(), str(name["id"])) for name in chapter.body.select(".part-table b[id]"))


def _folded(name: str) -> str:
    """As it is sorted: whatever its case and accents, and with numbers by their size."""
    letters = (letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return re.sub(
        r"\d+", lambda number: number[0].zfill(9), "".join(letters).casefold().replace("-", " ").replace("’", "'")
    )


def _initial(name: str) -> str:
    first = _folded(name)[:1]
    return first.upper() if first.isalpha() else "#"
