"""The tables and pictures of the Dropped weapons chapter."""

from ballistic.calculators.common import tables
from ballistic.calculators.dropped.drawings import on_the_road, size_text
from ballistic.calculators.dropped.dropped import patches, tires_hit
from ballistic.combat.dropped import load_of, patch_name, tire_damage
from ballistic.core.dice import FACES
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal, signed
from ballistic.show.parts import figure, shown, table
from ballistic.show.shown import Shown


def dispensers(edition: Edition) -> Shown:
    parts = edition.catalogue
    rows = [
        (part.name, ", ".join(parts.loads[key].name for key in part.loads), decimal(part.spaces_per_use))
        for part in parts.dispensers.values()
    ]
    return table("Dispensers", ("Dispenser", "Loads", "Spaces per use"), rows)


def sizes(edition: Edition) -> Shown:
    """Every load, and each addition that changes its size."""
    rows: dict[tuple[str, str], str] = {}
    for patch in patches(edition).values():
        rows.setdefault((patch.load, size_text(patch, edition)), patch_name(patch, edition))
    return table("Footprints", ("Load", "Size"), [(name, size.capitalize()) for (_, size), name in rows.items()])


def footprints(edition: Edition, caption: str, feet: int, *keys: str) -> Shown:
    return figure(caption, *(on_the_road(patches(edition)[key], feet, edition) for key in keys))


def spikes(edition: Edition) -> Shown:
    load = edition.catalogue.loads.pick("load", "spikes")
    return table("Spikes", ("Die", "Damage"), [(str(face), tires_hit(tire_damage(load, face))) for face in FACES])


def mines(edition: Edition) -> Shown:
    loads = (load_of(patch, edition)[0] for patch in patches(edition).values() if not patch.modifiers)
    rows = [
        (load.name, str(hit.damage), signed(hit.pierce), f"{hit.blast_radius} ft" if hit.blast_radius else "—")
        for load in loads
        if (hit := load.attack) and hit.blast
    ]
    return table("Mines", ("Mine", "Damage", "Pierce", "Blast radius"), rows)


def distances(edition: Edition) -> Shown:
    return shown(tables.dropped_distances(edition))
