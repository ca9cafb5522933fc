"""The inputs of the attack calculator, and the firer, target and sight that they describe."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ballistic.calculators.common import vehicles
from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.common.vehicles import DESCRIBE, Values
from ballistic.calculators.kit import AnyCar, Choice, Flag, Number, Rolls, Several, Texts
from ballistic.combat.car import Combatant
from ballistic.combat.damage import less
from ballistic.combat.hits import AnyTarget, Thing
from ballistic.combat.lone_gunner import FIXED, HAND, Firer
from ballistic.combat.targeting import Sight
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index, names_of
from ballistic.core.names import slug, spoken
from ballistic.core.tables.parts import SIDES
from ballistic.core.working import Term
from ballistic.crew.occupant import MAX_SKILL, new_occupant
from ballistic.driving.motion import TIRES
from ballistic.garage.car import Entry

_WEAPON = "Ammunition, links and mount"
_AIM = "Aimed shot"
_SIGHT = "Range, cover and weather"
_GEAR = "Firer's gear and penalties"
_TARGET = "Target's defenses and damage"
_DRIVING = "Target's driving"
_NOT_CARS = {"pedestrian": "Pedestrian", "object": "Object"}
_AIMS = {"body": "No part", "tire": "A tire", "driver": "The driver", "item": "A weapon", "ammunition": "Ammunition"}


def _weapons(edition: Edition) -> dict[str, str]:
    mounted = names_of(edition.catalogue.guns, edition.catalogue.rockets)
    held = {key: item for key, item in edition.gear.weapons.items() if item.attack or item.fires or item.vehicle_part}
    return mounted | {key: f"Hand: {item.name}" for key, item in held.items() if key not in mounted}


def _ammo(edition: Edition) -> dict[str, str]:
    parts = edition.catalogue
    warheads = {key: part for key, part in parts.rocket_modifiers.items() if part.group == "warhead"}
    return {"usual": "The usual", **names_of(parts.ammo_types, warheads)}


def _guidance(edition: Edition) -> dict[str, str]:
    kits = {key: part for key, part in edition.catalogue.rocket_modifiers.items() if part.group != "warhead"}
    return {"none": "None", **names_of(kits)}


def _gear(edition: Edition) -> dict[str, str]:
    fitted = {k: p for k, p in edition.catalogue.accessories.items() if p.to_hit or p.aimed_to_hit or p.ignores}
    worn = {k: p for k, p in edition.gear.equipment.items() if p.to_hit or p.ignores or "small-arms" in p.skill_bonus}
    return names_of(fitted, worn)


def _items(edition: Edition) -> dict[str, str]:
    parts = edition.catalogue
    return {"any": "The first in view", **names_of(parts.mounts, parts.guns, parts.rockets, parts.dispensers)}


def _is_car(texts: Texts) -> bool:
    return bool(texts["car"].strip()) or slug(texts["target"]) not in _NOT_CARS


def _aimed(*aims: str, described: bool = False) -> Callable[[Texts], bool]:
    return lambda texts: _is_car(texts) and slug(texts["aim"]) in aims and not (described and texts["car"].strip())


def _on_foot(kind: str) -> Callable[[Texts], bool]:
    return lambda texts: not _is_car(texts) and only_for("target", kind)(texts)


def _described_car(texts: Texts) -> bool:
    return _is_car(texts) and not texts["car"].strip()


def _moving(texts: Texts) -> bool:
    return _is_car(texts) and slug(texts["target-stopped"]) not in ("yes", "true")


INPUTS = (
    Choice("weapon", "Weapon", "mmg", _weapons),
    Number("shots", "Shots each", None, 1, limits.DICE),
    Number("gunnery", "Skill", 2, 0, MAX_SKILL),
    AnyCar("car", "Target", blank=DESCRIBE),
    Choice(
        "target",
        "Body",
        "midsize",
        lambda e: names_of(e.catalogue.bodies) | _NOT_CARS,
        when=lambda texts: not texts["car"].strip(),
    ),
    vehicles.layers_input("armor", "Armor on that side, such as 3 steel, reactive", _aimed("body", described=True)),
    Choice("facing", "Side hit", "front", {side: side.title() for side in SIDES}, when=_is_car),
    Number("hp", "Its HP", 10, 1, limits.LARGEST, when=_on_foot("object")),
    Number("rating", "Its Hit Rating", 0, 0, limits.LARGEST, when=_on_foot("object")),
    Choice(
        "vest",
        "Worn armor",
        "none",
        lambda e: {"none": "None", **names_of({k: p for k, p in e.gear.equipment.items() if p.armor_dv})},
        when=_on_foot("pedestrian"),
    ),
    speed_input(0, "net-speed", "Net speed"),
    Number("target-speed", "Target's own speed", 40, 0, limits.MPH, unit="mph", step=5, when=_moving),
    Rolls(),
    Choice("ammo", "Rounds or warhead", "usual", _ammo, group=_WEAPON),
    Choice("guidance", "Rocket guidance", "none", _guidance, group=_WEAPON),
    Choice(
        "mount", "Mount", FIXED, lambda e: {FIXED: "Fixed", **names_of(e.catalogue.mounts), HAND: "Hand"}, group=_WEAPON
    ),
    Number("linked", "Linked weapons", 1, 1, limits.LARGEST, group=_WEAPON),
    Flag("one-handed", "One hand", group=_WEAPON),
    Flag("counter-attack", "Counter-attack", group=_WEAPON),
    Choice("aim", "Aim at", "body", _AIMS, when=_is_car, group=_AIM),
    Choice("tire", "Tire", TIRES[0], {t: spoken(t) for t in TIRES}, when=_aimed("tire"), group=_AIM),
    Choice("item", "Which one", "any", _items, when=_aimed("item", "ammunition"), group=_AIM),
    vehicles.layers_input("wheelguards", "Wheelguards, such as 2 steel", _aimed("tire", described=True), _AIM),
    vehicles.layers_input("windows", "Window armor, such as 2 alloy", _aimed("driver", described=True), _AIM),
    Number(
        "component-armor",
        "Component armor",
        0,
        0,
        limits.LARGEST,
        when=_aimed("item", "ammunition", described=True),
        group=_AIM,
    ),
    Number("feet", "Range", 30, 0, limits.LARGEST, unit="ft", step=5, group=_SIGHT),
    Choice("weather", "Weather", "clear", lambda e: names_of(e.hazards.weather), group=_SIGHT),
    Choice("smoke", "Smoke", "none", {"none": "None", "smoke": "Plain", "infrared": "Infrared"}, group=_SIGHT),
    Flag("night", "Night", group=_SIGHT),
    Flag("fog", "Fog", group=_SIGHT),
    Flag("concealed", "Concealed", group=_SIGHT),
    Flag("decoyed", "Heat decoy", group=_SIGHT),
    Flag("firer-stopped", "Firer stopped", group=_SIGHT),
    Flag("target-stopped", "Target stopped", when=_is_car, group=_SIGHT),
    Several("gear", "Gear in use", "", _gear, group=_GEAR),
    Number("skid", "Skid penalty", 0, 0, limits.LARGEST, group=_GEAR),
    Number("slats", "Alloy window layers", 0, 0, limits.LARGEST, group=_GEAR),
    Flag("engine-smoke", "Engine smoke", group=_GEAR),
    Number("evasion", "Evasion bonus", 0, 0, limits.LARGEST, when=_is_car, group=_TARGET),
    Flag("ecm", "Countermeasures", when=_described_car, group=_TARGET),
    Number("armor-lost", "Armor already lost", 0, 0, limits.LARGEST, when=_aimed("body"), group=_TARGET),
    Number("hull-lost", "Hull already lost", 0, 0, limits.LARGEST, when=_aimed("body"), group=_TARGET),
    vehicles.drive_input("target-", "Target's", _described_car, _DRIVING),
    *vehicles.handling_inputs("target-", "Target's", _described_car, _is_car, _DRIVING),
    Choice("terrain", "Terrain", "road", lambda e: names_of(e.hazards.terrain), when=_is_car, group=_DRIVING),
    vehicles.spending_input(_DRIVING, _is_car),
)


def firer_of(given: Values, edition: Edition) -> Firer:
    parts = edition.catalogue
    gear = given["gear"]
    slats = min(parts.windows.values(), key=lambda window: window.to_hit)
    _at_most("slats", slats.max_layers, given)
    seen_past = any("window-armor" in parts.accessories[key].ignores for key in gear if key in parts.accessories)
    smoke = min(result.to_hit for result in edition.combat.engine.results.values())
    penalties = (
        Term("skid", -given["skid"], "skid-angles", ("skid",)),
        Term("engine smoke", smoke if given["engine_smoke"] else 0, "engine-damage"),
        Term("window armor", 0 if seen_past else slats.to_hit * given["slats"], "targeting", ("windows",)),
    )
    ammo = tuple(key for key in (given["ammo"], given["guidance"]) if key not in ("usual", "none"))
    settings = given["shots"], given["linked"], ammo, given["mount"], gear, given["one_handed"], given["counter_attack"]
    return Firer(given["weapon"], given["gunnery"], *settings, penalties)


def target_of(given: Values, edition: Edition) -> AnyTarget:
    if not given["car"] and given["target"] == "object":
        return Thing("The object", given["hp"], given["rating"])
    if not given["car"] and given["target"] == "pedestrian":
        vest = [] if given["vest"] == "none" else [given["vest"]]
        return new_occupant("Pedestrian", edition, role="pedestrian", gear=vest)
    own = vehicles.values_of(given, "target-") | {"car": given["car"], "body": given["target"], "armor": given["armor"]}
    if given["target_stopped"]:
        own["speed"] = 0
    car = vehicles.vehicle(own, edition, **({} if given["car"] else _fittings(given, edition)))
    state = car.state
    _at_most("armor-lost", state.armor[given["facing"]], given)
    _at_most("hull-lost", state.hull - 1, given)
    armor = less(state.armor, given["facing"], given["armor_lost"])
    return car.with_state(replace(state, armor=armor, hull=state.hull - given["hull_lost"]))


def sight_of(given: Values, target: AnyTarget) -> Sight:
    names = "facing", "feet", "net_speed", "firer_stopped", "smoke", "concealed", "fog", "decoyed", "evasion"
    stopped = not target.speed if isinstance(target, Combatant) else isinstance(target, Thing)
    sight = Sight(target_stopped=stopped, aim=given["aim"], tire=given["tire"], **{name: given[name] for name in names})
    if not isinstance(target, Combatant) or sight.aim not in ("item", "ammunition"):
        return sight
    for number, item in enumerate(target.sheet.items):
        zones = [lot.zone for lot in item.lots] if sight.aim == "ammunition" else [item.zone]
        if "exterior" in zones and given["item"] in ("any", item.id):
            return replace(sight, item=number, lot=zones.index("exterior"))
    what = "ammunition" if sight.aim == "ammunition" else "part"
    raise InputError(f"{target.name} has no {'' if given['item'] == 'any' else 'such '}{what} on the outside", "item")


def _at_most(name: str, most: int, given: Values) -> None:
    if (value := given[name.replace("-", "_")]) > most:
        label = next(field.label for field in INPUTS if field.name == name)
        raise InputError(f"{label} can be {most} at most, not {value}", name)


def _fittings(given: Values, edition: Edition) -> dict[str, Any]:
    """What a described car needs for this shot."""
    for name in "windows", "wheelguards":
        if len(given[name]) > 1 or any(entry.id in edition.catalogue.treatments for entry in given[name]):
            raise InputError(f"{name} take layers of one material", name)
    parts = edition.catalogue
    layers = given["component_armor"]
    outside = []
    _at_most("component-armor", parts.component_armor.max_layers, given)
    if given["aim"] in ("item", "ammunition"):
        key = next(iter(parts.guns)) if given["item"] == "any" else given["item"]
        gun = parts.guns.get(key)
        ammo = (Entry(parts.ammunition[gun.ammunition].types[0], armor=layers),) if gun else ()
        outside.append(Entry(key, rof=gun.rof if gun and gun.max_rof else None, ammo=ammo, armor=layers))
    jammers = tuple(Entry(key) for key, part in parts.accessories.items() if part.jams and given["ecm"])
    return {
        "windows": Index((side, entry) for side in SIDES for entry in given["windows"]),
        "wheelguards": Index((side, entry) for side in ("left", "right") for entry in given["wheelguards"]),
        "exterior": tuple(outside),
        "interior": jammers,
    }
