"""A word of the game that explains itself where it stands, in a chapter or in a widget."""

from functools import lru_cache

from ballistic.core.edition import Edition
from ballistic.core.markup import Html, rule_link, tag
from ballistic.core.paths import fill_values
from ballistic.core.tables.glossary import Entry


@lru_cache(maxsize=256)
def term(word: str, edition: Edition) -> Html:
    """`word` is any spelling in the glossary. It becomes a button, so keep it out of links, labels and buttons."""
    entry = edition.glossary.entry_for(word)
    parts = tag("b", headword(entry)), " ", fill_values(entry.means, edition), " "
    meaning = tag("span", parts, rule_link(entry.rule, "Read the rule"), popover=True, role="note")
    return tag("span.term", tag("button", word, type="button"), meaning)


def headword(entry: Entry) -> str:
    return f"{entry.name} ({', '.join(entry.short)})" if entry.short else entry.name
