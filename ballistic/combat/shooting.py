"""A car's attack, from the order to fire to the last follow-up, and the reactions to one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ballistic.combat.ability import acted, cannot_act, dice_left
from ballistic.combat.car import Combatant, refuse, swapped
from ballistic.combat.chain import Procedure, Report, Scene, say
from ballistic.combat.damage import fires_of, ignite
from ballistic.combat.hits import Target, Thing, exposure, land, mark_of
from ballistic.combat.quirks import blows_back, roll_jam
from ballistic.combat.targeting import Shooter, Sight, Weapon, equipped, objections, salvo_of
from ballistic.combat.volley import Salvo
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import check_range, counted
from ballistic.core.tables.equipment import Accessory, Ammunition, Gun, Mount
from ballistic.core.tables.parts import SIDES
from ballistic.core.working import Step, Term
from ballistic.crew.occupant import Occupant
from ballistic.driving.conditions import Conditions
from ballistic.driving.evasion import evade, forbidden

_OPPOSITE = {"front": "rear", "rear": "front", "left": "right", "right": "left"}
_FULL_CIRCLE = 360


class Trigger(NamedTuple):
    """One weapon, by its place in the sheet. By default it fires all it can, from its first lot with any."""

    item: int
    shots: int | None = None
    lot: int | None = None


class Order(NamedTuple):
    """Who fires what. `toward` is the side of their own car to fire from; by default, the weapon's facing."""

    triggers: tuple[Trigger, ...]
    by: int = 0
    toward: str | None = None
    counter: bool = False


def lot_of(car: Combatant, trigger: Trigger) -> int:
    rounds = car.state.parts[trigger.item].rounds
    if trigger.lot is None:
        return next((lot for lot, left in enumerate(rounds) if left), 0)
    check_range("lot", trigger.lot, 0, max(len(rounds) - 1, 0))
    return trigger.lot


def shots_ready(car: Combatant, trigger: Trigger, edition: Edition) -> int:
    """What is left of this round's rate of fire, as far as the belt or drum allows."""
    item, part = car.item(trigger.item), car.state.parts[trigger.item]
    if not car.live(trigger.item) or part.jammed or part.waits:
        return 0
    if item.kind == "rocket":
        return 1
    return min((item.rof or 0) - part.fired, _in_feed(car, trigger, edition)) if item.lots else 0


def why_not(car: Combatant, order: Order, sight: Sight, road: Conditions, edition: Edition) -> tuple[Step, ...]:
    """Every reason that this attack cannot be made. None means that it can."""
    if not order.triggers:
        raise InputError("choose a weapon to fire", "weapon")
    if order.toward not in (None, *SIDES):
        raise InputError(f"a target lies to the {', '.join(SIDES)}, not {order.toward}", "toward")
    for trigger in order.triggers:
        if (item := car.item(trigger.item)).kind not in ("gun", "rocket"):
            return (Step(f"The {item.name} is not a gun or a rocket.", "shooting"),)
    action = _action(car, order, sight)
    reasons = cannot_act(car, order.by, None if order.counter else action, edition)
    if car.wrecked or car.state.motion.rolling:
        reasons.append(Step(f"{car.name} is {'a wreck' if car.wrecked else 'rolling'}.", "shooting"))
    if order.counter and car.state.reaction == "evade":
        reasons.append(Step(f"{car.name} has evaded this round, so it cannot counter-attack.", "counter-attacks"))
    if order.counter and action != "simple":
        reasons.append(Step("A counter-attack cannot be aimed or steered.", "counter-attacks", ("counter-attack",)))
    if _aim_dice(car, order, sight, edition) > dice_left(car, road, edition):
        reasons.append(Step("The driver has no handling die left to aim with.", "aimed-shots", ("aimed",)))
    reasons += _link_faults(car, order, edition)
    for trigger in order.triggers:
        reasons += _weapon_faults(car, trigger, order, sight, edition)
    return tuple(dict.fromkeys(reasons))


