"""The handling pool calculator."""

from ballistic.calculators.kit import Answer, Calculator, Flag, Line, Number, Sum
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal
from ballistic.core.working import Step
from ballistic.driving.motion import TIRES
from ballistic.driving.pool import crash_from_loss, handling_pool


def _solve(edition: Edition, handling: int, reflex: int, blowouts: int, stunned: bool) -> Answer:
    pool = handling_pool(handling, edition, reflex=reflex, blowouts=blowouts, stunned=stunned)
    rating = pool.rating.total
    working: list[Line] = [Sum("Handling rating", pool.rating), pool.step]
    if due := crash_from_loss(handling_pool(handling, edition, reflex=reflex), pool, edition):
        working.append(Step(f"At the moment that the rating falls below 0, {due}.", "handling-dice", ("low-pool",)))
    use = f"Take {-rating} off every handling roll." if rating < 0 else "The pool refills as each of your turns opens."
    return Answer(
        counted(pool.dice, "handling die", "handling dice"),
        f"Your handling rating is {decimal(rating)}. {use}",
        {"dice": pool.dice, "rating": rating},
        working,
        "bad" if rating < 0 else "plain",
    )


POOL = Calculator(
    "pool",
    "Handling pool",
    (
        Number("handling", "Dice on the sheet", 3, -limits.DICE, limits.DICE),
        Number("reflex", "Reflex dice", 0, 0, limits.DICE),
        Number("blowouts", "Tires lost", 0, 0, len(TIRES)),
        Flag("stunned", "Driver stunned"),
    ),
    _solve,
    switches=("blowout",),
)
