from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ballistic.calculators.maneuvers.maneuver import MANEUVER
from tests.support import command, facts, refusal

KINDS = ["bend", "shunt", "major-shunt", "swerve", "drift", "bootlegger", "t-stop"]


def answer_to(edition, **inputs):
    return MANEUVER.reply(MANEUVER.complete({k: str(v) for k, v in inputs.items()}), edition).answer


@pytest.mark.parametrize(
    ("options", "difficulty", "success"),
    [
        ("--kind bend --speed 5 --angle 166 --dice 3 --drive 2", 12, "5/8"),
        ("--kind bend --speed 45 --angle 61 --dice 1 --drive 2", 6, "1/2"),
        ("--kind bend --speed 210 --angle 5 --dice 10 --drive 4", 53, "17927/3359232"),
        ("--kind shunt --speed 200 --dice 4 --drive 4", 33, 0),
        ("--kind swerve --speed 70 --angle 40 --night --dice 4 --drive 3", 18, "575/1296"),
        ("--kind bootlegger --speed 80 --weather ice --dice 5 --drive 3", 20, "389/648"),
        ("--kind t-stop --speed 40 --dice 2 --drive 2", 10, "5/12"),
        ("--kind drift --speed 40 --angle 30 --skid 45 --terrain dirt --dice 1 --drive 3", 2 + 5 + 2, "1/6"),
        ("--kind major-shunt --speed 30 --angle 0 --skid 0 --dice 1 --drive 2 --rating -1", 6, "1/3"),
    ],
)
def test_difficulty_and_exact_chance(options, difficulty, success):
    found = facts("maneuver", *options.split())
    assert (found["allowed"], found["difficulty"], found["success"]) == (True, difficulty, success)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--speed 60 --angle 61", "60° at most"),
        ("--kind shunt --speed 25", "more than 25 mph"),
        ("--speed 0", "stopped"),
        ("--drive 0", "Drive 1"),
    ],
)
def test_a_forbidden_maneuver_is_an_answer_that_says_why(options, why):
    done = command("maneuver", *options.split())
    assert done.status == 0
    assert why in done.out
    assert facts("maneuver", *options.split())["allowed"] is False


def test_joe_napalm_makes_his_t_stop():
    found = facts("maneuver", "--kind", "t-stop", "--speed", 65, "--drive", 4, "--dice", 3, "--roll", "2,3,4")
    assert (found["difficulty"], found["passed"], found["margin"], found["crash"]) == (12, True, 1, None)


@pytest.mark.parametrize(("total", "margin", "dice"), [(9, -1, 2), (5, -5, 2), (4, -6, 3)])
def test_missing_by_six_adds_a_crash_die(total, margin, dice):
    found = facts("maneuver", "--kind", "bootlegger", "--speed", 30, "--dice", 2, "--drive", 2, "--roll", f"={total}")
    assert (found["margin"], found["crash"]) == (margin, {"table": 1, "dice": dice, "result": None})


@pytest.mark.parametrize(("roll", "dice"), [("=9", 2), ("=4", 3)])
def test_a_failed_maneuver_asks_for_its_crash_dice(roll, dice):
    found = facts("maneuver", "--kind", "bootlegger", "--speed", 30, "--roll", roll)
    assert found["next_roll"] == f"{dice} dice for Crash Table 1"


def test_a_failed_maneuver_crashes_at_its_own_speed(edition):
    # 5 is a moderate skid, which takes off 30 mph.
    crashed = answer_to(edition, speed=60, angle=60, dice=1, roll="1,1,4")
    assert crashed.headline == "The car skids 15 ft and slows to 30 mph."
    assert "Failed by 3" in crashed.detail


def test_a_crash_goes_on_until_the_car_stops_rolling():
    # 11 is a roll, which sheds 20 mph a turn and does damage on each turn but the last.
    rolling = ["maneuver", "--speed", 60, "--angle", 60, "--dice", 1, "--roll", "1,5,6,=7"]
    assert "roof" in facts(*rolling)["next_roll"]
    done = facts(*rolling, "--roll", "=5")
    assert (done["after"]["rollover_damage"], done["after"]["final_speed"], done["next_roll"]) == ([7, 5], 0, None)


def test_a_failed_t_stop_rolls_the_car():
    assert facts("maneuver", "--kind", "t-stop", "--roll", "1,1")["crash"]["result"] == "roll"


def test_skill_alone_passes_a_gentle_bend():
    found = facts("maneuver", "--speed", 30, "--angle", 30, "--drive", 2)
    assert (found["passed"], found["next_roll"]) == (True, None)


def test_the_chart_matches_a_count_of_every_roll(edition):
    (chart,) = answer_to(edition, kind="t-stop", speed=65, drive=4, dice=3).charts
    assert [row["label"] for row in chart.rows if row["marked"]] == ["3"]
    for dice, row in enumerate(chart.rows):
        passes = sum(sum(faces) + 4 >= 12 for faces in product(range(1, 7), repeat=dice))
        assert row["chance"] == pytest.approx(passes / 6**dice, abs=1e-4)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(KINDS), st.integers(0, 130), st.integers(1, 180), st.integers(0, 20))
def test_every_maneuver_is_drawn_and_marks_its_own_chance(edition, kind, speed, angle, dice):
    answer = answer_to(edition, kind=kind, speed=speed, angle=angle, dice=dice)
    assert ("not allowed." in answer.picture()) == (not answer.facts["allowed"])
    marked = [(row["label"], row["chance"]) for chart in answer.charts for row in chart.rows if row["marked"]]
    chance = pytest.approx(float(Fraction(answer.facts["success"])), abs=1e-4)
    assert marked == ([(str(dice), chance)] if answer.facts["allowed"] else [])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--speed -5", "from 0 to 1,000"),
        ("--speed abc", "not a number"),
        ("--angle 0", "from 1 to 180"),
        ("--kind bned", '"bend"'),
        ("--kind drift --skid 50", "50"),
        ("--dice 201", "200"),
        ("--roll 7,1", "not 7"),
        ("--roll =13", "between 2 and 12"),
    ],
)
def test_bad_input_is_refused(options, cause):
    assert cause in refusal("maneuver", *options.split())


@pytest.mark.parametrize("move", [{"kind": "bootlegger", "speed": 30}, {"kind": "bend", "speed": 10, "angle": 170}])
def test_a_bootleggers_turn_that_passes_rolls_for_its_tires(edition, move):
    assert "Now roll 1 die" in answer_to(edition, dice=2, drive=2, roll="5,5", **move).detail
    done = answer_to(edition, dice=2, drive=2, roll="5,5,4", **move)
    assert done.facts["tire_damage"] == 4 and "each tire −4 HP" in done.detail
    assert "tire_damage" not in answer_to(edition, dice=2, drive=2, roll="5,4", **move).facts
