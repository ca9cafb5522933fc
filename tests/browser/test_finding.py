"""Finding a rule: by search, by its address, and from a word in the text."""

from playwright.sync_api import expect

from ballistic.widgets.terms import term

# What a referee types, and the label of the section or the anchor of the card that answers it.
QUESTIONS = {
    "HD": "handling-dice",
    "HC": "handling-dice",
    "DV": "deflection",
    "AP": "armor",
    "ROF": "rate-of-fire",
    "armour": "armor",
    "ram bumper": "part-accessories-ram-bumper",
    "kevlar": "part-materials-kevlar",
    "pothole": "road-hazards",
    "brick wall": "hit-points",
    "heavy rain": "weather",
    "crash table 2": "fishtails",
    "maximum bend": "speed-penalty",
    "who goes first": "turn-order",
    "hard braking": "braking",
    "regain control": "regaining-control",
    "flat tyre": "damage-hazards",
    "shoot back": "counter-attacks",
    "aim at a tire": "aimed-shots",
    "t-bone": "collision-speed",
    "put out a fire": "putting-fires-out",
    "holed radiator": "engine-damage",
    "oil slick": "oil",
    "driver unconscious": "driver-loss",
    "prize money": "prizes",
    "jump": "ramps",
    "smokescreen": "smoke",
    "cover": "targeting",
    "line of sight": "line-of-sight",
}


def top_three(reader, query):
    reader.page.get_by_role("textbox", name="Search the rules").fill(query)
    expect(reader.page.get_by_role("status")).to_contain_text(f"“{query}”")
    return reader.page.locator(".search-results a").evaluate_all("(links) => links.slice(0, 3).map((a) => a.href)")


def test_the_right_section_is_in_the_top_three_for_what_a_referee_asks(reader):
    reader.visit(f"{reader.url}search.html")
    found = {query: [url.partition("#")[2] for url in top_three(reader, query)] for query in QUESTIONS}
    assert {query: found[query] for query, anchor in QUESTIONS.items() if anchor not in found[query]} == {}
    assert [found[word][0] for word in ("HD", "HC", "DV", "ROF")] == [QUESTIONS[w] for w in ("HD", "HC", "DV", "ROF")]


def test_search_forgives_a_slip_keeps_markup_as_text_and_is_there_on_the_way_back(reader):
    fetched = []
    reader.page.on("request", lambda request: fetched.append(request.url))
    reader.visit("reference/setting")
    assert not [url for url in fetched if "search" in url or "ranking" in url]
    reader.page.get_by_role("link", name="Search").click()
    assert top_three(reader, "qqqq") == []
    top_three(reader, "<img src=x>")
    expect(reader.page.locator("dialog img")).to_have_count(0)
    assert top_three(reader, "spinuot")[0].endswith("losing-control.html#spinout")
    top_three(reader, "pothole")
    expect(reader.page.locator(".search-results mark").first).to_contain_text("pothole", ignore_case=True)
    top_three(reader, "kevlar")
    assert not reader.scrolls_sideways()
    reader.page.locator(".search-results a").first.tap()
    expect(reader.page.locator("#part-materials-kevlar")).to_be_in_viewport()
    reader.page.go_back()
    expect(reader.page.locator("#part-materials-kevlar")).to_have_count(0)
    reader.page.get_by_role("link", name="Search").click()
    expect(reader.page.get_by_role("status")).to_contain_text("kevlar")


def test_the_search_page_keeps_its_query_for_the_way_back(reader):
    reader.visit(f"{reader.url}search.html")
    top_three(reader, "kevlar")
    reader.page.locator(".search-results a").first.tap()
    expect(reader.page.locator("#part-materials-kevlar")).to_be_in_viewport()
    reader.page.go_back()
    expect(reader.page.locator("#search-count")).to_contain_text("kevlar")


def test_a_rule_and_a_ruling_have_addresses_that_name_no_chapter(reader):
    reader.visit("rules/dice-and-turn")
    heading = reader.page.get_by_role("heading", name="Who goes first")
    for place, label in (heading, "turn-order"), (reader.page.locator("#ruling-reflex"), "ruling-reflex"):
        if label.startswith("ruling-"):
            place.get_by_role("button", name="The reflex roll").tap()
        link = place.locator(".headerlink")
        expect(link).to_have_css("opacity", "1")
        assert link.evaluate("(a) => a.href") == f"{reader.url}rule.html#{label}"
        link.tap()
        reader.page.wait_for_url(f"**/dice-and-turn.html#{label}")
        expect(place).to_be_in_viewport()
    reader.visit(f"{reader.url}rule.html#no-such-rule")
    expect(reader.page.get_by_role("alert")).to_contain_text("no rule at that address")


def test_a_term_explains_itself_by_tap_key_or_hover_and_the_page_stays_put(reader):
    reader.visit("rules/maneuvers")
    reader.at_rest()
    page = reader.page
    word = page.locator("#evasive-action").get_by_role("button", name="shunt").first
    meaning = word.locator("+ [popover]")
    word.scroll_into_view_if_needed()
    place = page.evaluate("[scrollY, location.href]")
    word.tap()
    expect(meaning).to_be_in_viewport(ratio=1)
    expect(meaning).to_contain_text("10 feet to one side")
    word.tap()
    expect(meaning).to_be_hidden()
    word.press("Enter")
    page.keyboard.press("Tab")
    expect(meaning.get_by_role("link", name="Read the rule")).to_be_focused()
    page.keyboard.press("Escape")
    expect(word).to_be_focused()
    word.blur()
    word.hover()
    expect(meaning).to_be_visible()
    page.mouse.move(0, 0)
    expect(meaning).to_be_hidden()
    assert page.evaluate("[scrollY, location.href]") == place


def test_a_term_in_a_widget_stays_open_when_the_widget_is_redrawn(reader, edition):
    reader.visit("reference/setting")
    show = """async (html) => {
      if (window.redraw) return redraw(html);
      const { default: panel } = await import(document.querySelector("link[href$='panel.js']").href);
      const el = document.querySelector("main h1").insertAdjacentElement("afterend", document.createElement("div"));
      const listeners = {};
      panel.render({ el, model: { get: () => ({ html }), on: (name, listener) => (listeners[name] = listener) } });
      window.redraw = (fresh) => ((html = fresh), listeners["change:frame"]());
    }"""
    reader.page.evaluate(show, f"<p>Its {term('ROF', edition)} is 6.</p>")
    word, meaning = reader.page.get_by_role("button", name="ROF"), reader.page.locator(".term > [popover]")
    word.tap()
    reader.page.evaluate(show, f"<p>Now its {term('ROF', edition)} is 7.</p>")
    expect(reader.page.get_by_text("is 7.")).to_be_visible()
    expect(meaning).to_be_visible()
    word.tap()
    expect(meaning).to_be_hidden()
