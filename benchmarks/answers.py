"""A change to its answer, through the site, Python and the command line."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Playwright

from ballistic import load_edition
from ballistic.widgets.desk import Desk
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.screens import open_screen
from benchmarks.browser import fresh_profile, page_with, serve
from benchmarks.workloads import WORKLOADS, Workload

_CHANGES = 100
# From the input event until the new answer is in the page and laid out. Changes come as fast as a finger drags.
_TIMED = """async (root, [name, values, changes]) => {
  const times = [];
  for (let change = 0; change < changes; change++) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const box = root.querySelector(`[name="${name}"]`);
    const painted = new Promise((resolve) => root.parentNode.addEventListener("painted", resolve, { once: true }));
    const start = performance.now();
    box.value = values[change % values.length];
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await painted;
    root.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}"""


def _p95(milliseconds: list[float]) -> str:
    return f"{statistics.quantiles(milliseconds, n=20)[-1]:.1f} ms"


def _timed(action: Callable[[int], object], times: int) -> list[float]:
    spent = []
    for turn in range(times):
        start = time.perf_counter()
        action(turn)
        spent.append((time.perf_counter() - start) * 1000)
    return spent


def _in_python(work: Workload) -> str:
    screen = open_screen(work.calculator, {}, Desk(load_edition(), MemoryHost()))
    screen.restore(work.inputs)
    for name, value in work.taps:
        screen.handle(name, value)

    def change(turn: int) -> None:
        screen.handle(work.changed, work.values[turn % len(work.values)])
        screen.html(live=True)

    return _p95(_timed(change, _CHANGES))


def _on_command_line(work: Workload) -> str:
    command = [sys.executable, "-m", "ballistic", *work.command]
    spent = _timed(lambda _: subprocess.run(command, capture_output=True, check=True), 7)
    return f"{statistics.median(spent):.0f} ms"


def report(playwright: Playwright, site: Path) -> None:
    url = serve(site, [])
    print("| Calculator | Site, 95th percentile | Python, 95th percentile | Command line, median |\n|---|---|---|---|")
    for work in WORKLOADS:
        with fresh_profile(playwright) as browser:
            page = browser.new_page()
            page.goto(f"{url}{page_with(site, work.root)}#{work.link}")
            root = page.locator(f'[data-calculator="{work.root}"][data-live]')
            for name, value in work.taps:
                root.locator(f'[data-name="{name}"][data-value="{value}"]').first.click()
            root.locator(f'[name="{work.changed}"]').first.wait_for(state="attached")
            on_site = _p95(root.evaluate(_TIMED, [work.changed, work.values, _CHANGES]))
        print(f"| {work.title} | {on_site} | {_in_python(work)} | {_on_command_line(work)} |", flush=True)
