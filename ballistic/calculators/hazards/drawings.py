"""Ditches, ramps and water from the side."""

from ballistic.calculators.kit.shapes import WIDTH, Point, arrow, box, label, line, measure, picture, polygon
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, number, tag
from ballistic.core.numbers import Exact, decimal

_GROUND = 76
_DEPTH = 34


def ditch(feet: Exact, speed: int, impassable: bool) -> Html:
    half = 8 + 6 * min(float(feet), 9)
    near = 170 - half
    far = 170 + half
    route = [(82, _GROUND - 12), (near + 4, _GROUND - 12)]
    route.append((far - 5, _GROUND + 20) if impassable else (WIDTH - 24, _GROUND - 12))
    marks = [
        _banks(near, far),
        _side_car((48, _GROUND)),
        arrow(*route, style="danger" if impassable else "path") if speed else None,
        label((48, _GROUND - 32), f"{speed} mph", "strong"),
        measure((near, 44), (far, 44)),
        label((170, 34), f"{decimal(feet)} ft", "strong"),
    ]
    words = f"A car at {speed} mph meets a ditch {decimal(feet)} ft wide{', and cannot cross' if impassable else ''}."
    return picture(words, _GROUND + _DEPTH - 18, tag("g", marks, transform="translate(0 -18)"))


def ramp(speed: int, feet: int, gap: int) -> Html:
    lip = 104
    per_foot = 190 / max(feet, gap)
    clears = feet >= gap
    far = lip + gap * per_foot
    lands = lip + feet * per_foot
    marks = [
        _banks(lip, far),
        tag("path.solid", d=f"M{lip - 38} {_GROUND}h38v-14z"),
        _side_car((32, _GROUND)),
        label((32, _GROUND - 32), f"{speed} mph", "strong"),
        measure((lip, _GROUND + _DEPTH + 8), (far, _GROUND + _DEPTH + 8)),
        label(((lip + far) / 2, _GROUND + _DEPTH + 26), f"Gap {gap} ft", "muted"),
    ]
    if feet:
        rise = min((lands - lip) / 2, 110)
        shares = (step / 16 for step in range(17))
        flight = ((lip + (lands - lip) * t, _GROUND - 16 + 15 * t - rise * t * (1 - t)) for t in shares)
        marks.append(arrow(*flight, style="path" if clears else "danger"))
        marks.append(label(((lip + lands) / 2, _GROUND - 26 - rise / 4), f"{feet} ft", "strong"))
    return picture(f"At {speed} mph a car flies {feet} ft off a ramp, at a gap of {gap} ft.", 142, marks)


def water(edition: Edition) -> Html:
    """The two limits on depth, against a car."""
    rules = edition.hazards.water
    floor = 84
    per_inch = 36 / max(rules.deepest, rules.deepest_off_road, 1)
    limits = (("Any car", rules.deepest), ("Off-road suspension", rules.deepest_off_road))
    marks = [
        (
            tag("g", _side_car((0, 0)), transform=f"translate({x + 76} {floor}) scale(2.4)"),
            box((x, floor - inches * per_inch), 152, inches * per_inch, "cool.wash"),
            line((x, floor - inches * per_inch), (x + 152, floor - inches * per_inch), style="measure"),
            line((x, floor), (x + 152, floor)),
            label((x + 76, 14), name, "strong"),
            label((x + 76, floor + 18), f"up to {inches} inches"),
        )
        for x, (name, inches) in zip((2, 166), limits, strict=True)
    ]
    return picture(" ".join(f"{name} can cross {inches} inches of water." for name, inches in limits), 108, marks)


def _banks(near: float, far: float) -> Html:
    floor = _GROUND + _DEPTH - 6
    edge = (0, _GROUND), (near, _GROUND), (near, floor), (far, floor), (far, _GROUND), (WIDTH, _GROUND)
    return tag("g", polygon(*edge, (WIDTH, floor + 6), (0, floor + 6), style="road"), line(*edge))


def _side_car(at: Point) -> Html:
    """Facing right, with its wheels on `at`."""
    return tag(
        "g.car",
        tag("path.shell", d="M-26-5v-9l8-1 6-8h16l8 8 14 3v7z", vector_effect="non-scaling-stroke"),
        tag("path.glass", d="M-15-15l4.5-6h6.5v6zM-2-15v-6h5l6 6z"),
        (tag("circle.tires", cx=x, cy=-5, r=5) for x in (-15, 16)),
        transform=f"translate({number(at[0])} {number(at[1])})",
    )
