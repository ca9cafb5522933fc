"""Saving, sharing and opening cars."""

import base64
import json
import random

import pytest

from ballistic.apps.screens import open_screen
from ballistic.core.errors import InputError
from ballistic.garage.samples import sample_car
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.jupyter import FileHost
from ballistic.widgets.links import Link
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import car_choices, get_design, read_garage
from tests.widgets.builder_user import User


class Site(MemoryHost):
    full = False

    def address(self, fragment):
        return f"https://example.org/builder.html#{fragment}"

    def save_all(self, changes, done):
        done("the storage is full") if self.full else super().save_all(changes, done)


@pytest.fixture
def user(edition):
    return User(edition, Site()).type("set:name", "Rook").type("budget", 9000)


def names(user):
    return [design.name for design in read_garage(user.host, user.screen.reader.edition).designs.values()]


def address_bar(user):
    return str(Link({"car": dict(user.screen.link())}))


def upload(user, text, name="car.yaml"):
    return user.do("upload", f"{base64.b64encode(text.encode()).decode()}:{name}")


def test_a_reload_returns_to_the_same_save_with_its_budget(user, edition):
    again = User(edition, user.host, address_bar(user))
    assert again.sees.boxes["budget"] == "9000"
    assert names(again.type("set:name", "Raven")) == ["Raven"]


def test_an_old_link_opens_its_own_version_and_never_overwrites_the_save(user, edition):
    old = address_bar(user)
    user.type("set:name", "Raven")
    visitor = User(edition, user.host, old)
    assert (visitor.car.name, names(visitor)) == ("Rook", ["Raven"])
    assert "Your garage has a different one" in visitor.sees.text
    assert names(visitor.choose("body", "sedan")) == ["Raven", "Rook"]


def test_a_copied_link_holds_the_car_and_saves_nothing_until_asked(user, edition):
    friend = User(edition, Site(), user.screen.address().partition("#")[2])
    assert (str(friend.screen), names(friend)) == (str(user.screen), [])
    assert names(friend.tap("tab", "garage").tap("save")) == ["Rook"]


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"code": "1.eNqrVk"}, "cut off"),
        ({"sample": "skeeta"}, 'did you mean "skeeter"'),
        ({"budget": "x"}, "not a number"),
    ],
)
def test_a_bad_link_is_refused_and_the_car_is_kept(user, inputs, cause):
    user.screen.reader.follow(str(Link({"car": inputs})))
    user.screen.follow_link()
    assert cause in user.screen.refusal
    assert user.car.name == "Rook"


def test_a_sample_opens_as_a_copy(user, edition):
    user.tap("tab", "garage").tap("show", "samples").tap("load", "sample:skeeter")
    assert (user.car, names(user)) == (sample_car("skeeter", edition), ["Rook"])
    assert User(edition, fragment="v=1&car.sample=skeeter").car == user.car


def test_a_car_is_duplicated_and_deleted(user):
    original = user.screen.link()["saved"]
    user.tap("tab", "garage").tap("duplicate").tap("tab", "garage")
    assert names(user) == ["Rook", "Rook copy"]
    assert names(user.tap("delete", original)) == ["Rook copy"]


def test_two_tabs_on_one_car_keep_both_versions(user, edition):
    other = User(edition, user.host, address_bar(user))
    user.type("set:name", "First")
    other.type("set:name", "Second").type("set:name", "Second again")
    assert names(user) == ["First", "Second again"]
    assert "both are kept" in other.sees.text


def test_a_car_deleted_in_another_tab_is_saved_anew_and_said_to_be(user, edition):
    other = User(edition, user.host, address_bar(user))
    user.tap("tab", "garage").tap("delete", user.screen.link()["saved"])
    other.type("set:name", "Second")
    assert names(user) == ["Second"]
    assert "was deleted in another tab" in other.sees.text


