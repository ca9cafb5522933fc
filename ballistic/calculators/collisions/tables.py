"""The table of weights."""

from ballistic.calculators.kit.table import Table, in_bands
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal


def weights(edition: Edition) -> Table:
    bands = edition.combat.collisions.weights
    rows = [(f"{span} lb", f"×{decimal(row.factor)}") for span, row in bands.spans(1)]
    whose = "Striker's weight" if edition.switch("ram-weight") == "striker" else "Weight of the car that deals it"
    return Table("Weight", (whose, "Damage"), rows, ["ram-weight"], in_bands(bands))
