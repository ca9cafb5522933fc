"""The speed ruler, and the protractor with its gauges."""

import math
from collections.abc import Iterator

from ballistic.apps.printables.paper import INCH, Piece, lettering, millimeters
from ballistic.calculators.kit.shapes import Point, ahead, arrow, box, car, line
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, join, number, tag
from ballistic.core.numbers import decimal
from ballistic.driving.conditions import speed_row
from ballistic.driving.distance import Scale, travel
from ballistic.driving.maneuvers import HALF_TURN

_STRIP = 7 * INCH
_TAB = 8
_DEPTH = 22
_TICK_FEET = 5
_RADIUS = 88
_CENTER = _RADIUS, _RADIUS


def ruler(scale: Scale, fastest: int, edition: Edition) -> Iterator[Piece]:
    """Strips to be glued end to end, with each speed's move along one edge and game feet along the other."""
    step = edition.speed.distance.round_to
    moves = {mph: float(travel(mph, scale, edition).inches) * INCH for mph in range(step, fastest + step, step)}
    tick = millimeters(_TICK_FEET, scale, edition)
    strips = max(1, math.ceil(round(max(moves.values()) / _STRIP, 6)))
    for strip in range(strips):
        start = strip * _STRIP
        marks = [box((0, 0), _STRIP, _DEPTH, "cut"), box((0, 0), _STRIP, _DEPTH / 2, "cut.yellow")]
        for mph, length in moves.items():
            if 0 < (x := round(length - start, 3)) <= round(_STRIP, 3):
                marks += line((x, 0), (x, _DEPTH / 2), style="heavy"), _beside((x, 5.5), f"{mph} mph", 4.5, "title")
        for count in range(math.ceil(start / tick), math.floor((start + _STRIP) / tick + 1e-6) + 1):
            x = count * tick - start
            marks.append(line((x, _DEPTH), (x, _DEPTH - (3 if count % 2 else 7)), style="cut"))
            if count and not count % 2:
                marks.append(_beside((x, _DEPTH - 5.5), f"{count * _TICK_FEET} ft", 3, ""))
        if strip < strips - 1:
            middle = _STRIP + _TAB / 2, _DEPTH / 2
            marks += box((_STRIP, 0), _TAB, _DEPTH, "seam"), lettering(middle, f"Glue under {strip + 2}", 2.6, turn=90)
        caption = f"Strip {strip + 1} of {strips}" + ("" if strip else ". The move starts at its left end")
        yield Piece(caption, _STRIP + _TAB, _DEPTH, join(marks))


def _beside(tick: Point, text: str, size: float, style: str) -> Html:
    """Before its tick, unless the strip begins too near."""
    x, y = tick
    fits = x > len(text) * size * 0.5
    return lettering((x - 1 if fits else x + 1, y), text, size, style, "end" if fits else "start")


def protractor(scale: Scale, edition: Edition) -> Iterator[Piece]:
    marks = [_ring(_RADIUS, "cut"), _ring(77, "cut.yellow"), _ring(66, "cut.white")]
    bends = edition.maneuvers.bends
    sharpest = edition.maneuvers.kinds["bootlegger"]
    for side in -1, 1:
        for angle in range(5 if side < 0 else 0, HALF_TURN + (side > 0), 5):
            marks.append(_spoke(side * angle, _RADIUS - (2.5 if angle % 15 else 4.5), _RADIUS, "cut"))
            if not angle % 15:
                marks.append(_around(side * angle, 80.5, f"{angle}°", 3.4))
        last = 0
        for row in bends:
            marks.append(_spoke(side * row.up_to, 66, 77, "heavy"))
            marks.append(_around(side * (last + row.up_to) / 2, 71.5, f"D{row.difficulty}", 6, "title"))
            last = row.up_to
        for angle, text in _limits(edition).items():
            if angle < HALF_TURN or side > 0:
                at = ahead(_CENTER, side * angle, 61)
                anchor = "end" if side > 0 else "start"
                marks.append(_spoke(side * angle, 62, 66, "heavy"))
                marks.append(lettering(at, text, 3, anchor=anchor, turn=side * (angle - 90)))
    notes = "Put the cross on the apex, with the arrow the way you were going.", "Speeds mark the Maximum Bend."
    marks += (
        _around(HALF_TURN, 71.5, f"Bootlegger D{sharpest.difficulty}", 4.5, "title"),
        arrow(_CENTER, ahead(_CENTER, 0, 40), style="heavy"),
        line(ahead(_CENTER, 90, 5), ahead(_CENTER, -90, 5), style="heavy"),
        car(ahead(_CENTER, HALF_TURN, 11), length=16),
        _spoke(HALF_TURN, 0, 3, "heavy"),
        *(lettering(ahead(_CENTER, HALF_TURN, 24 + 4 * row), text, 2.6) for row, text in enumerate(notes)),
    )
    yield Piece("Turning protractor. Add the speed penalty for a bend", 2 * _RADIUS, 2 * _RADIUS, join(marks))
    yield from _gauges(scale, edition)


def _limits(edition: Edition) -> dict[int, str]:
    """Each Maximum Bend, with the highest speed that allows it."""
    table = edition.speed.maneuvering
    edges = [mph for row in table for mph in (row.up_to - 1, row.up_to)]
    limits = {speed_row(mph, edition).max_bend: f"to {mph} mph" for mph in edges}
    return limits | {table[-1].max_bend: "any speed"}


def _gauges(scale: Scale, edition: Edition) -> Iterator[Piece]:
    """A stick for each distance that a maneuver or a crash moves a car."""
    rules = edition.maneuvers
    crashes = edition.crashes
    uses = [(row.sideways, row.name) for row in rules.kinds.values() if row.sideways]
    uses.append((rules.evasion.sideways, "Evasion"))
    uses += [(skid.feet, crashes.results[grade].name) for grade, skid in crashes.skids.items()]
    uses += [(feet, f"{swing} fishtail") for swing, feet in crashes.fishtails.items()]
    for feet in sorted({feet for feet, _ in uses}, reverse=True):
        length = millimeters(feet, scale, edition)
        marks = box((0, 0), length, 9, "cut.yellow"), lettering((length / 2, 4.5), f"{decimal(feet)} ft", 4.5, "title")
        yield Piece(", ".join(name for far, name in uses if far == feet).capitalize(), length, 9, join(marks))


def _ring(radius: float, style: str) -> Html:
    return tag(f"circle.{style}", cx=_RADIUS, cy=_RADIUS, r=number(radius))


def _spoke(heading: float, inner: float, outer: float, style: str) -> Html:
    return line(ahead(_CENTER, heading, inner), ahead(_CENTER, heading, outer), style=style)


def _around(heading: float, radius: float, text: str, size: float, style: str = "") -> Html:
    """Text that follows the rim, and is never upside down."""
    turn = heading + HALF_TURN * (abs(heading) > 90)
    return lettering(ahead(_CENTER, heading, radius), text, size, style, turn=turn)
