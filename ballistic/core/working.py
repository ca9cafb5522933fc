"""How a result was reached.

`rule` is the label of the section of the book that states the rule, and `rulings` are ids in `data/rulings/`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from ballistic.core.names import capitalized, listed
from ballistic.core.numbers import Exact, decimal, signed

Number = TypeVar("Number", int, Fraction)


@dataclass(frozen=True)
class Term(Generic[Number]):
    """One addend of a sum."""

    label: str
    value: Number
    rule: str
    rulings: tuple[str, ...] = ()


@dataclass(frozen=True, init=False)
class Working(Generic[Number]):
    """A sum that keeps its terms: 6 = bend 4 + speed 2."""

    terms: tuple[Term[Number], ...]

    def __init__(self, *terms: Term[Number]) -> None:
        object.__setattr__(self, "terms", terms)

    @property
    def total(self) -> Number:
        return sum([term.value for term in self.terms])  # type: ignore[return-value]

    @property
    def rulings(self) -> tuple[str, ...]:
        return rulings_of(self.terms)

    def figures(self, shown: Callable[[Exact], str] = decimal) -> list[tuple[Term[Number], str]]:
        """The terms that count, each with its figure as a player would say it: 4, and then +2 or −3."""
        figures: list[tuple[Term[Number], str]] = []
        for term in self.terms:
            if term.value:
                plus = "+" if figures and term.value > 0 else ""
                figures.append((term, plus + shown(term.value).removeprefix(plus)))
        return figures

    def in_words(self, shown: Callable[[Exact], str] = decimal) -> str:
        """Gunnery +2, gun controls +2, aimed −3: +1 in all."""
        said = [f"{term.label} {figure}" for term, figure in self.figures(shown)]
        return capitalized(", ".join(said)) + (f": {shown(self.total)} in all" if said[1:] else "")

    def __str__(self) -> str:
        addends = [
            f"{'−' if term.value < 0 else '+'} {term.label} {decimal(abs(term.value))}"
            for term in self.terms
            if term.value
        ]
        return " = ".join(filter(None, [decimal(self.total), " ".join(addends).removeprefix("+ ")]))


@dataclass(frozen=True)
class Step:
    """One sentence of working that is not a sum: a look-up, a rounding, a consequence."""

    text: str
    rule: str
    rulings: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text


def roll_in_words(score: Working[int]) -> str:
    """A roll of 7 with Drive +2 makes 9. The first term is the dice, which come to 0 if none was spent."""
    roll, *bonuses = score.terms
    added = [f"{term.label} {signed(term.value)}" for term in bonuses if term.value]
    if not roll.value:
        return f"With no dice, the score is {decimal(score.total)}" + (f" ({listed(added)})" if added else "")
    if not added:
        return f"The roll is {roll.value}"
    return f"A roll of {roll.value} with {listed(added)} makes {decimal(score.total)}"


def rulings_of(parts: "Iterable[Term[int] | Term[Fraction] | Step]") -> tuple[str, ...]:
    return tuple(dict.fromkeys(ruling for part in parts for ruling in part.rulings))
