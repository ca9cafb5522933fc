"""Percentile checks. Each leads to another check or to an ending, so one plan gives both the odds and the result."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range, decimal
from ballistic.core.odds import percentile_odds
from ballistic.core.working import Step, Working

# No skill, rating or modifier is accepted past this.
LARGEST = 200


class Target(NamedTuple):
    """The number to roll at or under. `halvings` has a reason for each time that the sum is halved."""

    sum: Working[int]
    halvings: tuple[Step, ...] = ()

    @property
    def number(self) -> int:
        return math.ceil(Fraction(self.sum.total, 2 ** len(self.halvings)))


@dataclass(frozen=True, eq=False)
class Ending:
    """How it turns out. `good` is for whoever made the first roll, and `crash` modifies a Crash Table roll now due."""

    id: str
    name: str
    step: Step
    good: bool = False
    crash: int | None = None


@dataclass(frozen=True, eq=False)
class Check:
    """A roll to make. `then` is what each roll leads to."""

    purpose: str
    target: Target
    then: "Callable[[int], Plan]"


Plan: TypeAlias = Check | Ending


class Rolled(NamedTuple):
    check: Check
    roll: int
    step: Step


def halving(reason: str, rule: str, *rulings: str) -> Step:
    """The step that halves a target, for `reason`."""
    return Step(f"Halve the sum for {reason}, and round up.", rule, ("ts-halving", *rulings))


def impossible(why: str, rule: str, *rulings: str) -> Ending:
    return Ending("impossible", "Not possible", Step(why, rule, rulings))


def no_check(why: str, rule: str, *rulings: str) -> Ending:
    return Ending("no-check", "No check needed", Step(why, rule, rulings), good=True)


def is_lucky(roll: int, edition: Edition) -> bool:
    return roll <= edition.top_secret.breaks.lucky_up_to


def is_bad(roll: int, edition: Edition) -> bool:
    return roll >= edition.top_secret.breaks.bad_from


def passes(roll: int, target: int, edition: Edition) -> bool:
    return is_lucky(roll, edition) or (roll <= target and not is_bad(roll, edition))


def pass_or_fail(purpose: str, target: Target, passed: Plan, failed: Plan, edition: Edition) -> Check:
    number = target.number
    return Check(purpose, target, lambda roll: passed if passes(roll, number, edition) else failed)


def success_chance(plan: Plan, edition: Edition) -> Fraction:
    """The chance of passing the first check."""
    if isinstance(plan, Ending):
        return Fraction(plan.good)
    number = plan.target.number
    return percentile_odds(lambda roll: passes(roll, number, edition)).get(True, Fraction(0))


def ending_odds(plan: Plan) -> dict[Ending, Fraction]:
    if isinstance(plan, Ending):
        return {plan: Fraction(1)}
    odds: dict[Ending, Fraction] = {}
    for following, chance in percentile_odds(plan.then).items():
        for ending, share in ending_odds(following).items():
            odds[ending] = odds.get(ending, 0) + chance * share
    return odds


def play(plan: Plan, dice: Dice, edition: Edition) -> Iterator[Rolled | Ending]:
    """Each roll in turn, and then the ending."""
    while isinstance(plan, Check):
        roll = dice.percentile(plan.purpose)
        number = plan.target.number
        verdict = "passes" if passes(roll, number, edition) else "fails"
        luck = "lucky" if is_lucky(roll, edition) else "bad" if is_bad(roll, edition) else ""
        result = f"is a {luck} break, and {verdict}" if luck else verdict
        text = f"For {plan.purpose}, {roll:02} against {decimal(number)} {result}."
        yield Rolled(plan, roll, Step(text, "ts-dice", ("ts-breaks",) if luck else ()))
        plan = plan.then(roll)
    yield plan


def check_rating(name: str, value: int, *, signed: bool = False) -> None:
    check_range(name, value, -LARGEST if signed else 0, LARGEST)
