"""The table of distances at which a dropped weapon is avoided."""

from ballistic.calculators.kit.table import Table, in_bands
from ballistic.core.edition import Edition


def dropped_distances(edition: Edition) -> Table:
    from ballistic.combat.dropped import distance_terms  # brings in whole cars, which no other table needs

    bands = edition.combat.dropped.distances
    visible = [load for load in edition.catalogue.loads.values() if load.easier_by]
    rows, feet = [], 0
    for span, band in bands.spans():
        easier = (sum(term.value for term in distance_terms(load, feet, edition)) for load in visible)
        rows.append((f"{span} ft", f"D{band.difficulty}", *(f"D{total}" if total > 0 else "—" for total in easier)))
        feet = (band.up_to or 0) + 1
    header = ("Distance", "Difficulty", *(load.name for load in visible))
    return Table("Avoiding a dropped weapon", header, rows, find=in_bands(bands))
