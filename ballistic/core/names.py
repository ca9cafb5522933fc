"""Ids as people type them."""

import re
from collections.abc import Collection, Iterable, Sequence

from ballistic.core.errors import InputError
from ballistic.core.frozen import memoized

# The path of a field, the ids that it names, and those that it may name.
Reference = tuple[str, Iterable[str], Collection[str]]

_BRITISH = {"armour": "armor", "fibre": "fiber", "tyre": "tire", "manoeuvre": "maneuver"}
_LISTED = 8
# No-break and thin spaces, and the joiners in emoji and in Persian names.
_HARMLESS = "\xa0\u2009\u202f\u200c\u200d"


@memoized(256)
def slug(text: str) -> str:
    """The id that `text` means, whatever its letter case, spacing or side of the Atlantic."""
    name = re.sub(r"[\s_\u2010-\u2015-]+", "-", text.strip().lower())
    for british, american in _BRITISH.items():
        name = name.replace(british, american)
    return name


def key_of(attribute: str) -> str:
    """A field's key in a file: `top_speed` is `top-speed`, and `for_` is `for`."""
    return attribute.rstrip("_").replace("_", "-")


def spoken(key: str) -> str:
    """An id as a label."""
    return key.replace("-", " ").capitalize()


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, this leaves "HP" and "D5" alone."""
    return text[:1].upper() + text[1:]


def uncapitalized(text: str) -> str:
    return text[:1].lower() + text[1:]


def sentence(name: str, phrases: Sequence[str]) -> str:
    """What `name` does, as one sentence, or nothing if there are no phrases."""
    return f"{name} {listed(phrases)}." if phrases else ""


def listed(phrases: Sequence[str]) -> str:
    """Phrases as "a, b and c"."""
    *most, last = phrases
    if not most:
        return last
    comma = "," if any(" and " in phrase for phrase in most) else ""
    return f"{', '.join(most)}{comma} and {last}"


def quoted(text: str, longest: int = 40) -> str:
    """Someone's input, cut short enough to quote back to them."""
    return f'"{text}"' if len(text) <= longest else f'"{text[:longest]}…"'


def unknown(kind: str, text: str, known: Iterable[str], *, listing: bool = False) -> str:
    """Why `text` is refused, with the nearest name or the whole choice. With `listing`, the choice is always given."""
    import difflib  # only mistakes pay for this

    names = list(known)
    refusal = f"unknown {kind} {quoted(text)}"
    if "," in text and all(slug(piece) in names for piece in text.split(",")):
        return f"{refusal}; give one, or in a file put a list in [square brackets]"
    # With too many names to list, even a poor match is offered.
    cutoff = 0.6 if listing or len(names) <= _LISTED else 0
    if nearest := difflib.get_close_matches(slug(text)[:60], names, 1, cutoff):
        choices = f" Choose from {', '.join(names)}" if listing else ""
        return f'{refusal}; did you mean "{nearest[0]}"?{choices}'
    return f"{refusal}; choose from {', '.join(names)}" if names else refusal


def check_known(kind: str, text: str, known: Collection[str], field: str = "") -> None:
    if text not in known:
        raise InputError(unknown(kind, text, known), field)


def unknown_ids(references: Iterable[Reference]) -> list[tuple[str, str, str]]:
    """Each id that names nothing, in the form that `Mistakes` takes."""
    return [
        (path, name, unknown("id", name, known))
        for path, names, known in references
        for name in names
        if name not in known
    ]


def printable(text: str, *, one_line: bool = False) -> str:
    """Someone's text with its control codes spelled out, so that it can neither steer a terminal nor forge a line."""
    if text.isprintable():
        return text
    kept = _HARMLESS if one_line else _HARMLESS + "\n"
    return "".join(letter if letter.isprintable() or letter in kept else ascii(letter)[1:-1] for letter in text)
