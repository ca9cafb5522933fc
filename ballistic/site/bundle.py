"""The browser's Python: this package, its libraries and the standard modules they use, compiled and zipped.

The other games, the arena, the league and live cells each have a zip of their own, which no other page fetches.
"""

import shutil
import sys
import tempfile
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from ballistic.core.cache import PACKAGE, cached, digest
from ballistic.site.npm import WEB, node_modules, run

# Pure-Python libraries, by module and by distribution.
LIBRARIES = {"ipywidgets": "ipywidgets", "traitlets": "traitlets", "comm": "comm", "yaml": "pyyaml", "segno": "segno"}
_NOT_FOR_BROWSER = (
    *("commands", "rulebook", "show", "site", "widgets/charts.py", "calculators/kit/keywords.py"),
    *("cli.py", "core/cache.py", "core/releases.py", "__main__.py", "widgets/jupyter.py", "widgets/assets.py"),
    *("advice/playtest", "advice/simulation/running.py"),
)
# What an author's live cell may use beyond that.
_FOR_CELLS = (
    *(f"show/{name}.py" for name in ("__init__", "live", "parts", "rulings", "shown", "values")),
    *(f"site/live/{name}.py" for name in ("__init__", "drawing", "screen", "shell", "stock")),
    "calculators/kit/keywords.py",
)


def browser_sources() -> list[Path]:
    left_out = [PACKAGE / name for name in _NOT_FOR_BROWSER]
    kept = [path for path in PACKAGE.rglob("*.py") if not any(map(path.is_relative_to, left_out))]
    return [*kept, PACKAGE / "site/__init__.py", PACKAGE / "site/kernel.py"]


def python_zips() -> list[Path]:
    tools = [*WEB.glob("compile.*"), *WEB.glob("*stand-ins/**/*.py"), WEB / "package-lock.json"]
    sources = [*browser_sources(), *(PACKAGE / name for name in _FOR_CELLS)]
    key = digest([*sources, *tools], *map(version, LIBRARIES.values()))
    return list(cached("python", key, _compile).glob("[!.]*"))


def _compile(folder: Path) -> None:
    modules = node_modules()
    print("Compiling Python for the browser...", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        sources = Path(scratch)
        for library in LIBRARIES:
            spec = find_spec(library)
            assert spec and spec.origin
            skipped = shutil.ignore_patterns("__pycache__", "tests", "*.so", "*.pyd")
            shutil.copytree(Path(spec.origin).parent, sources / library, ignore=skipped)
        cells = sources / "cells"
        shutil.copytree(sources / "ipywidgets/widgets", cells / "ipywidgets/widgets")
        for stand_ins, tree in ("stand-ins", sources), ("cell-stand-ins", cells):
            shutil.copytree(WEB / stand_ins, tree, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
        for paths, tree in (browser_sources(), sources), ([PACKAGE / name for name in _FOR_CELLS], cells):
            for path in paths:
                copy = tree / path.relative_to(PACKAGE.parent)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, copy)
        run("node", WEB / "compile.mjs", modules / "pyodide", sources, folder)
