"""Speed, as a fight plays it. The bare sedan has acceleration 20 and a top speed of 110."""

from fractions import Fraction

import pytest

from ballistic.driving.distance import travel
from ballistic.fight import actions as do
from tests.book.table import car, difficulty, experts, given, house, next_round, play, refused, table

# At 4,000 lb or a little more: 130/20 as it stands, 160/25 with the turbo's boost, and 170/25 with nitrous.
GAS = {"powerplant": "350ci", "fuel": 10}
TURBO = {**GAS, "upgrades": "turbocharger"}


def inches(fight):
    return travel(fight.car("A").state.start_speed, fight.state.scale, fight.edition).inches


def fastest(fight):
    """The highest speed that A may set."""
    speed = fight.car("A").speed
    return next(mph for mph in range(speed + 40, -1, -1) if not refused(fight, do.SetSpeed("A", mph)))


@pytest.mark.parametrize(("speed", "move"), [(0, 0), (4, 0), (5, 1), (44, 10), (45, 13), (60, 16), (100, 28)])
def test_the_move_is_for_the_speed_rounded_to_the_nearest_10(edition, speed, move):
    assert inches(table(edition, A=speed)) == move


def test_the_true_travel_switch_moves_a_car_as_far_as_a_real_one(edition):
    assert inches(table(house(edition, "switches: {speed-table: true-travel}"), A=44)) == Fraction("24.2")


@pytest.mark.parametrize("scale", ["1/24", "1/25"])
def test_a_move_covers_the_same_ground_at_every_scale(edition, scale):
    assert inches(given(table(edition, A=60), scale=scale)) == Fraction(16 * 64, 24)


def test_a_new_speed_counts_for_checks_at_once_and_for_the_move_next_turn(edition):
    fight = table(edition, A=50).do(do.SetSpeed("A", 70))
    assert difficulty(fight, do.FaceHazard("A", "curb")) == 6 + 2
    assert (inches(fight), inches(next_round(fight))) == (13, 19)


@pytest.mark.parametrize(("speed", "most"), [(0, 20), (40, 60), (100, 110)])
def test_a_car_gains_its_acceleration_up_to_its_top_speed(edition, speed, most):
    assert fastest(table(edition, A=speed)) == most


def test_speed_changes_once_a_turn_for_free_and_only_on_your_own(edition):
    fight = table(edition, A=40, B=40)
    faster = play(fight, do.SetSpeed("A", 45))
    assert (faster.rolls, faster.questions, faster.state("A").points_spent) == ([], [], (0,))
    assert refused(faster.fight, do.SetSpeed("A", 40))
    assert refused(fight, do.SetSpeed("B", 45))


@pytest.mark.parametrize(
    ("keys", "plain", "boosted"),
    [
        ({**GAS, "upgrades": "nitrous", "cargo": "nitrous-tank"}, 20, 25),
        ({"upgrades": "superconductors", "cargo": "cryo-tank"}, 20, 30),
    ],
)
def test_opening_a_tank_is_free_and_boosts_for_one_turn(edition, keys, plain, boosted):
    fight = table(edition, A=car(40, **keys))
    opened = play(fight, do.Work("A", "boost")).fight
    assert [fastest(one) - 40 for one in (fight, opened, next_round(opened))] == [plain, boosted, plain]
    assert opened.car("A").state.points_spent == (0,)
    assert refused(next_round(opened), do.Work("A", "boost"))


@pytest.mark.parametrize(("speed", "new", "gain"), [(40, 60, 25), (40, 59, 20), (130, 130, 25), (125, 130, 25)])
def test_a_turbo_boosts_after_a_turn_at_full_acceleration_or_top_speed(edition, speed, new, gain):
    fight = next_round(table(edition, A=car(speed, **TURBO)).do(do.SetSpeed("A", new)))
    assert fastest(fight) == new + gain


def test_a_turbo_boosts_at_the_top_speed_for_dirt(edition):
    fight = given(table(edition, A=car(90, **TURBO)), terrain="dirt").do(do.SetSpeed("A", 97))
    assert fastest(next_round(fight)) == 120


