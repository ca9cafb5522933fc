"""Expected values are from the summary's own figures, or counted by hand over the hundred rolls."""

from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballistic.companions.top_secret import driving
from ballistic.companions.top_secret.checks import ending_odds, play
from ballistic.companions.top_secret.driving import Driver
from ballistic.companions.top_secret.shooting import Quarry, Shooter, hard_cover, shot
from ballistic.core.dice import PERCENTILE, RealDice, Total
from ballistic.core.errors import InputError
from tests.support import facts, refusal

PASS = "--skill 60 --handling 10"
CASES = {
    f"check {PASS} --maneuver bootleg --speed 40": {"target": 30, "success": "31/100"},
    "check --maneuver bootleg --speed 24": {"allowed": False, "success": 0},
    "check --maneuver bootleg --speed 25": {"target": 35},
    "check --skill 55 --maneuver swerve": {"target": 45, "crash": "297/1250"},
    "check --skill 55 --maneuver swerve --speed 111 --roll 46,56": {"outcome": "crash", "crash_modifier": 2},
    "check --skill 55 --maneuver swerve --modifier -30 --roll 16,55": {"outcome": "recovered"},
    f"check {PASS} --maneuver braking-skid --flats 2": {"target": 15, "success": "4/25"},
    "check --flats 1": {"target": 40},
    "check --flats 4": {"target": 10},
    "check --skill 0 --modifier -50": {"success": "1/20"},
    "check --skill 150": {"success": "19/20"},
    "check --skill 150 --roll 95": {"outcome": "failed"},
    "check --skill 0 --roll 04": {"outcome": "passed"},
    "check --maneuver downshift --combined": {"target": 23},
    "check --maneuver turn --angle 45 --speed 49": {"outcome": "no-check"},
    "check --maneuver turn --angle 45 --speed 50": {"target": 60},
    "check --maneuver turn --angle 46 --speed 25": {"target": 60},
    "check --maneuver turn --angle 90 --speed 24": {"outcome": "no-check"},
    "check --maneuver turn --angle 91 --speed 5": {"allowed": False},
    # 31 rolls connect, and the victim fails 49 in a hundred: once for a push, twice for a bump.
    "check --maneuver push --protection 30 --victim-protection 20": {"target": 30, "crash": "1519/10000"},
    "check --maneuver bump --protection 30 --victim-protection 20": {"crash": "74431/1000000"},
    "check --maneuver controlled-spin --roll 21": {"target": 20, "crash_modifier": 1},
    f"check {PASS} --maneuver unstuck --flats 1 --four-wheel-drive --chains 2 --pushers 3": {"target": 100},
    "check --maneuver avoid-obstacle": {"target": 50},
    "check --maneuver avoid-obstacle --obstacle narrow-alley": {"target": 40},
    "acceleration --rating 20 --gain 10": {"outcome": "no-check"},
    "acceleration --rating 20 --gain 11": {"target": 60, "gain_if_failed": 10},
    "acceleration --rating 20 --gain 21": {"allowed": False},
    "acceleration --rating 20 --gain 40 --downshift": {"target": 45, "gain_if_failed": 10},
    "acceleration --rating 20 --gain 10 --flats 1": {"target": 40, "gain_if_failed": 5},
    "acceleration --rating 20 --gain 6 --flats 2": {"allowed": False, "performance": "1/4"},
    "braking --rating 30 --shed 30": {"outcome": "no-check", "handling_lost": 0},
    "braking --rating 30 --shed 40": {"target": 60, "handling_lost": 10, "shed_if_failed": 5},
    "braking --rating 30 --shed 41 --handling 5": {"target": 33},
    "braking --rating 30 --shed 50 --combined": {"target": 15},
    "braking --rating 30 --shed 51": {"allowed": False},
    "braking --rating 30 --shed 35 --downshift": {"target": 45, "handling_lost": 0},
    "braking --rating 30 --shed 55 --downshift": {"target": 23},
    "jump --speed 70 --ramp": {"feet": 60},
    "jump --speed 59 --ramp": {"feet": 20},
    "jump --speed 60 --ramp": {"feet": 50},
    "jump --speed 30": {"feet": 10, "allowed": True},
    "jump --speed 29": {"feet": 0, "allowed": False},
    "jump --speed 70 --gap 31": {"allowed": False},
    "jump --speed 105 --roll 49": {"outcome": "short"},
    "jump --speed 105 --roll 50": {"outcome": "crash-landing", "crash_modifier": 12},
    "jump --skill 130 --roll 95": {"outcome": "crash-landing"},
    "crash --speed 65 --oncoming 60": {"crash_modifier": 3},
    "crash --speed 100": {"crash_modifier": 0},
    "crash --speed 101": {"crash_modifier": 1},
    "shot --weapon heavy-machine-gun --barrels 2": {"hit": "41/100", "crash": "2/25", "extra_damage": 1},
    "shot --weapon missile --barrels 4": {"target": 45, "anti_vehicle": 50, "extra_damage": 0},
    "shot --weapon dynamite --charges 2 --speed 10": {"target": 50},
    "shot --speed 35 --size large-truck-side": {"target": 45},
    "shot --speed 36 --size medium-truck-side": {"target": 10},
    "shot --speed 90 --same-line --size motorcycle-side": {"target": 20},
    "shot --size motorcycle-end": {"target": 8},
    "shot --speed 0 --roll 33": {"target": 40, "outcome": "result-3", "crash": 0},
    "shot --at passenger --weapon missile --helmet --belted ahead": {"target": 15, "cover": "HC-1", "crash": 0},
    "shot --belted behind": {"allowed": False},
    "wounds --wounds 9 --location 0 --belt --bag --helmet": {"wounds": 2},
    "wounds --wounds 9 --location 3 --belt --bag --helmet --from-side": {"wounds": 4},
    "wounds --wounds 9 --location 4 --bag": {"wounds": 9},
    "wounds --wounds 2 --belt --helmet": {"wounds": 0},
}


