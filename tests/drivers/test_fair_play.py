"""What every driver is held to, and whole fights between the book's own."""

import re
from dataclasses import replace
from math import dist

import pytest

from ballistic import simulate
from ballistic.advice.drivers.asking import DriverError
from ballistic.advice.drivers.playing import play_out, steps_of
from ballistic.advice.drivers.roster import DRIVERS
from ballistic.advice.drivers.view import Choice, Evade, Threat, view_of
from ballistic.arena.actions import Drive, FireAt, Relocate
from ballistic.arena.opening import open_arena
from ballistic.arena.world import world_of
from ballistic.fight.actions import GetIn, NextTurn, Override, SetSpeed, Start, Work
from ballistic.garage.files import parse_cars
from tests.arena.table import play, table
from tests.support import ROOT


def still(view):
    return None


@pytest.mark.parametrize("name", DRIVERS)
def test_a_driver_chooses_from_its_view_alone(edition, name):
    """Asked again once the fight is over, and so with no dice to come, it gives the same answers."""
    asked = []

    def watched(view):
        asked.append((view, DRIVERS[name](view)))
        return asked[-1][1]

    board = open_arena(edition, "duel", ["coyote", "hyena"]).board
    play_out(board, {"Coyote": watched, "Hyena": DRIVERS["rookie"]}, 1)
    assert len(asked) > 10
    for view, choice in reversed(asked):
        assert DRIVERS[name](view) == choice


def test_nothing_in_a_view_depends_on_the_dice_to_come(edition):
    board = open_arena(edition, "duel", ["coyote", "hyena"]).do(Start(), 6, 1).board

    def first_view(seed):
        views = []
        next(steps_of(board, {"Coyote": views.append, "Hyena": views.append}, seed))
        return views[0]

    assert first_view(1) == first_view(2)


def test_only_its_own_driver_knows_that_a_charge_is_armed():
    fight = table((100, 100, 0, 0), cars=("hannibal", "skeeter"))
    charge = next(number for number, part in fight.car("A").accessories() if part.ram and part.ram.charge)
    board = play(fight, Work("A", "arm-ram", charge)).board
    assert [view_of(board, name).board.car("A").state.parts[charge].armed for name in "AB"] == [True, False]


@pytest.mark.parametrize(
    ("choice", "fault"),
    [
        (Choice(SetSpeed("A", 200)), "which the rules refuse"),
        (Choice(Override("B", "hull", "0")), "only the referee"),
        (Choice(Relocate("A", 9, 9)), "only the referee"),
        (Choice(Drive("A", modifier=5)), "only the referee"),
        (Choice(GetIn("A", from_roof=True)), "only the referee"),
        (Choice(SetSpeed("B", 10)), "an action for B"),
        (Choice(FireAt("A", "B", "lmg", evade=1)), "how its target evades"),
        (Choice(Evade()), "give an action"),
        (NextTurn(), "return a Choice"),
    ],
)
def test_a_driver_may_do_only_what_a_player_may(choice, fault):
    with pytest.raises(DriverError, match=f"In round 1, A's driver .*{fault}"):
        play_out(table((100, 100, 0, 20)).board, {"A": lambda view: choice, "B": still}, 0)


def test_a_driver_that_never_ends_its_turn_is_stopped():
    with pytest.raises(DriverError, match="did not end its turn"):
        play_out(table((100, 100, 0, 20)).board, {"A": lambda view: Choice(Drive("A", after=0.05)), "B": still}, 0)


def test_an_illegal_evasion_is_the_fault_of_the_target():
    def greedy(view):
        return Choice(Evade(50)) if isinstance(view.asked, Threat) else None

    with pytest.raises(DriverError, match=r"B's driver \(greedy\) evaded"):
        play_out(table((100, 100, 0, 20), (100, 200, 0, 40)).board, {"A": DRIVERS["rookie"], "B": greedy}, 0)


