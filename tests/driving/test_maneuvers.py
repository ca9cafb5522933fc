from fractions import Fraction
from itertools import product

import pytest

from ballistic.core.dice import RealDice
from ballistic.core.errors import InputError
from ballistic.driving.checks import (
    Attempt,
    CrashDue,
    chances_by_dice,
    check_odds,
    read_check,
    roll_check,
    success_chance,
)
from ballistic.driving.conditions import Conditions, speed_row
from ballistic.driving.evasion import evade, evasion_odds
from ballistic.driving.maneuvers import Maneuver, drive_maneuver, plan_maneuver
from ballistic.driving.motion import Motion

DRY = Conditions()
# Lowest speed, highest speed, penalty, maximum bend and ram damage, as printed.
PRINTED_SPEEDS = [
    (5, 10, 0, 180, "3"),
    (10, 20, 0, 140, "1d"),
    (20, 40, 0, 100, "2d"),
    (40, 50, 0, 80, "2d+3"),
    (50, 60, 1, 60, "3d"),
    (60, 70, 2, 40, "3d+3"),
    (70, 80, 4, 35, "4d"),
    (80, 90, 6, 30, "4d+4"),
    (90, 100, 8, 25, "5d"),
    (100, 110, 10, 20, "5d+5"),
    (110, 120, 12, 15, "6d"),
    (120, 130, 14, 10, "6d+6"),
    (130, 140, 16, 5, "7d"),
    (140, 150, 18, 5, "7d+1"),
    (150, 160, 20, 5, "7d+2"),
    (160, 170, 22, 5, "7d+3"),
    (170, 180, 24, 5, "7d+4"),
    (180, 200, 26, 5, "8d"),
]
BENDS = [(1, 15, 1), (16, 30, 2), (31, 45, 3), (46, 60, 4), (61, 75, 5), (76, 90, 5), (91, 105, 6), (106, 120, 7)]
BENDS += [(121, 135, 8), (136, 150, 9), (151, 165, 10), (166, 180, 12)]


def check_for(maneuver, speed, edition, road=DRY):
    return plan_maneuver(maneuver, speed, 2, road, edition).check


@pytest.mark.parametrize(("low", "high", "penalty", "bend", "ram"), PRINTED_SPEEDS)
def test_both_edges_of_every_speed_band_under_both_readings(edition, low, high, penalty, bend, ram):
    higher = edition.with_switches({"bands": "higher"})
    for speed, rules in [(low + 1, edition), (high, edition), (low, higher), (high - 1, higher)]:
        row = speed_row(speed, rules)
        assert (row.penalty, row.max_bend, str(row.ram_damage)) == (penalty, bend, ram)


def test_the_bands_switch_forbids_a_sixty_degree_bend_at_sixty(edition):
    difficulty = check_for(Maneuver("bend", 60), 60, edition).difficulty
    assert (str(difficulty), difficulty.rulings) == ("6 = bend 4 + speed 2", ("bands", "bend-speed"))
    assert check_for(Maneuver("bend", 60), 60, edition.with_switches({"bands": "higher"})) is None


@pytest.mark.parametrize(("low", "high", "difficulty"), BENDS)
def test_both_edges_of_every_bend(edition, low, high, difficulty):
    assert [check_for(Maneuver("bend", angle), 10, edition).difficulty.total for angle in (low, high)] == [
        difficulty
    ] * 2


@pytest.mark.parametrize(
    ("maneuver", "speed", "road", "dice", "drive", "difficulty", "success"),
    [
        (Maneuver("bend", 166), 5, DRY, 3, 2, 12, "5/8"),
        (Maneuver("bend", 61), 45, DRY, 1, 2, 6, "1/2"),
        (Maneuver("bend", 5), 210, DRY, 10, 4, 53, "17927/3359232"),
        (Maneuver("shunt"), 200, DRY, 4, 4, 33, "0"),
        (Maneuver("swerve", 40), 70, Conditions(night=True), 4, 3, 18, "575/1296"),
        (Maneuver("bootlegger"), 80, Conditions(weather="ice"), 5, 3, 20, "389/648"),
        pytest.param(Maneuver("t-stop"), 30, DRY, 2, 2, 10, "5/12", id="Slag needs 8 on two dice"),
    ],
)
def test_known_difficulties_and_chances(edition, maneuver, speed, road, dice, drive, difficulty, success):
    check = plan_maneuver(maneuver, speed, drive, road, edition).check
    assert check.difficulty.total == difficulty
    assert success_chance(check, Attempt(dice, drive), edition) == Fraction(success)


