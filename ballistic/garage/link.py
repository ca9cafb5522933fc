"""Cars as JSON, for saves, and as one short code, for links. Neither needs a YAML parser."""

import json
from collections.abc import Iterable
from functools import lru_cache

from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import Fault, FileError, InputError
from ballistic.core.names import quoted, slug
from ballistic.core.nodes import Node, node_of
from ballistic.core.packing import packed, unpacked_code
from ballistic.garage.car import Car
from ballistic.garage.reading import checked, read_car
from ballistic.garage.writing import car_data

_VERSION = 1

# Text that the compressor may refer to. Changing it breaks every link, unless _VERSION changes too.
_COMMON = (
    b'"crew":[{"name":"Driver","skills":{"drive":"gunnery":},"gear":["racing-helmet","windows":"wheelguards":'
    b'"layout":"option":"hatchback","subcompact","midsize","sedan","luxury","engine-bay":"facing":"link":"insulated":true'
    b'"extras":["targeting-system","driver-safety-seat","gun-controls","passenger-seat","roll-cage",light-rocket+'
    b'"exterior":{"item":"turret","holds":"cargo":{"item":"gas-dispenser","load":"interior":[{"item":"mmg","rof":,"ammo":'
    b' armor-piercing carbon-fiber titanium kevlar plastic steel","underbody":"suspension":"sport","tires":"heavy-duty'
    b'"armor":{"front":"rear":"left":"right":"chassis":"heavy","powerplant":"upgrades":["fuel":"notes":'
    b'{"format":1,"name":"body":"'
)


@lru_cache(maxsize=8)
def car_json(car: Car, edition: Edition) -> str:
    """The car as JSON. One that could not be read back is refused now, while it can still be mended."""
    text = json.dumps(car_data(checked(car, edition), edition), ensure_ascii=False, separators=(",", ":"))
    if len(text.encode()) > limits.FILE_BYTES:
        raise InputError(f"this car is {limits.TOO_BIG}; shorten its notes")
    return text


def read_json(source: str | bytes, file: str) -> Node:
    """The node for a JSON save, whose keys are read as a YAML file's are."""
    here = Node(None, file)
    if len(source) > limits.FILE_BYTES:
        here.refuse("", limits.TOO_BIG)

    def mapping(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
        values: dict[str, object] = {}
        for key, value in pairs:
            if slug(key) in values:
                here.refuse("", f"{quoted(key)} is repeated")
            values[slug(key)] = value
        return values

    try:
        return node_of(json.loads(source, object_pairs_hook=mapping, parse_int=str, parse_float=str), file)
    except json.JSONDecodeError as error:
        Node(None, file, error.lineno).refuse("", f"not valid JSON ({error.msg})")
    except UnicodeError:
        here.refuse("", "not readable as text; save it as UTF-8")
    except RecursionError:
        here.refuse("", limits.TOO_DEEP)


@lru_cache(maxsize=256)
def link_code(car: Car, edition: Edition) -> str:
    """The version, a point, and the car's JSON, compressed with a checksum and written in URL-safe base 64."""
    return f"{_VERSION}.{packed(car_json(car, edition), _COMMON)}"


def read_link(code: str, edition: Edition) -> Car:
    try:
        source = unpacked_code(code, _VERSION, _COMMON)
    except InputError as error:
        Node(None, "").refuse("", f"the car's link is {error}")
    node = read_json(source, "the car's link")
    try:
        return read_car(node, edition)
    except FileError as error:
        raise FileError([Fault(quoted(name_in(node)), 0, "", what_it_needs(error))]) from None


def name_in(node: Node) -> str:
    """The name of a car that may not be readable."""
    name = node.value.get("name") if isinstance(node.value, dict) else None
    return name.value if name and isinstance(name.value, str) and name.value else "Unnamed car"


def what_it_needs(error: FileError) -> str:
    """Why a car cannot be read, for someone who has no file in which to look for the place."""
    return "; ".join(dict.fromkeys(fault.cause for fault in error.faults))
