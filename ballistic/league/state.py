"""What a league's entries add up to. None of it is saved."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from ballistic.core.errors import InputError
from ballistic.core.house_rules import HouseRules
from ballistic.core.lookup import Index
from ballistic.core.numbers import Amount, Exact, yen
from ballistic.core.tables.leagues import Division, Format

# How much is gone from each of a car's gauges, under the keys that `damage.gauges` gives.
Damage = Index[int]
NO_DAMAGE = Damage()


@dataclass(frozen=True)
class Line:
    """Yen or fame, gained or lost. `rule` is the label of its section of the book."""

    label: str
    amount: Exact
    rule: str = ""


@dataclass(frozen=True)
class Design:
    """A car's link `code`, with its name and its list price when it was entered."""

    code: str
    name: str
    price: Amount


@dataclass(frozen=True)
class Salvage:
    """A part that was kept. It can stand in for any part whose name in the catalogue is `kind`."""

    name: str
    kind: str
    worth: Exact


class OwnedCar(NamedTuple):
    """`id` is that of the entry that bought it."""

    id: int
    design: Design
    damage: Damage = NO_DAMAGE

    def harmed(self, damage: Damage) -> Self:
        """With that much more damage, or less where it is negative."""
        total = dict(self.damage.items())
        for key, lost in damage.items():
            total[key] = total.get(key, 0) + lost
        return self._replace(damage=Index({key: lost for key, lost in total.items() if lost > 0}))


class Driver(NamedTuple):
    """One seat in the league. `id` is that of the entry that opened it, and lasts when a dead driver is replaced.

    `computer` names the computer driver that plays it. `tried` is the jobs that it has failed since its last fight.
    """

    id: int
    name: str
    skills: Index[int]
    computer: str = ""
    cash: Exact = 0
    fame: int = 0
    kills: int = 0
    wounds: int = 0
    dead: bool = False
    experience: int = 0
    points: int = 0
    fights: int = 0
    wins: int = 0
    cars: tuple[OwnedCar, ...] = ()
    stock: Index[Salvage] = Index()
    tried: tuple[str, ...] = ()

    def car(self, car: int) -> OwnedCar:
        for owned in self.cars:
            if owned.id == car:
                return owned
        raise InputError(f"{self.name} does not have that car.", "car")

    def part(self, part: str) -> Salvage:
        if part not in self.stock:
            raise InputError(f"{self.name} does not have that salvage.", "part")
        return self.stock[part]

    def with_car(self, car: OwnedCar) -> Self:
        return self._replace(cars=tuple(car if old.id == car.id else old for old in self.cars))

    def without_car(self, car: int) -> Self:
        gone = self.car(car)
        return self._replace(cars=tuple(old for old in self.cars if old is not gone))

    def without_part(self, part: str) -> Self:
        self.part(part)
        return self._replace(stock=Index((key, kept) for key, kept in self.stock.items() if key != part))


class State(NamedTuple):
    """`drivers` are by id, and `fights` are the keys of those recorded."""

    name: str
    format: Format
    division: str
    house_rules: HouseRules
    drivers: dict[int, Driver]
    fights: tuple[str, ...] = ()

    @property
    def current_division(self) -> Division:
        return self.format.divisions[self.division]

    def driver(self, driver: int) -> Driver:
        if driver not in self.drivers:
            raise InputError("That driver is not in the league.", "driver")
        return self.drivers[driver]

    def with_drivers(self, *drivers: Driver) -> Self:
        return self._replace(drivers=self.drivers | {driver.id: driver for driver in drivers})


class Moment(NamedTuple):
    """What one entry did to one driver, who stood as `driver` after it."""

    entry: int
    date: str
    title: str
    driver: Driver
    money: tuple[Line, ...] = ()
    fame: tuple[Line, ...] = ()


class Outcome(NamedTuple):
    """The league after one entry. `problems` say why some or all of the entry no longer holds."""

    state: State
    moments: tuple[Moment, ...] = ()
    problems: tuple[str, ...] = ()


def over_the_cap(name: str, price: Exact, division: Division) -> tuple[str, ...]:
    if division.budget is None or price <= division.budget:
        return ()
    return (f"{name} costs {yen(price)}, and the {division.name} division allows {yen(division.budget)}.",)


def total(lines: tuple[Line, ...]) -> Exact:
    return sum(line.amount for line in lines)
