"""JSON Schemas for `data/` and house-rule files, from the types that read them, so that an editor can check them."""

import json
from fractions import Fraction
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from ballistic.core.edition import SECTIONS, Edition, shape_of
from ballistic.core.lookup import Bands, Index
from ballistic.core.names import slug
from ballistic.core.overlay import FORMAT
from ballistic.core.structure import fields_of
from ballistic.garage.schema import TEXT, Schema, car_schema, object_schema

_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_SCALARS: dict[object, Schema] = {
    int: {"type": "integer"},
    bool: {"type": "boolean"},
    Fraction: {"type": ["number", "string"], "pattern": r"^[+-]?\d+/\d+$"},
}


def write_schemas(folder: Path, edition: Edition, data: Path) -> None:
    sections = [name for name in SECTIONS if name != "cars"]
    schemas = {slug(name): section_schema(name, whole=not (data / slug(name)).is_dir()) for name in sections}
    schemas |= {"car": car_schema(edition), "house-rules": overlay_schema(edition)}
    folder.mkdir(parents=True, exist_ok=True)
    for name, schema in schemas.items():
        (folder / f"{name}.json").write_text(json.dumps(schema, separators=(",", ":")), "utf-8")


def section_schema(section: str, whole: bool) -> Schema:
    """For a section's one file, or, if not `whole`, for any of the files that it is split into."""
    if section == "scenarios":
        # Each file is one scenario.
        return _DRAFT | _schema(get_args(shape_of(section))[0], partial=False)
    schema = _schema(shape_of(section), partial=False)
    return _DRAFT | (schema if whole else schema | {"required": []})


def overlay_schema(edition: Edition) -> Schema:
    switches = {name: {"enum": list(r.switch.choices)} for name, r in edition.rulings.items() if r.switch}
    own = {
        "format": {"const": FORMAT},
        "name": TEXT,
        "notes": TEXT,
        "switches": object_schema(switches),
        "ban": _schema(tuple[str, ...], partial=False),
    }
    sections = {slug(section): _schema(shape_of(section), partial=True) for section in SECTIONS}
    return _DRAFT | object_schema(own | sections, ("format", "name"))


def _schema(kind: Any, partial: bool) -> Schema:
    origin = get_origin(kind)
    arguments = get_args(kind)
    if origin in (Union, UnionType):
        return {"anyOf": [{"type": "null"} if a is NoneType else _schema(a, partial) for a in arguments]}
    if origin is Annotated:
        return _schema(arguments[0], partial) | dict(zip(("minimum", "maximum"), arguments[1:], strict=False))
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin in (tuple, Bands):
        row = _schema(arguments[0], partial=False)
        by_number = {"type": "object", "patternProperties": {r"^\d+$": _schema(arguments[0], partial)}}
        edits = [by_number | {"additionalProperties": False}] if partial else []
        return {"anyOf": [{"type": "array", "items": row}, row, *edits]}
    if origin is Index:
        row = _schema(arguments[0], partial)
        if partial and "properties" in row:
            row = row | {"properties": {"like": TEXT, **row["properties"]}}
        return {"type": "object", "additionalProperties": row}
    if kind in _SCALARS:
        return _SCALARS[kind]
    if kind is str or hasattr(kind, "parse"):
        return TEXT
    if not hasattr(kind, "__dataclass_fields__"):
        return {}
    fields = fields_of(kind)
    required = [] if partial else [key for key, (_, _, needed) in fields.items() if needed]
    return object_schema({key: _schema(hint, partial) for key, (_, hint, _) in fields.items()}, required)
