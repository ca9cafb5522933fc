"""The text of the book's worked examples, under any edition."""

import ast
import json
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from ballistic.core.edition import Edition
from ballistic.core.rulebook import environment, standing_in
from ballistic.show.shown import STILL

_EXAMPLE = "hide-input"


def worked_examples(book: Path, edition: Edition) -> dict[tuple[str, int], str]:
    """Each worked example's text. Chapters run here, not in kernels, which would take a second apiece."""
    texts = {}
    with standing_in(edition), environment(STILL, "1"), redirect_stdout(StringIO()):
        for path in sorted(book.rglob("*.ipynb")):
            cells = json.loads(path.read_bytes())["cells"]
            examples = [place for place, cell in enumerate(cells) if _EXAMPLE in cell["metadata"].get("tags", ())]
            if not examples or ".ipynb_checkpoints" in path.parts:
                continue
            lines = (line for cell in cells for line in "".join(cell["source"]).splitlines())
            title = next((line[2:] for line in lines if line.startswith("# ")), path.stem)
            names: dict[str, object] = {}
            for place, cell in enumerate(cells[: examples[-1] + 1]):
                if cell["cell_type"] == "code":
                    text = _run("".join(cell["source"]), names, shown=place in examples)
                    if place in examples:
                        texts[f"{title}, example {examples.index(place) + 1}", place] = text
    return texts


def _run(source: str, names: dict[str, object], shown: bool) -> str:
    try:
        cell = ast.parse(source)
        last = cell.body.pop() if cell.body and isinstance(cell.body[-1], ast.Expr) else None
        exec(compile(cell, "cell", "exec"), names)
        if not (shown and isinstance(last, ast.Expr)):
            return ""
        return " ".join(repr(eval(compile(ast.Expression(last.value), "cell", "eval"), names)).split())
    except Exception as error:
        return f"This example cannot be worked: {error}"
