"""Debris, wrecks, junk and explosions."""

import math
from dataclasses import replace
from fractions import Fraction

from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, say
from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted
from ballistic.core.tables.parts import Attack, FuelTank


class Debris:
    """The detail of a report that leaves debris on the road."""


def wreck_hp(hp: int, edition: Edition) -> int:
    """What a ram faces in the wreck of a car that began with `hp`."""
    return math.floor(hp * edition.combat.wrecks.hp_share)


def junk_piece(hp: int, weight: int, pieces: int, edition: Edition) -> tuple[int, int]:
    """The HP and the weight of each piece."""
    rules = edition.combat.wrecks
    return math.floor(Fraction(hp * rules.hp_share, pieces)), math.floor(weight * rules.junk_weight / pieces)


def tank_blast(car: Combatant) -> Attack | None:
    return next((part.explosion for _, part, _ in car.sheet.parts if isinstance(part, FuelTank)), None)


def break_up(car: Combatant, dice: Dice, edition: Edition) -> Procedure[Combatant]:
    """The car becomes junk. If it is alight it explodes, and a regular fuel tank will follow.

    The tank blows as a turn opens, once the crew has had all its turns to run.
    """
    rules = edition.combat.wrecks
    alight = bool(car.state.fires)
    pieces = dice.total(f"the pieces of {car.name}", rules.pieces)
    car = car.with_state(replace(car.state, hull=min(car.state.hull, rules.junk_at), pieces=pieces, fires=())).halted()
    hp, weight = junk_piece(car.sheet.hp, car.sheet.weight, pieces, edition)
    text = (
        f"{car.name} {'explodes' if alight else 'breaks up'} into {counted(pieces, 'piece')} of junk, each of {hp} HP"
        f" and {weight} lb (rounded down), {rules.junk_feet} ft away."
        f" It leaves {rules.junk_debris} sq ft of debris."
    )
    yield say(text, "explosions" if alight else "wrecks", "explosion" if alight else "wreck", car=car, detail=Debris())
    if alight and tank_blast(car):
        turns = dice.total("the turns until the fuel tank blows", edition.combat.fire.tank_delay)
        car = car.with_state(replace(car.state, tank_turns=turns + 1))
        yield say(f"{car.name}'s fuel tank will blow in {counted(turns, 'turn')}.", "explosions", "explosion", car=car)
    return car


def wreckage(before: Combatant, car: Combatant, dice: Dice, edition: Edition) -> Procedure[Combatant]:
    """The junk or the debris that comes of the hull damage since `before`."""
    rules = edition.combat.wrecks
    if car.junk:
        return car
    if car.state.hull <= rules.junk_at:
        return (yield from break_up(car, dice, edition))
    if before.state.hull - car.state.hull >= rules.debris_from:
        area = rules.debris[dice.total(f"{car.name}'s debris", 1) - 1]
        yield say(f"{car.name} drops {area} sq ft of debris.", "debris", "debris", car=car, detail=Debris())
    return car
