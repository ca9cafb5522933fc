"""An answer as HTML: the headline, the working with a link from each term to its rule, and charts."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from ballistic.calculators.kit.answer import Chart, Folded, Line, Sum, rulings_in
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, join, rule_link, tag
from ballistic.core.names import capitalized
from ballistic.core.working import Term

# A longer headline is set smaller, so that it leaves room on a phone for the inputs.
_SHORT_HEADLINE = 30


def status(headline: str, detail: Content, tone: str = "plain", notice: str = "") -> Html:
    """The answer proper, which stays in view while the inputs scroll."""
    style = "p.headline.long" if len(headline) > _SHORT_HEADLINE else "p.headline"
    parts = tag(style, headline), tag("p.detail", detail), bool(notice) and tag("p.notice", notice)
    return tag(f"div.answer.{tone}", parts, role="status", data_key="answer")


def working(lines: Sequence[Line], edition: Edition) -> Html:
    return join(tag("ul.working", (tag("li", _line(line)) for line in lines)), rulings_used(rulings_in(lines), edition))


def rulings_used(rulings: Iterable[str], edition: Edition) -> Html | None:
    links: dict[str, list[Html]] = {}
    for name in rulings:
        whose = "Official rulings: " if edition.is_official(name) else "This edition's rulings: "
        links.setdefault(whose, []).append(rule_link(f"ruling-{name}", edition.rulings[name].title))
    lines = [tag("p.rulings-used", whose, Html("\N{NO-BREAK SPACE}· ".join(used))) for whose, used in links.items()]
    return join(lines) if lines else None


def chart(plot: Chart) -> Html:
    """The host draws into the empty plot: Vega on the site, vl-convert elsewhere."""
    rows = json.dumps(plot.rows, separators=(",", ":"), ensure_ascii=False)
    canvas = tag("div.plot", data_chart=plot.name, data_rows=rows, role="img", aria_label=str(plot))
    return tag("figure.chart", tag("figcaption", plot.caption), canvas, data_key=plot.name)


def change_list(changes: Iterable[tuple[str, str | None, str | None]]) -> Html:
    """Each change is what changed, what it was (None if it is new), and what it is now (None if it has gone)."""
    return tag("dl.changes", ((tag("dt", what), tag("dd", _change(old, new))) for what, old, new in changes))


def _change(old: str | None, new: str | None) -> Content:
    if old is None or new is None:
        return f"Added: {new}" if old is None else f"Removed: {old}"
    return tag("del", old), " → ", tag("ins", new)


def _line(line: Line) -> Html:
    if isinstance(line, Folded):
        return join(tag("b", line.settings), " ", tag("span.note", line.where))
    if not isinstance(line, Sum):
        return join(line.text, "\N{NO-BREAK SPACE}", tag("a.see", "rule", data_rule=line.rule))
    figures = line.working.figures(line.shown)
    if line.itemized:
        items = ((tag("br"), rule_link(term.rule, capitalized(term.label)), f": {n}") for term, n in figures)
        return join(tag("b", line.heading), items)
    terms = addends(figures) if figures[1:] else [rule_link(term.rule, term.label) for term, _ in figures]
    return join(tag("b", line.heading), bool(figures) and ": ", terms, ".")


def addends(figures: Iterable[tuple[Term[Any], str]]) -> Html:
    """A sum's terms and their figures, with each term linked to its rule."""
    linked = (join(rule_link(term.rule, term.label), f"\N{NO-BREAK SPACE}{figure}") for term, figure in figures)
    return Html(", ".join(linked))
