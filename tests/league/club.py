"""A format with figures of its own, so that tuning the book's changes no test, and leagues to try things on."""

import random
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from ballistic.core.dice import RandomDice
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.tables.leagues import Award, Division, Format
from ballistic.core.tables.money import Split
from ballistic.garage.car import Entry
from ballistic.garage.link import read_link
from ballistic.league import workshop
from ballistic.league.damage import layout
from ballistic.league.entries import Result
from ballistic.league.fights import Stripped, on_paper
from ballistic.league.league import League

CLUB = Format(
    name="Test",
    summary="",
    starting_cash=30_000,
    divisions=Index({"low": Division("Low", 16_000), "open": Division("Open")}),
    prize=Split((Fraction(1, 4), Fraction(1, 10)), Fraction(3, 5), 4000),
    floor=9000,
    hull_price=40,
    pays_healing=True,
    points=Award(1, 2, (7, 3)),
    experience=Award(3, 1, (2,)),
    level_cost=2,
    top_level=4,
)
PRINTED = replace(CLUB, prize=Split((Fraction(1),)), floor=0)
# The ids that `founded` gives its first three drivers and their cars.
ANN, ANNS, BO, BOS, CY, CYS = range(2, 8)


def founded(edition, cars=("firebug", "hyena", "skeeter"), rules=CLUB):
    league = League.new(edition, "Tuesdays", rules)
    for name, car in zip(("Ann", "Bo", "Cy", "Di"), cars, strict=False):
        league = league.add(workshop.join(league, name))
        league = league.add(workshop.buy(league, league.driver(name).id, car), overrule=True)
    return league


def result(driver, damage=(), **more):
    return Result(driver, driver + 1, damage=Index(damage), **more)


def fought(league, *results, salvage=()):
    return league.add(on_paper(league, results, salvage))


def last(league):
    return league.entries[-1].id


def design(league, driver, car):
    return read_link(league.driver(driver).car(car).design.code, league.edition)


def with_front(car, *layers):
    return replace(car, armor={**car.armor, "front": layers})


def any_fight(league, chance):
    ready = [driver for driver in league.drivers if driver.cars and not driver.dead]
    field = chance.sample(ready, min(len(ready), chance.randint(2, 4)))
    results, salvage = [], []
    for place, driver in enumerate(field, 1):
        car = chance.choice(driver.cars)
        plan = layout(car.design.code, league.edition)
        gauges = chance.sample([gauge for gauge in plan.gauges.values() if gauge.path], 5)
        damage = Index((gauge.key, chance.randint(1, gauge.full)) for gauge in gauges)
        beaten = place > 1 and chance.random() < 0.6
        fate = {"wrecked": chance.random() < 0.3, "dead": chance.random() < 0.2} if beaten else {}
        killer = field[0].id if beaten else 0
        results.append(Result(driver.id, car.id, place % 4, killer, wounds=chance.randint(0, 2), damage=damage, **fate))
        if beaten:
            salvage.append(Stripped(killer, driver.id, chance.choice(["tires", "front-armor"]), chance.random() < 0.7))
    try:
        return on_paper(league, results, salvage)
    except InputError:
        return on_paper(league, results)


def any_entry(league, chance):
    if len(league.drivers) < 3:
        return workshop.join(league, f"Driver {last(league)}")
    driver = chance.choice(league.drivers)
    if driver.dead:
        return workshop.replace_driver(league, driver.id, f"Heir {last(league)}")
    if not driver.cars:
        return workshop.buy(league, driver.id, chance.choice(["firebug", "hyena", "thrasher", "skeeter"]))
    ids = league, driver.id, chance.choice(driver.cars).id
    part = next(iter(driver.stock), "")
    dice = RandomDice(chance.getrandbits(32))
    acts = [
        *[lambda: any_fight(league, chance)] * 4,
        lambda: workshop.repair(*ids),
        lambda: workshop.repair(*ids, ["armor", "hull"], dice),
        lambda: workshop.restock(*ids),
        lambda: workshop.fit(*ids, part, dice),
        lambda: workshop.refit(*ids, with_front(design(*ids), Entry("steel", chance.randint(1, 4)))),
        lambda: workshop.sell(*ids),
        lambda: workshop.sell_part(league, driver.id, part),
        lambda: workshop.heal(league, driver.id),
        lambda: workshop.train(league, driver.id, "drive"),
        lambda: workshop.adjust(league, driver.id, "A bet", chance.randint(-900, 900), fame=chance.randint(0, 9)),
        lambda: league.with_rules(format=replace(CLUB, hull_price=chance.randint(1, 99))),
    ]
    return chance.choice(acts)()


def any_league(edition, seed, entries=45):
    chance = random.Random(seed)
    league = League.new(edition, "Any", CLUB)
    while len(league.entries) < entries:
        with suppress(InputError):
            league = league.add(any_entry(league, chance), overrule=True)
    return league
