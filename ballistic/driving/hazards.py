"""What the road, and damage to the car, ask of a driver."""

from dataclasses import dataclass

from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import Exact, check_range, decimal, steps_begun
from ballistic.core.tables.speed import Severity
from ballistic.core.working import Step, Term, Working
from ballistic.driving.checks import Check, CrashDue, direct_crash
from ballistic.driving.conditions import Conditions, penalties
from ballistic.driving.distance import check_speed
from ballistic.driving.motion import TIRES


@dataclass(frozen=True)
class Hazard:
    """What is due: a `check`, a `crash` with no check, or neither.

    A car cannot cross what is `impassable`: it drowns in water, and rams the far wall of a ditch at its own speed.
    """

    check: Check | None = None
    crash: CrashDue | None = None
    impassable: bool = False
    speed_lost: int = 0
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Jump:
    feet: int
    step: Step


def hazard(
    base: Term[int], speed: int, road: Conditions, edition: Edition, *, terrain: bool = False, table: int = 1
) -> Hazard:
    """Any hazard, from its own difficulty. Shock absorbers help with one that is part of the `terrain`."""
    edition.crashes.table(table)
    terms = [base, *penalties(speed, road, edition)]
    if not speed:
        return Hazard(steps=(Step("A stopped car makes no check.", "hazards", ("chains",)),))
    if terrain and road.terrain_relief:
        terms.append(Term("shocks", -road.terrain_relief, "hazards", ("shocks",)))
    return Hazard(Check(f"the {base.label} check", Working(*terms), table))


def banded_hazard(
    band: Severity,
    base: Term[int],
    speed: int,
    road: Conditions,
    edition: Edition,
    *,
    terrain: bool = False,
    table: int = 1,
) -> Hazard:
    """The hazard in a band of a table. `base` names it, and takes its value from the band."""
    checked = hazard(replace(base, value=band.difficulty or 0), speed, road, edition, terrain=terrain, table=table)
    if band.difficulty is not None or not speed:
        return checked
    if not band.crash:
        return Hazard(steps=(Step("No check is needed.", base.rule),))
    due = direct_crash(table, edition)
    return Hazard(crash=due, steps=(Step(f"No check can save it: {due}.", base.rule, ("which-table",)),))


def road_hazard(kind: str, speed: int, road: Conditions, edition: Edition, *, table: int = 1) -> Hazard:
    row = edition.hazards.road.pick("hazard", kind)
    base = Term(row.name.lower(), row.difficulty, "hazards")
    return hazard(base, speed, road, edition, terrain=row.terrain, table=table)


def water_hazard(inches: int, speed: int, road: Conditions, edition: Edition, *, name: str = "The car") -> Hazard:
    """One turn of driving through water that is `inches` deep."""
    check_range("depth", inches, 1, LARGEST)
    water = edition.hazards.water
    base = Term("water", 0, "water", ("deep-water",) if inches > water.deepest else ())
    wading = banded_hazard(water.depths.row_for(inches), base, speed, road, edition, terrain=True)
    deepest = water.deepest_off_road if road.off_road_suspension else water.deepest
    if inches > deepest:
        text = f"{name} can cross {deepest} inches of water at most. Its powerplant drowns and loses power."
        wading = Hazard(impassable=True, steps=(Step(text, "water", ("deep-water",)),))
    lost = min(water.slows, speed)
    slows = (Step(f"{name} loses {lost} mph to the water this turn.", "water"),) if lost else ()
    return replace(wading, speed_lost=lost, steps=wading.steps + slows)


def damage_hazard(damage: int, speed: int, road: Conditions, edition: Edition, *, table: int = 1) -> Hazard:
    """After `damage` from a collision. The target of a rear-end or rear-corner ram uses `table` 2."""
    check_range("damage", damage, 0, LARGEST)
    band = edition.hazards.damage.row_for(damage)
    return banded_hazard(band, Term("collision", 0, "damage-hazards"), speed, road, edition, table=table)


def blowout_hazard(tires: int, speed: int, road: Conditions, edition: Edition, *, table: int = 1) -> Hazard:
    """After losing that many tires at once."""
    check_range("tires", tires, 1, len(TIRES))
    base = Term("blowout", tires * edition.hazards.blowout, "damage-hazards", ("blowout-hazard",) if tires > 1 else ())
    return hazard(base, speed, road, edition, table=table)


def ditch_hazard(feet: Exact, speed: int, road: Conditions, edition: Edition, *, name: str = "The car") -> Hazard:
    """Driving, with no ramp, at a ditch that is `feet` across."""
    if feet <= 0:
        raise InputError(f"width must be more than 0, not {decimal(feet)}", "width")
    ditches = edition.hazards.ditches
    band = (ditches.narrow if feet < ditches.narrow_under else ditches.wide).row_for(speed)
    crossing = banded_hazard(band, Term("ditch", 0, "ditches", ("ditch",)), speed, road, edition, terrain=True)
    if feet > ditches.widest:
        why = f"A ditch wider than {decimal(ditches.widest)} ft needs a ramp."
    elif speed and not crossing.check and not crossing.crash:
        why = f"{speed} mph is too slow to clear {decimal(feet)} ft."
    else:
        return crossing
    falls = f" {name} falls in, and collides with the far wall." if speed else ""
    return Hazard(impassable=True, steps=(Step(why + falls, "ditches", ("ditch",)),))


def ramp_jump(speed: int, edition: Edition, *, name: str = "The car") -> Jump:
    check_speed(speed)
    ramp = edition.hazards.ramp
    strides = max(speed - ramp.over, 0) // ramp.per
    feet = strides * ramp.feet
    text = f"{name} flies {feet} ft at {speed} mph: {ramp.feet} for each full {ramp.per} mph over {ramp.over}."
    if not strides:
        text = f"A car needs {ramp.over + ramp.per} mph to fly off a ramp."
    return Jump(feet, Step(text, "ramps", ("ramp",)))


def ramp_hazard(gap: int, speed: int, edition: Edition, *, name: str = "The car") -> Hazard:
    """Driving up a ramp at a `gap` of that many feet, which may be none."""
    check_range("gap", gap, 0, LARGEST)
    jump = ramp_jump(speed, edition, name=name)
    if jump.feet >= gap or not speed:
        return Hazard(steps=(jump.step,))
    text = f"That is {gap - jump.feet} ft short of the far side. {name} falls in, and collides with the far wall."
    return Hazard(impassable=True, steps=(jump.step, Step(text, "ramps", ("ramp",))))


def speed_to_clear(feet: int, edition: Edition) -> int:
    """The lowest speed at which a ramp throws a car that far."""
    check_range("gap", feet, 1, LARGEST)
    ramp = edition.hazards.ramp
    return ramp.over + ramp.per * steps_begun(feet, ramp.feet)
