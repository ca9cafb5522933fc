"""What a ram does to the vehicle, and to whatever it hits."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from ballistic.calculators.aberrant.inputs import (
    MOST,
    ROLL,
    TARGET_STATS,
    ScaleInput,
    loss_chart,
    loss_text,
    target_from,
    target_inputs,
    unlisted,
    vehicle_input,
)
from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.kit.answer import Answer, Line, Sum
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Flag, Number
from ballistic.companions.aberrant.damage import MOST_LEVELS, Target, blow_steps, levels_lost, loss_odds, mean_loss
from ballistic.companions.aberrant.pools import needed, needs_step, roll_successes, success_chance
from ballistic.companions.aberrant.ramming import FASTEST, Impact, ram, ram_with
from ballistic.companions.aberrant.tables import Vehicle
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal, percent
from ballistic.core.working import Step

_OWN = only_for("rammer", "other")
_OWN_STATS = (
    ScaleInput("rammer-scale", "Rammer's Scale", 2, _OWN),
    Number("rammer-armor", "Rammer's Armor", 6, 0, MOST, when=_OWN),
    Number("rammer-levels", "Rammer's health levels", 20, 1, MOST_LEVELS, when=_OWN),
    Number("maneuver", "Rammer's Maneuver", 0, -MOST, MOST, when=_OWN),
    Number("safe-speed", "Rammer's safe speed", 100, 0, FASTEST, unit="km/h", step=10, when=_OWN),
)


def _impacts(vehicle: Vehicle | None, speed: int, given: Mapping[str, Any], edition: Edition) -> dict[str, Impact]:
    target = target_from(given, edition)
    if vehicle:
        hit = ram(vehicle, target, speed, edition)
    else:
        rammer = Target(given["rammer_scale"], given["rammer_armor"], given["rammer_levels"])
        hit = ram_with(rammer, given["safe_speed"], target, speed, edition)
    return {"target": hit.to_target, "rammer": hit.to_rammer}


def _solve(
    edition: Edition, rammer: str, speed: int, skill: int, against: int, connected: bool, roll: RealDice, **given: Any
) -> Answer:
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
    facts, means, losses = dict[str, object](connects=connects, landed=None), [], []
    for who, impact in sides.items():
        means.append(mean_loss(odds[who]))
        facts |= {f"to_{who}": str(impact.damage), f"mean_{who}_loss": means[-1], f"{who}_loss": None}
        working += [Sum(f"Dice to the {who}", impact.dice), Sum("Adds", impact.adds), *blow_steps(impact.blow, edition)]
    chart = loss_chart("How it leaves an undamaged target", odds["target"], sides["target"].blow.target, edition)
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
            losses.append(f"The {who} loses {loss_text(lost, impact.blow.target, edition)}.")
    headline = f"Deals {sides['target'].damage} · takes {sides['rammer'].damage}"
    return Answer(headline, " ".join(losses) or detail, facts, working, charts=[chart])


CALCULATOR = Calculator(
    "aberrant ram",
    "Ram",
    (
        vehicle_input("rammer", "Rammer", "main-battle-tank", other="Another vehicle"),
        *_OWN_STATS,
        *target_inputs("compact-car", person="A person"),
        Number("speed", "Rammer's speed", 80, 1, FASTEST, unit="km/h", step=10),
        Number("skill", "Dex + Drive or Pilot", 7, 0, MOST),
        Number("against", "Penalties and defense", 0, 0, MOST),
        Flag("connected", "It has already hit"),
        ROLL,
    ),
    _solve,
    infer=unlisted(rammer={field.name for field in _OWN_STATS}, target=TARGET_STATS),
)
