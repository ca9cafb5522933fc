"""Real files and links, mangled a few characters at a time, give a result or one of our own refusals."""

import base64
import zlib

from hypothesis import given
from hypothesis import strategies as st

from ballistic.core.errors import FileError
from ballistic.core.overlay import apply_overlay
from ballistic.core.reader import read_yaml
from ballistic.garage.files import parse_cars
from ballistic.garage.link import car_json, read_link
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from tests.support import EXAMPLE_RULES, ROOT

CARS = sorted((ROOT / "data/cars").glob("*.yaml"))
SLIPS = st.sampled_from(
    [
        *(bytes([byte]) for byte in b" \t\n:,-+.[]{}#'\"\\|>?%~019\0\xff"),
        *(b"", b"&a ", b"*a", b"<<: ", b"!!set ", b"---\n", b"null", b"1e9", b"1/0", b"\\ud800", "²٣\u2028".encode()),
    ]
)
EDITS = st.lists(st.tuples(st.integers(0, 5000), st.integers(0, 3), SLIPS), min_size=1, max_size=3)


def mangled(source, edits):
    for place, lost, typed in edits:
        at = place % len(source)
        source = source[:at] + typed + source[at + lost :]
    return source


def refused_by_name(error, name):
    assert error.faults and all(fault.file == name and fault.cause for fault in error.faults)


@given(st.sampled_from(CARS), EDITS)
def test_a_car_file(edition, path, edits):
    try:
        cars = parse_cars(mangled(path.read_bytes(), edits), "car.yaml", edition)
    except FileError as error:
        refused_by_name(error, "car.yaml")
    else:
        assert all(sheet_of(car, edition).cost > 0 for car in cars)


@given(st.sampled_from(CARS), EDITS)
def test_a_cars_link_under_a_good_checksum(edition, path, edits):
    packed = zlib.compress(mangled(car_json(sample_car(path.stem, edition), edition).encode(), edits))
    try:
        car = read_link(f"1.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}", edition)
    except FileError as error:
        # A car that can be named is, since a link has no lines to look at.
        (fault,) = error.faults
        assert fault.cause and (fault.file == "the car's link" or fault.file.startswith('"'))
    else:
        assert sheet_of(car, edition).cost > 0


@given(EDITS)
def test_a_house_rule_file(edition, edits):
    try:
        league = apply_overlay(read_yaml(mangled(EXAMPLE_RULES.read_bytes(), edits), "club.yaml"), edition)
    except FileError as error:
        refused_by_name(error, "club.yaml")
    else:
        assert sheet_of(sample_car("firebug", league), league).weight > 0
