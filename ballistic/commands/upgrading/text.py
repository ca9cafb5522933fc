"""Merging text by lines, and by words where both sides changed the same lines. In a conflict the author wins."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from ballistic.core.errors import FileError
from ballistic.core.names import quoted
from ballistic.core.nodes import Node
from ballistic.core.reader import read_yaml

# A figure such as 1,500 or 2.5 is one word, so that two changes to it are never blended.
_WORD = re.compile(r"\s+|(?:\d,(?=\d{3})|[^\s,{}\[\]()])+|.")
Values = dict[tuple[str, ...], object]


class Merged(NamedTuple):
    """Each of `conflicts` says where a change of the release's was left out."""

    text: str
    conflicts: tuple[str, ...] = ()


class _Edit(NamedTuple):
    start: int
    stop: int
    text: str
    is_mine: bool


Resolve = Callable[[str, str, str], Merged]


def _merge_lines(base: str, mine: str, new: str, resolve: Resolve) -> Merged:
    """`resolve` gets the three versions of any lines that both changed."""

    def both(base: str, mine: str, new: str) -> Merged:
        if base:
            return resolve(base, mine, new)
        # Both added lines here. The deeper ones belong to what is above.
        return Merged("".join(sorted([mine, new], key=lambda lines: len(lines.lstrip(" ")) - len(lines))))

    was, ours, theirs = (f"{text}\n".splitlines(keepends=True) for text in (base, mine, new))
    merged = _merge(was, ours, theirs, both)
    return merged._replace(text=merged.text.removesuffix("\n"))


def _keep_mine(base: str, mine: str, new: str) -> Merged:
    return Merged(mine, (f"kept {_short(mine)}, where this release has {_short(new)}",))


def _merge_words(base: str, mine: str, new: str) -> Merged:
    merged = _merge(_WORD.findall(base), _WORD.findall(mine), _WORD.findall(new), _keep_mine)
    return merged._replace(conflicts=_keep_mine(base, mine, new).conflicts) if merged.conflicts else merged


def merge_prose(base: str, mine: str, new: str) -> Merged:
    """For prose and code, where half of a change would make nonsense."""

    def whole(base: str, mine: str, new: str) -> Merged:
        merged = _merge_words(base, mine, new)
        return merged._replace(text=mine) if merged.conflicts else merged

    return _merge_lines(base, mine, new, whole)


def _short(text: str) -> str:
    words = " ".join(text.split())
    return quoted(words, 100) if words else "nothing"


def _merge(base: list[str], mine: list[str], new: list[str], resolve: Resolve) -> Merged:
    pieces: list[str] = []
    conflicts: list[str] = []
    done = 0
    for edits in _overlapping(sorted([*_edits(base, mine, True), *_edits(base, new, False)])):
        start = edits[0].start
        stop = max(edit.stop for edit in edits)
        was = "".join(base[start:stop])
        ours = _applied(base, start, stop, [edit for edit in edits if edit.is_mine])
        theirs = _applied(base, start, stop, [edit for edit in edits if not edit.is_mine])
        if theirs in (was, ours):
            merged = Merged(ours)
        else:
            merged = Merged(theirs) if ours == was else resolve(was, ours, theirs)
        pieces += [*base[done:start], merged.text]
        conflicts += merged.conflicts
        done = stop
    return Merged("".join([*pieces, *base[done:]]), tuple(conflicts))


def _edits(base: list[str], edited: list[str], is_mine: bool) -> Iterator[_Edit]:
    for kind, start, stop, first, last in SequenceMatcher(None, base, edited, autojunk=False).get_opcodes():
        if kind != "equal":
            yield _Edit(start, stop, "".join(edited[first:last]), is_mine)


def _overlapping(edits: list[_Edit]) -> list[list[_Edit]]:
    """In groups that change the same stretch, or add at the same place."""
    groups: list[list[_Edit]] = []
    for edit in edits:
        if groups and any(edit.start < other.stop or edit.stop == other.start for other in groups[-1]):
            groups[-1].append(edit)
        else:
            groups.append([edit])
    return groups


def _applied(base: list[str], start: int, stop: int, edits: list[_Edit]) -> str:
    pieces = []
    for edit in edits:
        pieces += [*base[start : edit.start], edit.text]
        start = edit.stop
    return "".join([*pieces, *base[start:stop]])


def merge_yaml(base: str, mine: str, new: str) -> Merged:
    """Merged as text, so that comments and layout stay, and then checked by its values."""
    for resolve in _merge_words, _keep_mine:
        merged = _merge_lines(base, mine, new, resolve)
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
