"""The tables of crashes and skids."""

from ballistic.calculators.kit.table import Table, in_bands
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.markup import rule_link
from ballistic.core.numbers import signed
from ballistic.core.tables.crashes import CrashRow
from ballistic.driving.motion import Motion
from ballistic.driving.skids import crash_skid

_SECTIONS = {"skid": "skids", "spin": "spinout", "roll": "rollover", "vault": "rollover"}


def crash_table_1(edition: Edition) -> Table:
    results = edition.crashes.table_1
    rows = [
        (span, rule_link(_SECTIONS[row.does], row.name), _does(row, edition))
        for span, row in results.spans(edition.crashes.dice.usual)
    ]
    return Table("Crash Table 1: skids and rolls", ("Total", "Result", "The car"), rows, find=in_bands(results))


def crash_table_2(edition: Edition) -> Table:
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
    return Table("Crash Table 2: fishtails", ("Total", "Result", "Swing", "Then"), rows, find=in_bands(crashes.table_2))


def skids(edition: Edition) -> Table:
    grades, rows = list(edition.crashes.skids), []
    for grade in grades:
        skid = crash_skid(grade, Motion(limits.MPH), edition)
        rows.append((skid_name(grade, edition), f"{skid.feet} ft", f"{skid.angle}°", f"{skid.speed_lost} mph"))
    return Table("Skids", ("Skid", "Slide", "Angle", "Speed lost"), rows, find=grades.index)


def skid_angles(edition: Edition) -> Table:
    crashes = edition.crashes
    rows = [
        (f"{row.angle}°", f"D{row.difficulty}", f"{row.slows} mph", row.tire_damage or "—", signed(row.to_hit))
        for row in crashes.skid_angles
    ]
    positions = {row.angle: position for position, row in enumerate(crashes.skid_angles)}
    header = ("Angle", "In a drift", f"Slows, per {crashes.skid_length} ft", "Each tire", "To hit")
    return Table("Skid angles", header, rows, find=lambda grade: positions.get(crashes.skids[grade].angle))


def regaining(edition: Edition) -> Table:
    grades = edition.crashes.skids
    rows = [(skid_name(grade, edition), f"D{skid.regain}") for grade, skid in grades.items()]
    return Table("Regaining control", ("Skid that is due", "Check"), rows, find=list(grades).index)


def skid_name(grade: str, edition: Edition) -> str:
    return edition.crashes.results[grade].name.removesuffix(" skid")


def _does(row: CrashRow, edition: Edition) -> str:
    if row.does == "skid":
        skid = edition.crashes.skids[row.result]
        return f"Slides {skid.feet} ft at {skid.angle}°"
    words = {"spin": "Spins to a stop", "roll": "Rolls over", "vault": "Flies, rolls"}[row.does]
    return f"{words} and burns" if row.burns else words
