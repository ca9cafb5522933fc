"""The book's own drivers by name, and the hint."""

from ballistic.advice.drivers.asking import open_attacks
from ballistic.advice.drivers.novices import random, rookie
from ballistic.advice.drivers.veteran import veteran
from ballistic.advice.drivers.view import Asked, Choice, Driver, view_of
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.fight.actions import NextTurn, SettleDue
from ballistic.fight.board import Board

DRIVERS: Index[Driver] = Index({"random": random, "rookie": rookie, "veteran": veteran})


def hint(board: Board, name: str, asked: Asked = None) -> Choice:
    """What the veteran would do in that seat, and why. In its own turn the answer is always an action.

    Out of turn, with nothing `asked`, it is about the attack just made on it.
    """
    state = board.state
    board.token(name)
    if state.over or not state.round:
        raise InputError("The fight is over." if state.over else "Roll for order first.")
    if asked is not None:
        return veteran(view_of(board, name, asked))
    if name != state.turn:
        attack = next((it for it in open_attacks(board) if it.target == name), None)
        return veteran(view_of(board, name, attack)) if attack else Choice(None, f"It is {state.turn}'s turn.")
    if state.due:
        return Choice(SettleDue(), f"{state.due[0].text}, which must be settled first.")
    answer, why = veteran(view_of(board, name))
    return Choice(answer or NextTurn(), why)
