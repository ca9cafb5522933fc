"""The answer to any handling check: its odds, a chart of them by dice spent, its roll, and any crash."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from ballistic.calculators.kit import Answer, Chart, Line, Sum, bar
from ballistic.calculators.losing_control import wording
from ballistic.calculators.losing_control.drawings import crash_pictures
from ballistic.core import limits
from ballistic.core.dice import Dice, follow
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal, percent
from ballistic.core.working import Step
from ballistic.driving.checks import Attempt, Check, CheckResult, CrashDue, check_odds, roll_check, success_chance
from ballistic.driving.crashes import crash
from ballistic.driving.hazards import Hazard
from ballistic.driving.motion import Event, Motion

# As many bars as a phone has room to label.
BARS = 7


def odds_answer(check: Check, attempt: Attempt, about: str, edition: Edition) -> Answer:
    """A check before its dice are in. `about` is a sentence that names it."""
    outcomes = check_odds(check, attempt, edition)
    difficulty = check.difficulty.total
    success = outcomes.get(True, Fraction(0))
    risks = [
        Step(f"{percent(outcomes[due])} of the time, you fail and {due}.", "handling-check", due.rulings)
        for due in sorted((due for due in outcomes if isinstance(due, CrashDue)), key=lambda due: due.dice)
    ]
    dice = counted(attempt.dice, "die", "dice")
    short = decimal(difficulty - attempt.drive - attempt.penalty)
    needs = f"{dice} must make {short} or more" if success else f"{dice} cannot make the {short} that you need"
    return Answer(
        f"D{difficulty} · {percent(success)} to pass",
        f"{about} {needs}.",
        {"difficulty": difficulty, "success": success, "passed": None, "margin": None, "crash": None},
        [Sum("Difficulty", check.difficulty), *risks],
        "plain" if success else "bad",
        charts=[dice_chart(check, attempt, edition)],
    )


def with_result(odds: Answer, result: CheckResult) -> Answer:
    """An `odds_answer` with the facts, working and tone of its roll."""
    facts = {**odds.facts, "passed": result.passed, "margin": result.margin, "crash": _crash(result.crash)}
    working: list[Line] = [Sum("Difficulty", result.check.difficulty), result.step]
    return replace(odds, facts=facts, working=working, tone="good" if result.passed else "bad")


def verdict(result: CheckResult) -> str:
    """D6 · Passed by 2."""
    if result.rolled is None:
        return f"D{result.check.difficulty.total} · No roll needed, with Drive {result.attempt.drive}."
    how = f"Passed by {result.margin}" if result.passed else f"Failed by {-result.margin}"
    return f"D{result.check.difficulty.total} · {how if result.margin else 'Passed exactly'}."


def driven(
    answer: Answer,
    car: Motion,
    procedure: Iterator[CheckResult | Event],
    dice: Dice,
    edition: Edition,
    due: CrashDue | None = None,
) -> Answer:
    """What `answer` becomes as a driving procedure runs to its end, from its check or a crash that is `due`."""
    chain = follow(wording.to_the_end(procedure, dice, edition))
    result = next((event for event in chain.events if isinstance(event, CheckResult)), None)
    events = [event for event in chain.events if isinstance(event, Event)]
    if result:
        answer = with_result(answer, result)
        due = result.crash
    elif not due:
        return answer
    headline, detail = wording.crash_told(car, events, chain.needs, edition)
    if due and chain.needs and not any(event.gist for event in events):
        headline = "The driver loses control."
    drawn = due and any(event.gist for event in events)
    return replace(
        answer,
        headline=headline or "The driver keeps control.",
        detail=f"{verdict(result) if result else answer.detail} {detail}".strip(),
        facts={**answer.facts, "after": wording.crash_facts(due, car, events, chain.needs)},
        working=[*answer.working, *wording.crash_working(car, events)],
        picture=partial(crash_pictures, events) if drawn else answer.picture,
        charts=[*(wording.crash_charts(due, events, edition) if due else ()), *answer.charts],
    )


def hazard_answer(due: Hazard, speed: int, attempt: Attempt, dice: Dice, edition: Edition, *, about: str) -> Answer:
    """A hazard, whether it asks for a check or not."""
    facts = {"impassable": due.impassable, "speed_lost": due.speed_lost}
    if due.check:
        answer = odds_answer(due.check, attempt, about, edition)
        answer = replace(answer, facts={**answer.facts, **facts}, working=[*answer.working, *due.steps])
    else:
        safe = not due.impassable and not due.crash
        known = {"difficulty": None, "success": int(safe), "passed": None, "margin": None, "crash": _crash(due.crash)}
        answer = Answer("No check needed", about, known | facts, due.steps, "good" if safe else "bad")
        if due.impassable:
            return replace(answer, headline="Cannot cross", detail=due.steps[0].text)
        if safe:
            slows = f" The car slows to {speed - due.speed_lost} mph." if due.speed_lost else ""
            return replace(answer, detail=about + slows)
        answer = replace(answer, working=due.steps[:-1] if due.speed_lost else due.steps)
    car = Motion(speed)
    return driven(answer, car, _meeting(due, car, attempt, dice, edition), dice, edition, due.crash)


def dice_chart(check: Check, chosen: Attempt, edition: Edition) -> Chart:
    """The chance of passing for the numbers of dice around the chosen one, which is marked."""
    last = min(max(chosen.dice + 2, BARS - 1), limits.DICE)
    rows = [
        bar(str(spent), success_chance(check, replace(chosen, dice=spent), edition), spent == chosen.dice)
        for spent in range(last - BARS + 1, last + 1)
    ]
    return Chart("odds.columns", f"Chance of passing D{check.difficulty.total}, by dice spent", rows)


def _meeting(
    hazard: Hazard, car: Motion, attempt: Attempt, dice: Dice, edition: Edition
) -> Iterator[CheckResult | Event]:
    """As `combat.aftermath.meet`, for a car that has only a speed. These calculators are too light to import it."""
    due = hazard.crash
    if hazard.check:
        yield (result := roll_check(hazard.check, attempt, dice, edition))
        due = result.crash
    if hazard.speed_lost:
        car = car.slowed(hazard.speed_lost)
        yield Event(hazard.steps[-1], car)
    if due:
        yield from crash(due, car, dice, edition)


def _crash(due: CrashDue | None) -> dict[str, object] | None:
    return {"table": due.table, "dice": due.dice, "result": due.result or None} if due else None
