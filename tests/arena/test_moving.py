"""The rulings on moving. A move is (0.3 × mph − 2) × 16/3 ft: 5.33 at 10 mph, 37.33 at 30, 53.33 at 40, 85.33 at 60."""

import pytest

from ballistic.arena.actions import Drive, Eject, Relocate, Run
from ballistic.arena.planning import drive_to, nearest_legal, plan_drive
from ballistic.arena.tokens import feet_left
from ballistic.core.errors import Forbidden, InputError
from ballistic.fight.actions import FaceHazard, GetIn, GetOut, NextTurn, SetSpeed, SettleDue, Steer
from tests.arena.table import at, play, refused, said, table, turns


def crash(fight, total, crash_table=1, name="A", **totals):
    return play(fight, FaceHazard(name, "crash", crash_table), crash_table=total, **totals)


def test_ending_the_turn_drives_the_rest_of_the_move():
    fight = play(table((100, 100, 0, 60)), Drive("A", after=30))
    assert (at(fight), float(feet_left(fight.board))) == ((100, 130, 0), 55.33)
    assert "55.33 ft more" in str(refused(fight, Drive("A", after=56)))
    assert isinstance(refused(fight, SetSpeed("A", 50)), Forbidden)
    assert at(play(fight, NextTurn())) == (100, 185.33, 0)


def test_a_car_that_brakes_to_0_stops_as_its_move_ends():
    fight = play(table((100, 100, 0, 20)), SetSpeed("A", 0))
    assert fight.car("A").speed == 10
    fight = play(fight, Drive("A"))
    assert (at(fight), fight.car("A").speed) == ((100, 121.33, 0), 0)


def test_a_bend_pivots_on_the_center_and_the_next_needs_15_ft():
    fight = play(table((100, 100, 0, 40)), Drive("A", 10, "bend", 90, "left", after=14))
    assert at(fight) == (86, 110, 270)
    assert isinstance(refused(fight, Drive("A", 0, "bend", 10)), Forbidden)
    assert at(play(fight, Drive("A", 1, "bend", 90, "right"))) == (85, 138.33, 0)


def test_a_car_with_no_distance_to_cover_cannot_maneuver():
    fight = play(table((100, 100, 0, 0)), SetSpeed("A", 10))
    assert "no distance" in str(refused(fight, Drive("A", 0, "bend", 30)))


def test_the_whole_swing_must_be_clear():
    # 5 ft from the wall, the tail's corner is 7.5 sin a + 3 cos a out: 4.95 at 16°, and 5.06 at 17°.
    fight = table((5, 100, 0, 20))
    assert at(play(fight, Drive("A", 0, "bend", 16, after=0))) == (5, 100, 16)
    assert "no room" in str(refused(fight, Drive("A", 0, "bend", 17)))
    assert nearest_legal(fight.board, Drive("A", 0, "bend", 90)).angle == 16
    # 8 ft off, the car fits broadside (7.5), but its corner passes 8.08 out on the way.
    assert "no room" in str(refused(table((8, 100, 0, 20)), Drive("A", 0, "bend", 90)))


@pytest.mark.parametrize(
    ("drive", "end", "left"),
    [
        (Drive("A", 0, "shunt", side="left", after=0), (90, 115, 0), 38.33),
        (Drive("A", 50, "major-shunt"), (115, 153.33, 0), 0),
        (Drive("A", 10, "swerve", 30, "right", after=20), (100, 127.32, 30), 23.33),
        # 10 ft to the left, a bend of 30°, and 20 ft along that with the nose 30° further in.
        (Drive("A", 0, "drift", 30, "right", skid=30), (100, 117.32, 60), 0),
        (Drive("A", 5, "bootlegger"), (100, 140, 180), 0),
        # 40 mph at 60 mph for each 20 ft.
        (Drive("A", 0, "t-stop", side="left"), (100, 113.33, 270), 0),
    ],
)
def test_each_maneuver_follows_its_path(drive, end, left):
    fight = table((100, 100, 0, 40))
    after = play(fight, drive, spend=1, bootlegger=6)
    plan = plan_drive(fight.board, drive)
    assert (at(after), float(feet_left(after.board))) == (plan.end, plan.left) == (end, left)


def test_a_stopped_car_backs_up_with_one_bend_and_ends_stopped():
    fight = play(table((100, 100, 0, 0)), Drive("A", 2, "bend", 90, after=1, reverse=True))
    assert (at(fight), fight.car("A").speed) == ((99, 98, 90), 10)
    assert "only 1 bend" in str(refused(fight, Drive("A", 0, "bend", 10)))
    for done, x in (play(fight, NextTurn()), 99), (play(fight, Drive("A")), 96.67):
        assert (at(done), done.car("A").speed, done.board.token("A").course) == ((x, 98, 90), 0, 90)
    assert "began its turn stopped" in str(refused(table((100, 100, 0, 10)), Drive("A", reverse=True)))


def test_a_reversing_car_strikes_with_its_rear_at_10_mph():
    fight = table((100, 10, 0, 0))
    after = play(fight, Drive("A", reverse=True))
    assert at(after) == (100, 8.5, 0)
    assert "collision speed is 10 mph" in said(after)
    assert plan_drive(fight.board, Drive("A", reverse=True)).hit.facings == ("rear",)


def test_a_failed_bend_skids_along_the_old_course_with_the_nose_toward_the_turn():
    fight = play(table((100, 100, 0, 60), drive=2), Drive("A", 10, "bend", 60, "left"), crash_table=4)
    assert (at(fight), fight.board.token("A").course, feet_left(fight.board)) == ((100, 120, 315), 0, 0)
    # The trivial skid that follows keeps to that side, and then the nose comes back.
    fight = play(turns(fight, 2), SettleDue())
    assert at(fight) == (100, 125, 330)
    assert at(turns(fight, 2)) == (100, 125, 0)