def salvos_of(
    car: Combatant, order: Order, target: Combatant | Occupant | Thing, sight: Sight, road: Conditions, edition: Edition
) -> tuple[Salvo, ...]:
    """What to roll, with like weapons together. An attack that cannot be made is refused with its reasons."""
    refuse(why_not(car, order, sight, road, edition), "weapon")
    exposure(target, sight, edition)
    shots: dict[Salvo, int] = {}
    for trigger in order.triggers:
        shooter, weapon = _shooter(car, trigger, order, sight, edition), weapon_of(car, trigger, edition)
        salvo = salvo_of(weapon._replace(shots=0), shooter, mark_of(target, edition), sight, road, edition)
        shots[salvo] = shots.get(salvo, 0) + weapon.shots
    return tuple(salvo._replace(shots=count) for salvo, count in shots.items())


def attack(
    car: Combatant, order: Order, target: Target, sight: Sight, scene: Scene, edition: Edition
) -> Procedure[tuple[Combatant, Target]]:
    """Gives the firer and the target. For anything else in a flamethrower's cone, `land` the same salvos on it."""
    salvos_of(car, order, target, sight, scene.road, edition)
    for trigger in order.triggers:
        item = car.item(trigger.item)
        if isinstance(item.part, Gun) and car.state.parts[trigger.item].dirty and roll_jam(item.part, scene.dice):
            car = car.with_part(trigger.item, jammed=True)
            yield say(f"The {item.name} jams.", "jams", "jam", car=car)
    firing = order._replace(triggers=tuple(t for t in order.triggers if not car.state.parts[t.item].jammed))
    salvos = salvos_of(car, firing, target, sight, scene.road, edition) if firing.triggers else ()
    car = yield from discharge(car, order, firing.triggers, sight, edition)
    return car, (yield from land(target, salvos, sight, scene, edition))


def discharge(
    car: Combatant, order: Order, firing: Sequence[Trigger], sight: Sight, edition: Edition
) -> Procedure[Combatant]:
    """What an attack costs the firer: the action, any dice for aiming, and ammunition for the weapons `firing`."""
    car = (
        car.but(reaction="counter-attack")
        if order.counter
        else acted(car, order.by, _action(car, order, sight), edition)
    )
    car = car.but(dice_spent=car.state.dice_spent + _aim_dice(car, order, sight, edition))
    for trigger in firing:
        car = yield from _spend(car, trigger, order, edition)
    return car


def evading(car: Combatant, spent: int, road: Conditions, edition: Edition) -> Combatant:
    """The car once it has paid for evasive action."""
    refuse(cannot_act(car, car.state.wheel, None, edition), "dice")
    if car.state.reaction == "counter-attack" or car.state.motion.rolling:
        why = "is rolling" if car.state.motion.rolling else "has counter-attacked this round"
        raise InputError(f"{car.name} {why}, so it cannot evade", "dice")
    check_range("dice", spent, 0, dice_left(car, road, edition))
    refuse([no.step] if (no := forbidden(spent, car.speed, edition)) else [], "dice")
    return car.but(reaction="evade", dice_spent=car.state.dice_spent + spent)


def take_evasion(car: Combatant, spent: int, scene: Scene, edition: Edition) -> Procedure[tuple[Combatant, int]]:
    """Gives the car, and the `evasion` for the `Sight` of the attack on it."""
    car = evading(car, spent, scene.road, edition)
    evasion = evade(spent, car.speed, scene.dice, edition)
    yield Report(evasion.step, car)
    return car, evasion.bonus


def clear_jam(car: Combatant, number: int, by: int, edition: Edition) -> Procedure[Combatant]:
    item = car.item(number)
    refuse(cannot_act(car, by, "full-turn", edition), "by")
    refuse([] if car.state.parts[number].jammed else [f"The {item.name} is not jammed."], "item")
    car = acted(car, by, "full-turn", edition).with_part(number, jammed=False)
    yield say(f"{car.person(by).name} clears the {item.name}.", "jams", "jam", car=car)
    return car


