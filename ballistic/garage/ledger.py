"""The running account of a car while its sheet is worked out, and the bill that comes of it."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from ballistic.core.numbers import Exact, counted, nearest
from ballistic.core.tables.parts import Listing, Part
from ballistic.core.working import Step, Term


class Line(NamedTuple):
    """One line of the bill. Its figures are for all `copies` of the item."""

    item: str
    cost: Exact
    weight: Exact
    rule: str
    rulings: tuple[str, ...] = ()
    zone: str | None = None
    spaces: Exact = 0
    copies: int = 1

    @property
    def label(self) -> str:
        return self.item if self.copies == 1 else f"{self.copies} × {self.item}"


class Bought(NamedTuple):
    id: str
    part: Part
    rule: str


class Ledger:
    def __init__(self, names: Mapping[str, Listing]) -> None:
        self.names = names
        self.lines: dict[tuple[str, str, str | None], Line] = {}
        self.bought: list[Bought] = []
        self.broken: list[Step] = []

    def charge(self, line: Line) -> None:
        """Add a line, or add to an earlier one for the same item in the same zone."""
        key = line.item, line.rule, line.zone
        if old := self.lines.get(key):
            line = old._replace(
                cost=old.cost + line.cost,
                weight=old.weight + line.weight,
                spaces=old.spaces + line.spaces,
                copies=old.copies + line.copies,
            )
        self.lines[key] = line

    def own(self, key: str, part: Part, rule: str) -> None:
        """Record that the car has a part, so that its bonuses count and its requirements are checked."""
        self.bought.append(Bought(key, part, rule))

    def buy(self, key: str, part: Part, rule: str, base_cost: Exact = 0, base_weight: Exact = 0) -> None:
        """Own and charge for a part that takes no space, given the price and weight of what it modifies."""
        self.own(key, part, rule)
        cost = part.cost_on(base_cost)
        weight = part.weight_on(base_weight)
        if cost or weight:
            self.charge(Line(part.name, cost, weight, rule, part.rulings))

    def refuse(self, text: str, rule: str, *rulings: str) -> None:
        """Record a broken rule, which makes the car illegal."""
        self.broken.append(Step(text, rule, rulings))

    def limit(self, parts: Iterable[Listing], owner: str, rule: str, *rulings: str) -> None:
        for text in too_many(parts, owner):
            self.refuse(text, rule, *rulings)

    def bonuses(self, field: str) -> tuple[Term[int], ...]:
        """What each part adds to one of the car's figures."""
        return tuple(
            Term(part.name, value, rule, part.rulings)
            for _, part, rule in self.bought
            if (value := getattr(part, field))
        )

    def bill(self) -> tuple[Line, ...]:
        """The lines as they are shown, to two decimal places, and a last one if the totals need rounding up."""
        exact = self.lines.values()
        lines = [_shown(line) for line in exact]
        cost = math.ceil(total(line.cost for line in exact)) - total(line.cost for line in lines)
        weight = math.ceil(total(line.weight for line in exact)) - total(line.weight for line in lines)
        return (*lines, Line("Rounding up", cost, weight, "bill")) if cost or weight else tuple(lines)


def total(values: Iterable[Exact]) -> Exact:
    """Most figures on a bill are whole, and whole numbers add many times faster than fractions."""
    return sum(value.numerator if value.denominator == 1 else value for value in values)


def _shown(line: Line) -> Line:
    if line.cost.denominator == line.weight.denominator == 1:
        return line
    return line._replace(cost=Fraction(nearest(line.cost * 100), 100), weight=Fraction(nearest(line.weight * 100), 100))


def too_many(parts: Iterable[Listing], owner: str) -> Iterator[str]:
    """A complaint for each part, or group of parts, that is over its limit."""
    limited = [(part.group or part.name, part.most) for part in parts if not part.repeatable]
    totals = Counter(group for group, _ in limited)
    for group, most in dict.fromkeys(limited):
        if totals[group] > most:
            yield f"{owner} can have at most {counted(most, group)}, not {totals[group]}."


def unmet(
    name: str, needs: Collection[str], excludes: Collection[str], owned: Collection[str], names: Mapping[str, Listing]
) -> Iterator[str]:
    """A complaint if none of `needs` is owned, and one for each of `excludes` that is."""
    if needs and not any(key in owned for key in needs):
        yield f"{name} requires {' or '.join(names[key].name for key in needs)}."
    for key in excludes:
        if key in owned:
            yield f"{name} cannot be combined with {names[key].name}."
