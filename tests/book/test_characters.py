"""The Characters chapter, played through a fight."""

import pytest

from ballistic.fight import actions as do
from tests.book.armory import MMG, asked, driver, duel, hand_shot, opened, person, settled, shot, sure, turn_of, walker
from tests.book.table import car, given, house, play, refused


def crewed(edition, mate, *, speed=0, **keys):
    return duel(edition, speed=speed, interior="passenger-seat", crew=[driver(), mate], **keys)


def wounded(edition, amount, source="shot", gear=()):
    return duel(edition, speed=0, crew=[driver(*gear)]).do(do.Wound("A", amount=amount, source=source))


def brawl(edition, level):
    """It is the turn of Thug, who has that much Unarmed Combat and stands beside Ped."""
    fight = duel(edition).do(do.AddWalker("Thug")).do(do.AddWalker("Ped"))
    return turn_of(given(fight, "Thug", person__skills__unarmed_combat=level), "Thug")


@pytest.mark.parametrize(("amount", "state"), [(4, "fine"), (5, "dying"), (10, "dying"), (11, "dead")])
def test_a_person_has_5_hp_is_dying_at_0_and_dead_at_minus_6(edition, amount, state):
    fight = wounded(edition, amount)
    assert (fight.car("A").driver.hp, fight.car("A").driver.state) == (5 - amount, state)
    assert refused(fight, do.GetOut("A")) == (state != "fine")


def test_the_dying_lose_1_hp_a_turn_until_they_are_dead(edition):
    fight = opened(wounded(edition, 9), "A").fight
    assert (fight.car("A").driver.hp, opened(fight, "A").fight.car("A").driver.state) == (-5, "dead")


@pytest.mark.parametrize(("gear", "checks"), [((), [("A", 6)]), (("body-armor",), [])])
def test_a_wounded_driver_faces_d6_but_what_a_vest_takes_is_no_wound(edition, gear, checks):
    assert play(duel(edition, speed=30, crew=[driver(*gear)]), do.Wound("A", amount=4)).checks == checks


def test_worn_armor_deflects_while_it_has_hp_and_those_go_first(edition):
    fight = duel(edition, car(crew=[driver("body-armor")]), interior=MMG)
    fight = turn_of(turn_of(fight, "B").do(do.GetOut("B")), "A")
    at_walker = sure(shot(target=fight.state.walkers[0].name, shots=1))
    first = play(fight, at_walker, 0, 6)
    second = play(turn_of(first.fight, "A"), at_walker, 2)
    assert (asked(first), asked(second), second.fight.state.walkers[0].person.wounds) == ([(1, 3), 2], [2], 3)


@pytest.mark.parametrize(
    ("gear", "source", "amount", "lost"),
    [
        (["racing-helmet"], "collision", 7, 3),
        (["racing-helmet"], "shot", 4, 4),
        (["racing-armor"], "collision", 7, 2),
        (["racing-helmet", "racing-armor"], "collision", 15, 2),
        (["nomex-suit"], "fire", 7, 3),
        (["nomex-suit", "racing-armor"], "fire", 8, 4),
        (["nomex-suit"], "collision", 4, 4),
    ],
)
def test_clothes_halve_first_and_subtract_next_and_only_the_best_counts(edition, gear, source, amount, lost):
    after = wounded(edition, amount, source, gear).car("A").driver
    assert after.wounds + (5 if "racing-armor" in gear else 0) - after.armor_hp == lost


@pytest.mark.parametrize(
    ("amount", "source", "state"), [(5, "collision", "fine"), (6, "collision", "unconscious"), (6, "shot", "fine")]
)
def test_more_than_5_collision_damage_is_a_knockout(edition, amount, source, state):
    assert wounded(edition, amount, source, ["body-armor"]).car("A").driver.state == state


def concussed(edition, target):
    fight = duel(edition, crew=[driver("2 concussion-grenade")]).do(do.AddWalker("Ped", "light-pistol"))
    return play(given(fight, "Ped", **target), sure(hand_shot(target="Ped", toward="left"))).fight


@pytest.mark.parametrize(("stun", "state"), [(0, "stunned"), (5, "stunned"), (6, "unconscious"), (90, "unconscious")])
def test_stun_is_kept_apart_and_knocks_out_at_minus_6_but_never_kills(edition, stun, state):
    after = walker(concussed(edition, {"person__stun": stun})).person
    assert (after.state, after.stun, after.wounds) == (state, stun + 5, 0)


