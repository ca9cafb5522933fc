"""The bin, through a screen that deletes and replaces."""

import pytest

from ballistic.apps.screens import open_screen
from ballistic.core import limits
from ballistic.widgets.bin import bin_keys, discard, read_binned
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.jupyter import FileHost
from ballistic.widgets.reader_state import ReaderState


@pytest.fixture(params=["memory", "files"])
def reader(request, tmp_path, edition):
    return ReaderState(edition, MemoryHost() if request.param == "memory" else FileHost(tmp_path))


def put(reader, key, text):
    reader.host.save(key, text, reader.host.load(key), lambda _: None)


def labels(reader):
    return [read_binned(reader.host.load(key)).label for key in bin_keys(reader.host)]


def test_the_screen_that_deleted_offers_undo_which_brings_back_every_key(reader):
    screen, other = open_screen("distance", {}, reader), open_screen("distance", {}, reader)
    put(reader, "a/1", "one")
    put(reader, "a/2", "two")
    screen.act = lambda _: discard(reader, ["a/1", "a/2"], "Deleted <A>")
    screen.handle("delete", "")
    assert reader.host.keys("a/") == []
    assert "Deleted &lt;A&gt;" in screen.html(True)
    assert 'class="alerts held"' in screen.html(True)
    assert screen.effects == [], "the offer is held in view, so the reader's place is not given up"
    assert "bring-back" not in other.html(True)
    screen.handle("bring-back", *bin_keys(reader.host))
    assert {key: reader.host.load(key) for key in reader.host.keys("")} == {"a/1": "one", "a/2": "two"}
    assert "bring-back" not in screen.html(True)


def test_bringing_back_after_a_restart_puts_what_was_in_its_place_in_the_bin(reader):
    put(reader, "a", "old")
    discard(reader, "a", "Replaced A", "new")
    screen = open_screen("distance", {}, ReaderState(reader.published, reader.host))
    screen.handle("bring-back", *bin_keys(reader.host))
    assert reader.host.load("a") == "old"
    assert [read_binned(reader.host.load(key)).texts for key in bin_keys(reader.host)] == [{"a": "new"}]
    assert labels(reader) == ["Undone: Replaced A"]
    screen.handle("bring-back", *bin_keys(reader.host))
    assert labels(reader) == ["Replaced A"]


def test_the_bin_drops_the_oldest_by_count_and_by_size(reader):
    for number in range(limits.BIN_ITEMS + 2):
        put(reader, "a", "x")
        discard(reader, "a", str(number))
    assert labels(reader) == [str(number) for number in range(limits.BIN_ITEMS + 1, 1, -1)]
    put(reader, "a", "x" * limits.BIN_BYTES)
    discard(reader, "a", "huge")
    assert labels(reader) == ["huge"]


def test_nothing_is_deleted_if_the_bin_cannot_keep_it(tmp_path, edition):
    reader = ReaderState(edition, FileHost(tmp_path))
    put(reader, "a", "kept")
    (tmp_path / "bin").write_text("in the way")
    discard(reader, "a", "Deleted A")
    assert reader.host.load("a") == "kept"
    assert "nothing has changed" in reader.notice
