"""What the veteran would do in a person's seat."""

from dataclasses import replace
from typing import NamedTuple

from ballistic.advice.drivers import roster
from ballistic.advice.drivers.view import Evade, Threat
from ballistic.apps.arena.plan import Plan, at_speed
from ballistic.apps.arena.rolling import if_all_goes_well
from ballistic.apps.arena.telling import Deed, account
from ballistic.arena.actions import Drive, FireAt, Run
from ballistic.combat.chain import Question
from ballistic.core.errors import InputError
from ballistic.core.numbers import counted
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight
from ballistic.fight.state import Attacked

_SUBJECT = "The veteran"
# A sentence can hold no more.
_MOST_DEEDS = 6


class Hint(NamedTuple):
    """For a turn it has a `plan` to draw. For a reaction it has the `answer`, which is None to let the attack go."""

    words: str
    plan: Plan | None = None
    answer: do.Action | Evade | None = None


def veterans_dice(board: Board, question: Question) -> int:
    dice = roster.hint(board, question.car, question).answer
    return dice if isinstance(dice, int) else question.most.dice


def veterans_action(board: Board) -> Deed:
    action, why = roster.hint(board, board.state.turn)
    assert isinstance(action, do.Action)
    return Deed(action, board, why)


def for_turn(fight: Fight) -> Hint:
    """The rest of the turn, if its checks are passed and its shots miss."""
    deeds: list[Deed] = []
    board: Board | None = fight.board
    while board and not board.state.over and len(deeds) < _MOST_DEEDS:
        deeds.append(deed := veterans_action(board))
        if isinstance(deed.action, do.NextTurn):
            break
        board = if_all_goes_well(deed.action, board, lambda question: question.most.dice)
    return Hint(account(deeds, _SUBJECT), _plan_of(deeds, fight))


def for_threat(action: FireAt | Drive, name: str, board: Board) -> Hint:
    evade, why = roster.hint(board, name, Threat(action))
    if not isinstance(evade, Evade):
        return Hint(f"{_SUBJECT} does not evade. {why}")
    return Hint(f"{_SUBJECT} evades, with {counted(evade.dice, 'die', 'dice')}. {why}", answer=evade)


def for_counter(attack: Attacked, board: Board) -> Hint:
    action, why = roster.hint(board, attack.target, attack)
    if not isinstance(action, do.Action):
        return Hint(f"{_SUBJECT} holds its fire. {why}")
    return Hint(account([Deed(action, board, why)], _SUBJECT), answer=action)


def _plan_of(deeds: list[Deed], fight: Fight) -> Plan:
    """Its speed and its first move."""
    plan = Plan(fight)
    for action, board, _ in deeds:
        if isinstance(action, do.SetSpeed) and action.speed != fight.car(action.car).speed:
            try:
                plan = Plan(at_speed(fight, action.speed), action.speed)
            except InputError:
                # Braking that needs dice cannot be part of a plan.
                continue
        elif isinstance(action, Run):
            return replace(plan, spot=(float(action.x), float(action.y)))
        elif isinstance(action, Drive):
            plan = replace(plan, drive=action, kind=action.kind or "bend", partway=action.after is not None)
            if risk := plan.risk:
                plan = replace(plan, dice=veterans_dice(board, Question(plan.name, risk.check, risk.most)))
            return plan
    return plan
