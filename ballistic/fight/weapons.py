"""Attacks from a car or by hand, and the evasion that can answer one."""

from abc import abstractmethod
from dataclasses import dataclass

from ballistic.combat import hand_weapons, orders
from ballistic.combat.ability import unable
from ballistic.combat.attack_odds import attack_odds
from ballistic.combat.car import Combatant, refuse
from ballistic.combat.chain import Procedure, Report, Scene, forbid
from ballistic.combat.hand_weapons import Grip
from ballistic.combat.hits import AnyTarget, exposure, land
from ballistic.combat.moving import take_evasion
from ballistic.combat.orders import Order, Trigger, bears, shots_ready, why_not
from ballistic.combat.quirks import cone_of
from ballistic.combat.shooting import declare, discharge, open_fire, salvos_of
from ballistic.combat.state import Held
from ballistic.combat.targeting import Aim, Course, Sight, Smoke, attack_action, needs_range, net_speed, usual_course
from ballistic.combat.volley import Salvo
from ballistic.combat.volley_odds import Odds
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import check_range
from ballistic.core.working import Step
from ballistic.crew import on_foot
from ballistic.crew.occupant import Occupant
from ballistic.fight.action import (
    Action,
    acting,
    attacked,
    attacking,
    deed,
    free_to_act,
    has_turn,
    in_the_air,
    modifier,
    needed,
    on_their_feet,
    spend,
)
from ballistic.fight.board import Board, item_number
from ballistic.fight.objects import is_gone, new_object, things, with_thing, with_wreck, wreck_of
from ballistic.fight.state import Walker

# Which of a car's weapons fire together, and who fires them, where the player has not said.


def partners(car: Combatant, number: int, edition: Edition, toward: str | None = None) -> list[int]:
    """A weapon, and then the others that are ready to be fired with it, toward that side or the way that it faces."""
    first = car.item(number)
    side = toward or first.facing or "front"

    def joins(other: int) -> bool:
        item = car.item(other)
        alike = first.kind == "rocket" or (bool(first.link) and item.link == first.link)
        if first.kind == "dispenser":
            return alike
        return alike and bears(item.facing, item.arc, side) and shots_ready(car, Trigger(other), edition) > 0

    others = [other for other in car.numbers(first.kind) if other != number and joins(other)]
    others.sort(key=lambda other: car.item(other).name != first.name)
    return [number, *others][: edition.catalogue.firelink.most]


def order_for(board: Board, name: str, first: Trigger, count: int, by: int | None, toward: str | None = None) -> Order:
    """The `first` weapon and its partners, `count` in all. Out of its own turn, a car's attack is a counter-attack."""
    car = board.car(name)
    ready = partners(car, first.item, board.edition, toward)
    check_range("count", count, 1, len(ready))
    triggers = (first, *(Trigger(number, first.shots) for number in ready[1:count]))
    toward = toward or car.item(first.item).facing
    order = Order(triggers, car.state.wheel if by is None else by, toward, counter=not has_turn(board, car.name))
    car.person(order.by)
    return _by_best_gunner(board, car, order) if by is None and len(car.aboard) > 1 else order


def _by_best_gunner(board: Board, car: Combatant, order: Order) -> Order:
    """Of those who can fire. A tie spares the driver's action points."""
    orders = (order._replace(by=seat) for seat in car.aboard)
    able = [one for one in orders if not why_not(car, one, Sight(), board.road, board.edition)]
    return max(able, key=lambda one: (car.skill(one.by, "gunnery"), one.by != car.state.wheel), default=order)


OBJECT = "an object"


