"""Dropped loads as a choice, and the tires that spikes hit, in words."""

from collections.abc import Sequence

from ballistic.combat.dropped import Patch
from ballistic.core.edition import Edition
from ballistic.driving.motion import TIRES

_WHICH = (
    "The front-left tire takes",
    "Both front tires take",
    "Both front tires and the rear-left take",
    "All tires take",
)


def patches(edition: Edition) -> dict[str, Patch]:
    """Every load, alone and with each thing that can be added to it."""
    parts, found = edition.catalogue, {}
    for key in parts.loads:
        found[key] = Patch(key)
        found |= {f"{key}-{to}": Patch(key, (to,)) for to, added in parts.load_modifiers.items() if key in added.fits}
    return found


def tires_hit(damage: Sequence[int]) -> str:
    """Both front tires take 3."""
    if len(set(damage)) > 1:
        return ", ".join(f"{tire} takes {hit}" for tire, hit in zip(TIRES, damage, strict=False)).capitalize()
    return f"{_WHICH[min(len(damage), len(TIRES)) - 1]} {damage[0]}" if damage else "No tire is hit"
