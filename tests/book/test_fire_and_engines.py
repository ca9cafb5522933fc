"""The Fire and engines chapter, played through a fight."""

import pytest

from ballistic.fight import actions as do
from tests.book.armory import (
    MMG,
    TURRET,
    asked,
    driver,
    duel,
    face_needed,
    gun,
    opened,
    part,
    settled,
    shot,
    sure,
    turn_of,
    walker,
)
from tests.book.table import car, given, house, play, refused, table

GAS = {"powerplant": "700ci", "fuel": 10}
FIREPROOF = {"rear": ["4 steel", "fireproof"]}


def torched(edition, *totals, side="rear", speed=0, **keys):
    """B has taken a flamethrower's burst, of 2 unless other rolls are given. Its fire has Burn Time 1."""
    fight = duel(edition, car(speed, **keys), interior=gun("flamethrower", 2))
    return play(fight, shot("flamethrower", side), *(totals or [2]))


def rocketed(edition, **keys):
    """B has taken an incendiary rocket on its rear armor. Its fire has Burn Time 5."""
    fight = duel(edition, car(**{"armor": {"rear": "4 steel"}, **keys}), exterior="light-rocket+incendiary")
    return play(fight, shot("light-rocket"), 0, 5).fight


def troubled(edition, result, *totals, speed=0, **keys):
    """A's engine has rolled that result: 15 damage cancels the 3 that comes off the dice."""
    return play(duel(edition, car(10), speed=speed, **GAS, **keys), do.Damage("A", "700ci", 15), result, *totals)


def burn_times(fight, name="B"):
    return [fire.burn_time for fire in fight.car(name).state.fires]


def troubles(fight):
    return [trouble.result for trouble in fight.car("A").state.troubles]


def test_a_fire_shares_out_its_damage_as_its_victims_turn_opens(edition):
    played = opened(rocketed(edition), "B", 7, 0)
    after = played.state("B")
    assert (asked(played), after.hull, after.armor["rear"], burn_times(played.fight)) == ([2, (1, 5)], 46, 97, [4])


def test_each_fire_is_tracked_by_itself(edition):
    fight = duel(edition, car(armor={"rear": "4 steel"}), exterior="2 light-rocket+incendiary")
    fight = play(fight, shot("light-rocket", count=2), 0, 5).fight
    assert burn_times(opened(fight, "B", 2).fight) == [4, 5]


@pytest.mark.parametrize(
    ("switch", "face", "next_rolls"),
    [
        ("smolders", 1, None),
        ("smolders", 2, [1]),
        ("dies-quickly", 3, None),
        ("dies-quickly", 4, [1]),
        ("burns-on", 2, [2, 1]),
    ],
)
def test_a_fire_with_no_burn_time_left_may_go_out(edition, switch, face, next_rolls):
    played = opened(torched(edition.with_switches({"fire": switch})).fight, "B", 2, face)
    assert asked(played) == [2, 1]
    assert (asked(opened(played.fight, "B", *next_rolls)) if burn_times(played.fight) else None) == next_rolls


def test_fire_is_no_collision_hazard_and_does_not_shake_the_crew(edition):
    played = torched(edition, 12, speed=30)
    assert (played.checks, played.state("B").hull, played.state("B").crew[0].wounds) == ([], 38, 0)


def test_fire_on_a_side_reaches_the_driver(edition):
    assert torched(edition, 7, side="left").state("B").crew[0].wounds == 3


def test_a_burning_pedestrian_takes_the_whole_fire_and_never_explodes(edition):
    fight = duel(edition, interior=gun("flamethrower", 1)).do(do.AddWalker("Ped"))
    fight = play(fight, shot("flamethrower", target="Ped"), 2).fight
    fight = opened(fight, "Ped", 2, 6).fight
    for _ in range(5):
        fight = opened(fight, "Ped", 6).fight
    assert (walker(fight).person.wounds, len(walker(fight).fires)) == (4, 1)
    assert not walker(opened(fight, "Ped", 1).fight).fires


