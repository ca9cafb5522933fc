"""Dice and the turn, as a fight plays it."""

import pytest

from ballistic.fight import actions as do
from tests.book.table import car, given, house, next_round, play, refused, seated, table

GUNS = {"exterior": [{"item": "3 mmg", "rof": 5, "ammo": 100}]}
CREW = [{"name": "Driver"}, {"name": "Gunner"}]
CURB = do.FaceHazard("A", "curb")


def shot(weapon="mmg", **more):
    return do.Shoot("A", weapon, **{"target": "B", "side": "rear", "feet": 30, **more})


def guns(fight):
    return [str(number) for number in fight.car("A").numbers("gun")]


def needs(fight, action):
    return fight.begin(action).preview.needs


@pytest.mark.parametrize(("faces", "passes"), [((1, 3), True), ((1, 2), False)])
def test_handling_dice_are_added_up_with_drive_added_once(edition, faces, passes):
    begun = table(edition, dice=1, A=40).begin(CURB).spend(2).enter(*faces)
    assert bool(begun.preview.after) == passes


@pytest.mark.parametrize(("gunnery", "each_needs"), [(0, 6), (2, 4), (3, 3)])
def test_each_shot_is_one_die_with_gunnery_added_to_it(edition, gunnery, each_needs):
    fight = given(table(edition, A=car(20, **GUNS), B=20), "A", crew__1__skills__gunnery=gunnery)
    roll = needs(fight, shot(modifier=-6))
    assert (roll.dice, roll.each_needs) == (5, each_needs)


def test_a_driver_with_no_skills_given_has_drive_2_and_gunnery_2(edition):
    driver = table(edition, A=car(crew=[{"name": "Ada"}])).car("A").driver
    assert (driver.skill("drive"), driver.skill("gunnery")) == (2, 2)


def test_the_highest_die_plus_drive_goes_first_in_every_round(edition):
    start = play(seated(edition, A=car(drive=1), B=car(drive=4), C=car(drive=2)), do.Start(), 5, 3, 1)
    assert start.dice == [1, 1, 1]
    fight, turns = start.fight, []
    for _ in range(6):
        turns.append((fight.state.round, fight.state.turn))
        fight = fight.do(do.NextTurn())
    assert turns == [(1, "B"), (1, "A"), (1, "C"), (2, "B"), (2, "A"), (2, "C")]


def test_a_car_that_joins_later_goes_last_and_still_rolls_for_its_dice(edition):
    fight = table(edition, A=0, B=0).add("typhoon", name="C").enter(6).apply()
    assert (fight.state.order, fight.car("C").state.reflex_dice) == (("A", "B", "C"), 6 + 2 - 4)
    assert fight.car("C").state.reflex == 6 + 2


def test_tied_drivers_roll_a_die_each_until_the_tie_is_broken(edition):
    start = play(seated(edition, A=0, B=0, C=0), do.Start(), 3, 3, 4, 2, 2, 1, 6)
    assert start.dice == [1] * 7
    assert start.fight.state.order == ("C", "B", "A")


def test_a_tie_is_broken_with_one_die_whatever_the_reflex_roll(edition):
    fight = seated(house(edition, "turn: {reflex: {roll: 2d}}"), A=0, B=0)
    assert play(fight, do.Start(), 7, 7, 2, 6).dice == [2, 2, 1, 1]


@pytest.mark.parametrize(
    ("rules", "rolled", "pool"),
    [
        ("", 2, 1),
        ("", 3, 2),
        ("", 6, 5),
        ("switches: {reflex: natural}", 4, 1),
        ("switches: {reflex: natural}", 6, 3),
        ("turn: {reflex: {dice-above: 6}}", 6, 3),
    ],
)
def test_each_point_of_reflexes_over_4_is_a_handling_die_in_every_turn(edition, rules, rolled, pool):
    fight = seated(house(edition, rules), A=40).do(do.Start(), rolled)
    assert needs(fight, CURB).most.dice == needs(next_round(fight), CURB).most.dice == pool


def test_dice_points_and_shots_come_back_only_as_your_own_turn_opens(edition):
    fight = table(edition, dice=2, A=car(40, **GUNS), B=40)
    first, second, third = guns(fight)
    fight = play(fight, CURB, spend=[2]).fight
    for gun in first, second:
        fight = play(fight, shot(gun, modifier=-6), 0).fight
    assert refused(fight, shot(third))
    fight = fight.do(do.NextTurn())
    assert needs(fight, CURB).most.dice == 1
    fight = fight.do(do.NextTurn())
    assert needs(fight, CURB).most.dice == 3
    assert needs(fight, shot(first, modifier=-6)).dice == 5


def test_what_is_left_over_is_settled_in_order_before_anything_else(edition):
    keys = {"powerplant": "350ci", "fuel": 10, "interior": "passenger-seat", "crew": CREW}
    fight = table(edition, A=car(100, **keys))
    fight = play(fight, do.Wound("A", 1, 5)).fight
    fight = play(fight, do.Damage("A", "350ci", 1), 8).fight
    fight = play(fight, do.FaceHazard("A", "curb", modifier=20), 13, 2, spend=[0]).fight.do(do.NextTurn())
    assert [item.kind for item in fight.state.due] == ["occupant", "fire", "engine", "roll"]
    assert refused(fight, do.NextTurn())


def test_the_speed_phase_comes_before_maneuvers_and_attacks(edition):
    fight = table(edition, A=car(40, **GUNS), B=40)
    for action in do.Steer("A", "bend", 15), shot():
        assert not refused(fight.do(do.SetSpeed("A", 45)), action)
        assert refused(play(fight, action).fight, do.SetSpeed("A", 45))


