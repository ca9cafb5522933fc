"""A volley landing on a car, on a pedestrian or on an object."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar, cast

from ballistic.combat import volley
from ballistic.combat.aftermath import aftermath
from ballistic.combat.car import Combatant, swapped
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.damage import (
    FLANKS,
    TIRE_SIDES,
    facing_cover,
    fires_of,
    guard,
    hurt,
    hurt_body,
    hurt_part,
    less,
    part_cover,
    scorch,
    strike_can,
    strike_part,
    tire_cover,
)
from ballistic.combat.targeting import Mark, Sight
from ballistic.combat.volley import Cover, Salvo, Struck, incendiary, roll_volley
from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.limits import LARGEST
from ballistic.core.lookup import Index
from ballistic.core.names import slug
from ballistic.core.numbers import check_range
from ballistic.core.tables.equipment import Mount
from ballistic.core.tables.parts import Attack
from ballistic.core.work import relay
from ballistic.crew.harm import Source, stun, wound
from ballistic.crew.occupant import Occupant, armor_dv, can_burn
from ballistic.driving.checks import direct_crash
from ballistic.driving.hazards import Hazard
from ballistic.driving.motion import TIRES


@dataclass(frozen=True)
class Thing:
    """An object that can be shot."""

    name: str
    hp: int
    rating: int


AnyTarget = Combatant | Occupant | Thing
# For a procedure that gives back the kind of target that it was given.
Target = TypeVar("Target", bound=AnyTarget)


def mark_of(target: AnyTarget, edition: Edition, facing: str = "rear") -> Mark:
    """How hard it is to hit."""
    ratings = edition.turn.hit_ratings
    if isinstance(target, Combatant):
        jams = frozenset(key for _, part in target.accessories() for key in part.jams)
        return Mark(ratings.pick("rating", "car-side" if facing in FLANKS else "car-rear").hr, target.sheet.size, jams)
    return Mark(target.rating if isinstance(target, Thing) else ratings.pick("rating", "human").hr, is_car=False)


def exposure(target: AnyTarget, sight: Sight, edition: Edition) -> tuple[Cover, int]:
    """The armor over whatever is aimed at, and the HP behind it."""
    if not isinstance(target, Combatant):
        if sight.aim != "body":
            raise InputError("only a car has parts to aim at", "aim")
        if isinstance(target, Thing):
            return Cover(), target.hp
        return Cover(worn_dv=armor_dv(target, edition), feels_stun=True), target.hp + target.armor_hp
    state = target.state
    if sight.aim == "body":
        return facing_cover(target, sight.facing), state.hull
    if sight.aim == "tire":
        hp = Index(zip(TIRES, state.motion.tires or (), strict=True)).pick("tire", sight.tire)
        return tire_cover(target, TIRE_SIDES[slug(sight.tire)], edition), hp
    if sight.aim == "driver":
        windows = guard(target.sheet.facings[sight.facing].windows, state.windows.get(sight.facing, 0))
        driver = target.driver
        cover = windows._replace(worn_dv=armor_dv(driver, edition), feels_stun=True)
        return cover, driver.hp + driver.armor_hp + state.foam_hp
    number, lot = aimed_part(target, sight)
    return part_cover(target, number, lot, edition), state.parts[number].hp if lot is None else 1


def land(target: Target, salvos: Sequence[Salvo], sight: Sight, scene: Scene, edition: Edition) -> Procedure[Target]:
    """Roll a volley, apply it, and follow up once."""

    def about_target(report: Report) -> list[Report]:
        return [report if report.car else report._replace(who=target.name)]

    return cast(Target, (yield from relay(_land(target, salvos, sight, scene, edition), about_target)))


def _land(
    target: AnyTarget, salvos: Sequence[Salvo], sight: Sight, scene: Scene, edition: Edition
) -> Procedure[AnyTarget]:
    cover, _ = exposure(target, sight, edition)
    if isinstance(target, Combatant):
        return (yield from _land_on_car(target.afresh(), salvos, sight, scene, edition))
    if isinstance(target, Thing):
        struck = yield from roll_volley(salvos, cover, scene.dice, edition)
        after = replace(target, hp=max(target.hp - struck.through, 0))
        fate = f"has {after.hp} HP left" if after.hp else "is destroyed"
        yield say(f"{target.name} {fate}.", "damage", detail=after)
        return after
    for salvo in salvos:
        shield = cover._replace(worn_dv=None) if salvo.attack.fire else cover
        struck = yield from roll_volley([salvo], shield, scene.dice, edition)
        if any(struck.hits):
            target = yield from hurt_by(target, struck.through, salvo.attack, edition)
    return target


def splash(person: Occupant, attack: Attack, damage: int, feet: int, edition: Edition) -> Procedure[Occupant]:
    """A pedestrian `feet` from a blast whose dice came to `damage`."""
    check_range("feet", feet, 0, LARGEST)
    left = volley.splash_damage(damage, attack, feet, edition)
    yield say(f"At {feet} ft, the blast deals {left} damage to {person.name}, rounded down.", "blast", "blast")
    return (yield from hurt_by(person, left, attack, edition)) if left else person


def _strike(
    car: Combatant, salvos: Sequence[Salvo], sight: Sight, dice: Dice, edition: Edition
) -> Procedure[tuple[Combatant, list[Attack]]]:
    """A volley on whatever is aimed at, with no follow-up. Gives the attack of each hit."""
    if sight.aim == "body":
        return (yield from strike_facing(car, sight.facing, salvos, dice, edition))
    struck = yield from roll_volley(salvos, exposure(car, sight, edition)[0], dice, edition)
    if landed := _landed(salvos, struck.hits):
        fire = any(map(incendiary, landed))
        if sight.aim == "driver" and all(hit.stun for hit in landed):
            return (yield from _stun_driver(car, sight.facing, struck, landed[0], edition)), landed
        car = yield from _strike_aimed(car, sight, struck, fire, dice, edition)
    return car, landed


def strike_facing(
    car: Combatant, facing: str, salvos: Sequence[Salvo], dice: Dice, edition: Edition
) -> Procedure[tuple[Combatant, list[Attack]]]:
    """Shots first and then flames, with no follow-up. Gives the attack of each hit."""
    shots = [salvo for salvo in salvos if not salvo.attack.fire]
    cover = facing_cover(car, facing)
    struck = yield from roll_volley(shots, cover, dice, edition)
    if landed := _landed(shots, struck.hits):
        source: Source = "fire" if all(map(incendiary, landed)) else "shot"
        car = yield from hurt_body(car, facing, struck.armor, struck.through, source, edition)
    for salvo in (salvo for salvo in salvos if salvo.attack.fire):
        hits = yield from volley.roll_hits(salvo, dice)
        for _ in range(hits):
            rolled = max(dice.total(f"the {salvo.name}'s damage", salvo.attack.damage), 0)
            burst = volley.blast_of(salvo.name, salvo.attack, rolled)
            yield say(f"The {salvo.name} deals {rolled} damage.", "damage", detail=burst)
            share = volley.factor(salvo.attack, cover._replace(fire_factor=1), edition, stopped=False)
            car = yield from scorch(car, facing, rolled * share, dice, edition)
            landed.append(salvo.attack)
    return car, landed


def wear_tire(car: Combatant, tire: str, damage: int) -> Procedure[Combatant]:
    motion = car.state.motion
    place = TIRES.index(tire)
    assert motion.tires
    left = max(motion.tires[place] - damage, 0)
    car = car.with_motion(replace(motion, tires=swapped(motion.tires, place, left)))
    yield say(f"{car.name}'s {tire} tire takes {damage} damage, and has {left} HP left.", "part-damage", car=car)
    return car


def strike_tire(car: Combatant, tire: str, damage: int) -> Procedure[Combatant]:
    """An attack on a tire, which also strikes any motor in its hub."""
    car = yield from wear_tire(car, tire, damage)
    if car.sheet.plant.in_hub and TIRES.index(tire) in car.numbers("motor"):
        car = yield from hurt_part(car, TIRES.index(tire), damage)
    return car


def _landed(salvos: Sequence[Salvo], hits: Sequence[int]) -> list[Attack]:
    return [salvo.attack for salvo, count in zip(salvos, hits, strict=True) for _ in range(count)]


def aimed_part(car: Combatant, sight: Sight) -> tuple[int, int | None]:
    """A shot at anything in a mount strikes the mount. One at ammunition finds the first can that is outside."""
    item = car.item(sight.item)
    if sight.aim == "ammunition":
        if not item.lots:
            raise InputError(f"{item.name} has no ammunition can", "item")
        check_range("lot", sight.lot, 0, len(item.lots) - 1)
    lot = next((n for n, can in enumerate(item.lots) if n >= sight.lot and can.zone == "exterior"), sight.lot)
    zone = item.lots[lot].zone if sight.aim == "ammunition" else item.zone
    if zone != "exterior" or not car.live(sight.item):
        raise InputError(f"only what is still on the outside of {car.name} can be aimed at", "item")
    if item.mount is not None and item.zone == zone:
        return item.mount, None
    return sight.item, lot if sight.aim == "ammunition" else None


def _land_on_car(
    before: Combatant, salvos: Sequence[Salvo], sight: Sight, scene: Scene, edition: Edition
) -> Procedure[Combatant]:
    car, landed = yield from _strike(before, salvos, sight, scene.dice, edition)
    blasted = any(hit.blast and not hit.stun for hit in landed)
    then = Hazard(crash=direct_crash(1, edition)) if blasted else None
    return (yield from aftermath(before, car, scene, edition, then=then, fires=fires_of(landed, sight.facing)))


def _stun_driver(car: Combatant, facing: str, struck: Struck, attack: Attack, edition: Edition) -> Procedure[Combatant]:
    car = car.with_state(replace(car.state, windows=less(car.state.windows, facing, struck.armor)))
    if not struck.through or car.state.foam_hp or car.state.wheel in car.state.gone:
        return car
    driver = yield from hurt_by(car.named(car.state.wheel), struck.through, attack, edition)
    return car.with_person(car.state.wheel, driver)


def _strike_aimed(
    car: Combatant, sight: Sight, struck: Struck, fire: bool, dice: Dice, edition: Edition
) -> Procedure[Combatant]:
    state = car.state
    _, armor, through = struck
    if armor:
        yield say(f"The armor over it takes {armor} damage.", "part-damage", "part-damage")
    if sight.aim == "driver":
        car = car.with_state(replace(car.state, windows=less(state.windows, sight.facing, armor)))
        return (yield from hurt(car, state.wheel, through, "fire" if fire else "shot", edition))
    if sight.aim == "tire":
        tire = slug(sight.tire)
        car = car.with_state(replace(state, wheelguards=less(state.wheelguards, TIRE_SIDES[tire], armor)))
        return (yield from strike_tire(car, tire, through))
    number, lot = aimed_part(car, sight)
    part = state.parts[number]
    item = car.item(number)
    # What got through has passed the shell, so the shell is lifted while that is applied.
    if lot is not None:
        car = car.with_part(number, replace(part, can_armor=swapped(part.can_armor, lot, 0)))
        car = yield from strike_can(car, number, lot, through, sight.facing, dice, edition, fire=fire)
        can_armor = swapped(part.can_armor, lot, part.can_armor[lot] - armor)
        return car.with_part(number, replace(car.state.parts[number], can_armor=can_armor))
    car = car.with_part(number, replace(part, shell=0))
    car = yield from strike_part(car, number, through, sight.facing, dice, edition, fire=fire)
    car = car.with_part(number, replace(car.state.parts[number], shell=part.shell - armor))
    for place, member in enumerate(car.sheet.crew):
        if member.station == number and isinstance(item.part, Mount):
            car = yield from hurt(car, place, through, "fire" if fire else "shot", edition)
    return car


def hurt_by(person: Occupant, damage: int, attack: Attack, edition: Edition) -> Procedure[Occupant]:
    """Damage that has reached a pedestrian, as the wounds, stun or fire that this attack deals."""
    if attack.stun:
        always = any(item.always_stuns and item.attack == attack for item in edition.gear.weapons.values())
        change = stun(person, damage, "shot", edition, always=always)
    else:
        change = wound(person, damage, "fire" if incendiary(attack) else "shot", edition)
    yield from map(Report, change.steps)
    if attack.burn_time and can_burn(person, edition) and change.after.state != "dead":
        fire = fires_of([attack], person.name)[0]
        text = f"{person.name} is on fire, and takes {fire.damage} damage a turn, with a Burn Time of {fire.burn_time}."
        yield say(text, "burning-people", "burning-people", detail=fire, gist="catches fire", who=person.name)
    return change.after
