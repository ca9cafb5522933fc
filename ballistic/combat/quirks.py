"""What only some guns do: jam, or spray a cone of flame."""

from fractions import Fraction

from ballistic.core.dice import FACES, Dice
from ballistic.core.odds import chance
from ballistic.core.tables.equipment import Cone, Gun


def roll_jam(gun: Gun, dice: Dice) -> bool:
    """Does this gun jam when it is fired dirty? Most never do, and ask for no roll."""
    return bool(gun.jams_on) and _jams(gun, dice.total(f"the dirty {gun.name} not to jam", 1))


def jam_chance(gun: Gun) -> Fraction:
    return chance(1, lambda face: _jams(gun, face))


def _jams(gun: Gun, face: int) -> bool:
    return face in FACES[: gun.jams_on or 0]


def cone_of(part: object) -> Cone | None:
    return part.cone if isinstance(part, Gun) else None


def blows_back(cone: Cone, toward: str, speed: int) -> bool:
    """Do the flames set their own car alight?"""
    return toward == "front" and speed > cone.safe_forward_speed


def cone_width(cone: Cone, feet: int, *, raked: bool) -> Fraction:
    """How wide the flames are, that far from the nozzle."""
    return Fraction((cone.raked_width if raked else cone.width) * feet * (feet <= cone.length), cone.length)
