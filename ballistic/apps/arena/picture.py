"""A fight from above: the map, what lies on it, and everyone in it."""

from collections.abc import Iterable, Iterator

from ballistic.apps.arena.film import Film, pinned
from ballistic.arena.actions import Drive, FireAt
from ballistic.arena.geometry import Point, ahead, middle
from ballistic.arena.measuring import Pose
from ballistic.arena.planning import plan_drive
from ballistic.arena.shapes import Shape
from ballistic.arena.world import World, pose_of, world_of
from ballistic.calculators.space.map_drawing import car_color, car_drawing, map_drawing, path_through, placed, shapes
from ballistic.combat import dropped
from ballistic.core.markup import Content, Html, join, number, tag
from ballistic.fight.board import Board
from ballistic.fight.positions import Token

_ORIGIN = Pose(0, 0, 0)
_FLAMES = "M0 3c-4-1-4-5-2-7 0 2 1 2 1 2-1-3 1-5 2-6 0 3 3 4 3 7 0 2-1 4-4 4z"
_SMOKE = "M-2 3h0M1 8h0M-1 14h0"
_SIGHTS = "M0-24v9M0 24v-9M-24 0h9M24 0h-9M19 0a19 19 0 1 0-38 0a19 19 0 1 0 38 0"
_NUMBER_DROP = 2.2
_RING = tag("circle.enemy", r=19)


def paint_of(board: Board, name: str) -> str:
    """The class that colors a car, and anyone who has got out of it."""
    cars = [car.name for car in board.state.cars]
    side = board.side_of(name)
    return car_color(cars.index(side)) if side in cars else "paint-white"


def body(board: Board, name: str) -> Html:
    """A car or a person, at the origin and facing up."""
    if walker := board.on_foot(name):
        down = "" if walker.person.conscious and not walker.aloft else ".down"
        return tag(f"g.person.{paint_of(board, name)}{down}", tag("ellipse", rx=1.9, ry=1.1), tag("circle", r=0.9))
    index = [car.name for car in board.state.cars].index(name)
    return car_drawing(_ORIGIN, index, board.edition, wrecked=board.car(name).wrecked, lights=board.state.night)


def ground(board: Board) -> Html:
    """All that is under the cars."""
    world = world_of(board)
    arena = board.arena
    rubble = [world.layout.breakable[name].polygon for name in arena.broken if name in world.layout.breakable]
    patches = (_patch(world, it) for it in world.laid if not _is_cloud(world, it))
    breakable = world.layout.breakable
    damaged = numbers(breakable[it.name] for it in board.state.objects if it.name in breakable)
    return tag("g.ground", map_drawing(arena.scenario), shapes("rubble", rubble), _skid_marks(board), patches, damaged)


def numbers(things: Iterable[Shape]) -> Html | None:
    """Outlines and numbers for sections of wall and the like, so that a name such as "Fence 12" can be found."""
    numbered = [(it, label) for it in things if (label := it.name.rpartition(" ")[2]).isdecimal() and it.kind != "car"]
    if not numbered:
        return None
    labels = (
        tag("text", label, transform=placed(Pose(*middle(it.polygon), 0)), y=_NUMBER_DROP) for it, label in numbered
    )
    return tag("g.numbered", shapes("section", (it.polygon for it, _ in numbered)), labels)


def pieces(board: Board, film: Film, target: str = "", *, loose: bool = False, tappable: bool = True) -> Html:
    """Everyone on the map, and the smoke over them. The referee can drag whatever is `loose`."""
    world = world_of(board)
    tokens = [token for token in board.arena.tokens if not token.left]
    clouds = tag("g.clouds", (_patch(world, it) for it in world.laid if _is_cloud(world, it)))
    figures = tag("g", (_figure(world, token, film) for token in tokens))
    if loose:
        return join(figures, clouds, tag("g.handles", _handles(world, tokens)), film.drawing())
    marks = (_target(world, token.name, token.name == target) for token in tokens if token.name != board.state.turn)
    return join(figures, clouds, tag("g.targets", marks if tappable else None), film.drawing())


def _skid_marks(board: Board) -> Html | None:
    """The tracks of a pair of tires."""
    half = board.edition.space.sizes.car_width * 0.4
    tracks = ""
    for mark in board.arena.marks:
        start = pose_of(mark.start)
        end = pose_of(mark.end)
        for side in (-90, 90):
            tracks += path_through(ahead(pose.center, pose.heading + side * 1.5, half * 1.4) for pose in (start, end))
    return tag("path.skid-marks", d=tracks) if tracks else None


def _is_cloud(world: World, patch: Shape) -> bool:
    laid = world.board.state.laid[patch.number]
    return dropped.is_gas(dropped.load_of(laid.patch, world.edition)[0]) and not dropped.is_charge(laid.patch)


