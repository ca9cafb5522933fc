"""The Python that the first release showed its readers still works."""

import json

import pytest

from ballistic.core.releases import release_of
from ballistic.core.rulebook import environment
from ballistic.show.shown import STILL
from tests.released.recorded import text_of


@pytest.mark.parametrize("line", text_of("imports.txt").splitlines())
def test_an_import_from_the_readme_docs_or_notebook_chapter(line):
    names = {}
    exec(line, names)
    assert set(line.partition(" import ")[2].split(", ")) <= names.keys()


def test_the_notebook_chapter_runs_as_it_was_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chapter = json.loads(release_of(tmp_path).files["book/reference/notebook.ipynb"])
    names = {}
    with environment(STILL, "1"):
        for cell in chapter["cells"]:
            if cell["cell_type"] == "code":
                exec("".join(cell["source"]), names)
    assert {"plan_maneuver", "sheet_of", "calculator"} <= names.keys()
