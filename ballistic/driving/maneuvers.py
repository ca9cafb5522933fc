"""Whether a maneuver is allowed, how hard it is, and what it does."""

from collections.abc import Iterator
from dataclasses import dataclass

from ballistic.core.dice import Dice, DiceSum
from ballistic.core.drawn import Drawn
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import memoized
from ballistic.core.names import slug
from ballistic.core.numbers import Exact, check_range
from ballistic.core.tables.maneuvers import ManeuverKind
from ballistic.core.working import Step, Term, Working
from ballistic.driving.checks import Attempt, Check, CheckResult, check_drive, roll_check
from ballistic.driving.conditions import Conditions, band_rulings, penalties, speed_row
from ballistic.driving.crashes import crash
from ballistic.driving.motion import Event, Motion
from ballistic.driving.skids import skid, spin, spin_feet, spin_rounding, stopping_feet

HALF_TURN = 180
LONGEST_SKID = 1000


@dataclass(frozen=True)
class Maneuver:
    """What a driver declares. Anything that bends needs an `angle`, and a drift needs a `skid` angle too.

    A drift with no `skid_feet` skids the length that the skid table is given for. Other kinds ignore what they
    do not use. `terms` are anything else that adds to the difficulty.
    One that is `overruled` has a check, even if it is forbidden.
    """

    kind: str
    angle: int | None = None
    skid: int | None = None
    skid_feet: Exact | None = None
    terms: tuple[Term[int], ...] = ()
    overruled: bool = False


@dataclass(frozen=True)
class Effect:
    """What a successful maneuver does, in order: a step `sideways` in feet, a `bend` in degrees, then a slide.

    The slide is `slide_feet` long, and is either a skid at `skid_angle` or, if the car `spins`, a half-turn.
    """

    sideways: int
    bend: int
    slide_feet: Exact
    skid_angle: int
    spins: bool
    speed_after: int
    tire_damage: DiceSum
    to_hit: int
    steps: tuple[Step, ...]


@dataclass(frozen=True, repr=False)
class Plan(Drawn):
    """A maneuver weighed up. If it is allowed it has a `check`; if not, `forbidden` gives every reason."""

    kind: str
    name: str
    check: Check | None
    forbidden: tuple[Step, ...]
    effect: Effect

    def __repr__(self) -> str:
        return f"<Plan: {self.name}, {f'D{self.check.difficulty}' if self.check else 'not allowed'}>"

    @property
    def allowed(self) -> bool:
        return self.check is not None


@memoized(1024)
def plan_maneuver(maneuver: Maneuver, speed: int, drive: int, road: Conditions, edition: Edition) -> Plan:
    check_drive(drive)
    row = edition.maneuvers.kinds.pick("kind", maneuver.kind)
    kind = slug(maneuver.kind)
    angle = 0
    if row.bends:
        angle = _given(maneuver.angle, "angle", row)
        check_range("angle", angle, 1, HALF_TURN)
    added = penalties(speed, road, edition, bending=row.bends)
    forbidden = tuple(_objections(kind, row, angle, speed, drive, edition))
    if kind == "bend" and angle > edition.maneuvers.bends[-1].up_to:
        kind = "bootlegger"
        row = edition.maneuvers.kinds["bootlegger"]
        angle = 0
        base = [Term(row.name, row.difficulty, "bootlegger", ("bend-gap",))]
    else:
        base = list(_base_terms(kind, row, angle, maneuver, edition))
    check = Check(f"the {_words(row)}", Working(*base, *added, *maneuver.terms), fails_into=row.fails_into)
    effect = _effect(kind, row, angle, maneuver, speed, edition)
    return Plan(kind, row.name, None if forbidden and not maneuver.overruled else check, forbidden, effect)


def drive_maneuver(
    maneuver: Maneuver, car: Motion, attempt: Attempt, road: Conditions, dice: Dice, edition: Edition
) -> Iterator[CheckResult | Event]:
    """The check, and then either the maneuver or this turn's part of the crash."""
    plan = plan_maneuver(maneuver, car.speed, attempt.drive, road, edition)
    if plan.check is None:
        raise InputError(" ".join(map(str, plan.forbidden)), "kind")
    if car.rolling:
        raise InputError("a rolling car cannot maneuver", "kind")
    result = roll_check(plan.check, attempt, dice, edition)
    yield result
    if result.crash:
        yield from crash(result.crash, car, dice, edition)
        return
    effect = plan.effect
    if moves := _moves(effect.sideways, effect.bend):
        yield Event(Step(f"{car.name} {moves}.", _rule(plan.kind)), car, gist=moves)
    if effect.spins:
        yield spin(car, dice, edition, bootlegger=True)
    elif effect.skid_angle:
        yield skid(effect.skid_angle, effect.slide_feet, car, edition)


