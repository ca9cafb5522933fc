"""Attacks from a car or by hand, and the evasion that can answer one."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from ballistic.combat.attack_odds import attack_odds
from ballistic.combat.car import Combatant, refuse, swapped
from ballistic.combat.chain import Procedure, Report, Scene
from ballistic.combat.hand_weapons import Grip, hand_attack, hand_weapon, lean_out
from ballistic.combat.hits import AnyTarget, Thing, land_on_any
from ballistic.combat.moving import take_evasion
from ballistic.combat.orders import Order, fired_toward, weapon_of
from ballistic.combat.shooting import attack, salvos_of
from ballistic.combat.state import Fire, Held
from ballistic.combat.targeting import Aim, Course, Sight, Smoke, needs_range, net_speed, usual_course
from ballistic.combat.volley import Salvo
from ballistic.combat.volley_odds import Odds
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import check_range
from ballistic.core.tables.equipment import Gun
from ballistic.crew.occupant import Occupant
from ballistic.fight.action import Action, acting, free_to_act, modifier, needed, watched
from ballistic.fight.board import Board, item_number
from ballistic.fight.firing import order_for
from ballistic.fight.people import spend

OBJECT = "an object"


@dataclass(frozen=True, kw_only=True)
class Aimed(Action):
    """What the table shows of a shot at `target`: a car, a pedestrian or `OBJECT`. `Sight` explains most fields.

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

    @abstractmethod
    def ranged(self, board: Board) -> bool:
        """Whether the range counts."""

    def fired_from(self, board: Board) -> str:
        return self.toward or "front"

    def heading(self, board: Board) -> Course:
        return self.course or usual_course(self.fired_from(board), self.side)

    def mark(self, board: Board, firer: str) -> AnyTarget:
        name = needed(self.target, "target", "a target")
        refuse(["Nobody can attack themselves."] if name == firer else [], "target")
        if name == OBJECT and name not in board.state.names:
            check_range("object-hp", self.object_hp, 1, LARGEST)
            return Thing("The object", self.object_hp, self.object_rating)
        return walker.person if (walker := board.on_foot(name)) else board.car(name)

    def sight(self, board: Board, speed: int | None, target: AnyTarget) -> Sight:
        """From a car at that speed, or from a pedestrian, who has none."""
        is_car = isinstance(target, Combatant)
        theirs = target.speed if isinstance(target, Combatant) else 0
        return Sight(
            needed(self.side, "side", "the side that is hit") if is_car else "front",
            needed(self.feet, "feet", "the range") if self.ranged(board) else 0,
            net_speed(self.heading(board) if is_car else "opposed", speed or 0, theirs),
            firer_stopped=speed == 0,
            target_stopped=not theirs and not isinstance(target, Occupant),
            smoke=self.smoke,
            concealed=self.concealed,
            fog=self.fog,
            decoyed=self.decoyed,
            aim=self.aim if is_car else "body",
            tire=self.tire,
            item=self.item,
            terms=modifier(self.modifier, "to-hit"),
        )

    def evaded(self, board: Board, sight: Sight, scene: Scene) -> Procedure[tuple[Board, Sight]]:
        if not self.evade:
            return board, sight
        car, bonus = yield from take_evasion(board.car(self.target), self.evade, scene, board.edition)
        return board.with_car(car), replace(sight, evasion=bonus)


def struck(board: Board, after: AnyTarget, fires: list[Report], by: str) -> Board:
    """Put a target back, with any fires that have been lit on a pedestrian."""
    if isinstance(after, Combatant):
        return board.with_car(after, by)
    if isinstance(after, Thing):
        return board
    burning = board.walker(after.name).fires
    for fire in (report.detail for report in fires if isinstance(report.detail, Fire)):
        burning += (replace(fire, number=max((old.number for old in burning), default=0) + 1),)
    return board.with_walker(after.name, person=after, fires=burning)


