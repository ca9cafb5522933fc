"""Switches and house-rule files, chosen on the Rulings page."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget
from tests.support import EXAMPLE_RULES

RULINGS = "reference/rulings"
MARKUP = "<img src=x onerror=alert(1)>"


def load(screen, text):
    file = {"name": "club.yaml", "mimeType": "text/yaml", "buffer": text.encode("utf-16")}
    screen.root.locator("[type=file]").set_input_files(file)


def test_a_switch_reaches_another_chapter(reader):
    rules = reader.open(RULINGS, "house-rules").says("By the book")
    rules.set("house-rule:shunt", "harder-major").says("1 house rule")
    maneuver = reader.open("rules/maneuvers", "maneuver").set("kind", "major-shunt").set("speed", 40).says("D9")
    expect(maneuver.root).to_contain_text("Your house rules:")
    expect(reader.page.locator("#ruling-shunt .instead:not([hidden])")).to_contain_text("A major shunt is D9")


@pytest.mark.slow
def test_a_file_applies_with_no_rebuild_and_a_link_carries_it(reader, new_reader, server):
    rules = reader.open(RULINGS, "house-rules")
    load(rules, EXAMPLE_RULES.read_text().replace("Junkyard League", MARKUP))
    rules.says(MARKUP)
    expect(rules.root).to_contain_text("¥500 → ¥350")
    load(rules, "format: 1\nname: Bad\nspeed: {braking: {limit: abc}}")
    expect(rules.root.get_by_role("alert")).to_contain_text('club.yaml, line 3: speed.braking.limit: "abc" is not a')
    rules.says(MARKUP)

    braking = reader.open("rules/speed", "braking").set("speed", 40).set("new-speed", 15).says("D4")
    expect(reader.page.get_by_text(f"The calculators use your house-rule file, {MARKUP}")).to_be_visible()
    assert reader.page.locator("main img").count() == 0
    theirs = new_reader(server.url).open(braking.link(), "braking").says("D4")
    expect(theirs.root).to_contain_text(f"This link's house rules: {MARKUP}")
    expect(theirs.tap("Keep these rules").root).to_contain_text(f"Your house rules: {MARKUP}")
    theirs.tap("Undo").says("No check")
    link = reader.page.get_by_role("link", name="See what it changes").get_attribute("href")
    expect(reader.open(link, "house-rules", reader.context.new_page()).root).to_contain_text("¥500 → ¥350")
    braking.tap("Reset").says("No check")
    braking.tap("Undo").says("D4")


def test_share_is_offered_only_where_the_browser_has_it_and_acts_within_the_tap(reader):
    expect(reader.open("rules/speed", "distance").root.get_by_role("button", name="Share")).to_be_hidden()
    reader.page.add_init_script("navigator.share = async ({ url }) => { window.shared = [window.event?.type, url] }")
    reader.page.reload()
    Widget(reader.page, "distance").live().set("speed", 100).tap("Share")
    during, url = reader.page.evaluate("shared")
    assert during == "click" and "distance.speed=100" in url and url.endswith("&rules=none")
    assert not reader.scrolls_sideways()


def test_a_price_is_changed_in_the_form_and_reaches_the_builder_and_a_friend(reader, new_reader):
    form = reader.open("reference/rulings", "write-rules")
    form.set("set:find", "sedan")
    form.root.get_by_role("button", name="› Sedan").click()
    form.set("set:catalogue.bodies.sedan.cost", "¥1,234")
    expect(form.root.locator(".changes ins")).to_have_text("¥1,234")
    link = form.root.locator("[data-link]").get_attribute("data-link")
    assert not reader.scrolls_sideways()

    reader.saved()
    reader.page.reload()
    form.live().root.get_by_role("button", name="Keep", exact=True).click()
    expect(form.status).to_contain_text("In use on this device")
    expect(reader.turn("garage/builder", "car").root).to_contain_text("Your house rules: My house rules")

    theirs = new_reader(reader.url).open(link, "write-rules")
    expect(theirs.root.locator(".changes ins").last).to_have_text("¥1,234")
