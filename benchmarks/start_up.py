"""Navigation to Python's first answer: the rulebook beside Voici and stock Pyodide.

A control is changed as soon as it shows, and the clock stops when the answer changes.
"""

import shutil
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from ballistic.site.npm import node_modules
from benchmarks.browser import fresh_profile, gzipped, page_with, serve
from benchmarks.goals import Goal, at_most, faster
from benchmarks.turns import seconds_to_turn

_CONTROLS = ":is([role=slider], input[type=range], input[type=number]):visible"
_ANSWERED = """([root, answer, before]) => {
  const live = `${root}:is([data-live], :not([data-calculator]))`;
  const now = document.querySelector(`${live} ${answer}`)?.innerText ?? before;
  return /\\d/.test(now) && now !== before && performance.now();
}"""
_STOCK_PAGE = """<!DOCTYPE html><link rel="icon" href="data:,"><main><input type="range"><p>waiting</p></main>
<script>
new Worker("worker.js", { type: "module" }).onmessage = (e) => (document.querySelector("p").innerText = e.data)
</script>"""
_STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1 + 1"));'


class Start(NamedTuple):
    first: float
    again: float
    megabytes: float
    slowest_again: float


def _visit(browser: BrowserContext, url: str, root: str, answer: str) -> tuple[Page, float]:
    page = browser.new_page()
    page.set_default_timeout(90_000)
    page.wait_for_timeout(2000)  # let the browser settle
    page.goto(url, wait_until="commit")
    control = page.locator(root).locator(_CONTROLS).first
    control.wait_for()
    before = page.locator(f"{root} {answer}").first.inner_text()
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        control.press(key)
    return page, page.wait_for_function(_ANSWERED, arg=[root, answer, before]).json_value() / 1000


def _measure(playwright: Playwright, site: Path, path: str, root: str, answer: str, phone: bool, times: int) -> Start:
    sent: list[Path] = []
    url = serve(site, sent, phone=phone) + path
    runs = []
    for _ in range(times):
        with fresh_profile(playwright, phone=phone, offline_copy=True) as browser:
            sent.clear()
            page, first = _visit(browser, url, root, answer)
            files = [file for file in list(sent) if file.is_file()]
            page.wait_for_timeout(15_000 if phone else 5000)  # a reader stays long enough for caches to fill
            page.close()
            _, again = _visit(browser, url, root, answer)
        runs.append((first, again, sum(len(gzipped(file)) for file in files) / 1e6))
    first, again, megabytes = map(statistics.median, zip(*runs, strict=True))
    return Start(first, again, megabytes, max(run[1] for run in runs))


def _stock_pyodide(playwright: Playwright, phone: bool, times: int) -> Start:
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(shutil.copytree(node_modules() / "pyodide", scratch, dirs_exist_ok=True))
        (site / "index.html").write_text(_STOCK_PAGE)
        (site / "worker.js").write_text(_STOCK_WORKER)
        return _measure(playwright, site, "index.html", "main", "p", phone, times)


def report(playwright: Playwright, site: Path, voici: Path, *, phone: bool = False, brief: bool = False) -> list[Goal]:
    times = 1 if phone else 3 if brief else 5
    distance = '[data-calculator="distance"]'
    ours = _measure(playwright, site, page_with(site, "distance"), distance, "[role=status]", phone, times)
    peer = _measure(playwright, voici, "voici/render/slider.html", ".widget-vbox", ".widget-html-content", phone, times)
    starts = {"This book": ours, "Voici, one slider": peer}
    if not brief:
        starts["Stock Pyodide, doing nothing"] = _stock_pyodide(playwright, phone, times)
    print("| | First visit | Return visit | Gzipped |\n|---|---|---|---|")
    for name, start in starts.items():
        print(f"| {name} | {start.first:.2f} s | {start.again:.2f} s | {start.megabytes:.2f} MB |", flush=True)
    turn = seconds_to_turn(playwright, site, phone, max(times, 3))
    print(f"\nA page turn, from the tap to an answer: {turn * 1000:.0f} ms", flush=True)
    goals = [
        faster("A tap on a chapter link to its answer, against Voici's return visit", peer.again / turn, 60),
        faster("First answer on the slowest return visit, against Voici", peer.again / ours.slowest_again, 12),
        faster("First answer on a first visit, against Voici", peer.first / ours.first, 6.5),
        at_most("Gzipped bytes before it, of Voici's", 100 * ours.megabytes / peer.megabytes, 45, "%"),
    ]
    return [] if phone else goals
