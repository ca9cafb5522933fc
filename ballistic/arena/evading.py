"""The sideways shift of an evading car, and the checks that let an action be refused before any die is rolled."""

from dataclasses import dataclass

from ballistic.arena.measuring import Pose
from ballistic.arena.motion import travel
from ballistic.arena.paths import Stretch, first_touch
from ballistic.arena.world import shifted, world_of
from ballistic.combat.chain import Procedure, Scene
from ballistic.combat.moving import evading
from ballistic.core.dice import follow
from ballistic.core.errors import InputError
from ballistic.core.numbers import check_range
from ballistic.fight.action import Action
from ballistic.fight.board import Board
from ballistic.fight.rolls import Script


@dataclass(frozen=True)
class Shift:
    """So many feet on that bearing, clockwise from north, with no change of heading."""

    bearing: int
    feet: int


def check_shift(board: Board, name: str, shift: Shift, dice: int) -> Pose:
    """Refuse a shift that the car cannot make for that many handling dice. Gives where it would end."""
    edition = board.edition
    evading(board.car(name), dice, board.road, edition)
    check_range("shift", shift.feet, 0, edition.maneuvers.evasion.sideways)
    check_range("bearing", shift.bearing, 0, 359)
    world = world_of(board)
    others = [*world.solids(name), *world.people]
    if touch := first_touch(world.outline(name), shift.bearing, shift.feet, others):
        raise InputError(f"{name} cannot shift that way, because of {touch.shape.name}.", "shift")
    return shifted(world.poses[name], shift.bearing, shift.feet)


def shift_car(board: Board, name: str, shift: Shift, scene: Scene) -> Procedure[Board]:
    return (yield from travel(board, name, Stretch("evade", shift.bearing, shift.feet), scene))


def refusal_of(action: Action, board: Board, *, overruled: bool = False) -> InputError | None:
    """Why one of the fight's own actions would be refused, which it always is before its first die."""
    no_dice = Script(())
    try:
        follow(action.play(board, Scene(no_dice, no_dice, board.road, overruled)))
    except InputError as error:
        return error
    return None
