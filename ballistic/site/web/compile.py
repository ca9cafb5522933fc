"""Runs in Pyodide: imports each zip's modules in turn, and writes the bytecode of whatever that loaded."""

import ast
import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCES = Path("/sources")
CONTROLS = SOURCES / "controls"
OUT = Path("/out")


def bytecode(source: str | bytes, name: str) -> bytes:
    """Without docstrings or functions' annotations, except in Pyodide's own modules, which read theirs."""
    tree = ast.parse(source)
    whole = "pyodide" in name
    for node in () if whole else ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef) and any("dataclass" in ast.unparse(it) for it in node.decorator_list):
            # With no docstring, a dataclass would take the time to write its own.
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if whole else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write_loaded(archive: str) -> None:
    """Write each module that has been loaded and is in no zip yet. A frozen one is part of the WebAssembly."""
    for spec in (getattr(module, "__spec__", None) for module in list(sys.modules.values())):
        if not (spec and spec.has_location) or spec.origin in written:
            continue
        written.add(spec.origin)
        file = Path(spec.origin)
        name = file.relative_to(CONTROLS if file.is_relative_to(CONTROLS) else SOURCES)
        # What the other games share with Ballistic stays in the first zip.
        home = "companions" if games.intersection(spec.name.split(".")) else archive
        zip_of.setdefault(spec.name, home)
        (OUT / home / name).parent.mkdir(parents=True, exist_ok=True)
        (OUT / home / f"{name}c").write_bytes(bytecode(file.read_bytes(), str(name)))


plan = json.loads((SOURCES / "plan.json").read_bytes())
games = {"companions", *import_module("ballistic.core.edition").COMPANIONS}
written: set[str] = set()
zip_of: dict[str, str] = {}
for archive, modules in plan.items():
    if archive == "cells":
        import_module("ballistic.site.kernel").add_controls(str(CONTROLS))
    for module in modules:
        import_module(module)
    write_loaded(archive)
later = {module: archive for module, archive in zip_of.items() if archive != "python"}
(OUT / "python/_zip_index.pyc").write_bytes(bytecode(f"ZIP_OF = {later}", "_zip_index.py"))
