"""The Shooting chapter, played through a fight."""

import pytest

from ballistic.fight import actions as do
from ballistic.fight.weapons import InCone
from tests.book.armory import (
    GUNNER_SEAT,
    MMG,
    PLAIN,
    TURRET,
    WITH_GUNNER,
    asked,
    chase,
    duel,
    face_needed,
    gun,
    part,
    person,
    place,
    shot,
    sure,
    turn_of,
    turret,
)
from tests.book.table import car, given, house, play, refused, table


def test_an_attack_rolls_to_hit_then_to_deflect_then_for_damage(edition):
    fight = duel(edition, car(40, armor={"front": "1 steel"}), interior=MMG)
    assert asked(play(fight, shot(side="front"), 5, 3, 12)) == [(6, 2), (5, 5), 4]


def test_an_attack_is_a_simple_action_that_uses_a_round_a_shot(edition):
    fight = play(chase(edition, interior=MMG), shot(shots=2), 4).fight
    assert (fight.car("A").state.points_spent, part(fight, "A", "mmg").rounds) == ((1,), (98,))


def test_the_underbody_cannot_be_shot(edition):
    assert refused(chase(edition, interior=MMG), shot(side="underbody"))


@pytest.mark.parametrize(
    ("keys", "reaches"),
    [
        ({"interior": MMG}, {"front"}),
        ({"interior": {**MMG, "facing": "left"}}, {"left"}),
        ({"exterior": TURRET}, {"front", "rear", "left", "right"}),
        ({"exterior": turret(MMG, at="hood")}, {"front", "left", "right"}),
        ({"exterior": turret(MMG, at="trunk")}, {"rear", "left", "right"}),
        ({"exterior": turret(MMG, at="left")}, {"front", "rear", "left"}),
    ],
)
def test_a_weapon_fires_only_where_it_can_point(edition, keys, reaches):
    fight = chase(edition, **keys)
    assert {way for way in ("front", "rear", "left", "right") if not refused(fight, shot(toward=way))} == reaches


@pytest.mark.parametrize(("mounted", "by", "gunnery"), [(False, 0, 3), (True, 0, 2), (False, 1, 4), (True, 1, 4)])
def test_the_computer_fires_a_turret_unless_a_gunner_does(edition, mounted, by, gunnery):
    crew = [person(drive=2, gunnery=3), WITH_GUNNER[1]]
    fight = chase(edition, exterior=TURRET if mounted else MMG, interior=GUNNER_SEAT, crew=crew)
    assert face_needed(fight, shot(by=by)) == -gunnery
    assert play(fight, shot(by=by, shots=1), 2).state("A").points_spent == (1 - by, by)


def test_a_passenger_with_no_controls_cannot_fire(edition):
    assert refused(chase(edition, interior=[MMG, "passenger-seat"], crew=WITH_GUNNER), shot(by=1))


def test_only_its_own_gunner_fires_a_pintle(edition):
    pintle = {"item": "pintle", "facing": "front", "holds": MMG}
    fight = chase(edition, exterior=pintle, interior="passenger-seat", extras="sunroof", crew=WITH_GUNNER)
    assert refused(fight, shot(by=0))
    assert face_needed(fight, shot(by=1)) == -4


def test_a_weapon_fires_once_a_turn_up_to_its_rate_of_fire(edition):
    fight = chase(edition, interior=MMG)
    assert refused(fight, shot(shots=7))
    fight = play(fight, shot(shots=1), 2).fight
    assert refused(fight, shot(shots=1))
    assert not refused(turn_of(fight, "A"), shot(shots=6))


def test_a_gun_fires_no_more_than_it_has(edition):
    fight = play(chase(edition, interior=gun("mmg", 2, rof=6)), shot(modifier=-6), 0)
    assert asked(fight) == [(2, 4)]
    assert refused(turn_of(fight.fight, "A"), shot())


def test_linked_guns_roll_together_as_one_action(edition):
    twins = gun("2 hmg", rof=5, link="nose")
    played = play(duel(edition, car(50, body="compact"), interior=twins), shot("hmg", count=2), 0)
    assert (asked(played), played.state("A").points_spent) == ([(10, 2)], (1,))


def test_unlinked_guns_cannot_fire_together(edition):
    assert refused(chase(edition, interior=gun("2 mmg", rof=5)), shot(count=2))


