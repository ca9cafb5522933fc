"""The one YAML reader, for `data/`, cars and house rules.

Plain loading would read the name `No` as false and let a repeated key win, so this builds `Node`s from the parser's
events instead. That also stops an oversized or deeply nested file before it is expanded.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from ballistic.core import limits
from ballistic.core.errors import Fault, FileError
from ballistic.core.names import quoted, slug
from ballistic.core.nodes import Node

# The browser has no libyaml.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# What a web page or a chat puts in place of spaces, and the marks of no width that it adds.
_UNSEEN = "\u200b\u200e\u200f\u2060\ufeff"
_ODD = f"\u00a0\u2000-\u200a\u202f\u205f\u3000{_UNSEEN}"
# The browser's parser takes no tab between a key and its value, or at the end of a line.
_ODD_SPACE = re.compile(f"[\t{_ODD}]")
# Either quoted text or a comment, which stay as they are, or spaces that lay out the file.
_LAYOUT = re.compile(
    rf"""(?<![^\s:,\[{{])(?:"(?:[^"\\]|\\.)*+"|'[^'\n]*+'|(?<![{_ODD}])\#.*)
    |(?P<spaces>^[-\ {_ODD}]++|(?<=[:,\[{{])[\ \t{_ODD}]++|(?<![\ \t{_ODD}])[\ \t{_ODD}]++(?=[\]}}\#\r]|$))""",
    re.MULTILINE | re.VERBOSE,
)
_TEXT_KEYS = ("name", "notes", "title", "summary", "story", "short-name")
# How a line that breaks a file may start, and what to do about it.
_SLIPS = {
    r"\s*```": "remove the lines that start with ```",
    r"\{\\rtf|<!DOCTYPE|<html": "save it as plain text",
    r">+ ": "remove the > that starts each line",
    r" *\t": "indent with spaces, not tabs",
    r" *[•–—*] ": "start each item of a list with a hyphen and a space",
    r"[ -]*+[\w-]++(:\S|：)": "put a plain colon and a space after each key",
    r"[ -]*+[\w-]++: ++([*@`%]|'[^']*$|[^\s\"'\[{#][^#]*:(\s|$))": 'put the text in "straight quotes"',
}


def read_file(path: Path, name: str = "") -> Node:
    name = name or str(path)
    try:
        with path.open("rb") as file:
            return read_yaml(file.read(limits.FILE_BYTES + 1), name)
    except OSError as error:
        Node(None, name).refuse("", error.strerror or "cannot be read")


def read_yaml(source: bytes | str, file: str) -> Node:
    """One YAML document, in UTF-8 or UTF-16."""
    if len(source) > limits.FILE_BYTES:
        Node(None, file).refuse("", limits.TOO_BIG)
    try:
        text = _with_plain_spaces(source if isinstance(source, str) else source.decode(json.detect_encoding(source)))
        return _Composer(text, file).document()
    except yaml.MarkedYAMLError as error:
        raise FileError([_syntax_fault(text, file, error)]) from None
    except (yaml.reader.ReaderError, UnicodeError) as error:
        Node(None, file).refuse("", f"not readable as text ({error.reason}); save it as UTF-8")  # type: ignore[union-attr]


def _with_plain_spaces(text: str) -> str:
    """YAML takes a non-breaking space for a letter, so an indented key would silently move up a level."""
    if not _ODD_SPACE.search(text):
        return text
    return _LAYOUT.sub(lambda found: _plain(found[0]) if found["spaces"] else found[0], text)


def _plain(spaces: str) -> str:
    return _ODD_SPACE.sub(lambda odd: "" if odd[0] in _UNSEEN else " ", spaces)


def _syntax_fault(text: str, file: str, error: yaml.MarkedYAMLError) -> Fault:
    """The parser's own words mean little to a player, and it may notice a slip only some lines later."""
    line = error.problem_mark.line + 1 if error.problem_mark else 0
    lines = list(enumerate(text.splitlines()[:line], 1))
    # What the parser was in the middle of, and otherwise the line before.
    first = min(error.context_mark.line if error.context_mark else line, line - 2)
    for number, typed in reversed(lines[max(first, 0) :]):
        for slip, advice in _SLIPS.items():
            if re.match(slip, typed):
                return Fault(file, number, "", f"not valid YAML; {advice}")
    cause = ", ".join(part for part in (error.context, error.problem) if part)
    return Fault(file, line, "", f"not valid YAML ({cause})")


def _split_number(before: yaml.Event, after: yaml.Event, in_mapping: bool) -> bool:
    """Inside brackets, YAML reads 1,500 as two values, and `{weight: 0,5}` as two keys."""
    return (
        isinstance(before, yaml.ScalarEvent)
        and isinstance(after, yaml.ScalarEvent)
        and re.fullmatch(r"[+−-]?[¥￥]?\d+", before.value) is not None
        and re.match(r"\d+$" if in_mapping else r"\d{3}\b", after.value) is not None
        and not (before.style or after.style)
        and bool(before.end_mark and after.start_mark and before.end_mark.index + 1 == after.start_mark.index)
    )


class _Composer:
    def __init__(self, text: str, file: str) -> None:
        self.events: Iterator[yaml.Event] = yaml.parse(text, _Loader)
        self.text = text
        self.lines = text.splitlines()
        self.file = file
        self.size = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}

    def document(self) -> Node:
        documents = [self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        filled = [document for document in documents if document.value is not None]
        if len(filled) > 1:
            filled[1].refuse("", "a second document starts here; keep one to a file")
        return filled[0] if filled else Node(None, self.file)

    def node(self, event: yaml.Event, depth: int) -> Node:
        here = Node(None, self.file, event.start_mark.line + 1 if event.start_mark else 0)
        anchor = getattr(event, "anchor", None)
        if isinstance(event, yaml.AliasEvent):
            if anchor not in self.anchors:
                here.refuse("", f"*{anchor} refers to nothing above it")
            node, size, height = self.anchors[anchor]
            self.grow(here, size, depth + height)
            return node
        size = self.size
        outer = self.deepest
        self.deepest = 0
        self.grow(here, len(getattr(event, "value", "")) + 1, depth)
        node = Node(self.value(event, depth), self.file, here.line)
        if anchor:
            self.anchors[anchor] = node, self.size - size, self.deepest - depth
        self.deepest = max(self.deepest, outer)
        return node

    def grow(self, here: Node, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if self.size > limits.FILE_BYTES:
            here.refuse("", f"{limits.TOO_BIG} once its aliases are expanded")
        if depth > limits.NESTING:
            here.refuse("", limits.TOO_DEEP)

    def value(self, event: yaml.Event, depth: int) -> str | list[Node] | dict[str, Node] | None:
        if isinstance(event, yaml.ScalarEvent):
            return event.value if event.value or event.style else None
        children = []
        before = event
        in_mapping = isinstance(event, yaml.MappingStartEvent)
        while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
            children.append(self.node(child, depth + 1))
            if getattr(event, "flow_style", False) and _split_number(before, child, in_mapping):
                typed = quoted(f"{children[-2].value},{children[-1].value}")
                children[-1].refuse("", f"{typed} is ambiguous; put one value in quotes, or add a space for two")
            if in_mapping and len(children) % 2 == 0:
                self.check_text(children[-2], child)
            before = child
        if not in_mapping:
            return children
        mapping: dict[str, Node] = {}
        for key, item in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                key.refuse("", "a key must be plain text")
            if (name := slug(key.value)) in mapping:
                key.refuse(name, f"{quoted(key.value)} is repeated; it is also on line {mapping[name].line}")
            mapping[name] = Node(item.value, self.file, key.line)
        return mapping

    def check_text(self, key: Node, value: yaml.Event) -> None:
        """YAML would silently read `Car #7` as "Car", `!Bang Bang` as "Bang", and `&Co Racing` as "Racing"."""
        if not (isinstance(key.value, str) and isinstance(value, yaml.ScalarEvent)):
            return
        if value.style or not (end := value.end_mark):
            return
        is_text = slug(key.value) in _TEXT_KEYS
        rest = self.lines[end.line][end.column :] if end.line < len(self.lines) else ""
        if re.match(r" #\S" if is_text else r" #\d+\s*$", rest):
            typed = quoted((value.value + rest).strip())
            advice = "put it in straight quotes, or start a comment with # and a space"
            key.refuse(key.value, f"{typed} is ambiguous; {advice}")
        if is_text and ((value.tag or "").startswith("!") or (value.anchor and f"*{value.anchor}" not in self.text)):
            key.refuse(key.value, "text that starts with ! or & needs straight quotes")
