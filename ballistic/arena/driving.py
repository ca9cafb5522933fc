"""The drive action: a piece of a turn's move, with at most one maneuver in it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from ballistic.arena import motion, tokens
from ballistic.arena.evading import Shift, check_shift, refusal_of, shift_car
from ballistic.arena.motion import HALF_TURN, Cause
from ballistic.arena.paths import Stretch
from ballistic.arena.routes import Route, Trace, sidestep, trace
from ballistic.arena.world import World, exact, given_feet, world_of
from ballistic.combat.ability import conditions_of, has_power, unable
from ballistic.combat.car import refuse
from ballistic.combat.chain import Procedure, Scene, forbid, say
from ballistic.core.errors import InputError
from ballistic.core.frozen import memoized, replace
from ballistic.core.numbers import Exact, counted, decimal
from ballistic.core.working import Step
from ballistic.driving.checks import CheckResult
from ballistic.driving.maneuvers import Maneuver, Plan, plan_maneuver
from ballistic.fight.action import Action, action_phase, free_to_act, needed
from ballistic.fight.board import Board
from ballistic.fight.rams import dodged
from ballistic.fight.wheel import Steer

# Half of the hundredth of a foot to which lengths are stored.
_SLACK = 0.0051


class Intent(NamedTuple):
    """A drive that has been measured from `world`. `objections` are the rules of space that it breaks."""

    world: World
    route: Route
    steer: Steer | None
    plan: Plan | None
    objections: list[Step]


@dataclass(frozen=True)
class Drive(Action):
    """Go `before` feet straight on, make any maneuver of that `kind` to that `side`, and go `after` feet more.

    With no `after`, the car finishes its move. A swerve's and a drift's `side` is that of the bend.
    `reverse` backs up. `dodge` is the shift by which the car that would be hit evades, or else the driver's own way
    around an obstacle. `at_tires` uses any wheelspikes in a sideswipe. `modifier` is the referee's.
    """

    car: str
    before: Fraction = Fraction(0)
    kind: str = ""
    angle: int | None = None
    side: Literal["left", "right"] = "right"
    after: Fraction | None = None
    skid: int | None = None
    skid_feet: int | None = None
    reverse: bool = False
    dodge: Shift | None = None
    at_tires: bool = False
    modifier: int = 0

    def __post_init__(self) -> None:
        for name in "before", "after":
            if (feet := getattr(self, name)) is not None:
                object.__setattr__(self, name, given_feet(feet, name))

    def title(self, board: Board) -> str:
        if not self.kind:
            return f"{self.car} {'backs up' if self.reverse else 'drives on'}"
        return f"{Steer(self.car, self.kind, self.angle).title(board)} {self.side}"

    def author(self, board: Board) -> str:
        return self.car

    def intent(self, board: Board) -> Intent:
        """Raises `InputError` for a drive that no referee could allow."""
        world = _ready(world_of(board), self.car, self.reverse)
        board = world.board
        move = board.arena.move
        left = float(tokens.feet_left(board))
        before = float(self.before)
        after = left if self.after is None else float(self.after)
        if not (left or self.kind):
            raise InputError(f"{self.car} has no move left.", "before")
        if min(before, after) < 0 or before + (0 if self.after is None else after) > left + _SLACK:
            raise InputError(f"{self.car} can go from 0 to {decimal(exact(left))} ft more this turn.", "before")
        if self.side not in ("left", "right"):
            raise InputError(f"the side must be left or right, not {self.side}", "side")
        speed = board.entrant(self.car).state.motion.speed
        route = Route(self.car, world.tokens[self.car].course, speed, left, min(before, left), after)
        if not self.kind:
            return Intent(world, route, None, None, [])
        steer = Steer(self.car, self.kind, self.angle, self.skid, self.skid_feet, self.modifier)
        plan = _plan_of(world, steer)
        route = route._replace(effect=plan.effect, turn=1 if self.side == "right" else -1)
        objections = []
        if not move.feet:
            objections.append(Step(f"{self.car} has no distance to cover this turn.", "turn", ("spacing",)))
        if move.wait > self.before:
            text = f"{self.car} must go {decimal(move.wait)} ft more before another maneuver."
            objections.append(Step(text, "turn", ("spacing",)))
        most = board.edition.space.paths.reverse.bends
        if move.reversing and (plan.kind != "bend" or move.maneuvers >= most):
            objections.append(
                Step(f"A car that is backing up can make only {counted(most, 'bend')}.", "turn", ("reverse",))
            )
        return Intent(world, route, steer, plan, objections)

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        intent = self.intent(board)
        board = intent.world.board
        yield from action_phase(board, self.car, scene)
        yield from forbid(intent.objections, scene)
        traced = trace(intent.world, intent.route)
        # A maneuver that comes first will refuse in time by itself.
        later = self.before or self.dodge or traced.blocked
        if intent.steer and later and (refusal := refusal_of(intent.steer, board, overruled=scene.overruled)):
            raise refusal
        if traced.blocked:
            raise no_room(self.car)
        board = board.with_state(replace(board.state, speed_set=True))
        if self.dodge:
            board = yield from self._dodge(board, intent.route, traced, self.dodge, scene)
        board = yield from _straight_on(board, self.car, intent.route.before, scene)
        if not intent.steer:
            same_course = board.token(self.car).course == intent.route.course or traced.hit is not None
            return (yield from _straight_on(board, self.car, intent.route.after if same_course else 0, scene))
        return (yield from self._maneuver(board, intent, scene))

    def _dodge(self, board: Board, route: Route, traced: Trace, shift: Shift, scene: Scene) -> Procedure[Board]:
        if not traced.hit:
            raise InputError(f"{self.car} will hit nothing, so there is nothing to dodge.", "dodge")
        name = traced.hit.target if traced.hit.shape.kind == "car" else self.car
        aside = world_of(tokens.moved(board, name, check_shift(board, name, shift, 1), "evade"))
        still = trace(aside, route).hit
        car = yield from dodged(
            board.car(name), "touching" if still and still.target == traced.hit.target else "clear", board
        )
        return (yield from shift_car(board.with_car(car), name, shift, scene))

    def _maneuver(self, board: Board, intent: Intent, scene: Scene) -> Procedure[Board]:
        """What has happened on the way may have ruled it out. That is no refusal, since dice may have been rolled."""
        assert intent.steer
        name = self.car
        world = world_of(board)
        on_course = board.token(name).course == intent.route.course and tokens.under_way(board, name)
        spoiled = world.board.car(name).state != intent.world.board.car(name).state
        if spoiled and (not on_course or refusal_of(intent.steer, board, overruled=scene.overruled)):
            yield say(f"{name} can no longer make its maneuver.", "handling-check")
            return board
        effect = _plan_of(world, intent.steer).effect
        left = float(tokens.feet_left(board))
        route = intent.route._replace(speed=board.car(name).speed, left=left, before=0, after=0, effect=effect)
        traced = trace(world, route)
        if traced.blocked or board.token(name).course != route.course:
            yield say(f"{name} can no longer make its maneuver.", "handling-check")
            return board
        played = yield from motion.run(replace(intent.steer, strikes=strikes(traced, route)), board, scene)
        move = played.after.arena.move
        wait = Fraction(board.edition.space.paths.spacing)
        board = tokens.with_move(played.after, replace(move, wait=wait, maneuvers=move.maneuvers + 1))
        check = next(report.detail for report in played.reports if isinstance(report.detail, CheckResult))
        cause = Cause(turn=route.turn)
        board = yield from motion.put_down(played._replace(after=board), cause, scene)
        if check.passed and effect.sideways and not board.car(name).wrecked:
            step = sidestep(route, route.course, board.edition)
            board = yield from motion.travel(board, name, step, scene, at_tires=self.at_tires)
        kept_course = board.token(name).course == route.course
        steering = effect.skid_angle or tokens.under_way(board, name)
        if check.passed and effect.bend and kept_course and steering and not board.car(name).wrecked:
            board = tokens.turned(board, name, route.turn * effect.bend, "drive")
        board = yield from motion.slide_all(played._replace(after=board), cause, scene)
        return (yield from _straight_on(board, name, intent.route.after if check.passed else 0, scene))


def no_room(name: str) -> InputError:
    return InputError(f"{name} has no room to swing that far there.", "angle")


def strikes(traced: Trace, route: Route) -> str:
    """The kind of collision that a plain shunt would make, if any."""
    plain = route.effect is not None and not route.effect.bend
    return traced.hit.kind if plain and traced.hit and traced.hit_by_shunt and traced.hit.shape.kind == "car" else ""


def finish_move(board: Board, scene: Scene) -> Procedure[Board]:
    """Drive what is left straight on, through any fishtail. A car that is backing up need not."""
    name = board.state.turn
    while not (board.on_foot(name) or board.arena.move.reversing) and (left := tokens.feet_left(board)):
        board = board.with_state(replace(board.state, speed_set=True))
        board = yield from _straight_on(board, name, float(left), scene)
    return board


def creeping(board: Board, speed: int) -> Board:
    """After a change from that speed. A car that has come down to 0 creeps through the move that it still has."""
    name = board.state.turn
    car = board.car(name)
    move = board.arena.move
    stopping = bool(speed and move.left and not (car.speed or car.state.move_over))
    if stopping:
        crawl = min(speed, board.edition.space.paths.reverse.speed)
        board = board.with_car(car.with_motion(replace(car.state.motion, speed=crawl)))
    return tokens.with_move(board, replace(move, stopping=stopping or move.reversing))


def _straight_on(board: Board, name: str, feet: Exact | float, scene: Scene) -> Procedure[Board]:
    start = board.arena.move.left
    if not (feet := min(feet, tokens.feet_left(board))):
        return board
    board = yield from motion.travel(board, name, Stretch("drive", board.token(name).course, float(feet), 1), scene)
    if tokens.under_way(board, name):
        way = "backs up" if board.arena.move.reversing else "drives"
        gone = decimal(start - board.arena.move.left, 1)
        # A summary tells things in order, so a stretch that a collision cut short is left out of it.
        gist = f"{way} {gone} ft" if gone == decimal(exact(float(feet)), 1) else ""
        yield say(f"{name} {way} {gone} ft.", "distance", "move", gist=gist, who=name)
    return board


@memoized(4)
def _ready(world: World, name: str, reverse: bool) -> World:
    """The position as the car sets off, which differs only if it is going into reverse."""
    board = world.board
    car = board.car(name)
    free_to_act(board, name)
    if name != board.state.turn:
        raise InputError(f"It is {board.state.turn}'s turn, so {name} has no move to make.", "car")
    if not reverse or board.arena.move.reversing:
        return world
    refuse(unable(car, car.state.wheel), "reverse")
    if car.speed or car.state.start_speed or car.state.move_over or board.arena.move.maneuvers:
        raise InputError(f"{name} can back up only if it began its turn stopped, and still is.", "reverse")
    if not (has_power(car) and car.state.motion.upright):
        raise InputError(f"{name} cannot be driven.", "reverse")
    speed = board.edition.space.paths.reverse.speed
    board = board.with_car(car.with_motion(replace(car.state.motion, speed=speed)))
    token = board.token(name)
    board = board.with_token(replace(token, slip=HALF_TURN, met=tokens.still_on(board, token, 0)))
    return World(tokens.with_move(board, replace(tokens.move_at(speed, board), stopping=True, reversing=True)))


@memoized(256)
def _plan_of(world: World, steer: Steer) -> Plan:
    board = world.board
    car = board.car(steer.car)
    kind = board.edition.maneuvers.kinds.pick("kind", steer.kind)
    angle = needed(steer.angle, "angle", "the angle") if kind.bends else None
    skid = needed(steer.skid, "skid", "the skid's angle") if kind.skids else None
    if not car.speed:
        raise InputError("A stopped car cannot maneuver.", "kind")
    maneuver = Maneuver(steer.kind, angle, skid, steer.skid_feet, overruled=True)
    drive = car.skill(car.state.wheel, "drive")
    return plan_maneuver(maneuver, car.speed, drive, conditions_of(car, board.road), board.edition)
