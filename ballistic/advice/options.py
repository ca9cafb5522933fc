"""Ways to fill one part of a car, priced by the garage, and weeding out those that another beats outright."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from fractions import Fraction
from operator import add
from typing import NamedTuple

from ballistic.core.numbers import Exact
from ballistic.core.tables.parts import Part
from ballistic.garage.ledger import Ledger, total


class Option(NamedTuple):
    """What some parts add to a car. `picks` are each part's key in the car file, and its id.

    `spaces` are in the engine bay, `armor` is one facing's HP, and `factors` multiply top speed.
    """

    cost: Exact = 0
    weight: Exact = 0
    spaces: Exact = 0
    top_speed: int = 0
    acceleration: int = 0
    handling: int = 0
    power: int = 0
    armor: int = 0
    factors: tuple[Fraction, ...] = ()
    picks: tuple[tuple[str, str], ...] = ()

    def plus(self, other: "Option") -> "Option":
        """Field by field. This is the search's inner loop, so it stays out of Python, as `_make` would not."""
        return tuple.__new__(Option, map(add, self, other))

    def ids(self, key: str) -> list[str]:
        return [part for place, part in self.picks if place == key]


def option_of(ledger: Ledger, key: str = "", ids: Iterable[str] = ()) -> Option:
    """All that a ledger has bought."""
    lines = ledger.lines.values()
    parts = [part for _, part, _ in ledger.bought]
    return Option(
        total([total(line.cost for line in lines)]),
        total([total(line.weight for line in lines)]),
        total(line.spaces for line in lines if line.zone == "engine-bay"),
        sum(part.top_speed for part in parts),
        sum(part.acceleration for part in parts),
        sum(part.handling for part in parts),
        factors=tuple(part.top_speed_factor for part in parts if part.top_speed_factor is not None),
        picks=tuple((key, part) for part in ids),
    )


def fittest(
    options: Iterable[Option],
    merits: Callable[[Option], tuple[Exact, ...]] = lambda _: (),
    kind: Callable[[Option], Hashable] = lambda _: None,
) -> list[Option]:
    """Those that no other of their `kind` equals or beats in every way, further `merits` included."""
    kinds: dict[Hashable, dict[tuple[Exact, ...], Option]] = defaultdict(dict)
    for one in options:
        score = -one.cost, -one.weight, -one.spaces, one.top_speed, one.acceleration, one.handling, one.power, one.armor
        kinds[one.factors, kind(one)].setdefault(score + merits(one), one)
    return [rivals[score] for rivals in kinds.values() for score in _unbeaten(list(rivals))]


def _unbeaten(scores: Sequence[tuple[Exact, ...]]) -> list[tuple[Exact, ...]]:
    """Each score has a bit for every score that is at least as good, which avoids comparing them pair by pair."""
    as_good = [(1 << len(scores)) - 1] * len(scores)
    for column in zip(*scores, strict=True):
        holders: dict[Exact, int] = defaultdict(int)
        for place, value in enumerate(column):
            holders[value] |= 1 << place
        better = 0
        for value in sorted(holders, reverse=True):
            holders[value] = better = better | holders[value]
        as_good = [bits & holders[value] for bits, value in zip(as_good, column, strict=True)]
    return [score for place, score in enumerate(scores) if as_good[place] == 1 << place]


def affects_driving(part: Part) -> bool:
    return bool(part.top_speed or part.acceleration or part.handling or part.top_speed_factor is not None)


def helps(part: Part) -> bool:
    """Could adding this make a car cheaper, lighter, faster or nimbler, other than by its power?"""
    gains: list[Exact] = [-part.cost, -part.cost_share, -part.weight, -part.weight_share]
    gains += part.top_speed, part.acceleration, part.handling, (part.top_speed_factor or 1) - 1
    return any(gain > 0 for gain in gains)


def tangled(part: Part, upgrades: Collection[str]) -> bool:
    """Does it need or rule out an upgrade? The search weighs upgrades apart from other parts, so it skips these."""
    return any(key in upgrades for key in part.needs + part.excludes)
