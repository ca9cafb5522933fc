"""A car's attack, from the order to fire to the last follow-up."""

from collections.abc import Sequence

from ballistic.combat import orders
from ballistic.combat.ability import act
from ballistic.combat.car import Combatant, refuse, swapped
from ballistic.combat.chain import Procedure, Scene, forbid, say
from ballistic.combat.damage import fires_of, ignite
from ballistic.combat.hits import AnyTarget, Target, exposure, land, mark_of
from ballistic.combat.orders import Order, Trigger
from ballistic.combat.quirks import blows_back, cone_of, roll_jam
from ballistic.combat.targeting import Shooter, Sight, equipped, salvo_of
from ballistic.combat.volley import Salvo
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.numbers import counted
from ballistic.core.tables.equipment import Gun
from ballistic.core.working import Term
from ballistic.driving.conditions import Conditions


def salvos_of(
    car: Combatant, order: Order, target: AnyTarget, sight: Sight, road: Conditions, edition: Edition
) -> tuple[Salvo, ...]:
    """What to roll, with like weapons together. An attack that is impossible is refused with its reasons."""
    refuse(orders.impossible(car, order, sight, edition), "weapon")
    exposure(target, sight, edition)
    mark = mark_of(target, edition, sight.facing)
    shots: dict[Salvo, int] = {}
    for trigger in order.triggers:
        shooter = _shooter(car, trigger, order, sight, edition)
        weapon = orders.weapon_of(car, trigger, edition)
        salvo = salvo_of(weapon._replace(shots=0), shooter, mark, sight, road, edition)
        shots[salvo] = shots.get(salvo, 0) + weapon.shots
    return tuple(salvo._replace(shots=count) for salvo, count in shots.items())


def declare(
    car: Combatant, order: Order, target: AnyTarget, sight: Sight, scene: Scene, edition: Edition
) -> Procedure[None]:
    """Refuse an attack that cannot be made. The target may evade between this and `open_fire`."""
    salvos_of(car, order, target, sight, scene.road, edition)
    yield from forbid(orders.against_rules(car, order, sight, scene.road, edition), scene)


def open_fire(
    car: Combatant, order: Order, target: Target, sight: Sight, scene: Scene, edition: Edition
) -> Procedure[tuple[Combatant, Target]]:
    """Gives the firer and the target. For anything else in a flamethrower's cone, `land` the same salvos on it."""
    for trigger in order.triggers:
        item = car.item(trigger.item)
        if isinstance(item.part, Gun) and car.state.parts[trigger.item].dirty and roll_jam(item.part, scene.dice):
            car = car.with_part(trigger.item, replace(car.state.parts[trigger.item], jammed=True))
            yield say(f"{car.name}'s {item.name} jams.", "jams", "jam", car=car, gist=f"jams its {item.name}")
    firing = order._replace(triggers=tuple(t for t in order.triggers if not car.state.parts[t.item].jammed))
    salvos = salvos_of(car, firing, target, sight, scene.road, edition) if firing.triggers else ()
    car = yield from discharge(car, order, firing.triggers, sight, edition)
    return car, (yield from land(target, salvos, sight, scene, edition))


def discharge(
    car: Combatant, order: Order, firing: Sequence[Trigger], sight: Sight, edition: Edition
) -> Procedure[Combatant]:
    """What an attack costs the firer: the action, any dice for aiming, and ammunition for the weapons `firing`."""
    car = orders.paid(car, order, orders.action_of(car, order, sight), edition)
    car = car.spending(orders.aim_dice(car, order, sight, edition))
    for trigger in firing:
        car = yield from _spend(car, trigger, order, edition)
    return car


def clear_jam(car: Combatant, number: int, by: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    item = car.item(number)
    if not car.state.parts[number].jammed:
        raise InputError(f"The {item.name} is not jammed.", "item")
    car = yield from act(car, by, "full-turn", scene, edition)
    car = car.with_part(number, replace(car.state.parts[number], jammed=False))
    yield say(f"{car.who(by)} clears the {item.name}.", "jams", "jam", car=car)
    return car


def car_penalties(car: Combatant, toward: str, by: int, edition: Edition) -> tuple[Term[int], ...]:
    """What a skid, engine smoke and slatted windows cost an attack by the occupant of seat `by`."""
    smoke = sum(edition.combat.engine.results[trouble.result].to_hit for trouble in car.state.troubles)
    facing = car.sheet.facings.pick("toward", toward)
    slats = 0
    clear = by in car.state.standing or "window-armor" in vision(car)
    if facing.windows and car.state.windows[toward] and not clear and not windows_open(car, toward):
        slats = facing.windows.layers * edition.catalogue.windows[facing.windows.id].to_hit
    return (
        Term("skid", car.state.skid_to_hit, "skid-angles", ("skid",)),
        Term("engine smoke", smoke * (toward == "front"), "engine-damage"),
        Term("window armor", slats, "targeting", ("windows",)),
    )


def vision(car: Combatant) -> frozenset[str]:
    """The penalties that the car's cameras and sensors cancel for everyone aboard."""
    return frozenset(penalty for _, part in car.accessories() for penalty in part.ignores)


def windows_open(car: Combatant, side: str) -> bool:
    return any(modifier.opens for modifier in car.sheet.facings[side].window_modifiers.values())


def _shooter(car: Combatant, trigger: Trigger, order: Order, sight: Sight, edition: Edition) -> Shooter:
    accessories = {car.item(number).id: part for number, part in car.accessories()}
    penalties = car_penalties(car, orders.fired_toward(car, trigger, order), order.by, edition)
    mount = orders.mount_of(car, trigger)
    controls = orders.controls_of(car, order)
    shooter = equipped(car.skill(order.by, "gunnery"), accessories, mount, controls, sight, penalties)
    worn = (penalty for item in car.person(order.by).items(edition) for penalty in item.ignores)
    return shooter._replace(ignores=shooter.ignores.union(worn))


def _spend(car: Combatant, trigger: Trigger, order: Order, edition: Edition) -> Procedure[Combatant]:
    item = car.item(trigger.item)
    part = car.state.parts[trigger.item]
    weapon = orders.weapon_of(car, trigger, edition)
    if item.kind == "rocket":
        car = car.used_up(trigger.item)
        yield say(f"{car.name} fires a {item.name}.", "rocket-fire", car=car)
        return car
    lot = orders.lot_of(car, trigger)
    rounds = swapped(part.rounds, lot, part.rounds[lot] - weapon.shots)
    drum = orders.drum_of(item.lots[lot], edition)
    # The next turn to open is the one that the change takes.
    emptied = any(rounds) and weapon.shots == orders.in_feed(car, trigger, edition)
    waits = drum.turns_to_change + 1 if drum and emptied else 0
    car = car.with_part(trigger.item, replace(part, rounds=rounds, fired=part.fired + weapon.shots, waits=waits))
    text = f"{car.name} fires {counted(weapon.shots, 'shot')} from its {item.name}, and has {sum(rounds)} left."
    yield say(f"{text} It must now change drums." if waits else text, "rate-of-fire", car=car)
    cone = cone_of(item.part)
    if cone and blows_back(cone, orders.fired_toward(car, trigger, order), car.speed):
        text = f"Over {cone.safe_forward_speed} mph, the flames blow back on {car.name}."
        yield say(text, "flamethrower", "flamer", car=car)
        car = yield from ignite(car, fires_of([weapon.attack], "front"))
    return car
