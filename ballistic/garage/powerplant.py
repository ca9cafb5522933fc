"""Motors, engines, upgrades and fuel: what they cost, their power and their range."""

import math
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.numbers import Exact, counted, decimal, rounding
from ballistic.core.tables.parts import Powerplant, Upgrade
from ballistic.core.working import Term, Working
from ballistic.garage.car import Car
from ballistic.garage.ledger import Ledger, Line
from ballistic.garage.performance import column_for


class Plant(NamedTuple):
    """A car's motors or engine and its upgrades, with one item for each copy."""

    units: tuple[Powerplant, ...]
    upgrades: tuple[Upgrade, ...]
    electric: bool

    @property
    def rule(self) -> str:
        return "motors" if self.electric else "engines"

    @property
    def in_hub(self) -> bool:
        return self.electric and any(upgrade.in_hub for upgrade in self.upgrades)


def unit_for(key: str, edition: Edition) -> Powerplant:
    return edition.catalogue.motors.get(key) or edition.catalogue.engines.pick("powerplant", key)


def plant_of(car: Car, edition: Edition) -> Plant:
    parts = edition.catalogue
    return Plant(
        tuple(unit_for(entry.id, edition) for entry in car.powerplant for _ in range(entry.count)),
        tuple(parts.upgrades.pick("upgrade", entry.id) for entry in car.upgrades for _ in range(entry.count)),
        electric=not any(entry.id in parts.engines for entry in car.powerplant),
    )


def buy_upgrades(car: Car, plant: Plant, ledger: Ledger, edition: Edition) -> None:
    if not plant.units or (not plant.electric and len(plant.units) > 1):
        ledger.refuse("A car needs exactly one engine, or else any number of motors.", plant.rule, "multi-motor")
    cost = sum(unit.cost for unit in plant.units)
    weight = sum(unit.weight for unit in plant.units)
    kinds = {entry.id for entry in car.powerplant}
    for entry in car.upgrades:
        upgrade = edition.catalogue.upgrades[entry.id]
        for _ in range(entry.count):
            ledger.buy(entry.id, upgrade, "upgrades", cost, weight)
        if (upgrade.for_ == "motor") != plant.electric:
            ledger.refuse(f"{upgrade.name} is an upgrade for {upgrade.for_}s only.", "upgrades", "upgrades")
        elif upgrade.units and (len(plant.units) != upgrade.unit_count or not any(kinds == {k} for k in upgrade.units)):
            sets = " or ".join(f"{upgrade.unit_count} × {unit_for(key, edition).name}" for key in upgrade.units)
            ledger.refuse(f"{upgrade.name} must be exactly {sets}.", plant.rule, *upgrade.rulings)
    ledger.limit(plant.upgrades, "The powerplant", "upgrades", "upgrades")


def buy_fuel(car: Car, plant: Plant, ledger: Ledger, edition: Edition) -> None:
    if car.fuel:
        tank = edition.catalogue.fuel_tanks[car.fuel.id]
        gallons = car.fuel.count
        ledger.own(car.fuel.id, tank, "fuel")
        label = f"{tank.name}, {counted(gallons, 'gallon')}"
        ledger.charge(Line(label, tank.cost * gallons, tank.weight * gallons, "fuel", tank.rulings))
    if plant.electric == bool(car.fuel):
        ledger.refuse("Motors take no fuel tank." if plant.electric else "An engine needs a fuel tank.", "fuel", "fuel")


def power_of(plant: Plant, edition: Edition, *, spooled: bool = False, boost: Upgrade | None = None) -> Working[int]:
    """Base power, then every percentage of it, then turbos and any boost."""
    base: Exact = sum(unit.power for unit in plant.units)
    gains: list[tuple[str, Exact, str, tuple[str, ...]]]
    if len(plant.units) == 1:
        gains = [(plant.units[0].name, base, plant.rule, ())]
    else:
        gains = [(counted(len(plant.units), "motor"), base, plant.rule, ("multi-motor",))]
    for upgrade in plant.upgrades:
        if upgrade.power_factor is not None:
            gains.append((upgrade.name, base * (upgrade.power_factor - 1), plant.rule, upgrade.rulings))
            base *= upgrade.power_factor
    gains += [(u.name, base * u.power_bonus, "upgrades", ("upgrades",)) for u in plant.upgrades if u.power_bonus]
    turbos = [upgrade for upgrade in plant.upgrades if upgrade.turbo and (spooled or not upgrade.lags)]
    turbos.sort(key=lambda turbo: turbo.lags)
    for turbo, power in zip(turbos, edition.catalogue.performance.turbo_power, strict=False):
        gains.append((turbo.name, power, "upgrades", turbo.rulings))
    if boost:
        gains.append((boost.name, boost.boost, "upgrades", boost.rulings))
    # Each term is the step in the rounded running total, so fractions of a point are dropped only once.
    terms: list[Term[int]] = []
    total: Exact = 0
    for label, gain, rule, rulings in gains:
        before = total
        total = total + gain
        terms.append(Term(label, math.floor(total) - math.floor(before), rule, rulings))
    if note := rounding(total, math.floor(total)):
        terms[-1] = replace(terms[-1], label=terms[-1].label + note)
    return Working(*terms)


def range_of(car: Car, plant: Plant, weight: int, ledger: Ledger, edition: Edition) -> dict[str, Working[int]]:
    """The working of the car's range and, with an engine, of its MPG."""
    if plant.electric:
        return {"range": _battery_range(plant, weight, edition)}
    mpg = _mpg(plant, weight, ledger.bonuses("mpg"), edition)
    gallons = car.fuel.count if car.fuel else 0
    label = f"{counted(gallons, 'gallon')} at {decimal(mpg.total)} MPG"
    return {"mpg": mpg, "range": Working(Term(label, gallons * mpg.total, "fuel", ("fuel",)))}


def _mpg(plant: Plant, weight: int, bonuses: tuple[Term[int], ...], edition: Edition) -> Working[int]:
    table = edition.catalogue.performance
    terms = [Term(plant.units[0].name, plant.units[0].base_mpg, "engines"), *bonuses]
    if any(upgrade.turbo for upgrade in plant.upgrades):
        terms.append(Term("Turbo", table.turbo_mpg, "upgrades", ("turbo",)))
    terms.append(Term("Weight", -column_for(weight, edition).mpg_penalty, "power-and-weight", ("table-header",)))
    if (shortfall := table.least_mpg - sum(term.value for term in terms)) > 0:
        terms.append(Term("Minimum", shortfall, "fuel"))
    return Working(*terms)


def _battery_range(plant: Plant, weight: int, edition: Edition) -> Working[int]:
    base = min((unit.base_range for unit in plant.units), default=0)
    left = math.floor(exact := base * Fraction(100 - column_for(weight, edition).mpg_penalty, 100))
    loss = Term(f"Weight{rounding(exact, left)}", left - base, "fuel", ("table-header",))
    return Working(Term("Base range", base, "motors"), loss)


def cruising_ranges(miles: int, edition: Edition) -> dict[str, int]:
    """The range at each percentage of top speed that the book lists."""
    return {share: math.floor(miles * factor) for share, factor in edition.catalogue.performance.cruising.items()}