def test_a_wound_can_stun_someone_who_has_stun(edition):
    fight = given(duel(edition).do(do.AddWalker("Ped")), "Ped", person__stun=3)
    assert [walker(fight.do(do.Wound("Ped", amount=amount))).person.state for amount in (1, 2)] == ["fine", "stunned"]


def test_the_stunned_lose_their_actions_for_2_turns_and_then_their_stun(edition):
    fight, helpless = concussed(edition, {}), []
    for _ in range(3):
        fight = opened(fight, "Ped").fight
        helpless.append(refused(fight, hand_shot("Ped")))
    assert (helpless, walker(fight).person.stun) == ([True, True, False], 0)


def test_a_stunned_driver_loses_4_handling(edition):
    fight = given(duel(edition, speed=30, suspension="racing"), "A", reflex_dice=3)
    stunned = given(fight, "A", crew__1__state="stunned", crew__1__turns=2)
    pools = [one.begin(do.FaceHazard("A", "curb")).preview.needs.most.dice for one in (fight, stunned)]
    assert pools[0] - pools[1] == 4


def test_a_knockout_lasts_2d_turns_and_then_the_driver_drives_on(edition):
    played = opened(wounded(edition, 6, "collision", ["body-armor"]), "A", 2)
    fight = opened(played.fight, "A").fight
    assert (asked(played), refused(fight, do.SetSpeed("A", 5))) == ([2], True)
    assert not refused(opened(fight, "A").fight, do.SetSpeed("A", 5))


AID = do.FirstAid("A", 1, "A", 0)


def patient(edition, hp, *kits, skill=1):
    return crewed(edition, person("Medic", kits, first_aid=skill)).do(do.Wound("A", amount=5 - hp))


@pytest.mark.parametrize(
    ("kits", "least"), [((), 8), (("first-aid-kit",), 7), (("trauma-kit",), 6), (("first-aid-kit", "trauma-kit"), 6)]
)
def test_first_aid_is_2d_plus_skill_and_the_best_kit_against_3_for_each_hp(edition, kits, least):
    fight = patient(edition, -3, *kits)
    failed, passed = play(fight, AID, least - 1), play(fight, AID, least)
    assert [played.state("A").crew[0].state for played in (failed, passed)] == ["dying", "stabilized"]
    assert (asked(passed), passed.state("A").points_spent) == ([2], (0, 2))
    assert dict(passed.state("A").crew[1].used) == dict.fromkeys(kits[-1:], 1)


@pytest.mark.parametrize(("skill", "rolls"), [(3, []), (2, [2])])
def test_skill_alone_can_pass_without_a_roll_but_a_kit_cannot_help_it_to(edition, skill, rolls):
    assert asked(play(patient(edition, -1, "trauma-kit", skill=skill), AID)) == rolls


def test_first_aid_takes_training(edition):
    assert refused(patient(edition, 0, "trauma-kit", skill=0), AID)


def test_first_aid_can_be_tried_again_each_turn(edition):
    fight = play(patient(edition, -2), AID, 2).fight
    assert refused(fight, AID)
    assert play(opened(fight, "A").fight, AID, 8).state("A").crew[0].state == "stabilized"


def test_the_stabilized_neither_bleed_nor_heal_until_a_new_wound(edition):
    fight = turn_of(play(patient(edition, -2), AID).fight, "A")
    assert (fight.state.due, fight.car("A").driver.hp, fight.car("A").driven) == ((), -2, False)
    assert fight.do(do.Wound("A", amount=1)).car("A").driver.state == "dying"


def driverless(edition):
    """A is down to 50 mph after a trivial skid, with its driver dying and a mate who has Drive 3."""
    fight = crewed(edition, person("Mate", drive=3), speed=55, suspension="racing", tires="standard+racing")
    return play(given(fight, "A", reflex_dice=2), do.Wound("A", amount=5), 2)


def test_a_car_whose_driver_is_out_rolls_on_crash_table_1_and_loses_power(edition):
    played = driverless(edition)
    assert (asked(played), played.checks, played.state("A").tables_rolled) == ([2], [], (1,))
    assert settled(turn_of(played.fight, "A")).car("A").speed == played.fight.car("A").speed - 5


def test_taking_the_wheel_is_d7_with_4_off_the_handling_and_no_reflex_dice(edition):
    fight = given(settled(turn_of(driverless(edition).fight, "A")), "A", motion__speed=60)
    question = given(fight, weather="light-rain").begin(do.Work("A", "take-wheel", by=1)).preview.needs
    assert (question.check.difficulty.total, question.most.drive) == (7 + 1 + 1, 3)
    assert question.most.dice == 1 + 3 + 2 - 4


