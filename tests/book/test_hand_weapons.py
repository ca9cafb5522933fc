"""The Shooting chapter's hand weapons, played through a fight."""

import pytest

from ballistic.fight import actions as do
from tests.book.armory import (
    MATE,
    MMG,
    PLAIN,
    afoot,
    billed,
    chase,
    driver,
    duel,
    face_needed,
    gun,
    hand_shot,
    person,
    shot,
    sure,
    turn_of,
    walker,
)
from tests.book.table import car, given, play, refused


def test_a_driver_who_aims_a_hand_weapon_spends_a_handling_die(edition):
    fight = chase(edition, crew=[driver("heavy-pistol", small_arms=2)])
    assert play(fight, hand_shot(aim="tire", shots=1), 2).state("A").dice_spent == 1


@pytest.mark.parametrize(("gear", "bonus"), [([], 0), (["smartgun-system"], 2), (["augmented-reality"], 1)])
def test_a_hand_weapon_uses_small_arms_and_its_own_gear(edition, gear, bonus):
    fight = chase(edition, extras="targeting-system", crew=[driver("heavy-pistol", *gear, small_arms=1)])
    assert face_needed(fight, hand_shot()) == -1 - bonus


@pytest.mark.parametrize(
    ("weapon", "skill", "allowed"),
    [("light-pistol", 0, True), ("heavy-pistol", 1, False), ("heavy-pistol", 2, True), ("assault-rifle", 4, False)],
)
def test_a_hand_weapon_needs_both_hands_unless_its_card_says_otherwise(edition, weapon, skill, allowed):
    fight = chase(edition, crew=[driver(weapon, small_arms=skill)])
    assert refused(fight, hand_shot(one_handed=True)) != allowed


def test_an_empty_hand_weapon_takes_a_full_turn_to_reload(edition):
    fight = turn_of(chase(edition).do(do.AddWalker("Ped", "sawed-off-shotgun", spare_loads=1)), "Ped")
    fight = turn_of(fight.do(hand_shot("Ped", modifier=-20)), "Ped")
    assert refused(fight, hand_shot("Ped"))
    fight = fight.do(do.Reload("Ped"))
    assert (walker(fight).hands[0].rounds, walker(fight).points_spent) == (2, 2)


@pytest.mark.parametrize(
    ("speed", "toward", "feet", "allowed"),
    [(10, "left", 50, True), (10, "left", 51, False), (10, "front", 20, False), (0, "front", 20, True)],
)
def test_a_grenade_goes_50_feet_and_never_forward_from_a_moving_car(edition, speed, toward, feet, allowed):
    fight = duel(edition, speed=speed, crew=[driver("frag-grenade")])
    assert refused(fight, hand_shot(toward=toward, feet=feet)) != allowed


@pytest.mark.parametrize(("window", "allowed"), [("1 polycarbonate", False), ("1 polycarbonate+rolling", True)])
def test_a_driver_needs_a_window_that_opens_even_with_a_sunroof(edition, window, allowed):
    fight = chase(edition, windows={"front": window}, extras="sunroof", crew=[driver("light-pistol")])
    assert refused(fight, hand_shot()) != allowed
    assert not refused(fight, hand_shot(toward="left"))


@pytest.mark.parametrize(("launcher", "allowed"), [("disposable-launcher", False), ("counterweighted-launcher", True)])
def test_only_a_counterweighted_launcher_fires_through_a_window(edition, launcher, allowed):
    assert refused(chase(edition, crew=[driver(launcher)]), hand_shot()) != allowed


def test_a_rifle_fires_once_a_turn(edition):
    for who, fight in ("A", chase(edition, crew=[driver("assault-rifle")])), (MATE, afoot(edition, "assault-rifle")):
        fight = fight.do(hand_shot(who, shots=1, modifier=-20))
        assert refused(fight, hand_shot(who, shots=1))
        assert not refused(turn_of(fight, who), hand_shot(who, shots=7))


def test_a_firearm_reloads_from_the_spare_rounds_that_were_bought(edition):
    fight, left = afoot(edition, gun("sawed-off-shotgun", 3)), []
    for _ in range(2):
        fight = turn_of(turn_of(fight.do(hand_shot(MATE, modifier=-20)), MATE).do(do.Reload(MATE)), MATE)
        left.append(walker(fight, MATE).hands[0].rounds)
    assert left == [2, 1]
    assert refused(fight, do.Reload(MATE))


