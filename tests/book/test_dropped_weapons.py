"""The Dropped weapons chapter, played through a fight."""

import pytest

from ballistic.fight import actions as do
from tests.book.armory import (
    GUNNER_SEAT,
    MATE,
    MMG,
    afoot,
    asked,
    billed,
    driver,
    duel,
    hand_shot,
    opened,
    part,
    person,
    shot,
    sure,
    turn_of,
    walker,
)
from tests.book.table import car, experts, given, house, play, refused

OIL = {"item": "liquid-dispenser", "load": "3 oil"}
DROP = do.Drop("A", "liquid-dispenser")
INTO = do.Cross("A", 0, unavoidable=True)


def ahead(edition, load, *modifiers, speed=30, **keys):
    """That load lies ahead of A, whose turn it is."""
    return duel(edition, speed=speed, **keys).do(do.Place(load, modifiers))


def test_dropping_is_a_simple_action_that_spends_one_use_once_a_round(edition):
    played = play(duel(edition, cargo=OIL), DROP)
    assert (played.rolls, played.state("A").points_spent) == ([], (1,))
    assert part(played.fight, "A", "liquid-dispenser").rounds == (2,)
    assert refused(played.fight, DROP)
    assert len(turn_of(played.fight, "A").do(DROP).state.laid) == 2


def test_an_empty_dispenser_drops_nothing(edition):
    assert refused(turn_of(duel(edition, cargo={**OIL, "load": "oil"}).do(DROP), "A"), DROP)


@pytest.mark.parametrize(("interior", "allowed"), [(GUNNER_SEAT, True), (["passenger-seat"], False)])
def test_a_gunner_can_drop_a_load_but_a_passenger_cannot(edition, interior, allowed):
    fight = duel(edition, cargo=OIL, interior=interior, crew=[driver(), person("Mate")])
    assert refused(fight, do.Drop("A", "liquid-dispenser", by=1)) != allowed


def test_dispensers_on_a_firelink_drop_together(edition):
    linked = [{**OIL, "link": "tail"}, {"item": "solid-dispenser", "load": "spikes", "link": "tail"}]
    fight = duel(edition, cargo=linked).do(do.Drop("A", "liquid-dispenser", count=2))
    assert [thing.patch.load for thing in fight.state.laid] == ["oil", "spikes"]
    assert fight.car("A").state.points_spent == (1,)


def test_a_load_stays_and_does_not_care_who_dropped_it(edition):
    fight = duel(edition, speed=30, cargo={"item": "solid-dispenser", "load": "spikes"})
    fight = fight.do(do.Drop("A", "solid-dispenser"))
    for _ in range(5):
        fight = turn_of(fight, "A")
    played = play(fight, INTO, 1)
    assert (played.state("A").motion.tires, len(played.fight.state.laid)) == ((2, 10, 10, 10), 1)


@pytest.mark.parametrize(
    ("feet", "speed", "road", "difficulty"),
    [
        (20, 30, {}, 10),
        (21, 30, {}, 8),
        (40, 30, {}, 6),
        (50, 30, {}, 4),
        (51, 60, {}, 2 + 2),
        (25, 70, {}, 8 + 4),
        (25, 70, {"night": True}, 8 + 8),
        (25, 60, {"weather": "heavy-rain"}, 8 + 2 + 2),
        (25, 30, {"terrain": "dirt"}, 8 + 2),
    ],
)
def test_the_difficulty_of_steering_around_a_load(edition, feet, speed, road, difficulty):
    fight = given(ahead(edition, "spikes", speed=speed, powerplant="ultra"), **road)
    assert fight.begin(do.Cross("A", 0, feet)).preview.needs.check.difficulty.total == difficulty


@pytest.mark.parametrize(("totals", "tires"), [([6], (10, 10, 10, 10)), ([5, 1], (2, 10, 10, 10))])
def test_a_pass_misses_the_load_and_a_failure_brings_its_effect_and_no_crash(edition, totals, tires):
    played = play(ahead(edition, "spikes"), do.Cross("A", 0, 25), *totals, spend=[1])
    assert (len(played.rolls), played.state("A").motion.tires) == (len(totals), tires)


