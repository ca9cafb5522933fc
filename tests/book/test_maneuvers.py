"""Maneuvers, as a fight plays them. The bare sedan has 1 handling die, and its driver has Drive 2."""

import pytest

from ballistic.fight import actions as do
from tests.book.table import car, difficulty, experts, feet, given, house, next_round, play, refused, table

GUN = {"exterior": {"item": "mmg", "rof": 5, "ammo": 100}}
SHUNT = do.Steer("A", "shunt")


def most(fight):
    """The dice that A has left, and what its rating takes off a roll."""
    attempt = fight.begin(SHUNT).preview.needs.most
    return attempt.dice, attempt.penalty


def hardness(fight, *maneuver):
    """A maneuver's difficulty, with enough added that Drive alone never passes."""
    return difficulty(fight, do.Steer("A", *maneuver, modifier=10)) - 10


def test_a_spent_die_is_gone_until_the_pool_refills(edition):
    fight = play(table(edition, dice=3, A=40), SHUNT, spend=[3]).fight
    assert (most(fight), most(next_round(fight))) == ((1, 0), (4, 0))


@pytest.mark.parametrize(
    ("rules", "changes", "pool"),
    [
        ("", {}, (6, 0)),
        ("", {"motion__tires__1": 0, "motion__tires__2": 0}, (4, 0)),
        ("switches: {blowout: two-dice}", {"motion__tires__1": 0, "motion__tires__2": 0}, (2, 0)),
        ("", {"crew__1__state": "stunned"}, (2, 0)),
        ("", {"crew__1__state": "stunned", "reflex_dice": 0}, (1, 0)),
        ("", {"crew__1__state": "stunned", "reflex_dice": 0, "motion__tires__1": 0}, (1, -1)),
        ("turn: {handling: {lost-while-stunned: 1}}", {"crew__1__state": "stunned"}, (5, 0)),
        ("turn: {handling: {smallest-pool: 3}}", {"crew__1__state": "stunned"}, (3, 0)),
    ],
)
def test_the_pool_is_the_sheets_dice_and_reflexes_less_blowouts_and_stun(edition, rules, changes, pool):
    fight = table(house(edition, rules), dice=2, A=car(40, suspension="racing"))
    assert most(given(fight, "A", **changes)) == pool


def test_a_rating_that_drops_below_0_means_crash_table_1_once(edition):
    first = play(experts(table(edition, A=60)), do.Damage("A", "front-left", 10))
    second = play(first.fight, do.Damage("A", "front-right", 10), 2)
    third = play(second.fight, do.Damage("A", "rear-left", 10))
    assert (first.dice, second.dice, third.dice) == ([], [2], [])
    assert third.fight.car("A").speed == 55


@pytest.mark.parametrize(("rolled", "dice"), [(6, [1]), (5, [1, 2])])
def test_a_negative_rating_comes_off_the_roll(edition, rolled, dice):
    fight = given(table(edition, A=40), "A", motion__tires__1=0, motion__tires__2=0)
    assert play(fight, SHUNT, rolled, *[2] * (len(dice) - 1)).dice == dice


def test_drive_that_meets_the_difficulty_passes_for_nothing_even_at_a_negative_rating(edition):
    bent = play(given(table(edition, A=40), "A", crew__1__state="stunned"), do.Steer("A", "bend", 30))
    assert (bent.rolls, bent.questions, bent.state("A").dice_spent) == ([], [], 0)


@pytest.mark.parametrize(
    ("rules", "speed", "drive", "allowed"),
    [("", 5, 1, True), ("", 0, 2, False), ("", 40, 0, False), ("maneuvers: {least-drive: 3}", 40, 2, False)],
)
def test_a_maneuver_needs_a_moving_car_and_drive_1(edition, rules, speed, drive, allowed):
    assert refused(table(house(edition, rules), A=car(speed, drive=drive)), do.Steer("A", "bend", 15)) != allowed


def test_an_untrained_driver_still_rolls_for_hazards_and_evades(edition):
    fight = table(edition, B=car(40, **GUN), A=car(40, drive=0))
    assert play(fight, do.FaceHazard("A", "curb")).dice == [1]
    assert not refused(fight, do.Shoot("B", "mmg", target="A", side="rear", feet=30, evade=1))


def test_you_make_as_many_maneuvers_as_you_dare_on_your_own_turn(edition):
    fight, bend = table(edition, A=40, B=40), do.Steer("A", "bend", 30)
    assert not refused(fight.do(bend).do(bend).do(bend), bend)
    assert refused(fight, do.Steer("B", "bend", 30))


