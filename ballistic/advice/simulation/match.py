"""A match is some cars, their drivers, a scenario and a seed. Each of its games follows from its number alone."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ballistic.advice.drivers import playing
from ballistic.advice.drivers.asking import DriverError
from ballistic.advice.drivers.roster import DRIVERS
from ballistic.advice.drivers.view import Driver
from ballistic.advice.simulation.endings import ending_of
from ballistic.arena.opening import open_arena
from ballistic.combat.chain import AllIn, Scene
from ballistic.core import limits
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import slug
from ballistic.core.numbers import check_range, counted
from ballistic.core.tables.scenarios import Scenario
from ballistic.core.work import Work, finish
from ballistic.fight.actions import AddCar
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight
from ballistic.fight.pending import play_step
from ballistic.garage.car import Car
from ballistic.garage.link import link_code
from ballistic.garage.samples import sample_car


class Match(NamedTuple):
    """`codes` are the cars' link codes. Cars take turns at each start, unless they `keep_starts`."""

    names: tuple[str, ...]
    codes: tuple[str, ...]
    drivers: tuple[str | Driver, ...]
    scenario: Scenario
    seed: int
    keep_starts: bool = False


class Game(NamedTuple):
    """How one fight went. The `winner`, if any, and the car that moved `first` are places in the match's cars."""

    winner: int | None
    first: int
    rounds: int
    ending: str


def match_of(
    cars: Sequence[Car | str],
    drivers: str | Driver | Sequence[str | Driver],
    scenario: Scenario | str,
    seed: int,
    edition: Edition,
    keep_starts: bool = False,
) -> Match:
    """Checks all of it, so that a mistake is refused before the first fight. One driver serves for every car."""
    if not isinstance(scenario, Scenario):
        scenario = edition.scenarios.pick("scenario", str(scenario))
    check_whole("seed", seed, 0, limits.SEED)
    designs = _designs(cars, scenario, edition)
    codes = tuple(link_code(car, edition) for car in designs)
    names = _seated([AddCar(code) for code in codes], scenario, edition).state.names[: len(codes)]
    return Match(names, codes, _drivers(drivers, len(codes)), scenario, seed, keep_starts)


def check_whole(name: str, value: object, low: int, high: int) -> None:
    if type(value) is not int:
        raise InputError(f"{name} must be a whole number, not {value!r}", name)
    check_range(name, value, low, high)


def seating(match: Match, number: int) -> list[int]:
    """The car on each start. In each run of as many games as there are cars, every car has every start once."""
    order = list(range(len(match.codes)))
    if match.keep_starts:
        return order
    run, turn = divmod(number, len(order))
    # Shuffled, so that an unfinished run favors nobody, and neighbors change. Only `random` is alike in every Python.
    draw = Random((limits.SEED + 1 + match.seed) * limits.GAMES + run).random
    order.sort(key=lambda _: draw())
    return order[turn:] + order[:turn]


def play(match: Match, number: int, edition: Edition) -> Work[tuple[Game, playing.Played]]:
    """Game `number`, counting from 0, with no log. It pauses after each step."""
    seats = zip(match.names, match.drivers, strict=True)
    drivers = {name: DRIVERS[it] if isinstance(it, str) else it for name, it in seats}
    seed = match.seed * limits.GAMES + number
    before = board = opening(match, number, edition)
    moves = []
    first = ""
    try:
        for move, after in playing.steps_of(board, drivers, seed):
            before = board
            board = after
            moves.append(move)
            first = first or next(name for name in board.state.order if name in drivers)
            yield Fraction(0)
    except DriverError as error:
        raise DriverError(f"Fight {number + 1} of seed {match.seed}: {error}") from error.__cause__
    won = (match.names.index(car.name) for car in board.state.cars if car.books.place == 1)
    winner = None if board.arena.timed_out else next(won, None)
    game = Game(winner, match.names.index(first), board.state.round, ending_of(before, moves[-1].action, board))
    return game, playing.Played(board, seed, tuple(moves))


def opening(match: Match, number: int, edition: Edition) -> Board:
    return _seated(_entries(match, number), match.scenario, edition)


def logged(match: Match, number: int, played: playing.Played, edition: Edition) -> Fight:
    """A game that has been played, with its whole log."""
    fight = _empty_arena(edition, match.scenario)
    for entry in _entries(match, number):
        fight = fight.do(entry, overrule=True)
    return playing.replay(fight, played)


def _entries(match: Match, number: int) -> list[AddCar]:
    return [AddCar(match.codes[place], name=match.names[place]) for place in seating(match, number)]


def _seated(entries: Sequence[AddCar], scenario: Scenario, edition: Edition) -> Board:
    """A car over the budget is let in, and the results say so."""
    board = _empty_arena(edition, scenario).board
    for entry in entries:
        board = finish(play_step(entry, board, Scene(RealDice(), AllIn(), board.road, True)))
    return board


@lru_cache(maxsize=8)
def _empty_arena(edition: Edition, scenario: Scenario) -> Fight:
    """Sheets and odds are kept by edition, and every `open_arena` makes a new one."""
    return open_arena(edition, scenario)


def _designs(cars: Sequence[Car | str], scenario: Scenario, edition: Edition) -> list[Car]:
    if isinstance(cars, str) or not isinstance(cars, Sequence) or not all(isinstance(it, Car | str) for it in cars):
        raise InputError("cars must be a list, each a Car or a sample's id", "cars")
    least = scenario.least_cars
    most = len(scenario.starts)
    if not least <= len(cars) <= most:
        span = counted(most, "car") if least == most else f"{least} to {most} cars"
        raise InputError(f"{scenario.name} takes {span}, not {len(cars)}.", "cars")
    return [sample_car(car, edition) if isinstance(car, str) else car for car in cars]


def _drivers(drivers: str | Driver | Sequence[str | Driver], cars: int) -> tuple[str | Driver, ...]:
    given = list(drivers) if isinstance(drivers, Sequence) and not isinstance(drivers, str) else [drivers]
    if len(given) not in (1, cars):
        raise InputError(f"give one driver for all, or one for each of the {cars} cars, not {len(given)}", "drivers")
    checked: list[str | Driver] = []
    for driver in given:
        if isinstance(driver, str):
            DRIVERS.pick("driver", driver)
            checked.append(slug(driver))
        elif callable(driver):
            checked.append(driver)
        else:
            raise InputError(f"a driver is a name or a function, not {driver!r}", "drivers")
    return tuple(checked * (cars // len(checked)))
