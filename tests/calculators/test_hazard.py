import pytest

from tests.support import facts, refusal


@pytest.mark.parametrize(
    ("options", "difficulty"),
    [
        ("--kind curb --speed 30", 6),
        ("--kind debris --speed 70 --night --weather snow", 4 + 2 * 2 + 3),
        ("--kind pothole --speed 30 --super-shocks", 3),
        ("--kind pedestrian --speed 30 --super-shocks", 6),
        ("--depth 5 --speed 30", 3),
        ("--depth 6 --speed 30", 6),
        ("--depth 36 --speed 30 --off-road-suspension", 6),
        ("--damage 40 --speed 30", 15),
        ("--tires 2 --speed 60", 2 * 3 + 1),
        ("--kind curb --speed 0", None),
    ],
)
def test_difficulty(options, difficulty):
    assert facts("hazard", *options.split())["difficulty"] == difficulty


def test_water_slows_a_car_or_drowns_it():
    assert facts("hazard", "--depth", 18)["speed_lost"] == 5
    drowned = facts("hazard", "--depth", 19)
    assert (drowned["impassable"], drowned["success"]) == (True, 0)


def test_a_ram_from_behind_uses_the_second_table():
    assert facts("hazard", "--damage", 41)["crash"]["table"] == 1
    assert facts("hazard", "--damage", 41, "--from-behind")["crash"]["table"] == 2
    assert facts("hazard", "--damage", 12, "--from-behind", "--roll", "1,1")["crash"]["table"] == 2
    assert facts("hazard", "--damage", 12, "--from-behind", "--roll", "1,1")["next_roll"] == "2 dice for Crash Table 2"


@pytest.mark.parametrize(
    ("options", "cause"), [("--tires 5", "1 to 4"), ("--kind pothol", '"pothole"'), ("--depth 3 --tires 1", "only one")]
)
def test_bad_input_is_refused(options, cause):
    assert cause in refusal("hazard", *options.split())
