"""The memory of the page's whole process, worker and WebAssembly included, as changes mount up. Linux only."""

import re
from pathlib import Path

from playwright.sync_api import Page, Playwright

from benchmarks.answers import changed, opened
from benchmarks.browser import fresh_profile, serve
from benchmarks.goals import Goal, at_most
from benchmarks.workloads import WORKLOADS

_WATCHED = ("Maneuver", "Builder, largest sample: fuel")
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


def report(playwright: Playwright, site: Path) -> list[Goal]:
    url, goals = serve(site, []), []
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
