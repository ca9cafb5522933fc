"""Who rides where, and what they carry. A character's own limits give warnings, and never make the car illegal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.numbers import Exact, counted, decimal, steps_begun
from ballistic.core.tables.catalogue import Catalogue
from ballistic.core.tables.equipment import Accessory, Ammunition, Mount, Rocket, attack_with
from ballistic.core.tables.gear import GearItem
from ballistic.core.tables.parts import Attack
from ballistic.core.working import Step
from ballistic.garage.car import Car, Character, Entry
from ballistic.garage.fitted import Fitted, Lot, ammo_lots, gun_cost, gun_name, name_with, price_with
from ballistic.garage.ledger import Ledger, Line, too_many, unmet


class Carried(NamedTuple):
    """One piece of gear, with any ammunition in its cost and weight. `bulk` is what counts after pouches and slings.

    `lots` is the ammunition bought for it. `rounds` is what it is sold with or, for a vehicle gun, all its lots.
    """

    id: str
    name: str
    item: GearItem
    cost: Exact
    weight: Exact
    bulk: Exact
    attack: Attack | None
    rof: int
    rounds: int
    lots: tuple[Lot, ...] = ()
    slung: bool = False


class Member(NamedTuple):
    """`station` is the place in the sheet's items of the controls or pintle that this person works."""

    name: str
    role: str
    station: int | None
    skills: Index[int]
    gear: tuple[Carried, ...]
    cost: Exact
    weight: Exact
    bulk: Exact
    max_bulk: int
    warnings: tuple[Step, ...]


def seat_crew(car: Car, items: Sequence[Fitted], ledger: Ledger, edition: Edition) -> tuple[Member, ...]:
    """The driver comes first. The others take the gun controls, then the pintles, then any other seats."""
    people = car.crew or (Character(),)
    seats = sum(item.part.seats for item in items if isinstance(item.part, Accessory))
    stations = [n for n, item in enumerate(items) if isinstance(item.part, Accessory | Mount) and item.part.crewed]
    stations.sort(key=lambda number: items[number].kind == "mount")
    if len(stations) > seats:
        text = f"The gun controls and pintles need {counted(len(stations), 'seat')} besides the driver's, not {seats}."
        ledger.refuse(text, "seats", "gunners")
    if len(people) > 1 + seats:
        ledger.refuse(f"The crew of {len(people)} has only {counted(1 + seats, 'seat')}.", "crew", "crew")
    if edition.switch("crew") == "counted":
        person = edition.gear.person
        ledger.charge(Line("Driver", 0, person.weight, "crew", ("crew",), "interior", person.spaces))
        for _ in people[1:]:
            ledger.charge(Line("Crew member", 0, person.weight, "crew", ("crew",)))
    posts = [("driver", None), *(("gunner", number) for number in stations), *[("passenger", None)] * len(people)]
    return tuple(member_of(person, *post, edition) for person, post in zip(people, posts, strict=False))


@lru_cache(maxsize=64)
def member_of(person: Character, role: str, station: int | None, edition: Edition) -> Member:
    """One person in that role, with their gear bought and stowed."""
    limits = edition.gear.person
    levels = person.skills or limits.default_skills
    skills = Index((key, levels.get(key, 0)) for key in edition.gear.skills)
    gear = _stowed([piece for entry in person.gear for piece in [_carried(entry, edition)] * entry.count], edition)
    cost = sum(piece.cost for piece in gear)
    weight = sum(piece.weight for piece in gear)
    bulk = sum(piece.bulk for piece in gear)
    max_bulk = limits.carry_bulk + sum(piece.item.pocket for piece in gear)
    member = Member(person.name or role.title(), role, station, skills, gear, cost, weight, bulk, max_bulk, ())
    return member._replace(warnings=tuple(dict.fromkeys(_warnings(member, edition))))


def refill_cost(item: GearItem, edition: Edition) -> Exact | None:
    """The price of one more shot for a hand weapon that can be reloaded."""
    parts = edition.catalogue
    gun = parts.guns.get(item.vehicle_part)
    shot = parts.ammunition[gun.ammunition] if gun else shot_of(item, parts)
    if shot is None:
        return None
    return shot.cost if isinstance(shot, Rocket) else shot.round_cost


def _carried(entry: Entry, edition: Edition) -> Carried:
    parts = edition.catalogue
    item = edition.gear.items.pick("gear", entry.id)
    if gun := parts.guns.get(item.vehicle_part):
        rof = entry.rof or gun.rof
        lots = ammo_lots(gun, entry.ammo, None, edition)
        cost = gun_cost(gun, rof) + sum(x.cost for x in lots)
        weight = gun.weight + sum(x.weight for x in lots)
        attack = lots[0].attack if lots else gun.attack
        rounds = sum(lot.count for lot in lots)
        return Carried(entry.id, gun_name(gun, rof), item, cost, weight, item.bulk, attack, rof, rounds, lots)
    price = parts.loads.pick("vehicle-part", item.vehicle_part).cost if item.vehicle_part else item.cost
    attack = item.attack
    if not attack and item.fires:
        if not (model := parts.fired_as(item.fires)):
            raise InputError(f"no vehicle gun fires {item.fires}, so the {item.name} needs an attack", "fires")
        attack = model.attack
    rounds = item.capacity if item.loaded else 0
    lots = tuple(hand_lots(item, attack, entry.ammo, parts))
    cost = price + sum(lot.cost for lot in lots)
    weight = item.weight + sum(lot.weight for lot in lots)
    return Carried(entry.id, item.name, item, cost, weight, item.bulk, attack, item.rof, rounds, lots)


