"""What a car fires, turn by turn, when it does nothing but shoot at one facing, and what its flames do."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from math import ceil, lcm
from typing import NamedTuple

from ballistic.combat.ability import points_left
from ballistic.combat.attack_odds import attack_odds, burned
from ballistic.combat.car import Combatant
from ballistic.combat.damage import facing_cover, worn_down
from ballistic.combat.orders import Order, Trigger, shots_ready, why_not
from ballistic.combat.shooting import discharge, salvos_of
from ballistic.combat.targeting import Sight
from ballistic.combat.turns import open_turn
from ballistic.combat.volley import Cover, Salvo, factor, hit_damage
from ballistic.combat.volley_odds import Tally, volley_of
from ballistic.core.dice import FACES
from ballistic.core.edition import Edition
from ballistic.core.tables.parts import SIDES
from ballistic.core.work import finish
from ballistic.driving.conditions import Conditions

_ROAD = Conditions()


class Firing(NamedTuple):
    """One attack. `damage` is its average against fresh armor, shot by shot, and serves only to choose by."""

    order: Order
    salvos: tuple[Salvo, ...]
    damage: Fraction


class _Target(NamedTuple):
    """What is fired at, and the average `damage` of any one shot to it."""

    car: Combatant
    sight: Sight
    damage: Callable[[Salvo], Fraction]


Plan = tuple[tuple[Firing, ...], ...]


def material_of(car: Combatant, facing: str) -> Cover:
    """A facing's cover, less its thickness, which plays no part in deflection."""
    cover = facing_cover(car, facing)
    return cover._replace(hp=min(cover.hp, 1), layers=0)


def plan_of(car: Combatant, target: Combatant, sight: Sight, turns: int, edition: Edition) -> Plan:
    """The attacks of each turn, from whichever side of the car does the most damage over them all."""
    weapons = car.numbers("gun", "rocket")
    sides: dict[frozenset[tuple[int, int]], str] = {}
    for side in SIDES:
        orders = {(by, number): Order((Trigger(number),), by, side) for by in car.aboard for number in weapons}
        bearing = (pair for pair, order in orders.items() if not why_not(car, order, sight, _ROAD, edition))
        sides.setdefault(frozenset(bearing), side)
    mark = _Target(target, sight, _damage_by_shot(target, sight, edition))
    plans = [
        tuple(_turns(car, sorted(bearing), side, mark, turns, edition))
        for bearing, side in sides.items()
        if not any(bearing < more for more in sides)
    ]
    return max(plans, key=lambda plan: sum(burst.damage for turn in plan for burst in turn))


def _turns(
    car: Combatant, bearing: list[tuple[int, int]], side: str, mark: _Target, turns: int, edition: Edition
) -> Iterator[tuple[Firing, ...]]:
    """`bearing` pairs each occupant with each weapon that they can fire. The heaviest attack left is made first."""
    for _ in range(turns):
        fired: list[Firing] = []
        while bursts := list(_bursts(car, bearing, side, mark, edition)):
            best = max(bursts, key=lambda burst: burst.damage)
            fired.append(best)
            car = finish(discharge(car, best.order, best.order.triggers, mark.sight, edition))
        yield tuple(fired)
        car = open_turn(car, _ROAD, edition)


def _bursts(
    car: Combatant, bearing: list[tuple[int, int]], side: str, mark: _Target, edition: Edition
) -> Iterator[Firing]:
    """Each attack that could be made now: one gun, a whole firelink, or as many rockets as can go at once."""
    together: dict[tuple[int, object], list[Trigger]] = {}
    for by, number in bearing:
        item = car.item(number)
        trigger = Trigger(number)
        if points_left(car, by, edition) and not car.state.parts[number].fired and shots_ready(car, trigger, edition):
            steered = any(modifier.full_turn for modifier in item.modifiers.values())
            group = ("rockets", steered) if item.kind == "rocket" else item.link or number
            together.setdefault((by, group), []).append(trigger)
    for (by, _), triggers in together.items():
        order = Order(tuple(triggers[: edition.catalogue.firelink.most]), by, side)
        if not why_not(car, order, mark.sight, _ROAD, edition):
            salvos = salvos_of(car, order, mark.car, mark.sight, _ROAD, edition)
            damage = sum(salvo.shots * mark.damage(_bare(salvo, 1)) for salvo in salvos)
            yield Firing(order, tuple(_bare(salvo, salvo.shots) for salvo in salvos), Fraction(damage))


