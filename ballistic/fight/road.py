"""Things on the road: dropping them, placing them, meeting them and setting them off."""

from dataclasses import dataclass

from ballistic.combat import dropped
from ballistic.combat.car import swapped
from ballistic.combat.chain import Procedure, Scene, forbid, say
from ballistic.combat.dropped import Patch
from ballistic.combat.hand_weapons import against_leaning_out
from ballistic.combat.hits import land, splash
from ballistic.combat.orders import Trigger
from ballistic.combat.state import is_laid
from ballistic.combat.targeting import Sight
from ballistic.combat.volley import blast_of
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.numbers import check_range, counted, decimal
from ballistic.core.working import Step
from ballistic.fight.action import (
    Action,
    acting,
    action_phase,
    attacking,
    free_to_act,
    in_the_air,
    needed,
    on_the_move,
    spend,
    under_way,
)
from ballistic.fight.board import Board, item_number
from ballistic.fight.state import Burst, Laid, Walker
from ballistic.fight.weapons import choking, order_for


def laid_at(board: Board, number: int) -> Laid:
    if not 0 <= number < len(board.state.laid):
        raise InputError("There is no such thing on the road.", "laid")
    return board.state.laid[number]


def _lay(board: Board, patch: Patch, by: str) -> Procedure[Board]:
    width, length = dropped.footprint(patch, board.edition)
    size = f", {decimal(width)} ft wide and {length} ft long" if width else ""
    yield say(f"Now on the road: {dropped.patch_name(patch, board.edition)}{size}.", "dropped-weapons")
    return board.with_laid((*board.state.laid, Laid(patch, board.state.turn, by)))


def _lifted(board: Board, number: int) -> Board:
    return board.with_laid(board.state.laid[:number] + board.state.laid[number + 1 :])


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
        order = order_for(board, self.car, Trigger(item_number(car, self.weapon), lot=self.lot), self.count, self.by)
        board = yield from attacking(board, self.car, None, scene)
        car, patches = yield from dropped.drop(car, order, scene, board.edition)
        for patch in patches:
            board = yield from _lay(board, patch, car.name)
        return board.with_car(car)


@dataclass(frozen=True)
class Lay(Action):
    """Put the gear at `hand` on the road: a slick, a strip, or a charge of `count` pounds. `toward` is a car's side."""

    who: str
    by: int = 0
    hand: int = 0
    count: int = 1
    toward: str = "rear"

    def title(self, board: Board) -> str:
        return f"{self.who}: {board.edition.gear.items[board.held(self.who, self.by, self.hand).id].name}"

    def alike(self, board: Board) -> list[int]:
        """The hands that hold what can be laid in one go. Only the pounds of a charge add up."""
        held = board.held(self.who, self.by, self.hand)
        others = [hand for hand, other in enumerate(board.hands(self.who, self.by)) if other == held]
        others.sort(key=lambda hand: hand != self.hand)
        return others if board.edition.gear.items[held.id].attack else others[:1]

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        held = board.held(self.who, self.by, self.hand)
        edition = board.edition
        item = edition.gear.items[held.id]
        name = board.person(self.who, self.by).name
        if not (is_laid(item, edition) and held.rounds):
            raise InputError(f"{name} has no {item.name} to put on the road.", "hand")
        hands = self.alike(board)
        check_range("count", self.count, 1, len(hands))
        if walker := board.on_foot(self.who):
            yield from forbid(choking(walker) if item.slick_area else [], scene)
        else:
            reasons = against_leaning_out(board.car(self.who), self.by, held, self.toward, edition)
            if item.vehicle_part:
                reasons = [Step(f"The {item.name} is unrolled on foot.", "laid-by-hand", ("laid-by-hand",))]
            yield from forbid(reasons, scene)
        board = yield from spend(board, self.who, self.by, "simple", scene)
        for hand in hands[: self.count]:
            board = board.with_held(self.who, self.by, hand, replace(held, rounds=0))
        if item.slick_area:
            text = f"{name} throws it up to {item.thrown} ft, and it covers {item.slick_area} sq ft."
            yield say(text, "laid-by-hand", "laid-by-hand")
        return (yield from _lay(board, dropped.laid_by_hand(held.id, self.count, edition), self.who))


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
        yield say(f"{dropped.patch_name(laid_at(board, self.laid).patch, board.edition)} is gone.", "dropped-weapons")
        return _lifted(board, self.laid)


@dataclass(frozen=True)
class Cross(Action):
    """Drive at something that was dropped `feet` ahead. A proximity mine strikes `side`. On foot, one is in it."""

    who: str
    laid: int
    feet: int | None = None
    side: str = "front"
    unavoidable: bool = False

    def title(self, board: Board) -> str:
        return f"{self.who} meets: {dropped.patch_name(laid_at(board, self.laid).patch, board.edition)}"

    def author(self, board: Board) -> str:
        return laid_at(board, self.laid).by

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        thing = laid_at(board, self.laid)
        edition = board.edition
        load = dropped.load_of(thing.patch, edition)[0]
        hit = True
        free_to_act(board, self.who)
        if dropped.is_charge(thing.patch):
            raise InputError(f"The {load.name} does nothing until it is set off.", "laid")
        if walker := board.on_foot(self.who):
            board = yield from _step_in(board, walker, thing, scene)
        else:
            certain = self.unavoidable or dropped.is_gas(load)
            feet = 0 if certain or load.hazard else needed(self.feet, "feet", "the distance")
            board = yield from on_the_move(board, self.who, scene)
            car = board.car(self.who)
            if certain:
                car = yield from dropped.run_into(car, thing.patch, scene, edition, facing=self.side)
            else:
                car, hit = yield from dropped.cross(car, thing.patch, feet, scene, edition, facing=self.side)
            board = board.with_car(car, thing.by if hit else "")
        return _lifted(board, self.laid) if hit and load.attack and load.attack.blast else board


