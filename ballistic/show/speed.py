"""The tables of the Speed chapter."""

from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal
from ballistic.core.tables.speed import Severity
from ballistic.driving.distance import CENTIMETRES_PER_INCH, inches_for, travel
from ballistic.show.parts import table
from ballistic.show.shown import Shown


def distances(edition: Edition) -> Shown:
    listed = edition.speed.distance
    moves = [travel(speed, listed.scale, edition) for speed in listed.listed_speeds]
    rows = [
        (f"{move.speed} mph", decimal(move.inches), decimal(move.centimetres, 1), decimal(move.feet, 0))
        for move in moves
    ]
    return table(f"One turn's move at {listed.scale}", ("Speed", "Inches", "cm", "Game feet"), rows, ["speed-table"])


def scales(edition: Edition) -> Shown:
    rows = []
    for usual in edition.speed.scales:
        inches = inches_for(10, usual.scale, edition)
        name = " or ".join(map(str, (usual.scale, *usual.also)))
        rows.append((name, usual.models, decimal(inches), decimal(inches * CENTIMETRES_PER_INCH, 1)))
    return table("Ten game feet at the usual scales", ("Scale", "Models", "Inches", "cm"), rows)


def braking(edition: Edition) -> Shown:
    rules = edition.speed.braking
    rows = [(f"{span.replace('+', f'–{rules.limit}')} mph", severity(row)) for span, row in rules.bands.spans(1)]
    return table("Braking", ("Speed shed in one turn", "Check"), [*rows, (f"Over {rules.limit} mph", "Not possible")])


def severity(row: Severity) -> str:
    return "Straight to Crash Table 1" if row.crash else "None" if row.difficulty is None else f"D{row.difficulty}"