@pytest.mark.parametrize(
    "action",
    [
        do.HitObject("A", 99),
        do.HitObject("A", 1),
        do.FaceHazard("A", "pothole"),
    ],
)
def test_the_speed_phase_is_over_once_the_move_has_met_something(edition, action):
    fight = play(table(edition, dice=2, A=20), action).fight
    assert refused(fight, do.SetSpeed("A", fight.car("A").speed + 5))


@pytest.mark.parametrize(
    ("rules", "attacks"), [("", 2), ("turn: {action-points: 3}", 3), ("turn: {actions: {simple: {points: 2}}}", 1)]
)
def test_an_attack_costs_one_of_two_points_and_driving_costs_none(edition, rules, attacks):
    fight = table(house(edition, rules), A=car(40, **GUNS), B=40)
    fight, made = fight.do(do.SetSpeed("A", 35)).do(do.Steer("A", "bend", 15)), 0
    for gun in guns(fight):
        if not refused(fight, shot(gun)):
            fight, made = play(fight, shot(gun, modifier=-6), 0).fight, made + 1
    assert made == attacks


def test_an_aimed_shot_is_a_complex_action_that_takes_both_points(edition):
    fight = table(edition, A=car(20, exterior={"item": "turret", "holds": GUNS["exterior"]}), B=20)
    first, second, _ = guns(fight)
    assert refused(play(fight, shot(first, aim="tire", tire="rear-left", modifier=-4), 0).fight, shot(second))


def test_a_gunner_has_points_of_their_own(edition):
    fight = table(edition, A=car(20, interior=["gun-controls", "passenger-seat"], crew=CREW, **GUNS), B=20)
    first, second, third = guns(fight)
    for gun in first, second:
        fight = play(fight, shot(gun, by=0, modifier=-6), 0).fight
    assert refused(fight, shot(third, by=0))
    assert not refused(fight, shot(third, by=1))


@pytest.mark.parametrize(("rules", "can_fire"), [("", False), ("turn: {points-lost-while-stunned: 1}", True)])
def test_a_stunned_character_has_two_points_fewer(edition, rules, can_fire):
    fight = given(table(house(edition, rules), A=car(20, **GUNS), B=20), "A", crew__1__state="stunned")
    assert refused(fight, shot()) != can_fire
    assert not refused(fight, do.SetSpeed("A", 25))


def test_a_full_turn_action_leaves_no_time_for_maneuvers(edition):
    fight = table(edition, A=car(20, **GUNS))
    gun, bend = int(guns(fight)[0]), do.Steer("A", "bend", 15)
    fight, clear = given(fight, "A", **{f"parts__{gun + 1}__jammed": True}), do.Work("A", "clear-jam", gun)
    assert refused(play(fight, clear).fight, bend)
    assert refused(fight.do(bend), clear)


def test_the_crew_of_a_wreck_have_their_action_points_once_a_round(edition):
    crew = [{"name": "Driver", "gear": ["3 frag-grenade"]}]
    fight = play(table(edition, A=20, B=car(crew=crew)), do.Damage("B", "rear", 50)).fight
    throws = [do.HandShot("B", hand, target="A", side="rear", feet=20, modifier=-20) for hand in range(3)]
    fight = fight.do(throws[0]).do(throws[1])
    assert refused(fight, throws[2])
    assert not refused(fight.do(do.NextTurn()), throws[2])


def test_hull_armor_tires_and_powerplant_each_have_their_own_hit_points(edition):
    fight = table(edition, A=car(body="midsize", armor={"rear": "1 steel"}))
    for place, amount in ("rear", 33), ("front-left", 4), ("large", 5):
        fight = play(fight, do.Damage("A", place, amount)).fight
    state = fight.car("A").state
    assert (state.hull, state.armor["rear"], state.motion.tires, state.parts[0].hp) == (37, 0, (6, 10, 10, 10), 9)


@pytest.mark.parametrize(("rules", "hp"), [("", 5), ("turn: {objects: {human: {hp: 8}}}", 8)])
def test_a_human_has_5_hit_points(edition, rules, hp):
    assert table(house(edition, rules), A=0).car("A").driver.hp == hp


# A shot at a car's side has +1 to hit.
@pytest.mark.parametrize(("side", "each_needs"), [("rear", 4), ("left", 3)])
@pytest.mark.parametrize("armor", [{}, {"rear": "4 steel", "left": "4 steel"}])
def test_a_car_has_hit_rating_0_whatever_its_armor(edition, side, each_needs, armor):
    fight = table(edition, A=car(5, **GUNS), B=car(5, armor=armor))
    assert needs(fight, shot(side=side, modifier=-6)).each_needs == each_needs


def test_a_human_has_hit_rating_4(edition):
    fight = table(edition, A=car(5, **GUNS)).do(do.AddWalker("B"))
    assert needs(fight, shot()).each_needs == 2


@pytest.mark.parametrize(("row", "side"), [("car-rear", "rear"), ("car-side", "left")])
def test_a_house_rule_changes_a_cars_hit_rating(edition, row, side):
    fight = table(house(edition, f"turn: {{hit-ratings: {{{row}: {{hr: 2}}}}}}"), A=car(5, **GUNS), B=5)
    action = shot(side=side, modifier=-6)
    assert needs(fight, action).each_needs == needs(table(edition, A=car(5, **GUNS), B=5), action).each_needs + 2
