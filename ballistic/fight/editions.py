"""The part of an edition that a fight keeps, as plain data."""

from functools import lru_cache

from ballistic.core.edition import COMPANIONS, SECTIONS, Edition, shape_of
from ballistic.core.lookup import Index
from ballistic.core.nodes import Node
from ballistic.core.plain import plain
from ballistic.core.structure import structure
from ballistic.fight.log import compact

KEPT = tuple(name for name in SECTIONS if name not in (*COMPANIONS, "cars"))


@lru_cache(maxsize=8)
def edition_text(edition: Edition) -> str:
    """Its data as JSON, without its switches. Two editions play alike if their texts and switches are equal."""
    return compact({name: plain(getattr(edition, name)) for name in KEPT})


def read_edition(node: Node) -> Edition:
    given = structure(node, Index[Node], "edition")
    for name in KEPT:
        if name not in given:
            node.refuse("edition", f'"{name}" is missing')
    sections = {name: structure(given[name], shape_of(name), f"edition.{name}") for name in KEPT}
    return Edition(lambda name: sections.get(name, Index()))


def switches_of(edition: Edition) -> tuple[str, ...]:
    return tuple(sorted(f"{name}={choice}" for name, choice in edition.house_rules.items()))


@lru_cache(maxsize=16)
def switched(edition: Edition, switches: tuple[str, ...]) -> Edition:
    """The edition under exactly these switches. Sheets are kept by edition, so the same one is given each time."""
    if switches == switches_of(edition):
        return edition
    usual = {name: switch.default for name in edition.house_rules if (switch := edition.rulings[name].switch)}
    return edition.with_switches(usual | dict(switch.partition("=")[::2] for switch in switches))