@pytest.mark.parametrize(("gear", "lost", "fires"), [("nomex-suit", 2, 0), ("body-armor", 4, 1)])
def test_a_fireproof_suit_never_catches_and_a_vest_deflects_no_flames(edition, gear, lost, fires):
    fight = duel(edition, car(crew=[driver(gear)]), interior=gun("flamethrower", 1))
    fight = turn_of(turn_of(fight, "B").do(do.GetOut("B")), "A")
    before = fight.state.walkers[0]
    after = play(fight, shot("flamethrower", target=before.name), 4).fight.state.walkers[0]
    assert after.person.wounds + before.person.armor_hp - after.person.armor_hp == lost
    assert len(after.fires) == fires


def test_fireproof_armor_halves_damage_and_burn_time_and_the_fire_goes_out_by_itself(edition):
    fight = rocketed(edition, armor=FIREPROOF)
    assert burn_times(fight) == [2]
    played = opened(opened(fight, "B", 8, 0).fight, "B", 8, 0)
    assert (asked(played), played.state("B").hull, burn_times(played.fight)) == ([2, (1, 5)], 46, [])


def test_a_one_turn_fire_never_starts_on_fireproof_armor(edition):
    assert burn_times(torched(edition, armor=FIREPROOF).fight) == []


def test_fireproof_armor_is_no_help_against_an_engine_fire(edition):
    fight = troubled(edition, 12, armor={"front": ["1 steel", "fireproof"]}).fight
    assert part(opened(fight, "A", 4, 2).fight, "A", "700ci").hp == 13 - 4


@pytest.mark.parametrize(("insulated", "hp"), [(False, 6), (True, 8)])
def test_insulation_halves_a_parts_share(edition, insulated, hp):
    fight = torched(edition, 8, exterior={"item": "ecm", "insulated": insulated}).fight
    assert part(fight, "B", "ecm").hp == hp


def test_an_extinguisher_is_a_simple_action_that_takes_3_off_the_burn_time(edition):
    fight = opened(rocketed(edition, crew=[driver("fire-extinguisher")]), "B", 2).fight
    fight = fight.do(do.Work("B", "extinguish", 1))
    assert (burn_times(fight), fight.car("B").state.points_spent) == ([1], (1,))
    assert burn_times(fight.do(do.Work("B", "extinguish", 1))) == []


def test_bare_hands_cannot_shorten_a_fire(edition):
    assert refused(opened(rocketed(edition), "B", 2).fight, do.Work("B", "extinguish", 1))


def test_an_engine_fire_burns_until_someone_spends_a_full_turn_on_it(edition):
    played = opened(troubled(edition, 12).fight, "A", 4, 2)
    assert (asked(played), played.state("A").hull, burn_times(played.fight, "A")) == ([4, 2], 50, [None])
    fight = played.fight.do(do.Work("A", "extinguish", 1))
    assert (burn_times(fight, "A"), fight.car("A").state.points_spent) == ([], (2,))


def foamed(edition, speed=0):
    fight = turn_of(torched(edition, speed=speed, interior="freeze-foam").fight, "B")
    return play(fight, do.SettleDue(), 2, 6).fight.do(do.Work("B", "foam"))


def test_foam_is_free_and_puts_out_every_fire_and_takes_40_wounds(edition):
    fight = foamed(edition)
    assert (burn_times(fight), fight.car("B").state.points_spent) == ([], (0,))
    assert fight.do(do.Wound("B", amount=42)).car("B").driver.wounds == 2


def test_foam_holds_the_crew_for_5_turns_and_works_once(edition):
    fight, held = foamed(edition), []
    for _ in range(6):
        fight = settled(turn_of(fight, "B"))
        held.append(refused(fight, do.SetSpeed("B", 5)))
    assert held == [True] * 5 + [False]
    assert refused(fight, do.Work("B", "foam"))


def test_a_foamed_car_makes_its_checks_with_no_dice(edition):
    played = play(foamed(edition, 30), do.FaceHazard("B", "other", 1), 2)
    assert (played.questions, asked(played), played.state("B").tables_rolled) == ([], [2], (1,))


