"""A finished step: what happened, and how it changed the state. It is never run again."""

from dataclasses import dataclass
from typing import Literal

from ballistic.combat.chain import Report
from ballistic.core.frozen import memoized
from ballistic.core.json_files import json_or_none
from ballistic.core.nodes import Node, node_of
from ballistic.core.numbers import Exact, decimal, signed
from ballistic.core.structure import structure
from ballistic.core.working import Term, Working
from ballistic.fight.rolls import Given


@dataclass(frozen=True)
class Addend:
    label: str
    value: int
    rule: str


@dataclass(frozen=True)
class Line:
    """A sentence with any sum behind it, or else a `roll`."""

    text: str = ""
    rule: str = ""
    rulings: tuple[str, ...] = ()
    terms: tuple[Addend, ...] = ()
    roll: Given | None = None

    @property
    def working(self) -> Working[int]:
        return Working(*(Term(term.label, term.value, term.rule) for term in self.terms))

    def shown(self, figure: Exact) -> str:
        """A figure of its sum, which is a bonus to hit or else a difficulty."""
        return signed(figure) if self.rule == "to-hit" else decimal(figure)

    def __str__(self) -> str:
        return str(self.roll or self.text) + (f" [{self.working.in_words(self.shown)}]" if self.terms else "")


@dataclass(frozen=True)
class Logged:
    """What a step tells. Older steps have no `action`."""

    title: str
    round: int
    lines: tuple[Line, ...]
    summary: str = ""
    action: Node | None = None
    overruled: bool = False

    def __str__(self) -> str:
        lines = [str(line) for line in self.lines]
        return "\n  ".join([self.title if self.summary in ("", *lines) else f"{self.title}. {self.summary}", *lines])


def line_of(report: Report) -> Line:
    step = report.step
    working = report.working or Working()
    addends = tuple(Addend(term.label, term.value, term.rule) for term in working.terms if term.value)
    return Line(step.text, step.rule, tuple(dict.fromkeys(step.rulings + working.rulings)), addends)


@memoized(64)
def read_step(text: str) -> Logged:
    """Steps are kept as JSON and read only when wanted, so that a long fight opens at once."""
    told = {key: value for key, value in _decoded(text).items() if key not in ("do", "undo")}
    return structure(node_of(told, "the log"), Logged)


def read_change(text: str, way: Literal["do", "undo"]) -> Node:
    """The values that a step changed, or else what they were."""
    return node_of(_decoded(text)[way], "the log")


def _decoded(text: str) -> dict[str, object]:
    step = json_or_none(text)
    if not (isinstance(step, dict) and "do" in step and "undo" in step):
        Node(None, "the log").refuse("", "this step is damaged")
    return step
