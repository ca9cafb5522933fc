"""Who is in the fight, and the roll for order."""

from dataclasses import dataclass, replace

from ballistic.combat.car import new_state, refuse
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.hand_weapons import in_hand
from ballistic.core.names import printable
from ballistic.core.numbers import yen
from ballistic.crew.occupant import new_occupant
from ballistic.driving.turn import Order, Reflexes, roll_reflexes, turn_order
from ballistic.fight.action import Action, needed
from ballistic.fight.board import Board, sheet_for
from ballistic.fight.state import Entrant, Walker
from ballistic.fight.turns import open_turn_of

_NAME_LETTERS = 40


def _named(board: Board, name: str) -> str:
    return board.unused_name(printable(" ".join(name.split())[:_NAME_LETTERS]).strip())


def joined(board: Board, name: str, after: str = "") -> Board:
    """A latecomer goes last in the order, unless they follow someone."""
    order = board.state.order
    place = order.index(after) + 1 if after in order else len(order)
    return board.but(order=(*order[:place], name, *order[place:])) if board.state.round else board


@dataclass(frozen=True)
class AddCar(Action):
    """`code` is the car's link code. `Fight.add` makes one from a `Car`."""

    code: str
    speed: int = 0
    name: str = ""

    def title(self, board: Board) -> str:
        return f"Add {self.name or sheet_for(self.code, board.edition).car.name or 'a car'}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        sheet, edition = sheet_for(self.code, board.edition), board.edition
        name = _named(board, self.name.strip() or sheet.car.name.strip() or "Car")
        state = new_state(sheet, edition, speed=self.speed)
        yield say(f"{name} joins the fight, worth {yen(sheet.cost)}.", "prizes")
        yield from map(Report, sheet.broken)
        if board.state.round:
            reflexes = roll_reflexes(name, state.crew[0].skill("drive"), scene.dice, edition)
            state = replace(state, reflex=reflexes.score.total, reflex_dice=reflexes.bonus_dice)
            yield Report(reflexes.step)
        return joined(board.but(cars=(*board.state.cars, Entrant(name, self.code, state))), name)


@dataclass(frozen=True)
class RemoveCar(Action):
    car: str

    def title(self, board: Board) -> str:
        return f"Remove {self.car}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        gone = board.entrant(self.car)
        refuse(["A car can be removed only before the roll for order."] if board.state.round else [], "car")
        yield from ()
        return board.but(cars=tuple(car for car in board.state.cars if car is not gone))


@dataclass(frozen=True)
class AddWalker(Action):
    name: str = "Pedestrian"
    weapon: str = ""
    small_arms: int = 0

    def title(self, board: Board) -> str:
        return "Add a pedestrian"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        name, edition = _named(board, needed(self.name.strip(), "name", "a name")), board.edition
        hands = (in_hand(self.weapon, edition),) if self.weapon else ()
        skills = {**dict.fromkeys(edition.gear.skills, 0), "small-arms": self.small_arms}
        person = new_occupant(name, edition, role="pedestrian", skills=skills, gear=[held.id for held in hands])
        yield say(f"{name} joins the fight on foot.", "on-foot")
        return joined(board.but(walkers=(*board.state.walkers, Walker(person, hands))), name)


@dataclass(frozen=True)
class Start(Action):
    """Roll for order, and open the first turn."""

    def title(self, board: Board) -> str:
        return "Roll for order"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        refuse(["The fight has begun."] if board.state.round else [] if board.state.cars else ["Add a car."], "")
        for event in turn_order({car.name: car.skill(0, "drive") for car in board.cars}, scene.dice, board.edition):
            yield Report(event.step)
            if isinstance(event, Reflexes):
                board = board.with_car(
                    board.car(event.driver).but(reflex=event.score.total, reflex_dice=event.bonus_dice)
                )
            elif isinstance(event, Order):
                board = board.but(order=(*event.drivers, *(walker.name for walker in board.state.walkers)))
        return (yield from open_turn_of(board.but(round=1), board.state.order[0]))
