"""The driver, and the everyday checks: hazards, turns, acceleration and braking."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ballistic.companions.top_secret.checks import (
    Check,
    Ending,
    Plan,
    Target,
    check_rating,
    halving,
    impossible,
    no_check,
    pass_or_fail,
)
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.numbers import Exact, check_range, counted, decimal
from ballistic.core.working import Step, Term, Working

MOST_TIRES = 18
HALF_TURN = 180


@dataclass(frozen=True)
class Driver:
    """`modifier` is whatever the Administrator adds. `combined` is for a driver who also attacks this turn."""

    skill: int
    handling: int = 0
    flats: int = 0
    modifier: int = 0
    combined: bool = False

    def __post_init__(self) -> None:
        check_rating("skill", self.skill)
        check_rating("handling", self.handling, signed=True)
        check_rating("modifier", self.modifier, signed=True)
        check_range("flats", self.flats, 0, MOST_TIRES)


class SpeedChange(NamedTuple):
    """The mph gained or shed on a pass and on a failure."""

    plan: Plan
    passed: Exact
    failed: Exact
    handling_lost: int = 0


def flat_penalty(flats: int, edition: Edition) -> int:
    if not flats:
        return 0
    row = edition.top_secret.flats.row_for(flats)
    return row.handling + max(0, flats - row.up_to) * edition.top_secret.further_flat


def performance(flats: int, edition: Edition) -> Fraction:
    """The share of its top speed and Acceleration that a vehicle keeps."""
    return edition.top_secret.flats.row_for(flats).performance if flats else Fraction(1)


def _handling(driver: Driver, edition: Edition) -> tuple[Term[int], ...]:
    flats = Term(counted(driver.flats, "flat"), flat_penalty(driver.flats, edition), "ts-flats", ("ts-flats",))
    return Term("Handling", driver.handling, "ts-checks"), *([flats] if driver.flats else [])


def driving_target(
    driver: Driver, edition: Edition, *terms: Term[int], halvings: tuple[Step, ...] = (), handling: bool = True
) -> Target:
    working = Working(
        Term("skill", driver.skill, "ts-checks"),
        *(_handling(driver, edition) if handling else ()),
        *terms,
        Term("Administrator's modifier", driver.modifier, "ts-checks"),
    )
    combined = [halving("attacking in the same turn", "ts-combined")] if driver.combined else []
    return Target(working, (*halvings, *combined))


def follow_up_target(driver: Driver, edition: Edition) -> Target:
    """For a landing, or for regaining control."""
    return Target(Working(Term("skill", driver.skill, "ts-checks", ("ts-follow-up",)), *_handling(driver, edition)))


def passed(text: str, rule: str, *rulings: str) -> Ending:
    return Ending("passed", "Passed", Step(text, rule, rulings), good=True)


def failed(text: str, rule: str, *rulings: str) -> Ending:
    return Ending("failed", "Failed", Step(text, rule, rulings))


def open_failure(rule: str) -> Ending:
    """The summary gives no result for this failure."""
    return failed("The Administrator decides what goes wrong.", rule)


def driving_check(driver: Driver, edition: Edition, *terms: Term[int], rule: str = "ts-checks") -> Check:
    target, kept = driving_target(driver, edition, *terms), passed("The driver keeps control.", rule)
    return pass_or_fail("the driving check", target, kept, open_failure(rule), edition)


def turn(driver: Driver, angle: int, speed: int, edition: Edition) -> Plan:
    check_range("angle", angle, 1, HALF_TURN)
    check_range("speed", speed, 0, limits.MPH)
    row = edition.top_secret.turns.row_for(angle)
    if angle > row.up_to:
        return impossible(f"A turn of more than {row.up_to}° takes a special maneuver.", "ts-turns")
    if speed < row.check_from:
        rulings = ["ts-turn-45"] if angle == edition.top_secret.turns[0].up_to else []
        return no_check(f"A {angle}° turn is safe below {row.check_from} mph.", "ts-turns", *rulings)
    return driving_check(driver, edition, rule="ts-turns")


def downshift_term(edition: Edition) -> Term[int]:
    return Term("downshift", edition.top_secret.maneuvers.downshift.modifier, "ts-downshift", ("ts-downshift",))


def accelerate(driver: Driver, rating: int, gain: Exact, edition: Edition, *, downshift: bool = False) -> SpeedChange:
    """Adding `gain` mph to the speed of a vehicle whose Acceleration, with sound tires, is `rating`."""
    check_rating("rating", rating)
    check_range("gain", gain, 0, limits.MPH)
    rules, rule = edition.top_secret, "ts-acceleration"
    usable = rating * performance(driver.flats, edition)
    free = usable * rules.free_acceleration
    most = usable * rules.maneuvers.downshift.acceleration_times if downshift else usable
    if gain > most:
        return SpeedChange(impossible(f"The vehicle can gain at most {decimal(most)} mph in a turn.", rule), 0, 0)
    if gain <= free and not downshift:
        return SpeedChange(no_check(f"Gaining up to {decimal(free)} mph is free.", rule), gain, gain)
    target, least = driving_target(driver, edition, *([downshift_term(edition)] if downshift else [])), min(gain, free)
    full, half = f"The vehicle gains {decimal(gain)} mph.", f"The vehicle gains only {decimal(least)} mph."
    check = pass_or_fail("the acceleration check", target, passed(full, rule), failed(half, rule), edition)
    return SpeedChange(check, gain, least)


def brake(driver: Driver, rating: int, shed: int, edition: Edition, *, downshift: bool = False) -> SpeedChange:
    """Shedding `shed` mph in a vehicle whose Braking is `rating`."""
    check_rating("rating", rating)
    check_range("shed", shed, 0, limits.MPH)
    rules, rule = edition.top_secret.braking, "ts-braking"
    free = rating + (edition.top_secret.maneuvers.downshift.braking if downshift else 0)
    over, band = shed - free, rules.bands.row_for(shed - free)
    if over > band.up_to:
        why = f"The vehicle can shed at most {free + band.up_to} mph in a turn."
        return SpeedChange(impossible(why, rule, "ts-braking"), 0, 0)
    if over <= 0 and not downshift:
        return SpeedChange(no_check(f"Shedding up to {free} mph is free.", rule), shed, shed)
    halvings = (halving(f"braking {over} mph over the rating", rule, "ts-braking"),) if over > 0 and band.halved else ()
    target = driving_target(driver, edition, *([downshift_term(edition)] if downshift else []), halvings=halvings)
    lost, least = rules.handling_lost if over > 0 else 0, min(shed, rules.failed_slows)
    wear, ruled = (f" It loses {lost} Handling.", ("ts-braking",)) if lost else ("", ())
    stops = passed(f"The vehicle sheds {shed} mph.{wear}", rule, *ruled)
    slides = failed(f"The vehicle sheds only {least} mph.{wear}", rule, *ruled)
    return SpeedChange(pass_or_fail("the braking check", target, stops, slides, edition), shed, least, lost)
