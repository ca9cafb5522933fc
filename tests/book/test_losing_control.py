"""Losing control, as a fight plays it. The bare sedan has 50 HP, and tires of 10."""

import pytest

from ballistic.fight import actions as do
from tests.book.table import car, experts, feet, given, house, next_round, play, refused, table

CRASH = do.FaceHazard("A", "crash", 1)
FISHTAIL = do.FaceHazard("A", "crash", 2)
SETTLE = do.SettleDue()
SKIDS = ("moderate-skid", "minor-skid", "trivial-skid")


def badly(fight, total, *more, modifier=20):
    """Miss a check by enough to roll three dice on Crash Table 1."""
    return play(fight, do.FaceHazard("A", "curb", modifier=modifier), total, *more, spend=[0])


def rolled_on(played, *totals):
    """The next turn of a roll."""
    return play(played.fight.do(do.NextTurn()), SETTLE, *totals)


@pytest.mark.parametrize(
    ("rules", "missed_by", "dice"),
    [("", 5, 2), ("", 6, 3), ("crashes: {dice: {bad-miss: 5}}", 5, 3), ("crashes: {dice: {bad: 4}}", 6, 4)],
)
def test_a_bad_miss_rolls_an_extra_crash_die(edition, rules, missed_by, dice):
    crashed = badly(table(house(edition, rules), A=40), 4, modifier=missed_by - 4)
    assert (crashed.dice, crashed.state("A").dice_spent) == ([dice], 0)


@pytest.mark.parametrize(
    ("totals", "slide", "lost", "tires", "to_hit", "queued"),
    [
        ([2], 5, 5, 10, -1, ()),
        ([3, 4], 10, 15, 10, -2, SKIDS[2:]),
        ([5, 6], 15, 30, 9, -3, SKIDS[1:]),
        ([7, 8], 20, 50, 7, -4, SKIDS),
    ],
)
def test_a_skid_costs_speed_tires_and_aim_and_queues_each_milder_one(
    edition, totals, slide, lost, tires, to_hit, queued
):
    for total in totals:
        skid = play(table(edition, A=100), CRASH, total)
        motion = skid.state("A").motion
        assert (skid.dice, motion.speed, motion.tires, motion.queued) == ([2], 100 - lost, (tires,) * 4, queued)
        assert skid.state("A").skid_to_hit == to_hit
        assert slide in feet(skid)


def test_the_maneuver_that_was_tried_does_not_happen(edition):
    failed = play(table(edition, A=40), do.Steer("A", "drift", 15, 60, 10), 1, 2)
    assert (failed.fight.car("A").speed, failed.state("A").motion.tires) == (35, (10,) * 4)


@pytest.mark.parametrize(
    "shot",
    [
        do.Shoot("A", "mmg", target="B", side="rear", feet=10, modifier=-5),
        do.HandShot("A", target="B", side="rear", feet=10, modifier=-5, toward="left"),
    ],
)
def test_a_skid_spoils_attacks_until_the_next_turn(edition, shot):
    crew = [{"name": "Ada", "gear": "submachine-gun", "skills": {"drive": 2, "gunnery": 2, "small-arms": 3}}]
    fight = table(edition, A=car(40, exterior={"item": "mmg", "rof": 5, "ammo": 100}, crew=crew), B=35)
    skidded = play(fight, CRASH, 2).fight
    now, later = (one.begin(shot).preview.needs.each_needs for one in (skidded, next_round(skidded)))
    assert now == later + 1


def test_the_skids_come_one_a_turn_each_with_a_chance_to_regain_control(edition):
    played, seen = play(table(edition, A=110), CRASH, 7), []
    for _ in SKIDS:
        played = play(played.fight.do(do.NextTurn()), SETTLE, spend=[0])
        seen.append((played.checks[0][1], played.dice, played.fight.car("A").speed))
    assert seen == [(11 + 1, [], 30), (9, [], 15), (7, [], 10)]
    assert not next_round(played.fight).state.due


