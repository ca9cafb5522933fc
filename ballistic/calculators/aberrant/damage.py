"""Damage to a vehicle: from an attack, from a ram, and what it means."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from ballistic.calculators.aberrant import inputs
from ballistic.calculators.aberrant.inputs import D10_PAD, MOST, TARGET_STATS, ScaleInput
from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.kit import Answer, Calculator, Choice, Flag, Line, Number, Sum
from ballistic.calculators.kit.shapes import WIDTH, box, label, picture
from ballistic.companions.aberrant import attacks
from ballistic.companions.aberrant.attacks import FASTEST, Attack, Impact
from ballistic.companions.aberrant.damage import (
    KINDS,
    MOST_LEVELS,
    MOST_LOST,
    Damage,
    Target,
    blow_steps,
    condition,
    levels_lost,
    loss_odds,
    mean_loss,
    state_spans,
)
from ballistic.companions.aberrant.pools import needed, needs_step, roll_successes, success_chance
from ballistic.companions.aberrant.tables import Vehicle
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html
from ballistic.core.numbers import counted, decimal, percent, signed
from ballistic.core.working import Step

_TAGS = "Weapon tags"
_DEFENSE = "Difficulty and defense"
_MOST_AREA = 5


def _solve_attack(edition: Edition, attacker: str, missile: bool, roll: RealDice, **given: Any) -> Answer:
    """An attack across Scales, from the roll to hit to the levels lost."""
    vehicles = edition.aberrant.vehicles
    target = inputs.target_from(given, edition)
    same = ("scale", "dice", "difficulty", "dodge_dice", "blocked", "fast_tracking", "area", "indirect")
    damage = Damage(given["damage"], given["kind"], given["adds"])
    attack = Attack(damage=damage, target=target, **{name: given[name] for name in same})
    attack, steps = attacks.with_features(
        attack, vehicles.get(attacker), vehicles.get(given["target"]), missile=missile
    )
    aimed = attacks.aim(attack, edition)
    blows = attacks.blow_odds(attack, edition)
    hit = 1 - blows.get(None, 0)
    odds = loss_odds(blows, edition)
    steps += [needs_step(aimed.difficulty), *aimed.steps]
    mean = mean_loss(odds)
    facts = {"hit": hit, "mean_loss": mean, "landed": None, "loss": None}
    answer = Answer(
        f"{percent(hit)} to hit",
        f"Misses included, the target loses {counted(mean, 'level')} on average.",
        facts,
        steps,
        charts=[inputs.loss_chart("How it leaves an undamaged target", odds, target, edition)],
    )
    try:
        extra = attacks.roll_attack(attack, roll, edition)
    except RollNeeded:
        bare = blow_steps(attacks.blow_with(attack, aimed, 0, edition), edition)
        return replace(answer, working=[*steps, replace(bare[0], text=f"On a bare hit: {bare[0]}"), *bare[1:]])
    if extra is None:
        missed = facts | {"landed": False, "loss": 0}
        return replace(answer, headline="Miss", detail="Too few successes are left.", facts=missed, tone="bad")
    blow = attacks.blow_with(attack, aimed, extra, edition)
    detail = f"A hit, with {counted(extra, 'extra success', 'extra successes')}."
    answer = replace(answer, facts=facts | {"landed": True}, working=[*steps, *blow_steps(blow, edition)], tone="good")
    try:
        lost = levels_lost(blow, roll_successes(blow.damage.dice, "damage", roll, edition), edition)
    except RollNeeded:
        return replace(answer, headline=f"Hit · roll {blow.damage}", detail=detail)
    detail = f"{detail} The target loses {inputs.loss_text(lost, target, edition)}."
    return replace(
        answer, headline=f"{counted(lost, 'level')} lost", detail=detail, facts={**answer.facts, "loss": lost}
    )


ATTACK = Calculator(
    "aberrant attack",
    "Attack",
    (
        inputs.vehicle_input("attacker", "Attacker", "main-battle-tank", other="A person, or anything else"),
        ScaleInput("scale", "Attacker's Scale", 0, only_for("attacker", "other")),
        *inputs.target_inputs("motorcycle", person="A person or passenger"),
        Number("dice", "Attack dice", 8, 0, MOST),
        Choice("kind", "Kind of damage", "lethal", {kind: kind.title() for kind in KINDS}),
        Number("damage", "Damage dice", 15, 0, MOST),
        Number("adds", "Damage adds", 0, 0, MOST),
        Number("fast-tracking", "Fast-Tracking", 0, 0, MOST, group=_TAGS),
        Number("area", "Area", 0, 0, _MOST_AREA, group=_TAGS),
        Flag("indirect", "Indirect fire", group=_TAGS),
        Flag("missile", "Missile", group=_TAGS),
        Number("difficulty", "Added difficulty", 0, 0, MOST, group=_DEFENSE),
        Number("dodge-dice", "Dodge dice", 0, 0, MOST, group=_DEFENSE),
        Number("blocked", "Successes blocked", 0, 0, MOST, group=_DEFENSE),
        D10_PAD,
    ),
    _solve_attack,
    infer=inputs.unlisted(attacker={"scale"}, target=TARGET_STATS),
)


_OWN = only_for("rammer", "other")
_OWN_STATS = (
    ScaleInput("rammer-scale", "Rammer's Scale", 2, _OWN),
    Number("rammer-armor", "Rammer's Armor", 6, 0, MOST, when=_OWN),
    Number("rammer-levels", "Rammer's health levels", 20, 1, MOST_LEVELS, when=_OWN),
    Number("maneuver", "Rammer's Maneuver", 0, -MOST, MOST, when=_OWN),
    Number("safe-speed", "Rammer's safe speed", 100, 0, FASTEST, unit="km/h", step=10, when=_OWN),
)


def _impacts(vehicle: Vehicle | None, speed: int, given: Mapping[str, Any], edition: Edition) -> dict[str, Impact]:
    target = inputs.target_from(given, edition)
    if vehicle:
        hit = attacks.ram(vehicle, target, speed, edition)
    else:
        rammer = Target(given["rammer_scale"], given["rammer_armor"], given["rammer_levels"])
        hit = attacks.ram_with(rammer, given["safe_speed"], target, speed, edition)
    return {"target": hit.to_target, "rammer": hit.to_rammer}


def _solve_ram(
    edition: Edition, rammer: str, speed: int, skill: int, against: int, connected: bool, roll: RealDice, **given: Any
) -> Answer:
    """What a ram does to the vehicle, and to whatever it hits."""
    vehicle = edition.aberrant.vehicles.get(rammer)
    difficulty = edition.aberrant.ramming.difficulty + against
    sides = _impacts(vehicle, speed, given, edition)
    pool = max(0, skill + (vehicle.maneuver if vehicle else given["maneuver"]))
    connects = success_chance(pool, difficulty, edition)
    text = f"With Maneuver the driver has {counted(pool, 'die', 'dice')} at +{difficulty} difficulty, and connects"
    working: list[Line] = [Step(f"{text} {percent(connects)} of the time.", "ab-ramming", ("ab-ram-roll",))]
    if vehicle and speed > vehicle.speeds.max:
        working.append(Step(f"It cannot pass {decimal(vehicle.speeds.max)} km/h under its own power.", "ab-vehicles"))
    odds = {who: loss_odds({impact.blow: Fraction(1)}, edition) for who, impact in sides.items()}
    facts = dict[str, object](connects=connects, landed=None)
    means = []
    losses = []
    for who, impact in sides.items():
        means.append(mean_loss(odds[who]))
        facts |= {f"to_{who}": str(impact.damage), f"mean_{who}_loss": means[-1], f"{who}_loss": None}
        working += [Sum(f"Dice to the {who}", impact.dice), Sum("Adds", impact.adds), *blow_steps(impact.blow, edition)]
    chart = inputs.loss_chart("How it leaves an undamaged target", odds["target"], sides["target"].blow.target, edition)
    detail = f"In an average hit the target loses {counted(means[0], 'level')}, and the rammer {decimal(means[1])}."
    with suppress(RollNeeded):
        facts["landed"] = connected or roll_successes(pool, "the ram", roll, edition) >= needed(difficulty)
        if not facts["landed"]:
            facts |= {f"{who}_loss": 0 for who in sides}
            return Answer("Miss", str(needs_step(difficulty)), facts, working, "bad", charts=[chart])
        detail = f"It connects. {detail}"
        for who, impact in sides.items():
            successes = roll_successes(impact.blow.damage.dice, f"damage to the {who}", roll, edition)
            facts[f"{who}_loss"] = lost = levels_lost(impact.blow, successes, edition)
            losses.append(f"The {who} loses {inputs.loss_text(lost, impact.blow.target, edition)}.")
    headline = f"Deals {sides['target'].damage} · takes {sides['rammer'].damage}"
    return Answer(headline, " ".join(losses) or detail, facts, working, charts=[chart])


RAM = Calculator(
    "aberrant ram",
    "Ram",
    (
        inputs.vehicle_input("rammer", "Rammer", "main-battle-tank", other="Another vehicle"),
        *_OWN_STATS,
        *inputs.target_inputs("compact-car", person="A person"),
        Number("speed", "Rammer's speed", 80, 1, FASTEST, unit="km/h", step=10),
        Number("skill", "Dex + Drive or Pilot", 7, 0, MOST),
        Number("against", "Penalties and defense", 0, 0, MOST),
        Flag("connected", "It has already hit"),
        D10_PAD,
    ),
    _solve_ram,
    infer=inputs.unlisted(rammer={field.name for field in _OWN_STATS}, target=TARGET_STATS),
)


def _solve_condition(edition: Edition, vehicle: str, levels: int, lost: int, max_speed: bool) -> Answer:
    """A vehicle's stats, and what its damage means."""
    listed = edition.aberrant.vehicles.get(vehicle)
    levels = listed.levels if listed else levels
    state, hours, steps = condition(lost, levels, edition)
    fast = state.at_max_speed if max_speed else 0
    maneuver, other = (state.maneuver + fast, state.all_rolls + fast) if state.runs else (None, None)
    effect = f"Maneuvers are at +{maneuver} difficulty, and other rolls at +{other}." if maneuver else "No penalties."
    if state.safe_speed_only:
        effect += " Safe speed only."
    if listed:
        stats = f"Scale {listed.scale}, Armor {listed.armor}, Maneuver {signed(listed.maneuver)}."
        speeds = f"Safe speed {listed.speeds.safe} km/h, maximum {listed.speeds.max}."
        text = " ".join([f"{listed.name}: {stats} {speeds}", *inputs.features(listed)])
        steps = [*steps, Step(text, "ab-vehicles", ("ab-old-tracks",) if len(listed.track) > 1 else ())]
    return Answer(
        f"{state.name} · {'past repair' if hours is None else counted(hours, 'hour') + ' to fix'}",
        effect if state.runs else "Nothing on it works.",
        {"state": state.name.lower(), "levels": levels, "maneuver": maneuver, "other_rolls": other, "hours": hours},
        steps,
        "plain" if state.runs else "bad",
        partial(_health_track, lost, levels, edition),
    )


