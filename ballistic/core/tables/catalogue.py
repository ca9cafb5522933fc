"""Everything that can be bought for a car, and the power and weight table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ballistic.core.errors import InputError, Mistakes
from ballistic.core.lookup import Bands, Index
from ballistic.core.names import Reference, quoted, slug, unknown_ids
from ballistic.core.nodes import Node
from ballistic.core.numbers import read_whole
from ballistic.core.tables.equipment import Accessory, Ammunition, Dispenser, Drum, Gun, Load, Modifier, Mount, Rocket
from ballistic.core.tables.parts import (
    Body,
    Chassis,
    FuelTank,
    Layout,
    Material,
    Option,
    Part,
    Powerplant,
    Protection,
    RunningGear,
    Upgrade,
)


class Cell(NamedTuple):
    """Written 120/25, or X for a car that cannot move."""

    top_speed: int
    acceleration: int

    @classmethod
    def parse(cls, text: str) -> "Cell":
        if slug(text) == "x":
            return cls(0, 0)
        if text.count("/") != 1:
            raise InputError(f"{quoted(text)} is neither X nor a top speed and acceleration such as 120/25")
        return cls(*map(read_whole, text.split("/")))

    def __str__(self) -> str:
        return f"{self.top_speed}/{self.acceleration}"


@dataclass(frozen=True)
class Column:
    up_to: int
    mpg_penalty: int


@dataclass(frozen=True)
class PerformanceTable:
    lightest: int
    columns: Bands[Column]
    rows: Index[tuple[Cell, ...]]
    electric_bonus: int
    electric_cap: int
    turbo_power: tuple[int, ...]
    turbo_mpg: int
    overweight_rounding: int
    overweight_step: int
    overweight_penalty: int
    speed_step: int
    least_mpg: int
    handling_dice: int
    cruising: Index[Fraction]

    def __post_init__(self) -> None:
        for power, cells in self.rows.items():
            if not power.isdecimal() or len(cells) != len(self.columns):
                raise InputError(f"row {quoted(power)} needs a whole power and {len(self.columns)} cells")
        if not self.rows or any(low >= high for low, high in pairwise(self.powers)):
            raise InputError("rows must go from the least power to the most")
        if min(self.overweight_rounding, self.overweight_step, self.speed_step) < 1:
            raise InputError("overweight-rounding, overweight-step and speed-step must be 1 or more")

    @cached_property
    def powers(self) -> tuple[int, ...]:
        return tuple(map(int, self.rows))


_ASSUMED = (
    *(("layouts", "front"), ("chassis", "medium"), ("suspensions", "standard"), ("tires", "standard")),
    *(("accessories", "roll-cage"), ("accessories", "super-shocks")),
)


@dataclass(frozen=True)
class Sample:
    """About a car in `data/cars/`. One with no `printed` figures is this edition's design."""

    role: str
    budget: int | None = None
    printed: Index[int] = Index()  # noqa: RUF009
    printed_chassis: str = ""
    repair: str = ""
    differences: str = ""


@dataclass(frozen=True)
class Catalogue:
    bodies: Index[Body]
    options: Index[Option]
    layouts: Index[Layout]
    chassis: Index[Chassis]
    motors: Index[Powerplant]
    engines: Index[Powerplant]
    upgrades: Index[Upgrade]
    fuel_tanks: Index[FuelTank]
    suspensions: Index[RunningGear]
    suspension_modifiers: Index[RunningGear]
    tires: Index[RunningGear]
    tire_modifiers: Index[RunningGear]
    materials: Index[Material]
    treatments: Index[Protection]
    windows: Index[Protection]
    window_modifiers: Index[Protection]
    wheelguards: Protection
    component_armor: Protection
    fireproof_insulation: Protection
    guns: Index[Gun]
    ammunition: Index[Ammunition]
    ammo_types: Index[Modifier]
    drums: Index[Drum]
    rockets: Index[Rocket]
    rocket_modifiers: Index[Modifier]
    dispensers: Index[Dispenser]
    loads: Index[Load]
    load_modifiers: Index[Modifier]
    mounts: Index[Mount]
    firelink: Part
    accessories: Index[Accessory]
    supplies: Index[Part]
    performance: PerformanceTable
    salvage_penalty: int
    cb_miles: int
    samples: Index[Sample]
    starter: Node

    def parts(self) -> Iterator[tuple[str, str, Part]]:
        """Every part, after the name of its list and its id."""
        for field in fields(self):
            name = field.name.replace("_", "-")
            value = getattr(self, field.name)
            rows = value if isinstance(value, Index) else {name: value}
            yield from ((name, key, row) for key, row in rows.items() if isinstance(row, Part))

    def requirable(self) -> dict[str, Part]:
        """The parts that `needs`, `excludes` and `jams` can name."""
        lists = self.options, self.upgrades, self.rocket_modifiers, self.load_modifiers, *self._equipment
        return {key: part for parts in lists for key, part in parts.items()}

    def fired_as(self, ammunition: str) -> Gun | Rocket | None:
        """A launcher fires as its rocket does, or as the vehicle gun that takes the same ammunition."""
        guns = (gun for gun in self.guns.values() if gun.ammunition == ammunition)
        return self.rockets.get(ammunition) or next(guns, None)

    @property
    def _equipment(self) -> tuple[Mapping[str, Part], ...]:
        return self.guns, self.rockets, self.dispensers, self.mounts, self.accessories

    def __post_init__(self) -> None:
        faults = unknown_ids(self._references())
        # These lists share a place in the car file, so an id in two of them would be ambiguous.
        for lists in self._equipment, (self.motors, self.engines), (self.materials, self.treatments):
            ids = [key for parts in lists for key in parts]
            faults += [
                (f"{kind}.{key}", "", "is the id of two parts")
                for kind, key, part in self.parts()
                if ids.count(key) > 1 and any(parts.get(key) is part for parts in lists)
            ]
        faults += [
            (kind, "", f'needs "{key}", which the rules take for granted')
            for kind, key in _ASSUMED
            if key not in getattr(self, kind)
        ]
        if faults:
            raise Mistakes(faults)

    def _references(self) -> Iterator[Reference]:
        requirable = self.requirable()
        for kind, key, part in self.parts():
            owner = f"{kind}.{key}"
            yield owner, part.needs + part.excludes, requirable
            match part:
                case Body():
                    yield owner, part.options, self.options
                    yield owner, part.built_in_armor, self.materials
                case Upgrade():
                    yield owner, part.units, [*self.motors, *self.engines]
                    yield owner, filter(None, [part.tank]), self.accessories
                case Protection() if kind in ("windows", "component-armor"):
                    yield f"{owner}.acts-as", [part.acts_as or "(none)"], self.materials
                case Gun():
                    yield owner, [part.ammunition], self.ammunition
                case Ammunition():
                    yield owner, part.types, self.ammo_types
                    yield owner, filter(None, [part.drum]), self.drums
                case Dispenser():
                    yield owner, part.loads, self.loads
                case Modifier():
                    yield owner, part.fits, self.loads
                case Accessory():
                    yield owner, part.jams, requirable
                case Mount():
                    yield owner, part.refuses, [*self.guns, *self.rockets, "gun", "rocket"]
                    for position in part.positions.values():
                        yield owner, position.needs + position.excludes, requirable
        for key, sample in self.samples.items():
            yield f"samples.{key}", filter(None, [sample.printed_chassis]), self.chassis
