"""The exact odds of a volley, from the functions that read a real one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import lcm
from typing import NamedTuple

from ballistic.combat.sums import Ways, sum_of, ways_of
from ballistic.combat.volley import Cover, Salvo, absorb, armor_dice, factor, hit_damage, penetrates
from ballistic.core import limits
from ballistic.core.dice import FACES, Request
from ballistic.core.drawn import Drawn
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import memoized
from ballistic.core.numbers import check_range, decimal, percent
from ballistic.core.odds import odds
from ballistic.core.tables.parts import Attack


class Tally(NamedTuple):
    """`ways[n]` in every `out_of` come to n. Whole numbers are kept, because reducing long fractions is slow."""

    ways: Ways
    out_of: int

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * count for total, count in enumerate(self.ways)), self.out_of)

    def at_least(self, total: int) -> Fraction:
        return Fraction(sum(self.ways[max(total, 0) :]), self.out_of)

    @property
    def chances(self) -> dict[int, Fraction]:
        return {total: Fraction(count, self.out_of) for total, count in enumerate(self.ways) if count}


class Volley(NamedTuple):
    """A volley's `damage`, and its `wear` under the penetration house rule.

    It holds for any HP of armor and hull, for as long as the same material is outermost.
    """

    damage: Tally
    wear: Tally


@dataclass(frozen=True, repr=False)
class Odds(Drawn):
    """What the armor loses, what the hull or other mark loses up to its HP, and the chance that it loses them all."""

    armor: Tally
    hull: Tally
    wreck: Fraction

    def __repr__(self) -> str:
        means = f"{decimal(self.armor.mean)} to armor and {decimal(self.hull.mean)} HP on average"
        return f"<Odds: {means}, {percent(self.wreck)} to lose all HP>"


def face_chance(needs: int) -> Fraction:
    """The chance that one die shows `needs` or more."""
    return Fraction(Request("", len(FACES), needs).read(FACES), len(FACES))


def volley_of(salvos: Sequence[Salvo], cover: Cover, edition: Edition) -> Volley:
    check_range("shots", sum(salvo.shots for salvo in salvos), 0, limits.DICE)
    if any(salvo.attack.fire for salvo in salvos):
        raise InputError("flames are shared out like a collision, so their odds are worked out apart", "weapon")
    shares = [factor(salvo.attack, cover, edition, stopped=stopped) for salvo in salvos for stopped in (False, True)]
    # Damage is rounded once, so it is added up in the smallest fraction of a point that any hit can deal.
    unit = lcm(*(share.denominator for share in shares))
    most = [max(shares) * unit * hit_damage(s.attack.damage, FACES[-1] * s.attack.damage.dice) for s in salvos]
    if sum(max(salvo.shots, 1) * points**2 for salvo, points in zip(salvos, most, strict=True)) > limits.ODDS_STEPS:
        raise InputError("these odds would take too long; use fewer shots, less damage or simpler fractions")
    damage = Counter[Ways]()
    wear = Counter[Ways]()
    # One shot's odds are the same for any HP above 0, so they can be kept as the armor wears.
    armor = cover._replace(hp=min(cover.hp, 1))
    for salvo in salvos:
        one_damage, one_wear = _one_shot(salvo.attack, salvo.needs, armor, unit, edition)
        damage[one_damage] += salvo.shots
        wear[one_wear] += salvo.shots
    return Volley(_added(tuple(damage.items()), unit), _added(tuple(wear.items()), 1))


def odds_against(volley: Volley, armor: int, hull: int, edition: Edition) -> Odds:
    """What a volley does to that much armor and hull."""
    if armor < 0:
        raise InputError(f"armor must be 0 or more, not {armor}", "armor")
    hull = max(hull, 0)
    worn = volley.wear if penetrates(edition) else volley.damage
    lost = _mapped(worn, [absorb(total, total, armor, edition)[0] for total in range(len(worn.ways))])
    totals = range(len(volley.damage.ways))
    through = _mapped(volley.damage, [min(absorb(total, 0, armor, edition)[1], hull) for total in totals])
    return Odds(lost, through, through.at_least(hull))


def volley_odds(salvos: Sequence[Salvo], cover: Cover, hull: int, edition: Edition) -> Odds:
    return odds_against(volley_of(salvos, cover, edition), cover.hp, hull, edition)


def tally_of(chances: dict[int, Fraction]) -> Tally:
    ways = ways_of(chances)
    return Tally(ways, sum(ways))


@memoized(128)
def _one_shot(attack: Attack, needs: int, cover: Cover, unit: int, edition: Edition) -> tuple[Ways, Ways]:
    clear = hit = face_chance(needs)
    wear = {0: Fraction(1)}
    for armor_die in armor_dice(attack, cover, edition):
        success = face_chance(armor_die.needs)
        stopped = clear * (success * armor_die.stopped(1, 1) + (1 - success) * armor_die.stopped(1, 0))
        clear -= stopped
        if armor_die.wear:
            wear = {0: 1 - stopped, armor_die.wear: stopped}
    damage = {0: 1 - hit}
    for chance, deflected in (clear, False), (hit - clear, True):
        share = factor(attack, cover, edition, stopped=deflected) * unit
        for rolled, likely in odds(attack.damage.dice, partial(hit_damage, attack.damage)).items():
            points = int(rolled * share)
            damage[points] = damage.get(points, Fraction(0)) + chance * likely
    return ways_of(damage), ways_of(wear)


@memoized(4)
def _added(parts: tuple[tuple[Ways, int], ...], unit: int) -> Tally:
    fine = sum_of(dict(parts))
    return Tally(tuple(sum(fine[start : start + unit]) for start in range(0, len(fine), unit)), sum(fine))


def _mapped(tally: Tally, results: Sequence[int]) -> Tally:
    ways = [0] * (max(results) + 1)
    for result, count in zip(results, tally.ways, strict=True):
        ways[result] += count
    return Tally(tuple(ways), tally.out_of)
