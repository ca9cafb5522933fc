"""The glossary, and the words that explain themselves."""

import re
from dataclasses import replace

import pytest
from docutils.core import publish_doctree
from docutils.nodes import paragraph, raw

from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.tables.glossary import Glossary
from ballistic.site.terms import mark_terms
from ballistic.widgets.terms import term
from tests.books import book_labels

CHAPTER = """
Guns and ROF
============

Its ``HD``, its `DV <https://example.org>`_ and its ROF. A higher rate of fire costs HP, but not hp, on a bend.

Rate of fire
============

ROF is explained here, but shunts are not.

Crowded
=======

ROF, DV, HD, HR and HC.
"""


def marked(docname, edition):
    doctree = publish_doctree(CHAPTER)
    mark_terms(doctree, docname, {}, edition)
    return [re.search("<button.*?>(.*?)<", node.astext())[1] for node in doctree.findall(raw)]


def test_a_term_is_found_by_any_spelling_and_keeps_the_one_given(edition):
    for word in "ROF", "rate of fire":
        assert f">{word}</button>" in term(word, edition)
        assert "<b>Rate of fire (ROF)</b>" in term(word, edition)
    assert "A move of 10 feet" in term("Shunts", edition)
    with pytest.raises(InputError, match='unknown term "shnut"; did you mean "shunt"'):
        term("shnut", edition)


def test_a_word_cannot_have_two_meanings(edition):
    shunt = edition.glossary.terms["shunt"]
    with pytest.raises(InputError, match="belongs to both a and b"):
        Glossary(Index({"a": shunt, "b": replace(shunt, name="Slip", also=("shunt",))}))


def test_only_a_first_use_in_plain_prose_is_marked_and_only_a_few_at_once(edition):
    assert marked("book/rules/guns", edition) == ["ROF", "HP", "shunts", "ROF", "DV", "HD"]
    assert marked("book/other-games/guns", edition) == []


def test_punctuation_is_kept_on_the_line_of_its_term_and_no_text_is_lost(edition):
    doctree = publish_doctree("Guns\n====\n\nA gun (ROF), a HP. No more ROF.\n\nEnd\n===\n")
    mark_terms(doctree, "book/rules/guns", {}, edition)
    pieces = [re.sub("<span popover.*?</span>|<.*?>", "", piece.astext()) for piece in next(doctree.findall(paragraph))]
    assert pieces == ["A gun ", "(ROF),", " a ", "HP.", " No more ROF."]
    assert all(node.astext().startswith('<span class="unbroken">') for node in doctree.findall(raw))


def test_every_term_points_to_a_section_of_the_book(edition):
    assert {entry.rule for entry in edition.glossary.terms.values()} <= book_labels()
