"""`simulate`, in Python and on the command line."""

import os
import pty
import re
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from fractions import Fraction
from math import comb
from statistics import median

import psutil
import pytest

from ballistic import BallisticError, charts_of, read_fight, sample_car, simulate
from ballistic.advice.drivers.view import Choice
from ballistic.advice.simulation.confidence import Share, beyond_luck, paired_luck
from ballistic.advice.simulation.match import Game, match_of, seating
from ballistic.advice.simulation.results import Simulation
from ballistic.core.lookup import Index
from ballistic.fight.action import past_speed_phase
from ballistic.fight.actions import SetSpeed
from tests.support import ROOT, command, facts, refusal

CARS = ["typhoon", "firebug"]


def parks(view):
    moving = view.asked is None and view.car.speed and not past_speed_phase(view.board)
    return Choice(SetSpeed(view.me, max(view.car.speed - 20, 0))) if moving else None


def breaks(view):
    raise KeyError("oops")


@pytest.fixture(scope="module")
def six(edition):
    return simulate(CARS, edition, drivers="rookie", games=6, seed=3)


def test_intervals_are_those_that_newcombe_gives_for_wilsons_method():
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion", table I.
    known = {(81, 263): (0.2553, 0.3662), (15, 148): (0.0624, 0.1605), (0, 20): (0, 0.1611), (1, 29): (0.0061, 0.1718)}
    assert {counts: Share(*counts).interval for counts in known} == known


@pytest.mark.parametrize(("ups", "downs"), [(15, 5), (30, 20), (60, 35), (10, 10)])
def test_the_chance_of_luck_is_close_to_the_exact_sign_test(ups, downs):
    exact = min(1, 2 * sum(comb(ups + downs, few) for few in range(downs + 1)) / 2 ** (ups + downs))
    assert paired_luck([1] * ups + [0] * 40 + [-1] * downs) == pytest.approx(exact, rel=0.1)


def test_of_many_tests_one_must_do_better_than_it_would_alone():
    # The steps are 0.0125, 0.025, 0.0375 and 0.05, and all up to the last that passes count.
    assert beyond_luck([0.04, 0.5, 0.6, 0.7]) == [False] * 4
    assert beyond_luck([0.9, 0.024, 0.02, 0.04]) == [False, True, True, False]


def test_each_car_has_each_start_equally_and_the_first_game_favors_nobody(edition):
    match = match_of(["hyena"] * 4, "rookie", "four-corners", 0, edition)
    assert match.names == ("Hyena", "Hyena 2", "Hyena 3", "Hyena 4")
    starts = Counter(pair for number in range(40) for pair in enumerate(seating(match, number)))
    assert list(starts.values()) == [10] * 16
    leaders = Counter(seating(match._replace(seed=seed), 0)[0] for seed in range(400))
    assert min(leaders[car] for car in range(4)) > 70
    assert seating(match._replace(keep_starts=True), 5) == [0, 1, 2, 3]


def test_a_seed_gives_the_same_games_however_they_are_shared_out(edition, six):
    with ThreadPoolExecutor(2) as threads:
        assert simulate(CARS, edition, drivers="rookie", games=4, seed=3, executor=threads).played == six.played[:4]
    assert simulate(CARS, edition, drivers="rookie", games=6, seed=3, jobs=2).played == six.played
    assert simulate(CARS, edition, drivers="rookie", games=6, seed=4).played != six.played


def test_workers_play_by_the_callers_rules(edition):
    ruled = edition.with_switches({"pen-vs-deflect": "penetration", "speed-table": "true-travel"})
    plain, here, there = (
        simulate(CARS, rules, drivers="rookie", games=4, seed=3, jobs=jobs).played
        for rules, jobs in [(edition, 1), (ruled, 1), (ruled, 2)]
    )
    assert plain != here == there


def test_the_command_agrees_with_the_fights_that_it_saves(tmp_path, six):
    cars = "typhoon", ROOT / "data/cars/firebug.yaml"
    told = facts("simulate", *cars, "--drivers=rookie,rookie", "--games=4", "--seed=3", "--jobs=2", "--save", tmp_path)
    fights = [read_fight(path.read_text()) for path in sorted(tmp_path.iterdir())]
    decided = [fight.state for fight in fights if not fight.state.arena.timed_out]
    winners = [car.name for state in decided for car in state.cars if car.books.place == 1]
    assert len(fights) == told["games"] == 4
    assert told["wins"] == [winners.count("Typhoon"), winners.count("Firebug")]
    assert told["timed_out"] == 4 - len(decided)
    assert Fraction(told["median_rounds"]) == median(fight.state.round for fight in fights)
    assert Counter(fight.state.cars[0].name for fight in fights) == {"Typhoon": 2, "Firebug": 2}
    assert fights[2].state == six.fight(2).state
    assert "already exists" in refusal("simulate", *CARS, "--games=4", "--save", tmp_path)


def test_a_fight_that_runs_out_of_time_counts_for_nobody(edition):
    short = replace(edition.scenarios["duel"], rounds=2)
    result = simulate(CARS, edition, scenario=short, drivers=parks, games=2, seed=0)
    assert (result.wins, result.timed_out, result.draws, result.median_rounds) == ([0, 0], 2, 0, 2)
    assert (result.verdict(), result.drivers) == ("Nobody won", ["parks", "parks"])


def test_a_driver_stays_with_its_car_as_the_starts_change(edition):
    seats = set()

    def spy(view):
        seats.add((view.me, view.board.token(view.me).start))

    short = replace(edition.scenarios["duel"], rounds=1)
    simulate(CARS, edition, scenario=short, drivers=[parks, spy], games=2, seed=0)
    assert seats == {("Firebug", 0), ("Firebug", 1)}


