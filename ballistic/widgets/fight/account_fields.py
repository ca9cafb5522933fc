"""What the referee is asked about the end of a fight and its accounts."""

from collections.abc import Iterator

from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.ending import salvageable
from ballistic.widgets.fight.parts import Ask


def account_asks(action: do.Action, board: Board) -> Iterator[Ask]:
    edition = board.edition
    cars = {car.name: car.name for car in board.state.cars}
    match action:
        case do.End():
            for key, place in zip(("winner", "second", "third"), edition.money.places[: len(cars)], strict=False):
                yield Ask(key, place.name, cars | {"": "Nobody"})
        case do.Salvage():
            yield Ask("target", "From", {name: name for name in cars if name != action.car})
            if action.target:
                yield Ask(
                    "item",
                    "Part",
                    {str(n): board.car(action.target).item(n).name for n in salvageable(board, action.target)},
                )
            yield from (Ask("repair", "Repair, if not the crew's", step=1), Ask("kept", "Keep it"))
