"""Rolling on a crash table, and regaining control afterward."""

from dataclasses import replace
from functools import partial
from typing import Any

from ballistic.calculators.common.handling import driven, odds_answer
from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.common.road import DICE, DRIVE, RATING, ROAD
from ballistic.calculators.kit import Answer, Calculator, Choice, Flag, Number, Rolls, Texts
from ballistic.calculators.losing_control import wording
from ballistic.calculators.losing_control.drawings import crash_pictures, skid_strip
from ballistic.core.dice import RealDice, Total, follow, read_entries
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import quoted, uncapitalized
from ballistic.core.numbers import counted
from ballistic.driving.checks import LARGEST_BONUS, Attempt, CrashDue
from ballistic.driving.conditions import Conditions
from ballistic.driving.crashes import TableRoll, Tumble, crash_odds, later_turns, rollover_damage, whole_crash
from ballistic.driving.motion import EDGES, TIRES, Motion
from ballistic.driving.skids import Skid, regain_check, regain_control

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


def _solve_crash(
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
    """The crash table roller."""
    due = CrashDue(int(table), int(dice)) if result == "rolled" else CrashDue(1, 0, result)
    factor = edition.catalogue.accessories["roll-cage"].roll_factor if roll_cage else 1
    car = Motion(speed, None if tires is None else (tires,) * len(TIRES), leading=leading, roll_factor=factor)
    chain = follow(whole_crash(due, car, roll, edition))

    def taken(tumble: Tumble) -> int:
        layers = underbody_layers if tumble.after.upright else side_layers
        return rollover_damage(tumble.damage, tumble.face, layers, edition, half_hp=half_hp, roll_factor=factor)

    facts = wording.crash_facts(due, car, chain.events, chain.needs, taken)
    facts["odds"] = None if due.result else crash_odds(due.table, due.dice, edition)
    headline, detail = wording.crash_told(car, chain.events, chain.needs, edition, taken)
    rows = [f"{event.total} · {event.row.name}." for event in chain.events if isinstance(event, TableRoll)]
    if not car.can_crash:
        headline = "No crash"
        detail = "A car that is standing still rolls on no crash table."
    elif not (chain.events or due.result):
        rules = edition.crashes.dice
        hint = f"A check missed by {rules.bad_miss} or more takes {rules.bad} dice, and any other crash {rules.usual}."
        headline = f"Roll {counted(due.dice, 'die', 'dice')}"
        detail = f"Enter {chain.needs}. {hint}"
    return Answer(
        headline or "The driver loses control.",
        " ".join([*rows, detail]),
        facts,
        list(wording.crash_working(car, chain.events, taken)),
        "bad" if chain.events and car.can_crash else "plain",
        partial(crash_pictures, chain.events) if chain.events else None,
        wording.crash_charts(due, chain.events, edition),
    )


def _infer(given: Texts) -> Texts:
    """The first roll says how many dice there are, unless it is a total."""
    if "dice" in given or not _BY_DICE({"result": "rolled", **given}):
        return {}
    first = read_entries(given.get("roll", "").partition("/")[0])
    return {"dice": str(len(first))} if first and not any(isinstance(entry, Total) for entry in first) else {}


CRASH = Calculator(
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
    _solve_crash,
    switches=("bands", "speed-table"),
    infer=_infer,
)


def _solve_regain(
    edition: Edition, skid: str, speed: int, dice: int, drive: int, rating: int, roll: RealDice, **road: Any
) -> Answer:
    """Regaining control, as a turn opens with a skid."""
    if not speed:
        raise InputError("a car that has stopped has no skids to come", "speed")
    car = Motion(speed, queued=(skid,))
    attempt = Attempt(dice, drive, rating)
    conditions = Conditions(**road)
    skids = [event for event in later_turns(car, RealDice(), edition) if isinstance(event, Skid)]
    about = f"Preventing a {_skids(edition)[skid].lower()} skid at {speed} mph."
    odds = odds_answer(regain_check(car, conditions, edition), attempt, about, edition)
    risk = replace(skids[0].step, text=f"If you fail, it is a {uncapitalized(skids[0].step.text)}")
    odds = replace(odds, working=[*odds.working, risk])
    answer = driven(odds, car, regain_control(car, attempt, conditions, roll, edition), roll, edition)
    if answer.facts["passed"]:
        return replace(answer, facts={**answer.facts, **wording.turn_facts(replace(car, queued=()), ())})
    facts = {**answer.facts, **wording.turn_facts(car, () if roll.waiting else skids[:1])}
    return replace(answer, facts=facts, picture=partial(skid_strip, skids))


def _skids(edition: Edition) -> dict[str, str]:
    return {grade: edition.crashes.results[grade].name.removesuffix(" skid") for grade in edition.crashes.skids}


REGAIN = Calculator(
    "regain",
    "Regaining control",
    (Choice("skid", "Skid due this turn", "minor-skid", _skids), speed_input(30), DICE, DRIVE, Rolls(), RATING, *ROAD),
    _solve_regain,
    switches=("bands",),
)
