"""The browser's Python: this package, its libraries and the standard modules they use, compiled and zipped.

A visit starts from `python.zip`, which is all that the chapters on driving need. A page names the other zips that it
needs before it can answer.
"""

import ast
import json
import shutil
import sys
import tempfile
from collections.abc import Collection, Iterator
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ballistic.apps.screens import BESPOKE
from ballistic.calculators import MODULES
from ballistic.core.cache import PACKAGE, cached, digest
from ballistic.core.edition import COMPANIONS
from ballistic.core.names import slug
from ballistic.site.npm import WEB, node_modules, run

# Pure-Python libraries, by module and by distribution.
LIBRARIES = {"ipywidgets": "ipywidgets", "traitlets": "traitlets", "comm": "comm", "yaml": "pyyaml", "segno": "segno"}
_NOT_FOR_BROWSER = (
    *("commands", "rulebook", "show", "site", "widgets/charts.py", "calculators/kit/keywords.py"),
    *("cli.py", "core/cache.py", "core/releases.py", "__main__.py", "widgets/jupyter.py", "widgets/assets.py"),
    *("advice/playtest", "advice/simulation/running.py", "widgets/still_charts.py"),
)
# What an author's live cell may use beyond that.
_FOR_CELLS = (
    *(f"show/{name}.py" for name in ("__init__", "live", "parts", "rulings", "shown", "values")),
    *(f"site/live/{name}.py" for name in ("__init__", "drawing", "screen", "shell", "stock")),
    "calculators/kit/keywords.py",
)
# The standard modules that such a cell is promised. docs/publishing.md lists them.
_STANDARD_FOR_CELLS = (
    *("bisect", "collections", "copy", "dataclasses", "datetime", "decimal", "enum", "fractions", "functools", "heapq"),
    *("html", "itertools", "json", "math", "operator", "pprint", "random", "re", "statistics", "string", "textwrap"),
    # datetime imports this on first use.
    "_strptime",
)
# Codecs are loaded by name, so no import statement shows them.
_CODECS = ("ascii", "cp437", "latin_1", "shift_jis", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")
# The subjects whose calculators need no car.
_DRIVING = ("turn", "speed", "maneuvers", "losing_control", "hazards")
_FIRST = (
    *("site.kernel", "widgets.form", "apps.lesson.quiz", "core.tables"),
    *(f"calculators.{subject}" for subject in (*_DRIVING, *COMPANIONS)),
    "companions",
)
_ARENA = ("arena", "apps.arena", "apps.lesson.duel", "advice.drivers", "advice.simulation")
_LEAGUE = ("league", "apps.league")


def zips_for(calculators: Collection[str]) -> set[str]:
    """What a page with these calculators needs beyond `python.zip`."""
    later = [names for module, names in MODULES.items() if not module.startswith((*_DRIVING, *COMPANIONS))]
    zips = set()
    if any(name in calculators for names in later for name in names):
        zips.add("combat")
    if (BESPOKE.keys() - {"try-it"}).intersection(calculators):
        zips.update(("combat", "apps"))
    # A house-rule file may change any game, so the page that checks one needs them all.
    if any(name.startswith((*map(slug, COMPANIONS), "house-rules")) for name in calculators):
        zips.add("companions")
    if {"arena", "duel", "league"}.intersection(calculators):
        zips.add("arena")
    if "league" in calculators:
        zips.add("league")
    return zips


def browser_sources() -> list[Path]:
    left_out = [PACKAGE / name for name in _NOT_FOR_BROWSER]
    kept = [path for path in PACKAGE.rglob("*.py") if not any(map(path.is_relative_to, left_out))]
    return [*kept, *(PACKAGE / f"site/{name}.py" for name in ("__init__", "kernel", "zips"))]


def python_zips() -> list[Path]:
    tools = [Path(__file__), *WEB.glob("compile.*"), *WEB.glob("*stand-ins/**/*.py"), WEB / "package-lock.json"]
    sources = [*browser_sources(), *(PACKAGE / name for name in _FOR_CELLS)]
    key = digest([*sources, *tools], *map(version, LIBRARIES.values()))
    return list(cached("python", key, _compile).glob("[!.]*"))


def _module(path: Path, root: Path = PACKAGE.parent) -> str:
    return ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")


def _libraries_of(path: Path) -> Iterator[str]:
    """All that it imports from beyond the package, inside functions too. A page never makes a temporary folder."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name != "tempfile")
        elif isinstance(node, ast.ImportFrom) and node.module and not node.module.startswith("ballistic"):
            yield node.module


def _plan() -> dict[str, list[str]]:
    """The modules to import for each zip. It gets all that they load, but for what an earlier zip has."""
    ours = sorted(map(_module, browser_sources()))

    def under(*packages: str) -> list[str]:
        return [name for name in ours if f"{name}.".startswith(tuple(f"ballistic.{it}." for it in packages))]

    later = under(*_ARENA, *_LEAGUE)
    cell_stand_ins = WEB / "cell-stand-ins"
    return {
        "python": under(*_FIRST),
        "combat": under("calculators", "widgets.car_menu", "fight.holdings"),
        "apps": [
            *(name for name in ours if name not in later),
            # Any page may have to check a scenario in a house-rule file.
            "ballistic.arena.scenario_checks",
            *sorted({name for path in browser_sources() for name in _libraries_of(path)}),
            *(f"encodings.{codec}" for codec in _CODECS),
        ],
        "arena": under(*_ARENA),
        "league": under(*_LEAGUE),
        "cells": [
            *_STANDARD_FOR_CELLS,
            *(_module(path, cell_stand_ins) for path in sorted(cell_stand_ins.rglob("*.py"))),
            *(_module(PACKAGE / name) for name in _FOR_CELLS),
        ],
    }


def _gather(sources: Path) -> None:
    """One tree of all that the browser could import, with the stand-ins in their places."""
    shutil.unpack_archive(node_modules() / "pyodide/python_stdlib.zip", sources)
    skipped = shutil.ignore_patterns("__pycache__", "tests", "*.so", "*.pyd")
    for library in LIBRARIES:
        spec = find_spec(library)
        assert spec and spec.origin
        shutil.copytree(Path(spec.origin).parent, sources / library, ignore=skipped)
    shutil.copytree(sources / "ipywidgets/widgets", sources / "controls/ipywidgets/widgets")
    for stand_ins in "stand-ins", "cell-stand-ins":
        shutil.copytree(WEB / stand_ins, sources, dirs_exist_ok=True, ignore=skipped)
    for path in *browser_sources(), *(PACKAGE / name for name in _FOR_CELLS):
        copy = sources / path.relative_to(PACKAGE.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    (sources / "plan.json").write_text(json.dumps(_plan()), "utf-8")


def _compile(folder: Path) -> None:
    modules = node_modules()
    print("Compiling Python for the browser...", file=sys.stderr)
    with tempfile.TemporaryDirectory() as sources, tempfile.TemporaryDirectory() as compiled:
        _gather(Path(sources))
        run("node", WEB / "compile.mjs", modules / "pyodide", sources, compiled)
        for tree in Path(compiled).iterdir():
            with ZipFile(folder / f"{tree.name}.zip", "w") as archive:
                for file in sorted(tree.rglob("*.pyc")):
                    # With no dates, the same code makes the same zip.
                    archive.writestr(ZipInfo(file.relative_to(tree).as_posix()), file.read_bytes(), ZIP_DEFLATED, 9)
