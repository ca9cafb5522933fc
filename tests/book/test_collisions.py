"""Collisions, as a fight plays them. The bare sedan has 50 HP, a motor of 14 in front, and a ram factor of 1."""

import pytest

from ballistic.fight import actions as do
from tests.book.table import car, experts, feet, given, house, next_round, play, refused, table

FOUR = {"interior": "3 passenger-seat", "crew": [{"name": name} for name in ("Ada", "Bo", "Cy", "Di")]}
GUN = {"item": "mmg", "rof": 5}


def ram(edition, striker, other, kind, *totals, **more):
    """A rams B, and neither driver loses control."""
    return play(experts(table(edition, A=striker, B=other)), do.Ram("A", "B", kind, **more), *totals)


def lost(played):
    """The hull HP that A and B have lost."""
    return tuple(played.fight.car(name).sheet.hp - played.state(name).hull for name in "AB")


def speeds(played):
    return tuple(played.fight.car(name).speed for name in "AB")


def armed(fight, name):
    number = next(n for n, item in enumerate(fight.car(name).sheet.items) if "explosive" in item.id)
    return fight.do(do.Work(name, "arm-ram", number))


@pytest.mark.parametrize(
    ("kind", "speed", "other", "dice", "damage"),
    [
        ("head-on", 30, 20, 2, 4 + 3),
        ("rear-end", 60, 20, 2, 4),
        ("t-bone", 50, 10, 2, 6),
        ("sideswipe", 61, 20, 1, 4),
        ("sideswipe", 62, 20, 2, 4),
        ("rear-corner", 61, 20, 1, 4),
    ],
)
def test_the_kind_gives_the_collision_speed_and_both_cars_take_one_roll(edition, kind, speed, other, dice, damage):
    begun = experts(table(edition, A=speed, B=other)).begin(do.Ram("A", "B", kind, "right"))
    assert begun.preview.needs.dice == dice
    assert lost(ram(edition, speed, other, kind, 4, *[2] * (kind == "rear-corner"), side="right")) == (damage, damage)


@pytest.mark.parametrize(
    ("speed", "dice", "plus"),
    [(10, 0, 3), (20, 1, 0), (40, 2, 0), (50, 2, 3), (60, 3, 0), (70, 3, 3), (80, 4, 0), (90, 4, 4), (110, 5, 5)],
)
def test_ram_damage_follows_the_table(edition, speed, dice, plus):
    hit = play(experts(table(edition, A=speed)), do.HitObject("A", 99), *[dice] * bool(dice))
    assert (hit.dice[:1], 50 - hit.state("A").hull) == ([dice] * bool(dice), dice + plus)


def test_cars_at_the_same_speed_use_the_first_row(edition):
    assert lost(ram(edition, 40, 40, "rear-end")) == (3, 3)


@pytest.mark.parametrize("action", [do.Ram("A", "B", "t-bone"), do.Ram("A", "Walker"), do.HitObject("A", 5)])
def test_a_car_that_has_not_moved_this_turn_strikes_nothing(edition, action):
    assert refused(table(edition, A=0, B=60).do(do.AddWalker("Walker")), action)


@pytest.mark.parametrize(
    ("rules", "striker", "other", "damage"),
    [
        ("", "compact", "sedan", (5, 5)),
        ("", "sedan", "compact", (7, 7)),
        ("switches: {ram-weight: each-own}", "compact", "sedan", (7, 5)),
        ("combat: {collisions: {weights: {2: {factor: 0.5}}}}", "compact", "sedan", (3, 3)),
    ],
)
def test_the_strikers_weight_sets_the_damage(edition, rules, striker, other, damage):
    assert lost(ram(house(edition, rules), car(60, body=striker), car(20, body=other), "rear-end", 7)) == damage


@pytest.mark.parametrize(("rules", "damage"), [("", 7), ("switches: {t-bone: plain}", 5)])
def test_a_t_bone_multiplies_the_damage_and_rounds_down_only_at_the_end(edition, rules, damage):
    hit = ram(house(edition, rules), car(40, body="compact"), 0, "t-bone", 7, side="right")
    assert lost(hit) == (damage, damage)


