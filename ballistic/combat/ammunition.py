"""What is in a hand weapon, and the spare rounds that are carried for it."""

from dataclasses import replace

from ballistic.combat.state import Held, Spare
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import slug
from ballistic.core.numbers import check_range
from ballistic.core.tables.gear import GearItem
from ballistic.garage.crew import Member


def is_laid(item: GearItem, edition: Edition) -> bool:
    """Is this put on the road, like a slick, a strip or a charge with a radio, and not fired at someone?"""
    return bool(item.slick_area or item.vehicle_part in edition.catalogue.loads or (item.attack and item.radio_miles))


def can_reload(item: GearItem, edition: Edition) -> bool:
    return bool(item.capacity or item.vehicle_part in edition.catalogue.guns) and not item.disposable


def capacity_of(item: GearItem, edition: Edition) -> int | None:
    """The rounds that it holds at once, or None for a belt of any length."""
    parts = edition.catalogue
    if not (gun := parts.guns.get(item.vehicle_part)):
        return item.capacity or 1
    drum = parts.drums.get(parts.ammunition[gun.ammunition].drum)
    return drum.holds if drum else None


def hands_of(member: Member, edition: Edition) -> tuple[Held, ...]:
    """As a fight begins. A weapon that is sold empty is loaded from the first ammunition bought for it."""
    hands = []
    for piece in member.gear:
        if piece.attack or is_laid(piece.item, edition):
            spare = tuple(Spare(lot.count, tuple(lot.modifiers)) for lot in piece.lots)
            rounds = capacity_of(piece.item, edition) if piece.item.loaded else 0
            ordinary = next((tuple(lot.modifiers) for lot in piece.lots if lot.attack == piece.attack), ())
            held = Held(piece.id, rounds or 0, piece.rof or 1, ordinary, spare=spare)
            hands.append(reloaded(held, edition) if spare and not rounds else held)
    return tuple(hands)


def in_hand(key: str, edition: Edition, *, ammo: tuple[str, ...] = (), spare_loads: int = 0) -> Held:
    """Any hand weapon, fully loaded. A vehicle gun has its highest rate of fire, and a box or drum of ammunition."""
    item = edition.gear.items.pick("weapon", key)
    gun = edition.catalogue.guns.get(item.vehicle_part)
    rof = (gun.max_rof or gun.rof) if gun else item.rof or 1
    rounds = capacity_of(item, edition) or (edition.catalogue.ammunition[gun.ammunition].per_box if gun else 1)
    spare = (Spare(rounds * spare_loads, ammo),) if spare_loads and can_reload(item, edition) else ()
    return Held(slug(key), rounds, rof, ammo, spare=spare)


def reloaded(held: Held, edition: Edition, lot: int | None = None) -> Held:
    """Filled from that lot of its spare rounds, or else from the first that has any. What was in it is kept."""
    spare = list(held.spare)
    if lot is None:
        lot = next((place for place, rounds in enumerate(spare) if rounds.rounds), 0)
    check_range("lot", lot, 0, len(spare) - 1)
    if not spare[lot].rounds:
        raise InputError("none of that ammunition is left", "lot")
    modifiers = spare[lot].modifiers
    kept = held.rounds if modifiers == held.modifiers else 0
    if held.rounds > kept:
        kinds = [rounds.modifiers for rounds in spare]
        if held.modifiers in kinds:
            place = kinds.index(held.modifiers)
            spare[place] = Spare(spare[place].rounds + held.rounds, held.modifiers)
        else:
            spare.append(Spare(held.rounds, held.modifiers))
    capacity = capacity_of(edition.gear.items[held.id], edition)
    taken = spare[lot].rounds if capacity is None else min(spare[lot].rounds, max(capacity - kept, 0))
    spare[lot] = Spare(spare[lot].rounds - taken, modifiers)
    return replace(held, rounds=kept + taken, modifiers=modifiers, spare=tuple(spare))


def rested(hands: tuple[Held, ...]) -> tuple[Held, ...]:
    """Ready to fire again, as a turn opens."""
    return tuple(replace(held, fired=0) if held.fired else held for held in hands)
