"""A collision from contact to new speeds: with a car, a fixed object or a pedestrian."""

import math
from typing import NamedTuple

from ballistic.combat.ability import conditions_of, unable
from ballistic.combat.aftermath import aftermath, jolt, strapped_in
from ballistic.combat.car import Combatant, refuse
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.damage import FLANKS, TIRE_SIDES, less, tire_cover
from ballistic.combat.hits import Thing, land, strike_facing, strike_tire
from ballistic.combat.impact import Impact, Party, impact, pedestrian_impact, speed_caps, speed_past, stun_roll
from ballistic.combat.targeting import Sight
from ballistic.combat.volley import Cover, Salvo, deflects_on, roll_volley
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.limits import LARGEST
from ballistic.core.names import capitalized
from ballistic.core.numbers import check_range, decimal, rounding
from ballistic.core.structure import read_choice
from ballistic.core.tables.equipment import Ram
from ballistic.core.tables.parts import SIDES
from ballistic.core.work import relay
from ballistic.crew.harm import stun, wound
from ballistic.crew.occupant import Occupant
from ballistic.driving.checks import direct_crash
from ballistic.driving.hazards import Hazard, damage_hazard, road_hazard
from ballistic.driving.motion import TIRES


class Contact(NamedTuple):
    """`side` is the struck car's, where the kind leaves a choice; a sideswipe is made with the opposite one.

    `shunt` is the feet of the shunt that made a sideswipe. A `knock_on` collision comes of a crash under way.
    `facings` are the striker's and the other car's, where they have been measured.
    """

    kind: str
    side: str = "left"
    at_tires: bool = False
    shunt: int = 0
    knock_on: bool = False
    facings: tuple[str, ...] = ()


def ram_gear(car: Combatant, facing: str) -> dict[int, Ram]:
    return {number: part.ram for number, part in car.accessories() if part.ram and facing in part.ram.facings}


def arm_ram(car: Combatant, number: int) -> Combatant:
    """A free action, which may be kept secret."""
    item = car.item(number)
    if not any(n == number and part.ram and part.ram.charge for n, part in car.accessories()):
        raise InputError(f"{item.name} has no charge to arm", "item")
    refuse(unable(car, car.state.wheel), "item")
    return car.with_part(number, replace(car.state.parts[number], armed=True))


def facings_of(contact: Contact, edition: Edition) -> tuple[str, str]:
    """The facings that meet: the striker's, and the other car's."""
    kind = edition.combat.collisions.kinds.pick("kind", contact.kind)
    if contact.facings:
        return read_choice(contact.facings[0], SIDES, "side"), read_choice(contact.facings[-1], SIDES, "side")
    if contact.side not in FLANKS:
        raise InputError(f"the side must be left or right, not {contact.side}", "side")
    opposite = FLANKS[1 - FLANKS.index(contact.side)]
    near = opposite if kind.strikes_with == "side" else "front"
    return near, contact.side if kind.strikes == "side" else kind.strikes


def impact_of(striker: Combatant, other: Combatant, contact: Contact, edition: Edition) -> Impact:
    near, far = facings_of(contact, edition)
    if not contact.knock_on:
        striker = striker.afresh()
        other = other.afresh()
    return impact(contact.kind, _party(striker, near), _party(other, far), edition)


