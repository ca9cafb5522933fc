"""The garage's charts."""

import altair as alt

from ballistic.widgets.charts.style import BAD, INK, PLAIN, ROWS, WIDTH, marked_color

_ASPHALT = "var(--asphalt)"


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
