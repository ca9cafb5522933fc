"""How each sample did, and how its price says that it should have done."""

from collections.abc import Iterator, Sequence
from math import exp, log
from typing import NamedTuple

from ballistic.advice.playtest.study import Playtest, Sample
from ballistic.advice.simulation.confidence import Share, beyond_luck, chance_of_luck

# The most that the log of the odds may grow with the log of the price. Without it, no upsets would mean no answer.
_STEEPEST = 20.0


class Duel(NamedTuple):
    """One duel as the car `mine` saw it. It has not `won` one that nobody did, and `won` is then None."""

    mine: Sample
    theirs: Sample
    won: bool | None


class Record(NamedTuple):
    """The `wins` in some duels, the share `expected` from prices alone, and the chance that the gap is `luck`."""

    wins: Share
    expected: float
    luck: float

    @property
    def excess(self) -> float:
        return self.wins.value - self.expected


class Standing(NamedTuple):
    """A sample is `off_price` if its record and its price differ by more than luck."""

    sample: Sample
    record: Record
    off_price: bool


def duels_of(study: Playtest) -> Iterator[Duel]:
    """Each duel twice, once from each side."""
    for pair, game in zip(study.pairs, study.duels, strict=True):
        for side in 0, 1:
            yield Duel(pair[side], pair[1 - side], None if game.winner is None else game.winner == side)


def wins_in(duels: Sequence[Duel]) -> Share:
    return Share(sum(bool(duel.won) for duel in duels), len(duels))


def price_chance(ratio: float, slope: float) -> float:
    """The chance of beating a car, for one that costs `ratio` times as much: Bradley and Terry's model, on price."""
    return 1 / (1 + exp(-slope * log(ratio)))


def price_slope(study: Playtest) -> float:
    """The likeliest slope, by bisection: the one at which the dearer cars' wins are neither more nor less than due."""
    decided = [(_ratio(duel), duel.won) for duel in duels_of(study) if duel.won is not None and _ratio(duel) > 1]
    if not decided:
        return 0.0
    low = -_STEEPEST
    high = _STEEPEST
    for _ in range(30):
        slope = (low + high) / 2
        surplus = sum((won - price_chance(ratio, slope)) * log(ratio) for ratio, won in decided)
        low, high = (slope, high) if surplus > 0 else (low, slope)
    return (low + high) / 2


def record_of(duels: Sequence[Duel], slope: float) -> Record:
    wins = wins_in(duels)
    chances = [price_chance(_ratio(duel), slope) for duel in duels if duel.won is not None]
    luck = chance_of_luck(wins.hits - sum(chances), sum(chance * (1 - chance) for chance in chances))
    return Record(wins, sum(chances) / max(len(duels), 1), luck)


def standings(study: Playtest) -> list[Standing]:
    """The cheapest first."""
    slope = price_slope(study)
    samples = sorted(study.samples, key=lambda sample: sample.cost)
    duels = list(duels_of(study))
    records = [record_of([duel for duel in duels if duel.mine == sample], slope) for sample in samples]
    return list(map(Standing, samples, records, beyond_luck([record.luck for record in records])))


def _ratio(duel: Duel) -> float:
    return max(duel.mine.cost, 1) / max(duel.theirs.cost, 1)
