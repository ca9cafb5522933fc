"""How a loss of control reads: the odds of a crash table, and what to do to the model and the sheet."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from operator import attrgetter

from ballistic.calculators.kit import Chart
from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.names import sentence
from ballistic.core.numbers import counted, decimal, percent, signed
from ballistic.core.working import Step
from ballistic.driving import crashes
from ballistic.driving.checks import CheckResult, CrashDue, direct_crash
from ballistic.driving.crashes import Fishtail, Ignition, Landing, Launch, NextTurn, TableRoll, Tumble
from ballistic.driving.motion import Event, Motion
from ballistic.driving.skids import Skid, Spin

# What a tumble deals to the body, after any protection.
Taken = Callable[[Tumble], int]
_AS_ROLLED: Taken = attrgetter("damage")


def to_the_end(procedure: Iterator[CheckResult | Event], dice: Dice, edition: Edition) -> Iterator[CheckResult | Event]:
    """A driving procedure, and then the later turns of any skid or roll that it starts."""
    event = None
    for event in procedure:
        yield event
    if isinstance(event, Event):
        yield from crashes.later_turns(event.after, dice, edition)


def this_turn(events: Sequence[Event]) -> list[Event]:
    return list(takewhile(lambda event: not isinstance(event, NextTurn), events))


def crash_told(
    car: Motion, events: Sequence[Event], needs: object, edition: Edition, taken: Taken = _AS_ROLLED
) -> tuple[str, str]:
    """What the car does this turn, which may be ""; and then what to do at the table, and what to roll."""
    turn = this_turn(events)
    deeds = [event.gist for event in turn if event.gist]
    if turn and (speed := turn[-1].after.speed) < car.speed:
        deeds.append(f"slows to {speed} mph" if speed else "stops")
    said = [orders(car, turn, edition)] if turn else []
    tumbles = (event for event in events if isinstance(event, Tumble))
    if hits := [f"{event.tire_damage} to each tire" if event.tire_damage else str(taken(event)) for event in tumbles]:
        said.append(f"The damage is {', then '.join(hits)}.")
    if needs:
        said.append(f"{'It rolls on. ' if len(turn) < len(events) else ''}Now roll {needs}.")
    elif any(event.after.rolling for event in turn):
        last = events[-1].after
        said.append(f"It stops on its {'wheels' if last.upright else last.down.split('-')[-1]}.")
    return sentence(car.name, deeds), " ".join(filter(None, said))


def crash_working(car: Motion, events: Sequence[Event], taken: Taken = _AS_ROLLED) -> Iterator[Step]:
    for event in events:
        yield event.step
        if isinstance(event, Tumble) and taken(event) != event.damage:
            yield Step(f"The car's protection cuts that to {taken(event)}, rounded down.", "rollover", ("rollover",))
        if blown := event.after.blowouts - car.blowouts:
            yield Step(f"That destroys {counted(blown, 'tire')}.", "handling-dice")
        car = event.after


def crash_facts(
    due: CrashDue | None, car: Motion, events: Sequence[Event], needs: object, taken: Taken = _AS_ROLLED
) -> dict[str, object]:
    rolls = [event for event in events if isinstance(event, TableRoll)]
    named = due.result if due else None
    result = rolls[0].row.result if rolls else named
    return {
        "result": (result or None) if car.can_crash else None,
        "total": rolls[0].total if rolls else None,
        "then": rolls[1].row.result if rolls[1:] else None,
        **turn_facts(car, this_turn(events)),
        "rollover_damage": [taken(event) for event in events if isinstance(event, Tumble)],
        "final_speed": None if needs else events[-1].after.speed if events else car.speed,
    }


def crash_charts(due: CrashDue, events: Sequence[Event], edition: Edition) -> list[Chart]:
    """One for each table that the car is sent to."""
    rows = {event.table: event.row for event in events if isinstance(event, TableRoll)}
    tables = [] if due.result else [due]
    if any(row.then_table_1 for row in rows.values()):
        tables.append(direct_crash(1, edition))
    rolled = {table: row.result for table, row in rows.items()}
    return [table_chart(each.table, each.dice, rolled.get(each.table), edition) for each in tables]


def table_chart(table: int, dice: int, rolled: str | None, edition: Edition) -> Chart:
    """The chance of each row, with the result `rolled` marked."""
    chances = crashes.crash_odds(table, dice, edition)
    rows: list[dict[str, str | float | None]] = [
        {
            "label": f"{row.name} ({span})",
            "chance": float(chances[row.result]),
            "text": percent(chances[row.result]) + (" · rolled" if row.result == rolled else ""),
            "marked": row.result == rolled,
        }
        for span, row in edition.crashes.table(table).spans(edition.crashes.dice.usual)
    ]
    return Chart(f"crashes.table_{table}", f"Crash Table {table} with {counted(dice, 'die', 'dice')}", rows)


def orders(before: Motion, turn: Sequence[Event], edition: Edition) -> str:
    """One turn's events, as short as a referee would call them. The working has the rest."""
    after = turn[-1].after
    moves = ", then ".join(_moves(turn))
    marks = list(_marks(turn))
    if after.speed != before.speed:
        marks.insert(0, f"{after.speed} mph")
    sentences = [f"Model: {moves}." if moves else "", f"Sheet: {', '.join(marks)}." if marks else ""]
    if after.queued:
        sentences.append(f"Next turn: {edition.crashes.results[after.queued[0]].name.lower()}.")
    return " ".join(filter(None, sentences))


def turn_facts(before: Motion, turn: Sequence[Event]) -> dict[str, object]:
    """The car as this turn leaves it. `tire_damage` is what all four tires take."""
    after = turn[-1].after if turn else before
    return {
        "speed": after.speed,
        "feet": sum(event.feet for event in turn if isinstance(event, Skid | Spin | Launch)),
        "tire_damage": _tire_damage(turn),
        "tires": after.tires,
        "to_hit": sum(event.to_hit for event in turn if isinstance(event, Skid)),
        "queued": after.queued,
    }


def _tire_damage(turn: Sequence[Event]) -> int:
    return sum(event.tire_damage for event in turn if isinstance(event, Skid | Spin | Tumble))


def _moves(turn: Sequence[Event]) -> Iterator[str]:
    if swings := [event for event in turn if isinstance(event, Fishtail)]:
        yield f"swing the rear {sum(swing.feet for swing in swings)} ft {swings[0].side}"
    for event in turn:
        match event:
            case Skid():
                yield f"slide {decimal(event.feet)} ft at {event.angle}°"
            case Spin():
                yield f"slide {event.feet} ft with {counted(event.half_turns, 'half-turn')}"
            case Launch():
                yield f"fly {decimal(event.feet)} ft"
            case Tumble():
                yield "tip it over, side-on"


def _marks(turn: Sequence[Event]) -> Iterator[str]:
    if damage := _tire_damage(turn):
        yield f"each tire {signed(-damage)} HP"
    for event in turn:
        match event:
            case Skid():
                yield f"{signed(event.to_hit)} to hit"
            case Ignition():
                yield "on fire"
            case Launch():
                yield f"{event.after.leading} tires {signed(-event.tire_damage)} HP"
                yield f"crew {signed(-event.occupant_damage)} HP"
            case Landing():
                yield f"ram damage {event.damage} × weight factor"
