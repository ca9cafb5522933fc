import json

import pytest

from ballistic.apps.screens import open_screen
from ballistic.widgets.host import CONFLICT, MemoryHost, Slot
from ballistic.widgets.jupyter import FileHost
from ballistic.widgets.reader_state import ReaderState

TRUE_TRAVEL = "house-rule:speed-table", "true-travel"


def converter(edition, host, fragment=""):
    reader = ReaderState(edition, host)
    reader.follow(fragment)
    screen = open_screen("distance", {"speed": "60"}, reader)
    screen.follow_link()
    return screen


def test_a_house_rule_is_remembered_in_a_versioned_file(edition, tmp_path):
    converter(edition, FileHost(tmp_path)).handle(*TRUE_TRAVEL)
    saved = json.loads((tmp_path / "house-rules.json").read_text())
    assert (saved["format"], saved["switches"]) == (1, {"speed-table": "true-travel"})
    assert "33 in" in str(converter(edition, FileHost(tmp_path))).splitlines()[1]


def test_a_link_brings_its_own_rules_and_leaves_the_readers_saved(edition):
    host = MemoryHost()
    converter(edition, host).handle(*TRUE_TRAVEL)
    screen = converter(edition, host, "v=1&distance.speed=100")
    assert str(screen).splitlines()[1].startswith("28 in")
    assert "This link uses no house rules" in screen.html(live=True)
    screen.handle("house-rule", "own")
    assert str(screen).splitlines()[1].startswith("55 in")


@pytest.mark.parametrize("fragment", ["v=3&distance.speed=10", "v=1&distance.sped=10", "v=1&rules=warp:on"])
def test_a_link_that_cannot_be_read_says_so(edition, fragment):
    assert "This link was not opened" in converter(edition, MemoryHost(), fragment).html(live=True)


@pytest.mark.parametrize("saved", ["{", '{"format": 2}', '{"format": 1, "switches": {"warp": "on"}, "file": null}'])
def test_damaged_house_rules_are_reported_and_left_alone(edition, saved):
    host = MemoryHost()
    host.remember("house-rules", saved)
    assert "not applied" in converter(edition, host).html(live=True)
    assert host.load("house-rules") == saved


def test_a_failed_save_is_shown(edition, tmp_path):
    (tmp_path / "saves").write_text("a file where the folder should be")
    screen = converter(edition, FileHost(tmp_path / "saves"))
    screen.handle(*TRUE_TRAVEL)
    assert "were not saved" in screen.html(live=True)


def test_a_slot_never_overwrites_another_tabs_save():
    host = MemoryHost()
    first, second = Slot(host, "car", lambda: None), Slot(host, "car", lambda: None)
    first.save("mine")
    second.save("theirs")
    assert (host.load("car"), first.problem, second.problem) == ("mine", "", CONFLICT)
