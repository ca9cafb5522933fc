"""The lesser actions of a crew, and those of people on foot."""

from dataclasses import dataclass
from typing import Literal

from ballistic.combat import fire, moving
from ballistic.combat.ability import acted, unable
from ballistic.combat.car import refuse, swapped
from ballistic.combat.chain import Procedure, Report, Scene, forbid, say
from ballistic.combat.collisions import arm_ram
from ballistic.combat.engine import switch_engine
from ballistic.combat.hand_weapons import use_sunroof
from ballistic.combat.outcome import losses_of
from ballistic.combat.shooting import clear_jam
from ballistic.combat.state import can_reload, in_hand, reloaded
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.numbers import counted
from ballistic.core.working import Step
from ballistic.crew import on_foot
from ballistic.crew.harm import treat
from ballistic.fight.action import Action, acting, action_phase, deed, in_the_air, needed, speed_phase, spend, under_way
from ballistic.fight.board import Board, can_fire, can_move
from ballistic.fight.objects import is_gone
from ballistic.fight.setting_up import joined
from ballistic.fight.state import Walker
from ballistic.fight.turns import open_turn_at

Job = Literal["boost", "foam", "extinguish", "clear-jam", "arm-ram", "take-wheel", "engine", "sunroof", "unharness"]
JOBS: dict[Job, str] = {
    "boost": "Open a tank",
    "foam": "Release the foam",
    "extinguish": "Fight the fire",
    "clear-jam": "Clear the jam",
    "arm-ram": "Arm the ram",
    "take-wheel": "Take the wheel",
    "engine": "Switch the engine",
    "sunroof": "Use the sunroof",
    "unharness": "Get out of the paraglider",
}


@dataclass(frozen=True)
class Work(Action):
    """One of the `JOBS`, done from seat `by`. `number` is the fire's, or the item's place in the sheet.

    `car` may name a pedestrian, who can fight a fire or get out of a paraglider. The fire may be on another `target`.
    """

    car: str
    job: Job
    number: int = 0
    by: int = 0
    target: str = ""

    def title(self, board: Board) -> str:
        return f"{self.car}: {JOBS[self.job].lower()}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        if self.job == "extinguish":
            return (yield from self._extinguish(board, scene))
        if self.job == "unharness":
            return (yield from self._unharness(board, scene))
        if self.job == "foam":
            under_way(board)
            return board.with_car((yield from fire.release_foam(board.car(self.car))))
        car = acting(board, self.car)
        edition = board.edition
        if self.job in ("clear-jam", "engine", "sunroof"):
            yield from action_phase(board, self.car, scene)
        match self.job:
            case "boost":
                yield from speed_phase(board, self.car, scene)
                car = yield from moving.open_tank(car, scene, edition)
            case "clear-jam":
                car = yield from clear_jam(car, self.number, self.by, scene, edition)
            case "arm-ram":
                car = arm_ram(car, self.number)
                yield say(f"{car.name}'s {car.item(self.number).name.lower()} is armed.", "ram-gear")
            case "take-wheel":
                car = yield from moving.take_wheel(car, self.by, scene, edition)
            case "engine":
                car = yield from switch_engine(car)
            case "sunroof":
                car = yield from use_sunroof(car, self.by, scene, edition)
        return board.with_car(car)

    def _extinguish(self, board: Board, scene: Scene) -> Procedure[Board]:
        name = self.target or self.car
        fires = board.walker(name).fires if board.on_foot(name) else board.car(name).state.fires
        fought = fire.fire_numbered(fires, self.number, name)
        board = yield from spend(board, self.car, self.by, fire.dousing_action(fought), scene)
        left = yield from fire.extinguish(board.person(self.car, self.by), fires, fought, board.edition)
        if walker := board.on_foot(name):
            return board.with_walker(replace(walker, fires=left))
        return board.with_car(board.car(name).with_fires(left))

    def _unharness(self, board: Board, scene: Scene) -> Procedure[Board]:
        walker = board.walker(self.car)
        if not walker.harnessed:
            raise InputError(f"{self.car} is not in a paraglider.", "job")
        board = yield from deed(board.with_walker(replace(walker, harnessed=False)), self.car, 0, "unharness", scene)
        yield say(f"{self.car} gets out of the paraglider.", "ejection")
        return board.with_walker(replace(board.walker(self.car), aloft=0))


