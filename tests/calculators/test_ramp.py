import pytest

from tests.support import facts, refusal


@pytest.mark.parametrize(("speed", "feet"), [(0, 0), (49, 0), (50, 15), (59, 15), (100, 90)])
def test_each_full_ten_mph_over_forty_flies_fifteen_feet(speed, feet):
    assert facts("ramp", "--speed", speed)["feet"] == feet


@pytest.mark.parametrize(("gap", "speed"), [(1, 50), (15, 50), (16, 60), (45, 70)])
def test_the_speed_needed_is_the_least_that_clears(gap, speed):
    enough, short = (facts("ramp", "--gap", gap, "--speed", mph) for mph in (speed, speed - 1))
    assert (enough["speed_needed"], enough["clears"], short["clears"]) == (speed, True, False)


def test_bad_input_is_refused():
    assert "not a number" in refusal("ramp", "--speed", "fast")
