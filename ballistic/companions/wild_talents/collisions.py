"""One car rams another."""

from collections import Counter
from math import floor
from typing import NamedTuple

from ballistic.companions.wild_talents.vehicles import Car, Damage, mark
from ballistic.core.dice import D10, Dice
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range
from ballistic.core.working import Step, Term, Working


class Side(NamedTuple):
    """What one car takes where it is struck, and how that leaves it."""

    damage: Damage
    killing: Working[int]
    car: Car
    steps: list[Step]


class Collision(NamedTuple):
    target: Side
    rammer: Side
    area_dice: Working[int]


def collide(
    kind: str, width: int, rammer: Car, speed: str, target: Car, target_speed: str, edition: Edition
) -> Collision:
    rules = edition.wild_talents
    check_range("width", width, rules.dice.narrowest, rules.dice.most)
    row = rules.collisions.kinds.pick("kind", kind)
    bands = [rules.collisions.speeds.pick("speed", name) for name in (speed, target_speed)]
    if not row.both_speeds:
        bands.pop()
    pace = [Term(f"{band.name.lower()} speed", band.killing, "wt-collisions", ("wt-ram",)) for band in bands]
    blow = Term("Width", width, "wt-collisions")
    build = Term("Durability", max(rammer.durability, 0), "wt-stats")

    def side(car: Car, location: str, *both: Term[int]) -> Side:
        killing = Working(*both, *pace)
        damage = Damage(Working(*both).total, killing.total)
        return Side(damage, killing, *mark(car, location, damage, edition))

    struck = side(target, row.location, blow, build)
    if row.chassis_share:
        car, steps = mark(struck.car, "chassis", chassis_damage(kind, struck.damage, edition), edition)
        text = f"A {row.name.lower()} also twists the Chassis, for {row.chassis_share} of the damage, rounded down."
        also = Step(text, "wt-collisions", ("wt-sideswipe",))
        struck = struck._replace(car=car, steps=[*struck.steps, also, *steps])
    rulings = ("wt-area-cap",) if sum(band.area for band in bands) > rules.dice.most else ()
    area = Working(*(Term(f"{band.name.lower()} speed", band.area, "wt-belts", rulings) for band in bands))
    return Collision(struck, side(rammer, "front-end", blow), area)


def chassis_damage(kind: str, struck: Damage, edition: Edition) -> Damage:
    """What the target's Chassis takes as well."""
    share = edition.wild_talents.collisions.kinds.pick("kind", kind).chassis_share
    return Damage(*(floor(amount * share) for amount in struck))


def injury(points: int, belted: bool) -> Damage:
    """A seat belt turns Killing to Shock."""
    return Damage(shock=points) if belted else Damage(killing=points)


def area_damage(collision: Collision, belted: bool, dice: Dice, edition: Edition) -> dict[int, Damage]:
    """What the Area dice do to one occupant, by the number of the hit location, on top of the jolt."""
    faces = Counter(dice.each("one occupant's Area dice", collision.area_dice.total, D10))
    each = edition.wild_talents.collisions.area_damage
    return {face: injury(faces[face] * each, belted) for face in sorted(faces)}
