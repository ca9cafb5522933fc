"""Everything that follows from a car's choices. An illegal car still gets all its figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ballistic.core.drawn import Drawn
from ballistic.core.edition import Edition
from ballistic.core.lookup import Index
from ballistic.core.numbers import Exact, decimal, yen
from ballistic.core.tables.equipment import Accessory, Modifier
from ballistic.core.tables.parts import RunningGear, Side
from ballistic.core.working import Step, Term, Working
from ballistic.garage.body import Facing, buy_armor, buy_body, buy_running_gear, handling_dice, max_weight, zone_sizes
from ballistic.garage.car import Car
from ballistic.garage.crew import Member, seat_crew
from ballistic.garage.equipment import buy_item, buy_links, check_equipment, idle_protection, zone_name
from ballistic.garage.fitted import Fitted, fit
from ballistic.garage.ledger import Bought, Ledger, Line, total, unmet
from ballistic.garage.performance import Performance, Tuning, performance
from ballistic.garage.powerplant import Plant, buy_fuel, buy_upgrades, plant_of, power_of, range_of
from ballistic.garage.reading import checked


class Space(NamedTuple):
    """One zone. The bill's lines for that zone add up to `used`."""

    used: Exact
    size: Working[int]

    @property
    def available(self) -> int:
        return self.size.total

    @property
    def free(self) -> Exact:
        return self.available - self.used


class Boost(NamedTuple):
    """How the car goes with its turbos spooled, a tank open, or both. `tanks` is 0 if it needs none."""

    name: str
    spooled: bool
    tanks: int
    power: Working[int]
    top_speed: Working[int]
    acceleration: Working[int]


@dataclass(frozen=True, repr=False)
class Sheet(Drawn):
    """Figures are for dry pavement, with no boost and no reflex dice.

    `bill` is the working of cost and weight. `working` has that of every other figure, under its name in kebab case.
    `parts` is everything bought, for rules that look for an effect. `size` is the modifier to hit this car.
    """

    car: Car
    cost: int
    weight: int
    max_weight: int
    hp: int
    power: int
    top_speed: int
    acceleration: int
    handling_dice: int
    dirt_handling_dice: int
    range: int
    mpg: int | None
    working: Index[Working[int]]
    bill: tuple[Line, ...]
    broken: tuple[Step, ...]
    zones: Index[Space]
    facings: Index[Facing]
    items: tuple[Fitted, ...]
    crew: tuple[Member, ...]
    boosts: tuple[Boost, ...]
    parts: tuple[Bought, ...]
    plant: Plant
    tuning: Tuning
    size: int
    tire_hp: int
    powerplant_hit_from: Side | None
    edition: Edition = field(compare=False)

    def __repr__(self) -> str:
        figures = f"{yen(self.cost)}, {decimal(self.weight)} lb, {self.hp} HP, {self.top_speed} mph"
        return f"<Sheet: {self.car.name or 'unnamed'}, {figures}, {'legal' if self.legal else 'illegal'}>"

    @property
    def legal(self) -> bool:
        return not self.broken

    @property
    def warnings(self) -> tuple[Step, ...]:
        """What a referee should look at, though it leaves the car legal."""
        crew = (warning for member in self.crew for warning in member.warnings)
        return (*crew, *dict.fromkeys(idle_protection(self.items)))

    @cached_property
    def accessories(self) -> tuple[tuple[int, Accessory], ...]:
        """Each with its place in `items`."""
        return tuple((n, item.part) for n, item in enumerate(self.items) if isinstance(item.part, Accessory))

    @cached_property
    def all_terrain(self) -> bool:
        return any(isinstance(part, RunningGear) and part.all_terrain for _, part, _ in self.parts)

    @cached_property
    def slicks(self) -> bool:
        return any(isinstance(part, RunningGear) and part.slick for _, part, _ in self.parts)

    @property
    def cost_working(self) -> Working[Fraction]:
        return Working(*(Term(line.label, Fraction(line.cost), line.rule, line.rulings) for line in self.bill))


def sheet_of(car: Car, edition: Edition) -> Sheet:
    """Raises `FileError` only for a car that no file could hold, such as one with an unknown id."""
    return work_out(checked(car, edition), edition)


