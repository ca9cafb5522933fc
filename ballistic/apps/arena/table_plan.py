"""A plan for setting a scenario out on a table."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple

from ballistic.arena.geometry import Point, ahead, rectangle
from ballistic.arena.measuring import Pose
from ballistic.calculators.space.map_drawing import BORDER, car_color, car_drawing, map_drawing
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, join, number, tag
from ballistic.core.names import spoken
from ballistic.core.numbers import decimal, nearest
from ballistic.core.tables.scenarios import Area, Scenario
from ballistic.driving.distance import feet_for, inches_for

_TABLE_INCHES = 72
_GRID_INCHES = 12
_COMPASS = {0: "north", 90: "east", 180: "south", 270: "west"}


class _Piece(NamedTuple):
    """Something to set out: at one point, or along several. A letter would hide one whose `reach` is small."""

    name: str
    points: Sequence[Point]
    note: str
    reach: float = 3


def figure(scenario: Scenario, edition: Edition) -> Html:
    caption = f"{table_size(scenario, edition)} at {edition.speed.distance.scale}, with north up."
    return tag("figure", _plans(scenario, list(_pieces(scenario, edition)), edition), tag("figcaption", caption))


def setting_out(scenario: Scenario, edition: Edition) -> list[tuple[str, str, str]]:
    """Each thing's name, its place in inches, and its size and facing."""
    pieces = enumerate(_pieces(scenario, edition))
    rows = [(it.name, _places(it.points, edition), it.note) for it in _course(scenario, edition)]
    return rows + [(f"{_letter(place)}. {it.name}", _places(it.points, edition), it.note) for place, it in pieces]


def table_size(scenario: Scenario, edition: Edition) -> str:
    return f"{inches(scenario.map.width, edition)} × {inches(scenario.map.height, edition)} in"


def inches(feet: float, edition: Edition) -> str:
    """To the nearest quarter, which is as fine as a toy can be put down."""
    length = inches_for(Fraction(feet), edition.speed.distance.scale, edition)
    return decimal(Fraction(nearest(length * 4), 4))


def _places(points: Sequence[Point], edition: Edition) -> str:
    return " to ".join(f"({inches(x, edition)},\N{NO-BREAK SPACE}{inches(y, edition)})" for x, y in points)


def _facing(heading: int) -> str:
    return f"facing {_COMPASS.get(heading, f'{heading}°')}"


