"""The code that a page runs: its live cells, and what they need from the cells that are not."""

import ast
import re
import symtable
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any

from ballistic.core.errors import InputError

LIVE = "live"
_MAGIC = re.compile(r"^\s*[%!].*", re.MULTILINE)


def live_code(cells: Sequence[Any]) -> list[tuple[int, str]]:
    """Each live cell's number and source. One that failed in the notebook is left out, like any other example."""
    code = []
    # By name, the cell that last set it and the statement that did, unless the page will have run that already.
    earlier: dict[str, tuple[int, ast.stmt]] = {}
    if not any(LIVE in cell.metadata.get("tags", ()) for cell in cells):
        return []
    for number, cell in enumerate(cells, 1):
        if cell.cell_type != "code" or any(output.output_type == "error" for output in cell.outputs):
            continue
        if LIVE not in cell.metadata.get("tags", ()):
            earlier |= {name: (number, line) for line in _statements(cell.source) for name in _sets(ast.unparse(line))}
            continue
        try:
            carried = list(_needed(cell.source, number, earlier))
        except SyntaxError as error:
            line = (error.text or "").strip()
            raise InputError(f"cell {number} is live, so it must be plain Python: {line}") from None
        code.append((number, "\n".join([*carried, cell.source])))
        for name in _sets(cell.source):
            earlier.pop(name, None)
    return code


def _needed(source: str, number: int, earlier: dict[str, tuple[int, ast.stmt]]) -> Iterator[str]:
    for name in [*(name for name in earlier if name.startswith("*")), *sorted(_uses(source) - _sets(source))]:
        if name in earlier:
            home, statement = earlier.pop(name)
            if not _is_settled(statement):
                raise InputError(f'cell {number} is live and uses "{name}" from cell {home}. Tag that "{LIVE}" too.')
            yield from _needed(ast.unparse(statement), number, earlier) if name[0] != "*" else ()
            yield ast.unparse(statement)


def _is_settled(statement: ast.stmt) -> bool:
    """Whether it means the same without the statements around it. A list, say, may be filled in by the next."""
    if isinstance(statement, ast.Assign):
        return isinstance(statement.value, ast.Constant) or ast.unparse(statement.value).endswith("load_edition()")
    return isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)


def _statements(source: str) -> Iterator[ast.stmt]:
    """With each imported name in a statement of its own."""
    try:
        body = ast.parse(_MAGIC.sub("", source)).body
    except SyntaxError:
        return
    for statement in body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in statement.names:
                single = copy(statement)
                single.names = [alias]
                yield single
        else:
            yield statement


def _sets(source: str) -> set[str]:
    """`from math import *` sets "*math"."""
    if star := re.fullmatch(r"from (\S+) import \*", source):
        return {f"*{star[1]}"}
    symbols = symtable.symtable(source, "cell", "exec").get_symbols()
    return {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}


def _uses(source: str) -> set[str]:
    scopes = [symtable.symtable(source, "cell", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    symbols = (symbol for scope in scopes for symbol in scope.get_symbols())
    return {symbol.get_name() for symbol in symbols if symbol.is_referenced() and symbol.is_global()}
