"""An author adopts rulings, and the changes page tells players what is new."""

import json
import re
import shutil

import pytest
from bs4 import BeautifulSoup

from ballistic import load_edition
from ballistic.core.edition import SECTIONS
from ballistic.core.figure_names import figure_name, figure_text
from ballistic.core.paths import children_of, is_figure
from ballistic.show.changes import changes
from tests.authors import code, markdown, notebook
from tests.support import ROOT, command, edit, facts, line_of, refusal

EXAMPLE = 'f"You can shed {load_edition().speed.braking.limit} mph."'


@pytest.fixture
def book(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    (tmp_path / "book/reference").mkdir(parents=True)
    for name in "_config.yml", "book/index.md", "book/reference/setting.md", "book/reference/changes.ipynb":
        shutil.copy(ROOT / name, tmp_path / name)
    cells = [code("from ballistic import load_edition"), code(EXAMPLE, "hide-input")]
    (tmp_path / "book/night races.ipynb").write_bytes(notebook(markdown("# Night races"), *cells))
    pages = "night races", "reference/setting", "reference/changes"
    (tmp_path / "_toc.yml").write_text(
        json.dumps({"root": "book/index", "chapters": [{"file": f"book/{page}"} for page in pages]})
    )
    monkeypatch.chdir(tmp_path / "book/reference")
    return tmp_path


def test_the_changes_page_is_in_the_games_words(book):
    edit(book / "data/catalogue/weapons.yaml", "cost-per-rof: 500", "cost-per-rof: 350")
    edit(book / "data/speed.yaml", "limit: 75", "limit: 80")
    edit(book / "data/cars/boomslang.yaml", "fractal-radiators", "in-hub")
    edit(book / "data/about.yaml", "official-rulings: []", "official-rulings: bands")
    edit(book / "book/reference/setting.md", "\n\n", "\n\nIt rains.\n\n")
    # As another editor would save it.
    saved = book / "book/reference/changes.ipynb"
    saved.write_text(saved.read_text().replace('"execution_count": 1', '"execution_count": 7'), newline="\r\n")
    page = BeautifulSoup(changes(edition := load_edition()).html, "html.parser")
    notes = {section.h2.extract().text: section for section in page.select("section")}
    assert [(link.text, link["href"]) for link in notes["New chapters"]("a")] == [
        ("Night races", "../night%20races.html")
    ]
    assert [link["href"] for link in notes["Revised chapters"]("a")] == ["setting.html"]
    assert "Maneuvers" in notes["Removed chapters"].text
    assert notes["Official rulings"].text == edition.rulings["bands"].title
    assert notes["Parts"].text == "Medium machine gun: price for each point of ROF¥500 → ¥350"
    assert notes["Speed"].text == "Braking: most speed shed in a turn75 mph → 80 mph"
    assert notes["Sample car designs"].text == "Boomslang: upgradesFractal radiators → In-hub motors"
    examples = notes["Examples that come out differently"]
    assert (examples.find("del").text, examples.ins.text) == ("75", "80")
    assert {"page": "book/night races", "title": "Night races", "how": "new"} in facts("diff", book)["chapters"]


def paths(value, path):
    yield path
    for key, child in {} if is_figure(value) else children_of(value).items():
        yield from paths(child, f"{path}.{key}")


def test_every_figure_has_a_name_with_no_path_in_it(edition):
    for section in SECTIONS:
        for path in list(paths(getattr(edition, section), section.replace("_", "-")))[::7]:
            assert not re.search(r"[a-z]{2}\.[a-z]{2}|_|\|", figure_name(path, edition)), path
            assert not re.search(r"\{value\}|object at 0x|\w\(\w+=", figure_text(path, edition) or ""), path


def test_adopting_every_ruling_leaves_the_other_games_alone(book):
    bend = "maneuver", "--kind", "bend", "--speed", "60", "--angle", "60"
    assert "This edition's rulings used" in command(*bend).out
    edit(book / "data/about.yaml", "official-rulings: []", "official-rulings: all")
    assert "Official rulings used" in command(*bend).out
    assert "This edition's" not in command(*bend).out
    edition = load_edition()
    unofficial = {ruling.area for name, ruling in edition.rulings.items() if not edition.is_official(name)}
    assert unofficial == {"aberrant", "dark-future", "top-secret", "wild-talents"}


def test_the_licenses_credit_outlasts_a_new_designer(book):
    edit(book / "data/about.yaml", "designer: Gunhead", "designer: Ada")
    assert load_edition().about.creators == "Ada, after Ballistic by Gunhead"


def test_a_mistyped_official_ruling_is_named_with_its_line(book):
    edit(about := book / "data/about.yaml", "official-rulings: []", "official-rulings: [bands, shnut]")
    assert re.match(f'data/about.yaml, line {line_of(about, "shnut")}: .*did you mean "shunt"', refusal("diff", book))
