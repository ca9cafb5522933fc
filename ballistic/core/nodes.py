"""A file's contents before they have types: every scalar is still its text, and knows its line."""

from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from ballistic.core import limits
from ballistic.core.errors import Fault, FileError


class Node(NamedTuple):
    """Text, a list, a mapping by slugged key, or None for a value left empty."""

    value: "str | list[Node] | dict[str, Node] | None"
    file: str
    line: int = 0

    def fault(self, field: str, cause: str) -> Fault:
        return Fault(self.file, self.line, field, cause)

    def refuse(self, field: str, cause: str) -> NoReturn:
        raise FileError([self.fault(field, cause)])

    def leaves(self) -> "Iterator[Node]":
        if not isinstance(self.value, list | dict):
            yield self
            return
        for child in self.value.values() if isinstance(self.value, dict) else self.value:
            yield from child.leaves()

    def plain(self) -> object:
        """The reverse of `node_of`."""
        if isinstance(self.value, dict):
            return {key: child.plain() for key, child in self.value.items()}
        return [child.plain() for child in self.value] if isinstance(self.value, list) else self.value


def node_of(plain: object, file: str, depth: int = 0) -> Node:
    """The node for decoded JSON, so that links and saves are read as files are, with no YAML parser."""
    if depth > limits.NESTING:
        Node(None, file).refuse("", limits.TOO_DEEP)
    match plain:
        case str():
            return Node(str(plain), file)
        case dict():
            return Node({str(key): node_of(item, file, depth + 1) for key, item in plain.items()}, file)
        case list() | tuple():
            return Node([node_of(item, file, depth + 1) for item in plain], file)
        case None:
            return Node(None, file)
        case bool():
            return Node(str(plain).lower(), file)
    return Node(str(plain), file)
