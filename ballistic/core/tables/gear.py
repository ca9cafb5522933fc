"""People, their skills and what they carry. `data/gear/` explains the fields."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from ballistic.core.errors import Mistakes
from ballistic.core.lookup import Index
from ballistic.core.names import Reference, unknown_ids
from ballistic.core.numbers import Amount, Count, Factor, Shift
from ballistic.core.tables.parts import Attack, Listing, Penalty

Kind = Literal["pistol", "long-gun", "shotgun", "launcher", "grenade", "worn", "other"]


@dataclass(frozen=True)
class Person:
    weight: int
    spaces: int
    carry_bulk: int
    carry_weight: int
    skill_budget: int
    skill_cap: int
    default_skills: Index[int]


@dataclass(frozen=True)
class Spare:
    """One piece of ammunition outside its weapon: a single shot, or a `magazine` that holds a full load."""

    name: str
    bulk: Fraction
    magazine: bool = False


@dataclass(frozen=True, kw_only=True)
class GearItem(Listing):
    kind: Kind = "other"
    cost: Amount = 0
    weight: Fraction = Fraction(0)
    bulk: Amount = 0
    vehicle_part: str = ""

    attack: Attack | None = None
    rof: Amount = 0
    capacity: Amount = 0
    fires: str = ""
    round_cost: Fraction | None = None
    round_weight: Fraction = Fraction(0)
    spare: str = ""
    loaded: bool = True
    disposable: bool = False
    guided: bool = False
    fires_from_inside: bool = False
    one_handed: int | None = None
    one_handed_to_hit: int = 0
    thrown: int = 0
    always_stuns: bool = False
    slick_area: int = 0
    slick_turns: int = 0
    slick_load: str = "oil"

    pocket: int = 0
    pouches: Index[int] = Index()  # noqa: RUF009
    slings: tuple[Kind, ...] = ()
    sling_factor: Fraction = Fraction(1)

    armor: Count = 0
    armor_dv: int | None = None
    hp_bonus: Shift = 0
    fire_factor: Factor = Fraction(1)
    fireproof: bool = False
    collision_factor: Factor = Fraction(1)
    collision_relief: int = 0
    ignores: tuple[Penalty, ...] = ()
    skill_bonus: Index[int] = Index()  # noqa: RUF009
    to_hit: int = 0
    burn_relief: int = 0
    uses: int | None = None
    radio_miles: int = 0


@dataclass(frozen=True)
class Gear:
    person: Person
    skills: Index[Listing]
    weapons: Index[GearItem]
    equipment: Index[GearItem]
    spares: Index[Spare] = Index()  # noqa: RUF009

    @cached_property
    def items(self) -> Index[GearItem]:
        return Index({**self.weapons, **self.equipment})

    def __post_init__(self) -> None:
        items = self.items
        references: list[Reference] = [("person.default-skills", self.person.default_skills, self.skills)]
        for kind, listed in ("weapons", self.weapons), ("equipment", self.equipment):
            for key, item in listed.items():
                references += [
                    (f"{kind}.{key}", item.needs + item.excludes, items),
                    (f"{kind}.{key}.skill-bonus", item.skill_bonus, self.skills),
                    (f"{kind}.{key}.spare", filter(None, [item.spare]), self.spares),
                ]
        faults = [(f"equipment.{key}", "", "is the id of two items") for key in self.weapons if key in self.equipment]
        faults += unknown_ids(references)
        if faults:
            raise Mistakes(faults)
