"""Who has been attacked this turn, and so may answer."""

from dataclasses import replace

from ballistic.combat.chain import Procedure, Scene, forbid
from ballistic.core.working import Step
from ballistic.fight.action import action_phase, free_to_act, has_turn
from ballistic.fight.board import Board
from ballistic.fight.state import Attacked


def attackers(board: Board, name: str) -> list[str]:
    """Those whose attacks on it are still unanswered."""
    return [attack.by for attack in board.state.attacks if attack.target == name]


def attacking(board: Board, name: str, target: str | None, scene: Scene) -> Procedure[Board]:
    """Out of its turn, an attack must answer one from its `target`. A dropped load has none, and answers any."""
    if has_turn(board, name):
        yield from action_phase(board, name, scene)
        return board
    free_to_act(board, name)
    attacks = list(board.state.attacks)
    if answered := next((it for it in attacks if it.target == name and target in (None, it.by)), None):
        attacks.remove(answered)
        return board.with_state(replace(board.state, attacks=tuple(attacks)))
    if others := attackers(board, name):
        text = f"{name} can counter-attack only {others[0]}, who attacked it."
    else:
        text = f"It is {board.state.turn}'s turn, and {name} has no attack to answer."
    yield from forbid([Step(text, "counter-attacks", ("counter-when",))], scene)
    return board


def attacked(board: Board, target: str, by: str) -> Board:
    """Nobody can answer a counter-attack."""
    if target not in board.state.names or not has_turn(board, by):
        return board
    return board.with_state(replace(board.state, attacks=(*board.state.attacks, Attacked(target, by))))
