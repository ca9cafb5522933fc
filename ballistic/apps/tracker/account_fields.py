"""What the referee is asked about the end of a fight and its accounts."""

from collections.abc import Iterator

from ballistic.apps.tracker.pieces import Ask
from ballistic.core.numbers import signed, yen
from ballistic.crew.repair import salvage_difficulty
from ballistic.crew.settling import resale
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.ending import purse
from ballistic.fight.salvage import salvageable


def account_asks(action: do.Action, board: Board) -> Iterator[Ask]:
    money = board.edition.money
    cars = {car.name: car.name for car in board.state.cars}
    match action:
        case do.End():
            for key, place in zip(("winner", "second", "third"), money.places[: len(cars)], strict=False):
                yield Ask(key, place.name, cars | {"": "Nobody"})
        case do.Salvage():
            yield Ask("target", "From", cars)
            if action.target:
                yield Ask("item", "Part, its difficulty and what a shop pays", _salvage(board, action.target))
            yield Ask("repair", "Repair, if not the crew's", step=1)
            yield Ask("kept", "Keep it")
        case do.AddLine():
            yield Ask("label", "What for")
            yield Ask("way", "The driver", {"pays": "Pays", "receives": "Receives"})
            yield Ask("amount", "Amount, ¥", step=100)
        case do.SetCareer():
            books = board.entrant(action.car).books
            yield Ask("cash", "Cash, ¥", step=100, shown=str(books.cash))
            yield Ask("fame", "Fame", step=100, shown=str(books.fame))
            yield Ask("career-kills", "Career kills", step=1, shown=str(books.career_kills))
        case do.SetDeed():
            yield Ask("deed", "Deed", {key: f"{row.name}, {signed(row.fame)}" for key, row in money.events.items()})
            yield Ask("count", "How many times in all", step=1)
        case do.CreditKill():
            others = {name: name for name in board.state.names if name != action.car}
            yield Ask("by", "The kill goes to", others | {"": "Nobody"})
        case do.SetRates():
            books = board.state.cars[0].books
            hull = "" if books.hull_price is None else str(books.hull_price)
            healing = {None: "", True: "paid", False: "free"}[books.pays_healing]
            yield Ask("hull-price", "Each hull HP, ¥", step=10, shown=hull)
            yield Ask("healing", "Healing", {"free": "Free", "paid": f"{yen(money.healing)} a wound"}, shown=healing)
            yield Ask("prize", "A league's own prize, ¥", step=1000, more=True, shown=str(purse(board)))


def _salvage(board: Board, name: str) -> dict[str, str]:
    edition = board.edition
    return {
        thing.key: f"{thing.name} · D{hard.total} · {yen(resale(thing.worth, edition))}"
        for thing in sorted(salvageable(board, name), key=lambda thing: -thing.worth)
        if (hard := salvage_difficulty(thing.part, edition))
    }
