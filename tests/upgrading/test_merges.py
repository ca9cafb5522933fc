"""Three-way merges never lose what the author wrote."""

# ruff: noqa: C408

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballistic.commands.upgrade import merge_file
from ballistic.commands.upgrading.notebooks import follow_moves, merge_notebook
from ballistic.commands.upgrading.text import merge_prose, merge_yaml

GUN = "mmg: {cost: 500, weight: 2.5}\n"


@pytest.mark.parametrize(
    ("base", "mine", "new", "merged", "conflicts"),
    [
        (GUN, GUN.replace("500", "350"), GUN.replace("}", ", hp: 9}"), "mmg: {cost: 350, weight: 2.5, hp: 9}\n", 0),
        (GUN, GUN.replace("500", "350"), "mmg: {cost: 600, weight: 3}\n", "mmg: {cost: 350, weight: 3}\n", 1),
        (GUN, GUN.replace("2.5", "3.5"), GUN.replace("2.5", "2.7"), GUN.replace("2.5", "3.5"), 1),
        ("a:\n  x: 1\n", "a:\n  x: 1\nb:\n  x: 2\n", "a:\n  x: 1\n  y: 3\n", "a:\n  x: 1\n  y: 3\nb:\n  x: 2\n", 0),
        ("c:\n- a\n", "c:\n- a\n- mine\n", "c:\n- a\n- new\n", "c:\n- a\n- mine\n- new\n", 0),
        ("a: 1\n", "a: 1\nb: 2\n", "b: 3\na: 1\n", "a: 1\nb: 2\n", 1),
        ("a: 1\nb: 2\n", "a: 1 # mine\nb: 2\n", "a: 1\nb: 3\n", "a: 1 # mine\nb: 3\n", 0),
        ("a:\n  x: 1\n", "a:\n  x: 2\n", "b:\n  x: 1\na:\n  y: 1\n", "b:\n  x: 1\na:\n  x: 2\n", 1),
        ("a: 1\nb: 2\n", "a: [\nb: 2\n", "a: 1\nb: 3\n", "a: [\nb: 2\n", 1),
    ],
    ids=[
        "one line, two values",
        "one value",
        "one decimal",
        "a row and a field",
        "two chapters",
        "one new key",
        "a comment",
        "a value would change rows",
        "a broken file",
    ],
)
def test_yaml_that_both_changed(base, mine, new, merged, conflicts):
    result = merge_yaml(base, mine, new)
    assert (result.text, len(result.conflicts)) == (merged, conflicts)


ROWS = st.dictionaries(st.sampled_from("abcde"), st.integers(1, 3))


@given(ROWS, ROWS, ROWS)
def test_every_value_that_the_author_set_stays_and_a_clean_merge_has_the_releases_too(base, mine, new):
    def text(rows):
        return "".join(f"{key}: {value}\n" for key, value in sorted(rows.items()))

    result = merge_yaml(text(base), text(mine), text(new))
    merged = {line[0]: int(line[3:]) for line in result.text.splitlines()}
    for key in "abcde":
        if mine.get(key) != base.get(key):
            assert merged.get(key) == mine.get(key)
        elif not result.conflicts:
            assert merged.get(key) == new.get(key)


def test_an_edit_survives_prose_being_set_one_sentence_to_a_line():
    base = "Cars are fast. Guns are loud. Roads are long."
    mine = "Cars are fast. Guns are very quiet. Roads are long. Mine."
    assert merge_prose(base, mine, base.replace(". ", ".\n")) == (
        "Cars are fast.\nGuns are very quiet.\nRoads are long. Mine.",
        (),
    )


def test_a_sentence_that_both_rewrote_stays_whole_as_the_author_has_it():
    merged = merge_prose("Roll two dice.\n\nStop.", "Roll three dice.\n\nStop.", "Throw four dice.\n\nGo.")
    assert merged == (
        "Roll three dice.\n\nGo.",
        ('kept "Roll three dice.", where this release has "Throw four dice."',),
    )


def notebook(**sources):
    cells = [
        {"cell_type": "code", "id": key, "metadata": {}, "source": source, "outputs": [], "execution_count": None}
        for key, source in sources.items()
    ]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5})


def sources(merged):
    return ["".join(cell["source"]) for cell in json.loads(merged.text)["cells"]]


@pytest.mark.parametrize(
    ("mine", "new", "merged", "conflicts"),
    [
        (dict(a="f(1)", m="mine", b="B"), dict(a="g(1)", b="B", n="new"), ["g(1)", "mine", "B", "new"], 0),
        (dict(a="f(2)", b="B"), dict(a="g(1)", b="B"), ["g(2)", "B"], 0),
        (dict(a="f(2)", b="B"), dict(a="f(3)", b="C"), ["f(2)", "C"], 1),
        (dict(a="f(2)", b="B"), dict(n="new"), ["f(2)", "new"], 1),
        (dict(b="B"), dict(a="f(1)", b="C"), ["C"], 0),
        (dict(b="B", a="f(1)"), dict(a="g(1)", n="new", b="B"), ["B", "g(1)", "new"], 0),
        (dict(x="f(1)", y="B"), dict(a="g(1)", b="B"), ["g(1)", "B"], 0),
    ],
    ids=["added", "edited", "conflict", "edited and removed", "deleted", "moved", "new ids"],
)
def test_a_notebook_that_both_changed(mine, new, merged, conflicts):
    result = merge_notebook(notebook(a="f(1)", b="B"), notebook(**mine), notebook(**new))
    assert (sources(result), len(result.conflicts)) == (merged, conflicts)


@pytest.mark.parametrize(
    ("base", "mine", "new", "kept", "conflicts"),
    [
        (b"a\n", b"\xef\xbb\xbfa\r\n", b"b\n", b"b\n", 0),
        (b"a\n", "a\n".encode("utf-16"), b"b\n", b"b\n", 0),
        (b"a", b"a", None, None, 0),
        (b"a", None, b"b", None, 0),
        (b"a", b"mine", None, b"mine", 1),
        (None, b"mine", b"b", b"mine", 1),
        (b"a", b"\xe9", b"b", b"\xe9", 1),
    ],
    ids=["Windows", "UTF-16", "removed", "deleted", "edited and removed", "same name", "not text"],
)
def test_a_whole_file(base, mine, new, kept, conflicts):
    outcome = merge_file("page.md", base, mine, new)
    assert (outcome.data, len(outcome.conflicts)) == (kept, conflicts)


def test_an_import_follows_a_name_that_has_moved():
    moved = follow_moves(notebook(a="from ballistic.gone import plan_maneuver as plan, sheet_of  # mine\nplan"))
    assert (sources(moved), moved.conflicts) == (
        [
            "from ballistic.driving.maneuvers import plan_maneuver as plan\n"
            "from ballistic.garage.sheet import sheet_of  # mine\nplan"
        ],
        (),
    )


def test_an_import_that_cannot_be_followed_is_left_and_reported():
    text = notebook(a="from ballistic import load_edition, nonesuch")
    assert follow_moves(text) == (text, ("ballistic no longer has nonesuch, so change the cell that imports it",))
