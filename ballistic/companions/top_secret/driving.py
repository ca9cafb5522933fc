"""The driver, the everyday checks, and the special maneuvers."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ballistic.companions.top_secret import checks
from ballistic.companions.top_secret.checks import Check, Ending, Plan, Target
from ballistic.companions.top_secret.crashes import crash
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.numbers import Exact, check_range, counted, decimal, steps_begun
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
        checks.check_rating("skill", self.skill)
        checks.check_rating("handling", self.handling, signed=True)
        checks.check_rating("modifier", self.modifier, signed=True)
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
    combined = [checks.halving("attacking in the same turn", "ts-combined")] if driver.combined else []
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
    target = driving_target(driver, edition, *terms)
    kept = passed("The driver keeps control.", rule)
    return checks.pass_or_fail("the driving check", target, kept, open_failure(rule), edition)


def turn(driver: Driver, angle: int, speed: int, edition: Edition) -> Plan:
    check_range("angle", angle, 1, HALF_TURN)
    check_range("speed", speed, 0, limits.MPH)
    row = edition.top_secret.turns.row_for(angle)
    if angle > row.up_to:
        return checks.impossible(f"A turn of more than {row.up_to}° takes a special maneuver.", "ts-turns")
    if speed < row.check_from:
        rulings = ["ts-turn-45"] if angle == edition.top_secret.turns[0].up_to else []
        return checks.no_check(f"A {angle}° turn is safe below {row.check_from} mph.", "ts-turns", *rulings)
    return driving_check(driver, edition, rule="ts-turns")


def downshift_term(edition: Edition) -> Term[int]:
    return Term("downshift", edition.top_secret.maneuvers.downshift.modifier, "ts-downshift", ("ts-downshift",))


def accelerate(driver: Driver, rating: int, gain: Exact, edition: Edition, *, downshift: bool = False) -> SpeedChange:
    """Adding `gain` mph to the speed of a vehicle whose Acceleration, with sound tires, is `rating`."""
    checks.check_rating("rating", rating)
    check_range("gain", gain, 0, limits.MPH)
    rules = edition.top_secret
    rule = "ts-acceleration"
    usable = rating * performance(driver.flats, edition)
    free = usable * rules.free_acceleration
    most = usable * rules.maneuvers.downshift.acceleration_times if downshift else usable
    if gain > most:
        return SpeedChange(
            checks.impossible(f"The vehicle can gain at most {decimal(most)} mph in a turn.", rule), 0, 0
        )
    if gain <= free and not downshift:
        return SpeedChange(checks.no_check(f"Gaining up to {decimal(free)} mph is free.", rule), gain, gain)
    target = driving_target(driver, edition, *([downshift_term(edition)] if downshift else []))
    least = min(gain, free)
    full = f"The vehicle gains {decimal(gain)} mph."
    half = f"The vehicle gains only {decimal(least)} mph."
    check = checks.pass_or_fail("the acceleration check", target, passed(full, rule), failed(half, rule), edition)
    return SpeedChange(check, gain, least)


def brake(driver: Driver, rating: int, shed: int, edition: Edition, *, downshift: bool = False) -> SpeedChange:
    """Shedding `shed` mph in a vehicle whose Braking is `rating`."""
    checks.check_rating("rating", rating)
    check_range("shed", shed, 0, limits.MPH)
    rules = edition.top_secret.braking
    rule = "ts-braking"
    free = rating + (edition.top_secret.maneuvers.downshift.braking if downshift else 0)
    over = shed - free
    band = rules.bands.row_for(shed - free)
    if over > band.up_to:
        why = f"The vehicle can shed at most {free + band.up_to} mph in a turn."
        return SpeedChange(checks.impossible(why, rule, "ts-braking"), 0, 0)
    if over <= 0 and not downshift:
        return SpeedChange(checks.no_check(f"Shedding up to {free} mph is free.", rule), shed, shed)
    halvings = (
        (checks.halving(f"braking {over} mph over the rating", rule, "ts-braking"),) if over > 0 and band.halved else ()
    )
    target = driving_target(driver, edition, *([downshift_term(edition)] if downshift else []), halvings=halvings)
    lost = rules.handling_lost if over > 0 else 0
    least = min(shed, rules.failed_slows)
    wear, ruled = (f" It loses {lost} Handling.", ("ts-braking",)) if lost else ("", ())
    stops = passed(f"The vehicle sheds {shed} mph.{wear}", rule, *ruled)
    slides = failed(f"The vehicle sheds only {least} mph.{wear}", rule, *ruled)
    return SpeedChange(checks.pass_or_fail("the braking check", target, stops, slides, edition), shed, least, lost)


MOST_PUSHERS = 20


def bootleg(driver: Driver, speed: int, edition: Edition) -> Plan:
    check_range("speed", speed, 0, limits.MPH)
    rules = edition.top_secret.maneuvers.bootleg
    rule = "ts-bootleg"
    if speed < rules.least_speed:
        return checks.impossible(f"A bootleg takes at least {rules.least_speed} mph.", rule)
    target = driving_target(driver, edition, Term("speed", -speed, rule))
    done = passed("The car whips around, and drives off the other way next turn.", rule)
    return checks.pass_or_fail("the bootleg", target, done, open_failure(rule), edition)


def braking_skid(driver: Driver, edition: Edition) -> Check:
    rules = edition.top_secret.maneuvers.braking_skid
    rule = "ts-braking-skid"
    target = driving_target(driver, edition, Term("braking skid", rules.modifier, rule))
    done = passed(f"The car swings through up to {rules.widest_angle}° and stops.", rule)
    slides = failed(f"The car sheds only {edition.top_secret.braking.failed_slows} mph.", rule)
    return checks.pass_or_fail("the braking skid", target, done, slides, edition)


def downshift(driver: Driver, edition: Edition) -> Check:
    rules = edition.top_secret.maneuvers.downshift
    rule = "ts-downshift"
    gain = f"Acceleration ×{rules.acceleration_times} for up to {rules.most_turns} turns"
    done = passed(f"{gain}, or {rules.braking} mph more braking this turn.", rule)
    missed = failed("It counts as a failed acceleration or braking check.", rule)
    target = driving_target(driver, edition, downshift_term(edition))
    return checks.pass_or_fail("the downshift", target, done, missed, edition)


def _recovery(driver: Driver, speed: int, text: str, rule: str, edition: Edition) -> Check:
    recovered = Ending("recovered", "Control regained", Step(text, rule), good=True)
    target = follow_up_target(driver, edition)
    return checks.pass_or_fail("regaining control", target, recovered, crash(speed, edition), edition)


def swerve(driver: Driver, speed: int, edition: Edition) -> Check:
    rules = edition.top_secret.maneuvers.swerve
    rule = "ts-swerve"
    target = driving_target(driver, edition, Term("swerve", rules.modifier, rule))
    done = passed(f"The car steps up to {rules.feet} ft aside, and keeps its speed and heading.", rule)
    recovery = _recovery(driver, speed, "The car has turned toward the swerve, but is under control.", rule, edition)
    return checks.pass_or_fail("the swerve", target, done, recovery, edition)


def bump(
    driver: Driver, speed: int, protection: int, victim: Driver, victim_protection: int, edition: Edition, *, side: bool
) -> Check:
    """A bump from behind, or a push from the side, which allows the victim no second check."""
    checks.check_rating("protection", protection)
    checks.check_rating("victim-protection", victim_protection)
    rule = "ts-bump"
    name = "push" if side else "bump"
    target = driving_target(
        driver,
        edition,
        Term(name, edition.top_secret.maneuvers.bump.modifier, rule),
        Term("your Protection", protection, rule, ("ts-bump",)),
        Term("victim's Protection", -victim_protection, rule, ("ts-bump",)),
    )
    held = Ending("victim-holds", "Victim holds on", Step("The victim keeps control.", rule))
    spun = Ending("victim-recovers", "Victim recovers", Step("The victim spins, but regains control.", rule))
    wrecked = crash(speed, edition, name="Victim crashes", good=True)
    theirs = follow_up_target(victim, edition)
    lost = wrecked if side else checks.pass_or_fail("the victim's second check", theirs, spun, wrecked, edition)
    struck = checks.pass_or_fail("the victim's check", theirs, held, lost, edition)
    return checks.pass_or_fail(f"the {name}", target, struck, open_failure(rule), edition)


def controlled_spin(driver: Driver, speed: int, edition: Edition) -> Check:
    rules = edition.top_secret.maneuvers.controlled_spin
    rule = "ts-controlled-spin"
    target = driving_target(driver, edition, Term("controlled spin", rules.modifier, rule))
    done = passed("The car spins to a stop unharmed, facing where the driver likes, within reason.", rule)
    return checks.pass_or_fail("the spin", target, done, crash(speed, edition, plus=rules.crash), edition)


def unstuck(
    driver: Driver, edition: Edition, *, four_wheel_drive: bool = False, chains: int = 0, pushers: int = 0
) -> Check:
    check_range("chains", chains, 0, MOST_TIRES)
    check_range("pushers", pushers, 0, MOST_PUSHERS)
    rules = edition.top_secret.maneuvers.unstuck
    rule = "ts-unstuck"
    terms = (
        Term("stuck", rules.modifier, rule),
        Term("four-wheel drive", rules.four_wheel_drive if four_wheel_drive else 0, rule),
        Term("chains", chains * rules.each_chain, rule),
        Term("people pushing", pushers * rules.each_pusher, rule),
    )
    target = driving_target(driver, edition, *terms, handling=False)
    free = passed("The vehicle is free.", rule)
    stuck = failed("Still stuck. Try again in a minute.", rule)
    return checks.pass_or_fail("getting unstuck", target, free, stuck, edition)


def avoid_obstacle(driver: Driver, obstacle: str, edition: Edition) -> Check:
    row = edition.top_secret.maneuvers.obstacles.pick("obstacle", obstacle)
    rule = "ts-avoid-obstacle"
    return driving_check(driver, edition, Term(row.name.lower(), row.modifier, rule, ("ts-obstacle",)), rule=rule)


def jump_reach(speed: int, ramp: bool, edition: Edition) -> Working[int]:
    """The widest gap that can be jumped, in feet."""
    check_range("speed", speed, 0, limits.MPH)
    rules = edition.top_secret.maneuvers.jump
    rule = "ts-jump"
    if speed < rules.least_speed:
        return Working(Term("too slow", 0, rule))
    more = (speed - rules.least_speed) // rules.step * rules.feet_per_step
    raised = (rules.feet + more) * (rules.ramp_times - 1) if ramp and speed >= rules.ramp_speed else 0
    return Working(
        Term(f"at {rules.least_speed} mph", rules.feet, rule),
        Term(f"more speed (each full {rules.step} mph)", more, rule, ("ts-jump",)),
        Term("raised ramp", raised, rule),
    )


def jump(driver: Driver, speed: int, edition: Edition, *, ramp: bool = False, gap: int = 0) -> Plan:
    rules = edition.top_secret.maneuvers.jump
    rule = "ts-jump"
    reach = jump_reach(speed, ramp, edition).total
    if speed < rules.least_speed:
        return checks.impossible(f"A jump takes at least {rules.least_speed} mph.", rule)
    if gap > reach:
        return checks.impossible(f"At {speed} mph the car can jump {reach} ft, not {gap}.", rule, "ts-jump")
    target = driving_target(driver, edition, Term("jump", rules.modifier, rule))
    landed = Ending("landed", "Clean landing", Step("The car lands and drives on.", rule), good=True)
    spins = _recovery(driver, speed, "The car spins on landing, but the driver catches it.", rule, edition)
    landing = checks.pass_or_fail("the landing", follow_up_target(driver, edition), landed, spins, edition)
    wrecked = Step("The car is immobilized, and the Administrator decides the wounds.", rule, ("ts-jump-miss",))
    short = Ending("short", "Falls short", wrecked)
    number = target.number
    plus = steps_begun(speed, rules.mph_per_crash_point)
    ruled = "ts-jump", "ts-jump-miss"
    smashed = crash(
        speed, edition, id="crash-landing", name="Crash landing", plus=plus, plus_rounded=True, rulings=ruled
    )

    def then(roll: int) -> Plan:
        if checks.passes(roll, number, edition):
            return landing
        return smashed if checks.is_bad(roll, edition) or roll - number >= rules.crash_margin else short

    return Check("the jump", target, then)
