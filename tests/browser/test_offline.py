"""After one visit, the book needs no network, and a new edition comes only when it is accepted."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget
from tests.support import EXAMPLE_RULES, serving

KEEPS = """async (part) => {
  const name = (await caches.keys()).find((name) => name.includes("precache"));
  return (await (await caches.open(name)).keys()).some(({ url }) => url.includes(part));
}"""
DROPS = f"""async (part) => {{
  for (let tries = 0; tries < 300; tries++, await new Promise((resolve) => setTimeout(resolve, 100))) {{
    if (!(await ({KEEPS})(part))) return true;
  }}
}}"""


def wait_until_offline_ready(reader):
    expect(reader.page.get_by_text("Works offline")).to_be_visible(timeout=90_000)


@pytest.fixture
def keeper(new_reader):
    return lambda server, **options: new_reader(server.url, service_workers="allow", **options)


def test_one_visit_to_any_page_keeps_the_chapters_widgets_charts_and_search(keeper, site):
    with serving(site) as server:
        reader = keeper(server)
        reader.visit("index")
        wait_until_offline_ready(reader)
        devtools = reader.context.new_cdp_session(reader.page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
    maneuver = reader.open("rules/maneuvers", "maneuver").set("speed", 45).says("D5")
    expect(maneuver.root.locator(".plot")).to_contain_text("66.7%")
    reader.visit(f"{reader.url}search.html?q=spinout")
    expect(reader.page.locator("#search-results")).to_contain_text("Losing control")
    reader.visit(f"{reader.url}rule.html#t-stop")
    expect(reader.page.get_by_role("heading", name="T-stop")).to_be_in_viewport()
    licenses = reader.page.get_by_role("link", name="Software licenses")
    assert "Mozilla Public License" in licenses.evaluate("async (link) => (await fetch(link.href)).text()")
    reader.visit(reader.url)
    expect(reader.page.get_by_text("There is no second place")).to_be_visible()


@pytest.mark.slow
def test_a_house_rule_file_applies_with_no_network_in_a_chapter_that_names_no_zip(keeper, site):
    with serving(site) as server:
        reader = keeper(server)
        rules = reader.open("reference/rulings", "house-rules")
        rules.root.locator("[type=file]").set_input_files(EXAMPLE_RULES)
        rules.says("Junkyard League")
        wait_until_offline_ready(reader)
        reader.saved()
    # Some browsers send such a request past the offline copy.
    waited = []
    reader.context.on("request", lambda request: request.resource_type == "xhr" and waited.append(request.url))
    reader.open("rules/speed", "braking").set("speed", 40).set("new-speed", 15).says("D4")
    assert waited == []


def test_the_cache_is_not_filled_until_the_first_answer(keeper, server):
    server.held["pyodide.asm.wasm"] = arrived = threading.Event()
    reader = keeper(server)
    reader.visit("rules/speed")
    reader.page.wait_for_timeout(1500)
    assert reader.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    arrived.set()
    Widget(reader.page, "distance").live()
    wait_until_offline_ready(reader)


@pytest.mark.parametrize(("how", "provoked"), [("missing", "search.json"), ("cut", "search.json|Cache.put")])
@pytest.mark.slow
def test_a_download_cut_short_is_reported_and_finished_on_the_next_visit(keeper, server, how, provoked):
    getattr(server, how).add("search.json")
    reader = keeper(server, provoked=provoked)
    reader.visit("index")
    expect(reader.page.get_by_text("Not saved for offline use")).to_be_visible(timeout=90_000)
    getattr(server, how).clear()
    reader.page.reload()
    wait_until_offline_ready(reader)


def test_a_front_page_sent_in_place_of_a_missing_file_is_not_kept(keeper, server):
    server.instead = 200, "book/index.html"
    server.missing.add("minisearch.js")
    reader = keeper(server, provoked="minisearch.js")
    reader.visit("index")
    expect(reader.page.get_by_text("Not saved for offline use")).to_be_visible(timeout=90_000)
    assert not reader.page.evaluate(KEEPS, "minisearch.js")


@pytest.mark.slow
def test_a_tab_keeps_its_own_edition_after_another_tab_updates_and_until_it_closes(keeper, serve, site, tmp_path):
    (old,) = (folder.name for folder in site.glob("_static/live-*"))
    second = shutil.copytree(site, tmp_path / "second")
    (second / "_static" / old).rename(second / "_static/live-second")
    for path in [*second.rglob("*.html"), second / "service-worker.js"]:
        text = path.read_text().replace(old.removeprefix("live-"), "second")
        path.write_text(text.replace('.html", "revision": "', '.html", "revision": "2'))
    server = serve(site)
    reader = keeper(server)
    maneuver = reader.open("rules/maneuvers", "maneuver")
    wait_until_offline_ready(reader)

    server.folder = second
    other = reader.context.new_page()
    reader.visit("index", other)
    other.get_by_role("button", name="Update").tap(timeout=90_000)
    expect(other.get_by_text("Build second")).to_be_visible()
    maneuver.set("speed", 45).says("D5")
    expect(maneuver.root.locator(".plot svg")).to_contain_text("66.7%")
    assert other.evaluate(KEEPS, old)

    reader.saved()
    reader.page.close()
    other.close()
    reader.page = reader.context.new_page()
    reader.visit("index")
    assert reader.page.evaluate(DROPS, old)
    assert reader.page.evaluate(KEEPS, "live-second")


@pytest.mark.slow
def test_the_version_is_on_show_and_a_reset_empties_the_cache(keeper, server, site):
    reader = keeper(server)
    reader.visit("index")
    wait_until_offline_ready(reader)
    (live,) = site.glob("_static/live-*")
    expect(reader.page.get_by_text(f"Build {live.name.removeprefix('live-')}")).to_be_visible()
    stale = "async () => Boolean(await caches.match('stale'))"
    # In a cache of its own, since Workbox would tidy it out of the usual one even with no reset.
    reader.page.evaluate("async (name) => (await caches.open(name)).put('stale', new Response())", f"old-{reader.url}")
    assert reader.page.evaluate(stale)
    with reader.page.expect_navigation():
        reader.page.get_by_role("button", name="Fetch the book afresh").click()
    wait_until_offline_ready(reader)
    assert not reader.page.evaluate(stale)