def test_a_car_that_stops_skids_no_more(edition):
    assert not next_round(play(table(edition, A=50), CRASH, 7).fight).state.due


@pytest.mark.parametrize(("totals", "queued"), [((3, 7), SKIDS), ((7, 3), SKIDS)])
def test_only_a_worse_result_replaces_the_skids_to_come(edition, totals, queued):
    fight = table(edition, A=100)
    for total in totals:
        fight = play(fight, CRASH, total).fight
    assert fight.car("A").state.motion.queued == queued


def test_regaining_control_cancels_every_skid_and_costs_this_turns_dice(edition):
    regained = rolled_on(play(table(edition, dice=1, A=100), CRASH, 7), 9)
    state = regained.state("A")
    assert (state.motion.speed, state.motion.queued, state.dice_spent) == (50, (), 2)
    assert not refused(regained.fight, do.SetSpeed("A", 60))


def test_failing_to_regain_control_takes_the_speed_phase_with_no_crash_roll(edition):
    failed = rolled_on(play(table(edition, A=100), CRASH, 7), 1)
    assert (failed.dice, failed.fight.car("A").speed) == ([1], 20)
    assert refused(failed.fight, do.SetSpeed("A", 25))


def test_a_car_that_has_crashed_skips_further_checks_from_the_same_cause(edition):
    fight = given(table(edition, dice=3, A=100), "A", motion__tires__1=1)
    skid = play(fight, CRASH, 5)
    assert (skid.checks, skid.dice, skid.state("A").motion.blowouts) == ([], [2], 1)


@pytest.mark.parametrize(
    "action",
    [
        do.HitObject("A", 1, knock_on=True),
        do.Ram("A", "B", "rear-end", knock_on=True),
        do.Ram("A", "Walker", knock_on=True),
    ],
)
def test_a_car_that_has_crashed_skips_the_checks_for_what_it_then_hits(edition, action):
    skidded = play(table(edition, A=25, B=0).do(do.AddWalker("Walker")), CRASH, 2).fight
    assert play(skidded, action).checks == []


def test_a_car_that_has_crashed_skips_the_check_for_a_ditch_that_it_slides_into(edition):
    skidded = play(table(edition, A=24), CRASH, 2).fight
    assert play(skidded, do.FaceHazard("A", "ditch", 9, knock_on=True), 2).checks == []


def test_an_earlier_crash_of_its_own_does_not_spare_a_car_that_is_skidded_into(edition):
    fight = play(table(edition, B=25, A=45), do.FaceHazard("B", "crash", 1), 2).fight.do(do.NextTurn())
    fight = play(fight, CRASH, 2).fight
    assert play(fight, do.Ram("A", "B", "rear-end", knock_on=True), 4).checks == [("B", 3)]


@pytest.mark.parametrize(("total", "speed", "slide"), [(9, 65, 35), (10, 66, 55)])
def test_a_spinout_stops_the_car_and_wears_each_tire(edition, total, speed, slide):
    spun = play(table(edition, A=speed), CRASH, total, 4)
    assert (spun.dice, spun.state("A").motion.speed, spun.state("A").motion.tires) == ([2, 1], 0, (6,) * 4)
    assert slide in feet(spun)


def test_a_roll_goes_over_a_quarter_a_turn_and_can_be_driven_away_from_its_wheels(edition):
    armor = {"left": "1 kevlar", "right": "1 steel", "underbody": "1 steel"}
    played = play(table(edition, A=car(100, armor=armor)), CRASH, 11, 12)
    seen = [(played.dice, played.fight.car("A").speed, played.state("A").hull)]
    for totals in [7], [8], [3], []:
        assert refused(played.fight, do.Steer("A", "bend", 5))
        played = rolled_on(played, *totals)
        seen.append((played.dice, played.fight.car("A").speed, played.state("A").hull))
    assert seen == [([2, 2], 80, 48), ([2], 60, 41), ([2], 40, 41), ([1], 20, 41), ([], 0, 41)]
    state = played.state("A")
    assert [state.armor[side] for side in armor] == [0, 22, 30]
    assert (state.motion.tires, state.crew[0].wounds) == ((7,) * 4, 0)
    assert not refused(next_round(played.fight), do.SetSpeed("A", 10))


