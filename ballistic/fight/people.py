"""The lesser actions of a crew, and those of people on foot."""

from dataclasses import dataclass, replace
from typing import Literal

from ballistic.combat import fire, moving
from ballistic.combat.ability import acted, cannot_act
from ballistic.combat.car import refuse, swapped
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.collisions import arm_ram
from ballistic.combat.hand_weapons import reloaded
from ballistic.combat.shooting import clear_jam
from ballistic.crew import on_foot
from ballistic.crew.first_aid import treat
from ballistic.driving.turn import action_points, points_after
from ballistic.fight.action import Action, acting, free_to_act, needed, past_speed_phase
from ballistic.fight.board import Board
from ballistic.fight.setting_up import joined
from ballistic.fight.state import Walker
from ballistic.fight.turns import open_turn_of

Job = Literal["boost", "foam", "extinguish", "clear-jam", "arm-ram", "take-wheel"]
JOBS: dict[Job, str] = {
    "boost": "Open a tank",
    "foam": "Release the foam",
    "extinguish": "Fight the fire",
    "clear-jam": "Clear the jam",
    "arm-ram": "Arm the ram",
    "take-wheel": "Take the wheel",
}


def points_on_foot(walker: Walker, board: Board) -> int:
    return max(action_points(board.edition, stunned=walker.person.stunned) - walker.points_spent, 0)


def spend(board: Board, who: str, seat: int, action: str) -> Board:
    """Pay for an action of a pedestrian, or of someone in a car."""
    free_to_act(board, who)
    if not (walker := board.on_foot(who)):
        refuse(cannot_act(board.car(who), seat, action, board.edition), "by")
        return board.with_car(acted(board.car(who), seat, action, board.edition))
    refuse([] if walker.person.conscious else [f"{who} is {walker.person.state}."], "who")
    had = points_on_foot(walker, board)
    left = points_after(action, had, board.edition)
    refuse([f"{who} has too few action points left."] if left is None else [], "who")
    return board.with_walker(who, points_spent=walker.points_spent + had - (left or 0))


def _deed(board: Board, who: str, seat: int, deed: str) -> Board:
    return spend(board, who, seat, board.edition.characters.on_foot.deeds.pick("deed", deed).action)


@dataclass(frozen=True)
class Work(Action):
    """One of the `JOBS`, done from seat `by`. `number` is the fire's, or the item's place in the sheet."""

    car: str
    job: Job
    number: int = 0
    by: int = 0

    def title(self, board: Board) -> str:
        return f"{self.car}: {JOBS[self.job].lower()}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car, edition = acting(board, self.car, own_turn=self.job == "boost"), board.edition
        match self.job:
            case "boost":
                refuse([why] if (why := past_speed_phase(board)) else [], "job")
                car = yield from moving.open_tank(car, scene, edition)
            case "foam":
                car = yield from fire.release_foam(car, edition)
            case "extinguish":
                car = yield from fire.extinguish(car, self.number, self.by, edition)
            case "clear-jam":
                car = yield from clear_jam(car, self.number, self.by, edition)
            case "arm-ram":
                car = arm_ram(car, self.number, edition)
                yield say(f"{car.name}'s {car.item(self.number).name.lower()} is armed.", "ram-gear")
            case "take-wheel":
                car = yield from moving.take_wheel(car, self.by, scene, edition)
        return board.with_car(car)


@dataclass(frozen=True)
class GetOut(Action):
    """Whoever is in seat `by` jumps, or is thrown clear by the ejection seat, and is then on foot."""

    car: str
    by: int = 0
    eject: bool = False

    def title(self, board: Board) -> str:
        return f"{self.car}: {'eject' if self.eject else 'get out'}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car, edition = acting(board, self.car), board.edition
        person = board.person(self.car, self.by)
        if self.eject:
            seats = [(number, part) for number, part in car.accessories() if part.glide_per_turn]
            refuse(cannot_act(car, self.by, None, edition) if seats else [f"{car.name} has no ejection seat."], "eject")
            car = car.with_part(seats[0][0], spent=True)
            yield Report(on_foot.glide(seats[0][1], seats[0][1].glide))
        else:
            car, fall = (
                _deed(board, self.car, self.by, "exit").car(self.car),
                on_foot.leave_car(person, car.speed, edition),
            )
            person = fall.after
            yield from map(Report, fall.steps)
        car = yield from moving.vacate(car, self.by, scene, edition)
        person = replace(person, name=board.unused_name(f"{person.name} of {car.name}"))
        walker = Walker(person, car.state.hands[self.by], (), car.state.points_spent[self.by], 0, car.name, self.by)
        board = board.with_car(car).but(walkers=(*board.state.walkers, walker))
        # Their first turn on foot comes just before their car's next one.
        order = board.state.order
        return joined(board, walker.name, order[order.index(car.name) - 1])


