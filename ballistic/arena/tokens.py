"""Small changes to where things are, none of which needs a die."""

from fractions import Fraction
from math import dist

from ballistic.arena.geometry import Point, bearing, contains, crosses, gap, overlaps, sweep, touches, turn_between
from ballistic.arena.measuring import Pose
from ballistic.arena.paths import swing
from ballistic.arena.shapes import Shape, outline
from ballistic.arena.world import exact, laid_shape, pose_of, position_of, world_of
from ballistic.combat.car import swapped
from ballistic.combat.hits import Thing
from ballistic.core.frozen import replace
from ballistic.driving.distance import travel
from ballistic.fight.board import Board
from ballistic.fight.objects import remains
from ballistic.fight.positions import Flash, Move, Token, Trail, TrailKind

_MARKS_KEPT = 24


def moved(board: Board, name: str, pose: Pose, kind: TrailKind, turned: int = 0) -> Board:
    """With a car or a person there, and with the trail, gates, ground and live mines that follow from that."""
    old = board.token(name)
    at = position_of(pose.center, pose.heading)
    if at == old.at and not turned:
        return board
    world = world_of(board)
    token = replace(old, at=at)
    if not board.on_foot(name):
        gates = old.gates if kind == "place" else _gates_passed(board, old, pose.center)
        token = replace(token, gates=gates, left=not world.on_map(pose.center))
        car = board.car(name)
        if (terrain := world.terrain_at(pose.center)) != car.state.terrain:
            board = board.with_car(car.with_state(replace(car.state, terrain=terrain)))
    arena = board.arena
    trail = Trail(name, kind, old.at, at, turned)
    marks = arena.marks
    if kind in ("skid", "spin", "fishtail") and pose_of(old.at).center != pose.center:
        marks = (*marks, trail)[-_MARKS_KEPT:]
    tokens = tuple(token if it.name == name else it for it in arena.tokens)
    return with_mines_armed(board.with_arena(replace(arena, tokens=tokens, trails=(*arena.trails, trail), marks=marks)))


def turned(board: Board, name: str, angle: int, kind: TrailKind, *, pivot: float = 0) -> Board:
    """Swing a car as far as is clear. Its course turns with it."""
    world = world_of(board)
    pose, done = swing(world.poses[name], angle, world.solids(name), board.edition, pivot=pivot)
    return moved(board, name, pose, kind, done)


def slewed(board: Board, name: str, slip: int, kind: TrailKind) -> Board:
    """Swing a car's nose toward that many degrees off its course, which stays as it is."""
    token = board.token(name)
    board = turned(board, name, round(turn_between(token.slip, slip)), kind)
    return on_course(board, name, token.course)


def on_course(board: Board, name: str, course: int) -> Board:
    token = board.token(name)
    slip = round(turn_between(course, token.at.heading))
    return board if slip == token.slip else board.with_token(replace(token, slip=slip))


def with_met(board: Board, name: str, *things: str) -> Board:
    token = board.token(name)
    return board.with_token(replace(token, met=tuple(dict.fromkeys((*token.met, *things)))))


def with_flash(board: Board, flash: Flash) -> Board:
    arena = board.arena
    return board.with_arena(replace(arena, flashes=(*arena.flashes, replace(flash, after=len(arena.trails)))))


def with_move(board: Board, move: Move) -> Board:
    return board if move == board.arena.move else board.with_arena(replace(board.arena, move=move))


def move_used(board: Board, name: str, feet: float) -> Board:
    if name != board.state.turn or not feet:
        return board
    move = board.arena.move
    left = max(float(move.left) - feet, 0)
    return with_move(board, replace(move, left=exact(left), wait=exact(max(float(move.wait) - feet, 0))))


def move_ended(board: Board, name: str) -> Board:
    """What is left of the car's move is lost."""
    if name != board.state.turn:
        return board
    car = board.car(name)
    board = board.with_car(car.with_state(replace(car.state, move_over=True)))
    return with_move(board, replace(board.arena.move, left=Fraction(0)))


