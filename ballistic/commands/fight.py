"""`ballistic fight`: read an exported fight."""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from ballistic.commands.options import print_json
from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.names import printable
from ballistic.core.numbers import decimal
from ballistic.core.plain import plain
from ballistic.fight.actions import action_data
from ballistic.fight.ending import statement
from ballistic.fight.fight import Fight
from ballistic.fight.files import read_fight


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("file", type=Path, metavar="FILE", help="a fight exported from the tracker")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args(arguments)
    with options.file.open("rb") as file:
        fight = read_fight(file.read(limits.FIGHT_BYTES + 1), str(options.file))
    if options.json:
        log = [{"title": step.title, "round": step.round, "lines": plain(step.lines)} for step in fight.log()]
        rules = {"edition": fight.edition.about.title, "house_rules": dict(fight.edition.house_rules)}
        pending = action_data(fight.pending.action) if fight.pending else None
        accounts = {car.name: _facts(fight, car.name) for car in fight.state.cars} if fight.state.over else None
        print_json(rules | {"state": plain(fight.state), "log": log, "pending": pending, "statements": accounts})
    else:
        print("\n".join(printable(line.replace("\n", " ")) for line in _report(fight)))
    return 0


def _report(fight: Fight) -> Iterator[str]:
    state = fight.state
    yield f"Rules: {', '.join([fight.edition.about.title, *state.switches])}"
    if state.over:
        yield "The fight is over."
    else:
        yield f"Round {state.round}, {state.turn}'s turn." if state.round else "Not begun."
    for car in fight.board.cars:
        armor = ", ".join(f"{side} {hp}" for side, hp in car.state.armor.items())
        alight = ", on fire" if car.state.fires else ""
        yield f"{car.name}: {car.speed} mph, hull {decimal(car.state.hull)} of {car.sheet.hp}{alight}"
        yield f"  Armor: {armor}. Tires: {', '.join(map(str, car.state.motion.tires or ()))}."
        yield from (f"  {it.name}: {decimal(it.hp)} HP, {it.state}" for it in map(car.person, car.aboard))
    yield from (f"{it.name}: on foot, {decimal(it.person.hp)} HP, {it.person.state}" for it in state.walkers)
    for entrant in state.cars if state.over else ():
        yield ""
        yield f"{entrant.name}'s accounts"
        yield from (f"  {line}" for line in _statement(fight, entrant.name))
    yield ""
    for number, step in enumerate(fight.log(), 1):
        yield f"{number}. {step.title}"
        yield from (f"  {line}" for line in step.lines)
    if fight.pending:
        yield f"Under way: {fight.preview.title}"
        yield from (f"  {line}" for line in fight.preview.lines)


def _statement(fight: Fight, name: str) -> list[str]:
    try:
        result = statement(fight.board, name)
    except InputError as error:
        return [f"These accounts do not add up. {error}."]
    money = [f"{row.label}: {row.figure}" for row in result.money_rows()]
    return [*money, *map(str, result.notes), *(f"{row.label}: {row.figure}" for row in result.fame_rows())]


def _facts(fight: Fight, name: str) -> dict[str, object]:
    try:
        result = statement(fight.board, name)
    except InputError as error:
        return {"error": str(error)}
    return {
        "opening_cash": result.cash_before,
        "lines": [{"label": term.label, "amount": term.value} for term in result.money.terms],
        "unpriced": result.unpriced,
        "cash": result.cash_after,
        "fame_change": result.fame.total,
        "fame": result.fame_after,
        "career_kills": result.career_kills,
    }