@dataclass(frozen=True)
class Shoot(Aimed):
    """Fire `count` rockets or linked guns. `weapon` is an id, or a place in the sheet.

    `others` are also in a flamethrower's cone, each written as `side:name`.
    """

    car: str
    weapon: str
    count: int = 1
    lot: int | None = None
    others: tuple[str, ...] = ()

    def title(self, board: Board) -> str:
        car = board.car(self.car)
        name = car.item(item_number(car, self.weapon)).name
        verb = "fires" if self.car == board.state.turn else "counter-attacks with"
        return f"{self.car} {verb} {name}" + (f" at {self.target}" if self.target else "")

    def order(self, board: Board) -> Order:
        order = order_for(board, board.car(self.car), self.weapon, self.count, self.by, self.lot, self.shots)
        return order._replace(toward=self.toward)

    def salvos(self, board: Board) -> tuple[Salvo, ...]:
        """What is fired, before any evasion."""
        car, target = board.car(self.car), self.mark(board, self.car)
        return salvos_of(
            car, self.order(board), target, self.sight(board, car.speed, target), board.road, board.edition
        )

    def odds(self, board: Board) -> Odds:
        target = self.mark(board, self.car)
        return attack_odds(
            self.salvos(board), target, self.sight(board, board.car(self.car).speed, target), board.edition
        )

    def ranged(self, board: Board) -> bool:
        car, triggers = board.car(self.car), self.order(board).triggers
        armed = (trigger for trigger in triggers if car.item(trigger.item).kind in ("gun", "rocket"))
        return any(needs_range(weapon_of(car, trigger, board.edition)) for trigger in armed)

    def fired_from(self, board: Board) -> str:
        order = self.order(board)
        return fired_toward(board.car(self.car), order.triggers[0], order)

    def has_cone(self, board: Board) -> bool:
        car = board.car(self.car)
        return isinstance(part := car.item(item_number(car, self.weapon)).part, Gun) and part.cone is not None

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car, edition, order = acting(board, self.car), board.edition, self.order(board)
        flames = [salvo for salvo in self.salvos(board) if salvo.attack.fire]
        refuse(["Only flames catch more than one target."] if self.others and not flames else [], "others")
        board, sight = yield from self.evaded(board, self.sight(board, car.speed, self.mark(board, self.car)), scene)
        firing = attack(car, order, self.mark(board, self.car), sight, scene, edition)  # type: ignore[type-var]
        (car, target), fires = yield from watched(firing, Fire)
        board = struck(board.with_car(car), target, fires, car.name)
        for side, name in {other.partition(":")[::2]: None for other in self.others}:
            refuse([f"{name} is the target already."] if name == self.target else [], "others")
            caught = replace(self, target=name, side=side, aim="body")
            mark = caught.mark(board, self.car)
            burning = land_on_any(mark, flames, caught.sight(board, car.speed, mark), scene, edition)
            board = struck(board, *(yield from watched(burning, Fire)), car.name)
        return board


@dataclass(frozen=True)
class HandShot(Aimed):
    """A pedestrian, or seat `by` of a car, attacks with the weapon at `hand` among those that they carry."""

    who: str
    hand: int = 0
    one_handed: bool = False

    def title(self, board: Board) -> str:
        return f"{self.who}: hand weapon" + (f" at {self.target}" if self.target else "")

    def held(self, board: Board) -> Held:
        if walker := board.on_foot(self.who):
            hands = walker.hands
        else:
            board.person(self.who, self.by or 0)
            hands = board.car(self.who).state.hands[self.by or 0]
        refuse([] if 0 <= self.hand < len(hands) else [f"{self.who} has no such weapon."], "hand")
        return hands[self.hand]

    def ranged(self, board: Board) -> bool:
        held, edition = self.held(board), board.edition
        return bool(edition.gear.items[held.id].thrown) or needs_range(hand_weapon(held, None, edition))

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        free_to_act(board, self.who)
        walker, grip, edition = board.on_foot(self.who), Grip(self.shots, self.one_handed), board.edition
        speed = None if walker else board.car(self.who).speed
        board, sight = yield from self.evaded(board, self.sight(board, speed, self.mark(board, self.who)), scene)
        mark = self.mark(board, self.who)
        if not walker:
            where = board.car(self.who), self.by or 0, self.hand, self.toward or "front"
            leaning = lean_out(*where, grip, mark, sight, scene, edition)  # type: ignore[type-var]
            (car, target), fires = yield from watched(leaning, Fire)
            return struck(board.with_car(car), target, fires, self.who)
        refuse([f"{walker.name} is choking on gas."] if walker.choking else [], "who")
        board = spend(board, self.who, 0, "simple" if sight.aim == "body" else "complex")
        firing = hand_attack(walker.person, self.held(board), grip, mark, sight, scene, edition)  # type: ignore[type-var]
        (held, target), fires = yield from watched(firing, Fire)
        return struck(
            board.with_walker(self.who, hands=swapped(walker.hands, self.hand, held)), target, fires, self.who
        )
