"""The book's sample cars."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.structure import gather
from ballistic.garage.car import Car
from ballistic.garage.reading import read_car
from ballistic.garage.sheet import Sheet, sheet_of


class Comparison(NamedTuple):
    """One figure as the book prints it, as its parts add up, and after any repair."""

    figure: str
    printed: int
    recomputed: int
    repaired: int


def sample_car(name: str, edition: Edition) -> Car:
    """A sample that is ready to play, with any repair made."""
    return read_car(edition.cars.pick("car", name), edition)


def starter_car(edition: Edition) -> Car:
    """What a new design begins as."""
    return read_car(edition.catalogue.starter, edition, "starter")


def check_cars(edition: Edition) -> None:
    """Raises `FileError` with every fault in every car that comes with the edition."""
    gather([partial(starter_car, edition), *(partial(sample_car, name, edition) for name in edition.cars)])


def printed_car(name: str, edition: Edition) -> Car:
    """A sample as Ballistic v0.25 prints it, before any repair."""
    car = sample_car(name, edition)
    sample = edition.catalogue.samples.pick("car", name)
    if not sample.printed:
        raise InputError(f"the {car.name} has no printed design", "car")
    return replace(car, chassis=sample.printed_chassis or car.chassis)


def compare(name: str, edition: Edition) -> tuple[Comparison, ...]:
    """Each figure that the book prints for a sample, beside ours."""
    sheets = sheet_of(printed_car(name, edition), edition), sheet_of(sample_car(name, edition), edition)
    printed = edition.catalogue.samples.pick("car", name).printed
    return tuple(Comparison(key, value, *(_figure(key, sheet) for sheet in sheets)) for key, value in printed.items())


def _figure(key: str, sheet: Sheet) -> int:
    if key == "handling-bonus":
        return sum(part.handling for _, part, _ in sheet.parts)
    figures = {"cost": sheet.cost, "weight": sheet.weight} | {name: w.total for name, w in sheet.working.items()}
    return Index(figures).pick("printed figure", key)
