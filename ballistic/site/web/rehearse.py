"""Runs in Pyodide: runs a page's live cells as the page will, and writes down what each shows or what stops it."""

import ast
import json
import random
import re
import sys
from pathlib import Path

from ballistic.core.edition import COMPANIONS
from ballistic.core.errors import BallisticError
from ballistic.site.kernel import Bridge
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState

code = json.loads(Path("/rehearsal/code.json").read_bytes())
tables = Path("/rehearsal/edition.pickle").read_bytes()
bridge = Bridge(lambda _: None, tables, lambda _: None)
bridge.add_companions(tables)
bridge.add_controls()
extras = sorted(path.stem for path in Path("/zips").glob("*.zip") if path.stem != "python")

from ballistic.site.live.screen import CellScreen  # noqa: E402
from ballistic.site.live.shell import Shell  # noqa: E402


def lacking(source: str) -> str:
    """An import inside a function would otherwise fail only at a reader's tap."""
    tree = ast.parse(source)
    guarded = {node for block in ast.walk(tree) if isinstance(block, ast.Try) for node in ast.walk(block)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom) and node not in guarded:
            try:
                exec(compile(ast.Module([node], []), "cell", "exec"), {})
            except ImportError:
                return f"`{ast.get_source_segment(source, node)}` does not work there"
    return ""


# Every build shows the same example.
random.seed(0)
shell = Shell(code, ReaderState(bridge.edition, MemoryHost()))
shell.keep_up()
cells = {}
faults = {number: fault for number, source in code if (fault := lacking(source) or shell.faults.get(number))}
for place, (number, _) in enumerate([] if faults else code, 1):
    try:
        screen = CellScreen(shell, number, f"cell-{place}")
        if not re.fullmatch("[a-z0-9-]+", screen.name):
            raise BallisticError(f'a calculator is named in small letters, digits and hyphens, not "{screen.name}"')
        screen.body()
        cells[number] = screen.name, screen.html(live=False)
    except Exception as error:
        faults[number] = str(error) if isinstance(error, BallisticError) else f"{type(error).__name__}: {error}"

files = " ".join(str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
needs = {extra for extra in extras if f"/{extra}.zip/" in files}
# A calculator or a table may be asked for by name, at a later tap.
if re.search("|".join(COMPANIONS).replace("_", "."), json.dumps(code)):
    needs.add("companions")
Path("/rehearsal/shown.json").write_text(json.dumps({"cells": cells, "faults": faults, "needs": sorted(needs)}))
