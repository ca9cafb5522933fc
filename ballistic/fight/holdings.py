"""Everything on a car that can be spent, damaged or stripped: what is left of it, and the bill to make it good."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ballistic.combat.car import Combatant, new_state
from ballistic.combat.state import CarState, Held
from ballistic.core.edition import Edition
from ballistic.core.frozen import replace
from ballistic.core.names import slug
from ballistic.core.numbers import Exact, counted, percent
from ballistic.core.tables.equipment import Accessory, Ammunition
from ballistic.core.tables.parts import Part
from ballistic.crew.occupant import Occupant
from ballistic.crew.settling import Item
from ballistic.garage.body import Facing, Layers
from ballistic.garage.crew import refill_cost
from ballistic.garage.fitted import Fitted, Lot, name_with
from ballistic.garage.sheet import Sheet


class Holding(NamedTuple):
    """`bills` make it as new, and `worth` is its list price less those. With no worth, there is nothing to strip.

    `key` is its own on this car; an item's is its place in the sheet. Things that are alike share an `id`.
    """

    key: str
    id: str
    name: str
    part: Part
    worth: Exact
    bills: tuple[Item, ...] = ()
    rule: str = "lost-parts"


class _Layer(NamedTuple):
    hp: int
    price: Exact
    built_in: bool = False


def holdings(car: Combatant, edition: Edition) -> tuple[Holding, ...]:
    numbers = range(len(car.sheet.items))
    return (
        *(ammunition for number in numbers for ammunition in _ammunition(car, number, edition)),
        *(armor for name, facing in car.sheet.facings.items() for armor in _facing(car, name, facing, edition)),
        _tires(car, edition),
        *(_item(car, number, edition) for number in numbers),
        *_upgrades(car, edition),
    )


def wear(price: Exact, left: int, full: int) -> Exact:
    """The share of a price that has been shot away, rounded up to the yen."""
    return min(math.ceil(price * Fraction(full - left, full)), price) if left < full else 0


def _bill(name: str, cost: Exact, rule: str, ruling: str) -> tuple[Item, ...]:
    return (Item(name, -cost, rule, (ruling,)),) if cost else ()


def _less(price: Exact, bills: Sequence[Item]) -> Exact:
    return price + sum(bill.amount or 0 for bill in bills)


def _destroyed(car: Combatant, number: int) -> bool:
    mount = car.sheet.items[number].mount
    return car.state.parts[number].hp <= 0 or (mount is not None and _destroyed(car, mount))


def _ammunition(car: Combatant, number: int, edition: Edition) -> Iterator[Holding]:
    item = car.sheet.items[number]
    state = car.state.parts[number]
    for place, lot in enumerate(item.lots):
        left = min(state.rounds[place], lot.count)
        price = lot.cost + _protection(lot, lot.spaces, edition)
        if lot.with_weapon and _destroyed(car, number):
            bills = _bill(f"{_rounds(lot, lot.count)}, used or lost", price, "restocking", "lost-parts")
        else:
            used = lot.count - left
            bills = _bill(_rounds(lot, used), used * _round_price(lot), "restocking", "lost-parts")
            bills += _shell(f"Armor on {item.name} ammunition", lot.armor, state.can_armor[place], edition)
        key = f"{number}-ammunition-{place + 1}"
        name = _rounds(lot, left)
        yield Holding(key, f"{item.id}-ammunition", name, lot.part, _less(price, bills), bills, "restocking")


def _round_price(lot: Lot) -> Exact:
    base = lot.part.round_cost if isinstance(lot.part, Ammunition) else lot.part.cost
    return base + sum(modifier.cost_on(base) for modifier in lot.modifiers.values())


def _rounds(lot: Lot, count: int) -> str:
    if not isinstance(lot.part, Ammunition):
        return f"{name_with(lot.part, list(lot.modifiers.values()))}, {counted(count, 'use')}"
    kind = "" if lot.id == lot.part.types[0] else f" ({lot.modifiers[lot.id].name})"
    return counted(count, lot.part.name) + kind


def _protection(thing: Fitted | Lot, size: Exact, edition: Edition) -> Exact:
    armor = edition.catalogue.component_armor.cost * thing.armor.layers if thing.armor else 0
    return armor + (edition.catalogue.fireproof_insulation.cost * max(1, math.ceil(size)) if thing.insulated else 0)


def _layers(run: Layers, price: Exact) -> list[_Layer]:
    return [_Layer(run.hp // run.layers, price, run.built_in) for _ in range(run.layers)]


def _mend(name: str, layers: Sequence[_Layer], hp: int, fittings: Exact, edition: Edition) -> tuple[list[Item], Exact]:
    """The bills for armor, listed from the outside in, and its worth. Its `fittings` go with the last layer."""
    lost = sum(layer.hp for layer in layers) - hp
    standing = list(layers)
    while standing and lost >= standing[0].hp:
        lost -= standing.pop(0).hp
    gone = layers[: len(layers) - len(standing)]
    price = sum(layer.price for layer in gone) + (0 if standing else fittings)
    bills = [*_bill(f"{name}, {counted(len(gone), 'new layer')}", price, "armor-repair", "armor-repair")]
    loose = [layer for layer in standing if not layer.built_in]
    worth = sum(layer.price for layer in loose) + (fittings if loose else 0)
    if standing and lost > 0:
        can = edition.catalogue.supplies.pick("supply", "armorfill")
        bills += _bill(f"{name}, a can of {can.name}", can.cost, "armor-repair", "armor-repair")
        worth = max(worth - can.cost, 0)
    return bills, worth


def _shell(name: str, armor: Layers | None, hp: int, edition: Edition) -> tuple[Item, ...]:
    if not armor:
        return ()
    return tuple(_mend(name, _layers(armor, edition.catalogue.component_armor.cost), hp, 0, edition)[0])


def _facing(car: Combatant, side: str, facing: Facing, edition: Edition) -> Iterator[Holding]:
    parts = edition.catalogue

    def holding(what: str, part: Part, layers: list[_Layer], hp: int, fittings: Exact = 0) -> Holding:
        name = f"{side.title()} {what}"
        bills, worth = _mend(name, layers, hp, fittings, edition)
        return Holding(slug(name), slug(name), name, part, worth, tuple(bills), "armor-repair")

    if facing.armor:
        prices = [(it.per_layer, it.cost * it.facings.get(side, 1)) for it in facing.treatments.values()]
        coating = sum(price for per_layer, price in prices if per_layer)
        plates = sum(price for per_layer, price in prices if not per_layer)
        layers = [layer for run in facing.armor for layer in _layers(run, parts.materials[run.id].cost + coating)]
        yield holding("armor", parts.materials[facing.armor[0].id], layers, car.state.armor[side], plates)
    if run := facing.windows:
        window = parts.windows[run.id]
        added = sum(modifier.cost_on(window.cost * run.layers) for modifier in facing.window_modifiers.values())
        yield holding("windows", window, _layers(run, window.cost), car.state.windows[side], added)
    if run := facing.wheelguards:
        layers = _layers(run, parts.materials[run.id].cost)
        yield holding("wheelguards", parts.wheelguards, layers, car.state.wheelguards[side])


def _tires(car: Combatant, edition: Edition) -> Holding:
    casing = edition.catalogue.tires[car.sheet.car.tires.id]
    base = casing.replacement_cost
    price = base + sum(edition.catalogue.tire_modifiers[key].cost_on(base) for key in car.sheet.car.tires.modifiers)
    tires = car.state.motion.tires or ()
    each = Fraction(edition.catalogue.supplies.pick("supply", "replacement-tires").cost_on(price), len(tires))
    blown = sum(hp <= 0 for hp in tires)
    worn = [wear(each, hp, car.sheet.tire_hp) for hp in tires if 0 < hp < car.sheet.tire_hp]
    bills = _bill(counted(blown, "new tire"), each * blown, "lost-parts", "lost-parts")
    bills += _bill(f"Mending {counted(len(worn), 'tire')}", sum(worn), "lost-parts", "mending")
    return Holding("tires", "tires", casing.name, casing, _less(price, bills), bills)


def _item(car: Combatant, number: int, edition: Edition) -> Holding:
    item = car.sheet.items[number]
    state = car.state.parts[number]
    bare = item.cost + _built_on(car, item)
    price = bare + _protection(item, item.size, edition)
    rule = "restocking" if item.kind == "rocket" or state.spent else "lost-parts"
    reloads = isinstance(item.part, Accessory) and bool(item.part.ram and item.part.ram.charge)
    shell = _shell(f"Armor on {item.name}", item.armor, state.shell, edition)
    if _destroyed(car, number) or (state.spent and not reloads):
        bills = _bill(f"{item.name}, {'used' if state.spent else 'lost'}", price, rule, "lost-parts")
    else:
        repairs = [*_engine_repairs(car, item, edition)]
        if state.spent:
            charge = edition.catalogue.supplies.pick("supply", "explosive-ram-charge")
            repairs += _bill(charge.name, charge.cost, rule, "lost-parts")
        mending = f"Mending {item.name}, {item.hp - state.hp} of {item.hp} HP"
        repairs += _bill(mending, wear(bare, state.hp, item.hp), "lost-parts", "mending")
        if _less(bare, repairs) < 0:
            repairs = [*_bill(f"{item.name}, past mending", bare, "lost-parts", "mending")]
        bills = (*repairs, *shell)
    return Holding(str(number), item.id, item.name, item.part, _less(price, bills), bills, rule)


def _built_on(car: Combatant, item: Fitted) -> Exact:
    """The price of the upgrades that stay with this engine, shared out if there are several units."""
    plant = car.sheet.plant
    if item.kind not in ("engine", "motor"):
        return 0
    base = sum(unit.cost for unit in plant.units)
    return Fraction(sum(it.cost_on(base) for it in plant.upgrades if it.salvage == "with-engine"), len(plant.units))


def _engine_repairs(car: Combatant, item: Fitted, edition: Edition) -> Iterator[Item]:
    for trouble in car.state.troubles:
        row = edition.combat.engine.results[trouble.result]
        if row.repair_cost and item.kind == "engine":
            name = f"{row.name}, {percent(row.repair_cost)} of the engine's price"
            yield from _bill(name, item.cost * row.repair_cost, "lost-parts", "mending")


def _upgrades(car: Combatant, edition: Edition) -> Iterator[Holding]:
    """No hit can harm these, but they can be stripped."""
    parts = edition.catalogue
    design = car.sheet.car
    base = sum(unit.cost for unit in car.sheet.plant.units)
    keys = [entry.id for entry in design.upgrades for _ in range(entry.count)]
    for number, key in enumerate(keys, 1):
        upgrade = parts.upgrades[key]
        if upgrade.salvage != "with-engine":
            yield Holding(f"upgrade-{number}", key, upgrade.name, upgrade, upgrade.cost_on(base))
    if design.fuel:
        tank = parts.fuel_tanks[design.fuel.id]
        yield Holding("fuel-tank", "fuel-tank", tank.name, tank, tank.cost * design.fuel.count)
    links = [item.link for item in car.sheet.items if item.link]
    for number, label in enumerate(dict.fromkeys(links), 1):
        price = parts.firelink.cost * (links.count(label) - 1)
        yield Holding(f"firelink-{number}", "firelink", parts.firelink.name, parts.firelink, price)


# What it costs to make a car and its crew's gear as new. The hull and the doctor are priced by the table.

_ORDER = ("restocking", "armor-repair", "lost-parts")


def bill(sheet: Sheet, state: CarState, edition: Edition, stripped: Collection[str] = ()) -> tuple[Item, ...]:
    """`stripped` are the keys of salvaged holdings. A wreck is written off, so only its crew is billed."""
    car = Combatant("", sheet, state)
    lines: list[Item] = []
    repairable = () if car.wrecked else holdings(car, edition)
    for thing in repairable:
        lines += bills_for(thing, thing.key in stripped)
    new = new_state(sheet, edition)
    for seat, person in enumerate(state.crew):
        if person.state != "dead":
            for before, after in zip(new.hands[seat], state.hands[seat], strict=False):
                lines += _shots(before, after, edition)
            lines += _gear(new.crew[seat], person, edition)
    return tuple(sorted(_gathered(lines), key=lambda line: _ORDER.index(line.rule)))


def bills_for(thing: Holding, stripped: bool) -> tuple[Item, ...]:
    if not (stripped and thing.worth):
        return thing.bills
    return (*thing.bills, Item(f"{thing.name}, stripped", -thing.worth, thing.rule, ("write-off",)))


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
