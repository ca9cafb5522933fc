"""The device owns the house rules, an address holds only inputs, and a link or a car file carries what it needs."""

import json
import random
import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import jsonschema
import pytest
import yaml

import ballistic.garage
from ballistic.apps.screens import open_screen
from ballistic.core.lookup import Index
from ballistic.garage.car import SWITCHES
from ballistic.garage.schema import car_schema
from ballistic.widgets.bin import bin_keys
from ballistic.widgets.events import Upload
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.support import EXAMPLE_RULES, command, facts
from tests.widgets.builder_user import Controls, User
from tests.widgets.test_builder_garage import upload

JUNKYARD = EXAMPLE_RULES.read_text()
# Shedding 25 mph is a D4 check with the league's worn brakes, and no check by the book.
BRAKING = {"speed": "40", "new-speed": "15"}
NAMESAKE = "format: 1\nname: Junkyard League\ncatalogue: {guns: {mmg: {cost-per-rof: 1}}}"
LONG = JUNKYARD.replace("This edition's own", f"x{random.Random(1).randbytes(2000).hex()}")
SCRAP = "format: 1\nname: Heap\nbody: sedan\npowerplant: large\nexterior: {item: scrap-cannon, rof: 2}\n"


class Device(MemoryHost):
    """A browser, whose address bar holds `fragment`."""

    def __init__(self, edition, file="", **switches):
        super().__init__()
        self.edition = edition
        self.fragment = ""
        for name, choice in switches.items():
            self.open("house-rules").handle(f"house-rule:{name.replace('_', '-')}", choice)
        if file:
            self.open("house-rules").act(Upload("file", file.encode(), "club.yaml"))

    def show_link(self, fragment, marks):
        self.fragment = fragment

    def address(self, fragment):
        return f"page.html#{fragment}"

    def open(self, name, fragment="", **inputs):
        reader = ReaderState(self.edition, self)
        reader.follow(fragment)
        screen = open_screen(name, inputs, reader)
        screen.follow_link()
        return screen

    @property
    def saved(self):
        rules = json.loads(self.stored["house-rules"])
        return rules["switches"], rules["file"] and rules["file"]["name"]


def do(screen, name, value):
    screen.handle(name, value)
    screen.reader.share(screen.name, screen.link())
    return screen


def seen(screen):
    return Controls(screen.html(live=True))


def copied(screen):
    return unescape(re.search(r'data-link="page.html#([^"]*)"', screen.html(live=True))[1])


def undo(screen):
    screen.handle(*next(tap for tap in seen(screen).taps if tap[0] == "bring-back"))


def headline(screen):
    return str(screen).splitlines()[1]


def test_going_back_to_an_address_uses_the_rules_that_the_reader_has_now(edition):
    device = Device(edition, shunt="harder-major")
    do(device.open("distance"), "speed", "100")
    back = device.fragment
    assert back.startswith("v=2&") and "shunt" not in back and "rules" not in back
    device.open("house-rules").handle("house-rule:speed-table", "true-travel")
    screen = device.open("distance", f"{back}&at=braking")
    assert headline(screen).startswith("55 in") and "This link" not in seen(screen).text


def test_a_links_rules_last_through_edits_and_reloads_and_write_nothing(edition):
    link = copied(Device(edition, JUNKYARD).open("braking", **BRAKING))
    friend = Device(edition, NAMESAKE, speed_table="true-travel")
    before = dict(friend.stored)
    screen = friend.open("braking", link)
    assert "D4" in headline(screen) and "¥1 → ¥350" in seen(screen).text
    do(do(screen, "speed", "45"), "new-speed", "20")
    assert "D4" in headline(friend.open("braking", friend.fragment))
    assert "No check" in headline(friend.open("braking", **BRAKING))
    assert "No check" in headline(do(screen, "house-rule", "own")) and "rules" not in friend.fragment
    assert friend.stored == before


def test_a_link_by_the_book_overrides_the_readers_rules(edition):
    link = copied(Device(edition).open("braking", **BRAKING))
    assert "No check" in headline(Device(edition, JUNKYARD).open("braking", link))


