"""The damage on a paper record sheet, as the state that the tracker would have kept."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ballistic.combat.car import Combatant, combatant
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.names import slug, unknown
from ballistic.core.numbers import read_whole
from ballistic.garage.car import Car
from ballistic.garage.sheet import work_out


def battered(design: Car, used: str, lost: str, armor: Mapping[str, int], tires: int, edition: Edition) -> Combatant:
    """`used` and `lost` list ids with counts, as in "12 mmg + 2 light-rocket". `armor` is each facing's HP lost."""
    car = combatant(work_out(design, edition), edition)
    for key, count in _counts(used, car, "used"):
        car = _use(car, key, count)
    for key, count in _counts(lost, car, "lost"):
        whole = [n for n in _numbers(car, key) if car.state.parts[n].hp and not car.state.parts[n].spent]
        _at_most(count, len(whole), key, "lost")
        for number in whole[:count]:
            car = car.with_part(number, replace(car.state.parts[number], hp=0))
    for side, hp in armor.items():
        _at_most(hp, car.state.armor[side], f"HP of {side} armor", f"{side}-armor")
    left = Index((side, hp - armor.get(side, 0)) for side, hp in car.state.armor.items())
    wheels = tuple(0 if place < tires else hp for place, hp in enumerate(car.state.motion.tires or ()))
    motion = replace(car.state.motion, tires=wheels)
    return replace(car, state=replace(car.state, armor=left, motion=motion))


def _counts(text: str, car: Combatant, field: str) -> list[tuple[str, int]]:
    ids = dict.fromkeys(item.id for item in car.sheet.items)
    found = []
    for entry in filter(None, map(str.strip, re.split(r"[+,;]", text))):
        first, _, rest = entry.partition(" ")
        count, name = (read_whole(first), rest) if first.isdecimal() and rest else (1, entry)
        if slug(name) not in ids:
            raise InputError(unknown("part", name, ids, listing=True), field)
        found.append((slug(name), count))
    return found


def _numbers(car: Combatant, key: str) -> list[int]:
    return [number for number, item in enumerate(car.sheet.items) if item.id == key]


def _at_most(count: int, most: int, what: str, field: str) -> None:
    if count > most:
        raise InputError(f"the car has {most} {what}, not {count}", field)


def _use(car: Combatant, key: str, count: int) -> Combatant:
    """Rounds come out in the order that they were loaded. Anything that holds none is itself used up."""
    wanted = count
    for number in _numbers(car, key):
        part = car.state.parts[number]
        if car.item(number).kind in ("gun", "dispenser"):
            rounds = []
            for left in part.rounds:
                rounds.append(max(left - wanted, 0))
                wanted = max(wanted - left, 0)
            car = car.with_part(number, replace(car.state.parts[number], rounds=tuple(rounds)))
        elif wanted and not part.spent:
            car = car.with_part(number, replace(car.state.parts[number], spent=True))
            wanted -= 1
    _at_most(count, count - wanted, f"{key} to use", "used")
    return car
