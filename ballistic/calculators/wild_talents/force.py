"""Forcing a car off the road. A ram is rolled the same way."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Number
from ballistic.calculators.wild_talents._inputs import MOST, ROLL, pool_from, special_dice, width_chart
from ballistic.companions.wild_talents.attacks import force_damage, force_odds, gobbler
from ballistic.companions.wild_talents.pools import best_set, pool_steps, possible_sets, roll_pool
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import percent
from ballistic.core.working import Step


def _solve(edition: Edition, roll: RealDice, **given: int) -> Answer:
    attacker, defender = pool_from(given, "", edition), pool_from(given, "rival_", edition)
    widths = dict[int, Fraction]()
    for attack, chance in force_odds(attacker, defender, edition).items():
        widths[attack.width] = widths.get(attack.width, 0) + chance
    lands = sum(widths.values(), Fraction(0))
    rule = Step(
        "A defending set at least as wide and as high stops it.", "wt-force", ("wt-force-stat", "wt-set-choice")
    )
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
    location, damage = force_damage(attack, edition)
    row = edition.wild_talents.locations[location]
    victim = "" if row.boxes else " Everyone inside rolls a die, and the highest is hit on that location."
    return replace(
        answer,
        headline=f"{damage} · {row.name}",
        detail=f"Your {attack} lands, and armor does not help.{victim}",
        facts=facts | {"landed": True, "location": location, "killing": damage.killing},
        tone="good",
        charts=[chart(attack.width)],
    )


CALCULATOR = Calculator(
    "wild-talents force",
    "Force or ram",
    (
        Number("dice", "Your dice, with Speed", 5, 0, MOST),
        Number("rival-dice", "Rival's, with Handling", 4, 0, MOST),
        *special_dice("", "More about your car"),
        *special_dice("rival-", "More about your rival's"),
        ROLL,
    ),
    _solve,
)
