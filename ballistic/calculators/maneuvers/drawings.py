"""Each maneuver from above. Ghost cars show where the car has been; angles are true, but lengths are not."""

from collections.abc import Callable, Iterator

from ballistic.calculators.kit.shapes import (
    WIDTH,
    Point,
    ahead,
    arrow,
    box,
    car,
    label,
    line,
    measure,
    picture,
    tappable,
)
from ballistic.core.markup import Content, Html, number, tag
from ballistic.core.numbers import decimal
from ballistic.driving.maneuvers import Effect, Plan

_CAR = 40
_PER_FOOT = 3.6
_WIDEST = 64
_APEX = (138, 134)
_RIM = 122
_BUTTON = 24
# As close together as a thumb allows.
_PROTRACTOR = range(30, 151, 30)


def maneuver_picture(plan: Plan, max_bend: int, plan_at: Callable[[int], Plan] | None = None) -> Html:
    """With `plan_at`, which weighs up the same maneuver at another angle, a bend has angles to tap."""
    effect = plan.effect
    style = "" if plan.allowed else "wrecked"
    words = " ".join([f"{plan.name}{'' if plan.allowed else ', not allowed'}.", *map(str, effect.steps)])
    if effect.bend and not effect.sideways and not effect.slide_feet:
        buttons = [_angle_button(plan_at(angle), angle, effect.bend) for angle in _PROTRACTOR] if plan_at else []
        hint = label((WIDTH - 4, 14), "Tap an angle", "muted", "end") if buttons else None
        height = _APEX[1] + (134 if plan_at else 124)
        return picture(words, height, _bend(effect.bend, max_bend, style), buttons, hint, tappable=bool(buttons))
    if effect.bend:
        return picture(words, *_swerve(effect, style))
    return picture(words, *(_shunt(effect.sideways, style) if effect.sideways else _stop(effect, style)))


def _shunt(feet: int, style: str) -> tuple[float, Content]:
    """The height and marks of a move forward and to one side."""
    side = min(feet * _PER_FOOT, _WIDEST)
    lane = 28 + side
    end = 226
    return lane + 44, [
        box((0, 4), WIDTH, side + 48, "road", 4),
        line((60, lane), (end - 24, lane), style="faint"),
        arrow((60, lane), (104, lane), (164, 28), (end - 25, 28), style=_path(style)),
        car((34, lane), 90, _CAR, "ghost"),
        car((end, lane), 90, _CAR, "ghost"),
        car((end, 28), 90, _CAR, style),
        measure((end + 34, 28), (end + 34, lane)),
        label((end + 44, 32 + side / 2), f"{feet} ft", "strong", "start"),
        label((34, lane + 39), "Start", "muted"),
        label((end, lane + 39), "With no shunt", "muted"),
    ]


def _bend(angle: int, max_bend: int, style: str) -> Iterator[Html]:
    x, y = _APEX
    yield _wedge(_APEX, max_bend, 96, "cool.wash")
    yield line(_APEX, (x, y - 110), style="faint")
    yield _wedge(_APEX, angle, 30, "yellow.wash")
    yield arrow((x, y + 76), _APEX, ahead(_APEX, angle, 48), style=_path(style))
    yield car((x, y + 100), 0, _CAR, "ghost")
    yield car(ahead(_APEX, angle, 72), angle, _CAR, style)
    yield label((x - 10, y - 84), "Maximum Bend", "muted", "end")
    yield label((x - 10, y - 69), f"{max_bend}° at this speed", "muted", "end")
    yield label((x - 10, y - 6), f"Bend {angle}°", "strong.bad" if style else "strong", "end")
    yield label((x - 10, y + 10), "at the apex", "muted", "end")
    yield label((x - 18, y + 104), "Start", "muted", "end")


def _angle_button(plan: Plan, angle: int, chosen: int) -> Html:
    x, y = ahead(_APEX, angle, _RIM)
    cost = f"D{plan.check.difficulty.total}" if plan.check else "no"
    return tappable(
        "angle",
        str(angle),
        f"Bend {angle}°: {cost if plan.check else 'not allowed'}",
        tag("circle.panel", cx=x, cy=y, r=_BUTTON),
        label((x, y - 2), f"{angle}°", "strong" if plan.check else "muted"),
        label((x, y + 12), cost, "small.muted"),
        chosen=angle == chosen,
    )


def _swerve(effect: Effect, style: str) -> tuple[float, Content]:
    angle = effect.bend
    reach = 150 if effect.slide_feet else 72
    x, y = apex = (126, max(-ahead((0, 0), angle, reach)[1], 24) + (48 if effect.slide_feet else 28))
    end = ahead(apex, angle, reach)
    # The start drops clear of a bend that doubles back.
    foot = max(y + 62, end[1] + 46)
    start = x + 60
    marks = [
        line(apex, (x, y - 44), style="faint"),
        _wedge(apex, angle, 26, "yellow.wash"),
        arrow((start - 15, foot), (x + 15, foot), style=_path(style)),
        arrow((x, foot - 24), apex, ahead(apex, angle, 34 if effect.slide_feet else 48), style=_path(style)),
        car((start, foot), 0, _CAR, "ghost"),
        car((x, foot), 0, _CAR, "ghost"),
        label((start + 18, foot + 4), "Start", "muted", "start"),
        label((x - 18, foot + 4), f"1. Shunt {effect.sideways} ft", "strong", "end"),
        label((x - 18, y + 4), f"2. Bend {angle}°", "strong", "end"),
    ]
    if effect.slide_feet:
        skid = f"3. Skid {decimal(effect.slide_feet)} ft at {effect.skid_angle}°"
        marks += [
            _tracks(ahead(apex, angle, 76), angle, 70),
            car(ahead(apex, angle, 58), angle, _CAR, "ghost"),
            label((min(max(end[0], x + 90), WIDTH - 84), min(end[1], y - 8) - 30), skid, "strong"),
        ]
    return foot + 26, [*marks, car(end, angle + effect.skid_angle, _CAR, style)]


def _stop(effect: Effect, style: str) -> tuple[float, Content]:
    turn = 180 if effect.spins else effect.skid_angle
    y = 54
    how = "Spin half around" if effect.spins else f"Skid at {turn}°"
    return 122, [
        box((0, y - 30), WIDTH, 60, "road", 4),
        _tracks((40, y), 90, 240),
        car((40, y), 90, _CAR, "ghost"),
        (car((x, y), 90 + turn * share, _CAR, "ghost") for x, share in ((120, 1 / 3), (200, 2 / 3))),
        car((280, y), 90 + turn, _CAR, style),
        label((40, 16), "Start", "muted"),
        label((160, 16), how, "strong"),
        label((280, 16), "Stopped", "muted"),
        measure((40, 96), (280, 96)),
        label((160, 114), f"{decimal(effect.slide_feet)} ft", "strong"),
    ]


def _tracks(start: Point, heading: float, length: float) -> Html:
    wheels = (ahead(start, heading + side, 6) for side in (90, -90))
    return tag("g", (line(wheel, ahead(wheel, heading, length), style="measure") for wheel in wheels))


def _wedge(apex: Point, angle: int, radius: int, style: str) -> Html:
    x, y = ahead(apex, angle, radius)
    outline = f"M{number(apex[0])} {number(apex[1])}v-{radius}A{radius} {radius} 0 0 1 {number(x)} {number(y)}z"
    return tag(f"path.{style}", d=outline)


def _path(car_style: str) -> str:
    return "danger" if car_style else "path"