def test_the_t_bone_switch_leaves_a_house_rules_factor_for_another_kind(edition):
    rules = "switches: {t-bone: plain}\ncombat: {collisions: {kinds: {head-on: {factor: 2}}}}"
    assert lost(ram(house(edition, rules), 20, 20, "head-on", 4)) == (8, 8)


@pytest.mark.parametrize(
    ("kind", "shunt", "check"),
    [("sideswipe", "shunt", 7), ("sideswipe", "major-shunt", 6), ("rear-corner", "shunt", 8)],
)
def test_a_sideswipe_begins_with_a_shunt_and_misses_if_that_fails(edition, kind, shunt, check):
    action = do.Ram("A", "B", kind, shunt=shunt)
    missed = play(table(edition, A=40, B=40), action, 1, 2)
    assert (missed.checks, lost(missed)) == ([("A", check)], (0, 0))
    assert refused(table(edition, A=25, B=25), action)


@pytest.mark.parametrize("maneuver", ["t-stop", "bootlegger"])
def test_no_other_maneuver_makes_a_sideswipe(edition, maneuver):
    assert refused(table(edition, A=40, B=40), do.Ram("A", "B", "sideswipe", shunt=maneuver))


def test_a_sideswipe_pushes_the_other_car_the_whole_shunt_and_the_striker_half(edition):
    assert {15, 7.5} <= feet(ram(edition, 40, 40, "sideswipe", shunt="major-shunt"))


@pytest.mark.parametrize(("dodge", "damage"), [("clear", (0, 0)), ("touching", (3, 3))])
def test_evading_a_ram_costs_a_die_and_helps_only_if_the_car_gets_clear(edition, dodge, damage):
    hit = ram(edition, 30, 26, "rear-end", dodge=dodge)
    assert (hit.rolls, hit.state("B").dice_spent, lost(hit)) == ([], 1, damage)


def test_evading_a_ram_needs_more_than_25_mph_and_a_die(edition):
    action = do.Ram("A", "B", "rear-end", dodge="clear")
    assert refused(table(edition, A=40, B=25), action)
    assert refused(given(table(edition, A=40, B=30), "B", dice_spent=1), action)


@pytest.mark.parametrize(
    "action",
    [
        do.HitObject("A", 20, dodge="clear"),
        do.Ram("A", "B", dodge="clear"),
        do.Ram("A", "Walker", dodge="clear"),
    ],
)
def test_a_car_can_evade_an_object_a_wreck_or_a_pedestrian(edition, action):
    dodged = play(given(table(edition, A=40, B=0).do(do.AddWalker("Walker")), "B", hull=0), action)
    assert (dodged.rolls, dodged.state("A").dice_spent, dodged.fight.car("A").speed) == ([], 1, 40)


@pytest.mark.parametrize(
    ("kind", "own", "theirs", "damage"),
    [
        ("head-on", ["ram-bumper"], [], (2, 6)),
        ("head-on", ["spiked-ram"], [], (2, 8)),
        ("head-on", [], ["spiked-ram"], (4, 2)),
        ("head-on", ["ram-bumper"], ["ram-bumper"], (2, 3)),
        ("rear-end", [], ["ram-bumper"], (4, 4)),
        ("head-on", ["wheelspikes"], [], (4, 4)),
        ("sideswipe", ["ram-bumper"], [], (4, 4)),
        ("sideswipe", ["wheelspikes"], [], (4, 8)),
        ("sideswipe", [], ["wheelspikes"], (4, 4)),
    ],
)
def test_ram_gear_counts_on_its_facing_and_adds_damage_only_for_the_striker(edition, kind, own, theirs, damage):
    assert lost(ram(edition, car(40, extras=own), car(0, extras=theirs), kind, 4)) == damage


def test_an_explosive_ram_goes_off_once_if_it_is_armed_and_can_be_deflected(edition):
    cars = {"A": car(10, extras=["ram-bumper", "explosive-ram"]), "B": car(0, armor={"rear": "3 plastic"})}
    fight, action = experts(table(edition, **cars)), do.Ram("A", "B", "rear-end")
    assert play(fight, action, 0).dice == [1]
    fight = armed(fight, "A")
    assert fight.car("A").state.points_spent == (0,)
    blast = play(fight, action, 0, 0, 10)
    assert [(roll.dice, roll.each_needs) for roll in blast.rolls] == [(1, 3), (1, 5), (3, None)]
    assert blast.state("B").armor["rear"] == 75 - 2 - 13
    assert play(next_round(blast.fight), action, 0).dice == [1]


