from playwright.sync_api import expect

from tests.browser.reader import Widget


def test_the_calculators_of_the_shooting_chapter(reader):
    attack = reader.open("rules/shooting", "attack").says("10 dice, each needs 2+")
    attack.roll(1, 1, 1, 1, 2, 2, 3, 4, 5, 6).says("6 dice, each needs 6+", "6 hits from 10 shots")
    attack.set("shots", 10).says("No answer", "from 1 to 9 shots")
    attack.set("shots", 5).says("6 hits from 10 shots").tap("Clear the dice")
    attack.set("gear:targeting-system", True).says("All 10 shots hit").set("evasion", 6).says("No shot can hit")

    Widget(reader.page, "flames").live().says("6 ft wide").set("speed", 35).says("blow back")
    Widget(reader.page, "jam").live().says("16.7%").roll(1).says("Jammed")
    assert not reader.scrolls_sideways()


def test_a_volley_at_a_sample_and_at_a_saved_car_that_travels_in_the_link(reader, new_reader, server):
    builder = reader.open("garage/builder#v=1&car.sample=skeeter", "car").set("set:name", "Mine")
    expect(builder.set("tab", "garage").root.locator('[data-name="load"] b')).to_have_text(["Mine"])

    attack = reader.open("rules/armor-and-damage", "attack").says("6 dice, each needs 2+", "11.7 to armor")
    attack.root.locator(".plot").scroll_into_view_if_needed()
    expect(attack.root.locator(".plot .mark-text.role-mark text").first).to_have_text("14.2%")
    attack.roll(4, 4, 5, 1, 6, 4).says("5 dice, each needs 3+").set("roll:pad", "=3").says("Roll 4d")
    attack.roll(3, 1, 6, 2).says("Typhoon takes 5 hits, deflects 3 and loses 12 front armor", "Armor 100 → 88")
    attack.tap("Clear the dice")
    Widget(reader.page, "blast").live().says("16 damage").set("feet", 35).says("Out of the blast")

    attack.box("car").select_option(label="Mine")
    attack.settled().says("6 dice, each needs 4+")
    assert not reader.scrolls_sideways()
    theirs = new_reader(server.url).open(reader.link("attack.car=1."), "attack").says("6 dice, each needs 4+")
    expect(theirs.box("car").locator("option:checked")).to_have_text("Mine (from the link)")
