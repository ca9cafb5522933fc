from fractions import Fraction

import pytest

from ballistic.combat.aftermath import jolt, junk_piece, suffer, wreck_hp
from ballistic.combat.collisions import Contact, arm_ram, collide, hit_object, impact_of, run_down
from ballistic.combat.impact import Party, impact, injury, speed_caps, stun_roll, weight_factor
from ballistic.combat.moving import take_wheel, vacate
from ballistic.combat.turns import due, settle
from ballistic.core.dice import DiceSum, Total
from ballistic.core.errors import InputError
from ballistic.crew.occupant import new_occupant
from ballistic.driving.checks import CrashDue
from ballistic.garage.car import Character, Entry
from tests.combat.rig import built, changed, played, sample, waiting


@pytest.mark.parametrize(
    ("kind", "striker", "other", "faces", "damage"),
    [
        ("head-on", (5, 1999), (5, 4000), [], 1),
        ("head-on", (110, 9000), (100, 1750), [6] * 8, 96),
        ("t-bone", (30, 2999), (30, 5000), [], 3),
        ("rear-end", (200, 7000), (20, 3000), [1] * 7, 22),
        ("sideswipe", (85, 4999), (40, 3000), [6, 5], 13),
    ],
)
def test_separately_worked_collisions(kind, striker, other, faces, damage, edition):
    crunch = impact(kind, Party(*striker), Party(*other), edition)
    assert (crunch.roll.dice, crunch.read(sum(faces))) == (len(faces), (damage, damage))


def test_the_books_t_bone_and_its_switch(edition):
    cars = Party(50, 3000), Party(10, 3000)
    crunch = impact("t-bone", *cars, edition)
    assert (crunch.speed, crunch.roll, crunch.read(7), crunch.odds()[18, 18]) == (
        40,
        DiceSum(2),
        (10, 10),
        Fraction(1, 36),
    )
    assert impact("t-bone", *cars, edition.with_switches({"t-bone": "plain"})).read(7) == (7, 7)


def test_switch_ram_weight(edition):
    cars, own = (Party(20, 7000), Party(20, 1500)), edition.with_switches({"ram-weight": "each-own"})
    assert (impact("head-on", *cars, edition).read(8), impact("head-on", *cars, own).read(8)) == ((16, 16), (16, 4))


@pytest.mark.parametrize("thousands", range(1, 9))
def test_both_edges_of_each_weight_band(thousands, edition):
    factors = {weight_factor(thousands * 1000 + extra, edition) for extra in (0, 999)}
    assert factors == {min(Fraction(thousands + 1, 4), 2)}


def test_injury_stun_speeds_and_junk(edition):
    kinds = edition.combat.collisions.kinds
    assert [injury(damage, edition) for damage in (10, 11, 23, 24)] == [0, 2, 5, 6]
    assert [stun_roll(speed, edition).plus for speed in (0, 59, 60, 70)] == [0, 0, 1, 2]
    caps = [speed_caps(kinds[kind], 55, 20, edition) for kind in ("head-on", "rear-end", "t-bone", "sideswipe")]
    assert caps == [(35, 0), (35, 35), (0, 20), (55, 20)]
    assert (wreck_hp(45, edition), junk_piece(45, 3000, 4, edition)) == (22, (5, 375))


def test_ram_gear_counts_only_where_it_makes_contact(edition):
    def factors(key, kind="rear-end"):
        crunch = impact_of(built(edition, extras=[Entry(key)]), built(edition), Contact(kind), edition)
        return crunch.dealt / crunch.plain, crunch.taken / crunch.plain

    assert [factors(key) for key in ("ram-bumper", "spiked-ram", "wheelspikes")] == [(1.5, 0.5), (2, 0.5), (1, 1)]
    assert [factors(key, "sideswipe") for key in ("ram-bumper", "wheelspikes")] == [(1, 1), (2, 1)]


def test_an_explosive_ram_goes_off_once_and_only_if_armed(edition):
    mined, striker = built(edition, extras=[Entry("rear-explosive-ram")]), built(edition)
    ram = lambda other: lambda scene: collide(striker, other, Contact("rear-end"), scene, edition)  # noqa: E731
    plain = played(ram(mined))[0].state.hull
    hurt, spent = played(ram(arm_ram(mined, 1)), 1, 2, 3, 1)
    assert plain - hurt.state.hull == 9
    with pytest.raises(InputError, match="no charge"):
        arm_ram(spent, 1)


