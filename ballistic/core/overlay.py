"""House-rule files: a short YAML overlay that gives another `Edition`. docs/house-rules.md has the format."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial

from ballistic.core.edition import SECTIONS, Edition, shape_of
from ballistic.core.errors import FileError, InputError
from ballistic.core.file_kinds import check_kind
from ballistic.core.lookup import Index
from ballistic.core.names import slug, unknown
from ballistic.core.nodes import Node
from ballistic.core.structure import gather, numbered, structure
from ballistic.core.validation import LINKED, check_references, checked_parts

FORMAT = 1
OWN_KEYS = ("format", "name", "notes", "switches", "ban")
_EMPTY = Node(None, "")


def apply_overlay(file: Node, edition: Edition, skipped: Collection[str] = (), *, kept: bool = False) -> Edition:
    """Changes every section but those `skipped`. Raises `FileError`, with every fault that it can see.

    A file that a device has `kept` was accepted once, so a doubtful price in it goes on meaning what it meant.
    """
    given = structure(file, Index[Node])
    _check_format(file, given)
    sections: dict[str, object] = {}

    def change(key: str, node: Node) -> None:
        name = key.replace("-", "_")
        if name not in SECTIONS:
            node.refuse("", unknown("field", key, [*OWN_KEYS, *map(slug, SECTIONS)]))
        if name not in skipped:
            if name in ("catalogue", "gear"):
                node, doubts = checked_parts(name, node, edition)
                if doubts and not kept:
                    raise FileError(doubts)
            sections[name] = structure(node, shape_of(name), key, sections.get(name) or getattr(edition, name))

    def switch(name: str, choice: Node) -> None:
        change("rulings", _switch(name, choice, edition))

    def ban(part: Node) -> None:
        change("catalogue", _ban(part, edition.with_sections(sections)))

    def steps() -> Iterator[Callable[[], None]]:
        yield from (partial(change, key, node) for key, node in given.items() if key not in OWN_KEYS)
        for name, choice in structure(given.get("switches", _EMPTY), Index[Node], "switches").items():
            yield partial(switch, name, choice)
        yield from (partial(ban, part) for part, _ in numbered(given.get("ban", _EMPTY), "ban"))
        for name in LINKED:
            if name in given and name in sections:
                yield partial(check_references, name, given[name], name, edition.with_sections(sections))
        yield partial(name_it, given.get("name"))

    def name_it(node: Node | None) -> None:
        if node is None or not (name := " ".join(structure(node, str, "name").split())):
            file.refuse("", '"name" is missing; cars, fights and links use it to say which rules they need')
        about = edition.with_sections(sections).about
        sections["about"] = replace(about, overlays=(*edition.about.overlays, name))

    gather(steps())
    return edition.with_sections(sections)


def _check_format(file: Node, given: Index[Node]) -> None:
    check_kind(file, "a house-rule file")
    if "format" not in given:
        file.refuse("", f'"format" is missing; a house-rule file starts with "format: {FORMAT}"')
    if structure(given["format"], int, "format") != FORMAT:
        given["format"].refuse("format", f"this edition reads format {FORMAT}; the file needs a newer one")


def _nested(node: Node, *keys: str) -> Node:
    return _nested(node._replace(value={keys[-1]: node}), *keys[:-1]) if keys else node


def _switch(name: str, choice: Node, edition: Edition) -> Node:
    try:
        chosen = edition.with_switches({name: structure(choice, str, f"switches.{name}")}).switch(name)
    except InputError as error:
        choice.refuse("switches", str(error))
    return _nested(choice._replace(value=chosen), name, "switch", "default")


def _ban(node: Node, edition: Edition) -> Node:
    """A part is named by its id, or, where two lists share one, as `suspensions.sport`."""
    typed = structure(node, str, "ban")
    name = slug(typed)
    parts = [(kind, key) for kind, key, _ in edition.catalogue.parts()]
    found = [(kind, key) for kind, key in parts if name in (key, f"{kind}.{key}")]
    if not found:
        node.refuse("ban", unknown("part", typed, dict.fromkeys(key for _, key in parts)))
    if len(found) > 1:
        node.refuse("ban", f"{name} could be {' or '.join(map('.'.join, found))}; write one of those")
    return _nested(node._replace(value="true"), *dict.fromkeys(found[0]), "banned")
