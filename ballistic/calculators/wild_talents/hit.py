"""What a shot does to a car, or to someone in it."""

from functools import partial
from typing import Literal

from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Flag, Number, Rolls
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
from ballistic.companions.wild_talents.pools import Set
from ballistic.core.dice import D10, RealDice, RollNeeded
from ballistic.core.edition import Edition

_INSIDE = "Aim and occupants"


def _solve(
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


CALCULATOR = Calculator(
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
    _solve,
)
