"""A full build, and a rebuild after one chapter is edited."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ballistic.core.rulebook import packaged_rulebook
from benchmarks.goals import Goal, at_most


def report() -> list[Goal]:
    goals = []
    with tempfile.TemporaryDirectory() as scratch:
        book = Path(scratch)
        for name in ("book", "data"):
            shutil.copytree(packaged_rulebook() / name, book / name)
        for name in ("_config.yml", "_toc.yml"):
            shutil.copy(packaged_rulebook() / name, book)
        for what, goal in ("A full build", 45), ("A rebuild after editing one chapter", 4):
            start = time.perf_counter()
            command = [sys.executable, "-m", "ballistic", "build", "--out", "site"]
            subprocess.run(command, cwd=book, capture_output=True, check=True)
            goals.append(at_most(what, time.perf_counter() - start, goal, "s"))
            chapter = book / "book/rules/maneuvers.ipynb"
            chapter.write_text(chapter.read_text("utf-8") + "\n", "utf-8")
    return goals
