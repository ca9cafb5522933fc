import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.reader import Widget
from tests.support import EXAMPLE_RULES

CHAPTER = "garage/builder"
MARKUP = "<img src=x onerror=alert(1)>"
TOTALS = "¥14,970 · 3,833 lb", "Top speed 130 · accel. 20 · 2 handling dice", "Legal · ¥30 left"
FILL_THE_STORE = "() => { IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; }"


def press(builder, name, value):
    builder.root.locator(f'[data-name="{name}"][data-value="{value}"]').first.click()
    return builder.settled()


def choose(builder, path, part, shelf=""):
    press(builder, "pick", path)
    if shelf:
        builder.tap(shelf)
    return press(builder, f"choose:{path}", part)


def saved_cars(builder):
    return builder.set("tab", "garage").root.locator('[data-name="load"] b')


def upload(builder, name, contents):
    builder.set("tab", "garage").box("upload").set_input_files(
        {"name": name, "mimeType": "text/yaml", "buffer": contents}
    )


def test_a_car_is_built_by_touch_reloaded_shared_and_printed(reader, new_reader, server):
    builder = reader.open(CHAPTER, "car").set("budget", "15000").set("set:name", MARKUP)
    for path, part in ("body", "midsize"), ("chassis", "heavy"), ("suspension", "sport"), ("tires", "heavy-duty"):
        choose(builder, path, part)
    choose(press(builder.set("tab", "power"), "open", "powerplant.0"), "powerplant.0", "200ci")
    for upgrade in "porting", "cold-air-intake":
        choose(builder, "upgrades.new", upgrade)
    builder.set("set:fuel.count", 10)
    expect(builder.root.locator(".plot svg")).to_be_visible()
    for side, layers in ("front", 5), ("rear", 3), ("left", 3), ("right", 3):
        builder.root.locator(f'.plan [data-value="{side}"]').first.tap()
        builder.settled().set(f"set:armor.{side}.0.count", layers - 1).tap("More: Steel: layers")
    choose(press(builder.set("tab", "parts"), "open", "interior.0"), "interior.0", "mmg").set("set:interior.0.rof", 6)
    builder.set("set:interior.0.ammo.0.count", 250)
    assert not reader.scrolls_sideways()
    choose(builder, "exterior.new", "light-rocket", "Rockets").set("set:exterior.0.count", 3)
    choose(builder, "cargo.new", "liquid-dispenser", "Dispensers").set("set:cargo.0.load.0.count", 4)
    for extra in "targeting-system", "driver-safety-seat":
        choose(builder, "extras.new", extra)
    builder.says(*TOTALS)

    choose(builder, "extras.new", "ram-bumper").says("¥16,470 · 4,083 lb", "120 · accel. 15", "¥1,470 over budget")
    expect(builder.status).to_be_in_viewport()
    builder.tap("Remove Ram bumper").says(*TOTALS).set("tab", "garage")
    expect(builder.root.get_by_text("Only this computer can open this address")).to_be_visible()
    expect(builder.root.get_by_role("button", name="QR code")).to_have_count(0)
    link = builder.link()

    reader.link(link.partition("#")[2].removesuffix("&rules=none"))
    reader.saved()
    reader.page.reload()
    builder.live().says(*TOTALS).set("tab", "body").box("set:notes").fill("Still the same car")
    expect(saved_cars(builder)).to_have_text([MARKUP])

    friend = new_reader(server.url, color_scheme="dark")
    theirs = friend.open(link, "car").says(*TOTALS)
    expect(theirs.box("set:name")).to_have_value(MARKUP)
    expect(saved_cars(theirs)).to_have_count(0)
    friend.page.evaluate("window.print = () => {}")
    for paper in "A4", "Letter":
        theirs.tap("Print")
        friend.page.wait_for_selector(".printed-alone .record-sheet", state="attached")
        friend.at_rest()
        (page,) = PdfReader(io.BytesIO(friend.page.pdf(format=paper))).pages
        printed = re.sub(r"\s", "", page.extract_text().lower())
        assert MARKUP.replace(" ", "") in printed and "14,970" in printed
    expect(friend.page.locator('img[src="x"]')).to_have_count(0)


def test_files_go_up_and_down_and_a_bad_one_or_a_cut_link_keeps_the_car(reader):
    builder = reader.open(f"{CHAPTER}#v=1&car.sample=skeeter", "car").says("¥15,125 · 2,431 lb")
    upload(builder, "bad.yaml", b"format: 1\nbody: midsize\npowerplant: 200ci\nextras: ram-bumpr\n")
    alerts = builder.root.locator(".alerts")
    expect(alerts).to_contain_text('bad.yaml, line 4: extras: unknown extra "ram-bumpr"; did you mean "ram-bumper"?')
    expect(alerts).to_be_in_viewport()
    reader.page.evaluate("location.hash = 'v=1&car.code=1.eNqrVk'")
    expect(alerts).to_contain_text("cut off")
    builder.says("¥15,125")

    upload(builder, "no.yaml", "Format: 1\r\nName: No\r\nBody: Compact\r\nPowerplant: Small\r\n".encode("utf-16"))
    expect(builder.box("set:name")).to_have_value("No")
    with reader.page.expect_download() as download:
        builder.set("tab", "garage").tap("Download")
    assert download.value.suggested_filename == "no.yaml"
    assert download.value.path().read_text() == "format: 1\nname: 'No'\nbody: compact\npowerplant: small\n"

    cars = ", ".join(f"{{format: 1, name: {name}, body: sedan, powerplant: large}}" for name in ("Ace", "Zed"))
    upload(builder, "all.yaml", f"format: 1\ngarage: [{cars}]".encode())
    expect(saved_cars(builder)).to_have_text(["Ace", "No", "Zed"])
    builder.tap("Delete Ace")
    expect(saved_cars(builder)).to_have_text(["No", "Zed"])