def _patch(world: World, patch: Shape) -> Content:
    """Styled by what it does, so that an author's own loads are drawn too."""
    load = dropped.load_of(world.board.state.laid[patch.number].patch, world.edition)[0]
    if load.hp:
        return shapes("patch.trigger", [patch.polygon]), tag(
            "path.mine", d=path_through([middle(patch.polygon)]) + "h0"
        )
    if _is_cloud(world, patch):
        style = "cloud"
    elif load.hazard or load.tire_damage:
        style = "scattered"
    else:
        style = "burning" if load.attack else "slick"
    return shapes(f"patch.{style}", [patch.polygon])


def _figure(world: World, token: Token, film: Film) -> Content:
    board = world.board
    name = token.name
    walker = board.on_foot(name)
    if not walker:
        solids = [it for it in world.vehicles if it.id == name]
        if not solids or solids[0].kind == "junk":
            return shapes(f"junk.{paint_of(board, name)}", [it.polygon for it in solids])
    fires = walker.fires if walker else board.car(name).state.fires
    smoking = not walker and (fires or board.car(name).state.hull * 2 <= board.car(name).sheet.hp)
    return tag(
        f"g.figure.{paint_of(board, name)}",
        name == board.state.turn and not board.state.over and tag("circle.halo", r=5 if walker else 10.5),
        body(board, name),
        bool(smoking) and tag("path.fumes", d=_SMOKE),
        bool(fires) and tag("path.flames", d=_FLAMES, transform="rotate(180)"),
        transform=placed(world.poses[name]),
        data_frames=film.frames(name),
        data_key=name,
    )


def _target(world: World, name: str, chosen: bool) -> Html:
    """The roster has the same button, for the keyboard."""
    mark = pinned(
        world.poses[name].center, tag("circle.touch", r=22), tag("path.sights", d=_SIGHTS) if chosen else _RING
    )
    return tag(f"g.{paint_of(world.board, name)}", mark, data_name="aim", data_value=name, aria_hidden="true")


def _handles(world: World, tokens: Iterable[Token]) -> Iterator[Html]:
    for patch in world.laid:
        if lie := world.board.state.laid[patch.number].lie:
            yield _handle(world, f"lay:{patch.number}", patch.name, pose_of(lie.at))
    junk = [it for it in world.vehicles if it.kind == "junk"]
    for piece in junk:
        yield _handle(world, f"put:{piece.name}", piece.name, pose_of(world.tokens[piece.id].pieces[piece.number]))
    for token in tokens:
        name = token.name
        if all(piece.id != name for piece in junk):
            yield _handle(world, f"put:{name}", name, world.poses[name], body(world.board, name))


def threat(action: FireAt | Drive, board: Board) -> Html:
    """The line of a shot, or the path of a ram, that is about to be played."""
    if isinstance(action, Drive):
        points = [pose.center for pose in plan_drive(board, action).path]
    else:
        points = [world_of(board).poses[name].center for name in (action.who, action.target)]
    return tag("g.after-film", tag("path.bearing", d=path_through(points)), data_key="threat")


def spot(board: Board, who: str, point: Point) -> Html:
    """Where something is to be thrown, or someone is to land."""
    world = world_of(board)
    grip = tag("circle.touch", r=30), tag("circle.ring", r=22), tag("circle.knob", r=4)
    label = "The place. The arrow keys move it"
    return tag(
        "g",
        tag("path.bearing", d=path_through([world.poses[who].center, point])),
        tag(
            "g",
            tag("g.pin", grip, data_grip="move", tabindex="0", role="application", aria_label=label),
            transform=placed(Pose(*point, 0)),
            data_piece="spot",
            data_place=f"{number(point[0])},{number(point[1])},0",
            data_bounds=f"0,0,{world.map.width},{world.map.height}",
            data_reports="on-release",
        ),
        data_key="spot",
    )


def _handle(world: World, piece: str, label: str, pose: Pose, drawing: Html | None = None) -> Html:
    grip = {"tabindex": "0", "role": "application"}
    knob = tag("path.stalk", d="M0-14V-36"), tag("circle.touch", cy=-44, r=22), tag("circle.knob", cy=-44, r=8)
    ring = tag("circle.touch", r=22), tag("circle.ring", r=16)
    return tag(
        "g",
        drawing,
        tag("g.pin", ring, data_grip="move", aria_label=f"Move {label}, with the arrow keys", **grip),
        tag("g.pin", knob, data_grip="turn", aria_label=f"Turn {label}, with the arrow keys", **grip),
        transform=placed(pose),
        data_piece=piece,
        data_place=",".join(map(number, pose)),
        data_bounds=f"0,0,{world.map.width},{world.map.height}",
        data_reports="on-release",
        data_key=piece,
    )
