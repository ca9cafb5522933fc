"""How well the veteran plays, in mirror duels over the armed samples. `python -m benchmarks.drivers` runs it alone."""

import os
from collections.abc import Callable

from ballistic import load_edition
from ballistic.advice.drivers.roster import DRIVERS
from ballistic.advice.drivers.view import Driver
from ballistic.advice.playtest.study import HeldSpeed
from ballistic.advice.simulation.confidence import share_of
from ballistic.advice.simulation.match import Game, match_of
from ballistic.advice.simulation.running import play_all
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from benchmarks.goals import Goal, print_goals

GAMES = 30
# The drivers were tuned on lower seeds than this.
SEED = 9000
# The last two fire as the veteran does. The idler has just enough speed to bend, and so to pivot.
RIVALS: dict[str, str | Driver] = {name: name for name in DRIVERS} | {"parked": HeldSpeed(0), "idling": HeldSpeed(5)}


def armed_samples() -> list[str]:
    edition = load_edition()
    sheets = {key: sheet_of(sample_car(key, edition), edition) for key in edition.cars}
    return [key for key, sheet in sheets.items() if any(item.kind in ("gun", "rocket") for item in sheet.items)]


def mirror_duels(rival: str | Driver, games: int, seed: int, jobs: int | None = None) -> list[Game]:
    """So many for each armed sample. The veteran has the first car."""
    edition = load_edition()
    cars = enumerate(armed_samples())
    matches = [match_of([car, car], ["veteran", rival], "duel", seed + place, edition) for place, car in cars]
    fixtures = [(match, number) for match in matches for number in range(games)]
    return [game for game, _ in play_all(fixtures, edition, jobs, None)]


def report(games: int = GAMES, jobs: int | None = None) -> list[Goal]:
    """A duel that runs out of time is nobody's win. A second table shows each sample's part in the figures."""
    jobs = jobs or os.cpu_count()
    played = {name: mirror_duels(rival, games, SEED, jobs) for name, rival in RIVALS.items()}
    wanted: list[tuple[str, str, Callable[[Game], bool], float, float]] = [
        ("The veteran beats the rookie", "rookie", lambda game: game.winner == 0, 0.85, 1),
        ("The veteran beats the random driver", "random", lambda game: game.winner == 0, 0.98, 1),
        ("Parking beats the veteran", "parked", lambda game: game.winner == 1, 0, 0.2),
        ("Idling and pivoting beats the veteran", "idling", lambda game: game.winner == 1, 0, 0.2),
        ("Two veterans finish before the round limit", "veteran", lambda game: game.ending != "time", 0.95, 1),
        ("The first of them to move wins", "veteran", lambda game: game.winner == game.first, 0.4, 0.6),
    ]
    print(f"| Of {games} duels | {' | '.join(measure for measure, *_ in wanted)} |\n{'|---' * (len(wanted) + 1)}|")
    for place, car in enumerate(armed_samples()):
        own = slice(place * games, (place + 1) * games)
        print(f"| {car} | {' | '.join(str(sum(map(test, played[rival][own]))) for _, rival, test, *_ in wanted)} |")
    goals = []
    for measure, rival, test, least, most in wanted:
        share = share_of(map(test, played[rival]))
        figure = f"{share.value:.1%} of {share.tries:,}"
        goals.append(Goal(measure, f"{least:.0%} to {most:.0%}", figure, least <= share.value <= most))
    return goals


if __name__ == "__main__":
    print_goals(report())
