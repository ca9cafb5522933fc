"""The body, chassis, suspension and tires, and the armor on them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.lookup import Index
from ballistic.core.numbers import counted, rounding
from ballistic.core.tables.parts import FACINGS, ZONES, Material, Part, Protection, RunningGear
from ballistic.core.working import Term, Working
from ballistic.garage.car import Car, Entry
from ballistic.garage.ledger import Ledger, Line


def buy_body(car: Car, ledger: Ledger, edition: Edition) -> None:
    parts = edition.catalogue
    body = parts.bodies[car.body]
    chassis = parts.chassis[car.chassis]
    ledger.buy(car.body, body, "body")
    if car.option:
        option = parts.options[car.option]
        ledger.buy(car.option, option, "body", body.cost, body.weight)
        if car.option not in body.options:
            ledger.refuse(f"The {body.name} body has no {option.name} option.", "body", "body-option")
    ledger.buy(car.layout, parts.layouts[car.layout], "layout", body.cost, body.weight)
    if chassis.modest_weight_share is not None and edition.switch("light-chassis") == "modest":
        chassis = replace(chassis, weight_share=chassis.modest_weight_share)
    ledger.buy(car.chassis, chassis, "chassis", body.cost, body.weight)


def max_weight(car: Car, edition: Edition) -> Working[int]:
    body = edition.catalogue.bodies[car.body]
    chassis = edition.catalogue.chassis[car.chassis]
    most = math.floor(exact := body.max_weight * (1 + chassis.max_weight_share))
    change = Term(chassis.name + rounding(exact, most), most - body.max_weight, "chassis", chassis.rulings)
    return Working(Term(body.name, body.max_weight, "body"), change)


def zone_sizes(car: Car, edition: Edition) -> dict[str, Working[int]]:
    """The spaces in each zone: the body's, then the layout, then the body option."""
    parts = edition.catalogue
    body = parts.bodies[car.body]
    layout = parts.layouts[car.layout]
    terms: dict[str, list[Term[int]]] = {zone: [Term(body.name, body.zones[zone], "body")] for zone in ZONES}
    cargo = max(layout.least_cargo, body.zones["cargo"] - layout.cargo_lost)
    if change := cargo - body.zones["cargo"]:
        terms["cargo"].append(Term(layout.name, change, "layout", layout.rulings))
    if car.option:
        option = parts.options[car.option]
        terms["cargo"].append(Term(option.name, -cargo, "body", option.rulings))
        terms[option.cargo_to].append(Term(option.name, cargo + option.extra_spaces, "body", option.rulings))
    return {zone: Working(*zone_terms) for zone, zone_terms in terms.items()}


def buy_running_gear(car: Car, ledger: Ledger, edition: Edition) -> None:
    parts = edition.catalogue
    _buy_set(car.suspension, parts.suspensions, parts.suspension_modifiers, "suspension", ledger)
    _buy_set(car.tires, parts.tires, parts.tire_modifiers, "tires", ledger)


def _buy_set(entry: Entry, kinds: Index[RunningGear], modifiers: Index[RunningGear], rule: str, ledger: Ledger) -> None:
    base = kinds[entry.id]
    ledger.buy(entry.id, base, rule)
    for key in entry.modifiers:
        ledger.buy(key, modifiers[key], rule, base.replacement_cost, base.weight)
    ledger.limit((modifiers[key] for key in entry.modifiers), f"The {rule}", rule)


def handling_dice(ledger: Ledger, edition: Edition, *, dirt: bool) -> Working[int]:
    """The car's own dice, before reflexes and damage."""

    def bonus(part: Part) -> int:
        return part.dirt_handling if dirt and part.dirt_handling is not None else part.handling

    terms = [Term(part.name, bonus(part), rule, part.rulings) for _, part, rule in ledger.bought if bonus(part)]
    base = edition.catalogue.performance.handling_dice
    if edition.switch("handling") == "bonuses-only":
        shortfall = max(0, base - sum(term.value for term in terms))
        return Working(*terms, Term("Minimum", shortfall, "car-handling", ("handling",)))
    return Working(Term("Any car", base, "car-handling", ("handling",)), *terms)


class Layers(NamedTuple):
    """Adjacent layers of one material. `hp` is for all of them."""

    id: str
    name: str
    layers: int
    hp: int
    dv: int
    built_in: bool = False


class Facing(NamedTuple):
    """One facing's armor, from the outside in, and its windows and wheelguards."""

    armor: tuple[Layers, ...]
    treatments: Index[Protection]
    windows: Layers | None
    window_modifiers: Index[Protection]
    wheelguards: Layers | None

    @property
    def layers(self) -> int:
        return sum(run.layers for run in self.armor)

    @property
    def hp(self) -> int:
        return sum(run.hp for run in self.armor)

    @property
    def dv(self) -> int | None:
        """The DV while the outermost layer lasts."""
        return self.armor[0].dv if self.armor else None


