"""A tap on a link to another chapter, until its calculator has answered a change."""

import statistics
from pathlib import Path

from playwright.sync_api import Page, Playwright

from benchmarks.browser import fresh_profile, page_with, serve

# The link is not hovered first. The control is changed as soon as the page has it.
TURN = """([file, calculator, name, value]) => new Promise((resolve) => {
  const start = performance.now();
  document.addEventListener("turned", () => {
    const root = document.querySelector(`[data-calculator="${calculator}"]`);
    const box = root.querySelector(`[name="${name}"]`);
    box.value = value;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    root.parentNode.addEventListener("painted", () => resolve(performance.now() - start), { once: true });
  }, { once: true });
  document.querySelector(`#contents a[href$="${file}"]`).click();
})"""


def turn(page: Page, site: Path, calculator: str, name: str = "speed", value: str = "45") -> float:
    """The milliseconds from the tap to the answer."""
    millis: float = page.evaluate(TURN, [Path(page_with(site, calculator)).name, calculator, name, value])
    return millis


def seconds_to_turn(playwright: Playwright, site: Path, phone: bool, runs: int) -> float:
    """The median of several visits' first turn, from the chapter on maneuvers to the one on speed."""
    url = serve(site, [], phone=phone) + page_with(site, "maneuver")
    times = []
    with fresh_profile(playwright, phone=phone, offline_copy=True) as browser:
        with browser.new_page() as first_visit:
            first_visit.goto(url)
            first_visit.wait_for_timeout(25_000 if phone else 10_000)  # for the offline copy
        for _ in range(runs):
            with browser.new_page() as page:
                page.goto(url)
                page.wait_for_selector("[data-live]")
                page.wait_for_timeout(2000)
                times.append(turn(page, site, "distance"))
    return statistics.median(times) / 1000
