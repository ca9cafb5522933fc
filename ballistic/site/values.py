"""The role that puts a figure from `data/` into prose: {value}`speed.braking.limit`."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction

from ballistic.core.edition import SECTIONS, Edition
from ballistic.core.errors import InputError
from ballistic.core.names import slug, unknown
from ballistic.core.numbers import decimal, percent, signed, yen

_ROLE = re.compile(r"\{value\}`([^`]*)`")
_STYLES = {"": decimal, "yen": yen, "signed": signed, "percent": percent}


def fill_values(text: str, edition: Edition) -> str:
    return _ROLE.sub(lambda role: value_at(role[1], edition), text)


def value_at(reference: str, edition: Edition) -> str:
    """A path of keys as in the files, with rows counted from 1 (or back from -1), then perhaps `|yen` or the like."""
    path, _, style = reference.partition("|")
    value: object = edition
    for key in path.split("."):
        children = _children(value)
        if key not in children:
            raise InputError(f"{{value}}`{reference}`: {unknown('key', key, children)}")
        value = children[key]
    if style not in _STYLES:
        raise InputError(f"{{value}}`{reference}`: {unknown('style', style, _STYLES)}")
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return _STYLES[style](value)
    if type(value).__str__ is object.__str__:
        raise InputError(f"{{value}}`{reference}` is not a single figure")
    return str(value)


def _children(value: object) -> Mapping[str, object]:
    if isinstance(value, Edition):
        return {slug(name): getattr(value, name) for name in SECTIONS}
    if isinstance(value, Mapping):
        return value
    if is_dataclass(value):
        return {field.name.rstrip("_").replace("_", "-"): getattr(value, field.name) for field in fields(value)}
    if isinstance(value, tuple):
        return {str(key): row for place, row in enumerate(value) for key in (place + 1, place - len(value))}
    return {}
