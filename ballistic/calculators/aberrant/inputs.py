"""The inputs, words and charts that Aberrant's calculators share."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.kit import Chart, Choice, Input, Number, Rolls, Texts, bar
from ballistic.companions.aberrant.damage import MOST_LEVELS, Target, as_target, state_of
from ballistic.companions.aberrant.pools import chances_of_at_least, mean_successes
from ballistic.companions.aberrant.tables import Vehicle
from ballistic.core import limits
from ballistic.core.dice import D10
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of
from ballistic.core.numbers import counted, steps_begun

D10_PAD = Rolls(die=D10)
# Half of the most that can be rolled, which leaves room for bonus dice.
MOST = limits.DICE // 2
TARGET_STATS = {"target-scale", "armor", "levels"}
_BARS = 7


def vehicle_input(name: str, label: str, default: str, **others: str) -> Choice:
    return Choice(name, label, default, lambda e: names_of(e.aberrant.vehicles) | others)


def unlisted(**stats: set[str]) -> Callable[[Texts], Texts]:
    """Infers that an input means an unlisted vehicle, if any of its `stats` is given."""
    return lambda given: {name: "other" for name, names in stats.items() if names & set(given)}


class ScaleInput(Number):
    def __init__(self, name: str, label: str, default: int, when: Callable[[Texts], bool]) -> None:
        super().__init__(name, label, default, 0, MOST, when=when)

    def parse(self, text: str, edition: Edition) -> int | Fraction:
        scales = edition.aberrant.scales
        return Number(self.name, self.label, None, scales[0].scale, scales[-1].scale).parse(text, edition)


def target_inputs(default: str, **others: str) -> tuple[Input, ...]:
    typed = only_for("target", "other", *others)
    return (
        vehicle_input("target", "Target", default, other="Another vehicle", **others),
        ScaleInput("target-scale", "Target's Scale", 0, typed),
        Number("armor", "Armor or soak", 4, 0, MOST, when=typed),
        Number("levels", "Health levels", 12, 1, MOST_LEVELS, when=only_for("target", "other")),
    )


def target_from(given: Mapping[str, Any], edition: Edition) -> Target:
    if listed := edition.aberrant.vehicles.get(given["target"]):
        return as_target(listed)
    return Target(given["target_scale"], given["armor"], given["levels"], given["target"] == "other")


def loss_text(lost: int, target: Target, edition: Edition) -> str:
    state = f" of {target.levels}: {state_of(lost, target.levels, edition).name.lower()}" if target.vehicle else ""
    return counted(lost, "level") + state if lost else "nothing"


def loss_chart(caption: str, odds: Mapping[int, Fraction], target: Target, edition: Edition) -> Chart:
    """By the state in which it leaves an undamaged vehicle, or for a person in a few spans of levels."""
    span = steps_begun(max(odds), _BARS)
    named: dict[str, Fraction] = {}
    for lost, chance in odds.items():
        if not lost:
            name = "Unharmed"
        elif target.vehicle:
            name = state_of(lost, target.levels, edition).name
        else:
            top = steps_begun(lost, span) * span
            name = counted(lost, "level") if span == 1 else f"{top - span + 1}–{top} levels"
        named[name] = named.get(name, 0) + chance
    return Chart("odds.rows", caption, [bar(name, chance, name != "Unharmed") for name, chance in named.items()])


def successes_chart(pool: int, reroll: bool, marked: int | None, edition: Edition, *, automatic: int = 0) -> Chart:
    """The chance of at least each of a few totals around the average."""
    step = 1 + pool // 25
    first = max(1, round(mean_successes(pool, edition, reroll=reroll)) - _BARS // 2 * step)
    totals = range(first, first + _BARS * step, step)
    chances = chances_of_at_least(pool, totals[-1], edition, reroll=reroll)
    rows = [bar(f"{total + automatic}+", chances[total], total == marked) for total in totals if chances[total]]
    return Chart("odds.columns", "Chance of at least this many successes", rows)


def features(vehicle: Vehicle) -> list[str]:
    """Each of a vehicle's features as a short sentence."""
    ai = vehicle.ai
    arms = "; or ".join(filter(None, [vehicle.weapons, vehicle.or_weapons]))
    remote = ", or remote control" if ai and ai.remote else ""
    lines = [
        f"Weapons: {arms}" if arms else "",
        f"Stealth +{vehicle.stealth}" if vehicle.stealth else "",
        f"Stealth +{vehicle.missile_stealth} (awareness and missiles only)" if vehicle.missile_stealth else "",
        f"Sensors +{vehicle.sensors}d" if vehicle.sensors else "",
        f"Multiple action penalty {vehicle.assistance} less" if vehicle.assistance else "",
        f"Initiative +{vehicle.initiative}" if vehicle.initiative else "",
        f"{counted(vehicle.extra_actions, 'extra action')} a turn" if vehicle.extra_actions else "",
        f"AI pilot with Initiative {ai.initiative} and {ai.dice}d{remote}" if ai else "",
        vehicle.note,
    ]
    return [f"{line}." for line in lines if line]
