"""The fire, engine, trouble and power calculators."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.combat.rig import sample
from tests.support import command, facts, refusal


def fire(*more, car="coyote"):
    return facts("fire", "--car", car, "--place", "rear", *more)


@pytest.mark.parametrize(("turn", "burn_time", "rolls"), [(1, 1, 4), (1, 3, 2), (3, 0, 2), (2, 4, 0)])
def test_a_fire_explodes_if_no_roll_before_its_fifth_turn_is_a_one(turn, burn_time, rolls):
    assert Fraction(fire("--turn", turn, "--burn-time", burn_time)["explodes"]) == Fraction(5, 6) ** rolls


@pytest.mark.parametrize(("last", "alight"), [(1, False), (2, True)])
def test_the_last_damaging_turn_ends_with_a_roll_to_go_out(last, alight):
    # The Coyote's 45 HP take 4 of the 7.
    found = fire("--burn-time", 1, "--roll", f"3,4,1,{last}")
    assert (found["hull"], found["alight"]) == (41, alight)


def test_fireproof_armor_halves_a_new_fire_and_ends_it():
    assert fire("--burn-time", 1, car="paladin")["alight"] is False
    found = fire("--burn-time", 4, car="paladin")
    assert (found["goes_out"], found["explodes"]) == ([0, 1, 0, 0], 0)


def test_an_extinguisher_takes_three_turns_off():
    assert fire("--burn-time", 3, "--fight", "extinguisher")["alight"] is False
    assert fire("--burn-time", 5, "--fight", "extinguisher", "--roll", "1,1,1")["burn_time"] == 1


def test_only_a_car_with_foam_can_use_it_and_only_a_gasoline_engine_burns():
    assert fire("--fight", "foam", car="firebug")["alight"] is False
    assert "no freeze foam" in refusal("fire", "--car", "coyote", "--fight", "foam")
    assert "no gasoline engine" in refusal("fire", "--car", "firebug", "--place", "engine")


def test_a_bare_rocket_cooks_off():
    told = command("fire", "--car", "hyena", "--roll", "3,3,1,2,2").out
    assert "detonates" in told and "A new fire starts on the front" in told


def test_the_fifth_turn_explodes_and_a_regular_tank_follows():
    told = command("fire", "--car", "coyote", "--turn", 5, "--roll", "2,3,=20").out
    assert all(words in told for words in ("2 pieces of junk", "blow in 3 turns", "blows for 20 damage"))
    assert "tank" not in command("fire", "--car", "paladin", "--turn", 5, "--roll", 2).out
    assert "1 to 5" in refusal("fire", "--turn", 6)


def test_engine_odds_equal_a_count_of_both_rolls():
    names = ["smoke"] * 3 + ["minor-damage", "significant-damage", "transmission", "severe-damage", "noises"]
    names += ["radiator", "oil-system", "fuel-system", "blown", "engine-fire"]
    ways = Counter()
    for a, b, c, d in product(range(1, 7), repeat=4):
        # 17 damage is 2d - 3 + 3.
        ways[names[max(c + d, 7) if a + b == 7 else a + b]] += 1
    found = facts("engine", "--damage", 17)["odds"]
    assert {name: Fraction(chance) for name, chance in found.items()} == {n: Fraction(ways[n], 1296) for n in names}


def test_a_result_gives_its_repair_and_its_bill(edition):
    found = facts("engine", "--damage", 5, "--roll", "5,6", "--engine", "350ci")
    assert (found["result"], found["repair"]) == ("oil-system", 16)
    assert Fraction(found["repair_cost"]) * 10 == edition.catalogue.engines["350ci"].cost


def test_noises_roll_again_and_a_leak_rolls_its_turns():
    assert facts("engine", "--cause", "fouler", "--roll", "4,5")["result"] is None
    assert facts("engine", "--cause", "fouler", "--roll", "4,5,1,1")["result"] == "noises"
    found = facts("engine", "--cause", "fouler", "--roll", "4,5,6,6,2")
    assert (found["result"], found["power_for"]) == ("fuel-system", 6)


@pytest.mark.parametrize(("turn", "roll", "runs"), [(1, "", True), (2, "", None), (2, "5", True), (2, "6", False)])
def test_a_holed_radiator_may_seize_from_its_second_turn(turn, roll, runs):
    assert facts("trouble", "--trouble", "radiator", "--turn", turn, "--roll", roll)["runs"] is runs


def test_a_transmission_loses_top_speed_every_turn(edition):
    whole = sample("hyena", edition).sheet.top_speed
    assert facts("trouble", "--trouble", "transmission", "--turn", 2)["top_speed"] == whole - 20


def test_a_second_spark_lights_a_leak():
    leak = ("trouble", "--trouble", "fuel-system", "--turn", 3, "--roll", 6)
    assert [facts(*leak, "--sparks", sparks)["on_fire"] for sparks in (0, 1)] == [False, True]


def test_a_car_coasts_down_by_five():
    found = facts("power", "--speed", 62, "--turns", 3)
    assert (found["speed"], found["turns_to_stop"]) == (47, 13)
    assert facts("power", "--speed", 62, "--turns", 99)["speed"] == 0


def test_cooling_comes_off_the_damage_from_superconductors():
    found = facts("power", "--event", "superconductors", "--cooling", "all", "--roll", 5)
    assert (found["damage"], found["mean"]) == (2, 1)
