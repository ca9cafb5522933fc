"""An order to fire a car's weapons: what it takes, and every reason that it cannot be carried out."""

from collections.abc import Iterator
from typing import NamedTuple

from ballistic.combat.ability import acted, dice_left, no_time, unable
from ballistic.combat.car import Combatant
from ballistic.combat.targeting import Sight, Weapon, attack_action, objections
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.numbers import check_range, counted
from ballistic.core.tables.equipment import Accessory, Ammunition, Drum, Mount
from ballistic.core.tables.parts import SIDES
from ballistic.core.working import Step
from ballistic.driving.conditions import Conditions
from ballistic.garage.fitted import Lot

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
    item = car.item(trigger.item)
    part = car.state.parts[trigger.item]
    if not car.live(trigger.item) or part.jammed or part.waits:
        return 0
    if item.kind == "rocket":
        return 1
    return min(max((item.rof or 0) - part.fired, 0), in_feed(car, trigger, edition)) if item.lots else 0


def against_attack(car: Combatant, order: Order, action: str, edition: Edition) -> list[Step]:
    """The rules that this order would break, whatever the weapon."""
    reasons = [] if order.counter else no_time(car, order.by, action, edition)
    if car.state.motion.rolling:
        reasons.append(Step(f"{car.name} is rolling.", "shooting"))
    if order.counter and car.state.reaction == "evade":
        reasons.append(Step(f"{car.name} has evaded this round, so it cannot counter-attack.", "counter-attacks"))
    begun = car.state.maneuvered or car.state.move_over or any(car.state.points_spent)
    if action == "full-turn" and begun and not order.counter:
        text = f"A steered rocket must be fired as the turn begins, and {car.name} has already acted."
        reasons.append(Step(text, "rocket-fire"))
    return reasons + against_counter(action) if order.counter else reasons


def against_counter(action: str) -> list[Step]:
    text = "A counter-attack cannot be aimed or steered."
    return [] if action == "simple" else [Step(text, "counter-attacks", ("counter-attack",))]


def paid(car: Combatant, order: Order, action: str, edition: Edition) -> Combatant:
    """The car once it has paid for an order: with its reaction for a counter-attack, or else with the action."""
    if order.counter:
        return car.with_state(replace(car.state, reaction="counter-attack"))
    return acted(car, order.by, action, edition)


def why_not(car: Combatant, order: Order, sight: Sight, road: Conditions, edition: Edition) -> tuple[Step, ...]:
    """Every reason that this attack cannot be made. None means that it can."""
    return impossible(car, order, sight, edition) or against_rules(car, order, sight, road, edition)


def impossible(car: Combatant, order: Order, sight: Sight, edition: Edition) -> tuple[Step, ...]:
    """What no referee can overrule, because there would be nothing to roll."""
    if not order.triggers:
        raise InputError("choose a weapon to fire", "weapon")
    if order.toward not in (None, *SIDES):
        raise InputError(f"a target lies to the {', '.join(SIDES)}, not {order.toward}", "toward")
    for trigger in order.triggers:
        if (item := car.item(trigger.item)).kind not in ("gun", "rocket"):
            return (Step(f"The {item.name} is not a gun or a rocket.", "shooting"),)
    reasons = unable(car, order.by)
    if len({trigger.item for trigger in order.triggers}) < len(order.triggers):
        reasons.append(Step("A weapon can fire only once in an attack.", "rate-of-fire"))
    for trigger in order.triggers:
        reasons += _weapon_faults(car, trigger, sight, edition)
    return tuple(dict.fromkeys(reasons))


def against_rules(car: Combatant, order: Order, sight: Sight, road: Conditions, edition: Edition) -> tuple[Step, ...]:
    """The rules that a possible attack would break."""
    reasons = against_attack(car, order, action_of(car, order, sight), edition)
    if car.wrecked:
        reasons.append(Step(f"{car.name} is a wreck.", "shooting"))
    reasons += against_aiming(car, order, sight, road, edition)
    reasons += _link_faults(car, order, edition)
    for trigger in order.triggers:
        reasons += _firing_faults(car, trigger, order, sight, edition)
    return tuple(dict.fromkeys(reasons))


def against_aiming(car: Combatant, order: Order, sight: Sight, road: Conditions, edition: Edition) -> list[Step]:
    if aim_dice(car, order, sight, edition) > dice_left(car, road, edition):
        return [Step(f"{car.name} has no handling die left to aim with.", "aimed-shots", ("aimed",))]
    return []


def bears(facing: str | None, arc: int, toward: str) -> bool:
    """Can a weapon with that arc about its facing point to that side of its car?"""
    if not arc:
        return toward == facing
    return arc >= _FULL_CIRCLE or toward != _OPPOSITE[facing or "front"]


def mount_of(car: Combatant, trigger: Trigger) -> Mount | None:
    number = car.item(trigger.item).mount
    part = None if number is None else car.item(number).part
    return part if isinstance(part, Mount) else None


def controls_of(car: Combatant, order: Order) -> Accessory | None:
    """The gun controls that the firer sits at."""
    seated = order.by != car.state.wheel and order.by not in car.state.standing
    station = car.sheet.crew[order.by].station if seated else None
    return None if station is None else dict(car.accessories()).get(station)


def fired_toward(car: Combatant, trigger: Trigger, order: Order) -> str:
    return order.toward or car.item(trigger.item).facing or "front"