def _health_track(lost: int, levels: int, edition: Edition) -> Html:
    """A bar for each state, filled as far as the damage goes."""
    spans = state_spans(levels, edition)
    marks = list[Content]()
    words = []
    unit = (WIDTH - 150) / max(*(high - max(low, 1) + 1 for _, low, high in spans if high is not None), 1)
    for place, (state, low, high) in enumerate(spans):
        y = 24 * place + 4
        here = low <= lost and (high is None or lost <= high)
        span = f"{low}+" if high is None else str(low) if low == high else f"{low}–{high}"
        style = "strong" if here else "muted"
        marks += [label((2, y + 12), state.name, style, "start"), label((136, y + 12), span, style, "end")]
        words.append(f"{state.name}: {span}.")
        if high is not None:
            room = high - max(low, 1) + 1
            filled = min(max(lost - high + room, 0), room)
            marks += [box((146, y), unit * room, 16, "panel"), box((146, y), unit * filled, 16, "hot")]
    return picture(f"{lost} of {levels} levels lost. {' '.join(words)}", 24 * len(spans) + 2, marks)


CONDITION = Calculator(
    "aberrant condition",
    "Damage and repairs",
    (
        inputs.vehicle_input("vehicle", "Vehicle", "midsize-car", other="Another vehicle"),
        Number("levels", "Health levels", 25, 1, MOST_LEVELS, when=only_for("vehicle", "other")),
        Number("lost", "Levels lost", 19, 0, MOST_LOST),
        Flag("max-speed", "At maximum speed"),
    ),
    _solve_condition,
    infer=inputs.unlisted(vehicle={"levels"}),
)