@pytest.mark.parametrize("name", DRIVERS)
@pytest.mark.parametrize("start", [(200, 391, 0, 0), (390, 390, 45, 0), (200, 191, 0, 0)], ids=str)
def test_a_car_with_its_nose_to_a_wall_gets_away(name, start):
    block = {"x": 200, "y": 220, "width": 80, "length": 40}
    board = table(start, (30, 30, 0, 0), cars=("pioneer", "pioneer"), drive=2, blocks=[block]).board
    steps = steps_of(board, {"A": DRIVERS[name], "B": still}, 0)
    assert any(dist(world_of(board).poses["A"].center, start[:2]) > 40 for _, board in steps)


def test_every_choice_of_the_veteran_has_a_reason_of_one_sentence(edition):
    reasons = set()

    def watched(view):
        choice = DRIVERS["veteran"](view)
        reasons.add(choice.why)
        return choice

    for cars in ["boomslang", "hannibal"], ["coyote", "hyena"]:
        simulate(cars, edition, drivers=watched, games=2, seed=0)
    assert len(reasons) > 20
    assert [why for why in reasons if not re.fullmatch(r"[A-Z0-9][^.]{9,130}\.", why)] == []


@pytest.mark.parametrize(("rival", "least"), [("rookie", 13), ("random", 15)])
def test_the_veteran_beats_the_others(edition, rival, least):
    cars = "coyote", "firebug", "skeeter", "typhoon"
    results = [simulate([car, car], edition, drivers=["veteran", rival], games=4, seed=0) for car in cars]
    assert sum(result.wins[0] for result in results) >= least


@pytest.mark.parametrize("name", ["rookie", "veteran"])
def test_a_racer_finishes_its_laps(edition, name):
    result = simulate(["stiletto", "pioneer"], edition, scenario="gun-lap", drivers=[name, still], games=1, seed=0)
    assert (result.wins, result.endings) == ([1, 0], {"finish": 1})


def test_the_runner_makes_for_the_line_and_the_hunter_for_the_runner(edition):
    chase = {"scenario": "broken-bridge", "games": 1, "seed": 0, "keep_starts": True}
    runs = simulate(["pioneer", "pioneer"], edition, drivers=["veteran", still], **chase)
    assert (runs.wins, runs.endings) == ([1, 0], {"finish": 1})
    hunts = simulate(["skeeter", "typhoon"], edition, drivers=[still, "veteran"], **chase)
    assert hunts.wins == [0, 1]


@pytest.mark.parametrize("scenario", ["four-corners", "midnight-ford"])
def test_the_veteran_finds_its_enemy_on_any_map(edition, scenario):
    parks = replace(edition.scenarios[scenario], budget=None)
    parks = replace(parks, starts=tuple(replace(start, speed=0) for start in parks.starts))
    assert simulate(
        ["typhoon", "skeeter"], edition, scenario=parks, drivers=["veteran", still], games=2, seed=0
    ).wins == [2, 0]


@pytest.mark.parametrize("name", DRIVERS)
def test_a_weapon_that_cannot_be_used_is_passed_over(edition, name):
    design = """
    format: 1
    name: Muddle
    body: sedan
    powerplant: large
    interior: {item: mine-dispenser, load: 2 he-mine+infrared}
    crew: {name: Driver, gear: [{item: multi-launcher, ammo: 2 light-rocket+heat+thermobaric}]}
    """
    [car] = parse_cars(design, "car.yaml", edition)
    fight = table((100, 100, 0, 30), (100, 60, 0, 30), cars=(car, "skeeter"))
    assert play_out(fight.board, {"A": DRIVERS[name], "B": DRIVERS["rookie"]}, 0).board.state.over


def test_the_manuals_examples_run():
    scope = {}
    for code in re.findall(r"```python(.*?)```", (ROOT / "docs/drivers.md").read_text(), re.DOTALL):
        exec(code, scope)
