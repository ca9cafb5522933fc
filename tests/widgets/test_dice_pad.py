from ballistic.apps.screens import open_screen
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState


def test_one_tap_rolls_the_rest_of_a_trip(edition):
    screen = open_screen("dark-future trip", {"turns": "12", "roll": "4,1"}, ReaderState(edition, MemoryHost()))
    screen.handle("roll:pad", "random")
    assert screen.reply().answer.headline == "Across, with damage"
    assert screen.texts["roll"].startswith("4,1,")
    assert not screen.reply().dice.unused


def test_a_shot_at_a_car_shows_the_pad_only_when_someone_inside_must_roll(edition):
    screen = open_screen("wild-talents hit", {}, ReaderState(edition, MemoryHost()))
    assert "Dice pad" not in screen.html(live=True)
    screen.handle("height", "7")
    assert "Dice pad" in screen.html(live=True)
