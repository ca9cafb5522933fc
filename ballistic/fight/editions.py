"""The part of an edition that a fight keeps, as plain data, and how it gets what later releases add."""

from collections.abc import Sequence
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Any

from ballistic.core.edition import COMPANIONS, SECTIONS, Edition, shape_of
from ballistic.core.frozen import memoized
from ballistic.core.json_files import compact
from ballistic.core.lookup import Index
from ballistic.core.names import key_of
from ballistic.core.nodes import Node, node_of
from ballistic.core.plain import plain
from ballistic.core.rulebook import edition_of, load_edition, packaged_rulebook
from ballistic.core.structure import structure
from ballistic.core.tables.rulings import Ruling

KEPT = tuple(name for name in SECTIONS if name not in (*COMPANIONS, "cars", "scenarios", "leagues"))


@memoized(8)
def edition_text(edition: Edition) -> str:
    """Its data as JSON, without its switches. Two editions play alike if their texts and switches are equal."""
    return compact({name: _written(name, getattr(edition, name)) for name in KEPT})


def _written(name: str, section: Any) -> Any:
    """A section names even its empty tables, so one that is missing from a file was added after that was saved."""
    if name == "about" or isinstance(section, Index):
        return plain(section)
    return {key_of(field.name): plain(getattr(section, field.name)) for field in fields(section)}


def read_edition(node: Node, known: Sequence[Edition] = ()) -> Edition:
    """A saved edition with its own figures, and with whatever it lacks from the book that is opening it.

    That is the first of `known` without its house-rule file, or else the packaged rulebook.
    """
    book = known[0].published if known else edition_of(packaged_rulebook())
    given = structure(node, Index[Node], "edition")
    if "about" not in given:
        node.refuse("edition", '"about" is missing')
    sections: dict[str, Any] = {}
    for name, saved in given.items():
        if name in KEPT:
            whole = saved if name == "about" else _completed(saved, getattr(book, name), is_section=True)
            sections[name] = structure(whole, shape_of(name), f"edition.{name}")
    if "rulings" in sections:
        sections["rulings"] = _with_new_switches(sections["rulings"], book.rulings)

    def section(name: str) -> object:
        if name in ("cars", "scenarios") and not known:
            # An author's own samples and scenarios are in the rulebook that they are working in.
            return getattr(load_edition(), name)
        return sections[name] if name in sections else getattr(book, name)

    return Edition(section)


def _completed(saved: Node, current: Any, *, is_section: bool = False) -> Node:
    """`saved` with the tables and rows that only `current` has. A row that it has is never touched."""
    if not isinstance(saved.value, dict):
        return saved
    items = dict(saved.value)
    if isinstance(current, Index):
        for key, row in current.items():
            if key not in items and is_dataclass(row):
                items[key] = node_of(plain(row), saved.file)
    elif is_dataclass(current):
        for field in fields(current):
            key = key_of(field.name)
            value = getattr(current, field.name)
            if key in items:
                items[key] = _completed(items[key], value)
            elif field.init and (is_section or field.default is MISSING):
                items[key] = node_of(plain(value), saved.file)
    return saved._replace(value=items)


def _with_new_switches(saved: Index[Ruling], current: Index[Ruling]) -> Index[Ruling]:
    """A ruling that has since become a switch needs a choice in force."""
    rulings = dict(saved)
    for name, ruling in current.items():
        if ruling.switch and name in saved and not saved[name].switch:
            rulings[name] = replace(rulings[name], switch=ruling.switch)
    return Index(rulings)


def switches_of(edition: Edition) -> tuple[str, ...]:
    return tuple(sorted(f"{name}={choice}" for name, choice in edition.house_rules.items()))


@memoized(16)
def switched(edition: Edition, switches: tuple[str, ...]) -> Edition:
    """The edition under exactly these switches. Sheets are kept by edition, so the same one is given each time."""
    if switches == switches_of(edition):
        return edition
    usual = {name: switch.default for name in edition.house_rules if (switch := edition.rulings[name].switch)}
    return edition.with_switches(usual | dict(switch.partition("=")[::2] for switch in switches))
