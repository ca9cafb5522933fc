"""What harms a vehicle and the people in it: shots and crashes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.kit import Answer, Calculator, Choice, Flag, Number, Sum, Texts
from ballistic.calculators.top_secret.driving import ROLL, plan_answer
from ballistic.companions.top_secret import shooting
from ballistic.companions.top_secret.checks import LARGEST
from ballistic.companions.top_secret.crashes import crash, wounds_taken
from ballistic.companions.top_secret.shooting import MOST_CHARGES, Quarry, Shooter
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of
from ballistic.core.names import slug
from ballistic.core.numbers import counted
from ballistic.core.working import Step

_VEHICLE = only_for("at", "vehicle")
_MORE = "Range and other modifiers"
_WEAPON = "Barrels and charges"
_BELTED = {
    "clear": "No belt, or a clear shot",
    "ahead": "Belted, ahead past the windshield",
    "behind": "Belted, to the rear",
}


def _notes(shooter: Shooter, quarry: Quarry, passenger: bool, edition: Edition) -> Iterator[Step]:
    if not passenger and (rating := shooting.anti_vehicle_rating(shooter, edition)) > quarry.protection:
        yield Step(f"Anti-vehicle rating {rating} only cancels Protection {quarry.protection}.", "ts-weapons")
    weapon = edition.top_secret.shooting.weapons.get(shooter.weapon)
    for counts, number in ("barrels", shooter.barrels), ("charges", shooter.charges):
        if weapon and number > 1 and weapon.counts != counts:
            yield Step(f"{weapon.name}: extra {counts} add nothing.", "ts-weapons")
    if damage := shooting.extra_damage(shooter, edition):
        yield Step(f"The extra barrels add {damage} to the damage of each wound.", "ts-weapons")
    if passenger and (cover := shooting.hard_cover(quarry.protection, edition)):
        yield Step(f"Protection {quarry.protection} is {cover.name} hard cover.", "ts-cover", ("ts-cover",))


def _solve_shot(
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
    """A shot at a vehicle or at a passenger."""
    shooter = Shooter(weapon="" if weapon == "other" else weapon, barrels=int(barrels), **given)
    quarry = Quarry(protection, speed, size, same_line)
    passenger = at == "passenger"
    cover = shooting.hard_cover(protection, edition)
    plan = shooting.shot(shooter, quarry, edition, passenger=passenger)
    about = f"A shot at a {at} {f'doing {speed} mph' if speed else 'standing still'}. Roll the target or under."
    facts = {
        "anti_vehicle": shooting.anti_vehicle_rating(shooter, edition),
        "extra_damage": shooting.extra_damage(shooter, edition),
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


SHOT = Calculator(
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
    _solve_shot,
)


def _solve_crash(edition: Edition, speed: int, oncoming: int) -> Answer:
    """What speed adds to a roll on the Crash Table."""
    due = crash(speed + oncoming, edition)
    over = edition.top_secret.fast_crashes.over
    crashing = f"A head-on crash at {speed + oncoming} mph combined" if oncoming else f"A crash at {speed} mph"
    how = f"is {speed + oncoming - over} mph over {over}" if due.crash else f"is not over {over} mph"
    reason = Step(f"{crashing} {how}.", "ts-crashes")
    headline = f"Crash Table +{due.crash}" if due.crash else "Crash Table, unmodified"
    return Answer(headline, reason.text, {"crash_modifier": due.crash}, [reason, due.step])


CRASH = Calculator(
    "top-secret crash",
    "High-speed crash",
    (speed_input(65), speed_input(0, "oncoming", "Oncoming speed, if head-on")),
    _solve_crash,
)


def _solve_wounds(edition: Edition, wounds: int, location: str, **gear: bool) -> Answer:
    """What safety gear leaves of a crash's wounds."""
    left = wounds_taken(wounds, int(location), edition, **gear)
    return Answer(
        f"{counted(left.taken, 'wound')} taken" if left.taken else "No wounds",
        f"Safety gear saves {wounds - left.taken} of the {wounds} to location {location}.",
        {"wounds": left.taken},
        [Sum("Wounds", left.sum), *left.steps],
        "bad" if left.taken else "good",
    )


def _locations(edition: Edition) -> dict[str, str]:
    rules = edition.top_secret.safety
    return {str(n): f"{n} (head)" if n == rules.head_location else str(n) for n in range(rules.last_location + 1)}


WOUNDS = Calculator(
    "top-secret wounds",
    "Wounds in a crash",
    (
        Number("wounds", "Wounds rolled", 9, 0, LARGEST),
        Choice("location", "Hit location", "0", _locations),
        Flag("belt", "Seat belt"),
        Flag("bag", "Air bag"),
        Flag("helmet", "Crash helmet"),
        Flag("from-side", "Side collision"),
    ),
    _solve_wounds,
)
