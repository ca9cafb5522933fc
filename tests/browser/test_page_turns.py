"""One Python serves a visit, and the book still behaves as a plain site does."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget
from tests.browser.referee import Referee
from tests.browser.test_offline import wait_until_offline_ready
from tests.support import edit

SPEED = "rules/speed"
WASM = "pyodide.asm.wasm"
# From here on the worker keeps its mail, until `deliver()`.
STALL = """() => {
  const [answer, held] = [onmessage, []];
  onmessage = (message) => held.push(message);
  self.deliver = () => held.forEach((onmessage = answer));
}"""
ON_TOP = """(el) => {
  const { x, y, width, height } = el.getBoundingClientRect();
  return el.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def mark(reader):
    reader.page.evaluate("window.marked = true")


def reloaded(reader):
    return not reader.page.evaluate("window.marked")


def scrolled(reader):
    return reader.page.evaluate("scrollY")


def wait_for_scroll(reader, top):
    reader.page.wait_for_function("top => Math.abs(scrollY - top) < 2", arg=top)


def jump(reader, section):
    reader.page.get_by_role("button", name="Contents").tap()
    reader.page.locator("#contents").get_by_role("link", name=section, exact=True).tap()


def test_python_starts_on_the_welcome_page_and_serves_every_chapter(reader):
    fetched = []
    reader.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    with reader.page.expect_worker():
        reader.visit("index")
    mark(reader)
    reader.turn(SPEED, "distance").set("speed", 45).says("13 in")
    expect(reader.page).to_have_title(re.compile("^Speed"))
    expect(reader.page.locator("#announcer")).to_have_text(reader.page.title())
    expect(reader.page.locator("main h1")).not_to_be_empty()
    expect(reader.page.locator("#contents a.current")).to_have_text("Speed")
    maneuver = reader.turn("rules/maneuvers", "maneuver")
    expect(reader.page.locator("main h1")).to_be_focused()
    assert scrolled(reader) == 0
    drawn = maneuver.root.locator(".plot").inner_html()
    maneuver.set("speed", 45).says("D5").set("drive", 4)
    reader.page.wait_for_function("old => document.querySelector('[data-start] .plot').innerHTML !== old", arg=drawn)
    assert "companions.zip" not in fetched
    reader.turn("other-games/top-secret")
    reader.at_rest()
    expect(reader.page.get_by_text("No answer")).to_have_count(0)
    with reader.page.expect_download() as download:
        reader.page.get_by_role("link", name="Download this chapter").tap()
    assert download.value.suggested_filename == "top-secret.ipynb"
    reader.page.locator(".brand").tap()
    reader.page.wait_for_url(f"{reader.url}book/index.html")
    assert not reloaded(reader)
    assert (fetched.count("python.zip"), fetched.count("companions.zip")) == (1, 1)


def test_back_and_forward_restore_inputs_and_scroll_and_a_fresh_link_shows_the_example(reader):
    converter = reader.open(SPEED, "distance").set("speed", 45)
    reader.at_rest()
    top = scrolled(reader)
    reader.turn("rules/maneuvers", "maneuver")
    reader.at_rest()
    reader.page.evaluate("scrollTo(0, 900)")
    reader.page.go_back()
    converter.live().says("13 in")
    wait_for_scroll(reader, top)
    reader.page.go_forward()
    Widget(reader.page, "maneuver").live()
    wait_for_scroll(reader, 900)
    reader.page.reload()
    Widget(reader.page, "maneuver").live()
    wait_for_scroll(reader, 900)
    reader.turn(SPEED, "distance").says("16 in")
    assert "#" not in reader.page.url


def test_inputs_survive_a_jump_a_rule_link_a_reload_and_back(reader):
    converter = reader.open(SPEED, "distance").set("speed", 45)
    reader.at_rest()
    top = scrolled(reader)
    braking = reader.page.get_by_role("heading", name="Braking")
    jump(reader, "Braking")
    expect(braking).to_be_in_viewport()
    address = reader.link("&at=braking")
    assert "distance.speed=45" in address
    reader.page.reload()
    converter.live().says("13 in")
    expect(braking).to_be_in_viewport()
    reader.page.go_back()
    wait_for_scroll(reader, top)
    converter.root.get_by_role("link", name="Rounding your speed").tap()
    expect(reader.page.locator("#ruling-rounding")).to_be_focused()
    assert "distance.speed=45" in reader.link("&at=ruling-rounding")
    converter.set("speed", 100)
    reader.page.go_back()
    reader.link("distance.speed=100")
    converter.says("28 in")

    other_tab = reader.context.new_page()
    reader.open(address, "distance", other_tab).says("13 in")
    expect(other_tab.get_by_role("heading", name="Braking")).to_be_in_viewport()


def test_back_from_a_pasted_link_returns_to_what_was_there(reader):
    converter = reader.open(SPEED, "distance")
    for speed, inches in (45, "13 in"), (100, "28 in"):
        reader.visit(f"{SPEED}#v=1&distance.speed={speed}")
        converter.says(inches)
    for inches in "13 in", "16 in":
        reader.page.go_back()
        converter.says(inches)


def test_a_pasted_link_leaves_nothing_of_the_last_on_the_page(reader):
    converter = reader.open(SPEED, "distance").set("speed", 45)
    braking = Widget(reader.page, "braking")
    reader.visit(f"{SPEED}#v=99&braking.speed=70")
    expect(converter.root).to_contain_text("not opened")
    reader.visit(f"{SPEED}#v=2&braking.speed=70")
    braking.says("from 70")
    converter.says("16 in")
    expect(converter.root).not_to_contain_text("not opened")
    reader.page.evaluate("history.go(-2)")
    converter.says("13 in")
    braking.says("from 80")


def test_input_given_before_python_starts_outlives_leaving_the_page(reader, server):
    server.held[WASM] = arrived = threading.Event()
    reader.visit(SPEED)
    converter = Widget(reader.page, "distance")
    converter.box("speed").fill("45")
    reader.turn("rules/maneuvers")
    maneuver = Widget(reader.page, "maneuver")
    maneuver.box("speed").fill("45")
    arrived.set()
    maneuver.live().says("D5")
    assert "distance" not in reader.link("maneuver.speed=45")
    reader.page.go_back()
    converter.live().says("13 in")


def test_a_late_answer_stays_off_the_next_page_and_its_save_completes(reader):
    converter = reader.open(SPEED, "distance")
    converter.root.get_by_text("House rules").tap()
    (worker,) = reader.page.workers
    worker.evaluate(STALL)
    converter.box("speed").fill("100")
    converter.box("house-rule:speed-table").and_(reader.page.locator("[value=true-travel]")).check()
    reader.turn("rules/maneuvers")
    worker.evaluate("deliver()")
    Widget(reader.page, "maneuver").live()
    assert "#" not in reader.page.url
    reader.turn(SPEED, "distance").says("33 in")
    expect(reader.page.locator(".table").get_by_text("Your house rules change this")).to_have_count(1)
    reader.saved()
    reader.page.reload()
    converter.live().says("33 in")


@pytest.mark.parametrize(("chapter", "name"), [("rules/maneuvers", "maneuver"), ("table/saves", "saves")])
def test_a_save_that_fails_after_its_page_was_left_is_reported_on_the_next(reader, chapter, name):
    converter = reader.open(SPEED, "distance")
    converter.root.get_by_text("House rules").tap()
    reader.page.evaluate("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }; 0")
    (worker,) = reader.page.workers
    worker.evaluate(STALL)
    converter.box("house-rule:speed-table").and_(reader.page.locator("[value=true-travel]")).check()
    reader.turn(chapter)
    worker.evaluate("deliver()")
    Widget(reader.page, name).live()
    expect(reader.page.get_by_role("alert").filter(has_text="storage is full").first).to_be_visible()


def test_the_widgets_of_a_page_that_was_left_are_closed(reader):
    reader.visit("index")
    reader.page.evaluate(
        """() => {
          window.comms = new Set();
          ballisticWorker.addEventListener("message", ({ data }) => {
            const { kind, id } = JSON.parse(data);
            if (kind === "comm_open") comms.add(id);
            if (kind === "comm_close") comms.delete(id);
          });
        }"""
    )
    reader.turn(SPEED, "distance")
    assert reader.page.evaluate("comms.size") > 0
    reader.turn("reference/setting")
    reader.page.wait_for_function("comms.size === 0")


def test_a_saved_fight_is_read_when_the_tracker_is_turned_to(reader):
    Referee(reader).start(firebug=25, typhoon=25).saved()
    reader.open(SPEED, "distance")
    reader.turn("table/fight", "fight").says("Firebug")


def test_a_killed_worker_is_reported_and_the_next_page_starts_another(reader):
    reader.visit("index")
    converter = reader.turn(SPEED, "distance")
    reader.kill_worker()
    expect(converter.root.get_by_role("alert")).to_contain_text("could not run")
    reader.turn("rules/maneuvers", "maneuver").set("speed", 45).says("D5")


def test_a_page_of_another_edition_is_loaded_whole(new_reader, serve, site, tmp_path):
    changed = shutil.copytree(site, tmp_path / "site")
    edit(changed / "book/rules/maneuvers.html", 'data-runtime="live-', 'data-runtime="live-another')
    reader = new_reader(serve(changed).url)
    converter = reader.open(SPEED, "distance").set("speed", 45)
    mark(reader)
    reader.turn("rules/maneuvers", "maneuver")
    assert reloaded(reader)
    reader.page.go_back()
    converter.live().says("13 in")


def test_a_link_keeps_its_section_on_a_host_that_drops_the_html_from_addresses(reader):
    page = reader.page
    reader.open(SPEED, "distance")
    # The response of a followed redirect has the new address.
    page.evaluate(
        """() => {
          const plain = fetch;
          fetch = async (...request) => {
            const response = await plain(...request);
            return Object.defineProperty(response, "url", { value: response.url.replace(/\\.html$/, "") });
          };
        }"""
    )
    page.keyboard.press("/")
    page.keyboard.type("kevlar")
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("“kevlar”")
    page.get_by_role("dialog").get_by_role("link").first.tap()
    expect(page.locator("#part-materials-kevlar")).to_be_in_viewport()


def test_a_modified_click_opens_a_tab_and_leaves_the_page(reader):
    reader.open(SPEED, "distance")
    with reader.context.expect_page() as opened:
        reader.page.locator("a[rel=next]").click(modifiers=["ControlOrMeta"])
    opened.value.wait_for_url("**/book/rules/*.html")
    assert reader.page.url.endswith("speed.html")


def test_pages_turn_offline(new_reader, server):
    reader = new_reader(server.url, service_workers="allow", provoked="ERR_|fetching the script")
    reader.visit("index")
    wait_until_offline_ready(reader)
    mark(reader)
    server.stopped = True
    reader.turn(SPEED, "distance").set("speed", 45).says("13 in")
    reader.turn("other-games/aberrant")
    reader.at_rest()
    expect(reader.page.get_by_text("Works offline")).to_be_visible()
    assert not reloaded(reader)


@pytest.mark.parametrize(
    ("chapter", "name"), [(SPEED, "distance"), ("garage/builder", "car"), ("table/fight", "fight")]
)
def test_search_and_the_contents_are_a_tap_away_and_close_to_the_same_spot(reader, chapter, name):
    widget = reader.open(chapter, name)
    reader.at_rest()
    page = reader.page
    widget.root.evaluate("root => scrollBy(0, root.getBoundingClientRect().top + 150)")
    search, contents = page.get_by_role("link", name="Search", exact=True), page.get_by_role("button", name="Contents")
    assert search.evaluate(ON_TOP)
    assert contents.evaluate(ON_TOP)
    bar = page.locator(".masthead").bounding_box()
    assert widget.status.bounding_box()["y"] >= bar["y"] + bar["height"] - 1
    # The spot is what is in view, since text above it may still change its height.
    top = widget.root.bounding_box()["y"]
    touch(search)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.type("kevlar")
    expect(page.get_by_role("dialog").get_by_role("link").first).to_contain_text("Kevlar")
    page.get_by_role("dialog").get_by_role("button", name="Close").tap()
    touch(contents)
    expect(page.locator("#contents a.current")).to_be_in_viewport()
    page.touchscreen.tap(10, 400)
    expect(page.locator("#contents")).to_be_hidden()
    assert widget.root.bounding_box()["y"] == pytest.approx(top, abs=1)


def test_the_tap_that_closes_the_contents_presses_nothing_behind_them(reader):
    page = reader.page
    reader.open(SPEED, "distance")
    page.get_by_role("button", name="Contents").tap()
    page.evaluate("""() => {
      window.pressed = [];
      for (const type of ["pointerdown", "click"]) main.addEventListener(type, () => pressed.push(type));
    }""")
    page.touchscreen.tap(30, 400)
    expect(page.locator("#contents")).to_be_hidden()
    assert page.evaluate("pressed") == []


def touch(control):
    """Playwright's own tap may scroll the page first."""
    box = control.bounding_box()
    control.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_search_works_by_keyboard(reader):
    reader.open(SPEED, "distance")
    mark(reader)
    reader.page.keyboard.press("/")
    reader.page.keyboard.type("spinout")
    expect(reader.page.get_by_role("dialog").get_by_role("status")).to_contain_text("“spinout”")
    for _ in range(2):
        reader.page.keyboard.press("Enter")
    reader.page.wait_for_url("**/losing-control.html#spinout")
    expect(reader.page.get_by_role("heading", name="Spinout").first).to_be_in_viewport()
    reader.page.keyboard.press("Control+k")
    expect(reader.page.get_by_role("dialog")).to_be_visible()
    reader.page.keyboard.press("Escape")
    expect(reader.page.get_by_role("dialog")).to_be_hidden()
    assert not reloaded(reader)


def test_the_phones_back_returns_to_the_fight_and_only_then_leaves_it(reader):
    reader.visit("index")
    ref = Referee(reader).start(firebug=25, typhoon=25)
    back = ref.root.get_by_role("button", name="Back", exact=True)
    for label, group in ("Log", None), ("More", None), ("Typhoon", "Turn order"):
        ref.press(label, within=group)
        reader.page.go_back()
        expect(back).to_be_hidden()
        ref.settled().says("Firebug")
    ref.press("Log", "Back").saved()
    reader.page.wait_for_function("!history.state.held")
    reader.page.go_back()
    reader.page.wait_for_url("**/index.html")
