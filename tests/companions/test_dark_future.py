"""Expected values are from the article's own figures, or counted by hand over the faces."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ballistic.companions.dark_future.damage import Drive, play, points_odds, turn_odds
from ballistic.core.dice import RealDice, follow
from tests.support import facts, refusal


def result(points=0, criticals=0, wheels=()):
    return {"result": {"points_lost": points, "floor_criticals": criticals, "wheel_results": list(wheels)}}


CASES = {
    "turn --terrain rough --speed 45": {"wheel": "1/3", "floor": "1/6", "modifier": 2},
    "turn --terrain rocky --speed 50 --armor 3": {"point": "1/6", "critical": "1/18"},
    "turn --speed 30": {"modifier": None, "wheel": 0, "floor": 0, **result()},
    "turn --speed 31": {"modifier": 1, "wheel": "1/6", "floor": "1/6"},
    "turn --terrain sand --speed 50": {"modifier": 1},
    "turn --tires reinforced": {"wheel": 0, "floor": "1/6"},
    "turn --tires off-road --suspension full": {"wheel": 0, "floor": 0, "critical": 0},
    "turn --suspension full": {"wheel": "1/3", "floor": 0},
    "turn --suspension partial": {"point": "1/18", "critical": "1/36"},
    "turn --tires racing --speed 10": {"wheel": 1, "floor": 0},
    "turn --speed 40 --roll 5,4": result(1),
    "turn --roll 5,3": result(),
    "turn --roll 3": result(),
    "turn --armor 6 --roll 5,6": result(0, 1),
    "turn --taken 4 --roll 5,6": result(0, 1),
    "turn --vehicle interceptor --taken 5 --roll 5,6": result(1, 1),
    "turn --tires racing --roll 4,6": result(wheels=["destroyed"]),
    "turn --tires racing --roll 5,4,2": result(1, wheels=["acceleration"]),
    "trip --turns 3 --cap 2 --roll 5,4,5,5,5,6": result(2, 1),
    "trip --turns 6 --roll 6,1,6,2,6,3,6,4,6,5,6,6": result(
        wheels=["handling", "handling", "acceleration", "braking", "split", "destroyed"]
    ),
    "grip --terrain sand --suspension partial --tires off-road --handling 4 --corner 60": {"handling": 2, "corner": 55},
    "grip --terrain rocky --oil 20 --spikes 10": {"handling": 2, "corner": 45, "oil": 30, "spikes": 10},
    "grip --terrain sand --oil 20 --spikes 10": {"handling": 1, "oil_works": False, "oil": None, "spikes": 30},
    "grip --suspension full --corner 5": {"handling": 4, "corner": 0},
}


@pytest.mark.parametrize("line", CASES)
def test_a_command_gives_the_answer_worked_out_by_hand(line):
    printed = facts("dark-future", *line.split())
    assert {key: printed[key] for key in CASES[line]} == CASES[line]


def test_tires_are_destroyed_as_often_as_the_table_says():
    assert facts("dark-future", "turn")["wheel_odds"]["destroyed"] == "1/18"
    assert facts("dark-future", "trip", "--tires", "racing", "--turns", 3)["any_wheel_odds"]["destroyed"] == "19/27"


def every_turn(drive, edition, faces=()):
    chain = follow(play(drive, 1, RealDice(*faces), edition))
    if chain.needs:
        for face in range(1, 7):
            yield from every_turn(drive, edition, (*faces, face))
    else:
        yield Fraction(1, 6 ** len(faces)), chain.events


DRIVES = st.builds(
    Drive,
    terrain=st.sampled_from(["rough", "rocky", "sand"]),
    speed=st.integers(0, 100),
    armor=st.integers(0, 6),
    cap=st.just(4),
    tires=st.sampled_from(["standard", "reinforced", "off-road", "racing"]),
    suspension=st.sampled_from(["standard", "partial", "full"]),
    taken=st.integers(0, 4),
)


@settings(max_examples=40, deadline=None)
@given(DRIVES)
def test_the_odds_equal_playing_every_roll(edition, drive):
    wheels, floors = {}, {}
    for chance, events in every_turn(drive, edition):
        for event in events:
            for counts, key in ((wheels, event.wheel), (floors, event.floor)):
                if key:
                    counts[key] = counts.get(key, 0) + chance
    assert turn_odds(drive, edition) == (wheels, floors)


def test_a_long_trip_agrees_with_icepool(edition):
    # Rocky ground at 50 mph costs a point one turn in six.
    lost = (20 @ icepool.Die({0: 5, 1: 1})).map(lambda points: min(points, 4))
    assert points_odds(Drive("rocky", 50, 3, 4), 20, edition) == [lost.probability(n) for n in range(5)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("turn --terrain swamp", "choose from rough, rocky, sand"),
        ("turn --taken 5", "from 0 to 4"),
        ("turn --roll 7", "1 to 6"),
        ("trip --turns 0", "from 1 to 50"),
    ],
)
def test_bad_input_is_refused_with_what_would_do(line, cause):
    assert cause in refusal("dark-future", *line.split())