def collide(
    striker: Combatant, other: Combatant, contact: Contact, scene: Scene, edition: Edition
) -> Procedure[tuple[Combatant, Combatant]]:
    """The striker is the car that is taking its turn. A wreck is rammed with `hit_object`, at its `wreck_hp`."""
    near, far = facings_of(contact, edition)
    crunch = impact_of(striker, other, contact, edition)
    gear = ram_gear(striker, near).values()
    if crunch.kind.speed == "own" or striker.wrecked or other.wrecked:
        raise InputError("this needs two cars that are not wrecks; a wreck is rammed as a fixed object", "kind")
    blades = next((ram for ram in gear if ram.tire_factor), None)
    if contact.at_tires and not blades:
        raise InputError(f"{striker.name} has nothing on its {near} with which to attack tires", "at-tires")
    if not contact.knock_on:
        striker = striker.afresh()
        other = other.afresh()
    first = striker
    second = other
    rolled = yield from _roll(crunch, striker, other.name, scene)
    dealt, taken = crunch.read(rolled)
    other = yield from jolt(other, far, dealt, sum(ram.pierce for ram in gear), scene, edition)
    if crunch.kind.stuns:
        other = yield from _stun(other, far, crunch.speed, dealt, scene, edition)
    if contact.at_tires and blades:
        other = yield from _shred(other, far, crunch.at_tires(rolled, blades), blades.tire_pierce, scene, edition)
    striker = yield from jolt(striker, near, taken, 0, scene, edition)
    striker, blasts = yield from _detonate(striker, first, near)
    other, answers = yield from _detonate(other, second, far)
    if blasts:
        other, _ = yield from strike_facing(other, far, blasts, scene.dice, edition)
    if answers:
        striker, _ = yield from strike_facing(striker, near, answers, scene.dice, edition)
    if crunch.kind.shunts is not None and contact.shunt:
        text = f"{other.name} is pushed {contact.shunt} ft, and {striker.name} shunts"
        yield say(f"{text} {decimal(contact.shunt * crunch.kind.shunts)} ft.", "after-a-collision")
    hazard = _hazard(second, dealt, crunch.kind.table, scene, edition)
    if crunch.kind.crashes:
        hazard = Hazard(crash=direct_crash(crunch.kind.table, edition))
    other = yield from aftermath(second, other, scene, edition, then=hazard, table=crunch.kind.table)
    striker = yield from aftermath(first, striker, scene, edition, then=_hazard(first, taken, 1, scene, edition))
    own_cap, other_cap = speed_caps(crunch.kind, first.speed, second.speed, edition)
    return (yield from _slow(striker, own_cap)), (yield from _slow(other, other_cap))


def leading_side(car: Combatant, knock_on: bool) -> str:
    """The front, unless a crash has the car sliding sideways."""
    return car.state.motion.leading if knock_on else "front"


def hit_object(
    car: Combatant,
    hp: int,
    scene: Scene,
    edition: Edition,
    *,
    knock_on: bool = False,
    name: str = "the object",
    side: str = "",
    glancing: bool = False,
) -> Procedure[tuple[Combatant, int]]:
    """Ram a fixed object, a wreck or a piece of junk. Gives the HP that it has left.

    It meets that `side` of the car, or else its `leading_side`. A `glancing` blow is slower, and costs no speed.
    """
    check_range("hp", hp, 0, LARGEST)
    side = read_choice(side or leading_side(car, knock_on), SIDES, "side")
    car = before = car if knock_on else car.afresh()
    party = _party(car, side)
    if glancing:
        party = party._replace(speed=math.floor(party.speed * edition.space.contact.glancing_share))
        yield say(f"{car.name} scrapes {name}, which counts as {party.speed} mph.", "fixed-objects", "contact-kind")
    crunch = impact("fixed-object", party, None, edition)
    dealt, taken = crunch.read((yield from _roll(crunch, car, name, scene)))
    car = yield from jolt(car, side, taken, 0, scene, edition)
    car, blasts = yield from _detonate(car, before, side)
    left = max(hp - dealt - (yield from roll_volley(blasts, Cover(), scene.dice, edition)).through, 0)
    text = f"{capitalized(name)} {f'has {left} HP left' if left else 'is destroyed'}."
    yield say(text, "fixed-objects", detail=Thing(capitalized(name), left, 0))
    car = yield from aftermath(before, car, scene, edition, then=_hazard(before, taken, 1, scene, edition))
    if not glancing:
        car = yield from _slow(car, speed_past(crunch.speed, left, edition))
    return car, left


def hit_solid(
    car: Combatant, name: str, scene: Scene, edition: Edition, *, side: str = "", glancing: bool = False
) -> Procedure[Combatant]:
    """Ram what cannot break, whose HP are not worth reporting. It is part of the event under way."""
    ram = hit_object(car, LARGEST, scene, edition, knock_on=True, name=name, side=side, glancing=glancing)
    car, _ = yield from relay(ram, lambda report: [] if isinstance(report.detail, Thing) else [report])
    return car


