from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballistic.companions.aberrant.attacks import Attack, aim, blow_odds, ram
from ballistic.companions.aberrant.damage import (
    Damage,
    Target,
    as_target,
    condition,
    levels_lost,
    loss_odds,
    mean_loss,
    scale_of,
    soak,
    state_of,
)
from ballistic.companions.aberrant.pools import chances_of_at_least, reduce_pool, roll_successes, success_chance
from ballistic.core.dice import D10, RealDice


def rammed(edition, rammer, target, speed):
    vehicles = edition.aberrant.vehicles
    return ram(vehicles[rammer], as_target(vehicles[target]), speed, edition)


def test_reference_odds(edition):
    assert success_chance(6, 1, edition) == Fraction(2396, 3125)
    shot = Attack(3, 8, Damage(10, "lethal"), Target(0, 0, 7))
    assert 1 - blow_odds(shot, edition)[None] == Fraction(267424, 390625)


@pytest.mark.parametrize("pool", [0, 1, 4, 30])
@pytest.mark.parametrize("reroll", [False, True])
def test_pool_odds_equal_icepool(pool, reroll, edition):
    die = icepool.d10.map(lambda face: int(face >= 7))
    if reroll:
        die = icepool.Die([0] * 6 + [1] * 3 + [1 + icepool.Again], again_depth=8)
    total = pool @ die
    assert chances_of_at_least(pool, 8, edition, reroll=reroll) == [total.probability(">=", k) for k in range(9)]


def test_tens_are_rerolled_until_they_stop(edition):
    assert roll_successes(3, "it", RealDice(10, 7, 2, 10, 8, die=D10), edition, reroll=True) == 4
    assert roll_successes(3, "it", RealDice(10, 7, 6, die=D10), edition) == 2


def test_pool_reduction(edition):
    assert [reduce_pool(dice, edition)[:2] for dice in (95, 30, 21, 20)] == [(32, 15), (4, 20), (4, 11), (0, 20)]
    assert reduce_pool(95, edition, reroll=True)[:2] == (36, 15)


@pytest.mark.parametrize(
    ("rammer", "target", "speed", "dealt", "taken"),
    [
        ("main-battle-tank", "compact-car", 80, "37B[12]", "18B[6]"),
        ("main-battle-tank", "midsize-car", 80, "27B[12]", "19B[7]"),
        ("main-battle-tank", "compact-car", 49, "22B[10]", "8B[4]"),
        ("main-battle-tank", "compact-car", 50, "27B[12]", "13B[6]"),
        ("sports-car", "compact-car", 200, "23B[9]", "23B[9]"),
        ("sports-car", "compact-car", 201, "23L[9]", "23L[9]"),
        ("jumbo-jet", "motorcycle", 5001, "64L[22]", "42L[17]"),
    ],
)
def test_rams(rammer, target, speed, dealt, taken, edition):
    assert [str(impact.damage) for impact in rammed(edition, rammer, target, speed)] == [dealt, taken]


def test_the_tank_is_unhurt_and_the_compact_survives(edition):
    compact, tank = (
        loss_odds({hit.blow: 1}, edition) for hit in rammed(edition, "main-battle-tank", "compact-car", 80)
    )
    assert tank == {0: 1}
    assert float(mean_loss(compact)) == pytest.approx(11.95)
    assert 0 < sum(chance for lost, chance in compact.items() if lost >= 20) < Fraction(1, 10**6)


@pytest.mark.parametrize(
    ("damage", "scale", "target", "lost"),
    [
        (Damage(9, "lethal", 2), 1, Target(2, 2, 9), 9),
        (Damage(9, "bashing", 2), 1, Target(2, 2, 9), 4),
        (Damage(9, "bashing", 2), 0, Target(0, 2, 9, vehicle=False), 9),
        (Damage(9, "lethal", 5), 0, Target(2, 2, 9), 6),
        (Damage(9, "lethal", 6), 0, Target(2, 2, 9), 13),
        (Damage(9, "lethal", 2), 0, Target(4, 2, 9), 1),
        (Damage(3, "lethal", 4), 2, Target(2, 5, 9), 2),
        (Damage(9, "stun", 2), 2, Target(2, 2, 9), 0),
    ],
)
def test_levels_lost_when_every_die_succeeds(damage, scale, target, lost, edition):
    blow = soak(damage, scale, target, edition)
    assert levels_lost(blow, blow.damage.dice, edition) == lost


def test_attack_odds_equal_brute_force(edition):
    # Scale 0 at Scale 2: the dodge is halved, +2 difficulty falls to 0, and the loss is halved.
    shot = Attack(0, 3, Damage(3, "lethal", 1), Target(2, 2, 9), difficulty=2, dodge_dice=2)
    expected = Counter()
    for rolled in product((0, 1), repeat=8):
        extra = sum(rolled[:3]) - sum(rolled[3:5]) // 2 - 1
        lost = (sum(rolled[5 : 6 + extra]) + 1) // 2 if extra >= 0 else 0
        expected[lost] += Fraction(2, 5) ** sum(rolled) * Fraction(3, 5) ** (8 - sum(rolled))
    assert loss_odds(blow_odds(shot, edition), edition) == expected


def test_weapon_tags(edition):
    shot = Attack(3, 8, Damage(10, "lethal"), Target(0, 0, 7))
    tags = {}, {"fast_tracking": 2}, {"area": 1}, {"indirect": True}, {"damage": Damage(10, "lethal", 1)}
    aims = [aim(shot._replace(**tag), edition) for tag in tags]
    assert [(each.divisor, each.multiplier) for each in aims] == [(3, 3), (1, 3), (2, 4), (1, 3), (3, 4)]
    assert max(blow.damage.dice for blow in blow_odds(shot._replace(indirect=True), edition) if blow) == 10 + 15


@given(st.integers(0, 30), st.integers(0, 8), st.integers(0, 10), st.integers(0, 10))
def test_attack_odds_add_up(edition, dice, dodge, scale, target):
    shot = Attack(scale, dice, Damage(6, "bashing", 2), Target(target, 4, 9), dodge_dice=dodge)
    assert sum(loss_odds(blow_odds(shot, edition), edition).values()) == 1


def test_damage_states_and_repairs(edition):
    names = [state_of(lost, 20, edition).name for lost in (5, 6, 10, 11, 15, 16, 19, 20, 30, 31)]
    assert names == ["Cosmetic", *(["Light"] * 2 + ["Heavy"] * 2 + ["Critical"] * 2 + ["Disabled"] * 2), "Destroyed"]
    hurt = condition(19, 25, edition)
    assert (hurt.state.name, hurt.state.maneuver, hurt.hours) == ("Critical", 4, 152)
    assert [condition(lost, 20, edition).hours for lost in (5, 10, 15, 20, 31)] == [5, 20, 60, 480, None]


def test_the_vehicle_list(edition):
    vehicles = edition.aberrant.vehicles
    assert (len(vehicles), sum(len(vehicle.track) > 1 for vehicle in vehicles.values())) == (27, 15)
    assert [vehicles[name].levels for name in ("compact-car", "main-battle-tank", "gunsen")] == [20, 45, 12]
    speeds = [vehicle.speeds for vehicle in vehicles.values()]
    assert sum((4 * each.safe != 5 * each.safe_meters) + (4 * each.max != 5 * each.max_meters) for each in speeds) == 3
    assert [scale_of(kg, edition)[0] for kg in (199, 200, 1000, 1050, 70_000)] == [0, 1, 1, 2, 3]
