"""The garage's chapters, and record sheets on real paper sizes."""

import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from ballistic.apps.printables.record_sheet import record_sheet
from ballistic.garage.files import load_cars, parse_cars
from ballistic.garage.samples import sample_car
from ballistic.garage.schema import car_schema
from ballistic.garage.sheet import sheet_of
from tests.browser.reader import Widget

STUFFED = """
format: 1
body: luxury
powerplant: 12 micro
armor: {front: 20 steel}
exterior: [60 light-rocket+heat, {item: 40 hmg, rof: 9, ammo: [100, 20 armor-piercing], armor: 4}]
interior: [30 passenger-seat, ecm]
"""
PRINT_ALONE = """(sheet) => {
  document.querySelector(".printed-alone")?.remove();
  document.body.insertAdjacentHTML("afterbegin", `<div class="ballistic printed-alone">${sheet}</div>`);
  document.body.offsetHeight;
  return document.fonts.ready.then(() => null);
}"""
OUTSIDE_THE_SHEET = """() => {
  const sheet = document.querySelector(".printed-alone .record-sheet"), edge = sheet.getBoundingClientRect();
  return [...sheet.querySelectorAll("p, .boxes svg")].filter((part) => {
    const box = part.getBoundingClientRect();
    return !box.height || box.right > edge.right + 1 || box.bottom > edge.bottom + 1;
  }).length;
}"""


def pages(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


@pytest.fixture
def still_reader(new_reader, server):
    return new_reader(server.url, java_script_enabled=False)


def test_the_part_finder_filters_sorts_charts_and_keeps_its_link(reader, new_reader):
    finder = reader.open("garage/catalogue", "catalogue").says("8 parts")
    names = finder.root.locator(".card-head b")
    finder.set("kind", "all").says("227 parts")
    expect(names.locator("visible=true")).to_have_count(8)
    finder.root.get_by_text("219 more parts").click()
    expect(names.locator("visible=true")).to_have_count(227)
    finder.set("kind", "armor").set("sort", "hp-for-money").says("7 parts")
    expect(names.first).to_have_text("Steel")
    finder.root.locator(".plot").scroll_into_view_if_needed()
    expect(finder.root.locator(".plot svg")).to_contain_text("Titanium")
    finder.set("find", "DV 3 deflects").set("reverse", True)
    assert not reader.scrolls_sideways()
    friend = new_reader(reader.url).open(reader.link("reverse=yes"), "catalogue")
    assert friend.root.locator(".card-head b").all_inner_texts() == names.all_inner_texts()
    assert names.all_inner_texts()[-3:] == ["Kevlar", "Plastic", "Steel"]


def test_every_id_is_on_its_page_with_no_script_at_all(still_reader, edition):
    vehicle = [key for _, key, _ in edition.catalogue.parts()]
    for chapter, ids in ("catalogue", vehicle), ("personal-gear", list(edition.gear.items)):
        still_reader.visit(f"garage/{chapter}")
        listed = still_reader.page.locator(".part-cards code:not([data-calculator] *)").all_inner_texts()
        assert Counter(listed) == Counter(ids)


def test_search_finds_a_part_and_the_site_has_the_schema(reader, edition):
    for word, chapter in ("thermobaric", "The catalogue"), ("smartgun", "Personal gear"):
        reader.visit(f"{reader.url}search.html?q={word}")
        expect(reader.page.locator("#search-results").get_by_role("link", name=chapter).first).to_be_visible()
    assert reader.page.request.get(f"{reader.url}schemas/car.json").json() == json.loads(
        json.dumps(car_schema(edition))
    )


def test_each_sample_has_a_card_with_its_file_and_a_way_into_the_builder(reader, edition):
    reader.visit("garage/sample-cars")
    expect(reader.page.locator("[data-sample]")).to_have_count(len(edition.cars))
    expect(reader.page.locator("[data-sample] .kicker", has_text="This edition's design")).to_have_count(13)
    typhoon = reader.page.locator('[data-sample="typhoon"]')
    expect(typhoon.get_by_role("row", name="Cost")).to_have_text("Cost¥24,685¥28,455¥29,455")
    with reader.page.expect_download() as download:
        typhoon.get_by_role("link", name="Download").click()
    assert load_cars(download.value.path(), edition) == (sample_car("typhoon", edition),)
    typhoon.get_by_role("link", name="Open in the builder").click()
    Widget(reader.page, "car").live().says("¥29,455")


def test_the_tutorials_car_opens_in_the_builder(reader):
    reader.visit("garage/building-a-car")
    reader.page.get_by_role("link", name="Open the Grudge in the builder").click()
    Widget(reader.page, "car").live().says("¥14,970")


@pytest.mark.slow
def test_every_sample_prints_on_one_page_and_a_stuffed_car_runs_on(reader, edition):
    reader.visit("garage/personal-gear")
    page = reader.page
    page.emulate_media(media="print", color_scheme="dark")
    for name in edition.cars:
        page.evaluate(PRINT_ALONE, record_sheet(sheet_of(sample_car(name, edition), edition), edition))
        assert (name, pages(page, "A4"), pages(page, "Letter")) == (name, 1, 1)
    sheet = page.locator(".printed-alone .record-sheet")
    expect(sheet).to_have_css("color", "rgb(0, 0, 0)")
    page.evaluate(PRINT_ALONE, record_sheet(sheet_of(parse_cars(STUFFED, "car", edition)[0], edition), edition))
    assert pages(page, "A4") > 2
    listed = Counter(sheet.locator(".item b").all_inner_texts())
    assert (listed["Light rocket (HEAT)"], listed["HMG9"], listed["Micro motor"], listed.total()) == (60, 40, 12, 143)
    assert page.evaluate(OUTSIDE_THE_SHEET) == 0
