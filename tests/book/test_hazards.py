"""Hazards, as a fight plays them."""

from fractions import Fraction

import pytest

from ballistic.fight import actions as do
from tests.book.table import car, difficulty, experts, given, house, next_round, play, refused, table

CURB = do.FaceHazard("A", "curb")
OFF_ROAD = {"suspension": "standard+off-road"}
SLICKS = {"tires": "standard+slicks"}


def hardness(fight, kind, size=None):
    """A hazard's difficulty, with enough added that Drive alone never passes."""
    return difficulty(fight, do.FaceHazard("A", kind, size, modifier=10)) - 10


@pytest.mark.parametrize(
    ("hazard", "plain", "with_shocks"),
    [
        (["curb"], 6, 3),
        (["pothole"], 6, 3),
        (["pedestrian"], 6, 6),
        (["debris"], 4, 4),
        (["driver-injured"], 6, 6),
        (["water", 5], 3, 0),
        (["water", 6], 6, 3),
        (["ditch", 3], 8, 5),
    ],
)
def test_each_hazard_has_its_difficulty_and_super_shocks_ease_the_ground(edition, hazard, plain, with_shocks):
    assert hardness(table(edition, A=40), *hazard) == plain
    assert hardness(table(edition, A=car(40, extras="super-shocks")), *hazard) == with_shocks


def test_with_no_dice_left_there_is_only_drive(edition):
    fight = play(table(edition, A=40), CURB).fight
    failed = play(fight, CURB, 2)
    assert (failed.questions, failed.dice, failed.fight.car("A").speed) == ([], [2], 35)


@pytest.mark.parametrize(
    "action", [CURB, do.FaceHazard("A", "ditch", 9), do.Damage("A", "front-left", 10), do.Wound("A", 0, 1)]
)
def test_a_stopped_car_makes_no_check(edition, action):
    met = play(table(edition, A=0), action)
    assert (met.questions, met.rolls) == ([], [])


def test_a_driver_who_is_hurt_makes_a_check_and_a_passenger_does_not(edition):
    fight = table(edition, A=car(60, interior="passenger-seat", crew=[{"name": "Ada"}, {"name": "Bo"}]))
    assert [play(fight, do.Wound("A", seat, 1)).checks for seat in (0, 1)] == [[("A", 6 + 1)], []]


@pytest.mark.parametrize(
    ("keys", "penalty"),
    [
        ({}, 8),
        ({"extras": "night-vision"}, 4),
        ({"extras": ["external-cameras", "infrared-cameras"]}, 4),
        ({"extras": "thermal-vision"}, 8),
        ({"crew": [{"name": "Ada", "gear": "night-vision-goggles"}]}, 8),
    ],
)
def test_night_doubles_the_speed_penalty_unless_the_car_can_see(edition, keys, penalty):
    fight = given(table(edition, A=car(80, **keys)), night=True)
    assert difficulty(fight, CURB) == 6 + penalty
    assert difficulty(fight, do.Steer("A", "bend", 15)) == 1 + 2 * penalty


@pytest.mark.parametrize(
    ("weather", "terrain", "keys", "penalty"),
    [
        ("light-rain", "road", {}, 1),
        ("heavy-rain", "road", {}, 2),
        ("snow", "road", {}, 3),
        ("ice", "road", {}, 4),
        ("clear", "dirt", {}, 2),
        ("snow", "dirt", {}, 5),
        ("snow", "dirt", OFF_ROAD, 3),
        ("clear", "road", SLICKS, 0),
        ("light-rain", "road", SLICKS, 2),
        ("ice", "dirt", SLICKS, 10),
    ],
)
def test_a_bad_surface_adds_to_every_handling_check(edition, weather, terrain, keys, penalty):
    fight = given(table(edition, A=car(40, **keys)), weather=weather, terrain=terrain)
    skidding = play(fight, do.FaceHazard("A", "crash", 1), 3).fight.do(do.NextTurn())
    checks = [difficulty(fight, action) for action in (CURB, do.Steer("A", "shunt"), do.SetSpeed("A", 10))]
    assert [*checks, difficulty(skidding, do.SettleDue())] == [6 + penalty, 7 + penalty, 4 + penalty, 7 + penalty]


