"""The body, chassis, suspension and tires."""

import math
from dataclasses import replace

from ballistic.core.edition import Edition
from ballistic.core.lookup import Index
from ballistic.core.numbers import rounding
from ballistic.core.tables.parts import ZONES, Part, RunningGear
from ballistic.core.working import Term, Working
from ballistic.garage.car import Car, Entry
from ballistic.garage.ledger import Ledger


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
