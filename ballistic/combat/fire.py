"""Fires turn by turn, putting them out, and the fuel tank."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ballistic.combat.ability import unable
from ballistic.combat.aftermath import aftermath, break_up, tank_blast
from ballistic.combat.car import Combatant, refuse
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.damage import facing_cover, fireproofed, hurt, hurt_part, part_cover, scorch
from ballistic.combat.state import ENGINE, Fire
from ballistic.combat.volley import blast_of
from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.numbers import counted
from ballistic.core.odds import chance
from ballistic.crew.harm import wound
from ballistic.crew.occupant import Occupant


class FireOdds(NamedTuple):
    """The chance that a fire left alone goes out on each of its coming turns, or lasts until the car explodes."""

    out: tuple[Fraction, ...]
    explodes: Fraction


def does_damage(fire: Fire, edition: Edition) -> bool:
    return fire.burn_time != 0 or edition.switch("fire") == "burns-on"


def aged(fire: Fire) -> Fire:
    """A turn later."""
    left = fire.burn_time - 1 if fire.burn_time else fire.burn_time
    return replace(fire, burn_time=left, turns_alight=fire.turns_alight + 1)


def doused(fire: Fire, relief: int) -> Fire | None:
    """What an extinguisher leaves of a fire."""
    left = max((fire.burn_time or 0) - relief, 0)
    return replace(fire, burn_time=left) if left else None


def goes_out(face: int, edition: Edition) -> bool:
    return face <= edition.combat.fire.out_on[edition.switch("fire")]


def fire_odds(fire: Fire, edition: Edition, *, fireproof: bool = False) -> FireOdds:
    """This leaves out a car that the damage itself breaks up."""
    out = []
    alight = Fraction(1)
    dies = Fraction(1) if fireproof else chance(1, lambda face: goes_out(face, edition))
    while (fire := aged(fire)).turns_alight < edition.combat.fire.explodes_at:
        out.append(alight * dies * (fire.burn_time == 0))
        alight -= out[-1]
    return FireOdds(tuple(out), alight)


def tick_fire(car: Combatant, number: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """One turn of the fire with that number, if it is still alight."""
    if not (fire := next((fire for fire in car.state.fires if fire.number == number), None)):
        return car
    car = car.afresh()
    now = aged(fire)
    if now.turns_alight >= edition.combat.fire.explodes_at:
        yield say(f"{car.name} has burned for too long.", "explosions", "explosion", car=car)
        return _blown_up((yield from break_up(car, scene.dice, edition)))
    before = car = car.with_fires(replaced(car.state.fires, fire, now))
    units = car.numbers("engine") if fire.place == ENGINE else ()
    cover = facing_cover(car, fire.place) if fire.place != ENGINE else None
    if does_damage(fire, edition) and (cover or units):
        rolled = max(scene.dice.total(f"the fire on {car.name}'s {fire.place}", fire.damage), 0)
        yield say(f"The fire on {car.name}'s {fire.place} deals {rolled} damage.", "fire", "fire", car=car)
        if cover:
            car = yield from scorch(car, fire.place, rolled, scene.dice, edition)
        for unit in units:
            damage = yield from fireproofed(rolled, part_cover(car, unit, None, edition))
            car = yield from hurt_part(car, unit, damage)
        car = yield from aftermath(before, car, scene, edition)
    if car.junk:
        return _blown_up(car)
    if out := _burns_out(now, bool(cover and cover.fireproof), scene.dice, edition):
        car = car.with_fires(replaced(car.state.fires, now, None))
    text = f"The fire on {car.name} {'goes out' if out else 'is still alight'}."
    yield say(text, "fire", "fire", car=car, gist="burns on" if car.state.fires else "stops burning", told="if-last")
    return car


def burn_person(person: Occupant, fire: Fire, dice: Dice, edition: Edition) -> Procedure[tuple[Occupant, Fire | None]]:
    """One turn of a fire on a pedestrian. Gives what is left of the fire."""
    if does_damage(fire, edition):
        change = wound(person, max(dice.total(f"the fire on {person.name}", fire.damage), 0), "fire", edition)
        yield from map(Report, change.steps)
        person = change.after
    out = _burns_out(aged(fire), False, dice, edition)
    text = f"The fire on {person.name} {'goes out' if out else 'is still alight'}."
    yield say(text, "burning-people", "burning-people", gist="stops burning" if out else "burns on", who=person.name)
    return person, None if out else aged(fire)


def fire_numbered(fires: Sequence[Fire], number: int, whose: str) -> Fire:
    if not (fire := next((fire for fire in fires if fire.number == number), None)):
        raise InputError(f"{whose} has no such fire", "fire")
    return fire


def dousing_action(fire: Fire) -> str:
    """An extinguisher is quick. A fire that burns until put out takes a full turn instead, and no gear."""
    return "full-turn" if fire.burn_time is None else "simple"


def extinguish(person: Occupant, fires: Sequence[Fire], fire: Fire, edition: Edition) -> Procedure[tuple[Fire, ...]]:
    """What is left of a car's or a pedestrian's `fires` once that person has fought one of them."""
    relief = max((item.burn_relief for item in person.items(edition)), default=0)
    if not relief and fire.burn_time is not None:
        raise InputError(f"{person.name} has no extinguisher.", "by")
    left = doused(fire, relief)
    gist = f"cuts the fire's Burn Time to {left.burn_time}" if left else "puts the fire out"
    yield say(f"{person.name} {gist}.", "fire", "fire", gist=gist, who=person.name)
    return replaced(fires, fire, left)


def replaced(fires: Sequence[Fire], old: Fire, new: Fire | None) -> tuple[Fire, ...]:
    """With no `new` fire, the old one is out."""
    changed = (new if fire.number == old.number else fire for fire in fires)
    return tuple(fire for fire in changed if fire)


def release_foam(car: Combatant) -> Procedure[Combatant]:
    """A free action for the driver."""
    refuse(unable(car, car.state.wheel), "by")
    for number, part in car.accessories():
        if part.cocoon_hp:
            turns = part.cocoon_turns
            car = car.with_state(replace(car.state, fires=(), foam_hp=part.cocoon_hp, foam_turns=turns)).used_up(number)
            text = f"Foam fills {car.name} and puts out every fire. Nobody inside can act for {turns} turns."
            yield say(text, "fire", "foam", car=car)
            return car
    raise InputError(f"{car.name} has no freeze foam left", "item")


def tick_tank(car: Combatant, dice: Dice, edition: Edition) -> Procedure[Combatant]:
    blast = tank_blast(car)
    turns = car.state.tank_turns
    if turns is None or not blast:
        return car
    if turns > 1:
        car = car.with_state(replace(car.state, tank_turns=turns - 1))
        text = f"{car.name}'s fuel tank will blow in {counted(turns - 1, 'turn')}."
        yield say(text, "explosions", "explosion", car=car)
        return car
    damage = max(dice.total("the fuel tank", blast.damage), 0)
    car = car.with_state(replace(car.state, tank_turns=None))
    text = f"{car.name}'s fuel tank blows for {damage} damage, with a blast radius of {blast.blast_radius} ft."
    burst = blast_of(f"{car.name}'s fuel tank", blast, damage)
    yield say(text, "explosions", "explosion", car=car, detail=burst, gist="goes up with its fuel tank")
    for place in car.aboard:
        car = yield from hurt(car, place, damage, "fire", edition)
    return car


def _blown_up(car: Combatant) -> Combatant:
    """The turn that is just opening is the first of those in which the crew can run."""
    turns = car.state.tank_turns
    return car.with_state(replace(car.state, tank_turns=turns - 1)) if turns else car


def _burns_out(fire: Fire, fireproof: bool, dice: Dice, edition: Edition) -> bool:
    return fire.burn_time == 0 and (fireproof or goes_out(dice.total("the fire to go out", 1), edition))
