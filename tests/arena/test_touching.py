"""The rulings on touching. A car reaches 7.5 ft ahead of its center and 3 ft to each side."""

from math import dist

import pytest

from ballistic.arena.actions import Drive, LayAt, Relocate, Run, Shift
from ballistic.arena.planning import plan_drive
from ballistic.arena.tokens import feet_left
from ballistic.arena.world import pose_of, world_of
from ballistic.fight.actions import Damage, Detonate, Drop, NextTurn, Override
from ballistic.fight.files import fight_json, read_fight
from tests.arena.table import at, play, refused, said, table, turns

THREE = ["skeeter"] * 3


@pytest.mark.parametrize(
    ("other", "kind", "facings", "y"),
    [
        ((100, 140, 180, 20), "head-on", ("front", "front"), 124),
        ((100, 140, 180, 0), "t-bone", ("front", "front"), 124),
        ((100, 140, 0, 20), "rear-end", ("front", "rear"), 124),
        ((105, 140, 0, 20), "rear-end", ("front", "rear"), 124),
        ((100, 140, 90, 20), "t-bone", ("front", "right"), 128.5),
        # 6 ft off center and 11.5 ft apart, each is outside the other's 21.8° front zone.
        ((106, 140, 270, 20), "t-bone", ("right", "left"), 128.5),
    ],
)
def test_a_square_collision_stops_a_foot_short_and_ends_the_move(other, kind, facings, y):
    fight = table((100, 100, 0, 40), other)
    hit = plan_drive(fight.board, Drive("A")).hit
    assert (hit.target, hit.kind, hit.facings) == ("B", kind, facings)
    after = play(fight, Drive("A"), ram_damage=6)
    assert (at(after), feet_left(after.board)) == ((100, y, 0), 0)
    for name, facing in zip("AB", facings, strict=True):
        armor = fight.car(name).state.armor
        assert [side for side, hp in after.car(name).state.armor.items() if hp < armor[side]] == [facing]


def test_meeting_a_flank_at_under_30_degrees_is_a_sideswipe_and_the_striker_drives_on_parallel():
    fight = table((100, 100, 20, 40), (112, 120, 0, 30))
    assert plan_drive(fight.board, Drive("A")).hit.kind in ("sideswipe", "rear-corner")
    after = play(fight, Drive("A"))
    # The nose's corner starts at x = 105.38, so it reaches 109 after 10.57 ft. It stops at 9.57, with 43.76 to go.
    assert (at(after), at(after, "B")) == ((103.27, 152.75, 0), (112, 120, 0))
    assert plan_drive(table((100, 100, 30, 40), (116, 120, 0, 30)).board, Drive("A")).hit.kind == "t-bone"


def test_a_sideswipe_takes_half_the_difference_of_the_speeds_whichever_way_each_car_is_going():
    for heading in 0, 180:
        after = play(table((100, 100, 0, 40), (108, 100, heading, 30)), Drive("A", 0, "shunt", after=0))
        assert "the collision speed is 5 mph" in said(after)


@pytest.mark.parametrize(("mph", "blamed"), [(0, ""), (20, "B")])
def test_a_rammer_that_harms_itself_was_harmed_by_the_other_car_only_if_that_was_moving(mph, blamed):
    after = play(table((100, 100, 0, 40), (100, 140, 180, mph)), Drive("A"), ram_damage=6)
    assert after.car("A").state.armor["front"] < after.car("A").sheet.facings["front"].hp
    assert [car.hit_by for car in after.state.cars] == [blamed, "A"]


@pytest.mark.parametrize("mph", [0, 20])
def test_a_car_that_skids_into_another_is_still_the_kill_of_whoever_last_harmed_it(mph):
    fight = table((100, 100, 0, 40), (100, 114, 90, mph), (300, 300, 0, 0), cars=THREE)
    after = play(fight.do(Override("A", "hit-by", "C")), Drive("A", 0, "t-stop"), spend=9, t_stop=6, ram_damage=6)
    assert "A deals" in said(after)
    assert [car.hit_by for car in after.state.cars] == ["C", "A", ""]


