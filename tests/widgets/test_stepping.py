"""− and + do the same to a number wherever it is."""

import pytest

from ballistic.apps.screens import open_screen
from ballistic.fight import actions as do
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.fight.referee import started
from tests.widgets.test_tracker import tap, tracker


@pytest.mark.parametrize(
    ("speed", "way", "then"), [(42, "1", 45), (42, "-1", 40), (45, "1", 50), (45, "-1", 40), (3, "-1", 0), (0, "-1", 0)]
)
def test_a_tap_goes_to_the_next_multiple_of_five_in_a_calculator_and_in_the_tracker(speed, way, then, edition):
    form = open_screen("distance", {"speed": str(speed)}, ReaderState(edition, MemoryHost()))
    fight = started(edition, skeeter=40, vulture=40).begin(do.SetSpeed("Skeeter", speed))
    form.handle("speed:step", way)
    stepped = tap(tracker(edition, fight=fight), ("set:speed:step", way)).fight.pending.action
    assert (form.texts["speed"], stepped.speed) == (str(then), then)
