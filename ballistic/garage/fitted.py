"""Every motor, weapon, dispenser, mount and accessory on a car, as one flat list with one item for each copy."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ballistic.core.edition import Edition
from ballistic.core.lookup import Index
from ballistic.core.numbers import Exact, counted, steps_begun
from ballistic.core.tables.equipment import Accessory, Ammunition, Gun, Load, Modifier, Rocket, attack_with
from ballistic.core.tables.parts import ZONES, Attack, Part, Side, Zone
from ballistic.garage.body import Layers, layers_of
from ballistic.garage.car import Car, Entry
from ballistic.garage.powerplant import Plant, unit_for

Kind = Literal["motor", "engine", "gun", "rocket", "dispenser", "mount", "accessory"]
_NONE = Index[Modifier]()


@dataclass(frozen=True)
class Lot:
    """One entry of a weapon's ammunition or a dispenser's load. `attack` already includes its type and modifiers."""

    id: str
    name: str
    part: Ammunition | Load | Rocket
    count: int
    cost: Exact
    weight: Exact
    spaces: Exact
    zone: Zone | None
    attack: Attack | None
    modifiers: Index[Modifier]
    with_weapon: bool = True
    drums: int = 0
    armor: Layers | None = None
    insulated: bool = False


@dataclass(frozen=True)
class Fitted:
    """One item. Its cost, weight and spaces leave out its lots, its protection and anything that it holds.

    `zone` is None for an extra or an in-hub motor. `mount` is the place in the list of the mount that holds it.
    `arc` is in degrees about `facing`, and is 0 for a fixed weapon. `size` is the spaces that insulation must cover.
    """

    id: str
    name: str
    kind: Kind
    part: Part
    zone: Zone | None
    cost: Exact
    weight: Exact
    spaces: Exact
    size: Exact
    facing: Side | None = None
    arc: int = 0
    at: str | None = None
    mount: int | None = None
    link: str = ""
    rof: int | None = None
    attack: Attack | None = None
    modifiers: Index[Modifier] = _NONE
    lots: tuple[Lot, ...] = ()
    armor: Layers | None = None
    insulated: bool = False

    @property
    def hp(self) -> int:
        return self.part.hp

    @property
    def is_weapon(self) -> bool:
        return self.kind in ("gun", "rocket", "dispenser")

    @property
    def shots(self) -> int:
        """Rounds or uses aboard."""
        return 1 if self.kind == "rocket" else sum(lot.count for lot in self.lots)


def fit(car: Car, plant: Plant, edition: Edition) -> tuple[Fitted, ...]:
    """The powerplant, then each zone in turn with a mount just before what it holds, then the extras."""
    items: list[Fitted] = []
    for entry in car.powerplant:
        items += [_unit(entry, plant, edition)] * entry.count
    for zone in ZONES:
        for entry in car.entries(zone):
            if entry.id in edition.catalogue.mounts:
                items += _mount(entry, zone, len(items), edition)
            else:
                items += [_item(entry, zone, edition)] * entry.count
    for entry in car.extras:
        items += [_item(entry, None, edition)] * entry.count
    return tuple(_priced_together(items))


def _priced_together(items: Sequence[Fitted]) -> Iterator[Fitted]:
    """Apply the prices that depend on what else is aboard."""
    weapons = sum(item.is_weapon for item in items)
    copies: dict[str, int] = {}
    for item in items:
        copies[item.id] = copies.get(item.id, 0) + 1
        if isinstance(part := item.part, Accessory):
            if part.cost_per_weapon:
                item = replace(item, cost=item.cost + part.cost_per_weapon * weapons)
            if copies[item.id] == part.free_copy:
                item = replace(item, name=f"{item.name} (free)", weight=0, spaces=0, size=0)
        yield item


def _shell(entry: Entry, edition: Edition) -> Layers | None:
    if not entry.armor:
        return None
    shell = edition.catalogue.component_armor
    return layers_of("component-armor", shell.name, entry.armor, edition.catalogue.materials[shell.acts_as])


def _plain(entry: Entry, kind: Kind, part: Part, zone: Zone | None, edition: Edition) -> Fitted:
    figures = part.cost, part.weight, part.spaces, part.spaces
    shell = _shell(entry, edition)
    return Fitted(
        entry.id, part.name, kind, part, zone, *figures, link=entry.link, armor=shell, insulated=entry.insulated
    )


def _unit(entry: Entry, plant: Plant, edition: Edition) -> Fitted:
    kind: Kind = "motor" if entry.id in edition.catalogue.motors else "engine"
    unit = _plain(entry, kind, unit_for(entry.id, edition), "engine-bay", edition)
    return replace(unit, zone=None, spaces=0, size=0) if plant.in_hub else unit


def name_with(part: Part, modifiers: Sequence[Modifier]) -> str:
    return f"{part.name} ({', '.join(modifier.name for modifier in modifiers)})" if modifiers else part.name


def price_with(part: Part, modifiers: Sequence[Modifier]) -> tuple[Exact, Exact]:
    """The cost and weight of a part with these modifiers."""
    cost = part.cost + sum(modifier.cost_on(part.cost) for modifier in modifiers)
    return cost, part.weight + sum(modifier.weight_on(part.weight) for modifier in modifiers)


def _item(entry: Entry, zone: Zone | None, edition: Edition) -> Fitted:
    parts = edition.catalogue
    if gun := parts.guns.get(entry.id):
        rof = entry.rof or gun.rof
        return replace(
            _plain(entry, "gun", gun, zone, edition),
            name=gun_name(gun, rof),
            cost=gun_cost(gun, rof),
            facing=entry.facing,
            rof=rof,
            attack=gun.attack,
            lots=ammo_lots(gun, entry.ammo, zone, edition),
        )
    if rocket := parts.rockets.get(entry.id):
        added = [parts.rocket_modifiers[key] for key in entry.modifiers]
        cost, weight = price_with(rocket, added)
        return replace(
            _plain(entry, "rocket", rocket, zone, edition),
            name=name_with(rocket, added),
            cost=cost,
            weight=weight,
            facing=entry.facing,
            attack=attack_with(rocket.attack, added),
            modifiers=Index(zip(entry.modifiers, added, strict=True)),
        )
    if dispenser := parts.dispensers.get(entry.id):
        lots = tuple(_load(load, dispenser.spaces_per_use, zone, edition) for load in entry.load)
        size = dispenser.spaces + sum(lot.spaces for lot in lots)
        return replace(_plain(entry, "dispenser", dispenser, zone, edition), facing="rear", lots=lots, size=size)
    return _plain(entry, "accessory", parts.accessories[entry.id], zone, edition)


def gun_name(gun: Gun, rof: int) -> str:
    return f"{gun.short_name or gun.name + ' '}{rof}" if gun.max_rof else gun.name


def gun_cost(gun: Gun, rof: int) -> int:
    return gun.cost + gun.cost_per_rof * rof


def ammo_lots(gun: Gun, entries: Sequence[Entry], zone: Zone | None, edition: Edition) -> tuple[Lot, ...]:
    parts = edition.catalogue
    family = parts.ammunition[gun.ammunition]
    lots: list[Lot] = []
    for entry in entries:
        kind = parts.ammo_types[entry.id]
        cost = entry.count * (family.round_cost + kind.cost_on(family.round_cost))
        drums = 0
        name = counted(entry.count, family.name) + ("" if entry.id == family.types[0] else f" ({kind.name})")
        if drum := parts.drums.get(family.drum):
            drums = steps_begun(entry.count, drum.holds)
            paid = drums if lots else drums - 1
            cost += paid * drum.cost
            weight = drums * drum.weight
            spaces = paid * drum.spaces
            name += f" in {counted(drums, 'drum')}"
        else:
            boxes = steps_begun(entry.count, family.per_box)
            weight = boxes * family.weight
            spaces = boxes * family.spaces
        figures = entry.count, cost, weight, spaces, entry.stored_in or zone, kind.change(gun.attack)
        storage = entry.stored_in is None, drums, _shell(entry, edition), entry.insulated
        lots.append(Lot(entry.id, name, family, *figures, Index({entry.id: kind}), *storage))
    return tuple(lots)


def _load(entry: Entry, spaces_per_use: Exact, zone: Zone | None, edition: Edition) -> Lot:
    load = edition.catalogue.loads[entry.id]
    uses = entry.count
    added = [edition.catalogue.load_modifiers[key] for key in entry.modifiers]
    cost, weight = price_with(load, added)
    name = f"{name_with(load, added)}, {counted(uses, 'use')}"
    attack = attack_with(load.attack, added) if load.attack else None
    figures = uses, cost * uses, weight * uses, spaces_per_use * uses, zone, attack
    return Lot(entry.id, name, load, *figures, Index(zip(entry.modifiers, added, strict=True)))


def _mount(entry: Entry, zone: Zone, number: int, edition: Edition) -> list[Fitted]:
    mount = edition.catalogue.mounts[entry.id]
    position = mount.positions.get(entry.at)
    facing = position.facing if position and not mount.chosen_facing else entry.facing
    arc = position.arc if position else 0
    held: list[Fitted] = []
    for weapon in entry.holds:
        copy = replace(_item(weapon, zone, edition), facing=facing, arc=arc, at=entry.at, mount=number)
        held += [copy] * weapon.count
    size = mount.spaces + sum(item.spaces + sum(lot.spaces for lot in item.lots if lot.with_weapon) for item in held)
    whole = math.ceil(size)
    fitted = replace(
        _plain(entry, "mount", mount, zone, edition),
        name=f"{mount.name} ({entry.at})",
        cost=mount.cost + mount.cost_per_space * whole,
        weight=mount.weight + mount.weight_per_space * whole,
        size=size,
        facing=facing,
        arc=arc,
        at=entry.at,
    )
    return [fitted, *held]
