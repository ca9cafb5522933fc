"""What the page reports is read once, into an event."""

import pytest

from ballistic.core.dice import Total
from ballistic.widgets.events import Command, DieKey, Set, Step, Upload, read_event


@pytest.mark.parametrize(
    ("name", "value", "event"),
    [
        ("speed", "4:5", Set("speed", "4:5")),
        ("speed:step", "-1", Step("speed", -1)),
        ("loads:oil", "yes", Set("loads", "yes", "oil")),
        ("set", "3x7", Set("set", "3x7")),
        ("set:step", "1", Step("set", 1)),
        ("die", "4", DieKey(4)),
        ("die", "=7", DieKey(Total(7))),
        ("die", "back", DieKey("back")),
        ("file", "aGk=:a:b.yaml", Upload("file", b"hi", "a:b.yaml")),
        ("move:front.0", "rear", Command("move", "rear", "front.0")),
        ("undo", "", Command("undo")),
    ],
)
def test_a_report_is_read_by_what_the_screen_has(name, value, event):
    read = read_event(name, value, ("speed", "loads", "set"), "die", ("file",))
    assert (type(read), read) == (type(event), event)


def test_a_field_that_comes_and_goes_is_known_by_its_prefix():
    assert read_event("set:front.0.rof:step", "1", ()) == Step("front.0.rof", 1)
    assert read_event("set:others:Mk: II", "left", ()) == Set("others", "left", "Mk: II")