@pytest.mark.parametrize("own", [{}, {"speed-table": "true-travel"}])
def test_keeping_a_links_rules_can_be_undone(edition, own):
    friend = Device(edition, **own)
    screen = friend.open("braking", copied(Device(edition, JUNKYARD, crew="counted").open("braking", **BRAKING)))
    do(screen, "house-rule", "keep")
    assert friend.saved == ({"crew": "counted"}, "Junkyard League") and "rules" not in friend.fragment
    undo(screen)
    assert friend.saved == (own, None) and "No check" in headline(screen)


@pytest.mark.parametrize(
    ("file", "said"), [("", "You have none loaded"), (JUNKYARD, "that name but other contents"), (LONG, "")]
)
def test_a_file_too_long_for_a_link_is_known_by_its_digest(edition, file, said):
    link = copied(Device(edition, LONG).open("braking", **BRAKING))
    assert len(link) < 300
    friend = Device(edition, file)
    do(friend.open("braking", link), "speed", "40")
    for screen in friend.open("braking", link), friend.open("braking", friend.fragment):
        assert ("No check" if said else "D4") in headline(screen)
        assert (said or "Your house rules") in seen(screen).text
        assert ("house-rule", "keep") not in seen(screen).taps


def test_a_link_of_version_1_names_its_file(edition):
    link = "v=1&braking.speed=40&braking.new-speed=15&file=Junkyard%20League"
    assert "D4" in headline(Device(edition, JUNKYARD).open("braking", link))
    assert 'needs the house-rule file "Junkyard League"' in seen(Device(edition).open("braking", link)).text


def test_a_link_whose_file_is_cut_off_says_so(edition):
    link = copied(Device(edition, JUNKYARD).open("braking"))
    assert "its house-rule file is cut off" in seen(Device(edition).open("braking", link[:-9])).text


def test_a_switch_flipped_under_a_link_changes_that_switch_alone(edition):
    device = Device(edition, JUNKYARD, crew="counted")
    screen = device.open("distance", "v=2&distance.speed=100&rules=shunt:harder-major")
    do(screen, "house-rule:speed-table", "true-travel")
    assert device.saved == ({"crew": "counted", "speed-table": "true-travel"}, "Junkyard League")
    assert device.fragment.endswith("&rules=shunt:harder-major,speed-table:true-travel")


def test_a_switch_outlasts_a_file_that_agreed_with_it(edition):
    device = Device(edition, JUNKYARD, shunt="harder-major")
    do(do(device.open("house-rules"), "house-rule:crew", "counted"), "unload", "")
    assert device.saved == ({"shunt": "harder-major", "crew": "counted"}, None)


@pytest.mark.parametrize("tap", [("house-rule", "published"), ("unload", ""), ("file", "Zm9ybWF0OiAxCm5hbWU6IFg=:x")])
def test_whatever_loses_the_file_can_be_undone(edition, tap):
    device = Device(edition, JUNKYARD, crew="counted")
    screen = do(device.open("house-rules"), *tap)
    assert device.saved[1] != "Junkyard League"
    undo(screen)
    assert device.saved == ({"crew": "counted"}, "Junkyard League") and headline(screen) == "Junkyard League"


def without_the_mmg(edition):
    guns = Index((key, gun) for key, gun in edition.catalogue.guns.items() if key != "mmg")
    return edition.with_sections({"catalogue": replace(edition.catalogue, guns=guns)})


def test_a_file_that_a_new_edition_breaks_is_kept_explained_and_downloaded(edition):
    device = Device(edition, JUNKYARD, speed_table="true-travel")
    file = json.loads(device.stored["house-rules"])["file"]
    device.edition = without_the_mmg(edition)
    screen = do(device.open("distance", speed="100"), "house-rule:crew", "counted")
    assert headline(screen).startswith("55 in")
    assert re.search('"Junkyard League" is kept, but not applied.*mmg', seen(screen).text)
    assert json.loads(device.stored["house-rules"])["file"] == file
    downloaded = do(screen, "download-rules", "").effects[0]["text"]
    assert json.loads(Device(edition, downloaded).stored["house-rules"])["file"] == file


