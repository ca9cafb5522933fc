"""Dice dropping out through hit, deflection and damage. Nothing here needs a car."""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ballistic.combat.chain import Report, say
from ballistic.core import limits
from ballistic.core.dice import Dice, DiceSum
from ballistic.core.edition import Edition
from ballistic.core.numbers import Exact, counted, decimal
from ballistic.core.tables.parts import Attack
from ballistic.core.working import Working

# How the purpose of the defender's roll begins.
DEFLECTING = "deflecting"


class Cover(NamedTuple):
    """The armor in the way as an attack begins. `layers` is already halved if it is down to half HP.

    `worn_dv` is that of a vest behind it. The factors multiply damage from blast and incendiary weapons.
    Only what `feels_stun` takes any damage from a weapon that stuns.
    """

    hp: int = 0
    dv: int = 0
    layers: Exact = 0
    blast_factor: Exact = 1
    fire_factor: Exact = 1
    fireproof: bool = False
    worn_dv: int | None = None
    feels_stun: bool = False


class Salvo(NamedTuple):
    """Shots that are all alike. Each hits on `needs` or more, which may be past either end of a die."""

    name: str
    attack: Attack
    shots: int
    needs: int
    bonus: Working[int] | None = None


class ArmorDie(NamedTuple):
    """One die for each hit. A roll of `needs` or more stops it, or, if `penetration`, lets it through."""

    needs: int
    penetration: bool = False
    wear: int = 0

    def stopped(self, hits: int, successes: int) -> int:
        return hits - successes if self.penetration else successes


class Struck(NamedTuple):
    """A volley's `hits` for each salvo, what it took off the `armor`, and the damage that got `through`."""

    hits: tuple[int, ...]
    armor: int
    through: int


@dataclass(frozen=True)
class Blast:
    """An explosion that may catch pedestrians. Its `damage` is None until it is rolled."""

    name: str
    attack: Attack
    damage: int | None = None


def blast_of(name: str, attack: Attack, damage: int | None) -> Blast | None:
    return Blast(name, attack, damage) if attack.blast_radius else None


def deflects_on(dv: int, pierce: int, edition: Edition) -> int:
    rules = edition.combat.damage
    return min(max(dv + pierce, rules.deflects_from), rules.deflects_always)


def penetrates(edition: Edition) -> bool:
    return edition.switch("pen-vs-deflect") == "penetration"


def armor_dice(attack: Attack, cover: Cover, edition: Edition) -> tuple[ArmorDie, ...]:
    """The rolls that a hit must get past, in order."""
    worn = () if cover.worn_dv is None else (ArmorDie(deflects_on(cover.worn_dv, attack.pierce, edition)),)
    if not cover.hp:
        return worn
    if penetrates(edition):
        wear = max(edition.combat.damage.wear + attack.pierce, 0)
        return ArmorDie(math.floor(cover.layers) + 1 - attack.pierce, True, wear), *worn
    return ArmorDie(deflects_on(cover.dv, attack.pierce, edition)), *worn


def incendiary(attack: Attack) -> bool:
    return attack.fire or attack.burn_time > 0


def factor(attack: Attack, cover: Cover, edition: Edition, *, stopped: bool) -> Exact:
    """The share of its rolled damage that a hit deals."""
    if attack.stun and not cover.feels_stun:
        return 0
    share = (cover.blast_factor if attack.blast else 1) * (cover.fire_factor if incendiary(attack) else 1)
    if stopped:
        return share * edition.combat.damage.deflected_blast if attack.blast else 0
    return share


def hit_damage(damage: DiceSum, rolled: int) -> int:
    return max(rolled + damage.plus, 0)


def absorb(damage: int, wear: int, armor: int, edition: Edition) -> tuple[int, int]:
    """What comes off `armor` HP, and what gets through."""
    if penetrates(edition):
        return min(wear, armor), damage
    return min(damage, armor), max(damage - armor, 0)


def roll_hits(salvo: Salvo, dice: Dice) -> Generator[Report, None, int]:
    hits = dice.successes(f"hitting with the {salvo.name}", salvo.shots, salvo.needs)
    if salvo.shots == 1:
        text = f"The {salvo.name} {'hits' if hits else 'misses'}."
    else:
        text = f"The {salvo.name} scores {counted(hits, 'hit') if hits else 'no hits'} from {salvo.shots} shots."
    gist = f"takes {counted(hits, 'hit')}" if hits else "is not hit"
    # What does no damage to its own target may still burst beside it.
    burst = blast_of(salvo.name, salvo.attack, None) if hits else None
    yield say(text, "to-hit", "natural-one", working=salvo.bonus, detail=burst, gist=gist)
    return hits


def roll_volley(salvos: Sequence[Salvo], cover: Cover, dice: Dice, edition: Edition) -> Generator[Report, None, Struck]:
    """All the hits, then all the deflections against the armor as it was, then all the damage."""
    hits = []
    clear = []
    wear = 0
    for salvo in salvos:
        hits.append((yield from roll_hits(salvo, dice)))
    for salvo, left in zip(salvos, hits, strict=True):
        for armor_die in armor_dice(salvo.attack, cover, edition):
            if left:
                purpose = "penetration by" if armor_die.penetration else DEFLECTING
                stopped = armor_die.stopped(left, dice.successes(f"{purpose} the {salvo.name}", left, armor_die.needs))
                text = f"Armor stops {stopped or 'none'} of the {left} hits."
                if left == 1:
                    text = "Armor stops the hit." if stopped else "Armor fails to stop the hit."
                gist = f"deflects {stopped if left > 1 else 'it'}" if stopped else ""
                yield say(text, "deflection", "pen-vs-deflect", gist=gist)
                left -= stopped
                wear += stopped * armor_die.wear
        clear.append(left)
    total = Fraction(0)
    for salvo, landed, through in zip(salvos, hits, clear, strict=True):
        for count, deflected in (through, False), (landed - through, True):
            if count and (share := factor(salvo.attack, cover, edition, stopped=deflected)):
                rolled = _roll_damage(salvo, count, dice)
                total += rolled * share
                source = counted(count, "deflected hit" if deflected else "hit")
                text = f"The {salvo.name} deals {rolled} damage from {source}"
                text += "." if share == 1 else f", which is cut to {decimal(rolled * share)}."
                yield say(text, "damage", detail=blast_of(salvo.name, salvo.attack, rolled))
    if (points := math.floor(total)) != total:
        yield say(f"The total of {decimal(total)} rounds down to {points}.", "damage")
    return Struck(tuple(hits), *absorb(points, wear, cover.hp, edition))


def _roll_damage(salvo: Salvo, hits: int, dice: Dice) -> int:
    """Hits are rolled together, unless one of them could fall below 0."""
    damage = salvo.attack.damage
    purpose = f"the {salvo.name}'s damage"
    if damage.dice + damage.plus < 0 or damage.dice * hits > limits.DICE:
        return sum(hit_damage(damage, dice.total(purpose, damage.dice)) for _ in range(hits))
    return dice.total(purpose, DiceSum(damage.dice * hits, damage.plus * hits))


def splash_damage(damage: int, attack: Attack, feet: int, edition: Edition) -> int:
    """What a blast that rolled `damage` does to a pedestrian `feet` from where it struck."""
    rules = edition.combat.damage
    if feet > attack.blast_radius or not attack.blast_radius:
        return 0
    return math.floor(damage * rules.blast_falloff ** (feet // rules.blast_step))
