"""The weapons that a car can fire, and what each needs to hit."""

from collections.abc import Hashable, Iterator
from math import inf
from typing import NamedTuple

from ballistic.arena.aiming import facing_of, likeness
from ballistic.arena.measuring import SIDE_ANGLES
from ballistic.combat import hand_weapons, orders
from ballistic.combat.car import Combatant
from ballistic.combat.orders import Order, Trigger
from ballistic.combat.quirks import cone_of
from ballistic.combat.shooting import salvos_of
from ballistic.combat.state import is_laid
from ballistic.combat.targeting import Aim, Sight, Smoke, attack_action, needs_range
from ballistic.combat.volley import Salvo
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.tables.equipment import Cone
from ballistic.core.tables.parts import SIDES, Attack, Side
from ballistic.driving.conditions import Conditions
from ballistic.fight.weapons import partners

# A weapon with no more attacks left than this is saved for a good chance.
_SCARCE = 6
_MOST_KEPT = 4096


class Gun(NamedTuple):
    """One way to attack: an `order`, or else the weapon at `hand` of seat `by`, fired from a window.

    It covers `half` degrees either side of `angle` off the nose, out to `reach`. `shots` are each weapon's.
    If it is scarce, one attack `uses` that share of what is left. A `partial` one holds some rockets back.
    """

    name: str
    order: Order | None
    hand: int
    by: int
    side: Side
    angle: int
    half: float
    reach: float
    cone: Cone | None
    shots: int
    action: str
    aims: bool
    ranged: bool
    uses: float
    partial: bool = False


class Look(NamedTuple):
    """How a target appears."""

    side: Side
    net_speed: int
    target_stopped: bool = False
    firer_stopped: bool = False
    concealed: bool = False
    smoke: Smoke = "none"


