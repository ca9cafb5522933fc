"""The special maneuvers."""

from ballistic.companions.top_secret.checks import (
    Check,
    Ending,
    Plan,
    check_rating,
    impossible,
    is_bad,
    pass_or_fail,
    passes,
)
from ballistic.companions.top_secret.crashes import crash
from ballistic.companions.top_secret.driving import (
    MOST_TIRES,
    Driver,
    downshift_term,
    driving_check,
    driving_target,
    failed,
    follow_up_target,
    open_failure,
    passed,
)
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range, steps_begun
from ballistic.core.working import Step, Term, Working

MOST_PUSHERS = 20


def bootleg(driver: Driver, speed: int, edition: Edition) -> Plan:
    check_range("speed", speed, 0, limits.MPH)
    rules, rule = edition.top_secret.maneuvers.bootleg, "ts-bootleg"
    if speed < rules.least_speed:
        return impossible(f"A bootleg takes at least {rules.least_speed} mph.", rule)
    target = driving_target(driver, edition, Term("speed", -speed, rule))
    done = passed("The car whips around, and drives off the other way next turn.", rule)
    return pass_or_fail("the bootleg", target, done, open_failure(rule), edition)


def braking_skid(driver: Driver, edition: Edition) -> Check:
    rules, rule = edition.top_secret.maneuvers.braking_skid, "ts-braking-skid"
    target = driving_target(driver, edition, Term("braking skid", rules.modifier, rule))
    done = passed(f"The car swings through up to {rules.widest_angle}° and stops.", rule)
    slides = failed(f"The car sheds only {edition.top_secret.braking.failed_slows} mph.", rule)
    return pass_or_fail("the braking skid", target, done, slides, edition)


def downshift(driver: Driver, edition: Edition) -> Check:
    rules, rule = edition.top_secret.maneuvers.downshift, "ts-downshift"
    gain = f"Acceleration ×{rules.acceleration_times} for up to {rules.most_turns} turns"
    done = passed(f"{gain}, or {rules.braking} mph more braking this turn.", rule)
    missed = failed("It counts as a failed acceleration or braking check.", rule)
    target = driving_target(driver, edition, downshift_term(edition))
    return pass_or_fail("the downshift", target, done, missed, edition)


def _recovery(driver: Driver, speed: int, text: str, rule: str, edition: Edition) -> Check:
    recovered = Ending("recovered", "Control regained", Step(text, rule), good=True)
    target = follow_up_target(driver, edition)
    return pass_or_fail("regaining control", target, recovered, crash(speed, edition), edition)


def swerve(driver: Driver, speed: int, edition: Edition) -> Check:
    rules, rule = edition.top_secret.maneuvers.swerve, "ts-swerve"
    target = driving_target(driver, edition, Term("swerve", rules.modifier, rule))
    done = passed(f"The car steps up to {rules.feet} ft aside, and keeps its speed and heading.", rule)
    recovery = _recovery(driver, speed, "The car has turned toward the swerve, but is under control.", rule, edition)
    return pass_or_fail("the swerve", target, done, recovery, edition)


def bump(
    driver: Driver, speed: int, protection: int, victim: Driver, victim_protection: int, edition: Edition, *, side: bool
) -> Check:
    """A bump from behind, or a push from the side, which allows the victim no second check."""
    check_rating("protection", protection)
    check_rating("victim-protection", victim_protection)
    rule, name = "ts-bump", "push" if side else "bump"
    target = driving_target(
        driver,
        edition,
        Term(name, edition.top_secret.maneuvers.bump.modifier, rule),
        Term("your Protection", protection, rule, ("ts-bump",)),
        Term("victim's Protection", -victim_protection, rule, ("ts-bump",)),
    )
    held = Ending("victim-holds", "Victim holds on", Step("The victim keeps control.", rule))
    spun = Ending("victim-recovers", "Victim recovers", Step("The victim spins, but regains control.", rule))
    wrecked, theirs = crash(speed, edition, name="Victim crashes", good=True), follow_up_target(victim, edition)
    lost = wrecked if side else pass_or_fail("the victim's second check", theirs, spun, wrecked, edition)
    struck = pass_or_fail("the victim's check", theirs, held, lost, edition)
    return pass_or_fail(f"the {name}", target, struck, open_failure(rule), edition)


def controlled_spin(driver: Driver, speed: int, edition: Edition) -> Check:
    rules, rule = edition.top_secret.maneuvers.controlled_spin, "ts-controlled-spin"
    target = driving_target(driver, edition, Term("controlled spin", rules.modifier, rule))
    done = passed("The car spins to a stop unharmed, facing where the driver likes, within reason.", rule)
    return pass_or_fail("the spin", target, done, crash(speed, edition, plus=rules.crash), edition)


def unstuck(
    driver: Driver, edition: Edition, *, four_wheel_drive: bool = False, chains: int = 0, pushers: int = 0
) -> Check:
    check_range("chains", chains, 0, MOST_TIRES)
    check_range("pushers", pushers, 0, MOST_PUSHERS)
    rules, rule = edition.top_secret.maneuvers.unstuck, "ts-unstuck"
    terms = (
        Term("stuck", rules.modifier, rule),
        Term("four-wheel drive", rules.four_wheel_drive if four_wheel_drive else 0, rule),
        Term("chains", chains * rules.each_chain, rule),
        Term("people pushing", pushers * rules.each_pusher, rule),
    )
    target = driving_target(driver, edition, *terms, handling=False)
    free, stuck = passed("The vehicle is free.", rule), failed("Still stuck. Try again in a minute.", rule)
    return pass_or_fail("getting unstuck", target, free, stuck, edition)


def avoid_obstacle(driver: Driver, obstacle: str, edition: Edition) -> Check:
    row, rule = edition.top_secret.maneuvers.obstacles.pick("obstacle", obstacle), "ts-avoid-obstacle"
    return driving_check(driver, edition, Term(row.name.lower(), row.modifier, rule, ("ts-obstacle",)), rule=rule)


def jump_reach(speed: int, ramp: bool, edition: Edition) -> Working[int]:
    """The widest gap that can be jumped, in feet."""
    check_range("speed", speed, 0, limits.MPH)
    rules, rule = edition.top_secret.maneuvers.jump, "ts-jump"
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
    rules, rule, reach = edition.top_secret.maneuvers.jump, "ts-jump", jump_reach(speed, ramp, edition).total
    if speed < rules.least_speed:
        return impossible(f"A jump takes at least {rules.least_speed} mph.", rule)
    if gap > reach:
        return impossible(f"At {speed} mph the car can jump {reach} ft, not {gap}.", rule, "ts-jump")
    target = driving_target(driver, edition, Term("jump", rules.modifier, rule))
    landed = Ending("landed", "Clean landing", Step("The car lands and drives on.", rule), good=True)
    spins = _recovery(driver, speed, "The car spins on landing, but the driver catches it.", rule, edition)
    landing = pass_or_fail("the landing", follow_up_target(driver, edition), landed, spins, edition)
    wrecked = Step("The car is immobilized, and the Administrator decides the wounds.", rule, ("ts-jump-miss",))
    short, number = Ending("short", "Falls short", wrecked), target.number
    plus = steps_begun(speed, rules.mph_per_crash_point)
    ruled = "ts-jump", "ts-jump-miss"
    smashed = crash(
        speed, edition, id="crash-landing", name="Crash landing", plus=plus, plus_rounded=True, rulings=ruled
    )

    def then(roll: int) -> Plan:
        if passes(roll, number, edition):
            return landing
        return smashed if is_bad(roll, edition) or roll - number >= rules.crash_margin else short

    return Check("the jump", target, then)
