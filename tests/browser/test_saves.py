"""What only a browser can show of saves: its database, its promise to keep them, and Safari's note."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"
WATCH_CONNECTIONS = """const open = IDBFactory.prototype.open;
window.opened = [];
IDBFactory.prototype.open = function (...given) {
  const request = open.apply(this, given);
  opened.push(request);
  return request;
};"""


def save_a_car(reader, name):
    builder = reader.open("garage/builder", "car").set("set:name", name).caught_up()
    reader.saved()
    return builder


def test_a_backup_carries_a_car_from_safari_to_the_home_screen(new_reader, server):
    safari, app = (new_reader(server.url, user_agent=IPHONE) for _ in range(2))
    app.context.add_init_script("navigator.standalone = true; navigator.storage.persist = async () => true")
    note = safari.page.locator("#safari-note")
    save_a_car(safari, "Rook")
    expect(note).to_contain_text("seven days")
    note.get_by_role("link").click()
    saves = Widget(safari.page, "saves").live().says("1 car", "No backup")
    expect(saves.root).to_contain_text("seven days")
    with safari.page.expect_download() as download:
        saves.tap("Download a backup")
    saves.says("The last backup was made")
    expect(note).to_be_hidden()

    saves = app.open("table/saves", "saves").says("Nothing saved yet")
    saves.tap("Ask it to: It has not promised to keep your saves.")
    expect(saves.root).to_contain_text("It has promised")
    expect(saves.root).not_to_contain_text("seven days")
    saves.box("restore").set_input_files(download.value.path())
    saves.says("1 car")
    expect(app.open("garage/builder", "car").set("tab", "garage").root).to_contain_text("Rook")


def test_saves_go_on_after_the_connection_is_dropped(reader):
    reader.context.add_init_script(WATCH_CONNECTIONS)
    builder = save_a_car(reader, "First")
    reader.page.evaluate("opened.forEach((request) => request.result.close())")
    builder.set("set:name", "Second").caught_up()
    reader.saved()
    expect(reader.open("garage/builder", "car").set("tab", "garage").root.locator(".entries")).to_contain_text("Second")


def test_a_backup_holds_fights_though_the_visit_began_on_a_page_without_them(reader, tmp_path):
    reader.open("table/fight", "fight").set("add", "sample:skeeter").caught_up()
    reader.open("garage/builder", "car").set("tab", "garage").root.get_by_role("link", name="Your saves").click()
    saves = Widget(reader.page, "saves").live().says("1 fight")
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(65 * 2**20)
    saves.box("restore").set_input_files(huge.name)
    expect(saves.root).to_contain_text("huge.json is larger than the limit of 64 MB")


def test_a_store_that_cannot_be_read_is_not_shown_as_empty(reader):
    reader.context.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'UnknownError'); }")
    reader.open("table/saves", "saves").says("cannot be read")


@pytest.mark.slow
def test_saves_left_at_another_path_are_found_and_brought_in(new_reader, serve, site, tmp_path):
    for path in "old", "new":
        shutil.copytree(site, tmp_path / path)
    origin = serve(tmp_path).url
    reader = new_reader(origin)
    reader.open(f"{origin}old/book/garage/builder.html", "car").set("set:name", "Rook").caught_up()
    saves = reader.open(f"{origin}new/book/table/saves.html", "saves").says("Nothing saved yet")
    bring_in = f"Bring in: {urlsplit(origin).path}old/"
    saves.tap(bring_in).says("1 car")
    expect(saves.tap(bring_in).root).to_contain_text("Nothing was added")
