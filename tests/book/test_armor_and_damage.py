"""The Armor and damage chapter, played through a fight."""

import pytest

from ballistic.fight import actions as do
from tests.book.armory import MMG, TURRET, asked, driver, duel, gun, hand_shot, part, person, place, shot, sure, turret
from tests.book.table import car, given, house, play

HUBS = {"powerplant": "4 small", "upgrades": "in-hub"}
FIRE_TURRET = turret("light-rocket+incendiary")


def shot_at(edition, target, *totals, weapon=MMG, **fields):
    """One sure volley from a turret, of one shot unless more are asked for."""
    name = weapon["item"] if isinstance(weapon, dict) else weapon.partition("+")[0]
    fight = duel(edition, target, exterior=turret(weapon))
    if "item" in fields:
        fields["item"] = place(fight, "B", fields["item"])
    return play(fight, sure(shot(name, **{"shots": 1, **fields})), *totals)


@pytest.mark.parametrize(
    ("armor", "weapon", "needs"),
    [
        ("1 steel", MMG, 5),
        ("5 steel", MMG, 5),
        ("1 kevlar", gun("hmg", rof=4), 4),
        ("1 steel", gun("autocannon"), 6),
        ("1 kevlar", gun("auto-shotgun"), 2),
    ],
)
def test_a_deflected_hit_is_canceled_on_dv_plus_pierce(edition, armor, weapon, needs):
    played = shot_at(edition, car(armor={"rear": armor}), 1, weapon=weapon)
    assert (asked(played), played.state("B").hull) == ([(1, needs)], 50)


def test_a_1_never_deflects(edition):
    club = house(edition, "catalogue: {materials: {steel: {dv: 2}}}")
    assert asked(shot_at(club, car(armor={"rear": "1 steel"}), 1, weapon=gun("auto-shotgun"))) == [(1, 2)]


def test_armor_deflects_the_whole_volley_and_the_rest_reaches_the_hull(edition):
    played = shot_at(edition, car(armor={"rear": "1 kevlar"}), 2, 19, shots=6)
    assert (asked(played), played.state("B").armor["rear"], played.state("B").hull) == ([(6, 3), 8], 0, 41)


@pytest.mark.parametrize(("left", "rolls"), [(31, [(1, 3), 2]), (30, [(1, 5), 2]), (0, [2])])
def test_the_outermost_layer_that_is_left_gives_the_dv(edition, left, rolls):
    fight = given(duel(edition, car(armor={"rear": ["1 titanium", "1 steel"]}), interior=MMG), "B", armor__rear=left)
    assert asked(play(fight, shot(shots=1), *[0, 2][-len(rolls) :])) == rolls


def test_no_hit_does_less_than_nothing(edition):
    fight = duel(edition, crew=[driver("light-pistol")])
    assert play(fight, sure(hand_shot()), 1, 6).state("B").hull == 50 - 0 - 4


def test_a_car_with_no_hull_is_a_wreck_and_stops(edition):
    fight = given(duel(edition, car(10), interior=MMG), "B", hull=5)
    after = play(fight, shot(shots=1), 5).fight.car("B")
    assert (after.wrecked, after.speed) == (True, 0)


@pytest.mark.parametrize(
    ("treatments", "weapon", "deflected", "damage"),
    [
        (["reactive"], "light-rocket", 0, 12),
        (["reactive"], MMG, 0, 10),
        (["fireproof"], "light-rocket+incendiary", 0, 12),
        (["fireproof"], "light-rocket", 0, 25),
        ([], "light-rocket", 1, 12),
        (["reactive", "fireproof"], "light-rocket+incendiary", 1, 3),
    ],
)
def test_treatments_and_deflection_each_halve_what_they_suit(edition, treatments, weapon, deflected, damage):
    played = shot_at(edition, car(armor={"rear": ["1 steel", *treatments]}), deflected, 10, weapon=weapon)
    assert played.state("B").armor["rear"] == 30 - damage


def test_a_treatment_goes_with_the_last_of_its_armor(edition):
    fight = duel(edition, car(armor={"rear": ["1 steel", "reactive"]}), exterior="light-rocket")
    assert play(given(fight, "B", armor__rear=0), shot("light-rocket"), 5).state("B").hull == 50 - 20


def test_a_volley_is_rounded_down_once(edition):
    fight = duel(edition, car(armor={"rear": ["2 steel", "reactive"]}), exterior="2 light-rocket")
    # Half of 21 and a quarter of 22 come to 16.
    assert play(fight, shot("light-rocket", count=2), 1, 6, 7).state("B").armor["rear"] == 60 - 16


