"""What `simulate` and `playtest` share: `--jobs`, and a line of progress."""

import os
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ballistic.commands.options import whole_number
from ballistic.core import limits

_SECONDS_BETWEEN = 0.1


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", metavar="N", help="processes to play in (default: one for each core)")


def chosen_jobs(options: Namespace) -> int:
    if options.jobs is not None:
        return whole_number("--jobs", options.jobs)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, limits.JOBS)


@contextmanager
def progress_line() -> Iterator[Callable[[int, int], None]]:
    """Shown only on a terminal, and wiped at the end. After Ctrl+C, it says how far the work got."""
    terminal = sys.stderr.isatty()
    began = drawn = time.monotonic()
    count = line = ""

    def show(done: int, total: int) -> None:
        nonlocal count, line, drawn
        count = f"{done:,} of {total:,} fights"
        now = time.monotonic()
        if terminal and (not line or now - drawn >= _SECONDS_BETWEEN):
            drawn = now
            line = f"{count}, about {(now - began) * (total - done) / done:,.0f} s to go".ljust(len(line))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    def wipe() -> None:
        if line:
            # The terminal may have echoed ^C.
            print(f"\r{' ' * (len(line) + 2)}\r", end="", file=sys.stderr, flush=True)

    try:
        try:
            yield show
        finally:
            wipe()
    except KeyboardInterrupt:
        print(f"Stopped after {count}." if count else "Stopped.", file=sys.stderr)
        raise
