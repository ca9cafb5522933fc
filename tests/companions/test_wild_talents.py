from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballistic.companions.wild_talents.attacks import Weapon, force_odds, gobbler, shoot
from ballistic.companions.wild_talents.collisions import collide
from ballistic.companions.wild_talents.pools import (
    NO_SET,
    Pool,
    Set,
    best_set,
    best_set_ways,
    count_sets,
    make_pool,
    possible_sets,
    success_chance,
)
from ballistic.companions.wild_talents.pursuit import Driver, chase_odds, gap_change, gap_change_odds, race_odds
from ballistic.companions.wild_talents.vehicles import Damage, boxes, driving_dice, make_car, mark, quality
from ballistic.core.dice import D10, RealDice
from ballistic.core.errors import InputError

POOLS = [
    *(Pool(0), Pool(4), Pool(3, hard=1), Pool(2, hard=2), Pool(3, wiggle=1), Pool(0, wiggle=2)),
    *(Pool(4, narrowed=1), Pool(4, hard=2, narrowed=2), Pool(3, hard=1, wiggle=1, narrowed=2), Pool(2, 0, 3, 1)),
]


@cache
def every_roll(dice):
    return Counter(tuple(map(faces.count, range(1, 11))) for faces in product(range(1, 11), repeat=dice))


def counts(*faces):
    return [faces.count(face) for face in range(1, 11)]


def test_reference_odds(edition):
    assert success_chance(Pool(6), edition) == Fraction(1061, 1250)
    assert success_chance(Pool(5), edition, difficulty=7) == Fraction(1939, 6250)
    changes = gap_change_odds(Driver(Pool(5)), Driver(Pool(4)), edition)
    assert sum(chance for change, chance in changes.items() if change < 0) == Fraction(782093, 2000000)
    assert sum(force_odds(Pool(5), Pool(4), edition).values()) == Fraction(21429103, 40000000)


@pytest.mark.parametrize(
    ("pool", "faces", "best", "sets"),
    [
        (Pool(5), (3, 3, 8, 8, 1), Set(2, 8), 2),
        (Pool(5), (3, 3, 3, 8, 8), Set(3, 3), 2),
        (Pool(2, hard=1), (10, 4), Set(2, 10), 1),
        (Pool(3, wiggle=1), (2, 2, 9), Set(3, 2), 2),
        (Pool(4, narrowed=1), (3, 3, 8, 8), Set(2, 3), 1),
        (Pool(3, narrowed=1), (3, 3, 8), NO_SET, 0),
    ],
)
def test_reading_a_roll(pool, faces, best, sets, edition):
    assert best_set(pool, counts(*faces), edition) == best
    assert count_sets(pool, counts(*faces), 1, edition) == sets


def test_a_pool_drops_ordinary_dice_over_ten(edition):
    assert make_pool(12, edition, hard=2) == Pool(8, 2)
    with pytest.raises(InputError, match="up to 10 dice"):
        make_pool(0, edition, hard=6, wiggle=5)


@pytest.mark.parametrize("difficulty", [1, 6, 10])
@pytest.mark.parametrize("pool", POOLS, ids=repr)
def test_set_odds_equal_brute_force(pool, difficulty, edition):
    best, made = Counter(), Counter()
    for rolled, ways in every_roll(pool.dice).items():
        best[best_set(pool, rolled, edition, difficulty=difficulty)] += ways
        made[count_sets(pool, rolled, difficulty, edition)] += ways
    assert best_set_ways(pool, edition, difficulty=difficulty) == best
    for sets in 1, 2, 3:
        expected = Fraction(sum(ways for count, ways in made.items() if count >= sets), 10**pool.dice)
        assert success_chance(pool, edition, difficulty=difficulty, sets=sets) == expected


@pytest.mark.parametrize("theirs", POOLS, ids=repr)
def test_opposed_odds_equal_brute_force(theirs, edition):
    ours, attacks, defenses, lands, changes = Pool(3, hard=1), Counter(), Counter(), Counter(), Counter()
    for rolled, ways in every_roll(3).items():
        attacks[best_set(ours, rolled, edition)] += ways
    for rolled, ways in every_roll(theirs.dice).items():
        defenses[tuple(possible_sets(theirs, rolled, edition))] += ways
    chaser, quarry = Driver(ours, 1), Driver(theirs, 0, theirs.hard)
    for (attack, first), (sets, second) in product(attacks.items(), defenses.items()):
        chance = Fraction(first * second, 10 ** (3 + theirs.dice))
        changes[gap_change(chaser, attack, quarry, max(sets, default=NO_SET), edition)] += chance
        if attack.width and gobbler(attack, sets) == NO_SET:
            lands[attack] += chance
    assert force_odds(ours, theirs, edition) == lands
    assert gap_change_odds(chaser, quarry, edition) == changes


def test_speed_moves_the_gap_only_for_identical_sets(edition):
    fast, slow = Driver(Pool(4), 2), Driver(Pool(4), -1)
    pairs = (Set(2, 5), Set(2, 5)), (Set(2, 5), Set(2, 6)), (NO_SET, NO_SET), (Set(2, 9), Set(3, 1))
    assert [gap_change(fast, ours, slow, theirs, edition) for ours, theirs in pairs] == [-1, 0, 0, 1]