@dataclass(frozen=True)
class GetOut(Action):
    """Whoever is in seat `by` jumps, and is then on foot. Or they `eject`, to glide `feet` or their most."""

    car: str
    by: int = 0
    eject: bool = False
    feet: int | None = None

    def title(self, board: Board) -> str:
        return f"{self.car}: {'eject' if self.eject else 'get out'}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        under_way(board)
        car = board.car(self.car)
        aloft = 0
        person = board.person(self.car, self.by)
        if self.by == car.state.wheel and can_move(car) and can_fire(car):
            board = board.with_deed(car.name, "left-car")
        if self.eject:
            refuse(unable(car, self.by), "eject")
            fitted = [(number, part) for number, part in car.accessories() if part.glide_per_turn]
            own = [seat for seat in car.seat(self.by) if seat in fitted]
            if not fitted:
                raise InputError(f"{car.name} has no ejection seat.", "eject")
            if not own:
                yield from forbid([Step(f"{person.name} is not in an ejection seat.", "ejection")], scene)
            number, seat = (own or fitted)[0]
            feet = seat.glide if self.feet is None else self.feet
            car = car.used_up(number)
            aloft = on_foot.turns_aloft(seat, feet)
            gist = f"ejects, to land in {counted(aloft, 'turn')}"
            yield Report(on_foot.glide(seat, feet), gist=gist, who=person.name)
        else:
            car = (yield from deed(board, self.car, self.by, "exit", scene)).car(self.car)
            fall = on_foot.leave_car(person, car.speed, board.edition)
            gist = " and ".join(["gets out", *losses_of(person, fall.after)])
            yield Report(fall.steps[0], gist=gist, who=person.name)
            yield from map(Report, fall.steps[1:])
            person = fall.after
        car = yield from moving.vacate(car, self.by, scene, board.edition)
        person = replace(person, name=board.unused_name(f"{car.person(self.by).name} of {car.name}"))
        walker = Walker(person, car.state.hands[self.by], points_spent=car.state.points_spent[self.by])
        walker = replace(walker, car=car.name, seat=self.by, aloft=aloft, harnessed=self.eject)
        # Their first turn on foot comes just before their car's next one.
        order = board.state.order
        return joined(board.with_car(car), walker, order[order.index(car.name) - 1])


@dataclass(frozen=True)
class GetIn(Action):
    """A pedestrian goes back to the seat that they left. The car must be stopped, unless they are on its roof."""

    who: str
    from_roof: bool = False

    def title(self, board: Board) -> str:
        return f"{self.who} gets back in"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        walker = board.walker(self.who)
        car = board.car(walker.car)
        seat = walker.seat
        if car.junk or is_gone(board, car.name):
            raise InputError(f"Nothing of {car.name} is left to get into.", "who")
        if walker.fires:
            raise InputError(f"{self.who} is on fire.", "who")
        if not on_foot.can_enter(car.speed, from_roof=self.from_roof):
            yield from forbid([Step(f"{car.name} is moving, so the only way in is from its roof.", "on-foot")], scene)
        if walker.stuck:
            yield from forbid([Step(f"{self.who} is stuck in the slick.", "hand-weapons")], scene)
        board = yield from deed(board, self.who, 0, "enter", scene)
        gone = tuple(out for out in car.state.gone if out != seat)
        hands = swapped(car.state.hands, seat, walker.hands)
        car = car.with_state(replace(car.state, gone=gone, hands=hands)).with_person(seat, walker.person)
        if not (seat or car.driven):
            car = car.with_state(replace(car.state, wheel=0))
        yield say(f"{self.who} is back in {car.name}.", "on-foot", gist=f"is back in {car.name}", who=self.who)
        place = board.state.order.index(self.who)
        own = board.state.turn == self.who
        board = _aboard(board.with_car(car), self.who, car.name)
        if not own:
            return board
        board = yield from open_turn_at(board, place)
        # Their turn on foot stood just before their car's, and getting in has used it.
        if board.state.turn == car.name:
            board = board.with_car(acted(board.car(car.name), seat, "full-turn", board.edition))
        return board


def _aboard(board: Board, who: str, car: str) -> Board:
    """Take a pedestrian out of the fight. What they dropped, and whom they harmed, passes to their car."""

    def heir(name: str) -> str:
        return car if name == who else name

    state = board.state
    cars = tuple(replace(it, hit_by=car) if it.hit_by == who else it for it in state.cars)
    walkers = tuple(replace(it, hit_by=heir(it.hit_by)) for it in state.walkers if it.name != who)
    order = tuple(name for name in state.order if name != who)
    laid = tuple(replace(it, clock=heir(it.clock), by=heir(it.by)) for it in state.laid)
    return board.with_state(replace(state, cars=cars, walkers=walkers, order=order, laid=laid))


@dataclass(frozen=True)
class Reload(Action):
    """From that `lot` of the spare ammunition, or else from the first that has any."""

    who: str
    by: int = 0
    hand: int = 0
    lot: int | None = None

    def title(self, board: Board) -> str:
        return f"{self.who}: reload"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        held = board.held(self.who, self.by, self.hand)
        edition = board.edition
        item = edition.gear.items[held.id]
        name = board.person(self.who, self.by).name
        if not can_reload(item, edition):
            raise InputError(f"The {item.name} cannot be reloaded in a fight.", "hand")
        board = yield from spend(board, self.who, self.by, "full-turn", scene)
        if any(lot.rounds for lot in held.spare):
            held = reloaded(held, edition, self.lot)
        else:
            text = f"{name} has no spare ammunition for the {item.name}."
            yield from forbid([Step(text, "hand-weapons", ("launcher-ammo",))], scene)
            full = max(in_hand(held.id, edition).rounds, held.rounds)
            held = replace(held, rounds=full, owed=held.owed + full - held.rounds)
        yield say(f"{name} reloads the {item.name}, which now holds {held.rounds}.", "hand-weapons")
        return board.with_held(self.who, self.by, self.hand, held)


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
        if walker := board.on_foot(self.target):
            yield from forbid(in_the_air(walker), scene)
        board = yield from deed(board, self.who, self.by, "first-aid", scene)
        care = treat(board.person(self.who, self.by), patient, scene.dice, board.edition)
        yield Report(care.step, working=care.result.check.difficulty)
        return board.with_person(self.who, self.by, care.medic).with_person(self.target, self.seat, care.patient)