def layers_of(key: str, name: str, count: int, material: Material, *, built_in: bool = False) -> Layers:
    return Layers(key, name, count, count * material.hp, material.dv, built_in)


def buy_armor(car: Car, ledger: Ledger, edition: Edition) -> Index[Facing]:
    return Index((facing, _buy_facing(facing, car, ledger, edition)) for facing in FACINGS)


def _charge(what: str, key: str, part: Part, count: int, rule: str, ledger: Ledger, *rulings: str) -> None:
    ledger.own(key, part, rule)
    label = f"{what}: {part.name}, {counted(count, 'layer')}"
    ledger.charge(Line(label, part.cost * count, part.weight * count, rule, (*rulings, *part.rulings)))


def _buy_facing(facing: str, car: Car, ledger: Ledger, edition: Edition) -> Facing:
    parts = edition.catalogue
    materials = parts.materials
    entries = car.armor.get(facing, ())
    armor = []
    for entry in entries:
        if material := materials.get(entry.id):
            _charge(f"{facing.title()} armor", entry.id, material, entry.count, "armor", ledger)
            armor.append(layers_of(entry.id, material.name, entry.count, material))
    own = parts.bodies[car.body].built_in_armor
    armor += [layers_of(key, materials[key].name, 1, materials[key], built_in=True) for key in own]
    layers = sum(run.layers for run in armor)
    most = max((materials[run.id].max_layers for run in armor), default=0)
    if layers > most:
        counting = ", counting the body's own," if own else ","
        text = f"The {facing} has {layers} layers of armor{counting} but its materials allow only {most}."
        ledger.refuse(text, "armor", "armor-max", *(["luxury-steel"] if own else []))
    treated = [entry.id for entry in entries if entry.id in parts.treatments for _ in range(entry.count)]
    if treated:
        _buy_treatments(facing, treated, layers, ledger, edition)
    windows = car.windows.get(facing)
    guards = car.wheelguards.get(facing)
    return Facing(
        tuple(armor),
        Index((key, parts.treatments[key]) for key in treated),
        _buy_windows(facing, windows, ledger, edition) if windows else None,
        Index((key, parts.window_modifiers[key]) for key in (windows.modifiers if windows else ())),
        _buy_wheelguards(facing, guards, armor, ledger, edition) if guards else None,
    )


def _buy_treatments(facing: str, keys: Sequence[str], layers: int, ledger: Ledger, edition: Edition) -> None:
    treatments = edition.catalogue.treatments
    for key in keys:
        treatment = treatments[key]
        times = treatment.facings.get(facing, 1) * (layers if treatment.per_layer else 1)
        ledger.own(key, treatment, "armor")
        label = f"{facing.title()} armor: {treatment.name}"
        ledger.charge(Line(label, treatment.cost * times, treatment.weight * times, "armor", treatment.rulings))
        if facing not in treatment.facings:
            ledger.refuse(f"{treatment.name} cannot go on the {facing}.", "armor", "armor-treatments")
        if not layers:
            ledger.refuse(f"{treatment.name} on the {facing} needs a layer of armor.", "armor", "armor-treatments")
    ledger.limit((treatments[key] for key in keys), f"The {facing}", "armor", "armor-treatments")


def _buy_windows(side: str, entry: Entry, ledger: Ledger, edition: Edition) -> Layers:
    parts = edition.catalogue
    window = parts.windows[entry.id]
    what = f"{side.title()} windows"
    _charge(what, entry.id, window, entry.count, "windows", ledger)
    for key in entry.modifiers:
        added = parts.window_modifiers[key]
        ledger.own(key, added, "windows")
        cost = added.cost_on(window.cost * entry.count)
        weight = added.weight_on(window.weight * entry.count)
        ledger.charge(Line(f"{what}: {added.name}", cost, weight, "windows", added.rulings))
    ledger.limit((parts.window_modifiers[key] for key in entry.modifiers), f"The {side}", "windows", "windows")
    if entry.count > window.max_layers:
        ledger.refuse(f"{what} can have at most {window.max_layers} layers, not {entry.count}.", "windows", "windows")
    return layers_of(entry.id, window.name, entry.count, parts.materials[window.acts_as])


def _buy_wheelguards(side: str, entry: Entry, armor: Sequence[Layers], ledger: Ledger, edition: Edition) -> Layers:
    material = edition.catalogue.materials[entry.id]
    guards = edition.catalogue.wheelguards
    what = f"{side.title()} wheelguards"
    ledger.own("wheelguards", guards, "armor")
    _charge(what, entry.id, material, entry.count, "armor", ledger, *guards.rulings)
    if entry.count > guards.max_layers:
        ledger.refuse(f"{what} can have at most {guards.max_layers} layers, not {entry.count}.", "armor", "wheelguards")
    if all(run.id != entry.id for run in armor):
        ledger.refuse(f"{what} are {material.name}, which is not in that side's armor.", "armor", "wheelguards")
    return layers_of(entry.id, material.name, entry.count, material)
