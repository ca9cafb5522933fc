"""Questions about driving. None changes a fight or reads its log."""

from dataclasses import dataclass
from fractions import Fraction
from math import dist
from typing import NamedTuple

from ballistic.arena import tokens
from ballistic.arena.contact import Collision
from ballistic.arena.driving import Drive, Intent, no_room, strikes
from ballistic.arena.evading import refusal_of
from ballistic.arena.geometry import Point, ahead, bearing, offset, turn_between
from ballistic.arena.measuring import Pose
from ballistic.arena.motion import patch_feet
from ballistic.arena.routes import Meeting, Trace, trace
from ballistic.arena.world import World, exact, world_of
from ballistic.combat import dropped
from ballistic.combat.ability import best_attempt, conditions_of
from ballistic.combat.car import Combatant
from ballistic.combat.chain import AllIn, Scene
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.errors import Forbidden, InputError
from ballistic.core.frozen import memoized, replace
from ballistic.core.work import finish
from ballistic.driving import hazards
from ballistic.driving.checks import Attempt, Check, chances_by_dice, success_chance
from ballistic.driving.conditions import speed_row
from ballistic.driving.maneuvers import Maneuver, plan_maneuver
from ballistic.fight.action import action_phase, modifier
from ballistic.fight.board import Board
from ballistic.fight.rams import harder_shunt
from ballistic.fight.wheel import Steer

# How many places along the move `drive_to` tries a bend at.
_PLACES = 16
# A drag meets the same few checks again and again.
_chances = memoized(256)(chances_by_dice)


@dataclass(frozen=True)
class Risk:
    """A check on the way, and where it falls. `most` is the attempt with every handling die that the car has now."""

    check: Check
    most: Attempt
    pose: Pose
    edition: Edition

    @property
    def difficulty(self) -> int:
        return self.check.difficulty.total

    @property
    def chance(self) -> Fraction:
        """With all of those dice."""
        return success_chance(self.check, self.most, self.edition)

    @property
    def chances(self) -> tuple[Fraction, ...]:
        """With no dice, with one, and so on."""
        return _chances(self.check, self.most, self.edition)


class DrivePlan(NamedTuple):
    """What a drive does if all goes well, as far as the first solid thing that it would `hit`.

    `path` has the car's pose at each corner, and it then has so many feet `left`. `crosses` names the patches, people
    and ground that it meets. With a `refusal`, the rest holds as much as could be worked out.
    """

    path: tuple[Pose, ...]
    left: float = 0
    risks: tuple[Risk, ...] = ()
    crosses: tuple[str, ...] = ()
    hit: Collision | None = None
    refusal: InputError | None = None

    @property
    def end(self) -> Pose:
        return self.path[-1]


def plan_drive(board: Board, drive: Drive) -> DrivePlan:
    board.token(drive.car)
    try:
        intent = drive.intent(board)
    except InputError as error:
        return DrivePlan((world_of(board).poses[drive.car],), refusal=error)
    traced = trace(intent.world, intent.route)
    refusal = _refusal(intent.world, drive.car, intent.steer)
    if traced.blocked:
        refusal = no_room(drive.car)
    elif intent.objections and not refusal:
        refusal = Forbidden(" ".join(map(str, intent.objections)))
    ends = traced.ends_move or (traced.hit is not None and traced.hit.along is None)
    left = 0 if ends else max(round(intent.route.left - traced.used, 2), 0)
    crosses = tuple(meeting.shape.name for meeting in traced.meetings)
    return DrivePlan(tuple(traced.path), left, _risks(intent, traced), crosses, traced.hit, refusal)


def drive_to(board: Board, car: str, point: Point, *, stop: bool = False) -> Drive:
    """The legal drive, of one bend at most, that ends nearest to the point. It may well hit something.

    With `stop`, it pauses there if it can, to leave the rest of the move for later.
    A car that is stopped backs up if the point is behind it.
    """
    pose = world_of(board).poses[board.token(car).name]
    behind = offset(pose.center, pose.heading, point)[0] < 0
    straight = Drive(car, reverse=behind and not board.car(car).speed)
    try:
        intent = straight.intent(board)
    except InputError:
        return straight
    route = intent.route
    move = intent.world.board.arena.move
    stop = stop or move.reversing
    along = max(0, min(offset(pose.center, route.course, point)[0], route.left)) if stop else route.left
    best = replace(straight, after=exact(along)) if along < route.left else straight
    error = dist(ahead(pose.center, route.course, along), point)
    most = min(speed_row(route.speed, board.edition).max_bend, board.edition.maneuvers.bends[-1].up_to)
    first = float(move.wait)
    options = []
    for before in _bend_places(first, route.left, pose.center, route.course, point):
        corner = ahead(pose.center, route.course, before)
        angle = max(-most, min(round(turn_between(route.course, bearing(corner, point))), most))
        rest = route.left - before
        after = max(0, min(offset(corner, route.course + angle, point)[0], rest)) if stop else rest
        miss = dist(ahead(corner, route.course + angle, after), point)
        # A foot nearer is not worth a sharper bend, or any bend at all.
        if angle and miss < error - 1:
            options.append((round(miss + abs(angle) / 30, 6), before, angle, after if after < rest else None))
    for _, before, angle, short in sorted(options, key=lambda option: option[:2]):
        drive = Drive(
            car, exact(before), "bend", abs(angle), "right" if angle > 0 else "left", reverse=straight.reverse
        )
        drive = nearest_legal(board, drive if short is None else replace(drive, after=exact(short)))
        if drive.angle == abs(angle):
            return drive
    return best


