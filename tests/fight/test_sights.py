"""What the tracker assumes about the table, and what it must ask."""

import pytest

from ballistic.fight import actions as do
from tests.combat.rig import changed
from tests.fight.referee import started


@pytest.mark.parametrize(("car", "weapon"), [("Typhoon", "light-rocket"), ("Firebug", "flamethrower")])
def test_a_weapon_that_cares_about_range_is_never_fired_without_one(car, weapon, edition):
    fight = started(edition, **{car.lower(): 10}, skeeter=10)
    shot = fight.begin(do.Shoot(car, weapon, target="Skeeter", side="front"))
    assert str(shot.preview.refusal) == "Choose the range."
    assert shot.amend(feet=10).preview.needs


def test_a_grenade_needs_a_range_and_a_machine_gun_does_not(edition):
    thrown = next(key for key, item in edition.gear.weapons.items() if item.thrown)
    fight = started(edition, firebug=10, skeeter=10).do(do.AddWalker("Sam", thrown))
    assert fight.begin(do.Shoot("Firebug", "mmg", target="Skeeter", side="front")).preview.needs
    fight = fight.do(do.NextTurn()).do(do.NextTurn())
    assert str(fight.begin(do.HandShot("Sam", target="Skeeter", side="front")).preview.refusal) == "Choose the range."


@pytest.mark.parametrize(
    ("toward", "side", "net"),
    [
        ("front", "front", 110),
        ("front", "rear", 10),
        ("front", "left", 50),
        ("rear", "front", 10),
        ("rear", "rear", 110),
        ("left", "right", 10),
        ("left", "left", 110),
        ("right", "front", 50),
    ],
)
def test_the_usual_course_follows_from_both_cars_sides(toward, side, net, edition):
    board = started(edition, typhoon=60, skeeter=50).board
    shot = do.Shoot("Typhoon", "auto-shotgun", target="Skeeter", side=side, toward=toward, feet=20)
    assert shot.sight(board, 60, board.car("Skeeter")).net_speed == net


def test_evading_a_ram_costs_a_die_and_the_reaction_and_rolls_nothing(edition):
    fight = started(edition, typhoon=60, skeeter=40)
    ram = fight.begin(do.Ram("Typhoon", "Skeeter", "t-bone", dodge="clear"))
    after = ram.apply()
    assert after.car("Typhoon") == fight.car("Typhoon") and not after.board.entrant("Skeeter").hit_by
    assert after.car("Skeeter") == changed(fight.car("Skeeter"), dice_spent=1, reaction="evade")
    assert ram.amend(dodge="touching").preview.needs.purpose == "ram damage"
    assert fight.do(do.HitObject("Typhoon", dodge="clear")).car("Typhoon").state.dice_spent == 1
    slow = started(edition, typhoon=60, skeeter=5).begin(ram.pending.action)
    assert "needs a speed of more than" in str(slow.preview.refusal)
