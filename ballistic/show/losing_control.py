"""The tables and pictures of the Losing control chapter."""

from ballistic.calculators.common import tables
from ballistic.calculators.losing_control.drawings import crash_pictures, fishtail
from ballistic.calculators.losing_control.wording import table_chart
from ballistic.core.dice import RandomDice
from ballistic.core.edition import Edition
from ballistic.driving.checks import CrashDue
from ballistic.driving.crashes import whole_crash
from ballistic.driving.motion import Motion
from ballistic.show.parts import chart, figure, shown
from ballistic.show.shown import Shown


def bad_miss_odds(edition: Edition) -> Shown:
    return chart(table_chart(1, edition.crashes.dice.bad, None, edition))


def crash_picture(result: str, speed: int, edition: Edition) -> Shown:
    """A result from Crash Table 1, followed to its end. The dice decide only damage, which is not drawn."""
    events = list(whole_crash(CrashDue(1, 0, result), Motion(speed), RandomDice(0), edition))
    caption = f"A {edition.crashes.results[result].name.lower()} at {speed} mph, followed to its end."
    return figure(caption, crash_pictures(events))


def fishtail_picture(edition: Edition) -> Shown:
    swings = edition.crashes.fishtails
    pictures = fishtail("left", swings["minor"]), fishtail("right", swings["major"])
    return figure("A minor fishtail to the left, and a major one to the right.", *pictures)


def table_1(edition: Edition) -> Shown:
    return shown(tables.crash_table_1(edition))


def table_2(edition: Edition) -> Shown:
    return shown(tables.crash_table_2(edition))


def skids(edition: Edition) -> Shown:
    return shown(tables.skids(edition))


def skid_angles(edition: Edition) -> Shown:
    return shown(tables.skid_angles(edition))


def regaining(edition: Edition) -> Shown:
    return shown(tables.regaining(edition))
