import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ballistic import simulate
from ballistic.advice.simulation.endings import ENDINGS
from ballistic.site.npm import node_modules, run
from tests.browser.reader import Widget
from tests.browser.same_fights import last_states

FETCH = "arena.zip"


def listed(widget):
    widget.root.get_by_text("Watch a fight").click()
    return widget.root.locator(".fights-played li")


def test_the_browser_plays_pythons_fights_and_one_opens_as_a_replay(reader, edition):
    fetched = []
    reader.context.on("request", lambda request: fetched.append(request.url))
    simulator = reader.open("garage/playtest", "simulate").set("car-1", "warhawk").set("games", 8).set("seed", 5)
    assert not any(FETCH in url for url in fetched)
    result = simulate(["warhawk", "firebug"], edition, games=8, seed=5)
    simulator.tap("Fight it out").says(result.verdict(), result.terms())
    expect(simulator.root.locator(".plot svg")).to_have_count(2)
    names = dict(enumerate(result.match.names)) | {None: "Nobody"}
    rows = [f"{names[it.winner]} won{ENDINGS[it.ending]}, round {it.rounds}Replay" for it in result.played]
    expect(listed(simulator)).to_have_text(rows)
    assert any(FETCH in url for url in fetched) and not reader.scrolls_sideways()
    simulator.root.get_by_role("link", name="Replay fight 3").click()
    Widget(reader.page, "arena").live().says(f"round 1 of {result.played[2].rounds}")
    reader.page.go_back()
    Widget(reader.page, "simulate").live().says(result.verdict())


@pytest.mark.slow
def test_pyodide_and_cpython_end_a_hundred_fights_in_the_very_same_state(site, tmp_path, edition):
    here = Path(__file__).parent
    shutil.copytree(next(site.glob("_static/live-*")), tmp_path, dirs_exist_ok=True)
    run("node", here / "in_pyodide.mjs", node_modules() / "pyodide", tmp_path, here / "same_fights.py")
    theirs = (tmp_path / "states.txt").read_text().splitlines()
    assert len(theirs) > 100
    assert [ours[:80] for ours, other in zip(last_states(edition), theirs, strict=True) if ours != other] == []


@pytest.mark.slow
def test_the_matchup_survives_a_failed_download_and_its_fights_can_be_canceled(reader):
    reader.context.route(f"**/{FETCH}", lambda route: route.abort())
    matchup = reader.open("garage/tuning", "matchup").tap("Fight it out")
    expect(matchup.root.get_by_role("alert")).to_contain_text("could not be fetched")
    reader.errors.clear()
    reader.context.unroute(f"**/{FETCH}")
    matchup.root.get_by_role("button", name="Fight it out").click()
    expect(matchup.root.locator(".simulated")).to_contain_text(re.compile(r"[1-9]\d* of 50 fights played"))
    matchup.tap("Cancel").says("Edge: ")
    expect(matchup.root.locator(".simulated")).to_contain_text("Canceled after")
    expect(listed(matchup).first).to_be_visible()
