"""The marks that pictures share. Classes, styled in `drawings.css`, give them each theme's colors."""

import math
import re
from collections.abc import Iterable
from html import unescape

from ballistic.core.markup import Content, Html, join, number, tag

# A picture this wide fills a 360 px phone with its labels at reading size.
WIDTH = 320

Point = tuple[float, float]


def picture(description: str, height: float, *marks: Content, tappable: bool = False) -> Html:
    """`description` is the text alternative, and should say what the picture shows, figures included."""
    box = f"0 0 {WIDTH} {number(height)}"
    return tag("svg.picture", *marks, viewBox=box, role="group" if tappable else "img", aria_label=description)


def label(at: Point, text: str, style: str = "", anchor: str = "middle") -> Html:
    return tag(f"text.{style}", text, x=at[0], y=at[1], text_anchor=anchor)


def line(*points: Point, style: str = "line") -> Html:
    return tag(f"polyline.{style}", points=_coordinates(points))


def polygon(*points: Point, style: str) -> Html:
    return tag(f"polygon.{style}", points=_coordinates(points))


def _coordinates(points: Iterable[Point]) -> str:
    return " ".join(f"{number(x)},{number(y)}" for x, y in points)


def box(corner: Point, width: float, height: float, style: str, radius: float = 0) -> Html:
    return tag(f"rect.{style}", x=corner[0], y=corner[1], width=width, height=height, rx=radius or None)


def ahead(start: Point, heading: float, distance: float) -> Point:
    """Headings are degrees clockwise from the top of the page."""
    turn = math.radians(heading)
    return start[0] + distance * math.sin(turn), start[1] - distance * math.cos(turn)


def arrow(*points: Point, style: str = "path") -> Html:
    (x0, y0), tip = points[-2:]
    heading = math.degrees(math.atan2(tip[0] - x0, y0 - tip[1]))
    head = line(ahead(tip, heading + 150, 7), tip, ahead(tip, heading - 150, 7), style=f"{style}.head")
    return tag("g", line(*points, style=style), head)


def burst(at: Point, spikes: int, inner: float, outer: float) -> Html:
    """A star, for an impact or an explosion."""
    return line(*(ahead(at, 180 / spikes * n, inner if n % 2 else outer) for n in range(2 * spikes)), style="hot")


def measure(start: Point, end: Point) -> Html:
    """A level or upright dimension line."""
    dx, dy = (0, 4) if start[1] == end[1] else (4, 0)
    ends = (line((x - dx, y - dy), (x + dx, y + dy), style="measure") for x, y in (start, end))
    return tag("g", line(start, end, style="measure"), ends)


def car(at: Point, heading: float = 0, length: float = 36, style: str = "") -> Html:
    """A car from above, centered on `at`. Styles: ghost (where it was), rival, wrecked."""
    place = f"translate({number(at[0])} {number(at[1])}) rotate({number(heading)}) scale({length / 36:.3f})"
    return tag(
        f"g.car.{style}",
        tag("path.tires", d="M-9.5-13h19v7h-19zM-9.5 7h19v7h-19z"),
        tag("path.shell", d="M-8-12q0-6 4-6h8q4 0 4 6v27q0 3-3 3h-10q-3 0-3-3z"),
        tag("path.glass", d="M-6-6q6-3 12 0l-1.2 5h-9.6zM-4.8 9h9.6l.7 3.5h-11z"),
        transform=place,
    )


def tappable(name: str, value: str, description: str, *marks: Content, chosen: bool = False) -> Html:
    """Marks that act as a button, setting input `name` to `value`. Keep them 48 units across, for a thumb."""
    # Someone using voice control says what they see, so the name starts with that.
    seen = unescape(" ".join(re.findall(r">([^<]+)<", join(*marks))))
    state = {"aria_label": f"{seen}. {description}" if seen else description, "aria_pressed": str(chosen).lower()}
    return tag(
        "g.tappable",
        Html(join(*marks).replace("</text>", "</text> ")),
        data_name=name,
        data_value=value,
        role="button",
        tabindex=0,
        **state,
    )