def test_an_explosive_ram_goes_off_when_its_own_car_is_struck_on_that_facing(edition):
    fight = armed(experts(table(edition, B=car(0, extras="rear-explosive-ram"), A=10)), "B").do(do.NextTurn())
    assert lost(play(fight, do.Ram("A", "B", "head-on"))) == (3, 3)
    assert lost(play(fight, do.Ram("A", "B", "rear-end"), 3)) == (3 + 6, 3)


def test_wheelspikes_attack_each_tire_on_the_struck_side(edition):
    hit = ram(edition, car(40, extras="wheelspikes"), 40, "sideswipe", side="right", at_tires=True)
    assert (hit.state("B").motion.tires, lost(hit)) == ((10, 1, 10, 1), (3, 6))
    assert refused(experts(table(edition, A=40, B=40)), do.Ram("A", "B", "sideswipe", at_tires=True))


def test_wheelguards_roll_to_deflect_wheelspikes_for_each_tire(edition):
    guarded = car(40, wheelguards={"left": "1 kevlar"})
    hit = ram(edition, car(40, extras="wheelspikes"), guarded, "sideswipe", 1, 1, at_tires=True)
    assert [(roll.dice, roll.each_needs) for roll in hit.rolls] == [(1, 6), (1, 6)]
    assert (hit.state("B").motion.tires, hit.state("B").wheelguards["left"]) == ((10,) * 4, 10)


@pytest.mark.parametrize(("deflected", "armor"), [(0, 27), (1, 30)])
def test_damage_is_dealt_round_hull_armor_and_each_outside_item(edition, deflected, armor):
    other = car(0, armor={"rear": "1 steel"}, exterior=[GUN, {"item": "turret", "holds": [GUN, GUN]}])
    hit = ram(edition, 40, other, "rear-end", 10, deflected)
    struck = hit.fight.car("B")
    outside = [n for n, item in enumerate(struck.sheet.items) if item.zone == "exterior"]
    assert (hit.rolls[1].dice, hit.rolls[1].each_needs) == (1, 5)
    assert (struck.state.hull, struck.state.armor["rear"]) == (47, armor)
    assert [struck.sheet.items[n].hp - struck.state.parts[n].hp for n in outside] == [2, 2, 0, 0]


def test_pierce_makes_the_armors_share_harder_to_deflect(edition):
    hit = ram(edition, car(10, extras="spiked-ram"), car(0, armor={"rear": "1 steel"}), "rear-end")
    assert hit.rolls[0].each_needs == 6


@pytest.mark.parametrize(("armor", "gun", "totals", "hull"), [(1, 1, [9, 0], 7), (0, 10, [9], 5), (0, 0, [9], 9)])
def test_what_armor_or_an_item_cannot_take_goes_to_the_hull(edition, armor, gun, totals, hull):
    fight = experts(table(edition, A=40, B=car(0, armor={"rear": "1 steel"}, exterior=GUN)))
    fight = given(fight, "B", armor__rear=armor, parts__2__hp=gun)
    assert lost(play(fight, do.Ram("A", "B", "rear-end"), *totals))[1] == hull


@pytest.mark.parametrize(
    ("kind", "layout", "motor", "wounds"),
    [
        ("head-on", "front", 11, 0),
        ("rear-end", "front", 14, 0),
        ("rear-end", "rear", 11, 0),
        ("sideswipe", "front", 14, 3),
    ],
)
def test_half_the_hulls_share_reaches_the_powerplant_or_the_driver(edition, kind, layout, motor, wounds):
    state = ram(edition, 40, car(0, layout=layout), kind, 6).state("B")
    assert (state.parts[0].hp, state.crew[0].wounds) == (motor, wounds)


@pytest.mark.parametrize(
    ("rules", "rolled", "wounds"),
    [("", 10, 0), ("", 11, 2), ("", 16, 4), ("combat: {collisions: {injury-over: 5, injury-share: 1/3}}", 9, 3)],
)
def test_over_10_damage_hurts_everyone_inside_by_a_quarter(edition, rules, rolled, wounds):
    hit = ram(house(edition, rules), 60, car(0, **FOUR), "rear-end", rolled)
    assert [person.wounds for person in hit.state("B").crew] == [wounds] * 4


