from fractions import Fraction

import pytest

from ballistic.calculators.kit.answer import Sum
from ballistic.core.errors import InputError
from ballistic.core.numbers import decimal, multiplies, nearest, percent, read_exact, read_whole, signed, yen
from ballistic.core.working import Term, Working, roll_in_words


@pytest.mark.parametrize(("text", "value"), [("1,500", 1500), (" 60 ", 60), ("−5", -5), ("+2", 2), ("60.0", 60)])
def test_whole_numbers_read_as_people_type_them(text, value):
    assert read_whole(text) == value


@pytest.mark.parametrize("text", ["abc", "", "1,5", "1.500", "1e3", "2.5", "1/0", "nan", "9" * 16])
def test_anything_else_is_refused(text):
    with pytest.raises(InputError):
        read_whole(text)


def test_decimals_are_read_exactly():
    assert read_exact("0.3") * 10 == 3


@pytest.mark.parametrize(
    ("texts", "value"),
    [
        (["¥1,200", "¥ 1200", "1 200", "1\u202f200 ¥", "1'200", "1.200,00", "1,200.00"], 1200),
        (["1.200.000", "1 200 000", "￥1,200,000"], 1_200_000),
        (["−¥50", "-50", "–50"], -50),
        (["0,5", "0,500", "0.500", ".5", "1/2"], Fraction(1, 2)),
        (["1.200,5", "1200,5", "1 200,50", "1,200.5"], Fraction(2401, 2)),
        (["1.125"], Fraction(9, 8)),
    ],
)
def test_a_number_reads_the_same_from_any_country(texts, value):
    assert {read_exact(text) for text in texts} == {value}


@pytest.mark.parametrize("text", ["1.200", "1,2,3", "1,200,5", "1.200.5", "12 00", "1,200 000", "¥", "¥¥5"])
def test_a_number_that_could_be_two_is_refused(text):
    with pytest.raises(InputError):
        read_exact(text)


def test_halves_round_up():
    assert [nearest(speed, 10) for speed in (4, 5, 15, 25)] == [0, 10, 20, 30]


def test_numbers_are_written_plainly():
    assert [decimal(n) for n in (100, 0, Fraction(104, 3), -2500, Fraction(-1, 1000))] == [
        *("100", "0", "34.67", "−2,500", "0")
    ]
    assert (decimal(Fraction(301, 3), 0), yen(Fraction(5, 2)), yen(-250)) == ("100", "¥2.50", "−¥250")


def test_a_chance_is_never_rounded_to_a_certainty():
    tiny = Fraction(1, 10**6)
    assert [percent(p) for p in (0, tiny, Fraction(5, 12), 1 - tiny, 1)] == ["0%", "<0.1%", "41.7%", ">99.9%", "100%"]


def test_working_reads_as_a_sum():
    working = Working(Term("bend", 4, "bend"), Term("rain", 0, "weather"), Term("shocks", -3, "hazards", ("shocks",)))
    assert (str(working), working.rulings) == ("1 = bend 4 − shocks 3", ("shocks",))


def terms(*figures):
    return Working(*(Term(label, value, "rule") for label, value in figures))


def test_a_sum_reads_as_a_player_would_say_it():
    shot = terms(("Gunnery", 2), ("side", 0), ("gun controls", 2), ("aimed", -3))
    assert shot.in_words(signed) == "Gunnery +2, gun controls +2, aimed −3: +1 in all"
    assert str(Sum("To hit", shot, signed)) == "To hit +1: Gunnery +2, gun controls +2, aimed −3."
    assert str(Sum("Difficulty", terms(("bend", 4), ("speed", 2)))) == "Difficulty 6: bend 4, speed +2."
    assert str(Sum("Difficulty", terms(("bend", 4), ("speed", 0)))) == "Difficulty 4: bend."
    bill = terms(("Prize", 900), ("Healing 2 wounds", -5000))
    assert str(Sum("Balance", bill, yen)) == "Balance −¥4,100. Prize: ¥900. Healing 2 wounds: −¥5,000."


def test_a_roll_reads_as_a_sentence():
    assert roll_in_words(terms(("dice", 7), ("Drive", 2), ("handling", -1))) == (
        "A roll of 7 with Drive +2 and handling −1 makes 8"
    )
    assert roll_in_words(terms(("dice", 7), ("Drive", 0))) == "The roll is 7"
    assert roll_in_words(terms(("dice", 0), ("Drive", 2))) == "With no dice, the score is 2 (Drive +2)"


@pytest.mark.parametrize(
    ("factor", "words"),
    [(Fraction(2), "doubles it"), (Fraction(1, 2), "halves it"), (Fraction(21, 8), "multiplies it by 2.625")],
)
def test_a_factor_has_its_everyday_word(factor, words):
    assert multiplies(factor, "it") == words
