"""A league as a JSON file. docs/league.md has the format."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, is_dataclass
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import FileError, InputError
from ballistic.core.json_files import compact, content_checksum, decoded
from ballistic.core.lookup import Index
from ballistic.core.names import unknown
from ballistic.core.nodes import Node, node_of
from ballistic.core.numbers import Exact, read_exact
from ballistic.core.structure import fields_of, structure
from ballistic.league.entries import ENTRIES, Entry
from ballistic.league.league import League, checked_date

FORMAT = 1
KIND = "ballistic-league"
_FILE = "league file"
_LARGEST = 10**limits.DIGITS


@dataclass(frozen=True)
class _Head:
    id: str
    undone: tuple[int, ...]


def head_text(league: League) -> str:
    """All but the entries, as one line of JSON. Each entry's line is its `text`."""
    return compact({"id": league.id, "undone": sorted(league.undone)})


def league_json(league: League) -> str:
    """The text of its file, which `read_league` opens."""
    head = head_text(league)
    entries = ",\n".join(entry.text for entry in league.entries)
    first = compact({"kind": KIND, "format": FORMAT, "checksum": content_checksum(json.loads(f"[{head},{entries}]"))})
    return f'{first[:-1]},"league":{head},"entries":[\n{entries}]}}\n'


def read_league(source: str | bytes, published: Edition, file: str = "league") -> League:
    """Any damage raises `FileError`. Nothing in the file is looked up in the edition until it is used."""
    here = Node(None, file)
    if len(source) > limits.LEAGUE_BYTES:
        here.refuse("", f"larger than the limit of {limits.LEAGUE_BYTES // 2**20} MB")
    match decoded(source, file, _FILE):
        case {"kind": "ballistic-league", "format": int(version)} if version > FORMAT:
            here.refuse("format", "it was saved by a newer edition of this book; open it there")
        case {"kind": "ballistic-league", "format": 1, "checksum": given, "league": head, "entries": list(entries)}:
            if given != content_checksum([head, *entries]):
                here.refuse("checksum", "it has been damaged or edited since it was saved")
        case {"kind": "ballistic-league"}:
            here.refuse("", "needs a format, a checksum, a league and entries")
        case _:
            here.refuse("", "not a league file")
    return _league(head, entries, [*map(compact, entries)], published, file)


def assembled(head: str, entries: Iterable[str], published: Edition, file: str = "league") -> League:
    """A league from its `head_text` and the `text` of each entry."""
    texts = list(entries)
    rows = decoded(f"[{','.join(texts)}]", file, _FILE)
    if len(rows) != len(texts):
        Node(None, file).refuse("entries", "each line must hold one entry")
    return _league(decoded(head, file, _FILE), rows, texts, published, file)


def _league(head: Any, rows: list[Any], texts: list[str], published: Edition, file: str) -> League:
    here = Node(None, file)
    if len(rows) > limits.LEAGUE_ENTRIES:
        here.refuse("entries", f"more than the limit of {limits.LEAGUE_ENTRIES:,}")
    top = structure(node_of(head, file), _Head, "league")
    entries = [
        _entry(row, text, file, f"entries[{n}]") for n, (row, text) in enumerate(zip(rows, texts, strict=True), 1)
    ]
    try:
        return League.of(published.published, top.id, entries, top.undone)
    except InputError as error:
        here.refuse(error.field, str(error))


def _entry(row: Any, text: str, file: str, field: str) -> Entry:
    name = row.pop("entry", None) if isinstance(row, dict) else None
    if not isinstance(name, str) or name not in ENTRIES:
        Node(None, file).refuse(field, unknown("kind of entry", str(name), ENTRIES))
    try:
        # Only `structure` checks text for half characters, which JSON writes this way.
        if "\\ud" in text:
            raise ValueError
        entry: Entry = _quick(ENTRIES[name])(row)  # type: ignore[arg-type]
    except (ValueError, LookupError, TypeError, AttributeError, InputError):
        try:
            entry = structure(node_of(row, file), ENTRIES[name], field)
        except FileError as error:
            raise FileError(error.faults[:5]) from None
    try:
        checked_date(entry.date)
    except InputError as error:
        Node(None, file).refuse(f"{field}.date", str(error))
    vars(entry)["text"] = text
    return entry


@cache
def _quick(kind: Any) -> Callable[[Any], Any]:
    """Reads what `plain` wrote, many times faster than `structure`, which is left to name any fault."""
    origin = get_origin(kind)
    arguments = get_args(kind)
    if kind in (Exact, Fraction):
        return lambda value: read_exact(value) if type(value) is str else _sound(value, int)
    if origin is Annotated:
        inner, least, most = _quick(arguments[0]), *(*arguments[1:], _LARGEST)[:2]
        return lambda value: _within(inner(value), least, most)
    if origin in (Union, UnionType):
        return _quick(next(argument for argument in arguments if argument is not NoneType))
    if origin is tuple:
        each = _quick(arguments[0])
        return lambda rows: tuple(map(each, _sound(rows, list)))
    if origin is Index:
        each = _quick(arguments[0])
        return lambda rows: Index({key: each(row) for key, row in rows.items()})
    if is_dataclass(kind):
        record: Any = kind
        readers = {key: (name, _quick(hint)) for key, (name, hint, _) in fields_of(record).items()}
        return lambda row: record(**{readers[key][0]: readers[key][1](value) for key, value in row.items()})
    return lambda value: _sound(value, kind)


def _sound(value: Any, kind: type) -> Any:
    if type(value) is not kind or (kind is int and not -_LARGEST < value < _LARGEST):
        raise ValueError
    return value


def _within(number: Exact, least: int, most: int) -> Exact:
    if not least <= number <= most:
        raise ValueError
    return number
