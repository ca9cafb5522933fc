import pytest

from tests.support import facts, refusal


@pytest.mark.parametrize("drivers", ["Slag 2, Joe Napalm 4, Car 54 1", " Slag: 2;Joe  Napalm=4\nCar 54 +1,"])
def test_highest_goes_first_and_ties_roll_off(drivers):
    found = facts("order", "--drivers", drivers, "--roll", "4,2,3", "--roll", "1,5")
    assert found["order"] == ["Joe Napalm", "Slag", "Car 54"]
    assert found["bonus_dice"] == {"Slag": 2, "Joe Napalm": 2, "Car 54": 0}


def test_there_is_no_order_until_a_tie_is_broken():
    found = facts("order", "--drivers", "A 1, B 1", "--roll", "3,3")
    assert (found["order"], found["next_roll"]) == (None, "1 die for A's roll-off")


@pytest.mark.parametrize(
    ("drivers", "cause"),
    [
        ("Slag", "Drive skill"),
        ("Slag 2 Joe 4", "comma"),
        ("Slag 2, slag 3", "two drivers"),
        ("Slag -1", "from 0"),
        ("Slag 2.5", "whole"),
        (",", "1 to 24"),
        (",".join(f"D{n} 1" for n in range(25)), "1 to 24"),
    ],
)
def test_a_bad_list_is_refused(drivers, cause):
    assert cause in refusal("order", "--drivers", drivers)
