"""Attacks between things of different Scale, and ramming, which hurts both."""

from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from ballistic.companions.aberrant.damage import Blow, Damage, Target, as_target, check_scale, damage_scale, soak
from ballistic.companions.aberrant.pools import SIDES, needed, roll_successes, ways
from ballistic.companions.aberrant.tables import Vehicle
from ballistic.core import limits
from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range
from ballistic.core.working import Step, Term, Working


class Attack(NamedTuple):
    """`blocked` is successes from defenses other than a dodge."""

    scale: int
    dice: int
    damage: Damage
    target: Target
    difficulty: int = 0
    dodge_dice: int = 0
    blocked: int = 0
    fast_tracking: int = 0
    area: int = 0
    indirect: bool = False


def with_features(
    attack: Attack, attacker: Vehicle | None, target: Vehicle | None, *, missile: bool = False
) -> tuple[Attack, list[Step]]:
    """The attack with the Scale and sensors of a listed attacker, and the stealth of a listed target."""
    sensors = attacker.sensors if attacker else 0
    stealth = target.stealth + (target.missile_stealth if missile else 0) if target else 0
    notes = [f"Sensors add {sensors}d."] if sensors else []
    if stealth:
        notes.append(f"Stealth adds {stealth} difficulty.")
    scale = attacker.scale if attacker else attack.scale
    attack = attack._replace(scale=scale, dice=attack.dice + sensors, difficulty=attack.difficulty + stealth)
    return attack, [Step(note, "ab-features") for note in notes]


class Aim(NamedTuple):
    """What Scale makes of an attack."""

    divisor: int
    dodge_divisor: int
    difficulty: int
    multiplier: int
    steps: list[Step]


def aim(attack: Attack, edition: Edition) -> Aim:
    check_scale("scale", attack.scale, edition)
    check_scale("target-scale", attack.target.scale, edition)
    for name in "difficulty", "blocked", "fast_tracking", "area":
        check_range(name.replace("_", "-"), getattr(attack, name), 0, limits.DICE)
    larger = attack.target.scale - max(0, attack.scale - attack.fast_tracking)
    divisor = 1 if attack.indirect else max(1, -larger - attack.area)
    dodge_divisor = max(1, larger)
    difficulty = max(0, attack.difficulty - max(0, larger))
    scale = damage_scale(attack.scale + attack.area, attack.damage.adds, attack.target, edition)
    multiplier = max(1, scale)
    steps = []
    if divisor > 1:
        text = f"The target is small: divide attack successes by {divisor}, and round down."
        steps.append(Step(text, "ab-aim", ("ab-divisor",)))
    if dodge_divisor > 1 and attack.dodge_dice:
        text = f"The target is large: divide its dodge by {dodge_divisor}, and round down."
        steps.append(Step(text, "ab-aim", ("ab-divisor",)))
    if difficulty < attack.difficulty:
        steps.append(Step(f"The target's size cuts the difficulty to +{difficulty}.", "ab-aim"))
    if scale > attack.scale:
        rulings = ("ab-adds-scale",) if scale > attack.scale + attack.area else ()
        steps.append(Step(f"For damage, the attack counts as Scale {scale}.", "ab-modifiers", rulings))
    text = f"Each extra success, up to {edition.aberrant.damage.most_extra}, adds {multiplier} to the damage dice."
    steps.append(Step(text, "ab-firepower", ("ab-firepower",)))
    return Aim(divisor, dodge_divisor, difficulty, multiplier, steps)


def _spare(attack: Attack, aimed: Aim, margin: int, edition: Edition) -> int | None:
    """The extra successes that count, or None for a miss. `margin` is attack less dodge, both divided."""
    spare = margin - attack.blocked - needed(aimed.difficulty)
    return None if spare < 0 else min(spare, edition.aberrant.damage.most_extra)


def blow_with(attack: Attack, aimed: Aim, extra: int, edition: Edition) -> Blow:
    damage = attack.damage._replace(dice=attack.damage.dice + extra * aimed.multiplier)
    return soak(damage, attack.scale + attack.area, attack.target, edition)