@pytest.mark.parametrize(("total", "driven"), [(3, False), (4, True)])
def test_taking_the_wheel_restores_power_and_a_failure_is_no_crash(edition, total, driven):
    played = play(settled(turn_of(driverless(edition).fight, "A")), do.Work("A", "take-wheel", by=1), total)
    fight = settled(turn_of(played.fight, "A"))
    assert (asked(played), fight.car("A").driven) == ([2], driven)
    assert (fight.car("A").speed == played.fight.car("A").speed) == driven


def test_a_driver_who_comes_round_can_take_the_wheel_back(edition):
    fight = given(crewed(edition, person("Mate", drive=3)), "A", wheel=1)
    assert play(fight, do.Work("A", "take-wheel", by=0)).state("A").wheel == 0


@pytest.mark.parametrize(("speed", "gear", "wounds"), [(9, (), 0), (39, (), 3), (40, ("racing-helmet",), 2)])
def test_getting_out_is_a_full_turn_and_a_fall_of_1_for_each_full_10_mph(edition, speed, gear, wounds):
    (jumper,) = crewed(edition, person("Mate", gear), speed=speed).do(do.GetOut("A", 1)).state.walkers
    assert (jumper.person.wounds, jumper.points_spent) == (wounds, 2)


def test_a_driver_who_jumps_leaves_the_car_to_crash(edition):
    assert play(duel(edition, speed=30), do.GetOut("A"), 2).state("A").tables_rolled == (1,)


def test_the_crew_of_a_wreck_can_climb_out_though_it_is_passed_over(edition):
    fight = play(duel(edition), do.Damage("B", "rear", 50)).fight.do(do.NextTurn())
    assert fight.state.turn == "A"
    assert fight.do(do.GetOut("B")).state.walkers


def outside(edition, speed):
    fight = crewed(edition, person("Mate", ["light-pistol"]), speed=speed).do(do.GetOut("A", 1))
    name = fight.state.walkers[0].name
    return turn_of(fight, name), do.GetIn(name)


def test_only_a_stopped_car_can_be_got_into(edition):
    assert refused(*outside(edition, 5))
    fight, get_in = outside(edition, 0)
    assert fight.do(get_in).car("A").aboard == (0, 1)


def test_getting_in_takes_the_whole_turn(edition):
    fight, get_in = outside(edition, 0)
    fight = fight.do(get_in)
    assert fight.state.turn == "A"
    assert refused(fight, hand_shot(by=1))


@pytest.mark.parametrize(("face", "state"), [(2, "fine"), (3, "unconscious")])
def test_a_blow_is_1d_plus_level_with_no_roll_to_hit_and_knocks_out_at_0(edition, face, state):
    played = play(brawl(edition, 2), do.Punch("Thug", "Ped"), face)
    after = walker(played.fight).person
    assert (asked(played), after.stun, after.state) == ([1], face + 2, state)
    assert walker(played.fight, "Thug").points_spent == 2


def test_a_blow_takes_training(edition):
    assert refused(brawl(edition, 0), do.Punch("Thug", "Ped"))


def test_a_driver_who_ejects_is_unhurt_and_leaves_the_car_with_no_driver(edition):
    played = play(duel(edition, speed=50, extras="driver-ejection-seat"), do.GetOut("A", eject=True), 2)
    assert (played.fight.state.walkers[0].person.wounds, played.state("A").tables_rolled) == (0, (1,))


def test_people_follow_a_house_rule(edition):
    club = house(
        edition,
        "turn: {objects: {human: {hp: 8}}}\n"
        "characters:\n"
        "  wounds: {bleeding: 2, dead-at: -3, knockout-over: 2}\n"
        "  on-foot: {exit-wounds: 2, unarmed: 2d}\n"
        "  driver-loss: {crash-table: 2}",
    )
    assert wounded(club, 3, "collision").car("A").driver.state == "unconscious"
    assert opened(wounded(club, 9), "A").fight.car("A").driver.state == "dead"
    assert asked(play(brawl(club, 1), do.Punch("Thug", "Ped"))) == [2]
    played = play(duel(club, speed=10), do.GetOut("A"), 2)
    assert (played.fight.state.walkers[0].person.wounds, played.state("A").tables_rolled) == (2, (2,))
