"""The cars that a command is given."""

from pathlib import Path

from ballistic.core.edition import Edition
from ballistic.core.errors import Fault, FileError
from ballistic.garage.car import Car
from ballistic.garage.files import load_cars
from ballistic.garage.samples import sample_car


def chosen_cars(name: str, edition: Edition) -> tuple[Car, ...]:
    """Those in a car or garage file, or else the sample with that id."""
    if not Path(name).exists() and name.replace("-", "").isalnum():
        return (sample_car(name, edition),)
    return cars_in(name, edition)


def cars_in(file: str, edition: Edition) -> tuple[Car, ...]:
    if not (cars := load_cars(file, edition)):
        raise FileError([Fault(file, 0, "garage", "has no cars")])
    return cars
