"""The memory of the page's whole process, worker and WebAssembly included, over turns and changes. Linux only."""

import json
import re
import time
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import Playwright

from benchmarks.answers import TIMED_CHANGES
from benchmarks.browser import chromium_program, page_with, serve
from benchmarks.devtools import DevTools, bare_chromium
from benchmarks.goals import Goal, at_most
from benchmarks.turns import TURN

# A hundred turns of these end on the first, whose speed is then changed.
_TURNED = ("maneuver", "distance", "collision")
_CHANGES = ["speed", [str(speed) for speed in range(10, 100)], 1000, 1]
_LIVE = """new Promise(function wait(done) {
  document.querySelector("[data-live]") ? done() : setTimeout(wait, 100, done);
})"""
# A process's size wanders by about this much.
_NOISE = 10


def _megabytes(browser: DevTools, tab: str) -> float:
    """The largest renderer's proportional set size, once garbage has been collected."""
    browser.send("HeapProfiler.collectGarbage", tab)
    time.sleep(2)
    processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
    maps = (Path(f"/proc/{one['id']}/smaps_rollup").read_text() for one in processes if one["type"] == "renderer")
    return max(int(size) for text in maps for size in re.findall(r"^Pss: +(\d+)", text, re.MULTILINE)) * 1024 / 1e6


def _turn_and_change(browser: DevTools, tab: str, site: Path) -> None:
    for calculator in "distance", *islice(cycle(_TURNED), 100):
        arguments = [Path(page_with(site, calculator)).name, calculator, "speed", "45"]
        browser.evaluate(tab, f"({TURN})({json.dumps(arguments)})")
        time.sleep(0.2)  # Chromium ignores a page's changes to its history past 200 in ten seconds
    root = "document.querySelector('[data-calculator=maneuver]')"
    browser.evaluate(tab, f"({TIMED_CHANGES})({root}, {json.dumps(_CHANGES)})")


def report(playwright: Playwright, site: Path, brief: bool) -> list[Goal]:
    url = serve(site, []) + page_with(site, "maneuver")
    sizes = []
    with bare_chromium(chromium_program(playwright)) as browser:
        with browser.tab(url):
            time.sleep(12)  # for the offline copy and the snapshot
        with browser.tab(url) as tab:
            time.sleep(3)  # for the imports that Python makes when idle
            browser.evaluate(tab, _LIVE)
            for _ in range(3 if brief else 4):
                _turn_and_change(browser, tab, site)
                sizes.append(_megabytes(browser, tab))
    print(f"After each 100 page turns and 1,000 changes: {', '.join(f'{size:.0f} MB' for size in sizes)}", flush=True)
    return [
        at_most("Memory after 100 page turns and 1,000 changes", sizes[0], 200, "MB"),
        at_most("Its growth over the last such round", sizes[-1] - sizes[-2], _NOISE, "MB"),
    ]
