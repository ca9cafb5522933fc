"""The reverse of `structure`: a typed value as the lists, dicts, text and numbers that JSON holds."""

import json
from collections.abc import Iterator
from dataclasses import fields
from fractions import Fraction
from functools import cache
from typing import Any

from ballistic.core.lookup import Index
from ballistic.core.names import key_of
from ballistic.core.nodes import Node


def plain(value: Any) -> Any:
    """Fields that are at their defaults are left out."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Node):
        return value.plain()
    if _is_text(value):
        return str(value)
    if isinstance(value, tuple):
        return [plain(row) for row in value]
    if isinstance(value, Index):
        return {key: plain(row) for key, row in value.items()}
    held = ((key, getattr(value, name), default) for key, name, default in _fields(value.__class__))
    return {key: plain(item) for key, item, default in held if item != default}


def json_text(facts: object) -> str:
    """Results as `--json` prints them: an exact value is an integer, or text such as "5/12"."""
    return json.dumps(facts, default=_exact)


def _exact(value: object) -> int | str:
    if not isinstance(value, Fraction):
        raise TypeError(f"{value!r} has no JSON form")
    return value.numerator if value.denominator == 1 else str(value)


def difference(new: Any, old: Any) -> Any:
    """What `structure` needs to make `new` when it reads over `old`.

    An `Index` cannot lose a key that way, so one that does must lie within a tuple, which is then given whole.
    """
    if type(new) is not type(old) or new is None or isinstance(new, str | int) or _is_text(new):
        return plain(new)
    if isinstance(new, tuple) and (len(new) != len(old) or any(map(_loses_keys, new, old))):
        return plain(new)
    return {key: difference(mine, theirs) for key, mine, theirs in _changed(new, old)}


def _changed(new: Any, old: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(new, tuple):
        pairs = [(str(number), *pair) for number, pair in enumerate(zip(new, old, strict=True), 1)]
    elif isinstance(new, Index):
        pairs = [(key, row, old.get(key)) for key, row in new.items()]
    else:
        pairs = [(key, getattr(new, name), getattr(old, name)) for key, name, _ in _fields(new.__class__)]
    return ((key, mine, theirs) for key, mine, theirs in pairs if mine is not theirs and mine != theirs)


def _loses_keys(new: Any, old: Any) -> bool:
    if new is old or type(new) is not type(old):
        return False
    if isinstance(new, Index):
        return not old.keys() <= new.keys()
    return hasattr(new, "__dataclass_fields__") and any(_loses_keys(a, b) for _, a, b in _changed(new, old))


def _is_text(value: object) -> bool:
    return isinstance(value, Fraction) or hasattr(value, "parse")


@cache
def _fields(kind: Any) -> tuple[tuple[str, str, object], ...]:
    return tuple((key_of(f.name), f.name, f.default) for f in fields(kind) if f.init and f.compare)
