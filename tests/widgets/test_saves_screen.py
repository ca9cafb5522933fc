"""Backing up and restoring, through the screen of saves."""

import base64
import json
import re
from dataclasses import replace

import pytest

from ballistic.apps.saves.backup import backup_file
from ballistic.apps.screens import open_screen
from ballistic.apps.tracker import store
from ballistic.core import limits
from ballistic.widgets.bin import bin_keys, discard
from ballistic.widgets.host import Browser, MemoryHost
from ballistic.widgets.jupyter import FileHost
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import Design, read_garage, samples, save_text
from benchmarks.fights import fight_of
from tests.released.recorded import recorded


def saves(edition, texts=(), host=None):
    host = host or MemoryHost()
    for key, text in dict(texts).items():
        host.save(key, text, None, lambda _: None)
    return open_screen("saves", {}, ReaderState(edition, host))


def held(screen):
    host = screen.reader.host
    return {key: host.load(key) for key in host.keys("") if key != "last-backup"}


def back_up(screen):
    screen.handle("back-up", "")
    return screen.effects.pop()["text"]


def restore(screen, text):
    screen.handle("restore", f"{base64.b64encode(text.encode()).decode()}:b.json")
    return screen.refusal or screen.outcome


def car(edition, name):
    return save_text(samples(edition)[name], edition)


@pytest.mark.parametrize(
    "altered",
    [
        str,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), sort_keys=True, ensure_ascii=False),
    ],
)
def test_all_that_the_first_release_stored_moves_to_files_and_a_second_restoring_adds_nothing(
    edition, tmp_path, altered
):
    texts = {"later/feature": "é", **recorded("browser.json.gz")["values"]}
    old, new = saves(edition, texts), saves(edition, host=FileHost(tmp_path))
    assert "No backup has been made" in old.html(True)
    file = altered(back_up(old))
    assert "The last backup was made on" in old.html(True)
    assert "Added" in restore(new, file)
    assert held(new) == texts
    assert new.reader.edition.house_rules == old.reader.edition.house_rules
    assert "Nothing was added" in restore(new, file)
    assert held(new) == texts


def test_a_car_that_differs_comes_in_once_as_a_separate_car_with_its_undo(edition):
    mine = {"cars/a": car(edition, "skeeter"), "undo/a": "mine"}
    file = back_up(saves(edition, {"cars/a": car(edition, "firebug"), "undo/a": "theirs"}))
    screen = saves(edition, mine)
    assert restore(screen, file) == "b.json: Added 1 car. Kept beside a different version here: 1 car."
    assert restore(screen, file) == "b.json: Nothing was added. Already here: 1 car."
    (new,) = read_garage(screen.reader.host, edition).designs.keys() - {"a"}
    assert held(screen) == mine | {f"cars/{new}": car(edition, "firebug"), f"undo/{new}": "theirs"}


def test_a_long_fight_that_differs_comes_in_once_and_outlives_the_other(edition):
    theirs, mine = saves(edition), saves(edition)
    fight = fight_of(2, 60)
    store.Keeper(theirs.reader.host, "f", lambda: None).save(fight)
    store.Keeper(mine.reader.host, "f", lambda: None).save(fight_of(2, 30))
    before, file, host = held(mine), back_up(theirs), mine.reader.host
    assert "Added 1 fight." in restore(mine, file)
    assert "Nothing was added" in restore(mine, file)
    assert before.items() <= held(mine).items()
    discard(mine.reader, store.keys_of(host, "f"), "Deleted")
    (new,) = store.saved_ids(host)
    assert store.Keeper(host, new, lambda: None).load(edition).steps == fight.steps


def test_house_rules_that_differ_are_offered_and_taking_them_can_be_undone(edition):
    theirs, mine = saves(edition), saves(edition)
    theirs.handle("house-rule:shunt", "harder-major")
    mine.handle("house-rule:overweight", "forbidden")
    assert "left as it is: house rules" in restore(mine, back_up(theirs))
    assert dict(mine.reader.edition.house_rules) == {"overweight": "forbidden"}
    mine.handle("use", "house-rules")
    assert dict(mine.reader.edition.house_rules) == {"shunt": "harder-major"}
    mine.handle("bring-back", bin_keys(mine.reader.host)[0])
    assert dict(mine.reader.edition.house_rules) == {"overweight": "forbidden"}


