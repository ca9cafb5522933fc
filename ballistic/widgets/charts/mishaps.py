"""The odds of a collision."""

import altair as alt

from ballistic.widgets.charts.style import ROWS, WIDTH, marked_color


def ram_damage() -> alt.Chart:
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
