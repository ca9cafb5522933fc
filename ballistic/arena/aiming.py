"""What the table shows of a shot: whether a weapon bears, what can be seen, and what a flame covers."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from ballistic.arena import measuring
from ballistic.arena.geometry import Point, Polygon, ahead, bearing, crosses, gap, middle, touches, turn_between
from ballistic.arena.measuring import Pose
from ballistic.arena.shapes import Shape, box_of, near
from ballistic.arena.world import World
from ballistic.combat import dropped, orders
from ballistic.combat.quirks import cone_of
from ballistic.combat.targeting import Smoke
from ballistic.core.edition import Edition
from ballistic.core.frozen import memoized
from ballistic.core.tables.parts import SIDES, Side
from ballistic.garage.fitted import Fitted

# How far off a wall's face to look, so that the wall does not hide itself.
_STAND_OFF = 0.05


class Seen(NamedTuple):
    """A target that is in sight, with a `point` of it that shows."""

    concealed: bool
    smoke: Smoke
    point: Point


@memoized(32)
def seen(world: World, who: str, eye: Point, target: Shape) -> Seen | None:
    box = box_of([eye, *target.polygon], 1)
    solids = [it for it in near(world.solids(who), box) if it.kind not in ("junk", "boundary")]
    soft = [it.polygon for it in near(world.layout.cover, box)]
    clouds = [
        (it, dropped.smoke_of(world.board.state.laid[it.number].patch, world.edition)) for it in near(world.laid, box)
    ]
    if target.kind == "wall":
        points = _faces_in_sight(eye, target.polygon, [it.polygon for it in solids])
        concealed = all(any(crosses(eye, point, it) for it in soft) for point in points)
    else:
        view = measuring.line_of_sight(
            eye, target.polygon, [it.polygon for it in solids if it.name != target.name], soft
        )
        points = list(view.points) if view else []
        concealed = bool(view and view.concealed)
    if not points:
        return None

    def smoke_toward(point: Point) -> Smoke:
        kinds = {kind for it, kind in clouds if kind != "none" and crosses(eye, point, it.polygon)}
        return "infrared" if "infrared" in kinds else "smoke" if kinds else "none"

    best = min(points, key=lambda point: ("none", "smoke", "infrared").index(smoke_toward(point)))
    return Seen(concealed, smoke_toward(best), best)


def likeness(item: Fitted, number: int) -> tuple[object, ...]:
    """The same for weapons that make one choice: rockets that are alike, or guns on one link."""
    return item.name, item.facing, item.arc, item.link, None if item.kind == "rocket" or item.link else number


def facing_of(item: Fitted) -> Side:
    return next((side for side in SIDES if side == item.facing), "front")


def weapon_bears(pose: Pose, item: Fitted, target: Polygon, edition: Edition, *, raked: bool = False) -> bool:
    """Whether a car's gun or rocket can be brought onto the target, whatever lies between."""
    if cone := flame_of(pose, item, target, edition, raked=raked):
        return touches(cone, target)
    half = item.arc / 2 if item.arc else edition.space.arcs.fixed
    return measuring.bears(pose, facing_of(item), half, target)


def flame_of(pose: Pose, item: Fitted, target: Polygon, edition: Edition, *, raked: bool = False) -> Polygon | None:
    """A flamethrower's cone. A mount turns it as near to the target's center as its arc allows."""
    if not (cone := cone_of(item.part)):
        return None
    side = facing_of(item)
    heading = measuring.pointing(pose, side)
    if not item.arc:
        return measuring.flame_cone(measuring.edge_middle(pose, side, edition), heading, cone, raked=raked)
    turn = turn_between(heading, bearing(pose.center, middle(target)))
    return measuring.flame_cone(pose.center, heading + max(-item.arc / 2, min(turn, item.arc / 2)), cone, raked=raked)


def fired_toward(pose: Pose, item: Fitted, target: Polygon, edition: Edition) -> Side:
    """The side of its own car that a weapon's shot leaves by."""
    sides = measuring.zones(pose, middle(target), edition)
    return next((side for side in sides if orders.bears(item.facing, item.arc, side)), facing_of(item))


def windows_on(pose: Pose, target: Polygon, edition: Edition) -> list[Side]:
    """The sides from whose windows a hand weapon bears, the most direct first."""
    toward = bearing(pose.center, middle(target))
    sides = [side for side in SIDES if measuring.bears(pose, side, edition.space.arcs.window, target)]
    return sorted(sides, key=lambda side: round(abs(turn_between(measuring.pointing(pose, side), toward)), 6))


def burned_by(world: World, who: str, cone: Polygon) -> list[Shape]:
    """The cars, wrecks, people, mines, walls and objects that a flame touches and can see."""
    box = box_of(cone)
    things = [it for it in (*world.vehicles, *world.people, *world.mines) if it.kind != "junk" and it.name != who]
    things += [part for it in near(world.walls, box) if it.kind != "boundary" for part in it.sections or (it,)]
    eye = world.poses[who].center
    return [it for it in near(things, box) if touches(cone, it.polygon) and seen(world, who, eye, it)]


def is_decoyed(world: World, target: Shape, radii: Iterable[int]) -> bool:
    """Whether something else is burning near enough to the target to draw off a heat-seeker."""
    if not (radius := max(radii, default=0)):
        return False
    state = world.board.state
    alight = {car.name for car in state.cars if car.state.fires} | {it.name for it in state.walkers if it.fires}
    hot = [it for it in (*world.vehicles, *world.people) if it.name in alight and it.name != target.name]
    for it in world.laid:
        attack = dropped.load_of(state.laid[it.number].patch, world.edition)[0].attack
        if attack and attack.fire:
            hot.append(it)
    return any(gap(it.polygon, target.polygon) <= radius for it in hot)


def _faces_in_sight(eye: Point, section: Polygon, solids: list[Polygon]) -> list[Point]:
    """A section's center is inside the wall, so look at the middle of each of its faces."""
    center = middle(section)
    faces = (middle(edge) for edge in pairwise((*section, section[0])))
    points = (ahead(face, bearing(center, face), _STAND_OFF) for face in faces)
    return [point for point in points if not any(crosses(eye, point, solid) for solid in solids)]
