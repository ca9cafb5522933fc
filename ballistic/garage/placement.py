"""The rules on where fitted items go, and what they go with."""

from collections import Counter
from collections.abc import Collection, Sequence

from ballistic.core.edition import Edition
from ballistic.core.numbers import counted
from ballistic.core.tables.equipment import Accessory, Ammunition, Dispenser, Gun, Mount
from ballistic.garage.car import Car, Entry
from ballistic.garage.equipment import zone_name
from ballistic.garage.fitted import Fitted
from ballistic.garage.ledger import Ledger, unmet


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
            ledger.refuse(f"The {at} has {mounts} mounts, and takes only one.", "mounts", "mount-position")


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
