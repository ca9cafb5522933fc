"""The tables and pictures of the Maneuvers chapter."""

from ballistic.calculators.common import tables
from ballistic.calculators.maneuvers.drawings import maneuver_picture
from ballistic.core.edition import Edition
from ballistic.core.tables.maneuvers import ManeuverKind
from ballistic.driving.conditions import Conditions, speed_row
from ballistic.driving.maneuvers import Maneuver, plan_maneuver
from ballistic.show.parts import figure, shown, table
from ballistic.show.shown import Shown


def kinds(edition: Edition) -> Shown:
    rows = [
        (row.name, _difficulty(row), f"Over {row.over} mph" if row.over else "Any")
        for row in edition.maneuvers.kinds.values()
    ]
    return table("The maneuvers", ("Maneuver", "Difficulty", "Speed"), rows, ["shunt"])


def drawn(caption: str, speed: int, edition: Edition, *maneuvers: Maneuver) -> Shown:
    plans = (plan_maneuver(move, speed, edition.maneuvers.least_drive, Conditions(), edition) for move in maneuvers)
    max_bend = speed_row(speed, edition).max_bend
    return figure(f"{caption} at {speed} mph.", *(maneuver_picture(plan, max_bend) for plan in plans))


def _difficulty(row: ManeuverKind) -> str:
    counts = {f"D{row.difficulty}": row.difficulty, "skid": row.skids, "bend": row.bends}
    parts = [part for part, applies in counts.items() if applies]
    return "By angle" if parts == ["bend"] else " + ".join(parts).capitalize()


def speed_and_maneuvering(edition: Edition) -> Shown:
    return shown(tables.speed_and_maneuvering(edition))


def bends(edition: Edition) -> Shown:
    return shown(tables.bends(edition))
