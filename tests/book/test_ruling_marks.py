"""Every ruling is marked in the book, and a marked sentence is true under whatever the book is published with."""

import re
from collections import Counter

import pytest
from bs4 import BeautifulSoup
from docutils import nodes

from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.tables.rulings import Switch
from ballistic.show.rulings import around_sentence
from ballistic.site.prose import sentence_start
from tests.book.table import house
from tests.support import ROOT


def sentence(name, edition):
    before, after = around_sentence(name, edition, card="card", home=True, permalink="rule.html")
    return BeautifulSoup(f"{before}As ruled.{after}", "html.parser").select_one(".ruled")


def test_each_ruling_that_the_book_lists_has_one_home(edition):
    book = "".join(path.read_text() for path in (ROOT / "book").rglob("*.ipynb"))
    areas = re.findall(r'listed\(edition, \\"([\w-]+)', book)
    homes = Counter(re.findall(r"\{ruling\}`([\w-]+)`", book))
    assert homes == {name: 1 for name, ruling in edition.rulings.items() if ruling.area in areas}


def test_each_house_rule_has_a_sentence_of_its_own(edition):
    for name, ruling in edition.rulings.items():
        if ruling.switch:
            assert list(ruling.switch.instead) == list(ruling.switch.choices)[1:], name
            assert not sentence(name, edition).select(".instead:not([hidden])")


def test_a_book_published_with_a_house_rule_shows_it_in_place_of_the_sentence(edition):
    ruled = sentence("blowout", house(edition, "switches: {blowout: two-dice}"))
    assert "overturned" in ruled["class"]
    assert "Take off 2 for each tire" in ruled.select_one(".instead:not([hidden])").get_text()


def test_a_sentence_for_no_choice_is_refused():
    with pytest.raises(InputError, match='did you mean "hard"'):
        Switch("easy", Index({"easy": "Easy", "hard": "Hard"}), Index({"herd": "It is D9."}))


@pytest.mark.parametrize(
    ("texts", "marked"),
    [
        (["Only one."], "Only one."),
        (["First line", "\n", "It is 0.3 in. "], "It is 0.3 in. "),
        (["Is it? Yes. Go ", "(link)", " now."], "Go (link) now."),
    ],
)
def test_a_mark_takes_only_the_sentence_before_it(texts, marked):
    paragraph = nodes.paragraph("", "", *map(nodes.Text, texts))
    start = sentence_start(paragraph, len(texts))
    assert "".join(paragraph.children[start:]) == marked
    assert paragraph.astext() == "".join(texts)
