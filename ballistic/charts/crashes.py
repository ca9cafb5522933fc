"""The crash tables' odds. A page tells its charts apart by name, so each table has its own."""

import altair as alt

from ballistic.charts.odds import rows


def table_1() -> alt.LayerChart:
    return rows()


def table_2() -> alt.LayerChart:
    return rows()
