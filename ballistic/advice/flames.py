"""Flames in a matchup. They reach the hull while the armor stands, so the two must be followed apart."""

from collections import defaultdict
from fractions import Fraction
from math import ceil, lcm

from ballistic.advice.gunfire import material_of
from ballistic.combat.attack_odds import Losses, burned
from ballistic.combat.car import Combatant
from ballistic.combat.damage import less
from ballistic.combat.volley import Salvo, factor, hit_damage
from ballistic.combat.volley_odds import Tally
from ballistic.core.dice import FACES
from ballistic.core.edition import Edition

# By the hull that flames have burnt from behind the armor: the ways to have survived each total of other damage.
Standing = dict[int, Tally]


class Flames:
    """What bursts of flame do to one facing of one car."""

    def __init__(self, target: Combatant, facing: str, edition: Edition) -> None:
        self.target = target
        self.facing = facing
        self.edition = edition
        self.armor = target.state.armor[facing]
        self._known: dict[object, Losses] = {}

    def after(self, standing: Standing, salvo: Salvo) -> Standing:
        """What survives one more burst."""
        reached = {min(total, self.armor) for row in standing.values() for total, ways in enumerate(row.ways) if ways}
        losses = {lost: self._losses(salvo, lost) for lost in reached}
        unit = lcm(*(chance.denominator for each in losses.values() for chance in each.values()))
        bursts = {lost: [(*loss, int(chance * unit)) for loss, chance in each.items()] for lost, each in losses.items()}
        out_of = lcm(*(row.out_of for row in standing.values()))
        whole = self.armor + self.target.state.hull
        rows: dict[int, list[int]] = defaultdict(lambda: [0] * whole)
        for burnt, row in standing.items():
            for total, ways in enumerate(row.ways):
                lost = min(total, self.armor)
                scaled = ways * (out_of // row.out_of)
                for armor, hull, likely in bursts[lost] if ways else ():
                    hull_lost = burnt + total - lost + hull
                    if hull_lost >= self.target.state.hull:
                        continue
                    if lost + armor < self.armor:
                        rows[hull_lost][lost + armor] += scaled * likely
                    else:
                        # With the armor gone, it no longer matters how the hull was lost.
                        rows[0][self.armor + hull_lost] += scaled * likely
        return {burnt: Tally(tuple(ways), out_of * unit) for burnt, ways in rows.items()}

    def _losses(self, salvo: Salvo, lost: int) -> Losses:
        """What a burst takes off armor and hull, once the armor has `lost` that much."""
        worn = self.target.but(armor=less(self.target.state.armor, self.facing, lost))
        material = material_of(worn, self.facing)
        damage = salvo.attack.damage
        most = hit_damage(damage, FACES[-1] * damage.dice) * factor(salvo.attack, material, self.edition, stopped=False)
        # Armor too thick for one burst to get through is all alike.
        alike = salvo, material, min(self.armor - lost, ceil(most) + 1)
        if alike not in self._known:
            self._known[alike] = burned({(0, 0): Fraction(1)}, salvo, worn, self.facing, self.edition)
        return self._known[alike]
