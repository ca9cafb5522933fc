"""The inputs of every handling check: the road, and what the driver brings to it."""

from collections.abc import Mapping
from typing import Any

from ballistic.calculators.kit import Choice, Flag, Number, Rolls
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of
from ballistic.driving.checks import LARGEST_BONUS
from ballistic.driving.conditions import Conditions

_ROAD = "Night, weather and terrain"
_CAR = "The car"

# Named as the fields of `Conditions`, so that `Conditions(**road)` takes them all.
SURFACE = (
    Choice("weather", "Weather", "clear", lambda e: names_of(e.hazards.weather), group=_ROAD),
    Choice("terrain", "Terrain", "road", lambda e: names_of(e.hazards.terrain), group=_ROAD),
    Flag("night", "Night", group=_ROAD),
)
ROAD = (
    *SURFACE,
    Flag("night-vision", "Night vision", group=_CAR),
    Flag("slicks", "Slicks", group=_CAR),
    Flag("off-road-suspension", "Off-road suspension", group=_CAR),
)

# Named as the fields of `Attempt`.
DICE = Number("dice", "Dice spent", 2, 0, limits.DICE)
DRIVE = Number("drive", "Drive skill", 2, 0, LARGEST_BONUS)
RATING = Number("rating", "Handling, if below 0", 0, -LARGEST_BONUS, 0, group=_CAR)

# All that a check needs when the hazard may be part of the terrain.
HAZARD_CHECK = (DICE, DRIVE, Rolls(), *ROAD, Flag("super-shocks", "Super shocks", group=_CAR), RATING)


def surface_of(given: Mapping[str, Any]) -> Conditions:
    """The road that the inputs in `SURFACE` describe."""
    return Conditions(given["night"], given["weather"], given["terrain"])


def road_with(edition: Edition, super_shocks: bool = False, **road: Any) -> Conditions:
    """The conditions that the inputs in `HAZARD_CHECK` describe."""
    relief = edition.catalogue.accessories["super-shocks"].terrain_relief if super_shocks else 0
    return Conditions(terrain_relief=relief, **road)
