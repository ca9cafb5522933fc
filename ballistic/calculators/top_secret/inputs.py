"""The inputs and the answer that every percentile check shares."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial

from ballistic.calculators.kit import Answer, Chart, Flag, Input, Line, Number, Rolls, Sum, Texts, bar
from ballistic.calculators.top_secret.drawings import roll_grid
from ballistic.companions.top_secret.checks import (
    LARGEST,
    Check,
    Ending,
    Plan,
    Rolled,
    ending_odds,
    play,
    success_chance,
)
from ballistic.companions.top_secret.driving import MOST_TIRES
from ballistic.core.dice import PERCENTILE, RealDice, follow
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal, percent
from ballistic.core.working import Step

_MORE = "Flats and other modifiers"

ROLL = Rolls(die=PERCENTILE)


def driver_inputs(handles: Callable[[Texts], bool] | None = None) -> tuple[Input, ...]:
    """Named as the fields of `Driver`. `handles` is when Handling counts, and so flat tires."""
    return (
        Number("skill", "Driving skill", 60, 0, LARGEST, step=5),
        Number("handling", "Handling", 0, -LARGEST, LARGEST, step=5, when=handles),
        Number("flats", "Flat tires", 0, 0, MOST_TIRES, when=handles, group=_MORE),
        Number("modifier", "Road and other", 0, -LARGEST, LARGEST, step=5, group=_MORE),
        Flag("combined", "Also attacking", group=_MORE),
    )


DRIVER = driver_inputs()


def target_lines(check: Check) -> list[Line]:
    target = check.target
    halved = [Step(f"The target is {decimal(target.number)}.", target.halvings[0].rule)] if target.halvings else []
    return [Sum("Before halving" if halved else "Target", target.sum), *target.halvings, *halved]


def plan_answer(
    plan: Plan,
    dice: RealDice,
    edition: Edition,
    *,
    about: str,
    verb: str = "pass",
    lines: Sequence[Line] = (),
    facts: Mapping[str, object] | None = None,
) -> Answer:
    """The odds until the dice are in, and then the result. `about` is a sentence that names the check."""
    success, endings = success_chance(plan, edition), ending_odds(plan)
    events = follow(play(plan, dice, edition)).events
    rolls = [event for event in events if isinstance(event, Rolled)]
    ended = next((event for event in events if isinstance(event, Ending)), None)
    known = {
        "allowed": not (ended and ended.id == "impossible"),
        "target": plan.target.number if isinstance(plan, Check) else None,
        "success": success,
        "crash": sum((chance for ending, chance in endings.items() if ending.crash is not None), Fraction(0)),
        "outcomes": {ending.id: chance for ending, chance in endings.items()},
        "outcome": ended.id if ended else None,
        "crash_modifier": ended.crash if ended else None,
        **(facts or {}),
    }
    if isinstance(plan, Ending):
        return Answer(plan.name, plan.step.text, known, [*lines, plan.step], "good" if plan.good else "bad")
    working = [*lines, *target_lines(plan)]
    due: Plan = plan
    for rolled in rolls:
        due = rolled.check.then(rolled.roll)
        working += [rolled.step, *(target_lines(due) if isinstance(due, Check) else [due.step])]
    rows = [bar(ending.name, chance, ending is ended if ended else ending.good) for ending, chance in endings.items()]
    charts = [Chart("odds.rows", "How it ends, before any roll", rows)] if len(rows) > 2 else []
    shown, roll = (due, None) if isinstance(due, Check) else (rolls[-1].check, rolls[-1].roll)
    picture = partial(roll_grid, shown, roll, edition)
    if isinstance(due, Ending):
        return Answer(due.name, due.step.text, known, working, "good" if due.good else "bad", picture, charts)
    working += [
        Step(f"{ending.name}, {percent(chance)}: {ending.step.text}", ending.step.rule, ending.step.rulings)
        for ending, chance in ending_odds(due).items()
    ]
    odds = f"{percent(success_chance(due, edition))} to {'pass' if rolls else verb}"
    detail = f"{rolls[-1].step.text} Now roll for {due.purpose}." if rolls else about
    return Answer(f"Target {decimal(due.target.number)} · {odds}", detail, known, working, "plain", picture, charts)