def work_out(car: Car, edition: Edition) -> Sheet:
    """The sheet of a car that is known to be well formed."""
    parts = edition.catalogue
    body = parts.bodies[car.body]
    plant = plant_of(car, edition)
    ledger = Ledger(parts.requirable())
    items = fit(car, plant, edition)
    facings = _buy(car, plant, items, ledger, edition)
    crew = seat_crew(car, items, ledger, edition)
    check_equipment(car, items, ledger, edition)
    check_requirements(ledger)

    bill = ledger.bill()
    cost = int(total(line.cost for line in bill))
    weight = int(total(line.weight for line in bill))
    working = {"max-weight": max_weight(car, edition), "power": power_of(plant, edition)}
    tuning = _tuning(working["max-weight"].total, plant, ledger)
    speed = performance(working["power"].total, weight, tuning, edition)
    _check_movement(speed, working["power"].total, weight, tuning, ledger, edition)
    working |= {
        "hp": Working(Term(body.name, body.hp, "body", body.rulings), *ledger.bonuses("hp_bonus")),
        "top-speed": speed.top_speed,
        "acceleration": speed.acceleration,
        "handling-dice": handling_dice(ledger, edition, dirt=False),
        "dirt-handling-dice": handling_dice(ledger, edition, dirt=True),
        **range_of(car, plant, weight, ledger, edition),
    }
    zones = fill_zones(car, bill, ledger, edition)
    return Sheet(
        car=car,
        edition=edition,
        cost=cost,
        weight=weight,
        max_weight=tuning.max_weight,
        hp=working["hp"].total,
        power=working["power"].total,
        top_speed=speed.top_speed.total,
        acceleration=speed.acceleration.total,
        handling_dice=working["handling-dice"].total,
        dirt_handling_dice=working["dirt-handling-dice"].total,
        range=working["range"].total,
        mpg=None if plant.electric else working["mpg"].total,
        working=Index(working),
        bill=bill,
        broken=tuple(dict.fromkeys(ledger.broken)),
        zones=zones,
        facings=facings,
        items=items,
        crew=crew,
        boosts=tuple(_boosts(plant, items, weight, tuning, edition)),
        parts=tuple(ledger.bought),
        plant=plant,
        tuning=tuning,
        size=body.size,
        tire_hp=parts.tires[car.tires.id].hp,
        powerplant_hit_from=None if plant.in_hub else parts.layouts[car.layout].hit_from,
    )


def _buy(car: Car, plant: Plant, items: Sequence[Fitted], ledger: Ledger, edition: Edition) -> Index[Facing]:
    """In the order of the bill."""
    buy_body(car, ledger, edition)
    for item in items[: len(plant.units)]:
        buy_item(item, ledger, edition)
    buy_upgrades(car, plant, ledger, edition)
    buy_fuel(car, plant, ledger, edition)
    buy_running_gear(car, ledger, edition)
    facings = buy_armor(car, ledger, edition)
    for item in items[len(plant.units) :]:
        buy_item(item, ledger, edition)
    buy_links(items, ledger, edition)
    return facings


def check_requirements(ledger: Ledger) -> None:
    """Refuse each part that is banned, lacks what it needs, or clashes with another."""
    owned = {bought.id for bought in ledger.bought}
    for _, part, rule in ledger.bought:
        if part.banned:
            ledger.refuse(f"{part.name} is banned.", rule)
        if part.needs or part.excludes:
            # Two modifiers clash only on the same rocket or load, which `check_equipment` covers.
            modifies = isinstance(part, Modifier)
            excludes = [key for key in part.excludes if not (modifies and isinstance(ledger.names[key], Modifier))]
            for text in unmet(part.name, part.needs, excludes, owned, ledger.names):
                ledger.refuse(text, rule, *part.rulings)


def _tuning(most: int, plant: Plant, ledger: Ledger) -> Tuning:
    factors = tuple(
        Term(part.name, part.top_speed_factor, rule, part.rulings)
        for _, part, rule in ledger.bought
        if part.top_speed_factor is not None
    )
    return Tuning(most, plant.electric, ledger.bonuses("top_speed"), ledger.bonuses("acceleration"), factors)


def _check_movement(
    speed: Performance, power: int, weight: int, tuning: Tuning, ledger: Ledger, edition: Edition
) -> None:
    heavy = f"At {decimal(weight)} lb, the car is {decimal(weight - tuning.max_weight)} lb over its maximum"
    if not speed.cell:
        ledger.refuse(f"Power {decimal(power)} cannot move {decimal(weight)} lb.", "power-and-weight", "table-x")
    elif not speed.moves:
        cause = heavy if weight > tuning.max_weight else "The car has too many penalties"
        ledger.refuse(f"{cause} and cannot move.", "overweight", "overweight", "immobile")
    if weight > tuning.max_weight and edition.switch("overweight") == "forbidden":
        ledger.refuse(f"{heavy}.", "overweight", "overweight")


def fill_zones(car: Car, bill: Sequence[Line], ledger: Ledger, edition: Edition) -> Index[Space]:
    zones = {}
    for zone, size in zone_sizes(car, edition).items():
        zones[zone] = space = Space(sum(line.spaces for line in bill if line.zone == zone and line.spaces), size)
        if space.used > space.available:
            text = f"The {zone_name(zone)} holds {decimal(space.used)} spaces of parts, but has room for {size.total}."
            ledger.refuse(text, "spaces", "spaces")
    return Index(zones)


def _boosts(plant: Plant, items: Sequence[Fitted], weight: int, tuning: Tuning, edition: Edition) -> Iterator[Boost]:
    lags = any(upgrade.lags for upgrade in plant.upgrades)
    boosters = {upgrade.name: upgrade for upgrade in plant.upgrades if upgrade.boost}.values()
    for booster in None, *boosters:
        tanks = sum(item.id == booster.tank for item in items) if booster else 0
        for spooled in (False, True) if lags else (False,):
            if tanks or (spooled and not booster):
                power = power_of(plant, edition, spooled=spooled, boost=booster)
                speed = performance(power.total, weight, tuning, edition)
                names = [booster.name] if booster else []
                if spooled:
                    names.append("Turbo spooled")
                yield Boost(" + ".join(names), spooled, tanks, power, speed.top_speed, speed.acceleration)