def test_a_shunt_pushes_the_other_car_until_it_meets_something():
    shunt = Drive("A", 0, "shunt", after=0)
    after = play(table((100, 100, 0, 40), (108, 100, 0, 30)), shunt)
    assert (at(after), at(after, "B")) == ((105, 115, 0), (118, 100, 0))
    after = play(table((384, 100, 0, 40), (392, 100, 0, 30)), shunt)
    assert at(after, "B") == (396, 100, 0)
    assert "B scrapes the east wall" in said(after)


def test_a_shunt_into_the_rear_quarter_is_harder_and_sends_the_other_to_crash_table_2():
    fight = table((100, 100, 0, 40), (108, 113, 0, 30))
    plan = plan_drive(fight.board, Drive("A", 0, "shunt"))
    assert (plan.hit.kind, plan.risks[0].difficulty) == ("rear-corner", 8)
    assert "Crash Table 2" in said(play(fight, Drive("A", 0, "shunt")))


def test_a_car_may_dodge_a_ram():
    fight = table((100, 100, 0, 40), (100, 140, 180, 30))
    after = play(fight, Drive("A", dodge=Shift(90, 7)))
    assert (at(after), at(after, "B"), after.car("B").state.dice_spent) == ((100, 153.33, 0), (107, 140, 180), 1)
    assert "does not get clear" in said(play(fight, Drive("A", dodge=Shift(90, 4))))


def test_a_wall_at_under_30_degrees_is_scraped_at_half_speed():
    after = play(table((380, 100, 29, 40)), Drive("A"))
    assert (at(after)[2], after.car("A").speed, feet_left(after.board)) == (0, 40, 0)
    assert "collision speed is 20 mph" in said(after)
    assert plan_drive(table((380, 100, 29, 40)).board, Drive("A")).hit.facings == ("right",)
    after = play(table((380, 100, 30, 40)), Drive("A"))
    assert (at(after)[2], after.car("A").speed) == (30, 0)


def test_a_section_keeps_its_damage_and_then_breaks():
    wall = {"points": [[85, 130], [115, 130]], "made-of": "metal-fence"}
    # The Skeeter weighs between 2,000 and 3,000 lb, so it deals 3/4 of the roll to the fence's 10 HP.
    fight = play(table((100, 100, 0, 40), walls=[wall]), Drive("A"), ram_damage=8)
    assert (at(fight), [(it.name, it.hp) for it in fight.state.objects]) == ((100, 120.5, 0), [("Metal fence 2", 4)])
    fight = play(turns(play(fight, Override("A", "motion.speed", "40")), 2), Drive("A"), ram_damage=12)
    assert (at(fight), fight.car("A").speed, fight.state.arena.broken) == ((100, 173.83, 0), 30, ("Metal fence 2",))


def test_a_wreck_stays_keeps_its_damage_and_goes_at_0():
    fight = play(table((100, 100, 0, 40), (100, 140, 90, 0), cars=THREE), Override("B", "hull", "0"))
    held = play(play(fight, Override("B", "remains", "7")), Drive("A"), ram_damage=8)
    assert (at(held), held.board.entrant("B").remains) == ((100, 128.5, 0), (1,))
    assert at(play(play(fight, Override("B", "remains", "6")), Drive("A"), ram_damage=8)) == (100, 153.33, 0)


