"""Phones, older browsers and hosts, imitated as their makers document them."""

import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.referee import Referee

WATCH_DOWNLOADS = """{
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => ((window.mediaType = blob.type), create(blob));
}"""
WAKE_LOCK = """{
  window.locks = [];
  window.refusing = true;
  async function request() {
    if (refusing) throw new DOMException("Battery saver is on", "NotAllowedError");
    const lock = Object.assign(new EventTarget(), { released: false });
    lock.release = () => lock.released || ((lock.released = true), lock.dispatchEvent(new Event("release")));
    return locks[locks.push(lock) - 1];
  }
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""
ANDROID_PRINT = "window.print = () => { dispatchEvent(new Event('afterprint')); window.printed = true; }"
FOCUS = "dispatchEvent(new Event('focus'))"
OLDEST_BROWSER = """
  for (const name of ["checkVisibility", "ariaDisabled", "ariaLabel"]) delete Element.prototype[name];
  for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
  for (const name of ["popoverTargetElement", "popoverTargetAction"]) delete HTMLButtonElement.prototype[name];
  delete Promise.withResolvers, delete Object.groupBy, delete URL.canParse, delete URL.parse, delete AbortSignal.any;
  delete Document.prototype.startViewTransition, delete window.requestIdleCallback, delete window.navigation;
"""


def download(widget, label):
    with widget.page.expect_download() as coming:
        widget.root.get_by_role("button", name=label).first.click()
    return coming.value, widget.page.evaluate("mediaType")


def test_a_fight_asks_again_for_the_wake_lock_and_its_file_comes_back_renamed(reader):
    reader.page.add_init_script(f"{WAKE_LOCK} {WATCH_DOWNLOADS}")
    ref = Referee(reader).start(skeeter=60)
    reader.page.evaluate("refusing = false")
    ref.press("More")
    reader.page.wait_for_function("locks.length === 1")
    reader.page.evaluate("locks[0].release()")
    reader.page.wait_for_function("locks.length === 2 && !locks[1].released")

    file, media_type = download(ref, "Export")
    assert (file.suggested_filename.rpartition(".")[2], media_type) == ("json", "application/json")
    picker = ref.box("import")
    assert {".json", ".txt"} <= set(picker.get_attribute("accept").split(","))
    picker.set_input_files({"name": "fight.json.txt", "mimeType": "text/plain", "buffer": file.path().read_bytes()})
    ref.says("Skeeter, 60 mph", "Move 16 in")


def test_a_sheet_prints_alone_though_afterprint_comes_first_and_then_the_chapter_prints(reader):
    def prints_the_chapter():
        pages = PdfReader(BytesIO(reader.page.pdf())).pages
        return "Softwarelicenses" in "".join(pages[-1].extract_text().split())

    reader.page.add_init_script(ANDROID_PRINT)
    shop = reader.open("table/printables", "printables").set("sheet", "protractor")
    for come_back in lambda: reader.page.keyboard.press("Control"), lambda: reader.page.evaluate(FOCUS):
        reader.page.evaluate("window.printed = false")
        shop.tap("Print")
        reader.page.wait_for_function("window.printed")
        assert not prints_the_chapter()
        expect(reader.page.locator(".printed-alone")).to_have_count(1)
        come_back()
        expect(reader.page.locator(".printed-alone")).to_have_count(0)
    assert prints_the_chapter()


@pytest.mark.slow
def test_a_phone_on_plain_http_builds_saves_shares_and_fights(new_reader, server):
    reader = new_reader(server.url.replace("127.0.0.1", "club-laptop.test"), service_workers="allow")
    reader.page.add_init_script(WATCH_DOWNLOADS)
    builder = reader.open("garage/builder#v=1&car.sample=skeeter", "car").set("set:name", "Mine")
    assert not reader.page.evaluate("isSecureContext")
    expect(reader.page.get_by_text("Not saved for offline use")).to_be_visible()
    builder.set("tab", "garage").tap("QR code")
    expect(builder.root.get_by_role("img", name="QR code")).to_be_visible()
    assert download(builder, "Download")[1] == "application/yaml"
    link = builder.tap("Copy link to this car").root.locator("[data-link]").get_attribute("data-link")
    reader.page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    reader.page.keyboard.press("Control+V")
    expect(reader.page.locator("body > textarea")).to_have_value(link)
    Referee(reader).start(skeeter=60).reopened().says("Skeeter, 60 mph")


def test_the_oldest_browser_has_its_menu_terms_and_calculators(reader):
    def without_popovers(route):
        """Chromium's popovers cannot be switched off, so it is kept from seeing their attribute and their anchors."""
        response = route.fetch()
        text = response.text().replace("popover", "oldover").replace("/oldover.iife", "/popover.iife")
        text = text.replace("position-area", "unknown")
        route.fulfill(response=response, body=text.replace('"oldover" in', '"popover" in'))

    reader.page.add_init_script(OLDEST_BROWSER)
    reader.page.route(re.compile(r"\.html|book\.css|/(?!worker|pyodide|vega)[\w.-]+\.js$"), without_popovers)
    distance = reader.open("rules/speed", "distance").set("speed", 55)
    expect(reader.page.locator("#old-browser")).to_be_hidden()
    distance.root.locator(".stepper button").last.tap()
    distance.says("16 in")
    meaning = reader.page.locator("main .term > [role=note]").first
    expect(meaning).to_be_hidden()
    reader.page.locator("main .term > button").first.tap()
    expect(meaning).to_be_in_viewport()
    reader.page.keyboard.press("Escape")
    menu = reader.page.get_by_role("navigation", name="Contents")
    expect(menu).to_be_hidden()
    reader.page.get_by_role("button", name="Contents").first.tap()
    expect(menu).to_be_in_viewport()


@pytest.mark.parametrize("lack", ["delete WebAssembly.Tag", "window.Worker = class { postMessage() {} }"])
def test_an_older_browser_is_told_so_and_shows_the_text(reader, lack):
    reader.page.add_init_script(lack)
    reader.visit("index")
    expect(reader.page.get_by_text("need Safari 16.4, Chrome 112, Firefox 114 or later")).to_be_in_viewport()
    expect(reader.page.get_by_text("There is no second place")).to_be_visible()


def test_the_not_found_page_leads_back_from_any_depth(new_reader, server, site):
    assert (site / ".nojekyll").is_file()
    server.instead = 404, "404.html"
    reader = new_reader(server.url, provoked="404")
    for missing in "gone.html", "book/rules/old/gone/":
        reader.visit(reader.url + missing)
        expect(reader.page.get_by_role("link", name="Open the book")).to_have_attribute(
            "href", f"{reader.url}book/index.html"
        )
