"""What an edit or a house-rule file changes: values, the sample cars, and the worked examples."""

import ast
import json
from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError
from ballistic.core.markup import join, tag
from ballistic.core.numbers import decimal, yen
from ballistic.core.paths import ChangedValue, changed_values
from ballistic.core.rulebook import edition_of, environment, nearest_rulebook, packaged_rulebook, using_edition
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from ballistic.show.shown import STILL, Shown
from ballistic.widgets.answers import change_list

_EXAMPLE = "hide-input"


class Changes(NamedTuple):
    values: list[ChangedValue]
    cars: list[ChangedValue]
    examples: list[ChangedValue]

    def parts(self) -> dict[str, list[ChangedValue]]:
        return {"Values": self.values, "Sample cars": self.cars, "Worked examples": self.examples}

    def __str__(self) -> str:
        lines = [line for title, part in self.parts().items() if part for line in (title, *(_line(c) for c in part))]
        return "\n".join(lines) or "Nothing has changed."


def compare(old: Edition, new: Edition, book: Path) -> Changes:
    values = [change for change in changed_values(old, new) if not change.path.startswith("about.")]
    if not values:
        return Changes([], [], [])
    cars = [change for name in new.cars if name in old.cars for change in _car(name, old, new)]
    before, after = worked_examples(book, old), worked_examples(book, new)
    return Changes(
        values, cars, [ChangedValue(key[0], before[key], after[key]) for key in after if before[key] != after[key]]
    )


def changes(edition: Edition) -> Shown:
    """This edition against the one that comes with the package."""
    found = compare(edition_of(packaged_rulebook()), edition, nearest_rulebook(Path()) / "book")
    if not found.values:
        text = "This book has no house rules of its own: every value is as the rulebook ships."
        return Shown(tag("p", text), text)
    lists = (join(tag("h2", title), change_list(part)) for title, part in found.parts().items() if part)
    return Shown(tag("div", lists), str(found))


def _line(change: ChangedValue) -> str:
    path, old, new = change
    if old is None or new is None:
        return f"  {path}: {'added' if old is None else 'removed'} ({new or old})"
    return f"  {path}\n    was: {old}\n    now: {new}" if len(old + new) > 60 else f"  {path}: {old} → {new}"


def _car(name: str, old: Edition, new: Edition) -> Iterator[ChangedValue]:
    before, after = _figures(name, old), _figures(name, new)
    title = after.get("name") or before.get("name") or name
    for figure in (figure for figure in after if figure in before and before[figure] != after[figure]):
        yield ChangedValue(f"{title}, {figure}", before[figure], after[figure])


def _figures(name: str, edition: Edition) -> dict[str, str]:
    try:
        sheet = sheet_of(sample_car(name, edition), edition)
    except BallisticError as error:
        return {"legality": f"unreadable: {error}"}
    figures = {"weight": sheet.weight} | {key.replace("-", " "): sum_.total for key, sum_ in sheet.working.items()}
    legality = "legal" if sheet.legal else f"illegal: {' '.join(map(str, sheet.broken))}"
    numbers = {key: decimal(value) for key, value in figures.items()}
    return {"name": sheet.car.name, "cost": yen(sheet.cost), **numbers, "legality": legality}


def worked_examples(book: Path, edition: Edition) -> dict[tuple[str, int], str]:
    """Each worked example's text. Chapters run here, not in kernels, which would take a second apiece."""
    texts = {}
    with using_edition(edition), environment(STILL, "1"), redirect_stdout(StringIO()):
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