def _stowed(gear: list[Carried], edition: Edition) -> tuple[Carried, ...]:
    """Fill the pouches and then the slings, choosiest first, each with the bulkiest thing that it can take."""
    loose = sorted(range(len(gear)), key=lambda number: -gear[number].bulk)
    holders = [piece.item for piece in gear]
    pouches = Counter[str]()
    for holder in holders:
        pouches.update(holder.pouches)
    for number in list(loose):
        kind = gear[number].item.kind
        if pouches[kind] > 0:
            pouches[kind] -= 1
            gear[number] = gear[number]._replace(bulk=0)
            loose.remove(number)
    for holder in sorted((holder for holder in holders if holder.slings), key=lambda holder: len(holder.slings)):
        if fitting := [number for number in loose if gear[number].item.kind in holder.slings]:
            number = fitting[0]
            gear[number] = gear[number]._replace(bulk=gear[number].bulk * holder.sling_factor, slung=True)
            loose.remove(number)
    for number, piece in enumerate(gear):
        if pieces := spare_pieces(piece.item, piece.lots, edition):
            pouched = min(pieces, pouches[piece.item.spare])
            pouches[piece.item.spare] -= pouched
            bulk = (pieces - pouched) * edition.gear.spares[piece.item.spare].bulk
            gear[number] = piece._replace(bulk=piece.bulk + bulk)
    return tuple(gear)


def _warnings(member: Member, edition: Edition) -> Iterator[Step]:
    limits = edition.gear.person
    name = member.name
    if (levels := sum(member.skills.values())) > limits.skill_budget:
        text = f"{name} has {levels} skill levels, but a new character has only {limits.skill_budget}."
        yield Step(text, "crew", ("start-skills",))
    for key, level in member.skills.items():
        if level > limits.skill_cap:
            skill = edition.gear.skills[key].name
            text = f"{name} has {skill} {level}, but a new character's limit is {limits.skill_cap}."
            yield Step(text, "crew", ("start-skills",))
    if member.bulk > member.max_bulk:
        yield Step(
            f"{name} carries {decimal(member.bulk)} BU, but has room for only {member.max_bulk}.", "bulk", ("bulk",)
        )
    if member.weight > limits.carry_weight:
        text = f"{name} carries {decimal(member.weight)} lb, but can lift only {limits.carry_weight}."
        yield Step(text, "bulk", ("bulk",))
    for text in too_many((piece.item for piece in member.gear if piece.item.kind == "worn"), name):
        yield Step(text, "personal-gear")
    owned = {piece.id for piece in member.gear}
    for piece in member.gear:
        item = piece.item
        gun = edition.catalogue.guns.get(item.vehicle_part)
        if item.bulk > limits.carry_bulk and not piece.slung:
            yield Step(f"{piece.name} is too bulky to carry without a sling.", "bulk", ("bulk",))
        if gun and not gun.rof <= piece.rof <= (gun.max_rof or gun.rof):
            yield Step(f"{gun.name} needs a rate of fire from {gun.rof} to {gun.max_rof}.", "guns", ("rof",))
        yield from _ammo_warnings(piece)
        if item.banned:
            yield Step(f"{item.name} is banned.", "personal-gear")
        for text in unmet(item.name, item.needs, item.excludes, owned, edition.gear.items):
            yield Step(text, "personal-gear")


def _ammo_warnings(piece: Carried) -> Iterator[Step]:
    if piece.rof and not piece.rounds and not piece.lots:
        yield Step(f"{piece.name} is sold empty, and has no ammunition.", "personal-gear", ("launcher-ammo",))
    for lot in piece.lots:
        if isinstance(lot.part, Ammunition) and lot.id not in lot.part.types:
            yield Step(f"{piece.name} cannot fire {lot.modifiers[lot.id].name} ammunition.", "ammunition", ("ammo",))
        for text in too_many(lot.modifiers.values(), lot.part.name):
            yield Step(text, "rockets", ("rockets",))
        for modifier in lot.modifiers.values():
            if modifier.guides and not piece.item.guided:
                yield Step(f"{piece.name} cannot fire guided rockets.", "personal-gear", ("launchers",))
            if modifier.banned:
                yield Step(f"{modifier.name} is banned.", "personal-gear")
        if lot.part.banned:
            yield Step(f"{lot.part.name} is banned.", "personal-gear")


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
