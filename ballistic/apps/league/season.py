"""The standings and the chart of the season, for the screen and for paper."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from ballistic.apps.league.pieces import car_label, health, result_of, small
from ballistic.calculators.kit import shapes
from ballistic.calculators.kit.table import Table
from ballistic.core import limits
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import Exact, counted, decimal, yen
from ballistic.league import reports
from ballistic.league.entries import Fought
from ballistic.league.league import League
from ballistic.league.state import Driver

MEASURES = {"points": "Points", "cash": "Cash", "fame": "Fame"}
# More fights than this would not show apart on a phone, and more lines could not be told apart.
_FIGHTS = 16
_LINES = 8
_LEFT = 52
_RIGHT = 240
_TOP = 12
_BOTTOM = 170
_LETTERS = 12
_LEADING = 13
_HEADS = tag(
    "tr",
    tag("th", "#", scope="col", aria_label="Rank"),
    tag("th", "Driver", scope="col"),
    (tag("th.figure", it, scope="col") for it in ("Pts", "Wins", "Cash")),
)
_YEN = ("Cash", "Yen", "Balance")


def standings_table(league: League) -> Html:
    rows = (_standing(rank, driver) for rank, driver in reports.standings(league))
    return tag("div.table.standings", tag("table", tag("thead", _HEADS), tag("tbody", rows), aria_label="Standings"))


@lru_cache(maxsize=limits.LEAGUE_DRIVERS)
def _standing(rank: int, driver: Driver) -> Html:
    note = " · ".join(
        filter(None, (driver.computer, health(driver), ", ".join(map(car_label, driver.cars)) or "no car"))
    )
    style = "unfit" if driver.dead or not driver.cars else ""
    return tag(
        "tr.leader" if rank == 1 and driver.points > 0 else "tr",
        tag("td.rank", tag("span", str(rank))),
        tag("th", small("go", f"driver-{driver.id}", driver.name, note, style), scope="row"),
        tag("td.figure.points", decimal(driver.points)),
        tag("td.figure", decimal(driver.wins)),
        tag("td.figure", yen(driver.cash)),
    )


def last_fight(league: League) -> Html | None:
    for entry, outcome in zip(reversed(league.entries), reversed(league.outcomes), strict=True):
        if isinstance(entry, Fought) and outcome.moments:
            title = " · ".join(filter(None, (entry.title, entry.date)))
            return small("go", f"entry-{entry.id}", result_of(entry, outcome.moments), title, "listed")
    return None


def results_rows(league: League) -> Iterator[reports.Row]:
    yield "Fight", "Date", "Result"
    for entry, outcome in zip(league.entries, league.outcomes, strict=True):
        if isinstance(entry, Fought) and outcome.moments:
            yield entry.title, entry.date, result_of(entry, outcome.moments)


def chart(league: League, measure: str) -> Html | None:
    """Where the leaders stood after each fight."""
    season = reports.season(league)
    if not season:
        return None
    shown = sorted({round(step * (len(season) - 1) / (_FIGHTS - 1)) for step in range(_FIGHTS)})
    leaders = [it.driver for it in reports.standings(league) if it.driver.id in season[-1][1]][:_LINES]
    # In the order that they joined, so that a driver's color does not change with their rank.
    leaders.sort(key=lambda driver: driver.id)
    start = league.state.format.starting_cash if measure == "cash" else 0
    lines = []
    for driver in leaders:
        after = ((n + 1, season[n][1].get(driver.id)) for n in shown)
        points = [(number, getattr(then, measure)) for number, then in after if then]
        lines.append((driver.name, [(0, start), *points] if points[0][0] == 1 else points))
    values = [value for _, points in lines for _, value in points]
    low = min([0, *values])
    high = max([1, *values])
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
    cells = [[_cell(line[place], head[place] in _YEN) for place in kept] for line in body]
    return tag("div.table", Table(caption, [str(head[place]) for place in kept], cells).html())


def _cell(value: str | Exact, money: bool) -> str:
    return yen(value) if money and not isinstance(value, str) else reports.cell_text(value)
