"""The crash tables' odds. One answer may show both tables, so each has a name to keep its drawing by."""

import altair as alt

from ballistic.widgets.charts.odds import rows


def table_1() -> alt.LayerChart:
    return rows()


def table_2() -> alt.LayerChart:
    return rows()
