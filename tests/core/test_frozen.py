from dataclasses import FrozenInstanceError, dataclass
from functools import cached_property

import pytest

from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.driving.motion import Motion
from ballistic.driving.pool import handling_pool


@dataclass(frozen=True)
class Square:
    side: int
    name: str = ""

    @cached_property
    def area(self):
        return self.side**2


def test_a_copy_is_a_frozen_value_like_any_other():
    old = Square(2, "yard")
    new = replace(old, side=3)
    assert (old, new, hash(new)) == (Square(2, "yard"), Square(3, "yard"), hash(Square(3, "yard")))
    with pytest.raises(FrozenInstanceError):
        new.side = 4


def test_a_copy_forgets_what_was_cached():
    old = Square(2)
    assert (old.area, replace(old, side=3).area) == (4, 9)


def test_a_copy_is_checked_as_a_new_value_is():
    with pytest.raises(InputError, match="speed"):
        replace(Motion(10), speed=-5)
    with pytest.raises(TypeError, match="sides"):
        replace(Square(2), sides=3)


def test_what_is_remembered_under_one_edition_is_not_given_under_another(edition):
    costs = edition.turn.handling.lost_per_blowout
    assert len(set(costs.values())) > 1
    for choice, lost in costs.items():
        assert handling_pool(9, edition.with_switches({"blowout": choice}), blowouts=1).dice == 9 - lost
