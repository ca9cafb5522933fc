"""Ids by which one section of an edition names things in another."""

from collections.abc import Collection, Iterable, Iterator

from ballistic.core.edition import Edition
from ballistic.core.errors import FileError
from ballistic.core.names import unknown
from ballistic.core.nodes import Node
from ballistic.core.structure import blame

# These sections name ids in each other.
LINKED = ("catalogue", "gear", "rulings", "cars")


def check_references(section: str, node: Node, field: str, edition: Edition) -> None:
    """`node` is what `section` was read from."""
    mistakes = [
        (owner, name, unknown("id", name, known))
        for owner, names, known in _references(section, edition)
        for name in names
        if name and name not in known
    ]
    if mistakes:
        raise FileError(blame(node, field, mistakes))


def _references(section: str, edition: Edition) -> Iterator[tuple[str, Iterable[str], Collection[str]]]:
    if section == "catalogue":
        for kind, key, part in edition.catalogue.parts():
            yield f"{kind}.{key}.rulings", part.rulings, edition.rulings
        for key in edition.catalogue.samples:
            yield f"samples.{key}", [key], edition.cars
    elif section == "gear":
        parts = edition.catalogue
        for kind, items in ("weapons", edition.gear.weapons), ("equipment", edition.gear.equipment):
            for key, item in items.items():
                yield f"{kind}.{key}.rulings", item.rulings, edition.rulings
                yield f"{kind}.{key}.vehicle-part", [item.vehicle_part], [*parts.guns, *parts.loads]
                yield f"{kind}.{key}.fires", [item.fires], [*parts.ammunition, *parts.rockets]
