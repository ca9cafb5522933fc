"""Each speed goal beside its measured figure."""

import statistics
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Goal(NamedTuple):
    measure: str
    goal: str
    figure: str
    met: bool


def at_most(measure: str, figure: float, limit: float, unit: str, note: str = "") -> Goal:
    return Goal(measure, f"{limit:,g} {unit}", f"{figure:,.3g} {unit}{note and f' ({note})'}", figure <= limit)


def faster(measure: str, ratio: float, least: float) -> Goal:
    return Goal(measure, f"{least:g}x", f"{ratio:.1f}x", ratio >= least)


def p95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def print_goals(goals: Iterable[Goal]) -> None:
    print("\n| Measure | Goal | Measured | Met |\n|---|---|---|---|")
    for measure, goal, figure, met in goals:
        print(f"| {measure} | {goal} | {figure} | {'Yes' if met else '**No**'} |")
