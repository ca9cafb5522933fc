"""A scenario's map and its cars from above, styled in `arena-map.css`.

One unit is a game foot. North is up, so the game's point (x, y) is drawn at (x, -y), and a heading is a `rotate()`.
Things of one kind share a path, and nothing has an id, so a redraw is cheap and a page may hold several maps.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ballistic.arena.geometry import Point, Polygon, ahead, disc, rectangle
from ballistic.arena.measuring import Pose
from ballistic.arena.shapes import outline
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, number, tag
from ballistic.core.tables.scenarios import Area, Map, Scenario

# Each is a class, `paint-NAME`, that sets `--paint`.
CAR_COLORS = ("yellow", "sky", "red", "white", "violet", "mint", "magenta", "pink")
# The outer wall is drawn this thick, outside the map.
BORDER = 6
_CHECK = 3


def view_box(ground: Map) -> str:
    """The `viewBox` that shows the whole map, and its outer wall."""
    box = -BORDER, -ground.height - BORDER, ground.width + 2 * BORDER, ground.height + 2 * BORDER
    return " ".join(map(number, box))


def placed(pose: Pose) -> str:
    """The `transform` that puts a drawing at a pose, if it is centered on the origin and points up."""
    return f"translate({number(pose.x)} {number(-pose.y)}) rotate({number(pose.heading)})"


def shapes(style: str, outlines: Iterable[Polygon]) -> Html | None:
    """Any outlines as one path, or None if there are none. The style `rubble` covers broken sections of wall."""
    steps = "".join(f"{path_through(corners)}z" for corners in outlines)
    return tag(f"path.{style}", d=steps) if steps else None


def car_color(index: int) -> str:
    """The class that colors the car at that place in the list, counting from 0."""
    return f"paint-{CAR_COLORS[index % len(CAR_COLORS)]}"


def car_drawing(pose: Pose, index: int, edition: Edition, *, wrecked: bool = False, lights: bool = False) -> Html:
    """A car that fills its footprint. Its place in the list gives its color, and the number on its roof."""
    sizes = edition.space.sizes
    # The paths are those of a car 15 by 6.
    stretch = f"scale({number(sizes.car_width / 6)} {number(sizes.car_length / 15)})"
    return tag(
        f"g.map-car.{car_color(index)}{'.wrecked' if wrecked else ''}",
        tag("path.beams", d="M-2.4-7-9-34q9-4 18 0L2.4-7z") if lights and not wrecked else None,
        tag("path.tires", d="M-3.2-4.9h6.4v2.6h-6.4zM-3.2 3.1h6.4v2.8h-6.4z"),
        tag("path.shell", d="M0-7.5l2.7 2.2-.1 4 .3 4.3v3.6q0 .9-.9.9h-4q-.9 0-.9-.9V3l.3-4.3-.1-4z"),
        tag("path.glass", d="M0-6.1l1.8 1.7v1.1L0-4.9l-1.8 1.6v-1.1zM-2.2-2q2.2-1.1 4.4 0l-.4 1.7h-3.6zM-2 5h4v1h-4z"),
        tag("text", index + 1, y=4),
        transform=f"{placed(pose)} {stretch}",
    )


def map_drawing(scenario: Scenario) -> Html:
    """All that never moves. Cars, pedestrians and what is dropped are the fight's, and go on top."""
    ground = scenario.map
    whole = rectangle((ground.width / 2, ground.height / 2), 0, ground.height, ground.width)
    return tag(
        "g.arena-map.night" if scenario.night else "g.arena-map",
        _border(ground),
        shapes(_terrain(ground.terrain), [whole]),
        (shapes(_terrain(patch.kind), [outline(patch)]) for patch in ground.ground),
        _paint(ground),
        shapes("water", map(outline, ground.water)),
        shapes("bump", map(outline, ground.hazards)),
        shapes("ditch", map(outline, ground.ditches)),
        shapes("ramp", map(outline, ground.ramps)),
        shapes("chevrons", (chevron for ramp in ground.ramps for chevron in _chevrons(ramp))),
        shapes("brush", map(outline, ground.cover)),
        _gates(scenario.gates),
        _solids(ground),
    )


def path_through(points: Iterable[Sequence[float]]) -> str:
    """The `d` of a path."""
    return "M" + " ".join(f"{number(x)},{number(-y)}" for x, y in points)


def _terrain(kind: str) -> str:
    return "asphalt" if kind == "road" else "dirt"


def _border(ground: Map) -> Content:
    middle = ground.width / 2, ground.height / 2
    edge = [rectangle(middle, 0, ground.height + BORDER, ground.width + BORDER)]
    if not ground.walled:
        return shapes("verge", edge)
    return shapes("outer-wall", edge), shapes("outer-wall.stripes", edge)


def _paint(ground: Map) -> Content:
    lines: dict[str, str] = {}
    for line in ground.paint:
        style = f"lane.{line.color}-line{'.dashed' if line.dashed else ''}"
        lines[style] = lines.get(style, "") + path_through(line.points)
    return [tag(f"path.{style}", d=steps) for style, steps in lines.items()]


def _chevrons(ramp: Area) -> Iterable[Polygon]:
    """Arrowheads that point the way to jump."""
    step = ramp.length / 4
    for count in range(3):
        tip = ahead((ramp.x, ramp.y), ramp.heading, step * (count - 0.4))
        back = ahead(tip, ramp.heading, -step * 1.2)
        left, right = (ahead(back, ramp.heading + side, ramp.width * 0.4) for side in (-90, 90))
        yield tip, right, ahead(tip, ramp.heading, -step * 0.6), left


def _gates(gates: Sequence[Area]) -> Content:
    if not gates:
        return None
    return (
        shapes("gate", map(outline, gates)),
        _checkers(gates[-1]),
        tag("path.gate-signs", d="".join(f"M{gate.x},{-gate.y}h0" for gate in gates)),
        (tag("text.gate-number", count, x=gate.x, y=4.5 - gate.y) for count, gate in enumerate(gates, 1)),
    )


def _checkers(finish: Area) -> Html:
    """Two dashed lines along the gate's longer side, the second a square behind the first."""
    along = finish.heading + (90 if finish.width > finish.length else 0)
    half = max(finish.width, finish.length) / 2
    steps = ""
    for row in range(2):
        middle: Point = ahead((finish.x, finish.y), along + 90, _CHECK * (row - 0.5))
        steps += path_through([ahead(middle, along, row * _CHECK - half), ahead(middle, along, half)])
    return tag("path.checkers", d=steps)


def _solids(ground: Map) -> Content:
    walls: dict[tuple[int, bool], str] = {}
    for wall in ground.walls:
        kind = wall.thickness, wall.made_of == "concrete-barrier"
        walls[kind] = walls.get(kind, "") + path_through(wall.points)
    striped = [block for block in ground.blocks if block.made_of == "concrete-barrier"]
    rims = [replace(it, width=it.width - 3, length=it.length - 3) for it in striped if min(it.width, it.length) > 3]
    marks: list[Content] = [
        shapes("block", map(outline, striped)),
        shapes("block.brick", (outline(block) for block in ground.blocks if block.made_of != "concrete-barrier")),
        shapes("rim", map(outline, rims)),
        shapes("rim.stripes", map(outline, rims)),
        shapes("obstacle", (disc((thing.x, thing.y), thing.across) for thing in ground.objects)),
    ]
    for (thickness, concrete), steps in walls.items():
        styles = ("barrier", "barrier.stripes") if concrete else ("rail",)
        marks += (tag(f"path.{style}", d=steps, stroke_width=thickness) for style in styles)
    return marks
