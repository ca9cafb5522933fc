"""The ways in which live widgets on a static host go wrong, tried on the scale converter."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget

SPEED = "rules/speed"
WASM = "pyodide.asm.wasm"


def test_the_converter_answers_refuses_and_keeps_its_status_node(reader):
    converter = reader.open(SPEED, "distance").says("16 in")
    node = converter.status.element_handle()
    converter.set("speed", 45).says("13 in · 33 cm").tap("1/24").says("34.67 in")
    converter.set("speed", "-5").says("Speed: must be from 0 to 1,000 mph, not -5")
    converter.set("speed", "abc").says('"abc" is not a number')
    expect(converter.box("speed")).to_have_value("abc")
    converter.set("speed", 45).set("scale", "1/0").says("not 1/0")
    converter.set("scale", "1:25").set("convert", "feet").set("feet", 10).says("5 in · 12.7 cm")
    assert node.evaluate("node => node.isConnected")


def test_an_input_changed_before_python_is_ready_is_answered_and_keeps_the_focus(reader, server):
    server.held[WASM] = arrived = threading.Event()
    reader.visit(SPEED)
    converter = Widget(reader.page, "distance")
    expect(converter.root.get_by_text("Example · starting")).to_be_visible()
    converter.root.get_by_role("button", name="1/24").click()
    converter.box("speed").fill("10")
    expect(converter.status.get_by_text("16 in")).to_be_hidden()
    arrived.set()
    converter.live().says("2.67 in")
    reader.page.keyboard.type("0")
    converter.says("74.67 in", "100 mph")


def test_200_rapid_changes_end_on_the_right_answer(reader):
    converter = reader.open(SPEED, "distance")
    converter.box("speed").evaluate(
        """async (box) => {
          for (let mph = 1; mph <= 200; mph++) {
            box.value = mph;
            box.dispatchEvent(new Event("input", { bubbles: true }));
            if (mph % 3 === 0) await new Promise((resolve) => setTimeout(resolve));
          }
        }"""
    )
    converter.settled().says("58 in", "200 mph")
    converter.root.get_by_role("button", name="Less: Speed").evaluate("b => { for (let n = 0; n < 20; n++) b.click() }")
    converter.settled().says("28 in", "100 mph")
    assert "distance.speed=100" in reader.link("speed=100")


def test_a_link_restores_the_inputs_and_house_rules_for_someone_else(reader, new_reader, server):
    converter = reader.open(SPEED, "distance").set("speed", 100).set("scale", "1/32")
    converter.set("house-rule:speed-table", "true-travel").says("110 in")
    link = converter.link()
    server.held[WASM] = arrived = threading.Event()
    friend = new_reader(server.url)
    friend.visit(link)
    theirs = Widget(friend.page, "distance")
    expect(theirs.status.get_by_text("16 in")).to_be_hidden()
    arrived.set()
    theirs.live().says("110 in")
    expect(theirs.box("scale")).to_have_value("1/32")
    expect(theirs.root).to_contain_text("This link's house rules")
    expect(theirs.status).to_be_in_viewport()
    friend.visit(f"{SPEED}#v=1&distance.speed=30")
    theirs.says("7 in")


def test_heading_anchors_and_links_to_rules_still_work(reader):
    converter = reader.open(f"{SPEED}#braking", "distance")
    expect(reader.page.get_by_role("heading", name="Braking")).to_be_in_viewport()
    converter.set("speed", 45).root.get_by_role("link", name="Rounding your speed").click()
    expect(reader.page.locator("#ruling-rounding")).to_be_in_viewport()
    converter.says("13 in")


def test_a_house_rule_is_saved_reaches_other_tabs_and_marks_the_table(reader):
    other_tab = reader.context.new_page()
    elsewhere = reader.open(SPEED, "distance", other_tab)
    reader.open(SPEED, "distance").set("house-rule:speed-table", "true-travel").says("33 in")
    elsewhere.says("33 in")
    later = reader.context.new_page()
    converter = reader.open(SPEED, "distance", later).says("33 in")
    mark = later.locator(".table").get_by_text("Your house rules change this")
    expect(mark).to_have_count(1)
    converter.tap("Reset").says("16 in")
    expect(mark).to_have_count(0)


def test_a_full_store_is_reported(reader):
    """With the browser's real quota, whose refusal comes only as the transaction ends."""
    reader.visit("index")
    quota = {"origin": reader.page.evaluate("origin"), "quotaSize": 1}
    reader.context.new_cdp_session(reader.page).send("Storage.overrideQuotaForOrigin", quota)
    converter = reader.open(SPEED, "distance").set("house-rule:speed-table", "true-travel").says("33 in")
    expect(converter.root.get_by_role("alert")).to_contain_text("not saved: the browser's storage is full")


