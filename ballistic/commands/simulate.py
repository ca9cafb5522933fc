"""`ballistic simulate`: many fights between computer drivers."""

from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

from ballistic.advice.drivers.roster import DRIVERS
from ballistic.advice.simulation.running import simulate
from ballistic.commands.car import chosen_cars
from ballistic.commands.options import add_answer_options, chosen_edition, named_values, print_json, whole_number
from ballistic.commands.progress import add_jobs, chosen_jobs, progress_line
from ballistic.core.lookup import Index
from ballistic.core.names import printable, slug


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("cars", nargs="+", metavar="CAR", help="a car file, a garage file or a sample's id")
    parser.add_argument("--scenario", default="duel", metavar="ID", help="where they fight (default: %(default)s)")
    drivers = f"one for all, or one for each car: {', '.join(DRIVERS)} (default: %(default)s)"
    parser.add_argument("--drivers", default="veteran", metavar="NAME,NAME", help=drivers)
    parser.add_argument("--games", default="100", metavar="N", help="how many fights (default: %(default)s)")
    parser.add_argument("--seed", metavar="S", help="for the same fights again (default: a fresh one)")
    add_jobs(parser)
    parser.add_argument("--save", type=Path, metavar="DIR", help="write each fight there, as a fight file")
    parser.add_argument("--keep-starts", action="store_true", help="keep the cars on the starts in the order given")
    add_answer_options(parser)
    options = parser.parse_intermixed_args(arguments)
    edition = chosen_edition(options)
    scenario = edition.scenarios.pick("scenario", options.scenario)
    # A scenario's switches override the book's, but not one that was just typed.
    typed = {slug(name) for name, _ in named_values(options.switch)}
    switches = Index((name, choice) for name, choice in scenario.switches.items() if name not in typed)
    with progress_line() as progress:
        result = simulate(
            [car for name in options.cars for car in chosen_cars(name, edition)],
            edition,
            scenario=replace(scenario, switches=switches),
            drivers=[name.strip() for name in options.drivers.split(",")],
            games=whole_number("--games", options.games),
            seed=None if options.seed is None else whole_number("--seed", options.seed),
            jobs=chosen_jobs(options),
            keep_starts=options.keep_starts,
            save=options.save,
            progress=progress,
        )
    if options.json:
        print_json(result.facts())
    else:
        print(printable(str(result)))
    return 0