@pytest.mark.parametrize(
    ("weapon", "damage", "deflects_on"),
    [("lmg", 1, 4), ("mmg", 2, 4), ("hmg", 3, 5), ("gatling-gun", 2, 4), ("autocannon", 5, 6), ("auto-shotgun", 2, 3)],
)
def test_each_gun_has_its_dice_and_its_pierce(edition, weapon, damage, deflects_on):
    rof = {"rof": 6} if weapon.endswith("mg") else {}
    fight = duel(edition, car(armor={"rear": "2 carbon-fiber"}), interior=gun(weapon, **rof))
    assert asked(play(fight, shot(weapon, shots=1), 0)) == [(1, deflects_on), damage]


def test_a_pedestrian_has_hit_rating_4(edition):
    fight = chase(edition, interior=MMG).do(do.AddWalker("Ped"))
    fight = given(fight, "A", motion__speed=15)
    assert face_needed(fight, shot(target="Ped")) == 4 - 2


def test_evasion_adds_its_roll_to_the_hit_rating(edition):
    fight = duel(edition, car(30), speed=30, interior=MMG)
    assert asked(play(fight, shot(evade=1), 5, 0)) == [1, (6, 5 + PLAIN)]


def test_a_1_can_hit_unless_the_switch_says_otherwise(edition):
    assert asked(play(chase(edition, interior=MMG), shot(shots=1), 2)) == [2]
    strict = edition.with_switches({"natural-one": "misses"})
    assert asked(play(chase(strict, interior=MMG), shot(shots=1), 0)) == [(1, 2)]


def test_a_6_can_miss(edition):
    played = play(chase(edition, interior=MMG), shot(modifier=-9))
    assert (played.rolls, played.state("B").hull) == ([], 50)


@pytest.mark.parametrize(
    ("fields", "road", "modifier"),
    [
        ({}, {}, 0),
        ({"feet": 900}, {}, 0),
        ({"side": "left"}, {}, 1),
        ({"smoke": "smoke"}, {}, -3),
        ({"concealed": True}, {}, -3),
        ({"fog": True}, {}, -3),
        ({}, {"weather": "light-rain"}, -2),
        ({}, {"weather": "heavy-rain"}, -3),
        ({"side": "left", "fog": True, "smoke": "smoke"}, {"night": True}, 1 - 6 - 6),
    ],
)
def test_the_targeting_table(edition, fields, road, modifier):
    assert face_needed(given(chase(edition, interior=MMG), **road), shot(**fields)) == PLAIN - modifier


@pytest.mark.parametrize(("body", "size"), [("subcompact", -2), ("compact", -1), ("midsize", 0), ("luxury", 1)])
def test_size_counts_once_and_night_doubles_only_a_penalty(edition, body, size):
    fight = duel(edition, car(10, body=body), interior=MMG)
    assert face_needed(fight, shot()) == PLAIN - size
    assert face_needed(given(fight, night=True), shot()) == PLAIN - size - min(size, 0)


@pytest.mark.parametrize(
    ("own", "theirs", "course", "modifier"),
    [
        (0, 10, "same-way", 1),
        (10, 0, "same-way", 1),
        (0, 0, "same-way", 2),
        (10, 29, "same-way", 0),
        (30, 10, "same-way", -1),
        (15, 15, "opposed", -2),
        (20, 29, "opposed", -3),
        (10, 50, "crossing", -4),
        (50, 10, "crossing", 0),
        (30, 30, "opposed", -6),
    ],
)
def test_net_speed_and_standing_still(edition, own, theirs, course, modifier):
    assert face_needed(duel(edition, car(theirs), speed=own, interior=MMG), shot(course=course)) == PLAIN - modifier


def test_a_skid_spoils_shots_until_the_next_turn(edition):
    fight = duel(edition, car(10), speed=30, interior=MMG)
    fight = play(fight, do.FaceHazard("A", "crash", 1), 2).fight
    assert face_needed(given(fight, night=True), shot(course="crossing")) == PLAIN + 1
    assert face_needed(turn_of(fight, "A"), shot(course="crossing")) == PLAIN


def test_engine_smoke_spoils_only_shots_to_the_front(edition):
    fight = play(chase(edition, powerplant="350ci", fuel=10, exterior=TURRET), do.Damage("A", "350ci", 1), 2).fight
    fight = given(fight, night=True)
    assert [face_needed(fight, shot(toward=way)) for way in ("front", "left")] == [PLAIN + 2, PLAIN]


@pytest.mark.parametrize(
    ("windows", "extras", "penalty"),
    [
        ({"front": "2 alloy"}, [], 2),
        ({"left": "2 alloy"}, [], 0),
        ({"front": "2 alloy+rolling"}, [], 0),
        ({"front": "2 polycarbonate"}, [], 0),
        ({"front": "2 alloy"}, ["external-cameras"], 0),
    ],
)
def test_alloy_windows_spoil_shots_from_their_side(edition, windows, extras, penalty):
    fight = given(chase(edition, interior=MMG, windows=windows, extras=extras), night=True)
    assert face_needed(fight, shot()) == PLAIN + penalty


