"""A car's stats and hit boxes, and what a shot does to them."""

from functools import partial
from typing import Literal

from ballistic.calculators.kit import Answer, Calculator, Choice, Flag, Line, Number, Rolls, Sum
from ballistic.calculators.wild_talents.drawings import hit_boxes
from ballistic.calculators.wild_talents.inputs import (
    MOST,
    Stat,
    Width,
    box_facts,
    car_from,
    damage_inputs,
    height_input,
)
from ballistic.companions.wild_talents.attacks import Weapon, shoot
from ballistic.companions.wild_talents.pools import SIDES, Set
from ballistic.companions.wild_talents.vehicles import (
    boxes,
    driving_dice,
    heavy_armor,
    is_stopped,
    light_armor,
    quality,
)
from ballistic.core.dice import D10, RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.working import Step


def _solve_builder(
    edition: Edition, speed: str, handling: str, durability: str, skill: int, actions: int, **given: int
) -> Answer:
    """A car from its three stats."""
    car = car_from(given, edition, speed=speed, handling=handling, durability=durability)
    grade, total = quality(car, edition)
    light = light_armor(car, edition)
    heavy = heavy_armor(car)
    fast, nimble = (driving_dice(skill, car, stat, edition, actions=actions) for stat in ("speed", "handling"))
    armor = Step(f"Against weapons the car has LAR {light} and HAR {heavy}.", "wt-gunfire", ("wt-armor",))
    working: list[Line] = [Sum("Quality", total), Sum("Speed dice", fast), Sum("Handling dice", nimble), armor]
    facts = {
        "quality": grade.name.lower(),
        "total": total.total,
        "lar": light,
        "har": heavy,
        "boxes": {at: boxes(car, at, edition) for at, row in edition.wild_talents.locations.items() if row.boxes},
        "speed_dice": fast.total,
        "handling_dice": nimble.total,
    }
    pools = f"Roll {fast.total}d with Speed and {nimble.total}d with Handling."
    return Answer(
        f"{grade.name} · LAR {light}, HAR {heavy}",
        "It is too badly damaged to drive." if is_stopped(car, edition) else pools,
        facts,
        working,
        picture=partial(hit_boxes, [("Hit boxes", car)], edition),
    )


BUILDER = Calculator(
    "wild-talents builder",
    "Build a car",
    (
        Stat("speed", "Speed"),
        Stat("handling", "Handling"),
        Stat("durability", "Durability"),
        Number("skill", "Coordination + Driving", 5, 0, MOST),
        Number("actions", "Actions this round", 1, 1, SIDES),
        *damage_inputs("Damage so far"),
    ),
    _solve_builder,
)


_INSIDE = "Aim and occupants"


def _solve_hit(
    edition: Edition,
    width: int,
    height: int,
    weapon: Literal["firearm", "explosive", "other"],
    bonus: int,
    deals: str,
    durability: str,
    occupants: int,
    aimed: bool,
    hunkered: bool,
    from_behind: bool,
    roll: RealDice,
    **given: int,
) -> Answer:
    """What a shot does to a car, or to someone in it."""
    car = car_from(given, edition, durability=durability)
    fire = partial(shoot, Set(width, height), Weapon(weapon, bonus, deals != "killing", deals != "shock"), car, roll)
    try:
        hit = fire(edition, occupants=occupants, aimed=aimed, hunkered=hunkered, from_behind=from_behind)
    except RollNeeded:
        unknown = {"location": "passengers", "victim": None, "shock": None, "killing": None, "boxes": box_facts(car)}
        return Answer("Someone inside is hit", "Everyone rolls a die. The highest is hit on that location.", unknown)
    facts = {"location": hit.where, "victim": hit.victim, **hit.damage._asdict(), "boxes": box_facts(hit.car)}
    headline = str(hit.damage) if any(hit.damage) else "No damage"
    if isinstance(hit.where, int):
        who = f"occupant {hit.victim}" if hit.victim else "the person aimed at"
        return Answer(headline, f"The shot hits {who} on location {hit.where}.", facts, hit.steps)
    picture = partial(hit_boxes, [("After the hit", hit.car)], edition)
    return Answer(headline, hit.steps[-1].text, facts, hit.steps, picture=picture)


HIT = Calculator(
    "wild-talents hit",
    "Shoot a car",
    (
        Width(),
        height_input("height", "Height", 9),
        Choice("weapon", "Weapon", "firearm", {"firearm": "Firearm", "explosive": "Explosive", "other": "Other"}),
        Number("bonus", "Damage is Width plus", 1, -MOST, MOST),
        Choice("deals", "It deals", "both", {"shock": "Shock", "killing": "Killing", "both": "Both"}),
        Stat("durability", "Car's Durability"),
        Number("occupants", "People inside", 2, 1, MOST, group=_INSIDE),
        Flag("aimed", "Aimed at a person", group=_INSIDE),
        Flag("hunkered", "Hunkered down", group=_INSIDE),
        Flag("from-behind", "Shot from behind", group=_INSIDE),
        *damage_inputs("Damage so far"),
        Rolls(die=D10, seldom=True),
    ),
    _solve_hit,
)
