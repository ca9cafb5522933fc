"""The memory of the page's whole process, worker and WebAssembly included, over turns and changes. Linux only."""

import re
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import Page, Playwright

from benchmarks.answers import changed, opened
from benchmarks.browser import fresh_profile, page_with, serve
from benchmarks.goals import Goal, at_most
from benchmarks.turns import turn
from benchmarks.workloads import WORKLOADS

_WATCHED = ("Maneuver", "Builder, largest sample: fuel")
_TURNED = ("distance", "maneuver", "collision")
# A process's size wanders by about this much.
_NOISE = 10


def _megabytes(page: Page) -> float:
    """The largest renderer's proportional set size, once garbage has been collected."""
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    page.wait_for_timeout(2000)
    assert page.context.browser
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    maps = (Path(f"/proc/{one['id']}/smaps_rollup").read_text() for one in processes if one["type"] == "renderer")
    return max(int(size) for text in maps for size in re.findall(r"^Pss: +(\d+)", text, re.MULTILINE)) * 1024 / 1e6


def _after_turns(playwright: Playwright, site: Path, url: str) -> list[Goal]:
    start = url + page_with(site, "collision")
    chapters = cycle(_TURNED)
    sizes = []
    with fresh_profile(playwright, offline_copy=True) as browser:
        with browser.new_page() as first_visit:
            first_visit.goto(start)
            first_visit.wait_for_timeout(12_000)
        page = browser.new_page()
        page.goto(start)
        page.wait_for_selector("[data-live]")
        page.wait_for_timeout(3000)  # for the imports that Python makes when idle
        for _ in range(3):
            for calculator in islice(chapters, 100):
                turn(page, site, calculator)
            sizes.append(_megabytes(page))
    print(f"Page turns: {', '.join(f'{size:.0f} MB' for size in sizes)}", flush=True)
    return [
        at_most("Memory after 100 page turns", sizes[0], 200, "MB"),
        at_most("Its growth over 200 more", sizes[-1] - sizes[0], _NOISE, "MB"),
    ]


def report(playwright: Playwright, site: Path) -> list[Goal]:
    url = serve(site, [])
    goals = _after_turns(playwright, site, url)
    for work in (work for work in WORKLOADS if work.title in _WATCHED):
        with fresh_profile(playwright, offline_copy=True) as browser:
            with browser.new_page() as first_visit:
                opened(first_visit, url, site, work)
                first_visit.wait_for_timeout(12_000)
            page = browser.new_page()
            root, sizes = opened(page, url, site, work), []
            for _ in range(3):
                changed(root, work, 1000, pause=1)
                sizes.append(_megabytes(page))
        print(f"{work.title}: {', '.join(f'{size:.0f} MB' for size in sizes)}", flush=True)
        goals.append(at_most(f"Memory after 1,000 changes ({work.title})", sizes[0], 200, "MB"))
        goals.append(at_most("Its growth over 2,000 more", sizes[-1] - sizes[0], _NOISE, "MB"))
    return goals
