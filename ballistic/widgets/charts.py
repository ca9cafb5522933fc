"""The book's Altair charts. Each draws the dataset `rows`. The browser gets their Vega specs, and never imports this.

Colors are CSS variables, so that one drawing serves light, dark and print.
"""

import html
import json
import re
from collections.abc import Callable
from typing import Any

import altair as alt

from ballistic.core.names import check_known
from ballistic.widgets.assets import styles
from ballistic.widgets.still_charts import EMPTY_CHART

_CAPTIONED = re.compile(r"<figcaption>([^<]*)</figcaption>" + EMPTY_CHART.pattern)


ROWS = alt.NamedData("rows")
WIDTH = 320
INK = "var(--ink)"
MUTED = "var(--muted)"
RULE = "var(--rule)"
_ASPHALT = "var(--asphalt)"
MARKED = "var(--mark)"
PLAIN = "var(--bar)"
BAD = "var(--bad)"

_CONFIG = {
    "background": "transparent",
    "padding": 4,
    "font": "Barlow, sans-serif",
    "view": {"stroke": None},
    "text": {"color": INK, "fontSize": 12},
    "axis": {
        "labelColor": INK,
        "titleColor": MUTED,
        "labelFontSize": 12,
        "titleFontSize": 12,
        "titleFontWeight": "normal",
        "gridColor": RULE,
        "domainColor": MUTED,
        "tickColor": MUTED,
    },
    "legend": {"labelColor": INK, "titleColor": MUTED, "labelFontSize": 12, "orient": "bottom"},
}


def marked_color() -> Any:
    """Picks out the rows whose `marked` is true."""
    return alt.when("datum.marked").then(alt.value(MARKED)).otherwise(alt.value(PLAIN))


def columns() -> alt.LayerChart:
    """Up to eight `label`s, each with a `chance`, that chance as `text`, and whether it is `marked`."""
    base = alt.Chart(ROWS).encode(
        alt.X("label:N", sort=None, title=None).axis(labelAngle=0, ticks=False, labelPadding=6),
        alt.Y("chance:Q", axis=None).scale(domain={"unionWith": [0, 0.3]}, rangeMax=16, nice=False),
    )
    bars = base.mark_bar(cornerRadiusEnd=2).encode(color=marked_color())
    figures = base.mark_text(dy=-8, fontSize=11.5).encode(text="text:N")
    return alt.LayerChart(layer=[bars, figures], width=WIDTH - 8, height=130)


def rows() -> alt.LayerChart:
    """The same rows as `columns`, but any number of them, one below another."""
    base = alt.Chart(ROWS).encode(
        alt.Y("label:N", sort=None, title=None).axis(ticks=False, labelPadding=6, labelLimit=170, minExtent=60),
        alt.X("chance:Q", axis=None).scale(nice=False, domainMin=0),
    )
    bars = base.mark_bar(cornerRadiusEnd=2).encode(color=marked_color())
    figures = base.mark_text(align="left", dx=4).encode(text="text:N")
    return alt.LayerChart(layer=[bars, figures], width=WIDTH, height=alt.Step(22), autosize="fit-x")


def totals() -> alt.Chart:
    """One thin bar for each total, with `label` as the damage."""
    bars: alt.Chart = (
        alt.Chart(ROWS, width=WIDTH, height=120, autosize="fit-x")
        .mark_bar()
        .encode(
            alt.X("label:O", sort=None, title=None).axis(labelAngle=0, labelOverlap=True, labelSeparation=6),
            alt.Y("chance:Q", title=None).axis(format="%", tickCount=3),
            color=marked_color(),
        )
    )
    return bars