def test_a_rolling_car_makes_no_checks(edition):
    rolling = play(table(edition, A=100), CRASH, 11, 2).fight
    for action in do.FaceHazard("A", "curb"), CRASH, do.Wound("A", 0, 1):
        met = play(rolling, action)
        assert (met.questions, met.rolls) == ([], [])


@pytest.mark.parametrize("speed", [40, 60])
def test_a_car_that_stops_on_its_side_or_roof_goes_nowhere(edition, speed):
    played = play(table(edition, A=speed), CRASH, 11, 2)
    while played.fight.car("A").speed:
        played = rolled_on(played, *[2] * (played.fight.car("A").speed > 20))
    assert refused(next_round(played.fight), do.SetSpeed("A", 5))


def test_once_every_tire_is_gone_the_underbody_takes_the_roll(edition):
    fight = given(table(edition, A=100), "A", **{f"motion__tires__{tire}": 0 for tire in (1, 2, 3, 4)})
    wheels = rolled_on(rolled_on(rolled_on(play(fight, CRASH, 11, 2), 2), 2), 9)
    assert (wheels.dice, wheels.state("A").hull) == ([2], 50 - 6 - 9)


@pytest.mark.parametrize(
    ("rules", "layers", "hp", "cage", "side", "roof"),
    [
        ("", 3, 90, [], 11, 9),
        ("", 4, 120, [], 5, 9),
        ("", 4, 60, [], 11, 9),
        ("", 3, 90, ["roll-cage"], 5, 4),
        ("", 4, 120, ["roll-cage"], 2, 4),
        ("crashes: {rollover: {armor-over: 2, armor-leaves: 1/3}}", 3, 90, [], 3, 9),
    ],
)
def test_thick_armor_and_a_roll_cage_each_halve_a_roll(edition, rules, layers, hp, cage, side, roof):
    fight = table(house(edition, rules), A=car(100, armor={"left": f"{layers} steel"}, interior=cage))
    state = rolled_on(play(given(fight, "A", armor__left=hp), CRASH, 11, 11), 9).state("A")
    assert (hp - state.armor["left"], fight.car("A").state.hull - state.hull) == (side, roof)


def test_a_roll_cage_halves_the_damage_to_the_tires_too(edition):
    played = play(table(edition, A=car(100, interior="roll-cage")), CRASH, 11, 2)
    assert rolled_on(rolled_on(rolled_on(played, 2), 2), 5).state("A").motion.tires == (8,) * 4


@pytest.mark.parametrize(("total", "fires"), [(12, []), (13, [("underbody", "1d", 1)]), (14, [("underbody", "1d", 1)])])
def test_a_burning_roll_sets_the_underbody_alight(edition, total, fires):
    state = badly(table(edition, A=60), total, 2).state("A")
    assert state.motion.rolling
    assert [(fire.place, str(fire.damage), fire.burn_time) for fire in state.fires] == fires


def test_a_vault_digs_in_flies_lands_as_a_collision_and_rolls_burning(edition):
    vault = badly(table(edition, A=80), 15, 7, 5, 3)
    state = vault.state("A")
    assert (vault.dice, state.motion.tires, state.hull) == ([3, 3, 2, 2], (3, 3, 10, 10), 50 - 5 - 3)
    assert (state.crew[0].wounds, len(state.fires), state.motion.rolling, state.motion.speed) == (1, 1, True, 60)


@pytest.mark.parametrize(("new_speed", "inches"), [(60, 16), (80, 22)])
def test_a_vault_flies_half_the_move_for_the_cars_present_speed(edition, new_speed, inches):
    vault = badly(table(edition, A=60).do(do.SetSpeed("A", new_speed)), 15, 3, 2, 2)
    assert max(feet(vault)) == pytest.approx(inches * 64 / 12 / 2, abs=0.5)


