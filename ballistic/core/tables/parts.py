"""What every part has, and the parts that make a car stand and move. `data/catalogue/` explains the fields."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, get_args

from ballistic.core.dice import DiceSum
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.names import check_known
from ballistic.core.numbers import Count, Exact, Factor, Positive, Shift

Zone = Literal["interior", "exterior", "cargo", "engine-bay"]
Side = Literal["front", "rear", "left", "right"]
Penalty = Literal["night-driving", "night-targeting", "smoke", "weather", "window-armor"]
ZONES: tuple[Zone, ...] = get_args(Zone)
SIDES: tuple[Side, ...] = get_args(Side)
FACINGS = (*SIDES, "underbody")


@dataclass(frozen=True, kw_only=True)
class Attack:
    """What one hit does. `pierce` raises the armor's DV, so higher is better."""

    damage: DiceSum
    pierce: int = 0
    to_hit: int = 0
    blast: bool = False
    blast_radius: int = 0
    fire: bool = False
    burn_time: int = 0
    burn_damage: DiceSum | None = None
    stun: bool = False


@dataclass(frozen=True, kw_only=True)
class Listing:
    """Anything with an id in the book."""

    name: str
    summary: str
    needs: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    group: str = ""
    most: Count = 1
    repeatable: bool = False
    banned: bool = False
    referee: bool = False
    referee_decides: str = ""
    rulings: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Part(Listing):
    """Anything bought for a car."""

    cost: int = 0
    weight: int = 0
    spaces: Fraction = Fraction(0)
    cost_share: Fraction = Fraction(0)
    weight_share: Fraction = Fraction(0)
    hp: Count = 0
    hp_bonus: Shift = 0
    handling: int = 0
    dirt_handling: int | None = None
    top_speed: int = 0
    top_speed_factor: Fraction | None = None
    acceleration: int = 0
    mpg: int = 0
    fireproof: bool = False
    install: int = 0
    install_hours: Count = 0
    salvage: Literal["loose", "with-engine", "lost"] = "loose"

    def cost_on(self, base: Exact) -> Exact:
        """Its price when it modifies something that costs `base`."""
        return self.cost + self.cost_share * base if self.cost_share else self.cost

    def weight_on(self, base: Exact) -> Exact:
        return self.weight + self.weight_share * base if self.weight_share else self.weight


@dataclass(frozen=True, kw_only=True)
class Body(Part):
    max_weight: Positive
    zones: Index[int]
    size: int = 0
    options: tuple[str, ...] = ()
    built_in_armor: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if set(self.zones) != set(ZONES):
            raise InputError(f"zones must give the spaces of {', '.join(ZONES)}")


@dataclass(frozen=True, kw_only=True)
class Option(Part):
    cargo_to: Zone
    extra_spaces: int = 0


@dataclass(frozen=True, kw_only=True)
class Layout(Part):
    nose: Zone
    hit_from: Side
    cargo_lost: int = 0
    least_cargo: int = 0


@dataclass(frozen=True, kw_only=True)
class Chassis(Part):
    max_weight_share: Fraction = Fraction(0)
    modest_weight_share: Fraction | None = None


@dataclass(frozen=True, kw_only=True)
class Powerplant(Part):
    power: Positive
    base_range: int = 0
    base_mpg: int = 0


@dataclass(frozen=True, kw_only=True)
class Upgrade(Part):
    for_: Literal["motor", "engine"]
    power_bonus: Factor = Fraction(0)
    power_factor: Factor | None = None
    in_hub: bool = False
    units: tuple[str, ...] = ()
    unit_count: Count = 0
    turbo: bool = False
    lags: bool = False
    boost: int = 0
    tank: str = ""
    boost_damage: DiceSum | None = None
    cooling: int = 0


@dataclass(frozen=True, kw_only=True)
class FuelTank(Part):
    explosion: Attack | None = None


@dataclass(frozen=True, kw_only=True)
class RunningGear(Part):
    """A suspension, a set of tires, or a modifier of either."""

    list_price: int | None = None
    least_cost: int | None = None
    all_terrain: bool = False
    slick: bool = False
    fire_factor: Factor | None = None

    @property
    def replacement_cost(self) -> int:
        return self.cost if self.list_price is None else self.list_price

    def cost_on(self, base: Exact) -> Exact:
        cost = super().cost_on(base)
        return cost if self.least_cost is None else max(cost, self.least_cost)


@dataclass(frozen=True, kw_only=True)
class Material(Part):
    dv: int
    max_layers: Count


@dataclass(frozen=True, kw_only=True)
class Protection(Part):
    """A treatment of armor, or a guard for a window, wheel or component."""

    max_layers: Count = 0
    acts_as: str = ""
    per_layer: bool = False
    facings: Index[int] = Index()  # noqa: RUF009
    fire_factor: Factor = Fraction(1)
    blast_factor: Factor = Fraction(1)
    to_hit: int = 0
    opens: bool = False

    def __post_init__(self) -> None:
        for facing in self.facings:
            check_known("facing", facing, FACINGS)
