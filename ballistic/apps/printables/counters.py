"""Car counters, and the template of weapon arcs."""

from collections.abc import Iterator

from ballistic.apps.printables.paper import Piece, lettering, millimeters
from ballistic.calculators.kit.shapes import ahead, arrow, box, line, polygon
from ballistic.calculators.space.map_drawing import CAR_COLORS, car_color
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, join
from ballistic.driving.distance import Scale

_RADIUS = 88
_CENTER = _RADIUS, _RADIUS
_FULL_TURN = 360


def counters(scale: Scale, edition: Edition) -> Iterator[Piece]:
    """A car in each of the arena's colors, at its footprint, and then the arcs."""
    sizes = edition.space.sizes
    width = millimeters(sizes.car_width, scale, edition)
    length = millimeters(sizes.car_length, scale, edition)
    center = width / 2, length / 2
    size = width / 7
    for place in range(len(CAR_COLORS)):
        marks = (
            polygon((0, 0), (width, 0), center, style=f"painted.{car_color(place)}"),
            box((0, 0), width, length, "cut"),
            line((0, 0), (width, length), style="heavy"),
            line((width, 0), (0, length), style="heavy"),
            lettering((width / 2, length * 0.07), "Front", size * 1.3, "title.haloed"),
            lettering((width / 2, length * 0.95), "Rear", size, "title"),
            lettering((width * 0.15, length / 2), "Left", size, "title", turn=-90),
            lettering((width * 0.85, length / 2), "Right", size, "title", turn=90),
            lettering((width / 2, length * 0.81), str(place + 1), size * 2.6, "title"),
        )
        yield Piece(f"{sizes.car_length} × {sizes.car_width} ft", width, length, join(marks))
    yield _arc_template(edition)


def _arcs(edition: Edition) -> dict[float, list[str]]:
    """What covers so many degrees either side. A mount that turns all the way round needs no template."""
    arcs = edition.space.arcs
    mounts = {place.arc for mount in edition.catalogue.mounts.values() for place in mount.positions.values()}
    uses: list[tuple[float, str]] = [(arcs.fixed, "Fixed"), (arcs.window, "Window")]
    uses += [(arc / 2, f"{arc}° mount") for arc in mounts if 0 < arc < _FULL_TURN]
    return {half: [name for angle, name in uses if angle == half] for half, _ in uses}


def _arc_template(edition: Edition) -> Piece:
    arcs = _arcs(edition)
    halves = sorted(arcs, reverse=True)
    marks: list[Content] = []
    for place, half in enumerate(halves):
        rim = (ahead(_CENTER, half * step / 45, _RADIUS) for step in range(-45, 46))
        marks.append(polygon(_CENTER, *rim, style="heavy.white" if place % 2 else "heavy.yellow"))
    for half in halves:
        text = f"{', '.join(arcs[half])}: {half:g}° each way"
        for side in -1, 1:
            at = ahead(ahead(_CENTER, side * half, _RADIUS * 0.66), side * (half - 90), 3.5)
            marks.append(lettering(at, text, 3.8, "title", turn=side * (half - 90)))
    marks.append(arrow(_CENTER, ahead(_CENTER, 0, _RADIUS * 0.9), style="heavy"))
    height = max(_RADIUS, ahead(_CENTER, halves[0], _RADIUS)[1])
    caption = "Arc template. Hold its point over the car's center, with the arrow the way that the weapon points"
    return Piece(caption, 2 * _RADIUS, height, join(marks))
