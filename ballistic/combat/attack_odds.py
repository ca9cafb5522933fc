"""The exact odds of an attack against a particular target."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction

from ballistic.combat.car import Combatant
from ballistic.combat.damage import dealt_out, facing_cover, settled, worn_down
from ballistic.combat.hits import AnyTarget, exposure
from ballistic.combat.targeting import Sight
from ballistic.combat.volley import Salvo, deflects_on, factor, hit_damage
from ballistic.combat.volley_odds import Odds, face_chance, tally_of, volley_odds
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.odds import odds

Losses = dict[tuple[int, int], Fraction]


def attack_odds(salvos: Sequence[Salvo], target: AnyTarget, sight: Sight, edition: Edition) -> Odds:
    """Odds stop at the damage itself, before any engine roll, crash, fire or cook-off."""
    cover, hp = exposure(target, sight, edition)
    if not isinstance(target, Combatant):
        flames = any(salvo.attack.fire for salvo in salvos)
        plain = [salvo._replace(attack=replace(salvo.attack, fire=False)) for salvo in salvos]
        return volley_odds(plain, cover._replace(worn_dv=None) if flames else cover, hp, edition)
    shots = [salvo for salvo in salvos if not salvo.attack.fire]
    if len(shots) == len(salvos):
        return volley_odds(shots, cover, hp, edition)
    if shots:
        cause = "flames are shared out like a collision, so work out their odds apart from the guns'"
        raise InputError(cause, "weapon")
    losses: Losses = {(0, 0): Fraction(1)}
    for salvo in salvos:
        for _ in range(salvo.shots):
            losses = burned(losses, salvo, target, sight.facing, edition)
    return _odds_of(losses, hp)


def _shared(car: Combatant, facing: str, damage: Mapping[int, Fraction], edition: Edition) -> Losses:
    """What flames do to armor and hull, given the chance of each total."""
    deflects = face_chance(deflects_on(facing_cover(car, facing).dv, 0, edition))
    losses: Losses = defaultdict(Fraction)
    for total, chance in damage.items():
        for deflected, likely in (True, deflects), (False, 1 - deflects):
            shares = settled(car, facing, dealt_out(car, facing, total), edition, deflected=deflected, fire=True)
            losses[shares.armor, shares.hull] += chance * likely
    return losses


def burned(losses: Losses, salvo: Salvo, car: Combatant, facing: str, edition: Edition) -> Losses:
    """After one more burst of flame. Items on the outside are taken to last through the attack."""
    after: Losses = defaultdict(Fraction)
    hit = face_chance(salvo.needs)
    rolls = odds(salvo.attack.damage.dice, lambda rolled: hit_damage(salvo.attack.damage, rolled))
    for (armor, hull), chance in losses.items():
        now = worn_down(car, facing, armor)
        share = factor(salvo.attack, facing_cover(now, facing), edition, stopped=False)
        damage: dict[int, Fraction] = defaultdict(Fraction, {0: 1 - hit})
        for rolled, likely in rolls.items():
            damage[math.floor(rolled * share)] += hit * likely
        for (more_armor, more_hull), likely in _shared(now, facing, damage, edition).items():
            after[armor + more_armor, hull + more_hull] += chance * likely
    return after


def _odds_of(losses: Losses, hp: int) -> Odds:
    armor: dict[int, Fraction] = defaultdict(Fraction)
    hull: dict[int, Fraction] = defaultdict(Fraction)
    for (lost, through), chance in losses.items():
        armor[lost] += chance
        hull[min(through, max(hp, 0))] += chance
    return Odds(tally_of(armor), tally_of(hull), tally_of(hull).at_least(hp))
