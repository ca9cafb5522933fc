from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballistic.core.dice import DiceSum, RandomDice, RealDice, Request, Total, follow, read_entries
from ballistic.core.errors import InputError
from ballistic.core.odds import chance, odds


def two_rolls(dice):
    yield dice.total("the table", 2)
    yield dice.total("damage", DiceSum(1, 3))


def test_a_procedure_stops_at_the_roll_it_lacks_and_resumes_with_it():
    assert follow(two_rolls(RealDice())).needs == Request("the table", 2)
    halfway = follow(two_rolls(RealDice(3, 6)))
    assert (halfway.events, halfway.needs) == ((9,), Request("damage", 1))
    done = follow(two_rolls(RealDice(3, 6, 4)))
    assert (done.events, done.needs) == ((9, 7), None)


def test_a_total_stands_for_a_whole_roll():
    assert follow(two_rolls(RealDice(Total(9), 4))).events == (9, 7)


@pytest.mark.parametrize("entries", [(7,), (0,), (Total(13),), (Total(1),), (3, Total(5))])
def test_impossible_dice_are_refused(entries):
    with pytest.raises(InputError):
        RealDice(*entries).total("the table", 2)


def test_a_volley_is_read_die_by_die_or_by_its_count():
    assert RealDice(4, 4, 5, 1, 6, 4).successes("to hit", 6, 2) == 5
    assert RealDice(Total(0)).successes("to hit", 6, 2) == 0
    with pytest.raises(InputError, match="between 0 and 6"):
        RealDice(Total(7)).successes("to hit", 6, 2)


def test_a_foregone_volley_asks_for_no_dice():
    assert (RealDice().successes("to hit", 6, 1), RealDice().successes("to hit", 6, 7)) == (6, 0)


def test_a_seed_repeats_and_no_seed_does_not():
    assert RandomDice(7).faces(50) == RandomDice(7).faces(50)
    assert RandomDice().faces(50) != RandomDice().faces(50)


def test_more_than_200_dice_are_refused_by_name():
    with pytest.raises(InputError, match="200"):
        RandomDice(1).total("damage", 201)


@pytest.mark.parametrize(
    ("text", "amount"), [("2d+3", (2, 3)), ("2D6 + 3", (2, 3)), ("1d −2", (1, -2)), ("3", (0, 3)), ("1d+10", (1, 10))]
)
def test_dice_expressions_read_as_the_book_writes_them(text, amount):
    assert DiceSum.parse(text) == DiceSum(*amount) == DiceSum.parse(str(DiceSum(*amount)))


@given(st.text("0123456789dD+-=,/ x", max_size=10))
def test_typed_dice_give_a_value_or_our_own_error(text):
    for read, kind in ((DiceSum.parse, DiceSum), (read_entries, tuple)):
        try:
            assert isinstance(read(text), kind)
        except InputError as error:
            assert str(error)


@pytest.mark.parametrize("dice", range(5))
def test_odds_equal_a_count_of_every_roll(dice):
    counts = Counter(sum(faces) % 4 for faces in product(range(1, 7), repeat=dice))
    assert odds(dice, lambda total: total % 4) == {key: Fraction(n, 6**dice) for key, n in counts.items()}


def test_odds_of_a_long_sum_agree_with_icepool():
    assert chance(60, lambda total: total >= 220) == (60 @ icepool.d6).probability(">=", 220)


def test_odds_reach_the_limit_of_200_dice():
    assert chance(200, lambda total: total == 1199) == Fraction(200, 6**200)
