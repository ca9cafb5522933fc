"""A change to its answer, through the site, Jupyter's kernel, Python and the command line."""

import statistics
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Locator, Page, Playwright

from ballistic import load_edition
from ballistic.apps.screens import open_screen
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.still_charts import with_charts
from benchmarks.browser import fresh_profile, page_with, serve
from benchmarks.goals import Goal, at_most, p95
from benchmarks.timing import in_page, in_python, on_command_line
from benchmarks.workloads import FRAME, WORKLOADS, Workload, every_calculator

_CHANGES = 40
# Changes come as fast as a finger drags.
TIMED_CHANGES = in_page(
    "root, [name, values, changes, pause]",
    """const times = [];
    for (let change = 0; change < changes; change++) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      const box = root.querySelector(`[name="${name}"]:not([type=radio])`) ?? root.querySelector(`[name="${name}"]`);
      box.value = values[change % values.length];
      times.push(await timed(root, () => box.dispatchEvent(new Event("input", { bubbles: true }))));
    }
    return times;""",
)


def opened(page: Page, url: str, site: Path, work: Workload) -> Locator:
    page.goto("about:blank")
    page.goto(f"{url}{page_with(site, work.root)}#{work.link}")
    root = page.locator(f'[data-calculator="{work.root}"][data-live]')
    for name, value in work.taps:
        root.locator(f'[data-name="{name}"][data-value="{value}"]').first.click()
    root.locator(f'[name="{work.changed}"]').first.wait_for(state="attached")
    return root


def changed(root: Locator, work: Workload, changes: int, pause: int = 40) -> list[float]:
    times: list[float] = root.evaluate(TIMED_CHANGES, [work.changed, work.values, changes, pause])
    return times


def _in_python(work: Workload, finish: Callable[[str], str], changes: int) -> list[float]:
    screen = open_screen(work.calculator, {}, ReaderState(load_edition(), MemoryHost()))
    screen.restore(work.inputs)
    for name, value in work.taps:
        screen.handle(name, value)
    finish(screen.html(live=True))

    def change(turn: int) -> None:
        screen.handle(work.changed, work.values[turn % len(work.values)])
        finish(screen.html(live=True))

    return in_python(change, changes)


def report(playwright: Playwright, site: Path, brief: bool) -> list[Goal]:
    url = serve(site, [])
    on_site = {}
    commands = {}
    print("| ms | Site, p95 | Python, p95 | Jupyter's kernel, median | Command line, median |\n|---|---|---|---|---|")
    workloads = WORKLOADS if brief else [*WORKLOADS, *every_calculator(load_edition())]
    with fresh_profile(playwright) as browser:
        page = browser.new_page()
        for work in workloads:
            root = opened(page, url, site, work)
            page.wait_for_timeout(500)  # as a reader takes in the page
            on_site[work.title] = p95(changed(root, work, _CHANGES))
            commands[work.title] = on_command_line(*work.command)
            python = p95(_in_python(work, str, _CHANGES))
            kernel = statistics.median(_in_python(work, with_charts, 5))
            row = f"{on_site[work.title]:.1f} | {python:.1f} | {kernel:.0f} | {commands[work.title]:.0f}"
            print(f"| {work.title} | {row} |", flush=True)
    frames = {work.title: on_site[work.title] for work in workloads if work.goal == FRAME}
    return [
        _worst("A change to its painted answer, 95th percentile, slowest case", frames, FRAME),
        *(at_most(work.title, on_site[work.title], work.goal, "ms") for work in workloads if work.goal != FRAME),
        _worst("A command-line answer, slowest calculator", commands, 250),
    ]


def _worst(measure: str, times: dict[str, float], goal: int) -> Goal:
    slowest = max(times, key=times.__getitem__)
    within = sum(spent <= goal for spent in times.values())
    note = f"{slowest}; {within} of {len(times)} meet it; median {statistics.median(times.values()):.0f} ms"
    return at_most(measure, times[slowest], goal, "ms", note)