def test_two_tabs_keep_both_cars_and_a_full_store_keeps_the_last_save(reader):
    first = reader.open(CHAPTER, "car").set("set:name", "Rook")
    tab = reader.context.new_page()
    second = reader.open(reader.link("car.saved"), "car", tab)
    first.set("set:name", "First")
    expect(saved_cars(first)).to_have_text(["First"])
    reader.saved()
    second.set("set:name", "Second")
    expect(second.root.locator(".alerts")).to_contain_text("both are kept")
    expect(saved_cars(first)).to_have_text(["First", "Second"])

    tab.evaluate(FILL_THE_STORE)
    second.set("set:name", "Lost").says("Not saved: the browser's storage is full")
    reader.page.reload()
    expect(saved_cars(Widget(reader.page, "car").live())).to_have_text(["First", "Second"])


def test_a_tab_left_open_backs_up_and_opens_the_newer_car(reader):
    idle = reader.open(CHAPTER, "car").set("set:name", "Rook")
    reader.open(reader.link("car.saved"), "car", reader.context.new_page()).set("set:name", "Newer")
    expect(saved_cars(idle)).to_have_text(["Newer"])
    with reader.page.expect_download() as download:
        idle.tap("Download all")
    assert "Newer" in download.value.path().read_text()
    idle.root.locator('[data-name="load"]').click()
    expect(idle.box("set:name")).to_have_value("Newer")


@pytest.mark.slow
def test_a_car_with_a_house_rule_part_waits_while_its_file_is_away(reader):
    rules = reader.open("reference/rulings", "house-rules", reader.context.new_page())
    rules.root.locator("[type=file]").set_input_files(EXAMPLE_RULES)
    rules.says("Junkyard League")
    builder = reader.open(CHAPTER, "car").set("tab", "parts")
    cost = choose(builder, "exterior.new", "scrap-cannon").status.inner_text().split()[0]
    builder.tap("Reset").says('needs the house-rule file "Junkyard League"')
    rules.says("By the book").root.locator("[type=file]").set_input_files(EXAMPLE_RULES)
    builder.says(cost)


def test_a_double_tap_removes_one_part_and_a_quick_reload_keeps_the_last_edit(reader):
    builder = reader.open(f"{CHAPTER}#v=1&car.sample=tyrant&car.tab=parts", "car")
    turrets = builder.root.locator('[data-name="remove"][data-value^="exterior"]')
    expect(turrets).to_have_count(2)
    turrets.first.dblclick()
    builder.settled()
    assert turrets.count() == 1
    builder.set("tab", "body").set("set:name", "A").set("set:name", "AB")
    reader.saved()
    reader.page.reload()
    expect(builder.live().box("set:name")).to_have_value("AB")


def test_escape_closes_the_part_picker_and_returns_to_its_button(reader):
    builder = press(reader.open(f"{CHAPTER}#v=1&car.sample=tyrant&car.tab=body", "car"), "pick", "body")
    expect(builder.root.locator(".picker")).to_be_focused()
    reader.page.keyboard.press("Escape")
    expect(builder.root.locator(".picker")).to_have_count(0)
    expect(builder.root.locator('[data-name="pick"][data-value="body"]')).to_be_focused()


def test_rockets_and_magazines_are_bought_for_hand_weapons(reader):
    builder = press(reader.open(CHAPTER, "car").set("tab", "crew"), "open", "crew.0")
    choose(builder, "crew.0.gear.new", "rpg", "Launcher")
    expect(builder.root).to_contain_text("¥1,250, 15 lb, 6 of 6 BU")
    choose(builder, "crew.0.gear.0.ammo.new", "light-rocket")
    choose(builder, "crew.0.gear.0.ammo.1.modifiers", "heat").says("Legal, with 1 warning")
    expect(builder.root).to_contain_text("¥2,250, 25 lb, 7 of 6 BU")
    assert not reader.scrolls_sideways()
    choose(builder, "crew.0.gear.new", "tactical-vest", "Worn")
    choose(builder, "crew.0.gear.new", "light-pistol", "Pistol")
    choose(builder, "crew.0.gear.2.ammo.new", "standard")
    expect(builder.root).to_contain_text("15 rounds, 15 spare")
    expect(builder.root).to_contain_text("7 of 9 BU")


def test_a_mistyped_budget_leaves_the_last_and_undo_outlasts_a_reload(reader):
    builder = reader.open(CHAPTER, "car")
    for text in "15000", "20.000":
        builder.box("budget").select_text()
        builder.box("budget").press_sequentially(text, delay=60)
    expect(builder.settled().box("budget")).to_have_attribute("aria-invalid", "true")
    builder.caught_up()
    reader.saved()
    reader.page.reload()
    expect(builder.live().box("budget")).to_have_value("15000")
    expect(builder.tap("Undo").box("budget")).to_have_value("")
