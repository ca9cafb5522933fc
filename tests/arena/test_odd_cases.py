"""Where two rules meet, and names that could be taken for something else."""

import subprocess
import sys

import pytest

from ballistic.arena.actions import Drive, FireAt, LayAt, Relocate, Run
from ballistic.arena.planning import plan_drive
from ballistic.arena.scenario_checks import scenario_mistakes
from ballistic.fight.actions import AddCar, AddWalker, Drop, Override
from ballistic.fight.files import fight_json, read_fight
from tests.arena.table import at, play, refused, said, table, turns
from tests.support import ROOT

TOWER = {"x": 200, "y": 200, "width": 10, "length": 10, "name": "Tower"}


def test_the_side_of_a_ramp_is_scraped_like_a_wall():
    # The ramp runs south, and the car meets its west side at 10°.
    ramp = {"x": 112, "y": 140, "width": 10, "length": 80, "heading": 180}
    after = play(table((100, 110, 10, 40), ramps=[ramp]), Drive("A"))
    assert "collision speed is 20 mph" in said(after)
    assert (at(after)[2], after.car("A").speed) == (0, 40)


def test_a_car_that_a_sideswipe_wrecks_stays_where_it_is():
    fight = table((100, 100, 0, 60), (108, 100, 0, 10), cars=["skeeter"] * 3)
    fight = play(play(fight, Override("B", "hull", "1")), Override("B", "armor.left", "0"))
    after = play(fight, Drive("A", 0, "shunt", after=0), ram_damage=2)
    assert (after.car("B").wrecked, after.car("B").junk, at(after, "B")) == (True, False, (108, 100, 0))
    assert "pushed" not in said(after)


def test_a_flame_burns_a_mine_in_its_cone():
    mines = [{"x": x, "y": 140, "load": "he-mine"} for x in (100, 130)]
    fight = table((100, 100, 0, 0), (100, 160, 0, 0), cars=("firebug", "skeeter"), dropped=mines)
    after = play(fight, FireAt("A", "B", "flamethrower"))
    assert [laid.lie.at.x for laid in after.state.laid if laid.patch.load == "he-mine" and not laid.damage] == [130]


def test_a_slick_that_is_thrown_on_a_pedestrian_holds_them_at_once():
    people = [{"x": 100, "y": 200, "name": "Ash", "weapon": "superlube-grenade"}, {"x": 100, "y": 240, "name": "Birch"}]
    fight = play(turns(table((50, 50, 0, 0), pedestrians=people), 2), LayAt("Ash", 100, 240))
    assert "stuck" in str(refused(turns(fight, 1), Run("Birch", 100, 245)))


def test_a_mine_goes_off_under_a_pedestrian_as_it_becomes_live():
    people = [{"x": 100, "y": 187, "name": "Ash"}]
    fight = play(table((100, 200, 0, 30), cars=("pioneer", "skeeter"), pedestrians=people), Drop("A", "mine-dispenser"))
    assert not fight.board.walker("Ash").person.wounds
    after = play(fight, Drive("A", after=6))
    assert (after.state.laid, after.board.walker("Ash").person.wounds) == ((), 4)


def test_a_car_that_a_patch_falls_on_checks_as_it_next_moves():
    fight = table((100, 200, 0, 30), (100, 180, 90, 30), cars=("stiletto", "skeeter"))
    fight = turns(play(fight, Drop("A", "liquid-dispenser")), 1)
    assert [risk.pose for risk in plan_drive(fight.board, Drive("B")).risks] == [(100, 180, 90)]


def test_a_patch_is_not_taken_for_a_hazard_of_the_same_name():
    curb = {"x": 100, "y": 116, "width": 40, "length": 2, "kind": "curb", "name": "Oil"}
    fight = table((100, 100, 0, 40), hazards=[curb], dropped=[{"x": 100, "y": 150, "load": "oil"}])
    assert len(plan_drive(fight.board, Drive("A")).risks) == 2


@pytest.mark.parametrize("name", ["Tower", " Tower  1", "the north wall", "Oil 1", "Piece 1 of B"])
def test_nobody_takes_the_name_of_a_thing(name):
    fight = table((100, 100, 0, 0), blocks=[TOWER])
    for joining in AddCar(fight.board.entrant("A").code, name=name), AddWalker(name):
        assert "Choose another name" in str(refused(fight, joining))


def test_a_scenarios_pedestrian_does_not_take_the_name_of_a_thing(edition):
    fight = table((100, 100, 0, 0), blocks=[TOWER], pedestrians=[{"x": 50, "y": 50, "name": "Tower"}])
    assert [it[0] for it in scenario_mistakes(fight.state.arena.scenario, edition)] == ["map.pedestrians[1].name"]


@pytest.mark.parametrize("name", ['<b>"{0}" %s\\', "a.b: 1", "7", "車 🚗"])
def test_odd_names_stay_text_through_a_collision_and_a_save(name):
    fight = table((100, 100, 0, 40), rules={"name": name})
    fight = play(play(fight, AddCar(fight.board.entrant("A").code, name=name)), Relocate(name, 100, 140, 90))
    fight = play(fight, Drive("A"))
    assert (at(fight), name in said(fight)) == ((100, 128.5, 0), True)
    assert read_fight(fight_json(fight)).state == fight.state


def test_a_fight_of_the_first_release_never_imports_the_arena():
    script = (
        "import sys; from ballistic.fight import files; from tests.released.recorded import text_of;"
        "fight = files.read_fight(text_of('mid-crash.json.gz')); fight.preview; fight.log(); files.fight_json(fight);"
        "print([name for name in sys.modules if name.startswith('ballistic.arena')])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "[]"
