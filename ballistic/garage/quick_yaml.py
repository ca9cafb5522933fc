"""A short cut through YAML that is laid out as this package writes it.

The browser has no libyaml, and PyYAML alone takes most of a second over a large garage. So plain lines are read as
JSON, and only the other entries go to `read_yaml`. The nodes have no lines: to report a fault, read the file again.
"""

import re

from ballistic.core import limits
from ballistic.core.errors import FileError
from ballistic.core.names import slug
from ballistic.core.nodes import Node
from ballistic.core.reader import read_yaml
from ballistic.garage.link import read_json

_KEY = re.compile(r"([a-z][a-z-]{0,50}):(?: |$)")
_WORDS = re.compile(r"[a-zA-Z0-9][a-zA-Z0-9 +.-]*(?<! )")
# Line breaks that are not "\n", and an alias, which may refer to another entry.
_UNUSUAL = re.compile(r"[\r\x85\u2028\u2029]|[\s\[{,:]\*[\w-]")


def quick_yaml(source: bytes, file: str) -> Node | None:
    """What `read_yaml` would give, or None if the short cut does not suit this file."""
    try:
        text = source.decode("utf-8-sig").replace("\r\n", "\n")
        if len(source) > limits.FILE_BYTES or not text.endswith("\n") or _UNUSUAL.search(text):
            return None
        return _block(text[:-1].split("\n"), file, 0)
    except (ValueError, FileError):
        return None


def _block(lines: list[str], file: str, depth: int) -> Node:
    """A list or a mapping whose entries start at the margin. Raises `ValueError` for anything else."""
    is_list = lines[0].startswith("- ")
    entries: list[list[str]] = []
    for line in lines:
        if line.startswith("- ") if is_list else _KEY.match(line):
            entries.append([line])
        elif entries and (not line or line.startswith(("  ", "- "))):
            entries[-1].append(line)
        else:
            raise ValueError(line)
    if depth > limits.NESTING // 2:
        raise ValueError(depth)
    if is_list:
        return Node([_item(entry, file, depth) for entry in entries], file)
    mapping = dict(_pair(entry, file, depth) for entry in entries)
    if len(mapping) < len(entries):
        raise ValueError("a key is repeated")
    return Node(mapping, file)


def _item(lines: list[str], file: str, depth: int) -> Node:
    inner = [line[2:] for line in lines]
    if _KEY.match(inner[0]):
        return _block(inner, file, depth + 1)
    if len(lines) == 1 and (node := _plain(inner[0], file)):
        return node
    match read_yaml("\n".join([*lines, ""]), file).value:
        case [Node() as node]:
            return node
    raise ValueError(lines)


def _pair(lines: list[str], file: str, depth: int) -> tuple[str, Node]:
    key, _, value = lines[0].partition(":")
    if len(lines) == 1 and (node := _plain(value[1:], file)):
        return slug(key), node
    if not value and len(lines) > 1:
        if lines[1].startswith("- "):
            return slug(key), _block(lines[1:], file, depth + 1)
        if _KEY.match(lines[1][2:]) and all(line.startswith("  ") for line in lines[1:]):
            return slug(key), _block([line[2:] for line in lines[1:]], file, depth + 1)
    match read_yaml("\n".join([*lines, ""]), file).value:
        case dict(mapping) if len(mapping) == 1:
            return mapping.popitem()
    raise ValueError(lines)


def _plain(text: str, file: str) -> Node | None:
    """Bare words, perhaps in brackets, are JSON once they are in quotes."""
    if _WORDS.fullmatch(text):
        return Node(text, file)
    if not re.fullmatch(r"[\[{](?:[a-zA-Z0-9 +.\[\]{}-]|[,:](?= ))*", text):
        return None
    try:
        return read_json(_WORDS.sub(lambda words: f'"{words[0]}"', text), file)
    except FileError:
        return None