def action_of(car: Combatant, order: Order, sight: Sight) -> str:
    modifiers = (mod for trigger in order.triggers for mod in car.item(trigger.item).modifiers.values())
    return attack_action(modifiers, sight)


def aim_dice(car: Combatant, order: Order, sight: Sight, edition: Edition) -> int:
    """The handling dice that a driver pays to aim."""
    linked = any(part.free_aim and not part.crewed for _, part in car.accessories())
    pays = sight.aim != "body" and order.by == car.state.wheel and not linked
    return edition.combat.targeting.aim_dice if pays else 0


def drum_of(lot: Lot, edition: Edition) -> Drum | None:
    return edition.catalogue.drums.get(lot.part.drum) if isinstance(lot.part, Ammunition) else None


def in_feed(car: Combatant, trigger: Trigger, edition: Edition) -> int:
    """The rounds that can be fired before a drum must be changed."""
    number = lot_of(car, trigger)
    lot = car.item(trigger.item).lots[number]
    left = car.state.parts[trigger.item].rounds[number]
    drum = drum_of(lot, edition)
    return min(left, drum.holds - (lot.count - left) % drum.holds) if drum else left


def weapon_of(car: Combatant, trigger: Trigger, edition: Edition) -> Weapon:
    item = car.item(trigger.item)
    source = item.lots[lot_of(car, trigger)] if item.lots else item
    assert source.attack
    shots = _most_shots(car, trigger, edition) if trigger.shots is None else trigger.shots
    return Weapon(item.name, source.attack, shots, item.part, source.modifiers)


def _most_shots(car: Combatant, trigger: Trigger, edition: Edition) -> int:
    """A gun with nothing left of its rate of fire gets it all again, if the referee lets it fire."""
    part = car.state.parts[trigger.item]
    rested = car.with_part(trigger.item, replace(part, fired=0)) if part.fired else car
    return shots_ready(car, trigger, edition) or shots_ready(rested, trigger, edition)


def _open_drum(car: Combatant, number: int, edition: Edition) -> int | None:
    """The lot whose drum is partly fired."""
    for place, (lot, left) in enumerate(zip(car.item(number).lots, car.state.parts[number].rounds, strict=True)):
        if (drum := drum_of(lot, edition)) and left and (lot.count - left) % drum.holds:
            return place
    return None


def _link_faults(car: Combatant, order: Order, edition: Edition) -> Iterator[Step]:
    items = [car.item(trigger.item) for trigger in order.triggers]
    most = edition.catalogue.firelink.most
    if len(items) > most:
        yield Step(f"No more than {most} weapons can fire together.", "rate-of-fire", ("rocket-fire",))
    links = {("rockets",) if item.kind == "rocket" else item.link for item in items}
    if len(items) > 1 and (len(links) > 1 or "" in links):
        yield Step("Only rockets, or weapons on one firelink, can fire together.", "rate-of-fire", ("firelink",))
    if len({fired_toward(car, trigger, order) for trigger in order.triggers}) > 1:
        yield Step("These weapons do not point the same way.", "rate-of-fire")


def _weapon_faults(car: Combatant, trigger: Trigger, sight: Sight, edition: Edition) -> Iterator[Step]:
    part = car.state.parts[trigger.item]
    name = f"The {car.item(trigger.item).name}"
    ready = _most_shots(car, trigger, edition)
    weapon = weapon_of(car, trigger, edition)
    yield from objections(weapon, sight)
    if not car.live(trigger.item):
        yield Step(f"{name} is {'spent' if part.spent else 'destroyed'}.", "part-damage")
    elif part.jammed or part.waits:
        yield Step(f"{name} is {'jammed' if part.jammed else 'changing its drum'}.", "jams")
    elif not ready:
        yield Step(f"{name} is out of ammunition.", "rate-of-fire")
    elif not 1 <= weapon.shots <= ready:
        yield Step(f"{name} can fire from 1 to {counted(ready, 'shot')} now, not {weapon.shots}.", "rate-of-fire")


def _firing_faults(car: Combatant, trigger: Trigger, order: Order, sight: Sight, edition: Edition) -> Iterator[Step]:
    item = car.item(trigger.item)
    fired = car.state.parts[trigger.item].fired
    mount = mount_of(car, trigger)
    toward = fired_toward(car, trigger, order)
    name = f"The {item.name}"
    if fired and (not order.counter or fired >= (item.rof or 0)):
        yield Step(f"{name} has already fired this round.", "rate-of-fire")
    if _open_drum(car, trigger.item, edition) not in (None, lot_of(car, trigger)):
        yield Step(f"{name} must finish the drum that is in it first.", "jams")
    if not bears(item.facing, item.arc, toward):
        yield Step(f"{name} cannot point to the {toward}.", "shooting")
    if sight.aim != "body" and not mount:
        yield Step(f"{name} is fixed, so it cannot be aimed at a part.", "aimed-shots", ("aimed",))
    if mount and mount.crewed:
        if car.sheet.crew[order.by].station != item.mount:
            yield Step(f"{name} is on a pintle, which only its own gunner can fire.", "shooting")
    elif not controls_of(car, order) and (order.by != car.state.wheel or action_of(car, order, sight) == "full-turn"):
        yield Step(f"{name} needs a gunner who is at the gun controls.", "shooting", ("gunners",))
