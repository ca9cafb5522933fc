"""An edition as a tree of tables and figures, from the types that its files are read by."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import islice
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from ballistic.core.edition import COMPANIONS, SECTIONS, Edition
from ballistic.core.errors import InputError
from ballistic.core.figure_names import figure_label, own_name
from ballistic.core.names import slug
from ballistic.core.nodes import Node
from ballistic.core.numbers import decimal, read_exact
from ballistic.core.structure import fields_of
from ballistic.core.tables.parts import Listing

Path = tuple[str, ...]
# These hold words, designs and other games, not figures of the rules.
_LEFT_OUT = ("about", "rulings", "glossary", "cars", "scenarios", "samples", *COMPANIONS)
_WORDS = ("name", "summary")
# A table with no more figures than this is shown on its parent's page.
_SMALL = 12


class Item(NamedTuple):
    """A table, a row or one figure. `table` holds it, and `kind` is its type, where that declares one."""

    path: Path
    value: Any
    table: Any = None
    kind: Any = None

    @property
    def place(self) -> str:
        return ".".join(self.path)

    def label(self, edition: Edition) -> str:
        if self.is_part:
            return str(self.value.name)
        return own_name(self.place, self.table, self.value, edition) if self.path else "All tables"

    @property
    def unit(self) -> str:
        return figure_label(self.place)[1]

    @property
    def choices(self) -> tuple[str, ...]:
        return get_args(self.kind) if get_origin(self.kind) is Literal else ()

    @property
    def is_figure(self) -> bool:
        return _is_figure(self.kind or self.value.__class__)

    @property
    def text(self) -> str:
        """The figure as someone would type it."""
        if isinstance(self.value, bool):
            return "yes" if self.value else "no"
        if isinstance(self.value, int | Fraction):
            number = self.value * 100 if self.unit == "%" else self.value
            short = decimal(number).replace("−", "-")
            return short if read_exact(short) == number else str(number)
        return "" if self.value is None else str(self.value)

    def written(self, typed: str) -> str | None:
        """What was typed, as the file has it. A share is typed as a percentage."""
        typed = typed.strip()
        return str(read_exact(typed.removesuffix("%")) / 100) if typed and self.unit == "%" else typed or None

    def children(self) -> "list[Item]":
        """Those that are figures, or hold some."""
        return [child for child in self._held() if child.is_field or child.is_part or next(child.figures(), None)]

    @property
    def is_part(self) -> bool:
        return isinstance(self.value, Listing)

    @property
    def is_usual(self) -> bool:
        """Whether it is what any row of its kind has when its file says nothing."""
        return not self.value or self.value == getattr(type(self.table), self.path[-1].replace("-", "_"), None)

    @property
    def is_field(self) -> bool:
        return self.is_figure or self.kind is str

    @property
    def has_page(self) -> bool:
        if self.is_field:
            return False
        return len(self.path) == 1 or self.is_part or any(islice(self.figures(), _SMALL, None))

    def figures(self) -> "Iterator[Item]":
        if self.is_figure:
            yield self
        for child in self._held():
            yield from child.figures()

    def at(self, path: Path) -> "Item":
        item = self
        for key in path:
            if not (found := next((child for child in item._held() if child.path[-1] == key), None)):
                raise InputError(f"These rules have nothing at {'.'.join(path)}.")
            item = found
        return item

    def _held(self) -> "Iterator[Item]":
        value = self.value
        if self.is_figure or isinstance(value, Node):
            return
        if isinstance(value, Edition):
            yield from (Item((slug(name),), getattr(value, name)) for name in SECTIONS if name not in _LEFT_OUT)
        elif isinstance(value, Mapping):
            yield from (Item((*self.path, key), row, value) for key, row in value.items())
        elif isinstance(value, tuple):
            yield from (Item((*self.path, str(number)), row, value) for number, row in enumerate(value, 1))
        elif hasattr(value, "__dataclass_fields__"):
            for key, (name, hint, _) in fields_of(value.__class__).items():
                is_word = isinstance(value, Listing) and key in _WORDS
                if name not in _LEFT_OUT and (hint is not str or is_word):
                    yield Item((*self.path, key), getattr(value, name), value, str if is_word else _bare(hint))


@cache
def _is_figure(kind: Any) -> bool:
    return kind in (int, Fraction, bool) or hasattr(kind, "parse") or get_origin(kind) is Literal


@cache
def _bare(hint: Any) -> Any:
    """The type without its bounds or its `| None`. Optional text is no field, so it has none."""
    if get_origin(hint) in (Union, UnionType, Annotated):
        return _bare(next(inner for inner in get_args(hint) if inner is not NoneType))
    return None if hint is str else hint
