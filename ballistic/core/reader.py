"""The one YAML reader, for `data/`, cars and house rules.

Plain loading would read the name `No` as false and let a repeated key win, so this builds `Node`s from the parser's
events instead. That also stops an oversized or deeply nested file before it is expanded.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from ballistic.core import limits
from ballistic.core.names import quoted, slug
from ballistic.core.nodes import Node

# The browser has no libyaml.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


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
        return _Composer(yaml.parse(source, _Loader), file).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        cause = ", ".join(part for part in (error.context, error.problem) if part)
        Node(None, file, line).refuse("", f"not valid YAML ({cause}){_advice(source, cause)}")
    except (yaml.reader.ReaderError, UnicodeError) as error:
        Node(None, file).refuse("", f"not readable as text ({error.reason}); save it as UTF-8")  # type: ignore[union-attr]


def _advice(source: bytes | str, cause: str) -> str:
    """The parser's own words seldom name what pasting from a chat or a web page brings along."""
    text = source if isinstance(source, str) else source.decode(errors="ignore")
    if "```" in text:
        return "; remove the lines that start with ```"
    if "\u00a0" in text:
        return "; it has non-breaking spaces, perhaps from a web page, so retype them as plain ones"
    return "; indent with spaces, not tabs" if "tab" in cause or "any token" in cause else ""


def _split_number(before: yaml.Event, after: yaml.Event) -> bool:
    """Inside brackets, YAML reads 1,500 as two values."""
    return (
        isinstance(before, yaml.ScalarEvent)
        and isinstance(after, yaml.ScalarEvent)
        and before.value.isdecimal()
        and re.match(r"\d{3}\b", after.value) is not None
        and not (before.style or after.style)
        and bool(before.end_mark and after.start_mark and before.end_mark.index + 1 == after.start_mark.index)
    )


class _Composer:
    def __init__(self, events: Iterator[yaml.Event], file: str) -> None:
        self.events = events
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
        while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
            children.append(self.node(child, depth + 1))
            if getattr(event, "flow_style", False) and _split_number(before, child):
                typed = quoted(f"{children[-2].value},{children[-1].value}")
                children[-1].refuse("", f"{typed} is ambiguous; drop the comma for one value, or add a space for two")
            before = child
        if isinstance(event, yaml.SequenceStartEvent):
            return children
        mapping: dict[str, Node] = {}
        for key, item in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                key.refuse("", "a key must be plain text")
            if (name := slug(key.value)) in mapping:
                key.refuse(name, f"{quoted(key.value)} is repeated; it is also on line {mapping[name].line}")
            mapping[name] = Node(item.value, self.file, key.line)
        return mapping
