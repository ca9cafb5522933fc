"""Navigation to Python's first answer: the rulebook beside Voici and stock Pyodide.

A control is changed as soon as it shows, and the clock stops when the answer changes.
"""

import gzip
import shutil
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from ballistic.site.npm import node_modules
from benchmarks.browser import fresh_profile, page_with, serve

_RUNS = 3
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


def _measure(playwright: Playwright, site: Path, path: str, root: str, answer: str) -> Start:
    sent: list[Path] = []
    url, runs = serve(site, sent) + path, []
    for _ in range(_RUNS):
        with fresh_profile(playwright) as browser:
            sent.clear()
            page, first = _visit(browser, url, root, answer)
            files = [file for file in list(sent) if file.is_file()]
            page.wait_for_timeout(5000)  # a reader stays long enough for caches to fill
            page.close()
            _, again = _visit(browser, url, root, answer)
        runs.append((first, again, sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6))
    return Start(*map(statistics.median, zip(*runs, strict=True)))


def _stock_pyodide(playwright: Playwright) -> Start:
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(shutil.copytree(node_modules() / "pyodide", scratch, dirs_exist_ok=True))
        (site / "index.html").write_text(_STOCK_PAGE)
        (site / "worker.js").write_text(_STOCK_WORKER)
        return _measure(playwright, site, "index.html", "main", "p")


def report(playwright: Playwright, site: Path, voici: Path) -> None:
    distance = '[data-calculator="distance"]'
    ours = _measure(playwright, site, page_with(site, "distance"), distance, "[role=status]")
    peers = {
        "Voici": _measure(playwright, voici, "voici/render/slider.html", ".widget-vbox", ".widget-html-content"),
        "Stock Pyodide": _stock_pyodide(playwright),
    }
    for name, start in {"Rulebook": ours, **peers}.items():
        print(f"{name}: first visit {start.first:.2f} s, return {start.again:.2f} s, {start.megabytes:.1f} MB gzipped")
    for name, peer in peers.items():
        ratios = f"{peer.first / ours.first:.1f}x first, {peer.again / ours.again:.1f}x return"
        print(f"Against {name}: {ratios}, {ours.megabytes / peer.megabytes:.0%} of its bytes")
