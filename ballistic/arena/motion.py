"""Moving a car along a line, and playing what any action does to a car along its path. Each leads to the other."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil, cos, floor, radians, sin
from typing import NamedTuple

from ballistic.arena import placing, tokens
from ballistic.arena.contact import Collision, collision_at
from ballistic.arena.geometry import HAIR, Point, middle, turn_between
from ballistic.arena.measuring import pointing, range_between, zones
from ballistic.arena.paths import Stretch, leap_from, next_stop
from ballistic.arena.shapes import Shape
from ballistic.arena.world import position_of, world_of
from ballistic.combat import dropped
from ballistic.combat.aftermath import Debris
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.collisions import ram_gear
from ballistic.combat.volley import Blast
from ballistic.core import limits
from ballistic.core.frozen import replace
from ballistic.core.lookup import Index
from ballistic.core.tables.parts import Side
from ballistic.driving.crashes import Fishtail, Launch, Tumble
from ballistic.driving.motion import Event, Motion
from ballistic.driving.skids import Skid, Spin
from ballistic.fight.action import Action, watched
from ballistic.fight.board import Board
from ballistic.fight.objects import is_gone
from ballistic.fight.pending import resolve
from ballistic.fight.positions import Flash
from ballistic.fight.rams import HitObject, Ram
from ballistic.fight.road import Cross, Splash
from ballistic.fight.wheel import FaceHazard

HALF_TURN = 180
BROADSIDE = 90


class Cause(NamedTuple):
    """What an action's dice do not say: the `center` of its blasts, and the `sides` of cars that it struck.

    A skid swings the nose the way of the `turn` that led to it: 1 for right, -1 for left, or 0 to roll for it.
    """

    center: Point | None = None
    sides: Mapping[str, Side] = Index()
    turn: int = 0


class Played(NamedTuple):
    """One of the fight's own actions, whose paths have yet to be followed."""

    before: Board
    after: Board
    reports: list[Report]


def run(action: Action, board: Board, scene: Scene) -> Procedure[Played]:
    after, reports = yield from watched(resolve(action, board, scene), object)
    standing = {thing.name for thing in after.state.objects}
    fallen = [it.name for it in board.state.objects if it.name not in standing]
    if fallen := [name for name in fallen if name in world_of(board).layout.breakable]:
        after = after.with_arena(replace(after.arena, broken=(*after.arena.broken, *fallen)))
    return Played(board, after, reports)


def run_on_the_way(action: Action, board: Board, scene: Scene) -> Procedure[Played]:
    """For what a car meets. A slide may come before the Speed Phase, or while something else is still due."""
    state = board.state
    played = yield from run(action, board.with_state(replace(state, due=(), speed_set=True)), scene)
    after = played.after.with_state(replace(played.after.state, due=state.due, speed_set=state.speed_set))
    return played._replace(after=after)


def follow(played: Played, cause: Cause, scene: Scene) -> Procedure[Board]:
    """Put down what an action left, carry its blasts to anyone near, and move each car as it said."""
    board = yield from put_down(played, cause, scene)
    return (yield from slide_all(played._replace(after=board), cause, scene))


def put_down(played: Played, cause: Cause, scene: Scene) -> Procedure[Board]:
    board = played.after
    shed = [(it.car.name, it.detail.area) for it in played.reports if it.car and isinstance(it.detail, Debris)]
    for place, laid in enumerate(board.state.laid):
        if not laid.lie and shed and not laid.by:
            name, area = shed.pop(0)
            board = placing.with_debris(board, place, name, cause.sides.get(name, "rear"), area)
        elif not laid.lie:
            board = placing.with_load_dropped(board, place)
    for token in board.arena.tokens:
        if any(car.name == token.name and (car.state.pieces or token.pieces) for car in board.state.cars):
            board = yield from placing.scatter_junk(board, token.name, scene)
    if blasts := [it for it in played.reports if isinstance(it.detail, Blast)]:
        about = blasts[0].car.name if blasts[0].car else board.state.turn
        center = cause.center or world_of(board).poses[about].center
        board = yield from burst_at(board, center, len(played.before.state.bursts), scene)
    return board


