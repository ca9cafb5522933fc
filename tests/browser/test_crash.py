"""The crash table roller and regaining control, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget

CHAPTER = "rules/losing-control"


def shows_rolled(crash, table, text):
    """The drawn chart, not only its rows, marks that one chance."""
    plot = crash.root.locator(f'[data-chart="crashes.table_{table}"]')
    plot.scroll_into_view_if_needed()
    expect(plot.locator("svg text", has_text="rolled")).to_have_text([f"{text} · rolled"])
    expect(plot.locator('svg path[fill="var(--mark)"]')).to_have_count(1)


def test_real_dice_follow_a_crash_and_the_recovery(reader):
    crash = reader.open(CHAPTER, "crash").says("2 dice for Crash Table 1")
    crash.roll(1, 4).says("Moderate skid", "15 ft at 60°", "30 mph", "−3 to hit", "Next turn: minor skid")
    shows_rolled(crash, 1, "25%")

    crash.tap("Take back the last die").roll(6).says("Severe skid", "20 ft at 75°", "10 mph")
    shows_rolled(crash, 1, "30.6%")

    crash.tap("Clear the dice").set("table", 2).set("roll:pad", "=10").says("Minor fishtail and skid")
    crash.roll(5).says("5 ft right", "2 dice for Crash Table 1").roll(4, 5, 3).says("Spinout", "35 ft", "tire −3 HP")
    shows_rolled(crash, 2, "19.4%")
    expect(crash.root.locator("svg.picture")).to_have_count(2)
    assert not reader.scrolls_sideways()

    regain = Widget(reader.page, "regain").live().says("D9", "58.3%")
    regain.set("dice", 1).roll(1).says("Failed by 6", "10 ft at 45°", "15 mph", "Next turn: trivial skid")


@pytest.mark.slow
def test_two_visitors_do_not_roll_the_same_dice(new_reader, server):
    def rolls():
        # A long roll keeps asking for dice. Two visitors match on all 13 once in 13 billion tries.
        crash = new_reader(server.url).open(f"{CHAPTER}#v=1&crash.result=roll&crash.speed=200", "crash")
        for _ in range(7):
            crash.tap("Roll for me")
        faces = [die.get_attribute("aria-label") for die in crash.root.locator(".tray .die").all()]
        assert len(faces) == 13
        return faces

    assert rolls() != rolls()