@pytest.mark.parametrize(("rolled", "driven"), [(23, True), (24, False)])
def test_over_5_wounds_at_once_knock_a_driver_out(edition, rolled, driven):
    hit = ram(house(edition, "turn: {objects: {human: {hp: 20}}}"), 80, 0, "rear-end", rolled)
    assert hit.fight.car("B").driven == driven


@pytest.mark.parametrize(
    ("speed", "side", "stun"), [(59, "left", [1, 0, 1, 0]), (60, "right", [0, 2, 0, 2]), (70, "right", [0, 3, 0, 3])]
)
def test_a_t_bone_stuns_those_on_the_struck_side(edition, speed, side, stun):
    hit = ram(edition, speed, car(0, **FOUR), "t-bone", 3, 1, 1, side=side)
    assert [person.stun for person in hit.state("B").crew] == stun


def test_a_stun_roll_below_0_is_no_stun(edition):
    hit = ram(house(edition, "combat: {collisions: {stun: 1d-3}}"), 20, 0, "t-bone", 1, 1)
    assert hit.state("B").crew[0].stun == 0


@pytest.mark.parametrize(("rolled", "spared"), [(20, True), (21, False)])
def test_a_safety_seat_spares_its_occupant_up_to_20_damage(edition, rolled, spared):
    other = car(0, extras="driver-safety-seat", interior=["passenger-seat", "safety-seat"], crew=FOUR["crew"][:3])
    crew = ram(house(edition, "switches: {t-bone: plain}"), 80, other, "t-bone", rolled).state("B").crew
    assert [person.wounds + person.stun == 0 for person in crew] == [spared, False, spared]


def test_a_helmet_softens_a_collision(edition):
    other = car(0, interior="passenger-seat", crew=[{"name": "Ada", "gear": "racing-helmet"}, {"name": "Bo"}])
    helmeted, bare = ram(edition, 60, other, "rear-end", 16).state("B").crew
    assert helmeted.wounds < bare.wounds == 4


def test_each_car_checks_for_its_own_damage_at_its_speed_before_the_hit(edition):
    fight = table(edition, dice=2, A=car(80, extras="ram-bumper"), B=60)
    assert dict(play(fight, do.Ram("A", "B", "rear-end"), 6).checks) == {"A": 3 + 4, "B": 5 + 1}


def test_a_driver_who_is_hurt_checks_for_that_before_the_collision(edition):
    hit = play(table(edition, dice=3, A=40), do.HitObject("A", 99), 11, spend=[2, 2])
    assert hit.checks == [("A", 6), ("A", 7)]


@pytest.mark.parametrize(("kind", "speed", "table_for_b"), [("head-on", 20, 1), ("rear-end", 50, 2)])
def test_a_failed_check_means_table_1_or_table_2_if_rear_ended(edition, kind, speed, table_for_b):
    fight, totals = table(edition, A=speed, B=20), [2, 1] if table_for_b == 2 else [2]
    hit = play(fight, do.Ram("A", "B", kind), 4, *totals, 2, spend=[0, 0])
    assert (hit.state("A").tables_rolled, hit.state("B").tables_rolled) == ((1,), (table_for_b,))


def test_a_car_hit_on_its_rear_corner_goes_straight_to_table_2(edition):
    hit = ram(edition, 40, 40, "rear-corner", 2, 1)
    assert (hit.dice, hit.state("B").tables_rolled) == ([2, 1], (2,))


def test_neither_a_stopped_car_nor_a_new_wreck_makes_a_check(edition):
    hit = play(given(table(edition, A=40, B=0), "A", hull=4), do.Ram("A", "B", "rear-end"), 4)
    assert (hit.checks, hit.dice, speeds(hit)) == ([], [2], (0, 0))


@pytest.mark.parametrize(
    ("rules", "kind", "before", "after"),
    [
        ("", "head-on", (30, 10), (20, 0)),
        ("", "head-on", (10, 30), (0, 20)),
        ("", "rear-end", (45, 20), (30, 20)),
        ("combat: {collisions: {average-to: 1}}", "rear-end", (45, 20), (32, 20)),
        ("", "t-bone", (40, 10), (0, 10)),
        ("", "sideswipe", (50, 10), (50, 10)),
    ],
)
def test_the_cars_slow_down_and_never_speed_up(edition, rules, kind, before, after):
    assert speeds(ram(house(edition, rules), *before, kind, 2, side="right")) == after


