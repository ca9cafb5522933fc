from playwright.sync_api import expect

from ballistic.garage.files import parse_cars
from ballistic.garage.link import link_code

# Its odds run to thousands of digits, and take seconds.
BATTERY = """format: 1
name: Battery
body: luxury
powerplant: ultra
armor: {front: [1 titanium, 6 steel], rear: 4 steel, left: 3 steel, right: 2 steel}
exterior: [{item: 5 gatling-gun, link: a, ammo: 100}, {item: 5 gatling-gun, link: b, ammo: 100}]"""
# From inside the page, so that the work cannot finish first.
CANCEL_AT_ONCE = """addEventListener("painted", function cancel({ target }) {
  const button = target.querySelector("[data-name=cancel-job]");
  if (!button) return;
  removeEventListener("painted", cancel);
  window.sawProgress = target.querySelector("progress, [role=progressbar]").checkVisibility();
  queueMicrotask(() => button.click());
})"""


def test_a_tuned_car_opens_in_the_builder_as_a_new_car(reader):
    builder = reader.open("garage/tuning", "car")
    before = builder.status.inner_text()
    builder.set("tune:least:handling", 3).tap("Tune")
    points = builder.root.locator('[data-name="tune:open"]')
    expect(points.nth(1)).to_be_visible()
    expect(builder.root.locator(".tuned .plot")).to_be_in_viewport()
    expect(builder.root.locator(".tuned .plot svg")).to_be_visible()
    cost = points.nth(1).locator("span").first.inner_text().split(", ")[0]
    points.nth(1).click()
    builder.says(cost)
    expect(points.nth(1)).to_have_attribute("aria-current", "true")
    assert not reader.scrolls_sideways()
    builder.tap("Back to New car")
    assert builder.status.inner_text() == before
    builder.root.locator(".tuned .mark-text.role-mark text").nth(1).tap()
    builder.says(cost)


def test_a_matchup_redraws_and_a_long_one_can_be_canceled(reader, edition):
    code = link_code(parse_cars(BATTERY, "battery.yaml", edition)[0], edition)
    reader.page.add_init_script(CANCEL_AT_ONCE)
    matchup = reader.open(f"garage/tuning#v=1&matchup.car={code}&matchup.rival=tyrant", "matchup").says("Canceled")
    assert reader.page.evaluate("window.sawProgress")
    matchup.set("car", "skeeter").set("rival", "typhoon").says("Edge: Typhoon", "Typhoon is weakest at the sides")
    maps = matchup.root.locator(".plot svg")
    expect(maps).to_have_count(2)
    expect(maps.first).to_contain_text("<0.1%")
    expect(maps.last).to_contain_text(">99.9%")
    assert not reader.scrolls_sideways()
