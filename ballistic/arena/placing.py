"""Where new things go: patches, debris, junk, people who get out, and anyone with a car on top of them."""

from collections.abc import Callable
from math import ceil, hypot, pi, sqrt

from ballistic.arena.geometry import Polygon, ahead, crosses, disc
from ballistic.arena.measuring import Pose, edge_middle, pointing, range_between
from ballistic.arena.shapes import box_of, near
from ballistic.arena.tokens import moved, with_met, with_mines_armed
from ballistic.arena.world import World, exact, laid_shape, patch_length, position_of, shifted, world_of
from ballistic.combat import dropped
from ballistic.combat.car import swapped
from ballistic.combat.chain import Procedure, Scene, say
from ballistic.core.dice import FACES
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.numbers import counted
from ballistic.core.tables.parts import Side
from ballistic.fight.board import Board
from ballistic.fight.objects import remains
from ballistic.fight.positions import Gap, Lie, Token

# A search for clear ground tries this many bearings on each ring, and looks this far for a place with no wall between.
_BEARINGS = 12
_NEARBY = 30


def random_bearing(purpose: str, scene: Scene) -> int:
    """One die, in equal steps clockwise from whatever line the caller measures from."""
    return (scene.dice.total(purpose, 1) - 1) * 360 // len(FACES)


def clear_ground(world: World, wanted: Pose, draw: Callable[[Pose], Polygon], but: str = "") -> Pose:
    """The nearest place on the map where that footprint fits, on this side of any wall if there is one."""
    walls = near(world.walls, box_of([wanted.center], _NEARBY))
    beyond = None
    feet = 0
    while feet <= hypot(world.map.width, world.map.height):
        for step in range(_BEARINGS if feet else 1):
            pose = shifted(wanted, wanted.heading + step * 360 / _BEARINGS, feet)
            if world.on_map(pose.center) and not world.in_the_way(draw(pose), but):
                if not any(crosses(wanted.center, pose.center, wall.polygon) for wall in walls):
                    return pose
                beyond = beyond or pose
        if beyond and feet >= _NEARBY:
            return beyond
        feet += 1 + feet // _NEARBY
    if not beyond:
        raise InputError("There is no clear ground left on the map.")
    return beyond


def with_newcomer(board: Board, token: Token) -> Board:
    """A car or a person takes the clear ground nearest to where its token says."""
    arena = board.arena
    board = made_room_for(board.with_arena(replace(arena, tokens=(*arena.tokens, token))), token.name)
    board = board.with_arena(replace(board.arena, trails=arena.trails))
    if board.on_foot(token.name):
        return board
    car = board.car(token.name)
    world = world_of(board)
    return board.with_car(car.with_state(replace(car.state, terrain=world.terrain_at(world.poses[car.name].center))))


def made_room_for(board: Board, name: str) -> Board:
    """Move a car or a person off anything that it overlaps."""
    world = world_of(board)
    pose = clear_ground(world, world.poses[name], lambda pose: world.outline(name, pose), name)
    return moved(board, name, pose, "place")


def beside_seat(board: Board, car: str, seat: int) -> Pose:
    """The driver sits on the left, and the rest of the crew on alternate sides."""
    world = world_of(board)
    pose = world.poses[car]
    space = board.edition.space
    out = (space.sizes.car_width + space.sizes.person) / 2 + space.contact.stops_short
    side = pointing(pose, "right" if seat % 2 else "left")
    spot = shifted(pose._replace(heading=side), side, out)
    walled_off = any(
        crosses(pose.center, spot.center, it.polygon) for it in near(world.walls, box_of([pose.center], out))
    )
    return spot._replace(x=pose.x, y=pose.y) if walled_off else spot


def with_walkers_placed(board: Board, landing: Pose | None = None) -> Board:
    """Drop the tokens of those who have gone, and give one to anybody new on foot.

    Someone who ejects comes down at `landing`, or else by their seat. The referee's newcomers start in the middle.
    """
    arena = board.arena
    names = board.state.names
    if any(token.name not in names for token in arena.tokens):
        board = board.with_arena(replace(arena, tokens=tuple(it for it in arena.tokens if it.name in names)))
    placed = {token.name for token in arena.tokens}
    for walker in (it for it in board.state.walkers if it.name not in placed):
        plan = arena.scenario.map
        pose = beside_seat(board, walker.car, walker.seat) if walker.car else Pose(plan.width / 2, plan.height / 2, 0)
        pose = landing or pose
        board = with_newcomer(board, Token(walker.name, position_of(pose.center, pose.heading)))
    return board


