"""An author's own chapters, on the site, offline, in search and on paper. The edition is built once."""

import base64
import json
import re
from urllib.parse import quote

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.authors import SVG, TRACKS, authors_edition, picture
from tests.support import run, serving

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


@pytest.mark.slow
def test_the_pdf_has_every_chapter_picture_and_formula(book):
    done = run("ballistic", "pdf", cwd=book)
    assert done.returncode == 0, done.stderr
    pdf = PdfReader(book / "ballistic.pdf")
    text = " ".join(" ".join(page.extract_text() for page in pdf.pages).split())
    for words in "Said before the title", "Said under the second", "Тормозной путь", "furlongs", "ГРЯЗЬ", "LAP TIMES":
        assert words in text
    assert "\\frac" not in text
    widths = re.findall(rb"/Width (\d+)", (book / "ballistic.pdf").read_bytes())
    assert {103, 104, 105, 106} <= set(map(int, widths))
