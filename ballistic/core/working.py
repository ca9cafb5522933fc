"""How a result was reached.

`rule` is the label of the section of the book that states the rule, and `rulings` are ids in `data/rulings/`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from ballistic.core.numbers import decimal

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


def rulings_of(parts: "Iterable[Term[int] | Term[Fraction] | Step]") -> tuple[str, ...]:
    return tuple(dict.fromkeys(ruling for part in parts for ruling in part.rulings))
