"""A league of 16 drivers and 200 fights, in CPython. Run it alone with `python -m benchmarks.leagues`."""

import random
import statistics
import time
from collections.abc import Callable
from dataclasses import replace

from ballistic import load_edition
from ballistic.core.lookup import Index
from ballistic.league import reports, workshop
from ballistic.league.computer import pick_car, upkeep
from ballistic.league.damage import layout
from ballistic.league.entries import Fought, Result
from ballistic.league.fights import on_paper, open_fight
from ballistic.league.files import league_json, read_league
from ballistic.league.league import League

DRIVERS = 16
FIGHTS = 200
STARTERS = 4


def paper_fight(league: League, chance: random.Random) -> Fought:
    field = chance.sample(league.drivers, STARTERS)
    results = []
    for place, driver in enumerate(field, 1):
        car = driver.car(pick_car(league, driver.id) or 0)
        gauges = [gauge for gauge in layout(car.design.code, league.edition).gauges.values() if gauge.path]
        damage = Index((gauge.key, chance.randint(1, gauge.full)) for gauge in chance.sample(gauges, 8))
        killer = field[0].id if place > 1 else 0
        lost = place == STARTERS
        results.append(Result(driver.id, car.id, place % STARTERS, killer, lost, lost, chance.randint(0, 2), damage))
    return on_paper(league, results)


def large_league() -> League:
    """With all the repairs, cars, doctors and heirs that its fights call for."""
    chance = random.Random(0)
    league = League.new(load_edition(), "Large")
    for number in range(DRIVERS):
        league = league.add(workshop.join(league, f"Driver {chr(65 + number)}", computer="rookie"))
    league = upkeep(league)
    for _ in range(FIGHTS):
        league = upkeep(league.add(paper_fight(league, chance)))
    return league


def cpu_ms(action: Callable[[], object], times: int = 9) -> float:
    spent = []
    for _ in range(times):
        start = time.process_time()
        action()
        spent.append((time.process_time() - start) * 1000)
    return statistics.median(spent)


def measures() -> dict[str, float]:
    league = large_league()
    chance = random.Random(1)
    fight = paper_fight(league, chance)
    after = league.add(fight)
    hurt = next(after.driver(it.driver) for it in fight.results if after.driver(it.driver).cars)
    text = league_json(league)
    fights = [entry.id for entry in league.entries if isinstance(entry, Fought)]
    cars = {it.driver: it.car for it in fight.results}

    def repair() -> object:
        # A new hull price each time, so that no quote is remembered.
        dearer = after.add(after.with_rules(format=replace(after.state.format, hull_price=chance.randrange(10**6))))
        return workshop.repair(dearer, hurt.id, hurt.cars[0].id)

    print(f"{len(league.entries):,} entries, {len(text) // 1024:,} KB\n")
    return {
        "Add a fight, and read the standings": cpu_ms(lambda: reports.standings(league.add(fight))),
        "Quote a repair": cpu_ms(repair),
        "Open a fight of four": cpu_ms(lambda: open_fight(league, cars)),
        "Price a paper fight of four": cpu_ms(lambda: paper_fight(league, chance)),
        "A driver's statement": cpu_ms(lambda: reports.statement(league, hurt.id)),
        "Undo last week's fight": cpu_ms(lambda: league.undo(fights[-1])),
        "Undo the first fight": cpu_ms(lambda: league.undo(fights[0])),
        "Write the file": cpu_ms(lambda: league_json(league)),
        "Read the file": cpu_ms(lambda: read_league(text, league.published), 5),
    }


if __name__ == "__main__":
    for name, ms in measures().items():
        print(f"| {name} | {ms:.2f} ms |")
