"""Checks beyond types: the ids by which sections name each other, and what a house-rule file may say of a part."""

from collections.abc import Iterator

from ballistic.core.edition import COMPANIONS, Edition
from ballistic.core.errors import Fault, FileError
from ballistic.core.lookup import Index
from ballistic.core.names import Reference, slug, unknown_ids
from ballistic.core.nodes import Node
from ballistic.core.structure import blame
from ballistic.core.tables.about import ALL
from ballistic.core.tables.equipment import Ammunition, Gun
from ballistic.core.tables.gear import GearItem
from ballistic.core.tables.parts import Listing

# These sections name ids in each other.
_RULES = ("catalogue", "gear", "rulings", "combat", "hazards", "characters", "turn", "maneuvers", "crashes", "space")
LINKED = (*_RULES, "cars", "scenarios", "about")
# The fields in each of these add up to one figure.
_SUMS = (
    ("cost", "cost-per-rof", "cost-per-space", "cost-per-weapon", "cost-share"),
    ("weight", "weight-per-space", "weight-share"),
    ("spaces", "spaces-per-use"),
)


def check_references(section: str, node: Node, field: str, edition: Edition) -> None:
    """`node` is what `section` was read from."""
    mistakes = unknown_ids(_references(section, edition))
    if section == "scenarios":
        from ballistic.arena.scenario_checks import scenario_mistakes  # only the arena knows what fits where

        for key, scenario in edition.scenarios.items():
            mistakes += [(f"{key}.{path}", text, cause) for path, text, cause in scenario_mistakes(scenario, edition)]
    if mistakes:
        raise FileError(blame(node, field, mistakes))


def _references(section: str, edition: Edition) -> Iterator[Reference]:
    if section == "about":
        own = [key for key, ruling in edition.rulings.items() if ruling.area not in map(slug, COMPANIONS)]
        yield "official-rulings", edition.about.official_rulings, [ALL, *own]
    elif section == "catalogue":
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


def checked_parts(section: str, node: Node, edition: Edition) -> tuple[Node, list[Fault]]:
    """A renamed gun loses its short name. The faults are figures that would be ignored, or add to another unasked."""
    faults: list[Fault] = []

    def row(node: Node, model: object, field: str) -> Node:
        if not isinstance(model, Listing) or not isinstance(given := node.value, dict):
            return node
        causes = dict(_adding(given, model)) | dict(_ignored(model, edition))
        if "vehicle-part" not in given:
            faults.extend(given[key].fault(f"{field}.{key}", causes[key]) for key in given if key in causes)
        if isinstance(model, Gun) and "name" in given:
            return node._replace(value={"short-name": node._replace(value=""), **given})
        return node

    def shelf(name: str, node: Node) -> Node:
        listed = getattr(getattr(edition, section), name.replace("-", "_"), None)
        if not isinstance(listed, Index) or not isinstance(node.value, dict):
            return row(node, listed, f"{section}.{name}")
        rows = node.value.items()
        return node._replace(value={k: row(n, listed.get(_model(k, n)), f"{section}.{name}.{k}") for k, n in rows})

    if isinstance(node.value, dict):
        node = node._replace(value={name: shelf(name, rows) for name, rows in node.value.items()})
    return node, faults


def _model(key: str, node: Node) -> str:
    like = node.value.get("like") if isinstance(node.value, dict) else None
    return slug(like.value) if like and isinstance(like.value, str) else key


def _adding(given: dict[str, Node], part: Listing) -> Iterator[tuple[str, str]]:
    """Each field that would add to one which the part uses and the file leaves alone, with what to say of it."""
    for fields in _SUMS:
        used = [key for key in fields if getattr(part, key.replace("-", "_"), None)]
        if used and given.keys().isdisjoint(used):
            for key in fields:
                if key in given and given[key].value != "0":
                    yield key, f"would add to this part's {used[0]}; change {used[0]} instead, or give both"


def _ignored(part: Listing, edition: Edition) -> Iterator[tuple[str, str]]:
    """Each field for which the part takes its figure from somewhere else, with what to say of it."""
    homes = {}
    if isinstance(part, Ammunition):
        homes["cost"] = "round-cost"
        if part.drum:
            homes |= dict.fromkeys(("weight", "spaces", "per-box"), f"catalogue.drums.{part.drum}")
    elif isinstance(part, GearItem) and part.vehicle_part in edition.catalogue.guns:
        fields = "cost", "weight", "attack", "rof", "capacity", "fires", "round-cost", "round-weight", "spare"
        homes = dict.fromkeys(fields, f"catalogue.guns.{part.vehicle_part}")
    elif isinstance(part, GearItem) and part.vehicle_part:
        homes["cost"] = f"catalogue.loads.{part.vehicle_part}.cost"
    elif part is edition.catalogue.wheelguards:
        homes = dict.fromkeys(("cost", "weight", "hp"), "catalogue.materials")
    for key, home in homes.items():
        yield key, f"would change nothing for this part; change {home} instead"