@dataclass(frozen=True, kw_only=True)
class Aimed(Action):
    """What the table shows of a shot at `target`: a car, a pedestrian, a thing or a new `OBJECT`.

    `Sight` explains most fields. A pedestrian counts as moving, unless `firer_still` or `target_still` says not.
    With no `course`, it follows from the side fired from and the side hit. `feet` is needed only where it counts.
    The target spends `evade` handling dice. `modifier` is the referee's, and adds to the roll to hit.
    """

    target: str = ""
    side: str = ""
    feet: int | None = None
    course: Course | None = None
    evade: int = 0
    by: int | None = None
    shots: int | None = None
    toward: str | None = None
    aim: Aim = "body"
    tire: str = "front-left"
    item: int = 0
    smoke: Smoke = "none"
    concealed: bool = False
    fog: bool = False
    decoyed: bool = False
    modifier: int = 0
    object_hp: int = 1
    object_rating: int = 0
    firer_still: bool = False
    target_still: bool = False

    @abstractmethod
    def ranged(self, board: Board) -> bool:
        """Whether the range counts."""

    def fired_from(self, board: Board) -> str:
        """The side of the firer's car that the shot leaves by."""
        return self.toward or "front"

    def heading(self, board: Board) -> Course:
        return self.course or usual_course(self.fired_from(board), self.side)

    def mark(self, board: Board, firer: str) -> AnyTarget:
        """What `target` names."""
        name = needed(self.target, "target", "a target")
        if name == firer:
            raise InputError("Nobody can attack themselves.", "target")
        if walker := board.on_foot(name):
            return walker.person
        if name not in board.state.names and (thing := things(board).get(name)):
            return replace(thing, rating=self.object_rating or thing.rating)
        if name not in board.state.names and name == OBJECT:
            check_range("object-hp", self.object_hp, 1, LARGEST)
            return new_object(board, self.object_hp, self.object_rating)
        car = board.car(name)
        return wreck_of(board, name) if car.junk or is_gone(board, name) else car

    def sight(self, board: Board, speed: int | None, target: AnyTarget) -> Sight:
        """From a car at that speed, or from a pedestrian, who has none."""
        is_car = isinstance(target, Combatant)
        theirs = target.speed if isinstance(target, Combatant) else 0
        walker = board.on_foot(target.name)
        running = walker is not None and walker.person.conscious and not (walker.stuck or self.target_still)
        return Sight(
            needed(self.side, "side", "the side that is hit") if is_car else "front",
            needed(self.feet, "feet", "the range") if self.ranged(board) else 0,
            net_speed(self.heading(board) if is_car else "opposed", speed or 0, theirs),
            firer_stopped=self.firer_still if speed is None else speed == 0,
            target_stopped=not theirs and not running,
            smoke=self.smoke,
            concealed=self.concealed,
            fog=self.fog,
            decoyed=self.decoyed,
            aim=self.aim if is_car else "body",
            tire=self.tire,
            item=self.item,
            terms=modifier(self.modifier, "to-hit"),
        )

    def declared(self, board: Board, firer: str, scene: Scene) -> Procedure[Board]:
        """Refuse an attack at the wrong time, or on someone out of reach."""
        if walker := board.on_foot(self.target):
            yield from forbid(in_the_air(walker), scene)
        return (yield from attacking(board, firer, self.target, scene))

    def struck(self, board: Board, after: AnyTarget, firer: str) -> Board:
        """Put the target back."""
        if isinstance(after, Combatant):
            board = board.with_car(after, firer)
        elif isinstance(after, Occupant):
            board = board.with_person(after.name, 0, after, firer)
        elif self.target in board.state.names:
            return with_wreck(board, self.target, after.hp)
        else:
            return with_thing(board, after)
        return attacked(board, after.name, firer)

    def evaded(self, board: Board, sight: Sight, scene: Scene) -> Procedure[tuple[Board, Sight]]:
        if not self.evade:
            return board, sight
        car, bonus = yield from take_evasion(board.car(self.target), self.evade, scene, board.edition)
        return board.with_car(car), replace(sight, evasion=bonus)


@dataclass(frozen=True)
class InCone:
    """A further `target` in a flamethrower's cone, and the `side` of it that is burned."""

    target: str
    side: str = "front"


