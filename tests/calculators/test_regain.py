"""Regaining control. Expected values are read off the printed rule, or counted here."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ballistic.apps.screens import open_screen
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.support import command, facts


@pytest.mark.parametrize(("skid", "difficulty"), [("trivial", 7), ("minor", 9), ("moderate", 11), ("severe", 13)])
def test_each_skid_has_its_printed_difficulty(skid, difficulty):
    odds = facts("regain", "--skid", f"{skid}-skid", "--speed", 30, "--dice", 2, "--drive", 2)
    passing = sum(a + b + 2 >= difficulty for a, b in product(range(1, 7), repeat=2))
    assert (odds["difficulty"], Fraction(odds["success"])) == (difficulty, Fraction(passing, 36))
    assert (odds["passed"], odds["speed"], odds["queued"]) == (None, 30, [f"{skid}-skid"])


def test_speed_night_and_terrain_add():
    assert facts("regain", "--speed", 60, "--night", "--terrain", "dirt")["difficulty"] == 9 + 1 * 2 + 2


def test_a_bad_miss_plays_the_skid_and_rolls_no_crash():
    missed = facts("regain", "--skid", "minor-skid", "--speed", 30, "--dice", 1, "--roll", 1)
    assert (missed["margin"], missed["crash"], missed["next_roll"]) == (-6, None, None)
    assert (missed["feet"], missed["speed"], missed["to_hit"], missed["queued"]) == (10, 15, -2, ["trivial-skid"])


def test_a_tie_cancels_every_skid():
    tied = facts("regain", "--skid", "moderate-skid", "--speed", 30, "--roll", "4,5")
    assert (tied["passed"], tied["speed"], tied["feet"], tied["queued"]) == (True, 30, 0, [])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--roll 7,1", "a die shows 1 to 6, not 7"),
        ("--skid spinout", "Skid due this turn"),
        ("--speed 0", "has stopped"),
        ("--dice -1", "Dice spent: must be from 0"),
    ],
)
def test_bad_input_gets_one_clear_message(arguments, cause):
    done = command("regain", *arguments.split())
    assert (done.status, done.out, len(done.err.splitlines())) == (2, "", 1)
    assert cause in done.err


KEYS = st.sampled_from([*"123456", "back", "clear", "=2", "=13", "7", ""])
CHANGES = {"skid": ["trivial-skid", "severe-skid"], "dice": "013", "drive": "09", "speed": ["0", "5", "1000", "x"]}
ACTS = st.tuples(st.just("roll:pad"), KEYS) | st.sampled_from([(k, v) for k, vs in CHANGES.items() for v in vs])


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(ACTS, min_size=4, max_size=15))
def test_any_keys_give_an_answer_or_a_refusal(edition, acts):
    screen = open_screen("regain", {}, ReaderState(edition, MemoryHost()))
    for name, value in acts:
        screen.handle(name, value)
        reply = screen.reply()
        assert bool(reply.answer) != bool(reply.refusals)
        assert screen.html(live=True).count('role="status"') == 1
