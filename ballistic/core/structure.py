"""Give a `Node` its declared type, reporting every fault with its file, line and field.

Understood: frozen dataclasses (key `top-speed` fills `top_speed`), `Index[T]`, `Bands[T]`, `tuple[T, ...]` (a list
of one may drop its brackets), `Literal`, `T | None`, `str`, `int`, `Fraction`, `Exact`, `bool`, `Node` (kept as it is),
bounded numbers such as `Positive`, and any class with a `parse(text)` classmethod. An `InputError` from `parse` or
`__post_init__` becomes a fault.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import MISSING, fields, is_dataclass, replace
from fractions import Fraction
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from ballistic.core.errors import Fault, FileError, InputError, Mistakes
from ballistic.core.lookup import Bands, Index
from ballistic.core.names import key_of, quoted, slug, spoken, unknown
from ballistic.core.nodes import Node
from ballistic.core.numbers import Exact, decimal, read_exact, read_whole

T = TypeVar("T")
_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


def structure(node: Node, kind: type[T], field: str = "", over: T | None = None) -> T:
    """With `over`, the node only says what differs from that value."""
    try:
        return _reader(kind)(node, field, over)  # type: ignore[arg-type, no-any-return]
    except Mistakes as mistakes:
        raise FileError(blame(node, field, mistakes.found)) from None
    except InputError as error:
        _at(node, error.field, "").refuse(field, str(error))


def blame(node: Node, field: str, mistakes: Iterable[tuple[str, str, str]]) -> list[Fault]:
    """Each of a table's `Mistakes` as a fault on its line."""
    return [_at(node, path, text).fault(within(field, path), cause) for path, text, cause in mistakes]


def _at(node: Node, path: str, text: str) -> Node:
    """The part of `node` that is to blame: as far down `path` as it goes, and then wherever `text` is."""
    for step in path.split("."):
        key, _, row = step.removesuffix("]").partition("[")
        if isinstance(node.value, dict) and key in node.value:
            node = node.value[key]
            if row and isinstance(node.value, list):
                node = node.value[int(row) - 1]
    return next((leaf for leaf in node.leaves() if text and leaf.value == text), node)


def gather(readings: Iterable[Callable[[], T]]) -> list[T]:
    """Run every reading, and raise all their faults together."""
    values = []
    faults: list[Fault] = []
    for reading in readings:
        try:
            values.append(reading())
        except FileError as error:
            faults += error.faults
    if faults:
        raise FileError(faults)
    return values


def read_flag(text: str) -> bool:
    if slug(text) not in _FLAGS:
        raise InputError(f"{quoted(text)} is neither true nor false")
    return _FLAGS[slug(text)]


def read_choice(text: str, choices: Iterable[str], kind: str = "choice") -> str:
    if slug(text) not in choices:
        raise InputError(unknown(kind, text, choices))
    return slug(text)


_SCALARS: dict[Any, Callable[[str], Any]] = {int: read_whole, Fraction: read_exact, bool: read_flag}


@cache
def _reader(kind: Any) -> Callable[[Node, str, Any], Any]:
    origin = get_origin(kind)
    arguments = get_args(kind)
    if kind is Node:
        return lambda node, *_: node
    if kind == Exact:
        return _reader(Fraction)
    if origin in (Union, UnionType):
        (inner,) = (argument for argument in arguments if argument is not NoneType)
        return lambda node, field, over: None if node.value is None else structure(node, inner, field, over)
    if origin is Annotated:
        return lambda node, field, _: _bounded(structure(node, arguments[0], field), *arguments[1:])
    if origin is Literal:
        return lambda node, *_: read_choice(text_of(node), arguments)
    if origin in (tuple, Bands):
        return lambda node, field, over: origin(_rows(node, arguments[0], field, over or ()))
    if origin is Index:
        return lambda node, field, over: _index(node, arguments[0], field, over or Index())
    if kind is str:
        return lambda node, field, over: text_of(node)
    if parse := _SCALARS.get(kind) or getattr(kind, "parse", None):
        return lambda node, *_: parse(text_of(node))
    return lambda node, field, over: _record(node, kind, field, over)


def _bounded(number: Exact, least: int, most: int | None = None) -> Exact:
    if number < least:
        raise InputError(f"must be {decimal(least)} or more, not {decimal(number)}")
    if most is not None and number > most:
        raise InputError(f"must be {decimal(most)} or less, not {decimal(number)}")
    return number