@pytest.mark.parametrize(
    ("speed", "road", "added"),
    [
        (40, DRY, 0),
        (41, DRY, 1),
        (50, Conditions(night=True), 2),
        (51, DRY, 2),
        (60, Conditions(night=True, weather="snow", terrain="dirt"), 4 + 3 + 2),
        (60, Conditions(night=True, night_vision=True), 2),
        (30, Conditions(weather="light-rain"), 1),
        (30, Conditions(weather="Heavy Rain", slicks=True), 4),
        (30, Conditions(slicks=True, terrain_relief=3), 0),
        (30, Conditions(terrain="dirt", off_road_suspension=True), 0),
    ],
)
def test_what_conditions_add_to_a_bend(edition, speed, road, added):
    assert check_for(Maneuver("bend", 15), speed, edition, road).difficulty.total == 1 + added


def test_the_shunt_switch_makes_a_major_shunt_harder(edition):
    harder = edition.with_switches({"shunt": "harder-major"})
    for rules, expected in [(edition, [7, 6]), (harder, [7, 9])]:
        assert [check_for(Maneuver(kind), 26, rules).difficulty.total for kind in ("shunt", "major-shunt")] == expected


@pytest.mark.parametrize(
    ("maneuver", "speed", "drive", "reason"),
    [
        (Maneuver("bend", 61), 60, 4, "60° at most"),
        (Maneuver("bend", 170), 11, 4, "140° at most"),
        (Maneuver("swerve", 101), 30, 4, "100° at most"),
        (Maneuver("t-stop"), 0, 4, "stopped"),
        (Maneuver("bend", 10), 30, 0, "Drive 1"),
        *[(Maneuver(kind, 30, 30), 25, 2, "more than 25") for kind in ("shunt", "major-shunt", "swerve", "drift")],
    ],
)
def test_a_forbidden_maneuver_says_why_and_cannot_be_driven(edition, maneuver, speed, drive, reason):
    plan = plan_maneuver(maneuver, speed, drive, DRY, edition)
    assert not plan.allowed
    assert reason in plan.forbidden[0].text
    with pytest.raises(InputError, match=reason):
        list(drive_maneuver(maneuver, Motion(speed), Attempt(1, drive), DRY, RealDice(6), edition))


@pytest.mark.parametrize(
    ("skid", "difficulty", "slows", "tires", "to_hit"),
    [(30, 3, 20, 0, -1), (45, 5, 30, 0, -2), (60, 7, 40, 1, -3), (75, 9, 50, 3, -4), (90, 12, 60, 5, -5)],
)
def test_a_drift_at_every_skid_angle(edition, skid, difficulty, slows, tires, to_hit):
    plan = plan_maneuver(Maneuver("drift", 30, skid, 20), 70, 2, DRY, edition)
    assert plan.check.difficulty.total == difficulty + 2 + 4
    effect = plan.effect
    assert (effect.sideways, effect.speed_after, effect.tire_damage.plus, effect.to_hit) == (
        10,
        70 - slows,
        tires,
        to_hit,
    )


def test_a_drift_slows_in_proportion_and_ends_where_the_car_stops(edition):
    short, long = (plan_maneuver(Maneuver("drift", 30, 75, feet), 50, 2, DRY, edition).effect for feet in (5, 40))
    assert (short.slide_feet, short.speed_after, long.slide_feet, long.speed_after) == (5, 38, 20, 0)


def test_joe_makes_his_t_stop(edition):
    car = Motion(65, (10,) * 4)
    result, slide = drive_maneuver(Maneuver("t-stop"), car, Attempt(3, 4), DRY, RealDice(2, 3, 4), edition)
    assert (result.check.difficulty.total, result.score.total, result.passed) == (12, 13, True)
    assert (slide.angle, slide.feet, slide.after) == (90, Fraction(65, 3), Motion(0, (5,) * 4))


