"""The tables of speed penalties and of bends."""

from collections.abc import Iterator

from ballistic.calculators.kit.table import Table, in_bands
from ballistic.core.edition import Edition
from ballistic.core.markup import tag
from ballistic.core.tables.speed import SpeedRow
from ballistic.driving.conditions import Conditions, penalties, speed_row
from ballistic.driving.maneuvers import HALF_TURN


def speed_and_maneuvering(edition: Edition) -> Table:
    rows = []
    for span, row in _speed_spans(edition):
        bending = penalties(row.up_to - 1, Conditions(), edition, bending=True)[0].value
        rows.append(
            (tag("span.span", span), _added(row.penalty), _added(bending), f"{row.max_bend}°", str(row.ram_damage))
        )

    def find(speed: int) -> int:
        return edition.speed.maneuvering.index(speed_row(speed, edition))

    header = ("mph", "Speed penalty", "On a bend", "Max. Bend", "Ram damage")
    return Table("Speed and Maneuvering", header, rows, ["bands"], find)


def bends(edition: Edition) -> Table:
    rules, widest = edition.maneuvers, edition.maneuvers.bends[-1].up_to
    rows = [(f"{span}°", f"D{row.difficulty}") for span, row in rules.bends.spans(1)]
    rows.append((f"{widest + 1}–{HALF_TURN}°, a Bootlegger's turn", f"D{rules.kinds['bootlegger'].difficulty}"))

    def find(angle: int) -> int:
        return len(rules.bends) if angle > widest else in_bands(rules.bends)(angle)

    return Table("Bends", ("Angle", "Difficulty"), rows, find=find)


def _speed_spans(edition: Edition) -> Iterator[tuple[str, SpeedRow]]:
    """The exact speeds of each row, whichever band has the edges."""
    start = 1
    for row in edition.speed.maneuvering:
        end = row.up_to if speed_row(row.up_to, edition) is row else row.up_to - 1
        yield f"{start}–{end}", row
        start = end + 1


def _added(penalty: int) -> str:
    return f"+{penalty}" if penalty else "—"
