"""Finding a move that brings the learner's gun onto a side of the rival, and showing it on the map."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from ballistic.apps.arena.film import pinned
from ballistic.apps.arena.plan import Plan
from ballistic.apps.lesson.duel.yard import learner, main_gun, rival
from ballistic.arena.actions import Drive, FireAt
from ballistic.arena.aiming import weapon_bears
from ballistic.arena.geometry import ahead, bearing, turn_between
from ballistic.arena.measuring import Pose, zones
from ballistic.arena.options import option_for, weapons_bearing
from ballistic.arena.tokens import feet_left
from ballistic.arena.world import World, exact, world_of
from ballistic.calculators.space.map_drawing import shapes
from ballistic.combat.damage import FLANKS
from ballistic.core.dice import FACES
from ballistic.core.markup import Content, tag
from ballistic.driving.conditions import speed_row
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight

_DEGREES = 5
_PLACES = 8
_WEDGE_FEET = 45


def side_in_sights(board: Board, pose: Pose) -> str:
    """The rival's side that the gun would strike from that pose, or nothing if it has no shot."""
    if main_gun(board) not in weapons_bearing(board, learner(board), pose).get(rival(board), ()):
        return ""
    return zones(world_of(board).poses[rival(board)], pose.center, board.edition)[0]


def can_hit(board: Board) -> bool:
    """Whether the gun may fire, and has a chance."""
    gun = main_gun(board)
    salvos = () if gun is None else option_for(board, FireAt(learner(board), rival(board), str(gun))).salvos
    return any(salvo.needs <= FACES[-1] for salvo in salvos)


def flanking(plan: Plan) -> Drive | None:
    """A clear and gentle move of one bend at most, at the planned speed, that ends with a shot at a side."""
    return _flanking(world_of(plan.board))


@lru_cache(maxsize=8)
def _flanking(world: World) -> Drive | None:
    board = world.board
    plan = Plan(Fight((board.edition,), replace(board.state, edition=0)))
    for _, drive in sorted(_candidates(world), key=lambda scored: scored[0]):
        tried = replace(plan, drive=drive)
        clear = not (tried.path.refusal or tried.path.hit)
        if clear and side_in_sights(board, tried.path.end) in FLANKS and tried.arrived and can_hit(tried.arrived):
            return drive
    return None


def marks(plan: Plan) -> Content:
    """The ground from which a shot strikes a side, and the place to drag the ghost to."""
    board = plan.board
    world = world_of(board)
    center = world.poses[rival(board)].center
    # A side's zone lies between the car's diagonals.
    corners = [ahead(center, bearing(center, corner), _WEDGE_FEET) for corner in world.outline(rival(board))]
    pose = world.poses[rival(board)]
    wedges = []
    for turn in -90, 90:
        out = ahead(center, pose.heading + turn, _WEDGE_FEET)
        near = [it for it in corners if abs(turn_between(pose.heading + turn, bearing(center, it))) < 90]
        wedges.append((center, near[0], out, near[-1]))
    spot = None
    if drive := flanking(plan):
        end = replace(plan, drive=drive).path.end
        spot = pinned(end.center, tag("circle.flank-spot", r=9), tag("text.sign", "Here", y=-28))
    return tag("g.after-film.flank", shapes("flank-zone", wedges), spot, data_key="flank")


def _candidates(world: World) -> Iterator[tuple[float, Drive]]:
    """Each with a cost that is low for a gentle bend, and for a shot that would survive a shaky drag."""
    board = world.board
    name = learner(board)
    left = float(feet_left(board))
    if (gun := main_gun(board)) is None or not left:
        return
    item = board.car(name).item(gun)
    start = world.poses[name].center
    course = board.token(name).course
    target = world.poses[rival(board)]
    outline = world.outline(rival(board))
    wait = float(board.arena.move.wait)
    most = speed_row(board.car(name).speed, board.edition).max_bend
    for place in range(_PLACES + 1 if wait < left else 0):
        before = wait + (left - wait) * place / _PLACES
        corner = ahead(start, course, before)
        toward = _DEGREES * round(turn_between(course, bearing(corner, target.center)) / _DEGREES)
        for angle in (toward, toward - _DEGREES, toward + _DEGREES):
            end = Pose(*ahead(corner, course + angle, left - before), course + angle)
            aside = zones(target, end.center, board.edition)[0] in FLANKS
            if abs(angle) <= most and aside and weapon_bears(end, item, outline, board.edition):
                off = abs(turn_between(end.heading, bearing(end.center, target.center)))
                bend = Drive(name, exact(before), "bend", abs(angle), "right" if angle > 0 else "left")
                yield abs(angle) + 2 * off + 2 * place, bend if angle else Drive(name)