def nearest_legal(board: Board, drive: Drive) -> Drive:
    """That choice with its lengths and its angle brought within the rules, or else with no maneuver."""
    straight = Drive(drive.car, reverse=drive.reverse)
    try:
        intent = straight.intent(board)
    except InputError:
        intent = None
    ready = intent.world.board if intent else board
    left = tokens.feet_left(ready)
    earliest = ready.arena.move.wait if drive.kind else Fraction(0)
    before = min(max(drive.before, earliest), left)
    after = None if drive.after is None else min(max(drive.after, Fraction(0)), left - before)
    drive = replace(drive, before=before, after=after)
    if drive.angle:
        most = speed_row(ready.car(drive.car).speed, board.edition).max_bend
        drive = replace(drive, angle=min(abs(drive.angle), most))
    try:
        intent = drive.intent(board)
        if not (intent.objections or _refusal(intent.world, drive.car, intent.steer)):
            traced = trace(intent.world, intent.route._replace(after=0))
            if not traced.blocked:
                return drive
            if room := abs(round(turn_between(traced.path[-2].heading, traced.path[-1].heading))):
                return replace(drive, angle=room)
    except InputError:
        pass
    return straight if after is None else replace(straight, after=before + after)


def _bend_places(first: float, last: float, start: Point, course: int, point: Point) -> list[float]:
    """Evenly along what the spacing allows, and also where one bend would end the move right on the point."""
    if first > last:
        return []
    places = [first + (last - first) * step / _PLACES for step in range(_PLACES + 1)]
    forward, right = offset(start, course, point)
    if last > forward:
        ideal = (last**2 - forward**2 - right**2) / (2 * (last - forward))
        places += [ideal] if first <= ideal <= last else []
    return places


@memoized(256)
def _refusal(world: World, name: str, steer: Steer | None) -> InputError | None:
    """What the fight's own rules say against setting off, or against the maneuver."""
    if steer:
        return refusal_of(steer, world.board)
    try:
        finish(action_phase(world.board, name, Scene(RealDice(), AllIn())))
    except InputError as error:
        return error
    return None


def _risks(intent: Intent, traced: Trace) -> tuple[Risk, ...]:
    world = intent.world
    name = intent.route.car
    checks = [(check_for(world, name, meeting), meeting.pose) for meeting in traced.meetings]
    if intent.steer and traced.maneuver_at:
        steer = replace(intent.steer, strikes=strikes(traced, intent.route))
        check = _maneuver_check(world, steer, world.terrain_at(traced.maneuver_at.center))
        checks.insert(traced.meetings_before, (check, traced.maneuver_at))
    return tuple(
        Risk(check, _best(world, name, world.terrain_at(at.center)), at, world.edition) for check, at in checks if check
    )


def _on(world: World, name: str, terrain: str) -> Combatant:
    car = world.board.car(name)
    return car if terrain == car.state.terrain else car.with_state(replace(car.state, terrain=terrain))


@memoized(16)
def _best(world: World, name: str, terrain: str) -> Attempt:
    return best_attempt(_on(world, name, terrain), world.board.road, world.edition)


@memoized(256)
def _maneuver_check(world: World, steer: Steer, terrain: str) -> Check | None:
    car = _on(world, steer.car, terrain)
    terms = modifier(steer.modifier, "handling-check") + harder_shunt(steer.strikes, world.edition)
    maneuver = Maneuver(steer.kind, steer.angle, steer.skid, steer.skid_feet, terms, overruled=True)
    road = conditions_of(car, world.board.road)
    return plan_maneuver(maneuver, car.speed, car.skill(car.state.wheel, "drive"), road, world.edition).check


def check_for(world: World, name: str, meeting: Meeting) -> Check | None:
    board = world.board
    shape = meeting.shape
    car = _on(world, name, world.terrain_at(meeting.pose.center))
    where = car.speed, conditions_of(car, board.road), board.edition
    match shape.kind:
        case "laid":
            return dropped.avoiding(board.state.laid[shape.number].patch, patch_feet(board, name, shape.number), *where)
        case "person":
            return hazards.road_hazard("pedestrian", *where).check
        case "hazard":
            return hazards.road_hazard(shape.id, *where).check
        case "water":
            return hazards.water_hazard(shape.number, *where).check
        case "ditch":
            return hazards.ditch_hazard(shape.number, *where).check
    return None