@pytest.mark.parametrize(
    ("keys", "survives"),
    [
        ({"exterior": MMG}, False),
        ({"exterior": TURRET}, False),
        ({"interior": MMG}, True),
        ({"exterior": {**MMG, "armor": 1}}, True),
        ({"exterior": {**MMG, "insulated": True}}, True),
        ({"exterior": gun("mmg", {"item": 100, "in": "interior"}, rof=5)}, True),
        ({"exterior": gun("mmg", {"item": 100, "armor": 1}, rof=5)}, True),
    ],
)
def test_outside_ammunition_cooks_off_if_a_point_of_fire_reaches_it(edition, keys, survives):
    after = part(torched(edition, **keys).fight, "B", "mmg")
    assert (after.hp > 0, after.rounds) == (survives, (100 if survives else 0,))


@pytest.mark.parametrize(("weapon", "damage"), [("light-rocket", 10 + 15), (gun("grenade-launcher"), 2 * 10)])
def test_explosives_cook_off_into_the_armor_that_they_face_with_no_deflection(edition, weapon, damage):
    played = torched(edition, 2, 10, exterior=weapon, armor={"front": "1 steel"})
    assert (asked(played), played.state("B").armor["front"]) == ([2, 5], 30 - damage)


def exploded(edition, delay=(), **keys):
    fight = opened(torched(edition, **keys).fight, "B", 2, 6).fight
    for _ in range(3):
        fight = opened(fight, "B", 6).fight
    assert not fight.car("B").junk
    return opened(fight, "B", 3, *delay)


@pytest.mark.parametrize("keys", [{}, {**GAS, "fuel": "10 foamed"}])
def test_a_car_explodes_on_a_fires_fifth_turn_and_the_crew_survives(edition, keys):
    after = exploded(edition, **keys).state("B")
    assert (after.pieces, after.crew[0].wounds, after.tank_turns, after.fires) == (3, 0, None, ())


def test_a_regular_tank_blows_for_5d_after_its_delay(edition):
    waiting = opened(exploded(edition, [2], **GAS).fight, "B")
    assert waiting.rolls == []
    played = opened(waiting.fight, "B", 9)
    assert (asked(played), played.state("B").crew[0].wounds) == ([5], 9)


@pytest.mark.parametrize(("hull", "rolls"), [(-9, [1]), (-10, [1, 1])])
def test_a_burning_car_explodes_as_its_hull_falls_to_minus_10(edition, hull, rolls):
    played = play(torched(edition, **GAS).fight, do.Damage("B", "rear", 48 - hull))
    assert (asked(played), played.fight.car("B").junk) == (rolls, hull == -10)


def test_a_crew_blown_up_on_another_turn_has_all_its_turns_to_run(edition):
    fight = play(torched(edition, **GAS).fight, do.Damage("B", "rear", 58), 3, 1).fight
    assert settled(turn_of(fight, "B")).car("B").driver.wounds == 0


def test_not_even_foam_puts_out_a_burning_tank(edition):
    fight = opened(exploded(edition, [3], interior="freeze-foam", **GAS).fight, "B").fight
    assert fight.do(do.Work("B", "foam")).car("B").state.tank_turns == 2


def test_junk_cannot_burn(edition):
    fight = play(duel(edition, interior=gun("flamethrower", 1)), do.Damage("B", "rear", 60)).fight
    assert burn_times(play(fight, shot("flamethrower"), 2).fight) == []


@pytest.mark.parametrize(("keys", "unit", "damage"), [({}, "large", 13), (GAS, "700ci", 28)])
def test_a_motor_never_rolls_and_nor_does_a_dead_engine(edition, keys, unit, damage):
    assert play(duel(edition, **keys), do.Damage("A", unit, damage)).rolls == []


@pytest.mark.parametrize(("damage", "result"), [(4, "minor-damage"), (5, "significant-damage"), (14, "transmission")])
def test_an_engine_rolls_2d_less_3_plus_1_for_each_full_5(edition, damage, result):
    played = play(duel(edition, **GAS), do.Damage("A", "700ci", damage), 6)
    assert (asked(played), troubles(played.fight)) == ([2], [result])


