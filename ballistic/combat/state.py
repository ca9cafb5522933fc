"""Everything about a car that a fight can change, down to its crew's ammunition, in plain values that can be saved."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from ballistic.core.dice import DiceSum
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.lookup import Index
from ballistic.core.names import slug
from ballistic.core.numbers import check_range
from ballistic.core.tables.gear import GearItem
from ballistic.crew.occupant import Occupant
from ballistic.driving.motion import Motion
from ballistic.garage.crew import Member

ENGINE = "engine"


@dataclass(frozen=True)
class PartState:
    """One of the sheet's items. `rounds` and `can_armor` have a figure for each of its lots.

    `shell` is its component armor's HP. `fired` counts this round's shots. `waits` is how many of the car's turns must
    open before a new drum is in. A fired rocket, an emptied tank and a used charge are `spent`.
    """

    hp: int
    shell: int = 0
    rounds: tuple[int, ...] = ()
    can_armor: tuple[int, ...] = ()
    fired: int = 0
    waits: int = 0
    dirty: bool = False
    jammed: bool = False
    armed: bool = False
    spent: bool = False


@dataclass(frozen=True)
class Fire:
    """A fire on a facing or in the `ENGINE`. With no `burn_time`, it does damage until someone puts it out."""

    place: str
    damage: DiceSum
    burn_time: int | None
    turns_alight: int = 0
    number: int = 0


@dataclass(frozen=True)
class Trouble:
    """A `result` of the Engine Damage Table, and how many of the car's `turns` have opened since."""

    result: str
    turns: int = 0
    power_for: int | None = None
    sparks: int = 0


@dataclass(frozen=True)
class Spare:
    """Ammunition of one kind that is carried for a hand weapon."""

    rounds: int
    modifiers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Held:
    """A hand weapon, and the `rounds` in it. `modifiers` are its ammunition type, or its warhead and guidance.

    `fired` counts this round's shots. A grenade, or anything else that is used once, has one round.
    `owed` is rounds that were never bought, which the referee let its owner load.
    """

    id: str
    rounds: int
    rof: int
    modifiers: tuple[str, ...] = ()
    fired: int = 0
    spare: tuple[Spare, ...] = ()
    owed: int = 0

    def stock(self) -> Counter[tuple[str, ...]]:
        """All the rounds that are left, loaded or spare, by their modifiers."""
        stock = Counter({self.modifiers: self.rounds - self.owed})
        for lot in self.spare:
            stock[lot.modifiers] += lot.rounds
        return stock


@dataclass(frozen=True)
class CarState:
    """`parts` runs beside the sheet's items. `points_spent` and `hands` run beside `crew`.

    `wheel` is the place in `crew` of whoever is driving, `gone` of those who have got out, and `standing` of those in
    the sunroof. `tables_rolled` is the crash tables that the latest event sent the car to, and `slide_speed` its speed
    as that began to slide it. `tank_turns` counts down to the fuel tank's explosion.
    In an arena, `terrain` is the ground under it.
    The fields from `dice_spent` to `skid_to_hit` last until the car's next turn.
    """

    motion: Motion
    start_speed: int
    hull: int
    armor: Index[int]
    windows: Index[int]
    wheelguards: Index[int]
    parts: tuple[PartState, ...]
    crew: tuple[Occupant, ...]
    hands: tuple[tuple[Held, ...], ...]
    points_spent: tuple[int, ...]
    wheel: int = 0
    gone: tuple[int, ...] = ()
    standing: tuple[int, ...] = ()
    untrained: bool = False
    reflex: int = 0
    reflex_dice: int = 0
    dice_spent: int = 0
    maneuvered: bool = False
    busy: bool = False
    move_over: bool = False
    grabbed_wheel: bool = False
    flat_out: bool = False
    reaction: Literal["", "evade", "counter-attack"] = ""
    skid_to_hit: int = 0
    tables_rolled: tuple[int, ...] = ()
    slide_speed: int = 0
    fires: tuple[Fire, ...] = ()
    fires_lit: int = 0
    troubles: tuple[Trouble, ...] = ()
    stalled: bool = False
    engine_off: bool = False
    spooled: bool = False
    boosting: bool = False
    foam_hp: int = 0
    foam_turns: int = 0
    pieces: int = 0
    tank_turns: int | None = None
    terrain: str = ""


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
