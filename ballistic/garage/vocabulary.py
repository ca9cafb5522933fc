"""What a car file may say, and where. The reader, the writer, the schema and a builder all work from this."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.lookup import Index
from ballistic.core.names import spoken
from ballistic.core.tables.catalogue import Catalogue
from ballistic.core.tables.equipment import Rocket
from ballistic.core.tables.gear import GearItem
from ballistic.core.tables.parts import FACINGS, SIDES, ZONES, Listing
from ballistic.garage.crew import shot_of

SETTINGS = ("at", "facing", "rof", "link", "ammo", "load", "holds", "in", "armor", "insulated")
_PROTECTION = ("armor", "insulated")

Parts = Mapping[str, Listing]


class Shape(NamedTuple):
    """What an entry for one id may carry. `lists` gives the slot for each setting that is itself a list of entries."""

    modifiers: Parts = Index()
    settings: tuple[str, ...] = ()
    lists: Mapping[str, "Slot"] = Index()
    choices: Mapping[str, Collection[str]] = Index()
    counted: bool = True


class Slot(NamedTuple):
    """A place for entries. A bare number there means that many of `ordinary`. `shelves` sorts its parts by kind."""

    noun: str
    shapes: Mapping[str, Shape]
    ordinary: str = ""
    shelves: Mapping[str, Parts] = Index()

    def part(self, key: str) -> Listing:
        return next(shelf[key] for shelf in self.shelves.values() if key in shelf)


class Key(NamedTuple):
    """A key of the file that holds one entry or `many`, for the whole car or for each of `sides`."""

    slot: Slot
    many: bool = False
    sides: tuple[str, ...] = ()


class Vocabulary(NamedTuple):
    """The file's keys that hold a plain id, those that hold entries, and what a character can have."""

    ids: Mapping[str, Parts]
    keys: Mapping[str, Key]
    skills: Parts
    gear: Slot

    @property
    def order(self) -> tuple[str, ...]:
        return "format", "name", "notes", "rules", *self.ids, *self.keys, "crew"


REQUIRED = ("format", "body", "powerplant")
_PLAIN = Shape()


@lru_cache(maxsize=4)
def vocabulary(edition: Edition) -> Vocabulary:
    parts = edition.catalogue
    extras = {key: accessory for key, accessory in parts.accessories.items() if not accessory.spaces}
    plants: dict[str, Parts] = {"Engines": parts.engines, "Motors": parts.motors}
    upgrades = _sorted(parts.upgrades, {key: f"For {upgrade.for_}s" for key, upgrade in parts.upgrades.items()})
    zone = _zone(parts)
    keys: dict[str, Key] = {
        "powerplant": Key(_shelved("powerplant", plants, Shape(settings=_PROTECTION)), many=True),
        "upgrades": Key(_shelved("upgrade", upgrades), many=True),
        "fuel": Key(_slot("fuel tank", parts.fuel_tanks, ordinary=next(iter(parts.fuel_tanks), ""))),
        "suspension": Key(_slot("suspension", parts.suspensions, Shape(parts.suspension_modifiers, counted=False))),
        "tires": Key(_slot("tires", parts.tires, Shape(parts.tire_modifiers, counted=False))),
        "armor": Key(_slot("armor", {**parts.materials, **parts.treatments}), many=True, sides=FACINGS),
        "windows": Key(_slot("window armor", parts.windows, Shape(parts.window_modifiers)), sides=SIDES),
        "wheelguards": Key(_slot("armor", parts.materials), sides=("left", "right")),
        **dict.fromkeys(map(str, ZONES), Key(zone, many=True)),
        "extras": Key(_slot("extra", extras), many=True),
    }
    ids: dict[str, Parts] = {
        "body": parts.bodies,
        "option": parts.options,
        "layout": parts.layouts,
        "chassis": parts.chassis,
    }
    gear = {key: _gear(item, parts) for key, item in edition.gear.items.items()}
    kinds = {key: spoken(item.kind) for key, item in edition.gear.items.items()}
    return Vocabulary(ids, keys, edition.gear.skills, Slot("gear", gear, "", _sorted(edition.gear.items, kinds)))


def _slot(noun: str, parts: Parts, shape: Shape = _PLAIN, ordinary: str = "") -> Slot:
    return Slot(noun, dict.fromkeys(parts, shape), ordinary, {noun: parts})


def _shelved(noun: str, shelves: Mapping[str, Parts], shape: Shape = _PLAIN) -> Slot:
    return Slot(noun, {key: shape for shelf in shelves.values() for key in shelf}, "", shelves)


def _sorted(parts: Parts, shelf_of: Mapping[str, str]) -> dict[str, Parts]:
    return {
        shelf: {key: parts[key] for key in parts if shelf_of[key] == shelf}
        for shelf in dict.fromkeys(shelf_of.values())
    }


def _gun(key: str, parts: Catalogue, settings: tuple[str, ...], ammo_settings: tuple[str, ...]) -> Shape:
    gun = parts.guns[key]
    lot = Shape(settings=ammo_settings, choices={"in": ZONES})
    ammo = _slot("ammunition", parts.ammo_types, lot, parts.ammunition[gun.ammunition].types[0])
    rof = ("rof",) if gun.max_rof else ()
    return Shape(Index(), (*rof, "ammo", *settings), {"ammo": ammo}, {"facing": SIDES})


def _gear(item: GearItem, parts: Catalogue) -> Shape:
    if item.vehicle_part in parts.guns:
        return _gun(item.vehicle_part, parts, (), ())
    if not (shot := shot_of(item, parts)):
        return _PLAIN
    if isinstance(shot, Rocket):
        ammo = _slot("rocket", {item.fires: shot}, Shape(parts.rocket_modifiers), item.fires)
    else:
        ammo = _slot("ammunition", {key: parts.ammo_types[key] for key in shot.types}, ordinary=shot.types[0])
    return Shape(settings=("ammo",), lists={"ammo": ammo})


def _weapons(parts: Catalogue, *aim: str) -> dict[str, Shape]:
    settings = (*aim, "link", *_PROTECTION)
    guns = {key: _gun(key, parts, settings, ("in", *_PROTECTION)) for key in parts.guns}
    return guns | dict.fromkeys(parts.rockets, Shape(parts.rocket_modifiers, settings, choices={"facing": SIDES}))


def _zone(parts: Catalogue) -> Slot:
    load = _slot("load", parts.loads, Shape(parts.load_modifiers))
    weapons: dict[str, Parts] = {"Guns": parts.guns, "Rockets": parts.rockets}
    held = Slot("gun or rocket", _weapons(parts), "", weapons)
    positions = tuple(dict.fromkeys(at for mount in parts.mounts.values() for at in mount.positions))
    shapes = _weapons(parts, "facing")
    shapes |= dict.fromkeys(parts.dispensers, Shape(Index(), ("link", "load", *_PROTECTION), {"load": load}))
    for key, mount in parts.mounts.items():
        settings = ("at", *(["facing"] if mount.chosen_facing else []), "holds", *_PROTECTION)
        shapes[key] = Shape(Index(), settings, {"holds": held}, {"at": positions, "facing": SIDES}, counted=False)
    fittings = {key: accessory for key, accessory in parts.accessories.items() if accessory.spaces}
    shapes |= dict.fromkeys(fittings, Shape(settings=_PROTECTION))
    others: dict[str, Parts] = {"Mounts": parts.mounts, "Dispensers": parts.dispensers, "Accessories": fittings}
    return Slot("part", shapes, "", weapons | others)