def test_a_fault_in_python_is_shown_and_reaches_the_log_that_fails_these_tests(new_reader, server):
    reader = new_reader(server.url, provoked="pyodide|worker.js")
    converter = reader.open(SPEED, "distance")
    less = converter.root.get_by_role("button", name="Less: Speed")
    # An event of three parts cannot be unpacked.
    reader.page.evaluate(
        """() => {
          const post = ballisticWorker.postMessage.bind(ballisticWorker);
          ballisticWorker.postMessage = (text) => post(text.replace('"events":[[', '"events":[["extra",'));
        }"""
    )
    with reader.context.expect_event("console", lambda line: "ValueError" in line.text):
        less.click()
    converter.says("hit a fault")
    assert any("ValueError" in error for error in reader.errors)


@pytest.mark.parametrize("missing", [WASM, "worker.js", "python.zip", "edition.pickle"])
def test_a_runtime_that_fails_to_load_says_so_and_leaves_the_book_readable(new_reader, server, missing):
    reader = new_reader(server.url, provoked=f"404.*{missing}")
    server.missing.add(missing)
    reader.visit(SPEED)
    converter = Widget(reader.page, "distance")
    expect(converter.root.get_by_role("alert")).to_contain_text("The calculator could not run")
    expect(converter.box("speed")).to_be_disabled()
    expect(converter.root.get_by_text("Example only")).to_be_visible()
    expect(reader.page.get_by_role("row", name="60 mph 16")).to_be_visible()


@pytest.mark.parametrize("cut", [WASM, "python.zip"])
def test_a_download_that_breaks_off_is_reported_and_the_links_inputs_are_kept(new_reader, server, cut):
    reader = new_reader(server.url, provoked=f"ERR_CONTENT_LENGTH_MISMATCH.*{cut}")
    server.cut.add(cut)
    reader.visit(f"{SPEED}#v=1&distance.speed=100")
    converter = Widget(reader.page, "distance")
    expect(converter.root.get_by_role("alert")).to_contain_text("The calculator could not run")
    expect(converter.status.get_by_text("16 in")).to_be_hidden()
    server.cut.clear()
    converter.root.get_by_role("button", name="Try again").click()
    converter.live().says("28 in")


def test_the_answer_stays_in_view_while_its_inputs_scroll(reader):
    converter = reader.open(SPEED, "distance")
    reader.at_rest()
    converter.root.get_by_text("House rules").evaluate("fold => fold.scrollIntoView()")
    expect(converter.status).to_be_in_viewport(ratio=1)


def test_an_answer_fades_while_python_is_behind(reader):
    converter = reader.open(SPEED, "distance")
    (worker,) = reader.page.workers
    worker.evaluate("() => { self.answer = onmessage; onmessage = (message) => (self.held = message) }")
    converter.box("speed").fill("45")
    expect(converter.status.get_by_text("16 in")).to_have_css("opacity", "0.25")
    worker.evaluate("() => (onmessage = self.answer)(self.held)")
    expect(converter.status.get_by_text("13 in")).to_have_css("opacity", "1")


def test_a_chart_stays_faded_for_as_long_as_it_is_behind(reader, server):
    server.held["vega.min.js"] = arrived = threading.Event()
    maneuver = reader.open("rules/maneuvers", "maneuver")
    plot = maneuver.root.locator(".plot")
    for drive in 3, 4:
        maneuver.set("drive", drive)
        expect(plot).to_have_css("opacity", "0.25")
    arrived.set()
    expect(plot).to_have_css("opacity", "1")


def test_the_total_of_many_dice_counts_only_once_it_is_all_typed(reader):
    maneuver = reader.open("rules/maneuvers", "maneuver").set("speed", 45).set("drive", 2).set("dice", 30)
    total = maneuver.root.get_by_role("textbox", name="The total")
    maneuver.tap("Enter the total")
    expect(total).to_be_focused()
    total.press_sequentially("105")
    maneuver.settled().says("D5", "to pass")
    total.press("Enter")
    maneuver.says("Passed by 102").tap("Clear the dice")
    total.fill("181")
    maneuver.tap("Enter the total").says("between 30 and 180, not 181").tap("Take back the last die").says("to pass")


def test_a_chapter_on_driving_answers_without_the_other_zips_which_then_come_by_themselves(reader, server):
    server.held["combat.zip"] = server.held["apps.zip"] = arrived = threading.Event()
    with reader.context.expect_event("request", lambda request: request.url.endswith("apps.zip")):
        converter = reader.open(SPEED, "distance").set("speed", 45).says("13 in")
    converter.set("speed", 100).says("28 in")
    arrived.set()
    reader.turn("rules/shooting", "attack")
