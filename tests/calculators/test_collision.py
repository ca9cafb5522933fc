"""The collision calculator. Expected figures are summed by hand from the printed tables."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.support import command, facts, refusal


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
    found = collision("rear-end", 65, 43, "--roll", "6,6")
    assert picked(found, "dealt", "taken", "injury", "other_injury") == [12, 12, 3, 3]
    assert picked(found, "crash_table", "other_crash_table", "new_speed", "other_new_speed") == [1, 2, 50, 43]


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
    assert "wheelspikes" in refusal("collision", "--kind", "sideswipe", "--at-tires")


def test_a_rear_corner_sends_a_moving_target_straight_to_table_2():
    found = collision("rear-corner", 60, 60)
    assert picked(found, "dealt", "other_difficulty", "other_crash_table") == [3, None, 2]
    assert collision("rear-corner", 10, 0)["other_crash_table"] is None


def test_a_t_bone_stuns_more_above_50_mph():
    found = collision("t-bone", 80, 5, "--roll", "=12,4")
    assert picked(found, "stun", "new_speed", "other_new_speed") == [6, 0, 5]


@pytest.mark.parametrize(("hp", "left", "speed"), [(10, 0, 12), (11, 1, 0)])
def test_a_car_goes_on_only_through_an_object_that_it_destroys(hp, left, speed):
    found = facts("collision", "--kind", "fixed-object", "--speed", 22, "--hp", hp, "--roll", "5,5")
    assert picked(found, "hp_left", "new_speed") == [left, speed]


def test_an_explosive_ram_adds_its_charge_against_an_object():
    found = facts(
        "collision", "--kind", "fixed-object", "--speed", 22, "--gear", "explosive-ram", "--roll", "2,2,1,2,3"
    )
    assert picked(found, "dealt", "charge", "hp_left") == [6, 9, 10]


def test_a_spiked_ram_triples_the_damage_to_a_pedestrian_and_the_car_takes_none():
    found = facts("collision", "--kind", "pedestrian", "--speed", 22, "--gear", "spiked-ram", "--roll", "3,4")
    assert picked(found, "dealt", "taken") == [21, 0]


def test_an_impossible_die_is_refused():
    assert "1 to 6, not 7" in refusal("collision", "--roll", "7")
    assert "Now roll 1 die for the stun" in command("collision", "--roll", "=10").out


def test_it_says_that_a_wreck_skips_what_follows():
    assert "wrecks stops at once" in command("collision", "--kind", "head-on", "--roll", "6,6,6").out
