"""The verdict on a planned move, in words and on the map, and the choices that go with it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import dist

from ballistic.apps.arena import picture
from ballistic.apps.arena.film import pinned, view_of
from ballistic.apps.arena.plan import Plan, skid_angles
from ballistic.apps.arena.seats import computer_in
from ballistic.apps.tracker.fields import evasion_dice
from ballistic.arena.actions import Drive
from ballistic.arena.aiming import facing_of, flame_of
from ballistic.arena.geometry import Point, ahead, middle
from ballistic.arena.measuring import pointing
from ballistic.arena.options import weapons_bearing
from ballistic.arena.planning import Risk
from ballistic.arena.shapes import outline
from ballistic.arena.tokens import feet_left
from ballistic.arena.world import World, world_of
from ballistic.calculators.space.map_drawing import path_through, placed, shapes
from ballistic.core.markup import Content, Html, join, number, tag
from ballistic.core.names import uncapitalized
from ballistic.core.numbers import counted, percent
from ballistic.driving.conditions import speed_row
from ballistic.fight.board import Board, fighting
from ballistic.widgets.controls import button, chips

# How far a gun's arc is drawn.
_ARC_FEET = 70
_LEAST_VIEW = 55
# The lengths offered for a drift's skid, besides the usual one.
_SKID_FEET = (5, 10, 40, 60)


def bearing_on(plan: Plan, only: int | None = None) -> dict[str, list[str]]:
    """For each enemy, the names of the weapons that would bear from the ghost, or `only` of one."""
    board = plan.board
    if board.on_foot(plan.name) or board.car(plan.name).wrecked:
        return {}
    car = board.car(plan.name)
    found = weapons_bearing(board, plan.name, plan.path.end)
    found = {name: (only,) for name in found if only in found[name]} if only is not None else found
    enemies = [name for name in found if board.side_of(name) != plan.name]
    return {name: list(dict.fromkeys(car.item(n).name for n in found[name])) for name in enemies}


def words(plan: Plan, guns: dict[str, list[str]], *, movable: bool = True) -> Content:
    path = plan.path
    if path.refusal:
        return tag("span.danger", str(path.refusal))
    told: list[Content] = [_move(plan, movable)]
    for risk in path.risks:
        own = isinstance(plan.move, Drive) and plan.move.kind and len(path.risks) == 1 and not path.crosses
        label = "" if own else f" for {risk.check.name}"
        told.append((" ", tag("b", f"D{risk.difficulty}{label}: {_chance(plan, risk)}.")))
    if path.crosses:
        told.append(f" Crosses {', '.join(path.crosses)}.")
    if path.hit:
        kind = plan.board.edition.combat.collisions.kinds.get(path.hit.kind)
        how = f" ({uncapitalized(kind.name)})" if kind and path.hit.shape.kind == "car" else ""
        told.append(
            (" ", tag("b.danger", f"{'Hits' if path.hit.along is None else 'Scrapes'} {path.hit.target}{how}."))
        )
    elif not world_of(plan.board).on_map(path.end.center):
        told.append((" ", tag("b.danger", "Leaves the map, and the fight.")))
    for name, weapons in guns.items():
        told.append((" ", tag("b.bears", f"{', '.join(weapons)} on {name}.")))
    return told


def drawing(plan: Plan, guns: dict[str, list[str]], *, movable: bool = True) -> Html:
    """The path, and the ghost that the player drags."""
    board = plan.board
    path = plan.path
    world = world_of(board)
    style = "crashing" if path.hit or path.refusal else "risky" if plan.risk else ""
    sights = "".join(path_through([path.end.center, world.poses[name].center]) for name in guns if name in world.poses)
    risks = (it for it in path.risks if it.chances[0] < 1)
    signs = (pinned(it.pose.center, tag("text.sign", f"D{it.difficulty}", y=34)) for it in risks)
    verdict = tag(
        f"g.verdict.{style}",
        _guides(world),
        _arcs(plan),
        bool(sights) and tag("path.bearing", d=sights),
        tag("path.route", d=path_through(pose.center for pose in path.path)),
        path.hit and _struck(plan),
        bool(plan.move) and tag("g.ghost", _body(world), transform=placed(path.end)),
        signs,
    )
    return tag("g.after-film", verdict, _handle(plan) if movable and plan.can_move else None, data_key="plan")


def choices(plan: Plan) -> Iterator[Html]:
    """What is left to choose about this move. They lie over the foot of the map."""
    board = plan.board
    if (drive := plan.drive) and drive.skid:
        angles = {str(angle): f"{angle}°" for angle in skid_angles(board)}
        yield _choice("Skid", chips("skid", angles, str(drive.skid), "Skid angle"))
        usual = board.edition.crashes.skid_length
        lengths = {str(feet): str(feet) for feet in sorted({usual, *_SKID_FEET})}
        yield _choice("Feet of skid", chips("skid-length", lengths, str(drive.skid_feet or usual), "Feet of skid"))
    if plan.dodger and not computer_in(board, plan.dodger) and evasion_dice(board.car(plan.dodger), board):
        sides = {"": "No", "left": "Left", "right": "Right"}
        yield _choice(f"{plan.dodger} evades", chips("dodge", sides, plan.dodge, f"{plan.dodger} evades, for a die"))
    if (risk := plan.risk) and risk.most.dice:
        yield _dice_choice(risk.difficulty, risk.chances, plan.spent)


def camera(board: Board, near: int) -> str:
    """The view that a turn opens on: the mover, all that it could reach, and any car within `near` feet."""
    world = world_of(board)
    name = board.state.turn
    if name not in world.poses or board.state.over:
        return view_of([pose.center for pose in world.poses.values()] or [(0, 0)], _LEAST_VIEW)
    others = [car.name for car in board.cars if fighting(car) and not board.token(car.name).left]
    center = world.poses[name].center
    close = [at for other in others if other != name and dist(at := world.poses[other].center, center) < near]
    return view_of([*_within_reach(board), *close], _LEAST_VIEW / 2 if close else _LEAST_VIEW)


def close_up(board: Board) -> str:
    """The least that must be in view to steer."""
    return view_of(_within_reach(board))


def _within_reach(board: Board) -> list[Point]:
    name = board.state.turn
    center = world_of(board).poses[name].center
    reach = max(float(board.arena.move.feet), 20)
    return [center, *(ahead(center, board.token(name).course + turn, reach) for turn in (-70, 0, 70))]


def _choice(title: str, keys: Html) -> Html:
    return tag("div", tag("span.kicker", title, aria_hidden="true"), keys, data_key=title.split()[0])


@lru_cache(maxsize=32)
def _dice_choice(difficulty: int, chances: tuple[Fraction, ...], spent: int) -> Html:
    # More dice than make it certain would be wasted.
    useful = range(chances.index(1) + 1 if 1 in chances else len(chances))
    keys = (
        button(
            "dice-on",
            str(dice),
            str(dice),
            tag("small", percent(chances[dice])),
            label=f"Spend {dice}: {percent(chances[dice])}",
            pressed=dice == spent,
        )
        for dice in useful
    )
    return _choice(f"Dice for D{difficulty}", tag("div.chips", keys, role="group", aria_label="Handling dice"))


def _chance(plan: Plan, risk: Risk) -> str:
    if risk.chances[0] == 1:
        return "safe"
    if risk is plan.risk:
        return f"{percent(risk.chances[plan.spent])} with {counted(plan.spent, 'die', 'dice')}"
    left = max(risk.most.dice - plan.spent, 0)
    return f"{percent(risk.chances[left])} with {counted(left, 'die', 'dice')} left"


def _move(plan: Plan, movable: bool) -> str:
    board = plan.board
    move = plan.move
    centers = [pose.center for pose in plan.path.path]
    feet = round(sum(map(dist, centers, centers[1:])))
    if board.on_foot(plan.name):
        if move:
            return f"Runs {feet} ft."
        return f"Drag the ring to run up to {round(feet_left(board))} ft." if plan.can_move else "No run is left."
    if not isinstance(move, Drive):
        if plan.can_move:
            return "Stopped. Choose a speed for next turn, or drag the ring backward to reverse."
        return "The move is made." if board.arena.move.feet else "No move until next turn."
    rest = (
        f", with {round(plan.path.left)} ft to go"
        if plan.path.left >= 1 and not (move.reverse or plan.path.hit)
        else ""
    )
    if not move.kind:
        hint = "" if plan.touched or not movable else " Drag the ghost to steer."
        return f"{'Backs up' if move.reverse else 'Straight on'} {feet} ft{rest}.{hint}"
    name = board.edition.maneuvers.kinds[move.kind].name
    angle = f" {move.angle}°" if move.angle else ""
    when = f" after {round(move.before)} ft" if move.before >= 1 else ""
    return f"{'In reverse: ' if move.reverse else ''}{name}{angle} {move.side}{when}{rest}."


def _handle(plan: Plan) -> Html:
    end = plan.path.end
    on_foot = bool(plan.board.on_foot(plan.name))
    keys = (
        "The arrow keys move it" if on_foot else "Left and right steer. Up and down make the maneuver later or sooner"
    )
    ring = tag("circle.touch", r=30), tag("circle.ring", r=22)
    return tag(
        "g.ghost",
        _body(world_of(plan.board)),
        tag("g.pin", ring, data_grip="move", tabindex="0", role="application", aria_label=f"Ghost. {keys}"),
        transform=placed(end),
        data_piece="ghost",
        data_place=",".join(map(number, end)),
        data_step=1 if on_foot else 0.25,
        data_nudges=not on_foot,
        data_key="ghost",
    )


@lru_cache(maxsize=1)
def _body(world: World) -> Html:
    return picture.body(world.board, world.board.state.turn)


@lru_cache(maxsize=1)
def _guides(world: World) -> Html:
    """The marks that stay where they are while the ghost is dragged."""
    name = world.board.state.turn
    return join(_next_gate(world.board, name), _reach(world.board, name))


def _reach(board: Board, name: str) -> Html | None:
    """The ground that one bend could end the move on, if nothing were in the way."""
    if not (feet := float(feet_left(board))):
        return None
    center = world_of(board).poses[name].center
    most = 180 if board.on_foot(name) else speed_row(board.car(name).speed, board.edition).max_bend
    course = board.token(name).course
    edge = [ahead(center, course + most * step / 12, feet) for step in range(-12, 13)]
    return shapes("reach", [tuple(edge) if most >= 180 else (center, *edge)])


def _arcs(plan: Plan) -> Html | None:
    """Those of the fixed weapons, from the ghost."""
    board = plan.board
    if board.on_foot(plan.name):
        return None
    car = board.car(plan.name)
    pose = plan.path.end
    half = board.edition.space.arcs.fixed
    wedges = {}
    for item in map(car.item, car.numbers("gun", "rocket")):
        if not item.arc:
            way = pointing(pose, facing_of(item))
            wedge = pose.center, *(ahead(pose.center, way + turn, _ARC_FEET) for turn in (-half, 0, half))
            wedges[flame_of(pose, item, wedge, board.edition) or wedge] = True
    return shapes("arc", wedges)


def _struck(plan: Plan) -> Html:
    assert plan.path.hit
    hit = plan.path.hit
    whole = hit.shape.kind != "boundary" and shapes("struck", [hit.shape.polygon])
    return tag("g", whole, pinned(hit.point, tag("circle.struck", r=6)), picture.numbers([hit.shape]))


def _next_gate(board: Board, name: str) -> Html | None:
    gates = board.arena.scenario.gates
    if not gates or board.on_foot(name):
        return None
    gate = outline(gates[board.token(name).gates % len(gates)])
    sign = pinned(middle(gate), tag("text.sign", "Next", y=-22))
    return tag(f"g.{picture.paint_of(board, name)}", shapes("next-gate", [gate]), len(gates) > 1 and sign)
