"""The Shooting chapter's rockets, played through a fight."""

import pytest

from ballistic.fight import actions as do
from tests.book.armory import (
    GUNNER_SEAT,
    MATE,
    MMG,
    PLAIN,
    WITH_GUNNER,
    afoot,
    asked,
    chase,
    duel,
    face_needed,
    gun,
    hand_shot,
    shot,
    sure,
    turn_of,
    turret,
    walker,
)
from tests.book.table import car, given, play, refused


def test_up_to_five_rockets_fire_as_one_attack_and_are_gone(edition):
    fight = chase(edition, exterior="6 light-rocket")
    assert refused(fight, shot("light-rocket", count=6))
    played = play(fight, shot("light-rocket", count=5, modifier=-6), 0)
    assert (asked(played), sum(state.spent for state in played.state("A").parts)) == ([(5, 4)], 5)


def test_rockets_that_point_different_ways_cannot_fire_together(edition):
    fight = chase(edition, exterior=["light-rocket", {"item": "light-rocket", "facing": "rear"}])
    assert refused(fight, shot("light-rocket", count=2))


@pytest.mark.parametrize(
    ("rocket", "feet", "penalty"),
    [("light-rocket", 49, 0), ("light-rocket", 120, 2), ("heavy-rocket", 74, 0), ("heavy-rocket", 150, 2)],
)
def test_a_rocket_loses_1_for_each_full_step_even_at_night(edition, rocket, feet, penalty):
    assert face_needed(given(chase(edition, exterior=rocket), night=True), shot(rocket, feet=feet)) == PLAIN + penalty


def test_a_wire_guided_rocket_takes_a_gunners_whole_turn(edition):
    fight = chase(edition, exterior="light-rocket+wire-guided", interior=[*GUNNER_SEAT, MMG], crew=WITH_GUNNER)
    assert refused(fight, shot("light-rocket", by=0))
    assert face_needed(fight, shot("light-rocket", by=1)) == -4 - 5
    assert fight.do(shot("light-rocket", by=1, modifier=-20)).car("A").state.points_spent == (0, 2)
    assert refused(fight.do(shot(by=1, modifier=-20)), shot("light-rocket", by=1))


@pytest.mark.parametrize(
    ("target", "fields", "modifier"),
    [
        ({}, {}, 5),
        ({}, {"smoke": "smoke"}, 5 - 3),
        ({}, {"smoke": "infrared"}, -3),
        ({}, {"decoyed": True}, 0),
        ({"interior": "ecm"}, {}, 0),
    ],
)
def test_a_heat_seeker_gains_5_unless_it_is_fooled(edition, target, fields, modifier):
    fight = duel(edition, car(10, **target), exterior="light-rocket+heat-seeking")
    assert face_needed(fight, shot("light-rocket", **fields)) == PLAIN - modifier


@pytest.mark.parametrize(
    ("rocket", "deflects_on", "dice", "plus", "burn_times"),
    [
        ("light-rocket", 3, 5, 15, []),
        ("heavy-rocket", 3, 6, 20, []),
        ("light-rocket+heat", 6, 6, 15, []),
        ("light-rocket+incendiary", 3, 2, 15, [5]),
        ("light-rocket+thermobaric", 3, 6, 15, [1]),
    ],
)
def test_warheads(edition, rocket, deflects_on, dice, plus, burn_times):
    fight = duel(edition, car(armor={"rear": "4 plastic"}), exterior=rocket)
    played = play(fight, shot(rocket.partition("+")[0]), 0, 10)
    assert (asked(played), played.state("B").armor["rear"]) == ([(1, deflects_on), dice], 100 - 10 - plus)
    assert [fire.burn_time for fire in played.state("B").fires] == burn_times


def test_a_turrets_rocket_joins_a_fixed_one_when_both_point_the_same_way(edition):
    fight = chase(edition, exterior=[turret("light-rocket"), {"item": "light-rocket", "facing": "left"}])
    assert not refused(fight, shot("light-rocket", count=2, toward="left"))


def test_a_wire_guided_rocket_cannot_follow_a_bend(edition):
    fight = chase(edition, exterior="light-rocket+wire-guided", interior=GUNNER_SEAT, crew=WITH_GUNNER)
    assert not refused(fight, shot("light-rocket", by=1))
    assert refused(play(fight, do.Steer("A", "bend", 15)).fight, shot("light-rocket", by=1))


def test_a_wire_guided_rocket_takes_a_pedestrians_whole_turn_and_a_launcher_that_guides_it(edition):
    fight = afoot(edition, gun("missile-launcher", "1 light-rocket+wire-guided"))
    plain = afoot(edition, gun("missile-launcher", 1))
    assert face_needed(fight, hand_shot(MATE)) == face_needed(plain, hand_shot(MATE)) - 5
    assert [walker(one.do(hand_shot(MATE, modifier=-20)), MATE).points_spent for one in (fight, plain)] == [2, 1]
    assert refused(given(fight, MATE, points_spent=1), hand_shot(MATE))
    assert refused(afoot(edition, gun("rpg", "1 light-rocket+wire-guided")), hand_shot(MATE))


def test_a_launcher_fires_only_the_rockets_that_were_bought(edition):
    assert refused(afoot(edition, "multi-launcher"), hand_shot(MATE))
    assert refused(afoot(edition, "multi-launcher"), do.Reload(MATE))
    fight = afoot(edition, gun("multi-launcher", [4, "1 light-rocket+heat"]))
    for _ in range(2):
        fight = turn_of(fight.do(hand_shot(MATE, modifier=-20)), MATE)
    assert refused(fight, hand_shot(MATE))
    fight = turn_of(fight.do(do.Reload(MATE)), MATE)
    # One HEAT rocket, of 6d.
    assert play(fight, sure(hand_shot(MATE)), 6, 1).dice[0] == 6
    assert refused(turn_of(fight.do(hand_shot(MATE, modifier=-20)), MATE), do.Reload(MATE))
