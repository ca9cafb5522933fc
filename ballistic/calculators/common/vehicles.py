"""A car for a calculator to put in harm's way: one from the garage, or one that its inputs describe.

A form may hold two cars, so each one's inputs have a `prefix`, such as `other-`.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ballistic.calculators.kit import Choice, Flag, Input, Number, Text, Texts
from ballistic.combat.car import Combatant, bare_car, combatant
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.lookup import Index, names_of
from ballistic.core.tables.parts import FACINGS
from ballistic.crew.occupant import MAX_SKILL
from ballistic.garage.car import STANDARD, Car, Character, Entry
from ballistic.garage.reading import read_typed
from ballistic.garage.sheet import Sheet, sheet_of

Values = Mapping[str, Any]
When = Callable[[Texts], bool]
Entries = tuple[Entry, ...]
DESCRIBE = "Describe it below"
_MOST_HANDLING = 50


def spending_input(group: str, when: When | None = None) -> Number:
    return Number("dice", "Handling dice for each check, if not all", None, 0, limits.DICE, when=when, group=group)


def layers_input(name: str, label: str, when: When, group: str = "") -> Text:
    key = name.rpartition("-")[2]
    return Text(name, label, "none", lambda text, edition: read_typed(text, key, edition), when=when, group=group)


def body_inputs(prefix: str, whose: str, described: When, group: str) -> tuple[Input, ...]:
    return (
        Choice(f"{prefix}body", f"{whose} body", "midsize", _bodies, when=described, group=group),
        layers_input(f"{prefix}armor", f"{whose} armor, such as 3 steel", described, group),
    )


def drive_input(prefix: str, whose: str, described: When, group: str = "") -> Number:
    return Number(f"{prefix}drive", f"{whose} Drive skill", 2, 0, MAX_SKILL, when=described, group=group)


def handling_inputs(prefix: str, whose: str, described: When, present: When, group: str) -> tuple[Input, ...]:
    most = _MOST_HANDLING
    return (
        Number(f"{prefix}rating", f"{whose} handling, if not stock", None, -most, most, when=described, group=group),
        Number(f"{prefix}reflex", f"{whose} reflex dice", 0, 0, most, when=present, group=group),
        Flag(f"{prefix}night-vision", f"{whose} night vision", when=described, group=group),
        Flag(f"{prefix}slicks", f"{whose} slicks", when=described, group=group),
        Flag(f"{prefix}off-road-suspension", f"{whose} off-road suspension", when=described, group=group),
    )


def values_of(given: Values, prefix: str) -> dict[str, Any]:
    """One car's inputs, without their prefix."""
    start = prefix.replace("-", "_")
    return {name.removeprefix(start): value for name, value in given.items() if name.startswith(start)}


def vehicle(
    own: Values, edition: Edition, *, name: str = "", extras: Entries = (), gasoline: bool = False, **fittings: Any
) -> Combatant:
    """The `car` among these inputs, or else a bare body with what they describe.

    The keywords are for a described car alone. `fittings` are any more fields of `Car`.
    """
    if own["car"]:
        car = combatant(_sheet(own["car"], edition), edition, speed=own["speed"])
        return car.with_state(replace(car.state, reflex_dice=own["reflex"]))
    parts = edition.catalogue
    if own["night_vision"]:
        extras += _first(parts.accessories, lambda part: "night-driving" in part.ignores)
    if own["slicks"]:
        fittings["tires"] = _modified(_first(parts.tire_modifiers, lambda part: part.slick))
    if own["off_road_suspension"]:
        fittings["suspension"] = _modified(_first(parts.suspension_modifiers, lambda part: part.all_terrain))
    crew = (Character(skills=Index({**edition.gear.person.default_skills, "drive": own["drive"]})),)
    sheet = _bare(own["body"], own["armor"], gasoline, edition, extras=extras, crew=crew, **fittings)
    if own["rating"] is not None:
        sheet = replace(sheet, handling_dice=own["rating"], dirt_handling_dice=own["rating"])
    sheet = replace(sheet, weight=own.get("weight", sheet.weight))
    car = combatant(sheet, edition, speed=own["speed"], name=name)
    return car.with_state(replace(car.state, reflex_dice=own["reflex"]))


def _bodies(edition: Edition) -> dict[str, str]:
    return names_of(edition.catalogue.bodies)


def _first(shelf: Mapping[str, Any], does: Callable[[Any], bool]) -> Entries:
    return tuple(Entry(key) for key, part in shelf.items() if does(part))[:1]


def _modified(modifiers: Entries) -> Entry:
    return replace(STANDARD, modifiers=tuple(entry.id for entry in modifiers))


@lru_cache(maxsize=8)
def _sheet(car: Car, edition: Edition) -> Sheet:
    return sheet_of(car, edition)


@lru_cache(maxsize=8)
def _bare(body: str, armor: Entries, gasoline: bool, edition: Edition, **fittings: Any) -> Sheet:
    sheet = bare_car(body, dict.fromkeys(FACINGS, armor), edition, **fittings).sheet
    if not gasoline:
        return sheet
    fueled = sheet_of(replace(sheet.car, powerplant=(Entry(next(iter(edition.catalogue.engines))),)), edition)
    return replace(fueled, facings=sheet.facings, powerplant_hit_from=None)
