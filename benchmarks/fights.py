"""A step of a fight: with 3 cars, and early and late in a long fight of 12."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Playwright

from ballistic import load_edition
from ballistic.combat.chain import Question
from ballistic.core.dice import RandomDice
from ballistic.fight import actions as do
from ballistic.fight.fight import Fight
from ballistic.fight.files import fight_json
from benchmarks.browser import fresh_profile, page_with, serve
from benchmarks.goals import Goal, at_most, p95
from benchmarks.timing import in_page, in_python, on_command_line

# Each turn is a bend and a volley, rolled for you, and every tap is timed.
# The steps are then undone, so that the fight stays at the length being measured.
_PLAY = """
  const times = [];
  async function tap(selector) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const button = root.querySelector(`${selector}:not([aria-disabled])`);
    if (button) times.push(await timed(root, () => button.click()));
    return Boolean(button);
  }
  async function finish() {
    while (await tap('[data-name=spend]:last-child, [data-value=random]'));
    return (await tap("[data-name=apply]")) || ((await tap("[data-name=cancel]")) && false);
  }
  for (let pass = 0; pass < 4; pass++) {
    let steps = 0;
    for (let turn = 0; turn < 3; turn++) {
      while (root.querySelector("[data-name=apply]")) steps += await finish();
      if (await tap("[data-value*=bend]")) {
        await tap('[data-name="set:angle"][data-value="45"]');
        steps += await finish();
      }
      if (await tap("[data-value*=Shoot]")) {
        await tap('[data-name="set:mark"]');
        steps += await finish();
      }
      steps += await tap("[data-name=next]");
    }
    while (steps--) await tap("[data-name=undo]");
  }
  return times;
"""


def fight_of(cars: int, steps: int) -> Fight:
    """Turns and gentle bends, which leave every car as fit at the last step as at the first."""
    edition = load_edition()
    dice = RandomDice(1)
    fight = Fight.new(edition)
    for name in (["typhoon", "firebug", "skeeter"] * cars)[:cars]:
        fight = fight.add(name, 30)
    fight = fight.do(do.Start(), rest=dice)
    while fight.done < steps:
        fight = _turn(fight, dice)
    return fight


def _turn(fight: Fight, dice: RandomDice) -> Fight:
    bend = fight.begin(do.Steer(fight.state.turn, "bend", 45))
    bend = bend.spend(1).roll(dice) if isinstance(bend.preview.needs, Question) else bend
    return bend.apply().do(do.NextTurn())


def _off_site(fight: Fight) -> tuple[float, float]:
    """A turn in Python, and the command that prints the whole fight."""
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, "fight.json")).write_text(fight_json(fight), "utf-8")
        return p95(in_python(lambda seed: _turn(fight, RandomDice(seed)), 40)), on_command_line("fight", str(file))


def report(playwright: Playwright, site: Path, brief: bool) -> list[Goal]:
    slowest = {}
    printed = {}
    url = serve(site, []) + page_with(site, "fight")
    print("| ms | Taps | Median | p95 | A turn in Python, p95 | Printed by the command |\n|---|---|---|---|---|---|")
    for cars, steps in [(3, 50), (12, 5000)] if brief else [(3, 50), (12, 50), (12, 5000)]:
        fight = fight_of(cars, steps)
        file = fight_json(fight).encode()
        with fresh_profile(playwright) as browser:
            page = browser.new_page()
            page.goto(url)
            root = page.locator('[data-calculator="fight"][data-live]')
            root.get_by_role("button", name="More").click()
            root.locator("[name=import]").set_input_files({"name": "f.json", "mimeType": "text/plain", "buffer": file})
            root.get_by_role("button", name="Next turn").wait_for()
            page.wait_for_timeout(3000)
            times = root.evaluate(in_page("root", _PLAY))
        median = statistics.median(times)
        slow = p95(times)
        python, command = _off_site(fight)
        row = f"{len(times)} | {median:.1f} | {slow:.1f} | {python:.1f} | {command:.0f}"
        print(f"| {cars} cars, step {steps:,} | {row} |", flush=True)
        slowest[cars, steps] = slow
        printed[cars, steps] = command
    return [
        at_most("A tap in the tracker, 95th percentile, 3 cars", slowest[3, 50], 16, "ms"),
        at_most("The same, 12 cars at step 5,000", slowest[12, 5000], 16, "ms"),
        at_most("Printing that fight on the command line", printed[12, 5000], 250, "ms"),
    ]
