"""Every page of the book, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.books import chapters

# A term is a word in a sentence, which WCAG exempts from the size of targets, as it does a link.
SMALL_TARGETS = """() => [...document.querySelectorAll("button, select, summary, input:not([type=checkbox]), .toggle")]
  .filter((control) => control.checkVisibility() && !control.matches(".term > button"))
  .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 43.5)
  .map((control) => control.outerHTML.slice(0, 120))"""
WIDE_TABLES = """() => [...document.querySelectorAll(".table")]
  .filter((table) => table.scrollWidth > table.clientWidth).map((table) => table.textContent.slice(0, 60))"""
INKS = """() => [...document.querySelectorAll("main *")].filter((part) => part.checkVisibility())
  .map((part) => getComputedStyle(part))
  .flatMap(({ color, backgroundColor, fill, stroke }) => [color, backgroundColor, fill, stroke])"""


@pytest.mark.parametrize("chapter", chapters())
def test_a_page_comes_alive_and_fits_a_phone(reader, chapter):
    reader.visit(chapter)
    reader.at_rest()
    reader.page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    reader.at_rest()
    assert not reader.scrolls_sideways()
    assert reader.page.evaluate(WIDE_TABLES) == []
    assert reader.page.evaluate(SMALL_TARGETS) == []
    assert reader.page.locator("main a[data-rule]").count() == 0


def test_the_front_door_leads_through_the_menu_to_a_chapter_and_its_notebook(reader):
    reader.visit(reader.url)
    reader.page.get_by_role("button", name="Contents").click()
    reader.page.get_by_role("navigation", name="Contents").get_by_role("link", name="Speed", exact=True).click()
    with reader.page.expect_download() as download:
        reader.page.get_by_role("link", name="Download this chapter").click()
    notebook = download.value.path().read_text()
    assert "may shed up to 25 mph" in notebook
    assert "{value}" not in notebook


def test_the_menu_opens_at_this_chapter_and_lists_its_sections(reader):
    reader.visit("reference/rulings")
    reader.at_rest()
    reader.page.get_by_role("button", name="Contents").click()
    expect(reader.page.locator("#contents a.current")).to_be_in_viewport()
    reader.visit("rules/speed")
    reader.at_rest()
    reader.page.get_by_role("button", name="Contents").click()
    reader.page.locator("#contents").get_by_role("link", name="Braking", exact=True).click()
    expect(reader.page.get_by_role("heading", name="Braking")).to_be_in_viewport()


def test_search_finds_a_rule(reader):
    reader.visit(f"{reader.url}search.html?q=braking")
    reader.page.locator("#search-results").get_by_role("link", name="Speed Braking").first.click()
    expect(reader.page.get_by_role("heading", name="Braking")).to_be_in_viewport()


def test_the_dark_theme_is_remembered_and_prints_black_on_white(reader):
    colors = "(({ color, backgroundColor }) => [color, backgroundColor])(getComputedStyle(document.body))"
    reader.visit("index")
    reader.page.get_by_role("button", name="Switch between light and dark").click()
    reader.page.reload()
    assert reader.page.evaluate(colors) == ["rgb(236, 233, 224)", "rgb(21, 23, 26)"]
    reader.page.emulate_media(media="print")
    assert reader.page.evaluate(colors) == ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]


@pytest.mark.parametrize("chapter", ["rules/maneuvers", "garage/builder"])
def test_tables_pictures_and_charts_print_alike_in_either_theme(reader, chapter):
    reader.visit(chapter)
    reader.at_rest()
    reader.page.emulate_media(media="print", color_scheme="light")
    light = set(reader.page.evaluate(INKS))
    reader.page.emulate_media(media="print", color_scheme="dark")
    assert set(reader.page.evaluate(INKS)) == light