def test_an_ending_is_what_the_last_step_of_the_log_shows(edition):
    result = simulate(["skeeter", "firebug"], edition, drivers="rookie", games=12, seed=2)
    assert len(result.endings) > 1
    for ending in result.endings:
        number = [game.ending for game in result.played].index(ending)
        fight = result.fight(number)
        last = fight.log(-1)[0]
        wrecked = any(car.wrecked for car in fight.board.cars)
        assert {
            "wrecked": " fires " in last.title and wrecked,
            "crew": not wrecked and re.search("dying|dead|unconscious|knocked out", last.summary),
            "fire": re.search("on fire|burning", last.title),
            "collision": re.search("hits|rams|rolls|skids|spins", last.summary) and " fires " not in last.title,
            "time": "was the last" in last.summary,
        }[ending], last


def test_a_lead_is_called_only_when_it_is_more_than_luck(six):
    def verdict(first, second):
        games = [Game(0, 0, 5, "fire")] * first + [Game(1, 0, 5, "fire")] * second
        return Simulation(six.match, tuple(games), six.edition).verdict()

    # By the exact sign test, 14 to 6 has a chance of 0.115, and 16 to 4 of 0.012.
    assert (verdict(14, 6), verdict(4, 16)) == ("No clear winner", "Firebug won 80%")
    assert len(charts_of(six)) == 2


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_cancel_keeps_the_games_so_far(edition, six, jobs):
    seen = []
    options = {"progress": lambda *count: seen.append(count), "cancel": lambda: len(seen) == 2}
    result = simulate(CARS, edition, drivers="rookie", games=5000, seed=3, jobs=jobs, **options)
    assert (result.canceled, result.played, seen) == (True, six.played[:2], [(1, 5000), (2, 5000)])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"cars": "typhoon"}, "must be a list"),
        ({"games": 2.5}, "whole number"),
        ({"drivers": [None, "rookie"]}, "a name or a function"),
        ({"drivers": lambda view: None, "jobs": 2}, "top level of a module"),
        ({"drivers": breaks, "jobs": 2}, r"Fight 1 of seed 0: .*\(breaks\) raised KeyError"),
        ({"executor": map}, "concurrent.futures"),
    ],
)
def test_python_refuses_mistakes(edition, options, cause):
    with pytest.raises(BallisticError, match=cause):
        simulate(**{"cars": CARS, "edition": edition, "games": 2, "seed": 0} | options)


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--games=100001", "from 1 to 100,000"),
        ("--games=0", "from 1 to 100,000"),
        ("--jobs=0", "jobs must be"),
        ("--seed=x", "--seed"),
        ("--drivers=veteren", 'did you mean "veteran"'),
        ("--drivers=rookie,rookie,rookie", "one for each of the 2 cars"),
        ("--scenario=moon", "unknown scenario"),
        ("hyena", "Duel takes 2 cars, not 3"),
    ],
)
def test_the_command_refuses_mistakes(option, cause):
    assert cause in refusal("simulate", *CARS, option)


def test_the_result_says_what_a_referee_would_object_to(edition):
    poor = replace(edition.scenarios["duel"], rounds=1, budget=20_000, switches=Index())
    bare = replace(sample_car("hyena", edition), powerplant=())
    notes = simulate(["typhoon", bare], edition, scenario=poor, drivers=parks, games=1).notes()
    assert notes[0] == "Typhoon costs ¥29,455, over the budget of ¥20,000."
    assert notes[1].startswith("Hyena is not a legal car.")


def test_a_typed_switch_beats_the_scenarios(tmp_path):
    options = "--drivers=rookie", "--games=1", "--seed=3", "--save"
    assert "own rule" in command("simulate", *CARS, *options, tmp_path / "a").out
    assert "own rule" not in command("simulate", *CARS, *options, tmp_path / "b", "--switch=evasion=total").out
    saved = [read_fight((tmp_path / name / "fight-1.json").read_text()) for name in "ab"]
    assert [fight.edition.switch("evasion") for fight in saved] == ["one-die", "total"]


def test_a_terminal_shows_progress_and_ctrl_c_leaves_no_worker_or_traceback():
    screen, terminal = pty.openpty()
    arguments = [sys.executable, "-m", "ballistic", "simulate", *CARS, "--drivers=rookie", "--games=90000", "--jobs=2"]
    # A shell leaves Ctrl+C ignored in whatever it runs in the background.
    options = {"process_group": 0, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(arguments, cwd=ROOT, stdout=subprocess.PIPE, stderr=terminal, **options) as process:
        try:
            assert b"of 90,000 fights" in os.read(screen, 1000)
            workers = psutil.Process(process.pid).children()
            os.killpg(process.pid, signal.SIGINT)
            assert (process.wait(), process.stdout.read()) == (130, b"")
        finally:
            process.kill()
    said = os.read(screen, 100_000).decode()
    os.close(screen), os.close(terminal)
    assert re.search(r"\rStopped after \d+ of 90,000 fights\.\s+$", said) and "Traceback" not in said
    assert len(workers) >= 2 and not psutil.wait_procs(workers, 30)[1]


@pytest.mark.slow
def test_a_dask_cluster_plays_the_same_games_even_with_a_driver_that_has_no_module(edition, six):
    from distributed import Client, LocalCluster

    from ballistic.advice.drivers.roster import DRIVERS

    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as client:
        drivers = "rookie", lambda view: DRIVERS["rookie"](view)
        result = simulate(CARS, edition, drivers=drivers, games=6, seed=3, executor=client.get_executor())
    assert result.played == six.played


def test_the_manuals_example_runs():
    exec(re.search(r"```python(.*?)```", (ROOT / "docs/simulate.md").read_text(), re.DOTALL)[1])
