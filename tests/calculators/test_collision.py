"""The collision calculator. Expected figures are summed by hand from the printed tables."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.support import facts, refusal


def collision(kind, speed, other, *more):
    return facts("collision", "--kind", kind, "--speed", speed, "--other-speed", other, *more)


def picked(found, *keys):
    return [found[key] for key in keys]


def test_the_printed_t_bone_uses_the_40_mph_row():
    found = collision("t-bone", 50, 10)
    assert picked(found, "collision_speed", "dice", "dealt") == [40, "2d", None]


def test_odds_equal_a_count_of_every_roll():
    # 22 mph is 2d, and 4,999 lb is x1.25.
    ways = Counter(str(sum(faces) * 5 // 4) for faces in product(range(1, 7), repeat=2))
    found = collision("sideswipe", 85, 40, "--weight", 4999)
    assert {damage: Fraction(chance) for damage, chance in found["odds"].items()} == {
        damage: Fraction(count, 36) for damage, count in ways.items()
    }


def test_a_rear_end_hurts_both_crews_and_averages_the_speeds():
    # Each driver is hurt and rammed, and so has two checks, which these dice pass.
    dice = "--dice", 1, "--drive", 9, "--other-drive", 9
    found = collision("rear-end", 65, 43, *dice, "--roll", "6,6,1,1")
    assert picked(found, "dealt", "taken", "injury", "other_injury") == [12, 12, 3, 3]
    assert picked(found, "crash_table", "other_crash_table", "new_speed", "other_new_speed") == [1, 2, 50, 43]


def test_a_t_bone_adds_the_side_hit_to_the_drivers_wounds():
    # Of 13, a quarter is 3. The Vulture's hull takes 5, and half of that, 2, reaches the driver too.
    found = collision("t-bone", 50, 10, "--other-car", "vulture", "--roll", "4,5,1")
    assert picked(found, "dealt", "other_injury") == [13, 5]
    assert "Vulture's driver takes 5 wounds and is dying." in found["outcome"]


@pytest.mark.parametrize(
    ("options", "difficulty"),
    [
        ("--weather ice", 3 + 2 + 4),
        ("--weather ice --slicks", 3 + 2 + 4 * 2),
        ("--night", 3 + 2 * 2),
        ("--night --night-vision", 3 + 2),
        ("--terrain dirt", 3 + 2 + 2),
        ("--terrain dirt --off-road-suspension", 3 + 2),
    ],
)
def test_a_described_cars_fittings_count_in_its_check(options, difficulty):
    ram = "--kind fixed-object --speed 70 --hp 1 --weight 2181 --roll 1,1,1"
    assert facts("collision", *ram.split(), *options.split())["difficulty"] == difficulty


def test_a_chosen_car_brings_its_own_slicks():
    ram = "--kind fixed-object --speed 70 --hp 1 --car stiletto --weather ice --roll 1,1,1,1"
    assert facts("collision", *ram.split())["difficulty"] == 13


def test_two_cars_of_one_design_are_told_apart():
    told = collision("head-on", 5, 5, "--car", "skeeter", "--other-car", "skeeter", "--seed", 1)["outcome"]
    assert "Skeeter 2 " in told and told.count("Skeeter") >= 2


@pytest.mark.parametrize(
    ("options", "dice"), [("", "4 dice"), ("--dice 2", "2 dice"), ("--dice 9 --reflex 1", "5 dice")]
)
def test_a_driver_spends_every_die_left_up_to_any_limit(options, dice):
    ram = "--kind fixed-object --speed 70 --rating 4 --roll 1,1,1"
    assert facts("collision", *ram.split(), *options.split())["next_roll"] == f"{dice} for the collision check"


@pytest.mark.parametrize(
    ("gear", "other", "dealt", "taken"),
    [
        ("ram-bumper", "none", 15, 5),
        ("spiked-ram", "none", 20, 5),
        ("spiked-ram", "ram-bumper", 10, 5),
        ("explosive-ram", "none", 15, 5),
        ("wheelspikes", "rear-explosive-ram", 10, 10),
    ],
)
def test_only_gear_on_the_facings_that_meet_counts(gear, other, dealt, taken):
    found = collision("head-on", 12, 10, "--gear", gear, "--other-gear", other, "--roll", "5,5")
    assert picked(found, "dealt", "taken") == [dealt, taken]


def test_wheelspikes_triple_the_damage_to_tires_and_nothing_else_can_try():
    found = collision("sideswipe", 84, 40, "--gear", "wheelspikes", "--at-tires", "--roll", "2,2")
    assert picked(found, "dealt", "taken", "tire_damage") == [8, 4, 12]
    assert "with which to attack tires" in refusal("collision", "--kind", "sideswipe", "--at-tires")


def test_a_rear_corner_sends_a_moving_target_straight_to_table_2():
    found = collision("rear-corner", 60, 60, "--other-drive", 9, "--roll", "1,1", "--seed", 1)
    assert picked(found, "dealt", "other_difficulty", "other_crash_table") == [3, None, 2]
    assert collision("rear-corner", 10, 0)["other_crash_table"] is None


def test_a_t_bone_stuns_more_above_50_mph():
    found = collision("t-bone", 80, 0, "--weight", 1500, "--roll", "=4,3", "--seed", 1)
    assert picked(found, "stun", "new_speed") == [3 + 3, 0]


@pytest.mark.parametrize(("hp", "left", "speed"), [(10, 0, 12), (11, 1, 0)])
def test_a_car_goes_on_only_through_an_object_that_it_destroys(hp, left, speed):
    found = facts("collision", "--kind", "fixed-object", "--speed", 22, "--hp", hp, "--drive", 9, "--roll", "5,5,1")
    assert picked(found, "hp_left", "new_speed") == [left, speed]


def test_an_explosive_ram_adds_its_charge_against_an_object():
    found = facts(
        "collision", "--kind", "fixed-object", "--speed", 22, "--gear", "explosive-ram", "--roll", "2,2,1,2,3,6"
    )
    assert picked(found, "dealt", "charge", "hp_left") == [6, 9, 10]


def test_a_spiked_ram_triples_the_damage_to_a_pedestrian_and_the_car_takes_none():
    found = facts("collision", "--kind", "pedestrian", "--speed", 22, "--gear", "spiked-ram", "--roll", "3,4")
    assert picked(found, "dealt", "taken") == [21, 0]


def test_an_impossible_die_is_refused():
    assert "1 to 6, not 7" in refusal("collision", "--roll", "7")


def test_a_wreck_stops_at_once_and_makes_no_check():
    found = collision("head-on", 60, 60, "--roll", "=30", "--seed", 1)
    assert picked(found, "difficulty", "other_difficulty", "new_speed", "other_new_speed") == [None, None, 0, 0]
