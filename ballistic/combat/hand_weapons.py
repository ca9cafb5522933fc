"""Attacks with hand weapons and grenades, on foot or from a car."""

from dataclasses import replace
from typing import NamedTuple

from ballistic.combat.ability import acted, cannot_act
from ballistic.combat.car import Combatant, refuse, swapped
from ballistic.combat.chain import Procedure, Scene, say
from ballistic.combat.hits import AnyTarget, Target, exposure, land, mark_of
from ballistic.combat.shooting import car_penalties, windows_open
from ballistic.combat.state import Held
from ballistic.combat.targeting import Shooter, Sight, Weapon, attack_action, loaded, salvo_of
from ballistic.combat.volley import Salvo
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import slug
from ballistic.core.numbers import check_range, counted
from ballistic.core.tables.equipment import Rocket
from ballistic.core.working import Term
from ballistic.crew.occupant import Occupant
from ballistic.driving.conditions import Conditions


class Grip(NamedTuple):
    """How a hand weapon is fired. With no `shots`, it fires all that it can. `terms` are any further modifiers."""

    shots: int | None = None
    one_handed: bool = False
    terms: tuple[Term[int], ...] = ()


def in_hand(key: str, edition: Edition, *, ammo: tuple[str, ...] = ()) -> Held:
    """Any hand weapon, fully loaded. A vehicle gun has its highest rate of fire, and one turn's ammunition."""
    item = edition.gear.items.pick("weapon", key)
    gun = edition.catalogue.guns.get(item.vehicle_part)
    rof = (gun.max_rof or gun.rof) if gun else item.rof or 1
    return Held(slug(key), item.capacity or rof, rof, ammo)


def hand_weapon(held: Held, shots: int | None, edition: Edition) -> Weapon:
    parts, item = edition.catalogue, edition.gear.items.pick("weapon", held.id)
    part = parts.guns.get(item.vehicle_part) or parts.fired_as(item.fires)
    if not (attack := item.attack or (part and part.attack)):
        raise InputError(f"the {item.name} makes no attack", "weapon")
    if held.modifiers and not part:
        raise InputError(f"the {item.name} takes no special ammunition", "ammo")
    most = min(held.rof, held.rounds)
    if not most:
        raise InputError(f"the {item.name} is empty", "weapon")
    if shots is not None and not 1 <= shots <= most:
        raise InputError(f"the {item.name} can fire from 1 to {counted(most, 'shot')} now, not {shots}", "shots")
    weapon = loaded(item.name, attack, shots or most, part, held.modifiers, edition)
    if not item.guided and any(mod.full_turn or mod.decoy_radius for mod in weapon.modifiers.values()):
        raise InputError(f"the {item.name} cannot fire guided rockets", "ammo")
    return weapon


def hand_salvo(
    person: Occupant,
    held: Held,
    grip: Grip,
    target: AnyTarget,
    sight: Sight,
    road: Conditions,
    edition: Edition,
) -> Salvo:
    weapon, item = hand_weapon(held, grip.shots, edition), edition.gear.items.pick("weapon", held.id)
    skill, gear = person.skill("small-arms"), person.items(edition)
    exposure(target, sight, edition)
    if not person.conscious:
        raise InputError(f"{person.name} is {person.state}", "by")
    if item.thrown and sight.feet > item.thrown:
        raise InputError(f"the {item.name} can be thrown {item.thrown} ft, not {sight.feet}", "feet")
    if grip.one_handed and not item.thrown and (item.one_handed is None or skill < item.one_handed):
        unless = "" if item.one_handed is None else f" below Small Arms {item.one_handed}"
        raise InputError(f"the {item.name} needs both hands{unless}", "one-handed")
    terms = [Term("Small Arms", skill, "to-hit"), *grip.terms]
    terms.append(Term("one hand", item.one_handed_to_hit * grip.one_handed, "to-hit"))
    for piece in gear:
        bonus = piece.skill_bonus.get("small-arms", 0) + (0 if item.thrown else piece.to_hit)
        terms.append(Term(piece.name.lower(), bonus, "targeting"))
    shooter = Shooter(tuple(terms), ignores=frozenset(penalty for piece in gear for penalty in piece.ignores))
    return salvo_of(weapon, shooter, mark_of(target, edition), sight, road, edition)


def hand_attack(
    person: Occupant, held: Held, grip: Grip, target: Target, sight: Sight, scene: Scene, edition: Edition
) -> Procedure[tuple[Held, Target]]:
    """Gives the weapon, and the target."""
    salvo = hand_salvo(person, held, grip, target, sight, scene.road, edition)
    held = replace(held, rounds=held.rounds - salvo.shots)
    yield say(f"{person.name} attacks with the {salvo.name}, and has {held.rounds} left.", "rate-of-fire")
    return held, (yield from land(target, [salvo], sight, scene, edition))


def lean_out(
    car: Combatant,
    by: int,
    hand: int,
    toward: str,
    grip: Grip,
    target: Target,
    sight: Sight,
    scene: Scene,
    edition: Edition,
) -> Procedure[tuple[Combatant, Target]]:
    """An occupant fires the weapon at `hand` in their `hands`, through a window or the sunroof."""
    person, hands = car.person(by), car.state.hands[by]
    refuse([] if hands else [f"{person.name} has no hand weapon."], "weapon")
    check_range("weapon", hand, 0, len(hands) - 1)
    item, weapon = edition.gear.items[hands[hand].id], hand_weapon(hands[hand], grip.shots, edition)
    action = attack_action(weapon.modifiers.values(), sight)
    penalties, reasons = car_penalties(car, toward, edition), list[object](cannot_act(car, by, action, edition))
    if by == car.state.wheel or not any(part.hand_weapon_arc for _, part in car.accessories()):
        if car.state.windows.get(toward) and not windows_open(car, toward):
            reasons.append(f"The {toward} window armor does not roll down.")
        if isinstance(weapon.part, Rocket) and not item.fires_from_inside:
            reasons.append(f"The {item.name} cannot be fired from inside a car.")
    if item.thrown and car.speed and toward == "front":
        reasons.append("Nothing can be thrown forward from a moving car.")
    refuse(reasons, "weapon")
    grip = grip._replace(terms=grip.terms + penalties)
    held, target = yield from hand_attack(person, hands[hand], grip, target, sight, scene, edition)
    return acted(car, by, action, edition).but(hands=swapped(car.state.hands, by, swapped(hands, hand, held))), target


def reloaded(held: Held, edition: Edition) -> Held:
    """After a full turn spent reloading."""
    item = edition.gear.items.pick("weapon", held.id)
    if item.disposable or not item.capacity:
        raise InputError(f"the {item.name} cannot be reloaded in a fight", "weapon")
    return replace(held, rounds=item.capacity)
