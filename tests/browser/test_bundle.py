"""The browser's Python holds only the modules in use. This shows that it lacks none."""

import json
import re
import shutil
from html import unescape
from pathlib import Path
from zipfile import ZipFile

from ballistic.apps.screens import open_screen
from ballistic.calculators.kit.calculator import calculator_names
from ballistic.site.npm import node_modules, run
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.support import EXAMPLE_RULES

HERE = Path(__file__).parent


def test_the_bundle_runs_every_widget_in_the_book_and_agrees_with_this_python(site, tmp_path, edition):
    shutil.copytree(next(site.glob("_static/live-*")), tmp_path, dirs_exist_ok=True)
    starts = [
        {**json.loads(unescape(start)), "needs": re.findall(r'data-needs="([^"]*)"', page)[0].split()}
        for page in map(Path.read_text, sorted(site.rglob("*.html")))
        for start in re.findall(r'data-start="([^"]*)"', page)
    ]
    # The build has itself run each live cell with this bundle.
    starts = [start for start in starts if "cell" not in start]
    (tmp_path / "starts.json").write_text(json.dumps(starts))
    (tmp_path / "rules.yaml").write_bytes(EXAMPLE_RULES.read_text().encode("utf-16"))
    run("node", HERE / "in_pyodide.mjs", node_modules() / "pyodide", tmp_path, HERE / "in_pyodide.py")
    declared = {place: start for place, start in enumerate(starts) if start["name"] in calculator_names()}
    assert {start["name"] for start in declared.values()} == set(calculator_names())
    for place, start in declared.items():
        here = open_screen(start["name"], start["inputs"], ReaderState(edition, MemoryHost()))
        assert (tmp_path / f"{place}.txt").read_text() == str(here)


def test_a_visit_starts_without_cars_fights_or_yaml(site):
    first = next(site.glob("_static/live-*/python.zip"))
    heavy = ("ballistic/garage/", "ballistic/combat/", "ballistic/fight/", "ballistic/arena/", "yaml/", "shutil")
    assert [name for name in ZipFile(first).namelist() if name.startswith(heavy)] == []
    # More would take the first answer past its goal for bytes.
    assert first.stat().st_size < 1_100_000
