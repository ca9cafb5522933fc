"""The book on paper."""

import os
import re
import sys

import pytest
from bs4 import BeautifulSoup
from platformdirs import user_cache_path
from pypdf import PdfReader

from ballistic import load_edition
from ballistic.site.pdf.printing import is_our_pdf
from tests.books import small_book
from tests.support import CHROMIUM, edit, refusal, run

MARKUP = '<b>Bold</b> *star* [link](x) "quoted" \\ </style>'
RULES = f"""format: 1
name: '<i>Club</i> " }} </style>'
about: {{designer: '{MARKUP}'}}
speed: {{braking: {{limit: 30}}}}
"""
MARKED = """
Roll[ by tapping]{.screen-only}[ real dice]{.print-only}. Ask [the club](https://example.org/club/).

{.screen-only}
Tap this paragraph.

{.screen-only}
## Tap this section

Tap its text.

{.print-only}
## On paper

Use a pencil.
"""
# Chromium as a snap, which sees only those files in the home folder that are not hidden.
SNAP = f"""#!{sys.executable}
import os, re, sys
page = sys.argv[-1].removeprefix("file://")
paths = [page, *re.findall("=(/.*)", "\\n".join(sys.argv)), *re.findall('"file://([^"]*)', open(page).read())]
assert all(re.match(re.escape(os.environ["HOME"]) + "/[^.]", path) for path in paths), paths
os.execv({CHROMIUM["executable_path"]!r}, sys.argv)
"""


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    book = small_book(tmp_path_factory.mktemp("book"))
    edit(book / "book/index.md", "\n", "\n\nA game by {value}`about.designer`. See [braking](#braking).\n" + MARKED)
    edit(book / "book/rules/speed.ipynb", "How far do I move", "Ask {value}`about.designer`. How far do I move")
    (book / "club.yaml").write_text(RULES)
    home = tmp_path_factory.mktemp("home")
    (home / "snap").write_text(SNAP)
    (home / "snap").chmod(0o755)
    options = "--rules", "club.yaml", "--paper", "Letter", "--out", "out/book.pdf", "--chromium", "snap"
    with pytest.MonkeyPatch.context() as ubuntu:
        ubuntu.setenv("XDG_CACHE_HOME", str(user_cache_path()))
        ubuntu.setenv("PATH", str(home), prepend=os.pathsep)
        ubuntu.setenv("HOME", str(home))
        done = run("ballistic", "pdf", *options, cwd=book)
    assert done.returncode == 0, done.stderr
    assert not list(home.glob("ballistic-pdf-*"))
    return book / "out/book.pdf"


@pytest.fixture(scope="module")
def pdf(printed):
    return PdfReader(printed)


@pytest.fixture(scope="module")
def text(pdf):
    return "".join(map(words, pdf.pages))


def words(page):
    """Without spaces, which a PDF only implies, and with straight quotes."""
    return re.sub("[“”]", '"', "".join(page.extract_text().split()))


def bookmarks(pdf, outline):
    for item in outline:
        if isinstance(item, list):
            yield from bookmarks(pdf, item)
        else:
            yield item.title, pdf.get_destination_page_number(item) + 1


def test_the_contents_and_the_bookmarks_give_the_page_of_each_heading(pdf):
    marks = list(bookmarks(pdf, pdf.outline))
    assert {"Speed", "How far you move", "Braking", "Rulings", "Index"} <= dict(marks).keys()
    assert "".join(f"{title}{page}" for title, page in marks).replace(" ", "") in words(pdf.pages[1])
    for title, page in marks:
        assert title.upper().replace(" ", "") in words(pdf.pages[page - 1])


def test_the_paper_is_the_size_asked_for(pdf):
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pdf.pages} == {(612, 792)}


def test_a_cross_reference_and_the_index_give_the_page_of_their_section(pdf, text):
    (page,) = (number for number, page in enumerate(pdf.pages, 1) if "BRAKINGInstead" in words(page))
    assert f"Seebraking(p.{page})." in text
    assert f"Braking,{page}" in text.partition("INDEX")[2]
    assert "theclub(example.org/club)." in text


def test_a_mark_is_the_number_of_its_ruling(text):
    (number,) = re.findall(r"passorfail\.\W?(§\d+)", text)
    title = load_edition().rulings["braking"].title
    assert f"{number}{title}".replace(" ", "") in text


def test_only_what_is_meant_for_paper_is_printed(text):
    assert "Rollrealdice." in text
    assert "ONPAPERUseapencil." in text
    assert not re.search("tapping|tapthis|tapits", text, re.IGNORECASE)


def test_the_site_neither_lists_nor_finds_what_is_only_for_print(printed):
    site = printed.parent.parent / "_build/html"
    menu = BeautifulSoup((site / "book/index.html").read_text(), "html.parser").select_one("#contents").get_text()
    assert "On paper" not in menu
    assert "Tap its text" in (site / "search.json").read_text()
    assert "pencil" not in (site / "search.json").read_text()


def test_house_rule_text_stays_text(pdf, text):
    assert '<i>Club</i>"}</style>' in words(pdf.pages[0])
    assert '<I>CLUB</I>"}</STYLE>' in words(pdf.pages[1])
    assert text.count(MARKUP.replace(" ", "")) == 3


def test_an_example_that_house_rules_forbid_is_left_out(text):
    assert "soitisleftout" in text
    assert not re.search("Traceback|Error", text)


def test_only_its_own_pdf_is_overwritten(printed, tmp_path):
    assert is_our_pdf(printed)
    for contents in b"My notes", b"%PDF-1.4 cut short":
        (out := tmp_path / "mine.pdf").write_bytes(contents)
        assert "was not made by this command" in refusal("pdf", "--out", out)
        assert out.read_bytes() == contents


def test_a_machine_without_chromium_is_told_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Chrome, Edge or Chromium" in refusal("pdf", "--out", tmp_path / "book.pdf")
    assert list(tmp_path.iterdir()) == []
