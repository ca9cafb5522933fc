"""Ten-week seasons of four computer drivers: in how many can everyone still field a car at the end?

python -m benchmarks.seasons [--seasons 40] [--jobs 2] [--driver veteran] [--formats club ...]
"""

import statistics
from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

from ballistic import load_edition
from ballistic.advice.drivers.playing import play_out
from ballistic.advice.drivers.roster import DRIVERS
from ballistic.core.tables.leagues import Format
from ballistic.league import workshop
from ballistic.league.computer import pick_car, upkeep
from ballistic.league.entries import Fought, Train
from ballistic.league.fights import open_fight, record
from ballistic.league.league import League

WEEKS = 10
NAMES = ("Ash", "Bolt", "Cinder", "Dart")
HEADS = ("Format", "All can field a car", "Sat out", "Floor paid", "Wrecked", "Killed", "Levels", "Poorest", "Richest")


class Season(NamedTuple):
    """`missed` counts the weeks that drivers sat out for want of a car. The other counts are of starts."""

    everyone_fields: bool
    missed: int
    starts: int
    floors: int
    wrecks: int
    deaths: int
    levels: int
    poorest: float
    richest: float


def formats() -> dict[str, Format]:
    known = dict(load_edition().leagues.formats)
    return {**known, "club-without-floor": replace(known["club"], floor=0)}


def play_season(rules: Format, driver: str, seed: int) -> League:
    league = League.new(load_edition(), "Season", rules)
    for name in NAMES:
        league = upkeep(league.add(workshop.join(league, name, computer=driver)))
    for week in range(WEEKS):
        # Each driver starts from each corner in turn.
        turn = (seed + week) % len(NAMES)
        order = league.drivers[turn:] + league.drivers[:turn]
        cars = {it.id: car for it in order if (car := pick_car(league, it.id))}
        if len(cars) < 2:
            break
        fight = open_fight(league, cars, "four-corners")
        played = play_out(fight.board, dict.fromkeys(fight.state.names, DRIVERS[driver]), seed * WEEKS + week)
        league = upkeep(league.add(record(league, replace(fight, state=played.board.state))))
    return league


def season(rules: Format, driver: str, seed: int) -> Season:
    league = play_season(rules, driver, seed)
    results = [result for entry in league.entries if isinstance(entry, Fought) for result in entry.results]
    cash = [float(it.cash) for it in league.drivers]
    return Season(
        everyone_fields=all(pick_car(league, it.id) for it in league.drivers),
        missed=WEEKS * len(NAMES) - len(results),
        starts=len(results),
        floors=sum(result.floor > 0 for result in results),
        wrecks=sum(result.wrecked for result in results),
        deaths=sum(result.dead for result in results),
        levels=sum(isinstance(entry, Train) for entry in league.entries),
        poorest=min(cash),
        richest=max(cash),
    )


def row(name: str, seasons: list[Season]) -> str:
    whole = sum(it.everyone_fields for it in seasons)
    starts = sum(it.starts for it in seasons)
    cells = [
        f"{whole} of {len(seasons)} ({whole / len(seasons):.0%})",
        f"{sum(it.missed for it in seasons) / (len(seasons) * WEEKS * len(NAMES)):.0%}",
        *(f"{sum(getattr(it, key) for it in seasons) / starts:.0%}" for key in ("floors", "wrecks", "deaths")),
        f"{statistics.mean(it.levels for it in seasons) / len(NAMES):.1f}",
        *(f"¥{statistics.median(getattr(it, key) for it in seasons):,.0f}" for key in ("poorest", "richest")),
    ]
    return f"| {name} | {' | '.join(cells)} |"


if __name__ == "__main__":
    parser = ArgumentParser("python -m benchmarks.seasons")
    parser.add_argument("--seasons", type=int, default=40)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--driver", choices=DRIVERS, default="veteran")
    parser.add_argument("--formats", nargs="+", choices=formats(), default=formats())
    options = parser.parse_args()
    print(f"| {' | '.join(HEADS)} |\n{'|---' * len(HEADS)}|")
    seeds = range(options.first_seed, options.first_seed + options.seasons)
    with Pool(options.jobs) as pool:
        for name in options.formats:
            print(row(name, pool.map(partial(season, formats()[name], options.driver), seeds)), flush=True)
