"""A shot at a vehicle or at a passenger."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Flag, Number, Texts
from ballistic.calculators.top_secret.inputs import ROLL, plan_answer
from ballistic.companions.top_secret.checks import LARGEST
from ballistic.companions.top_secret.shooting import (
    MOST_CHARGES,
    Quarry,
    Shooter,
    anti_vehicle_rating,
    extra_damage,
    hard_cover,
    shot,
)
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of
from ballistic.core.names import slug
from ballistic.core.working import Step

_VEHICLE, _MORE, _WEAPON = only_for("at", "vehicle"), "Range and other modifiers", "Barrels and charges"
_BELTED = {
    "clear": "No belt, or a clear shot",
    "ahead": "Belted, ahead past the windshield",
    "behind": "Belted, to the rear",
}


def _notes(shooter: Shooter, quarry: Quarry, passenger: bool, edition: Edition) -> Iterator[Step]:
    if not passenger and (rating := anti_vehicle_rating(shooter, edition)) > quarry.protection:
        yield Step(f"Anti-vehicle rating {rating} only cancels Protection {quarry.protection}.", "ts-weapons")
    weapon = edition.top_secret.shooting.weapons.get(shooter.weapon)
    for counts, number in ("barrels", shooter.barrels), ("charges", shooter.charges):
        if weapon and number > 1 and weapon.counts != counts:
            yield Step(f"{weapon.name}: extra {counts} add nothing.", "ts-weapons")
    if damage := extra_damage(shooter, edition):
        yield Step(f"The extra barrels add {damage} to the damage of each wound.", "ts-weapons")
    if passenger and (cover := hard_cover(quarry.protection, edition)):
        yield Step(f"Protection {quarry.protection} is {cover.name} hard cover.", "ts-cover", ("ts-cover",))


def _solve(
    edition: Edition,
    at: str,
    protection: int,
    speed: int,
    size: str,
    same_line: bool,
    weapon: str,
    barrels: str,
    roll: RealDice,
    **given: Any,
) -> Answer:
    shooter = Shooter(weapon="" if weapon == "other" else weapon, barrels=int(barrels), **given)
    quarry, passenger = Quarry(protection, speed, size, same_line), at == "passenger"
    cover = hard_cover(protection, edition)
    plan = shot(shooter, quarry, edition, passenger=passenger)
    about = f"A shot at a {at} {f'doing {speed} mph' if speed else 'standing still'}. Roll the target or under."
    facts = {
        "anti_vehicle": anti_vehicle_rating(shooter, edition),
        "extra_damage": extra_damage(shooter, edition),
        "cover": cover.name if cover else None,
    }
    lines = list(_notes(shooter, quarry, passenger, edition))
    answer = plan_answer(plan, roll, edition, about=about, verb="hit", lines=lines, facts=facts)
    return replace(answer, facts={**answer.facts, "hit": answer.facts["success"]})


def _weapons(edition: Edition) -> dict[str, str]:
    return {"other": "No anti-vehicle rating"} | names_of(edition.top_secret.shooting.weapons)


def _mounts(edition: Edition) -> dict[str, str]:
    return {str(n): str(n) for n in range(1, edition.top_secret.shooting.mounts.most_barrels + 1)}


def _rated(texts: Texts) -> bool:
    return slug(texts["weapon"]) != "other"


CALCULATOR = Calculator(
    "top-secret shot",
    "Shooting at a vehicle",
    (
        Choice("at", "Aimed at", "vehicle", {"vehicle": "Vehicle", "passenger": "Passenger"}),
        Number("skill", "Combat skill", 70, 0, LARGEST, step=5),
        Number("protection", "Protection", 30, 0, LARGEST, step=5),
        Flag("same-line", "Moving along the line of fire"),
        speed_input(30, label="Target's speed"),
        Choice("weapon", "Weapon", "other", _weapons),
        Choice("size", "Size", "car", lambda e: names_of(e.top_secret.shooting.sizes), when=_VEHICLE),
        ROLL,
        Choice("barrels", "Machine gun barrels", "1", _mounts, when=_rated, group=_WEAPON),
        Number("charges", "Explosive charges", 1, 1, MOST_CHARGES, when=_rated, group=_WEAPON),
        Number("modifier", "Range and other", 0, -LARGEST, LARGEST, step=5, group=_MORE),
        Choice("belted", "Seat belt", "clear", _BELTED, group=_MORE),
        Flag("helmet", "Helmet, unprepared shot", group=_MORE),
        Flag("combined", "Also maneuvering", group=_MORE),
    ),
    _solve,
)
