"""The dropped weapon calculator."""

import re
from fractions import Fraction

import pytest

from ballistic.calculators.dropped.drawings import on_the_road
from ballistic.calculators.dropped.dropped import patches
from ballistic.calculators.kit.calculator import find_calculator
from ballistic.combat.dropped import Patch
from ballistic.core.dice import RandomDice
from tests.support import command, facts


def dropped(load, *more):
    return facts("dropped", "--load", load, *more)


@pytest.mark.parametrize(
    ("load", "feet", "speed", "difficulty"),
    [
        ("oil", 20, 40, 10),
        ("oil", 21, 70, 8 + 2 * 2),
        ("he-mine", 51, 40, 2),
        ("napalm", 30, 40, 6),
        ("napalm", 41, 100, None),
        ("debris", 5, 70, 4 + 2),
        ("smoke", 5, 70, None),
    ],
)
def test_difficulty(load, feet, speed, difficulty):
    assert dropped(load, "--feet", feet, "--speed", speed)["difficulty"] == difficulty


def test_odds_are_those_of_the_dice_spent():
    assert Fraction(dropped("spikes", "--feet", 20, "--speed", 40)["success"]) == Fraction(15, 36)


def test_only_a_failed_check_brings_the_effect():
    assert dropped("spikes", "--roll", "6,6")["next_roll"] is None
    found = dropped("explosive-spikes", "--roll", "1,1,4")
    assert (found["tire_damage"], found["crash"]) == ([5, 5, 5], None)


@pytest.mark.parametrize(
    ("load", "roll", "key", "value"),
    [
        ("spike-strip", "", "tire_damage", [12] * 4),
        ("oil", "3", "crash_table", 1),
        ("oil-heavy", "4", "crash_table", 2),
        ("oil-heavy", "", "width", "45/2"),
        ("napalm", "2,5", "damage", 7),
        ("efp-mine", "1,2,3,4,5", "damage", 15),
        ("smoke-fouler", "5,5", "engine", "radiator"),
        ("smoke-tear-gas", "4", "choking_turns", 4),
    ],
)
def test_effects(load, roll, key, value):
    assert dropped(load, "--no-check", "--roll", roll)[key] == value


def test_a_blowout_from_spikes_brings_its_check():
    # The last row of spikes is 8 to each tire, and explosive ones add 2.
    assert "blowout" in dropped("explosive-spikes", "--no-check", "--rating", 6, "--roll", 6)["next_roll"]


def test_missing_debris_goes_on_into_the_crash():
    assert dropped("debris", "--roll", "1,1")["next_roll"] == "2 dice for Crash Table 1"


def test_a_chosen_car_brings_its_own_skill_and_takes_the_damage():
    found = dropped("he-mine", "--car", "skeeter", "--no-check", "--roll", "=14")
    assert (found["outcome"], found["next_roll"]) == (
        "Skeeter hits the HE mine, takes 1 hit and loses 14 hull.",
        "2 dice for Crash Table 1",
    )


def test_a_proximity_fuze_spares_the_underbody():
    told = [
        command("dropped", "--load", key, "--no-check", "--roll", "=9").out for key in ("he-mine", "he-mine-proximity")
    ]
    assert ["underbody" in text for text in told] == [True, False]


def test_every_load_does_something_to_a_car_that_fails(edition):
    calculator = find_calculator("dropped")
    for key in patches(edition):
        texts = calculator.rolled_out(calculator.complete({"load": key, "roll": "1,1"}), RandomDice(1), edition)
        reply = calculator.reply(texts, edition)
        assert reply.answer.tone == "bad" and reply.answer.detail and not reply.dice.waiting, key


def test_a_footprint_is_drawn_in_proportion(edition):
    size = re.search(r'class="slick"[^>]* width="([\d.]+)" height="([\d.]+)"', on_the_road(Patch("oil"), 25, edition))
    assert float(size[1]) / float(size[2]) == pytest.approx(20 / 15, abs=0.01)
