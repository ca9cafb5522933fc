"""The whole book on paper."""

import re
import subprocess
from itertools import takewhile
from typing import NamedTuple

import pytest
from bs4 import BeautifulSoup

from ballistic.core.errors import InputError
from ballistic.site.pdf.binding import Binding
from ballistic.site.pdf.contents import chosen_pages, read_pages
from ballistic.site.pdf.printing import print_book
from tests.support import CHROMIUM

TALK_OF_SCREENS = re.compile(
    r"\b(calculator|tracker|builder|tuner|converter|roller|tap|tapping|click|button|screen|browser|device|download"
    r"|this site|the site|copy link|drag the|car file|a switch|its card|their card|the arena (?:plays|does))s?\b",
    re.IGNORECASE,
)
FOOT = 45
OTHER_GAMES = "top-secret", "dark-future", "wild-talents", "aberrant"


@pytest.fixture(scope="module")
def book(site, edition):
    return Binding(site, edition)


@pytest.fixture(scope="module")
def document(book):
    return BeautifulSoup(book.html("a4", {}), "html.parser").body


@pytest.fixture(scope="module")
def pages(site):
    return read_pages(site)


def talk_of_screens(text):
    text = " ".join(text.split())
    return [text[max(0, found.start() - 50) : found.end() + 30] for found in TALK_OF_SCREENS.finditer(text)]


def letters(text):
    """A PDF only implies its spaces, and its headings are in capitals."""
    return re.sub(r"[^\w§]", "", text).lower()


def test_nothing_that_is_bound_talks_of_screens(document):
    assert talk_of_screens(document.get_text(" ")) == []
    assert not document.select("code, button, input, select")


def test_it_is_ballistic_alone_with_the_leagues_rules(book, document):
    titles = {chapter.title for chapter in book.chapters}
    assert {"Maneuvers", "The catalogue", "The league", "Rulings"} <= titles
    assert not {"The builder", "The arena", "Your saves", "What is different here"} & titles
    assert not re.search("Top Secret|Dark Future|Wild Talents|Aberrant", document.get_text())
    assert "The club format" in document.get_text()


def test_every_ruling_is_listed_once_and_marked_with_its_number(document, edition):
    listed = {
        box["id"]: box.select_one(".number").get_text().strip() for box in document.select(".ruling:has(.number)")
    }
    assert list(listed.values()) == [f"§{number}" for number in range(1, len(listed) + 1)]
    names = sorted(key.partition("--listed-")[2] for key in listed)
    assert names == sorted(name for name, ruling in edition.rulings.items() if ruling.area not in OTHER_GAMES)
    marks = {(mark["href"][1:], mark.get_text()) for mark in document.select(".ruling-number")}
    assert marks == set(listed.items())


def test_no_heading_of_the_rules_is_lost_nor_any_part(pages, document):
    printed = letters(document.get_text())
    for page in pages:
        if page.file.startswith("book/rules/"):
            for heading in page.html.select("main section:not(.screen-only) > :is(h2, h3):not(:has(.screen-only))"):
                assert letters(heading.get_text()) in printed, page.file
    cards = [card for page in pages for card in page.html.select(".part-cards > li[id]")]
    assert len(document.select(".part-table tbody tr")) == len(cards) > 200


def test_the_index_sends_each_term_where_the_glossary_does(book, document):
    terms = document.select(".glossary dt a[href]")
    assert len(terms) > 50
    entries = {name.lower().removesuffix("s"): keys for name, keys in book.index.entries.items()}
    for term in terms:
        name = next(term.strings).partition(" (")[0].lower().removesuffix("s")
        assert term["href"][1:] in entries[name], name


def test_no_section_works_its_example_twice(document):
    told, calculated = (
        {box.find_parent("section")["id"] for box in document.select(kind)}
        for kind in (".example", ".worked:not(.quiz)")
    )
    assert told
    assert calculated
    assert not told & calculated


@pytest.mark.parametrize(
    ("wanted", "files"),
    [
        (["maneuvers", "Speed"], ["rules/speed", "rules/maneuvers"]),
        (["book/rules/speed.ipynb", " The builder"], ["rules/speed", "garage/builder"]),
        (["Learn to play"], ["learn/kit", "learn/first-duel"]),
        (["table"], ["table/scenarios", "table/league", "table/printables"]),
        (["other-games"], [f"other-games/{name}" for name in ("head-on", *OTHER_GAMES)]),
    ],
)
def test_chapters_are_picked_by_file_title_folder_or_part(pages, wanted, files):
    assert [page.file for page in chosen_pages(pages, wanted)] == [f"book/{file}.html" for file in files]


def test_an_unknown_chapter_is_refused_with_the_nearest(pages):
    with pytest.raises(InputError, match='unknown chapter "colisions"; did you mean "collisions"'):
        chosen_pages(pages, ["speed", "colisions"])


@pytest.mark.slow
def test_another_game_brings_its_own_rulings_and_its_notice(site, edition):
    text = BeautifulSoup(Binding(site, edition, ["dark-future", "rulings"]).html("a4", {}), "html.parser").get_text()
    assert "not under that license" in text
    for area, printed in ("dark-future", True), ("aberrant", False):
        titles = [ruling.title for ruling in edition.rulings.values() if ruling.area == area]
        assert all(title in text for title in titles) == printed


class Word(NamedTuple):
    """In points from the page's top left corner."""

    top: float
    bottom: float
    left: float
    right: float
    text: str


def poppler(pdf, option):
    return subprocess.run(["pdftotext", option, pdf, "-"], capture_output=True, text=True, check=True).stdout


def overprinted(words):
    for place, word in enumerate(words):
        for other in takewhile(lambda other, word=word: other.top < word.bottom - 3.5, words[place + 1 :]):
            if min(word.right, other.right) - max(word.left, other.left) > 5 and word.text != other.text:
                yield word.text, other.text


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "height"), [("a4", 842), ("letter", 792)])
def test_each_page_number_is_true_and_each_page_well_filled(book, paper, height, tmp_path):
    pdf = tmp_path / "bound.pdf"
    pdf.write_bytes(print_book(book, paper, CHROMIUM["executable_path"], tmp_path))
    text = poppler(pdf, "-raw")
    assert talk_of_screens(text) == []
    printed = list(map(letters, text.split("\f")))
    document = BeautifulSoup((tmp_path / "book.html").read_text(), "html.parser")
    places = {element["id"]: element for element in document.select("[id]")}
    links = document.select("a:has(.page), .index a:not(:empty)")
    assert len(links) > 1000
    for link in links:
        page = int((link.select_one(".page") or link).get_text())
        assert letters(places[link["href"][1:]].get_text())[:16] in printed[page - 1], (link, page)
    end_of_index = min(int(link.get_text()) for link in document.select(".back .division ~ a .page")) - 1
    for number, page in enumerate(poppler(pdf, "-bbox").split("<page ")[2:], 2):
        boxes = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', page)
        words = sorted(Word(float(top), float(low), float(x), float(end), word) for x, top, end, low, word in boxes)
        assert list(overprinted(words)) == [], number
        reach = max(word.bottom for word in words if word.bottom < height - FOOT)
        assert reach > 0.6 * height or number == end_of_index, number
