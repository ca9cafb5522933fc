"""The look that charts share. Colors are CSS variables, so one drawing serves light, dark and print."""

from typing import Any

import altair as alt

ROWS = alt.NamedData("rows")
WIDTH = 320
INK, MUTED, RULE = "var(--ink)", "var(--muted)", "var(--rule)"
MARKED, PLAIN, BAD = "var(--mark)", "var(--bar)", "var(--bad)"

CONFIG = {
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
