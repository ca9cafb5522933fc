"""How a chapter reads: its rule first, its rulings as marks, and its rare cases folded."""

from playwright.sync_api import expect

from tests.books import chapters
from tests.browser.reader import PHONE

# All that comes before a chapter's first picture is its rule.
PICTURE_TOP = "document.querySelector('main .plate').getBoundingClientRect().top"


def test_each_rule_and_the_top_of_its_picture_are_on_a_phones_first_screen(new_reader, server):
    reader = new_reader(server.url, java_script_enabled=False)
    for chapter in (chapter for chapter in chapters() if chapter.startswith("rules/")):
        reader.visit(chapter)
        assert reader.page.evaluate(PICTURE_TOP) < PHONE["height"] - 60, chapter
        assert reader.page.locator(".ruling").count() == 0, chapter


def test_a_mark_opens_its_ruling_by_tap_or_key_with_no_scripts(new_reader, server):
    reader = new_reader(server.url, java_script_enabled=False)
    reader.visit("rules/speed")
    page = reader.page
    mark = page.get_by_role("button", name="ruling: Rounding your speed")
    reasons = page.get_by_text("with no word on halves")
    expect(reasons).to_be_hidden()
    mark.tap()
    expect(reasons).to_be_in_viewport()
    page.get_by_role("button", name="Close").tap()
    expect(reasons).to_be_hidden()
    mark.press("Enter")
    expect(reasons).to_be_visible()
    page.keyboard.press("Escape")
    expect(reasons).to_be_hidden()
    expect(mark).to_be_focused()


def test_a_link_into_a_fold_opens_it_and_print_shows_the_rest(reader):
    page = reader.page
    drift, swerve = page.get_by_text("A drift is a swerve"), page.get_by_text("A swerve gets you out")
    reader.visit("rules/maneuvers#ruling-drift")
    expect(page.locator("#ruling-drift")).to_be_in_viewport()
    expect(page.get_by_text("A driver declares how far a drift skids")).to_be_in_viewport()
    expect(drift).to_be_visible()
    expect(swerve).to_be_hidden()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(swerve).to_be_visible()
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(swerve).to_be_hidden()
    expect(drift).to_be_visible()

    reader.visit("rules/hazards#v=2&ramp.speed=90")
    expect(page.locator('[data-calculator="ramp"]')).to_be_in_viewport()
    reader.visit(f"{reader.url}search.html?q=spinout")
    page.locator("#search-results a").first.tap()
    expect(page.get_by_text("and then starts to spin")).to_be_in_viewport()


def test_a_sentence_follows_its_switch_through_every_choice(reader):
    evasion = reader.open("rules/maneuvers", "evasion")
    sentence = reader.page.locator("#ruling-evasion")
    for choice, words in ("one-die", "Roll just one die"), ("plus-one", "Each die that you spend adds 1"):
        evasion.set("house-rule:evasion", choice)
        expect(sentence.locator(".instead:visible")).to_contain_text(words)
        expect(sentence.locator(".as-ruled")).to_have_css("text-decoration-line", "line-through")
    evasion.set("house-rule:evasion", "total")
    expect(sentence.locator(".instead:visible")).to_have_count(0)
    expect(sentence.locator(".as-ruled")).to_have_css("text-decoration-line", "none")