class Arsenal:
    """What a car can fire as its turn opens."""

    def __init__(self, car: Combatant, road: Conditions, edition: Edition) -> None:
        self.car = car
        self.road = road
        self.edition = edition
        self.guns = (*self._mounted(), *self._in_hand()) if not car.wrecked else ()
        self._salvos: dict[Hashable, tuple[Salvo, ...]] = {}
        self._attacks: dict[Attack, Attack] = {}

    def salvos(
        self, number: int, target: Combatant, mark: Hashable, look: Look, feet: int, aim: Aim
    ) -> tuple[Salvo, ...]:
        """With one shot from each weapon, or none if the rules refuse. Targets with one `mark` are as hard to hit.

        Attacks that are equal are the same object.
        """
        key = number, mark, look, feet, aim
        if (salvos := self._salvos.get(key)) is None:
            if len(self._salvos) > _MOST_KEPT:
                self._salvos.clear()
            fired = self._fired(self.guns[number], target, look, feet, aim)
            salvos = tuple(it._replace(attack=self._attacks.setdefault(it.attack, it.attack)) for it in fired)
            self._salvos[key] = salvos
        return salvos

    def _fired(self, gun: Gun, target: Combatant, look: Look, feet: int, aim: Aim) -> tuple[Salvo, ...]:
        car = self.car
        edition = self.edition
        still = look.firer_stopped, look.target_stopped
        sight = Sight(look.side, feet, look.net_speed, *still, look.smoke, look.concealed, aim=aim)
        try:
            if gun.order:
                return salvos_of(car, gun.order, target, sight, self.road, edition)
            hands = car.state.hands[gun.by]
            grip = hand_weapons.Grip(1, rank=hand_weapons.rank_of(hands, gun.hand, edition))
            grip = hand_weapons.from_car(car, gun.by, gun.side, grip, edition)
            person = car.person(gun.by)
            return (hand_weapons.hand_salvo(person, hands[gun.hand], grip, target, sight, self.road, edition),)
        except InputError:
            return ()

    def _mounted(self) -> Iterator[Gun]:
        car = self.car
        edition = self.edition
        offered = set()
        for number in car.numbers("gun", "rocket"):
            item = car.item(number)
            alike = likeness(item, number)
            if alike in offered or not orders.shots_ready(car, Trigger(number), edition):
                continue
            offered.add(alike)
            rounds = car.state.parts[number].rounds
            # A drum must be finished before another is begun.
            lots = [lot for lot, left in enumerate(rounds) if left and not orders.drum_of(item.lots[lot], edition)]
            for lot in (*lots,) or (None,):
                if order := self._order(Trigger(number, 1, lot)):
                    yield self._gun(order)
                    if item.kind == "rocket":
                        most = len(order.triggers)
                        for count in sorted({1, (most + 1) // 2} - {most}):
                            yield self._gun(order._replace(triggers=order.triggers[:count]))._replace(partial=True)

    def _gun(self, order: Order) -> Gun:
        car = self.car
        edition = self.edition
        first = order.triggers[0]
        item = car.item(first.item)
        rounds = car.state.parts[first.item].rounds
        cone = cone_of(item.part)
        side = facing_of(item)
        rof = item.rof or 1
        return Gun(
            name=item.name,
            order=order,
            hand=0,
            by=order.by,
            side=side,
            angle=SIDE_ANGLES[side],
            half=item.arc / 2 if item.arc else 0 if cone else edition.space.arcs.fixed,
            reach=cone.length if cone else inf,
            cone=cone,
            shots=min(rof, rounds[orders.lot_of(car, first)]) if rounds else 1,
            action=orders.action_of(car, order, Sight()),
            aims=not orders.why_not(car, order, Sight(aim="driver"), self.road, edition),
            ranged=needs_range(orders.weapon_of(car, first, edition)) and not cone,
            uses=runs_low(sum(rounds), rof) / _SCARCE if rounds else len(order.triggers) / len(car.numbers("rocket")),
        )

    def _order(self, first: Trigger) -> Order | None:
        """With as many partners as can join in, and the best gunner who is able."""
        car = self.car
        triggers = (first, *(Trigger(number, 1) for number in partners(car, first.item, self.edition)[1:]))
        seats = sorted(car.aboard, key=lambda seat: (-car.skill(seat, "gunnery"), seat == car.state.wheel))
        for count in range(len(triggers), 0, -1):
            for seat in seats:
                order = Order(triggers[:count], seat, car.item(first.item).facing)
                if not orders.why_not(car, order, Sight(), self.road, self.edition):
                    return order
        return None

    def _in_hand(self) -> Iterator[Gun]:
        car = self.car
        edition = self.edition
        for seat in (seat for seat in car.aboard if car.person(seat).conscious and not car.state.foam_hp):
            hands = car.state.hands[seat]
            for hand, held in enumerate(hands):
                item = edition.gear.items[held.id]
                if is_laid(item, edition) or not held.rounds or (item.thrown and held in hands[:hand]):
                    continue
                try:
                    weapon = hand_weapons.hand_weapon(held, None, edition)
                except InputError:
                    # It is loaded with something that it cannot fire.
                    continue
                moving = car.with_motion(replace(car.state.motion, speed=1))
                sides = [
                    side for side in SIDES if not hand_weapons.against_leaning_out(moving, seat, held, side, edition)
                ]
                # With every window open, one gun stands for all four.
                all_round = len(sides) == len(SIDES)
                for side in sides[:1] if all_round else sides:
                    yield Gun(
                        name=item.name,
                        order=None,
                        hand=hand,
                        by=seat,
                        side=side,
                        angle=SIDE_ANGLES[side],
                        half=180 if all_round else edition.space.arcs.window,
                        reach=item.thrown or (cone.length if (cone := cone_of(weapon.part)) else inf),
                        cone=None,
                        shots=weapon.shots,
                        action=attack_action(weapon.modifiers.values(), Sight()),
                        aims=not weapon.attack.fire,
                        ranged=needs_range(weapon),
                        uses=(held.rounds <= held.rof) / _SCARCE,
                    )


def runs_low(rounds: int, rof: int) -> bool:
    return rounds <= _SCARCE * rof
