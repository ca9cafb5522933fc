import pytest

from tests.support import facts, refusal


@pytest.mark.parametrize(
    ("width", "speed", "difficulty"),
    [("1.5", 19, 6), ("1.5", 20, 3), (2, 19, None), (2, 25, 8), (5, 45, 8), (5, 46, 3), ("5.5", 50, None)],
)
def test_crossing_depends_on_width_and_speed(width, speed, difficulty):
    found = facts("ditch", "--width", width, "--speed", speed)
    assert (found["difficulty"], found["impassable"]) == (difficulty, difficulty is None)


def test_a_failed_crossing_asks_for_its_crash_dice():
    assert facts("ditch", "--width", 4, "--speed", 40, "--roll", "1,1")["next_roll"] == "2 dice for Crash Table 1"


def test_a_ditch_needs_a_width():
    assert "more than 0" in refusal("ditch", "--width", 0)
