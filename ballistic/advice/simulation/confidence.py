"""Telling a result from luck."""

from collections.abc import Iterable, Sequence
from math import erfc, sqrt
from typing import NamedTuple

# How often luck may pass for a result, and the normal deviate that goes with that.
RISK = 0.05
_Z = 1.959964


class Share(NamedTuple):
    """So many `hits` in so many `tries`."""

    hits: int
    tries: int

    @property
    def value(self) -> float:
        return self.hits / self.tries if self.tries else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest for few tries and for shares near 0 or 1."""
        middle = self.hits + _Z**2 / 2
        spread = _Z * sqrt(self.hits * (1 - self.value) + _Z**2 / 4)
        whole = self.tries + _Z**2
        return max(0.0, round((middle - spread) / whole, 4)), min(1.0, round((middle + spread) / whole, 4))

    def __str__(self) -> str:
        low, high = self.interval
        return f"{rough(self.value)} ({low * 100:.0f}–{high:.0%})"


def share_of(outcomes: Iterable[bool]) -> Share:
    tried = list(outcomes)
    return Share(sum(tried), len(tried))


def rough(share: float) -> str:
    """A whole percentage, never rounded to none or all."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def chance_of_luck(excess: float, variance: float, step: float = 1) -> float:
    """How often luck alone puts a sum that far from its mean, either way. The sum moves in `step`s."""
    return erfc(max(abs(excess) - step / 2, 0) / sqrt(2 * variance)) if variance else 1.0


def paired_luck(differences: Sequence[int]) -> float:
    """The same for changes that are each as likely to be up as down. On wins, this is McNemar's test."""
    return chance_of_luck(sum(differences), sum(change**2 for change in differences), step=2)


def paired_margin(differences: Sequence[int]) -> float:
    """How far their mean must be from 0 for `paired_luck` to fall to the `RISK`."""
    squares = sum(change**2 for change in differences)
    return (_Z * sqrt(squares) + 1) / len(differences) if squares else 0.0


def beyond_luck(chances: Sequence[float]) -> list[bool]:
    """Which of many tests to believe, by Benjamini and Hochberg's rule. Some of any hundred look good alone."""
    passed = [chance for rank, chance in enumerate(sorted(chances), 1) if chance <= RISK * rank / len(chances)]
    return [bool(passed) and chance <= passed[-1] for chance in chances]
