"""The crash table roller."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile

from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.common import only_for, speed_input
from ballistic.calculators.kit.crashing import orders, table_chart, turn_facts
from ballistic.calculators.kit.inputs import Choice, Flag, Number, Rolls, Texts
from ballistic.core.dice import Chain, RealDice, Total, follow, read_entries
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import quoted
from ballistic.core.numbers import counted
from ballistic.core.working import Step
from ballistic.drawings.crashes import crash_pictures
from ballistic.driving.checks import LARGEST_BONUS, CrashDue, direct_crash
from ballistic.driving.crashes import NextTurn, TableRoll, crash_odds, whole_crash
from ballistic.driving.motion import EDGES, TIRES, Event, Motion
from ballistic.driving.rollover import Tumble, rollover_damage

_CAR = "Tires, armor and roll cage"
_BY_DICE = only_for("result", "rolled")


class _CrashDice(Choice):
    def parse(self, text: str, edition: Edition) -> str:
        if text.strip() not in (counts := self.options(edition)):
            raise InputError(f"a crash table takes {' or '.join(counts)} dice, not {quoted(text)}")
        return text.strip()


def _dice_counts(edition: Edition) -> dict[str, str]:
    dice = edition.crashes.dice
    return {str(count): counted(count, "die", "dice") for count in (dice.usual, dice.bad)}


def _results(edition: Edition) -> dict[str, str]:
    return {"rolled": "Whatever the dice say", **{row.result: row.name for row in edition.crashes.table_1}}


def _solve(
    edition: Edition,
    table: str,
    dice: str,
    speed: int,
    roll: RealDice,
    tires: int | None,
    side_layers: int,
    underbody_layers: int,
    half_hp: bool,
    roll_cage: bool,
    leading: str,
    result: str,
) -> Answer:
    due = CrashDue(int(table), int(dice)) if result == "rolled" else CrashDue(1, 0, result)
    factor = edition.catalogue.accessories["roll-cage"].roll_factor if roll_cage else 1
    car = Motion(speed, None if tires is None else (tires,) * len(TIRES), leading=leading, roll_factor=factor)
    chain = follow(whole_crash(due, car, roll, edition))
    turn = list(takewhile(lambda event: not isinstance(event, NextTurn), chain.events))
    rolls = [event for event in turn if isinstance(event, TableRoll)]
    rolled = {event.table: event.row.result for event in rolls}

    def taken(tumble: Tumble) -> int:
        layers = underbody_layers if tumble.after.upright else side_layers
        return rollover_damage(tumble.damage, tumble.face, layers, edition, half_hp=half_hp, roll_factor=factor)

    tables = [] if due.result else [due]
    if rolls and rolls[0].row.then_table_1:
        tables.append(direct_crash(1, edition))
    facts = {
        "result": (due.result or rolled.get(due.table)) if car.can_crash else None,
        "total": rolls[0].total if rolls else None,
        "then": rolls[1].row.result if rolls[1:] else None,
        "odds": None if due.result else crash_odds(due.table, due.dice, edition),
        **turn_facts(car, turn),
        "rollover_damage": [taken(event) for event in chain.events if isinstance(event, Tumble)],
        "final_speed": None if chain.needs else chain.events[-1].after.speed,
    }
    return Answer(
        _headline(due, car, rolls, edition),
        _detail(car, chain, turn, taken, edition),
        facts,
        list(_working(car, chain.events, taken)),
        "bad" if turn and car.can_crash else "plain",
        partial(crash_pictures, chain.events) if turn else None,
        [table_chart(each.table, each.dice, rolled.get(each.table), edition) for each in tables],
    )


def _headline(due: CrashDue, car: Motion, rolls: Sequence[TableRoll], edition: Edition) -> str:
    if not car.can_crash:
        return "No crash"
    if due.result:
        return edition.crashes.results[due.result].name
    if not rolls:
        return f"Roll {counted(due.dice, 'die', 'dice')}"
    return f"Fishtail, then {rolls[1].row.name.lower()}" if rolls[1:] else f"{rolls[0].total} · {rolls[0].row.name}"


def _detail(
    car: Motion, chain: Chain[Event, None], turn: Sequence[Event], taken: Callable[[Tumble], int], edition: Edition
) -> str:
    if not car.can_crash:
        return "A car that is standing still rolls on no crash table."
    if not turn:
        dice = edition.crashes.dice
        hint = f"A check missed by {dice.bad_miss} or more takes {dice.bad} dice, and any other crash {dice.usual}."
        return f"Enter {chain.needs}. {hint}"
    hits = [
        f"tires {event.tire_damage}" if event.tire_damage else str(taken(event))
        for event in chain.events
        if isinstance(event, Tumble)
    ]
    last = chain.events[-1]
    sentences = [orders(car, turn, edition)]
    if hits:
        sentences.append(f"Damage by turn: {', '.join(hits)}.")
    if chain.needs:
        sentences.append("It rolls on." if isinstance(last, NextTurn) else f"Now roll {chain.needs}.")
    elif any(event.after.rolling for event in turn):
        sentences.append(f"It stops on its {'wheels' if last.after.upright else last.after.down.split('-')[-1]}.")
    return " ".join(filter(None, sentences))


def _working(car: Motion, events: Sequence[Event], taken: Callable[[Tumble], int]) -> Iterator[Step]:
    for event in events:
        yield event.step
        if isinstance(event, Tumble) and taken(event) != event.damage:
            yield Step(f"The car's protection cuts that to {taken(event)}, rounded down.", "rollover", ("rollover",))
        if blown := event.after.blowouts - car.blowouts:
            yield Step(f"That destroys {counted(blown, 'tire')}.", "handling-dice")
        car = event.after


def _infer(given: Texts) -> Texts:
    """The first roll says how many dice there are, unless it is a total."""
    if "dice" in given or not _BY_DICE({"result": "rolled", **given}):
        return {}
    first = read_entries(given.get("roll", "").partition("/")[0])
    return {"dice": str(len(first))} if first and not any(isinstance(entry, Total) for entry in first) else {}


CALCULATOR = Calculator(
    "crash",
    "Crash table roller",
    (
        Choice("table", "Crash Table", "1", {"1": "1: skids", "2": "2: fishtails"}, when=_BY_DICE),
        _CrashDice("dice", "Dice", "2", _dice_counts, when=_BY_DICE),
        speed_input(60),
        Rolls(),
        Number("tires", "HP of each tire", None, 0, LARGEST_BONUS, group=_CAR),
        Number("side-layers", "Side armor layers", 0, 0, LARGEST_BONUS, group=_CAR),
        Number("underbody-layers", "Underbody layers", 0, 0, LARGEST_BONUS, group=_CAR),
        Flag("half-hp", "That armor is at half HP", group=_CAR),
        Flag("roll-cage", "Roll cage", group=_CAR),
        Choice("leading", "Edge that leads", "front", {edge: edge.title() for edge in EDGES}, group=_CAR),
        Choice("result", "Result", "rolled", _results, group="Go straight to a result"),
    ),
    _solve,
    switches=("bands", "speed-table"),
    infer=_infer,
)
