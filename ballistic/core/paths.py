"""An edition's values by path: in prose, as {value}`speed.braking.limit`, and as the changes between two editions."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import NamedTuple

from ballistic.core.edition import SECTIONS, Edition
from ballistic.core.errors import InputError
from ballistic.core.names import key_of, slug, unknown
from ballistic.core.nodes import Node
from ballistic.core.numbers import decimal, percent, signed, yen
from ballistic.core.tables.about import About

_ROLE = re.compile(r"\{value\}`([^`]*)`")
_MARKUP = re.compile(r"""[\x00-\x1f\\`*_{}\[\]<>&"#|$~:]""")
_TIMES: dict[int | Fraction, str] = {1: "once", 2: "twice"}


def _times(count: int | Fraction) -> str:
    return _TIMES.get(count) or f"{decimal(count)} times"


_STYLES = {"": decimal, "yen": yen, "signed": signed, "percent": percent, "times": _times}


def fill_values(text: str, edition: Edition) -> str:
    """The text with each {value} role replaced by its figure."""
    return _ROLE.sub(lambda role: value_at(role[1], edition), text)


def fill_markdown(source: str, edition: Edition) -> str:
    """For a chapter's source. Character references mean nothing to Markdown, nor to a notebook's JSON."""
    return _ROLE.sub(lambda role: _MARKUP.sub(lambda c: f"&#{ord(c[0])};", value_at(role[1], edition)), source)


def value_at(reference: str, edition: Edition) -> str:
    """A path of keys as in the files, with rows counted from 1 (or back from -1), then perhaps `|yen` or the like."""
    path, _, style = reference.partition("|")
    section, *keys = path.split(".")
    # Only the section named is fetched, since a page may not have the others.
    sections = {slug(name): name for name in SECTIONS}
    if section not in sections:
        raise InputError(f"{{value}}`{reference}`: {unknown('key', section, sections)}")
    value: object = getattr(edition, sections[section])
    for key in keys:
        children = children_of(value)
        if isinstance(value, About):
            children |= value.statements()
        if isinstance(value, tuple) and re.fullmatch(r"-\d+", key):
            key = str(len(value) + 1 + int(key))
        if key not in children:
            raise InputError(f"{{value}}`{reference}`: {unknown('key', key, children)}")
        value = children[key]
    if style not in _STYLES:
        raise InputError(f"{{value}}`{reference}`: {unknown('style', style, _STYLES)}")
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return _STYLES[style](value)
    if isinstance(value, bool) or not is_figure(value):
        raise InputError(f"{{value}}`{reference}` is not a single figure")
    return str(value)


def is_figure(value: object) -> bool:
    """Is it written as one value, as a number, a name or a dice expression is?"""
    return type(value).__str__ is not object.__str__ or isinstance(value, int)


def _without_lines(value: object) -> object:
    return value.plain() if isinstance(value, Node) else value


def children_of(value: object) -> dict[str, object]:
    """What a table or row holds, by each key of a path."""
    if isinstance(value, Edition):
        return {slug(name): getattr(value, name) for name in SECTIONS}
    if isinstance(value, Mapping):
        return {key: _without_lines(row) for key, row in value.items()}
    if is_dataclass(value):
        return {key_of(f.name): _without_lines(getattr(value, f.name)) for f in fields(value)}
    if isinstance(value, tuple | list):
        return {str(place): row for place, row in enumerate(value, 1)}
    return {}


class ChangedValue(NamedTuple):
    """`old` is None for something added, and `new` for something removed."""

    path: str
    old: str | None
    new: str | None


def changed_values(old: object, new: object, path: str = "") -> Iterator[ChangedValue]:
    """`old` and `new` are editions, or the parts of them at `path`."""
    before = children_of(old)
    after = children_of(new)
    if old is None or new is None or not (before or after) or is_figure(new):
        if old != new:
            yield ChangedValue(path, _described(old), _described(new))
        return
    for key in before | after:
        if before.get(key) != after.get(key):
            yield from changed_values(before.get(key), after.get(key), f"{path}.{key}".lstrip("."))


def _described(value: object) -> str | None:
    if value is None:
        return None
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | Fraction):
        return decimal(value, 4)
    if is_figure(value):
        return str(value)
    parts = {key: _described(child) for key, child in children_of(value).items() if child}
    return parts.get("name") or ", ".join(
        text if key.isdigit() else f"{key} {text}" for key, text in parts.items() if text
    )
