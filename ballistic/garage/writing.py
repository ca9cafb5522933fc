"""From a `Car` to plain data, in its shortest form. Equal cars give equal data, in the same order."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

from ballistic.core.edition import Edition
from ballistic.garage.car import FORMAT, Car, Character, Entry, attribute
from ballistic.garage.vocabulary import SETTINGS, Key, Slot, Vocabulary, vocabulary

T = TypeVar("T")
_NOWHERE = Slot("", {})


def car_data(car: Car, edition: Edition) -> dict[str, Any]:
    """What the car's file says, as dicts, lists, text and numbers."""
    words = vocabulary(edition)
    data: dict[str, Any] = {"format": FORMAT}
    for key, value in _chosen(car, words.order[1:]):
        if key in words.keys:
            data[key] = _by_side(value, words.keys[key])
        elif key == "rules":
            data[key] = value[0] if len(value) == 1 else list(value)
        else:
            data[key] = [_character(person, words) for person in value] if key == "crew" else value
    return data


@cache
def _defaults(kind: type, keys: tuple[str, ...]) -> tuple[tuple[str, str, object], ...]:
    defaults = {field.name: field.default for field in fields(kind)}
    return tuple((key, attribute(key), defaults[attribute(key)]) for key in keys)


def _chosen(value: Car | Entry, keys: tuple[str, ...]) -> list[tuple[str, Any]]:
    """The keys whose values are not the default."""
    kind: type = type(value)
    defaults = _defaults(kind, keys)
    return [(key, held) for key, name, default in defaults if (held := getattr(value, name)) != default]


def _in_order(values: Mapping[str, T], order: Collection[str]) -> dict[str, T]:
    """Unknown keys are kept, at the end, so that the reader can refuse them."""
    return {key: values[key] for key in (*order, *values) if key in values}


def _by_side(value: Any, key: Key) -> object:
    write: Any = _entries if key.many else _entry
    if not key.sides:
        return write(value, key.slot)
    return {side: write(held, key.slot) for side, held in _in_order(value, key.sides).items()}


def _character(person: Character, words: Vocabulary) -> dict[str, object]:
    data = {
        "name": person.name,
        "skills": _in_order(person.skills, words.skills),
        "gear": _entries(person.gear, words.gear),
    }
    return {key: value for key, value in data.items() if value}


def _entries(entries: Sequence[Entry], slot: Slot) -> object:
    written = [_entry(entry, slot) for entry in entries]
    return written[0] if len(written) == 1 else written


def _entry(entry: Entry, slot: Slot) -> object:
    item: str | int = "+".join((entry.id, *entry.modifiers))
    if slot.ordinary and item == slot.ordinary:
        item = entry.count
    elif entry.count != 1:
        item = f"{entry.count} {item}"
    if not (settings := _chosen(entry, SETTINGS)):
        return item
    lists = slot.shapes[entry.id].lists if entry.id in slot.shapes else {}
    written = {
        key: _entries(value, lists.get(key, _NOWHERE)) if isinstance(value, tuple) else value for key, value in settings
    }
    return {"item": item, **written}