def with_lie(board: Board, place: int, pose: Pose, area: int = 0) -> Board:
    """Put down the thing at that place in `State.laid`. With an `area` in square feet, it is a disc."""
    laid = board.state.laid[place]
    edition = board.edition
    arena = board.arena
    is_mine = bool(dropped.load_of(laid.patch, edition)[0].hp)
    lie = Lie(arena.dropped + 1, position_of(pose.center, pose.heading), exact(_across(area)), armed=not is_mine)
    while world_of(board).layout.has(laid_shape(replace(laid, lie=lie), place, edition).name):
        lie = replace(lie, number=lie.number + 1)
    shape = laid_shape(replace(laid, lie=lie), place, edition)
    if laid.by:
        cars = (it for it in world_of(board).vehicles if it.kind == "car")
        lie = replace(lie, gaps=tuple(Gap(it.name, range_between(it.polygon, shape.polygon)) for it in cars))
    board = board.with_laid(swapped(board.state.laid, place, replace(laid, lie=lie)))
    board = board.with_arena(replace(arena, dropped=lie.number))
    if laid.by in board.state.names and not is_mine:
        board = with_met(board, laid.by, shape.name)
    return with_mines_armed(board)


def with_load_dropped(board: Board, place: int) -> Board:
    """Behind whoever dropped it. What the referee puts down starts in the middle of the map."""
    laid = board.state.laid[place]
    world = world_of(board)
    edition = board.edition
    area = edition.gear.items[laid.patch.gear].slick_area if laid.patch.gear else 0
    if laid.by not in world.poses:
        return with_lie(board, place, Pose(world.map.width / 2, world.map.height / 2, 0), area)
    pose = world.poses[laid.by]
    if not board.on_foot(laid.by):
        load = dropped.load_of(laid.patch, edition)[0]
        length = _across(area) or (patch_length(load.length) if load.width else 0)
        back = edition.space.sizes.car_length / 2 + load.dropped_behind + length / 2
        pose = shifted(pose, pose.heading + 180, back)
    return with_lie(board, place, pose, area)


def with_debris(board: Board, place: int, car: str, side: Side, area: int) -> Board:
    """Beside that facing, or where a car that has broken up stood. The car that shed it does not run over it."""
    pose = world_of(board).poses[car]
    if not board.car(car).junk:
        center = ahead(edge_middle(pose, side, board.edition), pointing(pose, side), _across(area) / 2)
        pose = Pose(*center, pose.heading)
    board = with_lie(board, place, pose, area)
    return with_met(board, car, laid_shape(board.state.laid[place], place, board.edition).name)


def scatter_junk(board: Board, name: str, scene: Scene) -> Procedure[Board]:
    """Keep one place for each piece that is left. The fight's own actions smash the first."""
    token = board.token(name)
    count = len(remains(board, name)) if board.entrant(name).state.pieces and not token.left else 0
    if count == len(token.pieces):
        return board
    if count < len(token.pieces):
        return board.with_token(replace(token, pieces=token.pieces[len(token.pieces) - count :]))
    edition = board.edition
    first = token.at.heading + random_bearing(f"where {name}'s junk lands", scene)
    board = board.with_token(replace(token, pieces=()))
    for number in range(count):
        pose = _thrown_clear(world_of(board), world_of(board).poses[name], first + 360 * number / count)
        token = board.token(name)
        board = board.with_token(replace(token, pieces=(*token.pieces, position_of(pose.center, token.at.heading))))
    text = f"{name} lies in {counted(count, 'piece')}, {edition.combat.wrecks.junk_feet} ft from where it stood."
    yield say(text, "wrecks", "junk")
    return board


def _thrown_clear(world: World, center: Pose, direction: float) -> Pose:
    """Out from the ring to clear ground. Where the edge of the map comes first, it falls back inside."""

    def piece(pose: Pose) -> Polygon:
        return disc(pose.center, world.edition.space.sizes.junk, center.heading)

    ring = world.edition.combat.wrecks.junk_feet
    for feet in range(ring, ring + ceil(hypot(world.map.width, world.map.height))):
        pose = shifted(center, direction, feet)
        if not world.on_map(pose.center):
            break
        if not world.in_the_way(piece(pose)):
            return pose
    for feet in range(ring - 1, 0, -1):
        pose = shifted(center, direction, feet)
        if world.on_map(pose.center) and not world.in_the_way(piece(pose)):
            return pose
    return clear_ground(world, center, piece)


def _across(area: int) -> float:
    return 2 * sqrt(area / pi)
