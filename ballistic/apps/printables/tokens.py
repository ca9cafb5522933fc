"""Tokens for hazards and dropped weapons. Those that the rules give a size are drawn at it."""

import math
from collections.abc import Iterator

from ballistic.apps.printables.paper import Piece, lettering, millimeters
from ballistic.calculators.kit.shapes import box
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, join, number, tag
from ballistic.core.numbers import Exact, decimal
from ballistic.core.tables.equipment import Load
from ballistic.driving.distance import Scale

# For whatever has no size in the rules.
_MARKER = 22
_STRIP = 7
_RINGS = ("yellow", 0), ("white", 1.5)
# Pictures in a square of 100, which is stretched over the token.
_PUDDLE = "M50 3C70 0 78 14 90 20S92 42 96 56 90 74 84 86 60 92 46 97 26 86 14 80 9 58 4 46 12 26 18 14 34 6 50 3z"
_CLOUD = (
    "M20 24Q20 2 42 9 60-4 72 13 98 12 90 38 104 54 89 68 94 94 66 89 50 104 34 89 6 94 11 66-4 50 11 38 6 26 20 24z"
)
_SPIKES = "".join(f"M{x + y % 4 * 4} {y}l4-7 4 7z" for x in range(6, 80, 18) for y in range(12, 100, 14))
_TEETH = "".join(f"M{x} 90l4-80 4 80z" for x in range(1, 100, 10))
_SCRAP = "M8 30 26 8 40 26zM58 10l30 6-8 18-18-6zM10 74l22-6 6 24-22-2zM56 90l12-24 24 20z"


def dropped(scale: Scale, edition: Edition) -> list[Piece]:
    pieces = []
    for key, load in edition.catalogue.loads.items():
        fitting = [modifier for modifier in edition.catalogue.load_modifiers.values() if key in modifier.fits]
        if load.width:
            pieces += [_patch(load.name, load.width, load, scale, edition)] * 2
            for wider in (modifier for modifier in fitting if modifier.width_factor != 1):
                name = f"{wider.name} {load.name.lower()}"
                pieces.append(_patch(name, load.width * wider.width_factor, load, scale, edition))
        elif not load.hazard:
            pieces += [_disc(load.name, "Marker", _MARKER)] * 3
            for feet in (modifier.trigger_radius for modifier in fitting if modifier.trigger_radius):
                pieces.append(_disc(load.name, f"Proximity: {feet} ft radius", 2 * millimeters(feet, scale, edition)))
    return sorted(pieces, key=lambda piece: -piece.height)


def hazards(scale: Scale, edition: Edition) -> Iterator[Piece]:
    wrecks = edition.combat.wrecks
    rules = edition.hazards
    for area in sorted({*wrecks.debris, wrecks.junk_debris}, reverse=True):
        side = math.sqrt(area) * millimeters(1, scale, edition)
        yield from [_token("Debris", f"{area} square ft", side, side, _SCRAP, "scrap")] * 4
    # An injury is the one hazard that is not somewhere on the road.
    for row in (row for key, row in rules.road.items() if key != "driver-injured"):
        yield from [_disc(row.name, f"Marker: D{row.difficulty}", _MARKER)] * 3
    for name in "Water", "Ditch", "Ramp", "Wreck", "Fire":
        yield from [_disc(name, "Marker", _MARKER)] * 3


def _patch(name: str, feet: Exact, load: Load, scale: Scale, edition: Edition) -> Piece:
    width = millimeters(feet, scale, edition)
    if not load.length:
        return _token(name, f"{decimal(feet)} ft wide", width, _STRIP, _TEETH, "scrap")
    if load.tire_damage:
        art = _SPIKES, "scrap"
    else:
        art = (_PUDDLE, "flame") if load.attack else (_CLOUD, "smoke") if load.blocks else (_PUDDLE, "oil")
    size = f"{decimal(feet)} ft wide, {load.length} long"
    return _token(name, size, width, millimeters(load.length, scale, edition), *art)


def _token(name: str, size: str, width: float, height: float, outline: str, style: str) -> Piece:
    art = tag(f"path.{style}", d=outline, transform=f"scale({width / 100:.4f} {height / 100:.4f})")
    marks = join(art, box((0, 0), width, height, "cut"), _name(name, width, height))
    return Piece(size, width, height, marks)


def _disc(name: str, caption: str, width: float) -> Piece:
    middle = number(width / 2)
    rings = (tag(f"circle.cut.{fill}", cx=middle, cy=middle, r=width / 2 - inset) for fill, inset in _RINGS)
    return Piece(caption, width, width, join(rings, _name(name, width, width)))


def _name(name: str, width: float, height: float) -> Html:
    size = min(8, height * 0.6, width * 1.7 / len(name), width / 4)
    return lettering((width / 2, height / 2), name, size, "title.haloed")