def test_a_whole_chase_is_a_gamblers_ruin(edition):
    # Two dice each move the gap by 2 either way, so from 2 it is a fair walk on 0, 2, 4 and gone.
    assert chase_odds(Driver(Pool(2)), Driver(Pool(2)), 2, edition) == (Fraction(2, 3), Fraction(1, 3))
    assert chase_odds(Driver(Pool(1)), Driver(Pool(1)), 2, edition) == (0, 0)


def test_race_odds(edition):
    # Two hard dice finish in the second round. Two plain dice can only tie, by pairing twice.
    odds, rounds = race_odds(Driver(Pool(0, hard=2)), Driver(Pool(2)), (0, 0), 4, edition)
    assert (odds, rounds) == ({"first": Fraction(99, 100), "second": 0, "dead-heat": Fraction(1, 100), "racing": 0}, 2)
    odds, _ = race_odds(Driver(Pool(0, hard=2)), Driver(Pool(2), speed=1), (0, 2), 4, edition)
    assert odds["second"] == Fraction(19, 100)
    odds, _ = race_odds(Driver(Pool(0, hard=2), penalty=1), Driver(Pool(0, hard=2)), (0, 0), 4, edition)
    assert odds["second"] == 1


def test_stats(edition):
    car = make_car(edition, speed=-2, handling=1, durability=-2, marked={"front-end": Damage(3, 1)})
    assert [boxes(car, at, edition) for at in edition.wild_talents.locations] == [4, 3, 6, 0, 4, 5]
    assert quality(car, edition)[0].name == "Junk"
    assert driving_dice(7, car, "speed", edition, actions=2).total == 7 - 2 - 1 - 1
    assert driving_dice(7, car._replace(marked={"front-end": Damage(0, 4)}), "handling", edition).total == 7 + 1 - 2


def test_the_reference_head_on(edition):
    crash = collide("head-on", 3, make_car(edition, durability=1), "highway", make_car(edition), "city", edition)
    assert (crash.target.damage, crash.rammer.damage, crash.area_dice.total) == ((4, 10), (3, 9), 10)
    # Four Killing and four Shock spill into five boxes: one Shock fits, and the next turns it.
    assert crash.target.car.marked == {"front-end": (0, 6), "drive-train": (0, 5)}


def test_a_sideswipe_ignores_the_targets_speed_and_negative_durability(edition):
    crash = collide("sideswipe", 3, make_car(edition, durability=-2), "city", make_car(edition), "racetrack", edition)
    assert crash.target.damage == (3, 5)
    # The Chassis takes its half, and the one Shock that the Outer Body cannot hold.
    assert crash.target.car.marked == {"outer-body": (0, 6), "chassis": (1 + 1, 2)}


@given(st.integers(0, 3), st.integers(0, 3), st.integers(0, 20), st.integers(0, 20))
def test_marking_a_hit_equals_marking_each_point(edition, old_shock, old_killing, shock, killing):
    tracks = {"outer-body": list(("S" * old_shock + "K" * old_killing).ljust(6)), "chassis": [" "] * 8}
    for point in "K" * killing + "S" * shock:
        track = tracks["chassis" if set(tracks["outer-body"]) == {"K"} else "outer-body"]
        if " " in track:
            track[track.index(" ")] = point
        elif "S" in track:
            track[track.index("S")] = "K"
    car = make_car(edition, marked={"outer-body": Damage(old_shock, old_killing)})
    car, _ = mark(car, "outer-body", Damage(shock, killing), edition)
    assert all(car.marks(at) == (track.count("S"), track.count("K")) for at, track in tracks.items())


@pytest.mark.parametrize(
    ("attack", "weapon", "durability", "options", "damage"),
    [
        (Set(3, 2), Weapon(bonus=1), -2, {}, (0, 4)),
        (Set(3, 2), Weapon(bonus=1), 0, {}, (2, 2)),
        (Set(3, 2), Weapon("explosive", 1), 1, {}, (3, 1)),
        (Set(3, 2), Weapon(bonus=1), 2, {}, (0, 0)),
        (Set(3, 10), Weapon("other"), -2, {}, (0, 0)),
        (Set(3, 9), Weapon(), -2, {"from_behind": True}, (0, 0)),
        (Set(3, 7), Weapon(), 0, {"aimed": True}, (3, 1)),
        (Set(3, 8), Weapon(), 0, {"aimed": True}, (3, 3)),
        (Set(3, 8), Weapon(), 0, {"aimed": True, "hunkered": True}, (3, 1)),
        (Set(3, 7), Weapon("explosive"), 2, {"aimed": True}, (3, 3)),
    ],
)
def test_gunfire(attack, weapon, durability, options, damage, edition):
    assert (
        shoot(attack, weapon, make_car(edition, durability=durability), RealDice(), edition, **options).damage == damage
    )


def test_a_tie_picks_the_victim_and_keeps_the_location(edition):
    car = make_car(edition, marked={"outer-body": Damage(0, 6)})
    hit = shoot(Set(2, 7), Weapon(), car, RealDice(6, 2, 6, 1, 9, die=D10), edition, occupants=3)
    assert (hit.victim, hit.where, hit.damage) == (3, 6, (2, 2))
