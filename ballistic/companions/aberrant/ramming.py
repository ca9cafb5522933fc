"""Ramming, which hurts both vehicles."""

from typing import NamedTuple

from ballistic.companions.aberrant.damage import Blow, Damage, Target, as_target, soak
from ballistic.companions.aberrant.tables import Vehicle
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range
from ballistic.core.working import Term, Working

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
