"""One person in a fight, in plain values that can be saved."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ballistic.core.edition import Edition
from ballistic.core.lookup import Index
from ballistic.core.names import slug
from ballistic.core.numbers import check_range
from ballistic.core.tables.gear import GearItem

if TYPE_CHECKING:
    from ballistic.garage.crew import Member

State = Literal["fine", "stunned", "unconscious", "dying", "stabilized", "dead"]
MAX_SKILL = 30


@dataclass(frozen=True)
class Occupant:
    """`gear` holds ids, and `armor_hp` is what is left of worn armor's extra HP.

    `turns` is how many more of their own turns they stay stunned or unconscious. It is None until it has been rolled.
    `used` counts the uses spent from each kind of kit.
    """

    name: str
    max_hp: int
    role: str = "driver"
    skills: Index[int] = Index()  # noqa: RUF009
    gear: tuple[str, ...] = ()
    armor_hp: int = 0
    wounds: int = 0
    stun: int = 0
    state: State = "fine"
    turns: int | None = None
    used: Index[int] = Index()  # noqa: RUF009

    @property
    def hp(self) -> int:
        """The body's own hit points, without armor's."""
        return self.max_hp - self.wounds

    @property
    def stunned(self) -> bool:
        return self.state == "stunned"

    @property
    def conscious(self) -> bool:
        """Awake and in the fight. A driver who is not has lost the car."""
        return self.state in ("fine", "stunned")

    @property
    def ailing(self) -> bool:
        """Is something due as their turn opens?"""
        return self.state in ("stunned", "unconscious", "dying")

    def skill(self, skill: str) -> int:
        return self.skills.get(skill, 0)

    def items(self, edition: Edition) -> tuple[GearItem, ...]:
        """Each kind of gear carried, once."""
        items = edition.gear.items
        return tuple(items.pick("gear", key) for key in dict.fromkeys(self.gear))


def new_occupant(
    name: str,
    edition: Edition,
    *,
    role: str = "driver",
    skills: Mapping[str, int] | None = None,
    gear: Iterable[str] = (),
) -> Occupant:
    """Someone unhurt, with a stock driver's skills unless others are given."""
    levels = edition.gear.person.default_skills if skills is None else skills
    for skill, level in levels.items():
        edition.gear.skills.pick("skill", skill)
        check_range(skill, level, 0, MAX_SKILL)
    ids = tuple(map(slug, gear))
    armor_hp = max((edition.gear.items.pick("gear", key).hp_bonus for key in ids), default=0)
    known = Index((slug(skill), level) for skill, level in levels.items())
    return Occupant(name, edition.turn.objects.pick("object", "human").hp or 0, role, known, ids, armor_hp)


def occupant_of(member: "Member", edition: Edition) -> Occupant:
    """A member of a sheet's crew, as a fight begins."""
    gear = (piece.id for piece in member.gear)
    return new_occupant(member.name, edition, role=member.role, skills=member.skills, gear=gear)


def armor_dv(person: Occupant, edition: Edition) -> int | None:
    """The Deflection Value of the best armor worn, or None if there is none or its HP are gone."""
    values = [item.armor_dv for item in person.items(edition) if item.armor_dv is not None]
    return min(values) if values and person.armor_hp else None


def can_burn(person: Occupant, edition: Edition) -> bool:
    return not any(item.fireproof for item in person.items(edition))
