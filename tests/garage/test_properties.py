"""Any car that a file can say, legal or not."""

from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ballistic.core.errors import FileError
from ballistic.core.nodes import node_of
from ballistic.core.numbers import decimal
from ballistic.garage.car import Car, Character, Entry, attribute
from ballistic.garage.cliffs import cliffs
from ballistic.garage.files import car_yaml, parse_cars
from ballistic.garage.link import car_json, link_code, read_json, read_link
from ballistic.garage.performance import overweight_steps
from ballistic.garage.reading import read_car
from ballistic.garage.sheet import sheet_of
from ballistic.garage.vocabulary import SETTINGS, vocabulary

QUICK = settings(max_examples=100, suppress_health_check=list(HealthCheck))
RULES = """body layout chassis overweight spaces motors engines upgrades fuel power-and-weight suspension tires
car-handling armor windows component-armor guns ammunition rockets dispensers mounts firelinks seats accessories crew
personal-gear bulk bill"""


def some(random, items, most=2):
    return random.sample(list(items), random.randint(0, min(most, len(items))))


def entries(random, slot):
    return [entry(random, slot) for _ in range(random.randint(0, 2))]


def entry(random, slot):
    key, shape = random.choice(list(slot.shapes.items()))
    plain = {"rof": range(1, 15), "link": ["", "a", "no", "1"], "armor": [0, 0, 1, 5], "insulated": [False, True]}
    values = {
        attribute(name): entries(random, shape.lists[name])
        if name in shape.lists
        else random.choice(list(shape.choices.get(name) or plain[name]))
        for name in shape.settings
        if name == "rof" or random.random() < 0.7
    }
    count = random.randint(1, 333 if slot.ordinary else 2) if shape.counted else 1
    added = some(random, shape.modifiers)
    return Entry(key, count, [name for name in shape.modifiers if name in added], **values)


def any_car(random, text, edition):
    words = vocabulary(edition)
    values = {key: random.choice(list(ids)) for key, ids in words.ids.items()}
    for name, key in words.keys.items():
        make = entries if key.many else entry
        sides = {side: make(random, key.slot) for side in some(random, key.sides)}
        values[attribute(name)] = sides if key.sides else make(random, key.slot)
    crew = [
        Character(
            text, {skill: random.randint(0, 5) for skill in some(random, words.skills)}, entries(random, words.gear)
        )
        for _ in range(random.randint(0, 2))
    ]
    return Car(name=text, notes=text * 9, crew=crew, **values)


@QUICK
@given(st.randoms(use_true_random=True), st.text() | st.text(" \n\t#:-'\"a\x85\u2028\ufeff😀"))
def test_file_to_car_to_link_to_car_loses_nothing(edition, random, text):
    car = any_car(random, text, edition)
    (from_file,) = parse_cars(car_yaml(car, edition).encode(), "car.yaml", edition)
    code = link_code(from_file, edition)
    assert from_file == read_link(code, edition) == read_car(read_json(car_json(car, edition), "save"), edition) == car
    assert code == link_code(car, edition)
    assert hash(from_file) == hash(car)


@QUICK
@given(st.randoms(use_true_random=True))
def test_the_bill_as_shown_adds_up_and_cites_real_rules(edition, random):
    sheet = sheet_of(any_car(random, "", edition), edition)
    for name in "cost", "weight":
        shown = [Fraction(decimal(getattr(line, name)).replace(",", "").replace("−", "-")) for line in sheet.bill]
        assert sum(shown) == getattr(sheet, name)
    assert sheet.cost_working.total == sheet.cost
    terms = [term for working in sheet.working.values() for term in working.terms]
    warnings = [step for member in sheet.crew for step in member.warnings]
    for cited in *sheet.bill, *sheet.broken, *terms, *warnings, *(cliff.step for cliff in cliffs(sheet, edition)):
        assert cited.rule in RULES.split()
        assert set(cited.rulings) <= set(edition.rulings)


@QUICK
@given(st.randoms(use_true_random=True))
def test_an_overweight_cliff_is_where_counting_pounds_finds_it(edition, random):
    sheet = sheet_of(any_car(random, "", edition), edition)
    for cliff in cliffs(sheet, edition):
        if cliff.kind in ("overweight", "less-overweight"):
            way = 1 if cliff.change > 0 else -1
            here, near, past = (
                overweight_steps(sheet.weight + pounds, sheet.max_weight, edition)
                for pounds in (0, cliff.change - way, cliff.change)
            )
            assert (near, past) == (here, here + way)


WORDS = st.sampled_from(
    [*SETTINGS, "item", "front", "gear", "skills", "name", "lmg", "2 turret", "3", "+", "", "1/0 ecm"]
)
JUNK = st.recursive(
    WORDS | st.none(), lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner), max_leaves=8
)


@pytest.mark.parametrize("key", ["format", "name", "powerplant", "fuel", "armor", "windows", "exterior", "crew"])
@settings(QUICK, max_examples=25)
@given(junk=JUNK)
def test_junk_gives_a_sheet_or_a_refusal_that_names_the_file(edition, key, junk):
    try:
        car = read_car(node_of({"format": 1, "body": "sedan", "powerplant": "large", key: junk}, "junk"), edition)
    except FileError as error:
        assert all(fault.file == "junk" and fault.cause for fault in error.faults)
    else:
        assert sheet_of(car, edition).cost >= 4000
