"""An itemized sum, with a bar for each line."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from ballistic.calculators.kit.shapes import WIDTH, box, label, line, picture
from ballistic.core.markup import Html
from ballistic.core.numbers import Exact
from ballistic.core.working import Working

_ROW, _LEFT, _RIGHT = 32, 2, WIDTH - 2


def ledger(
    title: str, working: Working[int] | Working[Fraction], written: Callable[[Exact], str], unpriced: Sequence[str] = ()
) -> Html:
    """`written` words each amount, and `unpriced` names the lines that have none yet."""
    rows: list[tuple[str, Exact | None]] = [(term.label, term.value) for term in working.terms]
    rows += [(name, None) for name in unpriced]
    largest = max((abs(float(value or 0)) for _, value in rows), default=0) or 1
    marks, words = [label((_LEFT, 14), title, "strong", "start")], []
    for row, (name, value) in enumerate(rows):
        y, figure = 40 + _ROW * row, "price needed" if value is None else written(value)
        loss = value is None or value < 0
        marks += [label((_LEFT, y), name, "", "start"), label((_RIGHT, y), figure, "bad" if loss else "", "end")]
        if value:
            width = max(abs(float(value)) / largest * (_RIGHT - _LEFT), 2)
            marks.append(box((_LEFT, y + 6), width, 6, "hot" if loss else "cool", 1))
        words.append(f"{name}: {figure}.")
    y, name, total = 26 + _ROW * len(rows), "So far" if unpriced else "Total", written(working.total)
    marks += [line((_LEFT, y + 2), (_RIGHT, y + 2)), label((_LEFT, y + 20), name, "strong", "start")]
    marks.append(label((_RIGHT, y + 20), total, "strong", "end"))
    return picture(f"{title}. {' '.join(words)} {name}: {total}.", y + 28, marks)
