"""The tuner and matchups as a player meets them: in the builder, as a calculator and as commands."""

import json
from fractions import Fraction

import pytest

from ballistic.advice.matchup import assault
from ballistic.apps.screens import open_screen
from ballistic.garage.files import load_cars
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from ballistic.widgets import job
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import read_garage
from tests.support import command, facts
from tests.widgets.builder_user import User


@pytest.fixture
def tiny_slices(monkeypatch):
    monkeypatch.setattr(job, "SLICE_SECONDS", 0)


def tuned(user):
    user.tap("tune:start")
    while ("cancel-job", "") in user.sees.taps:
        user.do("resume-job")
    return user


def test_a_tapped_point_is_a_new_car_and_the_tuned_one_stays(edition):
    user = User(edition).type("budget", "9,000").tap("tab", "tune").tap("tune:pin:body", "yes")
    before = user.car
    tuned(user.type("tune:least:handling", "3")).tap("tune:open", 1)
    fastest = sheet_of(user.car, edition)
    tougher = sheet_of(user.tap("tune:open", 2).car, edition)
    assert fastest.top_speed > tougher.top_speed
    assert fastest.facings["left"].hp < tougher.facings["left"].hp
    for sheet in fastest, tougher:
        assert (sheet.legal, sheet.cost <= 9000, sheet.handling_dice >= 3, sheet.car.body) == (1, 1, 1, before.body)
    assert user.tap("tune:open", 1).tap("tune:open", "original").car == before
    saved = read_garage(user.host, edition).designs.values()
    assert [design.name for design in saved] == ["New car", "New car, tune 1", "New car, tune 2"]
    assert next(iter(saved)) == (before, 9000)
    assert ("tune:open", "1") in user.sees.taps


@pytest.mark.parametrize("change", [("budget", "8000"), ("tune:aim", "armor"), ("set:name", "Other")])
def test_a_tune_is_withdrawn_once_its_question_changes(change, edition):
    user = tuned(User(edition, tab="tune")).do(*change)
    before = user.car
    assert ("tune:open", "1") not in user.sees.taps
    assert user.do("tune:open", 1).car == before
    assert "out of date" in user.sees.text


def test_the_builder_names_an_unmet_demand_and_a_bad_minimum(edition):
    user = User(edition, tab="tune", budget="9000")
    assert "Handling dice 30 cannot be met" in tuned(user.type("tune:least:handling", "30")).sees.text
    assert "The minimum for Handling dice" in tuned(user.type("tune:least:handling", "lots")).sees.text


@pytest.mark.usefixtures("tiny_slices")
def test_a_tune_can_be_canceled(edition):
    user = User(edition, tab="tune").tap("tune:start").do("resume-job").do("resume-job")
    assert "data-resume" in user.screen.html(live=True)
    assert "Canceled" in user.tap("cancel-job").do("resume-job").sees.text
    assert "data-resume" not in user.screen.html(live=True)


@pytest.mark.usefixtures("tiny_slices")
def test_a_slow_matchup_shows_progress_and_can_be_canceled_and_asked_again(edition):
    assert "Edge: " in open_screen("matchup", {}, ReaderState(edition, MemoryHost())).html(live=False)
    screen = open_screen("matchup", {}, ReaderState(edition, MemoryHost()))
    assert "<progress" in screen.html(live=True)
    screen.handle("cancel-job", "")
    assert "Canceled" in screen.html(live=True)
    screen.handle("range", "90")
    while "data-resume" in (html := screen.html(live=True)):
        assert "data-chart" not in html
        screen.handle("resume-job", "")
    assert html.count("data-chart") == 2


def test_a_matchup_says_where_each_car_is_weak(edition):
    # The Skeeter's rear has the most armor, and the Typhoon's sides the least.
    said = command("matchup", "--car", "skeeter", "--rival", "typhoon").out
    assert "Edge: Typhoon" in said
    assert "Typhoon is weakest at the sides" in said
    assert "Left out: " in said
    assert "rear" not in facts("matchup", "--car", "skeeter", "--rival", "typhoon")["car_weakest"]


def test_the_facing_called_weakest_has_the_highest_chance_at_the_turn_that_is_quoted():
    # At this speed the Skeeter's thin front is likelier at first, but its sides are easier to hit, and overtake it.
    said = command("matchup", "--car", "firebug", "--rival", "skeeter", "--net-speed", "50", "--range", "80").out
    assert "front in 5: 62.2%" in said
    assert "Skeeter is weakest at the sides: 63.9% in 5 turns" in said


@pytest.mark.parametrize(
    ("car", "rival", "headline"),
    [
        ("boomslang", "pioneer", "Neither is likely to be wrecked, not counting fires, dropped weapons or rams"),
        ("warhawk", "hannibal", "Edge: Warhawk, not counting hand weapons or rams"),
        ("firebug", "firebug", "An even match, not counting fires"),
    ],
)
def test_a_verdict_names_the_weapons_that_it_leaves_out(car, rival, headline):
    assert command("matchup", "--car", car, "--rival", rival).out.splitlines()[0] == headline


def test_a_verdict_that_leaves_out_nothing_stands_alone():
    # At 80 ft the flamethrower cannot reach.
    assert command("matchup", "--car", "firebug", "--rival", "firebug", "--range", "80").out.startswith(
        "An even match\n"
    )


def test_several_files_give_each_against_each(edition):
    files = "tests/cases/cars/skeeter.yaml", "tests/cases/cars/firebug.yaml"
    table = facts("matchup", *files, "pioneer", "--turns", "4", "--range", "20")["wrecks"]
    skeeter, firebug = (sheet_of(load_cars(file, edition)[0], edition) for file in files)
    chances = assault(skeeter, firebug, 20, 30, edition).wreck.values()
    assert Fraction(table[0][1]) == sum(by[3] for by in chances) / 4
    assert table[2] == [0, 0, 0]
    assert " 2. Firebug" in command("matchup", *files).out


def test_the_command_writes_a_legal_car_and_overwrites_nothing(edition, tmp_path):
    out = tmp_path / "tuned.yaml"
    arguments = "tune", "typhoon", "--budget", "¥25,000", "--aim", "armor", "--pin", "body, tires", "--out", str(out)
    best = json.loads(command(*arguments, "--json").out)["cars"][0]
    written = sheet_of(load_cars(out, edition)[0], edition)
    assert written.legal
    assert written.cost == best["cost"] <= 25_000
    assert written.car.tires == sample_car("typhoon", edition).tires
    assert command(*arguments).status == 2


@pytest.mark.parametrize(
    ("arguments", "status", "text"),
    [
        ("tune --budget 100", 1, "The budget is too small"),
        ("tune --least luck=3", 2, "luck"),
        ("tune --least armor", 2, "--least armor"),
        ("tune --pick 2", 2, "--pick needs --out"),
        ("tune nowhere.yaml", 2, "nowhere.yaml"),
        ("matchup typhoon", 2, "number of cars"),
        ("matchup typhoon skeeter --range far", 2, "--range"),
    ],
)
def test_the_commands_say_what_is_wrong(arguments, status, text):
    result = command(*arguments.split())
    assert result.status == status
    assert text in result.out + result.err
