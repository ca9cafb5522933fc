"""Whom to ask next, and holding each driver to what a player may do."""

from collections.abc import Mapping
from math import dist
from typing import NamedTuple

from ballistic.advice.drivers.view import Asked, Choice, Driver, Evade, Threat, view_of
from ballistic.arena.actions import Drive, Eject, FireAt, LayAt, Run
from ballistic.arena.planning import plan_drive
from ballistic.arena.tokens import feet_left
from ballistic.arena.world import world_of
from ballistic.combat.chain import Question
from ballistic.combat.moving import evading
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.frozen import replace
from ballistic.fight import actions
from ballistic.fight.action import Action
from ballistic.fight.board import Board, fighting
from ballistic.fight.state import Attacked

# By the name of the car. Its crew on foot have the same driver, and whoever has none is a person.
Drivers = Mapping[str, Driver]

MOST_STEPS = 100
_PLAYERS = (
    *(Drive, FireAt, Run, LayAt, Eject, actions.NextTurn, actions.SetSpeed, actions.Drop, actions.Lay, actions.Work),
    *(actions.Detonate, actions.GetOut, actions.GetIn, actions.Reload, actions.FirstAid, actions.Punch),
)


class DriverError(BallisticError):
    """A driver raised, broke a rule, or would not end its turn."""


class Intended(NamedTuple):
    """What `who` means to do and `why`, and then why any target evades it."""

    who: str
    action: Action
    why: str = ""
    evades: str = ""


def driver_of(board: Board, name: str, drivers: Drivers) -> Driver | None:
    return drivers.get(name) or drivers.get(board.side_of(name))


def fault(board: Board, name: str, drivers: Drivers, what: str) -> DriverError:
    driver = driver_of(board, name, drivers)
    called = getattr(driver, "__name__", type(driver).__name__)
    return DriverError(f"In round {board.state.round}, {name}'s driver ({called}) {what}")


def next_intended(board: Board, drivers: Drivers) -> Intended | None:
    """A computer's counter-attack, or else its turn's next action, with any computer's evasion filled in.

    There is none if the fight is not on, or the turn is a person's.
    """
    state = board.state
    if state.over or not state.round:
        return None
    intended = (state.attacks and _counter_attack(board, drivers)) or _own_turn(board, drivers)
    return with_reaction(board, intended, drivers) if intended else None


def open_attacks(board: Board) -> list[Attacked]:
    """The attacks of the step just played, which their targets may now answer."""
    flashes = board.arena.flashes
    return [
        attack
        for attack in dict.fromkeys(board.state.attacks)
        if any(it.by == attack.by and (it.target == attack.target or it.kind == "flame") for it in flashes)
    ]


def threatened(board: Board, action: Action) -> str:
    """The car that is able to evade this attack or ram, if there is one."""
    name = ""
    if isinstance(action, FireAt):
        name = action.target
    elif isinstance(action, Drive):
        name = _rammed(board, action)
    if not any(car.name == name for car in board.state.cars):
        return ""
    try:
        evading(board.car(name), 1, board.road, board.edition)
    except InputError:
        return ""
    return name


def with_reaction(board: Board, intended: Intended, drivers: Drivers) -> Intended:
    """With the evasion of any computer that the action threatens. The action may be a person's."""
    action = intended.action
    if not isinstance(action, FireAt | Drive):
        return intended
    name = threatened(board, action)
    if not (name and driver_of(board, name, drivers)):
        return intended
    evade, why = _ask(board, name, Threat(action), drivers)
    if evade is None:
        return intended
    if not isinstance(evade, Evade):
        raise fault(board, name, drivers, f"answered a threat with {evade!r}; give an Evade or None.")
    return intended._replace(action=evaded(action, evade), evades=why or "It evades.")


def evaded(action: FireAt | Drive, evade: Evade) -> FireAt | Drive:
    if isinstance(action, Drive):
        return replace(action, dodge=evade.shift)
    return replace(action, evade=evade.dice, shift=evade.shift)