@pytest.mark.parametrize(("through", "totals", "armor", "hull"), [(1, [7], 60, 43), (0, [], 58, 50)])
def test_under_the_penetration_switch_the_attacker_rolls_to_beat_the_layers(edition, through, totals, armor, hull):
    club = edition.with_switches({"pen-vs-deflect": "penetration"})
    played = shot_at(club, car(armor={"rear": "2 steel"}), through, *totals, weapon=gun("hmg", rof=4))
    assert (asked(played)[0], played.state("B").armor["rear"], played.state("B").hull) == ((1, 2), armor, hull)


@pytest.mark.parametrize(
    ("keys", "side", "motors", "wounds"),
    [
        ({}, "front", [11], 0),
        ({}, "rear", [14], 0),
        ({"layout": "rear"}, "rear", [11], 0),
        ({"layout": "mid"}, "front", [14], 0),
        ({"powerplant": "2 small"}, "front", [4, 7], 0),
        ({"powerplant": {"item": "large", "armor": 1}}, "front", [14], 0),
        (HUBS, "front", [7, 7, 7, 7], 0),
        ({}, "left", [14], 3),
        ({}, "right", [14], 3),
    ],
)
def test_half_of_the_hulls_damage_also_reaches_what_is_behind(edition, keys, side, motors, wounds):
    played = shot_at(edition, car(**keys), 7, side=side)
    after = played.state("B")
    assert (asked(played), after.hull, after.crew[0].wounds) == ([2], 43, wounds)
    assert [state.hp for state in after.parts[: len(motors)]] == motors


def test_the_first_motor_that_works_takes_the_share(edition):
    fight = duel(edition, car(powerplant="2 small"), interior=MMG).do(do.Damage("B", "small", 7))
    assert play(fight, shot(side="front", shots=1), 6).state("B").parts[1].hp == 4


def test_the_engine_rolls_once_and_then_come_the_blast_the_fire_and_the_debris(edition):
    target = car(30, powerplant="700ci", fuel=10)
    played = shot_at(edition, target, 5, 4, 2, 1, weapon="light-rocket+incendiary", side="front")
    after = played.state("B")
    assert asked(played) == [2, 2, 2, 1]
    assert ([trouble.result for trouble in after.troubles], after.tables_rolled) == (["minor-damage"], (1,))
    assert [fire.place for fire in after.fires] == ["front"]


def test_a_wounded_driver_faces_one_hazard_for_the_whole_attack(edition):
    assert shot_at(edition, car(30), 6, side="left", shots=2).checks == [("B", 6)]


@pytest.mark.parametrize(("damage", "rolls"), [(9, [2]), (10, [2, 1])])
def test_a_hull_that_loses_10_drops_debris(edition, damage, rolls):
    assert asked(shot_at(edition, car(), damage)) == rolls


@pytest.mark.parametrize("weapon", ["light-rocket", gun("grenade-launcher"), gun("grenade-launcher", "9 shot")])
@pytest.mark.parametrize("deflected", [0, 1])
def test_a_blast_sends_a_car_straight_to_crash_table_1(edition, weapon, deflected):
    played = shot_at(edition, car(30, armor={"rear": "2 steel"}), deflected, 10, 2, weapon=weapon)
    assert (asked(played), played.checks, played.state("B").tables_rolled) == ([(1, 5), 5, 2], [], (1,))


@pytest.mark.parametrize(("feet", "wounds"), [(9, 9), (10, 4), (20, 2), (30, 1), (31, 0)])
def test_a_blast_halves_for_each_full_10_feet(edition, feet, wounds):
    fight = duel(edition).do(do.AddWalker("Ped")).do(do.Wound("Ped", amount=9, radius=30, feet=feet))
    assert fight.state.walkers[0].person.wounds == wounds


def test_an_aimed_shot_skips_armor_and_hull_and_a_tire_at_0_blows_out(edition):
    played = shot_at(edition, car(30, armor={"left": "1 steel"}), 10, side="left", aim="tire", tire="rear-left")
    after = played.state("B")
    assert (after.motion.tires, after.armor["left"], after.hull) == ((10, 10, 0, 10), 30, 50)
    assert played.checks == [("B", 3)]


def test_wheelguards_deflect_and_soak_for_a_tire(edition):
    target = car(armor={"left": "1 kevlar"}, wheelguards={"left": "1 kevlar"})
    played = shot_at(edition, target, 0, 12, side="left", aim="tire")
    after = played.state("B")
    assert (asked(played), after.wheelguards["left"], after.motion.tires[0]) == ([(1, 3), 2], 0, 8)


def test_a_hub_motor_takes_what_its_tire_takes(edition):
    after = shot_at(edition, car(**HUBS), 4, side="right", aim="tire", tire="front-right").state("B")
    assert (after.motion.tires, [state.hp for state in after.parts[:4]]) == ((10, 6, 10, 10), [7, 3, 7, 7])


