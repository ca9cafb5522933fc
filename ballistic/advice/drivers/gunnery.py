"""A car's weapons, and what a shot from each is worth by the rules' own odds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from math import inf
from typing import NamedTuple

from ballistic.arena.aiming import facing_of
from ballistic.arena.measuring import SIDE_ANGLES
from ballistic.combat import hand_weapons, orders
from ballistic.combat.car import Combatant
from ballistic.combat.damage import FLANKS, dealt_out, fires_of
from ballistic.combat.fire import fire_odds
from ballistic.combat.hits import exposure
from ballistic.combat.orders import Order, Trigger
from ballistic.combat.quirks import cone_of
from ballistic.combat.shooting import salvos_of
from ballistic.combat.state import is_laid
from ballistic.combat.targeting import Aim, Sight, Smoke, attack_action, needs_range
from ballistic.combat.volley import Cover, Salvo, penetrates
from ballistic.combat.volley_odds import face_chance, volley_of
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.tables.equipment import Cone
from ballistic.core.tables.parts import SIDES, Attack, Side
from ballistic.driving.conditions import Conditions
from ballistic.driving.evasion import evasion_odds
from ballistic.fight.weapons import partners

# A weapon with no more attacks left than this is saved for a good chance.
_SCARCE = 6
# What it is worth to send a car to a crash table, as a blast does.
_JOLT = 0.08


class Gun(NamedTuple):
    """One way to attack: an `order`, or else the weapon at `hand` of seat `by`, fired from a window.

    It covers `half` degrees either side of `angle` off the nose, out to `reach`. `shots` are each weapon's.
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
    scarce: bool


class Look(NamedTuple):
    """How a target appears. It `evades` with a die if it can."""

    side: Side
    net_speed: int
    evades: bool = False
    target_stopped: bool = False
    firer_stopped: bool = False
    concealed: bool = False
    smoke: Smoke = "none"


class Worth(NamedTuple):
    """The `share` of the target that an attack should take, and each shot's `chance` to hit."""

    share: float = 0
    chance: float = 0
    aim: Aim = "body"


class Arsenal:
    """What a car can fire as its turn opens."""

    def __init__(self, car: Combatant, road: Conditions, edition: Edition) -> None:
        self.car = car
        self.road = road
        self.edition = edition
        self.guns = (*self._mounted(), *self._in_hand()) if not car.wrecked else ()
        self._salvos: dict[tuple[object, ...], tuple[Salvo, ...]] = {}

    def salvos(self, number: int, target: "Arsenal", look: Look, feet: int, aim: Aim) -> tuple[Salvo, ...]:
        """With one shot from each weapon. There are none if the rules would refuse it."""
        key = number, target, look, feet, aim
        if key not in self._salvos:
            if len(self._salvos) > 4096:
                self._salvos.clear()
            self._salvos[key] = self._fired(self.guns[number], target.car, look, feet, aim)
        return self._salvos[key]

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
            rocket = item.kind == "rocket"
            alike = item.name, item.facing, item.arc, item.link, None if rocket or item.link else number
            if alike in offered or not orders.shots_ready(car, Trigger(number), edition):
                continue
            offered.add(alike)
            rounds = car.state.parts[number].rounds
            # A drum must be finished before another is begun.
            lots = [lot for lot, left in enumerate(rounds) if left and not orders.drum_of(item.lots[lot], edition)]
            for lot in (*lots,) or (None,):
                if not (order := self._order(Trigger(number, 1, lot))):
                    continue
                weapon = orders.weapon_of(car, order.triggers[0], edition)
                cone = cone_of(item.part)
                side = facing_of(item)
                left = rounds[orders.lot_of(car, order.triggers[0])] if rounds else 1
                yield Gun(
                    name=item.name,
                    order=order,
                    hand=0,
                    by=order.by,
                    side=side,
                    angle=SIDE_ANGLES[side],
                    half=item.arc / 2 if item.arc else 0 if cone else edition.space.arcs.fixed,
                    reach=cone.length if cone else inf,
                    cone=cone,
                    shots=min(item.rof or 1, left),
                    action=orders.action_of(car, order, Sight()),
                    aims=not orders.why_not(car, order, Sight(aim="driver"), self.road, edition),
                    ranged=needs_range(weapon) and not cone,
                    scarce=rocket or runs_low(sum(rounds), item.rof or 1),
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
                weapon = hand_weapons.hand_weapon(held, None, edition)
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
                        scarce=held.rounds <= held.rof,
                    )


def runs_low(rounds: int, rof: int) -> bool:
    return rounds <= _SCARCE * rof


