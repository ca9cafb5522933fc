"""The tables and pictures of the Losing control chapter."""

from ballistic.calculators.kit.crashing import table_chart
from ballistic.core import limits
from ballistic.core.dice import RandomDice
from ballistic.core.edition import Edition
from ballistic.core.numbers import signed
from ballistic.core.tables.crashes import CrashRow
from ballistic.drawings.crashes import crash_pictures, fishtail
from ballistic.driving.checks import CrashDue
from ballistic.driving.crashes import whole_crash
from ballistic.driving.motion import Motion
from ballistic.driving.skids import crash_skid
from ballistic.show.parts import chart, figure, table
from ballistic.show.shown import Shown
from ballistic.widgets.answers import rule_link

_SECTIONS = {"skid": "skids", "spin": "spinout", "roll": "rollover", "vault": "rollover"}


def table_1(edition: Edition) -> Shown:
    rows = [
        (span, rule_link(_SECTIONS[row.does], row.name), _does(row, edition))
        for span, row in edition.crashes.table_1.spans(edition.crashes.dice.usual)
    ]
    return table("Crash Table 1: skids and rolls", ("Total", "Result", "The car"), rows)


def table_2(edition: Edition) -> Shown:
    crashes = edition.crashes
    rows = [
        (
            span,
            row.name,
            " + ".join(str(crashes.fishtails[swing]) for swing in row.swings) + " ft",
            "Table 1" if row.then_table_1 else "—",
        )
        for span, row in crashes.table_2.spans(crashes.dice.usual)
    ]
    return table("Crash Table 2: fishtails", ("Total", "Result", "Swing", "Then"), rows)


def bad_miss_odds(edition: Edition) -> Shown:
    return chart(table_chart(1, edition.crashes.dice.bad, None, edition))


def skids(edition: Edition) -> Shown:
    rows = []
    for grade in edition.crashes.skids:
        skid = crash_skid(grade, Motion(limits.MPH), edition)
        rows.append((_name(grade, edition), f"{skid.feet} ft", f"{skid.angle}°", f"{skid.speed_lost} mph"))
    return table("Skids", ("Skid", "Slide", "Angle", "Speed lost"), rows)


def skid_angles(edition: Edition) -> Shown:
    rows = [
        (f"{row.angle}°", f"D{row.difficulty}", f"{row.slows} mph", row.tire_damage or "—", signed(row.to_hit))
        for row in edition.crashes.skid_angles
    ]
    slows = f"Slows, per {edition.crashes.skid_length} ft"
    return table("Skid angles", ("Angle", "In a drift", slows, "Each tire", "To hit"), rows)


def regaining(edition: Edition) -> Shown:
    rows = [(_name(grade, edition), f"D{skid.regain}") for grade, skid in edition.crashes.skids.items()]
    return table("Regaining control", ("Skid that is due", "Check"), rows)


def crash_picture(result: str, speed: int, edition: Edition) -> Shown:
    """A result from Crash Table 1, followed to its end. The dice decide only damage, which is not drawn."""
    events = list(whole_crash(CrashDue(1, 0, result), Motion(speed), RandomDice(0), edition))
    caption = f"A {edition.crashes.results[result].name.lower()} at {speed} mph, followed to its end."
    return figure(caption, crash_pictures(events))


def fishtail_picture(edition: Edition) -> Shown:
    swings = edition.crashes.fishtails
    pictures = fishtail("left", swings["minor"]), fishtail("right", swings["major"])
    return figure("A minor fishtail to the left, and a major one to the right.", *pictures)


def _does(row: CrashRow, edition: Edition) -> str:
    if row.does == "skid":
        skid = edition.crashes.skids[row.result]
        return f"Slides {skid.feet} ft at {skid.angle}°"
    words = {"spin": "Spins to a stop", "roll": "Rolls over", "vault": "Flies, rolls"}[row.does]
    return f"{words} and burns" if row.burns else words


def _name(grade: str, edition: Edition) -> str:
    return edition.crashes.results[grade].name.removesuffix(" skid")
