"""A full build, and a rebuild after one chapter is edited."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ballistic.core.rulebook import packaged_rulebook


def report() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        book = Path(scratch)
        for name in ("book", "data"):
            shutil.copytree(packaged_rulebook() / name, book / name)
        for name in ("_config.yml", "_toc.yml"):
            shutil.copy(packaged_rulebook() / name, book)
        for what in ("Full build", "Rebuild after editing one chapter"):
            start = time.perf_counter()
            command = [sys.executable, "-m", "ballistic", "build", "--out", "site"]
            subprocess.run(command, cwd=book, capture_output=True, check=True)
            print(f"{what}: {time.perf_counter() - start:.1f} s")
            chapter = book / "book/rules/maneuvers.ipynb"
            chapter.write_text(chapter.read_text("utf-8") + "\n", "utf-8")
