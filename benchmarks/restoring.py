"""Restoring 20 and 200 cars in the browser, from a backup and from a garage file."""

import statistics
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Playwright

from ballistic import load_edition
from ballistic.apps.saves.backup import backup_file
from ballistic.garage.files import garage_yaml
from ballistic.widgets.saved_cars import Design, key_of, samples, save_text
from benchmarks.browser import fresh_profile, page_with, serve
from benchmarks.goals import Goal, at_most

# From choosing the file until the cars are in the store and the page that shows them is laid out.
_RESTORE = """async (root, [text, cars]) => {
  const files = new DataTransfer();
  files.items.add(new File([text], "file"));
  const picker = Object.assign(root.querySelector("[type=file]"), { files: files.files });
  const shown = () => root.querySelectorAll('[data-value^="saved:"]').length >= cars ||
    root.textContent.includes(`Added ${cars} cars`);
  const start = performance.now();
  picker.dispatchEvent(new Event("input", { bubbles: true }));
  while (!shown()) await new Promise((done) => root.parentNode.addEventListener("painted", done, { once: true }));
  root.offsetHeight;
  return performance.now() - start;
}"""


def _file(screen: str, count: int) -> str:
    edition = load_edition()
    designs = list(samples(edition).values())
    cars = [replace(designs[number % len(designs)].car, name=f"Car {number}") for number in range(count)]
    if screen == "car":
        return garage_yaml(cars, edition, budgets=[20_000] * count)
    saves = {key_of(str(number)): save_text(Design(car, 20_000), edition) for number, car in enumerate(cars)}
    return backup_file(saves)["text"]


def _timed(playwright: Playwright, url: str, screen: str, count: int) -> float:
    with fresh_profile(playwright) as browser:
        page = browser.new_page()
        page.goto(url)
        root = page.locator(f'[data-calculator="{screen}"][data-live]')
        if screen == "car":
            root.locator("[name=tab][value=garage]").check()
        root.locator("[type=file]").wait_for(state="attached")
        page.wait_for_timeout(500)
        return float(root.evaluate(_RESTORE, [_file(screen, count), count]))


def report(playwright: Playwright, site: Path, brief: bool) -> list[Goal]:
    runs = range(1 if brief else 3)
    goals = []
    address = serve(site, [])
    for screen, source in ("saves", "a backup"), ("car", "a garage file"):
        url = address + page_with(site, screen)
        few, many = (statistics.median(_timed(playwright, url, screen, count) for _ in runs) for count in (20, 200))
        goals.append(at_most(f"Restoring 200 cars from {source}", many, 1000, "ms"))
        goals.append(at_most("The same, against 20", many / few, 10, "times", f"{few:.0f} ms"))
    return goals
