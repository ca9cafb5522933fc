"""The tables and the picture of the Speed chapter."""

from ballistic.calculators.common import tables
from ballistic.calculators.speed.drawings import ruler
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal
from ballistic.driving.distance import CENTIMETRES_PER_INCH, inches_for, travel
from ballistic.show.parts import figure, shown, table
from ballistic.show.shown import Shown


def moves(edition: Edition, *speeds: int) -> Shown:
    scale = edition.speed.distance.scale
    lanes = [(f"{mph} mph", travel(mph, scale, edition).inches) for mph in speeds]
    return figure(f"One turn's move, at {scale}.", ruler(lanes), rulings=["speed-table"])


def scales(edition: Edition) -> Shown:
    rows = []
    for usual in edition.speed.scales:
        inches = inches_for(10, usual.scale, edition)
        name = " or ".join(map(str, (usual.scale, *usual.also)))
        rows.append((name, usual.models, decimal(inches), decimal(inches * CENTIMETRES_PER_INCH, 1)))
    return table("Ten game feet at the usual scales", ("Scale", "Models", "Inches", "cm"), rows)


def distances(edition: Edition) -> Shown:
    return shown(tables.distances(edition.speed.distance.scale, edition))


def braking(edition: Edition) -> Shown:
    return shown(tables.braking(edition))
