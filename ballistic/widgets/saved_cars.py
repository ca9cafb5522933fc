"""The reader's garage, with one key for each car, and the book's samples beside it.

A reference such as `saved:3f2a9c01` or `sample:skeeter` names a car of either kind.
"""

import json
import os
from functools import lru_cache
from typing import NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError, FileError, InputError
from ballistic.core.json_files import json_or_none
from ballistic.core.lookup import Index
from ballistic.core.nodes import node_of
from ballistic.garage.car import Car
from ballistic.garage.link import car_json, what_it_needs
from ballistic.garage.reading import read_car
from ballistic.garage.samples import sample_car
from ballistic.widgets.host import Host

FORMAT = 1
_FOLDER = "cars/"


class Design(NamedTuple):
    car: Car
    budget: int | None = None

    @property
    def name(self) -> str:
        return self.car.name or "Unnamed car"


class Garage(NamedTuple):
    """By id: the saves that can be read, in order of name, and why each of the others cannot."""

    designs: dict[str, Design]
    unreadable: dict[str, str]


def car_choices(host: Host, edition: Edition) -> dict[str, str]:
    """The name of every car by its reference, for a menu: the reader's own first, then the samples."""
    saved = {f"saved:{car_id}": design.name for car_id, design in read_garage(host, edition).designs.items()}
    return saved | {f"sample:{key}": f"{design.name} (sample)" for key, design in samples(edition).items()}


def saved_id(reference: str) -> str:
    """The id of the saved car that a reference names, or "" for a sample."""
    kind, _, name = reference.rpartition(":")
    return name if kind == "saved" else ""


def get_design(reference: str, host: Host, edition: Edition) -> Design:
    """The car that a reference names, with its budget. A bare name is a sample's."""
    name = saved_id(reference)
    if not name:
        return samples(edition).pick("car", reference.removeprefix("sample:"))
    if name not in saved_ids(host):
        raise InputError("that car is not in this browser's garage", "car")
    return read_save(host.load(key_of(name)) or "", edition)


@lru_cache(maxsize=2)
def samples(edition: Edition) -> Index[Design]:
    budgets = {key: sample.budget for key, sample in edition.catalogue.samples.items()}
    return Index((key, Design(sample_car(key, edition), budgets.get(key))) for key in edition.cars)


def read_garage(host: Host, edition: Edition) -> Garage:
    designs = {}
    unreadable = {}
    for car_id in saved_ids(host):
        try:
            designs[car_id] = read_save(host.load(key_of(car_id)) or "", edition)
        except FileError as error:
            unreadable[car_id] = what_it_needs(error)
        except BallisticError as error:
            unreadable[car_id] = str(error)
    return Garage(dict(sorted(designs.items(), key=lambda pair: pair[1].name.casefold())), unreadable)


def saved_ids(host: Host) -> list[str]:
    return [key.removeprefix(_FOLDER) for key in host.keys(_FOLDER)]


def saved_name(car_id: str, host: Host) -> str:
    """The name of a save that may not be readable."""
    match json_or_none(host.load(key_of(car_id))):
        case {"car": {"name": str(name)}}:
            return name
    return "Unnamed car"


def key_of(car_id: str) -> str:
    return _FOLDER + car_id


def new_id() -> str:
    return os.urandom(4).hex()


def save_text(design: Design, edition: Edition) -> str:
    return f'{{"format":{FORMAT},"budget":{json.dumps(design.budget)},"car":{car_json(design.car, edition)}}}'


@lru_cache(maxsize=2048)
def read_save(text: str, edition: Edition) -> Design:
    match json_or_none(text):
        case {"format": int(version)} if version > FORMAT:
            raise InputError("it was saved by a newer edition of this book")
        case {"format": 1, "budget": int() | None as budget, "car": dict(car)}:
            return Design(read_car(node_of(car, ""), edition), budget)
    raise InputError("it is damaged")
