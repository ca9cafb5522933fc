"""The computer drivers against one another, with every invariant checked."""

from collections import Counter

import pytest

from ballistic.arena.actions import Drive
from ballistic.arena.measuring import Pose
from ballistic.arena.tokens import moved
from ballistic.fight.actions import Override
from tests.arena.invariants import check_figures, check_space
from tests.arena.self_play import EDITION, self_play
from tests.arena.table import table

QUICK = 40
FIGHTS = 10_000
BATCH = 250


def play_all(seeds):
    seen = Counter()
    for seed in seeds:
        try:
            seen += self_play(seed)
        except Exception as error:
            error.add_note(f"To play it again: python -m tests.arena.self_play {seed} {seed + 1}")
            raise
    return seen


def test_fights_on_every_scenario_keep_every_invariant():
    seen = play_all(range(QUICK))
    assert seen.keys() >= {scenario.name for scenario in EDITION.scenarios.values()}
    assert seen.keys() >= {"logged", "shot", "crash", "skid", "blast", "SettleDue"}


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, FIGHTS, BATCH))
def test_so_do_ten_thousand(first):
    assert play_all(range(first, first + BATCH))["Start"] == BATCH


@pytest.mark.parametrize(("x", "y", "fault"), [(100, 190, "A overlaps B"), (100, 300, "passes through")])
def test_the_checks_notice_a_car_in_the_wrong_place(x, y, fault):
    # The post is clear of the line that A's center takes, but not of its flank.
    board = table((100, 100, 0, 0), (100, 200, 0, 0), objects=[{"x": 103, "y": 250, "kind": "small-tree"}]).board
    with pytest.raises(AssertionError, match=fault):
        check_space(board, moved(board, "A", Pose(x, y, 0), "drive"))


def test_the_checks_notice_rounds_that_were_never_fired():
    fight = table((100, 100, 0, 0))
    gun = fight.car("A").numbers("gun")[0]
    with pytest.raises(AssertionError, match="lost 1 rounds"):
        check_figures(fight.board, fight.do(Override("A", f"parts.{gun + 1}.rounds.1", "499")).board, Drive("A"))
