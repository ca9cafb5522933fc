"""The two crash tables, and the chain of events that a roll on them starts."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction

from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range
from ballistic.core.odds import odds
from ballistic.core.tables.crashes import CrashRow
from ballistic.core.working import Step
from ballistic.driving.checks import CrashDue, direct_crash
from ballistic.driving.motion import Event, Motion
from ballistic.driving.rollover import overturn, tumble
from ballistic.driving.skids import crash_skid, play_queued, spin


@dataclass(frozen=True)
class TableRoll(Event):
    table: int
    total: int
    row: CrashRow


@dataclass(frozen=True)
class Fishtail(Event):
    """The rear of the car swings `feet` to the `side`, left or right."""

    side: str
    feet: int


@dataclass(frozen=True)
class NextTurn(Event):
    """The events after this one fall in the car's next turn. The turn of the crash is turn 0."""

    turn: int


def crash_row(table: int, total: int, edition: Edition) -> CrashRow:
    return edition.crashes.table(table).row_for(total)


def crash_odds(table: int, dice: int, edition: Edition) -> dict[str, Fraction]:
    """The chance of every result, in the order of the table."""
    _check_dice(dice, edition)
    chances = odds(dice, lambda total: crash_row(table, total, edition).result)
    return {row.result: chances.get(row.result, Fraction(0)) for row in edition.crashes.table(table)}


def crash(due: CrashDue, car: Motion, dice: Dice, edition: Edition, *, used: Collection[int] = ()) -> Iterator[Event]:
    """All that a crash does this turn. `used` is the tables that the same cause has already sent this car to."""
    edition.crashes.table(due.table)
    if not due.result:
        _check_dice(due.dice, edition)
    if not car.can_crash or due.table in used:
        why = f"has already rolled on Crash Table {due.table}" if car.can_crash else "is stopped or already rolling"
        yield Event(Step(f"{car.name} {why}, so nothing more happens.", "crash-tables", ("chains",)), car)
        return
    if due.result:
        yield from _lose_control(edition.crashes.results.pick("result", due.result), car, dice, edition)
        return
    total = dice.total(f"Crash Table {due.table}", due.dice)
    row = crash_row(due.table, total, edition)
    step = Step(f"{total} on Crash Table {due.table} is a {row.name.lower()}.", "crash-tables")
    yield TableRoll(step, car, due.table, total, row)
    if due.table == 1:
        yield from _lose_control(row, car, dice, edition)
        return
    yield from _fishtail(row, car, dice, edition)
    if row.then_table_1:
        yield from crash(direct_crash(1, edition), car, dice, edition, used=used)


def later_turns(car: Motion, dice: Dice, edition: Edition) -> Iterator[Event]:
    """The rest of a roll, or the queued skids of a driver who never regains control."""
    turn = 0
    while car.rolling or car.queued:
        turn += 1
        if car.rolling:
            step = Step("Next turn, it is still rolling.", "rollover")
        else:
            step = Step("Next turn, unless the driver regains control:", "regaining-control", ("regain",))
        yield NextTurn(step, car, turn)
        event = tumble(car, dice, edition) if car.rolling else play_queued(car, edition)
        yield event
        car = event.after


def whole_crash(due: CrashDue, car: Motion, dice: Dice, edition: Edition) -> Iterator[Event]:
    """A crash, followed through its later turns to the end."""
    for event in crash(due, car, dice, edition):
        yield event
    yield from later_turns(event.after, dice, edition)


def _check_dice(dice: int, edition: Edition) -> None:
    check_range("dice", dice, edition.crashes.dice.usual, edition.crashes.dice.bad)


def _lose_control(row: CrashRow, car: Motion, dice: Dice, edition: Edition) -> Iterator[Event]:
    if row.does == "skid":
        yield crash_skid(row.result, car, edition)
    elif row.does == "spin":
        yield spin(car, dice, edition)
    else:
        yield from overturn(row, car, dice, edition)


def _fishtail(row: CrashRow, car: Motion, dice: Dice, edition: Edition) -> Iterator[Fishtail]:
    side = "left" if dice.total("the side of the fishtail", 1) <= edition.crashes.left_up_to else "right"
    gist = f"fishtails {sum(edition.crashes.fishtails[swing] for swing in row.swings)} ft to the {side}"
    for number, swing in enumerate(row.swings):
        feet = edition.crashes.fishtails[swing]
        text = f"{car.name}'s tail swings {'another ' if number else ''}{feet} ft to the {side}."
        yield Fishtail(Step(text, "fishtails", ("fishtail-side",)), car, side, feet, gist="" if number else gist)