def power() -> alt.LayerChart:
    """A row is a cell of the power and weight table (`from`, `to`, `cell`, `shade`), the `car`, or its `max` weight."""
    scale = alt.Scale(nice=False, zero=False)
    axis = alt.Axis(grid=False, tickCount=7, labelFlush=False, labelFontSize=11, labelOverlap=False)
    base = alt.Chart(ROWS).encode(
        alt.Y("power:O", sort="descending", title=None).axis(ticks=False, domain=False, format=",")
    )
    cells = base.transform_filter("datum.cell")
    shaded = cells.mark_rect(stroke="var(--card)", strokeWidth=2).encode(
        alt.X("from:Q", title="Weight in pounds", scale=scale, axis=axis),
        alt.X2("to:Q"),
        alt.FillOpacity("shade:Q", scale=None),
        color=marked_color(),
    )
    ink = alt.when("datum.marked").then(alt.value(_ASPHALT)).otherwise(alt.value(INK))
    figures = cells.transform_calculate(middle="(datum.from + datum.to) / 2").mark_text(fontSize=11, dy=-1)
    limit = alt.Chart(ROWS).transform_filter("datum.max").mark_rule(color=BAD, strokeDash=(3, 3), opacity=0.7)
    pointer = base.transform_filter("datum.car").mark_point(
        shape="triangle-up",
        filled=True,
        fill=_ASPHALT,
        stroke="var(--chalk)",
        strokeWidth=1,
        size=110,
        opacity=1,
        yOffset=10,
    )
    layers = shaded, limit.encode(x="max:Q"), figures.encode(x="middle:Q", text="cell:N", color=ink)
    return alt.LayerChart(
        layer=[*layers, pointer.encode(x="car:Q")], width=WIDTH, height=alt.Step(24), autosize="fit-x"
    )


def comparison() -> alt.LayerChart:
    """Named figures as bars. Rows have `label`, `value` and `text`."""
    base = alt.Chart(ROWS).encode(
        alt.Y("label:N", sort=None, title=None).axis(ticks=False, labelPadding=6, labelLimit=150, minExtent=60),
        alt.X("value:Q", axis=None).scale(nice=False),
    )
    beside = base.transform_calculate(end="max(datum.value, 0)")
    figures = beside.mark_text(align="left", dx=4).encode(alt.X("end:Q", axis=None), text="text:N")
    bars = base.mark_bar(cornerRadiusEnd=2, color=PLAIN)
    return alt.LayerChart(layer=[bars, figures], width=WIDTH, height=alt.Step(22), autosize="fit-x")


def trade_off() -> alt.LayerChart:
    """A row is a car: its number in `label`, its figures in `across` and `up`, and whether it is `marked`."""
    scale = alt.Scale(zero=False, padding=16, nice=False)
    axis = alt.Axis(tickCount=5, tickMinStep=1, format="d")
    base = alt.Chart(ROWS).encode(
        alt.X("across:Q", title=None, scale=scale, axis=axis), alt.Y("up:Q", title=None, scale=scale, axis=axis)
    )
    fill = alt.when("datum.marked").then(alt.value(MARKED)).otherwise(alt.value("var(--card)"))
    ink = alt.when("datum.marked").then(alt.value(_ASPHALT)).otherwise(alt.value(INK))
    layers = [
        base.mark_line(color=MUTED, strokeWidth=1.5),
        # Unseen, and as wide as a thumb.
        base.mark_point(size=44**2, fill="transparent", strokeWidth=0),
        base.mark_point(size=360, stroke=INK, strokeWidth=1.2, opacity=1).encode(fill=fill),
        base.mark_text(fontWeight=600, dy=1).encode(text="label:N", color=ink),
    ]
    return alt.LayerChart(layer=layers, width=WIDTH, height=220, autosize="fit-x")


def wrecking() -> alt.LayerChart:
    """A row is the `chance` of a wreck through one `facing` within so many `turns`, written out in `text`."""
    base = alt.Chart(ROWS).encode(
        alt.X("turns:O", title="Turns of fire").axis(labelAngle=0, ticks=False, domain=False, labelPadding=4),
        alt.Y("facing:N", sort=None, title=None).axis(ticks=False, domain=False, labelPadding=6),
    )
    shade = alt.FillOpacity("chance:Q", legend=None).scale(domain=(0, 1), range=(0.05, 0.55))
    cells = base.mark_rect(color=BAD, stroke="var(--card)", strokeWidth=2).encode(shade)
    layers = [cells, base.mark_text().encode(text="text:N")]
    return alt.LayerChart(layer=layers, width=WIDTH, height=alt.Step(28), autosize="fit-x")


def _named_rows() -> alt.Chart:
    axis = alt.Axis(ticks=False, domain=False, labelPadding=6, labelLimit=150, minExtent=40)
    base: alt.Chart = alt.Chart(ROWS).encode(alt.Y("label:N", sort=None, title=None, axis=axis))
    return base


def _figures_at_the_edge(base: alt.Chart) -> alt.Chart:
    figures: alt.Chart = base.mark_text(align="right", x="width", dx=36).encode(text="figure:N")
    return figures