def test_black_smoke_lasts_2_turns(edition):
    fight, needs = troubled(edition, 2, speed=10, interior=MMG).fight, []
    for _ in range(3):
        fight = settled(turn_of(fight, "A"))
        needs.append(face_needed(fight, shot()))
    assert needs == [0, 0, -2]


@pytest.mark.parametrize("result", [3, 4])
def test_minor_and_significant_damage_last_the_fight(edition, result):
    assert turn_of(troubled(edition, result).fight, "A").state.due == ()


def test_a_failing_transmission_loses_5_acceleration_a_turn_until_the_car_stalls(edition):
    fight = troubled(edition, 5).fight
    for left in range(fight.car("A").sheet.acceleration - 5, 0, -5):
        fight = opened(fight, "A").fight
        assert not refused(fight, do.SetSpeed("A", left))
        assert refused(fight, do.SetSpeed("A", left + 5))
    assert opened(fight, "A").state("A").stalled


def test_a_failing_transmission_loses_10_top_speed_a_turn(edition):
    fight = troubled(edition, 5).fight
    top = fight.car("A").sheet.top_speed
    assert opened(given(fight, "A", motion__speed=top), "A").fight.car("A").speed == top - 10


def test_severe_damage_rolls_2d_less_2_every_turn_and_a_repeat_does_nothing(edition):
    fight = troubled(edition, 6).fight
    played = opened(fight, "A", 10)
    assert (asked(played), troubles(played.fight)) == ([2], ["severe-damage", "radiator"])
    assert troubles(opened(fight, "A", 8).fight) == ["severe-damage"]


@pytest.mark.parametrize(("second", "results"), [(7, []), (8, ["radiator"])])
def test_scary_noises_roll_again_and_only_worse_counts(edition, second, results):
    assert troubles(troubled(edition, 7, second).fight) == results


@pytest.mark.parametrize(
    ("result", "upgrades", "seizes_on"), [(8, [], 6), (8, ["turbocharger"], 6), (9, [], 6), (9, ["turbocharger"], 5)]
)
def test_a_holed_radiator_or_lost_oil_may_seize_the_engine_after_a_turn(edition, result, upgrades, seizes_on):
    grace = opened(troubled(edition, result, upgrades=upgrades).fight, "A")
    played = opened(grace.fight, "A", 1)
    assert (grace.rolls, asked(played), part(played.fight, "A", "700ci").hp) == ([], [(1, seizes_on)], 0)


def test_a_fuel_leak_sparks_for_3_turns_and_stops_the_car_after_1d_plus_4(edition):
    fight, turns = troubled(edition, 10, 1).fight, []
    for sparks in [1], [0], [0], [], []:
        played = opened(fight, "A", *sparks)
        fight = played.fight
        turns.append((asked(played), played.state("A").stalled))
    assert turns == [([(1, 6)], False)] * 3 + [([], False), ([], True)]
    assert burn_times(fight, "A") == []


def test_two_sparks_light_leaking_fuel_even_with_the_engine_off(edition):
    fight = given(troubled(edition, 10, 1).fight, "A", engine_off=True)
    (fire,) = opened(opened(fight, "A", 1).fight, "A", 1).state("A").fires
    assert (fire.place, str(fire.damage), fire.burn_time) == ("engine", "2d+4", 5)


@pytest.mark.parametrize("result", [5, 6, 8, 9])
def test_an_engine_that_is_off_gets_no_worse(edition, result):
    assert turn_of(given(troubled(edition, result).fight, "A", engine_off=True), "A").state.due == ()


def test_a_blown_engine_harms_nothing_else(edition):
    played = troubled(edition, 11)
    assert (part(played.fight, "A", "700ci").hp, played.state("A").hull, played.state("A").fires) == (0, 50, ())


