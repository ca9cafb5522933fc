"""`ballistic matchup`: the calculator for two cars, or with files, each car against each."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import cast

from ballistic.advice.matchup import TURNS, assault
from ballistic.calculators.garage.matchup import ASSUMED, MATCHUP
from ballistic.commands import calculate
from ballistic.commands.car import chosen_cars
from ballistic.commands.options import add_answer_options, chosen_edition, print_json
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import printable
from ballistic.core.numbers import check_range, counted, percent, yen
from ballistic.garage.sheet import Sheet, sheet_of

_SHARED = "range", "net-speed"
_MANY = "ballistic matchup FILE FILE... [--range FT] [--net-speed MPH] [--turns N]"


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    # The exact odds of a thousand shots have more digits than Python will print unasked.
    sys.set_int_max_str_digits(0)
    many = ArgumentParser(parser.prog, _MANY, add_help=False, allow_abbrev=False)
    many.add_argument("files", nargs="*")
    many.add_argument("--turns", type=int, choices=range(1, TURNS + 1), default=3)
    for field in MATCHUP.inputs:
        many.add_argument(f"--{field.name}", dest=field.name, default=field.default if field.name in _SHARED else None)
    many.add_argument("-h", "--help", action="store_true")
    add_answer_options(many)
    options = many.parse_intermixed_args(arguments)
    if options.help or not options.files:
        parser.epilog = f"For each car against each, give car files, garage files or samples' ids: {_MANY}"
        return calculate.run(MATCHUP, parser, [word for word in arguments if word not in options.files])
    if options.car or options.rival:
        raise InputError("give either files, or --car and --rival")
    return _each_against_each(options, chosen_edition(options))


def _each_against_each(options: Namespace, edition: Edition) -> int:
    feet, net_speed = (_read(name, options, edition) for name in _SHARED)
    sheets = [sheet_of(car, edition) for file in options.files for car in chosen_cars(file, edition)]
    check_range("the number of cars", len(sheets), 2, limits.CARS)
    turns = TURNS if options.json else options.turns
    assaults = [[assault(one, other, feet, net_speed, edition, turns) for other in sheets] for one in sheets]
    table = [
        [sum((by[options.turns - 1] for by in cell.wreck.values()), Fraction(0)) / len(cell.wreck) for cell in row]
        for row in assaults
    ]
    if options.json:
        cars = [{"name": sheet.car.name, "cost": sheet.cost, "legal": sheet.legal} for sheet in sheets]
        terms = {"range": feet, "net_speed": net_speed, "turns": options.turns, "assumed": ASSUMED}
        print_json(terms | {"cars": cars, "wrecks": table, "by_facing": [[c.wreck for c in row] for row in assaults]})
        return 0
    heading = (
        f"Chance that each row's car wrecks each column's within {counted(options.turns, 'turn')}, averaged over the"
        f" four facings, at {feet} ft and a net speed of {net_speed} mph. Deals and Takes are a car's averages"
        " against all the others."
    )
    unused = (f"Not counted for {n}: {', '.join(row[0].unused)}." for n, row in enumerate(assaults, 1) if row[0].unused)
    print(printable("\n".join([heading, *_grid(sheets, table), *unused, *ASSUMED])))
    return 0


def _read(name: str, options: Namespace, edition: Edition) -> int:
    try:
        return cast(int, MATCHUP.input(name).read(vars(options)[name], edition))
    except InputError as error:
        raise InputError(f"--{name}: {error}") from None


def _grid(sheets: Sequence[Sheet], table: Sequence[Sequence[Fraction]]) -> Iterator[str]:
    """Ends each row with that car's average against the others, and theirs against it."""
    names = [" ".join(f"{s.car.name or 'Unnamed car'}{'' if s.legal else ' (illegal)'}".split()) for s in sheets]
    width = max(map(len, names))
    columns = "".join(f"{label:>8}" for label in (*range(1, len(sheets) + 1), "Deals", "Takes"))
    yield f"{'':{width + 4}}{'Cost':>9}{columns}"
    for place, row in enumerate(table):
        deals = (sum(row) - row[place]) / (len(sheets) - 1)
        takes = (sum(other[place] for other in table) - row[place]) / (len(sheets) - 1)
        cells = "".join(f"{percent(chance):>8}" for chance in (*row, deals, takes))
        yield f"{place + 1:>2}. {names[place]:{width}}{yen(sheets[place].cost):>9}{cells}"
