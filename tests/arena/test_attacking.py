"""The measuring that an attack is given, and how a scenario ends. The Skeeter's gun is fixed, and faces front."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

from ballistic.arena.actions import Drive, FireAt, Relocate, Shift
from ballistic.arena.measuring import Pose
from ballistic.arena.options import attack_options, option_for, sightings, weapons_bearing
from ballistic.arena.world import world_of
from ballistic.core.errors import Forbidden
from ballistic.fight.actions import AddCar, Damage, Drop, GetIn, GetOut, NextTurn, Override, Punch
from ballistic.fight.ending import statement
from tests.arena.table import at, play, refused, said, table, turns
from tests.support import ROOT

GUN = FireAt("A", "B", "lmg")
FLAME = FireAt("A", "B", "flamethrower")
THREE = ["skeeter"] * 3


def test_the_example_in_the_manual_runs():
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/arena.md").read_text(), re.S)[1], {})


def test_a_fight_with_no_arena_never_imports_it():
    script = (
        "import sys, ballistic; from ballistic.fight import actions, fight, files;"
        "f = fight.Fight.new(ballistic.load_edition()).add('skeeter').begin(actions.Start());"
        "files.read_fight(files.fight_json(f)); assert 'ballistic.arena.steps' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)


@pytest.mark.parametrize(
    ("other", "side", "feet", "course"),
    [
        ((100, 200, 180, 20), "front", 85, "opposed"),
        ((100, 200, 0, 20), "rear", 85, "same-way"),
        ((100, 200, 90, 20), "right", 90, "crossing"),
    ],
)
def test_side_range_and_course_are_filled_in(other, side, feet, course):
    fight = table((100, 100, 0, 30), other)
    action = option_for(fight.board, GUN).shot.action
    assert (action.side, action.feet, action.course) == (side, feet, course)
    after = play(fight, GUN, hitting=1)
    assert after.car("B").state.armor[side] < fight.car("B").state.armor[side]
    assert [(it.kind, it.target, it.hit) for it in after.state.arena.flashes] == [("shot", "B", True)]


def test_on_a_diagonal_the_firer_chooses_and_only_that_sides_tires_show():
    board = table((120, 150, 180, 0), (100, 100, 0, 0), cars=("typhoon", "skeeter")).board
    assert option_for(board, FireAt("A", "B", "auto-shotgun", side="right")).shot.side == "right"
    assert "front or right" in str(option_for(board, FireAt("A", "B", "auto-shotgun", side="left")).refusal)
    assert option_for(board, FireAt("A", "B", "auto-shotgun", aim="tire", tire="front-left")).refusal is None
    assert "Only the tires" in str(
        option_for(board, FireAt("A", "B", "auto-shotgun", aim="tire", tire="rear-left")).refusal
    )


def test_a_weapon_that_does_not_bear_is_forbidden_and_the_referee_may_overrule():
    # B's nearest corner to the line is 107.5 ft ahead, and 15° reaches 28.8 ft to the side there.
    assert refused(table((100, 100, 0, 0), (131, 200, 0, 0)), GUN) is None
    fight = table((100, 100, 0, 0), (132, 200, 0, 0))
    assert isinstance(refused(fight, GUN), Forbidden)
    assert "overrules" in said(play(fight, GUN, overrule=True))
    assert weapons_bearing(fight.board, "A") == {}
    assert list(weapons_bearing(fight.board, "A", Pose(100, 100, 5))) == ["B"]


@pytest.mark.parametrize(
    ("shelf", "width", "concealed"), [("blocks", 2, True), ("blocks", 8, None), ("cover", 8, True)]
)
def test_a_wall_hides_or_conceals_and_soft_cover_conceals(shelf, width, concealed):
    fight = table((100, 100, 0, 0), (100, 200, 0, 0), **{shelf: [{"x": 100, "y": 150, "width": width, "length": 2}]})
    option = option_for(fight.board, GUN)
    assert option.shot.action.concealed if concealed else "cannot see" in str(option.refusal)


def test_a_car_blocks_a_shot_and_smoke_spoils_it():
    assert "cannot see" in str(refused(table((100, 100, 0, 0), (100, 200, 0, 0), (100, 150, 90, 0), cars=THREE), GUN))
    fight = turns(table((100, 100, 0, 0), (100, 200, 0, 0)), 1)
    clear, smoky = (turns(one, 1).board for one in (fight, play(fight, Drop("B", "gas-dispenser"))))
    assert option_for(smoky, GUN).salvos[0].needs == option_for(clear, GUN).salvos[0].needs + 3


def test_a_section_of_wall_is_shot_at_its_face():
    fight = table((100, 100, 0, 0), blocks=[{"x": 100, "y": 160, "width": 10, "length": 20, "made-of": "plywood"}])
    front, back = world_of(fight.board).layout.breakable
    assert "cannot see" in str(refused(fight, FireAt("A", back, "lmg")))
    fight = play(fight, FireAt("A", front, "lmg"), damage=12)
    assert fight.state.arena.broken == (front,)
    assert refused(turns(fight, 2), FireAt("A", back, "lmg")) is None


def test_a_flame_burns_all_in_its_cone_that_it_can_see():
    people = [{"x": 103, "y": 150, "name": "Ash"}, {"x": 100, "y": 172, "name": "Hidden"}, {"x": 110, "y": 150}]
    fight = table((100, 100, 0, 0), (100, 160, 0, 0), cars=("firebug", "skeeter"), pedestrians=people)
    after = play(fight, FLAME)
    assert after.car("B").state.fires
    assert [walker.person.wounds for walker in after.state.walkers] == [2, 0, 0]
    assert "does not bear" in str(refused(play(fight, Relocate("B", 50, 184)), FLAME))


def test_the_shift_follows_a_shot_but_comes_before_a_flame():
    fight = table((100, 100, 0, 0), (100, 160, 0, 30), cars=("firebug", "skeeter"))
    shot = play(fight, FireAt("A", "B", "mmg", evade=1, shift=Shift(90, 15)), hitting=1)
    assert (at(shot, "B"), shot.car("B").state.armor["rear"] < fight.car("B").state.armor["rear"]) == (
        (115, 160, 0),
        True,
    )
    for feet, burns in (15, False), (5, True):
        after = play(fight, FireAt("A", "B", "flamethrower", evade=1, shift=Shift(90, feet)))
        assert (bool(after.car("B").state.fires), after.car("A").state.points_spent) == (burns, (1,))
    walled = play(fight, Relocate("B", 10, 160))
    assert "the west wall" in str(refused(walled, FireAt("A", "B", "mmg", evade=1, shift=Shift(270, 8))))


def test_a_counter_attack_answers_only_an_attack():
    fight = table((100, 100, 0, 0), (100, 200, 180, 0))
    answer = FireAt("B", "A", "lmg")
    assert isinstance(refused(fight, answer), Forbidden)
    assert "counter-attacks" in play(play(fight, GUN), answer).log()[-1].title


def test_a_blast_is_measured_from_the_targets_nearest_point():
    # B's tail is at 192.5, so the gaps are 9 ft, and 10 ft, which halves the damage.
    people = [{"x": 110, "y": 192, "name": "Ash"}, {"x": 89, "y": 192, "name": "Birch"}]
    fight = table((100, 100, 0, 0), (100, 200, 0, 0), cars=("hannibal", "tyrant"), pedestrians=people)
    after = play(fight, FireAt("A", "B", "grenade-launcher", shots=1), hitting=1, deflecting=0, damage=6)
    assert [walker.person.wounds for walker in after.state.walkers] == [6, 3]


def test_a_grenade_that_misses_lands_10_ft_off():
    people = [{"x": 100, "y": 100, "name": "Ash", "weapon": "frag-grenade"}, {"x": 100, "y": 140, "name": "Birch"}]
    fight = turns(table((300, 300, 0, 0), pedestrians=people), 2)
    after = play(fight, FireAt("Ash", "Birch", hand=0), hitting=0, lands=1)
    blast = after.state.arena.flashes[-1]
    assert (blast.kind, blast.end.x, blast.end.y) == ("blast", 100, 149)
    assert "At 8 ft" in said(after)
    assert "more than 5 ft" in str(refused(fight, Punch("Ash", "Birch")))


def test_a_hand_weapon_fires_from_the_window_that_bears():
    board = table((100, 100, 0, 0), (150, 110, 0, 0), cars=("hannibal", "skeeter")).board
    (rifle,) = (option for option in attack_options(board, "A", "B") if option.name == "Assault rifle")
    assert (rifle.shot.action.toward, rifle.action.by) == ("right", 1)


def test_everything_has_a_bearing_and_a_range():
    found = sightings(table((100, 100, 90, 0), (100, 150, 0, 0)).board, "A")
    assert found[:2] == [("B", "car", -90, 40), ("the west wall", "boundary", 180, 93)]


def places(fight):
    return [car.books.place for car in fight.state.cars]


def test_the_last_car_fighting_wins_and_the_accounts_open():
    fight = play(table((100, 100, 0, 0)), Damage("B", "underbody", 200))
    assert (fight.state.over, places(fight)) == (True, [1, 2])
    assert statement(fight.board, "A").money
    assert not fight.undo().state.over


def test_at_the_round_limit_places_go_by_the_share_of_hull():
    fight = table((100, 100, 0, 0), cars=("tyrant", "skeeter"), rules={"rounds": 2})
    assert (turns(fight, 3).state.over, places(turns(fight, 4))) == (False, [0, 0])
    fight = turns(play(fight, Override("A", "hull", str(fight.car("A").sheet.hp - 1))), 4)
    assert (places(fight), fight.state.round, fight.state.arena.timed_out) == ([2, 1], 2, True)


def gate(y):
    return {"x": 100, "y": y, "width": 40, "length": 2}


def test_gates_count_only_in_order():
    fight = play(table((100, 100, 0, 60), rules={"goal": "laps", "gates": [gate(120), gate(150)]}), Drive("A"))
    assert (fight.state.over, places(fight)) == (True, [1, 2])
    fight = play(table((100, 100, 0, 60), rules={"goal": "laps", "gates": [gate(150), gate(120)]}), Drive("A"))
    assert (fight.state.over, fight.board.token("A").gates) == (False, 1)


def test_a_chase_is_won_by_a_runner_at_the_goal_and_otherwise_by_a_chaser():
    rules = {"goal": "chase", "gates": [gate(150)], "rounds": 1}
    assert places(play(table((100, 100, 0, 60, True), rules=rules), NextTurn())) == [1, 2]
    fight = play(table((100, 100, 0, 60), (300, 300, 0, 0, True), rules=rules), NextTurn())
    assert (fight.state.over, places(turns(fight, 1))) == (False, [1, 2])


def test_of_two_unharmed_chasers_the_one_that_stops_the_runner_wins():
    rules = {"goal": "chase", "gates": [gate(350)]}
    fight = table((100, 100, 0, 0), (100, 140, 0, 0, True), (300, 300, 0, 0), cars=THREE, rules=rules)
    fight = fight.do(Override("B", "hit-by", "A")).do(Override("B", "hull", "0"))
    assert places(fight) == [1, 3, 2]


def test_a_latecomer_takes_clear_ground_and_the_budget_holds():
    fight = table((100, 100, 0, 0), rules={"budget": 20_000})
    late = play(fight, AddCar(fight.board.entrant("A").code, name="C"))
    assert at(late, "C") == (106, 100, 0)
    with pytest.raises(Forbidden, match="budget"):
        fight.add("tyrant")


def test_no_turn_opens_past_the_round_limit_when_the_last_to_act_gets_back_into_a_car():
    fight = play(table((100, 100, 0, 0), (200, 100, 0, 0), rules={"rounds": 2}), GetOut("A"))
    while (fight.state.round, fight.state.turn) != (2, "Driver of A"):
        fight = turns(fight, 1)
    after = play(fight, GetIn("Driver of A"))
    assert (after.state.over, after.state.arena.timed_out, after.state.round) == (True, True, 2)
    assert "Round 3" not in said(after)


def test_a_fight_that_is_reopened_after_its_last_round_goes_on_until_the_turn_ends():
    fight = turns(table((100, 100, 0, 0), rules={"rounds": 1}), 2).do(Override("", "over", "false"))
    fight = play(fight, Relocate("A", 50, 50))
    assert not (fight.state.over or fight.state.arena.timed_out)
    assert turns(fight, 1).state.over


def test_a_scenario_with_no_round_limit_takes_the_editions_even_under_a_house_rule(edition):
    short = edition.with_sections({"space": replace(edition.space, round_limit=2)})
    fight = turns(table((100, 100, 0, 0), edition=short), 3)
    assert not fight.state.over
    assert turns(fight, 1).state.arena.timed_out
    assert not turns(table((100, 100, 0, 0), edition=short, rules={"rounds": 3}), 4).state.over
