"""Charging for the fitted items, their protection and their firelinks, and the rules on where they go."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from ballistic.core.edition import Edition
from ballistic.core.names import quoted
from ballistic.core.numbers import Exact, counted, rounding, steps_begun
from ballistic.core.tables.equipment import Accessory, Ammunition, Dispenser, Gun, Mount
from ballistic.core.working import Step
from ballistic.garage.car import Car, Entry
from ballistic.garage.fitted import Fitted, Lot
from ballistic.garage.ledger import Ledger, Line, unmet


def _rule_for(item: Fitted) -> str:
    """The label of the book's section on this kind of item."""
    if isinstance(item.part, Accessory):
        return "seats" if item.part.seats else "accessories"
    return f"{item.kind}s"


def buy_item(item: Fitted, ledger: Ledger, edition: Edition) -> None:
    rule = _rule_for(item)
    ledger.own(item.id, item.part, rule)
    ledger.charge(Line(_item_label(item), item.cost, item.weight, rule, item.part.rulings, item.zone, item.spaces))
    _buy_protection(item, item.size, item.mount is not None, ledger, edition)
    for key, modifier in item.modifiers.items():
        ledger.own(key, modifier, rule)
    for lot in item.lots:
        lot_rule, ruling = ("ammunition", "ammo") if item.kind == "gun" else (rule, "loads")
        rulings = (ruling, *lot.part.rulings)
        ledger.charge(Line(_lot_label(lot), lot.cost, lot.weight, lot_rule, rulings, lot.zone, lot.spaces))
        _buy_protection(lot, lot.spaces, item.mount is not None and lot.with_weapon, ledger, edition)
        ledger.own(item.part.ammunition if isinstance(item.part, Gun) else lot.id, lot.part, lot_rule)
        for key, modifier in lot.modifiers.items():
            ledger.own(key, modifier, lot_rule)


def _item_label(item: Fitted) -> str:
    if item.kind != "mount" or item.size.denominator == 1:
        return item.name
    return f"{item.name}, size rounded up to {math.ceil(item.size)}"


def _lot_label(lot: Lot) -> str:
    if not isinstance(lot.part, Ammunition) or lot.drums or not lot.count % lot.part.per_box:
        return lot.name
    return f"{lot.name}, rounded up to {counted(steps_begun(lot.count, lot.part.per_box), 'box', 'boxes')}"


def _buy_protection(item: Fitted | Lot, size: Exact, mounted: bool, ledger: Ledger, edition: Edition) -> None:
    shell = edition.catalogue.component_armor
    insulation = edition.catalogue.fireproof_insulation
    layers = item.armor.layers if item.armor else 0
    spaces = max(1, math.ceil(size)) if item.insulated else 0
    for key, part, times, unit, exact in (
        ("component-armor", shell, layers, "layer", layers),
        ("fireproof-insulation", insulation, spaces, "space", size),
    ):
        if times:
            ledger.own(key, part, "component-armor")
            label = f"{part.name} on {item.name}, {counted(times, unit)}{rounding(exact, times)}"
            ledger.charge(Line(label, part.cost * times, part.weight * times, "component-armor", part.rulings))
    if layers > shell.max_layers:
        text = f"{item.name} can have at most {shell.max_layers} layers of component armor, not {layers}."
        ledger.refuse(text, "component-armor", "component-armor")
    if mounted and (layers or item.insulated):
        text = f"{item.name} is inside a mount, so protect the mount instead."
        ledger.refuse(text, "component-armor", "component-armor")


def zone_name(zone: str | None) -> str:
    return {"cargo": "cargo zone", "engine-bay": "engine bay"}.get(zone or "", zone or "")


def buy_links(items: Sequence[Fitted], ledger: Ledger, edition: Edition) -> None:
    firelink = edition.catalogue.firelink
    for label in dict.fromkeys(item.link for item in items if item.link):
        linked = [item for item in items if item.link == label]
        name = f"{firelink.name} {quoted(label)}"
        ledger.own("firelink", firelink, "firelinks")
        extra = len(linked) - 1
        ledger.charge(Line(name, firelink.cost * extra, firelink.weight * extra, "firelinks", firelink.rulings))
        if not 1 < len(linked) <= firelink.most:
            ledger.refuse(f"{name} must join 2 to {firelink.most} weapons, not {len(linked)}.", "firelinks", "firelink")
        if any(item.kind == "rocket" for item in linked):
            ledger.refuse(f"{name} cannot include rockets, which are linked already.", "firelinks", "firelink")
        if len({(item.mount, item.facing) for item in linked}) > 1:
            text = f"The weapons in {name} must share a mount, or be fixed and face the same way."
            ledger.refuse(text, "firelinks", "firelink")


def idle_protection(items: Sequence[Fitted]) -> Iterator[Step]:
    """Warnings of armor and insulation that a fight never reaches: it harms only the powerplant and the exterior."""
    for item in items:
        if item.kind not in ("motor", "engine"):
            yield from _idle(item, item.name)
        for lot in item.lots:
            yield from _idle(lot, f"The ammunition of the {item.name}")


