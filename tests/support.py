"""What several test files do: run the command, and edit a file."""

import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from types import SimpleNamespace

from ballistic.cli import main

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE_RULES = ROOT / "data/house-rules/junkyard-league.yaml"


def command(*arguments):
    """Run `ballistic` in this process."""
    out, err = StringIO(), StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue())


def facts(*arguments):
    """What a subcommand prints with --json."""
    done = command(*arguments, "--json")
    assert done.status in (0, 1), done.err
    return json.loads(done.out)


def refusal(*arguments):
    """The one line with which a subcommand refuses bad input."""
    done = command(*arguments)
    assert (done.status, done.out, len(done.err.splitlines())) == (2, "", 1), done
    return done.err


def run(*arguments, cwd=ROOT):
    """Run a module of this Python in a process of its own."""
    return subprocess.run([sys.executable, "-m", *map(str, arguments)], cwd=cwd, capture_output=True, text=True)


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def line_of(path, text):
    return next(number for number, line in enumerate(path.read_text().splitlines(), 1) if text in line)
