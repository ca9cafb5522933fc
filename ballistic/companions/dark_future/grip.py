"""Handling and safe speeds off the road."""

from ballistic.companions.dark_future.damage import LARGEST
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range
from ballistic.core.working import Term, Working


def off_road_handling(handling: int, terrain: str, suspension: str, edition: Edition) -> Working[int]:
    check_range("handling", handling, -LARGEST, LARGEST)
    ground = edition.dark_future.terrain.pick("terrain", terrain)
    gear = edition.dark_future.suspension.pick("suspension", suspension)
    penalty = max(0, -ground.handling)
    saved = penalty if gear.immune else min(gear.handling, penalty)
    return Working(
        Term("on the road", handling, "df-grip"),
        Term(ground.name.lower(), ground.handling, "df-grip", ("df-headings",)),
        Term(f"{gear.name.lower()} suspension", saved, "df-gear"),
    )


def corner_speed(safe_speed: int, terrain: str, tires: str, edition: Edition) -> Working[int]:
    """The safe speed off the road of a corner whose safe speed on it is `safe_speed`. It is never below 0."""
    check_range("corner", safe_speed, 0, limits.MPH)
    ground = edition.dark_future.terrain.pick("terrain", terrain)
    gear = edition.dark_future.tires.pick("tires", tires)
    saved = min(gear.cornering, max(0, -ground.cornering))
    return Working(
        Term("on the road", safe_speed, "df-grip"),
        Term(ground.name.lower(), ground.cornering, "df-grip", ("df-headings", "df-hazards")),
        Term(f"{gear.name.lower()} tires", saved, "df-gear"),
        Term("never below 0", max(0, -(safe_speed + ground.cornering + saved)), "df-grip"),
    )


def oil_speed(safe_speed: int, terrain: str, edition: Edition) -> int | None:
    """None where oil has no effect at any speed."""
    check_range("oil", safe_speed, 0, limits.MPH)
    bonus = edition.dark_future.terrain.pick("terrain", terrain).oil
    return None if bonus is None else safe_speed + bonus


def spikes_speed(safe_speed: int, terrain: str, edition: Edition) -> int:
    check_range("spikes", safe_speed, 0, limits.MPH)
    flat = edition.dark_future.terrain.pick("terrain", terrain).spikes
    return safe_speed if flat is None else flat
