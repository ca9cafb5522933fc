"""Merging a chapter cell by cell. Stored outputs are nobody's edits, since the build runs every cell."""

import json
from typing import Any

from ballistic.commands.upgrading.text import Merged, merge_prose

Cell = dict[str, Any]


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
    return Merged(notebook_text({**book, "cells": cells}), tuple(conflicts))


def notebook_text(book: object) -> str:
    return json.dumps(book, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def source_of(cell: Cell) -> str:
    return "".join(cell["source"])


def _keyed(cells: list[Cell], base: dict[str, Cell]) -> dict[str, Cell]:
    """Cells by id. One whose id an editor has replaced is known by its words."""
    ids = {cell.get("id") for cell in cells}
    lost = {tuple(source_of(cell).split()): key for key, cell in base.items() if key not in ids}
    keyed = {}
    for place, cell in enumerate(cells):
        words = tuple(source_of(cell).split())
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
        changed = new and source_of(new).split() != source_of(base).split()
        return None, ("you removed the cell after this one, so its new wording was left out",) if changed else ()
    if not new:
        if _written(mine) == _written(base):
            return None, ()
        return mine, ("kept your version of a cell that this release removes",)
    if mine["cell_type"] != new["cell_type"]:
        if _written(mine) == _written(base):
            return new, ()
        return mine, () if _written(new) == _written(base) else ("kept your cell, which is now of another type",)
    source = merge_prose(source_of(base), source_of(mine), source_of(new))
    outputs = {key: new[key] for key in ("outputs", "execution_count") if key in new}
    cell = {**_merge_settings(base, mine, new), **outputs, "source": source.text.splitlines(keepends=True)}
    return cell, source.conflicts


def _written(cell: Cell) -> tuple[object, ...]:
    return cell["cell_type"], source_of(cell), cell.get("metadata", {}).get("tags") or None, cell.get("attachments")


def _merge_settings(base: Any, mine: Any, new: Any) -> Any:
    if not all(isinstance(side, dict) for side in (base, mine, new)):
        return new if mine == base else mine
    merged = {key: _merge_settings(base.get(key), mine.get(key), new.get(key)) for key in {**new, **mine}}
    return {key: value for key, value in merged.items() if value is not None}