class Gunnery:
    """One arsenal against one car as it now stands. `mark` is the target's own arsenal, which knows its gear."""

    def __init__(self, arsenal: Arsenal, mark: Arsenal, target: Combatant) -> None:
        self.arsenal = arsenal
        self.mark = mark
        self.target = target
        self._worths: dict[tuple[int, Look, int, bool], Worth] = {}
        self._hits: dict[tuple[int, Side, Aim], tuple[Attack, float]] = {}

    def worth(self, number: int, look: Look, feet: float, may_aim: bool) -> Worth:
        """Of the gun at that place in the arsenal, at the body or at the driver."""
        gun = self.arsenal.guns[number]
        band = int(min(feet // 25 * 25, gun.reach)) if gun.ranged else 0
        key = number, look, band, may_aim
        if not (worth := self._worths.get(key)):
            worth = self._worth(number, look, band, "body")
            if may_aim and gun.aims and self.target.driven:
                worth = max(worth, self._worth(number, look, band, "driver"))
            self._worths[key] = worth
        return worth

    def _worth(self, number: int, look: Look, feet: int, aim: Aim) -> Worth:
        gun = self.arsenal.guns[number]
        edition = self.arsenal.edition
        spared = 1.0
        chance = 0.0
        for salvo in self.arsenal.salvos(number, self.mark, look, feet, aim):
            chance = hit_chance(salvo.needs, int(look.evades), edition)
            if salvo.attack.fire and look.evades:
                # A car that shifts gets clear of a flame, unless something is in its way.
                chance = 0.25
            spared *= (1 - chance * self._one_hit(salvo.attack, look.side, aim)) ** (salvo.shots * gun.shots)
        crew = sum(self.target.person(seat).conscious for seat in self.target.aboard) if aim == "driver" else 1
        return Worth((1 - spared) / crew, chance, aim)

    def _one_hit(self, attack: Attack, side: Side, aim: Aim) -> float:
        # The attack is kept with its figure, so that its id stays its own.
        key = id(attack), side, aim
        if key not in self._hits:
            self._hits[key] = attack, hit_share(attack, self.target, side, aim, self.arsenal.edition)
        return self._hits[key][1]


@lru_cache(maxsize=256)
def hit_chance(needs: int, dice: int, edition: Edition) -> float:
    """Against a car that evades with that many dice."""
    bonuses = evasion_odds(dice, edition.maneuvers.evasion.over + 1, edition)
    return float(sum(chance * face_chance(needs + bonus) for bonus, chance in bonuses.items()))


def hit_share(attack: Attack, car: Combatant, side: Side, aim: Aim, edition: Edition) -> float:
    """How much of the way to beating the car one hit goes, on average."""
    cover, hp = exposure(car, _sight(side, aim), edition)
    if aim == "body" and side in FLANKS and car.driven and len(car.aboard) == 1 and edition.combat.damage.inside:
        hp = min(hp, int((car.driver.hp + car.driver.armor_hp) / edition.combat.damage.inside))
    hp = max(hp, 1)
    if attack.fire:
        damage = _capped_means(replace(attack, fire=False), Cover(), edition)[-1] * cover.fire_factor
        share = dealt_out(car, side, round(damage)).hull / hp
    else:
        means = _capped_means(attack, cover._replace(hp=min(cover.hp, 1)), edition)
        needed = hp if penetrates(edition) else hp + cover.hp
        share = means[min(needed, len(means) - 1)] / needed
        if penetrates(edition) and cover.hp:
            share += edition.combat.damage.wear / (cover.hp + hp)
    if attack.burn_time:
        foam = any(part.cocoon_hp for _, part in car.accessories())
        share += _explodes(attack, cover.fireproof, edition) * (0.5 if foam else 1) * float(cover.fire_factor)
    return min(share + (_JOLT if attack.blast and car.speed else 0), 1)


@lru_cache(maxsize=16)
def _sight(side: Side, aim: Aim) -> Sight:
    return Sight(side, aim=aim)


@lru_cache(maxsize=512)
def _capped_means(attack: Attack, cover: Cover, edition: Edition) -> tuple[float, ...]:
    """A hit's mean damage against something with no HP, with 1, and so on."""
    try:
        ways, out_of = volley_of([Salvo("", attack, 1, 1)], cover, edition).damage
    except InputError:
        # Only a vast attack is too much to work out.
        return tuple(range(1000))
    at_least = list(accumulate(reversed(ways)))[::-1]
    return 0, *accumulate(count / out_of for count in at_least[1:])


@lru_cache(maxsize=64)
def _explodes(attack: Attack, fireproof: bool, edition: Edition) -> float:
    return float(fire_odds(fires_of([attack], "front")[0], edition, fireproof=fireproof).explodes)
