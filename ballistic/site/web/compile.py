"""Runs in Pyodide: imports all that the browser could, and zips the bytecode of whatever that loaded."""

import ast
import importlib
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCES = Path("/sources")
# Codecs are loaded by name, so no import statement shows them.
CODECS = ("ascii", "cp437", "latin_1", "shift_jis", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")
ARENA = (
    "ballistic.arena",
    "ballistic.apps.arena",
    "ballistic.apps.lesson.duel",
    "ballistic.advice.drivers",
    "ballistic.advice.simulation",
)
LEAGUE = ("ballistic.league", "ballistic.apps.league")
CELLS = SOURCES / "cells"
# The standard modules that an author's live cell is promised. docs/publishing.md lists them.
FOR_CELLS = (
    *("bisect", "collections", "copy", "dataclasses", "datetime", "decimal", "enum", "fractions", "functools", "heapq"),
    *("html", "itertools", "json", "math", "operator", "pprint", "random", "re", "statistics", "string", "textwrap"),
    # datetime imports this on first use.
    "_strptime",
)


def imported_by(path: Path) -> Iterator[str]:
    """The module itself and all that it imports, inside functions too."""
    yield ".".join(path.relative_to(SOURCES).with_suffix("").parts).removesuffix(".__init__")
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.module.startswith("ballistic"):
            yield node.module


def loaded() -> set[str]:
    return {file for module in list(sys.modules.values()) if (file := getattr(module, "__file__", None))}


def bytecode(source: bytes, name: str) -> bytes:
    """Without docstrings or functions' annotations, except in Pyodide's own modules, which read theirs."""
    tree = ast.parse(source)
    whole = "pyodide" in name
    for node in () if whole else ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if whole else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


sys.dont_write_bytecode = True
sys.path.insert(0, str(SOURCES))
needed = {name for path in SOURCES.glob("ballistic/**/*.py") for name in imported_by(path)}
for name in sorted(needed | {f"encodings.{codec}" for codec in CODECS}):
    # Any page may have to check a scenario in a house-rule file.
    if not name.startswith(ARENA + LEAGUE) or name == "ballistic.arena.scenario_checks":
        importlib.import_module(name)
# What the other pages have not imported of the arena is fetched only for its own.
arena_only = {
    importlib.import_module(name).__file__ for name in sorted(needed - sys.modules.keys()) if name.startswith(ARENA)
}
league_only = {importlib.import_module(name).__file__ for name in sorted(needed) if name.startswith(LEAGUE)}

stdlib = next(entry for entry in sys.path if entry.endswith(".zip"))
files = loaded()
sys.modules["ballistic.site.kernel"].add_cells(str(CELLS))
for name in FOR_CELLS:
    importlib.import_module(name)
for path in sorted(CELLS.glob("ballistic/**/*.py")):
    importlib.import_module(".".join(path.relative_to(CELLS).with_suffix("").parts).removesuffix(".__init__"))
cells_only = loaded() - files
games = {"companions", *sys.modules["ballistic.core.edition"].COMPANIONS}
with (
    zipfile.ZipFile("/out/python.zip", "w") as main,
    zipfile.ZipFile("/out/companions.zip", "w") as companions,
    zipfile.ZipFile("/out/arena.zip", "w") as arena,
    zipfile.ZipFile("/out/league.zip", "w") as league,
    zipfile.ZipFile("/out/cells.zip", "w") as cells,
    zipfile.ZipFile(stdlib) as standard,
):
    for file in sorted(files | cells_only):
        if file.startswith(stdlib):
            name = file.removeprefix(f"{stdlib}/")
            # Pyodide loaded these before it could find their stand-ins.
            if (SOURCES / name).exists():
                source = (SOURCES / name).read_bytes()
            elif name.startswith("asyncio/"):
                continue
            else:
                source = standard.read(name)
        elif file.startswith(str(SOURCES)):
            name = file.removeprefix(f"{SOURCES}/").removeprefix("cells/")
            source = Path(file).read_bytes()
        else:
            continue
        bundle = companions if games.intersection(Path(name).with_suffix("").parts) else main
        if file in arena_only:
            bundle = arena
        elif file in league_only:
            bundle = league
        elif file in cells_only:
            bundle = cells
        bundle.writestr(zipfile.ZipInfo(f"{name}c"), bytecode(source, name), zipfile.ZIP_DEFLATED, 9)
