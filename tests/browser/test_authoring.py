"""An author's own chapters, on the site, offline, in search and on paper. The edition is built once."""

import base64
import json
import re
from urllib.parse import quote, unquote

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.authors import DECLARED, SVG, TRACKS, authors_edition, code, markdown, notebook, picture
from tests.books import small_book
from tests.browser.reader import Widget
from tests.support import edit, run, serving

WIDTHS = "images => Promise.all(images.map((image) => image.decode().then(() => image.naturalWidth)))"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    remote = tmp_path_factory.mktemp("remote")
    (remote / "far.svg").write_text(SVG.format(102))
    with serving(remote) as server:
        book = authors_edition(tmp_path_factory.mktemp("édition"), server.url)
        done = run("ballistic", "build", "--out", "site", cwd=book)
    assert done.returncode == 0, done.stderr
    return book


@pytest.fixture(scope="module")
def site(book):
    return book / "site"


@pytest.mark.slow
def test_pictures_and_maths_show_with_no_network(new_reader, server):
    reader = new_reader(server.url, service_workers="allow")
    page = reader.page
    reader.visit("index")
    expect(page.get_by_text("Works offline")).to_be_visible()
    server.stopped = True
    page.get_by_role("link", name="Next").click()
    expect(page.locator("main")).to_contain_text("costs $5 or $10")
    assert page.locator("main img").evaluate_all(WIDTHS) == [100, 101, 102, 103]
    expect(page.locator("main math mfrac")).to_have_count(1)
    expect(page.locator(".katex-html").first).to_have_css("font-family", re.compile("KaTeX_Main"))
    assert page.evaluate("document.fonts.load('1em KaTeX_Main').then((faces) => faces.length)") == 1
    assert "\\frac" not in page.locator(".katex-html").nth(2).inner_text()
    assert not reader.scrolls_sideways()
    reader.visit("tracks/Colab")
    assert page.locator("main img").evaluate_all(WIDTHS)[:4] == [104, 101, 105, 106]
    expect(page.get_by_role("img", name="A chart")).to_be_visible()
    expect(page.locator(".cell_output math")).to_have_count(1)


def test_the_menu_nests_sections_and_search_reads_any_language(reader):
    page = reader.page
    reader.visit(f"{reader.url}rule.html#{quote('тормоза')}")
    expect(page.locator("section:has(> :target) > h1, section:target > h1")).to_contain_text("Pistes d’été")
    expect(page.locator("#contents .toctree-l1.current > ul > li > ul a")).to_have_text("Грязь")
    page.get_by_role("link", name="Search", exact=True).click()
    for query, title in ("растет", "Торможение"), ("ブレーキ", "Торможение"), ("lodz", "Pistes"), ("furlongs", "Stop"):
        page.get_by_label("Search the rules").fill(query)
        expect(page.locator(".search-results a").first).to_contain_text(title)
    expect(page.locator(".search-results p").first).to_contain_text("d = (v^2)/(2a)")


def test_the_title_credit_and_official_rulings_are_set_once(site):
    page = BeautifulSoup((site / "book/index.html").read_text(), "html.parser")
    titles = {page.select_one(place).text.rstrip("¶") for place in ("title", ".brand", "h1")}
    assert titles == {json.loads((site / "app.webmanifest").read_text())["name"]} == {"Ballistic & Co"}
    marks = [mark["aria-label"].partition(":")[0] for mark in page.select(".ruling-mark")]
    assert marks == ["Official ruling", "This edition's ruling"]
    foot = " ".join(page.footer.text.split())
    assert "Revised by Zoë <3. Adapted from Ballistic v0.25 by Gunhead, and shared under the same license" in foot
    assert "Rulings marked as official are the author's" in foot


def test_a_link_leads_to_a_label_before_a_heading_and_is_plain_words_if_its_chapter_is_left_out(site):
    page = BeautifulSoup((site / "book/tracks/notes/грязь.html").read_text(), "html.parser").section
    links = {link.text: unquote(link["href"]) for link in page.select("a.reference")}
    assert links.pop("the tracks").startswith(f"../../{TRACKS}.html#")
    assert links == {
        "the ruts": "#deep-ruts",
        "a pit stop": "../../pits.html#pit-lane",
        "https://example.org/mud": "https://example.org/mud",
    }
    assert "has no crash tables, nor chapter on speed." in page.text
    assert [item.text for item in page("li")] == ["Boots"]
    assert "In the margin" in page.aside.text


def test_only_a_page_with_maths_pays_for_it(site):
    assert "katex" in (site / f"book/{TRACKS}.html").read_text()
    assert "katex" not in (site / "book/index.html").read_text()


def test_a_downloaded_notebook_carries_its_pictures_and_opens_on_any_computer(site):
    saved = json.loads((site / "book/tracks/Colab.ipynb").read_text())
    cell = saved["cells"][1]
    shown = re.findall(r"!\[.*?\]\(attachment:(.*?)\)", "".join(cell["source"]))
    pictures = [base64.b64decode("".join(*cell["attachments"][name].values())) for name in shown]
    assert pictures == [SVG.format(101).encode(), picture(105)]
    assert saved["metadata"]["kernelspec"]["name"] == "python3"