@dataclass(frozen=True)
class GetIn(Action):
    """A pedestrian goes back to the seat that they left."""

    who: str

    def title(self, board: Board) -> str:
        return f"{self.who} gets back in"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        walker = board.walker(self.who)
        car, seat = board.car(walker.car), walker.seat
        refuse([] if on_foot.can_enter(car.speed) else [f"{car.name} is moving."], "who")
        refuse([f"{self.who} is on fire."] if walker.fires else [], "who")
        state = _deed(board, self.who, 0, "enter").state
        car = car.with_person(seat, replace(walker.person, name=car.person(seat).name)).but(
            gone=tuple(gone for gone in car.state.gone if gone != seat),
            hands=swapped(car.state.hands, seat, walker.hands),
        )
        yield say(f"{self.who} is back in {car.name}.", "on-foot")
        if state.turn == self.who:
            place = state.order.index(self.who) + 1
            name = state.order[place % len(state.order)]
            board = yield from open_turn_of(
                board.with_car(car).but(round=state.round + (place == len(state.order))), name
            )
        else:
            board = board.with_car(car)
        return board.but(
            walkers=tuple(other for other in board.state.walkers if other.name != self.who),
            order=tuple(name for name in state.order if name != self.who),
            laid=tuple(replace(it, clock=car.name) if it.clock == self.who else it for it in board.state.laid),
        )


@dataclass(frozen=True)
class Reload(Action):
    who: str
    by: int = 0
    hand: int = 0

    def title(self, board: Board) -> str:
        return f"{self.who}: reload"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        board = spend(board, self.who, self.by, "full-turn")
        walker = board.on_foot(self.who)
        hands = walker.hands if walker else board.car(self.who).state.hands[self.by]
        refuse([] if 0 <= self.hand < len(hands) else ["There is no such weapon."], "hand")
        hands = swapped(hands, self.hand, reloaded(hands[self.hand], board.edition))
        yield say(f"The weapon has {hands[self.hand].rounds} rounds in it.", "rate-of-fire")
        if walker:
            return board.with_walker(self.who, hands=hands)
        car = board.car(self.who)
        return board.with_car(car.but(hands=swapped(car.state.hands, self.by, hands)))


@dataclass(frozen=True)
class FirstAid(Action):
    """`target` is a pedestrian, or a car whose `seat` holds the patient."""

    who: str
    by: int = 0
    target: str = ""
    seat: int = 0

    def title(self, board: Board) -> str:
        return f"{self.who}: first aid"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        patient = board.person(needed(self.target, "target", "the patient"), self.seat)
        board = _deed(board, self.who, self.by, "first-aid")
        care = treat(board.person(self.who, self.by), patient, scene.dice, board.edition)
        yield Report(care.step, working=care.result.check.difficulty)
        return board.with_person(self.who, self.by, care.medic).with_person(self.target, self.seat, care.patient)


@dataclass(frozen=True)
class Punch(Action):
    who: str
    target: str = ""

    def title(self, board: Board) -> str:
        return f"{self.who} strikes {self.target}".strip()

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        target = board.walker(needed(self.target, "target", "a target"))
        refuse(["Nobody can attack themselves."] if self.target == self.who else [], "target")
        board = _deed(board, self.who, 0, "unarmed")
        blow = on_foot.strike(board.walker(self.who).person, target.person, scene.dice, board.edition)
        yield from map(Report, blow.steps)
        return board.with_walker(self.target, person=blow.after)
