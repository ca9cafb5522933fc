"""The lesson's ideas in order, and what a learner does to get past each. None but the flank shot can hold them up."""

from typing import NamedTuple

from ballistic.apps.arena.seats import action_in
from ballistic.apps.lesson.duel.yard import learner, main_gun, rival
from ballistic.arena.actions import Drive, FireAt
from ballistic.combat.damage import FLANKS
from ballistic.fight.action import Action
from ballistic.fight.actions import NextTurn
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight
from ballistic.fight.log import read_step

TITLES = ("Move", "Speed", "Steer", "Handling dice", "Find a flank", "Armor", "Finish it")
MOVE, SPEED, STEER, DICE, FLANK, ARMOR, FINISH = range(len(TITLES))
# The idea that brings in each control.
BRINGS_IN = {"speed": SPEED, "ghost": STEER, "dice": DICE, "aim": FLANK, "details": FINISH, "hint": FINISH}
# A learner who will not try something is asked for this many turns.
_PATIENCE = 2


class Passed(NamedTuple):
    """An idea was passed once so many steps were `done`, in that `round`."""

    done: int
    round: int


def progress(passed: tuple[Passed, ...], before: Fight, after: Fight) -> tuple[Passed, ...]:
    """The ideas that have been passed, once the fight has gone on or been undone."""
    passed = tuple(it for it in passed if it.done <= after.done)
    fight = Fight(after.editions, before.state, after.steps, before.done)
    while fight.done < after.done and len(passed) < FINISH:
        if fight.state.turn == learner(fight.board) and _passes(passed, fight):
            passed += (Passed(fight.done + 1, fight.state.round),)
        fight = after if fight.done + 1 == after.done else fight.redo()
    return passed


def _passes(passed: tuple[Passed, ...], fight: Fight) -> bool:
    """Whether the next step, which is in the learner's turn, completes the idea that they are on."""
    idea = len(passed)
    board = fight.board
    action = action_in(fight.steps[fight.done])
    if idea == FLANK:
        return _is_flank_shot(action, board) or (main_gun(board) is None and isinstance(action, NextTurn))
    if not isinstance(action, NextTurn):
        return False
    if idea not in (STEER, DICE) or board.state.round - passed[-1].round >= _PATIENCE:
        return True
    bends = [step for step in fight.steps[passed[-1].done : fight.done] if _is_bend(action_in(step), board)]
    if idea == STEER:
        return bool(bends)
    rolls = (line.roll for step in bends for line in read_step(step).lines if line.roll)
    return any(roll.source != "chosen" for roll in rolls)


def _is_bend(action: Action | None, board: Board) -> bool:
    return isinstance(action, Drive) and action.car == learner(board) and bool(action.kind)


def _is_flank_shot(action: Action | None, board: Board) -> bool:
    fires = isinstance(action, FireAt) and (action.who, action.target) == (learner(board), rival(board))
    return isinstance(action, FireAt) and fires and action.measured(board).side in FLANKS
