"""The things that chapters are made of.

`rulings` names the switches that a part depends on, so that the site can mark it when house rules change it.
"""

import html
import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ballistic.apps.screens import open_screen
from ballistic.calculators.kit.answer import Chart, Line, rulings_in
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.keywords import texts_of
from ballistic.calculators.kit.table import Table
from ballistic.core.drawn import Drawn
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.paths import fill_values
from ballistic.core.rulebook import load_edition
from ballistic.show.rulings import ruling_box
from ballistic.show.shown import Shown, is_still
from ballistic.widgets import answers
from ballistic.widgets.form import Form
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.jupyter import reader_for
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen

if TYPE_CHECKING:
    import altair as alt


def calculator(name: str | Calculator, edition: Edition | None = None, **inputs: object) -> Any:
    """The calculator of that subcommand, or your own, set to `inputs`. A build shows its still page."""
    edition = edition or load_edition()
    if is_still() and isinstance(name, str) and not _notebook_has_widgets():
        return _still(name, texts_of(inputs, edition), edition)
    from ballistic.show.live import live_widget  # most chapters are built with no widgets

    if not is_still():
        return live_widget(name, inputs, reader_for(edition))
    widget = live_widget(name, inputs, ReaderState(edition, MemoryHost()))
    if isinstance(name, str):
        screen = widget.screen
        given = texts_of(inputs, edition)
        widget._still = lambda: _still(name, screen.link() if isinstance(screen, Form) else given, edition)
    return widget


def _notebook_has_widgets() -> bool:
    """If so, it may link one to a calculator."""
    return "ipywidgets" in sys.modules and sys.modules["IPython"].get_ipython() is not None


def _still(name: str, texts: Mapping[str, str], edition: Edition) -> Shown:
    example = open_screen(name, texts, ReaderState(edition, MemoryHost()))
    if isinstance(example, Form) and (refusals := example.reply().refusals):
        raise InputError("; ".join(refusals.values()))
    start = json.dumps({"name": name, "inputs": texts})
    return Shown(tag("div", example.html(live=False), data_start=start), str(example))


def charts_of(shown: object) -> "list[alt.TopLevelMixin]":
    """The charts that a widget, a `Chart`, some odds or a chapter's figure shows, as Altair objects with their data."""
    from ballistic.show.values import drawing_of
    from ballistic.widgets.charts import altair_charts  # Altair takes a second to import

    if isinstance(shown, Chart):
        shown = chart(shown)
    if isinstance(shown, Shown):
        return altair_charts(shown.html)
    if isinstance(screen := getattr(shown, "screen", None), Screen):
        return altair_charts(screen.html(live=False))
    if not isinstance(shown, Drawn):
        raise InputError(f"{shown!r} shows no charts")
    return altair_charts(drawing_of(shown) or "")


def table(caption: str, header: Sequence[str], rows: Iterable[Sequence[Content]], rulings: Iterable[str] = ()) -> Shown:
    return shown(Table(caption, header, list(rows), list(rulings)))


def shown(grid: Table) -> Shown:
    return Shown(tag("div.table", grid.html(), data_rulings=" ".join(grid.rulings) or None), str(grid))


def figure(caption: str, *pictures: Html, rulings: Iterable[str] = ()) -> Shown:
    """One picture, or several side by side where there is room."""
    described = [html.unescape(found[1]) for picture in pictures if (found := re.search('aria-label="(.*?)"', picture))]
    content = tag("div.pictures", pictures), tag("figcaption", caption)
    return Shown(tag("figure.plate", content, data_rulings=" ".join(rulings) or None), "\n".join([caption, *described]))


def chart(plot: Chart) -> Shown:
    return Shown(answers.chart(plot), str(plot))


def example(story: str, working: Sequence[Line], edition: Edition) -> Shown:
    """A worked example. Build `story` from the results, so that it stays true when the data changes."""
    content = tag("p.kicker", "Example"), tag("p", story), answers.working(working, edition)
    text = "\n".join([story, *(f"  {line}" for line in working)])
    return Shown(tag("div.example", content, data_rulings=" ".join(rulings_in(working)) or None), text)


def rulings(edition: Edition, *names: str) -> Shown:
    """Rulings in full, as boxes, for those that have no sentence to carry their mark."""
    chosen = [edition.rulings.pick("ruling", name) for name in names]
    text = "\n".join(f"Ruling ({ruling.title}): {fill_values(ruling.ruling, edition)}" for ruling in chosen)
    return Shown(tag("div.rulings", (ruling_box(name, edition) for name in names)), text)
