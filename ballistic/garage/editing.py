"""One change to a car, at a path such as `exterior.0.holds.1.rof`, whose steps are the file's keys and list places.

A change may make a car illegal. A new part arrives ready to use: a gun has a box of rounds, and an engine has fuel.
"""

from collections.abc import Container, Mapping
from dataclasses import replace
from typing import Any

from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.tables.equipment import Dispenser, Gun, Mount
from ballistic.core.tables.gear import GearItem
from ballistic.core.tables.parts import Listing
from ballistic.garage.car import Car, Character, Entry, attribute
from ballistic.garage.samples import starter_car
from ballistic.garage.vocabulary import Parts, Slot, vocabulary

# The last step of a path that stands for the end of a list.
NEW = "new"
_GONE = "That part is no longer on the car."


def split(path: str) -> tuple[str, str]:
    """The path of what holds this, and the last step."""
    above, _, step = path.rpartition(".")
    return above, step


def held(car: Car, path: str) -> Any:
    """Whatever is at `path`."""
    value: Any = car
    for step in path.split(".") if path else ():
        value = _child(value, step)
    return value


def _child(value: Any, step: str) -> Any:
    if isinstance(value, Car) and step == "crew":
        return value.crew or (Character(),)
    if isinstance(value, Mapping):
        return value.get(step)
    if step == NEW:
        return None
    try:
        return value[int(step)] if isinstance(value, tuple) else vars(value)[attribute(step)]
    except (LookupError, TypeError, ValueError):
        raise InputError(_GONE) from None


def put(car: Car, path: str, value: object) -> Car:
    """The car with `value` at `path`. None takes an entry out of its list."""
    above, step = split(path)
    owner = held(car, above)
    _child(owner, step)
    if not above:
        return replace(car, **{attribute(step): () if value == (Character(),) else value})  # type: ignore[arg-type]
    if step == NEW:
        return put(car, above, (*(owner or ()), value))
    if isinstance(owner, tuple):
        return put(car, above, (*owner[: int(step)], *([] if value is None else [value]), *owner[int(step) + 1 :]))
    if isinstance(owner, Mapping):
        return put(car, above, {key: item for key, item in {**owner, step: value}.items() if item is not None})
    return put(car, above, replace(owner, **{attribute(step): value}))


def raised(car: Car, path: str) -> Car:
    """The car with this entry one place earlier in its list."""
    above, step = split(path)
    entry = held(car, path)
    entries = list(held(put(car, path, None), above) or ())
    entries.insert(max(0, int(step) - 1), entry)
    return put(car, above, tuple(entries))


def slot_at(car: Car, path: str, edition: Edition) -> Slot:
    """What the entry or the list at `path` can be."""
    words = vocabulary(edition)
    head, *steps = path.split(".")
    if head != "crew" and head not in words.keys:
        raise InputError(_GONE)
    slot = words.gear if head == "crew" else words.keys[head].slot
    value = _child(car, head)
    for step in steps:
        if isinstance(value, Entry):
            slot = slot.shapes[value.id].lists.get(step, slot)
        value = _child(value, step)
    return slot


def offered(car: Car, path: str, edition: Edition) -> Mapping[str, Parts]:
    """The parts that can be chosen at `path`, by shelf."""
    if path in vocabulary(edition).ids:
        return {path: vocabulary(edition).ids[path]}
    above, step = split(path)
    slot = slot_at(car, path, edition)
    return {step: slot.shapes[held(car, above).id].modifiers} if step == "modifiers" else slot.shelves


def chosen(car: Car, path: str, key: str, edition: Edition) -> Car:
    """The car with that part at `path`. Choosing a modifier that it has already takes it off."""
    parts = next((shelf for shelf in offered(car, path, edition).values() if key in shelf), None)
    if not parts:
        raise InputError(_GONE)
    if path in vocabulary(edition).ids:
        return put(car, path, key)
    old = held(car, path)
    if split(path)[1] == "modifiers":
        return put(car, path, _toggled(old, key, parts))
    if old and old.id == key:
        return car
    slot = slot_at(car, path, edition)
    new = _fresh(key, parts[key], edition)
    new = _inheriting(new, old, slot, edition) if old else replace(new, count=step_of(car, path, edition))
    if path.startswith("powerplant"):
        return _with_powerplant(car, path, new, edition)
    return put(car, path, new)