@pytest.mark.parametrize(
    ("load", "face", "damage"),
    [
        ("spikes", 1, [8, 0, 0, 0]),
        ("spikes", 2, [3, 3, 0, 0]),
        ("spikes", 3, [8, 8, 0, 0]),
        ("spikes", 4, [3, 3, 3, 0]),
        ("spikes", 5, [8, 8, 8, 0]),
        ("spikes", 6, [8, 8, 8, 8]),
        ("explosive-spikes", 4, [5, 5, 5, 0]),
    ],
)
def test_spikes_roll_for_the_tires_that_they_find(edition, load, face, damage):
    assert [10 - hp for hp in play(ahead(edition, load), INTO, face).state("A").motion.tires] == damage


def test_each_tire_that_spikes_destroy_is_a_blowout(edition):
    assert play(ahead(edition, "explosive-spikes", suspension="racing"), INTO, 3).checks == [("A", 2 * 3)]


def test_a_spike_strip_deals_12_to_every_tire_with_no_roll(edition):
    played = play(ahead(edition, "spike-strip", tires="solid"), INTO)
    assert (played.rolls, played.state("A").motion.tires) == ([], (4, 4, 4, 4))


@pytest.mark.parametrize("feet", [5, 100])
def test_dropped_debris_is_d4_at_any_distance_and_a_failure_is_a_crash(edition, feet):
    played = play(ahead(edition, "debris"), do.Cross("A", 0, feet), 1, 2, spend=[1])
    assert (played.checks, asked(played), played.state("A").tables_rolled) == ([("A", 4)], [1, 2], (1,))


@pytest.mark.parametrize(("face", "table"), [(3, 1), (4, 2)])
def test_oil_rolls_for_which_crash_table(edition, face, table):
    played = play(ahead(edition, "oil"), INTO, face, 2)
    assert (asked(played)[:2], played.state("A").tables_rolled) == ([1, 2], (table,))


def test_napalm_burns_the_underbody_and_sets_it_alight(edition):
    played = play(ahead(edition, "napalm", armor={"underbody": "1 steel"}), INTO, 7, 0)
    after = played.state("A")
    assert (asked(played), after.hull, after.armor["underbody"]) == ([2, (1, 5)], 46, 27)
    assert [(fire.place, str(fire.damage), fire.burn_time) for fire in after.fires] == [("underbody", "2d", 3)]


@pytest.mark.parametrize(("feet", "difficulty"), [(20, 10 + 2), (30, 6 + 2), (40, 2 + 2)])
def test_napalm_is_2_easier_for_each_band_after_the_first(edition, feet, difficulty):
    fight = ahead(edition, "napalm", speed=60)
    assert fight.begin(do.Cross("A", 0, feet)).preview.needs.check.difficulty.total == difficulty


def test_distant_napalm_needs_no_roll(edition):
    played = play(ahead(edition, "napalm", speed=60), do.Cross("A", 0, 41))
    assert (played.rolls, played.state("A").hull) == ([], 50)


def test_a_car_that_nobody_steers_cannot_avoid_distant_napalm(edition):
    fight = play(ahead(edition, "napalm", speed=50), do.Wound("A", amount=5), 2).fight
    assert play(fight, do.Cross("A", 0, 41)).state("A").fires


def test_smoke_has_no_check(edition):
    played = play(ahead(edition, "smoke"), do.Cross("A", 0, 5))
    assert (played.rolls, played.checks) == ([], [])


def test_smoke_asks_for_no_distance(edition):
    assert not refused(ahead(edition, "smoke"), do.Cross("A", 0))


@pytest.mark.parametrize(("rules", "turns"), [("", 3), ("catalogue: {loads: {smoke: {smoke-turns: 1}}}", 1)])
def test_smoke_blows_away_as_its_droppers_third_turn_opens(edition, rules, turns):
    fight = duel(house(edition, rules), cargo={"item": "gas-dispenser", "load": "smoke"})
    fight = fight.do(do.Drop("A", "gas-dispenser"))
    for _ in range(turns):
        fight = turn_of(fight, "B")
        assert fight.state.laid
        fight = turn_of(fight, "A")
    assert not fight.state.laid