@dataclass(frozen=True)
class Shoot(Aimed):
    """Fire `count` rockets or linked guns. `weapon` is an id, or a place in the sheet. Flames catch `others` too.

    A target that has `escaped` has shunted out of the cone.
    """

    car: str
    weapon: str
    count: int = 1
    lot: int | None = None
    others: tuple[InCone, ...] = ()
    escaped: bool = False

    def title(self, board: Board) -> str:
        car = board.car(self.car)
        name = car.item(item_number(car, self.weapon)).name
        verb = "fires" if has_turn(board, self.car) else "counter-attacks with"
        return f"{self.car} {verb} {name}" + (f" at {self.target}" if self.target else "")

    def order(self, board: Board) -> Order:
        first = Trigger(item_number(board.car(self.car), self.weapon), self.shots, self.lot)
        return order_for(board, self.car, first, self.count, self.by, self.toward)

    def salvos(self, board: Board) -> tuple[Salvo, ...]:
        """What is fired, before any evasion."""
        target, sight = self._view(board)
        return salvos_of(board.car(self.car), self.order(board), target, sight, board.road, board.edition)

    def odds(self, board: Board) -> Odds:
        target, sight = self._view(board)
        return attack_odds(self.salvos(board), target, sight, board.edition)

    def ranged(self, board: Board) -> bool:
        car = board.car(self.car)
        triggers = self.order(board).triggers
        armed = (trigger for trigger in triggers if car.item(trigger.item).kind in ("gun", "rocket"))
        return any(needs_range(orders.weapon_of(car, trigger, board.edition)) for trigger in armed)

    def fired_from(self, board: Board) -> str:
        order = self.order(board)
        return orders.fired_toward(board.car(self.car), order.triggers[0], order)

    def has_cone(self, board: Board) -> bool:
        car = board.car(self.car)
        return cone_of(car.item(item_number(car, self.weapon)).part) is not None

    def author(self, board: Board) -> str:
        return self.car

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car = acting(board, self.car)
        edition = board.edition
        order = self.order(board)
        mark, sight = self._view(board)
        if self.others and not any(salvo.attack.fire for salvo in self.salvos(board)):
            raise InputError("Only flames catch more than one target.", "others")
        in_cone = self._in_cone(board)
        board = yield from self.declared(board, self.car, scene)
        yield from declare(car, order, mark, sight, scene, edition)
        flames = [salvo for salvo in self.salvos(board) if salvo.attack.fire] if self.others else []
        board, sight = yield from self.evaded(board, sight, scene)
        target = self.mark(board, self.car)
        if self.escaped:
            car = yield from discharge(car, order, order.triggers, sight, edition)
        else:
            car, target = yield from open_fire(car, order, target, sight, scene, edition)
        board = self.struck(board.with_car(car), target, car.name)
        for caught in in_cone:
            mark, sight = caught._view(board)
            burned = yield from land(mark, flames, sight, scene, edition)
            board = caught.struck(board, burned, car.name)
        return board

    def _view(self, board: Board) -> tuple[AnyTarget, Sight]:
        target = self.mark(board, self.car)
        return target, self.sight(board, board.car(self.car).speed, target)

    def _in_cone(self, board: Board) -> list["Shoot"]:
        """The same shot at each of the `others`, which are checked before any die is rolled."""
        shots = []
        for name, side in {other.target: other.side for other in self.others}.items():
            if name == self.target:
                raise InputError(f"{name} is the target already.", "others")
            caught = replace(self, target=name, side=side, aim="body")
            shots.append(caught)
            exposure(*caught._view(board), board.edition)
        return shots


