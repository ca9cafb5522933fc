"""How a loss of control reads: the odds of a crash table, and what to do to the model and the sheet."""

from collections.abc import Iterator, Sequence

from ballistic.calculators.kit.answer import Chart
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal, percent, signed
from ballistic.driving.crashes import Fishtail, crash_odds
from ballistic.driving.motion import Event, Motion
from ballistic.driving.rollover import Ignition, Landing, Launch, Tumble
from ballistic.driving.skids import Skid, Spin


def table_chart(table: int, dice: int, rolled: str | None, edition: Edition) -> Chart:
    """The chance of each row, with the result `rolled` marked."""
    chances = crash_odds(table, dice, edition)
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
    moves, marks = ", then ".join(_moves(turn)), list(_marks(turn))
    if after.speed != before.speed:
        marks.insert(0, f"{after.speed} mph")
    sentences = [moves and f"Model: {moves}.", marks and f"Sheet: {', '.join(marks)}."]
    if after.queued:
        sentences.append(f"Next turn: {edition.crashes.results[after.queued[0]].name.lower()}.")
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str) and sentence)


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