def burst_at(board: Board, center: Point, first: int, scene: Scene) -> Procedure[Board]:
    """Carry each of `State.bursts`, from the `first` on, to the people within its radius."""
    at = position_of(center)
    board = tokens.with_flash(board, Flash("blast", "", "", at, at))
    for number in range(first, len(board.state.bursts)):
        for person in world_of(board).people:
            burst = board.state.bursts[number]
            feet = range_between((center,), person.polygon)
            if feet <= burst.blast.attack.blast_radius and person.name not in burst.caught:
                board = yield from resolve(Splash(person.name, feet, number), board, scene)
    return board


def travel(board: Board, name: str, stretch: Stretch, scene: Scene, *, at_tires: bool = False) -> Procedure[Board]:
    """Move a car along a line, through all that it meets, until the line ends or something turns it aside."""
    while stretch.feet > HAIR:
        world = world_of(board)
        token = world.tokens[name]
        stop = next_stop(world, name, world.poses[name], stretch, set(token.met))
        board = tokens.move_used(tokens.moved(board, name, stop.pose, stretch.kind), name, stop.feet * stretch.uses)
        if board.token(name).left:
            yield say(f"{name} leaves the map.", "collisions", "off-the-map", gist="leaves the map", who=name)
            return board.with_car(board.car(name).halted())
        if not stop.touch:
            break
        rest = stretch._replace(feet=stretch.feet - stop.feet)
        board = _at_slide_speed(board, name, stretch)
        if stop.solid:
            collision = collision_at(world, world.poses[name], token.course, stretch, stop)
            board, stretch = yield from _collide(board, name, collision, rest, scene, at_tires)
        elif stop.touch.shape.kind == "ramp":
            board, stretch = yield from _jump(board, name, stop.touch.shape, rest, scene)
        else:
            board, stretch = yield from _cross(board, name, stop.touch.shape, rest, scene)
    return board


def patch_feet(board: Board, name: str, place: int) -> int:
    """The distance that sets a car's difficulty for the thing at that place in `State.laid`."""
    laid = board.state.laid[place]
    gaps = laid.lie.gaps if laid.lie and not laid.patch.turns else ()
    return next((gap.feet for gap in gaps if gap.name == name), limits.LARGEST)


def _at_slide_speed(board: Board, name: str, stretch: Stretch) -> Board:
    car = board.car(name)
    if stretch.speed <= car.state.slide_speed:
        return board
    return board.with_car(car.with_state(replace(car.state, slide_speed=stretch.speed)))


def _rest_of(stretch: Stretch, before: Board, board: Board, name: str) -> Stretch:
    """None of it, if the car has crashed since `before`."""
    old = before.token(name)
    new = board.token(name)
    going = tokens.under_way(board, name) if stretch.kind == "drive" else not board.car(name).wrecked
    return stretch if going and (old.at, old.slip) == (new.at, new.slip) else stretch._replace(feet=0)


def _cross(board: Board, name: str, shape: Shape, rest: Stretch, scene: Scene) -> Procedure[tuple[Board, Stretch]]:
    """A patch, a mine, a person or a hazard of the ground."""
    board = tokens.with_met(board, name, shape.name)
    sliding = rest.kind not in ("drive", "evade")
    cause = Cause()
    action: Action
    if shape.kind == "laid":
        center = middle(shape.polygon)
        side = zones(world_of(board).poses[name], center, board.edition)[0]
        # A car that is spinning or pushed has no way to steer around it.
        helpless = rest.kind in ("spin", "push") or (sliding and not board.car(name).speed)
        action = Cross(name, shape.number, patch_feet(board, name, shape.number), side, helpless)
        radius = dropped.trigger_radius(board.state.laid[shape.number].patch, board.edition)
        cause = Cause(center, {name: side if radius else "rear"})
    elif shape.kind == "person":
        action = Ram(name, shape.name, knock_on=rest.kind != "drive")
    elif shape.kind == "hazard":
        action = FaceHazard(name, shape.id, knock_on=sliding)
    else:
        action = FaceHazard(name, shape.kind, Fraction(shape.number), knock_on=sliding)
    after = yield from follow((yield from run_on_the_way(action, board, scene)), cause, scene)
    return after, _rest_of(rest, board, after, name)


