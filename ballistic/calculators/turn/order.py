"""Reflex rolls and the turn order."""

import re

from ballistic.calculators.kit import Answer, Calculator, Rolls, Text
from ballistic.core import limits
from ballistic.core.dice import RealDice, follow
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import quoted
from ballistic.core.numbers import counted, read_whole
from ballistic.driving.checks import check_drive
from ballistic.driving.turn import Reflexes, TurnOrder, turn_order

_LONGEST_ENTRY = 40


def _solve(edition: Edition, drivers: dict[str, int], roll: RealDice) -> Answer:
    chain = follow(turn_order(drivers, roll, edition))
    rolled = [event for event in chain.events if isinstance(event, Reflexes)]
    order = next((event.drivers for event in chain.events if isinstance(event, TurnOrder)), None)
    bonus = {reflexes.driver: reflexes.bonus_dice for reflexes in rolled}
    scores = {reflexes.driver: reflexes.score.total for reflexes in rolled}
    facts = {"order": order, "scores": scores, "bonus_dice": bonus}
    working = [event.step for event in chain.events]
    if order is None:
        headline = "A tie: roll off" if len(rolled) == len(drivers) else "Roll for reflexes"
        return Answer(headline, f"Next is {chain.needs}.", facts, working)
    places = (f"{name} (+{counted(bonus[name], 'die', 'dice')})" if bonus[name] else name for name in order)
    return Answer(f"{order[0]} goes first", f"{', then '.join(places)}.", facts, working, "good")


def _read_drivers(text: str, _: Edition) -> dict[str, int]:
    """Names, each followed by its Drive skill: "Slag 2, Joe Napalm: 4"."""
    entries = [" ".join(entry.split()) for entry in re.split(r"[,;\n]", text) if entry.strip()]
    if not 1 <= len(entries) <= limits.CARS:
        raise InputError(f"list from 1 to {limits.CARS} drivers, not {len(entries)}")
    drivers: dict[str, int] = {}
    for entry in entries:
        if len(entry) > _LONGEST_ENTRY:
            raise InputError(f"{quoted(entry)} is longer than the limit of {_LONGEST_ENTRY} characters")
        if not (match := re.fullmatch(r"(.*?[^ :=])[ :=]+([+\-−]?[\d.]+)", entry)):
            raise InputError(f"{quoted(entry)} needs a name and then a Drive skill, such as Slag 2")
        name = match[1]
        drive = read_whole(match[2])
        if re.search(r"\d \D", name):
            raise InputError(f"{quoted(entry)} looks like two drivers; put a comma between them")
        if name.casefold() in map(str.casefold, drivers):
            raise InputError(f"two drivers are called {quoted(name)}")
        check_drive(drive)
        drivers[name] = drive
    return drivers


ORDER = Calculator(
    "order",
    "Turn order",
    (Text("drivers", "Drivers, each with Drive skill", "Slag 2, Joe Napalm 4, Drophead 1", _read_drivers), Rolls()),
    _solve,
    switches=("reflex",),
)
