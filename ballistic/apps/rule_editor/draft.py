"""Edits to a house-rule file that is held as plain data. Each gives a new file."""

from collections.abc import Container
from itertools import count
from typing import Any

from ballistic.apps.rule_editor.figures import Item, Path
from ballistic.core.names import slug
from ballistic.core.overlay import FORMAT

File = dict[str, Any]
NEW: File = {"format": str(FORMAT), "name": "My house rules"}


def given(file: Any, path: Path) -> Any:
    """What the file says at that path, or None."""
    for key in path:
        file = _by_key(file).get(key)
    return file


def with_value(file: Any, path: Path, value: object) -> Any:
    """With None, the file says nothing there, and any table that this leaves empty goes too."""
    if not path:
        return value
    items = _by_key(file) | {path[0]: with_value(given(file, path[:1]), path[1:], value)}
    if isinstance(file, list):
        return list(items.values())
    return {key: item for key, item in items.items() if key != path[0] or item is not None} or None


def with_ban(file: File, part: Path, banned: bool, banned_in_book: bool) -> File:
    """A file may also ban a part by naming it in a list, which would win."""
    names = (part[-1], ".".join(part[1:]))
    listed = file.get("ban") or []
    others = [name for name in ([listed] if isinstance(listed, str) else listed) if slug(name) not in names]
    unlisted = with_value(file, ("ban",), others or None)
    changed: File = with_value(unlisted, (*part, "banned"), None if banned == banned_in_book else str(banned).lower())
    return changed


def with_copy(file: File, part: Item, in_book: bool, taken: Container[str]) -> tuple[File, Path]:
    """The file with a new part like that one, and where it is."""
    key = part.path[-1]
    number = next(number for number in count(2) if f"{key}-{number}" not in taken)
    path = (*part.path[:-1], f"{key}-{number}")
    # `like` starts from the book's part, so the file's own changes to it are repeated.
    own = {name: value for name, value in _by_key(given(file, part.path)).items() if name != "banned"}
    model = {"like": key} if in_book else {}
    return with_value(file, path, {**model, **own, "name": f"{part.value.name} {number}"}), path


def _by_key(data: Any) -> dict[str, Any]:
    if isinstance(data, list):
        return {str(number): row for number, row in enumerate(data, 1)}
    return data if isinstance(data, dict) else {}
