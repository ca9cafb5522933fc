"""The tables and pictures of the Shooting chapter, and of Armor and damage."""

from collections.abc import Sequence

from ballistic.calculators.common import tables
from ballistic.calculators.damage.blast import blast_weapons
from ballistic.calculators.garage.wording import attack_text
from ballistic.calculators.shooting import drawings
from ballistic.combat.volley import Cover, Salvo, armor_dice, deflects_on, hit_damage
from ballistic.core.dice import Roll
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, percent, signed
from ballistic.core.tables.parts import Attack
from ballistic.show.parts import figure, shown, table
from ballistic.show.shown import Shown


def guns(edition: Edition) -> Shown:
    rows = [
        (gun.name, f"{gun.rof}–{gun.max_rof}" if gun.max_rof else gun.rof, attack_text(gun.attack))
        for gun in edition.catalogue.guns.values()
    ]
    return table("Guns", ("Gun", "ROF", "Each hit"), rows)


def arcs(edition: Edition) -> Shown:
    mounts = [("Fixed", 0)]
    for mount in edition.catalogue.mounts.values():
        for degrees in sorted({position.arc for position in mount.positions.values()}):
            places = [key for key, position in mount.positions.items() if position.arc == degrees]
            only = len(places) == 1 < len(mount.positions)
            mounts.append((f"{places[0].title()} {mount.name.lower()}" if only else mount.name, degrees))
    caption = "Where a weapon that faces forward can fire. One that faces another way has its arc on that side."
    return figure(caption, drawings.arcs(sorted(mounts, key=lambda mount: mount[1])))


def gear(edition: Edition) -> Shown:
    cancels = {
        "night-targeting": "night",
        "window-armor": "window armor",
        "smoke": "plain smoke",
        "weather": "rain, fog",
    }
    rows = []
    for part in edition.catalogue.accessories.values():
        notes = [signed(part.to_hit)] if part.to_hit else []
        if part.turret_to_hit:
            notes.append(f"{signed(part.turret_to_hit)} instead in a turret")
        if part.aimed_to_hit:
            notes.append(f"{signed(part.aimed_to_hit)} to its gunner's aimed shots")
        elif part.free_aim:
            notes.append("Aiming costs the driver no handling die")
        if ignored := [cancels[penalty] for penalty in part.ignores if penalty in cancels]:
            notes.append(f"{'i' if notes else 'I'}gnores {', '.join(ignored)}")
        if part.jams:
            notes.append(f"Cancels an attacker's {' and '.join(key.replace('-', ' ') for key in part.jams)} bonuses")
        if notes:
            rows.append((part.name, "; ".join(notes)))
    return table("Accessories that change a shot", ("Accessory", "Effect"), rows)


def rockets(edition: Edition) -> Shown:
    rows = [
        (rocket.name, attack_text(rocket.attack), f"{signed(rocket.range_penalty)} per {rocket.range_step} ft")
        for rocket in edition.catalogue.rockets.values()
    ]
    return table("Rockets", ("Rocket", "Each hit", "To hit"), rows)


def loads(edition: Edition) -> Shown:
    """Every ammunition type and warhead that changes an attack."""
    rows = []
    for part in (*edition.catalogue.ammo_types.values(), *edition.catalogue.rocket_modifiers.values()):
        changes = {
            "d damage": part.extra_dice,
            " damage": part.extra_damage,
            " pierce": part.pierce,
            " to hit": part.to_hit,
        }
        notes = [signed(by) + what for what, by in changes.items() if by]
        if part.burn_time:
            notes.append(f"burns for {counted(part.burn_time, 'turn')}")
        if part.spread:
            notes.append(f"{signed(part.spread.close_bonus)} damage within {part.spread.close} ft")
            notes.append(f"−{part.spread.falloff} damage per {part.spread.step} ft past {part.spread.far}")
        if notes:
            rows.append((f"{part.name} rocket" if part.group else part.name, ", ".join(notes)))
    return table("Special rounds, warheads and guidance", ("Kind", "Change"), rows)


def deflection(edition: Edition) -> Shown:
    pierces = range(4)
    rows = [
        (material.name, *(f"{deflects_on(material.dv, pierce, edition)}+" for pierce in pierces))
        for material in edition.catalogue.materials.values()
    ]
    header = ("Armor", *(signed(pierce) if pierce else "Pierce 0" for pierce in pierces))
    return table("The roll to deflect, by the weapon's pierce", header, rows, ["pen-vs-deflect"])


def blasts(edition: Edition) -> Shown:
    rows = [
        (name, f"{attack.damage}{' stun' if attack.stun else ''}", f"{attack.blast_radius} ft")
        for name, attack in blast_weapons(edition).values()
    ]
    return table("Blast weapons", ("Weapon", "Damage", "Radius"), rows)


def exposure(edition: Edition) -> Shown:
    share = f"{percent(edition.combat.damage.inside)} of hull"
    picture = drawings.exposure_plan(
        [f"{share} damage also", "hits a front powerplant"],
        [f"{signed(edition.combat.targeting.side)} to hit;", share, "damage also", "hits the driver"],
        [f"{share} damage also", "hits a rear powerplant"],
    )
    return figure("What each side exposes. This car's powerplant is in front, and the dot is its driver.", picture)


def hits(salvo: Salvo, faces: Sequence[int]) -> Shown:
    return figure("Each die is a shot of its own.", drawings.attack_flow([_to_hit("To hit", salvo, faces)]))


def _to_hit(title: str, salvo: Salvo, faces: Sequence[int]) -> drawings.Stage:
    dice = [(face, face >= salvo.needs) for face in faces]
    return drawings.Stage(f"{title}: each needs {salvo.needs}+", dice, counted(sum(hit for _, hit in dice), "hit"))


def flow(salvo: Salvo, cover: Cover, rolls: Sequence[Roll], edition: Edition) -> Shown:
    """The three rolls of a volley of bullets: to hit, to deflect, and for damage."""
    shots, deflections, damage = rolls
    armor_die = armor_dice(salvo.attack, cover, edition)[0]
    attack = salvo.attack
    through = shots.value - armor_die.stopped(shots.value, deflections.value)
    passes = [(face, not armor_die.stopped(1, face >= armor_die.needs)) for face in deflections.faces]
    stages = [
        _to_hit("1. To hit", salvo, shots.faces),
        drawings.Stage(f"2. Deflection: {armor_die.needs}+ stops a hit", passes, f"{through} get through"),
        drawings.Stage(
            f"3. Damage: {attack.damage} for each",
            [(face, True) for face in damage.faces],
            f"{_total(attack, damage.faces)} damage, to the armor first",
        ),
    ]
    return figure("Dice drop out at each step.", drawings.attack_flow(stages), rulings=["pen-vs-deflect"])


def _total(attack: Attack, faces: Sequence[int]) -> int:
    each = attack.damage.dice
    return sum(hit_damage(attack.damage, sum(faces[start : start + each])) for start in range(0, len(faces), each))


def targeting(edition: Edition) -> Shown:
    return shown(tables.targeting(edition))