def car_penalties(car: Combatant, toward: str, edition: Edition) -> tuple[Term[int], ...]:
    """What a skid, engine smoke and slatted windows cost any attack from this car."""
    smoke = sum(edition.combat.engine.results[trouble.result].to_hit for trouble in car.state.troubles)
    facing, slats = car.sheet.facings.pick("toward", toward), 0
    clear = any("window-armor" in part.ignores for _, part in car.accessories())
    if facing.windows and car.state.windows[toward] and not clear and not windows_open(car, toward):
        slats = facing.windows.layers * edition.catalogue.windows[facing.windows.id].to_hit
    return (
        Term("skid", car.state.skid_to_hit, "skid-angles", ("skid",)),
        Term("engine smoke", smoke * (toward == "front"), "engine-damage"),
        Term("window armor", slats, "targeting", ("windows",)),
    )


def windows_open(car: Combatant, side: str) -> bool:
    return any(modifier.opens for modifier in car.sheet.facings[side].window_modifiers.values())


def _mount(car: Combatant, trigger: Trigger) -> Mount | None:
    number = car.item(trigger.item).mount
    part = None if number is None else car.item(number).part
    return part if isinstance(part, Mount) else None


def _controls(car: Combatant, order: Order) -> Accessory | None:
    """The gun controls that the firer sits at."""
    station = car.sheet.crew[order.by].station if order.by != car.state.wheel else None
    return dict(car.accessories()).get(-1 if station is None else station)


def fired_toward(car: Combatant, trigger: Trigger, order: Order) -> str:
    return order.toward or car.item(trigger.item).facing or "front"


def _action(car: Combatant, order: Order, sight: Sight) -> str:
    if any(mod.full_turn for trigger in order.triggers for mod in car.item(trigger.item).modifiers.values()):
        return "full-turn"
    return "simple" if sight.aim == "body" else "complex"


def _aim_dice(car: Combatant, order: Order, sight: Sight, edition: Edition) -> int:
    linked = any(part.free_aim and not part.crewed for _, part in car.accessories())
    return edition.combat.targeting.aim_dice * (sight.aim != "body" and order.by == car.state.wheel and not linked)


def _in_feed(car: Combatant, trigger: Trigger, edition: Edition) -> int:
    lot = car.item(trigger.item).lots[number := lot_of(car, trigger)]
    left = car.state.parts[trigger.item].rounds[number]
    drum = edition.catalogue.drums.get(lot.part.drum) if isinstance(lot.part, Ammunition) else None
    return min(left, drum.holds - (lot.count - left) % drum.holds) if drum else left


def weapon_of(car: Combatant, trigger: Trigger, edition: Edition) -> Weapon:
    item = car.item(trigger.item)
    source = item.lots[lot_of(car, trigger)] if item.lots else item
    assert source.attack
    shots = shots_ready(car, trigger, edition) if trigger.shots is None else trigger.shots
    return Weapon(item.name, source.attack, shots, item.part, source.modifiers)


def _shooter(car: Combatant, trigger: Trigger, order: Order, sight: Sight, edition: Edition) -> Shooter:
    accessories = {car.item(number).id: part for number, part in car.accessories()}
    skill, penalties = car.skill(order.by, "gunnery"), car_penalties(car, fired_toward(car, trigger, order), edition)
    return equipped(skill, accessories, _mount(car, trigger), _controls(car, order), sight, penalties)


