"""The tuner against every car that a small catalogue allows, each put through the ordinary sheet."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest

from ballistic.advice.demands import AIMS, PINS, Demands
from ballistic.advice.tuner import tune, tuning
from ballistic.core.errors import InputError
from ballistic.core.overlay import apply_overlay
from ballistic.core.reader import read_yaml
from ballistic.garage.car import Entry
from ballistic.garage.files import parse_cars
from ballistic.garage.samples import sample_car, starter_car
from ballistic.garage.sheet import sheet_of, work_out

FACINGS = ("front", "left")
# Each has a car, house rules, and the ids that stay on sale. No facing takes more than `layers`.
CATALOGUES = {
    "engines": {
        "car": "body: compact\npowerplant: 150ci\nfuel: 5\narmor: {front: [1 steel, fireproof], left: 1 steel}\n"
        "interior: {item: hmg, rof: 4, ammo: 400}",
        "rules": "catalogue: {materials: {steel: {max-layers: 2, weight: 70}, plastic: {max-layers: 1}}}",
        "bodies": ["subcompact", "compact"],
        "chassis": ["light", "medium"],
        "engines": ["150ci", "200ci"],
        "upgrades": ["three-valve", "four-valve", "lightweight-construction", "variable-hybrid-turbocharger"],
        "suspensions": ["standard"],
        "tire_modifiers": ["slicks"],
        "materials": ["steel", "plastic"],
        "layers": 2,
    },
    "motors": {
        "car": "body: subcompact\npowerplant: 4 micro\nupgrades: in-hub\narmor: {front: 1 lead, left: 1 lead}\n"
        "wheelguards: {left: 1 lead}\nengine-bay: {item: lmg, rof: 6, ammo: 100}",
        "rules": "switches: {handling: bonuses-only, overweight: forbidden}\ncatalogue:\n"
        "  bodies: {luxury: {zones: {engine-bay: 4}}}\n"
        "  materials:\n    steel: {max-layers: 2}\n"
        "    lead: {like: steel, name: Lead, cost: 40, weight: 45, hp: 35, max-layers: 2, handling: -1}",
        "bodies": ["subcompact", "luxury"],
        "chassis": ["medium", "heavy"],
        "motors": ["micro", "small"],
        "upgrades": ["in-hub", "liquid-cooling"],
        "suspensions": ["standard", "racing"],
        "materials": ["steel", "lead"],
        "layers": 2,
    },
}
LISTS = ("bodies", "chassis", "engines", "motors", "upgrades", "materials")
LISTS += ("suspensions", "suspension_modifiers", "tires", "tire_modifiers")


def under(text, edition):
    return apply_overlay(read_yaml(f"format: 1\nname: Test\n{text}", "rules.yaml"), edition)


def bags(keys, most):
    return [bag for size in range(most + 1) for bag in combinations_with_replacement(keys, size)]


def subsets(keys):
    return [chosen for size in range(len(keys) + 1) for chosen in combinations(keys, size)]


def entries(keys):
    return tuple(Entry(key, keys.count(key)) for key in dict.fromkeys(keys))


def same(pin, one, other):
    if pin == "armor":
        return all(set(one.armor.get(side, ())) == set(other.armor.get(side, ())) for side in FACINGS)
    return getattr(one, pin) == getattr(other, pin)


@cache
def every_car(name, published):
    sale = {"tires": ["standard"]} | CATALOGUES[name]
    bans = [
        f"{kind.replace('_', '-')}.{key}"
        for kind in LISTS
        for key in getattr(published.catalogue, kind)
        if key not in sale.get(kind, ())
    ]
    edition = under(f"ban: [{', '.join(bans)}]\n{sale['rules']}", published)
    (car,) = parse_cars(f"format: 1\n{sale['car']}", "car.yaml", edition)
    units = [(key,) for key in sale.get("engines", ())] + bags(sale.get("motors", ()), 4)[1:]
    twice = [key for key in sale["upgrades"] if edition.catalogue.upgrades[key].most > 1]
    upgrades = dict.fromkeys(subsets(sale["upgrades"] + twice))
    tires = [Entry("standard", modifiers=added) for added in subsets(sale.get("tire_modifiers", ()))]
    treatments = {side: tuple(e for e in car.armor[side] if e.id not in sale["materials"]) for side in FACINGS}
    armors = [
        {side: entries(mix) + treatments[side] for side in FACINGS} for mix in bags(sale["materials"], sale["layers"])
    ]
    keys = "body", "chassis", "powerplant", "upgrades", "suspension", "tires", "armor"
    choices = sale["bodies"], sale["chassis"], map(entries, units), map(entries, upgrades)
    choices += map(Entry, sale["suspensions"]), tires, armors
    sheets = (work_out(replace(car, **dict(zip(keys, chosen, strict=True))), edition) for chosen in product(*choices))
    return edition, car, [(sheet.car, sheet.cost, figures(sheet)) for sheet in sheets if sheet.legal]


def figures(sheet):
    armor = min(sheet.facings[side].hp for side in FACINGS)
    return dict(zip(AIMS, (sheet.top_speed, sheet.acceleration, sheet.handling_dice, armor), strict=True))


def exhaustive(cars, demands):
    cheapest = {}
    for _, cost, has in cars:
        if cost <= demands.budget and all(has[aim] >= least for aim, least in demands.least.items()):
            pair = has[demands.aim], has[demands.against]
            cheapest[pair] = min(cost, cheapest.get(pair, cost))
    unbeaten = [p for p in cheapest if not any(q != p and q[0] >= p[0] and q[1] >= p[1] for q in cheapest)]
    return [(*pair, cheapest[pair]) for pair in sorted(unbeaten, reverse=True)]


@pytest.mark.parametrize("name", CATALOGUES)
def test_the_trade_off_equals_exhaustive_search(name, edition):
    edition, car, cars = every_car(name, edition)
    chance, outcomes = random.Random(9), []
    costs = [cost for _, cost, _ in cars]
    for _ in range(120):
        pins = [pin for pin in PINS if chance.random() < 0.2]
        least = {aim: chance.choice(cars)[2][aim] for aim in AIMS if chance.random() < 0.25}
        budget = chance.choice([chance.choice(costs), chance.randint(min(costs) - 500, max(costs))])
        demands = Demands(budget, *chance.sample(list(AIMS), 2), least, pins, FACINGS)
        allowed = [row for row in cars if all(same(pin, row[0], car) for pin in pins)]
        tuned = tune(car, demands, edition)
        sheets = [sheet_of(sheet.car, edition) for sheet in tuned.cars]
        found = [(figures(s)[demands.aim], figures(s)[demands.against], s.cost) for s in sheets]
        assert found == exhaustive(allowed, demands), demands
        for sheet in sheets:
            assert sheet.legal
            assert all(same(pin, sheet.car, car) for pin in pins)
            assert all(figures(sheet)[aim] >= figure for aim, figure in least.items())
        if tuned.unmet == "budget":
            assert budget < (price := min(cost for _, cost, _ in allowed))
            assert f"¥{price:,}" in tuned.why
        elif tuned.unmet == "parts":
            assert not allowed
        elif tuned.unmet:
            before = dict(list(demands.least.items())[: list(demands.least).index(tuned.unmet)])
            other = next(aim for aim in AIMS if aim != tuned.unmet)
            most = exhaustive(allowed, replace(demands, aim=tuned.unmet, against=other, least=before))[0][0]
            assert most < least[tuned.unmet]
            assert tuned.why.endswith(f" is {most}.")
        outcomes.append(tuned.unmet or len(found))
    assert {"budget", 1, 2} < set(outcomes)
    assert set(AIMS) & set(outcomes)


def test_every_sample_tunes_to_legal_cars_as_good_as_itself(edition):
    for name in "typhoon", "skeeter", "tyrant", "paladin", "hannibal", "boomslang":
        before = sheet_of(sample_car(name, edition), edition)
        demands = Demands(before.cost, "top-speed", "handling", pins=("armor",))
        cars = [sheet_of(sheet.car, edition) for sheet in tune(before.car, demands, edition).cars]
        assert any(s.top_speed >= before.top_speed and s.handling_dice >= before.handling_dice for s in cars), name
        for sheet in cars:
            assert sheet.legal
            assert sheet.cost <= before.cost
            assert (sheet.car.interior, sheet.car.exterior) == (before.car.interior, before.car.exterior)


def test_a_part_added_by_a_house_rule_is_found(edition):
    league = under("catalogue: {motors: {fusion: {like: micro, name: Fusion motor, power: 9000}}}", edition)
    best = tune(starter_car(league), Demands(5000), league).cars[0]
    assert best.car.powerplant == (Entry("fusion"),)
    assert best.top_speed == 220 + 5  # the top of the table, with low-friction bushings


def test_an_upgrade_that_a_pinned_part_rules_out_is_not_fitted(edition):
    league = under("catalogue: {tires: {standard: {excludes: [electronic-valve-timing]}}}", edition)
    cars = tune(starter_car(league), Demands(50_000, "acceleration", pins=("tires",)), league).cars
    assert cars
    assert all(sheet.legal for sheet in cars)


def test_it_owns_up_to_what_it_could_not_weigh(edition):
    rules = "catalogue:\n  upgrades: {supercharger: {needs: [porting]}}\n"
    league = under(rules + "  performance: {rows: {1000: [300/5, 50/5, X, X, X, X, X]}}", edition)
    *_, skipped, table = tune(starter_car(league), Demands(9000), league).searched
    assert skipped.endswith("an upgrade: Supercharger.")
    assert "may have been missed" in table


@pytest.mark.parametrize(
    ("car", "pins", "cause"),
    [
        ("body: subcompact\npowerplant: 700ci\nfuel: 1", ("body", "powerplant"), "fits the engine bay"),
        ("body: subcompact\npowerplant: micro\ninterior: 9 passenger-seat", ("body",), "The interior holds"),
        ("body: sedan\npowerplant: micro\narmor: {front: 9 steel}", ("armor",), "9 layers"),
        ("body: luxury\nchassis: heavy\npowerplant: micro", ("body", "chassis", "powerplant"), "too heavy"),
        ("body: sedan\npowerplant: large\ninterior: turret", (), "must go in the exterior"),
    ],
)
def test_kept_parts_that_no_car_can_have_are_blamed(car, pins, cause, edition):
    (car,) = parse_cars(f"format: 1\n{car}", "car.yaml", edition)
    tuned = tune(car, Demands(100_000, pins=pins), edition)
    assert (tuned.cars, tuned.unmet) == ((), "parts")
    assert cause in tuned.why


def test_progress_only_rises(edition):
    shares = list(tuning(starter_car(edition), Demands(9000, least={"handling": 99}), edition))
    assert len(shares) > 20
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


@pytest.mark.parametrize(
    "wrong", [{"aim": "luck"}, {"aim": "armor"}, {"pins": ["roof"]}, {"facings": []}, {"least": {"armor": -1}}]
)
def test_senseless_demands_are_refused(wrong):
    with pytest.raises(InputError):
        Demands(9000, **wrong)