@pytest.mark.parametrize(
    ("rules", "keys", "top"),
    [("", {}, 82), ("", OFF_ROAD, 95), ("hazards: {terrain: {dirt: {top-speed-cut: 20}}}", {}, 88)],
)
def test_dirt_cuts_top_speed_by_a_quarter_without_off_road_suspension(edition, rules, keys, top):
    fight = given(table(house(edition, rules), A=car(80, **keys)), terrain="dirt")
    assert [refused(fight, do.SetSpeed("A", speed)) for speed in (top, top + 1)] == [False, True]


@pytest.mark.parametrize(("rules", "gain"), [("", 10), ("hazards: {wet-slicks: {acceleration-lost: 5}}", 15)])
def test_wet_slicks_take_10_off_the_acceleration_of_plain_tires(edition, rules, gain):
    fight = given(table(house(edition, rules), A=car(40, **SLICKS)), weather="snow")
    assert [refused(fight, do.SetSpeed("A", 40 + mph)) for mph in (gain, gain + 1)] == [False, True]


@pytest.mark.parametrize(
    ("rules", "check"),
    [
        ("road: {curb: {difficulty: 9}}", 9 + 2 + 2 + 2),
        ("night-multiplier: 3", 6 + 3 + 2 + 2),
        ("weather: {light-rain: {penalty: 2}}", 6 + 2 + 4 + 2),
        ("wet-slicks: {weather-multiplier: 3}", 6 + 2 + 3 + 2),
        ("terrain: {dirt: {penalty: 5}}", 6 + 2 + 2 + 5),
    ],
)
def test_a_house_rule_changes_each_term_of_a_hazard(edition, rules, check):
    fight = table(house(edition, f"hazards: {{{rules}}}"), A=car(60, **SLICKS))
    assert difficulty(given(fight, night=True, weather="light-rain", terrain="dirt"), CURB) == check


def test_a_house_rules_paved_surface_leaves_a_racing_tread_its_dice(edition):
    rules = house(edition, "hazards: {terrain: {concrete: {name: Concrete, penalty: 0}}}")
    fight = given(table(rules, A=car(40, tires="standard+racing")), terrain="concrete")
    assert fight.begin(CURB).preview.needs.most.dice == 1 + 2


def test_water_slows_a_car_by_5_whether_it_passes_or_fails(edition):
    fight, water = table(edition, A=40), do.FaceHazard("A", "water", 6)
    passed, failed = play(fight, water, 6), play(fight, water, 1, 2)
    assert (passed.fight.car("A").speed, failed.fight.car("A").speed) == (35, 35 - 5)
    assert next_round(passed.fight).begin(CURB).preview.needs.most.dice == 1


@pytest.mark.parametrize(
    ("rules", "keys", "deepest"), [("", {}, 18), ("", OFF_ROAD, 36), ("hazards: {water: {deepest: 9}}", {}, 9)]
)
def test_water_that_is_too_deep_drowns_the_powerplant(edition, rules, keys, deepest):
    fight = table(house(edition, rules), A=car(40, **keys))
    crossed, drowned = (play(fight, do.FaceHazard("A", "water", depth)) for depth in (deepest, deepest + 1))
    assert crossed.checks == [("A", 6)]
    assert not next_round(crossed.fight).state.due
    assert [item.kind for item in next_round(drowned.fight).state.due] == ["coast"]


def test_water_that_drowns_a_car_slows_it_too(edition):
    assert play(table(edition, A=40), do.FaceHazard("A", "water", 19)).fight.car("A").speed == 35


@pytest.mark.parametrize(("rules", "check"), [("", 3), ("hazards: {blowout: 5}", 5)])
def test_a_blowout_is_a_hazard_that_is_met_with_the_smaller_pool(edition, rules, check):
    blown = play(table(house(edition, rules), dice=2, A=40), do.Damage("A", "rear-left", 10))
    assert (blown.checks, blown.dice) == ([("A", check)], [2])


def test_tires_that_are_lost_together_make_one_harder_check(edition):
    fight = given(table(edition, dice=6, A=40), "A", motion__tires__1=1, motion__tires__2=1)
    assert play(fight, do.Steer("A", "drift", 15, 60, 5), spend=[2, 2]).checks == [("A", 8), ("A", 6)]


