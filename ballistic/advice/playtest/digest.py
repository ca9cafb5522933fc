"""A fingerprint of the figures that a playtest rests on. Rewording, comments and dates leave it alone."""

import hashlib
import json

from ballistic.core.edition import Edition
from ballistic.core.plain import plain
from ballistic.core.tables.scenarios import Scenario

_TABLES = ("turn", "speed", "maneuvers", "hazards", "crashes", "catalogue", "gear", "characters", "combat", "space")
_WORDING = {
    *("name", "short-name", "summary", "story", "text", "note", "notes", "example", "models", "jobs"),
    "referee-decides",
}
# Figures that no duel uses: those that the original printed, the builder's new car, and a scenario's trimmings.
_UNUSED = {"samples", "starter", "paint", "cars"}


def digests_of(edition: Edition, scenario: Scenario) -> dict[str, str]:
    """One for each part of the data, so that a page can say which has changed."""
    parts = {name: plain(getattr(edition, name)) for name in _TABLES}
    # What a phase `does` is prose, though what a crash does is not.
    parts["turn"]["phases"] = list(parts["turn"]["phases"])
    parts["sample cars"] = plain(edition.cars)
    parts["scenario"] = plain(scenario)
    switches = {name: ruling.switch for name, ruling in edition.rulings.items() if ruling.switch}
    parts["switches"] = [[name, edition.switch(name), *sorted(switches[name].choices)] for name in sorted(switches)]
    return {name: _digest(_figures(part)) for name, part in parts.items()}


def _figures(value: object) -> object:
    if isinstance(value, list):
        return [_figures(item) for item in value]
    if isinstance(value, dict):
        return {key: _figures(item) for key, item in value.items() if _counts(key, item)}
    return value


def _counts(key: str, item: object) -> bool:
    return key not in _UNUSED and not (key in _WORDING and isinstance(item, str))


def _digest(figures: object) -> str:
    return hashlib.sha256(json.dumps(figures, sort_keys=True).encode()).hexdigest()[:12]
