"""What a ram does to both cars, and to everyone in them."""

from contextlib import suppress
from functools import partial

from ballistic.calculators.kit.answer import Answer, Line, Sum
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Flag
from ballistic.calculators.wild_talents.drawings import hit_boxes
from ballistic.calculators.wild_talents.inputs import (
    ROLL,
    Stat,
    Width,
    box_facts,
    car_from,
    crash_inputs,
    damage_inputs,
)
from ballistic.companions.wild_talents.collisions import area_damage, collide, injury
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.working import Step


def _solve(
    edition: Edition,
    kind: str,
    width: int,
    speed: str,
    target_speed: str,
    durability: str,
    target_durability: str,
    unbelted: bool,
    roll: RealDice,
    **given: int,
) -> Answer:
    ours = car_from(given, edition, durability=durability)
    theirs = car_from(given, edition, "target_", durability=target_durability)
    target, rammer, area = crash = collide(kind, width, ours, speed, theirs, target_speed, edition)
    jolt, wounds = injury(edition.wild_talents.collisions.jolt, not unbelted), None
    with suppress(RollNeeded):
        wounds = area_damage(crash, not unbelted, roll, edition)
    people = f"Each occupant takes {jolt} everywhere, and {area.total} Area dice."
    working: list[Line] = [Sum("Killing to the target", target.killing), *target.steps]
    working += [Sum("Killing to the rammer", rammer.killing), *rammer.steps, Sum("Area dice", area)]
    headline, detail = f"Target: {target.damage}", f"The rammer takes {rammer.damage}. {people}"
    if wounds:
        listed = ", ".join(f"{sum(damage)} on location {face}" for face, damage in wounds.items())
        detail = f"This occupant takes {jolt} everywhere, and more: {listed}."
        working.append(Step(detail, "wt-belts", ("wt-base-area",)))
    facts: dict[str, object] = {
        "target": target.damage._asdict(),
        "rammer": rammer.damage._asdict(),
        "area_dice": area.total,
        "every_location": jolt._asdict(),
        "area_damage": {face: damage._asdict() for face, damage in wounds.items()} if wounds else None,
        "target_boxes": box_facts(target.car),
        "rammer_boxes": box_facts(rammer.car),
    }
    picture = partial(hit_boxes, [("Target", target.car), ("Rammer", rammer.car)], edition, marked_only=True)
    return Answer(headline, detail, facts, working, picture=picture)


CALCULATOR = Calculator(
    "wild-talents collision",
    "Crash two cars",
    (
        *crash_inputs(),
        Width(),
        Flag("unbelted", "No seat belts"),
        Stat("durability", "Rammer's Durability"),
        Stat("target-durability", "Target's Durability"),
        *damage_inputs("Rammer's damage so far", "", ("front-end", "drive-train")),
        *damage_inputs("Target's damage so far", "target-", ("outer-body", "chassis", "front-end", "drive-train")),
        ROLL,
    ),
    _solve,
)
