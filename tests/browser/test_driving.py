from playwright.sync_api import expect

from tests.browser.reader import Widget


def test_the_maneuver_calculator_charts_draws_and_rolls(reader):
    maneuver = reader.open("rules/maneuvers", "maneuver").says("D6", "50%")
    plot = maneuver.root.locator(".plot")
    plot.scroll_into_view_if_needed()
    bars, figures = plot.locator(".mark-rect path"), plot.locator(".mark-text.role-mark text")
    expect(bars).to_have_count(7)
    expect(figures.nth(1)).to_have_text("50%")

    maneuver.tap("30° D4. Bend 30°: D4").says("D4", "83.3%")
    expect(maneuver.box("angle")).to_have_value("30")
    maneuver.root.get_by_role("slider", name="Bend angle").press("ArrowRight")
    maneuver.says("Bend of 35°")
    maneuver.tap("90° no. Bend 90°: not allowed").says("Not allowed", "60° at most")

    maneuver.set("kind", "t-stop").set("speed", 65).set("drive", 4).set("dice", 3).says("D12", "83.8%")
    plot.scroll_into_view_if_needed()
    expect(figures).to_have_text(["0%", "0%", "41.7%", "83.8%", "97.3%", "99.7%", ">99.9%"])
    expect(bars.nth(3)).to_have_attribute("fill", "var(--mark)")
    expect(bars.nth(1)).to_have_attribute("fill", "var(--bar)")
    maneuver.roll(2, 3, 4).says("Passed by 1")
    maneuver.set("kind", "bootlegger").set("night", True).set("weather", "ice")
    maneuver.says("D20", "Dice dropped").roll(2, 3, 4).says("Failed by 7", "3 dice for Crash Table 1")

    Widget(reader.page, "pool").live().set("stunned", True).says("1 handling die", "Take 1 off")
    Widget(reader.page, "evasion").live().roll(3, 5).says("Hit Rating +8")
    assert not reader.scrolls_sideways()


def test_hazards_ditches_and_ramps(reader):
    hazard = reader.open("rules/hazards", "hazard").says("D8")
    hazard.set("kind", "collision").set("damage", 16).set("from-behind", True).says("D11")
    hazard.roll(2, 2).says("Failed by 5", "2 dice for Crash Table 2")
    ditch = Widget(reader.page, "ditch").live().set("speed", 45).says("D8")
    ditch.set("speed", 15).says("Cannot cross")
    Widget(reader.page, "ramp").live().set("speed", 69).says("Flies 30 ft", "10 ft short", "70 mph")
    assert not reader.scrolls_sideways()


def test_braking(reader):
    braking = reader.open("rules/speed", "braking").set("new-speed", 50).says("D8", "72.2%")
    braking.roll(3, 3).says("Passed exactly", "50 mph")
    assert not reader.scrolls_sideways()


def test_turn_order_keeps_names_as_text(reader):
    order = reader.open("rules/dice-and-turn", "order").set("drivers", "Slag 2, <b>Joe</b> 4")
    order.roll(4, 2).says("A tie").roll(1, 6).says("<b>Joe</b> goes first", "then Slag (+2 dice)")
    assert not reader.scrolls_sideways()
