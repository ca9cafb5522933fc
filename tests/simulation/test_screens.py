"""Simulations on a page: the simulator, the matchup and the builder."""

import re
import subprocess
import sys
from html import unescape

import pytest

from ballistic import read_fight, simulate
from ballistic.advice.drivers.roster import DRIVERS
from ballistic.apps.builder import trial
from ballistic.apps.screens import open_screen
from ballistic.apps.simulator import matchup
from ballistic.apps.simulator import screen as simulator
from ballistic.widgets import job
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.support import ROOT

INPUTS = {"car-1": "typhoon", "car-2": "firebug", "driver-1": "rookie", "driver-2": "rookie", "games": "3", "seed": "3"}


class Site(MemoryHost):
    problem = ""
    fetches = 0

    def address_of(self, label, fragment):
        return f"{label}.html#{fragment}"

    def fetch_arena(self, done):
        self.fetches += 1
        done(self.problem)


def fought(screen):
    screen.handle("simulate", "")
    while "data-resume" in (html := screen.html(live=True)):
        screen.handle("resume-job", "")
    return html


@pytest.fixture(scope="module")
def expected(edition):
    return simulate(["typhoon", "firebug"], edition, drivers="rookie", games=3, seed=3)


def test_a_page_plays_pythons_games_and_a_replay_opens_without_saving(edition, expected):
    host = Site()
    reader = ReaderState(edition, host)
    arena = open_screen("arena", {"scenario": "duel"}, reader)
    arena.handle("open-arena", "")
    stored = dict(host.stored)
    screen = open_screen("simulate", INPUTS, reader)
    links = re.findall(r'href="arena.html#([^"]*)"', fought(screen))
    assert tuple(screen.runner.series.played) == expected.played and len(links) == 3
    reader.follow(unescape(links[1]))
    arena = open_screen("arena", {}, reader)
    arena.follow_link()
    assert arena.fight.state == expected.fight(1).state
    assert arena.replay.state.round == 1 and "Replay: round 1 of" in arena.html(live=True)
    assert stored and host.stored == stored and arena.shared() == reader.linked["arena"]
    # Back, which makes the page anew.
    assert "Watch a fight" in open_screen("simulate", screen.link(), ReaderState(edition, host)).html(live=True)


@pytest.mark.parametrize(
    "code", ["duel/1", "duel/kept/1/0/rookie/hyena/hyena", "duel/turns/1/1/ace/hyena/hyena", "x/turns/1/1/rookie/y"]
)
def test_a_damaged_replay_link_is_refused(edition, code):
    reader = ReaderState(edition, Site())
    reader.follow(f"v=2&arena.replay={code}")
    arena = open_screen("arena", {}, reader)
    arena.follow_link()
    assert arena.refusal.startswith("This link was not opened")


def test_a_replay_keeps_the_starts_and_any_borrowed_rules(edition):
    reader = ReaderState(edition, Site())
    reader.follow("v=2&rules=speed-table:true-travel")
    screen = open_screen("simulate", INPUTS | {"games": "2", "keep-starts": "yes"}, reader)
    for link in re.findall(r'href="arena.html#([^"]*)"', fought(screen)):
        other = ReaderState(edition, Site())
        other.follow(unescape(link))
        arena = open_screen("arena", {}, other)
        arena.follow_link()
        assert (arena.fight.state.names[0], arena.fight.edition.switch("speed-table")) == ("Typhoon", "true-travel")
    assert arena.fight.state == screen.runner.series.results()[0].fight(1).state


def test_a_cancel_keeps_what_was_played_and_can_go_on(edition, expected, monkeypatch):
    monkeypatch.setattr(job, "SLICE_SECONDS", 0)
    screen = open_screen("simulate", INPUTS, ReaderState(edition, MemoryHost()))
    screen.handle("simulate", "")
    while "1 of 3 fights" not in str(screen):
        screen.handle("resume-job", "")
    screen.handle("cancel-job", "")
    html = screen.html(live=True)
    assert "Canceled after 1 fight of Duel" in html and "Go on" in html and "data-resume" not in html
    monkeypatch.undo()
    assert "Canceled" not in fought(screen)
    screen.handle("download-fight", "2")
    assert read_fight(screen.effects[-1]["text"]).state == expected.fight(2).state


def test_results_never_outlive_their_inputs_or_rules(edition):
    screen = open_screen("simulate", INPUTS | {"games": "1"}, ReaderState(edition, Site()))
    fought(screen)
    for name, other, usual in ("seed", "4", "3"), ("house-rule:fire", "burns-on", "smolders"), ("games", "x", "1"):
        screen.handle(name, other)
        assert "Watch a fight" not in screen.html(live=True)
        screen.handle(name, usual)
        assert "Watch a fight" in screen.html(live=True)
    screen.handle("seed", "5")
    screen.handle("simulate", "")
    screen.handle("car-2", "")
    assert "data-resume" not in screen.html(live=True) and "Duel needs 2 cars" in str(screen)


def test_a_failed_download_can_be_tried_again(edition):
    host = Site()
    host.problem = "offline"
    screen = open_screen("simulate", INPUTS | {"games": "1"}, ReaderState(edition, host))
    assert "could not be fetched" in fought(screen)
    host.problem = ""
    assert "Watch a fight" in fought(screen)


def test_the_matchup_fights_its_two_cars(edition, monkeypatch):
    monkeypatch.setattr(matchup, "_GAMES", 2)
    screen = open_screen("matchup", {"car": "typhoon", "rival": "hyena"}, ReaderState(edition, Site()))
    html = fought(screen)
    assert tuple(screen.runner.series.played) == simulate(["typhoon", "hyena"], edition, games=2, seed=1).played
    assert "Edge: Typhoon" in html and "2 fights of Duel" in html


def test_the_builder_tries_a_car_against_the_four_nearest_in_price(edition, monkeypatch):
    monkeypatch.setattr(trial, "_GAMES", 1)
    host = Site()
    screen = open_screen("car", {"sample": "typhoon"}, ReaderState(edition, host))
    screen.handle("tab", "trial")
    # Typhoon costs ¥29,455. The next nearest is Boomslang, at ¥24,250.
    rivals = "Sidewinder (¥26,950), Cutthroat (¥32,878), Hannibal (¥33,788) and Warhawk (¥34,150)"
    assert rivals in screen.html(live=True) and not host.fetches
    html = fought(screen)
    wins = len(re.findall(r"<b>Beat ", html))
    assert f"Typhoon won {25 * wins}%" in html and "4 duels by veteran" in html and not host.stored
    after_back = open_screen("car", screen.link(), ReaderState(edition, host))
    assert "4 duels by veteran" in after_back.html(live=True) and "tab" not in screen.shared()


def test_no_page_imports_the_arena_or_the_drivers_until_it_is_asked_to_fight():
    code = """
import sys
from ballistic import load_edition
from ballistic.apps.screens import open_screen
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
for name, inputs in ("matchup", {}), ("car", {"tab": "trial"}), ("simulate", {}):
    assert "Fight it out" in open_screen(name, inputs, ReaderState(load_edition(), MemoryHost())).html(live=True)
print(*sys.modules)"""
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert not re.findall(r"\S*(?:apps\.arena|arena\.steps|drivers|simulation)\S*", modules)
    assert set(simulator.DRIVERS) == set(DRIVERS)
