"""Shooting at a car and the people in it, and forcing it off the road."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from ballistic.companions.wild_talents import vehicles
from ballistic.companions.wild_talents.pools import HEIGHTS, NO_SET, Pool, Set, all_rolls, best_set_ways, rolls_short_of
from ballistic.companions.wild_talents.vehicles import Car, Damage
from ballistic.core import limits
from ballistic.core.dice import D10, Dice
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range
from ballistic.core.working import Step

_ARMOR = "wt-armor", "wt-base-armor"


class Weapon(NamedTuple):
    """It deals Width + `bonus`, in Shock, in Killing or in both."""

    kind: Literal["firearm", "explosive", "other"] = "firearm"
    bonus: int = 0
    shock: bool = True
    killing: bool = True


class Hit(NamedTuple):
    """`where` is a car's location or, with `victim` (the driver is 1, and 0 is whoever was aimed at), a person's."""

    where: str | int
    damage: Damage
    car: Car
    steps: list[Step]
    victim: int | None = None


def shoot(
    attack: Set,
    weapon: Weapon,
    car: Car,
    dice: Dice,
    edition: Edition,
    *,
    occupants: int = 1,
    aimed: bool = False,
    hunkered: bool = False,
    from_behind: bool = False,
) -> Hit:
    """`aimed` is a shot at one occupant. Only a stray hit on the passengers needs dice."""
    rules = edition.wild_talents
    check_range("width", attack.width, rules.dice.narrowest, rules.dice.most)
    location = vehicles.location_at(attack.height, edition)
    row = rules.locations[location]
    if aimed:
        text = f"Aimed at an occupant for −{rules.penalties.called_shot}d, the set hits location {attack.height}."
        step = Step(text, "wt-passengers", ("wt-called-shot",))
        return _hit_person(Hit(attack.height, Damage(), car, [step], 0), attack.width, weapon, hunkered, edition)
    zero = ("wt-location-zero",) if attack.height == HEIGHTS[-1] else ()
    steps = [Step(f"Height {attack.height} is the {row.name}.", "wt-locations", zero)]
    if not row.boxes:
        victim, where, step = pick_victim(occupants, dice)
        return _hit_person(Hit(where, Damage(), car, [*steps, step], victim), attack.width, weapon, hunkered, edition)
    if from_behind and location == "front-end":
        steps.append(Step("It cannot be shot from behind. The referee says where the shot goes.", "wt-gunfire"))
        return Hit(location, Damage(), car, steps)
    if row.hardy and weapon.kind == "other":
        steps.append(Step("Only firearms, explosives and crashes can harm it.", "wt-locations"))
        return Hit(location, Damage(), car, steps)
    if weapon.kind == "firearm" and weapon.shock:
        weapon = weapon._replace(shock=False)
        steps.append(Step("A firearm's Shock does nothing to a car.", "wt-gunfire"))
    damage, armor = _through(
        attack.width, weapon, vehicles.heavy_armor(car), vehicles.light_armor(car, edition), edition
    )
    car, marked = vehicles.mark(car, location, damage, edition) if any(damage) else (car, [])
    return Hit(location, damage, car, steps + armor + marked)


def pick_victim(occupants: int, dice: Dice) -> tuple[int, int, Step]:
    """Who takes a stray hit, and on which location."""
    check_range("occupants", occupants, 1, limits.DICE)
    seats = list(range(1, occupants + 1))
    highest = list[int]()
    while not highest or len(seats) > 1:
        purpose = f"the tie between occupants {', '.join(map(str, seats))}" if highest else "those inside, driver first"
        faces = dice.each(purpose, len(seats), D10)
        highest.append(max(faces))
        seats = [seat for seat, face in zip(seats, faces, strict=True) if face == highest[-1]]
    text = f"Occupant {seats[0]} rolls highest, and is hit on location {highest[0]}."
    return seats[0], highest[0], Step(text, "wt-passengers", ("wt-passenger-tie",) if len(highest) > 1 else ())


def _hit_person(hit: Hit, width: int, weapon: Weapon, hunkered: bool, edition: Edition) -> Hit:
    exposed = ""
    if weapon.kind == "explosive":
        exposed = "The car is no shield against an explosive."
    elif vehicles.is_wrecked(hit.car, "outer-body", edition):
        exposed = "The wrecked Outer Body shields no one."
    elif int(hit.where) > edition.wild_talents.armor.covers and not hunkered:
        exposed = "That location shows above the bodywork."
    heavy, light = (0, 0) if exposed else (vehicles.heavy_armor(hit.car), vehicles.light_armor(hit.car, edition))
    damage, steps = _through(width, weapon, heavy, light, edition)
    if exposed:
        steps.insert(0, Step(exposed, "wt-passengers"))
    return hit._replace(damage=damage, steps=hit.steps + steps)


def _through(width: int, weapon: Weapon, heavy: int, light: int, edition: Edition) -> tuple[Damage, list[Step]]:
    rules = edition.wild_talents
    steps = []
    if heavy:
        width -= heavy
        if width < rules.dice.narrowest:
            return Damage(), [Step(f"HAR {heavy} breaks the set.", "wt-gunfire", _ARMOR)]
        steps.append(Step(f"HAR {heavy} cuts the Width to {width}.", "wt-gunfire", _ARMOR))
    amount = max(0, width + weapon.bonus)
    damage = Damage(amount if weapon.shock else 0, amount if weapon.killing else 0)
    steps.append(Step(f"At Width {width} the weapon deals {damage}.", "wt-gunfire"))
    if light and any(damage):
        turned = min(light, damage.killing)
        damage = Damage(min(damage.shock, rules.armor.shock_through) + turned, damage.killing - turned)
        steps.append(Step(f"LAR {light} makes that {damage}.", "wt-gunfire", _ARMOR))
    return damage, steps


def gobbler(attack: Set, defenses: Sequence[Set]) -> Set:
    """A defending set that stops the attack, if there is one. Being as wide, it has a die for every attacking die."""
    return next((found for found in defenses if found.width >= attack.width and found.height >= attack.height), NO_SET)


def force_odds(attacker: Pool, defender: Pool, edition: Edition) -> dict[Set, Fraction]:
    """The chance that a Force, or a ram, lands with each set."""
    beyond = edition.wild_talents.dice.most + 1
    ways = Counter[Set]()
    for attack, count in best_set_ways(attacker, edition).items():
        if attack.width:
            stoppers = [attack.width if height >= attack.height else beyond for height in HEIGHTS]
            ways[attack] = count * rolls_short_of(defender, stoppers)
    rolls = all_rolls(attacker) * all_rolls(defender)
    return {attack: Fraction(count, rolls) for attack, count in ways.items() if count}


def force_damage(attack: Set, edition: Edition) -> tuple[str, Damage]:
    """Where a Force that lands does its damage, and how much. Armor does not help."""
    return vehicles.location_at(attack.height, edition), Damage(killing=attack.width)