def text_of(node: Node) -> str:
    if not isinstance(node.value, str):
        raise InputError("needs a value" if node.value is None else "needs one value, not a list or mapping")
    if not node.value.isascii() and re.search("[\ud800-\udfff]", node.value):
        raise InputError("has half of a character in it; retype it")
    return node.value


def _mapping(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict | None):
        raise InputError('needs "key: value" pairs')
    return node.value or {}


def within(field: str, key: str) -> str:
    return f"{field}.{key}" if field else key


def numbered(node: Node, field: str) -> list[tuple[Node, str]]:
    """A list's items, each with its field, such as `crew[2]`. A lone value is a list of one."""
    if isinstance(node.value, list):
        return [(item, f"{field}[{number}]") for number, item in enumerate(node.value, 1)]
    return [] if node.value is None else [(node, field)]


def _rows(node: Node, kind: Any, field: str, over: tuple[Any, ...]) -> list[Any]:
    """A list replaces all of `over`, and a mapping by row number changes only those rows."""
    if over and isinstance(node.value, dict) and all(key.isdigit() for key in node.value):
        rows = Index((str(number), row) for number, row in enumerate(over, 1))
        for key in node.value.keys() - rows.keys():
            node.value[key].refuse(field, f"there is no row {key}; the last is {len(rows)}")
        return list(_index(node, kind, field, rows).values())
    return gather(partial(structure, item, kind, place) for item, place in numbered(node, field))


def _index(node: Node, kind: Any, field: str, over: Index[Any]) -> Index[Any]:
    rows = _mapping(node)
    values = gather(partial(_row, key, row, kind, within(field, key), over) for key, row in rows.items())
    return Index({**over, **dict(zip(rows, values, strict=True))})


def _row(key: str, node: Node, kind: Any, field: str, over: Index[Any]) -> Any:
    """A new row may start `like` an old one."""
    if over and isinstance(node.value, dict) and "like" in node.value:
        rest = dict(node.value)
        like = rest.pop("like")
        if (model := slug(structure(like, str, field))) not in over:
            like.refuse(field, unknown("id", model, over))
        return structure(node._replace(value=rest), kind, field, _copy(over[model], key, over.get(key)))
    if over and key not in over and is_dataclass(kind) and not hasattr(kind, "parse"):
        given = node.value or {}
        if isinstance(given, dict) and (needs := ", ".join(f'"{name}"' for name in _missing(given, kind))):
            node.refuse(field, f"{unknown('id', key, over)} To add it, give {needs}.")
    return structure(node, kind, field, over.get(key))


def _copy(model: Any, key: str, old: Any) -> Any:
    """The model without what identifies it. A row that is there already keeps its own names."""
    if not is_dataclass(model) or isinstance(model, type) or not hasattr(model, "name"):
        return model
    own = {"name": spoken(key), "short_name": "", "summary": f"Based on: {model.name}.", "banned": False}
    present = {field.name for field in fields(model)}
    return replace(model, **{name: getattr(old, name, own[name]) for name in own.keys() & present})


def _missing(given: dict[str, Node], kind: Any) -> list[str]:
    """A mistyped key is one fault, not also a missing one."""
    known = fields_of(kind)
    if not given.keys() <= known.keys():
        return []
    return [key for key, (_, _, required) in known.items() if required and key not in given]


@cache
def fields_of(kind: Any) -> dict[str, tuple[str, Any, bool]]:
    """By key: the attribute, its type, and whether it is required."""
    hints = get_type_hints(kind, include_extras=True)
    return {
        key_of(field.name): (field.name, hints[field.name], field.default is field.default_factory is MISSING)
        for field in fields(kind)
        if field.init and field.compare
    }


@cache
def _required(kind: Any) -> set[str]:
    return set(_missing({}, kind))


def _record(node: Node, kind: Any, field: str, over: Any) -> Any:
    given = _mapping(node)
    known = fields_of(kind)
    values = {}
    faults: list[Fault] = []
    for key, item in given.items():
        if key not in known:
            faults.append(item.fault(field, unknown("field", key, known)))
            continue
        attribute, hint, required = known[key]
        if required or over or item.value is not None:
            try:
                values[attribute] = structure(item, hint, within(field, key), getattr(over, attribute, None))
            except FileError as error:
                faults += error.faults
    if over is None and not given.keys() >= _required(kind):
        faults += [node.fault(field, f'"{key}" is missing') for key in _missing(given, kind)]
    if faults:
        raise FileError(faults)
    return kind(**values) if over is None else replace(over, **values)