@pytest.mark.parametrize(
    ("rules", "extras", "hp", "taken", "speed"),
    [
        ("", [], 8, 8, 30),
        ("", [], 9, 8, 0),
        ("", ["ram-bumper"], 12, 4, 30),
        ("combat: {collisions: {breaking-slows: 25}}", [], 8, 8, 15),
    ],
)
def test_a_car_smashes_through_an_object_or_stops(edition, rules, extras, hp, taken, speed):
    hit = play(experts(table(house(edition, rules), A=car(40, extras=extras))), do.HitObject("A", hp), 8)
    assert (50 - hit.state("A").hull, hit.fight.car("A").speed) == (taken, speed)


@pytest.mark.parametrize(("keys", "wounds"), [({}, 3), ({"body": "compact"}, 2), ({"extras": "spiked-ram"}, 9)])
def test_a_pedestrian_takes_the_ram_damage_and_the_car_only_a_hazard(edition, keys, wounds):
    hit = play(table(edition, A=car(20, **keys)).do(do.AddWalker("Walker")), do.Ram("A", "Walker"), 3)
    assert (hit.fight.board.walker("Walker").person.wounds, hit.checks) == (wounds, [("A", 6)])
    assert (hit.state("A").hull, hit.fight.car("A").speed) == (hit.fight.car("A").sheet.hp, 20)


@pytest.mark.parametrize(
    ("rules", "damage", "dice"), [("", 9, []), ("", 10, [1]), ("combat: {wrecks: {debris-from: 5}}", 5, [1])]
)
def test_10_hull_damage_at_once_rolls_a_die_for_debris(edition, rules, damage, dice):
    assert play(table(house(edition, rules), A=0), do.Damage("A", "rear", damage)).dice == dice


def test_a_collision_and_a_roll_drop_debris_too(edition):
    assert ram(edition, 40, 0, "rear-end", 10).dice == [2, 1, 1]
    assert play(table(edition, A=60), do.FaceHazard("A", "crash", 1), 11, 10).dice == [2, 2, 1]


@pytest.mark.parametrize(("rolled", "speed"), [(7, 0), (8, 30)])
def test_a_wreck_stops_and_is_rammed_as_an_object_with_a_share_of_its_hp(edition, rolled, speed):
    fight = experts(table(house(edition, "combat: {wrecks: {hp-share: 1/6}}"), A=40, B=60))
    fight = play(fight, do.Damage("B", "rear", 50)).fight
    assert fight.car("B").speed == 0
    assert play(fight, do.Ram("A", "B"), rolled).fight.car("A").speed == speed


@pytest.mark.parametrize(
    ("rules", "damage", "pieces"), [("", 59, 0), ("", 60, 4), ("combat: {wrecks: {junk-at: -5}}", 55, 4)]
)
def test_at_minus_10_a_car_comes_apart_into_1d_pieces(edition, rules, damage, pieces):
    broken = play(table(house(edition, rules), A=0), do.Damage("A", "rear", damage), 4)
    assert (broken.dice, broken.state("A").pieces) == ([1], pieces)


@pytest.mark.parametrize(("rolled", "speed"), [(5, 0), (6, 30)])
def test_the_pieces_of_junk_share_half_the_cars_hp(edition, rolled, speed):
    fight = play(experts(table(edition, A=40, B=0)), do.Damage("B", "rear", 60), 4).fight
    assert play(fight, do.Ram("A", "B"), rolled).fight.car("A").speed == speed


def test_wheelspikes_hurt_the_motors_in_the_hubs_that_they_strike(edition):
    hubs = car(40, powerplant="4 small", upgrades="in-hub")
    hit = ram(edition, car(40, extras="wheelspikes"), hubs, "sideswipe", side="right", at_tires=True)
    assert [motor.hp for motor in hit.state("B").parts[:4]] == [7, 0, 7, 0]


def test_a_dodge_that_cannot_be_made_is_refused_before_the_shunt_is_rolled(edition):
    assert refused(table(edition, A=40, B=25), do.Ram("A", "B", "sideswipe", dodge="clear"))