def test_wheelspikes_triple_the_damage_to_tires(edition):
    striker, contact = sample("typhoon", edition, extras=[Entry("wheelspikes")]), Contact("sideswipe", "right", True)
    other = built(edition, tires=Entry("solid"))
    _, other = played(lambda scene: collide(striker, other, contact, scene, edition), 1)
    assert other.state.motion.tires == (16, 5, 16, 5)


def test_a_rear_corner_goes_straight_to_crash_table_two(edition):
    ram = lambda scene: collide(built(edition), built(edition, 20), Contact("rear-corner"), scene, edition)  # noqa: E731
    car = built(edition, 20, extras=[Entry("driver-safety-seat")])
    safe = lambda scene: collide(built(edition), car, Contact("rear-corner"), scene, edition)  # noqa: E731
    assert waiting(safe).purpose == "Crash Table 2"
    # The injury check comes first. Once that has crashed the car, it does not roll on the same table again.
    assert played(ram, 1, 1, 1, 1, spend=[1])[1].state.tables_rolled == (2,)


@pytest.mark.parametrize(("damage", "wounds"), [(20, (0, 5)), (21, (5, 5))])
def test_a_safety_seat_protects_only_its_own_occupant(damage, wounds, edition):
    seats = {"extras": [Entry("driver-safety-seat")], "interior": [Entry("passenger-seat")]}
    car = built(edition, crew=[Character()] * 2, **seats)
    after = played(lambda scene: jolt(car, "rear", damage, 0, scene, edition))
    assert tuple(person.wounds for person in after.state.crew) == wounds


def test_what_a_part_cannot_take_goes_to_the_hull(edition):
    car = built(edition, exterior=[Entry("light-rocket")], armor={"rear": [Entry("steel")]})
    state = played(lambda scene: jolt(car, "rear", 26, 0, scene, edition), 4).state
    assert (state.hull, state.armor["rear"], state.parts[1].hp) == (40 - 9 - 3, 21, 0)


@pytest.mark.parametrize(("hp", "left", "speed"), [(7, 0, 20), (8, 1, 0)])
def test_a_car_breaks_through_an_object_or_stops(hp, left, speed, edition):
    car = built(edition, 30)
    assert 3000 <= car.sheet.weight < 4000
    car, standing = played(lambda scene: hit_object(car, hp, scene, edition), 3, 4, 6, spend=[1])
    assert (standing, car.speed, car.state.hull) == (left, speed, 33)


def test_a_knock_on_collision_skips_its_check(edition):
    car = changed(built(edition, 30), tables_rolled=(1,))
    assert played(lambda scene: hit_object(car, 1, scene, edition, knock_on=True), 3, 4)[0].speed == 20


def test_a_spiked_ram_triples_a_pedestrians_wounds(edition):
    car = built(edition, 20, extras=[Entry("spiked-ram")])
    _, person = played(lambda scene: run_down(car, new_occupant("Joe", edition), scene, edition), 1, 6, spend=[1])
    assert person.wounds == 3


@pytest.mark.parametrize(("layers", "cage", "lost"), [(3, [], 12), (4, [], 6), (4, [Entry("roll-cage")], 3)])
def test_a_roll_batters_a_side_and_then_the_roof(layers, cage, lost, edition):
    car = built(edition, 60, armor={"left": [Entry("steel", layers)]}, interior=cage)
    rolled = played(lambda scene: suffer(car, CrashDue(1, 2), scene, edition), 5, 6, 6, 6)
    assert (30 * layers - rolled.state.armor["left"], rolled.speed) == (lost, 40)
    roofed = played(lambda scene: settle(rolled, due(rolled, edition)[0], scene, edition), 4, 4)
    assert car.state.hull - roofed.state.hull == (4 if cage else 8)


def test_a_vault_burns_wounds_and_lands_as_a_ram(edition):
    car = built(edition, 60)
    rolls = map(Total, (15, 10, 7, 2))
    state = played(lambda scene: suffer(car, CrashDue(1, 3), scene, edition), *rolls).state
    assert (state.hull, state.motion.tires, state.crew[0].wounds, len(state.fires)) == (31, (0, 0, 10, 10), 1, 1)


def test_a_driverless_car_crashes_coasts_and_can_be_taken_over(edition):
    car = sample("typhoon", edition, 40, crew=[Character()] * 2)
    car = played(lambda scene: vacate(car, 0, scene, edition), 1, 1)
    (coast,) = due(car, edition)
    assert (car.speed, played(lambda scene: settle(car, coast, scene, edition)).speed) == (35, 30)
    grab = lambda scene: take_wheel(car, 1, scene, edition)  # noqa: E731
    assert (waiting(grab).most.dice, played(grab, 4, spend=[1]).driven, played(grab, 5, spend=[1]).driven) == (
        2,
        False,
        True,
    )
