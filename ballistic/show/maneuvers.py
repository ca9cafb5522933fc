"""The tables and pictures of the Maneuvers chapter."""

from ballistic.core.edition import Edition
from ballistic.core.tables.maneuvers import ManeuverKind
from ballistic.drawings.maneuvers import maneuver_picture
from ballistic.drawings.markup import tag
from ballistic.driving.conditions import Conditions, penalties, speed_row
from ballistic.driving.maneuvers import HALF_TURN, Maneuver, plan_maneuver
from ballistic.show.parts import figure, table
from ballistic.show.shown import Shown


def kinds(edition: Edition) -> Shown:
    rows = [
        (row.name, _difficulty(row), f"Over {row.over} mph" if row.over else "Any")
        for row in edition.maneuvers.kinds.values()
    ]
    return table("The maneuvers", ("Maneuver", "Difficulty", "Speed"), rows, ["shunt"])


def speed_and_maneuvering(edition: Edition) -> Shown:
    rows = []
    for span, row in edition.speed.maneuvering.spans(1):
        bending = penalties(row.up_to - 1, Conditions(), edition, bending=True)[0].value
        rows.append(
            (tag("span.span", span), _added(row.penalty), _added(bending), f"{row.max_bend}°", str(row.ram_damage))
        )
    header = ("mph", "Speed penalty", "On a bend", "Max. Bend", "Ram damage")
    return table("Speed and Maneuvering", header, rows, ["bands"])


def bends(edition: Edition) -> Shown:
    rules = edition.maneuvers
    rows = [(f"{span}°", f"D{row.difficulty}") for span, row in rules.bends.spans(1)]
    sharpest = f"{rules.bends[-1].up_to + 1}–{HALF_TURN}°, a Bootlegger's turn"
    return table("Bends", ("Angle", "Difficulty"), [*rows, (sharpest, f"D{rules.kinds['bootlegger'].difficulty}")])


def drawn(caption: str, speed: int, edition: Edition, *maneuvers: Maneuver) -> Shown:
    plans = (plan_maneuver(move, speed, edition.maneuvers.least_drive, Conditions(), edition) for move in maneuvers)
    max_bend = speed_row(speed, edition).max_bend
    return figure(f"{caption} at {speed} mph.", *(maneuver_picture(plan, max_bend) for plan in plans))


def _difficulty(row: ManeuverKind) -> str:
    parts = [f"D{row.difficulty}"] * bool(row.difficulty) + ["skid"] * row.skids + ["bend"] * row.bends
    return "By angle" if parts == ["bend"] else " + ".join(parts).capitalize()


def _added(penalty: int) -> str:
    return f"+{penalty}" if penalty else "—"
