"""How long a tune and a matchup take, on the site, in Python and on the command line."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Playwright

from ballistic import load_edition
from ballistic.apps.screens import open_screen
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen
from benchmarks.browser import fresh_profile, page_with, serve
from benchmarks.goals import Goal, at_most
from benchmarks.timing import in_page, on_command_line

_BUDGETS = 5_000, 10_000, 20_000, 40_000, 80_000, 150_000
_AIMS = ("top-speed", "armor"), ("handling", "acceleration")
_PAIRS = ("skeeter", "firebug"), ("typhoon", "paladin"), ("sidewinder", "hyena"), ("penumbra", "tyrant")
_TIMED = in_page(
    "root, events",
    """root.scrollIntoView();
    return timed(root, () => {
      for (const [name, value] of events) {
        const box = root.querySelector(`[name="${name}"]`);
        if (box) Object.assign(box, { value }).dispatchEvent(new Event("input", { bubbles: true }));
        else root.querySelector(`[data-name="${name}"]`).click();
      }
    });""",
)
Events = Sequence[tuple[str, str]]


class _Question(NamedTuple):
    title: str
    setting_up: Events
    timed: Events
    command: list[str]


def _in_python(screen: Screen, events: Events) -> float:
    start = time.perf_counter()
    for name, value in events:
        screen.handle(name, value)
    while "data-resume" in screen.html(live=True):
        screen.handle("resume-job", "")
    return (time.perf_counter() - start) * 1000


def report(playwright: Playwright, site: Path, brief: bool) -> list[Goal]:
    slowest = {"car": 0.0, "matchup": 0.0}
    commands = {"car": 0.0, "matchup": 0.0}
    tunes = [
        _Question(
            f"Tune: ¥{budget:,}, {aim} against {against}",
            [("budget", str(budget)), ("tune:aim", aim), ("tune:against", against)],
            [("tune:start", "")],
            ["tune", f"--budget={budget}", f"--aim={aim}", f"--against={against}"],
        )
        for budget in (_BUDGETS[1::2] if brief else _BUDGETS)
        for aim, against in _AIMS
    ]
    # A matchup is timed from the choice of the rival.
    matchups = [
        _Question(
            f"Matchup: {car} and {rival}",
            [("rival", "pioneer"), ("car", car)],
            [("rival", rival)],
            ["matchup", car, rival],
        )
        for car, rival in _PAIRS
    ]
    print("| ms | Site | Python | Command line |\n|---|---|---|---|")
    with fresh_profile(playwright) as browser:
        page = browser.new_page()
        page.goto(serve(site, []) + page_with(site, "matchup"))
        for name, inputs, cases in ("car", {"tab": "tune"}, tunes), ("matchup", {}, matchups):
            root = page.locator(f'[data-calculator="{name}"][data-live]')
            screen = open_screen(name, inputs, ReaderState(load_edition(), MemoryHost()))
            for title, setting_up, timed, command in cases:
                root.evaluate(_TIMED, setting_up)
                on_site = root.evaluate(_TIMED, timed)
                slowest[name] = max(slowest[name], on_site)
                _in_python(screen, setting_up)
                python = _in_python(screen, timed)
                typed = on_command_line(*command)
                commands[name] = max(commands[name], typed)
                row = f"{on_site:.0f} | {python:.0f} | {typed:.0f}"
                print(f"| {title} | {row} |", flush=True)
    return [
        at_most("A tune, slowest", slowest["car"] / 1000, 2, "s"),
        at_most("A matchup, slowest", slowest["matchup"], 300, "ms"),
        at_most("A tune on the command line, slowest", commands["car"], 250, "ms"),
        at_most("Two cars, each against each, on the command line, slowest", commands["matchup"], 250, "ms"),
    ]
