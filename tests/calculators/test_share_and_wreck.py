"""Sharing out a collision, and what is left. The Vulture has 50 HP, a turret, and a driver and gunner of 5 HP."""

import pytest

from tests.combat.rig import sample
from tests.support import command, facts, refusal


def lost(found):
    return {row["part"]: row["lost"] for row in found["losses"]}


def test_damage_is_dealt_out_hull_first_and_a_side_hit_reaches_the_driver():
    found = facts("share", "--car", "vulture", "--facing", "left", "--damage", 13, "--roll", 1)
    # 13 over three takers is 5, 4, 4. Each person takes 13 // 4, and the driver 5 // 2 more.
    assert lost(found) == {"Hull": 5, "Left armor": 4, "Turret (roof) and armor": 4, "Driver": 5, "Gunner": 3}


def test_a_deflection_cancels_only_the_armors_share():
    found = facts("share", "--facing", "left", "--damage", 9, "--roll", 6)
    assert lost(found) == {"Hull": 3, "Left armor": 0, "Turret (roof) and armor": 3, "Driver": 1}


def test_armor_that_is_gone_takes_no_share_and_needs_no_roll():
    found = facts("share", "--facing", "left", "--damage", 6, "--armor-lost", 100)
    assert (found["hull"], found["finished"]) == (47, True)


def test_a_car_cannot_have_lost_more_than_it_had():
    assert "0 to 100" in refusal("share", "--facing", "left", "--armor-lost", 101)
    assert "0 to 59" in refusal("wreck", "--hull-lost", 60)


@pytest.mark.parametrize(
    ("damage", "roll", "says"),
    [(9, "", "no debris"), (10, "3", "5 sq ft"), (10, "4", "10 sq ft"), (50, "1", "25 HP against a ram")],
)
def test_debris_and_wrecks(damage, roll, says):
    assert says in command("wreck", "--damage", damage, "--roll", roll).out


def test_junk_begins_ten_points_past_a_wreck(edition):
    assert facts("wreck", "--damage", 59, "--roll", 4)["pieces"] is None
    found, weight = facts("wreck", "--damage", 60, "--roll", 4), sample("vulture", edition).sheet.weight
    assert (found["pieces"], found["piece_hp"], found["piece_weight"]) == (4, 25 // 4, weight // 8)
