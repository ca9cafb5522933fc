"""How two cars meet, how the damage is shared out, and what is left of a car."""

from collections.abc import Sequence

from ballistic.calculators.kit.shapes import WIDTH, Point, ahead, arrow, box, burst, car, label, measure, picture
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import decimal
from ballistic.core.tables.combat import CollisionKind

_CAR = 56
_ROAD = 104
_ROW = 38


def speed_formula(kind: CollisionKind, speed: int, other: int, result: int) -> str:
    """(85 − 40) × 1/2 = 22 mph."""
    if kind.speed == "own" and kind.speed_share == 1:
        return f"{result} mph"
    high = max(speed, other)
    low = min(speed, other)
    closing = {"sum": f"{speed} + {other}", "difference": f"{high} − {low}", "own": str(speed)}[kind.speed]
    return f"{closing if kind.speed_share == 1 else f'({closing}) × {kind.speed_share}'} = {result} mph"


def meeting(kind: CollisionKind, speed: int, other: int, result: int, *, person: bool = False) -> Html:
    """The striker, in yellow, comes from the left. `result` is the collision speed."""
    name = "Pedestrian" if person else kind.name
    formula = speed_formula(kind, speed, other, result)
    at: Point = (131, 52)
    heading = 90
    point = (159, 52)
    struck: Content
    if person:
        struck = tag("ellipse.cool", cx=170, cy=52, rx=7, ry=14), tag("circle.panel", cx=170, cy=52, r=6)
    elif kind.speed == "own":
        struck = box((159, 14), 16, 76, "solid", 2)
    elif kind.strikes_with == "side":
        at, heading, point = ((130, 68), 76, (150, 50)) if kind.crashes else ((160, 66), 84, (170, 50))
        struck = car((168, 36), 90, _CAR, "rival"), _going((214, 40), (276, 40), other)
    elif kind.strikes == "side":
        going = arrow((208, 80), (208, 24)) if other else None
        struck = car((173, 52), 0, _CAR, "rival"), going, label((220, 57), f"{other} mph", anchor="start")
    else:
        ends = ((228, 52), (290, 52)) if kind.strikes == "rear" else ((290, 52), (228, 52))
        struck = car((187, 52), 90 if kind.strikes == "rear" else 270, _CAR, "rival"), _going(*ends, other)
    return picture(
        f"{name}: the collision speed is {formula}.",
        _ROAD + 26,
        box((0, 0), WIDTH, _ROAD, "road", 6),
        struck,
        car(at, heading, _CAR),
        _going((26, at[1]), (88, at[1]), speed),
        burst(point, 8, 4, 10),
        label((WIDTH / 2, _ROAD + 19), f"{name}: {formula}", "strong"),
    )


def shares(rows: Sequence[tuple[str, int, int]]) -> Html:
    """Each row is a part's name, and its HP before and after."""
    most = max(1, *(before for _, before, _ in rows))
    marks = list[Content]()
    for place, (name, before, after) in enumerate(rows):
        top = place * _ROW
        lost = before - after
        figures = f"{decimal(before)} − {lost} = {decimal(after)}" if lost else decimal(before)
        marks += [
            label((0, top + 14), name, anchor="start"),
            label((WIDTH, top + 14), figures, "strong" if lost else "muted", "end"),
            box((0, top + 20), WIDTH * max(before, 0) / most, 10, "hot"),
            box((0, top + 20), WIDTH * max(after, 0) / most, 10, "solid"),
        ]
    told = "; ".join(f"{name} from {before} to {after} HP" for name, before, after in rows)
    return picture(f"{told}.", len(rows) * _ROW, marks)


def junk(pieces: int, hp: int, weight: int, feet: int, debris: int) -> Html:
    """The pieces of a junked car, `feet` from where it stood."""
    center = (92, 90)
    radius = 72
    spots = [ahead(center, 180 / pieces + 360 * piece / pieces + 90, radius) for piece in range(pieces)]
    notes = [f"{pieces} × junk, each", f"{hp} HP, {decimal(weight)} lb"]
    return picture(
        f"{pieces} pieces of junk, each of {hp} HP and {weight} lb, lie {feet} ft from {debris} sq ft of debris.",
        180,
        tag("circle.faint", cx=center[0], cy=center[1], r=radius),
        car(center, 20, 44, "ghost"),
        measure(center, (center[0] + radius, center[1])),
        label((center[0] + 46, center[1] - 8), f"{feet} ft"),
        (box((x - 8, y - 7), 16, 14, "hot", 3) for x, y in spots),
        (label((190, 62 + 18 * row), note, "strong", "start") for row, note in enumerate(notes)),
        label((190, 112), f"{debris} sq ft of debris", anchor="start"),
    )


def _going(start: Point, end: Point, speed: int) -> Content:
    return arrow(start, end) if speed else None, label(((start[0] + end[0]) / 2, start[1] - 11), f"{speed} mph")