def test_junk_lies_evenly_on_the_ring_and_is_moved_out_to_clear_ground():
    fight = table((100, 100, 0, 0), (200, 200, 30, 0), (220, 200, 0, 0), cars=THREE)
    fight = play(fight, Damage("B", "underbody", 200), pieces=4, junk_lands=2)
    # A die of 2 is 60° from the nose. The first piece must clear C's far side at 223 by its own 1.5 ft.
    pieces = [pose_of(piece).center for piece in fight.board.token("B").pieces]
    assert pieces == [(225, 200), (200, 180), (180, 200), (200, 220)]
    fight = play(play(fight, Relocate("A", 180, 170, 0)), Override("", "arena.move.left", "50"))
    fight = play(play(fight, Override("A", "motion.speed", "40")), Drive("A"), ram_damage=12)
    assert [pose_of(piece).center for piece in fight.board.token("B").pieces] == [(225, 200), (200, 180), (200, 220)]


def test_debris_is_a_disc_beside_the_struck_facing():
    fight = table((100, 100, 0, 60), (100, 140, 90, 0), cars=("tyrant", "tyrant"))
    fight = play(play(fight, Override("B", "armor.right", "0")), Drive("A"), ram_damage=10)
    # 5 sq ft is 2.52 ft across, and B's right side is at y = 137.
    assert (100, 135.74) in [pose_of(laid.lie.at).center for laid in fight.state.laid]


def oiled(follower):
    fight = table((100, 200, 0, 30), follower, cars=("stiletto", "skeeter"))
    return play(fight, Drop("A", "liquid-dispenser"))


def test_a_patch_runs_back_from_the_tail_and_spares_its_dropper():
    fight = oiled((300, 300, 0, 0))
    assert [round(edge) for edge in world_of(fight.board).laid[0].box[1::2]] == [172, 193]
    assert pose_of(fight.state.laid[0].lie.at) == (100, 182.5, 0)
    assert "oil" not in said(play(fight, Drive("A", 0, "bend", 45)))


def test_a_patch_is_checked_once_by_its_gap_for_a_round_and_then_by_the_easiest_band():
    # B's nose is at 147.5, 25 ft from the oil.
    fight = turns(oiled((100, 140, 0, 40)), 1)
    (risk,) = plan_drive(fight.board, Drive("B")).risks
    assert (risk.difficulty, risk.pose) == (8, (100, 165, 0))
    after = play(fight, Drive("B"))
    assert (at(after, "B"), said(after).count("needs D8")) == ((100, 193.33, 0), 1)
    later = turns(play(fight, Relocate("B", 100, 80)), 2)
    assert [risk.difficulty for risk in plan_drive(later.board, Drive("B")).risks] == [2]


def test_a_mine_arms_once_its_dropper_is_clear_and_then_anyone_sets_it_off():
    people = [{"x": 100, "y": 172, "name": "Ash"}]
    fight = table((100, 200, 0, 30), cars=("pioneer", "skeeter"), pedestrians=people)
    fight = play(fight, Drop("A", "mine-dispenser"))
    assert pose_of(fight.state.laid[0].lie.at).center == (100, 187.5)
    assert not play(fight, Drive("A", after=4)).state.laid[0].lie.armed
    assert play(fight, Drive("A", after=6)).state.laid[0].lie.armed
    fight = play(turns(fight, 2), Run("Ash", 100, 178))
    assert (fight.state.laid, fight.board.walker("Ash").person.wounds) == ((), 4)


def test_a_remote_mine_strikes_whatever_is_over_it_and_its_blast_reaches_people():
    fight = table((100, 200, 0, 30), cars=("boomslang", "skeeter"))
    fight = play(play(fight, Drop("A", "mine-dispenser", lot=2)), Drive("A", after=20))
    assert "strikes" not in said(play(fight, Detonate("A", 0)))
    assert "strikes B's underbody" in said(play(play(fight, Relocate("B", 102, 190)), Detonate("A", 0)))


def test_dirt_counts_while_it_is_under_the_center():
    fight = table((100, 100, 0, 30), ground=[{"x": 100, "y": 130, "width": 40, "length": 20}])
    for feet, difficulty in (19, 1), (21, 3):
        bend = Drive("A", feet, "bend", 10)
        assert plan_drive(fight.board, bend).risks[0].difficulty == difficulty
        assert f"at D{difficulty}." in said(play(fight, bend))


