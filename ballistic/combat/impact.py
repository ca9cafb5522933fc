"""The arithmetic of a collision, from speeds and weights alone."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ballistic.core.dice import Dice, DiceSum
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.names import sentence, slug
from ballistic.core.numbers import Exact, check_range, decimal, down_to, multiplies, rounding
from ballistic.core.odds import odds
from ballistic.core.tables.combat import CollisionKind
from ballistic.core.tables.equipment import Ram
from ballistic.core.working import Step
from ballistic.driving.conditions import band_rulings, speed_row
from ballistic.driving.distance import check_speed


class Party(NamedTuple):
    """One car in a collision, and its ram gear on the facing that makes contact."""

    speed: int
    weight: int
    gear: tuple[Ram, ...] = ()


class Blow(NamedTuple):
    """Totals before they are shared out: what the striker `dealt`, and what it has `taken`."""

    dealt: int
    taken: int


class Impact(NamedTuple):
    """A collision up to its roll. `plain` multiplies what the striker deals before any ram gear counts."""

    kind: CollisionKind
    speed: int
    roll: DiceSum
    plain: Exact
    dealt: Exact
    taken: Exact
    steps: tuple[Step, ...]

    def base(self, rolled: int) -> int:
        """The damage before any factor, when the dice alone come to `rolled`."""
        return max(rolled + self.roll.plus, 0)

    def read(self, rolled: int) -> Blow:
        base = self.base(rolled)
        return Blow(math.floor(base * self.dealt), math.floor(base * self.taken))

    def at_tires(self, rolled: int, blades: Ram) -> int:
        """What wheelspikes do to each tire on the struck side."""
        return math.floor(self.base(rolled) * self.plain * (blades.tire_factor or 1))

    def throw(self, dice: Dice) -> int:
        return dice.total("ram damage", self.roll.dice)

    def odds(self) -> dict[Blow, Fraction]:
        return odds(self.roll.dice, self.read)


def weight_factor(weight: int, edition: Edition) -> Fraction:
    check_range("weight", weight, 1, LARGEST)
    return edition.combat.collisions.weights.row_for(weight).factor


def impact(kind: str, striker: Party, other: Party | None, edition: Edition) -> Impact:
    """The striker is the car that is taking its turn. A fixed object or a pedestrian is no `other` party."""
    row = edition.combat.collisions.kinds.pick("kind", kind)
    other = other if other and row.speed != "own" else Party(0, striker.weight)
    check_speed(striker.speed)
    check_speed(other.speed, "other-speed")
    check_range("other-weight", other.weight if striker.weight != other.weight else 1, 1, LARGEST)
    closing = striker.speed + other.speed if row.speed == "sum" else abs(striker.speed - other.speed)
    exact = closing * row.speed_share
    speed = math.floor(exact)
    roll = speed_row(speed, edition).ram_damage
    own = weight_factor(striker.weight, edition)
    rulings = band_rulings(speed, edition) + (() if speed else ("zero-net",))
    meeting = f"{row.name}: the collision speed is {speed} mph{rounding(exact, speed)}, for {roll} damage."
    weighs = f"The striker weighs {decimal(striker.weight)} lb, which {multiplies(own, 'the damage')}."
    steps = [Step(meeting, "collision-speed", rulings), Step(weighs, "ram-damage", ("ram-weight",))]
    back = own
    if edition.switch("ram-weight") == "each-own" and row.speed != "own":
        back = weight_factor(other.weight, edition)
        text = f"The other car weighs {decimal(other.weight)} lb, which {multiplies(back, 'what it deals')}."
        steps.append(Step(text, "ram-damage", ("ram-weight",)))
    angle = 1 if slug(kind) == "t-bone" and edition.switch("t-bone") == "plain" else row.factor
    if row.factor != 1:
        steps.append(Step(f"This kind of collision {multiplies(angle, 'the damage')}.", "ram-damage", ("t-bone",)))
    dealt = math.prod(ram.dealt for ram in striker.gear) * math.prod(ram.taken for ram in other.gear)
    taken = math.prod(ram.taken for ram in striker.gear)
    if (dealt, taken) != (1, 1):
        factors = {"what the striker deals": dealt, "what the striker takes": taken}
        text = sentence("Ram gear", [multiplies(factor, what) for what, factor in factors.items() if factor != 1])
        steps.append(Step(text, "ram-gear", ("ram-gear",)))
    steps += _later_roundings(row, speed, striker, other, edition)
    return Impact(row, speed, roll, own * angle, own * angle * dealt, back * angle * taken, tuple(steps))


def _later_roundings(kind: CollisionKind, speed: int, striker: Party, other: Party, edition: Edition) -> Iterator[Step]:
    """Where the stun and the speeds after the hit will come from."""
    rules = edition.combat.collisions
    if kind.stuns and speed > rules.stun_over:
        bonus = f"1 for each full {rules.stun_step} mph over {rules.stun_over}"
        yield Step(f"The stun is {stun_roll(speed, edition)}, which includes {bonus}.", "collision-injury", ("t-bone",))
    if kind.after == "average":
        average = speed_caps(kind, striker.speed, other.speed, edition)[0]
        if note := rounding(Fraction(striker.speed + other.speed, 2), average):
            yield Step(f"The cars' average speed is {average} mph{note}.", "after-a-collision", ("after-ram",))


def pedestrian_impact(striker: Party, edition: Edition) -> Impact:
    """The pedestrian takes ram damage, and the car takes none."""
    crunch = impact("fixed-object", striker._replace(gear=()), None, edition)
    gear = math.prod(ram.dealt if ram.pedestrian_factor is None else ram.pedestrian_factor for ram in striker.gear)
    text = f"A pedestrian is hit at {crunch.speed} mph, for {crunch.roll} damage."
    steps = [Step(text, "collisions", ("run-down",)), *crunch.steps[1:]]
    if gear != 1:
        steps.append(Step(f"Ram gear {multiplies(gear, 'the damage')}.", "ram-gear"))
    return crunch._replace(dealt=crunch.plain * gear, taken=0, steps=tuple(steps))


def speed_past(speed: int, hp_left: int, edition: Edition) -> int:
    """The most that a car can be doing after it rams an object."""
    return 0 if hp_left else max(speed - edition.combat.collisions.breaking_slows, 0)


def injury(damage: int, edition: Edition) -> int:
    """What a collision of that much damage does to each person inside."""
    rules = edition.combat.collisions
    return math.floor(damage * rules.injury_share) if damage > rules.injury_over else 0


def stun_roll(speed: int, edition: Edition) -> DiceSum:
    """For those on the side that is T-boned at that collision speed."""
    rules = edition.combat.collisions
    return DiceSum(rules.stun.dice, rules.stun.plus + max(speed - rules.stun_over, 0) // rules.stun_step)


def speed_caps(kind: CollisionKind, speed: int, other: int, edition: Edition) -> tuple[int, int]:
    """The most that the striker and the other car can be doing afterwards."""
    if kind.after == "difference":
        return max(speed - other, 0), max(other - speed, 0)
    if kind.after == "average":
        average = down_to(Fraction(speed + other, 2), edition.combat.collisions.average_to)
        return average, average
    return 0 if kind.after == "stop" else speed, other
