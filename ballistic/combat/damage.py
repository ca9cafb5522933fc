"""What stands in a hit's way, and taking damage off armor, hull, parts and crew. `aftermath` has what follows."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from ballistic.combat.car import Combatant, swapped
from ballistic.combat.chain import Procedure, Report, say
from ballistic.combat.state import ENGINE, Fire
from ballistic.combat.volley import Cover, blast_of, deflects_on, incendiary
from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.frozen import replace
from ballistic.core.lookup import Index
from ballistic.core.names import listed
from ballistic.core.numbers import Exact, counted, decimal, rounding
from ballistic.core.tables.equipment import Accessory, Rocket
from ballistic.core.tables.parts import Attack, RunningGear
from ballistic.crew.harm import Source, wound
from ballistic.garage.body import Layers

TIRE_SIDES = {"front-left": "left", "front-right": "right", "rear-left": "left", "rear-right": "right"}


def layered(runs: Sequence[Layers], hp: int) -> Cover:
    """Armor, listed from the outside in, that has `hp` left. The outermost surviving layer gives the DV."""
    full = sum(run.hp for run in runs)
    layers = sum(run.layers for run in runs)
    lost = full - hp
    for run in runs:
        if lost < run.hp:
            return Cover(hp, run.dv, layers if hp * 2 > full else Fraction(layers, 2))
        lost -= run.hp
    return Cover()


def guard(layers: Layers | None, hp: int) -> Cover:
    """The armor of a window, a wheelguard or a part, if it has any."""
    return layered([layers] if layers else [], hp)


def facing_cover(car: Combatant, facing: str) -> Cover:
    """Treatments go with the last of the armor."""
    built = car.sheet.facings.pick("facing", facing)
    cover = layered(built.armor, car.state.armor[facing])
    treatments = built.treatments.values()
    if not cover.hp:
        return cover
    return cover._replace(
        blast_factor=prod(treatment.blast_factor for treatment in treatments),
        fire_factor=prod(treatment.fire_factor for treatment in treatments),
        fireproof=any(treatment.fireproof for treatment in treatments),
    )


def tire_cover(car: Combatant, side: str, edition: Edition) -> Cover:
    """The wheelguards on that side. Fireproof tires with no figure of their own count as insulated."""
    cover = guard(car.sheet.facings[side].wheelguards, car.state.wheelguards.get(side, 0))
    for _, part, _ in car.sheet.parts:
        if isinstance(part, RunningGear) and part.fireproof:
            usual = edition.catalogue.fireproof_insulation.fire_factor
            return cover._replace(fire_factor=usual if part.fire_factor is None else part.fire_factor)
    return cover


def part_cover(car: Combatant, number: int, lot: int | None, edition: Edition) -> Cover:
    """The component armor and insulation of an item, or of one of its ammunition cans."""
    item = car.item(number)
    part = car.state.parts[number]
    thing, hp = (item, part.shell) if lot is None else (item.lots[lot], part.can_armor[lot])
    cover = guard(thing.armor, hp)
    wrap = edition.catalogue.fireproof_insulation
    return cover._replace(fire_factor=wrap.fire_factor, fireproof=wrap.fireproof) if thing.insulated else cover


FLANKS = ("left", "right")


class Shares(NamedTuple):
    """Damage dealt out a point at a time. `items` is by place in the sheet."""

    hull: int
    armor: int
    items: dict[int, int]


def less(hp: Index[int], key: str, damage: int) -> Index[int]:
    """These HP, with `damage` taken off one of them."""
    return Index({**hp, key: hp[key] - damage}) if damage else hp


def worn_down(car: Combatant, facing: str, damage: int) -> Combatant:
    """The car with that much less armor on a facing."""
    return car.with_state(replace(car.state, armor=less(car.state.armor, facing, damage)))


def inside(hull_damage: int, edition: Edition) -> int:
    """What also reaches the powerplant or the driver."""
    return math.floor(hull_damage * edition.combat.damage.inside)


def harmed(before: Combatant, car: Combatant) -> bool:
    """Has anything of it been damaged, set alight or sent to a crash table? Dice and rounds spent do not count."""
    return len(car.state.tables_rolled) > len(before.state.tables_rolled) or _health(before) != _health(car)


def _health(car: Combatant) -> tuple[object, ...]:
    state = car.state
    parts = [(part.hp, part.shell, part.can_armor) for part in state.parts]
    armor = state.armor, state.windows, state.wheelguards
    return state.hull, armor, state.motion.tires, parts, state.crew, state.foam_hp, state.fires_lit, state.troubles


def hurt(car: Combatant, place: int, damage: Exact, source: Source, edition: Edition) -> Procedure[Combatant]:
    """Wound one occupant. Freeze foam takes the damage first."""
    if place in car.state.gone or damage < 1:
        return car
    if source == "fire" and car.state.foam_hp and _foam_is_fireproof(car):
        damage = yield from fireproofed(damage, Cover(fire_factor=edition.catalogue.fireproof_insulation.fire_factor))
    if soaked := min(math.floor(damage), car.state.foam_hp):
        car = car.with_state(replace(car.state, foam_hp=car.state.foam_hp - soaked))
        yield say(
            f"{car.name}'s foam takes {soaked} damage, and has {car.state.foam_hp} HP left.", "fire", "foam", car=car
        )
    change = wound(car.named(place), damage - soaked, source, edition)
    car = car.with_person(place, change.after)
    yield from (Report(step, car) for step in change.steps)
    return car


def _foam_is_fireproof(car: Combatant) -> bool:
    parts = (item.part for item in car.sheet.items)
    return any(isinstance(part, Accessory) and part.cocoon_hp and part.fireproof for part in parts)


def hurt_part(car: Combatant, number: int, damage: int, *, past_armor: bool = False) -> Procedure[Combatant]:
    """Damage to an item, which comes off its component armor first unless it is already `past_armor`."""
    part = car.state.parts[number]
    name = car.sheet.items[number].name
    if not damage:
        return car
    soaked = 0 if past_armor else min(damage, part.shell)
    hp = max(part.hp - damage + soaked, 0)
    car = car.with_part(number, replace(part, shell=part.shell - soaked, hp=hp))
    left = f"has {hp} HP left" if hp else "is destroyed"
    rest = f". Its own armor takes {soaked} of that, and the part {left}" if soaked else f" and {left}"
    yield say(f"{car.name}'s {name} takes {damage} damage{rest}.", "part-damage", car=car)
    return car


def hurt_body(
    car: Combatant, facing: str, armor: int, hull: int, source: Source | None, edition: Edition
) -> Procedure[Combatant]:
    """Damage to a facing's armor and to the hull, and its share inside. With no `source`, spare the driver."""
    before = car.state
    car = car.with_state(replace(car.state, armor=less(before.armor, facing, armor), hull=before.hull - hull))
    losses = [f"{facing} armor goes from {before.armor[facing]} to {car.state.armor[facing]}"] if armor else []
    losses += [f"hull goes from {decimal(before.hull)} to {decimal(car.state.hull)}"] if hull else []
    yield say(f"{car.name}'s {' and its '.join(losses) or 'armor and hull are unharmed'}.", "damage", car=car)
    units = car.numbers("motor", "engine") if facing == car.sheet.powerplant_hit_from else ()
    to_driver = source if facing in FLANKS else None
    share = inside(hull, edition)
    if (units or to_driver) and (note := rounding(hull * edition.combat.damage.inside, share)):
        text = f"Of that, {share} gets inside{note}." if share else "That is too little for any to get inside."
        yield say(text, "behind-the-armor", car=car)
    if units:
        insulation = part_cover(car, units[0], None, edition) if source == "fire" else Cover()
        car = yield from hurt_part(car, units[0], (yield from fireproofed(share, insulation)))
    if to_driver:
        car = yield from hurt(car, car.state.wheel, share, to_driver, edition)
    return car


