"""The pictures and examples of the chapter on tuning and matchups."""

from ballistic.advice.demands import Demands
from ballistic.advice.tuner import Tuned
from ballistic.calculators.garage.tuning import gist, recipe, trade_off, verdict
from ballistic.core.edition import Edition
from ballistic.core.working import Step
from ballistic.show.parts import chart, example
from ballistic.show.shown import Shown


def tuned_example(tuned: Tuned, demands: Demands, edition: Edition) -> Shown:
    """The two ends of a trade-off."""
    ends = dict.fromkeys([1, len(tuned.cars)]) if tuned.cars else {}
    lines = []
    for number in ends:
        sheet = tuned.cars[number - 1]
        text = f"Car {number}: {'; '.join(gist(sheet, demands))}. {recipe(sheet.car, demands, edition)}."
        lines.append(Step(text, "tuning"))
    return example(verdict(tuned, demands), lines, edition)


def trade_off_chart(tuned: Tuned, demands: Demands) -> Shown:
    return chart(trade_off(tuned, demands))
