"""`ballistic league`: read an exported league."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from pathlib import Path

from ballistic.commands.options import print_json
from ballistic.core import limits
from ballistic.core.names import printable
from ballistic.core.numbers import counted
from ballistic.core.rulebook import load_edition
from ballistic.league import reports
from ballistic.league.files import read_league
from ballistic.league.league import League


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("file", type=Path, metavar="FILE", help="a league exported from its page")
    parser.add_argument("--show", choices=("standings", "history", "statement"), default="standings")
    parser.add_argument("--driver", metavar="NAME", help="show only this driver's history or statement")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON object, with exact values")
    form.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet, in UTF-8")
    options = parser.parse_args(arguments)
    if options.driver and options.show == "standings":
        parser.error("--driver goes with --show history or --show statement")
    with options.file.open("rb") as file:
        league = read_league(file.read(limits.LEAGUE_BYTES + 1), load_edition(), str(options.file))
    drivers = [league.driver(options.driver).id] if options.driver else []
    tables = {
        "standings": reports.standings_rows(league),
        "history": reports.history_rows(league, drivers),
        "statement": reports.statement_rows(league, drivers),
    }
    rows = list(tables[options.show])
    if options.csv:
        _print_csv(reports.csv_text(rows))
    elif options.json:
        print_json(_facts(league) | {options.show: _records(rows)})
    else:
        print("\n".join(printable(line, one_line=True) for line in _report(league, rows)))
    return 0


def _print_csv(text: str) -> None:
    """As bytes, so that neither the terminal's encoding nor its line endings change it."""
    if buffer := getattr(sys.stdout, "buffer", None):
        buffer.write(text.encode())
    else:
        sys.stdout.write(text)


def _facts(league: League) -> dict[str, object]:
    state = league.state
    return {
        "name": state.name,
        "format": state.format.name,
        "division": state.current_division.name,
        "fights": len(state.fights),
        "problems": [{"entry": entry, "cause": " ".join(causes)} for entry, causes in league.problems().items()],
    }


def _records(rows: list[reports.Row]) -> list[dict[str, object]]:
    keys = [str(head).lower() for head in rows[0]]
    return [dict(zip(keys, row, strict=True)) for row in rows[1:]]


def _report(league: League, rows: list[reports.Row]) -> Iterator[str]:
    state = league.state
    division = state.current_division.name
    yield f"{state.name}: {counted(len(state.fights), 'fight')}, {state.format.name} format, {division} division"
    yield ""
    yield from _aligned(rows)
    for entry, causes in league.problems().items():
        yield f"Entry {entry}, {league.entry(entry).title}: {' '.join(causes)}"


def _aligned(rows: list[reports.Row]) -> Iterable[str]:
    texts = [[reports.cell_text(cell) for cell in row] for row in rows]
    columns = range(len(rows[0]))
    widths = [max(len(row[column]) for row in texts) for column in columns]
    figures = [any(not isinstance(row[column], str | bool) for row in rows) for column in columns]
    for row in texts:
        cells = zip(row, widths, figures, strict=True)
        yield "  ".join(text.rjust(width) if right else text.ljust(width) for text, width, right in cells).rstrip()