def test_fouler_smoke_rolls_2d_less_2_for_an_engine_and_nothing_for_a_motor(edition):
    played = play(ahead(edition, "smoke", "fouler", powerplant="350ci", fuel=10), do.Cross("A", 0, 5), 10)
    assert [trouble.result for trouble in played.state("A").troubles] == ["radiator"]
    assert play(ahead(edition, "smoke", "fouler"), do.Cross("A", 0, 5)).rolls == []


def test_fouler_and_infrared_smoke_do_not_mix(edition):
    assert refused(duel(edition), do.Place("smoke", ("fouler", "infrared")))


def test_tear_gas_stops_a_pedestrian_attacking_for_1d_turns(edition):
    fight = ahead(edition, "smoke", "tear-gas").do(do.AddWalker("Ped", "light-pistol"))
    fight, choking = play(fight, do.Cross("Ped", 0), 2).fight, []
    for _ in range(3):
        fight = turn_of(fight, "Ped")
        choking.append(refused(fight, hand_shot("Ped")))
    assert choking == [True, True, False]


@pytest.mark.parametrize(
    ("mine", "deflected", "rolls", "armor"),
    [("he-mine", 0, [(1, 3), 4, 2], 15), ("he-mine", 1, [(1, 3), 4, 2], 20), ("efp-mine", 0, [(1, 6), 5, 2], 15)],
)
def test_a_mine_is_one_blast_hit_on_the_underbody(edition, mine, deflected, rolls, armor):
    played = play(ahead(edition, mine, armor={"underbody": "1 plastic"}), INTO, deflected, 10, 2)
    after = played.state("A")
    assert (asked(played), after.armor["underbody"], after.tables_rolled) == (rolls, armor, (1,))
    assert not played.fight.state.laid


def test_a_mine_that_is_missed_stays(edition):
    assert play(ahead(edition, "he-mine"), do.Cross("A", 0, 25), 6, spend=[1]).fight.state.laid


def test_a_proximity_mine_strikes_the_nearest_facing(edition):
    fight = ahead(edition, "he-mine", "proximity", armor={"left": "1 steel"})
    assert play(fight, do.Cross("A", 0, side="left", unavoidable=True), 0, 10, 2).state("A").armor["left"] == 20


def test_only_your_own_remote_mine_can_be_set_off_and_it_is_a_simple_action(edition):
    def laid(load):
        fight = duel(edition, car(), cargo={"item": "mine-dispenser", "load": load})
        return turn_of(fight.do(do.Drop("A", "mine-dispenser")), "A")

    assert refused(laid("he-mine"), do.Detonate("A", 0))
    assert refused(turn_of(laid("he-mine+remote"), "B"), do.Detonate("B", 0))
    played = play(laid("he-mine+remote"), do.Detonate("A", 0, "B"), 9)
    assert (played.state("B").hull, played.state("A").points_spent, played.fight.state.laid) == (41, (1,), ())


def test_loads_follow_a_house_rule(edition):
    club = house(
        edition,
        "combat: {dropped: {speed-multiplier: 3, distances: {1: {difficulty: 7}}}}\n"
        "catalogue: {loads: {explosive-spikes: {extra-tire-damage: 1}, napalm: {attack: {burn-time: 1}}}}",
    )
    assert play(ahead(club, "spikes", speed=60), do.Cross("A", 0, 5)).checks[0] == ("A", 7 + 3)
    assert play(ahead(club, "explosive-spikes"), INTO, 1).state("A").motion.tires[0] == 1
    assert not opened(play(ahead(club, "napalm"), INTO, 2).fight, "A", 2, 1).state("A").fires


def test_one_action_on_your_own_turn_sets_off_any_number_of_remote_mines(edition):
    fight = duel(edition, speed=0, cargo={"item": "mine-dispenser", "load": "4 he-mine+remote"})
    for _ in range(4):
        fight = turn_of(fight.do(do.Drop("A", "mine-dispenser")), "A")
    for _ in range(3):
        fight = fight.do(do.Detonate("A", 0))
    assert (fight.car("A").state.points_spent, len(fight.state.laid)) == ((1,), 1)
    assert refused(turn_of(fight, "B"), do.Detonate("A", 0))
    assert turn_of(fight, "A").do(do.Detonate("A", 0)).car("A").state.points_spent == (1,)