def under_way(board: Board, name: str) -> bool:
    """Whether a car is still making an ordinary move."""
    state = board.entrant(name).state
    return state.motion.can_crash and state.hull > 0 and not (state.move_over or board.token(name).left)


def feet_left(board: Board) -> Fraction:
    """Of the move, or the run, of whoever's turn it is."""
    name = board.state.turn
    if not name or board.state.over or not (board.on_foot(name) or under_way(board, name)):
        return Fraction(0)
    return board.arena.move.left


def move_at(speed: int, board: Board) -> Move:
    feet = exact(float(travel(speed, board.state.scale, board.edition).feet))
    return Move(feet, feet)


def with_turn_opened(board: Board) -> Board:
    """Measure out the move, and forget what has been met, unless it is still underfoot."""
    name = board.state.turn
    for token in board.arena.tokens:
        if token.met:
            board = board.with_token(
                replace(token, met=still_on(board, token, board.edition.space.contact.stops_short))
            )
    if not board.on_foot(name):
        return with_move(board, move_at(board.entrant(name).state.start_speed, board))
    run = Fraction(board.edition.characters.on_foot.run)
    return with_move(board.with_token(replace(board.token(name), ran=False)), Move(run, run))


def still_on(board: Board, token: Token, margin: float) -> tuple[str, ...]:
    """What it has met and not yet left. Within `margin` of a patch, a bend would swing a corner back over it."""
    world = world_of(board)
    polygon = world.outline(token.name)
    met = set(token.met)
    kept = []
    for thing in (*world.laid, *world.layout.features):
        if thing.name in met and thing.kind != "water":
            close = thing.kind == "laid" and gap(polygon, thing.polygon) < margin
            if close or overlaps(polygon, thing.polygon):
                kept.append(thing.name)
    return tuple(kept)


def with_mines_armed(board: Board) -> Board:
    for place, laid in enumerate(board.state.laid):
        if laid.lie and not laid.lie.armed:
            world = world_of(board)
            area = laid_shape(laid, place, board.edition).polygon
            dropper = [it.polygon for it in (*world.vehicles, *world.people) if it.name == laid.by]
            if not (dropper and touches(dropper[0], area)):
                armed = replace(laid, lie=replace(laid.lie, armed=True))
                board = board.with_laid(swapped(board.state.laid, place, armed))
    return board


def with_target(board: Board, shape: Shape) -> Board:
    """Ready for the fight's own actions, which know a wall as a standing object and strike junk's first piece."""
    if shape.kind in ("wall", "object") and all(thing.name != shape.name for thing in board.state.objects):
        rating = board.edition.turn.hit_ratings.get(shape.id)
        thing = Thing(shape.name, shape.number, rating.hr if rating else 0)
        return board.with_state(replace(board.state, objects=(*board.state.objects, thing)))
    if shape.kind == "junk" and shape.number:
        token = board.token(shape.id)
        order = sorted(range(len(token.pieces)), key=lambda place: place != shape.number)
        hp = remains(board, shape.id)
        board = board.with_entrant(replace(board.entrant(shape.id), remains=tuple(hp[place] for place in order)))
        return board.with_token(replace(token, pieces=tuple(token.pieces[place] for place in order)))
    return board


def _gates_passed(board: Board, token: Token, end: Point) -> int:
    scenario = board.arena.scenario
    start = pose_of(token.at).center
    passed = token.gates
    while passed < len(scenario.gates) * scenario.laps:
        gate = outline(scenario.gates[passed % len(scenario.gates)])
        if not crosses(start, end, gate):
            break
        if not contains(gate, start):
            entry = sweep((start,), bearing(start, end), dist(start, end), gate)
            start = entry[1] if entry else start
        passed += 1
    return passed
