import pytest

from tests.support import facts, refusal


@pytest.mark.parametrize(("shed", "difficulty"), [(25, None), (26, 4), (35, 4), (36, 6), (55, 8), (56, 12), (65, 12)])
def test_each_band_adds_the_penalty_for_the_old_speed(shed, difficulty):
    found = facts("braking", "--speed", 80, "--new-speed", 80 - shed)
    assert found["difficulty"] == (difficulty and difficulty + 4)
    assert found["speed_after"] == 80 - shed


def test_the_hardest_braking_crashes_and_any_harder_is_impossible():
    crashed = facts("braking", "--speed", 80, "--new-speed", 5)
    assert (crashed["success"], crashed["crash"]["table"], crashed["speed_after"]) == (0, 1, 5)
    refused = facts("braking", "--speed", 80, "--new-speed", 4)
    assert (refused["allowed"], refused["speed_after"]) == (False, 80)


def test_a_failed_check_still_slows_the_car():
    found = facts("braking", "--speed", 80, "--new-speed", 40, "--roll", "1,1")
    assert (found["margin"], found["crash"]["dice"], found["speed_after"]) == (2 + 2 - 10, 3, 40)


def test_the_crash_comes_at_the_new_speed():
    # 4 is a minor skid, which takes off 15 mph.
    found = facts("braking", "--speed", 80, "--new-speed", 40, "--roll", "1,1,1,1,2")
    assert (found["after"]["result"], found["after"]["speed"]) == ("minor-skid", 25)
    assert facts("braking", "--speed", 80, "--new-speed", 5)["next_roll"] == "2 dice for Crash Table 1"


def test_speeding_up_is_refused():
    assert "from 40 up to 50" in refusal("braking", "--speed", 40, "--new-speed", 50)


@pytest.mark.parametrize(("shed", "drive", "allowed"), [(25, 0, True), (26, 0, False), (70, 0, False), (26, 1, True)])
def test_only_a_trained_driver_brakes_hard(shed, drive, allowed):
    found = facts("braking", "--speed", 80, "--new-speed", 80 - shed, "--drive", drive)
    assert (found["allowed"], found["speed_after"]) == (allowed, 80 - shed * allowed)
