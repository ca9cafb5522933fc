"""What the summary says of crashes: the modifier to a table that it leaves out, and the gear that saves wounds."""

import math
from typing import NamedTuple

from ballistic.companions.top_secret.checks import Ending, check_rating
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range, decimal, rounding, signed, steps_begun
from ballistic.core.working import Step, Term, Working


class Wounds(NamedTuple):
    taken: int
    sum: Working[int]
    steps: tuple[Step, ...]


def speed_modifier(speed: int, edition: Edition) -> int:
    """What speed adds to a Crash Table roll. In a head-on collision, `speed` is the sum of both."""
    check_range("speed", speed, 0, 2 * limits.MPH)
    rules = edition.top_secret.fast_crashes
    return max(0, steps_begun(speed - rules.over, rules.step))


def crash(
    speed: int,
    edition: Edition,
    *,
    id: str = "crash",
    name: str = "Crash",
    plus: int = 0,
    plus_rounded: bool = False,
    good: bool = False,
    rulings: tuple[str, ...] = (),
) -> Ending:
    """A Crash Table roll falls due. `plus` is any modifier besides the one for high speed."""
    for_speed = speed_modifier(speed, edition)
    modifier = plus + for_speed
    how = f"at {signed(modifier)}" if modifier else "with no modifier"
    how += ", with speed rounded up" if for_speed or plus_rounded else ""
    step = Step(f"Roll on the rulebook's Crash Table {how}.", "ts-crashes", ("ts-crash-table", *rulings))
    return Ending(id, name, step, good, modifier)


def wounds_taken(
    wounds: int,
    location: int,
    edition: Edition,
    *,
    belt: bool = False,
    bag: bool = False,
    helmet: bool = False,
    from_side: bool = False,
) -> Wounds:
    """What is left of the Crash Table's `wounds` to one hit location."""
    rules = edition.top_secret.safety
    ruled = ("ts-safety",)
    check_rating("wounds", wounds)
    check_range("location", location, 0, rules.last_location)
    terms = [Term("Crash Table", wounds, "ts-crashes")]
    steps = []
    if belt:
        terms.append(Term("seat belt", -rules.belt, "ts-safety", ruled))
    if bag and location in rules.bag_locations:
        terms.append(Term("air bag", -(rules.bag_from_side if from_side else rules.bag), "ts-safety", ruled))
    elif bag:
        steps.append(Step(f"An air bag does not cover location {location}.", "ts-safety"))
    working = Working(*terms)
    taken = max(0, working.total)
    if helmet and location == rules.head_location:
        before = taken
        taken = math.ceil(exact := taken * rules.helmet_share)
        text = f"The helmet cuts {decimal(before)} to {taken}{rounding(exact, taken)}."
        steps.append(Step(text, "ts-safety", (*ruled, "ts-dice")))
    elif helmet:
        steps.append(Step(f"A helmet covers only the head, location {rules.head_location}.", "ts-safety", ("ts-dice",)))
    return Wounds(taken, working, tuple(steps))