def test_a_turbo_boosts_after_all_the_acceleration_that_wet_slicks_allow(edition):
    fight = given(table(edition, A=car(40, tires="standard+slicks", **TURBO)), weather="light-rain")
    assert fastest(next_round(fight.do(do.SetSpeed("A", 50)))) == 65


def test_a_turbo_boosts_after_full_acceleration_though_water_then_slows_the_car(edition):
    fight = experts(table(edition, A=car(20, **TURBO))).do(do.SetSpeed("A", 40)).do(do.FaceHazard("A", "water", 3))
    assert fastest(next_round(fight)) == 35 + 25


def test_a_car_over_its_top_speed_must_slow_but_need_not_brake_hard(edition):
    assert [fastest(given(table(edition, A=speed), terrain="dirt")) for speed in (80, 100, 110)] == [82, 82, 85]


@pytest.mark.parametrize(
    ("shed", "check"), [(25, None), (26, 4), (35, 4), (36, 6), (45, 6), (46, 8), (55, 8), (56, 12), (65, 12)]
)
def test_braking_by_more_than_25_is_a_check_at_the_old_speed(edition, shed, check):
    braked = play(table(edition, dice=2, A=70), do.SetSpeed("A", 70 - shed))
    assert braked.checks == ([("A", check + 2)] if check else [])
    assert braked.fight.car("A").speed == 70 - shed


def test_failed_braking_still_slows_the_car_and_the_crash_starts_from_there(edition):
    assert play(table(edition, A=70), do.SetSpeed("A", 40), 1, 2).fight.car("A").speed == 40 - 5


def test_shedding_over_65_goes_straight_to_crash_table_1(edition):
    braked = play(table(edition, A=100), do.SetSpeed("A", 34), 2)
    assert (braked.checks, braked.dice, braked.fight.car("A").speed) == ([], [2], 29)


@pytest.mark.parametrize(("rules", "limit"), [("", 75), ("speed: {braking: {limit: 80}}", 80)])
def test_no_car_sheds_more_than_75(edition, rules, limit):
    fight = table(house(edition, rules), A=100)
    assert [refused(fight, do.SetSpeed("A", 100 - shed)) for shed in (limit, limit + 1)] == [False, True]


def test_hard_braking_needs_drive_1(edition):
    fight = table(edition, A=car(60, drive=0))
    assert [refused(fight, do.SetSpeed("A", speed)) for speed in (80, 35, 34)] == [False, False, True]


def test_a_house_rule_changes_the_braking_bands(edition):
    fight = table(house(edition, "speed: {braking: {bands: {1: {up-to: 10}, 2: {difficulty: 5}}}}"), A=40)
    assert difficulty(fight, do.SetSpeed("A", 29)) == 5


def test_a_car_that_nitrous_took_past_its_top_speed_slows_even_if_the_turn_is_just_passed(edition):
    fight = table(edition, A=car(130, **GAS, upgrades="nitrous", interior="nitrous-tank"), B=0)
    fight = next_round(fight.do(do.Work("A", "boost")).do(do.SetSpeed("A", 150)))
    assert (fight.car("A").speed, next_round(fight).car("A").speed) == (150, 130)


def test_a_car_too_fast_for_dirt_does_nothing_until_it_has_slowed(edition):
    fight, curb = given(table(edition, A=110, B=0), terrain="dirt"), do.FaceHazard("A", "curb")
    assert refused(fight, curb) and refused(fight, do.Steer("A", "shunt"))
    assert refused(fight, do.Work("A", "engine"))
    assert not refused(fight.do(do.SetSpeed("A", 85)), curb)
    assert [next_round(fight).car("A").speed, next_round(next_round(fight)).car("A").speed] == [110 - 25, 82]


@pytest.mark.parametrize(("speed", "allowed"), [(5, True), (0, False)])
def test_hard_braking_is_a_maneuver_and_leaves_no_time_for_a_full_turn(edition, speed, allowed):
    fight = experts(table(edition, A=30)).do(do.SetSpeed("A", speed))
    assert refused(fight, do.GetOut("A")) != allowed
