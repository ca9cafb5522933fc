"""The arena: from a move of the ghost to its verdict, the taps of a turn, and the computer's turn."""

import statistics
from pathlib import Path

from playwright.sync_api import Page, Playwright

from ballistic import load_edition
from benchmarks.browser import fresh_profile, page_with, serve
from benchmarks.goals import Goal, at_most, p95
from benchmarks.timing import in_page

# The ghost is dragged in a ring around where it starts, a pointer's step at a time.
_PLAY = """
  const times = { drags: [], taps: [] };
  const pause = () => new Promise((resolve) => setTimeout(resolve, 30));
  // A pointer that a script makes up cannot be captured.
  root.parentNode.setPointerCapture = () => {};
  for (let turn = 0; turn < 4; turn++) {
    const grip = root.querySelector("[data-piece=ghost] [data-grip]");
    const { x, y, width, height } = grip?.getBoundingClientRect() ?? {};
    const point = (type, right, down) =>
      grip.dispatchEvent(
        new PointerEvent(type, { bubbles: true, clientX: x + width / 2 + right, clientY: y + height / 2 + down }),
      );
    if (grip) {
      point("pointerdown", 0, 0);
      for (let step = 0; step < 40; step++) {
        await pause();
        const [right, down] = [50 * Math.cos(step / 6), 50 * Math.sin(step / 6)];
        times.drags.push(await timed(root, () => point("pointermove", right, down)));
      }
      await timed(root, () => point("pointermove", 0, 0));
      await timed(root, () => point("pointerup", 0, 0));
    }
    for (const name of ["aim", "sheet", "next"]) {
      await pause();
      const button = root.querySelector(`button[data-name=${name}]`);
      if (button) times.taps.push(await timed(root, () => button.click()));
    }
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
  return times;
"""

# The veteran has every seat. Its whole turn is one tap, timed until the frame that starts the film.
_WATCH = """
  const times = [];
  for (let turn = 0; turn < 24; turn++) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const button = root.querySelector("button[data-name=one-turn]");
    if (button) times.push(await timed(root, () => button.click()));
  }
  return times;
"""


def computer_turns(page: Page, url: str) -> list[float]:
    page.goto(url)
    root = page.locator('[data-calculator="arena"][data-live]')
    root.wait_for()
    for seat in root.locator('select[name^="driver:"]').all():
        seat.select_option("veteran")
    root.get_by_role("button", name="Start", exact=True).click()
    root.get_by_role("button", name="Pause").press("Enter")
    root.get_by_role("button", name="One turn").wait_for()
    page.wait_for_timeout(3000)
    times: list[float] = root.evaluate(in_page("root", _WATCH))
    page.close()
    return times


def report(playwright: Playwright, site: Path, brief: bool) -> list[Goal]:
    url = serve(site, []) + page_with(site, "arena")
    drags: list[float] = []
    taps: list[float] = []
    turns: list[float] = []
    print("| ms | Drags | Median | p95 | Taps, median | Veteran's turn, median | p95 |\n|---|---|---|---|---|---|---|")
    with fresh_profile(playwright) as browser:
        for key, scenario in list(load_edition().scenarios.items())[: 2 if brief else None]:
            page = browser.new_page()
            page.goto(f"{url}#v=2&arena.scenario={key}")
            root = page.locator('[data-calculator="arena"][data-live]')
            root.get_by_role("button", name="Start", exact=True).click()
            root.get_by_role("button", name="End turn").wait_for()
            page.wait_for_timeout(3000)
            times = root.evaluate(in_page("root", _PLAY))
            page.close()
            drags += times["drags"]
            taps += times["taps"]
            watched = computer_turns(browser.new_page(), f"{url}#v=2&arena.scenario={key}")
            turns += watched
            figures = [statistics.median(times["drags"]), p95(times["drags"]), statistics.median(times["taps"])]
            figures += statistics.median(watched), p95(watched)
            print(
                f"| {scenario.name} | {len(times['drags'])} | {' | '.join(f'{ms:.1f}' for ms in figures)} |", flush=True
            )
    return [
        at_most("A drag in the arena to its verdict, 95th percentile", p95(drags), 16, "ms"),
        at_most("Taking aim or ending a turn there", p95(taps), 50, "ms"),
        at_most("A computer driver's turn there, 95th percentile", p95(turns), 50, "ms"),
    ]
