"""Merging YAML as text, so that comments and layout stay, and then checking it by its values."""

from collections.abc import Iterator

from ballistic.commands.upgrading.text import Merged, keep_mine, merge_lines, merge_words
from ballistic.core.errors import FileError
from ballistic.core.nodes import Node
from ballistic.core.reader import read_yaml

Values = dict[tuple[str, ...], object]


def merge_yaml(base: str, mine: str, new: str) -> Merged:
    for resolve in merge_words, keep_mine:
        merged = merge_lines(base, mine, new, resolve)
        try:
            if _is_faithful(*(dict(_values(read_yaml(text, ""))) for text in (base, mine, new, merged.text))):
                return merged
        except FileError:
            continue
    return Merged(mine, ("kept the whole of your file, because this release's changes could not be fitted into it",))


def _is_faithful(base: Values, mine: Values, new: Values, merged: Values) -> bool:
    """Is each of the author's values where they put it, and every other value one that a side gave?"""
    for path in {*mine, *base, *merged}:
        was, ours, theirs, now = (values.get(path) for values in (base, mine, new, merged))
        if isinstance(now, list) and was not in (ours, theirs):
            # Both changed this list, so it is neither's.
            continue
        if now != ours and (ours != was or now != theirs):
            return False
    return True


def _values(node: Node, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], object]]:
    if isinstance(node.value, dict):
        for key, item in node.value.items():
            yield from _values(item, (*path, key))
    else:
        yield path, node.plain()
