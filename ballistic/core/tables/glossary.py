from dataclasses import dataclass

from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.names import quoted, slug, unknown


@dataclass(frozen=True)
class Entry:
    """`data/glossary.yaml` explains the fields."""

    name: str
    means: str
    rule: str
    short: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    searched: tuple[str, ...] = ()
    everyday: bool = False

    @property
    def words(self) -> tuple[str, ...]:
        return self.name, *self.short, *self.also


@dataclass(frozen=True)
class Glossary:
    terms: Index[Entry]

    def __post_init__(self) -> None:
        owners: dict[str, str] = {}
        for key, entry in self.terms.items():
            for word in entry.words:
                if owners.setdefault(slug(word), key) != key:
                    raise InputError(f"{quoted(word)} belongs to both {owners[slug(word)]} and {key}")

    def entry_for(self, word: str) -> Entry:
        """The entry that has `word`, or its singular, as a name, an abbreviation or another spelling."""
        known = {spelling.lower(): entry for entry in self.terms.values() for spelling in entry.words}
        if entry := known.get(word.lower()) or known.get(word.lower().removesuffix("s")):
            return entry
        raise InputError(unknown("term", word, known), "term")