@pytest.mark.parametrize(
    ("extras", "mounted", "smoke", "modifier"),
    [
        ([], False, "smoke", 2 * (-3 - 2)),
        (["targeting-system"], False, "none", 1 - 4),
        (["targeting-system"], True, "none", 2 - 4),
        (["night-vision"], False, "smoke", -3 - 2),
        (["thermal-vision"], False, "smoke", 2),
        (["thermal-vision"], False, "infrared", 2 - 3),
        (["external-cameras", "infrared-cameras"], False, "smoke", -2),
    ],
)
def test_targeting_gear_on_a_rainy_night(edition, extras, mounted, smoke, modifier):
    fight = given(chase(edition, exterior=TURRET if mounted else MMG, extras=extras), night=True, weather="light-rain")
    assert face_needed(fight, shot(smoke=smoke)) == PLAIN - modifier


def test_countermeasures_cancel_a_targeting_system(edition):
    assert face_needed(duel(edition, car(10, interior="ecm"), interior=MMG, extras="targeting-system"), shot()) == PLAIN


def test_aiming_is_a_complex_action_at_minus_3_with_no_side_bonus(edition):
    fight, aimed = chase(edition, exterior=TURRET), shot(side="left", aim="tire", shots=1)
    assert face_needed(fight, aimed) == PLAIN + 3
    after = play(fight, aimed, 2).state("A")
    assert (after.points_spent, after.dice_spent) == ((2,), 1)
    assert refused(given(fight, "A", dice_spent=9), aimed)


def test_a_cyberlink_aims_without_a_handling_die(edition):
    fight = chase(edition, exterior=TURRET, extras="bci-cyberlink")
    assert play(fight, shot(aim="tire", shots=1), 2).state("A").dice_spent == 0


def test_a_gunner_at_the_controls_aims_at_plus_2_and_spends_no_die(edition):
    fight = chase(edition, exterior=TURRET, interior=GUNNER_SEAT, crew=WITH_GUNNER)
    assert face_needed(fight, shot(aim="tire", by=1)) == -4 + 3 - 2
    assert play(fight, shot(aim="tire", by=1, shots=1), 2).state("A").dice_spent == 0


def test_no_aiming_with_a_fixed_gun_or_flames_or_through_smoke_or_at_what_is_inside(edition):
    assert refused(chase(edition, interior=MMG), shot(aim="tire"))
    assert refused(chase(edition, exterior=turret(gun("flamethrower", 1))), shot("flamethrower", aim="tire"))
    fight = duel(edition, car(interior=MMG), exterior=TURRET)
    assert refused(fight, shot(aim="tire", smoke="smoke"))
    assert refused(fight, shot(aim="item", item=place(fight, "B", "mmg")))


@pytest.mark.parametrize(
    ("weapon", "ammo", "feet", "deflects_on", "damage"),
    [
        ("gatling-gun", "armor-piercing", 20, 5, 7),
        ("auto-shotgun", "he", 90, 2, 9),
        ("auto-shotgun", "apfds", 20, 4, 8),
        ("auto-shotgun", "shot", 10, 2, 11),
        ("auto-shotgun", "shot", 50, 2, 9),
        ("auto-shotgun", "shot", 51, 2, 6),
        ("auto-shotgun", "shot", 61, 2, 3),
        ("auto-shotgun", "shot", 200, 2, 0),
    ],
)
def test_special_rounds_when_the_dice_come_to_7(edition, weapon, ammo, feet, deflects_on, damage):
    fight = duel(edition, car(armor={"rear": "4 plastic"}), interior=gun(weapon, f"20 {ammo}"))
    played = play(fight, shot(weapon, feet=feet, shots=1), 0, 7)
    assert (asked(played)[0], played.state("B").armor["rear"]) == ((1, deflects_on), 100 - damage)


def test_shot_hits_more_easily(edition):
    assert face_needed(chase(edition, interior=gun("auto-shotgun", "20 shot")), shot("auto-shotgun")) == PLAIN - 1


def test_flames_burn_everything_in_the_cone_with_no_roll_to_hit(edition):
    fight = table(edition, A=car(30, interior=gun("flamethrower", 2)), B=car(armor={"rear": "1 steel"}), C=0)
    assert refused(fight, shot("flamethrower", feet=76))
    played = play(fight, shot("flamethrower", feet=75, modifier=-20, others=(InCone("C", "front"),)), 7, 0, 5)
    assert asked(played) == [2, (1, 5), 2]
    assert (played.state("B").hull, played.state("B").armor["rear"], played.state("C").hull) == (46, 27, 45)
    assert [len(played.state(name).fires) for name in "ABC"] == [0, 1, 1]