@pytest.mark.parametrize(("drive", "dice"), [(2, 2), (1, 3)])
def test_missing_dropped_debris_by_6_rolls_three_crash_dice(edition, drive, dice):
    fight = ahead(house(edition, "hazards: {road: {debris: {difficulty: 7}}}"), "debris", drive=drive)
    assert play(fight, do.Cross("A", 0), 3, spend=[0]).dice == [dice]


@pytest.mark.parametrize(("damage", "laid"), [(9, []), (10, ["debris"]), (60, ["debris"])])
def test_a_cars_debris_lies_on_the_road(edition, damage, laid):
    assert [it.patch.load for it in play(duel(edition), do.Damage("B", "rear", damage)).fight.state.laid] == laid


def test_an_engine_that_is_off_breathes_no_fouler(edition):
    fight = ahead(edition, "smoke", "fouler", powerplant="350ci", fuel=10).do(do.Work("A", "engine"))
    assert play(fight, do.Cross("A", 0)).rolls == []
    assert play(fight.do(do.Work("A", "engine")), do.Cross("A", 0), 10).dice == [2]


def test_a_mine_keeps_its_damage_and_goes_at_0(edition):
    fight, at_it = ahead(edition, "he-mine", interior=MMG), sure(shot(target="HE mine 1", shots=1))
    # A mine has 5 HP.
    fight = turn_of(play(fight, at_it, 3).fight, "A")
    assert fight.state.laid
    assert not play(fight, at_it, 2).fight.state.laid


def test_superlube_is_oil_to_a_car_and_holds_a_pedestrian_for_2_turns(edition):
    fight = afoot(edition, "superlube-grenade", target=car(30)).do(do.AddWalker("Ped")).do(do.Lay(MATE))
    assert (walker(fight, MATE).points_spent, refused(fight, do.Lay(MATE))) == (1, True)
    assert play(fight, do.Cross("B", 0, unavoidable=True), 4, 2).state("B").tables_rolled == (2,)
    fight, stuck = fight.do(do.Cross("Ped", 0)), []
    for _ in range(3):
        fight = turn_of(fight, "Ped")
        stuck.append(walker(fight).stuck > 0)
    assert stuck == [True, True, False]


def test_a_spike_strip_is_unrolled_on_foot_and_deals_12_to_every_tire(edition):
    assert refused(duel(edition, crew=[driver("spike-strip")]), do.Lay("A"))
    fight = afoot(edition, "spike-strip", target=car(10, tires="solid")).do(do.Lay(MATE))
    after = play(experts(fight), do.Cross("B", 0, unavoidable=True)).state("B")
    assert after.motion.tires == (fight.car("B").sheet.tire_hp - 12,) * 4


def test_c4_is_laid_and_set_off_and_its_pounds_add_up(edition):
    fight = afoot(edition, "3 c4")
    assert refused(fight, hand_shot(MATE))
    assert refused(fight, do.Lay(MATE, count=4))
    fight = fight.do(do.Lay(MATE, count=2))
    assert refused(fight, do.Cross("B", 0, 5))
    played = play(fight, do.Detonate(MATE, 0, "B", "rear"), 8)
    assert (played.dice, played.state("B").hull, played.fight.state.laid) == ([4], 50 - 8, ())


@pytest.mark.parametrize(("feet", "wounds"), [(20, 12 // 4), (21, 0)])
def test_a_charge_reaches_10_feet_a_pound_and_does_not_spare_whoever_sets_it_off(edition, feet, wounds):
    fight = afoot(edition, "2 c4").do(do.Lay(MATE, count=2)).do(do.Detonate(MATE, 0))
    assert walker(play(fight, do.Splash(MATE, feet), 12).fight, MATE).person.wounds == wounds


def test_what_was_laid_by_hand_is_billed(edition):
    fight = (
        afoot(edition, "3 c4", "superlube-grenade", "spike-strip").do(do.Lay(MATE, count=2)).do(do.Lay(MATE, hand=3))
    )
    strip = edition.catalogue.loads["spike-strip"].cost
    assert billed(turn_of(fight, MATE).do(do.Lay(MATE, hand=4))) == {
        "2 × C4, used": -200,
        "Superlube grenade, used": -35,
        "Spike strip, used": -strip,
    }
