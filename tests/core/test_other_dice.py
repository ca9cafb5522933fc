from fractions import Fraction

import icepool
import pytest

from ballistic.calculators.kit.inputs import Choice, Rolls
from ballistic.core.dice import D10, PERCENTILE, RandomDice, RealDice, RollNeeded, Total
from ballistic.core.errors import InputError
from ballistic.core.odds import chance, percentile_odds
from ballistic.widgets.dice_pad import dice_pad, pressed


def test_a_pool_of_d10s_is_read_face_by_face_and_0_means_10():
    dice = RealDice(7, 0, 10, 8, 2, die=D10)
    assert (dice.each("the pool", 3, D10), dice.each("nothing", 0, D10)) == ((7, 10, 10), ())
    assert dice.successes("damage", 2, 7, D10) == 1


def test_a_total_cannot_stand_for_faces_that_matter():
    with pytest.raises(InputError, match="every face"):
        RealDice(Total(12), die=D10).each("the pool", 3, D10)


@pytest.mark.parametrize(
    ("typed", "rolls"), [("4,7,0,0", [47, 0]), ("47 99", [47, 99]), ("07,05", [7, 5]), ("=7,0,5", [7, 5])]
)
def test_percentile_rolls_are_typed_by_digit_or_whole(typed, rolls, edition):
    dice = Rolls(die=PERCENTILE).read(typed, edition)
    assert [dice.percentile("a check"), dice.percentile("another")] == rolls


@pytest.mark.parametrize(("die", "face", "cause"), [(D10, 11, "1 to 10"), (PERCENTILE, 100, "0 to 9")])
def test_a_face_is_checked_against_its_kind_of_die(die, face, cause):
    with pytest.raises(InputError, match=cause):
        RealDice(face, die=die)


def test_six_sided_faces_do_not_answer_for_d10s():
    with pytest.raises(InputError, match="2 d10s"):
        RealDice(3, 4).each("the pool", 2, D10)


def test_random_dice_show_every_face_of_their_kind():
    dice = RandomDice(1)
    assert set(dice.each("the pool", 200, D10)) == set(range(1, 11))
    assert {dice.percentile("a check") for _ in range(2000)} == set(range(100))


def test_odds_follow_the_kind_of_die():
    assert chance(4, lambda total: total >= 27, D10) == (4 @ icepool.d10).probability(">=", 27)
    assert percentile_odds(lambda roll: roll <= 30)[True] == Fraction(31, 100)


def test_the_pad_has_a_key_for_each_face_and_rolls_the_right_die():
    dice = RealDice(die=D10)
    with pytest.raises(RollNeeded):
        dice.each("the pool", 200, D10)
    pad = dice_pad("roll", dice, False, D10)
    assert (pad.count("Die shows"), "<select" in pad) == (10, False)
    assert pressed(10, (), dice.waiting) == (10,)
    assert max(pressed("random", (), dice.waiting)) > 6


def test_a_refused_choice_lists_the_valid_ones(edition):
    with pytest.raises(InputError, match=r'did you mean "rough"\? Choose from rough, sand'):
        Choice("terrain", "Terrain", "rough", {"rough": "", "sand": ""}).read("rogh", edition)
