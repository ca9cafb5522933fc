"""The standings and the chart of the season, for the screen and for paper."""

from collections.abc import Iterable, Sequence

from ballistic.apps.league.pieces import health, small
from ballistic.calculators.kit import shapes
from ballistic.calculators.kit.table import Table
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import counted, decimal, yen
from ballistic.league import reports
from ballistic.league.league import League
from ballistic.league.state import Driver

MEASURES = {"points": "Points", "cash": "Cash", "fame": "Fame"}
# More fights than this would not show apart on a phone, and more lines could not be told apart.
_FIGHTS, _LINES = 16, 8
_LEFT, _RIGHT, _TOP, _BOTTOM, _LETTERS, _LEADING = 52, 240, 12, 170, 12, 13
_HEADS = tag(
    "tr", tag("th", "Driver", scope="col"), (tag("th.figure", it, scope="col") for it in ("Pts", "Kills", "Cash"))
)


def standings_table(league: League) -> Html:
    rows = (_standing(rank, driver) for rank, driver in reports.standings(league))
    return tag("div.table.standings", tag("table", tag("thead", _HEADS), tag("tbody", rows), aria_label="Standings"))


def _standing(rank: int, driver: Driver) -> Html:
    cars = ", ".join(f"{car.design.name}{' (damaged)' if car.damage else ''}" for car in driver.cars)
    note = " · ".join(filter(None, (driver.computer, health(driver), cars or "no car")))
    name = tag("th", small("go", f"driver-{driver.id}", f"{rank}. {driver.name}", note), scope="row")
    figures = decimal(driver.points), decimal(driver.kills), yen(driver.cash)
    return tag("tr", name, (tag("td.figure", figure) for figure in figures))


def chart(league: League, measure: str) -> Html | None:
    """Where the leaders stood after each fight."""
    season = reports.season(league)
    if not season:
        return None
    shown = sorted({round(step * (len(season) - 1) / (_FIGHTS - 1)) for step in range(_FIGHTS)})
    leaders = [it.driver for it in reports.standings(league) if it.driver.id in season[-1][1]][:_LINES]
    start = league.state.format.starting_cash if measure == "cash" else 0
    lines = []
    for driver in leaders:
        after = ((n + 1, season[n][1].get(driver.id)) for n in shown)
        points = [(number, getattr(then, measure)) for number, then in after if then]
        lines.append((driver.name, [(0, start), *points] if points[0][0] == 1 else points))
    values = [value for _, points in lines for _, value in points]
    low, high = min([0, *values]), max([1, *values])
    written = yen if measure == "cash" else decimal

    def at(fight: int, value: float) -> shapes.Point:
        across = _LEFT + (_RIGHT - _LEFT) * fight // len(season)
        return across, round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low))

    marks: list[Content] = []
    for value in dict.fromkeys((low, (low + high) // 2, high)):
        marks.append(shapes.line(at(0, value), at(len(season), value), style="faint"))
        marks.append(shapes.label((_LEFT - 3, at(0, value)[1] + 4), written(round(value)), "muted.small", "end"))
    for fight in sorted({round(len(season) * step / 4) for step in range(5)}):
        marks.append(shapes.label((at(fight, 0)[0], _BOTTOM + 16), str(fight or "Start"), "muted.small"))
    height = 0.0
    for place, (name, points) in sorted(enumerate(lines), key=lambda line: -line[1][1][-1][1]):
        end = at(*points[-1])
        height = max(end[1], height + _LEADING if height else 0)
        short = name if len(name) <= _LETTERS else f"{name[: _LETTERS - 1]}…"
        line = shapes.line(*(at(*point) for point in points), (end[0] + 8, height), style="path")
        marks.append(tag(f"g.series-{place}", line, shapes.label((end[0] + 10, height + 4), short, "small", "start")))
    caption = f"{MEASURES[measure]} after each fight"
    if len(league.drivers) > _LINES:
        caption += f", for the top {_LINES}"
    told = "; ".join(f"{name} {written(points[-1][1])}" for name, points in lines)
    picture = shapes.picture(
        f"{caption}. After {counted(len(season), 'fight')}: {told}.", max(_BOTTOM + 22, height + 10), marks
    )
    return tag("figure.chart.season", tag("figcaption", caption), picture)


def printed(caption: str, rows: Iterable[reports.Row], without: Sequence[str] = ()) -> Html:
    """A report as a table, `without` those columns."""
    head, *body = rows
    kept = [place for place, name in enumerate(head) if name not in without]
    cells = [[it if isinstance(it := line[place], str) else decimal(it) for place in kept] for line in body]
    return tag("div.table", Table(caption, [str(head[place]) for place in kept], cells).html())