def test_a_failed_t_stop_rolls_the_car_with_no_crash_roll(edition):
    *_, last = drive_maneuver(Maneuver("t-stop"), Motion(65), Attempt(1, 4), DRY, RealDice(1, 3, 4), edition)
    assert (last.face, last.damage, last.after.speed, last.after.rolling) == ("first-side", 7, 45, True)


def test_a_bootlegger_stops_the_car_after_one_half_turn(edition):
    _, spin = drive_maneuver(Maneuver("bootlegger"), Motion(40), Attempt(2, 2), DRY, RealDice(5, 5, 3), edition)
    assert (spin.feet, spin.half_turns, spin.tire_damage, spin.after.speed) == (35, 1, 3, 0)


def test_missing_by_six_adds_a_crash_die(edition):
    check = check_for(Maneuver("bootlegger"), 30, edition)
    crashes = [read_check(check, Attempt(2, 2), total, edition).crash for total in (10, 9, 5, 4)]
    assert crashes == [None, CrashDue(1, 2), CrashDue(1, 2), CrashDue(1, 3)]


def test_skill_equal_to_the_difficulty_passes_unrolled_despite_a_negative_rating(edition):
    check = check_for(Maneuver("bend", 45), 30, edition)
    result = roll_check(check, Attempt(1, 3, -4), RealDice(), edition)
    assert (result.passed, result.dice_spent) == (True, 0)
    assert chances_by_dice(check, Attempt(1, 3, -4), edition) == (1, 1)
    assert chances_by_dice(check, Attempt(1, 2, -4), edition) == (0, Fraction(2, 6))


@pytest.mark.parametrize(("dice", "rating"), list(product(range(5), (3, -2))))
def test_the_odds_of_a_check_match_a_count_of_every_roll(edition, dice, rating):
    short = [12 - (sum(faces) + 2 + min(rating, 0)) for faces in product(range(1, 7), repeat=dice)]
    counts = {
        True: sum(n <= 0 for n in short),
        CrashDue(1, 2): sum(0 < n < 6 for n in short),
        CrashDue(1, 3): sum(n >= 6 for n in short),
    }
    found = check_odds(check_for(Maneuver("bootlegger"), 30, edition), Attempt(dice, 2, rating), edition)
    assert found == {outcome: Fraction(count, len(short)) for outcome, count in counts.items() if count}


def test_evasion_adds_the_total_rolled_above_twenty_five(edition):
    evasion = evade(2, 26, RealDice(3, 5), edition)
    assert (evasion.bonus, evasion.sideways) == (8, 15)
    assert not evade(2, 25, RealDice(), edition).allowed
    assert not evade(0, 60, RealDice(), edition).allowed
    assert (evasion_odds(2, 26, edition)[7], evasion_odds(2, 25, edition)) == (Fraction(1, 6), {0: 1})


@pytest.mark.parametrize(
    ("maneuver", "speed", "road", "field"),
    [
        (Maneuver("wheelie"), 30, DRY, "kind"),
        (Maneuver("bend"), 30, DRY, "angle"),
        (Maneuver("bend", 0), 30, DRY, "angle"),
        (Maneuver("bend", 181), 5, DRY, "angle"),
        (Maneuver("drift", 30), 30, DRY, "skid"),
        (Maneuver("drift", 30, 50), 30, DRY, "skid"),
        (Maneuver("drift", 30, 45, -5), 30, DRY, "skid-feet"),
        (Maneuver("shunt"), -5, DRY, "speed"),
        (Maneuver("shunt"), 30, Conditions(weather="fog"), "weather"),
        (Maneuver("shunt"), 30, Conditions(terrain="lava"), "terrain"),
    ],
)
def test_bad_input_names_its_field(edition, maneuver, speed, road, field):
    with pytest.raises(InputError) as refusal:
        plan_maneuver(maneuver, speed, 2, road, edition)
    assert refusal.value.field == field
