"""Fights on a phone, with figures worked by hand from the rules."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.referee import Referee
from tests.browser.test_offline import wait_until_offline_ready
from tests.support import facts, serving


def test_a_skid_is_played_offline_and_survives_a_closed_tab_even_in_mid_roll(new_reader, site):
    with serving(site) as server:
        reader = new_reader(server.url, service_workers="allow")
        reader.visit("index")
        wait_until_offline_ready(reader)
    ref = Referee(reader).start(skeeter=60).says("Skeeter, 60 mph", "Move 16 in", "3 dice")
    expect(ref.root.locator("[data-stay-awake]")).to_be_visible()
    with ref.in_taps(4):
        ref.press("Bend", "60°").says("D6").press("Spend 1: 50%").roll(3).shows("misses D6 by 1")
        ref.roll(1, 4).shows("Moderate skid", "15 ft", "from 60 to 30 mph", "−3").press("Apply")
    ref = ref.reopened().says("Skeeter, 30 mph", "−3 to hit").sheet_shows("Skeeter", "Front-left 9 HP")
    with ref.in_taps(2):
        ref.press("Next turn").says("D9").press("Spend 1")
    ref = ref.reopened().says("Roll 1 die")
    with ref.in_taps(0):
        ref.roll(1).shows("Minor skid", "10 ft", "from 30 to 15 mph")
    expect(ref.root.get_by_text("Skeeter skids 10 ft and slows to 15 mph.")).to_be_in_viewport()
    ref.says("15 mph", "Its move is over", "−2 to hit", "Trivial skid to come")


@pytest.mark.slow
def test_a_disputed_volley_is_corrected_looked_up_undone_and_exported(reader):
    ref = Referee(reader).start(firebug=20, typhoon=25)
    with ref.in_taps(2):
        ref.press("25 +5", "Apply").says("Firebug, 25 mph")
    with ref.in_taps(3):
        ref.fire("MMG6", "Typhoon", "Front").says("Roll 6 dice, each 2+", "Average")
        ref.roll(4, 4, 5, 1, 6, 4).says("Roll 5 dice, each 3+").roll(3, 6, 2, 5, 1).roll(3, 1, 6, 2).press("Apply")
    ref.sheet_shows("Typhoon", "88 of 100", "Hull 55 of 55").shows("244 left")
    ref.root.get_by_text("Dice and working").tap()
    ref.saved().root.locator('a[href*="ruling-pen-vs-deflect"]').tap()
    expect(reader.page.locator("#ruling-pen-vs-deflect")).to_be_in_viewport()
    reader.page.go_back()
    with ref.live().in_taps(1):
        ref.press("Undo").says("Ready to apply")
    ref.press("Cancel").sheet_shows("Typhoon", "100 of 100").shows("250 left")
    ref.fire("MMG6", "Typhoon", "Front").roll(4, 4, 5, 1, 6, 4).says("Roll 5 dice")
    ref.press("Correct the 1").roll(2).says("Roll 6 dice").set("die", "=6").press("Apply", "Next turn", "Next turn")
    with ref.in_taps(2):
        ref.press("Repeat").set("die", "=0").press("Apply").shows("238 left")
    with reader.page.expect_download() as download:
        ref.press("More", "Export")
    assert facts("fight", download.value.path())["log"][-1]["title"] == "Firebug fires MMG6 at Typhoon"
    ref.press("New fight").says("Set up a fight").press("More")
    ref.box("import").set_input_files(download.value.path())
    ref.says("Firebug, 25 mph").shows("238 left")
    assert json.loads(Path(download.value.path()).read_text())["format"] == 2


@pytest.mark.slow
def test_a_pile_up(reader):
    ref = Referee(reader).start(typhoon=40, firebug=30, skeeter=10)
    ref.press("More", "Put something on the road", "Oil", "Apply")
    ref.press("Oil").set("set:feet", 25).says("D8").press("Spend 1").roll(4, 5).shows("Crash Table 2")
    ref.roll(1, 2).shows("minor fishtail").roll(1).press("Apply")
    with ref.in_taps(3):
        ref.press("Typhoon", "200ci engine").set("set:amount", 5).shows("has 9 HP left")
        ref.roll(4, 5).shows("rolls 7 on").roll(2, 3).shows("is 3, so nothing comes of it").press("Apply")
    with ref.in_taps(4):
        ref.fire("Light rocket", "Firebug", "Front").says("Choose the range").press("0–49").says("each 6+")
        ref.roll(6, 6, 3, 3, 3, 4, 4, 4).shows("36 damage", "cut to 18", "from 50 to 32")
        ref.roll(1, 1).shows("Trivial skid", "from 30 to 25 mph").press("Apply")
    ref.press("50–99 ft").says("Ready to apply", "No shot can hit: each would need 7").press("Cancel", "Next turn")
    with ref.in_taps(4):
        ref.fire("Flamethrower", "Skeeter", "Rear").press("0–75").roll(3, 4, 1)
        ref.shows("from 100 to 97", "from 25 to 21", "rear is on fire").press("Apply")

    ref.press("Counter-attack with Skeeter")
    expect(ref.root.get_by_role("group", name="Counter-attack")).to_be_in_viewport()
    ref.press("Back")
    before = ref.root.inner_text()
    ref.press("Typhoon", "Ram", "Skeeter", "T-bone", "Overrule").says("Roll 2 dice").shows("collision speed is 30 mph")
    ref.roll(2, 3, 1, 1).shows("deals 9 damage and takes 9", "5 to its hull and 4 to its armor", "takes 2 wounds")
    ref.roll(1).says("D6").shows("2 to its hull, 1 to its armor and 6 to").press("Spend 1").roll(6).says("D5")
    ref.press("Spend 1").roll(6).shows("Engine Damage Table").roll(2, 4).says("D5", "Typhoon").press("Cancel", "Back")
    assert ref.root.inner_text() == before

    with ref.in_taps(2):
        ref.press("Next turn").says("Roll 2 dice", "on fire").roll(2, 2, 6).says("Roll 1 die").roll(1).press("Apply")
    with ref.in_taps(4):
        ref.press("Hazard", "Loose debris", "Spend 1").roll(6).press("Apply")
    with ref.in_taps(3):
        ref.press("Firebug", "Left").set("set:amount", 4).press("Apply").shows("left armor goes from")


def test_a_duel_is_fought_to_a_kill_and_paid_out(reader):
    ref = Referee(reader).start(firebug=25, skeeter=25).fire("MMG6", "Skeeter", "Front").says("Roll 6 dice, each 4+")
    ref.set("die", "=6").set("die", "=0").set("die", "=36").shows("from 20 to 0", "from 25 to 9", "debris")
    ref.roll(1).press("Apply", "Next turn").fire("LMG6", "Firebug", "Front").set("die", "=0").press("Apply")
    with ref.press("Next turn").in_taps(2):
        ref.press("Repeat").set("die", "=2").set("die", "=9").shows("from 9 to 0", "wreck").press("Apply")
    ref.press("End the fight", "Apply")
    # The cars cost ¥13,900 and ¥15,125. The winner's fame is half the prize, and 100 for the kill.
    ref.says("Firebug wins", "¥29,000")
    won = ref.root.get_by_role("group", name="Firebug's accounts")
    for line in "Prize¥29,000", "Closing cash¥28,988", "Closing fame14,600", "Career kills1":
        expect(won).to_contain_text(line)
    ref.reopened().says("Firebug wins").press("Undo").says("Firebug, 25 mph")


def test_a_full_store_a_second_tab_and_a_killed_worker_are_reported_and_lose_nothing(reader):
    ref = Referee(reader).start(firebug=25, typhoon=25).fire("MMG6", "Typhoon", "Front").roll(4, 4, 5, 1, 6, 4)
    ref.saved().reader.kill_worker()
    expect(ref.root.get_by_role("button", name="Try again")).to_be_in_viewport()
    ref = Referee(reader).says("Roll 5 dice, each 3+").set("die", "=5").press("Apply").shows("244 left").saved()

    other = Referee(reader, reader.context.new_page()).press("Next turn").says("Typhoon")
    ref.shows("changed in another tab").press("Next turn").says("Firebug").press("Load that").says("Typhoon")
    other.page.close()

    reader.page.evaluate(
        "window.put = IDBObjectStore.prototype.put;"
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; 0"
    )
    ref.press("Next turn").shows("Not saved: the browser's storage is full").says("Round 2")
    Referee(reader, reader.context.new_page()).says("Typhoon", "Round 1").page.close()
    reader.page.evaluate("IDBObjectStore.prototype.put = window.put; 0")
    ref.press("Try again")
    expect(ref.root.get_by_text("Not saved")).to_be_hidden()
    ref.reopened().says("Firebug", "Round 2")


@pytest.mark.slow
def test_only_the_trackers_page_hands_saved_fights_to_python(reader):
    Referee(reader).start(skeeter=10).saved()
    reader.context.add_init_script(
        "const post = Worker.prototype.postMessage;"
        "Worker.prototype.postMessage = function (m) { (window.sent ??= []).push(m); post.call(this, m); };"
    )
    sent = "sent.some((message) => String(message).includes('fights/open'))"
    assert Referee(reader).page.evaluate(sent)
    assert not reader.open("rules/speed", "distance").page.evaluate(sent)


def test_the_dock_stays_clear_of_the_phones_system_bar(reader):
    bar = 34
    devtools = reader.context.new_cdp_session(reader.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"bottom": bar}})
    ref = Referee(reader).start(skeeter=60)
    # On a short screen the dock is held against the bottom edge.
    reader.page.set_viewport_size({"width": 360, "height": 560})
    ref.root.evaluate("tracker => tracker.scrollIntoView({ behavior: 'instant' })")
    dock = ref.root.locator(".dock")
    bottom = "el => el.getBoundingClientRect().bottom"
    assert round(dock.evaluate(bottom)) == 560
    assert dock.get_by_role("button", name="Next turn").evaluate(bottom) <= 560 - bar
