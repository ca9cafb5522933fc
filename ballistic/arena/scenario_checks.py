"""What a scenario's types cannot say: that its ids exist, and that everything has room where it is put."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from ballistic.arena.geometry import HAIR, Point, Polygon, contains, disc, overlaps
from ballistic.arena.measuring import Pose, footprint, person_footprint
from ballistic.arena.shapes import Shape, box_of, layout_of, name_clash, near, outline, shape
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import Reference, unknown_ids
from ballistic.core.tables.scenarios import Area, Scenario

T = TypeVar("T")
# The path to a field, the text at fault, and the cause.
Mistake = tuple[str, str, str]


def scenario_mistakes(scenario: Scenario, edition: Edition) -> list[Mistake]:
    """Everything wrong with it. A map with an unknown id cannot be laid out, so its places wait for that."""
    mistakes = [*_switches(scenario, edition), *unknown_ids(_references(scenario, edition))]
    if mistakes:
        return mistakes
    return [*_off_the_map(scenario, edition), *_blocked(scenario, edition)]


def _each(field: str, things: Iterable[T]) -> Iterator[tuple[str, T]]:
    return ((f"{field}[{number}]", thing) for number, thing in enumerate(things, 1))


def _switches(scenario: Scenario, edition: Edition) -> Iterator[Mistake]:
    for name, choice in scenario.switches.items():
        try:
            edition.with_switches({name: choice})
        except InputError as error:
            yield f"switches.{name}", "", str(error)


def _references(scenario: Scenario, edition: Edition) -> Iterator[Reference]:
    plan = scenario.map
    hazards = edition.hazards
    materials = [key for key, row in edition.turn.objects.items() if row.hp]
    yield "cars", scenario.cars, edition.catalogue.samples
    yield "weather", [scenario.weather], hazards.weather
    yield "map.terrain", [plan.terrain], hazards.terrain
    yield from ((f"{path}.made-of", [it.made_of], materials) for path, it in _each("map.blocks", plan.blocks))
    yield from ((f"{path}.made-of", [it.made_of], materials) for path, it in _each("map.walls", plan.walls))
    yield from ((f"{path}.kind", [it.kind], materials) for path, it in _each("map.objects", plan.objects))
    yield from ((f"{path}.kind", [it.kind], hazards.terrain) for path, it in _each("map.ground", plan.ground))
    yield from ((f"{path}.kind", [it.kind], hazards.road) for path, it in _each("map.hazards", plan.hazards))
    for path, patch in _each("map.dropped", plan.dropped):
        yield f"{path}.load", [patch.load], edition.catalogue.loads
        fitting = [key for key, row in edition.catalogue.load_modifiers.items() if patch.load in row.fits]
        yield f"{path}.modifiers", patch.modifiers, fitting
    for path, person in _each("map.pedestrians", plan.pedestrians):
        yield f"{path}.weapon", filter(None, [person.weapon]), edition.gear.weapons


def _bodies(scenario: Scenario, edition: Edition) -> Iterator[tuple[str, Polygon]]:
    """Each car and person, as it starts."""
    for path, start in _each("starts", scenario.starts):
        yield path, footprint(Pose(start.x, start.y, start.heading), edition)
    for path, person in _each("map.pedestrians", scenario.map.pedestrians):
        yield path, person_footprint(Pose(person.x, person.y, 0), edition)


def _extents(scenario: Scenario, edition: Edition) -> Iterator[tuple[str, Iterable[Point]]]:
    plan = scenario.map
    areas: dict[str, Iterable[Area]] = {
        "gates": scenario.gates,
        "map.blocks": plan.blocks,
        "map.cover": plan.cover,
        "map.ground": plan.ground,
        "map.water": plan.water,
        "map.hazards": plan.hazards,
        "map.ditches": plan.ditches,
        "map.ramps": plan.ramps,
    }
    yield from _bodies(scenario, edition)
    for field, things in areas.items():
        yield from ((path, outline(area)) for path, area in _each(field, things))
    for path, line in [*_each("map.walls", plan.walls), *_each("map.paint", plan.paint)]:
        yield path, [(x, y) for x, y in line.points]
    yield from ((path, disc((it.x, it.y), it.across)) for path, it in _each("map.objects", plan.objects))
    yield from ((path, [(it.x, it.y)]) for path, it in _each("map.dropped", plan.dropped))


def _off_the_map(scenario: Scenario, edition: Edition) -> Iterator[Mistake]:
    plan = scenario.map
    for path, points in _extents(scenario, edition):
        west, south, east, north = box_of(points, 0)
        beyond = {"west": -west, "south": -south, "east": east - plan.width, "north": north - plan.height}
        side, feet = max(beyond.items(), key=lambda pair: pair[1])
        if feet > HAIR:
            size = f"{plan.width} ft wide and {plan.height} high"
            yield path, "", f"reaches {feet:.4g} ft past the {side} edge of the map, which is {size}"


def _blocked(scenario: Scenario, edition: Edition) -> Iterator[Mistake]:
    layout = layout_of(scenario.map, edition)
    solids = [it for it in layout.solids if it.kind != "boundary"]
    solids += [it for it in layout.features if it.kind == "ditch"]
    for path, person in _each("map.pedestrians", scenario.map.pedestrians):
        if clash := name_clash(person.name, layout, edition):
            yield f"{path}.name", "", clash
    for path, gate in _each("gates", scenario.gates):
        center = gate.x, gate.y
        if under := [it for it in near(solids, box_of([center])) if contains(it.polygon, center)]:
            yield path, "", f"its center is inside {_named(under[0])}, where no car can drive"
    for path, body in _bodies(scenario, edition):
        if under := [it for it in near(solids, box_of(body)) if overlaps(it.polygon, body)]:
            yield path, "", f"overlaps {_named(under[0])}; move one of them"
        solids.append(shape(path, "car", body))


def _named(thing: Shape) -> str:
    if thing.kind == "car":
        return thing.name
    west, south, east, north = thing.box
    return f'"{thing.name}" (centered at x {(west + east) / 2:.0f}, y {(south + north) / 2:.0f})'
