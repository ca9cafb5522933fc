"""The tuner's trade-off, and a matchup's heat map."""

import altair as alt

from ballistic.widgets.charts.style import BAD, INK, MARKED, MUTED, ROWS, WIDTH


def trade_off() -> alt.LayerChart:
    """A row is a car: its number in `label`, its figures in `across` and `up`, and whether it is `marked`."""
    scale, axis = alt.Scale(zero=False, padding=16, nice=False), alt.Axis(tickCount=5, tickMinStep=1, format="d")
    base = alt.Chart(ROWS).encode(
        alt.X("across:Q", title=None, scale=scale, axis=axis), alt.Y("up:Q", title=None, scale=scale, axis=axis)
    )
    fill = alt.when("datum.marked").then(alt.value(MARKED)).otherwise(alt.value("var(--card)"))
    ink = alt.when("datum.marked").then(alt.value("var(--asphalt)")).otherwise(alt.value(INK))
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
