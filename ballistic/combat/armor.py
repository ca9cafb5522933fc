"""What stands between a hit and each thing that it can strike."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from ballistic.combat.car import Combatant
from ballistic.combat.volley import Cover
from ballistic.core.edition import Edition
from ballistic.core.tables.parts import RunningGear
from ballistic.garage.armor import Layers

TIRE_SIDES = {"front-left": "left", "front-right": "right", "rear-left": "left", "rear-right": "right"}


def layered(runs: Sequence[Layers], hp: int) -> Cover:
    """Armor, listed from the outside in, that has `hp` left. The outermost surviving layer gives the DV."""
    full, layers = sum(run.hp for run in runs), sum(run.layers for run in runs)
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