def undeflected(
    car: Combatant, facing: str, damage: int, edition: Edition, source: Source = "shot"
) -> Procedure[Combatant]:
    armor = min(damage, car.state.armor.pick("facing", facing))
    return (yield from hurt_body(car, facing, armor, damage - armor, source, edition))


def exposed(car: Combatant) -> tuple[int, ...]:
    """The live items on the outside of the car. A mount is one item with all that it holds."""
    items = enumerate(car.sheet.items)
    return tuple(n for n, item in items if item.zone == "exterior" and item.mount is None and car.live(n))


def dealt_out(car: Combatant, facing: str, damage: int) -> Shares:
    """Each share before any deflection, and before any excess passes to the hull."""
    items = exposed(car)
    armored = car.state.armor.pick("facing", facing) > 0
    takers = 1 + armored + len(items)
    each, extra = divmod(damage, takers)
    points = [each + (turn < extra) for turn in range(takers)]
    return Shares(points[0], points[1] if armored else 0, dict(zip(items, points[1 + armored :], strict=True)))


def settled(
    car: Combatant, facing: str, shares: Shares, edition: Edition, *, deflected: bool, fire: bool = False
) -> Shares:
    """The shares after deflection and insulation, with every excess added to the hull's."""
    armor = 0 if deflected else shares.armor
    hull = shares.hull + max(armor - car.state.armor[facing], 0)
    items = {}
    for number, share in shares.items.items():
        part = car.state.parts[number]
        items[number] = math.floor(share * part_cover(car, number, None, edition).fire_factor) if fire else share
        hull += max(items[number] - part.shell - part.hp, 0)
    return Shares(hull, min(armor, car.state.armor[facing]), items)


