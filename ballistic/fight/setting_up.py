"""Who is in the fight, and the roll for order."""

from dataclasses import dataclass

from ballistic.combat.ability import top_speed_of
from ballistic.combat.car import Combatant, new_state
from ballistic.combat.chain import Caution, Procedure, Report, Scene, say
from ballistic.combat.state import in_hand
from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.names import printable
from ballistic.core.numbers import check_range, yen
from ballistic.core.working import Step
from ballistic.crew.occupant import new_occupant
from ballistic.driving.turn import Reflexes, TurnOrder, roll_reflexes, turn_order
from ballistic.fight.action import Action, needed
from ballistic.fight.board import Board, sheet_for
from ballistic.fight.state import Entrant, Walker
from ballistic.fight.turns import open_turn_of

_NAME_LETTERS = 40


def name_for(board: Board, name: str) -> str:
    return board.unused_name(printable(" ".join(name.split())[:_NAME_LETTERS]).strip())


def warnings_about(car: Combatant, board: Board) -> list[Step]:
    """What a referee would want to know before letting it in."""
    warnings = [*car.sheet.broken, *car.sheet.warnings]
    if car.speed > (top := top_speed_of(car, board.road, board.edition).total) and not car.wrecked:
        text = f"{car.speed} mph is over {car.name}'s top speed of {top} mph, so it must slow in each turn."
        warnings.append(Step(text, "acceleration", ("top-speed",)))
    return warnings


def joined(board: Board, newcomer: Entrant | Walker, after: str = "") -> Board:
    """With another car or pedestrian. A latecomer goes last in the order, unless they come `after` someone."""
    state = board.state
    if state.round:
        place = state.order.index(after) + 1 if after in state.order else len(state.order)
        state = replace(state, order=(*state.order[:place], newcomer.name, *state.order[place:]))
    if isinstance(newcomer, Walker):
        return board.with_state(replace(state, walkers=(*state.walkers, newcomer)))
    return board.with_state(replace(state, cars=(*state.cars, newcomer)))


@dataclass(frozen=True)
class AddCar(Action):
    """`code` is the car's link code. `Fight.add` makes one from a `Car`.

    With `dirty`, its guns have not been cleaned today. An `untrained` driver is still new to their cyberlink.
    """

    code: str
    speed: int = 0
    name: str = ""
    dirty: bool = False
    untrained: bool = False

    def title(self, board: Board) -> str:
        return f"Add {self.name or sheet_for(self.code, board.edition).car.name or 'a car'}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        sheet = sheet_for(self.code, board.edition)
        name = name_for(board, self.name.strip() or sheet.car.name.strip() or "Car")
        state = new_state(sheet, board.edition, speed=self.speed)
        parts = (
            replace(part, dirty=self.dirty and item.kind == "gun")
            for item, part in zip(sheet.items, state.parts, strict=True)
        )
        state = replace(state, parts=tuple(parts), untrained=self.untrained)
        car = Combatant(name, sheet, state)
        yield say(f"{name} joins the fight, worth {yen(sheet.cost)}.", "prizes", car=car, gist="joins the fight")
        for warning in warnings_about(car, board):
            yield Report(warning, car, detail=Caution(warning))
        if board.state.round:
            reflexes = roll_reflexes(name, car.skill(0, "drive"), scene.dice, board.edition)
            state = replace(state, reflex=reflexes.score.total, reflex_dice=reflexes.bonus_dice)
            yield Report(reflexes.step)
        return joined(board, Entrant(name, self.code, state))


@dataclass(frozen=True)
class RemoveCar(Action):
    car: str

    def title(self, board: Board) -> str:
        return f"Remove {self.car}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        gone = board.entrant(self.car)
        if board.state.round:
            raise InputError("A car can be removed only before the roll for order.", "car")
        yield say(f"{self.car} leaves the fight.", "setting-up")
        return board.with_state(replace(board.state, cars=tuple(car for car in board.state.cars if car is not gone)))


@dataclass(frozen=True)
class AddWalker(Action):
    """Their `weapon` is loaded, and they carry that many `spare_loads` for it."""

    name: str = "Pedestrian"
    weapon: str = ""
    small_arms: int = 0
    spare_loads: int = 0

    def title(self, board: Board) -> str:
        return "Add a pedestrian"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        name = name_for(board, needed(self.name.strip(), "name", "a name"))
        check_range("spare-loads", self.spare_loads, 0, limits.PARTS)
        hands = (in_hand(self.weapon, board.edition, spare_loads=self.spare_loads),) if self.weapon else ()
        skills = {**dict.fromkeys(board.edition.gear.skills, 0), "small-arms": self.small_arms}
        person = new_occupant(name, board.edition, role="pedestrian", skills=skills, gear=[held.id for held in hands])
        yield say(f"{name} joins the fight on foot.", "on-foot")
        return joined(board, Walker(person, hands))


@dataclass(frozen=True)
class Start(Action):
    """Roll for order, and open the first turn."""

    def title(self, board: Board) -> str:
        return "Roll for order"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        if board.state.round or not board.state.cars:
            raise InputError("The fight has begun." if board.state.round else "Add a car.")
        for event in turn_order({car.name: car.skill(0, "drive") for car in board.cars}, scene.dice, board.edition):
            yield Report(event.step)
            if isinstance(event, Reflexes):
                car = board.car(event.driver)
                state = replace(car.state, reflex=event.score.total, reflex_dice=event.bonus_dice)
                board = board.with_car(car.with_state(state))
            elif isinstance(event, TurnOrder):
                order = (*event.drivers, *(walker.name for walker in board.state.walkers))
                board = board.with_state(replace(board.state, order=order, round=1))
        return (yield from open_turn_of(board, board.state.order[0]))
