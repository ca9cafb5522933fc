"""Chances as bars. Rows have `label`, `chance` (0 to 1), `text` (the chance in words) and `marked`."""

import altair as alt

from ballistic.widgets.charts.style import ROWS, WIDTH, marked_color


def columns() -> alt.LayerChart:
    """Up to eight short labels along the bottom, on a scale that fits the tallest bar but keeps slim odds low."""
    base = alt.Chart(ROWS).encode(
        alt.X("label:N", sort=None, title=None).axis(labelAngle=0, ticks=False, labelPadding=6),
        alt.Y("chance:Q", axis=None).scale(domain={"unionWith": [0, 0.3]}, rangeMax=16, nice=False),
    )
    bars = base.mark_bar(cornerRadiusEnd=2).encode(color=marked_color())
    figures = base.mark_text(dy=-8, fontSize=11.5).encode(text="text:N")
    return alt.LayerChart(layer=[bars, figures], width=WIDTH - 8, height=130)


def rows() -> alt.LayerChart:
    """Any number of named outcomes, one below another."""
    base = alt.Chart(ROWS).encode(
        alt.Y("label:N", sort=None, title=None).axis(ticks=False, labelPadding=6, labelLimit=170, minExtent=60),
        alt.X("chance:Q", axis=None).scale(nice=False, domainMin=0),
    )
    bars = base.mark_bar(cornerRadiusEnd=2).encode(color=marked_color())
    figures = base.mark_text(align="left", dx=4).encode(text="text:N")
    return alt.LayerChart(layer=[bars, figures], width=WIDTH, height=alt.Step(22), autosize="fit-x")
