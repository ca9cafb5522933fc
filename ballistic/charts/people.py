"""The odds of the Characters chapter. A page tells its charts apart by name, so each calculator has its own."""

import altair as alt

from ballistic.charts.odds import columns, rows


def wounds() -> alt.LayerChart:
    return rows()


def unarmed() -> alt.LayerChart:
    return rows()


def first_aid() -> alt.LayerChart:
    return columns()


def repair() -> alt.LayerChart:
    return columns()
