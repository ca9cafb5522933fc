"""Pools and cars as inputs. A `prefix` such as "rival-" tells one driver's from another's."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.kit import Chart, Choice, Input, Number, Rolls, Texts, bar
from ballistic.companions.wild_talents.pools import HEIGHTS, Pool, make_pool
from ballistic.companions.wild_talents.vehicles import Car, Damage, make_car
from ballistic.core.dice import D10
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of
from ballistic.core.numbers import signed

# The rules hold each value to the edition's own limit.
MOST = 30
ROLL = Rolls(die=D10)
_BOXED = ("outer-body", "wheel", "chassis", "front-end", "drive-train")
_KINDS = ("shock", "killing")


class Stat(Choice):
    """Speed, Handling or Durability."""

    def __init__(self, name: str, label: str, *, when: Callable[[Texts], bool] | None = None, group: str = "") -> None:
        super().__init__(name, label, "0", _stat_range, when=when, group=group)

    def parse(self, text: str, edition: Edition) -> str:
        return super().parse(text.strip().removeprefix("+"), edition)


def _stat_range(edition: Edition) -> dict[str, str]:
    stats = edition.wild_talents.stats
    return {str(value): signed(value) for value in range(stats.lowest, stats.highest + 1)}


def height_input(name: str, label: str, default: int) -> Number:
    return Number(name, label, default, HEIGHTS[0], HEIGHTS[-1])


class Width(Number):
    def __init__(self) -> None:
        super().__init__("width", "Width", 3, 0, MOST)

    def parse(self, text: str, edition: Edition) -> int | Fraction:
        dice = edition.wild_talents.dice
        return Number(self.name, self.label, None, dice.narrowest, dice.most).parse(text, edition)


def crash_inputs(when: Callable[[Texts], bool] | None = None) -> tuple[Input, ...]:
    """The kind of collision, and the speeds that count in it."""
    head_on = only_for("kind", "head-on")
    return (
        Choice("kind", "Collision", "rear-end", lambda e: names_of(e.wild_talents.collisions.kinds), when=when),
        Choice("speed", "Rammer's speed", "city", _speeds, when=when),
        Choice("target-speed", "Target's speed", "city", _speeds, when=lambda t: head_on(t) and (not when or when(t))),
    )


def _speeds(edition: Edition) -> dict[str, str]:
    return names_of(edition.wild_talents.collisions.speeds)


def special_dice(prefix: str, group: str) -> tuple[Input, ...]:
    names = {"hard": "Hard dice", "wiggle": "Wiggle dice", "lost-wheels": "Wheels lost"}
    return tuple(Number(prefix + name, label, 0, 0, MOST, group=group) for name, label in names.items())


def pool_from(given: Mapping[str, Any], prefix: str, edition: Edition) -> Pool:
    special = {name: given[prefix + name] for name in ("hard", "wiggle", "lost_wheels")}
    return make_pool(given[f"{prefix}dice"], edition, **special)


def damage_inputs(group: str, prefix: str = "", locations: tuple[str, ...] = _BOXED) -> tuple[Input, ...]:
    return tuple(
        Number(f"{prefix}{at}-{kind}", f"{at.replace('-', ' ')} {kind}".title(), 0, 0, MOST, group=group)
        for at in locations
        for kind in _KINDS
    )


def car_from(given: Mapping[str, Any], edition: Edition, prefix: str = "", **stats: str) -> Car:
    marked = {at: Damage(*(given.get(f"{prefix}{at}_{kind}".replace("-", "_"), 0) for kind in _KINDS)) for at in _BOXED}
    return make_car(edition, marked=marked, **{name: int(value) for name, value in stats.items()})


def box_facts(car: Car) -> dict[str, dict[str, int]]:
    return {at: damage._asdict() for at, damage in car.marked.items() if any(damage)}


def width_chart(caption: str, odds: Mapping[int, Fraction], none: str, rolled: int | None) -> Chart:
    rows = [
        bar(f"Width {width}" if width else none, chance, bool(width) if rolled is None else width == rolled)
        for width, chance in sorted(odds.items())
        if chance
    ]
    return Chart("odds.rows", caption, rows)
