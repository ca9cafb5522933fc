"""The `ballistic` command. Exit status: 0 for an answer, 1 for an illegal car, 2 for bad input or lost output."""

import argparse
import codecs
import gc
import sys
from collections.abc import Sequence
from importlib import import_module
from io import BufferedWriter, FileIO, TextIOWrapper
from typing import Any, TextIO

from ballistic.calculators.kit.calculator import calculator_names, find_calculator
from ballistic.commands import calculate
from ballistic.core.edition import COMPANIONS
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.names import printable, slug, unknown

# Each is a module of `ballistic.commands`, imported only when it is run.
_COMMANDS = {
    "car": "Check car files, and print each bill or fault",
    "tune": "Find the best car for a budget, around the parts that you pin",
    "matchup": "The chance that two cars wreck each other, or each of many against each",
    "simulate": "Have computer drivers fight it out many times, and report who wins",
    "playtest": "Play every sample against every other, or show what a house rule does to the balance",
    "fight": "Print an exported fight's state and log",
    "league": "Print an exported league's standings, histories or statements",
    "serve": "Build the site and serve it on this machine",
    "build": "Write the site to a folder",
    "pdf": "Print the book as a PDF",
    "init": "Make an editable copy of the rulebook",
    "upgrade": "Bring your copy up to this release, keeping your edits",
    "diff": "List what an edit or a house-rule file changes",
    "refresh": "Run the chapters and store their outputs",
}

# For a terminal or pipe whose encoding lacks these.
_PLAIN_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "·": "-", "×": "x", "→": "->", "…": "...", "“": '"', "”": '"', "°": " deg", "¥": "Y"}
)


class _Pipe(FileIO):
    """Output that never raises. A reader may leave early, as `head` does, but any other `failure` is kept."""

    failure = ""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if not isinstance(error, BrokenPipeError):
                _Pipe.failure = error.strerror or str(error)
            return len(data)


def _piped(stream: TextIO) -> TextIO:
    if not isinstance(stream, TextIOWrapper) or stream.isatty():
        return stream
    pipe = BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    return TextIOWrapper(pipe, stream.encoding, line_buffering=True)


def _plain_signs(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    return signs.encode("ascii", "backslashreplace").decode(), error.end


def program() -> int | str | None:
    """`main` as a process of its own, with less garbage collection, which slows a short run's start and exit."""
    gc.set_threshold(200_000)
    sys.stdout = _piped(sys.stdout)
    sys.stderr = _piped(sys.stderr)
    status: int | str | None
    try:
        status = main()
    except SystemExit as ending:  # argparse ends --help this way
        status = ending.code
    print(end="", flush=True)
    if _Pipe.failure:
        print(f"The output could not be written: {_Pipe.failure}", file=sys.stderr)
        status = 2
    gc.freeze()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    name, *rest = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    codecs.register_error("plain-signs", _plain_signs)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="plain-signs")
    try:
        return _run(name, rest)
    except BallisticError as error:
        print(printable(str(error)), file=sys.stderr)
    except OSError as error:
        print(": ".join(str(part) for part in (error.filename, error.strerror) if part), file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2


def _run(name: str, arguments: list[str]) -> int:
    if name in ("-h", "--help"):
        print(_overview(""))
        return 0
    if name in map(slug, COMPANIONS):
        if not arguments or arguments[0] in ("-h", "--help"):
            print(_overview(f"{name} "))
            return 0
        name = f"{name} {arguments[0]}"
        arguments = arguments[1:]
    parser = argparse.ArgumentParser(f"ballistic {name}", description=_COMMANDS.get(name), allow_abbrev=False)
    if name in _COMMANDS:
        status: int = import_module(f"ballistic.commands.{name}").run(parser, arguments)
        return status
    if name not in calculator_names():
        raise InputError(unknown("command", name, [*calculator_names(), *_COMMANDS]))
    return calculate.run(find_calculator(name), parser, arguments)


def _overview(game: str) -> str:
    summaries = {name: find_calculator(name).title for name in calculator_names() if name.startswith(game)}
    if not game:
        summaries = _COMMANDS | {name: title for name, title in summaries.items() if name not in _COMMANDS}
    lines = "\n".join(f"  {name:<26}{summary}" for name, summary in summaries.items())
    return f"usage: ballistic COMMAND [options]\n\n{lines}\n\n`ballistic COMMAND --help` lists a command's options."