def test_live_cells_answer_offline_and_across_page_turns(new_reader, server):
    reader = new_reader(server.url, service_workers="allow")
    page = reader.page
    reader.visit("index")
    expect(page.get_by_text("Works offline")).to_be_visible()
    server.stopped = True
    fuel = reader.turn("pits", "cell-1").says("21 gallons on slicks")
    fuel.root.get_by_label("laps").fill("8")
    fuel.root.get_by_label("tires").select_option("wets")
    fuel.says("56 gallons on wets, with 6 to spare")
    reader.link("w-tires=1")
    reader.turn("index")
    page.go_back()
    fuel.live().says("56 gallons on wets")
    fuel.root.get_by_label("laps").fill("10")
    expect(fuel.root.get_by_role("alert")).to_contain_text("ZeroDivisionError")
    expect(fuel.status).to_have_text("")

    boxes = Widget(page, "cell-2").live()
    boxes.root.get_by_label("Team").fill("<Zoë>")
    boxes.root.get_by_label("Tank").fill("0.335")
    boxes.set("w-spares", 5)
    expect(boxes.root.get_by_role("alert")).to_contain_text("Spares: must be from 0 to 4")
    boxes.tap("More: Spares").tap("Plan")
    boxes.root.get_by_label("Window, from").fill("3")
    boxes.root.get_by_label("Bo").check()
    boxes.tap("Stop").tap("Add").says("<Zoë> 0.335 3")
    expect(boxes.root.locator(".stock-html b")).to_have_text("4.5 ('Bo',)")
    expect(boxes.root.locator("progress")).to_have_attribute("value", "0.335")

    Widget(page, "pit-stop").live().set("tires", 3).set("refuel", True).says("11 turns")
    distance = Widget(page, "distance").live()
    # 0.3 inches for each mph, less 2.
    distance.root.get_by_label("mph", exact=True).fill("80")
    distance.says("22")
    distance.set("speed", 30).says("7")
    expect(distance.root.get_by_label("mph", exact=True)).to_have_value("30")
    assert not reader.scrolls_sideways()


@pytest.mark.slow
def test_a_live_cell_follows_a_links_inputs_and_house_rules(reader):
    fuel = reader.open("pits#v=2&cell-1.w-laps=4&rules=bands:higher", "cell-1").says("28 gallons", "at higher bands")
    fuel.tap("Use my rules").says("28 gallons", "at lower bands")


def test_only_a_page_with_live_cells_fetches_their_code(reader):
    fetched = []
    reader.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    reader.visit("index")
    reader.turn("tracks/Colab")
    assert not {"cells.zip", "cells.css"}.intersection(fetched)
    reader.turn("pits", "cell-1")
    assert {"cells.zip", "cells.css"} <= set(fetched)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ([code("w.interact(lambda x: x, x=5)")], 'cell 3 shows a widget, which would be blank. Give it the tag "live"'),
        ([code(DECLARED)], "cell 3 shows a widget"),
        ([code("w.Tab([w.Label(), w.Play()])", "live")], "cell 3 cannot run .* cannot show the widget Play"),
        ([code("def later():\n    import psutil", "live")], "cell 3 cannot run .* `import psutil`"),
        ([code("w.Label(open('index.md').read())", "live")], "cell 3 cannot run .* FileNotFoundError"),
        ([code("laps = []\nlaps.append(1)"), code("w.Label(str(laps))", "live")], 'uses "laps" from cell 3'),
        ([code("w.HTML('<img src=oval.svg>')", "live")], "cell 3 is live, so it cannot show the file oval.svg"),
        ([markdown("<img src='ovl.svg'>")], "there is no file ovl.svg"),
        ([markdown(r"$\frak{$")], "formula .* cannot be typeset"),
    ],
)
def test_what_cannot_be_shown_fails_the_build_by_name(tmp_path, cells, cause):
    title = markdown("# Mine")
    (small_book(tmp_path) / "book/mine.ipynb").write_bytes(notebook(title, code("import ipywidgets as w"), *cells))
    edit(tmp_path / "_toc.yml", "rules/speed", "mine")
    done = run("ballistic", "build", "--out", "site", cwd=tmp_path)
    assert done.returncode == 2
    assert re.search(f"mine.ipynb:.*{cause}", done.stderr), done.stderr


@pytest.mark.slow
def test_every_fault_is_told_at_once_and_again_by_the_next_build(tmp_path):
    (small_book(tmp_path) / "book/index.md").write_text("# Mine\n\n{ruling}`bandz`\n")
    (tmp_path / "book/mine.md").write_text("# Mine\n\n<img src='ovl.svg'>\n")
    edit(tmp_path / "_toc.yml", "rules/speed", "mine")
    for _ in range(2):
        done = run("ballistic", "build", "--out", "site", cwd=tmp_path)
        assert (done.returncode, "bandz" in done.stderr, "ovl.svg" in done.stderr) == (2, True, True), done.stderr
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_the_pdf_has_every_chapter_picture_and_formula(book):
    done = run("ballistic", "pdf", cwd=book)
    assert done.returncode == 0, done.stderr
    pdf = PdfReader(book / "ballistic.pdf")
    text = " ".join(" ".join(page.extract_text() for page in pdf.pages).split())
    for words in "Said before the title", "Said under the second", "Тормозной путь", "furlongs", "ГРЯЗЬ", "LAP TIMES":
        assert words in text
    assert "\\frac" not in text
    assert "12+13" in text.replace(" ", "")
    assert "laps: 3 · tires: slicks 21 gallons on slicks" in text
    assert "Tires to change: 2 4 turns" in text
    widths = re.findall(rb"/Width (\d+)", (book / "ballistic.pdf").read_bytes())
    assert {103, 104, 105, 106} <= set(map(int, widths))
