"""How well the veteran plays, in mirror duels over the armed samples. `python -m benchmarks.drivers` runs it alone."""

import os

from ballistic import load_edition
from ballistic.advice.drivers.view import Driver
from ballistic.advice.playtest.study import HeldSpeed
from ballistic.advice.simulation.confidence import Share, share_of
from ballistic.advice.simulation.match import Game, match_of
from ballistic.advice.simulation.running import play_all
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from benchmarks.goals import Goal, print_goals

GAMES = 50
# The drivers were tuned on lower seeds than this.
SEED = 9000
# Both aim, fire and counter-attack as the veteran does. The idler has just enough speed to bend, and so to pivot.
PARKED = HeldSpeed(0)
IDLING = HeldSpeed(5)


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


def _goal(measure: str, share: Share, goal: str, met: bool) -> Goal:
    return Goal(measure, goal, f"{share.value:.1%} of {share.tries:,}", met)


def report(games: int = GAMES, jobs: int | None = os.cpu_count()) -> list[Goal]:
    goals = []
    for rival, least in ("rookie", 0.85), ("random", 0.98):
        won = share_of(game.winner == 0 for game in mirror_duels(rival, games, SEED, jobs))
        goals.append(_goal(f"The veteran beats `{rival}`", won, f"{least:.0%}", won.value >= least))
    for name, driver in ("Parking", PARKED), ("Idling and pivoting", IDLING):
        lost = share_of(game.winner == 1 for game in mirror_duels(driver, games, SEED, jobs))
        goals.append(_goal(f"{name} beats the veteran", lost, "under 20%", lost.value < 0.2))
    duels = mirror_duels("veteran", games, SEED, jobs)
    ended = share_of(game.ending != "time" for game in duels)
    goals.append(_goal("Duels of two veterans end before the round limit", ended, "95%", ended.value >= 0.95))
    first = share_of(game.winner == game.first for game in duels if game.winner is not None)
    goals.append(_goal("The first mover wins", first, "40 to 60%", 0.4 <= first.value <= 0.6))
    return goals


if __name__ == "__main__":
    print_goals(report())