@pytest.mark.parametrize(("facing", "fires"), [("front", ["front"]), ("rear", [])])
def test_flames_fired_forward_at_over_30_mph_blow_back(edition, facing, fires):
    fight = duel(edition, speed=31, interior=gun("flamethrower", 2, facing=facing))
    assert [fire.place for fire in play(fight, shot("flamethrower"), 2).state("A").fires] == fires


def dirty_gatling(edition):
    fight = chase(edition, interior=gun("gatling-gun", 100))
    return fight.do(do.Override("A", f"parts.{place(fight, 'A', 'gatling-gun') + 1}.dirty", "true"))


def test_a_dirty_gatling_gun_jams_on_a_1_until_a_full_turn_clears_it(edition):
    fight, burst = dirty_gatling(edition), shot("gatling-gun", modifier=-20)
    assert part(fight.do(burst, 2), "A", "gatling-gun").rounds == (80,)
    fight = turn_of(fight.do(burst, 1), "A")
    assert part(fight, "A", "gatling-gun").rounds == (100,)
    assert refused(fight, burst)
    fight = fight.do(do.Work("A", "clear-jam", place(fight, "A", "gatling-gun")))
    assert fight.car("A").state.points_spent == (2,)
    assert not refused(turn_of(fight, "A"), burst)


def test_an_empty_drum_takes_a_turn_to_change(edition):
    fight, burst = chase(edition, interior=gun("auto-shotgun", 60)), shot("auto-shotgun", modifier=-20)
    left = []
    for _ in range(10):
        fight = fight if refused(fight, burst) else fight.do(burst)
        left.append(part(fight, "A", "auto-shotgun").rounds[0])
        fight = turn_of(fight, "A")
    assert left == [56, 52, 48, 44, 40, 36, 32, 30, 30, 26]


@pytest.mark.parametrize(
    ("rules", "fields", "modifier"),
    [
        ("combat: {targeting: {side: 3}}", {"side": "left"}, 3),
        ("combat: {targeting: {aimed: -1}}", {"aim": "tire"}, -2),
        ("combat: {targeting: {smoke: -1}}", {"smoke": "smoke"}, -2),
        ("combat: {targeting: {concealment: -1}}", {"concealed": True}, -2),
        ("combat: {targeting: {fog: -1, night-multiplier: 3}}", {"fog": True}, -3),
        ("combat: {targeting: {net-speed: {1: {to-hit: 2}}}}", {}, 2),
        ("catalogue: {mounts: {turret: {computer-gunnery: 5}}}", {}, 3),
        ("catalogue: {guns: {mmg: {attack: {to-hit: 2}}}}", {}, 2),
        ("turn: {hit-ratings: {car-rear: {hr: 3}}}", {}, -3),
    ],
)
def test_a_shot_by_night_follows_a_house_rule(edition, rules, fields, modifier):
    fight = given(chase(house(edition, rules), exterior=TURRET), night=True)
    assert face_needed(fight, shot(**fields)) == PLAIN - modifier


def test_jams_and_flames_follow_a_house_rule(edition):
    club = house(edition, "catalogue: {guns: {gatling-gun: {jams-on: 3}, flamethrower: {cone: {length: 30}}}}")
    assert part(dirty_gatling(club).do(sure(shot("gatling-gun")), 3), "A", "gatling-gun").jammed
    assert refused(chase(club, interior=gun("flamethrower", 1)), shot("flamethrower", feet=31))


@pytest.mark.parametrize(
    ("mishap", "totals"), [(do.Damage("A", "rear", 50), []), (do.FaceHazard("A", "crash", 1), [11, 2])]
)
def test_a_wreck_or_a_rolling_car_cannot_fire(edition, mishap, totals):
    assert refused(play(duel(edition, speed=50, interior=MMG), mishap, *totals).fight, shot())


def test_a_shotgun_cannot_fire_from_a_drum_that_is_not_in_it(edition):
    fight = chase(edition, interior=gun("auto-shotgun", ["30 he", "30 shot"]))
    fight = turn_of(fight.do(shot("auto-shotgun", modifier=-20)), "A")
    assert refused(fight, shot("auto-shotgun", lot=1))


def test_a_cone_with_the_wrong_cars_in_it_is_refused_before_any_roll(edition):
    fight = duel(edition, interior=gun("flamethrower", 2))
    assert all(refused(fight, shot("flamethrower", others=(InCone(name, "left"),))) for name in ("A", "B", "Nobody"))
