"""A ruler marked in inches and centimeters, and a gauge of hard braking."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count

from ballistic.calculators.kit.shapes import WIDTH, arrow, box, car, label, picture
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, number, tag
from ballistic.core.numbers import decimal
from ballistic.driving.distance import CENTIMETRES_PER_INCH

_ZERO = 34
_END = WIDTH - 10
_LANE = 44
_DEPTH = 46


def ruler(lanes: Sequence[tuple[str, Fraction]]) -> Html:
    """Each lane is a name and a length in inches. The first is the answer, and the rest are for comparison."""
    span = max(1.0, *(float(inches) for _, inches in lanes)) * 1.04
    per_inch = (_END - _ZERO) / span
    top = _LANE * len(lanes) + 4
    marks = [box((2, top), WIDTH - 4, _DEPTH, "ruler", 3)]
    for row, (name, inches) in enumerate(lanes):
        y = _LANE * row + 29
        tip = _ZERO + float(inches) * per_inch
        marks.append(label((_ZERO + 4, y - 11), f"{name}: {decimal(inches)} in", "muted" if row else "strong", "start"))
        marks.append(car((_ZERO - 15, y), 90, 30, "ghost" if row else ""))
        if inches:
            marks.append(arrow((_ZERO, y), (tip, y), style="faint" if row else "path"))
    marks += _scale("in", span, per_inch, top, 1)
    marks += _scale("cm", span * CENTIMETRES_PER_INCH, per_inch / CENTIMETRES_PER_INCH, top + _DEPTH, -1)
    lengths = "; ".join(f"{name}: {decimal(inches)} inches" for name, inches in lanes)
    return picture(f"A ruler, not at true size. {lengths}.", top + _DEPTH + 2, marks)


def _scale(unit: str, span: float, per_unit: float, edge: float, inward: int) -> Iterator[Html]:
    major = next(step for power in count() for step in (10**power, 2 * 10**power, 5 * 10**power) if span / step < 8)
    parts = 5 if str(major)[0] == "5" else 4 if major < 10 else 2
    baseline = edge + (19 if inward > 0 else -11)
    ticks = ""
    for tick in range(int(span * parts / major) + 1):
        x = _ZERO + tick * major / parts * per_unit
        ticks += f"M{number(x)} {edge}v{inward * (4 if tick % parts else 8)}"
        if not tick % parts and x < _END - 6:
            yield label((x, baseline), decimal(tick * major // parts), "on-ruler")
    yield tag("path.ticks", d=ticks)
    yield label((7, baseline), unit, "on-ruler", "start")


def braking_gauge(shed: int, edition: Edition) -> Html:
    """The braking table as a strip, with a pointer at `shed` mph."""
    rules = edition.speed.braking
    per_mph = (WIDTH - 36) / max(rules.limit, 1)
    low = 0
    marks = [label((8, 76), "0", "muted")]
    for band in rules.bands:
        high = min(band.up_to or rules.limit, rules.limit)
        left = 8 + low * per_mph
        width = (high - low) * per_mph
        cost = "Crash" if band.crash else "Free" if band.difficulty is None else f"D{band.difficulty}"
        chosen = low < max(shed, 1) <= high
        marks += [
            box((left + 1, 32), max(width - 2, 0), 28, "yellow" if chosen else "road", 2),
            label((left + width / 2, 50), cost, "on-yellow" if chosen else "small"),
            label((left + width, 76), str(high), "muted"),
        ]
        low = high
    x = min(8 + shed * per_mph, WIDTH - 10)
    marks += [
        arrow((x, 18), (x, 30), style="danger" if shed > rules.limit else "line"),
        label((min(max(x, 54), WIDTH - 54), 12), f"Shed {shed} mph", "strong"),
        label((WIDTH / 2, 94), "mph shed in one turn, before any penalties", "muted.small"),
    ]
    return picture(f"The braking table, with a pointer at {shed} mph shed.", 100, marks)
