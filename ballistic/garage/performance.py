"""From power and weight to top speed and acceleration. Nothing here needs a whole car."""

from bisect import bisect_right
from fractions import Fraction
from typing import NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import counted, decimal, down_to, nearest, rounding
from ballistic.core.tables.catalogue import Cell, Column
from ballistic.core.working import Term, Working

_TABLE = "power-and-weight"


class Tuning(NamedTuple):
    """Everything but power and weight that decides how a car goes. A term of `speed_factors` is a multiplier."""

    max_weight: int
    electric: bool = False
    top_speed: tuple[Term[int], ...] = ()
    acceleration: tuple[Term[int], ...] = ()
    speed_factors: tuple[Term[Fraction], ...] = ()


class Performance(NamedTuple):
    """`cell` is None for a car that is on an X or off the table."""

    cell: Cell | None
    top_speed: Working[int]
    acceleration: Working[int]

    @property
    def moves(self) -> bool:
        return self.top_speed.total > 0 and self.acceleration.total > 0


def row_for(power: int, edition: Edition) -> int | None:
    """The highest row that this power reaches."""
    powers = edition.catalogue.performance.powers
    reached = bisect_right(powers, power)
    return powers[reached - 1] if reached else None


def column_for(weight: int, edition: Edition) -> Column:
    return edition.catalogue.performance.columns.row_for(weight)


def table_cell(power: int, weight: int, edition: Edition) -> Cell | None:
    table = edition.catalogue.performance
    row = row_for(power, edition)
    column = column_for(weight, edition)
    if row is None or weight > column.up_to:
        return None
    cell = table.rows[str(row)][table.columns.index(column)]
    return cell if cell.top_speed else None


def overweight_steps(weight: int, max_weight: int, edition: Edition) -> int:
    table = edition.catalogue.performance
    return max(0, (nearest(weight, table.overweight_rounding) - max_weight) // table.overweight_step)


def performance(power: int, weight: int, tuning: Tuning, edition: Edition) -> Performance:
    """The table's cell, then bonuses, then the overweight penalty, then any multiplier on top speed."""
    if power < 0:
        raise InputError(f"power must be 0 or more, not {decimal(power)}", "power")
    table = edition.catalogue.performance
    if not (cell := table_cell(power, weight, edition)):
        stopped = Working(Term("Too heavy for its power", 0, _TABLE, ("table-x",)))
        return Performance(None, stopped, stopped)
    row = row_for(power, edition) or 0
    rulings = ("table-header", "table-rows")
    label = f"Power {decimal(row)}{rounding(power, row)} at {decimal(weight)} lb"
    speed = [Term(label, cell.top_speed, _TABLE, rulings), *tuning.top_speed]
    acceleration = [Term(label, cell.acceleration, _TABLE, rulings), *tuning.acceleration]
    if tuning.electric:
        bonus = max(0, min(table.electric_bonus, table.electric_cap - cell.acceleration))
        acceleration.insert(1, Term("Electric motor", bonus, "motors", ("electric-bonus",)))
    steps = overweight_steps(weight, tuning.max_weight, edition)
    if penalty := steps * table.overweight_penalty:
        counts_as = nearest(weight, table.overweight_rounding)
        over = f"Overweight by {counted(steps, 'full step')} at {decimal(counts_as)} lb{rounding(weight, counts_as)}"
        for terms in speed, acceleration:
            lost = min(penalty, Working(*terms).total)
            terms.append(Term(over, -lost, "overweight", ("overweight",)))
    for factor in tuning.speed_factors:
        before = Working(*speed).total
        after = down_to(exact := before * factor.value, table.speed_step)
        speed.append(Term(factor.label + rounding(exact, after), after - before, factor.rule, factor.rulings))
    return Performance(cell, Working(*speed), Working(*acceleration))
