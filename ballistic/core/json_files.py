"""The JSON that this package stores: saves, and the files of fights, leagues and backups."""

import json
import zlib
from typing import Any

from ballistic.core import limits
from ballistic.core.nodes import Node

# One encoder serves the thousands of steps of a fight.
_COMPACT = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def decoded(source: str | bytes, file: str, kind: str = "fight file") -> Any:
    """Its JSON, or else a `FileError`."""
    # A few letters can stand for a list or a mapping, so a file's length does not bound the memory that it needs.
    marks = sum(map(source.count, "{[,")) if isinstance(source, str) else sum(map(source.count, b"{[,"))
    if marks > limits.JSON_VALUES:
        Node(None, file).refuse("", f"not a {kind}; it has more than the limit of {limits.JSON_VALUES:,} values")
    try:
        return json.loads(source.removeprefix("\ufeff") if isinstance(source, str) else source)
    except json.JSONDecodeError as error:
        Node(None, file, error.lineno).refuse("", f"not a whole {kind}; it is not valid JSON ({error.msg})")
    except (ValueError, RecursionError):
        Node(None, file).refuse("", f"not readable as a {kind}")


def json_or_none(text: str | None) -> Any:
    """What a stored text holds, or None if it is missing or is not JSON."""
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        return None


def compact(data: object) -> str:
    return _COMPACT.encode(data)


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def content_checksum(data: object) -> str:
    """Of the contents alone, whatever their order, spacing or encoding."""
    return checksum(json.dumps(data, sort_keys=True, check_circular=False))


def in_order(data: Any, model: Any) -> Any:
    """`data` with its keys in the order that `model` has them, for a file whose keys an editor has sorted."""
    if isinstance(data, dict) and isinstance(model, dict):
        return {key: in_order(data[key], model[key]) for key in model if key in data} | {
            key: item for key, item in data.items() if key not in model
        }
    if isinstance(data, list) and isinstance(model, list):
        return [*map(in_order, data, model), *data[len(model) :]]
    return data