def _link_faults(car: Combatant, order: Order, edition: Edition) -> Iterator[Step]:
    items, most = [car.item(trigger.item) for trigger in order.triggers], edition.catalogue.firelink.most
    if len({trigger.item for trigger in order.triggers}) < len(items):
        yield Step("A weapon can fire only once in an attack.", "rate-of-fire")
    if len(items) > most:
        yield Step(f"No more than {most} weapons can fire together.", "rate-of-fire", ("rocket-fire",))
    links = {("rockets",) if item.kind == "rocket" else item.link for item in items}
    if len(items) > 1 and (len(links) > 1 or "" in links):
        yield Step("Only rockets, or weapons on one firelink, can fire together.", "rate-of-fire", ("firelink",))
    if len({fired_toward(car, trigger, order) for trigger in order.triggers}) > 1:
        yield Step("These weapons do not point the same way.", "rate-of-fire")


def _weapon_faults(car: Combatant, trigger: Trigger, order: Order, sight: Sight, edition: Edition) -> Iterator[Step]:
    item, part = car.item(trigger.item), car.state.parts[trigger.item]
    mount, toward, name = _mount(car, trigger), fired_toward(car, trigger, order), f"The {item.name}"
    ready, weapon = shots_ready(car, trigger, edition), weapon_of(car, trigger, edition)
    yield from objections(weapon, sight)
    if not car.live(trigger.item):
        yield Step(f"{name} is {'spent' if part.spent else 'destroyed'}.", "part-damage")
    elif part.jammed or part.waits:
        yield Step(f"{name} is {'jammed' if part.jammed else 'changing its drum'}.", "jams")
    elif part.fired and (not order.counter or part.fired == item.rof):
        yield Step(f"{name} has already fired this round.", "rate-of-fire")
    elif not ready:
        yield Step(f"{name} is out of ammunition.", "rate-of-fire")
    elif not 1 <= weapon.shots <= ready:
        yield Step(f"{name} can fire from 1 to {counted(ready, 'shot')} now, not {weapon.shots}.", "rate-of-fire")
    if item.arc < _FULL_CIRCLE and (toward == _OPPOSITE[item.facing or "front"] if item.arc else toward != item.facing):
        yield Step(f"{name} cannot point to the {toward}.", "shooting")
    if sight.aim != "body" and not mount:
        yield Step(f"{name} is fixed, so it cannot be aimed at a part.", "aimed-shots", ("aimed",))
    if mount and mount.crewed:
        if car.sheet.crew[order.by].station != item.mount:
            yield Step(f"{name} is on a pintle, which only its own gunner can fire.", "shooting")
    elif not _controls(car, order) and (order.by != car.state.wheel or _action(car, order, sight) == "full-turn"):
        yield Step(f"{name} needs a gunner who is at the gun controls.", "shooting", ("gunners",))


def _spend(car: Combatant, trigger: Trigger, order: Order, edition: Edition) -> Procedure[Combatant]:
    item, part, weapon = car.item(trigger.item), car.state.parts[trigger.item], weapon_of(car, trigger, edition)
    if item.kind == "rocket":
        car = car.with_part(trigger.item, spent=True)
        yield say(f"{car.name} fires a {item.name}.", "rocket-fire", car=car)
        return car
    lot = lot_of(car, trigger)
    rounds, family = swapped(part.rounds, lot, part.rounds[lot] - weapon.shots), item.lots[lot].part
    drum = edition.catalogue.drums.get(family.drum) if isinstance(family, Ammunition) else None
    # The next turn to open is the one that the change takes.
    waits = drum.turns_to_change + 1 if drum and any(rounds) and weapon.shots == _in_feed(car, trigger, edition) else 0
    car = car.with_part(trigger.item, rounds=rounds, fired=part.fired + weapon.shots, waits=waits)
    text = f"{car.name} fires {counted(weapon.shots, 'shot')} from its {item.name}, and has {sum(rounds)} left."
    yield say(text + " It must now change drums." * bool(waits), "rate-of-fire", car=car)
    cone = item.part.cone if isinstance(item.part, Gun) else None
    if cone and blows_back(cone, fired_toward(car, trigger, order), car.speed):
        yield say(f"Over {cone.safe_forward_speed} mph, the flames blow back.", "flamethrower", "flamer", car=car)
        car = yield from ignite(car, fires_of([weapon.attack], "front"))
    return car
