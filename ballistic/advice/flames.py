"""Flames in a matchup. They reach the hull while the armor stands, so the two must be followed apart."""

from collections import defaultdict
from fractions import Fraction
from math import ceil, lcm
from typing import NamedTuple

from ballistic.advice.gunfire import material_of
from ballistic.combat.attack_odds import burned
from ballistic.combat.car import Combatant
from ballistic.combat.damage import worn_down
from ballistic.combat.volley import Salvo, factor, hit_damage
from ballistic.combat.volley_odds import Tally
from ballistic.core.dice import FACES
from ballistic.core.edition import Edition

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
