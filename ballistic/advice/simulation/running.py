"""Playing many games: in this process, in several, or on any executor. The browser has none of this."""

import multiprocessing
import os
import pickle
import secrets
import signal
import threading
import zlib
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from ballistic.advice.drivers.view import Driver
from ballistic.advice.simulation.match import Game, Match, check_whole, logged, match_of, play
from ballistic.advice.simulation.results import Simulation
from ballistic.core import limits
from ballistic.core.cache import write_whole
from ballistic.core.edition import Edition, pack, unpack
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.rulebook import load_edition
from ballistic.core.tables.scenarios import Scenario
from ballistic.core.work import finish
from ballistic.fight.editions import KEPT
from ballistic.fight.files import fight_json
from ballistic.garage.car import Car

# A match and the number of one of its games; then that game, with its fight file if one is wanted.
Fixture = tuple[Match, int]
Outcome = tuple[Game, str]

# Batches are small, so that a cancel is quick and no worker is left with a long last one.
_BATCH = 5
_BATCHES_AHEAD = 8
_WORKERS_ASSUMED = 32
_FRESH_SEEDS = 1_000_000


def simulate(
    cars: Sequence[Car | str],
    edition: Edition | None = None,
    *,
    scenario: Scenario | str = "duel",
    drivers: str | Driver | Sequence[str | Driver] = "veteran",
    games: int = 100,
    seed: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    keep_starts: bool = False,
    save: str | Path | None = None,
    progress: Callable[[int, int], object] | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Simulation:
    """Have computers play these cars or samples against each other. docs/simulate.md describes each option.

    `progress` is told the games done and the games in all. Once `cancel` returns true, the result has those done.
    """
    edition = edition or load_edition()
    check_whole("games", games, 1, limits.GAMES)
    seed = secrets.randbelow(_FRESH_SEEDS) if seed is None else seed
    match = match_of(cars, drivers, scenario, seed, edition, keep_starts)
    outcomes = play_all([(match, number) for number in range(games)], edition, jobs, executor, save is not None)
    files = [] if save is None else _new_files(Path(save), games)
    played: list[Game] = []
    with closing(outcomes):
        while len(played) < games and not (cancel and cancel()):
            game, text = next(outcomes)
            if files:
                write_whole(files[len(played)], text.encode())
            played.append(game)
            if progress:
                progress(len(played), games)
    return Simulation(match, tuple(played), edition, canceled=len(played) < games)


def play_all(
    fixtures: Sequence[Fixture], edition: Edition, jobs: int | None, executor: Executor | None, files: bool = False
) -> Generator[Outcome, None, None]:
    """Each outcome in the fixtures' order, however they were shared out. Closing this stops the work."""
    if jobs is not None:
        check_whole("jobs", jobs, 1, limits.JOBS)
    if executor is not None:
        if not isinstance(executor, Executor):
            raise InputError("executor must be a concurrent.futures.Executor, such as Dask's client.get_executor()")
        if isinstance(executor, ProcessPoolExecutor):
            _check_sendable(fixtures)
        return _on_executor(fixtures, edition, jobs or _WORKERS_ASSUMED, executor, files)
    if jobs and min(jobs, len(fixtures)) > 1:
        _check_sendable(fixtures)
        return _in_processes(fixtures, edition, min(jobs, len(fixtures)), files)
    return (_outcome(fixture, edition, files) for fixture in fixtures)


def _in_processes(
    fixtures: Sequence[Fixture], edition: Edition, jobs: int, files: bool
) -> Generator[Outcome, None, None]:
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as pool:
        yield from _on_executor(fixtures, edition, jobs, pool, files)


def _on_executor(
    fixtures: Sequence[Fixture], edition: Edition, jobs: int, executor: Executor, files: bool
) -> Generator[Outcome, None, None]:
    tables = zlib.compress(pack(edition, KEPT))
    switches = tuple(edition.house_rules.items())
    size = max(1, min(_BATCH, len(fixtures) // (jobs * _BATCHES_AHEAD)))
    waiting: deque[Future[list[Outcome]]] = deque()
    try:
        for start in range(0, len(fixtures), size):
            waiting.append(executor.submit(play_batch, fixtures[start : start + size], tables, switches, files))
            if len(waiting) >= jobs * _BATCHES_AHEAD:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    except BrokenExecutor as error:
        raise BallisticError(f"A worker stopped before its fights were done: {error}") from error
    finally:
        for future in waiting:
            future.cancel()


def play_batch(
    fixtures: Sequence[Fixture], tables: bytes, switches: tuple[tuple[str, str], ...], files: bool
) -> list[Outcome]:
    """A worker's task. It is sent the edition, since it may be on another machine."""
    edition = _edition(tables, switches)
    return [_outcome(fixture, edition, files) for fixture in fixtures]


@lru_cache(maxsize=4)
def _edition(tables: bytes, switches: tuple[tuple[str, str], ...]) -> Edition:
    return unpack(zlib.decompress(tables)).with_switches(dict(switches))


def _outcome(fixture: Fixture, edition: Edition, files: bool) -> Outcome:
    game, played = finish(play(*fixture, edition))
    return game, fight_json(logged(*fixture, played, edition)) if files else ""


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _check_sendable(fixtures: Sequence[Fixture]) -> None:
    for driver in {id(driver): driver for match, _ in fixtures for driver in match.drivers}.values():
        try:
            pickle.dumps(driver)
        except (pickle.PicklingError, AttributeError, TypeError):
            cause = "cannot be sent to another process. Define it at the top level of a module, or use one job."
            raise InputError(f"The driver {getattr(driver, '__name__', driver)} {cause}", "drivers") from None


def _new_files(folder: Path, games: int) -> list[Path]:
    files = [folder / f"fight-{number:0{len(str(games))}}.json" for number in range(1, games + 1)]
    if taken := next((file for file in files if os.path.lexists(file)), None):
        raise InputError(f"{taken} already exists, so nothing was played. Choose another folder.", "save")
    folder.mkdir(parents=True, exist_ok=True)
    return files