def test_fireproof_tires_halve_an_incendiary_hit(edition):
    played = shot_at(edition, car(tires="standard+fireproof"), 2, weapon="light-rocket+incendiary", aim="tire")
    assert played.state("B").motion.tires[0] == 10 - 17 // 2


def test_the_driver_is_behind_the_window_and_then_the_vest(edition):
    target = car(windows={"left": "1 polycarbonate"}, crew=[driver("body-armor")])
    played = shot_at(edition, target, 1, 2, 32, side="left", aim="driver", shots=6)
    after = played.state("B")
    assert asked(played) == [(6, 3), (5, 3), 6]
    assert (after.windows["left"], after.crew[0].armor_hp, after.crew[0].wounds, after.hull) == (0, 0, 2, 50)


def test_a_concussion_grenade_through_the_window_stuns_the_driver(edition):
    fight = duel(edition, crew=[driver("concussion-grenade")])
    assert play(fight, sure(hand_shot(toward="left", aim="driver"))).state("B").crew[0].stun == 5


def test_component_armor_deflects_and_soaks_for_a_weapon(edition):
    played = shot_at(edition, car(exterior={**MMG, "armor": 1}), 1, 28, aim="item", item="mmg", shots=4)
    weapon = part(played.fight, "B", "mmg")
    assert (asked(played), weapon.shell, weapon.hp, played.state("B").hull) == ([(4, 3), 6], 0, 7, 50)


def test_a_mount_is_lost_with_all_that_it_holds(edition):
    fight = shot_at(edition, car(exterior=TURRET), 10, aim="item", item="mmg").fight
    assert part(fight, "B", "turret").hp == 0
    assert not fight.car("B").live(place(fight, "B", "mmg"))


def test_a_pintles_gunner_takes_what_the_pintle_takes(edition):
    pintle = {"item": "pintle", "facing": "rear", "holds": MMG}
    target = car(exterior=pintle, interior="passenger-seat", extras="sunroof", crew=[driver(), person("Gunner")])
    played = shot_at(edition, target, 4, aim="item", item="pintle")
    assert (part(played.fight, "B", "pintle").hp, [one.wounds for one in played.state("B").crew]) == (6, [0, 4])


@pytest.mark.parametrize(("weapon", "hp", "rounds"), [(MMG, 10, (100,)), ("light-rocket+incendiary", 0, (0,))])
def test_only_an_incendiary_hit_harms_what_is_in_a_can(edition, weapon, hp, rounds):
    after = part(shot_at(edition, car(exterior=MMG), 12, weapon=weapon, aim="ammunition", item="mmg").fight, "B", "mmg")
    assert (after.hp, after.rounds) == (hp, rounds)


def test_a_can_has_its_own_armor(edition):
    target = car(exterior=gun("mmg", {"item": 100, "armor": 1}, rof=5))
    played = shot_at(edition, target, 0, 5, weapon="light-rocket+incendiary", aim="ammunition", item="mmg")
    after = part(played.fight, "B", "mmg")
    assert (after.can_armor, after.rounds) == ((5,), (100,))


def test_an_empty_can_has_nothing_to_cook_off(edition):
    fight = duel(edition, car(exterior=gun("grenade-launcher")), exterior=FIRE_TURRET)
    number = place(fight, "B", "grenade-launcher")
    fight = fight.do(do.Override("B", f"parts.{number + 1}.rounds.1", "0"))
    assert play(fight, sure(shot("light-rocket", aim="ammunition", item=number))).state("B").hull == 50


def test_the_can_that_is_outside_can_be_aimed_at_whichever_lot_it_holds(edition):
    target = car(interior=gun("mmg", [100, {"item": "50 armor-piercing", "in": "exterior"}], rof=5))
    played = shot_at(edition, target, 2, weapon="light-rocket+incendiary", aim="ammunition", item="mmg")
    assert part(played.fight, "B", "mmg").hp == 0


@pytest.mark.parametrize(("totals", "hull"), [([10], 50), ([11, 5], 30)])
def test_a_rocket_at_0_hp_is_a_dud_unless_it_took_11_at_once(edition, totals, hull):
    played = shot_at(edition, car(exterior="light-rocket"), *totals, aim="item", item="light-rocket")
    assert (part(played.fight, "B", "light-rocket").hp, played.state("B").hull) == (0, hull)


def test_damage_follows_a_house_rule(edition):
    club = house(edition, "combat: {damage: {deflects-always: 4, deflected-blast: 1/4, inside: 1}}")
    played = shot_at(club, car(armor={"rear": "1 steel"}), 1, 5, weapon="light-rocket")
    assert (asked(played)[0], played.state("B").armor["rear"]) == ((1, 4), 25)
    assert shot_at(club, car(), 3, side="left").state("B").crew[0].wounds == 3
