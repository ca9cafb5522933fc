import pytest

from tests.support import facts, refusal


def test_on_a_diagonal_both_sides_are_offered():
    found = facts("measure", "--firer", "12,30,0,10", "--target", "0,0,0,10")
    assert (found["side"], found["sides"]) == ("front", ["front", "right"])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("1,2,3", "four numbers"), ("a,2,3,4", "not a number"), ("1,2,400,4", "heading"), ("1,5001,0,4", "5,000")],
)
def test_a_bad_place_is_refused_with_its_cause(typed, cause):
    said = refusal("measure", "--target", typed)
    assert "Target" in said and cause in said
