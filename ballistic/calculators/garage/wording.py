"""Cars and attacks in a few words, for drawings, sheets and lists."""

from collections import Counter
from collections.abc import Iterable

from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, signed
from ballistic.core.tables.parts import Attack
from ballistic.garage.sheet import Sheet


def tally(names: Iterable[str], between: str = ", ") -> str:
    """MMG6, 3 × Light rocket."""
    return between.join(name if count == 1 else f"{count} × {name}" for name, count in Counter(names).items())


def attack_text(attack: Attack) -> str:
    """5d+15 blast (30 ft), pierce +4."""
    kinds = {"fire": attack.fire, "stun": attack.stun, "blast": attack.blast}
    damage = " ".join([str(attack.damage), *(kind for kind, applies in kinds.items() if applies)])
    notes = [f"{damage} ({attack.blast_radius} ft)" if attack.blast_radius else damage]
    if attack.pierce:
        notes.append(f"pierce {signed(attack.pierce)}")
    if attack.to_hit:
        notes.append(f"{signed(attack.to_hit)} to hit")
    if attack.burn_time:
        notes.append(f"burns {attack.burn_damage} for {counted(attack.burn_time, 'turn')}")
    return ", ".join(notes)


def build_text(sheet: Sheet, edition: Edition) -> str:
    """The body and what it runs on."""
    car = sheet.car
    parts = edition.catalogue
    names = [parts.bodies[car.body].name + (f" {parts.options[car.option].name.lower()}" if car.option else "")]
    names += [parts.chassis[car.chassis].name, parts.layouts[car.layout].name]
    names.append(tally(unit.name for unit in sheet.plant.units))
    if car.fuel:
        names.append(f"{parts.fuel_tanks[car.fuel.id].name}, {counted(car.fuel.count, 'gallon')}")
    names += [bought.part.name for bought in sheet.parts if bought.rule in ("suspension", "tires")]
    return " · ".join(filter(None, names))