def test_water_counts_under_the_center_once_a_turn_and_a_curb_on_touching():
    water = [{"x": 100, "y": 180, "width": 40, "length": 120, "inches": 4}]
    curb = [{"x": 100, "y": 116, "width": 40, "length": 2, "kind": "curb"}]
    fight = table((100, 100, 0, 40), water=water, hazards=curb)
    assert [(it.difficulty, it.pose.y) for it in plan_drive(fight.board, Drive("A")).risks] == [(6, 107.5), (3, 120)]
    assert [turns(fight, count).car("A").speed for count in (1, 3)] == [35, 30]


@pytest.mark.parametrize(("width", "y", "speed"), [(5, 153.33, 40), (6, 118.5, 0)])
def test_a_car_crosses_a_narrow_ditch_and_falls_into_a_wide_one(width, y, speed):
    fight = play(table((100, 100, 0, 40), ditches=[{"x": 100, "y": 130, "width": 40, "length": width}]), Drive("A"))
    assert (at(fight), fight.car("A").speed) == ((100, y, 0), speed)


def test_a_car_that_backs_into_a_ditch_strikes_with_its_rear():
    fight = table((100, 100, 0, 0), ditches=[{"x": 100, "y": 85, "width": 40, "length": 10}])
    assert "A's rear armor goes" in said(play(fight, Drive("A", reverse=True)))


@pytest.mark.parametrize(("speed", "y", "after"), [(60, 185.33, 60), (50, 121.5, 0)])
def test_a_ramp_throws_a_car_over_a_ditch_if_it_is_fast_enough(speed, y, after):
    ramp = {"x": 100, "y": 125, "width": 20, "length": 10}
    ditch = {"x": 100, "y": 145, "width": 80, "length": 30}
    fight = table((100, 100, 0, speed), ramps=[ramp], ditches=[ditch])
    plan = plan_drive(fight.board, Drive("A"))
    fight = play(fight, Drive("A"))
    assert (at(fight), plan.end.y, bool(plan.hit), fight.car("A").speed) == ((100, y, 0), y, not after, after)


@pytest.mark.parametrize(("heading", "stops"), [(45, False), (46, True), (180, True)])
def test_a_ramp_must_be_met_within_45_degrees(heading, stops):
    ramp = {"x": 100, "y": 130, "width": 10, "length": 10, "heading": heading}
    assert (play(table((100, 100, 0, 50), ramps=[ramp]), Drive("A")).car("A").speed == 0) == stops


def test_a_pedestrian_is_run_down_once_and_not_left_under_the_car():
    fight = play(table((100, 100, 0, 30), pedestrians=[{"x": 101, "y": 137, "name": "Ash"}]), NextTurn(), ram_damage=4)
    assert (at(fight), fight.board.walker("Ash").person.wounds) == ((100, 137.33, 0), 3)
    assert dist(at(fight, "Ash")[:2], (101, 137)) == pytest.approx(3)


def test_gear_is_thrown_no_further_than_its_range():
    people = [{"x": 100, "y": 200, "name": "Ash", "weapon": "superlube-grenade"}]
    fight = turns(table((50, 50, 0, 0), pedestrians=people), 2)
    assert pose_of(play(fight, LayAt("Ash", 100, 251)).state.laid[0].lie.at).center == (100, 251)
    assert "50 ft away, not 51" in str(refused(fight, LayAt("Ash", 100, 252)))


def test_a_collision_survives_saving_in_mid_roll():
    fight = table((100, 100, 0, 40), (100, 140, 180, 30))
    begun = fight.begin(Drive("A", 1.5, "bend", 1, dodge=Shift(90, 1))).enter(2)
    opened = read_fight(fight_json(begun))
    assert (opened.pending, opened.state, opened.preview.partial.faces) == (begun.pending, fight.state, (2,))
    assert opened.preview.lines == begun.preview.lines
