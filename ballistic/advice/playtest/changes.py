"""What a change of rules does. The dice are the same, so a duel that it never touches comes out the same."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ballistic.advice.playtest.study import Playtest, Sample
from ballistic.advice.simulation.confidence import beyond_luck, paired_luck, paired_margin, rough
from ballistic.advice.simulation.endings import ENDINGS
from ballistic.advice.simulation.match import Game

ROUNDS = "rounds"


class Change(NamedTuple):
    """A measure's mean `before` and `after`. Luck alone would seldom move it by more than the `margin`.

    It is `real` if it stands out even among all the measures that were looked at.
    """

    label: str
    before: float
    after: float
    margin: float
    luck: float
    is_share: bool
    real: bool = False

    @property
    def by(self) -> float:
        return self.after - self.before

    def __str__(self) -> str:
        before, after = (rough(it) if self.is_share else f"{it:.1f}" for it in (self.before, self.after))
        return f"{self.label}: {before} → {after}"


class Effect(NamedTuple):
    """Of so many `duels`, so many `differed` in winner, length or ending."""

    duels: int
    differed: int
    changes: dict[str, Change]

    @property
    def real(self) -> list[Change]:
        return [change for change in self.changes.values() if change.real]


def effects_of(study: Playtest, arms: Mapping[str, Sequence[Game]]) -> dict[str, Effect]:
    """Each arm replays the study's first duels under other rules."""
    effects = {arm: _effect(study, games) for arm, games in arms.items()}
    moved = [(it.changes, key) for it in effects.values() for key, change in it.changes.items() if change.margin]
    for (changes, key), real in zip(moved, beyond_luck([changes[key].luck for changes, key in moved]), strict=True):
        changes[key] = changes[key]._replace(real=real)
    return effects


def _effect(study: Playtest, after: Sequence[Game]) -> Effect:
    figures: dict[str, list[tuple[int, int]]] = {}
    for pair, old, new in zip(study.pairs, study.duels, after, strict=False):
        now = _measures(pair, new)
        for key, was in _measures(pair, old).items():
            figures.setdefault(key, []).append((was, now[key]))
    labels = {
        ROUNDS: "Mean rounds",
        "dearer": "The dearer car wins",
        "faster": "The faster car wins",
        "first": "The first to move wins",
        **{f"ending:{key}": label for key, label in ENDINGS.items()},
        **{f"car:{it.id}": f"{it.name} wins" for it in study.samples},
    }
    changes = {key: _change(label, figures[key], key != ROUNDS) for key, label in labels.items() if key in figures}
    return Effect(len(after), sum(old != new for old, new in zip(study.duels, after, strict=False)), changes)


def _measures(pair: tuple[Sample, Sample], game: Game) -> dict[str, int]:
    measures = {ROUNDS: game.rounds, "first": int(game.winner == game.first)}
    measures |= {f"ending:{key}": int(game.ending == key) for key in ENDINGS}
    for side, (mine, theirs) in enumerate([pair, pair[::-1]]):
        won = measures[f"car:{mine.id}"] = int(game.winner == side)
        if mine.cost > theirs.cost:
            measures["dearer"] = won
        if mine.top_speed > theirs.top_speed:
            measures["faster"] = won
    return measures


def _change(label: str, figures: list[tuple[int, int]], is_share: bool) -> Change:
    before, after = (sum(column) / len(figures) for column in zip(*figures, strict=True))
    differences = [new - old for old, new in figures]
    return Change(label, before, after, paired_margin(differences), paired_luck(differences), is_share)
