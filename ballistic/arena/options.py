"""Questions about attacks, and about what lies where. None changes a fight or reads its log."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ballistic.arena import aiming
from ballistic.arena.aiming import likeness
from ballistic.arena.attacking import FireAt, Shot
from ballistic.arena.evading import refusal_of
from ballistic.arena.geometry import bearing, middle, nearest, turn_between
from ballistic.arena.measuring import Pose, range_between
from ballistic.arena.shapes import Kind, outline, shape
from ballistic.arena.world import world_of
from ballistic.combat.state import is_laid
from ballistic.combat.volley import Salvo
from ballistic.combat.volley_odds import Odds
from ballistic.core.errors import Forbidden, InputError
from ballistic.core.frozen import replace
from ballistic.fight.board import Board
from ballistic.fight.weapons import partners


@dataclass(frozen=True)
class Option:
    """One weapon against one target. `action` is ready to play, unless there is a `refusal`.

    `shot` has the range, the side and the rest as measured, and is None only if nothing could be.
    """

    name: str
    action: FireAt
    shot: Shot | None
    refusal: InputError | None

    @property
    def salvos(self) -> tuple[Salvo, ...]:
        """The dice to hit, and what each needs. There are none if it is refused."""
        return self.shot.action.salvos(self.shot.board) if self.shot and not self.refusal else ()

    @cached_property
    def odds(self) -> Odds | None:
        """Before any evasion. There are none if it is refused, or if it mixes flames with guns."""
        if not self.shot or self.refusal or len({salvo.attack.fire for salvo in self.salvos}) > 1:
            return None
        return self.shot.action.odds(self.shot.board)


class Sighting(NamedTuple):
    """Something's `bearing` in degrees off the nose, positive to the right, and the gap to it in `feet`."""

    name: str
    kind: Kind
    bearing: int
    feet: int


def option_for(board: Board, action: FireAt, name: str = "") -> Option:
    try:
        shot = action.measured(board)
    except InputError as error:
        return Option(name, action, None, error)
    refusal = refusal_of(shot.action, shot.board)
    if shot.objections and (not refusal or isinstance(refusal, Forbidden) or shot.cone):
        refusal = Forbidden(" ".join(map(str, shot.objections)))
    return Option(name, action, shot, refusal)


def attack_options(board: Board, who: str, target: str) -> tuple[Option, ...]:
    """Each of a car's guns and kinds of rocket, with all that can fire along with it, and then each hand weapon."""
    return tuple(_options(board, who, target))


def weapons_bearing(board: Board, name: str, pose: Pose | None = None) -> dict[str, tuple[int, ...]]:
    """For each other car and person in sight from that pose, the places in the car's sheet of the weapons that bear."""
    world = world_of(board)
    car = board.car(name)
    pose = pose or world.poses[name]
    weapons = [(number, car.item(number)) for number in car.numbers("gun", "rocket")]
    found = {}
    for target in (*world.vehicles, *world.people):
        if target.name != name and target.kind in ("car", "person"):
            numbers = tuple(n for n, item in weapons if aiming.weapon_bears(pose, item, target.polygon, board.edition))
            if numbers and aiming.seen(world, name, pose.center, target):
                found[target.name] = numbers
    return found


def sightings(board: Board, name: str) -> list[Sighting]:
    """Everything on the table from a car or a person, nearest first, with its next gate if it has one.

    A vehicle or a person is sighted by its center, and anything else by its nearest point.
    """
    token = board.token(name)
    world = world_of(board)
    pose = world.poses[name]
    own = world.outline(name)
    things = [*world.solids(name), *world.people, *world.laid, *world.layout.features, *world.layout.cover]
    scenario = board.arena.scenario
    if scenario.gates and not board.on_foot(name):
        gate = scenario.gates[token.gates % len(scenario.gates)]
        things.append(shape(gate.name or "The next gate", "area", outline(gate)))
    found = []
    for thing in things:
        if thing.name != name:
            by_center = thing.kind in ("car", "wreck", "junk", "person")
            point = middle(thing.polygon) if by_center else nearest(thing.polygon, pose.center)
            turn = 0 if point == pose.center else round(turn_between(pose.heading, bearing(pose.center, point)))
            found.append(Sighting(thing.name, thing.kind, turn, range_between(own, thing.polygon)))
    return sorted(found, key=lambda sighting: sighting.feet)


def _options(board: Board, who: str, target: str) -> Iterator[Option]:
    edition = board.edition
    seats: tuple[int, ...] = (0,)
    if not board.on_foot(who):
        car = board.car(who)
        seats = car.aboard
        offered = set()
        for number in car.numbers("gun", "rocket"):
            item = car.item(number)
            alike = likeness(item, number)
            if alike not in offered:
                offered.add(alike)
                yield _with_partners(board, FireAt(who, target, str(number)), item.name)
    for seat in seats:
        for hand, held in enumerate(board.hands(who, seat)):
            if not is_laid(gear := edition.gear.items[held.id], edition):
                yield option_for(board, FireAt(who, target, hand=hand, by=seat), gear.name)


def _with_partners(board: Board, action: FireAt, name: str) -> Option:
    """As many as can fire together at this target."""
    alone = option_for(board, action, name)
    if alone.refusal or not alone.shot:
        return alone
    ready = partners(board.car(action.who), int(action.weapon), board.edition, alone.shot.action.toward)
    for count in range(len(ready), 1, -1):
        if not (together := option_for(board, replace(action, count=count), name)).refusal:
            return together
    return alone
