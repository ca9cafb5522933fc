"""Attacks with hand weapons and grenades, on foot or from a car."""

from collections.abc import Sequence
from typing import NamedTuple

from ballistic.combat.ability import act
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Scene, forbid, say
from ballistic.combat.hits import AnyTarget, Target, exposure, land, mark_of
from ballistic.combat.orders import bears
from ballistic.combat.shooting import car_penalties, vision, windows_open
from ballistic.combat.state import Held, is_laid
from ballistic.combat.targeting import Shooter, Sight, Weapon, loaded, salvo_of
from ballistic.combat.volley import Salvo
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.numbers import counted
from ballistic.core.working import Step, Term
from ballistic.crew.occupant import Occupant
from ballistic.driving.conditions import Conditions


class Grip(NamedTuple):
    """How a hand weapon is fired. With no `shots`, it fires all that it can. `terms` are any further modifiers.

    `sees` is the penalties that a car's vision gear cancels. `rank` is how many of the firer's firearms come before it.
    """

    shots: int | None = None
    one_handed: bool = False
    terms: tuple[Term[int], ...] = ()
    sees: frozenset[str] = frozenset()
    rank: int = 0


def hand_weapon(held: Held, shots: int | None, edition: Edition) -> Weapon:
    item = edition.gear.items.pick("weapon", held.id)
    part = edition.catalogue.guns.get(item.vehicle_part) or edition.catalogue.fired_as(item.fires)
    if is_laid(item, edition):
        raise InputError(f"the {item.name} is put on the road, and not fired", "weapon")
    if not (attack := item.attack or (part and part.attack)):
        raise InputError(f"the {item.name} makes no attack", "weapon")
    if held.modifiers and not part:
        raise InputError(f"the {item.name} takes no special ammunition", "ammo")
    rate = held.rof - held.fired if held.fired < held.rof else held.rof
    most = min(rate, held.rounds)
    if not most:
        raise InputError(f"the {item.name} is empty", "weapon")
    if shots is not None and not 1 <= shots <= most:
        raise InputError(f"the {item.name} can fire from 1 to {counted(most, 'shot')} now, not {shots}", "shots")
    weapon = loaded(item.name, attack, shots or most, part, held.modifiers, edition)
    if not item.guided and any(mod.full_turn or mod.decoy_radius for mod in weapon.modifiers.values()):
        raise InputError(f"the {item.name} cannot fire guided rockets", "ammo")
    return weapon


def hand_salvo(
    person: Occupant, held: Held, grip: Grip, target: AnyTarget, sight: Sight, road: Conditions, edition: Edition
) -> Salvo:
    weapon = hand_weapon(held, grip.shots, edition)
    item = edition.gear.items.pick("weapon", held.id)
    skill = person.skill("small-arms")
    gear = person.items(edition)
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
    for key, piece in zip(dict.fromkeys(person.gear), gear, strict=True):
        # Each sight is fitted to one firearm, starting with the first that is listed.
        fitted = not item.thrown and grip.rank < person.gear.count(key)
        bonus = piece.skill_bonus.get("small-arms", 0) + (piece.to_hit if fitted else 0)
        terms.append(Term(piece.name.lower(), bonus, "targeting"))
    shooter = Shooter(tuple(terms), ignores=grip.sees.union(*(piece.ignores for piece in gear)))
    return salvo_of(weapon, shooter, mark_of(target, edition, sight.facing), sight, road, edition)


def hand_attack(
    person: Occupant, held: Held, grip: Grip, target: Target, sight: Sight, scene: Scene, edition: Edition
) -> Procedure[tuple[Held, Target]]:
    """Gives the weapon, and the target."""
    salvo = hand_salvo(person, held, grip, target, sight, scene.road, edition)
    held = replace(held, rounds=held.rounds - salvo.shots, fired=held.fired + salvo.shots)
    yield say(f"{person.name} attacks with the {salvo.name}, and has {held.rounds or 'none'} left.", "rate-of-fire")
    return held, (yield from land(target, [salvo], sight, scene, edition))


def rank_of(hands: Sequence[Held], hand: int, edition: Edition) -> int:
    """How many firearms come before that one."""
    items = (edition.gear.items[held.id] for held in hands[:hand])
    return sum(not item.thrown and not is_laid(item, edition) for item in items)


def against_firing(held: Held, edition: Edition, *, counter: bool) -> list[Step]:
    """A counter-attack may use what is left of the rate of fire."""
    if held.fired and (not counter or held.fired >= held.rof):
        return [Step(f"The {edition.gear.items[held.id].name} has already fired this round.", "rate-of-fire")]
    return []


def from_car(car: Combatant, by: int, toward: str, grip: Grip, edition: Edition) -> Grip:
    """The grip of an occupant who fires toward that side of the car."""
    return grip._replace(terms=grip.terms + car_penalties(car, toward, by, edition), sees=vision(car))


def against_leaning_out(car: Combatant, by: int, held: Held, toward: str, edition: Edition) -> list[Step]:
    """Why an occupant cannot use that weapon toward that side, through a window or the sunroof."""
    item = edition.gear.items[held.id]
    texts = []
    arc = max((part.hand_weapon_arc for _, part in car.accessories()), default=0)
    if by in car.state.standing and arc:
        if not bears("front", arc, toward):
            texts.append(f"The sunroof gives no field of fire to the {toward}.")
    else:
        if car.state.windows.get(toward) and not windows_open(car, toward):
            texts.append(f"{car.name}'s {toward} window armor does not roll down.")
        if item.fires in edition.catalogue.rockets and not item.fires_from_inside:
            texts.append(f"The {item.name} cannot be fired from inside a car.")
        if texts and arc and by != car.state.wheel:
            texts.append("Stand up in the sunroof first.")
    if item.thrown and car.speed and toward == "front":
        texts.append("Nothing can be thrown forward from a moving car.")
    return [Step(text, "hand-weapons") for text in texts]


def use_sunroof(car: Combatant, by: int, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """Stand up through it, or sit down again."""
    sitting = by in car.state.standing
    if not sitting and not any(part.hand_weapon_arc for _, part in car.accessories()):
        raise InputError(f"{car.name} has no sunroof.", "job")
    if by == car.state.wheel and not sitting:
        yield from forbid([Step("The driver cannot stand up in the sunroof.", "hand-weapons")], scene)
    car = yield from act(car, by, edition.characters.on_foot.deeds.pick("deed", "sunroof").action, scene, edition)
    others = tuple(place for place in car.state.standing if place != by)
    car = car.with_state(replace(car.state, standing=others if sitting else (*others, by)))
    yield say(f"{car.who(by)} {'sits down' if sitting else 'stands up in the sunroof'}.", "hand-weapons", car=car)
    return car
