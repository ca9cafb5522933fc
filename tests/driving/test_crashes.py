import re
from collections import Counter
from fractions import Fraction
from itertools import islice, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballistic import driving
from ballistic.core.dice import RandomDice, RealDice, Total, follow
from ballistic.core.errors import InputError
from ballistic.driving.checks import Attempt, CrashDue, success_chance
from ballistic.driving.conditions import Conditions
from ballistic.driving.crashes import (
    Fishtail,
    TableRoll,
    Tumble,
    crash,
    crash_odds,
    crash_row,
    rollover_damage,
    tumble,
    whole_crash,
)
from ballistic.driving.distance import Scale, travel
from ballistic.driving.maneuvers import Maneuver, drive_maneuver
from ballistic.driving.motion import Motion
from ballistic.driving.skids import Skid, crash_skid, play_queued, regain_check, regain_control

DRY = Conditions()
TIRES = (10, 10, 10, 10)
PRINTED = {
    1: {
        "trivial-skid": range(3),
        "minor-skid": (3, 4),
        "moderate-skid": (5, 6),
        "severe-skid": (7, 8),
        "spinout": (9, 10),
        "roll": (11, 12),
        "burning-roll": (13, 14),
        "vault": range(15, 19),
    },
    2: {
        "minor-fishtail": (1, 2, 3, 4),
        "major-fishtail": (5, 6, 7, 8),
        "minor-fishtail-and-skid": (9, 10),
        "major-fishtail-and-skid": (11, 12, 13, 14),
        "double-fishtail-and-skid": range(15, 19),
    },
}


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.parametrize("table", PRINTED)
def test_every_total_finds_its_printed_row(edition, table):
    for result, totals in PRINTED[table].items():
        assert {crash_row(table, total, edition).result for total in totals} == {result}


@pytest.mark.parametrize(("table", "dice"), list(product((1, 2), (2, 3))))
def test_the_odds_of_each_row_match_a_count_of_every_roll(edition, table, dice):
    ways = Counter(map(sum, product(range(1, 7), repeat=dice)))
    counted = [(result, Fraction(sum(ways[n] for n in totals), 6**dice)) for result, totals in PRINTED[table].items()]
    assert list(crash_odds(table, dice, edition).items()) == counted


@pytest.mark.parametrize(
    ("table", "faces", "result"),
    [
        (1, (1, 1, 1), "minor-skid"),
        (1, (3, 6), "spinout"),
        (1, (5, 5, 5), "vault"),
        (2, (4, 6), "minor-fishtail-and-skid"),
    ],
)
def test_real_dice_give_their_result_before_the_rest_is_rolled(edition, table, faces, result):
    chain = follow(whole_crash(CrashDue(table, len(faces)), Motion(60), RealDice(*faces), edition))
    assert chain.events[0].row.result == result


def test_skeeter_misses_a_bend_and_skids_for_two_turns(edition):
    assert travel(60, Scale(64), edition).inches == 16
    result, _, skid = drive_maneuver(
        Maneuver("bend", 60), Motion(60, TIRES), Attempt(1, 2), DRY, RealDice(3, 1, 4), edition
    )
    assert (result.margin, success_chance(result.check, result.attempt, edition)) == (-1, Fraction(1, 2))
    assert (skid.grade, skid.feet, skid.to_hit) == ("moderate-skid", 15, -3)
    assert skid.after == Motion(30, (9, 9, 9, 9), ("minor-skid", "trivial-skid"), leading="left")

    result, skid = regain_control(skid.after, Attempt(1, 2), DRY, RealDice(1), edition)
    assert (result.check.difficulty.total, result.crash) == (9, None)
    assert (skid.grade, skid.feet, skid.to_hit) == ("minor-skid", 10, -2)
    assert skid.after == Motion(15, (9, 9, 9, 9), ("trivial-skid",), leading="left")