def _jump(board: Board, name: str, ramp: Shape, rest: Stretch, scene: Scene) -> Procedure[tuple[Board, Stretch]]:
    board = tokens.with_met(board, name, ramp.name)
    token = board.token(name)
    if rest.kind != "drive" or token.slip:
        return board, rest
    speed = board.car(name).speed
    leap = leap_from(world_of(board), world_of(board).poses[name], ramp, speed)
    jump = FaceHazard(name, "ramp", Fraction(leap.gap))
    if not leap.falls:
        board = (yield from run_on_the_way(jump, board, scene)).after
    board = tokens.with_met(board, name, *leap.ditches)
    board = yield from travel(board, name, Stretch("fly", token.course, leap.feet, 1), scene)
    if leap.falls and tokens.under_way(board, name):
        board = yield from follow((yield from run_on_the_way(jump, board, scene)), Cause(), scene)
    going = tokens.under_way(board, name) and board.token(name).course == token.course
    return board, Stretch("drive", token.course, rest.feet * rest.uses - leap.feet if going else 0, 1)


def _collide(
    board: Board, name: str, hit: Collision, rest: Stretch, scene: Scene, at_tires: bool
) -> Procedure[tuple[Board, Stretch]]:
    shape = hit.shape
    # Pieces of junk are renumbered as they are struck, so each goes by its place.
    key = str(position_of(middle(shape.polygon))) if shape.kind == "junk" else shape.name
    if rest.kind == "evade":
        return board, rest._replace(feet=0)
    if key in board.token(name).met:
        yield say(f"{name} comes up against {shape.name} again, and goes no further.", "collisions", "contact")
        return tokens.move_ended(board, name), rest._replace(feet=0)
    at = position_of(hit.point)
    board = tokens.with_flash(tokens.with_met(board, name, key), Flash("crash", name, shape.name, at, at))
    sides = {name: hit.facings[0]}
    if shape.kind == "car":
        board = tokens.with_met(board, shape.name, name)
        sides[shape.name] = hit.facings[1]
    board = tokens.with_target(board, shape)
    played = yield from run_on_the_way(_collision_action(board, name, hit, rest, at_tires), board, scene)
    cause = Cause(hit.point, sides)
    board = yield from put_down(played, cause, scene)
    if board.car(name).wrecked or rest.kind == "push":
        rest = rest._replace(feet=0)
    elif hit.along is not None:
        board, rest = yield from _glance_off(board, name, hit, rest, scene)
    elif _is_smashed(played, shape):
        rest = rest._replace(speed=board.car(name).state.slide_speed)
    else:
        board = tokens.move_ended(board, name)
        rest = rest._replace(feet=0)
    after = yield from slide_all(played._replace(after=board), cause, scene)
    return after, _rest_of(rest, board, after, name)


def _collision_action(board: Board, name: str, hit: Collision, stretch: Stretch, at_tires: bool) -> Action:
    shape = hit.shape
    knock_on = stretch.kind != "drive"
    car = board.car(name)
    if shape.kind in ("car", "wreck", "junk"):
        blades = shape.kind == "car" and any(ram.tire_factor for ram in ram_gear(car, hit.facings[0]).values())
        return Ram(
            name, shape.id, hit.kind, shunt="", at_tires=at_tires and blades, knock_on=knock_on, facings=hit.facings
        )
    if shape.kind == "ditch" and not knock_on and hit.facings[0] == "front":
        return FaceHazard(name, "ditch", Fraction(shape.number))
    solid = shape.kind not in ("wall", "object")
    glancing = hit.along is not None
    return HitObject(name, knock_on=knock_on, target=shape.name, side=hit.facings[0], solid=solid, glancing=glancing)


def _is_smashed(played: Played, shape: Shape) -> bool:
    if shape.kind == "junk":
        return len(played.after.entrant(shape.id).remains or ()) < len(played.before.token(shape.id).pieces)
    return is_gone(played.after, shape.id) if shape.kind == "wreck" else shape.name in played.after.arena.broken


