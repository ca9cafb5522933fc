import base64
import json
import re
import subprocess
import sys
import zlib
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
import yaml

from ballistic.core.errors import BallisticError, FileError
from ballistic.garage.car import Car, Entry
from ballistic.garage.files import car_yaml, garage_yaml, parse_cars
from ballistic.garage.link import link_code, read_json, read_link
from ballistic.garage.reading import read_car
from ballistic.garage.samples import sample_car
from ballistic.garage.schema import car_schema
from ballistic.garage.sheet import sheet_of
from ballistic.garage.writing import car_data

ROOT = Path(__file__).parents[2]
START = "format: 1\nbody: sedan\npowerplant: large\n"
TIDY = """\
format: 1
name: Café
body: sedan
option: station-wagon
powerplant: 200ci
fuel: 10
armor: {front: [2 carbon-fiber, reactive]}
engine-bay: {item: 2 lmg, rof: 6, link: twin-guns, ammo: 1500 armor-piercing, insulated: true}
"""
UNTIDY = """\
Armour:
    Front: [2 x Carbon Fibre, REACTIVE]
    rear:
FORMAT: "1"
Name: Café
Body: Sedan   # big
option: Station Wagon
chassis: medium
powerplant: [200 CI]
fuel: 10 regular
Engine Bay:
  - item: 2× LMG
    ROF: 6.0
    facing: front
    link: Twin Guns
    ammo: 1,500 Armour Piercing
    insulated: Yes
"""
# A line to add to a good car, and words that its refusal must have.
MALFORMED = {
    "colour: red": 'unknown key "colour"',
    "chassis: hevy": 'did you mean "heavy"',
    "interior: rol-cage": 'did you mean "roll-cage"',
    "interior: sunroof": "goes under extras",
    "extras: ecm": "directly in a zone",
    "interior: lmg": "needs a rate of fire",
    "interior: {item: lmg, rof: fast}": "not a number",
    "interior: {item: lmg, rof: 6.5}": "not a whole number",
    "interior: {item: lmg, rpf: 6}": 'did you mean "rof"',
    "interior: {item: autocannon, rof: 3}": "interior.rof",
    "interior: {item: autocannon, facing: up}": 'unknown facing "up"',
    "interior: {item: autocannon, ammo: 1.500}": "ambiguous",
    "interior: {item: ecm, armor: -1}": "0 or more",
    "interior: {armor: 1}": '"item" is missing',
    "interior: 0 ecm": "1 or more",
    "interior: 3": 'unknown part "3"',
    "interior: [[ecm]]": "one value",
    "interior: ecm+heat": "no modifiers",
    "cargo: light-rocket+heet": 'did you mean "heat"',
    "exterior: 2 turret": "no count",
    "exterior: {item: turret, facing: left}": "exterior.facing",
    "exterior: {item: turret, holds: gas-dispenser}": "cannot go here",
    "exterior: {item: turret, holds: {item: autocannon, facing: left}}": "exterior.holds.facing",
    "extras: {item: sunroof, armor: 1}": "no settings",
    "tires: 4 solid": "no count",
    "fuel: [3, 4]": "one entry",
    "armor: {roof: steel}": 'unknown key "roof"',
    "armor: 3 steel": '"key: value"',
    "wheelguards: {front: steel}": 'unknown key "front"',
    "crew: {skills: {driving: 2}}": 'did you mean "drive"',
    "crew: {skills: {drive: -1}}": "0 or more",
    "crew: {gear: [helmet]}": 'did you mean "racing-helmet"',
}


def faults(read, text):
    with pytest.raises(FileError) as refusal:
        read(text)
    return refusal.value.faults


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_is_typed_and_saved(read, encoding):
    assert read(UNTIDY.replace("\n", "\r\n").encode(encoding)) == read(TIDY)


def test_a_count_is_not_joined_to_an_engines_size(build):
    assert build(powerplant="2 50ci").car.powerplant == (Entry("50ci", 2),)


def test_a_car_is_written_tidily(read, edition):
    assert car_yaml(read(UNTIDY), edition) == TIDY


@pytest.mark.parametrize("name", ["No", "1984", "null", "1.10", "2032-01-01", "<img src=x onerror=alert(1)>"])
def test_a_name_stays_the_text_that_was_typed(read, edition, name):
    car = read(f"{START}name: {name}")
    assert car.name == name
    assert yaml.safe_load(car_yaml(car, edition))["name"] == name


@pytest.mark.parametrize("line", MALFORMED)
def test_a_malformed_line_is_refused_with_its_cause(read, line):
    (fault,) = faults(read, START + line)
    assert (fault.file, fault.line) == ("car.yaml", 4)
    assert MALFORMED[line] in str(fault)


