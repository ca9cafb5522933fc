"""Merging a chapter cell by cell. Stored outputs are nobody's edits, since the build runs every cell."""

import ast
import json
import re
from collections import defaultdict
from functools import cache
from importlib import import_module
from typing import Any

from ballistic.commands.upgrading.text import Merged, merge_prose
from ballistic.core.cache import PACKAGE

Cell = dict[str, Any]
_IMPORT = re.compile(r"^( *)from (ballistic[\w.]*) import (\([\w\s,]+\)|[\w ,]+\w)", re.MULTILINE)


def merge_notebook(base: str, mine: str, new: str) -> Merged:
    try:
        books = [json.loads(text) for text in (base, mine, new)]
        old = _keyed(books[0]["cells"], {})
        ours = _keyed(books[1]["cells"], old)
        theirs = _keyed(books[2]["cells"], old)
    except (ValueError, LookupError, TypeError, AttributeError):
        return Merged(mine, ("kept your file, which cannot be read as a notebook",))
    cells: list[Cell] = []
    conflicts: list[str] = []
    for key in _order(list(old), list(ours), list(theirs)):
        cell, found = _merge_cell(old.get(key), ours.get(key), theirs.get(key))
        if cell:
            cells.append(cell)
        conflicts += [f"cell {len(cells)}: {conflict}" for conflict in found]
    book = _merge_settings(*({**book, "cells": []} for book in books))
    return Merged(_notebook_text({**book, "cells": cells}), tuple(conflicts))


def _notebook_text(book: object) -> str:
    return json.dumps(book, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def _source_of(cell: Cell) -> str:
    return "".join(cell["source"])


def _keyed(cells: list[Cell], base: dict[str, Cell]) -> dict[str, Cell]:
    """Cells by id. One whose id an editor has replaced is known by its words."""
    ids = {cell.get("id") for cell in cells}
    lost = {tuple(_source_of(cell).split()): key for key, cell in base.items() if key not in ids}
    keyed = {}
    for place, cell in enumerate(cells):
        words = tuple(_source_of(cell).split())
        key = cell.get("id", "")
        if key not in base:
            key = lost.pop(words, key)
        keyed[key if key and key not in keyed else f"{key} {place}"] = cell
    return keyed


def _order(base: list[str], mine: list[str], new: list[str]) -> list[str]:
    """The release's order, unless the author has moved cells. The other's cells each follow the one that they did."""
    moved = [key for key in mine if key in base] != [key for key in base if key in mine]
    order, other = (list(mine), new) if moved else (list(new), mine)
    for place, key in enumerate(other):
        if key not in order:
            order.insert(order.index(other[place - 1]) + 1 if place else 0, key)
    return order


def _merge_cell(base: Cell | None, mine: Cell | None, new: Cell | None) -> tuple[Cell | None, tuple[str, ...]]:
    if not base:
        return mine or new, ()
    if not mine:
        changed = new is not None and _source_of(new).split() != _source_of(base).split()
        return None, ("you removed the cell after this one, so its new wording was left out",) if changed else ()
    if not new or mine["cell_type"] != new["cell_type"]:
        if _written(mine) == _written(base):
            return new, ()
        if not new:
            return mine, ("kept your version of a cell that this release removes",)
        return mine, () if _written(new) == _written(base) else ("kept your cell, which is now of another type",)
    source = merge_prose(_source_of(base), _source_of(mine), _source_of(new))
    outputs = {key: new[key] for key in ("outputs", "execution_count") if key in new}
    cell = {**_merge_settings(base, mine, new), **outputs, "source": source.text.splitlines(keepends=True)}
    return cell, source.conflicts


def _written(cell: Cell) -> tuple[object, ...]:
    return cell["cell_type"], _source_of(cell), cell.get("metadata", {}).get("tags") or None, cell.get("attachments")


def _merge_settings(base: Any, mine: Any, new: Any) -> Any:
    if not all(isinstance(side, dict) for side in (base, mine, new)):
        return new if mine == base else mine
    merged = {key: _merge_settings(base.get(key), mine.get(key), new.get(key)) for key in {**new, **mine}}
    return {key: value for key, value in merged.items() if value is not None}


def follow_moves(notebook: str) -> Merged:
    """Import each name from the module that now defines it. One with no single new home is left, and reported."""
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
        cells = [(cell, _source_of(cell)) for cell in book["cells"] if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError):
        return Merged(notebook)
    for cell, source in cells:
        cell["source"] = _IMPORT.sub(moved, source).splitlines(keepends=True)
    changed = any(_source_of(cell) != source for cell, source in cells)
    return Merged(_notebook_text(book) if changed else notebook, tuple(lost))


def _imports(module: str, name: str) -> bool:
    try:
        return hasattr(import_module(module), name) or bool(import_module(f"{module}.{name}"))
    except ImportError:
        return False


@cache
def _homes() -> dict[str, list[str]]:
    """For each name, the modules that define it, or else the packages that have a module of that name."""
    homes = defaultdict(list)
    packages = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
        if not all(map(str.isidentifier, parts)):
            continue
        packages[parts[-1]].append(".".join(parts[:-1]))
        for statement in ast.parse(path.read_bytes()).body:
            match statement:
                case (
                    ast.FunctionDef(name=name)
                    | ast.ClassDef(name=name)
                    | ast.Assign(targets=[ast.Name(id=name)])
                    | ast.AnnAssign(target=ast.Name(id=name))
                ):
                    homes[name].append(".".join(parts))
    return {**packages, **homes}
