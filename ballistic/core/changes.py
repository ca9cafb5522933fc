"""Every difference between two editions, by path."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ballistic.core.numbers import decimal
from ballistic.core.paths import children_of, is_figure


class Change(NamedTuple):
    """`old` is None for something added, and `new` for something removed."""

    path: str
    old: str | None
    new: str | None


def changed_values(old: object, new: object, path: str = "") -> Iterator[Change]:
    """`old` and `new` are editions, or the parts of them at `path`."""
    before, after = children_of(old), children_of(new)
    if old is None or new is None or not (before or after) or is_figure(new):
        if old != new:
            yield Change(path, _described(old), _described(new))
        return
    for key in before | after:
        if before.get(key) != after.get(key):
            yield from changed_values(before.get(key), after.get(key), f"{path}.{key}".lstrip("."))


def _described(value: object) -> str | None:
    if value is None or isinstance(value, bool):
        return None if value is None else str(value).lower()
    if isinstance(value, int | Fraction):
        return decimal(value, 4)
    if is_figure(value):
        return str(value)
    parts = {key: _described(child) for key, child in children_of(value).items() if child}
    return parts.get("name") or ", ".join(
        text if key.isdigit() else f"{key} {text}" for key, text in parts.items() if text
    )