def shares() -> alt.LayerChart:
    """A row is a share: its `value`, `low`, `high` and `figure`, whether it is `marked`, and any `expected`."""
    base = _named_rows()
    scale = alt.Scale(domain=(0, 1))
    axis = alt.Axis(format="%", values=[0, 0.5, 1], labelFlush=True, domain=False)
    expected = base.transform_filter("isValid(datum.expected)").mark_tick(color=BAD, thickness=2, size=18, opacity=1)
    layers = [
        base.mark_bar(size=14, cornerRadiusEnd=2, fillOpacity=0.75).encode(
            alt.X("value:Q", title=None, scale=scale, axis=axis), color=marked_color()
        ),
        base.mark_rule(color=INK, strokeWidth=1.5).encode(x="low:Q", x2="high:Q"),
        expected.encode(x="expected:Q"),
        _figures_at_the_edge(base),
    ]
    return alt.LayerChart(layer=layers, width=WIDTH, height=alt.Step(22), autosize="fit-x")


def changes() -> alt.LayerChart:
    """A row is a change: its `value`, written as `figure`, the `margin` of luck, and whether it is `marked` as real."""
    base = _named_rows().transform_calculate(low="-datum.margin")
    axis = alt.Axis(tickCount=3, domain=False, grid=False)
    layers = [
        base.mark_bar(size=14, color=RULE).encode(
            alt.X("low:Q", title=None, axis=axis).scale(padding=8, nice=False), x2="margin:Q"
        ),
        alt.Chart(ROWS).mark_rule(color=MUTED, aria=False).encode(x=alt.datum(0)),
        base.mark_point(filled=True, size=70, opacity=1, stroke=INK, strokeWidth=1).encode(
            x="value:Q", fill=marked_color()
        ),
        _figures_at_the_edge(base),
    ]
    return alt.LayerChart(layer=layers, width=WIDTH, height=alt.Step(20), autosize="fit-x")


def grid() -> alt.Chart:
    """A row is the `lead`, from −1 to 1, of the car `label` over a `rival`. They are in that `row` and `column`."""
    bare: dict[str, Any] = {"ticks": False, "domain": False, "labelPadding": 4, "labelFontSize": 11, "labelLimit": 80}
    cells: alt.Chart = (
        alt.Chart(ROWS, width=WIDTH, height=alt.Step(14), autosize="fit-x")
        .transform_calculate(size="abs(datum.lead)")
        .mark_point(filled=True, opacity=1)
        .encode(
            alt.X("rival:N", title=None)
            .sort(field="column", op="min")
            .axis(orient="top", labelAngle=-90, grid=True, **bare),
            alt.Y("label:N", title=None).sort(field="row", op="min").axis(grid=True, **bare),
            alt.Size("size:Q", legend=None).scale(domain=(0, 1), range=(0, 150)),
            color=alt.when("datum.lead > 0").then(alt.value("var(--cool)")).otherwise(alt.value(BAD)),
            shape=alt.when("datum.lead > 0").then(alt.value("square")).otherwise(alt.value("circle")),
        )
    )
    return cells


CHARTS: dict[str, Callable[[], alt.Chart | alt.LayerChart]] = {
    "odds.columns": columns,
    "odds.rows": rows,
    "odds.totals": totals,
    # One answer may show both tables, so each has a name to keep its drawing by.
    "crashes.table_1": rows,
    "crashes.table_2": rows,
    "garage.power": power,
    "garage.comparison": comparison,
    "advice.trade_off": trade_off,
    "advice.wrecking": wrecking,
    "advice.shares": shares,
    "playtest.changes": changes,
    "playtest.grid": grid,
}


def vega_lite(name: str) -> dict[str, Any]:
    check_known("chart", name, CHARTS)
    return {**CHARTS[name]().to_dict(), "config": _CONFIG}


def altair_charts(page: str) -> list[alt.TopLevelMixin]:
    """Each empty chart in some HTML, with its data and title, in the light theme's colors."""
    # Reversed, since tokens.css comes first, and later sheets set some colors again for paper.
    colors = dict(reversed(re.findall(r"--([a-z]+): (?:var\(--light, )?(#\w+)", styles())))
    charts: list[alt.TopLevelMixin] = []
    for caption, _, name, values in _CAPTIONED.findall(page):
        spec = json.loads(re.sub(r"var\(--([a-z]+)\)", lambda at: colors[at[1]], json.dumps(vega_lite(name))))
        spec["config"]["background"] = colors["card"]
        spec["datasets"] = {"rows": json.loads(html.unescape(values))}
        charts.append(alt.Chart.from_dict({**spec, "title": html.unescape(caption)}))
    return charts
