"""A car's hit boxes, and what marks them: shots, rams and being forced off the road."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, Literal

from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.kit import Answer, Calculator, Choice, Flag, Line, Number, Rolls, Sum
from ballistic.calculators.wild_talents.drawings import hit_boxes
from ballistic.calculators.wild_talents.inputs import (
    MOST,
    ROLL,
    Stat,
    Width,
    box_facts,
    car_from,
    crash_inputs,
    damage_inputs,
    height_input,
    pool_from,
    special_dice,
    width_chart,
)
from ballistic.companions.wild_talents.attacks import Weapon, force_damage, force_odds, gobbler, shoot
from ballistic.companions.wild_talents.collisions import area_damage, chassis_damage, collide, injury
from ballistic.companions.wild_talents.pools import SIDES, Set, best_set, pool_steps, possible_sets, roll_pool
from ballistic.companions.wild_talents.vehicles import (
    boxes,
    driving_dice,
    heavy_armor,
    is_stopped,
    light_armor,
    make_car,
    quality,
)
from ballistic.core.dice import D10, RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import percent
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


_RAM = only_for("attack", "ram")


def _solve_force(edition: Edition, roll: RealDice, **given: Any) -> Answer:
    """Forcing a car off the road, or ramming it. The roll is the same, and the damage is not."""
    ramming = given["attack"] == "ram"
    attacker = pool_from(given, "", edition)
    defender = pool_from(given, "rival_", edition)
    widths = dict[int, Fraction]()
    for attack, chance in force_odds(attacker, defender, edition).items():
        widths[attack.width] = widths.get(attack.width, 0) + chance
    lands = sum(widths.values(), Fraction(0))
    rulings = ("wt-ram" if ramming else "wt-force-stat", "wt-set-choice")
    rule = Step("A defending set at least as wide and as high stops it.", "wt-force", rulings)
    working = [*pool_steps(attacker, edition), *pool_steps(defender, edition), rule]
    facts = {"lands": lands, "widths": widths, "landed": None, "location": None, "killing": None}
    chart = partial(width_chart, "How hard it lands", {0: 1 - lands, **widths}, "Fails")
    answer = Answer(
        f"{percent(lands)} to land", f"{attacker} against {defender}.", facts, working, charts=[chart(None)]
    )
    try:
        attack = best_set(attacker, roll_pool(attacker, "the attack", roll), edition)
    except RollNeeded:
        return answer
    failed = replace(answer, facts=facts | {"landed": False}, tone="bad", charts=[chart(0)])
    if not attack.width:
        return replace(failed, headline="No set", detail="The other driver need not roll.")
    try:
        stopper = gobbler(attack, possible_sets(defender, roll_pool(defender, "the defense", roll), edition))
    except RollNeeded:
        return replace(answer, headline=f"Attacking with {attack}", detail=rule.text)
    if stopper.width:
        return replace(failed, headline="Gobbled", detail=f"The defense's {stopper} stops your {attack}.")
    landed = replace(answer, facts=facts | {"landed": True}, tone="good", charts=[chart(attack.width)])
    return _rammed(landed, attack, given, edition) if ramming else _forced(landed, attack, edition)


def _rammed(answer: Answer, attack: Set, given: Mapping[str, Any], edition: Edition) -> Answer:
    ours = make_car(edition, durability=int(given["durability"]))
    kind = given["kind"]
    crash = collide(kind, attack.width, ours, given["speed"], make_car(edition), given["target_speed"], edition)
    target, rammer, area = crash
    row = edition.wild_talents.collisions.kinds[kind]
    chassis = f" Its Chassis also takes {share}." if any(share := chassis_damage(kind, target.damage, edition)) else ""
    jolt = edition.wild_talents.collisions.jolt
    people = f"Each occupant takes {jolt} everywhere, and {area.total} Area dice."
    facts = {"location": row.location, "killing": target.damage.killing, "area_dice": area.total}
    sums = Sum("Killing to the target", target.killing), Sum("Killing to the rammer", rammer.killing)
    return replace(
        answer,
        headline=f"{target.damage} · {edition.wild_talents.locations[row.location].name}",
        detail=f"Your {attack} lands.{chassis} Your Front End takes {rammer.damage}. {people}",
        facts={**answer.facts, **facts, "target": target.damage._asdict(), "rammer": rammer.damage._asdict()},
        working=[*answer.working, *sums, Sum("Area dice", area)],
    )


def _forced(answer: Answer, attack: Set, edition: Edition) -> Answer:
    location, damage = force_damage(attack, edition)
    row = edition.wild_talents.locations[location]
    victim = "" if row.boxes else " Everyone inside rolls a die, and the highest is hit on that location."
    return replace(
        answer,
        headline=f"{damage} · {row.name}",
        detail=f"Your {attack} lands, and armor does not help.{victim}",
        facts={**answer.facts, "location": location, "killing": damage.killing},
    )


FORCE = Calculator(
    "wild-talents force",
    "Force or ram",
    (
        Choice("attack", "You try to", "force", {"force": "Force", "ram": "Ram"}),
        *crash_inputs(_RAM),
        Stat("durability", "Your Durability", when=_RAM),
        Number("dice", "Your dice, with Speed", 5, 0, MOST),
        Number("rival-dice", "Rival's, with Handling", 4, 0, MOST),
        *special_dice("", "More about your car"),
        *special_dice("rival-", "More about your rival's"),
        ROLL,
    ),
    _solve_force,
    infer=lambda given: {"attack": "ram"} if given.keys() & {"kind", "speed", "durability"} else {},
)


def _solve_collision(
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
    """What a ram does to both cars, and to everyone in them."""
    ours = car_from(given, edition, durability=durability)
    theirs = car_from(given, edition, "target_", durability=target_durability)
    target, rammer, area = crash = collide(kind, width, ours, speed, theirs, target_speed, edition)
    jolt = injury(edition.wild_talents.collisions.jolt, not unbelted)
    wounds = None
    with suppress(RollNeeded):
        wounds = area_damage(crash, not unbelted, roll, edition)
    people = f"Each occupant takes {jolt} everywhere, and {area.total} Area dice."
    working: list[Line] = [Sum("Killing to the target", target.killing), *target.steps]
    working += [Sum("Killing to the rammer", rammer.killing), *rammer.steps, Sum("Area dice", area)]
    headline = f"Target: {target.damage}"
    detail = f"The rammer takes {rammer.damage}. {people}"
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


COLLISION = Calculator(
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
    _solve_collision,
)
