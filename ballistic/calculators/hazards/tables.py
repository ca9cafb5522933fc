"""The table of collision damage as a hazard."""

from ballistic.calculators.kit.table import Table, in_bands
from ballistic.core.edition import Edition
from ballistic.core.tables.speed import Severity


def collision_hazards(edition: Edition) -> Table:
    bands = edition.hazards.damage
    rows = [(span, severity(row)) for span, row in bands.spans()]
    return Table("Collision damage as a hazard", ("Damage taken", "Check"), rows, find=in_bands(bands))


def severity(row: Severity) -> str:
    """The check that a row asks for, in a word or two."""
    if row.crash:
        return "Straight to Crash Table 1"
    return "None" if row.difficulty is None else f"D{row.difficulty}"