def test_rules_from_a_newer_edition_go_to_the_bin_before_a_switch_replaces_them(edition):
    device = Device(edition)
    device.remember("house-rules", '{"format": 2}')
    undo(do(device.open("distance"), "house-rule:crew", "counted"))
    assert device.stored["house-rules"] == '{"format": 2}' and bin_keys(device)


def downloaded(edition, device, car):
    return upload(User(edition, device), car).tap("tab", "garage").tap("download", "one").screen.effects[-1]["text"]


def test_a_car_file_carries_only_the_switches_that_a_car_depends_on(edition):
    plain = "format: 1\nbody: sedan\npowerplant: large\n"
    assert downloaded(edition, Device(edition, shunt="harder-major"), plain) == plain
    data = yaml.safe_load(downloaded(edition, Device(edition, shunt="harder-major", crew="counted"), plain))
    assert (data["format"], data["house-rules"]) == (2, {"switches": {"crew": "counted"}})
    jsonschema.validate(data, car_schema(edition))
    sources = "".join(path.read_text() for path in Path(ballistic.garage.__file__).parent.glob("*.py"))
    assert set(re.findall(r'\.switch\("(.+?)"\)', sources)) == set(SWITCHES)


def test_an_uploaded_car_brings_its_rules_and_offers_to_keep_them(edition):
    text = downloaded(edition, Device(edition, JUNKYARD, crew="counted"), SCRAP)
    friend = Device(edition, speed_table="true-travel")
    user = upload(User(edition, friend), text)
    assert user.car.exterior[0].id == "scrap-cannon" and "This car's house rules: Junkyard League" in user.sees.text
    assert friend.saved == ({"speed-table": "true-travel"}, None)
    assert "“Heap” cannot be opened" in User(edition, friend).tap("tab", "garage").sees.text
    user.tap("house-rule", "keep")
    assert friend.saved == ({"speed-table": "true-travel", "crew": "counted"}, "Junkyard League")


def test_the_command_reads_a_cars_rules_but_judges_by_its_own(edition, tmp_path):
    path = tmp_path / "heap.yaml"
    path.write_text(downloaded(edition, Device(edition, JUNKYARD), SCRAP))
    assert "Only its own house rules allow it" in facts("car", path)["broken"][0]
    for option in ["--own-rules"], ["--rules", EXAMPLE_RULES]:
        assert "house rules" not in command("car", path, *option).out
    path.write_text(downloaded(edition, Device(edition, JUNKYARD), SCRAP.replace("scrap-cannon", "mmg")))
    # Two points of rate of fire, at ¥500 by the book and ¥350 in the league.
    assert facts("car", path)["cost"] - facts("car", path, "--own-rules")["cost"] == 300
    assert "price for each point of ROF is ¥350 there and ¥500 here" in facts("car", path)["warnings"][0]


def test_a_fight_being_set_up_goes_on_when_its_part_leaves_the_book(edition):
    device = Device(edition, JUNKYARD)
    car_id = upload(User(edition, device), SCRAP).screen.draft.id
    do(do(device.open("fight"), "add", f"saved:{car_id}"), "apply", "")
    device.open("house-rules").handle("unload", "")
    tracker = do(do(device.open("fight"), "add", "sample:skeeter"), "apply", "")
    assert tracker.fight.state.names == ("Heap", "Skeeter")
    assert 'does not fit the book\'s: "Heap": this car needs the house-rule file' in seen(tracker).text
    assert do(tracker, "remove", "Heap").fight.state.names == ("Skeeter",)


def test_only_a_live_screen_with_inputs_and_an_address_has_copy_link(edition):
    assert "Copy link" in Device(edition).open("referee").html(live=True)
    assert "Copy link" not in Device(edition).open("fight").html(live=True)
    assert "Copy link" not in open_screen("distance", {}, ReaderState(edition, MemoryHost())).html(live=True)


def test_a_car_that_lacks_its_house_rules_can_be_deleted(edition):
    friend = Device(edition)
    upload(User(edition, friend), downloaded(edition, Device(edition, JUNKYARD), SCRAP))
    (key,) = friend.keys("cars/")
    user = User(edition, friend).tap("tab", "garage").tap("delete", key.removeprefix("cars/"))
    assert friend.keys("cars/") == [] and "Deleted “Heap”" in user.sees.text