def test_regaining_control_lines_the_nose_up():
    fight = turns(crash(table((100, 100, 0, 60)), 4, side_of=6), 2)
    assert at(fight) == (100, 110, 45)
    assert at(play(fight, SettleDue())) == (100, 110, 0)


def test_a_skid_out_of_turn_swings_as_far_as_is_clear():
    assert at(crash(table((200, 200, 0, 0), (5, 100, 0, 60)), 4, name="B", side_of=6), "B") == (5, 110, 16)


def test_a_slide_meets_a_wall_at_the_speed_that_it_had():
    fight = crash(table((100, 380, 0, 60)), 10)
    assert (at(fight), fight.car("A").speed) == ((100, 391.5, 180), 0)
    assert "collision speed is 60 mph" in said(fight)


@pytest.mark.parametrize(("speed", "end"), [(60, (100, 135, 180)), (70, (100, 155, 0))])
def test_a_spin_ends_as_its_half_turns_leave_it(speed, end):
    assert at(crash(table((100, 100, 0, speed)), 10)) == end


def test_a_roll_goes_broadside_by_each_turns_move():
    fight = crash(play(table((100, 100, 0, 60)), Drive("A", after=20)), 12)
    assert (at(fight), fight.car("A").speed) == ((100, 185.33, 90), 40)
    assert at(play(turns(fight, 2), SettleDue())) == (100, 238.66, 90)


def test_a_vault_clears_a_car_but_not_a_wall():
    def vault(fight):
        return play(fight, Drive("A", 0, "bend", 60), crash_table=15)

    cars = "tyrant", "skeeter"
    fight = vault(table((100, 100, 0, 60), (100, 120, 90, 0), cars=cars, drive=1, rules={"weather": "snow"}))
    assert [float(it.end.y) for it in fight.state.arena.trails if it.kind == "fly"] == [142.67]
    assert "hits B" not in fight.log()[-1].summary
    wall = {"x": 100, "y": 125, "width": 40, "length": 10}
    assert at(vault(table((100, 100, 0, 60), cars=cars, drive=1, rules={"weather": "snow"}, blocks=[wall])))[1] == 116


@pytest.mark.parametrize(("total", "side", "end"), [(2, 1, (97.43, 100.45, 20)), (6, 6, (104.82, 101.75, 320))])
def test_a_fishtail_pivots_on_the_nose_and_the_course_follows(total, side, end):
    fight = crash(table((100, 100, 0, 40)), total, 2, side_of=side)
    assert (at(fight), fight.board.token("A").course) == (end, end[2])


def test_someone_who_gets_out_stands_by_the_seat_and_must_be_near_to_get_in():
    fight = turns(play(table((100, 100, 0, 0)), GetOut("A")), 2)
    name = fight.state.turn
    assert at(fight, name)[:2] == (95, 100)
    assert "because of A" in str(refused(fight, Run(name, 104.5, 100)))
    assert isinstance(refused(fight, Run(name, 84, 100)), Forbidden)
    assert "more than 5 ft" in str(refused(play(fight, Run(name, 90, 100)), GetIn(name)))
    assert [it.name for it in play(play(fight, Run(name, 91, 100)), GetIn(name)).state.arena.tokens] == ["A", "B"]


def test_someone_who_ejects_is_off_the_table_until_they_land():
    fight = play(table((100, 100, 0, 0), (100, 150, 180, 30), cars=("penumbra", "skeeter")), Eject("A", 100, 125))
    name = fight.state.walkers[0].name
    assert at(fight, name)[:2] == (100, 125)
    assert plan_drive(turns(fight, 1).board, Drive("B")).crosses == ()


def test_the_referee_moves_a_car_only_to_clear_ground():
    fight = table((100, 100, 0, 0), (200, 200, 0, 0))
    assert at(play(fight, Relocate("B", 106, 100, 180)), "B") == (106, 100, 180)
    assert "because of A" in str(refused(fight, Relocate("B", 105.9, 100)))
    assert "because of the west wall" in str(refused(fight, Relocate("B", 2, 100)))


def test_a_maneuver_with_no_side_is_forbidden():
    assert isinstance(refused(table((100, 100, 0, 30)), Steer("A", "bend", 15)), Forbidden)


def test_a_car_that_leaves_an_open_map_is_out():
    fight = play(
        table((100, 390, 0, 30), (50, 50, 0, 0), (80, 50, 0, 0), cars=["skeeter"] * 3, walled=False), NextTurn()
    )
    assert fight.board.token("A").left
    assert (turns(fight, 2).state.turn, turns(fight, 2).state.round) == ("B", 2)


def test_a_point_becomes_the_drive_that_ends_on_it():
    board = table((100, 100, 0, 40)).board
    assert drive_to(board, "A", (133.33, 120)) == Drive("A", 20, "bend", 90, "right")
    assert drive_to(board, "A", (100, 120), stop=True) == Drive("A", after=20)
    assert drive_to(table((100, 100, 0, 0)).board, "A", (100, 97)) == Drive("A", after=3, reverse=True)


def test_a_plan_gives_each_check_with_its_chance():
    # A 60° bend is D4, and 2 more at 60 mph. With Drive 2, one die needs a 4.
    (risk,) = plan_drive(table((100, 100, 0, 60), drive=2).board, Drive("A", 0, "bend", 60)).risks
    assert (risk.difficulty, risk.chances[:3]) == (6, (0, 0.5, pytest.approx(33 / 36)))


def test_a_length_that_is_no_number_is_refused():
    with pytest.raises(InputError):
        Drive("A", float("nan"))