def dice_for(board: Board, question: Question, drivers: Drivers) -> int:
    dice = _ask(board, question.car, question, drivers).answer
    most = question.most.dice
    if dice is None:
        return most
    if type(dice) is not int or not 0 <= dice <= most:
        text = f"answered {dice!r} when asked for handling dice; give a number from 0 to {most}, or None."
        raise fault(board, question.car, drivers, text)
    return dice


def _ask(board: Board, name: str, asked: Asked, drivers: Drivers) -> Choice:
    driver = driver_of(board, name, drivers)
    try:
        choice = driver(view_of(board, name, asked)) if driver else None
    except Exception as error:
        raise fault(board, name, drivers, f"raised {type(error).__name__}: {error}") from error
    if not isinstance(choice, Choice | None):
        raise fault(board, name, drivers, f"returned {choice!r}; return a Choice or None.")
    return choice or Choice()


def _counter_attack(board: Board, drivers: Drivers) -> Intended | None:
    for attack in open_attacks(board):
        action, why = _ask(board, attack.target, attack, drivers)
        if action is not None:
            if not isinstance(action, FireAt | actions.Drop):
                text = f"answered an attack with {action!r}; give a FireAt, a Drop or None."
                raise fault(board, attack.target, drivers, text)
            return Intended(attack.target, _allowed(board, attack.target, action, drivers), why)
    return None


def _own_turn(board: Board, drivers: Drivers) -> Intended | None:
    name = board.state.turn
    if not driver_of(board, name, drivers):
        return None
    if board.state.due:
        return Intended(name, actions.SettleDue(), f"{board.state.due[0].text}.")
    walker = board.on_foot(name)
    if not (walker.person.conscious if walker else fighting(board.car(name))) or board.token(name).left:
        return Intended(name, actions.NextTurn(), "It is out of the fight.")
    answer, why = _ask(board, name, None, drivers)
    action = actions.NextTurn() if answer is None else _allowed(board, name, answer, drivers)
    # Ending a turn drives the rest of the move, but only a drive can be dodged.
    coasts = isinstance(action, actions.NextTurn) and not (walker or board.arena.move.reversing)
    return Intended(name, Drive(name) if coasts and threatened(board, Drive(name)) else action, why)


def _allowed(board: Board, name: str, action: object, drivers: Drivers) -> Action:
    """The rules judge the rest, as the action is played."""
    if not isinstance(action, Action):
        raise fault(board, name, drivers, f"chose {action!r} in its turn; give an action or None.")
    if not isinstance(action, _PLAYERS) or any(map(vars(action).get, ("modifier", "from_roof"))):
        raise fault(board, name, drivers, f"chose {action!r}, which only the referee may do.")
    if (actor := getattr(action, "car", getattr(action, "who", name))) != name:
        raise fault(board, name, drivers, f"chose an action for {actor}.")
    dodges = isinstance(action, Drive) and action.dodge and _rammed(board, replace(action, dodge=None))
    if dodges or (isinstance(action, FireAt) and (action.evade or action.shift)):
        raise fault(board, name, drivers, "chose how its target evades.")
    return action


def _rammed(board: Board, drive: Drive) -> str:
    if not (left := float(feet_left(board))) and not drive.reverse:
        return ""
    poses = world_of(board).poses
    x, y, _ = poses[drive.car]
    # Planning is slow, and most drives end far from any car.
    slides = drive.kind not in ("", "bend") or drive.reverse or board.arena.scenario.map.ramps
    feet = left if drive.after is None else float(drive.before + drive.after)
    reach = feet + 1.1 * board.edition.space.sizes.car_length + board.edition.space.sizes.car_width
    if not slides and all(name == drive.car or dist((x, y), it[:2]) > reach for name, it in poses.items()):
        return ""
    plan = plan_drive(board, drive)
    return plan.hit.target if plan.hit and plan.hit.shape.kind == "car" and not plan.refusal else ""
