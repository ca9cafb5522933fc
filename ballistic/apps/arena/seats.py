"""Who plays each car, what a person is asked while the computer plays, and where Undo goes back to."""

from dataclasses import replace
from functools import lru_cache

from ballistic.advice.drivers.asking import Drivers, evaded, open_attacks, threatened
from ballistic.advice.drivers.roster import DRIVERS
from ballistic.advice.drivers.view import Evade
from ballistic.apps.arena.rolling import actor_of
from ballistic.arena.actions import Drive, FireAt, Relocate, Seat
from ballistic.arena.options import attack_options
from ballistic.arena.planning import plan_drive
from ballistic.arena.world import World, world_of
from ballistic.combat.chain import Question
from ballistic.core.edition import Edition
from ballistic.driving.checks import chances_by_dice
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight
from ballistic.fight.log import read_step
from ballistic.fight.state import Attacked

# A person did these, whichever car they name.
_REFEREES = (
    *(Seat, Relocate, do.Start, do.AddCar, do.RemoveCar, do.AddWalker, do.Override, do.Damage, do.Wound, do.Place),
    *(do.Clear, do.End, do.AddLine, do.RemoveLine, do.CreditKill, do.SetCareer, do.SetDeed, do.SetRates, do.Salvage),
)
PLAYERS = {"": "A person", **{name: f"Computer: {name}" for name in DRIVERS}}


def drivers_of(board: Board) -> Drivers:
    tokens = board.state.arena.tokens if board.state.arena else ()
    return {token.name: DRIVERS[token.driver] for token in tokens if token.driver in DRIVERS}


def computer_in(board: Board, name: str) -> str:
    """The name of the driver that plays them, or nothing for a person."""
    if not (board.state.arena and name in board.state.names):
        return ""
    driver = board.token(board.side_of(name)).driver
    return driver if driver in DRIVERS else ""


def has_people(board: Board) -> bool:
    return not all(computer_in(board, name) for name in board.state.names)


def by_computer(action: do.Action | None, board: Board) -> bool:
    if action is None or isinstance(action, _REFEREES):
        return False
    return bool(computer_in(board, actor_of(action, board)))


def action_in(step: str) -> do.Action | None:
    """A change of rules has none, and nor has a step of the first release."""
    action = read_step(step).action
    return do.read_action(action) if action else None


def unevaded(action: FireAt | Drive, board: Board) -> FireAt | Drive:
    """As it was declared. A driver's own way around an obstacle is part of that."""
    plain = evaded(action, Evade(0))
    if isinstance(action, Drive) and action.dodge:
        hit = plan_drive(board, replace(action, dodge=None)).hit
        return plain if hit and hit.shape.kind == "car" else action
    return plain


def evader(action: do.Action, board: Board) -> str:
    """The car that could evade it, if that is not left to whoever acts: one of the two is the computer's."""
    if not (isinstance(action, FireAt | Drive) and drivers_of(board)):
        return ""
    name = threatened(board, unevaded(action, board))
    return name if name and (computer_in(board, name) or by_computer(action, board)) else ""


def counter_for_person(board: Board) -> Attacked | None:
    """An attack that the computer has just made in its turn, and that a person can answer."""
    return _counter_for_person(world_of(board)) if board.state.attacks and not board.state.over else None


@lru_cache(maxsize=4)
def _counter_for_person(world: World) -> Attacked | None:
    board = world.board
    for attack in open_attacks(board):
        asked = computer_in(board, board.state.turn) and not computer_in(board, attack.target)
        if asked and any(not option.refusal for option in attack_options(board, attack.target, attack.by)):
            return attack
    return None


def worth_asking(question: Question, edition: Edition) -> bool:
    return bool(question.most.dice) and chances_by_dice(question.check, question.most, edition)[0] < 1


def undone(fight: Fight, *, keep_dice: bool) -> Fight:
    """Back past the computer's steps to where a person last chose, or by a turn if only computers play."""
    if fight.pending and (earlier := _asked_within(fight)):
        return earlier
    went_back = fight.pending is not None and not isinstance(fight.pending.action, do.SettleDue)
    fight = fight.cancel()
    while fight.done and not (went_back and counter_for_person(fight.board)):
        action = action_in(fight.steps[fight.done - 1])
        reopened = fight.reopen()
        fight = reopened.cancel()
        went_back = True
        board = fight.board
        if not (action and by_computer(action, board)):
            return reopened if keep_dice else fight
        if earlier := _asked_within(reopened if reopened.pending else fight.begin(action), finished=True):
            return earlier
        if not has_people(board) and opens_a_turn(fight):
            break
    return fight


def redone(fight: Fight) -> Fight:
    """A person's step comes back with all that the computer did next."""
    fight = fight.redo()
    while fight.done < len(fight.steps) and has_people(fight.board):
        if not by_computer(action_in(fight.steps[fight.done]), fight.board):
            break
        fight = fight.redo()
    return fight


def opens_a_turn(fight: Fight) -> bool:
    return not fight.done or isinstance(action_in(fight.steps[fight.done - 1]), do.NextTurn | do.Start | Seat)


def _asked_within(fight: Fight, *, finished: bool = False) -> Fight | None:
    """The computer's pending action as it was at the last choice that a person made in it."""
    pending = fight.pending
    assert pending
    board = fight.board
    for place in reversed(range(len(pending.given))):
        if pending.given[place].source == "chosen":
            earlier = replace(fight, pending=replace(pending, given=pending.given[:place]))
            asked = earlier.preview.needs
            if isinstance(asked, Question) and not computer_in(board, asked.car) and worth_asking(asked, board.edition):
                return earlier
    action = pending.action
    if isinstance(action, FireAt | Drive) and (name := evader(action, board)) and not computer_in(board, name):
        declared = unevaded(action, board)
        if finished or pending.given or declared != action:
            return fight.begin(declared)
    return None