def step_of(car: Car, path: str, edition: Edition) -> int:
    """How many the entry at `path` is bought in: a box or a magazine of ammunition, or else one."""
    owner, step = split(split(path)[0])
    if step != "ammo":
        return 1
    weapon = slot_at(car, owner, edition).part(held(car, owner).id)
    if gun := gun_of(weapon, edition):
        return _box(gun, edition).count
    return weapon.capacity if isinstance(weapon, GearItem) and weapon.loaded else 1


def gun_of(part: Listing, edition: Edition) -> Gun | None:
    """The vehicle gun that this part or piece of gear is."""
    if isinstance(part, GearItem):
        return edition.catalogue.guns.get(part.vehicle_part)
    return part if isinstance(part, Gun) else None


def _box(gun: Gun, edition: Edition) -> Entry:
    family = edition.catalogue.ammunition[gun.ammunition]
    return Entry(family.types[0], edition.catalogue.drums[family.drum].holds if family.drum else family.per_box)


def _fresh(key: str, part: Listing, edition: Edition) -> Entry:
    if gun := gun_of(part, edition):
        return Entry(key, rof=gun.rof if gun.max_rof else None, ammo=(_box(gun, edition),))
    if isinstance(part, GearItem) and not part.loaded:
        ammo = vocabulary(edition).gear.shapes[key].lists.get("ammo")
        return Entry(key, ammo=(Entry(ammo.ordinary, part.capacity),) if ammo else ())
    if isinstance(part, Dispenser):
        return Entry(key, load=tuple(map(Entry, part.loads[:1])))
    return Entry(key, at=next(iter(part.positions), Entry.at)) if isinstance(part, Mount) else Entry(key)


def _inheriting(new: Entry, old: Entry, slot: Slot, edition: Edition) -> Entry:
    """A replacement keeps whichever of the old part's settings suit it."""
    shape = slot.shapes[new.id]
    kept = [attribute(name) for name in shape.settings if name not in ("rof", "ammo", "load", "at")]
    modifiers = tuple(key for key in old.modifiers if key in shape.modifiers)
    count = old.count if shape.counted else 1
    usable = _usable(new.id, slot, edition)
    ammo = tuple(lot for lot in old.ammo if "ammo" in shape.lists and lot.id in usable)
    load = tuple(lot for lot in old.load if "load" in shape.lists and lot.id in usable)
    new = replace(new, ammo=ammo or new.ammo, load=load or new.load)
    return replace(new, count=count, modifiers=modifiers, **{name: getattr(old, name) for name in kept})


def _usable(key: str, slot: Slot, edition: Edition) -> Container[str]:
    """The kinds of ammunition, or the loads, that a part can fire."""
    part = slot.part(key)
    if gun := gun_of(part, edition):
        return edition.catalogue.ammunition[gun.ammunition].types
    if isinstance(part, Dispenser):
        return part.loads
    ammo = slot.shapes[key].lists.get("ammo")
    return ammo.shapes if ammo else ()


def lost_in_swap(before: Car, after: Car, path: str, edition: Edition) -> str:
    """A sentence on the ammunition or loads that the part now at `path` could not take over, if there are any."""
    old = held(before, path)
    new = held(after, path)
    if not (isinstance(old, Entry) and isinstance(new, Entry)):
        return ""
    slot = slot_at(before, path, edition)

    def listed(entry: Entry, but: tuple[Entry, ...] = ()) -> str:
        lists = slot.shapes[entry.id].lists
        lots = [(lot, lists[name]) for name in ("ammo", "load") for lot in getattr(entry, name) if lot not in but]
        return ", ".join(f"{lot.count} × {kind.part(lot.id).name}" for lot, kind in lots)

    if not (lost := listed(old, but=new.ammo + new.load)):
        return ""
    holds = f" It has {listed(new)}." if listed(new) else ""
    return f"Taken off, as the {slot.part(new.id).name} cannot use it: {lost}.{holds} Undo brings it back."


def _toggled(modifiers: tuple[str, ...], key: str, parts: Parts) -> tuple[str, ...]:
    if key in modifiers:
        return tuple(other for other in modifiers if other != key)
    alone = parts[key].group if parts[key].most == 1 else ""
    return (*(other for other in modifiers if not alone or parts[other].group != alone), key)


def _with_powerplant(car: Car, path: str, unit: Entry, edition: Edition) -> Car:
    engines = edition.catalogue.engines
    car = put(car, path, replace(unit, count=1) if unit.id in engines else unit)
    burns_fuel = any(entry.id in engines for entry in car.powerplant)
    return replace(car, fuel=(car.fuel or starter_car(edition).fuel) if burns_fuel else None)
