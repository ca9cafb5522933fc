"""How far a speed moves a model, at any scale."""

from dataclasses import dataclass
from fractions import Fraction

from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.frozen import memoized
from ballistic.core.numbers import Exact, check_range, counted, decimal, nearest
from ballistic.core.tables.speed import Scale as Scale
from ballistic.core.working import Step

INCHES_PER_FOOT = 12
CENTIMETRES_PER_INCH = Fraction(254, 100)
_FEET_A_SECOND_PER_MPH = Fraction(5280, 3600)


@dataclass(frozen=True)
class Travel:
    """One turn's move: `inches` on the table, which is `feet` in the game.

    `true_inches` is how far a real car at `speed` would go in a turn, shrunk to the same scale.
    """

    speed: int
    scale: Scale
    rounded_speed: int
    inches: Fraction
    feet: Fraction
    true_inches: Fraction
    steps: tuple[Step, ...]

    @property
    def centimetres(self) -> Fraction:
        return self.inches * CENTIMETRES_PER_INCH


def check_speed(speed: int, name: str = "speed") -> None:
    check_range(name, speed, 0, limits.MPH)


def played_as(scale: Scale, edition: Edition) -> Scale:
    """The scale that is measured with: itself, unless the edition counts it as a near neighbor."""
    return next((usual.scale for usual in edition.speed.scales if scale in usual.also), scale)


def inches_for(feet: Exact, scale: Scale, edition: Edition) -> Fraction:
    """Game feet as inches on the table."""
    check_range("feet", feet, 0, limits.LARGEST)
    return feet * _inches_a_foot(scale, edition)


def feet_for(inches: Exact, scale: Scale, edition: Edition) -> Fraction:
    """Inches on the table as game feet."""
    check_range("inches", inches, 0, limits.LARGEST)
    return inches / _inches_a_foot(scale, edition)


@memoized(128)
def travel(speed: int, scale: Scale, edition: Edition) -> Travel:
    """The move of a car that begins its turn at `speed`."""
    check_speed(speed)
    table = edition.speed.distance
    true_travel = edition.switch("speed-table") == "true-travel"
    true_feet = speed * _FEET_A_SECOND_PER_MPH * edition.turn.seconds
    steps = []
    if true_travel:
        rounded = speed
        feet = true_feet
        text = f"At {speed} mph a real car covers {decimal(feet)} ft in {counted(edition.turn.seconds, 'second')}."
    else:
        rounded = nearest(speed, table.round_to)
        listed = max(table.inches_per_mph * rounded - table.less_inches, Fraction(0))
        feet = feet_for(listed, table.scale, edition)
        if rounded != speed:
            way = "down" if rounded < speed else "up"
            steps.append(Step(f"{speed} mph rounds {way} to {rounded} mph.", "distance", ("rounding",)))
        inches_listed = f"{decimal(listed)} in at {table.scale}"
        text = f"For {rounded} mph the table gives {inches_listed}, which is {decimal(feet)} ft in the game."
    steps.append(Step(text, "distance", ("speed-table",)))
    measured = played_as(scale, edition)
    inches = inches_for(feet, scale, edition)
    if measured != scale:
        steps.append(Step(f"{scale} is played as {measured}.", "scale", ("scale",)))
    if measured != table.scale or true_travel:
        text = f"At {measured}, {decimal(feet)} ft is {decimal(inches)} in on the table."
        steps.append(Step(text, "scale", ("scale",)))
    return Travel(speed, scale, rounded, inches, feet, inches_for(true_feet, scale, edition), tuple(steps))


def _inches_a_foot(scale: Scale, edition: Edition) -> Fraction:
    return Fraction(INCHES_PER_FOOT) / played_as(scale, edition).ratio
