"""The answer to any handling check: its odds, a chart of them by dice spent, and its roll."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from ballistic.calculators.kit.answer import Answer, Chart, Line, Sum, bar
from ballistic.core import limits
from ballistic.core.dice import Dice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.names import capitalized
from ballistic.core.numbers import counted, decimal, percent
from ballistic.core.working import Step
from ballistic.drawings.markup import Html
from ballistic.driving.checks import Attempt, Check, CheckResult, CrashDue, check_odds, roll_check, success_chance
from ballistic.driving.hazards import Hazard

# As many bars as a phone has room to label.
BARS = 7


def check_answer(
    check: Check,
    attempt: Attempt,
    dice: Dice,
    edition: Edition,
    *,
    about: str,
    passed: str = "The driver keeps control.",
    failed: str = "",
    steps: Sequence[Line] = (),
    facts: Mapping[str, object] | None = None,
    picture: Callable[[], Html] | None = None,
) -> Answer:
    """The odds until the dice are in, and then the result.

    `about` is a sentence that names the check. `passed` or `failed` says what came of it, before any crash roll.
    `steps` follow the difficulty in the working, and `facts` join the check's own.
    """
    outcomes, difficulty = check_odds(check, attempt, edition), check.difficulty.total
    success = outcomes.get(True, Fraction(0))
    try:
        result = roll_check(check, attempt, dice, edition)
    except RollNeeded:
        result = None
    working = [Sum("Difficulty", check.difficulty), *([result.step] if result else _risks(outcomes)), *steps]
    known = {"difficulty": difficulty, "success": success, **_rolled(result), **(facts or {})}
    answer = Answer("", "", known, working, picture=picture, charts=[dice_chart(check, attempt, edition)])
    if result is None:
        needs = f"{_dice(attempt.dice)} must make {_shortfall(check, attempt)} or more"
        if not success:
            needs = f"{_dice(attempt.dice)} cannot make the {_shortfall(check, attempt)} that you need"
        headline = f"D{difficulty} · {percent(success)} to pass"
        return replace(answer, headline=headline, detail=f"{about} {needs}.", tone="plain" if success else "bad")
    if result.rolled is None:
        detail = f"{about} Drive {attempt.drive} passes, and spends no dice."
        return replace(answer, headline=f"D{difficulty} · No roll needed", detail=detail, tone="good")
    if result.passed:
        margin = f"by {result.margin}" if result.margin else "exactly"
        return replace(answer, headline=f"D{difficulty} · Passed {margin}", detail=passed, tone="good")
    detail = " ".join(filter(None, [failed, _order(result.crash) if result.crash else ""]))
    return replace(answer, headline=f"D{difficulty} · Failed by {-result.margin}", detail=detail, tone="bad")


def hazard_answer(
    due: Hazard,
    attempt: Attempt,
    dice: Dice,
    edition: Edition,
    *,
    about: str,
    either_way: str = "",
    picture: Callable[[], Html] | None = None,
) -> Answer:
    """A hazard, whether it asks for a check or not. `either_way` is what happens whatever the dice say."""
    facts = {"impassable": due.impassable, "speed_lost": due.speed_lost}
    if due.check:
        passed = f"The driver keeps control. {either_way}".strip()
        answer = check_answer(due.check, attempt, dice, edition, about=about, passed=passed, failed=either_way)
        return replace(answer, facts={**answer.facts, **facts}, working=[*answer.working, *due.steps], picture=picture)
    safe = not due.impassable and not due.crash
    if due.crash:
        headline, detail = "Out of control", f"{about} {_order(due.crash)}"
    elif due.impassable:
        headline, detail = "Cannot cross", due.steps[0].text
    else:
        headline, detail = "No check needed", f"{about} {either_way}".strip()
    known = {"difficulty": None, "success": int(safe), **_rolled(None), **_crash(due.crash), **facts}
    return Answer(headline, detail, known, due.steps, "good" if safe else "bad", picture)


def dice_chart(check: Check, chosen: Attempt, edition: Edition) -> Chart:
    """The chance of passing for the numbers of dice around the chosen one, which is marked."""
    last = min(max(chosen.dice + 2, BARS - 1), limits.DICE)
    rows = [
        bar(str(spent), success_chance(check, replace(chosen, dice=spent), edition), spent == chosen.dice)
        for spent in range(last - BARS + 1, last + 1)
    ]
    return Chart("odds.columns", f"Chance of passing D{check.difficulty.total}, by dice spent", rows)


def _dice(count: int) -> str:
    return counted(count, "die", "dice")


def _shortfall(check: Check, attempt: Attempt) -> str:
    return decimal(check.difficulty.total - attempt.drive - attempt.penalty)


def _risks(outcomes: Mapping[CrashDue | bool, Fraction]) -> list[Step]:
    crashes = sorted((due for due in outcomes if isinstance(due, CrashDue)), key=lambda due: due.dice)
    return [
        Step(f"Chance that you fail and {due}: {percent(outcomes[due])}.", "handling-check", due.rulings)
        for due in crashes
    ]


def _order(due: CrashDue) -> str:
    words = str(due)
    return f"{capitalized(words)}."


def _rolled(result: CheckResult | None) -> dict[str, object]:
    if result is None:
        return {"passed": None, "margin": None, "crash": None}
    return {"passed": result.passed, "margin": result.margin, **_crash(result.crash)}


def _crash(due: CrashDue | None) -> dict[str, object]:
    return {"crash": due and {"table": due.table, "dice": due.dice, "result": due.result or None}}
