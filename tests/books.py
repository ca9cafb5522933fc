"""Read the real book's contents, make a small book, and build either."""

import fcntl
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from tests.support import ROOT, run


@cache
def book_labels():
    """The labels of the book's sections."""
    chapters = "".join(path.read_text() for path in (ROOT / "book").rglob("*.ipynb"))
    return set(re.findall(r'"\(([a-z0-9-]+)\)=\\n"', chapters))


def chapters():
    """Every page in the table of contents, as a path under book/."""
    return re.findall(r"(?:root|file): book/(\S+)", (ROOT / "_toc.yml").read_text())


def small_book(folder):
    """A rulebook of a cover and the Speed chapter."""
    shutil.copytree(ROOT / "data", folder / "data")
    (folder / "book/rules").mkdir(parents=True)
    for name in ("book/rules/speed.ipynb", "book/conftest.py", "_config.yml"):
        shutil.copy(ROOT / name, folder / name)
    (folder / "book/index.md").write_text("# Ballistic\n")
    (folder / "_toc.yml").write_text("format: jb-book\nroot: book/index\nchapters:\n  - file: book/rules/speed\n")
    return folder


def stock_build(book):
    program = shutil.which("jupyter-book", path=Path(sys.executable).parent)
    return subprocess.run([program, "build", "."], cwd=book, capture_output=True, text=True)


def build_whole_site(out):
    (ROOT / "_build").mkdir(exist_ok=True)
    with (ROOT / "_build/tests.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        done = run("ballistic", "build", ROOT, "--out", out)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return out