@pytest.mark.parametrize("line", CASES)
def test_a_command_gives_the_answer_worked_out_by_hand(line):
    printed = facts("top-secret", *line.split())
    assert {key: printed[key] for key in CASES[line]} == CASES[line]


def test_barrels_on_a_weapon_that_has_none_are_said_to_add_nothing():
    said = facts("top-secret", "shot", "--weapon", "mortar", "--barrels", "2")
    assert "Mortar: extra barrels add nothing." in said["working"]


def test_handling_is_not_asked_of_a_stuck_car():
    assert not {"handling", "flats"} & facts("top-secret", "check", "--maneuver", "unstuck")["inputs"].keys()


def test_a_jump_clears_falls_short_or_crashes_on_landing():
    printed = facts("top-secret", "jump", "--skill", 70, "--handling", 5)
    outcomes = printed["outcomes"]
    assert (printed["success"], outcomes["short"], outcomes["crash-landing"]) == ("9/25", "29/100", "7/20")
    assert Fraction(outcomes["crash"]) == Fraction(36 * 24 * 24, 100**3)


def test_the_odds_of_a_swerve_equal_playing_every_pair_of_rolls(edition):
    plan = driving.swerve(Driver(55), 40, edition)
    pairs = (RealDice(Total(a), Total(b), die=PERCENTILE) for a in range(100) for b in range(100))
    counts = Counter(list(play(plan, dice, edition))[-1] for dice in pairs)
    assert ending_odds(plan) == {ending: Fraction(count, 100**2) for ending, count in counts.items()}


@given(st.integers(0, 200), st.integers(0, 200), st.integers(0, 150))
def test_an_anti_vehicle_weapon_never_does_better_than_no_protection(edition, skill, protection, speed):
    armed = shot(Shooter(skill, "tank-gun-round"), Quarry(protection, speed), edition)
    bare = shot(Shooter(skill), Quarry(0, speed), edition)
    assert armed.target.number == bare.target.number - max(0, protection - 70)
    assert sum(ending_odds(armed).values()) == 1


def test_protection_sets_the_grade_of_cover(edition):
    grades = [hard_cover(rating, edition) for rating in (20, 21, 50, 51, 69, 70, 100, 101, 150, 151)]
    assert [grade and grade.name[-1] for grade in grades] == [None, *"11223344", None]


def test_rolling_for_me_plays_a_jump_to_its_end():
    outcomes = {facts("top-secret", "jump", "--seed", seed)["outcome"] for seed in range(25)}
    assert {"landed", "short", "crash-landing"} <= outcomes
    assert None not in outcomes


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check --maneuver wheelie", "bootleg, braking-skid, downshift"),
        ("check --maneuver bootlegger", 'did you mean "bootleg"? Choose from'),
        ("check --skill 900", "from 0 to 200"),
        ("check --roll 100", "0 to 9"),
        ("check --roll 7", "only 1 given"),
        ("shot --weapon mortar --barrels 5", "1, 2, 3, 4"),
    ],
)
def test_bad_input_is_refused_with_what_would_do(line, cause):
    assert cause in refusal("top-secret", *line.split())


def test_the_rules_check_their_own_arguments(edition):
    with pytest.raises(InputError, match="flats"):
        Driver(50, flats=-1)
    with pytest.raises(InputError, match="barrels"):
        shot(Shooter(50, "light-machine-gun", barrels=5), Quarry(10, 10), edition)