@pytest.mark.parametrize(("modifier", "dice"), [(-4, [1]), (-3, [1, 2]), (1, [1, 2]), (2, [1, 3])])
def test_a_miss_rolls_two_crash_dice_or_three_if_by_6(edition, modifier, dice):
    assert play(table(edition, A=40), do.Steer("A", "shunt", modifier=modifier), 1, *[3] * len(dice[1:])).dice == dice


@pytest.mark.parametrize(
    ("speed", "penalty", "on_a_bend", "sharpest"),
    [
        (20, 0, 0, 140),
        (21, 0, 0, 100),
        (40, 0, 0, 100),
        (41, 0, 1, 80),
        (50, 0, 1, 80),
        (60, 1, 2, 60),
        (61, 2, 4, 40),
        (80, 4, 8, 35),
        (90, 6, 12, 30),
        (100, 8, 16, 25),
        (110, 10, 20, 20),
        (120, 12, 24, 15),
        (130, 14, 28, 10),
        (140, 16, 32, 5),
        (180, 24, 48, 5),
        (210, 26, 52, 5),
    ],
)
def test_speed_adds_a_penalty_and_limits_the_bend(edition, speed, penalty, on_a_bend, sharpest):
    fight = given(given(table(edition, A=0), "A", motion__speed=speed, start_speed=speed), speed_set=True)
    assert difficulty(fight, do.FaceHazard("A", "curb")) == 6 + penalty
    assert hardness(fight, "bend", 5) == 1 + on_a_bend
    assert [refused(fight, do.Steer("A", "bend", angle)) for angle in (sharpest, sharpest + 1)] == [False, True]


@pytest.mark.parametrize(
    ("angle", "check"),
    [(1, 1), (15, 1), (16, 2), (45, 3), (60, 4), (61, 5), (90, 5), (105, 6), (120, 7), (135, 8), (150, 9), (165, 10)],
)
def test_a_sharper_bend_is_harder(edition, angle, check):
    assert hardness(table(edition, A=10), "bend", angle) == check


def test_a_bend_of_over_165_degrees_is_a_bootleggers_turn(edition):
    turned = play(table(edition, dice=1, A=10), do.Steer("A", "bend", 166))
    assert (turned.checks, turned.fight.car("A").speed) == ([("A", 12)], 0)


@pytest.mark.parametrize(
    ("rules", "maneuver", "check"),
    [
        ("", ["shunt"], 7 + 1),
        ("", ["major-shunt"], 6 + 1),
        ("", ["swerve", 45], 7 + 3 + 2),
        ("", ["drift", 45, 45], 3 + 5 + 2),
        ("", ["bootlegger"], 12 + 1),
        ("", ["t-stop"], 10 + 1),
        ("switches: {shunt: harder-major}", ["major-shunt"], 9 + 1),
        ("switches: {bands: higher}", ["shunt"], 7 + 2),
        ("maneuvers: {kinds: {shunt: {difficulty: 4}}}", ["shunt"], 4 + 1),
        ("maneuvers: {bend-multiplier: 3}", ["bend", 45], 3 + 3),
        ("maneuvers: {bends: {3: {difficulty: 4}}}", ["swerve", 45], 7 + 4 + 2),
        ("speed: {maneuvering: {5: {penalty: 2}}}", ["shunt"], 7 + 2),
    ],
)
def test_each_maneuver_has_its_difficulty_at_60_mph(edition, rules, maneuver, check):
    assert hardness(table(house(edition, rules), A=60), *maneuver) == check


@pytest.mark.parametrize(
    ("maneuver", "sideways"), [(["shunt"], 10), (["major-shunt"], 15), (["swerve", 15], 10), (["drift", 15, 30], 10)]
)
def test_moving_sideways_needs_more_than_25_mph(edition, maneuver, sideways):
    action = do.Steer("A", *maneuver)
    assert refused(table(edition, A=25), action)
    assert sideways in feet(play(experts(table(edition, A=26)), action))


@pytest.mark.parametrize(
    ("skid", "length", "check", "speed", "tires", "to_hit"),
    [
        (30, 20, 3, 20, 10, -1),
        (45, 5, 5, 33, 10, -2),
        (60, 10, 7, 20, 9, -3),
        (75, 10, 9, 15, 7, -4),
        (90, 40, 12, 0, 5, -5),
    ],
)
def test_a_drift_costs_speed_tires_and_aim(edition, skid, length, check, speed, tires, to_hit):
    drifted = play(table(edition, dice=2, A=40), do.Steer("A", "drift", 15, skid, length))
    state = drifted.state("A")
    assert drifted.checks == [("A", 1 + check)]
    assert (state.motion.speed, state.motion.tires, state.skid_to_hit) == (speed, (tires,) * 4, to_hit)
    assert not state.motion.queued


