"""The handling dice that a car has each turn."""

from dataclasses import dataclass

from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.frozen import memoized
from ballistic.core.numbers import check_range, counted, decimal
from ballistic.core.working import Step, Term, Working
from ballistic.driving.checks import Attempt, CrashDue, direct_crash
from ballistic.driving.motion import TIRES


@dataclass(frozen=True)
class Pool:
    rating: Working[int]
    dice: int
    step: Step

    def attempt(self, dice: int, drive: int) -> Attempt:
        """Spend some of the pool on a check."""
        check_range("dice", dice, 0, self.dice)
        return Attempt(dice, drive, self.rating.total)


@memoized(256)
def handling_pool(
    handling: int, edition: Edition, *, reflex: int = 0, blowouts: int = 0, stunned: bool = False
) -> Pool:
    """The pool of a car with `handling` dice on its sheet, whose driver earned `reflex` more.

    A sheet is for a dry road. On dirt or in the wet, count only what the tread gives there.
    """
    check_range("handling", handling, -limits.DICE, limits.DICE)
    check_range("reflex", reflex, 0, limits.DICE)
    check_range("blowouts", blowouts, 0, len(TIRES))
    rules = edition.turn.handling
    changes = (
        Term("reflexes", reflex, "turn-order", ("reflex",)),
        Term("blowouts", -blowouts * rules.lost_per_blowout[edition.switch("blowout")], "handling-dice", ("blowout",)),
        Term("stunned", -rules.lost_while_stunned if stunned else 0, "handling-dice", ("pool",)),
    )
    rating = Working(Term("car", handling, "handling-dice", ("pool",)), *(term for term in changes if term.value))
    dice = max(rating.total, rules.smallest_pool)
    text = f"The car has {counted(dice, 'handling die', 'handling dice')} each turn"
    if rating.total < 0:
        text += f", and {decimal(-rating.total)} comes off every handling roll"
    return Pool(rating, dice, Step(f"{text}.", "handling-dice", ("pool" if dice == rating.total else "low-pool",)))


def crash_from_loss(before: Pool, after: Pool, edition: Edition) -> CrashDue | None:
    """The crash that is due when a car's rating drops below 0."""
    return direct_crash(1, edition) if after.rating.total < 0 <= before.rating.total else None
