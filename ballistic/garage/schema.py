"""A JSON Schema for the car file, for editors and other programs.

It describes the spelling that this package writes. The reader also accepts other letter cases and spacings.
"""

from collections.abc import Iterable
from typing import Any

from ballistic.core.edition import Edition
from ballistic.garage.car import CARRIED, CARRYING_FORMAT, FORMAT
from ballistic.garage.vocabulary import REQUIRED, Shape, Slot, vocabulary

Schema = dict[str, Any]
TEXT = {"type": ["string", "number", "boolean"]}


def car_schema(edition: Edition) -> Schema:
    words = vocabulary(edition)
    definitions: Schema = {}
    properties: Schema = {
        "format": {"enum": [FORMAT, CARRYING_FORMAT]},
        "name": TEXT,
        "notes": TEXT,
        "rules": _listed(TEXT),
    }
    switches = {"type": "object", "additionalProperties": TEXT}
    properties[CARRIED] = object_schema({"switches": switches, "file": {"type": "object"}})
    properties |= {key: {"enum": list(ids)} for key, ids in words.ids.items()}
    for name, key in words.keys.items():
        value = _listed(_entry(key.slot, definitions), key.many)
        properties[name] = object_schema(dict.fromkeys(key.sides, value)) if key.sides else value
    skills = object_schema(dict.fromkeys(words.skills, _whole(0)))
    gear = _listed(_entry(words.gear, definitions))
    properties["crew"] = _listed(object_schema({"name": TEXT, "skills": skills, "gear": gear}))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A car for {edition.about.game}, formats {FORMAT} and {CARRYING_FORMAT}",
        **object_schema(properties, REQUIRED),
        "$defs": definitions,
    }


def object_schema(properties: Schema, required: Iterable[str] = ()) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _whole(least: int) -> Schema:
    return {"type": "integer", "minimum": least}


def _listed(item: Schema, many: bool = True) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": item, **({} if many else {"minItems": 1, "maxItems": 1})}]}


def _either(ids: Iterable[str]) -> str:
    escaped = ("".join(f"\\{c}" if c in r"^$\.*+?()[]{}|/" else c for c in key) for key in ids)
    return f"({'|'.join(escaped)})"


def _entry(slot: Slot, definitions: Schema) -> Schema:
    """A reference to the slot's definition, which is added unless an equal one is there."""
    forms: list[Schema] = []
    done: list[Shape] = []
    for shape in slot.shapes.values():
        if shape in done:
            continue
        done.append(shape)
        ids = [key for key, other in slot.shapes.items() if other == shape]
        count = "([1-9][0-9]* )?" if shape.counted else ""
        modifiers = rf"(\+{_either(shape.modifiers)})*" if shape.modifiers else ""
        item: Schema = {"type": "string", "pattern": f"^{count}{_either(ids)}{modifiers}$", "examples": ids}
        if slot.ordinary in ids:
            item = {"anyOf": [item, _whole(1)]}
        settings = {name: _setting(name, shape, definitions) for name in shape.settings}
        if "rof" in settings:
            forms.append(object_schema({"item": item, **settings}, ("item", "rof")))
        else:
            forms += [item, object_schema({"item": item, **settings}, ("item",))]
    schema = {"title": slot.noun, "anyOf": forms}
    fresh = f"{slot.noun.replace(' ', '-')}-{len(definitions) + 1}"
    name = next((name for name, known in definitions.items() if known == schema), fresh)
    definitions[name] = schema
    return {"$ref": f"#/$defs/{name}"}


def _setting(name: str, shape: Shape, definitions: Schema) -> Schema:
    if name in shape.lists:
        return _listed(_entry(shape.lists[name], definitions))
    if name in shape.choices:
        return {"enum": list(shape.choices[name])}
    plain: dict[str, Schema] = {
        "rof": _whole(1),
        "armor": _whole(0),
        "link": {"type": ["string", "integer"]},
        "insulated": {"type": "boolean"},
    }
    return plain[name]
