"""The Speed Phase: speeding up and slowing down."""

import math
from dataclasses import dataclass
from fractions import Fraction

from ballistic.core.edition import Edition
from ballistic.core.frozen import memoized, replace
from ballistic.core.numbers import check_range, rounding
from ballistic.core.working import Step, Term, Working
from ballistic.driving.conditions import Conditions
from ballistic.driving.distance import check_speed
from ballistic.driving.hazards import Hazard, banded_hazard


@dataclass(frozen=True)
class SpeedChange:
    """`speed` is the car's speed afterwards, whether or not it passes the check for hard braking.

    `braking` is the hazard that holds that check. A change that is not `allowed` leaves the speed as it was.
    """

    allowed: bool
    speed: int
    steps: tuple[Step, ...]
    braking: Hazard | None = None


@memoized(128)
def acceleration_on(acceleration: int, road: Conditions, edition: Edition) -> Working[int]:
    """The mph that a car can gain in a turn here. In the wet, leave the dry bonus of slicks out of `acceleration`."""
    check_speed(acceleration, "acceleration")
    terms = [Term("acceleration", acceleration, "acceleration")]
    if road.wet_slicks(edition):
        lost = min(edition.hazards.wet_slicks.acceleration_lost, acceleration)
        terms.append(Term("wet slicks", -lost, "weather", ("weather",)))
    return Working(*terms)


@memoized(128)
def top_speed_on(top_speed: int, road: Conditions, edition: Edition) -> Working[int]:
    """A car's top speed here. A sheet already counts the smaller cut that off-road suspension takes everywhere."""
    check_speed(top_speed, "top-speed")
    ground = road.ground(edition)
    terms = [Term("top speed", top_speed, "acceleration")]
    if ground.top_speed_cut and not road.off_road_suspension:
        left = math.floor(exact := top_speed * Fraction(100 - ground.top_speed_cut, 100))
        terms.append(Term(ground.name.lower() + rounding(exact, left), left - top_speed, "weather", ("top-speed",)))
    return Working(*terms)


def brake(
    speed: int, wanted: int, road: Conditions, edition: Edition, *, drive: int | None = None, name: str = "The car"
) -> SpeedChange:
    """Slow down from `speed` to `wanted`. With no `drive`, the driver is taken to be trained."""
    check_speed(speed)
    check_range("new-speed", wanted, 0, speed)
    shed = speed - wanted
    rules = edition.speed.braking
    if shed > rules.limit:
        return _refused(speed, Step(f"A car can shed {rules.limit} mph in a turn at most, not {shed}.", "braking"))
    least = edition.maneuvers.least_drive
    band = rules.bands.row_for(shed)
    if drive is not None and drive < least and (band.difficulty is not None or band.crash):
        text = f"Shedding {shed} mph is a maneuver, which needs Drive {least} or more."
        return _refused(speed, Step(text, "braking", ("untrained",)))
    due = banded_hazard(band, Term("braking", 0, "braking", ("braking",)), speed, road, edition)
    step = Step(f"{name} slows by {shed} mph, to {wanted} mph.", "braking", ("braking",) if due.check else ())
    return SpeedChange(True, wanted, (step, *due.steps), replace(due, speed_lost=shed, steps=(*due.steps, step)))


def change_speed(
    speed: int,
    wanted: int,
    acceleration: int,
    top_speed: int,
    road: Conditions,
    edition: Edition,
    *,
    drive: int | None = None,
    name: str = "The car",
) -> SpeedChange:
    """Go from `speed` to `wanted`, in a car with that acceleration and top speed."""
    check_speed(speed)
    check_speed(wanted, "new-speed")
    gain = acceleration_on(acceleration, road, edition)
    top = top_speed_on(top_speed, road, edition)
    if wanted > (most := fastest_allowed(speed, top.total, edition)):
        slow = f", so it must slow to {most} mph or less" if speed > top.total else ""
        text = f"{name}'s top speed here is {top.total} mph{slow}."
        return _refused(speed, Step(text, "acceleration", ("top-speed",) if slow else top.rulings))
    if wanted < speed:
        return brake(speed, wanted, road, edition, drive=drive, name=name)
    if wanted - speed > gain.total:
        text = f"{name} can gain {gain.total} mph in a turn at most, not {wanted - speed}."
        return _refused(speed, Step(text, "acceleration", gain.rulings))
    text = f"{name} gains {wanted - speed} mph, to {wanted} mph." if wanted > speed else f"{name} holds {speed} mph."
    return SpeedChange(True, wanted, (Step(text, "acceleration"),))


def fastest_allowed(speed: int, top_speed: int, edition: Edition) -> int:
    """A car that is already too fast, as when it leaves the road, need not brake hard to get back under the limit."""
    return max(top_speed, speed - (edition.speed.braking.bands[0].up_to or 0))


def _refused(speed: int, why: Step) -> SpeedChange:
    return SpeedChange(False, speed, (why,))
