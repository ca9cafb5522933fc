"""The Characters chapter's people on foot, and what can hurt them, played through a fight."""

import pytest

from ballistic.fight import actions as do
from tests.book.armory import (
    MATE,
    MMG,
    afoot,
    driver,
    duel,
    hand_shot,
    opened,
    part,
    person,
    place,
    shot,
    sure,
    turn_of,
    walker,
)
from tests.book.table import car, experts, given, play, refused


def standing_by(fight, *names):
    for name in names or ["Ped"]:
        fight = fight.do(do.AddWalker(name))
    return fight


def hurt(fight, name="Ped"):
    someone = walker(fight, name)
    return someone.person.wounds, someone.person.stun, len(someone.fires)


def thrown_near(edition, grenade, *gear, totals=()):
    """A's driver has hit the parked B with that grenade, and `MATE` stands by in this gear."""
    crew = [driver(grenade), person("Mate", gear)]
    fight = duel(edition, speed=0, interior="passenger-seat", crew=crew).do(do.GetOut("A", 1))
    return play(fight, sure(hand_shot()), *totals).fight


def test_a_stun_blast_stuns_a_bystander_and_does_not_wound(edition):
    fight = thrown_near(edition, "concussion-grenade").do(do.Splash(MATE, 5))
    assert (hurt(fight, MATE), walker(fight, MATE).person.state) == ((0, 5, 0), "stunned")


@pytest.mark.parametrize(("gear", "after"), [((), (4, 0, 1)), (("nomex-suit",), (2, 0, 0))])
def test_a_fiery_blast_sets_a_bystander_alight_unless_nomex_halves_it(edition, gear, after):
    assert hurt(thrown_near(edition, "molotov-cocktail", *gear, totals=[4]).do(do.Splash(MATE, 5)), MATE) == after


@pytest.mark.parametrize(("feet", "wounds"), [(9, 8), (10, 4), (20, 2), (21, 0)])
def test_a_blast_fades_with_distance_and_catches_someone_once_and_only_this_turn(edition, feet, wounds):
    fight = thrown_near(edition, "frag-grenade", totals=[8])
    caught = fight.do(do.Splash(MATE, feet))
    assert hurt(caught, MATE) == (wounds, 0, 0)
    assert refused(caught, do.Splash(MATE, feet))
    assert refused(fight.do(do.NextTurn()), do.Splash(MATE, feet))


def test_whoever_is_hit_by_a_grenade_is_not_splashed_by_it_too(edition):
    fight = standing_by(duel(edition, speed=0, crew=[driver("frag-grenade")]), "Ped", "Other")
    fight = play(fight, sure(hand_shot(target="Ped")), 4).fight
    assert refused(fight, do.Splash("Ped", 0))
    assert hurt(fight.do(do.Splash("Other", 10)), "Other") == (2, 0, 0)


