"""The rounds, shells and rockets that are bought for a hand weapon."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from ballistic.core.edition import Edition
from ballistic.core.lookup import Index
from ballistic.core.numbers import counted, steps_begun
from ballistic.core.tables.catalogue import Catalogue
from ballistic.core.tables.equipment import Ammunition, Rocket, attack_with
from ballistic.core.tables.gear import GearItem
from ballistic.core.tables.parts import Attack
from ballistic.garage.car import Entry
from ballistic.garage.fitted import Lot, name_with, price_with


def shot_of(item: GearItem, parts: Catalogue) -> Ammunition | Rocket | None:
    """What refills a hand weapon. One that shares its rounds with no vehicle gun has only the plainest type."""
    if item.disposable or not item.capacity:
        return None
    if item.fires:
        return parts.rockets.get(item.fires) or parts.ammunition.pick("fires", item.fires)
    price = item.round_cost or Fraction(0)
    return Ammunition(name="Round", summary="", round_cost=price, types=tuple(parts.ammo_types)[:1], per_box=1)


def hand_lots(item: GearItem, attack: Attack | None, entries: Sequence[Entry], parts: Catalogue) -> Iterator[Lot]:
    """A weapon's own weight includes one full load, so the first shots of one that is sold empty weigh nothing."""
    if not (shot := shot_of(item, parts)):
        return
    room = _room(item)
    for entry in entries:
        if isinstance(shot, Rocket):
            added = Index((key, parts.rocket_modifiers[key]) for key in entry.modifiers)
            cost, weight = price_with(shot, list(added.values()))
            name = f"{entry.count} × {name_with(shot, list(added.values()))}"
        else:
            kind = parts.ammo_types[entry.id]
            added = Index({entry.id: kind} if item.fires else {})
            cost = shot.round_cost + kind.cost_on(shot.round_cost)
            weight = _round_weight(shot, parts) if item.fires else item.round_weight
            name = counted(entry.count, shot.name if item.fires else "round")
            if entry.id != shot.types[0]:
                name += f" ({kind.name})"
        spare = max(0, entry.count - room)
        room -= entry.count - spare
        fired = attack_with(attack, added.values()) if attack else None
        yield Lot(entry.id, name, shot, entry.count, cost * entry.count, weight * spare, 0, None, fired, added)


def spare_pieces(item: GearItem, lots: Sequence[Lot], edition: Edition) -> int:
    """How many magazines, shells or rockets are carried outside the weapon. Each magazine holds one type."""
    if not (spare := edition.gear.spares.get(item.spare)):
        return 0
    if spare.magazine:
        magazines = sum(steps_begun(lot.count, item.capacity) for lot in lots)
        return magazines if item.loaded else max(0, magazines - 1)
    return max(0, sum(lot.count for lot in lots) - _room(item))


def _room(item: GearItem) -> int:
    return 0 if item.loaded else item.capacity


def _round_weight(family: Ammunition, parts: Catalogue) -> Fraction:
    if drum := parts.drums.get(family.drum):
        return Fraction(drum.weight, drum.holds)
    return Fraction(family.weight, family.per_box)
