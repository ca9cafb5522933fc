import compileall
import os
import traceback
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from ballistic.core.cache import PACKAGE
from benchmarks import (
    advice,
    answers,
    arena,
    builds,
    drivers,
    fights,
    league_page,
    memory,
    restoring,
    simulation,
    start_up,
    volleys,
)
from benchmarks.goals import Goal, print_goals

REPORTS: dict[str, Callable[[Playwright, Namespace], list[Goal]]] = {
    "start-up": lambda playwright, given: start_up.report(playwright, given.site, given.voici, brief=given.goals),
    "phone": lambda playwright, given: start_up.report(playwright, given.site, given.voici, phone=True),
    "answers": lambda playwright, given: answers.report(playwright, given.site, given.goals),
    "volleys": lambda *_: volleys.report(),
    "fights": lambda playwright, given: fights.report(playwright, given.site, given.goals),
    "arena": lambda playwright, given: arena.report(playwright, given.site, given.goals),
    "league": lambda playwright, given: league_page.report(playwright, given.site),
    "advice": lambda playwright, given: advice.report(playwright, given.site, given.goals),
    "drivers": lambda *_: drivers.report(),
    "simulation": lambda _, given: simulation.report(given.goals),
    "restoring": lambda playwright, given: restoring.report(playwright, given.site, given.goals),
    "memory": lambda playwright, given: memory.report(playwright, given.site, given.goals),
    "builds": lambda *_: builds.report(),
}

parser = ArgumentParser("python -m benchmarks")
parser.add_argument("site", type=Path, help="the built rulebook")
parser.add_argument("voici", type=Path, help="the site that benchmarks/voici/build made")
parser.add_argument("--only", nargs="+", choices=REPORTS)
parser.add_argument("--goals", action="store_true", help="only the goals, from fewer cases and runs")
options = parser.parse_args()

# As installing the package does.
compileall.compile_dir(PACKAGE, quiet=1)
goals = []
with sync_playwright() as playwright:
    for name in options.only or [name for name in REPORTS if not (options.goals and name in ("phone", "drivers"))]:
        print(f"\n## {name} (load average {os.getloadavg()[0]:.1f})\n", flush=True)
        try:
            goals += REPORTS[name](playwright, options)
        except Exception:
            # The other parts' figures take minutes, and still hold.
            traceback.print_exc()
            goals.append(Goal(f"The part called {name}", "", "It failed; see above", met=False))
print_goals(goals)
