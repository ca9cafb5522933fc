"""Several turns off the road at one speed."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from ballistic.calculators.dark_future.inputs import DRIVE, harm_facts, orders, own_cap, read_drive, speed_step
from ballistic.calculators.kit.answer import Answer, Chart, bar
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Number, Rolls
from ballistic.companions.dark_future.damage import MOST_TURNS, at_least_once, play, points_odds, turn_odds
from ballistic.core.dice import RealDice, follow
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal, percent
from ballistic.core.working import Step


def _solve(edition: Edition, turns: int, roll: RealDice, **given: Any) -> Answer:
    drive = read_drive(edition, **given)
    each, points = turn_odds(drive, edition), points_odds(drive, turns, edition)
    mean = sum((lost * chance for lost, chance in enumerate(points)), Fraction(0))
    wheel, critical = at_least_once(each.wheel, turns), at_least_once(each.critical, turns)
    results = {
        result: at_least_once(each.wheels.get(result, Fraction(0)), turns)
        for result in edition.dark_future.wheel_criticals
    }
    chain = follow(play(drive, turns, roll, edition))
    harm, marks = harm_facts(chain.events), orders(chain.events)
    facts = {
        "points": dict(enumerate(points)),
        "mean_points": mean,
        "any_wheel": wheel,
        "any_critical": critical,
        "any_wheel_odds": {result.id: chance for result, chance in results.items()},
        "result": None if chain.needs else harm,
    }
    room = f"The ground can take {counted(drive.cap - drive.taken, 'more point')} from this vehicle."
    spread = [
        bar(counted(n, "point"), p, bool(chain.events) and n == harm["points_lost"]) for n, p in enumerate(points)
    ]
    once = [
        *(bar(result.name, chance, False) for result, chance in results.items()),
        bar("Floor critical", critical, False),
    ]
    answer = Answer(
        f"Points lost: {decimal(mean)} on average",
        f"In {counted(turns, 'turn')}: wheel damage {percent(wheel)}, a floor critical {percent(critical)}.",
        facts,
        [speed_step(drive, edition), Step(room, "df-cap", ("df-cap",)), *(event.step for event in chain.events)],
        charts=[
            Chart("odds.rows", "Points lost on the trip", spread[: turns * edition.dark_future.floor.most_points + 1]),
            *([Chart("odds.rows", "Chance that each happens at least once", once)] if wheel or critical else []),
        ],
    )
    if chain.needs and not chain.events:
        return answer
    if chain.needs:
        so_far = f"Turn {chain.events[-1].turn} of {turns}"
        return replace(answer, headline=so_far, detail=f"So far: {marks.lower() or 'no damage.'}")
    if marks:
        return replace(answer, headline="Across, with damage", detail=marks, tone="bad")
    return replace(answer, headline="Across unharmed", detail="There is nothing to mark on the sheet.", tone="good")


CALCULATOR = Calculator(
    "dark-future trip",
    "A trip off the road",
    (*DRIVE, Number("turns", "Turns", 5, 1, MOST_TURNS), Rolls(at_once=True)),
    _solve,
    infer=own_cap,
)
