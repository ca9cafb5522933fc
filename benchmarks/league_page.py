"""The league's taps in the browser, with 16 drivers and 200 fights."""

import statistics
import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Playwright

from ballistic.league import workshop
from ballistic.league.entries import Fought, Repair
from ballistic.league.files import league_json
from ballistic.league.league import League
from benchmarks.browser import fresh_profile, page_with, serve
from benchmarks.goals import Goal, at_most, p95
from benchmarks.leagues import large_league
from benchmarks.timing import in_page

_ROUNDS = 8
_TAP = in_page(
    "root, [name, value]",
    """await new Promise((resolve) => setTimeout(resolve, 60));
    const button = Object.assign(document.createElement("button"), { hidden: true });
    Object.assign(button.dataset, { name, value });
    return timed(root, () => root.appendChild(button).click());""",
)


def league_with_work_to_do() -> League:
    """The last repair is undone, so there is a car to mend."""
    league = large_league()
    league = league.undo(next(it.id for it in reversed(league.entries) if isinstance(it, Repair)))
    return league.add(workshop.adjust(league, league.drivers[0].id, "A bet", 1))


def taps(league: League) -> list[tuple[str, str, str]]:
    """An evening's taps, each with its kind. They leave the league as it was."""
    driver = next(it.id for it in league.drivers if it.cars and it.cars[0].damage)
    fights = [it.id for it in league.entries if isinstance(it, Fought)]
    fight = fights[-1]
    return [
        ("Open a driver", "go", f"driver-{driver}"),
        ("Price a repair", "deal", f"repair {driver}"),
        ("Pay, and save", "confirm", "overrule"),
        ("Take that back", "unmake", ""),
        ("Cars for sale", "deal", f"buy {driver}"),
        ("Choose one", "set:design", "skeeter"),
        ("A player's link and QR code", "go", f"send-{driver}-{league.driver(driver).cars[0].id}"),
        ("A driver's history", "go", f"history-{driver}-0"),
        ("Who fights", "go", "fight"),
        ("Tick a driver", f"fights:{driver}", "yes"),
        ("The entries", "go", "entries-0"),
        ("One entry", "go", f"entry-{fight}"),
        ("Undo the last fight", "void", str(fight)),
        ("Restore it", "restore", str(fight)),
        ("Correct it", "correct", str(fight)),
        ("Its accounts", "check", ""),
        ("Undo the first fight", "void", str(fights[0])),
        ("Restore that", "restore", str(fights[0])),
        ("The standings and chart", "go", "standings"),
    ]


def report(playwright: Playwright, site: Path) -> list[Goal]:
    league = league_with_work_to_do()
    file = {"name": "large.json", "mimeType": "application/json", "buffer": league_json(league).encode()}
    times = defaultdict(list)
    with fresh_profile(playwright) as browser:
        page = browser.new_page()
        page.goto(serve(site, []) + page_with(site, "league"))
        root = page.locator('[data-calculator="league"][data-live]')
        root.locator("[type=file]").set_input_files(file)  # type: ignore[arg-type]
        root.get_by_text("200 fights").wait_for()
        page.wait_for_timeout(3000)
        for _ in range(_ROUNDS):
            for kind, name, value in taps(league):
                times[kind].append(root.evaluate(_TAP, [name, value]))
        start = time.perf_counter()
        page.reload()
        root.get_by_text("200 fights").wait_for()
        print(f"{len(league.entries):,} entries; a reload takes {time.perf_counter() - start:.1f} s\n")
    print("| ms | First | Median |\n|---|---|---|")
    for kind, spent in times.items():
        print(f"| {kind} | {spent[0]:.1f} | {statistics.median(spent):.1f} |")
    every = [ms for spent in times.values() for ms in spent]
    return [at_most("A tap in a league of 16 drivers and 200 fights, 95th percentile", p95(every), 16, "ms")]