def test_an_unchecked_severe_skid_plays_every_milder_one(edition):
    skids = only(Skid, whole_crash(CrashDue(1, 2), Motion(120), RealDice(3, 4), edition))
    assert [(skid.feet, skid.angle, skid.speed_lost, skid.tire_damage) for skid in skids] == [
        (20, 75, 50, 3),
        (15, 60, 30, 1),
        (10, 45, 15, 0),
        (5, 30, 5, 0),
    ]


def test_stopping_or_regaining_control_clears_the_queue(edition):
    assert crash_skid("severe-skid", Motion(50), edition).after == Motion(0)
    car = Motion(30, queued=("minor-skid", "trivial-skid"))
    assert list(regain_control(car, Attempt(2, 2), DRY, RealDice(3, 4), edition))[-1].after == Motion(30)


def test_regaining_control_is_harder_for_a_worse_skid_and_adds_the_conditions(edition):
    cars = [Motion(70, queued=(f"{grade}-skid",)) for grade in ("trivial", "minor", "moderate", "severe")]
    checks = [regain_check(car, Conditions(weather="light-rain"), edition) for car in cars]
    assert [check.difficulty.total - 2 - 1 for check in checks] == [7, 9, 11, 13]


def test_only_a_worse_skid_replaces_the_queue(edition):
    car = Motion(100, queued=("minor-skid", "trivial-skid"))
    assert crash_skid("trivial-skid", car, edition).after.queued == car.queued
    assert crash_skid("severe-skid", car, edition).after.queued == ("moderate-skid", *car.queued)


@pytest.mark.parametrize(("speed", "feet", "half_turns"), [(1, 35, 1), (65, 35, 1), (66, 55, 2), (131, 75, 3)])
def test_a_spinout_goes_twenty_feet_for_each_started_sixty_five(edition, speed, feet, half_turns):
    _, spin = whole_crash(CrashDue(1, 2), Motion(speed, TIRES), RealDice(4, 5, 4), edition)
    assert (spin.feet, spin.half_turns, spin.after) == (feet, half_turns, Motion(0, (6, 6, 6, 6)))


@pytest.mark.parametrize(
    ("total", "swings", "skids"), [(4, [5], 0), (5, [10], 0), (9, [5], 1), (11, [10], 1), (15, [10, 5], 1)]
)
@pytest.mark.parametrize(("face", "side"), [(3, "left"), (4, "right")])
def test_a_fishtail_swings_one_way_and_may_roll_two_dice_to_skid(edition, total, swings, skids, face, side):
    events = list(crash(CrashDue(2, 3), Motion(60), RealDice(Total(total), face, 1, 1), edition))
    assert [(event.side, event.feet) for event in only(Fishtail, events)] == [(side, feet) for feet in swings]
    assert [skid.after.speed for skid in only(Skid, events)] == [55] * skids


def test_one_cause_rolls_once_on_each_table(edition):
    events = crash(CrashDue(2, 2), Motion(60), RealDice(5, 5, 1), edition, used={1})
    assert [roll.table for roll in only(TableRoll, events)] == [2]


@pytest.mark.parametrize("car", [Motion(0), Motion(40, rolling=True)])
def test_a_stopped_or_rolling_car_does_not_crash(edition, car):
    assert [event.after for event in crash(CrashDue(1, 2), car, RealDice(), edition)] == [car]


def test_a_roll_turns_a_quarter_each_turn_until_it_stops(edition):
    dice = RealDice(5, 6, *(1, 2), *(3, 4), *(5, 6), 4)
    events = list(whole_crash(CrashDue(1, 2), Motion(100, TIRES), dice, edition))
    assert [(turn.face, turn.damage, turn.tire_damage, turn.after.speed) for turn in only(Tumble, events)] == [
        ("first-side", 3, 0, 80),
        ("roof", 7, 0, 60),
        ("second-side", 11, 0, 40),
        ("underbody", 0, 4, 20),
    ]
    assert events[-1].after == Motion(0, (6, 6, 6, 6))


