from playwright.sync_api import expect

from tests.browser.reader import Widget


def test_the_calculators_of_the_characters_chapter(reader):
    wounds = reader.open("rules/characters", "wounds").says("83.3%")
    wounds.root.locator(".plot").scroll_into_view_if_needed()
    expect(wounds.root.locator(".plot .mark-text.role-mark text")).to_have_text(["16.7%", "75%", "8.3%"])
    wounds.roll(4, 4).says("is dying, with −3 HP", "Dead in 3 turns")
    wounds.set("source", "collision").set("armor", "body-armor").says("is unconscious, with 2 HP")

    aid = Widget(reader.page, "first-aid").live().says("D9", "72.2%").roll(3, 4).says("Passed by 1", "stabilized")
    aid.set("skill", 0).says("No answer", "First Aid 1 or more")

    Widget(reader.page, "takeover").live().set("handling", 6).says("D7", "83.3%").roll(2, 2).says("Failed by 1")

    foot = Widget(reader.page, "on-foot").live().set("speed", 65).says("is dying, with −1 HP")
    foot.set("deed", "eject").says("Lands in 4 turns")
    foot.set("deed", "unarmed").roll(3).says("is unconscious")

    repair = Widget(reader.page, "repair").live().set("part", "lmg").says("D2 · No roll needed")
    repair.set("job", "repair").set("difficulty", 13).says("8.3%").roll(5, 6).says("Passed exactly")
    assert not reader.scrolls_sideways()


def test_fame_and_settling_up(reader):
    fame = reader.open("rules/money-and-fame", "fame").says("+29,100 fame", "¥58,000")
    fame.set("pimped", True).set("career-kills", 4).says("+31,050 fame")
    settle = Widget(reader.page, "settle").live().says("Up ¥50,405")
    settle.set("hull-price", "").says("Name a hull price")
    settle.set("hull-price", 100).set("place", "2").says("Down ¥8,195", "+14,600")
    assert not reader.scrolls_sideways()
