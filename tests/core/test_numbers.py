from fractions import Fraction

import pytest

from ballistic.core.errors import InputError
from ballistic.core.numbers import decimal, nearest, percent, read_exact, read_whole, yen
from ballistic.core.working import Term, Working


@pytest.mark.parametrize(("text", "value"), [("1,500", 1500), (" 60 ", 60), ("−5", -5), ("+2", 2), ("60.0", 60)])
def test_whole_numbers_read_as_people_type_them(text, value):
    assert read_whole(text) == value


@pytest.mark.parametrize("text", ["abc", "", "1,5", "1.500", "1e3", "2.5", "1/0", "nan", "9" * 16])
def test_anything_else_is_refused(text):
    with pytest.raises(InputError):
        read_whole(text)


def test_decimals_are_read_exactly():
    assert read_exact("0.3") * 10 == 3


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
