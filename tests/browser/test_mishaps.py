"""Collisions, fire, engines and dropped weapons, on a phone."""

from playwright.sync_api import expect

from tests.browser.reader import Widget


def test_the_printed_t_bone_from_impact_to_junk(reader):
    collision = reader.open("rules/collisions", "collision").says("40 mph · 2d × 1.5")
    collision.roll(4, 5).says("Target loses 13 hull", "1 die for Target's driver's stun")
    collision.roll(2).says("takes 9 wounds and 2 stun", "2 dice for Crash Table 1")
    plot = collision.root.locator("[data-chart]")
    plot.scroll_into_view_if_needed()
    expect(plot.locator('svg path[fill="var(--mark)"]')).to_have_count(1)
    collision.set("gear", "ram-bumper").says("Target loses 20 hull")
    collision.set("weight", 0).says("No answer", "Striker's weight: must be from 1")

    share = Widget(reader.page, "share").live().says("5 hull", "driver takes 5 wounds and is dying")
    share.tap("Clear the dice").set("damage", 9).roll(6).says("3 hull", "Driver −1")
    wreck = Widget(reader.page, "wreck").live().says("4 pieces of junk")
    wreck.set("damage", 10).says("is a wreck", "25 HP against a ram").roll(4).says("10 sq ft")
    assert not reader.scrolls_sideways()


def test_a_fire_and_a_sick_engine(reader):
    fire = reader.open("rules/fire-and-engines", "fire").says("57.9% to explode")
    fire.set("car", "coyote").set("burn-time", 1).says("48.2%").roll(3, 4, 1, 1).says("fire goes out", "Hull −4")

    Widget(reader.page, "engine").live().says("Roll 2d−2").roll(4, 6).says("Holed radiator", "Repair is D8")
    Widget(reader.page, "trouble").live().roll(6).says("loses power")
    power = Widget(reader.page, "power").live().says("45 mph")
    power.set("event", "superconductors").roll(4).says("The motor takes 4")
    assert not reader.scrolls_sideways()


def test_spikes_are_missed_or_hit(reader):
    dropped = reader.open("rules/dropped-weapons", "dropped").says("D10 · 41.7% to pass")
    dropped.roll(2, 4).says("Failed by 2", "1 die for the spikes").roll(3).says("Both front tires take 8")
    dropped.set("load", "napalm").says("Dice dropped").roll(2, 4).says("D8 · Passed exactly")
    expect(dropped.root.locator("svg.picture")).to_contain_text("Napalm: 10 ft wide, 20 ft long")
    dropped.set("feet", 45).says("No check needed")
    assert not reader.scrolls_sideways()
