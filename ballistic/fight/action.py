"""What every action has, and the checks that several share."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import TypeVar

from ballistic.combat.car import Combatant, refuse
from ballistic.combat.chain import Procedure, Report, Scene
from ballistic.core.errors import InputError, Unchosen
from ballistic.core.numbers import check_range
from ballistic.core.work import relay
from ballistic.core.working import Term
from ballistic.driving.checks import LARGEST_BONUS
from ballistic.fight.board import Board

T = TypeVar("T")


class Action(ABC):
    """A frozen dataclass of plain values. One that is not yet filled in is refused, naming the field that it needs."""

    @abstractmethod
    def title(self, board: Board) -> str: ...

    @abstractmethod
    def play(self, board: Board, scene: Scene) -> Procedure[Board]: ...


def needed(value: T | None, field: str, what: str) -> T:
    if value is None or value == "":
        raise Unchosen(f"Choose {what}.", field)
    return value


def under_way(board: Board) -> None:
    refuse([] if board.state.round else ["Roll for order first."], "")
    refuse(["The fight is over."] if board.state.over else [], "")


def free_to_act(board: Board, name: str) -> None:
    under_way(board)
    if name == board.state.turn and board.state.due:
        raise InputError(f"Settle what is due first. {board.state.due[0].text}.")


def acting(board: Board, name: str, *, own_turn: bool = False) -> Combatant:
    car = board.car(name)
    free_to_act(board, name)
    refuse([f"It is {board.state.turn}'s turn."] if own_turn and name != board.state.turn else [], "car")
    return car


def past_speed_phase(board: Board) -> str:
    """Why the car whose turn it is can no longer change speed, or "" if it can."""
    state, car = board.state, board.entrant(board.state.turn).state
    over = state.speed_set or car.maneuvered or car.move_over or any(car.points_spent)
    return "The Speed Phase is over." if over else ""


def modifier(value: int, rule: str) -> tuple[Term[int], ...]:
    """The referee's own term in a sum."""
    check_range("modifier", value, -LARGEST_BONUS, LARGEST_BONUS)
    return (Term("referee", value, rule),) if value else ()


def watched(procedure: Procedure[T], kind: type) -> Generator[Report, None, tuple[T, list[Report]]]:
    """Run a procedure, and also give those of its reports whose detail is of that kind."""
    seen: list[Report] = []

    def note(report: Report) -> list[Report]:
        seen.append(report)
        return [report]

    result = yield from relay(procedure, note)
    return result, [report for report in seen if isinstance(report.detail, kind)]
