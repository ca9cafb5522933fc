"""What a calculator says, apart from how a page or a terminal shows it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from ballistic.core.markup import Html
from ballistic.core.names import capitalized
from ballistic.core.numbers import Exact, decimal, percent
from ballistic.core.working import Step, Working, rulings_of


class Sum(NamedTuple):
    """A named sum in the working, such as the difficulty. A modifier is `shown` with `signed`, and money with `yen`."""

    name: str
    working: Working[int] | Working[Fraction]
    shown: Callable[[Exact], str] = decimal

    @property
    def heading(self) -> str:
        return f"{self.name} {self.shown(self.working.total)}"

    @property
    def itemized(self) -> bool:
        """Labels that hold commas or figures of their own would run together, so each then stands apart."""
        labels = [term.label for term in self.working.terms if term.value]
        return len(labels) > 1 and any("," in label or re.match(r"[^(]*\d", label) for label in labels)

    def __str__(self) -> str:
        """Difficulty 6: bend 4, speed +2."""
        figures = self.working.figures(self.shown)
        if self.itemized:
            return " ".join([f"{self.heading}.", *(f"{capitalized(term.label)}: {n}." for term, n in figures)])
        terms = ", ".join(f"{term.label} {figure}" if figures[1:] else term.label for term, figure in figures)
        return f"{self.heading}: {terms}." if terms else f"{self.heading}."


class Folded(NamedTuple):
    """The inputs of one fold that are not at their plain values, so that no answer rests on one unseen."""

    fold: str
    settings: str

    @property
    def where(self) -> str:
        return f"(under “{self.fold}”)"

    def __str__(self) -> str:
        return f"{self.settings} {self.where}"


Line = Step | Sum | Folded


class Chart(NamedTuple):
    """Rows for the chart of that `name` in `widgets/charts.py`.

    A row's `label` and `text`, where it has them, make the chart's text alternative.
    """

    name: str
    caption: str
    rows: Sequence[Mapping[str, str | float | None]]

    def __str__(self) -> str:
        figures = "; ".join(f"{row['label']}: {row['text']}" for row in self.rows if row.get("text"))
        return f"{self.caption}. {figures}" if figures else self.caption


def bar(label: str, chance: Exact, marked: bool) -> dict[str, str | float]:
    """One row of a chart of odds."""
    return {"label": label, "chance": round(float(chance), 4), "text": percent(chance), "marked": marked}


@dataclass(frozen=True)
class Answer:
    """`facts` is the object that `--json` prints. `picture` is drawn only where it can be seen."""

    headline: str
    detail: str = ""
    facts: Mapping[str, object] = field(default_factory=dict)
    working: Sequence[Line] = ()
    tone: Literal["plain", "good", "bad"] = "plain"
    picture: Callable[[], Html] | None = None
    charts: Sequence[Chart] = ()
    # Those of its rulings that the author has adopted. The kit fills this in.
    official: Sequence[str] = ()

    def __str__(self) -> str:
        lines = [self.headline, self.detail, *(f"  {line}" for line in self.working), *map(str, self.charts)]
        if self.official:
            lines.append(f"Official rulings used: {', '.join(self.official)}")
        if rulings := [name for name in rulings_in(self.working) if name not in self.official]:
            lines.append(f"This edition's rulings used: {', '.join(rulings)}")
        return "\n".join(filter(None, lines))


def rulings_in(working: Sequence[Line]) -> tuple[str, ...]:
    ruled = (line for line in working if not isinstance(line, Folded))
    return rulings_of(part for line in ruled for part in (line.working.terms if isinstance(line, Sum) else [line]))
