"""The page's memory, its worker's included, as changes mount up."""

from pathlib import Path

from playwright.sync_api import Playwright

from benchmarks.answers import changed, opened
from benchmarks.browser import fresh_profile, serve
from benchmarks.goals import Goal, at_most
from benchmarks.workloads import WORKLOADS

_MEGABYTES = "async () => (await performance.measureUserAgentSpecificMemory()).bytes / 1e6"
_WATCHED = ("Maneuver", "Builder, largest sample: fuel")
# Heaps are measured after collecting, but still wander by about this much.
_NOISE = 2


def report(playwright: Playwright, site: Path) -> list[Goal]:
    url, goals = serve(site, [], isolated=True), []
    for work in (work for work in WORKLOADS if work.title in _WATCHED):
        with fresh_profile(playwright) as browser:
            page = browser.new_page()
            root, sizes = opened(page, url, site, work), []
            for _ in range(2):
                changed(root, work, 1000, pause=1)
                sizes.append(page.evaluate(_MEGABYTES))
        goals.append(at_most(f"Memory after 1,000 changes ({work.title})", sizes[0], 200, "MB"))
        goals.append(at_most("Its growth over 1,000 more", sizes[1] - sizes[0], _NOISE, "MB"))
    return goals