def run_down(
    car: Combatant, person: Occupant, scene: Scene, edition: Edition, *, knock_on: bool = False
) -> Procedure[tuple[Combatant, Occupant]]:
    """The pedestrian takes the ram damage, and the car meets only a hazard."""
    car = car if knock_on else car.afresh()
    crunch = pedestrian_impact(_party(car, "front"), edition)
    rolled = crunch.throw(scene.dice)
    dealt = crunch.read(rolled).dealt
    note = rounding(crunch.base(rolled) * crunch.dealt, dealt)
    text = f"{car.name} hits {person.name} at {crunch.speed} mph, for {dealt} damage{note}."
    yield say(text, "collisions", "run-down", car=car, gist=f"runs down {person.name}")
    change = wound(person, dealt, "collision", edition)
    yield from (Report(step, detail=change.after) for step in change.steps)
    car, blasts = yield from _detonate(car, car, "front")
    person = yield from land(change.after, blasts, Sight(), scene, edition)
    hazard = road_hazard("pedestrian", car.speed, conditions_of(car, scene.road), edition)
    return (yield from aftermath(car, car, scene, edition, then=hazard)), person


def _party(car: Combatant, facing: str) -> Party:
    """A car that slides into something meets it at the speed that it had before the slide."""
    return Party(max(car.speed, car.state.slide_speed), car.sheet.weight, tuple(ram_gear(car, facing).values()))


def _roll(crunch: Impact, striker: Combatant, struck: str, scene: Scene) -> Procedure[int]:
    yield from map(Report, crunch.steps)
    rolled = crunch.throw(scene.dice)
    blow = crunch.read(rolled)
    base = crunch.base(rolled)
    note = "" if blow == (base * crunch.dealt, base * crunch.taken) else ", after rounding down"
    text = f"{striker.name} deals {blow.dealt} damage and takes {blow.taken}{note}."
    rulings = ["knock-on"] if striker.state.slide_speed > striker.speed else []
    yield say(text, "ram-damage", *rulings, car=striker, gist=f"hits {struck}")
    return rolled


def _hazard(car: Combatant, damage: int, table: int, scene: Scene, edition: Edition) -> Hazard:
    return damage_hazard(damage, car.speed, conditions_of(car, scene.road), edition, table=table)


def _stun(car: Combatant, side: str, speed: int, damage: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """The driver sits on the left, and the rest of the crew on alternate sides."""
    for place in car.aboard:
        person = car.named(place)
        safe = car.state.foam_hp or strapped_in(car, place, damage) or person.state == "dead"
        if FLANKS[place % len(FLANKS)] == side and not safe:
            rolled = max(scene.dice.total(f"{person.name}'s stun", stun_roll(speed, edition)), 0)
            change = stun(person, rolled, "collision", edition)
            car = car.with_person(place, change.after)
            yield from (Report(step, car) for step in change.steps)
    return car


def _shred(car: Combatant, side: str, damage: int, pierce: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    for tire in (tire for tire in TIRES if TIRE_SIDES[tire] == side):
        cover = tire_cover(car, side, edition)
        if cover.hp and scene.dice.successes("the wheelguard to deflect", 1, deflects_on(cover.dv, pierce, edition)):
            yield say(f"The wheelguard saves {car.name}'s {tire} tire.", "ram-gear", "ram-gear", car=car)
            continue
        soaked = min(damage, cover.hp)
        car = car.with_state(replace(car.state, wheelguards=less(car.state.wheelguards, side, soaked)))
        car = yield from strike_tire(car, tire, damage - soaked)
    return car


def _detonate(car: Combatant, before: Combatant, facing: str) -> Procedure[tuple[Combatant, list[Salvo]]]:
    blasts = []
    for number, ram in ram_gear(before, facing).items():
        if ram.charge and car.state.parts[number].armed:
            name = car.item(number).name
            car = car.used_up(number)
            blasts.append(Salvo(name, ram.charge, 1, 0))
            yield say(f"{car.name}'s {name.lower()} goes off.", "ram-gear", "ram-gear", car=car)
    return car, blasts


def _slow(car: Combatant, cap: int) -> Procedure[Combatant]:
    car = car.with_state(replace(car.state, slide_speed=min(car.state.slide_speed, cap)))
    if cap < car.speed:
        car = car.at_most(cap) if cap else car.halted()
        yield say(f"{car.name} {f'slows to {cap} mph' if cap else 'stops'}.", "after-a-collision", "after-ram", car=car)
    return car