def _objections(kind: str, row: ManeuverKind, angle: int, speed: int, drive: int, edition: Edition) -> Iterator[Step]:
    if drive < edition.maneuvers.least_drive:
        text = f"A driver needs Drive {edition.maneuvers.least_drive} or more to maneuver."
        yield Step(text, "handling-check", ("untrained",))
    if not speed:
        yield Step("A stopped car cannot maneuver.", "handling-check")
    elif speed <= row.over:
        yield Step(f"A {_words(row)} needs a speed of more than {row.over} mph.", _rule(kind))
    if angle > (most := speed_row(speed, edition).max_bend):
        text = f"At {speed} mph a car can bend {most}° at most, not {angle}°."
        yield Step(text, "speed-penalty", band_rulings(speed, edition))


def _base_terms(kind: str, row: ManeuverKind, angle: int, maneuver: Maneuver, edition: Edition) -> Iterator[Term[int]]:
    if row.harder is not None:
        difficulty = row.harder if edition.switch("shunt") == "harder-major" else row.difficulty
        yield Term(_words(row), difficulty, _rule(kind), ("shunt",))
    elif row.difficulty:
        yield Term(_words(row), row.difficulty, _rule(kind), ("t-stop",) if row.stops_by else ())
    if row.skids:
        yield Term("skid", edition.crashes.skid_angle(_given(maneuver.skid, "skid", row)).difficulty, "skid-angles")
    if row.bends:
        bend = edition.maneuvers.bends.row_for(angle)
        yield Term("bend", bend.difficulty, "bend", (bend.ruling,) if bend.ruling else ())


def _effect(kind: str, row: ManeuverKind, angle: int, maneuver: Maneuver, speed: int, edition: Edition) -> Effect:
    if row.spins:
        length = spin_feet(speed, edition)
        tires = edition.crashes.spinout.tire_damage
        text = f"The car slides {length} ft and stops, facing the way it came. Each tire takes {tires} damage."
        text += spin_rounding(speed, edition)
        return Effect(0, 0, length, 0, True, 0, tires, 0, (Step(text, "bootlegger", ("spinout",)),))
    moves = _moves(row.sideways, angle)
    steps: tuple[Step, ...] = (Step(f"The car {moves}.", _rule(kind)),) if moves else ()
    skid_angle = maneuver.skid if row.skids else row.stops_by
    if skid_angle is None:
        return Effect(row.sideways, angle, 0, 0, False, speed, DiceSum(0), 0, steps)
    feet: Exact = stopping_feet(skid_angle, speed, edition)
    if row.skids:
        declared = edition.crashes.skid_length if maneuver.skid_feet is None else maneuver.skid_feet
        check_range("skid-feet", declared, 1, LONGEST_SKID)
        feet = min(feet, declared)
    slide = skid(skid_angle, feet, Motion(speed), edition)
    steps += (Step(slide.step.text, _rule(kind), ("drift" if row.skids else "t-stop",)),)
    tires = DiceSum(0, slide.tire_damage)
    return Effect(row.sideways, angle, feet, skid_angle, False, slide.after.speed, tires, slide.to_hit, steps)


def _moves(sideways: int, angle: int) -> str:
    moves = [f"moves {sideways} ft to the side"] if sideways else []
    if angle:
        moves.append(f"bends {angle}° the other way" if sideways else f"bends {angle}°")
    return ", then ".join(moves)


def _given(degrees: int | None, field: str, row: ManeuverKind) -> int:
    if degrees is None:
        raise InputError(f"a {_words(row)} needs the angle of its {'skid' if field == 'skid' else 'bend'}", field)
    return degrees


def _rule(kind: str) -> str:
    """Each maneuver has a section of the book, which the two shunts share."""
    return kind.removeprefix("major-")


def _words(row: ManeuverKind) -> str:
    """The name as it reads in mid-sentence."""
    return row.name if row.spins or row.stops_by else row.name.lower()
