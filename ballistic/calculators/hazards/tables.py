"""The table of collision damage as a hazard."""

from ballistic.calculators.kit.table import Table, in_bands
from ballistic.core.edition import Edition
from ballistic.core.tables.speed import Severity


def collision_hazards(edition: Edition) -> Table:
    bands = edition.hazards.damage
    rows = [(span, severity(row)) for span, row in bands.spans()]
    return Table("Collision damage as a hazard", ("Damage taken", "Check"), rows, find=in_bands(bands))


def severity(row: Severity) -> str:
    return "Straight to Crash Table 1" if row.crash else "None" if row.difficulty is None else f"D{row.difficulty}"
