"""Reading an `AnyCar` input."""

import re
from functools import lru_cache

from ballistic.core.edition import Edition
from ballistic.core.errors import FileError, InputError
from ballistic.garage.car import Car
from ballistic.garage.link import read_link
from ballistic.garage.samples import sample_car

# Longer than the ending of any file's name, such as 1.yaml.
CODE = re.compile(r"\d+\.[\w\s-]{8,}")


@lru_cache(maxsize=32)
def car_named(text: str, edition: Edition) -> Car:
    """The car for a sample's id or a link code."""
    try:
        return read_link(text, edition) if CODE.fullmatch(text) else sample_car(text, edition)
    except FileError as error:
        raise InputError("; ".join(map(str, error.faults))) from None
