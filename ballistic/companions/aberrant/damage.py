"""From a damage pool to health levels lost, and what losing them means."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from math import lcm
from typing import NamedTuple

from ballistic.companions.aberrant.pools import SIDES, ways
from ballistic.companions.aberrant.tables import State, Vehicle
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.names import check_known
from ballistic.core.numbers import check_range, counted, decimal
from ballistic.core.working import Step

KINDS = ("bashing", "lethal", "aggravated", "stun")
MOST_LEVELS = 1000
MOST_LOST = 10_000


class Damage(NamedTuple):
    """Written 37B[12]: dice, kind and adds."""

    dice: int
    kind: str
    adds: int = 0

    def __str__(self) -> str:
        return f"{self.dice}{self.kind[0].upper()}" + (f"[{self.adds}]" if self.adds else "")


class Target(NamedTuple):
    """Whatever is hit. For a person, `armor` is all their soak, with any from the vehicle around them."""

    scale: int
    armor: int
    levels: int
    vehicle: bool = True


def as_target(vehicle: Vehicle) -> Target:
    return Target(vehicle.scale, vehicle.armor, vehicle.levels)


def check_scale(name: str, scale: int, edition: Edition) -> None:
    scales = edition.aberrant.scales
    check_range(name, scale, scales[0].scale, scales[-1].scale)


def scale_of(kilograms: int, edition: Edition) -> tuple[int, Step]:
    scales = edition.aberrant.scales
    check_range("mass", kilograms, 1, scales[-1].up_to)
    scale = scales.row_for(kilograms).scale
    return scale, Step(f"{decimal(kilograms)} kg is Scale {scale}.", "ab-scale", ("ab-mass-gaps",))


def damage_scale(scale: int, adds: int, target: Target, edition: Edition) -> int:
    """Enough adds make an attack count as larger."""
    rules = edition.aberrant.damage
    return scale + rules.adds_bonus if adds >= max(1, target.scale * rules.adds_per_scale) else scale


class Blow(NamedTuple):
    """Damage that has got past Armor and is ready to roll. `smaller` is by how many Scales its source is."""

    damage: Damage
    target: Target
    smaller: int


def soak(damage: Damage, scale: int, target: Target, edition: Edition) -> Blow:
    """`scale` is that of the source, with any Area."""
    check_known("kind", damage.kind, KINDS, "kind")
    check_scale("target-scale", target.scale, edition)
    for name, value in ("damage", damage.dice), ("adds", damage.adds), ("armor", target.armor):
        check_range(name, value, 0, limits.DICE)
    adds = max(0, damage.adds - max(0, target.armor - damage.dice))
    left = Damage(max(0, damage.dice - target.armor), damage.kind, adds)
    if damage.kind == "stun" and target.vehicle:
        left = Damage(0, damage.kind)
    return Blow(left, target, target.scale - damage_scale(scale, damage.adds, target, edition))


def levels_lost(blow: Blow, successes: int, edition: Edition) -> int:
    rules = edition.aberrant.damage
    levels = successes + blow.damage.adds
    if blow.damage.kind == "bashing" and blow.target.vehicle:
        levels //= rules.bashing_per_level
    if blow.smaller >= rules.halved_from:
        levels //= rules.halved_by
    return min(levels, rules.pinprick) if blow.smaller >= rules.pinprick_from else levels


def blow_steps(blow: Blow, edition: Edition) -> list[Step]:
    rules = edition.aberrant.damage
    (damage, target, smaller) = blow
    if damage.kind == "stun" and target.vehicle:
        return [Step("Vehicles ignore stun.", "ab-damage")]
    rulings: tuple[str, ...] = ("ab-soak", "ab-base-adds") if damage.adds else ("ab-soak",)
    if not target.vehicle:
        rulings += ("ab-passenger-soak",)
    if not (damage.dice or damage.adds):
        return [Step(f"Armor {target.armor} stops it all.", "ab-damage", rulings)]
    steps = [Step(f"Armor {target.armor} leaves {damage} to roll.", "ab-damage", rulings)]
    if damage.kind == "bashing" and target.vehicle:
        text = f"Every {rules.bashing_per_level} levels of bashing cost one health level, rounded down."
        steps.append(Step(text, "ab-damage"))
    if smaller >= rules.halved_from:
        most = f", and can be no more than {rules.pinprick}" if smaller >= rules.pinprick_from else ""
        cut = f"divided by {rules.halved_by} and rounded down"
        text = f"The source is {smaller} Scales smaller, so the loss is {cut}{most}."
        steps.append(Step(text, "ab-vulnerability"))
    return steps


def loss_odds(blows: Mapping[Blow | None, Fraction], edition: Edition) -> dict[int, Fraction]:
    """The chance of each number of levels lost, given the chance of each blow. None is a miss."""
    # Adding fractions of a hundred digits is slow, so every chance is counted in one unit.
    each = {blow: Fraction(chance, SIDES ** (blow.damage.dice if blow else 0)) for blow, chance in blows.items()}
    unit = lcm(*(chance.denominator for chance in each.values()))
    counts = Counter[int]()
    for blow, chance in each.items():
        weight = int(chance * unit)
        losses = ways(blow.damage.dice, partial(levels_lost, blow, edition=edition), edition) if blow else {0: 1}
        for lost, count in losses.items():
            counts[lost] += weight * count
    return {lost: Fraction(counts[lost], unit) for lost in sorted(counts)}


def mean_loss(odds: Mapping[int, Fraction]) -> Fraction:
    return sum((lost * chance for lost, chance in odds.items()), Fraction(0))


def state_spans(levels: int, edition: Edition) -> list[tuple[State, int, int | None]]:
    """Each state that a vehicle can be in, with the fewest and the most levels lost in it. The last has no most."""
    check_range("levels", levels, 1, MOST_LEVELS)
    spans = list[tuple[State, int, int | None]]()
    fewest = 0
    for state in edition.aberrant.states.values():
        if state.up_to is None and state.under is None:
            return [*spans, (state, fewest, None)]
        most = (state.under * levels - 1 if state.under else (state.up_to or 0) * levels) // 100
        if most >= fewest:
            spans.append((state, fewest, most))
            fewest = most + 1
    return spans


def state_of(lost: int, levels: int, edition: Edition) -> State:
    check_range("lost", lost, 0, MOST_LOST)
    return next(state for state, _, most in state_spans(levels, edition) if most is None or lost <= most)


class Condition(NamedTuple):
    """`hours` is None for a vehicle past repair."""

    state: State
    hours: int | None
    steps: list[Step]


def condition(lost: int, levels: int, edition: Edition) -> Condition:
    state = state_of(lost, levels, edition)
    text = f"{lost} of {levels} levels is {decimal(Fraction(100 * lost, levels), 1)}%: {state.name.lower()}."
    steps = [Step(text, "ab-condition", ("ab-bands",))]
    if state.maneuver:
        fast = "It cannot pass safe speed." if state.safe_speed_only else f"Maximum speed adds {state.at_max_speed}."
        text = f"Maneuver rolls are at +{state.maneuver} difficulty, and others at +{state.all_rolls}. {fast}"
        steps.append(Step(text, "ab-condition", ("ab-penalties",)))
    if state.hours is None:
        return Condition(state, None, steps)
    text = f"Repairs take {counted(state.hours, 'hour')} a level, {decimal(state.hours * lost)} in all."
    return Condition(state, state.hours * lost, [*steps, Step(text, "ab-repairs", ("ab-repair",))])
