from playwright.sync_api import expect

from tests.browser.reader import Widget


def test_the_calculators_of_aberrant(reader):
    roll = reader.open("other-games/aberrant", "aberrant-roll").says("76.7%")
    roll.set("dice", 2).root.locator(".plot").scroll_into_view_if_needed()
    expect(roll.root.locator(".plot .mark-text.role-mark text")).to_have_text(["64%", "16%"])
    roll.set("reroll", True).roll(10, 3, 7).says("Passed · 2 successes")

    reduce = Widget(reader.page, "aberrant-reduce").live().says("32 successes + 15 dice")
    reduce.set("reroll", True).says("36 successes + 15 dice")

    attack = Widget(reader.page, "aberrant-attack").live().says("68.5%")
    attack.set("roll:pad", "=6").says("roll 14L").set("roll:pad", "=7").says("7 levels lost", "heavy")

    ram = Widget(reader.page, "aberrant-ram").live().says("37B[12]", "18B[6]", "11.95")
    ram.set("target", "midsize-car").says("27B[12]", "19B[7]").roll(7, 1, 2, 10).says("It connects")
    ram.set("roll:pad", "=8").says("10 levels of 25: light")

    condition = Widget(reader.page, "aberrant-condition").live().says("Critical · 152 hours", "+4")
    condition.set("lost", 38).says("Destroyed")
    # Live and still charts share this page, and a repeated id would cut one's bars to the shape of another's.
    clips = reader.page.evaluate("[...document.querySelectorAll('clipPath')].map(clip => clip.id)")
    assert len(set(clips)) == len(clips) > 0
    assert not reader.scrolls_sideways()