def _step_in(board: Board, walker: Walker, thing: Laid, scene: Scene) -> Procedure[Board]:
    name = walker.name
    edition = board.edition
    yield from forbid(in_the_air(walker), scene)
    what = dropped.load_name(dropped.load_of(thing.patch, edition)[0])
    yield say(f"{name} is in the {what}.", "dropped-weapons", "on-foot-patches")
    person = yield from land(walker.person, dropped.salvos_of(thing.patch, edition), Sight(), scene, edition)
    smoking = dropped.smoke_of(thing.patch, edition) != "none"
    choked = dropped.choking_turns(thing.patch, scene.dice, edition) if smoking else 0
    stuck = edition.gear.items[thing.patch.gear].slick_turns if thing.patch.gear else 0
    for turns, verb, rule in (choked, "attack", "smoke"), (stuck, "move", "laid-by-hand"):
        if turns:
            gist = f"cannot {verb} for {counted(turns, 'turn')}"
            yield say(f"{name} {gist}.", rule, gist=gist, who=name)
    # The turn in which it happens is not one of those that are lost.
    if name == board.state.turn:
        choked, stuck = (turns + 1 if turns else 0 for turns in (choked, stuck))
    board = board.with_walker(replace(walker, choking=max(choked, walker.choking), stuck=max(stuck, walker.stuck)))
    return board.with_person(name, 0, person, thing.by)


@dataclass(frozen=True)
class Detonate(Action):
    """Set off one's own mine or charge by radio, under `target` if there is one. One action pays for a whole turn's.

    `car` may name a pedestrian. In a car, it is done from seat `by`, or else by the driver.
    """

    car: str
    laid: int
    target: str = ""
    side: str = "front"
    by: int | None = None

    def title(self, board: Board) -> str:
        return f"{self.car} sets off: {dropped.patch_name(laid_at(board, self.laid).patch, board.edition)}"

    def author(self, board: Board) -> str:
        return self.car

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        thing = laid_at(board, self.laid)
        edition = board.edition
        if not dropped.is_remote(thing.patch, edition):
            raise InputError("Only a mine with a remote detonator, or a charge, can be set off from afar.", "laid")
        if board.side_of(thing.by) != board.side_of(self.car):
            yield from forbid([Step(f"{self.car} did not drop that.", "mines")], scene)
        if self.car in board.state.detonating:
            yield from action_phase(board, self.car, scene)
        else:
            usual = 0 if board.on_foot(self.car) else board.car(self.car).state.wheel
            seat = usual if self.by is None else self.by
            board = yield from spend(board, self.car, seat, "simple", scene)
            board = board.with_state(replace(board.state, detonating=(*board.state.detonating, self.car)))
        salvos = dropped.salvos_of(thing.patch, edition)
        what = dropped.load_name(dropped.load_of(thing.patch, edition)[0])
        burst = blast_of(salvos[0].name, salvos[0].attack, None) if salvos else None
        yield say(f"{self.car} sets off the {what}.", "mines", detail=burst, gist=f"sets off the {what}", who=self.car)
        if walker := board.on_foot(self.target):
            board = yield from _step_in(board, walker, replace(thing, by=self.car), scene)
        elif self.target:
            hit = yield from dropped.run_into(board.car(self.target), thing.patch, scene, edition, facing=self.side)
            board = board.with_car(hit, self.car)
        return _lifted(board, self.laid)


@dataclass(frozen=True)
class Splash(Action):
    """A pedestrian was `feet` from the blast at that place in `State.bursts`: by default, the latest."""

    who: str
    feet: int | None = None
    burst: int = -1

    def title(self, board: Board) -> str:
        return f"{self.who} is near a blast"

    def chosen(self, board: Board) -> Burst:
        if not -1 <= self.burst < len(board.state.bursts) or not board.state.bursts:
            raise InputError("There has been no such blast this turn.", "burst")
        return board.state.bursts[self.burst]

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        walker = board.walker(self.who)
        burst = self.chosen(board)
        blast = burst.blast
        feet = needed(self.feet, "feet", "the distance")
        again = [Step(f"That blast has already caught {self.who}.", "blast")] if self.who in burst.caught else []
        yield from forbid([*in_the_air(walker), *again], scene)
        damage = blast.damage
        if damage is None:
            damage = max(scene.dice.total(f"the {blast.name}'s damage", blast.attack.damage), 0)
        person = yield from splash(walker.person, blast.attack, damage, feet, board.edition)
        burst = Burst(replace(blast, damage=damage), burst.by, (*burst.caught, self.who))
        bursts = swapped(board.state.bursts, self.burst % len(board.state.bursts), burst)
        return board.with_state(replace(board.state, bursts=bursts)).with_person(self.who, 0, person, burst.by)
