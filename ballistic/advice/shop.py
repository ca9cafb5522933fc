"""The bodies, running gear, armor and powerplants that the tuner may put on one car."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from ballistic.advice.demands import PINS, Demands
from ballistic.advice.options import Option, affects_driving, fittest, helps, option_of, tangled
from ballistic.core.edition import Edition
from ballistic.core.frozen import replace
from ballistic.core.numbers import Exact
from ballistic.core.tables.parts import Part, RunningGear, Upgrade
from ballistic.garage.body import buy_armor, buy_body, buy_running_gear, max_weight
from ballistic.garage.car import Car, Entry
from ballistic.garage.crew import seat_crew
from ballistic.garage.equipment import buy_item, buy_links, check_equipment
from ballistic.garage.fitted import fit
from ballistic.garage.ledger import Ledger, too_many, unmet
from ballistic.garage.performance import row_for
from ballistic.garage.powerplant import Plant, buy_fuel, buy_upgrades, plant_of, power_of
from ballistic.garage.samples import starter_car
from ballistic.garage.sheet import check_requirements, fill_zones, work_out

P = TypeVar("P", bound=Part)
# The pin that keeps what is bought under each rule.
_PIN_FOR = {pin: pin for pin in PINS if pin != "armor"} | {"motors": "powerplant", "engines": "powerplant"}


class Frame(NamedTuple):
    """A body on a chassis. `bay` is the room that the equipment leaves for a powerplant."""

    body: str
    option: Option
    max_weight: int
    bay: Exact


class Shop:
    """Every price and refusal here is the garage's. `refusals` collects why choices were turned down."""

    def __init__(self, car: Car, demands: Demands, edition: Edition) -> None:
        self.car = car
        self.demands = demands
        self.edition = edition
        parts = self.parts = edition.catalogue
        self.names = parts.requirable()
        self.refusals: list[str] = []
        self.fuel = car.fuel or starter_car(edition).fuel or Entry(next(iter(parts.fuel_tanks)))

        kept = self._kept = self.ledger()
        items = fit(replace(car, powerplant=()), Plant((), (), electric=False), edition)
        for item in items:
            buy_item(item, kept, edition)
        buy_links(items, kept, edition)
        seat_crew(car, items, kept, edition)
        self.equipment = option_of(kept)

        staying = [
            part
            for key, part, rule in work_out(car, edition).parts
            if rule not in _PIN_FOR or self.pinned(_PIN_FOR[rule]) or key == car.option
        ]
        needed = {key for part in staying for key in part.needs}
        self.upgrades = tuple(entry for entry in car.upgrades if self.pinned("upgrades") or entry.id in needed)
        for entry in self.upgrades:
            kept.own(entry.id, parts.upgrades[entry.id], "upgrades")
        if car.option:
            kept.own(car.option, parts.options[car.option], "body")
        check_equipment(car, items, kept, edition)
        check_requirements(kept)
        self.faults = [step.text for step in kept.broken]
        self.owned = {bought.id for bought in kept.bought}
        self.ruled_out = {key for part in staying + [b.part for b in kept.bought] for key in part.excludes}
        self.skipped: list[str] = []

    def pinned(self, pin: str) -> bool:
        return pin in self.demands.pins

    def ledger(self) -> Ledger:
        return Ledger(self.names)

    def allows(self, ledger: Ledger) -> bool:
        """Is all that this ledger bought legal beside the parts that are kept?"""
        faults = [step.text for step in ledger.broken]
        for _, part, _ in ledger.bought:
            faults += self._objections(part)
        self.refusals += faults
        return not faults

    def on_sale(self, parts: Mapping[str, P]) -> dict[str, P]:
        free = () if self.pinned("upgrades") else self.parts.upgrades
        self.skipped += [part.name for part in parts.values() if tangled(part, free)]
        return {key: part for key, part in parts.items() if not (tangled(part, free) or self._objections(part))}

    def frames(self) -> Iterator[Frame]:
        bill = tuple(self._kept.lines.values())
        for body in [self.car.body] if self.pinned("body") else self.on_sale(self.parts.bodies):
            for chassis in [self.car.chassis] if self.pinned("chassis") else self.on_sale(self.parts.chassis):
                framed = replace(self.car, body=body, chassis=chassis)
                ledger = self.ledger()
                buy_body(framed, ledger, self.edition)
                bay = fill_zones(framed, bill, ledger, self.edition)["engine-bay"].free
                if self.allows(ledger):
                    option = option_of(ledger)._replace(picks=(("body", body), ("chassis", chassis)))
                    yield Frame(body, option, max_weight(framed, self.edition).total, bay)

    def running_gear(self) -> list[Option]:
        parts = self.parts
        options = []
        tire_sets = self._sets("tires", self.car.tires, parts.tires, parts.tire_modifiers)
        for springs in self._sets("suspension", self.car.suspension, parts.suspensions, parts.suspension_modifiers):
            for tires in tire_sets:
                ledger = self.ledger()
                buy_running_gear(replace(self.car, suspension=springs, tires=tires), ledger, self.edition)
                if self.allows(ledger):
                    picks = [("suspension", key) for key in (springs.id, *springs.modifiers)]
                    picks += [("tires", key) for key in (tires.id, *tires.modifiers)]
                    options.append(option_of(ledger)._replace(picks=tuple(picks)))
        return fittest(options)

    def armor_mixes(self) -> Iterator[list[Option]]:
        """The mixes for one facing of no layers, then of one, and so on. They are not yet checked or fully priced."""
        mixes = [Option()]
        yield mixes
        materials = {} if self.pinned("armor") else self.on_sale(self.parts.materials)
        layers = [Option(m.cost, m.weight, armor=m.hp, picks=(("armor", key),)) for key, m in materials.items()]
        guards = {entry.id for entry in self.car.wheelguards.values()}
        special = guards | {key for key, material in materials.items() if affects_driving(material)}
        for _ in range(max(material.max_layers for material in self.parts.materials.values())):
            mixes = fittest(
                (mix.plus(layer) for mix in mixes for layer in layers),
                merits=lambda mix: (max(materials[key].max_layers for _, key in mix.picks),),
                kind=lambda mix: frozenset(special.intersection(mix.ids("armor"))),
            )
            yield mixes

    def armor_on(self, body: str, mix: Option) -> Option | None:
        """All of a car's armor, windows and wheelguards, with that mix on each chosen facing."""
        ledger = self.ledger()
        layers = mix.ids("armor")
        facings = buy_armor(replace(self.car, body=body, armor=self._armor(layers)), ledger, self.edition)
        weakest = min(facings[facing].hp for facing in self.demands.facings)
        return option_of(ledger, "armor", layers)._replace(armor=weakest) if self.allows(ledger) else None

    def powered(self, option: Option) -> Car:
        """The car with this option's motors or engine, and its upgrades."""
        units = self.car.powerplant if self.pinned("powerplant") else _entries(option.ids("powerplant"))
        fuel = self.fuel if any(entry.id in self.parts.engines for entry in units) else None
        upgrades = self.upgrades + _entries(option.ids("upgrades"))
        return replace(self.car, powerplant=units, upgrades=upgrades, fuel=fuel)

    def built(self, option: Option) -> Car:
        springs, tires = (Entry(ids[0], modifiers=tuple(ids[1:])) for ids in map(option.ids, ("suspension", "tires")))
        return replace(
            self.powered(option),
            body=option.ids("body")[0],
            chassis=option.ids("chassis")[0],
            suspension=springs,
            tires=tires,
            armor=self._armor(option.ids("armor")),
        )

    def _objections(self, part: Part) -> list[str]:
        banned = [f"{part.name} is banned."] if part.banned else []
        return [*banned, *unmet(part.name, part.needs, part.excludes, self.owned, self.names)]

    def _sets(
        self, pin: str, fitted: Entry, kinds: Mapping[str, RunningGear], modifiers: Mapping[str, RunningGear]
    ) -> list[Entry]:
        if self.pinned(pin):
            return [fitted]
        useful = {key: part for key, part in self.on_sale(modifiers).items() if helps(part)}
        return [Entry(key, modifiers=added) for key in self.on_sale(kinds) for added in selections(useful)]

    def _armor(self, layers: Iterable[str]) -> Mapping[str, tuple[Entry, ...]]:
        """The material that deflects best goes outermost. Treatments stay."""
        armor = dict(self.car.armor)
        materials = self.parts.materials
        mix = _entries(sorted(layers, key=lambda key: (materials[key].dv, key)))
        facings = () if self.pinned("armor") else self.demands.facings
        for facing in facings:
            armor[facing] = (*mix, *(entry for entry in armor.get(facing, ()) if entry.id not in materials))
        return armor


def selections(parts: Mapping[str, Part]) -> list[tuple[str, ...]]:
    """Every selection of these that one car may have, copies included."""
    chosen: list[tuple[str, ...]] = [()]
    for key, part in parts.items():
        more = (keys + (key,) * copies for keys in chosen for copies in range(1, part.most + 1))
        chosen = chosen + [keys for keys in more if not any(too_many((parts[one] for one in keys), ""))]
    return chosen


def _entries(ids: Iterable[str]) -> tuple[Entry, ...]:
    return tuple(Entry(key, count) for key, count in Counter(ids).items())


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
    engines = shop.on_sale(shop.parts.engines)
    motors = shop.on_sale(shop.parts.motors)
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
