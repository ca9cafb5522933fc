"""Playing drivers' choices: a whole fight with no log, or one step of a logged `Fight`."""

from collections.abc import Iterator
from typing import NamedTuple

from ballistic.advice.drivers.asking import (
    MOST_STEPS,
    DriverError,
    Drivers,
    Intended,
    dice_for,
    driver_of,
    evaded,
    fault,
    next_intended,
    threatened,
)
from ballistic.advice.drivers.view import Choice, Evade, View
from ballistic.arena.actions import Drive, FireAt
from ballistic.combat.chain import Choices, Question, Scene
from ballistic.core.dice import RandomDice
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.names import check_known
from ballistic.core.work import finish
from ballistic.fight.action import Action
from ballistic.fight.actions import Start
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight
from ballistic.fight.pending import Pending, play_step, preview_of


class Move(NamedTuple):
    """One step as it was played: whose `action` it was and `why`, and the handling dice that went on each check."""

    who: str
    action: Action
    why: str
    spend: tuple[int, ...]


class Played(NamedTuple):
    """The `board` at the end. The `seed` and the `moves` are all that `replay` needs."""

    board: Board
    seed: int
    moves: tuple[Move, ...]


class _Asking(Choices):
    def __init__(self, board: Board, drivers: Drivers) -> None:
        self.board = board
        self.drivers = drivers
        self.spent: list[int] = []

    def handling_dice(self, question: Question) -> int:
        self.spent.append(dice_for(self.board, question, self.drivers))
        return self.spent[-1]


def play_out(board: Board, drivers: Drivers, seed: int) -> Played:
    """Play to the end, rolling for order if need be. Each car needs a driver. A bystander with none stands still."""
    moves = []
    end = board
    for move, end in steps_of(board, drivers, seed):  # noqa: B007
        moves.append(move)
    return Played(end, seed, tuple(moves))


def steps_of(board: Board, drivers: Drivers, seed: int) -> Iterator[tuple[Move, Board]]:
    """`play_out` a step at a time, with the board after each."""
    state = board.state
    for name in drivers:
        check_known("car", name, state.names, "drivers")
    for car in state.cars:
        if car.name not in drivers:
            raise InputError(f"{car.name} has no driver.", "drivers")
    drivers = {**{walker.name: bystander for walker in state.walkers if not walker.car}, **drivers}
    dice = RandomDice(seed)
    road = board.road
    steps = 0
    intended = next_intended(board, drivers) if state.round else Intended("", Start())
    while intended:
        asking = _Asking(board, drivers)
        try:
            after = finish(play_step(intended.action, board, Scene(dice, asking, road)))
        except InputError as error:
            raise _refused(board, intended, drivers, error) from error
        steps = steps + 1 if (after.state.round, after.state.turn) == (board.state.round, board.state.turn) else 0
        if steps > MOST_STEPS:
            raise _endless(board, drivers)
        board = after
        yield Move(intended.who, intended.action, intended.why, tuple(asking.spent)), board
        intended = next_intended(board, drivers)


def bystander(view: View) -> Choice:
    return Choice(None, "They keep still.")


def replay(opening: Fight, played: Played) -> Fight:
    """The same fight with its log, from the fight whose board it was played on."""
    dice = RandomDice(played.seed)
    fight = opening
    for move in played.moves:
        fight = fight.do(move.action, spend=move.spend, rest=dice)
    return fight


def _endless(board: Board, drivers: Drivers) -> DriverError:
    return fault(board, board.state.turn, drivers, f"took {MOST_STEPS} actions and did not end its turn.")


def _refused(board: Board, intended: Intended, drivers: Drivers, error: BallisticError) -> BallisticError:
    """An evasion that is refused is its target's fault."""
    if not driver_of(board, intended.who, drivers):
        return error
    action = intended.action
    if intended.evades and isinstance(action, FireAt | Drive):
        plain = evaded(action, Evade(0))
        if not preview_of(Pending(plain), board).refusal:
            return fault(board, threatened(board, plain), drivers, f"evaded as the rules do not allow: {error}")
    return fault(board, intended.who, drivers, f"chose {action!r}, which the rules refuse: {error}")
