"""`ballistic car`: check a tournament's entries. Other commands read their cars here too."""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ballistic.commands.options import add_answer_options, chosen_edition, print_json, whole_number
from ballistic.core.edition import Edition
from ballistic.core.errors import Fault, FileError, InputError
from ballistic.core.names import printable
from ballistic.core.nodes import Node
from ballistic.core.numbers import counted, decimal, yen
from ballistic.core.working import rulings_of
from ballistic.garage.car import Car
from ballistic.garage.link import what_it_needs
from ballistic.garage.reading import built_under, carried_rules, read_cars, rules_notes
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import Sheet, sheet_of

_FIGURES = "cost", "weight", "max_weight", "hp", "power", "top_speed", "acceleration", "handling_dice", "range", "mpg"


class _Entrant(NamedTuple):
    file: str
    sheet: Sheet
    over_budget: int
    warnings: list[str]
    # Why it cannot be built at all under the rules in force. Its sheet is then by the rules that it carries.
    foreign: str

    @property
    def broken(self) -> list[str]:
        broken = [step.text for step in self.sheet.broken]
        return [self.foreign, *broken] if self.foreign else broken

    @property
    def passes(self) -> bool:
        return not self.broken and not self.over_budget


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.epilog = "Exit status: 1 if a car is illegal or over budget, 2 if a file is malformed, and otherwise 0."
    parser.add_argument("files", nargs="*", metavar="FILE", help="a car file, or a garage file of many cars")
    parser.add_argument("--budget", metavar="YEN", help="the most that a car may cost")
    parser.add_argument("--schema", action="store_true", help="print the JSON Schema of a car file instead")
    parser.add_argument("--own-rules", action="store_true", help="judge each car by any house rules that it carries")
    add_answer_options(parser)
    options = parser.parse_intermixed_args(arguments)
    if options.schema == bool(options.files):
        raise InputError("give either one or more car files, or --schema")
    edition = chosen_edition(options)
    if options.schema:
        from ballistic.garage.schema import car_schema

        print(json.dumps(car_schema(edition), indent=2))
        return 0
    budget = None if options.budget is None else whole_number("--budget", options.budget)
    if budget is not None and budget < 0:
        raise InputError("--budget: must be 0 or more", "budget")
    entrants: list[_Entrant] = []
    faults: list[Fault] = []
    for file in options.files:
        try:
            entrants += _entrants(file, budget, edition, options.own_rules)
        except FileError as error:
            faults += error.faults
    alone = len(entrants) == 1 and not faults
    if options.json:
        cars = [_facts(entrant) for entrant in entrants]
        terms = {"budget": budget, "house_rules": dict(edition.house_rules)}
        print_json(terms | (cars[0] if alone else {"cars": cars, "faults": [fault._asdict() for fault in faults]}))
    else:
        reports = ["\n".join(printable(line, one_line=True) for line in _report(entrant)) for entrant in entrants]
        summary = [] if alone else [_summary(entrants, faults)]
        print("\n\n".join(reports + summary))
    for fault in faults:
        print(printable(str(fault), one_line=True), file=sys.stderr)
    if faults:
        return 2
    return 0 if all(entrant.passes for entrant in entrants) else 1


def _entrants(file: str, budget: int | None, edition: Edition, own_rules: bool) -> Iterator[_Entrant]:
    """An entry does not get to choose its rules, unless `own_rules` lets it."""
    node = _read(file)
    foreign = ""
    notes = []
    if carried := carried_rules(node, edition.published):
        own = carried.applied(edition.published)
        notes = [] if own_rules else built_under(edition, own)
        try:
            read_cars(node, own if own_rules else edition)
        except FileError as error:
            foreign = f"Only its own house rules allow it, so its figures are by those: {what_it_needs(error)}."
        if own_rules or foreign:
            edition = own
    for car in _cars_in(node, edition):
        sheet = sheet_of(car, edition)
        warnings = notes or rules_notes(sheet.car, edition)
        over = 0 if budget is None else max(0, sheet.cost - budget)
        yield _Entrant(file, sheet, over, warnings + [step.text for step in sheet.warnings], foreign)


def _facts(entrant: _Entrant) -> dict[str, object]:
    sheet = entrant.sheet
    return {
        "file": entrant.file,
        "name": sheet.car.name,
        **{figure: getattr(sheet, figure) for figure in _FIGURES},
        "legal": not entrant.broken,
        "over_budget": entrant.over_budget,
        "broken": entrant.broken,
        "warnings": entrant.warnings,
        "bill": [{"item": line.label, "cost": line.cost, "weight": line.weight} for line in sheet.bill],
        "rulings": rulings_of([*sheet.cost_working.terms, *sheet.broken]),
    }


def _report(entrant: _Entrant) -> Iterator[str]:
    sheet = entrant.sheet
    over = f", {yen(entrant.over_budget)} OVER BUDGET" if entrant.over_budget else ""
    warned = f", with {counted(len(entrant.warnings), 'warning')}" if entrant.warnings else ""
    yield f"{entrant.file}: {sheet.car.name or 'Unnamed car'}: {'ILLEGAL' if entrant.broken else 'legal'}{warned}{over}"
    yield from (f"  Broken: {text}" for text in entrant.broken)
    yield from (f"  Warning: {text}" for text in entrant.warnings)
    lines = [(line.cost, line.weight, line.label) for line in sheet.bill]
    for cost, weight, label in *lines, (sheet.cost, sheet.weight, f"Total (maximum {decimal(sheet.max_weight)} lb)"):
        yield f"  {yen(cost):>10} {decimal(weight):>8} lb  {label}"
    yield (
        f"  {decimal(sheet.hp)} HP, power {decimal(sheet.power)}, top speed {sheet.top_speed}, "
        f"acceleration {sheet.acceleration}, {counted(sheet.handling_dice, 'handling die', 'handling dice')}"
    )


def _summary(entrants: list[_Entrant], faults: list[Fault]) -> str:
    counts = {
        "passed": sum(entrant.passes for entrant in entrants),
        "illegal": sum(bool(entrant.broken) for entrant in entrants),
        "over budget": sum(bool(entrant.over_budget) for entrant in entrants),
    }
    if warned := sum(bool(entrant.warnings) for entrant in entrants):
        counts["with warnings"] = warned
    verdicts = ", ".join(f"{decimal(count)} {verdict}" for verdict, count in counts.items())
    unread = f" {counted(len({fault.file for fault in faults}), 'file')} could not be read." if faults else ""
    return f"{counted(len(entrants), 'car')}: {verdicts}.{unread}"


def chosen_cars(name: str, edition: Edition) -> tuple[Car, ...]:
    """Those in a car or garage file, or else the sample with that id."""
    if not Path(name).exists() and name.replace("-", "").isalnum():
        return (sample_car(name, edition),)
    return _cars_in(_read(name), edition)


def _read(file: str) -> Node:
    from ballistic.core.reader import read_file  # YAML is slow to import, and a sample needs none

    return read_file(Path(file))


def _cars_in(file: Node, edition: Edition) -> tuple[Car, ...]:
    if not (cars := read_cars(file, edition)):
        raise FileError([Fault(file.file, 0, "garage", "has no cars")])
    return cars
