"""The tables and pictures of the Characters chapter."""

from ballistic.calculators.characters.drawings import glide_path, health_track, wheel_grab
from ballistic.core.edition import Edition
from ballistic.core.names import capitalized
from ballistic.core.numbers import decimal, signed
from ballistic.core.tables.gear import GearItem
from ballistic.crew.harm import decline, first_aid_check, stun, wound
from ballistic.crew.occupant import new_occupant
from ballistic.crew.on_foot import action_for, turns_aloft
from ballistic.show.parts import figure, table
from ballistic.show.shown import Shown


def skills(edition: Edition) -> Shown:
    return table("Skills", ("Skill", "What it does"), [(row.name, row.summary) for row in edition.gear.skills.values()])


def wound_track(edition: Edition) -> Shown:
    person = new_occupant("Joe", edition, gear=["body-armor"])
    return figure("An unhurt driver in body armor. Damage moves the mark to the right.", health_track(person, edition))


def stun_track(edition: Edition) -> Shown:
    person = stun(wound(new_occupant("Joe", edition), 2, "shot", edition).after, 4, "shot", edition).after
    caption = f"With {person.wounds} wounds and {person.stun} stun, Joe is {person.state}."
    return figure(caption, health_track(person, edition))


def protection(edition: Edition) -> Shown:
    rows = [(item.name, effects) for item in edition.gear.equipment.values() if (effects := _protects(item))]
    return table("Protective gear", ("Gear", "Effect"), rows)


def _protects(item: GearItem) -> str:
    effects = (
        f"{signed(item.hp_bonus)} HP" if item.hp_bonus else "",
        f"DV {item.armor_dv}" if item.armor_dv else "",
        f"collision damage ×{decimal(item.collision_factor)}" if item.collision_factor != 1 else "",
        f"collision damage {signed(-item.collision_relief)}" if item.collision_relief else "",
        f"fire damage ×{decimal(item.fire_factor)}" if item.fire_factor != 1 else "",
        "cannot catch fire" if item.fireproof else "",
    )
    return capitalized(", ".join(filter(None, effects)))


def stabilizing(edition: Edition) -> Shown:
    medic = new_occupant("Slag", edition, skills={"first-aid": edition.characters.first_aid.least_skill})
    patient = wound(medic, medic.hp - edition.characters.wounds.dying_at, "shot", edition).after
    rows = [
        (decimal(now.hp), f"D{first_aid_check(medic, now, edition).difficulty.total}", len(decline(now, edition)))
        for now in decline(patient, edition)
    ]
    return table("Stabilizing", ("Patient's HP", "Difficulty", "Turns to live"), rows)


def kits(edition: Edition) -> Shown:
    items = [item for item in edition.gear.equipment.values() if "first-aid" in item.skill_bonus]
    return table(
        "Kits", ("Kit", "Bonus", "Uses"), [(i.name, signed(i.skill_bonus["first-aid"]), i.uses) for i in items]
    )


def repair_bands(edition: Edition) -> Shown:
    rows = [(f"D{span}", f"{row.name}: {row.jobs}.") for span, row in edition.characters.repair.bands.spans()]
    return table("How hard is the job?", ("Difficulty", "Examples"), rows)


def deeds(edition: Edition) -> Shown:
    rows = [
        (deed.name, action_for(key, edition).name.removesuffix(" action"))
        for key, deed in edition.characters.on_foot.deeds.items()
    ]
    return table("How long it takes", ("Deed", "Action"), rows)


def ejection(edition: Edition) -> Shown:
    seat = edition.catalogue.accessories["ejection-seat"]
    feet = seat.glide // 3
    return figure("Each dot is the end of a turn.", glide_path(feet, turns_aloft(seat, feet)))


def takeover(edition: Edition) -> Shown:
    return figure("Only someone beside the driver can reach the wheel.", wheel_grab(edition))