def share_out(
    car: Combatant, facing: str, damage: int, pierce: int, dice: Dice, edition: Edition, *, fire: bool = False
) -> Procedure[tuple[Combatant, int]]:
    """Share out a collision or a fire. Gives the hull's share too, since a collision's injuries are left to it."""
    dealt = dealt_out(car, facing, damage)
    deflected = False
    if dealt.armor:
        needs = deflects_on(facing_cover(car, facing).dv, pierce, edition)
        if deflected := bool(dice.successes(f"{car.name}'s {facing} armor to deflect its share", 1, needs)):
            text = f"{car.name}'s armor deflects its share of {dealt.armor}."
            yield say(text, "sharing-damage", "ram-split", car=car)
    shares = settled(car, facing, dealt, edition, deflected=deflected, fire=fire)
    takers = {"its hull": shares.hull, "its armor": shares.armor, "what is outside": sum(shares.items.values())}
    split = [f"{share} to {taker}" for taker, share in takers.items() if share]
    insulated = ", after insulation and rounding down" if shares.items != dealt.items else ""
    text = f"The {damage} damage to {car.name} is shared out: {listed(split or ['none is left'])}{insulated}."
    if shares.hull == damage:
        text = f"{car.name}'s hull takes all of the {damage} damage."
    yield say(text, "sharing-damage", "ram-split", car=car)
    car = yield from hurt_body(car, facing, shares.armor, shares.hull, "fire" if fire else None, edition)
    for number, share in shares.items.items():
        car = yield from strike_part(car, number, share, facing, dice, edition, fire=fire)
    return car, shares.hull


def strike_part(
    car: Combatant, number: int, damage: int, facing: str, dice: Dice, edition: Edition, *, fire: bool = False
) -> Procedure[Combatant]:
    """Damage to an item on the outside, and any ammunition that it sets off."""
    held = [n for n, item in enumerate(car.sheet.items) if number in (n, item.mount) and car.live(n)]
    inner = damage - car.state.parts[number].shell
    car = yield from hurt_part(car, number, damage)
    if inner <= 0:
        return car
    for weapon in held:
        item = car.sheet.items[weapon]
        if isinstance(item.part, Rocket) and (fire or inner >= item.part.detonates_at):
            car = yield from cook_off(car, weapon, None, facing, dice, edition)
        for lot in range(len(item.lots)):
            if fire and item.lots[lot].zone == "exterior" and car.state.parts[weapon].rounds[lot]:
                can = yield from fireproofed(inner, part_cover(car, weapon, lot, edition))
                car = yield from strike_can(car, weapon, lot, can, facing, dice, edition, fire=True)
    return car