def test_a_car_without_power_slows_by_5_but_can_steer_brake_and_shoot(edition):
    fight = duel(edition, car(25), speed=30, exterior=TURRET, extras="thermal-vision").do(do.Damage("A", "large", 14))
    fight = opened(fight, "A").fight
    assert fight.car("A").speed == 25
    assert refused(fight, do.SetSpeed("A", 30))
    assert fight.do(do.SetSpeed("A", 10)).car("A").speed == 10
    assert not refused(fight, do.Steer("A", "bend", 15))
    assert face_needed(fight, shot(smoke="smoke")) == -2 - 2


def test_a_car_keeps_its_power_while_one_motor_works(edition):
    fight = duel(edition, powerplant="2 large").do(do.Damage("A", "large", 14))
    assert turn_of(fight, "A").state.due == ()


@pytest.mark.parametrize(
    ("cooling", "damage"), [([], 5), (["liquid-cooling"], 3), (["liquid-cooling", "fractal-radiators"], 2)]
)
def test_a_boost_from_superconductors_burns_the_motor_through_its_armor(edition, cooling, damage):
    keys = {"powerplant": {"item": "large", "armor": 1}, "upgrades": ["superconductors", *cooling]}
    played = play(table(edition, A=car(cargo="cryo-tank", **keys), B=0), do.Work("A", "boost"), 5)
    motor = part(played.fight, "A", "large")
    assert (asked(played), motor.hp, motor.shell) == ([1], 14 - damage, 25)


def test_fires_and_engines_follow_a_house_rule(edition):
    rules = "combat: {fire: {explodes-at: 1, cook-off-factor: 3}, engine: {roll: 1d, damage-step: 2, coasting: 20}}"
    club = house(edition, rules)
    assert opened(torched(club).fight, "B").fight.car("B").junk
    assert torched(club, 2, 5, exterior=gun("grenade-launcher")).state("B").hull == 50 - 1 - 15
    assert troubles(play(duel(club, **GAS), do.Damage("A", "700ci", 4), 3).fight) == ["transmission"]
    assert opened(duel(club, speed=30).do(do.Damage("A", "large", 14)), "A").fight.car("A").speed == 10


@pytest.mark.parametrize(("insulated", "lost"), [(False, 4), (True, 2)])
def test_insulation_behind_the_armor_halves_flames_and_incendiary_shots(edition, insulated, lost):
    target = car(powerplant={"item": "large", "insulated": insulated})
    # The flames' 8 and the rocket's 2 + 15 all go to the hull, and half of that reaches the motor.
    for weapon, total, times in ("flamethrower", 8, 1), ("light-rocket", 2, 2):
        fight = duel(edition, target, interior=gun("flamethrower", 1), exterior="light-rocket+incendiary")
        assert 14 - play(fight, sure(shot(weapon, "front")), total).state("B").parts[0].hp == lost * times


@pytest.mark.parametrize(("gear", "wounds"), [((), 17 // 2), (("nomex-suit",), 17 // 2 // 2)])
def test_nomex_halves_a_drivers_share_of_an_incendiary_hit_on_the_side(edition, gear, wounds):
    fight = duel(edition, car(crew=[driver(*gear)]), exterior="light-rocket+incendiary")
    assert play(fight, sure(shot("light-rocket", "left")), 2).state("B").crew[0].wounds == wounds


def test_foam_halves_fire_damage_to_the_crew(edition):
    fight = duel(edition, speed=0, interior="freeze-foam").do(do.Work("A", "foam"))
    left = [fight.do(do.Wound("A", amount=10, source=source)).car("A").state.foam_hp for source in ("shot", "fire")]
    assert left == [40 - 10, 40 - 5]


def test_a_driver_can_switch_the_engine_off_and_on_for_free(edition):
    fight = duel(edition, speed=30, **GAS).do(do.Work("A", "engine"))
    assert (refused(fight, do.SetSpeed("A", 35)), fight.car("A").state.points_spent) == (True, (0,))
    assert opened(fight, "A").fight.car("A").speed == 30 - 5
    assert not refused(fight.do(do.Work("A", "engine")), do.SetSpeed("A", 35))
