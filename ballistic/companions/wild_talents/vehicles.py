"""A car's stats and hit boxes, and marking damage on them."""

from collections.abc import Mapping
from typing import NamedTuple

from ballistic.companions.wild_talents.pools import HEIGHTS
from ballistic.companions.wild_talents.tables import Quality
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.numbers import check_range
from ballistic.core.working import Step, Term, Working

_WHEN_FULL = {
    "outer-body": "The car no longer shields its occupants.",
    "wheel": "The wheel is lost.",
    "chassis": "The car is totaled.",
    "drive-train": "The car will not run.",
}


class Damage(NamedTuple):
    shock: int = 0
    killing: int = 0

    def __str__(self) -> str:
        kinds = (self.shock, "Shock"), (self.killing, "Killing")
        return ", ".join(f"{count} {kind}" for count, kind in kinds if count) or "no damage"


class Car(NamedTuple):
    """`marked` is the damage in each location's boxes; its wheel is whichever one is being shot at."""

    speed: int
    handling: int
    durability: int
    marked: Index[Damage]

    def marks(self, location: str) -> Damage:
        return self.marked.get(location, Damage())


def make_car(
    edition: Edition, *, speed: int = 0, handling: int = 0, durability: int = 0, marked: Mapping[str, Damage] = Index()
) -> Car:
    rules = edition.wild_talents
    car = Car(speed, handling, durability, Index(marked))
    for name, value in ("speed", speed), ("handling", handling), ("durability", durability):
        check_range(name, value, rules.stats.lowest, rules.stats.highest)
    for location, damage in marked.items():
        name = rules.locations.pick("location", location).name
        room = boxes(car, location, edition)
        if min(damage) < 0 or sum(damage) > room:
            raise InputError(f"the {name} has {room} boxes, so it cannot hold {damage}")
    return car


def boxes(car: Car, location: str, edition: Edition) -> int:
    row = edition.wild_talents.locations.pick("location", location)
    return row.boxes + (car.durability if row.durable else 0)


def is_wrecked(car: Car, location: str, edition: Edition) -> bool:
    return car.marks(location).killing >= boxes(car, location, edition)


def location_at(height: int, edition: Edition) -> str:
    check_range("height", height, HEIGHTS[0], HEIGHTS[-1])
    return next(key for key, row in edition.wild_talents.locations.items() if height <= row.up_to)


def quality(car: Car, edition: Edition) -> tuple[Quality, Working[int]]:
    stats = ("Speed", car.speed), ("Handling", car.handling), ("Durability", car.durability)
    working = Working(*(Term(name, value, "wt-stats", ("wt-quality",)) for name, value in stats))
    return edition.wild_talents.quality.row_for(working.total), working


def light_armor(car: Car, edition: Edition) -> int:
    return max(0, edition.wild_talents.armor.light + min(car.durability, 0))


def heavy_armor(car: Car) -> int:
    return max(car.durability, 0)


def front_end_penalty(car: Car, edition: Edition) -> int:
    penalties = edition.wild_talents.penalties
    if is_wrecked(car, "front-end", edition):
        return penalties.front_end_killing
    return penalties.front_end_shock if sum(car.marks("front-end")) >= boxes(car, "front-end", edition) else 0


def driving_dice(skill: int, car: Car, stat: str, edition: Edition, *, actions: int = 1) -> Working[int]:
    """The pool for a roll with the car's "speed" or "handling". `skill` is Coordination + Driving."""
    rules = edition.wild_talents.dice
    check_range("skill", skill, 0, limits.DICE)
    check_range("actions", actions, 1, rules.most)
    bonus = Index({"speed": car.speed, "handling": car.handling}).pick("stat", stat)
    terms = [Term("Coordination + Driving", skill, "wt-dice"), Term(stat.title(), bonus, "wt-stats")]
    if penalty := front_end_penalty(car, edition):
        terms.append(Term("Front End", -penalty, "wt-locations", ("wt-penalties",)))
    if actions > 1:
        terms.append(Term("extra actions", (1 - actions) * rules.extra_action, "wt-dice", ("wt-base-actions",)))
    total = Working(*terms).total
    return Working(*terms, Term("pool limit", min(max(total, 0), rules.most) - total, "wt-dice"))


def mark(car: Car, location: str, damage: Damage, edition: Edition) -> tuple[Car, list[Step]]:
    """Killing goes in first. Each point takes an empty box, or else turns a box of Shock to Killing."""
    locations = edition.wild_talents.locations
    row = locations.pick("location", location)
    room = boxes(car, location, edition)
    before = car.marks(location)
    if min(damage) < 0:
        raise InputError("damage cannot be negative")
    empty = room - sum(before)
    fresh_killing = min(damage.killing, empty)
    fresh_shock = min(damage.shock, empty - fresh_killing)
    by_killing = min(damage.killing - fresh_killing, before.shock)
    by_shock = min(damage.shock - fresh_shock, before.shock + fresh_shock - by_killing)
    turned = by_killing + by_shock
    after = Damage(before.shock + fresh_shock - turned, before.killing + fresh_killing + turned)
    excess = Damage(damage.shock - fresh_shock - by_shock, damage.killing - fresh_killing - by_killing)
    car = car._replace(marked=Index({**car.marked, location: after}))
    text = f"The {row.name} takes {damage}, and its {room} boxes now hold {after}."
    rulings: tuple[str, ...] = (("wt-overflow",) if any(excess) else ()) + (("wt-base-damage",) if turned else ())
    if location == "front-end" and (penalty := front_end_penalty(car, edition)):
        text = f"{text} Driving is at −{penalty}d."
        rulings = (*rulings, "wt-penalties")
    elif is_wrecked(car, location, edition):
        text = f"{text} {_WHEN_FULL.get(location, '')}".strip()
    steps = [Step(text, "wt-locations", rulings)]
    if any(excess) and row.spills_to:
        car, spilled = mark(car, row.spills_to, excess, edition)
        steps += spilled
    return car, steps


def is_stopped(car: Car, edition: Edition) -> bool:
    return is_wrecked(car, "chassis", edition) or is_wrecked(car, "drive-train", edition)