@pytest.mark.parametrize(
    ("total", "swing", "dice"),
    [(4, 5, [2, 1]), (5, 10, [2, 1]), (8, 10, [2, 1]), (9, 5, [2, 1, 2]), (11, 10, [2, 1, 2])],
)
def test_a_fishtail_costs_no_speed_and_the_higher_rows_go_on_to_table_1(edition, total, swing, dice):
    skids = len(dice) - 2
    swung = play(table(edition, A=40), FISHTAIL, total, 1, *[2] * skids)
    assert (swung.dice, swung.fight.car("A").speed) == (dice, 40 - 5 * skids)
    assert max(feet(swung)) == swing


@pytest.mark.parametrize(("face", "side", "other"), [(3, "left", "right"), (4, "right", "left")])
def test_a_double_fishtail_swings_twice_to_the_side_that_one_die_gives(edition, face, side, other):
    fight = table(house(edition, "crashes: {dice: {usual: 3}}"), A=40)
    swung = play(fight, FISHTAIL, 15, face, 9)
    words = " ".join(map(str, swung.fight.log(-1)[0].lines))
    assert (swung.dice, side in words, other in words) == ([3, 1, 3, 1], True, False)
    assert {10, 5} <= feet(swung)


@pytest.mark.parametrize(
    ("rules", "totals", "speed", "tires"),
    [
        ("skids: {trivial-skid: {feet: 10}}", [2], 90, 10),
        ("skid-length: 10", [2], 90, 10),
        ("skid-angles: {1: {slows: 40, tire-damage: 2}}", [2], 90, 8),
        ("spinout: {tire-damage: 2}", [9], 0, 8),
        ("rollover: {slows: 30, damage: 1}", [11], 70, 10),
    ],
)
def test_a_house_rule_changes_a_crash(edition, rules, totals, speed, tires):
    fight = experts(table(house(edition, f"crashes: {{{rules}}}"), A=100))
    motion = play(fight, CRASH, *totals).state("A").motion
    assert (motion.speed, motion.tires) == (speed, (tires,) * 4)


@pytest.mark.parametrize("action", [do.Steer("A", "bend", 15), do.Ram("A", "B", "rear-end"), do.HitObject("A", 5)])
def test_a_skid_or_a_spinout_ends_the_move(edition, action):
    fight = table(edition, A=50, B=10)
    assert not refused(play(fight, do.Steer("A", "shunt"), 6).fight, action)
    assert refused(play(fight, do.Steer("A", "shunt"), 1, 2).fight, action)
    assert refused(play(fight, CRASH, 9).fight, action)
    skidding = next_round(play(fight, CRASH, 3).fight)
    assert refused(play(skidding, SETTLE, spend=[0]).fight, action)
    assert not refused(play(skidding, SETTLE, 6).fight, action)


def test_a_car_that_skids_can_still_slide_into_something(edition):
    fight = play(table(edition, A=50, B=10), CRASH, 2).fight
    assert not refused(fight, do.Ram("A", "B", "rear-end", knock_on=True))


def test_a_car_that_explodes_moves_no_more(edition):
    fight = play(table(edition, A=50, B=10), do.Damage("A", "rear", 60)).fight
    assert fight.car("A").state.move_over
    assert refused(fight, do.Steer("A", "bend", 15)) and refused(fight, do.Ram("A", "B", "rear-end"))


def test_a_car_that_vaults_while_sliding_digs_in_the_tires_on_one_side(edition):
    sliding = play(table(edition, A=80), CRASH, 3).fight
    assert badly(sliding, 15, 7, 5, 3).state("A").motion.tires == (3, 10, 3, 10)


@pytest.mark.parametrize(("factor", "damage"), [("1/4", 3), ("1", 12)])
def test_a_roll_reads_the_cages_own_factor(edition, factor, damage):
    club = house(edition, f"catalogue: {{accessories: {{club-cage: {{like: roll-cage, roll-factor: {factor}}}}}}}")
    fight = table(club, A=car(100, interior="club-cage"))
    assert fight.car("A").state.hull - play(fight, CRASH, 11, 12).state("A").hull == damage
