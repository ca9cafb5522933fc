"""The shots of a firer who is only described, and has no car or place in a fight."""

from collections.abc import Sequence
from typing import NamedTuple

from ballistic.combat.hand_weapons import Grip, hand_salvo
from ballistic.combat.hits import AnyTarget, mark_of
from ballistic.combat.state import in_hand
from ballistic.combat.targeting import Sight, catalogue_weapon, equipped, salvo_of
from ballistic.combat.volley import Salvo
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import slug
from ballistic.core.working import Term
from ballistic.crew.occupant import new_occupant
from ballistic.driving.conditions import Conditions

FIXED = "fixed"
HAND = "hand"


class Firer(NamedTuple):
    """`mount` is `FIXED`, `HAND` or a mount's id. `gear` is the ids of accessories and personal gear.

    With no `shots`, a gun fires at the lowest rate that it is sold with, and a hand weapon fires all that it can.
    """

    weapon: str
    skill: int
    shots: int | None = None
    linked: int = 1
    ammo: tuple[str, ...] = ()
    mount: str = FIXED
    gear: tuple[str, ...] = ()
    one_handed: bool = False
    counter: bool = False
    penalties: tuple[Term[int], ...] = ()


def described_salvo(firer: Firer, target: AnyTarget, sight: Sight, road: Conditions, edition: Edition) -> Salvo:
    """What to roll. A weapon that no car can mount is always held in the hand."""
    parts = edition.catalogue
    key = slug(firer.weapon)
    steered = any(parts.rocket_modifiers[kit].full_turn for kit in firer.ammo if kit in parts.rocket_modifiers)
    if firer.counter and (steered or sight.aim != "body"):
        raise InputError("a counter-attack cannot be aimed or steered", "counter-attack")
    if firer.mount == HAND or (key in edition.gear.weapons and key not in parts.guns):
        return _by_hand(firer, target, sight, road, edition)
    usual = parts.guns[key].rof if key in parts.guns else 1
    shots = usual if firer.shots is None else firer.shots
    weapon = catalogue_weapon(key, shots, edition, ammo=firer.ammo, linked=firer.linked)
    mount = None if firer.mount == FIXED else parts.mounts.pick("mount", firer.mount)
    _check_gear(firer.gear, weapon.name, edition, by_hand=False)
    accessories = {fitted: parts.accessories[fitted] for fitted in firer.gear}
    controls = next((part for part in accessories.values() if part.crewed), None)
    if mount and {key, "rocket" if key in parts.rockets else "gun"} & set(mount.refuses):
        raise InputError(f"a {mount.name.lower()} cannot hold the {weapon.name}", "mount")
    if sight.aim != "body" and not mount:
        raise InputError("a fixed weapon cannot be aimed at a part; choose a mount", "mount")
    if firer.one_handed:
        raise InputError("only a hand weapon can be fired with one hand", "one-handed")
    if controls and mount and mount.crewed:
        raise InputError(f"a {mount.name.lower()} is worked by hand, and not from gun controls", "gear")
    if steered and not controls:
        raise InputError("a wire-guided rocket needs a gunner at gun controls", "gear")
    shooter = equipped(firer.skill, accessories, mount, controls, sight, firer.penalties)
    return salvo_of(weapon, shooter, mark_of(target, edition, sight.facing), sight, road, edition)


def _by_hand(firer: Firer, target: AnyTarget, sight: Sight, road: Conditions, edition: Edition) -> Salvo:
    if slug(firer.weapon) not in edition.gear.weapons:
        raise InputError("that weapon is too big to fire by hand", "mount")
    if firer.linked > 1:
        raise InputError("hand weapons cannot be linked", "linked")
    held = in_hand(firer.weapon, edition, ammo=firer.ammo)
    _check_gear(firer.gear, edition.gear.weapons[held.id].name, edition, by_hand=True)
    person = new_occupant("The firer", edition, skills={"small-arms": firer.skill}, gear=firer.gear)
    return hand_salvo(person, held, Grip(firer.shots, firer.one_handed, firer.penalties), target, sight, road, edition)


def _check_gear(gear: Sequence[str], weapon: str, edition: Edition, *, by_hand: bool) -> None:
    accessories = edition.catalogue.accessories
    equipment = edition.gear.equipment
    for key in gear:
        if key not in (equipment if by_hand else accessories):
            name = accessories[key].name if key in accessories else equipment.pick("gear", key).name
            raise InputError(f"{name} is for {'a car' if by_hand else 'hand weapons'}, not for the {weapon}", "gear")
