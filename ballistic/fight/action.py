"""What every action has, and the checks of turn, phase and action points that several share."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import TypeVar

from ballistic.combat.ability import act, too_few_points
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Report, Scene, forbid
from ballistic.combat.moving import must_slow_to
from ballistic.core.errors import InputError, Unchosen
from ballistic.core.frozen import replace
from ballistic.core.numbers import check_range, counted
from ballistic.core.work import relay
from ballistic.core.working import Step, Term
from ballistic.driving.checks import LARGEST_BONUS
from ballistic.driving.turn import action_points
from ballistic.fight.board import Board
from ballistic.fight.state import Attacked, Walker

T = TypeVar("T")


class Action(ABC):
    """A frozen dataclass of plain values. One that is not yet filled in is refused, naming the field that it needs."""

    @abstractmethod
    def title(self, board: Board) -> str: ...

    @abstractmethod
    def play(self, board: Board, scene: Scene) -> Procedure[Board]: ...

    def goes_on(self) -> bool:
        """Is this part of the same event as the last action, so that a car which has crashed need not again?"""
        return False

    def author(self, board: Board) -> str:
        """Who is to blame for anyone that its blasts catch."""
        return ""


def needed(value: T | None, field: str, what: str) -> T:
    """A field's value, or else a request to choose it."""
    if value is None or value == "":
        raise Unchosen(f"Choose {what}.", field)
    return value


def under_way(board: Board) -> None:
    if not board.state.round:
        raise InputError("Roll for order first.")
    if board.state.over:
        raise InputError("The fight is over.")


def free_to_act(board: Board, name: str) -> None:
    """Refuse while the fight is not on, or something is due from them."""
    under_way(board)
    if name == board.state.turn and board.state.due:
        raise InputError(f"Settle what is due first. {board.state.due[0].text}.")


def acting(board: Board, name: str) -> Combatant:
    """A car that is to do something, in its own turn or out of it."""
    car = board.car(name)
    free_to_act(board, name)
    return car


def has_turn(board: Board, name: str) -> bool:
    """A wreck is passed over, so its crew may use each round's action points at any time."""
    return name == board.state.turn or (not board.on_foot(name) and board.car(name).wrecked)


def own_turn(board: Board, name: str, scene: Scene) -> Procedure[None]:
    free_to_act(board, name)
    if not has_turn(board, name):
        yield from forbid([Step(f"It is {board.state.turn}'s turn.", "turn")], scene)


def speed_phase(board: Board, name: str, scene: Scene) -> Procedure[None]:
    yield from own_turn(board, name, scene)
    if name == board.state.turn:
        yield from forbid(past_speed_phase(board), scene)


def action_phase(board: Board, name: str, scene: Scene) -> Procedure[None]:
    """For what is done in one's own turn, after the Speed Phase."""
    yield from own_turn(board, name, scene)
    if name == board.state.turn and (most := speed_owed(board)) is not None and not board.car(name).state.foam_hp:
        text = f"{name} is over its top speed, and must first slow to {most} mph or less."
        yield from forbid([Step(text, "acceleration", ("top-speed",))], scene)


def on_the_move(board: Board, name: str, scene: Scene) -> Procedure[Board]:
    """For what a car meets on the road. In its own turn, that comes after the Speed Phase."""
    free_to_act(board, name)
    if name != board.state.turn:
        return board
    yield from action_phase(board, name, scene)
    return board.with_state(replace(board.state, speed_set=True))


def past_speed_phase(board: Board) -> list[Step]:
    """Why the car whose turn it is can no longer change speed."""
    state = board.state
    car = board.entrant(board.state.turn).state
    over = state.speed_set or car.maneuvered or car.move_over or any(car.points_spent)
    return [Step("The Speed Phase is over.", "turn")] if over else []


def speed_owed(board: Board) -> int | None:
    """What the car whose turn it is has yet to slow to, if it is over its top speed."""
    if board.on_foot(board.state.turn) or past_speed_phase(board):
        return None
    return must_slow_to(board.car(board.state.turn), board.road, board.edition)


def spend(board: Board, who: str, seat: int, action: str, scene: Scene) -> Procedure[Board]:
    """Pay for an action of a pedestrian, or of someone in a car."""
    yield from action_phase(board, who, scene)
    if not (walker := board.on_foot(who)):
        return board.with_car((yield from act(board.car(who), seat, action, scene, board.edition)))
    yield from on_their_feet(walker, scene)
    yield from forbid(too_few_points(who, points_on_foot(walker, board), action, board.edition), scene)
    spent = walker.points_spent + board.edition.turn.actions[action].points
    return board.with_walker(replace(walker, points_spent=spent))


def deed(board: Board, who: str, seat: int, key: str, scene: Scene) -> Procedure[Board]:
    """Pay for one of the deeds in the table of what a person can do."""
    return (yield from spend(board, who, seat, board.edition.characters.on_foot.deeds.pick("deed", key).action, scene))


def on_their_feet(walker: Walker, scene: Scene) -> Procedure[None]:
    if not walker.person.conscious:
        raise InputError(f"{walker.name} is {walker.person.state}.", "who")
    yield from forbid(in_the_air(walker), scene)
    if walker.harnessed and not walker.aloft:
        yield from forbid([Step(f"{walker.name} must first get out of the paraglider.", "ejection")], scene)


def in_the_air(walker: Walker) -> list[Step]:
    text = f"{walker.name} is in the air for {counted(walker.aloft, 'more turn')}."
    return [Step(text, "ejection", ("bailing-out",))] if walker.aloft else []


def points_on_foot(walker: Walker, board: Board) -> int:
    return max(action_points(board.edition, stunned=walker.person.stunned) - walker.points_spent, 0)


def modifier(value: int, rule: str) -> tuple[Term[int], ...]:
    """The referee's own term in a sum."""
    check_range("modifier", value, -LARGEST_BONUS, LARGEST_BONUS)
    return (Term("referee", value, rule),) if value else ()


def watched(procedure: Procedure[T], kind: type | tuple[type, ...]) -> Generator[Report, None, tuple[T, list[Report]]]:
    """Run a procedure, and also give those of its reports whose detail is of that kind."""
    seen: list[Report] = []

    def note(report: Report) -> list[Report]:
        seen.append(report)
        return [report]

    result = yield from relay(procedure, note)
    return result, [report for report in seen if isinstance(report.detail, kind)]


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
