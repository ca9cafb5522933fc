from pathlib import Path

import pytest

from ballistic.garage.files import load_cars, parse_cars
from ballistic.garage.sheet import sheet_of

CASES = Path(__file__).parent.parent / "cases" / "cars"


@pytest.fixture(scope="session")
def read(edition):
    def read(text):
        (car,) = parse_cars(text, "car.yaml", edition)
        return car

    return read


@pytest.fixture(scope="session")
def build(edition, read):
    """The sheet of a Sedan with a Large motor (¥7,000, 3,600 lb), changed by keys whose values are YAML."""

    def build(rules=edition, **keys):
        keys = {"format": 1, "body": "sedan", "powerplant": "large"} | keys
        return sheet_of(read("".join(f"{key.replace('_', '-')}: {value}\n" for key, value in keys.items())), rules)

    return build


@pytest.fixture(scope="session")
def case(edition):
    return lambda name: load_cars(CASES / f"{name}.yaml", edition)[0]
