"""How near a car is to a sudden change in its speed."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal, steps_begun
from ballistic.core.working import Step
from ballistic.garage.performance import column_for, overweight_steps, performance
from ballistic.garage.sheet import Sheet

Kind = Literal["slower-column", "faster-column", "overweight", "less-overweight", "max-weight", "power-row"]

_WORDING: dict[Kind, tuple[str, str, str]] = {
    "slower-column": ("{} lb from a slower column", "power-and-weight", "table-header"),
    "faster-column": ("{} lb over a faster column", "power-and-weight", "table-header"),
    "overweight": ("{} lb from the next overweight penalty", "overweight", "overweight"),
    "less-overweight": ("{} lb over a smaller overweight penalty", "overweight", "overweight"),
    "max-weight": ("{} lb from being illegally overweight", "overweight", "overweight"),
    "power-row": ("{} power short of the next row", "power-and-weight", "table-rows"),
}


class Cliff(NamedTuple):
    """The least `change` in pounds (or in power, for a row) that crosses an edge, and the figures on its far side."""

    kind: Kind
    change: int
    top_speed: int
    acceleration: int
    step: Step


def cliffs(sheet: Sheet, edition: Edition) -> tuple[Cliff, ...]:
    """The nearest edge of each kind that would change something."""
    found = []
    for kind, change in _edges(sheet, edition):
        more_power = change if kind == "power-row" else 0
        beyond = performance(sheet.power + more_power, sheet.weight + change - more_power, sheet.tuning, edition)
        figures = beyond.top_speed.total, beyond.acceleration.total
        if figures != (sheet.top_speed, sheet.acceleration) or kind == "max-weight":
            text, rule, ruling = _WORDING[kind]
            found.append(Cliff(kind, change, *figures, Step(text.format(decimal(abs(change))), rule, (ruling,))))
    return tuple(found)


def _edges(sheet: Sheet, edition: Edition) -> Iterator[tuple[Kind, int]]:
    table = edition.catalogue.performance
    weight = sheet.weight
    yield "slower-column", max(0, column_for(weight, edition).up_to + 1 - weight)
    if lighter := [column.up_to for column in table.columns if column.up_to < weight]:
        yield "faster-column", lighter[-1] - weight
    steps = overweight_steps(weight, sheet.max_weight, edition)
    yield "overweight", _lightest_with(steps + 1, sheet.max_weight, edition) - weight
    if steps:
        yield "less-overweight", _lightest_with(steps, sheet.max_weight, edition) - 1 - weight
    if edition.switch("overweight") == "forbidden" and weight <= sheet.max_weight:
        yield "max-weight", sheet.max_weight + 1 - weight
    if higher := [power for power in table.powers if power > sheet.power]:
        yield "power-row", higher[0] - sheet.power


def _lightest_with(steps: int, max_weight: int, edition: Edition) -> int:
    table = edition.catalogue.performance
    rounding = table.overweight_rounding
    rounded_up = steps_begun(max_weight + steps * table.overweight_step, rounding) * rounding
    return rounded_up - rounding // 2
