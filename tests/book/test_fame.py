"""The deeds of the Money and fame chapter that a fight itself shows."""

import pytest

from ballistic.fight import actions as do
from ballistic.fight.ending import deeds_of, statement
from tests.book.armory import (
    MATE,
    MMG,
    afoot,
    chase,
    driver,
    duel,
    hand_shot,
    shot,
    sure,
    turn_of,
)
from tests.book.table import car, experts, given, play, table


def deeds(fight, name="A"):
    return dict(deeds_of(fight.do(do.End()).board, name))


def rocketed(edition):
    """A has rocketed B into a skid, and it is the turn of C, which has a gun and a smokescreen."""
    third = car(10, interior=MMG, cargo={"item": "gas-dispenser", "load": "smoke"})
    fight = table(edition, A=car(10, exterior="light-rocket"), C=third, B=60)
    return turn_of(play(fight, sure(shot("light-rocket")), 5, 3).fight, "C")


@pytest.mark.parametrize(
    "steps",
    [
        [do.Shoot("C", "mmg", target="B", side="rear", modifier=-20)],
        [do.Drop("C", "gas-dispenser"), do.Cross("B", 0)],
    ],
)
def test_a_miss_or_a_smokescreen_takes_no_kill_from_whoever_did_the_harm(edition, steps):
    fight = rocketed(edition)
    for step in *steps, do.Damage("B", "rear", 30):
        fight = play(fight, step).fight
    assert (deeds(fight), deeds(fight, "C")) == ({"kills": 1}, {})


def test_a_later_hit_takes_the_kill(edition):
    fight = play(rocketed(edition), do.Shoot("C", "mmg", target="B", side="rear", shots=1, modifier=20), 3).fight
    fight = play(fight, do.Damage("B", "rear", 30)).fight
    assert (deeds(fight), deeds(fight, "C")) == ({}, {"kills": 1})


def test_a_kill_on_foot_stays_one_after_getting_back_in(edition):
    fight = play(given(afoot(edition, "heavy-pistol"), "B", hull=1), sure(hand_shot(MATE, shots=1)), 1).fight
    assert deeds(fight) == {"foot-kills": 1, "hand-weapons": 1}
    assert deeds(turn_of(fight, MATE).do(do.GetIn(MATE))) == {"foot-kills": 1, "hand-weapons": 1}


def test_an_attack_by_hand_earns_its_fame_even_if_it_misses(edition):
    assert deeds(chase(edition, crew=[driver("light-pistol")]).do(hand_shot(modifier=-20))) == {"hand-weapons": 1}


@pytest.mark.parametrize(
    ("keys", "stalled", "shamed"),
    [({"interior": MMG}, False, True), ({"interior": MMG}, True, False), ({}, False, False)],
)
def test_leaving_a_car_costs_fame_only_if_it_could_move_and_fire(edition, keys, stalled, shamed):
    fight = given(duel(edition, speed=0, **keys), "A", stalled=stalled)
    assert deeds(fight.do(do.GetOut("A"))) == ({"left-car": 1} if shamed else {})


@pytest.mark.parametrize(
    ("keys", "stalled", "helpless"), [({}, True, True), ({}, False, False), ({"interior": MMG}, True, False)]
)
def test_a_victim_is_helpless_if_it_could_neither_move_nor_fire(edition, keys, stalled, helpless):
    fight = given(duel(edition, car(**keys), interior=MMG), "B", hull=1, stalled=stalled)
    fight = play(fight, sure(shot(shots=1)), 3).fight.do(do.End())
    assert dict(deeds_of(fight.board, "A")) == {"kills": 1, **({"helpless": 1} if helpless else {})}
    books = statement(fight.board, "A")
    assert (-250 in [term.value for term in books.fame.terms]) == helpless


@pytest.mark.parametrize(("weapon", "total", "shamed"), [("", 12, True), ("", 4, False), ("light-pistol", 12, False)])
def test_killing_a_pedestrian_costs_fame_only_if_they_were_unarmed(edition, weapon, total, shamed):
    fight = experts(duel(edition, speed=40)).do(do.AddWalker("Ped", weapon))
    assert deeds(play(fight, do.Ram("A", "Ped"), total).fight) == ({"pedestrians": 1} if shamed else {})


def test_an_abandoned_car_is_the_kill_of_whoever_last_harmed_it_before_that(edition):
    fight = table(edition, A=car(exterior=MMG), B=car(), C=car(exterior=MMG))
    fight = play(fight, sure(shot(shots=1)), 2).fight.do(do.NextTurn())
    fight = play(fight, do.GetOut("B")).fight.do(do.NextTurn())
    fight = play(fight, do.Shoot("C", "mmg", target="B", side="rear", modifier=20), 50).fight.do(do.End("C"))
    assert fight.car("B").wrecked
    assert [fight.board.entrant(name).books.events.get("kills", 0) for name in "AC"] == [1, 0]
    assert "A gets the kill for B" in str(fight.log()[-1])
