"""Following a name that an author's cell imports from this package to the module that now defines it."""

import ast
import json
import re
from collections import defaultdict
from functools import cache
from importlib import import_module

from ballistic.commands.upgrading.notebooks import notebook_text, source_of
from ballistic.commands.upgrading.text import Merged
from ballistic.core.cache import PACKAGE

_IMPORT = re.compile(r"^( *)from (ballistic[\w.]*) import (\([\w\s,]+\)|[\w ,]+\w)", re.MULTILINE)


def follow_moves(notebook: str) -> Merged:
    """A name that has no one new home is left as it is, and reported."""
    lost = []

    def moved(line: re.Match[str]) -> str:
        indent, module, names = line.groups()
        homes = defaultdict(list)
        for entry in filter(None, map(str.strip, names.strip("()").split(","))):
            name = entry.split()[0]
            found = [module] if _imports(module, name) else _homes().get(name, [])
            if len(found) != 1:
                lost.append(f"{module} no longer has {name}, so change the cell that imports it")
            homes[found[0] if len(found) == 1 else module].append(entry)
        if list(homes) == [module]:
            return line[0]
        return "\n".join(f"{indent}from {home} import {', '.join(entries)}" for home, entries in homes.items())

    try:
        book = json.loads(notebook)
        cells = [(cell, source_of(cell)) for cell in book["cells"] if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError):
        return Merged(notebook)
    for cell, source in cells:
        cell["source"] = _IMPORT.sub(moved, source).splitlines(keepends=True)
    changed = any(source_of(cell) != source for cell, source in cells)
    return Merged(notebook_text(book) if changed else notebook, tuple(lost))


def _imports(module: str, name: str) -> bool:
    try:
        return hasattr(import_module(module), name) or bool(import_module(f"{module}.{name}"))
    except ImportError:
        return False


@cache
def _homes() -> dict[str, list[str]]:
    """For each name, the packages that have a module of that name, and the modules that define it."""
    homes = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
        if not all(map(str.isidentifier, parts)):
            continue
        homes[parts[-1]].append(".".join(parts[:-1]))
        for statement in ast.parse(path.read_bytes()).body:
            match statement:
                case (
                    ast.FunctionDef(name=name)
                    | ast.ClassDef(name=name)
                    | ast.Assign(targets=[ast.Name(id=name)])
                    | ast.AnnAssign(target=ast.Name(id=name))
                ):
                    homes[name].append(".".join(parts))
    return homes