def test_every_fault_is_given_at_once(read):
    text = "format: 1\nbody: sedna\npowerplant: large\nexterior:\n  - ecm\n  - item: turret\n    holds: [lmgg, hmg]\n"
    found = [(fault.line, fault.field) for fault in faults(read, text)]
    assert found == [(2, "body"), (7, "exterior[2].holds[1]"), (7, "exterior[2].holds[2]")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "is empty"),
        ("just words", "is not a car"),
        ("body: sedan\npowerplant: large", '"format" is missing'),
        ("format: 1\nbody: sedan\npowerplant:", '"powerplant" is missing'),
        ("format: 3\nbody: hovercraft\nskirts: 4", "newer"),
        ("format: 3\ngarage: []", "newer"),
        (START + "Body: luxury", "repeated"),
        (START + "cargo: {item: autocannon, ammo: [1,500 apfds]}", '"1,500 apfds" is ambiguous'),
        (START + "cargo: {item: autocannon, ammo: 1,500}", '"1,500" is ambiguous'),
        (f"```yaml\n{START}```", "remove the lines"),
        (START + "name: Car #7", '"Car #7" is ambiguous'),
        (START + "notes: #1 in the league", '"#1 in the league" is ambiguous'),
        (START + "cargo: 500 ecm", "500 parts"),
        (START + "cargo: 99999999999999 ecm", "500 parts"),
        (START + "exterior: {item: turret, holds: 9999 light-rocket}", "500 parts"),
        (START + "armor: {front: 9999 steel}", "500 parts"),
        (START + "notes: " + "x" * 256 * 1024, "256 KB"),
        (START + "cargo: " + "[" * 30 + "]" * 30, "limit of 20"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_file_that_is_no_car_or_is_past_a_limit_gets_one_clear_refusal(read, text, words):
    (fault,) = faults(read, text)
    assert words in fault.cause


def test_a_car_at_the_limit_of_parts_has_a_sheet(build):
    assert build(cargo="499 light-rocket").cost == 7000 + 499 * 500


def test_a_garage_file_holds_many_cars(edition):
    cars = tuple(sample_car(name, edition) for name in edition.cars)
    assert parse_cars(garage_yaml(cars, edition), "garage.yaml", edition) == cars
    assert parse_cars(garage_yaml([], edition), "garage.yaml", edition) == ()


def test_a_fault_in_a_garage_names_its_car(read):
    text = "format: 1\ngarage:\n- {format: 1, body: sedan, powerplant: large}\n- {format: 1, body: x, powerplant: y}"
    assert [fault.field for fault in faults(read, text)] == ["garage[2].body", "garage[2].powerplant"]


@pytest.mark.parametrize("write", [car_yaml, link_code, lambda car, edition: garage_yaml([car], edition)])
@pytest.mark.parametrize("fields", [{"notes": "é" * 200_000}, {"name": "\ud83d"}, {"cargo": [Entry("ecm", 501)]}])
def test_nothing_is_written_that_could_not_be_read_back(read, edition, write, fields):
    with pytest.raises(BallisticError):
        write(replace(read(START), **fields), edition)


def test_a_link_cut_off_anywhere_is_refused(edition):
    code = link_code(sample_car("typhoon", edition), edition)
    assert re.fullmatch(r"1\.[A-Za-z0-9_-]{1,400}", code)
    for length in range(len(code)):
        with pytest.raises(FileError, match="cut off"):
            read_link(code[:length], edition)


def test_a_link_survives_line_breaks_but_not_a_typo(edition):
    car = sample_car("typhoon", edition)
    code = link_code(car, edition)
    assert read_link(f" {code[:70]}\r\n{code[70:]}\n", edition) == car
    with pytest.raises(FileError, match="damaged"):
        read_link(code[:70] + ("A" if code[70] != "A" else "B") + code[71:], edition)


def test_a_link_that_is_already_shared_keeps_working(edition):
    assert read_link("1.ePk3guhQwybln5MCNBvmB2g6QbEqBxTpSrUAVkQTyw", edition) == Car(
        "sedan", (Entry("large"),), name="Old"
    )


def test_a_newer_or_oversized_link_is_refused(edition):
    with pytest.raises(FileError, match="newer"):
        read_link("2.abcd", edition)
    with pytest.raises(FileError, match="256 KB"):
        read_link("1." + base64.urlsafe_b64encode(zlib.compress(b" " * 5_000_000)).decode().rstrip("="), edition)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 1, "body": "sedan", "Body": "luxury"}', "repeated"),
        ('{"format": 1,', "not valid JSON"),
        ("[" * 100_000, "limit of 20"),
        (b"\xff\xff\xff", "UTF-8"),
    ],
    ids=["repeated", "cut off", "deep", "binary"],
)
def test_bad_json_is_refused(edition, text, words):
    with pytest.raises(FileError, match=words):
        read_car(read_json(text, "save"), edition)


def test_links_and_sheets_need_no_yaml_parser():
    modules = ", ".join(f"ballistic.garage.{name}" for name in ("link", "cliffs", "samples", "schema"))
    subprocess.run(
        [sys.executable, "-c", f"import sys, {modules}; sys.exit('yaml' in sys.modules)"], check=True, cwd=ROOT
    )


@pytest.fixture(scope="module")
def validator(edition):
    schema = json.loads(json.dumps(car_schema(edition)))
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_the_schema_accepts_every_sample_as_typed_and_as_written(validator, read, edition):
    paths = [*ROOT.glob("data/cars/*.yaml"), *ROOT.glob("tests/cases/cars/*.yaml")]
    assert len(paths) >= 26
    for path in paths:
        validator.validate(yaml.safe_load(path.read_bytes()))
        validator.validate(car_data(read(path.read_bytes()), edition))


@pytest.mark.parametrize("line", MALFORMED)
def test_the_schema_refuses_what_the_reader_does(validator, line):
    assert not validator.is_valid(yaml.safe_load(START + line))


def test_the_cars_in_the_reference_are_legal(edition):
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "car-file.md").read_text("utf-8"), re.DOTALL)
    cars = [car for text in examples for car in parse_cars(text, "car-file.md", edition)]
    assert [sheet_of(car, edition).broken for car in cars] == [()] * 4
