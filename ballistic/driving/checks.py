"""A handling check: its roll, what failing it leads to, and its exact odds."""

from dataclasses import dataclass
from fractions import Fraction

from ballistic.core import limits
from ballistic.core.dice import FACES, Dice
from ballistic.core.drawn import Drawn
from ballistic.core.edition import Edition
from ballistic.core.frozen import memoized
from ballistic.core.numbers import check_range, counted
from ballistic.core.odds import chance_of_enough, odds
from ballistic.core.working import Step, Term, Working, roll_in_words

LARGEST_BONUS = 1000


def check_drive(drive: int) -> None:
    check_range("drive", drive, 0, LARGEST_BONUS)


@dataclass(frozen=True)
class CrashDue:
    """A roll of `dice` dice on a crash table, or, with no roll, the `result` on Crash Table 1 that is named."""

    table: int
    dice: int
    result: str = ""

    @property
    def rulings(self) -> tuple[str, ...]:
        return ("t-stop",) if self.result else ("which-table",)

    def __str__(self) -> str:
        if self.result:
            return f"go straight into a {self.result.replace('-', ' ')}"
        return f"roll {counted(self.dice, 'die', 'dice')} on Crash Table {self.table}"


def direct_crash(table: int, edition: Edition) -> CrashDue:
    """The roll for a car that is sent to a crash table with no check."""
    return CrashDue(table, edition.crashes.dice.usual)


@dataclass(frozen=True, repr=False)
class Check(Drawn):
    """A difficulty to meet. Failing leads to the result `fails_into`, or else to `crash_table` if there is one."""

    name: str
    difficulty: Working[int]
    crash_table: int | None = 1
    fails_into: str = ""

    def __repr__(self) -> str:
        return f"<Check: {self.name}, D{self.difficulty}>"


@dataclass(frozen=True)
class Attempt:
    """What a driver brings to a check. `rating` is the car's handling rating, which counts only if it is negative."""

    dice: int
    drive: int
    rating: int = 0

    def __post_init__(self) -> None:
        check_range("dice", self.dice, 0, limits.DICE)
        check_drive(self.drive)
        check_range("rating", self.rating, -LARGEST_BONUS, LARGEST_BONUS)

    @property
    def penalty(self) -> int:
        return min(self.rating, 0)


@dataclass(frozen=True, repr=False)
class CheckResult(Drawn):
    """`margin` is the score less the difficulty. `rolled` is None if the driver's skill passed with no roll."""

    check: Check
    attempt: Attempt
    rolled: int | None
    margin: int
    crash: CrashDue | None

    def __repr__(self) -> str:
        return f"<CheckResult: {self.step}>"

    @property
    def passed(self) -> bool:
        return self.margin >= 0

    @property
    def dice_spent(self) -> int:
        return 0 if self.rolled is None else self.attempt.dice

    @property
    def score(self) -> Working[int]:
        drive = Term("Drive", self.attempt.drive, "handling-check")
        if self.rolled is None:
            return Working(drive)
        low = [Term("handling", self.attempt.penalty, "handling-dice", ("low-pool",))] if self.attempt.penalty else []
        return Working(Term("dice", self.rolled, "handling-check"), drive, *low)

    @property
    def step(self) -> Step:
        target = f"D{self.check.difficulty.total}"
        if self.rolled is None:
            return Step(f"Drive {self.attempt.drive} passes {target} with no roll.", "handling-check", ("auto-pass",))
        if self.passed:
            return Step(f"{roll_in_words(self.score)}, which passes {target}.", "handling-check", self.score.rulings)
        text = f"{roll_in_words(self.score)}, which misses {target} by {-self.margin}"
        if self.crash:
            return Step(f"{text}: {self.crash}.", "handling-check", self.score.rulings + self.crash.rulings)
        return Step(f"{text}.", "handling-check", self.score.rulings)


def needs_roll(check: Check, drive: int) -> bool:
    return drive < check.difficulty.total


def read_check(check: Check, attempt: Attempt, rolled: int, edition: Edition) -> CheckResult:
    """The result when the dice spent add up to `rolled`."""
    check_range("roll", rolled, attempt.dice * FACES[0], attempt.dice * FACES[-1])
    margin = attempt.drive - check.difficulty.total
    if not needs_roll(check, attempt.drive):
        return CheckResult(check, attempt, None, margin, None)
    margin += rolled + attempt.penalty
    return CheckResult(check, attempt, rolled, margin, _crash_for(check, -margin, edition))


def roll_check(check: Check, attempt: Attempt, dice: Dice, edition: Edition) -> CheckResult:
    # When skill alone passes, any total reads the same, so none is asked for.
    rolled = dice.total(check.name, attempt.dice) if needs_roll(check, attempt.drive) else attempt.dice
    return read_check(check, attempt, rolled, edition)


def check_odds(check: Check, attempt: Attempt, edition: Edition) -> dict[CrashDue | bool, Fraction]:
    """The chance of passing (True), of each crash roll, and of failing with no crash (False)."""

    def outcome(rolled: int) -> CrashDue | bool:
        result = read_check(check, attempt, rolled, edition)
        return result.crash or result.passed

    return odds(attempt.dice, outcome)


def success_chance(check: Check, attempt: Attempt, edition: Edition) -> Fraction:
    return chance_of_enough(attempt.dice, lambda rolled: read_check(check, attempt, rolled, edition).passed)


@memoized(512)
def chances_by_dice(check: Check, most: Attempt, edition: Edition) -> tuple[Fraction, ...]:
    """The chance of passing with no dice, with one, and so on up to all the dice of `most`."""
    attempts = (Attempt(dice, most.drive, most.rating) for dice in range(most.dice + 1))
    return tuple(success_chance(check, attempt, edition) for attempt in attempts)


def _crash_for(check: Check, short: int, edition: Edition) -> CrashDue | None:
    if short <= 0 or check.crash_table is None:
        return None
    if check.fails_into:
        return CrashDue(1, 0, check.fails_into)
    dice = edition.crashes.dice
    return CrashDue(check.crash_table, dice.bad if short >= dice.bad_miss else dice.usual)
