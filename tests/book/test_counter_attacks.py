"""The Shooting chapter's counter-attacks, played through a fight."""

import pytest

from ballistic.fight import actions as do
from tests.book.armory import (
    MMG,
    TURRET,
    asked,
    driver,
    duel,
    gun,
    hand_shot,
    place,
    shot,
    turn_of,
)
from tests.book.table import car, experts, play, refused, table


def answered(edition, **keys):
    """A has fired 4 shots of 6 on its own turn, and B has just missed it."""
    fight = duel(edition, car(30, interior=MMG), speed=30, **keys)
    fight = turn_of(play(fight, shot(shots=4, modifier=-20)).fight, "B")
    return fight, do.Shoot("B", "mmg", target="A", side="rear", modifier=-20)


def test_a_counter_attack_fires_what_is_left_and_costs_no_action(edition):
    fight, attack = answered(edition, interior=MMG)
    played = play(fight.do(attack), shot(modifier=-6), 0)
    assert (asked(played), played.state("A").points_spent) == ([(2, 4)], (1,))


def test_a_counter_attack_cannot_be_aimed(edition):
    fight, attack = answered(edition, exterior=TURRET)
    assert not refused(fight.do(attack), shot())
    assert refused(fight.do(attack), shot(aim="tire"))


def test_a_dropped_weapon_can_answer_an_attack(edition):
    fight, attack = answered(edition, interior=MMG, cargo={"item": "liquid-dispenser", "load": "oil"})
    fight = fight.do(attack).do(do.Drop("A", "liquid-dispenser"))
    assert (len(fight.state.laid), fight.car("A").state.points_spent) == (1, (1,))


def test_evading_and_counter_attacking_each_bar_the_other(edition):
    fight = duel(edition, car(30, interior=MMG), speed=30, interior=gun("2 mmg", rof=6))
    answer = do.Shoot("B", "mmg", target="A", side="front", modifier=-20)
    assert refused(play(fight, shot(evade=1, modifier=-20), 1).fight, answer)
    fight, second = fight.do(shot(modifier=-20)).do(answer), str(place(fight, "A", "mmg") + 1)
    assert refused(fight, shot(second, evade=1))
    assert not refused(turn_of(fight, "A"), shot(second, evade=1))


def armed_three(edition):
    """It is A's turn. Each car has a gun, a smokescreen, and a driver with a rifle."""
    keys = {"interior": MMG, "cargo": {"item": "gas-dispenser", "load": "2 smoke"}, "crew": [driver("assault-rifle")]}
    return table(edition, **dict.fromkeys("ABC", car(30, **keys)))


MISS = shot(modifier=-20)
ANSWERS = [
    do.Shoot("B", "mmg", target="A", side="front", shots=1, modifier=-20),
    hand_shot("B", target="A", shots=1, modifier=-20),
    do.Drop("B", "gas-dispenser"),
]


@pytest.mark.parametrize("answer", ANSWERS)
def test_out_of_turn_a_car_fires_only_to_answer_an_attack_of_this_turn(edition, answer):
    fight = armed_three(edition)
    assert refused(fight, answer)
    assert refused(fight.do(shot(target="C", modifier=-20)), answer)
    assert refused(turn_of(fight.do(MISS), "C"), answer)
    after = fight.do(MISS).do(answer).car("B").state
    assert (after.points_spent, after.reaction) == ((0,), "counter-attack")


@pytest.mark.parametrize("second", ANSWERS)
def test_each_attack_is_answered_once(edition, second):
    fight = armed_three(edition).do(MISS).do(ANSWERS[0])
    assert refused(fight, second)
    assert not refused(fight.do(hand_shot(modifier=-20)), second)


def test_a_counter_attack_is_only_against_the_attacker(edition):
    assert refused(armed_three(edition).do(MISS), do.Shoot("B", "mmg", target="C", side="front"))


def test_a_counter_attack_by_hand_bars_evasion(edition):
    fight = armed_three(edition).do(MISS)
    assert not refused(fight, hand_shot(evade=1))
    assert refused(fight.do(ANSWERS[1]), hand_shot(evade=1))


def test_a_ram_can_be_answered(edition):
    fight = play(experts(armed_three(edition)), do.Ram("A", "B", "rear-end")).fight
    assert not refused(fight, ANSWERS[0])
