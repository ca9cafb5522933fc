import compileall
import os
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
    "start-up": lambda playwright, given: start_up.report(playwright, given.site, given.voici, phone=False),
    "phone": lambda playwright, given: start_up.report(playwright, given.site, given.voici, phone=True),
    "answers": lambda playwright, given: answers.report(playwright, given.site),
    "volleys": lambda *_: volleys.report(),
    "fights": lambda playwright, given: fights.report(playwright, given.site),
    "arena": lambda playwright, given: arena.report(playwright, given.site),
    "league": lambda playwright, given: league_page.report(playwright, given.site),
    "advice": lambda playwright, given: advice.report(playwright, given.site),
    "simulation": lambda *_: simulation.report(),
    "restoring": lambda playwright, given: restoring.report(playwright, given.site),
    "memory": lambda playwright, given: memory.report(playwright, given.site),
    "builds": lambda *_: builds.report(),
}

parser = ArgumentParser("python -m benchmarks")
parser.add_argument("site", type=Path, help="the built rulebook")
parser.add_argument("voici", type=Path, help="the site that benchmarks/voici/build made")
parser.add_argument("--only", nargs="+", choices=REPORTS, default=REPORTS)
options = parser.parse_args()

# As installing the package does.
compileall.compile_dir(PACKAGE, quiet=1)
goals = []
with sync_playwright() as playwright:
    for name in options.only:
        print(f"\n## {name} (load average {os.getloadavg()[0]:.1f})\n", flush=True)
        goals += REPORTS[name](playwright, options)
print_goals(goals)
