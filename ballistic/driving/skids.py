"""Skids and spins, whether chosen or not, and regaining control."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.names import listed, slug
from ballistic.core.numbers import Exact, counted, decimal, rounding, signed, steps_begun
from ballistic.core.working import Step, Term, Working
from ballistic.driving.checks import Attempt, Check, CheckResult, roll_check
from ballistic.driving.conditions import Conditions, penalties
from ballistic.driving.distance import check_speed
from ballistic.driving.motion import Event, Motion, slowing

# From this angle, a sliding car's side is as near to the way that it is going as its nose is.
_BROADSIDE = 45


@dataclass(frozen=True)
class Skid(Event):
    """`tire_damage` is to each tire, and `to_hit` lasts until the car's next turn. A chosen skid has no `grade`."""

    grade: str
    angle: int
    feet: Exact
    speed_lost: int
    tire_damage: int
    to_hit: int


@dataclass(frozen=True)
class Spin(Event):
    feet: int
    half_turns: int
    tire_damage: int


def skid(angle: int, feet: Exact, car: Motion, edition: Edition) -> Skid:
    """A skid of `feet` at `angle` degrees to the way the car is traveling."""
    if feet < 0:
        raise InputError(f"a skid cannot be {decimal(feet)} ft long", "feet")
    row = edition.crashes.skid_angle(angle)
    lost = math.floor(exact := Fraction(row.slows * feet, edition.crashes.skid_length))
    after = replace(car, leading="left" if angle >= _BROADSIDE else "front").slowed(lost).worn(row.tire_damage)
    loss = f", a loss of {lost}{rounding(exact, lost)}" if after.speed and lost != exact else ""
    tires = f" Each tire takes {row.tire_damage} damage." if row.tire_damage else ""
    text = (
        f"{car.name} skids {decimal(feet)} ft at {angle}° and {slowing(car, after)}{loss}.{tires}"
        f" Its attacks are at {signed(row.to_hit)} until its next turn."
    )
    step = Step(text, "skid-angles", ("skid", "drift") if loss else ("skid",))
    gist = f"skids {decimal(feet)} ft"
    return Skid(step, after, "", angle, feet, car.speed - after.speed, row.tire_damage, row.to_hit, gist=gist)


def stopping_feet(angle: int, speed: int, edition: Edition) -> Fraction:
    """How long a skid at `angle` must be to stop the car."""
    check_speed(speed)
    return Fraction(speed * edition.crashes.skid_length, edition.crashes.skid_angle(angle).slows)


def crash_skid(grade: str, car: Motion, edition: Edition) -> Skid:
    """A skid from Crash Table 1. It queues every milder one, unless the car has worse to come already."""
    grades = edition.crashes.skids
    row = grades.pick("skid", grade)
    grade = slug(grade)
    milder = tuple(reversed(list(grades)[: list(grades).index(grade)]))
    played = skid(row.angle, row.feet, replace(car, queued=max(milder, car.queued, key=len)), edition)
    text = f"{_name(grade, edition)}. {played.step}"
    if played.after.queued:
        coming = [f"a {_name(name, edition).lower()}" for name in played.after.queued]
        text += f" It still faces {listed(coming)}{', one each turn' if coming[1:] else ' next turn'}."
    return replace(played, step=Step(text, "skids", ("skid", "chains") if car.queued else ("skid",)), grade=grade)


def play_queued(car: Motion, edition: Edition) -> Skid:
    """The skid that takes the place of the car's Speed Phase and move."""
    return crash_skid(_next_skid(car), replace(car, queued=()), edition)


def regain_check(car: Motion, road: Conditions, edition: Edition) -> Check:
    """The check that prevents the car's next skid, and all those after it."""
    grade = _next_skid(car)
    difficulty = edition.crashes.skids.pick("skid", grade).regain
    base = Term(_name(grade, edition).lower(), difficulty, "regaining-control", ("regain",))
    return Check("regaining control", Working(base, *penalties(car.speed, road, edition)), crash_table=None)


def regain_control(
    car: Motion, attempt: Attempt, road: Conditions, dice: Dice, edition: Edition
) -> Iterator[CheckResult | Event]:
    """Open a turn that has a skid queued."""
    result = roll_check(regain_check(car, road, edition), attempt, dice, edition)
    yield result
    yield straighten(car) if result.passed else play_queued(car, edition)


def straighten(car: Motion) -> Event:
    step = Step(f"{car.name} is back under control, and no more skids follow.", "regaining-control", ("regain",))
    return Event(step, replace(car, queued=(), leading="front"), gist="is back under control")


def spin_feet(speed: int, edition: Edition) -> int:
    """How far a spinout or a Bootlegger's turn carries the car."""
    return edition.crashes.spinout.slide + edition.crashes.spinout.half_turn * _half_turns(speed, edition)


def spin_rounding(speed: int, edition: Edition) -> str:
    """A sentence to add to the working, if `spin_feet` had to round."""
    counts_as = _half_turns(speed, edition) * edition.crashes.spinout.slows
    return f" It slides as far as it would at {counts_as} mph{rounding(speed, counts_as)}." if counts_as > speed else ""


def spin(car: Motion, dice: Dice, edition: Edition, *, bootlegger: bool = False) -> Spin:
    feet = spin_feet(car.speed, edition)
    half_turns = 1 if bootlegger else _half_turns(car.speed, edition)
    damage = max(dice.total("damage to each tire", edition.crashes.spinout.tire_damage), 0)
    after = car.slowed(car.speed).worn(damage)
    text = (
        f"{car.name} slides {feet} ft, spins through {counted(half_turns, 'half-turn')} and {slowing(car, after)}."
        f" Each tire takes {damage} damage.{spin_rounding(car.speed, edition)}"
    )
    step = Step(text, "bootlegger" if bootlegger else "spinout", ("spinout",))
    return Spin(step, after, feet, half_turns, damage, gist="whips around" if bootlegger else "spins out")


def _half_turns(speed: int, edition: Edition) -> int:
    check_speed(speed)
    return steps_begun(speed, edition.crashes.spinout.slows)


def _next_skid(car: Motion) -> str:
    if not car.queued:
        raise InputError("the car has no skid queued", "skid")
    return car.queued[0]


def _name(grade: str, edition: Edition) -> str:
    return edition.crashes.results.pick("skid", grade).name
