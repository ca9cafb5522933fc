from playwright.sync_api import expect

from tests.browser.reader import Widget


def test_the_calculators_of_wild_talents(reader):
    pool = reader.open("other-games/wild-talents", "wild-talents-pool").says("84.9%")
    pool.set("dice", 3).root.locator(".plot").scroll_into_view_if_needed()
    expect(pool.root.locator(".plot .mark-text.role-mark text")).to_have_text(["72%", "27%", "1%"])
    pool.set("dice", 5).set("difficulty", 7).says("31%").roll(10, 2, 2, 2, 10).says("Success · 2×10")

    builder = Widget(reader.page, "wild-talents-builder").live().says("Performance", "HAR 1")
    builder.set("durability", -2).set("front-end-killing", 4).says("Junk · LAR 0", "4d with Speed")

    pursuit = Widget(reader.page, "wild-talents-pursuit").live().says("39.1%")
    pursuit.roll(4, 4, 4, 1, 2, 9, 9, 1, 2).says("Gap 1").set("kind", "race").says("Still racing · 3 to 2")

    hit = Widget(reader.page, "wild-talents-hit").live().says("2 Shock, 1 Killing")
    hit.set("height", 7).says("Someone inside").roll(4, 10).says("4 Shock, 4 Killing", "occupant 2")

    force = Widget(reader.page, "wild-talents-force").live().says("53.6%")
    force.roll(6, 6, 1, 2, 3).says("Attacking with 2×6").roll(5, 5, 5, 9).says("2 Killing · Chassis")

    crash = Widget(reader.page, "wild-talents-collision").live().says("4 Shock, 10 Killing", "10 Area dice")
    crash.set("kind", "rear-end").set("speed", "parking-lot").set("unbelted", True)
    crash.roll(7, 7).says("4 Shock, 4 Killing", "2 Killing everywhere", "2 on location 7")
    assert not reader.scrolls_sideways()