def test_a_bootleggers_turn_slides_as_a_spinout_and_stops(edition):
    turned = play(experts(table(edition, A=70)), do.Steer("A", "bootlegger"), 4)
    assert (turned.dice, turned.state("A").motion.speed, turned.state("A").motion.tires) == ([1], 0, (6,) * 4)
    assert 15 + 2 * 20 in feet(turned)


def test_a_t_stop_skids_at_90_degrees_until_the_car_stops(edition):
    stopped = play(experts(table(edition, A=90)), do.Steer("A", "t-stop"))
    assert (stopped.state("A").motion.speed, stopped.state("A").motion.tires) == (0, (5,) * 4)
    assert 30 in feet(stopped)


def test_a_failed_t_stop_rolls_the_car_with_no_crash_table(edition):
    failed = play(table(edition, A=60), do.Steer("A", "t-stop"), 6, 5)
    state = failed.state("A")
    assert (failed.dice, state.motion.rolling, state.motion.speed, state.hull) == ([1, 2], True, 40, 45)


def fired(evade):
    return do.Shoot("B", "mmg", target="A", side="rear", feet=30, modifier=-4, evade=evade)


def test_evasion_adds_its_total_to_hit_rating_against_one_attack(edition):
    fight = table(edition, dice=2, B=car(40, exterior={"item": "2 mmg", "rof": 5, "ammo": 100}), A=40)
    plain = fight.begin(fired(0)).preview.needs.each_needs
    evaded = play(fight, fired(2), 3, 0)
    assert (evaded.dice, evaded.rolls[1].each_needs, evaded.state("A").dice_spent) == ([2, 5], plain + 3, 2)
    assert 15 in feet(evaded)
    second = evaded.fight.begin(fired(0)).amend(weapon=str(fight.car("B").numbers("gun")[1]))
    assert second.preview.needs.each_needs == plain


@pytest.mark.parametrize(
    ("reading", "spent", "rolled", "bonus"),
    [("total", 3, [3], 3), ("one-die", 1, [3], 3), ("plus-one", 1, [], 1), ("plus-one", 3, [], 3)],
)
def test_each_reading_of_evasion_gives_its_own_bonus(edition, reading, spent, rolled, bonus):
    fight = table(edition.with_switches({"evasion": reading}), dice=2, B=car(40, **GUN), A=40)
    plain = fight.begin(fired(0)).preview.needs.each_needs
    evaded = play(fight, fired(spent), *rolled, 0)
    assert evaded.dice[:-1] == [spent for _ in rolled]
    assert (evaded.rolls[-1].each_needs, evaded.state("A").dice_spent) == (plain + bonus, spent)


def test_the_one_die_reading_allows_one_die_against_each_attack(edition):
    guns = car(40, exterior={"item": "2 mmg", "rof": 5, "ammo": 100})
    fight = table(edition.with_switches({"evasion": "one-die"}), dice=2, B=guns, A=40)
    assert refused(fight, fired(2))
    second = play(fight, fired(1), 1, 0).fight.begin(fired(1)).amend(weapon=str(fight.car("B").numbers("gun")[1]))
    assert second.preview.needs.dice == 1


@pytest.mark.parametrize(
    ("rules", "speed", "dice", "allowed"),
    [("", 26, 1, True), ("", 25, 1, False), ("", 40, 2, False), ("maneuvers: {evasion: {over: 10}}", 25, 1, True)],
)
def test_evasion_needs_more_than_25_mph_and_dice_to_spare(edition, rules, speed, dice, allowed):
    assert refused(table(house(edition, rules), B=car(40, **GUN), A=speed), fired(dice)) != allowed


def test_a_car_cannot_both_evade_and_counter_attack(edition):
    fight = table(edition, B=car(40, exterior={"item": "2 mmg", "rof": 5, "ammo": 100}), A=car(40, **GUN))
    answer = do.Shoot("A", "mmg", target="B", side="front", feet=30, modifier=-30)
    assert refused(play(fight, fired(1), 1, 0).fight, answer)
    countered = play(play(fight, fired(0), 0).fight, answer).fight
    second = countered.begin(fired(0)).amend(weapon=str(fight.car("B").numbers("gun")[1]))
    assert second.preview.needs
    assert second.amend(evade=1).preview.refusal