def bumped(edition, damage):
    """A's check after that much collision damage, which hurts nobody and drops no debris."""
    rules = f"""
speed: {{maneuvering: {{3: {{ram-damage: {damage}}}}}}}
combat: {{collisions: {{injury-over: 99}}, wrecks: {{debris-from: 99}}}}"""
    return play(table(house(edition, rules), dice=3, A=car(40, layout="rear")), do.HitObject("A", 99))


@pytest.mark.parametrize(
    ("damage", "check"), [(0, None), (1, 3), (5, 3), (6, 5), (10, 5), (15, 7), (20, 9), (25, 11), (30, 13), (40, 15)]
)
def test_the_damage_of_a_collision_sets_its_hazard(edition, damage, check):
    assert bumped(edition, damage).checks == ([("A", check)] if check else [])


def test_over_40_collision_damage_is_a_crash_with_no_check(edition):
    crashed = bumped(edition, 41)
    assert (crashed.checks, crashed.dice[0], crashed.state("A").tables_rolled) == ([], 2, (1,))


def test_a_driver_who_is_hurt_by_a_ram_from_behind_crashes_on_table_2(edition):
    fight = given(table(edition, A=90, B=50), "A", crew__1__skills__drive=30)
    rammed = play(fight, do.Ram("A", "B", "rear-end"), 12, 1, 2)
    assert rammed.state("B").tables_rolled == (2,)


@pytest.mark.parametrize(("harm", "state"), [({"crew__1__wounds": 4}, "dying"), ({"crew__1__stun": 4}, "stunned")])
def test_a_ram_from_behind_that_costs_the_driver_or_the_last_handling_die_means_table_2(edition, harm, state):
    fight = given(experts(table(edition, A=90, B=car(50, body="luxury"))), "B", **harm)
    rammed = play(fight, do.Ram("A", "B", "rear-end"), 12, 1, 2)
    assert (rammed.fight.car("B").driver.state, rammed.state("B").tables_rolled) == (state, (2,))


@pytest.mark.parametrize(
    ("width", "speed", "check"),
    [(Fraction(3, 2), 19, 6), (1, 20, 3), (2, 20, 8), (5, 45, 8), (5, 46, 3), (5, 80, 3 + 4)],
)
def test_a_faster_car_skims_a_ditch(edition, width, speed, check):
    assert hardness(table(edition, A=speed), "ditch", width) == check


@pytest.mark.parametrize(("width", "speed", "dice"), [(2, 19, 1), (Fraction(11, 2), 60, 3)])
def test_a_car_that_falls_into_a_ditch_rams_the_far_wall(edition, width, speed, dice):
    fallen = play(experts(table(edition, A=speed)), do.FaceHazard("A", "ditch", width), 6)
    assert (fallen.dice, fallen.state("A").hull, fallen.fight.car("A").speed) == ([dice], 44, 0)


@pytest.mark.parametrize("terrain", ["road", "dirt"])
def test_wet_slicks_lose_their_handling_die_on_any_ground(edition, terrain):
    def dice(weather, **keys):
        fight = given(table(edition, dice=2, A=car(40, **keys)), weather=weather, terrain=terrain)
        return fight.begin(CURB).preview.needs.most.dice

    assert [dice(weather, **SLICKS) - dice(weather) for weather in ("clear", "light-rain")] == [1, 0]


def test_a_curb_reads_the_shocks_own_relief(edition):
    club = house(edition, "catalogue: {accessories: {rally-shocks: {like: super-shocks, terrain-relief: 1}}}")
    fitted = (table(club, A=car(40, extras=shocks)) for shocks in ([], "rally-shocks", "super-shocks"))
    assert [difficulty(fight, CURB) for fight in fitted] == [6, 6 - 1, 6 - 3]


@pytest.mark.parametrize(("gap", "speed"), [(30, 60), (31, 0)])
def test_a_ramp_throws_a_car_15_feet_for_each_10_mph_over_40_or_into_the_far_wall(edition, gap, speed):
    jump = play(experts(table(edition, A=60)), do.FaceHazard("A", "ramp", Fraction(gap)), *[3] * (not speed))
    assert (jump.fight.car("A").speed, jump.state("A").hull) == (speed, 50 if speed else 50 - 3)
