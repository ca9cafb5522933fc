"""Car and garage files in YAML. This imports the YAML library, so a page loads it only to open or save a file."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import yaml

from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.house_rules import HouseRules
from ballistic.core.reader import read_file, read_yaml
from ballistic.garage.car import CARRIED, CARRYING_FORMAT, FORMAT, SWITCHES, Car
from ballistic.garage.reading import checked, read_cars
from ballistic.garage.writing import car_data

_WIDTH = 120


def load_cars(path: str | Path, edition: Edition) -> tuple[Car, ...]:
    """The car in a car file, or every car in a garage file."""
    return read_cars(read_file(Path(path)), edition)


def parse_cars(source: bytes | str, file: str, edition: Edition) -> tuple[Car, ...]:
    """The same for a file's contents, such as an upload. `file` names it in faults."""
    return read_cars(read_yaml(source, file), edition)


def car_yaml(car: Car, edition: Edition, rules: HouseRules | None = None) -> str:
    """The file carries those of the `rules` that a car depends on."""
    data = car_data(checked(car, edition), edition) | _carrying(rules)
    return _dump(data, f"this car is {limits.TOO_BIG}; shorten its notes")


def garage_yaml(
    cars: Iterable[Car], edition: Edition, rules: HouseRules | None = None, *, budgets: Sequence[int | None] = ()
) -> str:
    data = {"format": FORMAT, "garage": [car_data(checked(car, edition), edition) for car in cars]} | _carrying(rules)
    if any(budget is not None for budget in budgets):
        data["budgets"] = ["none" if budget is None else budget for budget in budgets]
    return _dump(data, f"this garage is {limits.TOO_BIG}")


def yaml_text(data: object) -> str:
    """Plain data, laid out as these files are."""
    text: str = yaml.serialize(_node(data, 0), Dumper=yaml.SafeDumper, allow_unicode=True, width=_WIDTH)
    return text


def _carrying(rules: HouseRules | None) -> dict[str, object]:
    if not rules:
        return {}
    needed = rules._replace(switches={name: choice for name, choice in rules.switches.items() if name in SWITCHES})
    carried = {key: value for key, value in needed.plain().items() if value}
    return {"format": CARRYING_FORMAT, CARRIED: carried} if carried else {}


def _dump(data: object, too_big: str) -> str:
    """A file that the reader would refuse is no backup, so it is refused here."""
    text = yaml_text(data)
    if len(text.encode()) > limits.FILE_BYTES:
        raise InputError(too_big)
    return text


def _node(data: object, indent: int) -> yaml.Node:
    """A value goes on one line if it fits there, unless it is a car or a list of entries with settings."""
    short = indent + len(str(data).replace("'", "")) < _WIDTH - len("wheelguards: ")
    if isinstance(data, dict):
        pairs = [(_node(key, indent), _node(value, indent + 2)) for key, value in data.items()]
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=short and "format" not in data)
    if isinstance(data, list):
        flow = short and not any(isinstance(item, dict) for item in data)
        return yaml.SequenceNode("tag:yaml.org,2002:seq", [_node(item, indent) for item in data], flow_style=flow)
    style = '"' if isinstance(data, str) and not data.isprintable() else None
    return yaml.representer.SafeRepresenter(default_style=style).represent_data(data)
