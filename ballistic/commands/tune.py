"""`ballistic tune`: the best car for a budget."""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from ballistic.advice.demands import AIMS, PINS, Demands
from ballistic.advice.tuner import Tuned, tune
from ballistic.calculators.garage.tuning import gist, recipe, verdict
from ballistic.commands.car import chosen_cars
from ballistic.commands.options import add_answer_options, chosen_edition, named_values, print_json, whole_number
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import printable, slug
from ballistic.core.numbers import check_range
from ballistic.core.tables.parts import SIDES
from ballistic.garage.samples import starter_car
from ballistic.garage.sheet import sheet_of
from ballistic.garage.writing import car_data


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.epilog = "Weapons, accessories and crew are always kept. Exit status: 1 if no car meets the demands."
    parser.add_argument("car", nargs="?", help="a car file or a sample's id (default: the builder's new car)")
    parser.add_argument("--budget", metavar="YEN", help="the most to spend (default: what the car costs now)")
    parser.add_argument("--aim", default=Demands.aim, help=f"{', '.join(AIMS)} (default: %(default)s)")
    parser.add_argument("--against", metavar="AIM", help="a second aim, to trade against the first (default: armor)")
    parser.add_argument("--least", action="append", default=[], metavar="AIM=N", help="a minimum; may be repeated")
    parser.add_argument("--pin", action="append", default=[], help=f"keep any of {','.join(PINS)}")
    parser.add_argument("--facings", default=",".join(SIDES), help="those to armor (default: %(default)s)")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write the best car to this new file")
    parser.add_argument("--pick", metavar="N", help="with --out, write that car of the list instead")
    add_answer_options(parser)
    options = parser.parse_args(arguments)
    if options.pick is not None and not options.out:
        raise InputError("--pick needs --out, the file to write that car to")
    edition = chosen_edition(options)
    car, *others = chosen_cars(options.car, edition) if options.car else [starter_car(edition)]
    if others:
        raise InputError(f"{options.car} holds {len(others) + 1} cars; tune one at a time")
    aim = slug(options.aim)
    demands = Demands(
        sheet_of(car, edition).cost if options.budget is None else whole_number("--budget", options.budget),
        aim,
        slug(options.against or (Demands.aim if aim == Demands.against else Demands.against)),
        {slug(name): whole_number(f"--least {name}", n) for name, n in named_values(options.least)},
        _listed(",".join(options.pin)),
        _listed(options.facings),
    )
    tuned = tune(car, demands, edition)
    if options.out and tuned.cars:
        from ballistic.garage.files import car_yaml  # YAML is slow to import

        pick = whole_number("--pick", options.pick or "1")
        check_range("--pick", pick, 1, len(tuned.cars))
        text = car_yaml(tuned.cars[pick - 1].car, edition)
        with options.out.open("x", encoding="utf-8") as file:
            file.write(text)
    if options.json:
        cars = [{"cost": s.cost, "figures": demands.figures(s), "car": car_data(s.car, edition)} for s in tuned.cars]
        asked = {"budget": demands.budget, "aim": aim, "against": demands.against, "least": dict(demands.least)}
        print_json(asked | {"cars": cars, "searched": tuned.searched, "unmet": tuned.unmet or None, "why": tuned.why})
    else:
        print(printable("\n".join(_report(tuned, demands, edition))))
    return 0 if tuned.cars else 1


def _listed(text: str) -> tuple[str, ...]:
    return tuple(slug(word) for word in text.split(",") if word.strip())


def _report(tuned: Tuned, demands: Demands, edition: Edition) -> Iterator[str]:
    yield verdict(tuned, demands)
    for number, sheet in enumerate(tuned.cars, 1):
        yield f"{number:>3}. {'; '.join(gist(sheet, demands))}"
        yield f"     {recipe(sheet.car, demands, edition)}"
    if tuned.searched:
        yield "Searched:"
        yield from (f"  {line}" for line in tuned.searched)
