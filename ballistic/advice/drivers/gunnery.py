"""What a shot is worth, by the rules' own odds."""

from collections.abc import Hashable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ballistic.advice.drivers.arsenal import Arsenal, Look
from ballistic.combat.car import Combatant
from ballistic.combat.damage import FLANKS, dealt_out, fires_of
from ballistic.combat.fire import fire_odds
from ballistic.combat.hits import exposure
from ballistic.combat.targeting import Aim, Sight
from ballistic.combat.volley import Cover, Salvo, penetrates
from ballistic.combat.volley_odds import face_chance, volley_of
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.tables.parts import Attack, Side
from ballistic.driving.evasion import evasion_odds

# What it is worth to send a car to a crash table, as a blast does.
_JOLT = 0.08
# A car that shifts gets clear of a flame, unless something is in its way.
_CAUGHT_SHIFTING = 0.25
_ONE_OF_A_CREW = 0.2
# Ranges are judged to this many feet.
RANGE_BAND = 25


class Worth(NamedTuple):
    """The `share` of the target that an attack should take, and each shot's `chance` to hit."""

    share: float = 0
    chance: float = 0
    aim: Aim = "body"


class Gunnery:
    """One arsenal against one side of a car, as that now stands. `bearings` is a store for whoever uses it."""

    def __init__(self, arsenal: Arsenal, target: Combatant, mark: Hashable, side: Side) -> None:
        self.arsenal = arsenal
        self.target = target
        self.mark = mark
        self.side = side
        # A car with a gunner fights on without its driver.
        others = sum(target.state.crew[seat].conscious for seat in target.aboard) - 1
        self._driver = (_ONE_OF_A_CREW / others if others > 0 else 1) if target.driven else 0
        self.bearings: dict[Hashable, list[tuple[float, int, float, float]]] = {}
        self._worths: dict[Hashable, Worth] = {}
        self._hits: dict[tuple[int, Aim], float] = {}

    def worth(self, number: int, look: Look, evades: bool, feet: float, may_aim: bool) -> Worth:
        """Of the gun at that place in the arsenal: at the body, or at the driver if that is better."""
        gun = self.arsenal.guns[number]
        band = int(min(feet // RANGE_BAND * RANGE_BAND, gun.reach)) if gun.ranged else 0
        key = number, look, evades, band, may_aim
        if not (worth := self._worths.get(key)):
            worth = self._worth(number, look, evades, band, "body")
            if may_aim and gun.aims and self._driver:
                worth = max(worth, self._worth(number, look, evades, band, "driver"))
            self._worths[key] = worth
        return worth

    def _worth(self, number: int, look: Look, evades: bool, feet: int, aim: Aim) -> Worth:
        arsenal = self.arsenal
        target = self.target
        if not (salvos := arsenal.salvos(number, target, self.mark, look, feet, aim)):
            return Worth()
        shots = arsenal.guns[number].shots
        volley = tuple([(it.needs, it.shots * shots, self._one_hit(it.attack, aim)) for it in salvos])
        flame = salvos[0].attack.fire
        share, chance = volley_share(volley, int(evades and not flame), arsenal.edition)
        if flame and evades:
            share *= _CAUGHT_SHIFTING
            chance *= _CAUGHT_SHIFTING
        return Worth(share * self._driver if aim == "driver" else share, chance, aim)

    def _one_hit(self, attack: Attack, aim: Aim) -> float:
        key = id(attack), aim
        if key not in self._hits:
            self._hits[key] = hit_share(attack, self.target, self.side, aim, self.arsenal.edition)
        return self._hits[key]


@lru_cache(maxsize=8192)
def volley_share(volley: tuple[tuple[int, int, float], ...], dice: int, edition: Edition) -> tuple[float, float]:
    """For salvos given as what each needs, its shots and a hit's share, against an evasion with that many `dice`.

    Gives the share of the whole volley, and the last salvo's chance to hit.
    """
    spared = _evasions(dice, edition)[1]
    chance = 0.0
    for needs, shots, share in volley:
        chances, chance = _hit_chances(needs, dice, edition)
        if chance:
            spared = [left * (1 - hits * share) ** shots for left, hits in zip(spared, chances, strict=True)]
    return round(1 - sum(spared), 9), chance


@lru_cache(maxsize=64)
def _evasions(dice: int, edition: Edition) -> tuple[list[int], list[float]]:
    """Each bonus to Hit Rating, and its chance."""
    bonuses = evasion_odds(dice, edition.maneuvers.evasion.over + 1, edition)
    return list(bonuses), [float(chance) for chance in bonuses.values()]


@lru_cache(maxsize=512)
def _hit_chances(needs: int, dice: int, edition: Edition) -> tuple[list[float], float]:
    """After each bonus, and in all. One evasion counts against every shot, so they hit or miss together."""
    bonuses, likely = _evasions(dice, edition)
    chances = [float(face_chance(needs + bonus)) for bonus in bonuses]
    return chances, sum(chance * share for chance, share in zip(chances, likely, strict=True))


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
    # Two figures are enough, and let many volleys share one sum.
    return min(float(f"{share + (_JOLT if attack.blast and car.speed else 0):.2g}"), 1)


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