def _letter(place: int) -> str:
    """A to Z, and then AA."""
    rounds, letter = divmod(place, len(ascii_uppercase))
    return (_letter(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def _area(area: Area, kind: str, edition: Edition, note: str = "") -> _Piece:
    size = f"{inches(area.width, edition)} × {inches(area.length, edition)}"
    notes = size, _facing(area.heading) if area.heading else "", note
    reach = max(x for x, _ in rectangle((0, 0), area.heading, area.length, area.width))
    name = f"{area.name} ({kind.lower()})" if area.name else kind
    return _Piece(name, [(area.x, area.y)], ", ".join(filter(None, notes)), reach)


def _course(scenario: Scenario, edition: Edition) -> Iterator[_Piece]:
    """The starts and the gates, which have their own numbers on the map."""
    for count, start in enumerate(scenario.starts, 1):
        name = f"Car {count}, a runner" if start.runner else f"Car {count}"
        yield _Piece(name, [(start.x, start.y)], f"{start.speed} mph, {_facing(start.heading)}")
    for count, gate in enumerate(scenario.gates, 1):
        yield _area(gate, f"Gate {count}", edition, "the finish" if count == len(scenario.gates) else "")


def _pieces(scenario: Scenario, edition: Edition) -> Iterator[_Piece]:
    plan = scenario.map
    objects = edition.turn.objects
    made = {key: row.name.partition(",")[0] for key, row in objects.items()}
    yield from (_area(it, made[it.made_of], edition, f"{objects[it.made_of].hp} HP") for it in plan.blocks)
    for wall in plan.walls:
        note = f"{inches(wall.thickness, edition)} thick, {objects[wall.made_of].hp} HP"
        yield _Piece(wall.name or made[wall.made_of], [(x, y) for x, y in wall.points], note)
    for thing in plan.objects:
        note = f"{inches(thing.across, edition)} across, {objects[thing.kind].hp} HP"
        yield _Piece(made[thing.kind], [(thing.x, thing.y)], note, thing.across / 2)
    yield from (_area(it, "Ramp", edition, "" if it.heading else _facing(0)) for it in plan.ramps)
    yield from (_area(it, "Ditch", edition, f"a gap of {min(it.width, it.length)} game ft") for it in plan.ditches)
    yield from (_area(it, "Water", edition, f"{it.inches} game inches deep") for it in plan.water)
    yield from (_area(it, edition.hazards.road[it.kind].name, edition) for it in plan.hazards)
    yield from (_area(it, "Soft cover", edition) for it in plan.cover)
    yield from (_area(it, edition.hazards.terrain[it.kind].name, edition) for it in plan.ground)
    for patch in plan.dropped:
        note = ", ".join([_facing(patch.heading), *(spoken(key).lower() for key in patch.modifiers)])
        yield _Piece(edition.catalogue.loads[patch.load].name, [(patch.x, patch.y)], note)
    for person in plan.pedestrians:
        armed = f"{edition.gear.weapons[person.weapon].name}, Small Arms {person.small_arms}" if person.weapon else ""
        yield _Piece(person.name, [(person.x, person.y)], armed or "unarmed")


def _plans(scenario: Scenario, pieces: Sequence[_Piece], edition: Edition) -> Iterator[Html]:
    """A long, thin map is cut into table lengths, or it would be too small to read."""
    plan = scenario.map
    longest = float(feet_for(_TABLE_INCHES, edition.speed.distance.scale, edition))
    parts = ceil(plan.width / max(longest, 2 * plan.height))
    span = plan.width / parts
    size = max(span, plan.height) / 32
    marks = join(
        map_drawing(scenario), _grid(scenario, edition), _labels(pieces, size), _starts(scenario, size, edition)
    )
    for part in range(parts):
        west = part * span
        window = west - BORDER, -plan.height - BORDER, span + 2 * BORDER, plan.height + 2 * BORDER
        whole = window[0] - 2 * size, window[1] - size / 2, window[2] + 3 * size, window[3] + 2.2 * size
        which = f", part {part + 1} of {parts} from the west" if parts > 1 else ""
        yield tag(
            "svg.table-plan",
            tag("svg", marks, x=window[0], y=window[1], width=window[2], height=window[3], viewBox=_box(window)),
            _rulers(west, west + span, plan.height, size, edition),
            viewBox=_box(whole),
            font_size=size,
            role="img",
            aria_label=f"The map of {scenario.name}{which}. The table that follows says where everything goes.",
        )


def _box(figures: Sequence[float]) -> str:
    return " ".join(map(number, figures))


def _ticks(low: float, high: float, edition: Edition) -> list[float]:
    """Where each line of the grid falls, in game feet. A large map has fewer."""
    step = float(feet_for(_GRID_INCHES, edition.speed.distance.scale, edition))
    step *= ceil((high - low) / step / 12)
    return [count * step for count in range(ceil(low / step), int(high / step) + 1)]


def _grid(scenario: Scenario, edition: Edition) -> Html:
    plan = scenario.map
    steps = [f"M{number(x)},0v{-plan.height}" for x in _ticks(0, plan.width, edition)]
    steps += [f"M0,{number(-y)}h{plan.width}" for y in _ticks(0, plan.height, edition)]
    return tag("path.grid", d="".join(steps))


def _rulers(west: float, east: float, height: int, size: float, edition: Edition) -> Content:
    return (
        (tag("text", inches(x, edition), x=x, y=BORDER + 1.2 * size) for x in _ticks(west, east, edition)),
        (
            tag("text", inches(y, edition), x=west - BORDER - size, y=0.35 * size - y)
            for y in _ticks(0, height, edition)
        ),
    )


def _labels(pieces: Sequence[_Piece], size: float) -> Iterator[Html]:
    for place, piece in enumerate(pieces):
        x, y = piece.points[0]
        if len(piece.points) > 1:
            # Off the middle of a wall's first run, where a gate's number often stands.
            x += (piece.points[1][0] - x) * 0.8
            y += (piece.points[1][1] - y) * 0.8
        elif piece.reach < size:
            x -= piece.reach + size * 0.6
        yield tag("text.letter", _letter(place), x=x, y=0.35 * size - y)


def _starts(scenario: Scenario, size: float, edition: Edition) -> Iterator[Html]:
    for place, start in enumerate(scenario.starts):
        x, y = ahead((start.x, start.y), start.heading, (edition.space.sizes.car_length + size) / 2 + 1)
        yield car_drawing(Pose(start.x, start.y, start.heading), place, edition, lights=scenario.night)
        yield tag(f"text.letter.{car_color(place)}", place + 1, x=x, y=0.35 * size - y)
