"""Which duels a playtest plays, and playing them."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import NamedTuple

from ballistic.advice.drivers.roster import DRIVERS
from ballistic.advice.drivers.view import Choice, View
from ballistic.advice.playtest.digest import digests_of
from ballistic.advice.simulation.match import Game, Match, check_whole
from ballistic.advice.simulation.running import Fixture, play_all
from ballistic.arena.evading import refusal_of
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.tables.scenarios import Scenario
from ballistic.fight.action import past_speed_phase
from ballistic.fight.actions import SetSpeed
from ballistic.garage.link import link_code
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of

SCENARIO = "duel"
GAMES = 10
SEED = 1
HELD_SPEEDS = (20, 40, 60, 80)
# Each switch replays one duel in so many.
_SWITCH_SHARE = 10
_SEEDS = 1_000_000
_NAMES = ("First", "Second")


class Sample(NamedTuple):
    id: str
    name: str
    cost: int
    top_speed: int


@dataclass(frozen=True)
class Playtest:
    """`duels` go round and round the `pairings` of the `samples`, and `digests` are of the figures that they used.

    Each of `switches`, by "ruling=choice", replays the first of those duels with the same dice.
    Each of `speeds` has mirror duels in which the first car was held to that many mph.
    """

    samples: tuple[Sample, ...]
    seed: int
    duels: tuple[Game, ...]
    switches: Mapping[str, tuple[Game, ...]]
    speeds: Mapping[int, tuple[Game, ...]]
    digests: Mapping[str, str]

    @property
    def fights(self) -> int:
        return sum(map(len, (self.duels, *self.switches.values(), *self.speeds.values())))

    @property
    def pairs(self) -> list[tuple[Sample, Sample]]:
        """The two cars of each of `duels`."""
        rounds = islice(cycle(pairings(len(self.samples))), len(self.duels))
        return [(self.samples[first], self.samples[second]) for first, second in rounds]


class Workers(NamedTuple):
    """Where to play, and whom to tell, as for `simulate`."""

    jobs: int | None = None
    executor: Executor | None = None
    progress: Callable[[int, int], object] | None = None


@dataclass(frozen=True)
class HeldSpeed:
    """The veteran, but always at this speed, or as near to it as the car can get with no check."""

    mph: int

    def __call__(self, view: View) -> Choice | None:
        board = view.board
        if view.asked is None and not view.on_foot and not past_speed_phase(board):
            now = view.car.speed
            wanted = max(self.mph, now - (board.edition.speed.braking.bands[0].up_to or 0))
            for mph in (*range(wanted, now, -5), min(wanted, now)):
                if not refusal_of(SetSpeed(view.me, mph), board):
                    return Choice(SetSpeed(view.me, mph), f"It is held to {self.mph} mph.")
        return DRIVERS["veteran"](view)


def pairings(cars: int) -> list[tuple[int, int]]:
    """Each pair once, in an order that gives every car its share of any first part."""
    pairs = [(first, (first + gap) % cars) for gap in range(1, cars // 2 + 1) for first in range(cars)]
    return pairs[: cars * (cars - 1) // 2]


def playtest(edition: Edition, games: int = GAMES, seed: int = SEED, workers: Workers = Workers()) -> Playtest:  # noqa: B008
    """The whole study, with `games` duels for each pair of samples. The rest grows in proportion."""
    samples = samples_of(edition, list(edition.cars))
    scenario = edition.scenarios.pick("scenario", SCENARIO)
    duels = _duels(samples, scenario, games, seed, edition)
    arms = {"": duels}
    for name, choice in other_choices(edition.with_switches(scenario.switches)):
        switched = replace(scenario, switches=Index({**scenario.switches, name: choice}))
        replayed = duels[: -(-len(duels) // _SWITCH_SHARE)]
        arms[f"{name}={choice}"] = [(match._replace(scenario=switched), number) for match, number in replayed]
    mirrors = {mph: _mirrors(mph, samples, scenario, -(-games // 2), seed, edition) for mph in HELD_SPEEDS}
    parts = [*arms.values(), *mirrors.values()]
    if (total := sum(map(len, parts))) > limits.GAMES:
        raise InputError(f"That would be {total:,} fights, and the limit is {limits.GAMES:,}.", "games")
    played = iter(_played([fixture for part in parts for fixture in part], edition, workers))
    switches = {arm: tuple(islice(played, len(part))) for arm, part in arms.items()}
    speeds = {mph: tuple(islice(played, len(part))) for mph, part in mirrors.items()}
    return Playtest(samples, seed, switches.pop(""), switches, speeds, digests_of(edition, scenario))


def round_robins(
    before: Edition, after: Edition, typed: Sequence[str], games: int, seed: int, workers: Workers
) -> tuple[Playtest, Playtest]:
    """The samples' duels under two editions, with the same dice.

    A switch that differs between them, or that was `typed`, is not left to the scenario in the second.
    """
    ids = [key for key in before.cars if key in after.cars]
    check_whole("games", games, 1, limits.GAMES // max(2 * len(pairings(len(ids))), 1))
    plain = before.scenarios.pick("scenario", SCENARIO)
    ruled = after.scenarios.pick("scenario", SCENARIO)
    changed = {*typed, *(name for name in ruled.switches if before.switch(name) != after.switch(name))}
    ruled = replace(ruled, switches=Index(item for item in ruled.switches.items() if item[0] not in changed))
    studies = []
    for half, (edition, scenario) in enumerate([(before, plain), (after, ruled)]):
        samples = samples_of(edition, ids)
        duels = _duels(samples, scenario, games, seed, edition)
        played = _played(duels, edition, workers, half * len(duels), 2 * len(duels))
        studies.append(Playtest(samples, seed, tuple(played), {}, {}, {}))
    return studies[0], studies[1]


def samples_of(edition: Edition, ids: Sequence[str]) -> tuple[Sample, ...]:
    if len(ids) < 2:
        raise InputError("A playtest needs two or more sample cars in data/cars.")
    sheets = {key: sheet_of(sample_car(key, edition), edition) for key in ids}
    return tuple(Sample(key, it.car.name or key, it.cost, it.top_speed) for key, it in sheets.items())


def other_choices(edition: Edition) -> list[tuple[str, str]]:
    """Every reading of a switch but the one in force."""
    switches = {name: ruling.switch for name, ruling in edition.rulings.items() if ruling.switch}
    return [(name, choice) for name, it in switches.items() for choice in it.choices if choice != edition.switch(name)]


def _duels(samples: Sequence[Sample], scenario: Scenario, games: int, seed: int, edition: Edition) -> list[Fixture]:
    pairs = pairings(len(samples))
    check_whole("games", games, 1, limits.GAMES // len(pairs))
    check_whole("seed", seed, 0, _SEEDS - 1)
    codes = _codes(samples, edition)
    matches = [
        Match(_NAMES, (codes[first], codes[second]), ("veteran", "veteran"), scenario, seed * _SEEDS + place)
        for place, (first, second) in enumerate(pairs)
    ]
    return [(match, number) for number in range(games) for match in matches]


def _mirrors(
    mph: int, samples: Sequence[Sample], scenario: Scenario, games: int, seed: int, edition: Edition
) -> list[Fixture]:
    matches = [
        Match(_NAMES, (code, code), (HeldSpeed(mph), "veteran"), scenario, (seed + 1) * _SEEDS - place)
        for place, code in enumerate(_codes(samples, edition), 1)
    ]
    return [(match, number) for number in range(games) for match in matches]


def _codes(samples: Sequence[Sample], edition: Edition) -> list[str]:
    return [link_code(sample_car(sample.id, edition), edition) for sample in samples]


def _played(fixtures: list[Fixture], edition: Edition, workers: Workers, done: int = 0, total: int = 0) -> list[Game]:
    games = []
    with closing(play_all(fixtures, edition, workers.jobs, workers.executor)) as outcomes:
        for game, _ in outcomes:
            games.append(game)
            if workers.progress:
                workers.progress(done + len(games), total or len(fixtures))
    return games
