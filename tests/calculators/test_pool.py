import pytest

from tests.support import facts, refusal


@pytest.mark.parametrize(
    ("options", "rating", "dice"),
    [
        ("--handling 3 --reflex 2 --blowouts 1", 4, 4),
        ("--handling 0", 0, 1),
        ("--handling 2 --stunned", -2, 1),
    ],
)
def test_rating_and_dice(options, rating, dice):
    found = facts("pool", *options.split())
    assert (found["rating"], found["dice"]) == (rating, dice)


@pytest.mark.parametrize(("blowouts", "warned"), [(1, False), (2, True)])
def test_falling_below_zero_warns_of_the_crash_roll(blowouts, warned):
    working = facts("pool", "--handling", 1, "--blowouts", blowouts)["working"]
    assert any("Crash Table 1" in line for line in working) == warned


def test_a_car_has_only_four_tires_to_lose():
    assert "0 to 4" in refusal("pool", "--blowouts", 5)
