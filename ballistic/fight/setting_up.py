"""Who is in the fight, its conditions, the roll for order, and the referee's overrides."""

from dataclasses import dataclass, replace
from typing import Any

from ballistic.combat.car import new_state, refuse
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.hand_weapons import in_hand
from ballistic.core.errors import FileError, InputError
from ballistic.core.names import printable, slug
from ballistic.core.nodes import node_of
from ballistic.core.numbers import yen
from ballistic.core.plain import plain
from ballistic.core.structure import structure
from ballistic.crew.occupant import new_occupant
from ballistic.driving.turn import Order, Reflexes, roll_reflexes, turn_order
from ballistic.fight.action import Action, needed
from ballistic.fight.board import Board, sheet_for
from ballistic.fight.state import Entrant, State, Walker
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


@dataclass(frozen=True)
class Override(Action):
    """Set any value, with no consequences. `who` is a car, a pedestrian, or "" for the fight itself.

    `path` follows the file's keys, and rows count from 1: `hull`, `armor.front`, `motion.tires.2`, `books.cash`.
    An empty `value` clears a list or a timer. `label` is what the log calls it.
    """

    who: str
    path: str
    value: str | None
    label: str = ""

    def title(self, board: Board) -> str:
        return f"Override {self.who}" if self.who else "Change the fight"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        keys = self._keys(board)
        change: Any = None if self.value == "" else self.value
        for key in reversed(keys):
            change = {key: change}
        try:
            state = structure(node_of(change, ""), State, over=board.state)
        except FileError as error:
            raise InputError(error.faults[0].cause, "value") from None
        old, new = (_shown(value_at(one, keys)) for one in (board.state, state))
        what = ": ".join(filter(None, [self.who, self.label or self.path]))
        yield say(f"The referee changes “{what}” from {old} to {new}.", "fight-tracker")
        return board._replace(state=state)

    def _keys(self, board: Board) -> list[str]:
        keys, state = needed(self.path, "path", "what to change").split("."), board.state
        if not self.who:
            refuse(["That cannot be overridden."] if keys[0] in ("edition", "switches", "cars") else [], "path")
            return keys
        if walker := board.on_foot(self.who):
            return ["walkers", str(state.walkers.index(walker) + 1), *keys]
        within = [] if keys[0] in ("books", "hit-by") else ["state"]
        return ["cars", str(state.cars.index(board.entrant(self.who)) + 1), *within, *keys]


def value_at(value: Any, keys: list[str]) -> Any:
    for key in keys:
        if isinstance(value, tuple):
            value = value[int(key) - 1] if key.isdecimal() and 0 < int(key) <= len(value) else None
        else:
            value = value.get(key) if hasattr(value, "get") else getattr(value, slug(key).replace("-", "_"), None)
    return value


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(value) if value and isinstance(value[0], str) else str(len(value) or "none")
    return "none" if value in (None, "") else str(plain(value))