def _glance_off(
    board: Board, name: str, hit: Collision, rest: Stretch, scene: Scene
) -> Procedure[tuple[Board, Stretch]]:
    """Turn parallel, with any push of a sideswipe. Gives what is left of the stretch, along the new course."""
    assert hit.along is not None
    course = board.token(name).course
    aside = radians(turn_between(course, rest.direction))
    turn = round(turn_between(course, hit.along), 6)
    # A whole degree too far is better than running into it again.
    angle = ceil(turn) if turn > 0 else floor(turn)
    if rest.kind == "drive":
        board = tokens.turned(board, name, angle, "drive")
    else:
        board = tokens.on_course(board, name, course + angle)
    share = board.edition.combat.collisions.kinds[hit.kind].shunts
    if rest.shunt and share is not None:
        direction = pointing(world_of(board).poses[name], hit.facings[0])
        if not board.car(hit.target).wrecked:
            yield say(f"{hit.target} is pushed {rest.shunt} ft.", "after-a-collision", "after-contact")
            board = yield from travel(board, hit.target, Stretch("push", direction, rest.shunt), scene)
        more = float(rest.shunt * share) - (rest.shunt - rest.feet * abs(sin(aside)))
        if not board.car(name).wrecked:
            board = yield from travel(board, name, Stretch("evade", direction, more), scene)
    uses = 1 if rest.uses else 0
    return board, Stretch(rest.kind, board.token(name).course, rest.feet * cos(aside), uses, rest.speed)


def slide_all(played: Played, cause: Cause, scene: Scene) -> Procedure[Board]:
    board = played.after
    for name, before, event in _events(played.before, played.reports):
        if not (board.car(name).wrecked or board.token(name).left):
            board = yield from _slide(board, name, before, event, cause.turn, scene)
    return board


def _events(board: Board, reports: Sequence[Report]) -> list[tuple[str, Motion, Event]]:
    """Each thing that happened to a car's motion, with the motion just before it."""
    motions = {car.name: car.state.motion for car in board.state.cars}
    events = []
    for report in reports:
        if report.car and report.car.name in motions:
            if isinstance(report.detail, Event):
                events.append((report.car.name, motions[report.car.name], report.detail))
            motions[report.car.name] = report.car.state.motion
    return events


def _slide(board: Board, name: str, before: Motion, event: Event, turn: int, scene: Scene) -> Procedure[Board]:
    edition = board.edition
    token = board.token(name)
    own_turn = name == board.state.turn
    if isinstance(event, Skid):
        usual = HALF_TURN if own_turn and board.arena.move.reversing else 0
        side = turn or _sign(turn_between(usual, token.slip)) or _random_side(board, name, scene)
        board = tokens.slewed(tokens.move_ended(board, name), name, usual + side * event.angle, "skid")
        return (
            yield from travel(board, name, Stretch("skid", token.course, float(event.feet), 0, before.speed), scene)
        )
    if isinstance(event, Spin):
        board = tokens.move_ended(board, name)
        board = yield from travel(board, name, Stretch("spin", token.course, event.feet, 0, before.speed), scene)
        pose = world_of(board).poses[name]
        angle = HALF_TURN * event.half_turns * (turn or 1)
        return tokens.moved(board, name, pose._replace(heading=pose.heading + angle), "spin", angle)
    if isinstance(event, Fishtail):
        grade = next(key for key, feet in edition.crashes.fishtails.items() if feet == event.feet)
        angle = edition.space.paths.fishtails.get(grade, 0) * (1 if event.side == "left" else -1)
        return tokens.turned(board, name, angle, "fishtail", pivot=edition.space.sizes.car_length / 2)
    if isinstance(event, Launch):
        return (yield from travel(board, name, Stretch("fly", token.course, float(event.feet), 1, before.speed), scene))
    if event.after.rolling and not before.rolling:
        # It goes over onto its left side first, so that side leads.
        return tokens.slewed(board, name, BROADSIDE, "roll")
    if own_turn and before.rolling and (isinstance(event, Tumble) or not event.after.rolling):
        feet = float(board.arena.move.left)
        board = yield from travel(board, name, Stretch("roll", token.course, feet, 1, before.speed), scene)
        return tokens.move_ended(board, name)
    return board


def _sign(angle: float) -> int:
    return (angle > 0) - (angle < 0)


def _random_side(board: Board, name: str, scene: Scene) -> int:
    return -1 if scene.dice.total(f"the side of {name}'s skid", 1) <= board.edition.crashes.left_up_to else 1
