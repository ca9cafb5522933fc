"""A reader comes back to the new site with what the first release stored in their browser."""

from playwright.sync_api import expect

from tests.browser.referee import Referee
from tests.released.recorded import recorded

RESTORE = """async (dump) => {
  Object.assign(localStorage, dump.localStorage);
  const request = indexedDB.open(dump.database, dump.version);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore(dump.store);
    for (const [key, text] of Object.entries(dump.values)) store.put(text, key);
  };
  await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
  request.result.close();
}"""


def test_old_cars_house_rules_and_a_fight_in_mid_roll_are_all_there(reader):
    # A page with no script of the book's, so that the store is as the release left it before any opens it.
    reader.page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    reader.page.goto(f"{reader.url}blank")
    reader.page.evaluate(RESTORE, recorded("browser.json.gz"))

    ref = Referee(reader).says("Roll 5 dice").roll(2, 5, 1).roll(3, 1, 6, 2).press("Apply")
    ref = ref.reopened().sheet_shows("Typhoon", "76 of 100").shows("238 left")
    ref.press("Undo", "Cancel").sheet_shows("Typhoon", "88 of 100")
    expect(reader.page.locator("html")).to_have_attribute("data-theme", "dark")

    reader.open("reference/rulings", "house-rules").says("Junkyard League")
    builder = reader.open("garage/builder", "car").set("tab", "garage")
    expect(builder.root.get_by_role("button", name="Example").first).to_contain_text("¥12,780")
    expect(builder.root.get_by_role("button", name="Scrapper").first).to_contain_text("¥4,820")
