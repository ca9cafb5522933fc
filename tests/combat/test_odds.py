from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballistic.combat.attack_odds import attack_odds
from ballistic.combat.damage import share_out
from ballistic.combat.engine import engine_odds, roll_for, roll_row
from ballistic.combat.hits import mark_of, strike_facing
from ballistic.combat.sums import sum_of
from ballistic.combat.targeting import Sight, catalogue_weapon, gunner, salvo_of
from ballistic.combat.volley import Cover, Salvo, roll_volley
from ballistic.combat.volley_odds import face_chance, odds_against, volley_odds, volley_of
from ballistic.core.dice import DiceSum, RandomDice, follow
from ballistic.core.tables.parts import Attack
from ballistic.driving.conditions import Conditions
from ballistic.garage.car import Entry
from tests.combat.rig import bare, brute_force, sample


@pytest.mark.parametrize(
    ("weapon", "shots", "skill", "body", "net", "armor", "night", "hit", "mean", "wreck"),
    [
        ("lmg", 13, 0, "subcompact", 20, ("kevlar", 1), False, "2/3",
         "9922392089771517605/4052555153018976267", "1809787371125582/4052555153018976267"),
        ("mmg", 6, 2, "midsize", 59, ("plastic", 4), False, "5/6", "0", "0"),
        ("hmg", 4, 1, "subcompact", 0, ("titanium", 1), True, "2/3",
         "662083034281/176319369216", "2478353995/176319369216"),
        ("autocannon", 3, 3, "luxury", 45, ("steel", 1), True, "5/6",
         "8102836738840625/812479653347328", "15625/21936950640377856"),
    ],
)  # fmt: skip
def test_separately_worked_attacks(weapon, shots, skill, body, net, armor, night, hit, mean, wreck, edition):
    car, sight = bare(edition, body, Entry(*armor)), Sight(net_speed=net)
    gun = catalogue_weapon(weapon, shots, edition)
    salvo = salvo_of(gun, gunner(skill), mark_of(car, edition), sight, Conditions(night), edition)
    odds = attack_odds([salvo], car, sight, edition)
    assert (face_chance(salvo.needs), odds.hull.mean, odds.wreck) == tuple(map(Fraction, (hit, mean, wreck)))


@pytest.mark.parametrize(
    ("weapon", "shots", "means"),
    [("lmg", 10, (29, 10, 10, 19)), ("mmg", 8, (47, 16, 16, 31)), ("hmg", 6, (53, 26, 26, 44)),
     ("autocannon", 3, (44, 36, 36, 36))],
)  # fmt: skip
def test_first_turn_damage_against_bare_kevlar_plastic_and_steel(weapon, shots, means, edition):
    salvo = Salvo(weapon, edition.catalogue.guns[weapon].attack, shots, 2)
    covers = Cover(), Cover(40, 3), Cover(100, 3), Cover(120, 5)
    assert tuple(int(volley_of([salvo], cover, edition).damage.mean + Fraction(1, 2)) for cover in covers) == means


SMALL = Attack(damage=DiceSum(1, -2))
BLAST = Attack(damage=DiceSum(1, 2), blast=True, pierce=1)
HALF = Fraction(1, 2)


@pytest.mark.parametrize("switch", ["deflection", "penetration"])
@pytest.mark.parametrize("cover", [Cover(), Cover(3, 4, 3), Cover(2, 3, 3 * HALF, HALF), Cover(2, 5, 2, worn_dv=3)])
@pytest.mark.parametrize("salvos", [[Salvo("a", SMALL, 3, 3)], [Salvo("a", SMALL, 1, 1), Salvo("b", BLAST, 2, 4)]])
def test_odds_equal_a_count_over_every_die(salvos, cover, switch, edition):
    edition = edition.with_switches({"pen-vs-deflect": switch})
    counted = brute_force(lambda dice: roll_volley(salvos, cover, dice, edition), lambda hit: hit[1:])
    armor, hull = Counter(), Counter()
    for (lost, through), chance in counted.items():
        armor[lost] += chance
        hull[min(through, 6)] += chance
    odds = volley_odds(salvos, cover, 6, edition)
    assert (odds.armor.chances, odds.hull.chances, odds.wreck) == (armor, hull, hull[6])


def test_flame_and_collision_odds_equal_a_count(edition):
    car = sample("skeeter", edition)
    flame = [Salvo("flame", edition.catalogue.guns["flamethrower"].attack, 2, 1)]
    lost = lambda result: 25 - result[0].state.hull  # noqa: E731
    counted = brute_force(lambda dice: strike_facing(car, "front", flame, dice, edition), lost)
    assert attack_odds(flame, car, Sight(), edition).hull.chances == counted
    counted = brute_force(lambda dice: share_out(car, "front", 44, 1, dice, edition), lost)
    assert counted == {22: HALF, 24: HALF}


def test_engine_odds_equal_a_count(edition):
    roll = roll_for(10, edition)
    counted = brute_force(lambda dice: roll_row(roll, dice, edition), lambda row: row.result if row else "noises")
    assert {result: chance for result, chance in engine_odds(roll, edition).items() if chance} == counted
    assert counted["noises"] == Fraction(5, 36) * Fraction(26, 36)


def test_five_gatlings_agree_with_icepool_and_a_simulation(edition):
    salvo, cover = Salvo("guns", edition.catalogue.guns["gatling-gun"].attack, 100, 2), Cover(150, 3)
    volley = volley_of([salvo], cover, edition)
    odds = odds_against(volley, 150, 50, edition)
    oracle = 100 @ icepool.Die({0: 13, 2 @ icepool.d6: 5})
    assert volley.damage.chances == {total: oracle.probability(total) for total in oracle.outcomes()}
    dice = RandomDice(1)
    wrecks = sum(follow(roll_volley([salvo], cover, dice, edition)).result.through >= 50 for _ in range(2000))
    assert wrecks / 2000 == pytest.approx(float(odds.wreck), abs=0.035)


@given(st.dictionaries(st.lists(st.integers(0, 4), min_size=1, max_size=5).filter(any).map(tuple), st.integers(0, 4)))
def test_a_sum_equals_long_multiplication(parts):
    expected = Counter({0: 1})
    for ways in (ways for ways, times in parts.items() for _ in range(times)):
        expected = sum((Counter({t + n: c * w for t, c in expected.items()}) for n, w in enumerate(ways)), Counter())
    assert {total: count for total, count in enumerate(sum_of(parts)) if count} == expected
