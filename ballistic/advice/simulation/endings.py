"""What ended a fight."""

from ballistic.arena.actions import FireAt
from ballistic.arena.goals import has_finished, in_the_running
from ballistic.combat.dropped import is_charge, load_of
from ballistic.fight.action import Action
from ballistic.fight.actions import SettleDue
from ballistic.fight.board import Board

ENDINGS = {
    "wrecked": "Shot to a wreck",
    "crew": "Crew out of action",
    "collision": "Ram or crash",
    "fire": "Fire",
    "mine": "Mine or charge",
    "fled": "Left the map",
    "finish": "Reached the finish",
    "time": "Out of time",
}


def ending_of(before: Board, action: Action, after: Board) -> str:
    """From the last step. It names the last blow, whatever did the most harm before that."""
    names = [car.name for car in after.state.cars]
    if after.arena.timed_out:
        return "time"
    if any(has_finished(after, name) for name in names):
        return "finish"
    beaten = [name for name in names if in_the_running(before, name) and not in_the_running(after, name)]
    if any(after.token(name).left for name in beaten):
        return "fled"
    if isinstance(action, FireAt):
        return "wrecked" if any(after.car(name).wrecked for name in beaten) else "crew"
    due = before.state.due[0].kind if isinstance(action, SettleDue) else ""
    if due in ("fire", "tank", "engine"):
        return "fire"
    if _explosives(after) < _explosives(before):
        return "mine"
    moved = any(trail.name in names for trail in after.arena.trails)
    return "collision" if moved or due in ("roll", "skid") or any(after.car(it).wrecked for it in beaten) else "crew"


def _explosives(board: Board) -> int:
    patches = (laid.patch for laid in board.state.laid)
    return sum(is_charge(patch) or bool(load_of(patch, board.edition)[0].attack) for patch in patches)
