"""Ids by which one section of an edition names things in another."""

from collections.abc import Iterator

from ballistic.core.edition import Edition
from ballistic.core.errors import FileError
from ballistic.core.names import Reference, unknown_ids
from ballistic.core.nodes import Node
from ballistic.core.structure import blame

# These sections name ids in each other.
LINKED = ("catalogue", "gear", "rulings", "cars")


def check_references(section: str, node: Node, field: str, edition: Edition) -> None:
    """`node` is what `section` was read from."""
    if mistakes := unknown_ids(_references(section, edition)):
        raise FileError(blame(node, field, mistakes))


def _references(section: str, edition: Edition) -> Iterator[Reference]:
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
                yield f"{kind}.{key}.vehicle-part", filter(None, [item.vehicle_part]), [*parts.guns, *parts.loads]
                yield f"{kind}.{key}.fires", filter(None, [item.fires]), [*parts.ammunition, *parts.rockets]
