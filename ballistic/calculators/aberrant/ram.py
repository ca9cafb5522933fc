"""What a ram does to both vehicles."""

from contextlib import suppress
from fractions import Fraction
from typing import Any

from ballistic.calculators.aberrant._parts import (
    MOST,
    ROLL,
    TARGET_STATS,
    loss_chart,
    loss_text,
    target_from,
    target_inputs,
    unlisted,
    vehicle_input,
)
from ballistic.calculators.kit.answer import Answer, Line, Sum
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Flag, Number
from ballistic.companions.aberrant.damage import blow_steps, levels_lost, loss_odds, mean_loss
from ballistic.companions.aberrant.pools import needed, needs_step, roll_successes, success_chance
from ballistic.companions.aberrant.ramming import FASTEST, ram
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal, percent
from ballistic.core.working import Step


def _solve(
    edition: Edition, rammer: str, speed: int, skill: int, against: int, connected: bool, roll: RealDice, **given: Any
) -> Answer:
    vehicle, difficulty = edition.aberrant.vehicles[rammer], edition.aberrant.ramming.difficulty + against
    sides = dict(zip(("target", "rammer"), ram(vehicle, target_from(given, edition), speed, edition), strict=True))
    pool = max(0, skill + vehicle.maneuver)
    connects = success_chance(pool, difficulty, edition)
    text = f"With Maneuver the driver has {counted(pool, 'die', 'dice')} at +{difficulty} difficulty, and connects"
    working: list[Line] = [Step(f"{text} {percent(connects)} of the time.", "ab-ramming")]
    if speed > vehicle.speeds.max:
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
        vehicle_input("rammer", "Rammer", "main-battle-tank"),
        *target_inputs("compact-car"),
        Number("speed", "Rammer's speed", 80, 1, FASTEST, unit="km/h", step=10),
        Number("skill", "Dex + Drive or Pilot", 7, 0, MOST),
        Number("against", "Penalties and defense", 0, 0, MOST),
        Flag("connected", "It has already hit"),
        ROLL,
    ),
    _solve,
    infer=unlisted(target=TARGET_STATS),
)
