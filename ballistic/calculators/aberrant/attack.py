"""An attack across Scales, from the roll to hit to the levels lost."""

from dataclasses import replace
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
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Flag, Number
from ballistic.companions.aberrant.attacks import Attack, aim, blow_odds, blow_with, roll_attack, with_features
from ballistic.companions.aberrant.damage import KINDS, Damage, blow_steps, levels_lost, loss_odds, mean_loss
from ballistic.companions.aberrant.pools import needs_step, roll_successes
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, percent

_TAGS, _DEFENSE = "Weapon tags", "Difficulty and defense"
_MOST_AREA = 5


def _solve(edition: Edition, attacker: str, missile: bool, roll: RealDice, **given: Any) -> Answer:
    vehicles, target = edition.aberrant.vehicles, target_from(given, edition)
    same = ("scale", "dice", "difficulty", "dodge_dice", "blocked", "fast_tracking", "area", "indirect")
    damage = Damage(given["damage"], given["kind"], given["adds"])
    attack = Attack(damage=damage, target=target, **{name: given[name] for name in same})
    attack, steps = with_features(attack, vehicles.get(attacker), vehicles.get(given["target"]), missile=missile)
    aimed, blows = aim(attack, edition), blow_odds(attack, edition)
    hit, odds = 1 - blows.get(None, 0), loss_odds(blows, edition)
    steps += [needs_step(aimed.difficulty), *aimed.steps]
    mean = mean_loss(odds)
    facts = {"hit": hit, "mean_loss": mean, "landed": None, "loss": None}
    answer = Answer(
        f"{percent(hit)} to hit",
        f"Misses included, the target loses {counted(mean, 'level')} on average.",
        facts,
        steps,
        charts=[loss_chart("How it leaves an undamaged target", odds, target, edition)],
    )
    try:
        extra = roll_attack(attack, roll, edition)
    except RollNeeded:
        bare = blow_steps(blow_with(attack, aimed, 0, edition), edition)
        return replace(answer, working=[*steps, replace(bare[0], text=f"On a bare hit: {bare[0]}"), *bare[1:]])
    if extra is None:
        missed = facts | {"landed": False, "loss": 0}
        return replace(answer, headline="Miss", detail="Too few successes are left.", facts=missed, tone="bad")
    blow = blow_with(attack, aimed, extra, edition)
    detail = f"A hit, with {counted(extra, 'extra success', 'extra successes')}."
    answer = replace(answer, facts=facts | {"landed": True}, working=[*steps, *blow_steps(blow, edition)], tone="good")
    try:
        lost = levels_lost(blow, roll_successes(blow.damage.dice, "damage", roll, edition), edition)
    except RollNeeded:
        return replace(answer, headline=f"Hit · roll {blow.damage}", detail=detail)
    detail = f"{detail} The target loses {loss_text(lost, target, edition)}."
    return replace(
        answer, headline=f"{counted(lost, 'level')} lost", detail=detail, facts={**answer.facts, "loss": lost}
    )


CALCULATOR = Calculator(
    "aberrant attack",
    "Attack",
    (
        vehicle_input("attacker", "Attacker", "main-battle-tank", other="A person, or anything else"),
        ScaleInput("scale", "Attacker's Scale", 0, only_for("attacker", "other")),
        *target_inputs("motorcycle", person="A person or passenger"),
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
        ROLL,
    ),
    _solve,
    infer=unlisted(attacker={"scale"}, target=TARGET_STATS),
)
