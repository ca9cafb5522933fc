"""Ids by which one section of an edition names things in another."""

from collections.abc import Iterator

from ballistic.core.edition import Edition
from ballistic.core.errors import FileError
from ballistic.core.names import Reference, unknown_ids
from ballistic.core.nodes import Node
from ballistic.core.structure import blame

# These sections name ids in each other.
LINKED = ("catalogue", "gear", "rulings", "cars", "combat", "hazards", "characters", "turn", "maneuvers", "crashes")


def check_references(section: str, node: Node, field: str, edition: Edition) -> None:
    """`node` is what `section` was read from."""
    if mistakes := unknown_ids(_references(section, edition)):
        raise FileError(blame(node, field, mistakes))


def _references(section: str, edition: Edition) -> Iterator[Reference]:
    if section == "catalogue":
        for kind, key, part in edition.catalogue.parts():
            yield f"{kind}.{key}.rulings", part.rulings, edition.rulings
        for key, load in edition.catalogue.loads.items():
            yield f"loads.{key}.hazard", filter(None, [load.hazard]), edition.hazards.road
        for key in edition.catalogue.samples:
            yield f"samples.{key}", [key], edition.cars
    elif section == "maneuvers":
        angles = [str(row.angle) for row in edition.crashes.skid_angles]
        for key, move in edition.maneuvers.kinds.items():
            yield f"kinds.{key}.fails-into", filter(None, [move.fails_into]), edition.crashes.results
            yield f"kinds.{key}.stops-by", [] if move.stops_by is None else [str(move.stops_by)], angles
    elif section == "combat":
        yield "targeting.weather", edition.combat.targeting.weather, edition.hazards.weather
    elif section == "characters":
        for key, deed in edition.characters.on_foot.deeds.items():
            yield f"on-foot.deeds.{key}.action", [deed.action], edition.turn.actions
    elif section == "gear":
        parts = edition.catalogue
        for kind, items in ("weapons", edition.gear.weapons), ("equipment", edition.gear.equipment):
            for key, item in items.items():
                yield f"{kind}.{key}.rulings", item.rulings, edition.rulings
                yield f"{kind}.{key}.vehicle-part", filter(None, [item.vehicle_part]), [*parts.guns, *parts.loads]
                yield f"{kind}.{key}.slick-load", [item.slick_load] if item.slick_area else [], parts.loads
                yield f"{kind}.{key}.fires", filter(None, [item.fires]), [*parts.ammunition, *parts.rockets]