def strike_can(
    car: Combatant, number: int, lot: int, damage: int, facing: str, dice: Dice, edition: Edition, *, fire: bool
) -> Procedure[Combatant]:
    """Damage to one lot of ammunition, which only fire can set off."""
    part = car.state.parts[number]
    if soaked := min(damage, part.can_armor[lot]):
        car = car.with_part(number, replace(part, can_armor=swapped(part.can_armor, lot, part.can_armor[lot] - soaked)))
        yield say(f"The ammunition's own armor takes {soaked} damage.", "part-damage", car=car)
    item = car.sheet.items[number]
    if fire and damage > soaked and part.rounds[lot] and (item.kind == "gun" or item.lots[lot].attack):
        car = yield from cook_off(car, number, lot, facing, dice, edition)
    return car


def cook_off(
    car: Combatant, number: int, lot: int | None, facing: str, dice: Dice, edition: Edition
) -> Procedure[Combatant]:
    """A rocket, or one lot of a weapon's ammunition, goes off where it is. `facing` is where the harm came from."""
    item = car.sheet.items[number]
    attack = item.attack if lot is None else item.lots[lot].attack
    car = car.with_part(number, replace(car.state.parts[number], hp=0, rounds=(0,) * len(item.lots)))
    what = "detonates" if lot is None else "is destroyed as its ammunition cooks off"
    text = f"{car.name}'s {item.name} {what}."
    yield say(text, "cook-offs", "cook-off", car=car, gist="has ammunition explode", told="once")
    if attack and attack.blast:
        times = 1 if lot is None else edition.combat.fire.cook_off_factor
        damage = max(dice.total(f"the {item.name} going off", attack.damage), 0) * times
        facing = item.facing or facing
        yield say(f"The blast deals {damage} damage.", "cook-offs", car=car, detail=blast_of(item.name, attack, damage))
        car = yield from undeflected(car, facing, damage, edition, "fire" if incendiary(attack) else "shot")
        car = yield from ignite(car, fires_of([attack], facing))
    return car


def fireproofed(damage: Exact, cover: Cover) -> Procedure[int]:
    """What is left of fire damage after treated armor or insulation."""
    exact = damage * cover.fire_factor
    if (left := math.floor(exact)) != damage:
        yield say(f"Protection cuts {decimal(damage)} fire damage to {left}{rounding(exact, left)}.", "fire")
    return left


def scorch(car: Combatant, facing: str, rolled: Exact, dice: Dice, edition: Edition) -> Procedure[Combatant]:
    """Fire damage to a facing."""
    damage = yield from fireproofed(rolled, facing_cover(car, facing))
    car, _ = yield from share_out(car, facing, damage, 0, dice, edition, fire=True)
    return car


def fires_of(attacks: Iterable[Attack], place: str) -> tuple[Fire, ...]:
    """The fires that these hits start."""
    return tuple(Fire(place, hit.burn_damage or hit.damage, hit.burn_time) for hit in attacks if hit.burn_time)


def ignite(car: Combatant, fires: Iterable[Fire]) -> Procedure[Combatant]:
    if car.junk:
        return car
    for fire in fires:
        turns = fire.burn_time
        note = ""
        if turns is not None and fire.place != ENGINE:
            exact = turns * facing_cover(car, fire.place).fire_factor
            turns = math.floor(exact)
            note = rounding(exact, turns)
        if turns == 0:
            text = f"The fire cannot take hold on {car.name}'s fireproof armor, which cuts its Burn Time to 0{note}."
            yield say(text, "fire", "fireproofing", car=car)
            continue
        lit = Fire(fire.place, fire.damage, turns, number=car.state.fires_lit + 1)
        car = car.with_state(replace(car.state, fires=(*car.state.fires, lit), fires_lit=lit.number))
        lasts = "until it is put out" if turns is None else f"for {counted(turns, 'turn')}{note}"
        text = f"{car.name}'s {fire.place} is on fire, and takes {fire.damage} damage a turn {lasts}."
        yield say(text, "fire", "fire", car=car)
    return car
