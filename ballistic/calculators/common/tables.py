"""The tables that the chapters, the referee's screen and the printed reference all show."""

from collections.abc import Iterator

from ballistic.calculators.kit.table import Table, in_bands
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.markup import rule_link, tag
from ballistic.core.numbers import decimal, signed
from ballistic.core.tables.crashes import CrashRow
from ballistic.core.tables.speed import Severity, SpeedRow
from ballistic.driving.conditions import Conditions, penalties, speed_row
from ballistic.driving.distance import Scale, travel
from ballistic.driving.maneuvers import HALF_TURN
from ballistic.driving.motion import Motion
from ballistic.driving.skids import crash_skid


def collision_hazards(edition: Edition) -> Table:
    bands = edition.hazards.damage
    rows = [(span, severity(row)) for span, row in bands.spans()]
    return Table("Collision damage as a hazard", ("Damage taken", "Check"), rows, find=in_bands(bands))


def severity(row: Severity) -> str:
    """The check that a row asks for, in a word or two."""
    if row.crash:
        return "Straight to Crash Table 1"
    return "None" if row.difficulty is None else f"D{row.difficulty}"


def distances(scale: Scale, edition: Edition) -> Table:
    moves = [travel(speed, scale, edition) for speed in edition.speed.distance.listed_speeds]
    rows = [
        (f"{move.speed} mph", decimal(move.inches), decimal(move.centimetres, 1), decimal(move.feet, 0))
        for move in moves
    ]
    positions = {move.speed: position for position, move in enumerate(moves)}

    def find(speed: int) -> int | None:
        return positions.get(travel(speed, scale, edition).rounded_speed)

    return Table(f"One turn's move at {scale}", ("Speed", "Inches", "cm", "Game feet"), rows, ["speed-table"], find)


def braking(edition: Edition) -> Table:
    rules = edition.speed.braking
    rows = [(f"{span.replace('+', f'–{rules.limit}')} mph", severity(row)) for span, row in rules.bands.spans(1)]
    rows.append((f"Over {rules.limit} mph", "Not possible"))

    def find(shed: int) -> int:
        return len(rules.bands) if shed > rules.limit else in_bands(rules.bands)(shed)

    return Table("Braking", ("Speed shed in one turn", "Check"), rows, find=find)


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
    rules = edition.maneuvers
    widest = edition.maneuvers.bends[-1].up_to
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
    grades = list(edition.crashes.skids)
    rows = []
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


def targeting(edition: Edition) -> Table:
    rules = edition.combat.targeting
    weather = edition.hazards.weather
    speeds = {row: f"Net speed {span} mph" for span, row in rules.net_speed.spans() if row.to_hit}
    conditions = [
        ("Target's left or right side", rules.side),
        ("Aimed at a part", rules.aimed),
        *((f"{body.name} body", body.size) for body in edition.catalogue.bodies.values() if body.size),
        ("Target is stopped", rules.target_stopped),
        ("Firer is stopped", rules.firer_stopped),
        *((what, row.to_hit) for row, what in speeds.items()),
        ("Through smoke", rules.smoke),
        ("Behind concealment, such as plywood", rules.concealment),
        *((weather[key].name, penalty) for key, penalty in rules.weather.items()),
        ("Fog", rules.fog),
    ]
    rows = [*((what, signed(by)) for what, by in conditions), ("Night", f"Penalties ×{rules.night_multiplier}")]

    def find(net_speed: int) -> int | None:
        what = speeds.get(rules.net_speed.row_for(net_speed))
        return next((position for position, row in enumerate(rows) if row[0] == what), None)

    return Table("Targeting conditions", ("Condition", "To hit"), rows, find=find)


def weights(edition: Edition) -> Table:
    bands = edition.combat.collisions.weights
    rows = [(f"{span} lb", f"×{decimal(row.factor)}") for span, row in bands.spans(1)]
    whose = "Striker's weight" if edition.switch("ram-weight") == "striker" else "Weight of the car that deals it"
    return Table("Weight", (whose, "Damage"), rows, ["ram-weight"], in_bands(bands))


def dropped_distances(edition: Edition) -> Table:
    from ballistic.combat.dropped import distance_terms  # brings in whole cars, which no other table needs

    bands = edition.combat.dropped.distances
    visible = [load for load in edition.catalogue.loads.values() if load.easier_by]
    rows = []
    feet = 0
    for span, band in bands.spans():
        easier = (sum(term.value for term in distance_terms(load, feet, edition)) for load in visible)
        rows.append((f"{span} ft", f"D{band.difficulty}", *(f"D{total}" if total > 0 else "—" for total in easier)))
        feet = (band.up_to or 0) + 1
    header = ("Distance", "Difficulty", *(load.name for load in visible))
    return Table("Avoiding a dropped weapon", header, rows, find=in_bands(bands))
