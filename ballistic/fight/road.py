"""Things on the road: dropping them, placing them, meeting them and setting them off."""

from dataclasses import dataclass

from ballistic.combat.chain import Procedure, Scene, say
from ballistic.combat.dropped import (
    Patch,
    choking_turns,
    cross,
    detonate,
    drop,
    footprint,
    load_of,
    patch_name,
    run_into,
)
from ballistic.core.errors import InputError
from ballistic.core.numbers import counted, decimal
from ballistic.fight.action import Action, acting, needed, under_way
from ballistic.fight.board import Board
from ballistic.fight.firing import order_for
from ballistic.fight.state import Laid


def laid_at(board: Board, number: int) -> Laid:
    if not 0 <= number < len(board.state.laid):
        raise InputError("There is no such thing on the road.", "laid")
    return board.state.laid[number]


def _lay(board: Board, patch: Patch, by: str) -> Procedure[Board]:
    width, length = footprint(patch, board.edition)
    size = f", {decimal(width)} ft wide and {length} ft long" if width else ""
    yield say(f"{patch_name(patch, board.edition)} is on the road{size}.", "dropped-weapons")
    return board.but(laid=(*board.state.laid, Laid(patch, board.state.turn, by)))


def _lifted(board: Board, number: int) -> Board:
    return board.but(laid=board.state.laid[:number] + board.state.laid[number + 1 :])


@dataclass(frozen=True)
class Drop(Action):
    car: str
    weapon: str
    count: int = 1
    lot: int | None = None
    by: int | None = None

    def title(self, board: Board) -> str:
        return f"{self.car} drops a load"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car = acting(board, self.car)
        order = order_for(board, car, self.weapon, self.count, self.by, self.lot)
        car, patches = yield from drop(car, order, board.edition)
        for patch in patches:
            board = yield from _lay(board, patch, car.name)
        return board.with_car(car)


@dataclass(frozen=True)
class Place(Action):
    """The referee puts a load on the road."""

    load: str = ""
    modifiers: tuple[str, ...] = ()

    def title(self, board: Board) -> str:
        return "Put something on the road"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        under_way(board)
        return (yield from _lay(board, Patch(needed(self.load, "load", "what it is"), self.modifiers), ""))


@dataclass(frozen=True)
class Clear(Action):
    """The referee takes the thing at that place in `State.laid` off the road."""

    laid: int

    def title(self, board: Board) -> str:
        return "Clear the road"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        yield say(f"{patch_name(laid_at(board, self.laid).patch, board.edition)} is gone.", "dropped-weapons")
        return _lifted(board, self.laid)


@dataclass(frozen=True)
class Cross(Action):
    """Drive at something that was dropped `feet` ahead. A proximity mine strikes `side`. On foot, only gas counts."""

    who: str
    laid: int
    feet: int | None = None
    side: str = "front"
    unavoidable: bool = False

    def title(self, board: Board) -> str:
        return f"{self.who} meets: {patch_name(laid_at(board, self.laid).patch, board.edition)}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        thing, edition, hit = laid_at(board, self.laid), board.edition, True
        if board.on_foot(self.who):
            turns = choking_turns(thing.patch, scene.dice, edition)
            yield say(
                f"{self.who} cannot attack for {counted(turns, 'turn')}." if turns else "It does no harm.", "smoke"
            )
            return board.with_walker(self.who, choking=max(turns, board.walker(self.who).choking))
        car = acting(board, self.who)
        if self.unavoidable:
            car = yield from run_into(car, thing.patch, scene, edition, facing=self.side)
        else:
            feet = needed(self.feet, "feet", "the distance")
            car, hit = yield from cross(car, thing.patch, feet, scene, edition, facing=self.side)
        board, blast = board.with_car(car, thing.by if hit else ""), load_of(thing.patch, edition)[0].attack
        return _lifted(board, self.laid) if hit and blast and blast.blast else board


@dataclass(frozen=True)
class Detonate(Action):
    """Set off one's own mine by radio, under `target` if there is one."""

    car: str
    laid: int
    target: str = ""
    side: str = "front"

    def title(self, board: Board) -> str:
        return f"{self.car} sets off a mine"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car, thing = acting(board, self.car), laid_at(board, self.laid)
        if thing.by != car.name:
            raise InputError(f"{car.name} did not drop that.", "laid")
        board = board.with_car((yield from detonate(car, [thing.patch], car.state.wheel, board.edition)))
        if self.target:
            hit = yield from run_into(board.car(self.target), thing.patch, scene, board.edition, facing=self.side)
            board = board.with_car(hit, car.name)
        return _lifted(board, self.laid)
