"""A dropped weapon on the road, to scale with the car that is coming at it."""

import math

from ballistic.calculators.kit.shapes import WIDTH, box, car, label, line, picture
from ballistic.combat.dropped import Patch, distance_terms, footprint, is_gas, load_of, patch_name, trigger_radius
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import decimal
from ballistic.core.tables.equipment import Load

# A typical car, for comparison. No rule uses it.
_CAR_FEET = 15
_TOP = 22
_MARGIN = 6
_PAST_THE_BANDS = 10
_SMALLEST_FEET = 1.5


def size_text(patch: Patch, edition: Edition) -> str:
    (width, length) = footprint(patch, edition)
    radius = trigger_radius(patch, edition)
    if width:
        return f"{decimal(width)} ft wide" + (f", {length} ft long" if length else "")
    if radius:
        return f"{radius} ft all around"
    return "a small token" if load_of(patch, edition)[0].attack else "as the referee decides"


def on_the_road(patch: Patch, feet: int, edition: Edition) -> Html:
    """The car comes from the left. If it is beyond the last band, it is drawn at the edge."""
    load = load_of(patch, edition)[0]
    bands = edition.combat.dropped.distances
    (width, length) = footprint(patch, edition)
    radius = trigger_radius(patch, edition)
    edges = [0, *(band.up_to for band in bands[:-1] if band.up_to)]
    reach = edges[-1] + _PAST_THE_BANDS
    widest = max(other.length for other in edition.catalogue.loads.values())
    scale = (WIDTH - 2 * _MARGIN) / (_CAR_FEET + reach + max(widest, 2 * radius, _PAST_THE_BANDS))
    start = _MARGIN + (_CAR_FEET + reach) * scale
    high = max(float(width), 2 * radius, _CAR_FEET) * scale + 16
    middle = _TOP + high / 2
    bottom = _TOP + high
    marks: list[Content] = [box((0, _TOP), WIDTH, high, "road", 4)]
    for band, near, far in zip(bands, edges, [*edges[1:], reach + _CAR_FEET], strict=False):
        left = start - far * scale
        right = start - near * scale
        marks += [
            line((right, _TOP), (right, bottom + 3), style="faint"),
            label((right, bottom + 16), str(near), "small"),
        ]
        if not is_gas(load) and not load.hazard:
            difficulty = sum(term.value for term in distance_terms(load, far, edition))
            chosen = band is bands.row_for(feet)
            marks.append(box((left, _TOP), right - left, high, "yellow.wash") if chosen else None)
            text = f"D{difficulty}" if difficulty > 0 else "—"
            marks.append(label(((left + right) / 2, _TOP - 7), text, "strong" if chosen else "muted"))
    name = patch_name(patch, edition)
    size = size_text(patch, edition)
    return picture(
        f"{name}, {size}, with a car {feet} ft away.",
        bottom + 40,
        marks,
        _patch(load, start, middle, float(width) * scale, length * scale, radius * scale, _SMALLEST_FEET * scale),
        car((start - (min(feet, reach) + _CAR_FEET / 2) * scale, middle), 90, _CAR_FEET * scale),
        label((0, bottom + 16), "Feet away", "small.muted", "start"),
        label((WIDTH / 2, bottom + 35), f"{name}: {size}", "strong"),
    )


def _patch(load: Load, x: float, y: float, width: float, length: float, radius: float, least: float) -> Content:
    if load.hazard:
        return [box((x + 7 * bit, y - 2 + 10 * math.sin(2.4 * bit)), 5, 4, "solid") for bit in range(5)]
    if not width:
        reach = tag("circle.hot.wash", cx=x + radius, cy=y, r=radius) if radius else None
        return reach, tag("circle.hot", cx=x + (radius or least), cy=y, r=least)
    style = "hot" if load.attack else "slick" if load.crash_tables else "solid"
    area = box((x, y - width / 2), max(length, least), width, style, 8 if is_gas(load) or load.crash_tables else 2)
    if not (load.tire_damage and length):
        return area
    spots = [(x + length * (col + 0.5) / 4, y + width * (row - 1) / 3.4) for col in range(4) for row in range(3)]
    return area, tag("path.line", d="".join(f"M{a - 2:.1f} {b - 2:.1f}l4 4m0-4l-4 4" for a, b in spots))
