"""What the referee is asked about the end of a fight and its accounts."""

from collections.abc import Iterator

from ballistic.apps.tracker.pieces import MORE, measure
from ballistic.calculators.kit.inputs import Buttons, Flag, Input, Text
from ballistic.core.numbers import signed, yen
from ballistic.crew.repair import salvage_difficulty
from ballistic.crew.settling import resale
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.ending import purse
from ballistic.fight.salvage import salvageable


def account_fields(action: do.Action, board: Board) -> Iterator[Input]:
    money = board.edition.money
    cars = {car.name: car.name for car in board.state.cars}
    match action:
        case do.End():
            for key, place in zip(("winner", "second", "third"), money.places[: len(cars)], strict=False):
                yield Buttons(key, place.name, "", cars | {"": "Nobody"})
        case do.Salvage():
            yield Buttons("target", "From", "", cars)
            if action.target:
                yield Buttons("item", "Part, its difficulty and what a shop pays", "", _salvage(board, action.target))
            yield measure("repair", "Repair, if not the crew's")
            yield Flag("kept", "Keep it")
        case do.AddLine():
            yield Text("label", "What for")
            yield Buttons("way", "The driver", "", {"pays": "Pays", "receives": "Receives"})
            yield measure("amount", "Amount, ¥", step=100)
        case do.SetCareer():
            books = board.entrant(action.car).books
            yield measure("cash", "Cash, ¥", books.cash, step=100)
            yield measure("fame", "Fame", books.fame, step=100)
            yield measure("career-kills", "Career kills", books.career_kills)
        case do.SetDeed():
            yield Buttons(
                "deed", "Deed", "", {key: f"{row.name}, {signed(row.fame)}" for key, row in money.events.items()}
            )
            yield measure("count", "How many times in all")
        case do.CreditKill():
            others = {name: name for name in board.state.names if name != action.car}
            yield Buttons("by", "The kill goes to", "", others | {"": "Nobody"})
        case do.SetRates():
            books = board.state.cars[0].books
            healing = {None: "", True: "paid", False: "free"}[books.pays_healing]
            yield measure("hull-price", "Each hull HP, ¥", books.hull_price, step=10)
            yield Buttons("healing", "Healing", healing, {"free": "Free", "paid": f"{yen(money.healing)} a wound"})
            yield measure("prize", "A league's own prize, ¥", purse(board), step=1000, group=MORE)


def _salvage(board: Board, name: str) -> dict[str, str]:
    edition = board.edition
    return {
        thing.key: f"{thing.name} · D{hard.total} · {yen(resale(thing.worth, edition))}"
        for thing in sorted(salvageable(board, name), key=lambda thing: -thing.worth)
        if (hard := salvage_difficulty(thing.part, edition))
    }
