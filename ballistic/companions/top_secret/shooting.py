"""Shooting at a vehicle, or at someone in it."""

from collections.abc import Iterator
from dataclasses import dataclass

from ballistic.companions.top_secret import checks
from ballistic.companions.top_secret.checks import Check, Ending, Plan, Target
from ballistic.companions.top_secret.crashes import crash
from ballistic.companions.top_secret.tables import Cover
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.names import check_known
from ballistic.core.numbers import check_range
from ballistic.core.working import Step, Term, Working

MOST_CHARGES = 20
# Where a belted shooter aims. "clear" is to either side or through the windshield, or with no belt on.
BELTED = ("clear", "ahead", "behind")


@dataclass(frozen=True)
class Shooter:
    """`weapon` is blank unless it has an anti-vehicle rating. `helmet` counts only if the shot is not prepared."""

    skill: int
    weapon: str = ""
    barrels: int = 1
    charges: int = 1
    modifier: int = 0
    combined: bool = False
    helmet: bool = False
    belted: str = "clear"

    def __post_init__(self) -> None:
        checks.check_rating("skill", self.skill)
        checks.check_rating("modifier", self.modifier, signed=True)
        check_range("charges", self.charges, 1, MOST_CHARGES)
        check_known("direction", self.belted, BELTED, "belted")


@dataclass(frozen=True)
class Quarry:
    """The vehicle shot at. `same_line` is for one moving toward, away from or along with the shooter."""

    protection: int
    speed: int
    size: str = "car"
    same_line: bool = False

    def __post_init__(self) -> None:
        checks.check_rating("protection", self.protection)
        check_range("speed", self.speed, 0, limits.MPH)


def _extra_barrels(shooter: Shooter, edition: Edition) -> int:
    rules = edition.top_secret.shooting
    check_range("barrels", shooter.barrels, 1, rules.mounts.most_barrels)
    mounted = shooter.weapon and rules.weapons.pick("weapon", shooter.weapon).counts == "barrels"
    return shooter.barrels - 1 if mounted else 0


def anti_vehicle_rating(shooter: Shooter, edition: Edition) -> int:
    if not shooter.weapon:
        return 0
    rules = edition.top_secret.shooting
    weapon = rules.weapons.pick("weapon", shooter.weapon)
    charges = shooter.charges if weapon.counts == "charges" else 1
    return weapon.rating * charges + _extra_barrels(shooter, edition) * rules.mounts.rating


def extra_damage(shooter: Shooter, edition: Edition) -> int:
    """What a multi-barrel mount adds to each wound."""
    return _extra_barrels(shooter, edition) * edition.top_secret.shooting.mounts.damage


def hard_cover(protection: int, edition: Edition) -> Cover | None:
    return next((grade for grade in edition.top_secret.cover if grade.least <= protection <= grade.most), None)


def _terms(shooter: Shooter, quarry: Quarry, passenger: bool, edition: Edition) -> Iterator[Term[int]]:
    rules = edition.top_secret.shooting
    safety = edition.top_secret.safety
    yield Term("skill", shooter.skill, "ts-shooting")
    if not passenger:
        size = rules.sizes.pick("size", quarry.size)
        yield Term("Protection", -quarry.protection, "ts-shooting")
        yield Term("anti-vehicle rating", min(anti_vehicle_rating(shooter, edition), quarry.protection), "ts-weapons")
        yield Term("size", size.modifier, "ts-shooting", ("ts-size",))
    if quarry.speed:
        band = rules.movement.row_for(quarry.speed)
        name, modifier = ("same line", rules.same_line) if quarry.same_line else (f"{band.name} target", band.modifier)
        yield Term(name.lower(), modifier, "ts-shooting", ("ts-speed-bands",))
    yield Term("helmet", safety.helmet_attack if shooter.helmet else 0, "ts-safety")
    yield Term("seat belt", safety.belt_attack if shooter.belted == "ahead" else 0, "ts-safety")
    yield Term("range and other modifiers", shooter.modifier, "ts-shooting")


def shot(shooter: Shooter, quarry: Quarry, edition: Edition, *, passenger: bool = False) -> Plan:
    if shooter.belted == "behind":
        return checks.impossible("Nobody in a seat belt can fire behind the vehicle.", "ts-safety")
    size = edition.top_secret.shooting.sizes.pick("size", quarry.size)
    halvings = [checks.halving("so narrow a target", "ts-shooting", "ts-size")] if size.halved and not passenger else []
    halvings += [checks.halving("maneuvering in the same turn", "ts-combined")] if shooter.combined else []
    target = Target(Working(*_terms(shooter, quarry, passenger, edition)), tuple(halvings))
    miss = Ending("miss", "Miss", Step("The shot has no effect.", "ts-hits"))
    if passenger:
        hurt = Step("Apply any cover. A driver who takes damage makes a driving check.", "ts-cover")
        return checks.pass_or_fail("the attack", target, Ending("hit", "Hit", hurt, good=True), miss, edition)
    jolted = Ending("driving-check", "Hit: driving check", Step("Its driver makes a driving check.", "ts-hits"), True)
    wrecked = crash(quarry.speed, edition, name="Hit: crash roll", good=True, rulings=("ts-hit-double",))
    parked = [_parked_hit(tens) for tens in range(0 if quarry.speed else 10)]
    number = target.number

    def then(roll: int) -> Plan:
        tens, ones = divmod(roll, 10)
        if not checks.passes(roll, number, edition):
            return miss
        if not quarry.speed:
            return parked[tens]
        return wrecked if tens == ones or checks.is_lucky(roll, edition) else jolted

    return Check("the attack", target, then)


def _parked_hit(tens: int) -> Ending:
    step = Step(f"Apply result {tens} of the rulebook's Crash Table.", "ts-hits", ("ts-crash-table",))
    return Ending(f"result-{tens}", f"Hit: result {tens}", step, good=True)