def test_with_no_tires_left_the_underbody_takes_the_damage(edition):
    turn = tumble(Motion(50, (0, 0, 0, 0), rolling=True, down="second-side"), RealDice(2, 3), edition)
    assert (turn.face, turn.damage, turn.tire_damage) == ("underbody", 5, 0)


def test_a_roll_cage_spares_the_tires_too(edition):
    car = Motion(50, TIRES, rolling=True, down="second-side", roll_factor=Fraction(1, 2))
    assert tumble(car, RealDice(5), edition).after.tires == (8, 8, 8, 8)


def test_a_vault_burns_flies_half_a_move_and_lands_at_half_speed(edition):
    dice = RealDice(5, 5, 5, *(1, 2, 3), *(4, 4), *(6, 6))
    _, _, fire, launch, landing, turn = crash(CrashDue(1, 3), Motion(60, TIRES), dice, edition)
    assert (str(fire.damage), fire.burn_time) == ("1d", 1)
    assert (launch.feet, launch.occupant_damage, launch.after.tires) == (Fraction(8 * 64, 12), 1, (4, 4, 10, 10))
    assert (landing.speed, landing.damage, turn.damage, turn.after.speed) == (30, 8, 12, 40)


@pytest.mark.parametrize(
    ("face", "layers", "fittings", "left"),
    [
        ("first-side", 3, {}, 11),
        ("first-side", 4, {}, 5),
        ("underbody", 6, {"half_hp": True}, 11),
        ("underbody", 8, {"half_hp": True}, 5),
        ("roof", 9, {}, 11),
        ("roof", 9, {"roll_factor": Fraction(1, 2)}, 5),
        ("second-side", 4, {"roll_factor": Fraction(1, 2)}, 2),
    ],
)
def test_thick_armor_and_a_roll_cage_each_halve_rollover_damage(edition, face, layers, fittings, left):
    assert rollover_damage(11, face, layers, edition, **fittings) == left


@given(table=st.integers(1, 2), dice=st.integers(2, 3), speed=st.integers(0, 1000), seed=st.integers(0, 10**6))
def test_every_crash_ends_never_speeds_up_and_replays_from_its_dice(edition, table, dice, speed, seed):
    due, car, rolled = CrashDue(table, dice), Motion(speed, TIRES), RandomDice(seed)
    events = list(islice(whole_crash(due, car, rolled, edition), 200))
    speeds = [speed, *(event.after.speed for event in events)]
    assert len(events) < 200
    assert speeds == sorted(speeds, reverse=True)
    assert speeds[-1] >= 0
    assert not (events[-1].after.rolling or events[-1].after.queued)
    faces = [face for roll in rolled.rolls for face in roll.faces]
    assert list(whole_crash(due, car, RealDice(*faces), edition)) == events


def test_every_ruling_that_a_rule_cites_exists(edition):
    code = "".join(path.read_text("utf-8") for path in Path(driving.__file__).parent.glob("*.py"))
    cited = set(re.findall(r'\("([a-z-]+)",\)', code))
    assert "skid" in cited
    assert cited <= set(edition.rulings)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda edition: list(crash(CrashDue(3, 2), Motion(60), RealDice(), edition)),
        lambda edition: list(crash(CrashDue(1, 4), Motion(60), RealDice(), edition)),
        lambda edition: list(crash(CrashDue(1, 0, "cartwheel"), Motion(60), RealDice(), edition)),
        lambda edition: crash_odds(1, 1, edition),
        lambda edition: play_queued(Motion(60), edition),
        lambda edition: tumble(Motion(60), RealDice(), edition),
        lambda edition: rollover_damage(5, "hood", 0, edition),
        lambda edition: Motion(-5),
        lambda edition: Motion(60, (10, 10)),
    ],
)
def test_impossible_input_is_refused(edition, mistake):
    with pytest.raises(InputError):
        mistake(edition)