def test_rounds_that_the_referee_lets_someone_load_are_billed_once_they_are_fired(edition):
    fight = turn_of(afoot(edition, "sawed-off-shotgun").do(hand_shot(MATE, modifier=-20)), MATE)
    fight = turn_of(fight.do(do.Reload(MATE), overrule=True), MATE)
    assert list(billed(fight)) == ["Sawed-off shotgun, 2 shots"]
    assert list(billed(fight.do(hand_shot(MATE, modifier=-20)))) == ["Sawed-off shotgun, 4 shots"]


def test_a_carried_gun_fires_one_kind_of_round_at_a_time(edition):
    steel = car(armor={"rear": "1 plastic"})
    fight = afoot(edition, gun("lmg", [6, "5 armor-piercing"], rof=4), target=steel)
    plain = fight.begin(sure(hand_shot(MATE))).preview.needs.each_needs
    fight = turn_of(turn_of(fight.do(hand_shot(MATE, modifier=-20)), MATE).do(do.Reload(MATE, lot=1)), MATE)
    assert walker(fight, MATE).hands[0].rounds == 5
    assert fight.begin(sure(hand_shot(MATE))).preview.needs.each_needs > plain
    assert walker(fight.do(do.Reload(MATE, lot=0)), MATE).hands[0].rounds == 6 - 4


def test_an_added_pedestrians_machine_gun_keeps_firing(edition):
    fight = chase(edition).do(do.AddWalker("Ped", "lmg"))
    for _ in range(3):
        fight = turn_of(fight, "Ped").do(hand_shot("Ped", shots=4, modifier=-20))
    assert not refused(turn_of(fight, "Ped"), hand_shot("Ped", shots=4))


def test_a_smartgun_system_helps_only_the_first_firearm(edition):
    fight = chase(edition, crew=[driver("frag-grenade", "heavy-pistol", "light-pistol", "smartgun-system")])
    assert [face_needed(fight, hand_shot(hand=hand, toward="left", course="same-way")) for hand in range(3)] == [
        0,
        -2,
        0,
    ]


def test_goggles_help_a_cars_gun_and_cameras_a_hand_weapon(edition):
    def cost_of_night(attack, *gear, **keys):
        fight = chase(edition, interior=MMG, crew=[driver("light-pistol", *gear)], **keys)
        return face_needed(given(fight, night=True), attack) - face_needed(fight, attack)

    assert cost_of_night(shot(fog=True)) == cost_of_night(hand_shot(fog=True)) == 3
    assert cost_of_night(shot(fog=True), "night-vision-goggles") == 0
    assert cost_of_night(hand_shot(fog=True), extras=["external-cameras", "infrared-cameras"]) == 0


def test_a_pedestrian_counts_as_stopped_only_if_said_to_be_or_unable_to_move(edition):
    fight = chase(edition, interior=MMG).do(do.AddWalker("Ped", "light-pistol"))
    assert face_needed(fight, shot(target="Ped")) == PLAIN + 4
    assert face_needed(fight, shot(target="Ped", target_still=True)) == PLAIN + 4 - 1
    assert face_needed(fight.do(do.Wound("Ped", amount=5)), shot(target="Ped")) == PLAIN + 4 - 1
    fight = turn_of(fight, "Ped")
    assert [face_needed(fight, hand_shot("Ped", firer_still=still)) for still in (False, True)] == [0, -1]


def sunroofed(edition, weapon, **keys):
    return chase(
        edition, extras="sunroof", interior="passenger-seat", crew=[driver(), person("Mate", [weapon])], **keys
    )


def test_standing_up_in_the_sunroof_takes_a_turn_before_a_launcher_can_fire(edition):
    fight, fire = sunroofed(edition, "disposable-launcher"), hand_shot(by=1)
    assert refused(fight, fire)
    assert refused(fight, do.Work("A", "sunroof", by=0))
    fight = fight.do(do.Work("A", "sunroof", by=1))
    assert refused(fight, fire)
    fight = turn_of(fight, "A")
    assert not refused(fight, fire)
    assert refused(turn_of(fight.do(do.Work("A", "sunroof", by=1)), "A"), fire)


def test_window_armor_does_not_spoil_a_shot_from_the_sunroof(edition):
    fight = sunroofed(edition, "light-pistol", windows={"front": "2 alloy"})
    assert face_needed(turn_of(fight.do(do.Work("A", "sunroof", by=1)), "A"), hand_shot(by=1)) == 0
