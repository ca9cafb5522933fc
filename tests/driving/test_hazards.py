from fractions import Fraction

import pytest

from ballistic.core.errors import InputError
from ballistic.driving.checks import CrashDue
from ballistic.driving.conditions import Conditions
from ballistic.driving.hazards import (
    blowout_hazard,
    damage_hazard,
    ditch_hazard,
    ramp_jump,
    road_hazard,
    water_hazard,
)
from ballistic.driving.speed import brake, change_speed

DRY = Conditions()


def asks(hazard):
    return hazard.check.difficulty.total if hazard.check else "impassable" if hazard.impassable else hazard.crash


@pytest.mark.parametrize(
    ("low", "high", "due"), [(1, 25, None), (26, 35, 4 + 4), (36, 45, 6 + 4), (46, 55, 8 + 4), (56, 65, 12 + 4)]
)
def test_both_edges_of_every_braking_band_with_the_penalty_of_the_old_speed(edition, low, high, due):
    assert [asks(brake(80, 80 - shed, DRY, edition).braking) for shed in (low, high)] == [due, due]


def test_the_hardest_braking_crashes_and_more_is_impossible(edition):
    assert [brake(80, wanted, DRY, edition).braking.crash for wanted in (14, 5)] == [CrashDue(1, 2)] * 2
    refused = brake(80, 4, DRY, edition)
    assert (refused.allowed, refused.speed) == (False, 80)


@pytest.mark.parametrize(
    ("speed", "road", "fastest"),
    [
        (40, DRY, 60),
        (100, DRY, 110),
        (70, Conditions(terrain="dirt"), 82),
        (70, Conditions(terrain="dirt", off_road_suspension=True), 90),
        (110, Conditions(terrain="dirt"), 85),
        (40, Conditions(weather="snow"), 60),
        (40, Conditions(weather="light-rain", slicks=True), 50),
    ],
)
def test_the_fastest_that_a_car_can_reach_in_a_turn(edition, speed, road, fastest):
    changes = [change_speed(speed, wanted, 20, 110, road, edition) for wanted in (fastest, fastest + 1)]
    assert [(change.allowed, change.speed) for change in changes] == [(True, fastest), (False, speed)]


@pytest.mark.parametrize(
    ("kind", "plain", "with_shocks"),
    [("curb", 6, 3), ("pothole", 6, 3), ("pedestrian", 6, 6), ("debris", 4, 4), ("driver-injured", 6, 6)],
)
def test_road_hazards_with_and_without_super_shocks(edition, kind, plain, with_shocks):
    assert asks(road_hazard(kind, 30, DRY, edition)) == plain
    assert asks(road_hazard(kind, 30, Conditions(terrain_relief=3), edition)) == with_shocks


def test_a_hazard_adds_speed_night_and_weather(edition):
    assert asks(road_hazard("debris", 70, Conditions(night=True, weather="ice"), edition)) == 4 + 2 * 2 + 4


def test_a_stopped_car_faces_no_hazard(edition):
    assert asks(damage_hazard(10, 0, DRY, edition)) is asks(damage_hazard(50, 0, DRY, edition)) is None


def test_both_edges_of_every_depth_of_water(edition):
    assert [asks(water_hazard(depth, 30, DRY, edition)) for depth in (1, 5, 6, 18, 19)] == [3, 3, 6, 6, "impassable"]
    off_road = Conditions(off_road_suspension=True)
    assert [asks(water_hazard(depth, 30, off_road, edition)) for depth in (19, 36, 37)] == [6, 6, "impassable"]


@pytest.mark.parametrize(
    ("low", "high", "due"),
    [(0, 0, None), (1, 5, 3), (6, 10, 5), (11, 15, 7), (16, 20, 9), (21, 25, 11), (26, 30, 13), (31, 40, 15)],
)
def test_both_edges_of_every_damage_band(edition, low, high, due):
    assert [asks(damage_hazard(damage, 30, DRY, edition)) for damage in (low, high)] == [due, due]


def test_heavy_damage_goes_straight_to_the_table_that_the_ram_calls_for(edition):
    assert damage_hazard(41, 30, DRY, edition).crash == CrashDue(1, 2)
    assert damage_hazard(41, 30, DRY, edition, table=2).crash == CrashDue(2, 2)
    assert damage_hazard(9, 30, DRY, edition, table=2).check.crash_table == 2


def test_each_blown_tire_adds_three(edition):
    assert [asks(blowout_hazard(tires, 30, DRY, edition)) for tires in (1, 2)] == [3, 6]


@pytest.mark.parametrize(
    ("feet", "due"),
    [
        (Fraction(23, 12), [6, 3, 3, 3]),
        (2, ["impassable", 8, 8, 3]),
        (5, ["impassable", 8, 8, 3]),
        (Fraction(61, 12), ["impassable"] * 4),
    ],
)
def test_both_edges_of_every_ditch(edition, feet, due):
    assert [asks(ditch_hazard(feet, speed, DRY, edition)) for speed in (19, 20, 45, 46)] == due


def test_a_ramp_gives_fifteen_feet_for_each_full_ten_over_forty(edition):
    assert [ramp_jump(speed, edition).feet for speed in (0, 49, 50, 59, 60, 100)] == [0, 0, 15, 15, 30, 90]


@pytest.mark.parametrize(
    ("rule", "first"),
    [
        (road_hazard, "moose"),
        (water_hazard, 0),
        (damage_hazard, -1),
        (blowout_hazard, 5),
        (ditch_hazard, 0),
        (brake, 20),
    ],
)
def test_impossible_input_is_refused(edition, rule, first):
    with pytest.raises(InputError):
        rule(first, 30, DRY, edition)
