"""The powerplants that the tuner may fit, each with its upgrades and fuel."""

import math
from collections.abc import Iterator
from dataclasses import replace

from ballistic.advice.options import Option, fittest, helps, option_of
from ballistic.advice.shop import Shop, selections
from ballistic.core.numbers import Exact
from ballistic.core.tables.parts import Upgrade
from ballistic.garage.car import Car, Entry
from ballistic.garage.equipment import buy_item
from ballistic.garage.fitted import fit
from ballistic.garage.performance import row_for
from ballistic.garage.powerplant import buy_fuel, buy_upgrades, plant_of, power_of


def plants(shop: Shop, bay: Exact) -> Iterator[tuple[bool, list[Option]]]:
    """For each engine or set of motors: whether it is electric, and the ways worth upgrading it.

    An option's `power` is the row of the table that it reaches.
    """
    on_sale = {} if shop.pinned("upgrades") else shop.on_sale(shop.parts.upgrades)
    on_sale = {key: upgrade for key, upgrade in on_sale.items() if key not in shop.ruled_out}
    # These change the units themselves, so each makes a powerplant of its own.
    rebuilds = {key: u for key, u in on_sale.items() if u.units or u.in_hub or u.power_factor is not None}
    groups: dict[str, dict[str, Upgrade]] = {}
    for key, upgrade in on_sale.items():
        if key not in rebuilds and (_adds_power(upgrade) or helps(upgrade)):
            groups.setdefault(upgrade.group or upgrade.name, {})[key] = upgrade
    slots = [(any(map(_adds_power, group.values())), selections(group)[1:]) for group in groups.values()]
    for units in _unit_sets(shop, bay):
        for keys in selections(rebuilds):
            picks = units.picks + tuple(("upgrades", key) for key in keys)
            car = shop.powered(Option(picks=picks))
            if (base := _priced(car, shop)) and base.spaces <= bay:
                yield car.fuel is None, _upgraded(base._replace(picks=picks), car, slots, shop)


def _adds_power(upgrade: Upgrade) -> bool:
    return bool(upgrade.power_bonus) or (upgrade.turbo and not upgrade.lags)


def _unit_sets(shop: Shop, bay: Exact) -> list[Option]:
    if shop.pinned("powerplant"):
        return [Option()]
    engines, motors = shop.on_sale(shop.parts.engines), shop.on_sale(shop.parts.motors)
    singles = []
    for key, motor in motors.items():
        ledger = shop.ledger()
        ledger.buy(key, motor, "motors")
        singles.append(option_of(ledger, "powerplant", [key])._replace(spaces=motor.spaces, power=motor.power))
    mixes: list[Option] = []
    for _ in range(max(math.floor(bay), 1)):
        more = (mix.plus(motor) for mix in [Option(), *mixes] for motor in singles)
        mixes = fittest([*mixes, *(mix for mix in more if mix.spaces <= bay)])
    sets = [[key] for key in engines] + [sorted(mix.ids("powerplant")) for mix in mixes]
    for upgrade in shop.parts.upgrades.values():
        sets += [[key] * upgrade.unit_count for key in upgrade.units if key in motors]
    return [Option(picks=tuple(("powerplant", key) for key in keys)) for keys in dict.fromkeys(map(tuple, sets))]


def _priced(car: Car, shop: Shop) -> Option | None:
    edition = shop.edition
    ledger = shop.ledger()
    plant = plant_of(car, edition)
    for item in fit(Car(car.body, car.powerplant), plant, edition):
        buy_item(item, ledger, edition)
    buy_upgrades(car, plant, ledger, edition)
    buy_fuel(car, plant, ledger, edition)
    return option_of(ledger) if shop.allows(ledger) else None


def _upgraded(base: Option, car: Car, slots: list[tuple[bool, list[tuple[str, ...]]]], shop: Shop) -> list[Option]:
    """Power is settled first, since only the row that it reaches matters to the rest."""
    upgrades = shop.parts.upgrades
    plant = plant_of(car, shop.edition)
    # Shares of power are compared as whole numbers, which is many times faster.
    scale = math.lcm(*(upgrade.power_bonus.denominator for upgrade in upgrades.values()))
    turbos = {key for key, upgrade in upgrades.items() if upgrade.turbo and not upgrade.lags}

    def added(options: list[Option], choices: list[tuple[str, ...]], *, for_power: bool) -> list[Option]:
        more = []
        for keys in choices:
            ledger = shop.ledger()
            parts = tuple(upgrades[key] for key in keys)
            extra = replace(car, upgrades=tuple(map(Entry, keys)))
            buy_upgrades(extra, plant._replace(upgrades=plant.upgrades + parts), ledger, shop.edition)
            if not ledger.broken:
                share = int(sum(part.power_bonus for part in parts) * scale)
                bought = option_of(ledger, "upgrades", keys)._replace(power=share)
                more += [option.plus(bought) for option in options]
        if not more:
            return options
        return fittest(options + more, lambda one: (sum(key in turbos for _, key in one.picks) * for_power,))

    options = [base]
    for choices in (choices for powerful, choices in slots if powerful):
        options = added(options, choices, for_power=True)
    rated = []
    for option in options:
        parts = tuple(upgrades[key] for _, key in option.picks[len(base.picks) :])
        power = power_of(plant._replace(upgrades=plant.upgrades + parts), shop.edition).total
        rated.append(option._replace(power=row_for(max(power, 0), shop.edition) or 0))
    options = fittest(rated)
    for choices in (choices for powerful, choices in slots if not powerful):
        options = added(options, choices, for_power=False)
    return options
