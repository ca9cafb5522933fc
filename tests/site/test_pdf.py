"""The book on paper."""

import os
import re
import sys

import pytest
from platformdirs import user_cache_path
from pypdf import PdfReader

from ballistic.site.pdf.printing import is_our_pdf
from tests.books import small_book
from tests.support import CHROMIUM, edit, refusal, run

MARKUP = '<b>Bold</b> *star* [link](x) "quoted" \\ </style>'
RULES = f"""format: 1
name: '<i>Club</i> " }} </style>'
about: {{designer: '{MARKUP}'}}
speed: {{braking: {{limit: 30}}}}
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
    edit(book / "book/index.md", "\n", "\n\nA game by {value}`about.designer`. See [braking](#braking).\n")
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
    assert {"Speed", "How far you move", "Braking"} <= dict(marks).keys()
    listed = "".join(f"{title}{page}" for title, page in marks).replace(" ", "")
    assert words(pdf.pages[1]) == f"2CONTENTS{listed}"
    for title, page in marks:
        assert title.upper().replace(" ", "") in words(pdf.pages[page - 1])


def test_the_paper_is_the_size_asked_for(pdf):
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pdf.pages} == {(612, 792)}


def test_a_link_leads_to_its_section(pdf):
    (link,) = (note.get_object() for note in pdf.pages[2].annotations)
    page = pdf.get_destination_page_number(pdf.named_destinations[link["/Dest"]])
    assert "BRAKING" in words(pdf.pages[page])


def test_house_rule_text_stays_text(pdf):
    assert '<i>Club</i>"}</style>' in words(pdf.pages[0])
    for page in 0, 2, 3:
        assert MARKUP.replace(" ", "") in words(pdf.pages[page])


def test_an_example_that_house_rules_forbid_is_left_out(pdf):
    text = "".join(map(words, pdf.pages))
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
