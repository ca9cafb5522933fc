import pytest

from tests.support import command, facts, refusal


def test_the_total_adds_to_hit_rating():
    found = facts("evasion", "--speed", 26, "--dice", 3, "--roll", "2,5,1")
    assert (found["allowed"], found["bonus"], found["average"]) == (True, 8, "21/2")


def test_the_chart_gives_the_chance_of_at_least_each_bonus():
    assert "+2: 100%; +4: 91.7%; +6: 72.2%; +8: 41.7%; +10: 16.7%; +12: 2.8%" in command("evasion", "--dice", 2).out


@pytest.mark.parametrize("options", ["--speed 25", "--dice 0"])
def test_it_needs_speed_and_a_die(options):
    assert facts("evasion", *options.split())["allowed"] is False


def test_an_impossible_total_is_refused():
    assert "between 2 and 12" in refusal("evasion", "--dice", 2, "--roll", "=13")


def test_the_other_readings():
    assert not facts("evasion", "--dice", "2", "--switch", "evasion=one-die")["allowed"]
    assert facts("evasion", "--dice", "1", "--switch", "evasion=one-die")["average"] == "7/2"
    flat = facts("evasion", "--dice", "3", "--switch", "evasion=plus-one")
    assert (flat["bonus"], flat["average"], flat["next_roll"]) == (3, 3, None)