def test_a_backups_bin_never_pushes_out_the_devices_own(edition):
    mine = {f"bin/1{number:02}": "mine" for number in range(limits.BIN_ITEMS - 1)}
    screen = saves(edition, mine)
    assert "bin is full: 1 thing" in restore(screen, backup_file({"bin/2": "x", "bin/3": "y"})["text"])
    assert held(screen) == mine | {"bin/3": "y"}


GOOD = backup_file({"cars/a": "one"})["text"]
BAD = {
    "is not a backup": ["", "[]", "format: 1", '{"format": 1}', "[" * 100_000],
    "is damaged": [GOOD[:-9], GOOD.replace("one", "two"), GOOD.replace('"one"', "1")],
    "newer edition": ['{"ballistic-backup": 2}'],
    "unsafe key": [backup_file({key: "x"})["text"] for key in ("../a", "/a", "a\\b", "a\n", "", "a" * 300)],
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(edition, cause):
    screen = saves(edition)
    for text in BAD[cause]:
        assert cause in restore(screen, text)
    assert held(screen) == {}


def test_a_file_past_the_limit_is_neither_read_nor_written(edition, monkeypatch):
    monkeypatch.setattr(limits, "BACKUP_BYTES", 10)
    screen = saves(edition, {"cars/a": "one"})
    assert "limit of 64 MB" in restore(screen, GOOD)
    screen.handle("back-up", "")
    assert "limit of 64 MB" in screen.refusal
    assert not any("download" in effect for effect in screen.effects)


def test_a_failed_restoring_claims_nothing(edition, tmp_path):
    (tmp_path / "cars").write_text("in the way")
    screen = saves(edition, host=FileHost(tmp_path))
    assert restore(screen, backup_file({"a": "1", "cars/a": "2"})["text"]).startswith("Nothing was restored")
    assert held(screen) == {}


def test_a_store_that_cannot_be_read_is_not_shown_as_empty_nor_backed_up(edition):
    host = MemoryHost()
    host.unreadable = "UnknownError"
    screen = saves(edition, host=host)
    screen.handle("back-up", "")
    assert not any("download" in effect for effect in screen.effects)
    assert "Nothing saved" not in screen.html(True)
    builder = open_screen("car", {"tab": "garage"}, screen.reader)
    assert "Empty so far" not in builder.html(True)


def test_the_browsers_promise_is_shown_and_can_be_asked_for(edition):
    host = MemoryHost()
    host.ask_browser = lambda persist, done: done(Browser(persist, False, {}))
    screen = saves(edition, host=host)
    assert "has not promised" in screen.html(True)
    screen.handle("persist", "")
    assert "has promised" in screen.html(True)


def download_all(edition, designs):
    texts = {f"cars/{number}": save_text(design, edition) for number, design in enumerate(designs)}
    builder = open_screen("car", {}, saves(edition, texts).reader)
    builder.handle("download", "all")
    return builder.effects.pop()["text"]


def uploaded(edition, text):
    builder = open_screen("car", {}, saves(edition).reader)
    redraws = []
    builder.reader.watchers.append(lambda: redraws.append(1))
    builder.handle("upload", f"{base64.b64encode(text.encode()).decode()}:g.yaml")
    return builder.refusal or (list(read_garage(builder.reader.host, edition).designs.values()), len(redraws))


def test_download_all_carries_budgets_and_its_upload_is_drawn_once(edition):
    designs = [Design(samples(edition)[name].car, budget) for name, budget in (("firebug", 9000), ("skeeter", None))]
    text = download_all(edition, designs)
    assert uploaded(edition, text) == (designs, 1)
    assert "for each car: 2, not 1" in uploaded(edition, text.replace("9000, ", ""))
    line = text.splitlines().index("budgets: [9000, none]") + 1
    assert re.match(rf"g.yaml\D+{line}\D+budgets\[1\]", uploaded(edition, text.replace("9000", "lots")))


def test_a_garage_too_large_for_a_garage_file_downloads_as_a_backup(edition):
    designs = [Design(replace(samples(edition)["skeeter"].car, name=name, notes="n" * 150_000), 5) for name in "AB"]
    text, screen = download_all(edition, designs), saves(edition)
    assert "is a backup. Restore it on the page Your saves" in uploaded(edition, text)
    restore(screen, text)
    assert list(read_garage(screen.reader.host, edition).designs.values()) == designs