def roll_attack(attack: Attack, dice: Dice, edition: Edition) -> int | None:
    """The extra successes of a hit, or None for a miss."""
    aimed = aim(attack, edition)
    margin = roll_successes(attack.dice, "the attack", dice, edition) // aimed.divisor
    if _spare(attack, aimed, margin, edition) is not None:
        margin -= roll_successes(attack.dodge_dice, "the dodge", dice, edition) // aimed.dodge_divisor
    return _spare(attack, aimed, margin, edition)


def blow_odds(attack: Attack, edition: Edition) -> dict[Blow | None, Fraction]:
    """The chance of each blow that could land, and under None of a miss."""
    aimed = aim(attack, edition)
    blows = dict[int | None, int]()
    counted = 0
    hits = ways(attack.dice, lambda successes: successes // aimed.divisor, edition)
    dodges = ways(attack.dodge_dice, lambda successes: successes // aimed.dodge_divisor, edition)
    # Rolls that dodge no more than 0, 1, 2... and then, for each result, the lowest margin that gives it.
    at_most = list(accumulate(dodges.values()))
    lowest = {_spare(attack, aimed, margin, edition): margin for margin in range(max(hits), -len(dodges), -1)}
    for extra, margin in lowest.items():
        reached = sum(n * at_most[min(hit - margin, len(dodges) - 1)] for hit, n in hits.items() if hit >= margin)
        blows[extra] = reached - counted
        counted = reached
    odds = dict[Blow | None, Fraction]()
    rolls = SIDES ** (attack.dice + attack.dodge_dice)
    for extra, count in blows.items():
        blow = None if extra is None else blow_with(attack, aimed, extra, edition)
        odds[blow] = odds.get(blow, 0) + Fraction(count, rolls)
    return odds


FASTEST = 100_000


class Impact(NamedTuple):
    """What one vehicle does to the other: `damage` before Armor, and `blow` after it."""

    dice: Working[int]
    adds: Working[int]
    damage: Damage
    blow: Blow


class Ram(NamedTuple):
    to_target: Impact
    to_rammer: Impact


def ram(rammer: Vehicle, target: Target, speed: int, edition: Edition) -> Ram:
    """`speed` is the rammer's, in km/h."""
    return ram_with(as_target(rammer), rammer.speeds.safe, target, speed, edition)


def ram_with(rammer: Target, safe_speed: int, target: Target, speed: int, edition: Edition) -> Ram:
    """`ram`, for a vehicle that need not be on the list."""
    check_range("speed", speed, 1, FASTEST)
    rules = edition.aberrant.ramming
    base = rules.fast_dice if speed > safe_speed else rules.safe_dice
    steps = [step for step in rules.velocity if speed >= step.from_]
    kind = "lethal" if any(step.lethal for step in steps) else "bashing"

    def impact(source: Target, struck: Target) -> Impact:
        times = min(max(source.scale - struck.scale, 1), rules.most_multiplier)
        armor = source.armor if source.vehicle else 0
        size = source.scale + rules.scale_adds if source.vehicle else 0
        rulings = () if source.vehicle else ("ab-ram-person",)
        dice = Working(
            Term(f"base (×{times} for Scale)" if times > 1 else "base", base * times, "ab-ramming", rulings),
            Term(f"Armor (each full {rules.armor_per_die})", armor // rules.armor_per_die, "ab-ramming"),
            Term("velocity", sum(step.dice for step in steps), "ab-ramming", ("ab-velocity",)),
        )
        adds = Working(
            Term("size", size, "ab-ramming"),
            Term(f"Armor (each full {rules.armor_per_add})", armor // rules.armor_per_add, "ab-ramming"),
            Term("velocity", sum(step.adds for step in steps), "ab-ramming"),
        )
        damage = Damage(dice.total, kind, adds.total)
        return Impact(dice, adds, damage, soak(damage, source.scale, struck, edition))

    return Ram(impact(rammer, target), impact(target, rammer))