@dataclass(frozen=True)
class HandShot(Aimed):
    """A pedestrian, or seat `by` of a car, attacks with the weapon at `hand` among those that they carry."""

    who: str
    hand: int = 0
    one_handed: bool = False

    def title(self, board: Board) -> str:
        verb = "attacks" if has_turn(board, self.who) else "counter-attacks"
        name = board.edition.gear.items[self.held(board).id].name
        words = [board.person(self.who, self.by or 0).name, verb, self.target, f"with the {name}"]
        return " ".join(filter(None, words))

    def held(self, board: Board) -> Held:
        return board.held(self.who, self.by or 0, self.hand)

    def ranged(self, board: Board) -> bool:
        held = self.held(board)
        edition = board.edition
        return bool(edition.gear.items[held.id].thrown) or needs_range(hand_weapons.hand_weapon(held, None, edition))

    def author(self, board: Board) -> str:
        return self.who

    def salvos(self, board: Board) -> tuple[Salvo, ...]:
        """What is fired, before any evasion."""
        grip, mark, sight = self._view(board)
        person = board.person(self.who, self.by or 0)
        return (hand_weapons.hand_salvo(person, self.held(board), grip, mark, sight, board.road, board.edition),)

    def odds(self, board: Board) -> Odds:
        _, mark, sight = self._view(board)
        return attack_odds(self.salvos(board), mark, sight, board.edition)

    def _view(self, board: Board) -> tuple[Grip, AnyTarget, Sight]:
        seat = self.by or 0
        rank = hand_weapons.rank_of(board.hands(self.who, seat), self.hand, board.edition)
        grip = Grip(self.shots, self.one_handed, rank=rank)
        speed = None
        if not board.on_foot(self.who):
            car = board.car(self.who)
            grip = hand_weapons.from_car(car, seat, self.fired_from(board), grip, board.edition)
            speed = car.speed
        mark = self.mark(board, self.who)
        return grip, mark, self.sight(board, speed, mark)

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        free_to_act(board, self.who)
        seat = self.by or 0
        held = self.held(board)
        edition = board.edition
        person = board.person(self.who, seat)
        grip, _, sight = self._view(board)
        self.salvos(board)
        board = yield from self.declared(board, self.who, scene)
        action = attack_action(hand_weapons.hand_weapon(held, None, edition).modifiers.values(), sight)
        board = yield from self._paid_for(board, action, scene)
        board, sight = yield from self.evaded(board, sight, scene)
        mark = self.mark(board, self.who)
        held, target = yield from hand_weapons.hand_attack(person, held, grip, mark, sight, scene, edition)
        board = board.with_held(self.who, seat, self.hand, held).with_deed(self.who, "hand-weapons")
        return self.struck(board, target, self.who)

    def _paid_for(self, board: Board, action: str, scene: Scene) -> Procedure[Board]:
        """With that kind of action, or as a counter-attack."""
        seat = self.by or 0
        held = self.held(board)
        edition = board.edition
        counter = not has_turn(board, self.who)
        reasons = hand_weapons.against_firing(held, edition, counter=counter)
        if walker := board.on_foot(self.who):
            yield from on_their_feet(walker, scene)
            yield from forbid([*reasons, *choking(walker), *(orders.against_counter(action) if counter else [])], scene)
            return board if counter else (yield from spend(board, self.who, 0, action, scene))
        car = board.car(self.who)
        order = Order((), seat, counter=counter)
        refuse(unable(car, seat), "by")
        reasons += orders.against_attack(car, order, action, edition)
        reasons += hand_weapons.against_leaning_out(car, seat, held, self.fired_from(board), edition)
        sight = Sight(aim=self.aim)
        reasons += orders.against_aiming(car, order, sight, board.road, edition)
        yield from forbid(reasons, scene)
        dice = orders.aim_dice(car, order, sight, edition)
        return board.with_car(orders.paid(car, order, action, edition).spending(dice))


@dataclass(frozen=True)
class Punch(Action):
    who: str
    target: str = ""

    def title(self, board: Board) -> str:
        return f"{self.who} strikes {self.target}".strip()

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        target = board.walker(needed(self.target, "target", "a target"))
        if self.target == self.who:
            raise InputError("Nobody can attack themselves.", "target")
        yield from forbid([*choking(board.walker(self.who)), *in_the_air(target)], scene)
        board = yield from deed(board, self.who, 0, "unarmed", scene)
        blow = on_foot.strike(board.walker(self.who).person, target.person, scene.dice, board.edition)
        yield from map(Report, blow.steps)
        return attacked(board.with_person(self.target, 0, blow.after, self.who), self.target, self.who)


def choking(walker: Walker) -> list[Step]:
    return [Step(f"{walker.name} is choking on gas.", "smoke")] if walker.choking else []