def test_a_mine_under_a_car_reaches_a_bystander(edition):
    fight = standing_by(duel(edition, speed=0)).do(do.Place("he-mine"))
    fight = play(fight, do.Cross("A", 0, unavoidable=True), 9).fight
    assert hurt(fight.do(do.Splash("Ped", 20))) == (9 // 4, 0, 0)


def test_a_rocket_that_cooks_off_reaches_a_bystander(edition):
    fight = standing_by(duel(edition, speed=0, exterior="light-rocket"))
    fight = play(fight, do.Damage("A", "light-rocket", 11), 5).fight
    assert hurt(fight.do(do.Splash("Ped", 0)))[0] == 5 + 15


def test_a_fuel_tank_reaches_a_bystander_30_feet_away(edition):
    fight = standing_by(duel(edition, car(powerplant="350ci", fuel=10)))
    fight = opened(given(fight, "B", tank_turns=1), "B", 24).fight
    assert [hurt(fight.do(do.Splash("Ped", feet)))[0] for feet in (30, 31)] == [24 // 8, 0]


def test_a_pedestrian_sets_off_a_mine_and_burns_in_napalm(edition):
    fight = standing_by(duel(edition))
    mined = play(fight.do(do.Place("he-mine")), do.Cross("Ped", 0), 4)
    assert (mined.dice, hurt(mined.fight), mined.fight.state.laid) == ([4], (4, 0, 0), ())
    burned = play(fight.do(do.Place("napalm")), do.Cross("Ped", 0), 3)
    assert (burned.dice, hurt(burned.fight), len(burned.fight.state.laid)) == ([2], (3, 0, 1), 1)


def test_a_burning_pedestrian_can_be_put_out(edition):
    fight = standing_by(afoot(edition, "fire-extinguisher")).do(do.Place("napalm"))
    fight = play(fight, do.Cross("Ped", 0), 2).fight.do(do.Work(MATE, "extinguish", 1, target="Ped"))
    assert (hurt(fight), walker(fight, MATE).points_spent) == ((2, 0, 0), 1)


@pytest.mark.parametrize(("gear", "after"), [((), (2 + 15, 0)), (("nomex-suit",), (17 // 2, 0))])
def test_nomex_halves_an_incendiary_shot(edition, gear, after):
    fight = afoot(edition, *gear, target=car(exterior="light-rocket+incendiary"))
    rocket = do.Shoot("B", "light-rocket", target=MATE, feet=20, modifier=20)
    assert hurt(play(turn_of(fight, "B"), rocket, 2).fight, MATE)[:2] == after


def test_an_armed_explosive_ram_goes_off_against_a_pedestrian(edition):
    fight = standing_by(experts(duel(edition, extras=["ram-bumper", "explosive-ram"])))
    plain = hurt(play(fight, do.Ram("A", "Ped")).fight)[0]
    fight = play(fight.do(do.Work("A", "arm-ram", place(fight, "A", "explosive-ram"))), do.Ram("A", "Ped"), 4).fight
    assert (hurt(fight)[0], part(fight, "A", "explosive-ram").spent) == (plain + 4 + 3, True)


def test_nobody_punches_while_choking(edition):
    fight = standing_by(afoot(edition, unarmed_combat=1)).do(do.Place("smoke", ("tear-gas",)))
    assert not refused(fight, do.Punch(MATE, "Ped"))
    assert refused(play(fight, do.Cross(MATE, 0), 1).fight, do.Punch(MATE, "Ped"))


def test_a_moving_car_can_be_got_into_from_its_roof(edition):
    fight = given(afoot(edition), "A", motion__speed=30)
    assert refused(fight, do.GetIn(MATE))
    assert fight.do(do.GetIn(MATE, from_roof=True)).car("A").aboard == (0, 1)


def three_up(edition, *seats, speed=0):
    return duel(
        edition, speed=speed, interior=list(seats), crew=[driver(), person("Mate", ["light-pistol"]), person("Cy")]
    )


def test_only_its_own_occupant_uses_an_ejection_seat_even_once_another_is_spent(edition):
    fight = three_up(edition, "ejection-seat", "passenger-seat")
    assert [refused(fight, do.GetOut("A", seat, eject=True)) for seat in range(3)] == [True, False, True]
    fight = three_up(edition, "2 ejection-seat").do(do.GetOut("A", 1, eject=True))
    assert fight.do(do.GetOut("A", 2, eject=True)).car("A").aboard == (0,)


def test_a_safety_seat_stays_its_occupants_when_a_neighbor_ejects(edition):
    fight = experts(three_up(edition, "ejection-seat", "safety-seat", speed=40)).do(do.GetOut("A", 1, eject=True))
    assert [one.wounds for one in play(fight, do.HitObject("A", 50), 12).state("A").crew] == [12 // 4, 0, 0]


@pytest.mark.parametrize(("feet", "turns"), [(0, 1), (250, 1), (251, 2), (None, 3000 // 250)])
def test_someone_who_ejects_is_out_of_reach_for_the_glide_and_then_must_unharness(edition, feet, turns):
    fight = three_up(edition, "ejection-seat", "passenger-seat", MMG).do(do.GetOut("A", 1, eject=True, feet=feet))
    for _ in range(turns):
        assert refused(fight, shot(target=MATE))
        fight = fight.do(do.NextTurn()).do(do.NextTurn())
        assert fight.state.turn == "A"
    assert not refused(fight, shot(target=MATE))
    fight = turn_of(fight, MATE)
    assert refused(fight, hand_shot(MATE))
    assert not refused(turn_of(fight.do(do.Work(MATE, "unharness")), MATE), hand_shot(MATE))


def test_only_the_next_seat_can_take_the_wheel_and_only_once_a_turn(edition):
    fight = play(three_up(edition, "2 passenger-seat", speed=30), do.Wound("A", amount=11), 3).fight
    assert refused(fight, do.Work("A", "take-wheel", by=2))
    grab = do.Work("A", "take-wheel", by=1)
    fight = play(given(fight, "A", motion__speed=30), grab).fight
    assert (fight.car("A").driven, refused(fight, grab)) == (False, True)
    assert not refused(given(turn_of(fight, "A"), due=""), grab)
