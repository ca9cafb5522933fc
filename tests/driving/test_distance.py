from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballistic.core.errors import InputError
from ballistic.driving.distance import Scale, feet_for, inches_for, travel

PRINTED = [1, 4, 7, 10, 13, 16, 19, 22, 25, 28, 31, 34, 37, 40, 43, 46, 49, 52, 55, 58]


def test_both_edges_of_every_row_match_the_printed_table(edition):
    for speed, inches in zip(edition.speed.distance.listed_speeds, PRINTED, strict=True):
        assert [travel(speed + off, Scale(64), edition).inches for off in (-5, 0, 4)] == [inches] * 3


@pytest.mark.parametrize(
    ("speed", "scale", "inches"), [(0, "1/64", 0), (4, "1/24", 0), (45, "1/25", Fraction(104, 3)), (210, "1/64", 61)]
)
def test_moves_off_the_printed_table(edition, speed, scale, inches):
    assert travel(speed, Scale.parse(scale), edition).inches == inches


def test_a_move_is_given_in_every_unit(edition):
    move = travel(58, Scale(64), edition)
    assert (move.rounded_speed, move.centimetres, move.feet) == (60, Fraction("40.64"), Fraction(256, 3))
    assert move.true_inches == Fraction("31.9")
    assert move.steps[0].text == "58 mph rounds up to 60 mph."


def test_true_travel_moves_as_far_as_a_real_car(edition):
    move = travel(60, Scale(64), edition.with_switches({"speed-table": "true-travel"}))
    assert (move.inches, move.feet) == (33, 176)


@pytest.mark.parametrize("ratio", [24, 25])
def test_ten_feet_is_five_inches_for_model_kits(edition, ratio):
    assert inches_for(10, Scale(ratio), edition) == 5
    assert feet_for(5, Scale(ratio), edition) == 10


@given(speed=st.integers(0, 1000), ratio=st.integers(1, 10_000))
def test_a_move_covers_the_same_ground_at_every_scale(edition, speed, ratio):
    move = travel(speed, Scale(ratio), edition)
    assert feet_for(move.inches, Scale(ratio), edition) == travel(speed, Scale(64), edition).feet


@pytest.mark.parametrize("text", ["1/64", "1:64", "64", " 1 / 64 ", "1/64th scale", "64.0"])
def test_a_scale_reads_as_people_type_it(text):
    assert str(Scale.parse(text)) == "1/64"


def test_a_scale_may_have_decimals():
    assert Scale.parse("1/43.5") == Scale(Fraction(87, 2))
    assert str(Scale.parse("1:1,200")) == "1/1200"


@pytest.mark.parametrize("text", ["1/0", "0", "-64", "1/-64", "-1/64", "abc", "", "2/64", "1/43,5", "0.5", "28mm"])
def test_a_bad_scale_is_refused(text):
    with pytest.raises(InputError, match="scale") as refusal:
        Scale.parse(text)
    assert refusal.value.field == "scale"


@pytest.mark.parametrize(("rule", "value"), [(travel, -5), (travel, 1001), (inches_for, -1), (feet_for, -1)])
def test_an_impossible_amount_is_refused(edition, rule, value):
    with pytest.raises(InputError, match="must be from 0"):
        rule(value, Scale(64), edition)