def _idle(thing: Fitted | Lot, name: str) -> Iterator[Step]:
    if thing.zone == "exterior" or not (thing.armor or thing.insulated):
        return
    if thing.armor and thing.insulated:
        bought = "armor and insulation count"
    else:
        bought = "armor counts" if thing.armor else "insulation counts"
    text = f"{name} is in the {zone_name(thing.zone)}, so its {bought} only against damage that the referee assigns."
    yield Step(text, "component-armor", ("component-armor",))


def check_equipment(car: Car, items: Sequence[Fitted], ledger: Ledger, edition: Edition) -> None:
    owned = {bought.id for bought in ledger.bought}
    for number, item in enumerate(items):
        match item.part:
            case Gun() as gun:
                _check_gun(item, gun, ledger)
            case Dispenser() as dispenser:
                _check_dispenser(item, dispenser, edition.catalogue.layouts[car.layout].nose, ledger)
            case Mount() as mount:
                _check_mount(item, mount, [held for held in items if held.mount == number], owned, ledger)
            case Accessory(zone=zone) if zone and zone != item.zone:
                ledger.refuse(f"{item.name} must go in the {zone_name(zone)}.", "spaces", "zones")
    for entry in car.interior + car.exterior + car.cargo + car.engine_bay:
        _check_modifiers(entry, ledger, edition)
    accessories = [item.part for item in items if item.kind == "accessory"]
    ledger.limit(accessories, "A car", "accessories", "accessories")
    for at, mounts in Counter(item.at for item in items if item.kind == "mount").items():
        if mounts > 1:
            ledger.refuse(f"The {at} has {mounts} mounts, but has room for only one.", "mounts", "mount-position")


def _check_gun(item: Fitted, gun: Gun, ledger: Ledger) -> None:
    if gun.max_rof and item.rof not in range(gun.rof, gun.max_rof + 1):
        text = f"{gun.name} needs a rate of fire from {gun.rof} to {gun.max_rof}, not {item.rof}."
        ledger.refuse(text, "guns", "rof")
    for lot in item.lots:
        assert isinstance(lot.part, Ammunition)
        if lot.id not in lot.part.types:
            ledger.refuse(f"{item.name} cannot fire {lot.modifiers[lot.id].name} ammunition.", "ammunition", "ammo")
        if lot.drums and not lot.with_weapon:
            ledger.refuse(f"The drums of the {item.name} must stay with it.", "ammunition", "drums")
        elif not (lot.part.any_zone or item.zone == "exterior" or lot.zone in (item.zone, "engine-bay")):
            zone = zone_name(item.zone)
            text = f"{item.name} is in the {zone}, so its ammunition must be with it or in the engine bay."
            ledger.refuse(text, "ammunition", "ammo-location")


def _check_dispenser(item: Fitted, dispenser: Dispenser, nose: str, ledger: Ledger) -> None:
    if item.zone == nose:
        text = f"{item.name} cannot go in the {zone_name(nose)}, which is this car's nose."
        ledger.refuse(text, "dispensers", "dispensers")
    if not item.lots:
        ledger.refuse(f"{item.name} must be loaded with at least one use.", "dispensers", "dispensers")
    if dispenser.max_uses is not None and item.shots > dispenser.max_uses:
        text = f"{item.name} holds {counted(dispenser.max_uses, 'use')}, not {item.shots}."
        ledger.refuse(text, "dispensers", *dispenser.rulings)
    for lot in item.lots:
        if lot.id not in dispenser.loads:
            ledger.refuse(f"{item.name} cannot drop {lot.part.name}.", "dispensers", "loads")
        for modifier in lot.modifiers.values():
            if lot.id not in modifier.fits:
                ledger.refuse(f"{modifier.name} cannot be added to {lot.part.name}.", "dispensers", "loads")


def _check_mount(item: Fitted, mount: Mount, held: Sequence[Fitted], owned: Collection[str], ledger: Ledger) -> None:
    if item.zone != "exterior":
        ledger.refuse(f"{item.name} must go in the exterior.", "mounts", "mount-size")
    if not held:
        ledger.refuse(f"{item.name} must hold a weapon.", "mounts", "mount-position")
    if position := mount.positions.get(item.at or ""):
        for text in unmet(item.name, position.needs, position.excludes, owned, ledger.names):
            ledger.refuse(text, "mounts", "mount-position")
    else:
        ledger.refuse(f"{mount.name} can go only on the {' or '.join(mount.positions)}.", "mounts", "mount-position")
    for weapon in held:
        if weapon.id in mount.refuses or weapon.kind in mount.refuses:
            ledger.refuse(f"{mount.name} cannot hold {weapon.part.name}.", "mounts", "pintle")


def _check_modifiers(entry: Entry, ledger: Ledger, edition: Edition) -> None:
    """What one rocket or one load can combine."""
    parts = edition.catalogue
    for inner in entry.holds + entry.load:
        _check_modifiers(inner, ledger, edition)
    if not entry.modifiers:
        return
    rocket = parts.rockets.get(entry.id)
    known = parts.rocket_modifiers if rocket else parts.load_modifiers
    rule, ruling = ("rockets", "rockets") if rocket else ("dispensers", "loads")
    added = [known[key] for key in entry.modifiers]
    ledger.limit(added, (rocket or parts.loads[entry.id]).name, rule, ruling)
    for modifier in added:
        for text in unmet(modifier.name, (), modifier.excludes, entry.modifiers, ledger.names):
            ledger.refuse(text, rule, ruling)
