"""Passing the turn, and settling what is due as one opens."""

from dataclasses import dataclass

from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.dropped import lasts, load_of
from ballistic.combat.fire import burn_person, replaced
from ballistic.combat.state import rested
from ballistic.combat.turns import Due, due, open_turn, settle
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.crew import harm
from ballistic.driving.skids import Skid
from ballistic.fight.action import Action, free_to_act, speed_owed, under_way, watched
from ballistic.fight.board import Board, fighting
from ballistic.fight.state import Walker


def open_turn_of(board: Board, name: str) -> Procedure[Board]:
    """Age what lies on the road, refill what a turn refills, and list what is due."""
    laid = []
    for thing in board.state.laid:
        if thing.clock == name:
            thing = replace(thing, patch=replace(thing.patch, turns=thing.patch.turns + 1))
        if lasts(thing.patch, board.edition):
            laid.append(thing)
        else:
            yield say(f"The {load_of(thing.patch, board.edition)[0].name.lower()} blows away.", "smoke", "gas")
    if walker := board.on_foot(name):
        board = board.with_walker(replace(walker, points_spent=0, hands=rested(walker.hands)))
        items = _due_on_foot(walker)
    else:
        car = open_turn(board.car(name), board.road, board.edition)
        board = board.with_car(car)
        items = due(car, board.edition)
    state = replace(board.state, turn=name, due=items, speed_set=False, attacks=(), bursts=(), detonating=())
    return board.with_state(state).with_laid(tuple(laid))


def open_turn_at(board: Board, place: int) -> Procedure[Board]:
    """Open the turn at that place in the order. Anyone out of the fight, with nothing due, is passed over.

    No turn opens after an arena's last round. It is `timed_out` instead, and then ends the fight itself.
    """
    order = board.state.order
    for step in range(len(order)):
        if step:
            board = yield from _close_turn(board)
        at = (place + step) % len(order)
        if at == 0 and place + step > 0:
            arena = board.state.arena
            if arena and board.state.round == arena.scenario.round_limit(board.edition):
                state = replace(board.state, turn=order[-1], due=(), arena=replace(arena, timed_out=True))
                return board.with_state(state)
            board = board.with_state(replace(board.state, round=board.state.round + 1))
        board = yield from open_turn_of(board, order[at])
        if _worth_a_turn(board):
            break
    yield say(f"Round {board.state.round}: it is {board.state.turn}'s turn.", "turn-order")
    return board


def _close_turn(board: Board) -> Procedure[Board]:
    if not (walker := board.on_foot(board.state.turn)):
        return board
    if walker.aloft == 1:
        yield say(f"{walker.name} lands.", "ejection", gist="lands", who=walker.name)
    choking, stuck, aloft = (max(turns - 1, 0) for turns in (walker.choking, walker.stuck, walker.aloft))
    return board.with_walker(replace(walker, choking=choking, stuck=stuck, aloft=aloft))


def _due_on_foot(walker: Walker) -> tuple[Due, ...]:
    items = [Due("occupant", f"{walker.name} is {walker.person.state}")] if walker.person.ailing else []
    fires = walker.fires if walker.person.state != "dead" else ()
    return (*items, *(Due("fire", f"{walker.name} is on fire", fire.number) for fire in fires))


def _worth_a_turn(board: Board) -> bool:
    name = board.state.turn
    walker = board.on_foot(name)
    able = (walker.person.conscious and not walker.aloft) if walker else fighting(board.car(name))
    return able or bool(board.state.due)


def slow_as_owed(board: Board) -> Procedure[Board]:
    if (most := speed_owed(board)) is None:
        return board
    car = board.car(board.state.turn).at_most(most)
    yield say(f"{car.name} is over its top speed, and slows to {most} mph.", "acceleration", "top-speed")
    return board.with_car(car)


@dataclass(frozen=True)
class NextTurn(Action):
    """A car that is over its top speed, and has not slowed, slows now by the least that it must."""

    def title(self, board: Board) -> str:
        return "Next turn"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        free_to_act(board, board.state.turn)
        board = yield from slow_as_owed(board)
        board = yield from _close_turn(board)
        return (yield from open_turn_at(board, board.state.order.index(board.state.turn) + 1))


@dataclass(frozen=True)
class SettleDue(Action):
    """The first thing that is due. The referee may have it `waived` for this turn."""

    waived: bool = False

    def title(self, board: Board) -> str:
        return f"{board.state.turn}: {board.state.due[0].text}" if board.state.due else "Nothing is due"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        under_way(board)
        if not board.state.due:
            raise InputError("Nothing is due.")
        item = board.state.due[0]
        name = board.state.turn
        board = board.with_state(replace(board.state, due=board.state.due[1:]))
        if self.waived:
            yield say("The referee waives it for this turn.", "fight-tracker")
            return board
        if walker := board.on_foot(name):
            return (yield from _settle_on_foot(board, walker, item, scene))
        car, skids = yield from watched(settle(board.car(name), item, scene, board.edition), Skid)
        if item.kind == "skid" and skids:
            yield say("The skid takes the place of the Speed Phase and the move.", "regaining-control", "regain")
        return board.with_car(car)


def _settle_on_foot(board: Board, walker: Walker, item: Due, scene: Scene) -> Procedure[Board]:
    if item.kind == "occupant":
        change = harm.open_turn(walker.person, scene.dice, board.edition)
        yield from map(Report, change.steps)
        return board.with_walker(replace(walker, person=change.after))
    for fire in walker.fires:
        if fire.number == item.number:
            person, left = yield from burn_person(walker.person, fire, scene.dice, board.edition)
            board = board.with_walker(replace(walker, person=person, fires=replaced(walker.fires, fire, left)))
    return board
