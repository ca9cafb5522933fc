"""What it costs to make a car and its crew's gear as new. The hull and the doctor are priced by the table."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction

from ballistic.combat.car import Combatant, new_state
from ballistic.combat.state import CarState, Held
from ballistic.core.edition import Edition
from ballistic.core.numbers import Exact, counted
from ballistic.crew.occupant import Occupant
from ballistic.crew.settling import Item
from ballistic.fight.holdings import holdings, wear
from ballistic.garage.crew import refill_cost
from ballistic.garage.sheet import Sheet

_ORDER = ("restocking", "armor-repair", "lost-parts")


def bill(sheet: Sheet, state: CarState, edition: Edition, stripped: Collection[str] = ()) -> tuple[Item, ...]:
    """`stripped` are the keys of salvaged holdings. A wreck is written off, so only its crew is billed."""
    car = Combatant("", sheet, state)
    lines: list[Item] = []
    repairable = () if car.wrecked else holdings(car, edition)
    for thing in repairable:
        lines += thing.bills
        if thing.key in stripped and thing.worth:
            lines.append(Item(f"{thing.name}, stripped", -thing.worth, thing.rule, ("write-off",)))
    new = new_state(sheet, edition)
    for seat, person in enumerate(state.crew):
        if person.state != "dead":
            for before, after in zip(new.hands[seat], state.hands[seat], strict=False):
                lines += _shots(before, after, edition)
            lines += _gear(new.crew[seat], person, edition)
    return tuple(sorted(_gathered(lines), key=lambda line: _ORDER.index(line.rule)))


def _gathered(lines: list[Item]) -> Iterator[Item]:
    for line, copies in Counter(lines).items():
        yield line if copies == 1 else replace(line, name=f"{copies} × {line.name}", amount=copies * (line.amount or 0))


def _shots(before: Held, after: Held, edition: Edition) -> Iterator[Item]:
    parts = edition.catalogue
    item = edition.gear.items[before.id]
    left = after.stock()
    for keys, had in before.stock().items():
        if (used := had - left[keys]) <= 0:
            continue
        base = refill_cost(item, edition)
        if base is None:
            price = parts.loads[item.vehicle_part].cost if item.vehicle_part in parts.loads else item.cost
            yield Item(f"{item.name}, used", -price * used, "restocking", ("lost-parts",))
            continue
        kinds = parts.rocket_modifiers if item.fires in parts.rockets else parts.ammo_types
        added = [kinds[key] for key in keys if kinds[key].cost_on(base)]
        each: Exact = base + sum(modifier.cost_on(base) for modifier in added)
        kind = f" ({', '.join(modifier.name for modifier in added)})" if added else ""
        yield Item(f"{item.name}, {counted(used, 'shot')}{kind}", -each * used, "restocking", ("lost-parts",))


def _gear(new: Occupant, person: Occupant, edition: Edition) -> Iterator[Item]:
    for key, used in person.used.items():
        kit = edition.gear.items.pick("gear", key)
        if kit.uses and used:
            price = math.ceil(Fraction(kit.cost * used, kit.uses))
            yield Item(f"{kit.name}, {counted(used, 'use')}", -price, "restocking", ("mending",))
    if person.armor_hp < new.armor_hp:
        worn = max(new.items(edition), key=lambda item: item.hp_bonus)
        name = f"Mending {worn.name}, {new.armor_hp - person.armor_hp} of {new.armor_hp} HP"
        yield Item(name, -wear(worn.cost, person.armor_hp, new.armor_hp), "lost-parts", ("mending",))