def _bare(salvo: Salvo, shots: int) -> Salvo:
    """Without its working, so that like salvos share their odds."""
    return Salvo(salvo.name, salvo.attack, shots, salvo.needs)


@lru_cache(maxsize=256)
def _shot_damage(salvo: Salvo, cover: Cover, edition: Edition) -> Fraction:
    return volley_of([salvo], cover, edition).damage.mean


def _damage_by_shot(target: Combatant, sight: Sight, edition: Edition) -> Callable[[Salvo], Fraction]:
    """One shot's average damage to this fresh target."""
    cover = material_of(target, sight.facing)

    @cache
    def damage(shot: Salvo) -> Fraction:
        if not shot.attack.fire:
            return _shot_damage(shot, cover, edition)
        odds = attack_odds([shot], target, sight, edition)
        return odds.armor.mean + odds.hull.mean

    return damage


# Flames in a matchup. They reach the hull while the armor stands, so the two must be followed apart.

# By the hull that flames have burnt from behind the armor: the ways to have survived each total of other damage.
Survivors = dict[int, Tally]


class Scorch(NamedTuple):
    """Each outcome is the armor lost, the hull lost, and the ways to that in every `out_of`."""

    outcomes: list[tuple[int, int, int]]
    out_of: int


class Flames:
    """What bursts of flame do to one facing of one car."""

    def __init__(self, target: Combatant, facing: str, edition: Edition) -> None:
        self.target = target
        self.facing = facing
        self.edition = edition
        self.armor = target.state.armor[facing]
        self._by_lost: dict[tuple[Salvo, int], Scorch] = {}
        self._by_armor: dict[object, Scorch] = {}

    def after(self, survivors: Survivors, salvo: Salvo) -> Survivors:
        """What survives one more burst."""
        reached = {min(total, self.armor) for row in survivors.values() for total, ways in enumerate(row.ways) if ways}
        bursts = {lost: self._burst(salvo, lost) for lost in reached}
        unit = lcm(*(burst.out_of for burst in bursts.values()))
        out_of = lcm(*(row.out_of for row in survivors.values()))
        whole = self.armor + self.target.state.hull
        rows: dict[int, list[int]] = defaultdict(lambda: [0] * whole)
        for burnt, row in survivors.items():
            for total, ways in enumerate(row.ways):
                if not ways:
                    continue
                lost = min(total, self.armor)
                scaled = ways * (out_of // row.out_of) * (unit // bursts[lost].out_of)
                for armor, hull, likely in bursts[lost].outcomes:
                    hull_lost = burnt + total - lost + hull
                    if hull_lost >= self.target.state.hull:
                        continue
                    if lost + armor < self.armor:
                        rows[hull_lost][lost + armor] += scaled * likely
                    else:
                        # With the armor gone, it no longer matters how the hull was lost.
                        rows[0][self.armor + hull_lost] += scaled * likely
        return {burnt: Tally(tuple(ways), out_of * unit) for burnt, ways in rows.items()}

    def _burst(self, salvo: Salvo, lost: int) -> Scorch:
        """What a burst does once the armor has `lost` that much."""
        if (salvo, lost) not in self._by_lost:
            worn = worn_down(self.target, self.facing, lost)
            material = material_of(worn, self.facing)
            damage = salvo.attack.damage
            share = factor(salvo.attack, material, self.edition, stopped=False)
            most = ceil(hit_damage(damage, FACES[-1] * damage.dice) * share)
            # Armor's share is never more than half, and armor too thick for that to get through is all alike.
            alike = salvo, material, min(self.armor - lost, most // 2 + 1)
            if alike not in self._by_armor:
                losses = burned({(0, 0): Fraction(1)}, salvo, worn, self.facing, self.edition)
                out_of = lcm(*(chance.denominator for chance in losses.values()))
                outcomes = [(armor, hull, int(chance * out_of)) for (armor, hull), chance in losses.items()]
                self._by_armor[alike] = Scorch(outcomes, out_of)
            self._by_lost[salvo, lost] = self._by_armor[alike]
        return self._by_lost[salvo, lost]
