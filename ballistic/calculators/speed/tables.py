"""The tables of distances and of braking."""

from ballistic.calculators.hazards.tables import severity
from ballistic.calculators.kit.table import Table, in_bands
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal
from ballistic.driving.distance import Scale, travel


def distances(scale: Scale, edition: Edition) -> Table:
    moves = [travel(speed, scale, edition) for speed in edition.speed.distance.listed_speeds]
    rows = [
        (f"{move.speed} mph", decimal(move.inches), decimal(move.centimetres, 1), decimal(move.feet, 0))
        for move in moves
    ]
    positions = {move.speed: position for position, move in enumerate(moves)}

    def find(speed: int) -> int | None:
        return positions.get(travel(speed, scale, edition).rounded_speed)

    return Table(f"One turn's move at {scale}", ("Speed", "Inches", "cm", "Game feet"), rows, ["speed-table"], find)


def braking(edition: Edition) -> Table:
    rules = edition.speed.braking
    rows = [(f"{span.replace('+', f'–{rules.limit}')} mph", severity(row)) for span, row in rules.bands.spans(1)]
    rows.append((f"Over {rules.limit} mph", "Not possible"))

    def find(shed: int) -> int:
        return len(rules.bands) if shed > rules.limit else in_bands(rules.bands)(shed)

    return Table("Braking", ("Speed shed in one turn", "Check"), rows, find=find)
