"""Pictures of attacks: dice dropping out, what each side exposes, arcs, flames and blasts."""

from collections.abc import Sequence
from typing import NamedTuple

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
    polygon,
)
from ballistic.core.markup import Html, tag
from ballistic.core.numbers import Exact, decimal, steps_begun

_DIE = 26
_PITCH = 31
_PER_ROW = 10
_FULL_CIRCLE = 360


class Stage(NamedTuple):
    """One roll of an attack. Each die is its face, and whether its shot goes on."""

    title: str
    dice: Sequence[tuple[int, bool]]
    outcome: str


def attack_flow(stages: Sequence[Stage]) -> Html:
    marks = []
    top = 0
    for stage in stages:
        marks.append(label((6, top + 16), stage.title, "strong", "start"))
        for place, (face, kept) in enumerate(stage.dice):
            x = 6 + place % _PER_ROW * _PITCH
            y = top + 25 + place // _PER_ROW * _PITCH
            marks.append(box((x, y), _DIE, _DIE, "yellow" if kept else "panel", 5))
            marks.append(label((x + _DIE / 2, y + 17.5), str(face), "on-yellow.strong" if kept else "muted"))
            if not kept:
                marks.append(line((x + 3, y + _DIE - 3), (x + _DIE - 3, y + 3), style="measure"))
        top += 25 + steps_begun(len(stage.dice), _PER_ROW) * _PITCH
        marks += [arrow((19, top + 1), (19, top + 21)), label((34, top + 15), stage.outcome, anchor="start")]
        top += 28
    told = (f"{s.title}: {', '.join(str(face) for face, _ in s.dice)}. {s.outcome}." for s in stages)
    return picture(" ".join(told), top, marks)


def exposure_plan(front: Sequence[str], side: Sequence[str], rear: Sequence[str]) -> Html:
    """A car from above, with a few short lines about a hit from each direction."""
    x = WIDTH / 2
    y = 140
    marks = [
        car((x, y), length=104),
        box((x - 13, y - 45), 26, 20, "hot", 3),
        tag("circle.cool", cx=x - 8, cy=y + 9, r=7),
    ]
    marks += [box((x - 26, y + end), 52, 5, "solid", 2) for end in (-62, 57)]
    marks += [box((x + flank, y - 46), 5, 92, "solid", 2) for flank in (-36, 31)]
    for heading, near in (0, 66), (90, 41), (180, 66), (270, 41):
        marks.append(arrow(ahead((x, y), heading, near + 20), ahead((x, y), heading, near), style="danger"))
    blocks = ("Front", front, x, 14), ("Left", side, 50, 118), ("Right", side, 270, 118), ("Rear", rear, x, 244)
    for title, lines, across, down in blocks:
        marks.append(label((across, down), title, "strong"))
        marks += [label((across, down + 15 * row), text, "small") for row, text in enumerate(lines, 1)]
    told = " ".join(f"{title}: {' '.join(lines)}." for title, lines, _, _ in blocks)
    return picture(f"A car from above. {told}", 254 + 15 * len(rear), marks)


def arcs(mounts: Sequence[tuple[str, int]]) -> Html:
    """Side by side, a car for each named arc in degrees. An arc of 0 is a fixed weapon."""
    marks = []
    pitch = WIDTH / len(mounts)
    reach = min(pitch / 2 - 4, 50)
    for place, (name, degrees) in enumerate(mounts):
        at = (pitch * (place + 0.5), 56)
        marks += [_sweep(at, reach, degrees), car(at), label((at[0], 124), name, "strong")]
        marks.append(label((at[0], 140), f"{degrees}°" if degrees else "one side", "small.muted"))
    told = "; ".join(f"{name}: {f'{degrees} degrees' if degrees else 'one side'}" for name, degrees in mounts)
    return picture(f"Arcs of fire. {told}.", 146, marks)


def _sweep(at: Point, reach: float, degrees: int) -> Html:
    if not degrees:
        return arrow(ahead(at, 0, 20), ahead(at, 0, reach), style="danger")
    if degrees >= _FULL_CIRCLE:
        return tag("circle.hot.wash", cx=at[0], cy=at[1], r=reach)
    return polygon(at, *(ahead(at, degrees * (step / 24 - 0.5), reach) for step in range(25)), style="hot.wash")


def flame_cone(length: int, width: Exact, feet: int) -> Html:
    """To scale, with a line across it at `feet`."""
    left = 46
    right = 272
    foot = (right - left) / length
    half = float(width) * foot / 2
    y = max(half, 14) + 22
    edge = (right, y - half), (right, y + half)
    marks = [
        polygon((left, y), *edge, style="hot.wash"),
        line(edge[0], (left, y), edge[1], style="danger"),
        car((left - 22, y), 90, 42),
        measure((right + 7, y - half), (right + 7, y + half)),
        label((285, y + 4), f"{decimal(width)} ft", "small", "start"),
        measure((left, 2 * y - 12), (right, 2 * y - 12)),
        label(((left + right) / 2, 2 * y + 4), f"{length} ft", "small"),
    ]
    if feet <= length:
        x = left + feet * foot
        marks += [line((x, 18), (x, 2 * y - 18), style="faint"), label((x, 13), "Target", "small.strong")]
    return picture(f"A cone {length} ft long and {decimal(width)} ft wide at its end.", 2 * y + 10, marks)


def blast_rings(rings: Sequence[tuple[int, int]], radius: int, feet: int) -> Html:
    """A slice of the blast from its center. Each ring is the distance at which it starts, and its damage."""
    left = 16
    span = 250
    y = 48
    foot = span / radius
    marks = []
    for (start, damage), end in zip(rings, [*(start for start, _ in rings[1:]), radius], strict=True):
        marks.append(box((left, y - 22), end * foot, 44, "hot.wash") if end > start else Html())
        middle = left + (start + end) / 2 * foot if end > start else left + span + 12
        marks.append(label((middle, y + 5), str(damage), "strong" if end > start else "small.muted"))
    for edge in dict.fromkeys([*(start for start, _ in rings), radius]):
        x = left + edge * foot
        marks += [line((x, y - 22), (x, y + 27), style="measure"), label((x, y + 41), f"{edge} ft", "small.muted")]
    x = min(left + feet * foot, WIDTH - 14)
    marks.append(arrow((x, 4), (x, y - 25)))
    told = ", ".join(f"{damage} from {start} ft" for start, damage in rings)
    return picture(f"Blast damage is {told}, and nothing past {radius} ft.", 96, marks)