def test_a_failed_save_is_shown_keeps_the_last_and_guards_the_open_car(user):
    user.host.full = True
    user.type("set:name", "Raven")
    assert "Not saved: the storage is full" in user.sees.text
    assert (user.tap("tab", "garage").tap("new").car.name, names(user)) == ("Raven", ["Rook"])
    user.host.full = False
    assert names(user.tap("save")) == ["Raven"]
    assert "storage is full" not in user.sees.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "damaged"),
        ('{"format": 2}', "newer edition"),
        ('{"format": 1, "budget": null, "car": {"format": 1, "body": "bus"}}', "bus"),
    ],
)
def test_a_save_that_cannot_be_read_is_reported_and_left_alone(user, text, cause):
    user.host.remember("cars/bad", text)
    assert cause in user.tap("tab", "garage").sees.text
    rescued = user.tap("rescue", "bad").screen.effects[0]["text"]
    assert rescued == ('{"format": 1, "body": "bus"}' if cause == "bus" else text)
    assert "leaves out 1 save" in user.tap("download", "all").sees.text
    assert user.host.load("cars/bad") == text


def test_a_downloaded_garage_restores_a_wiped_one_without_doubles(user, edition):
    user.tap("tab", "garage").tap("duplicate").tap("tab", "garage").tap("download", "all")
    text = user.screen.effects[0]["text"]
    assert names(upload(upload(User(edition), text), text)) == ["Rook", "Rook copy"]


def test_a_bad_upload_names_its_line_and_keeps_the_car(user):
    upload(user, "format: 1\nbody: midsize\npowerplant: 200ci\nextras: ram-bumpr\n")
    assert "car.yaml, line 4" in user.screen.refusal and "ram-bumper" in user.screen.refusal
    assert (user.car.name, names(user)) == ("Rook", ["Rook"])


def test_a_qr_code_is_shown_unless_the_car_is_too_big(user):
    assert 'class="qr"' in user.tap("tab", "garage").tap("show", "qr").screen.html(live=True)
    user.do("set:notes", random.Random(1).randbytes(4000).hex())
    assert "too big for a QR code" in user.sees.text


def test_a_notebook_keeps_versioned_files_and_offers_no_link(edition, tmp_path):
    user = User(edition, FileHost(tmp_path)).type("set:name", "../Rook").tap("tab", "garage")
    (file,) = tmp_path.glob("cars/*.json")
    assert json.loads(file.read_text())["format"] == 1
    assert "no web address" in user.sees.text and "Copy link" not in user.sees.text
    assert user.tap("download", "one").screen.effects[0]["download"] == "rook.yaml"


def test_other_screens_can_list_and_get_saved_and_sample_cars(user, edition):
    choices = car_choices(user.host, edition)
    assert (next(iter(choices.values())), choices["sample:skeeter"]) == ("Rook", "Skeeter (sample)")
    assert get_design(next(iter(choices)), user.host, edition) == (user.car, 9000)
    with pytest.raises(InputError, match="not in this browser's garage"):
        get_design("saved:gone", user.host, edition)


def test_a_saved_part_can_be_removed_for_good(user, edition):
    bare = user.car
    user.tap("tab", "parts").choose("extras.new", "targeting-system")
    again = User(edition, user.host, address_bar(user))
    assert [entry.id for entry in again.car.extras] == ["targeting-system"]
    again.tap("tab", "parts").open("extras.0").tap("remove", "extras.0")
    assert [design.car for design in read_garage(user.host, edition).designs.values()] == [bare]


def test_an_illegal_car_is_saved_and_printed_with_its_verdict(user, edition):
    user.tap("tab", "power").fill("powerplant", ())
    (saved,) = read_garage(user.host, edition).designs.values()
    again = User(edition, user.host, address_bar(user))
    assert again.car == saved.car and not saved.car.powerplant
    assert str(again.screen) == str(user.screen)
    assert "Illegal:" in again.tap("tab", "garage").tap("print").sees.text


def test_a_fight_leaves_the_saved_design_untouched(user, edition):
    saved = dict(user.host.stored)
    (choice,) = (key for key in car_choices(user.host, edition) if key.startswith("saved:"))
    tracker = open_screen("fight", {}, ReaderState(edition, user.host))
    for name, value in ("add", choice), ("set:speed", "40"), ("apply", ""):
        tracker.handle(name, value)
    assert tracker.fight.state.names == ("Rook",)
    assert saved.items() < user.host.stored.items()
