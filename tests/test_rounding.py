"""Working that rounds a figure says which way, and names the rule. Each expected figure is worked out by hand."""

from dataclasses import replace
from fractions import Fraction

import pytest

from ballistic.combat.chain import AllIn, Scene
from ballistic.combat.damage import fireproofed, ignite, undeflected
from ballistic.combat.impact import Party, impact
from ballistic.combat.moving import record_damage
from ballistic.combat.state import Fire
from ballistic.combat.volley import Cover, Salvo, roll_volley
from ballistic.companions.top_secret.crashes import crash, wounds_taken
from ballistic.core.dice import DiceSum, RandomDice, RealDice, follow
from ballistic.core.numbers import down_to, rounding, steps_begun
from ballistic.core.tables.parts import Attack
from ballistic.crew.harm import wound
from ballistic.crew.occupant import new_occupant
from ballistic.crew.on_foot import glide, leave_car
from ballistic.crew.settling import prize_step
from ballistic.driving.checks import CrashDue
from ballistic.driving.conditions import Conditions
from ballistic.driving.crashes import tumble, whole_crash
from ballistic.driving.distance import travel
from ballistic.driving.motion import Motion
from ballistic.driving.skids import skid, spin
from ballistic.driving.speed import top_speed_on
from ballistic.garage.car import Entry
from ballistic.garage.performance import Tuning, performance
from ballistic.garage.powerplant import Plant, power_of
from tests.books import book_labels
from tests.combat.rig import bare, built, gun, sample
from tests.support import command


def said(procedure):
    return [report.step for report in follow(procedure).events]


def odd_power(edition):
    engine = replace(edition.catalogue.engines["200ci"], power=1750)
    return power_of(Plant((engine,), (edition.catalogue.upgrades["three-valve"],), electric=False), edition).terms


def person(edition, *gear):
    return new_occupant("Joe", edition, gear=gear)


def vault(edition):
    return [event.step for event in whole_crash(CrashDue(1, 0, "vault"), Motion(85), RandomDice(0), edition)]


def onto_the_wheels(edition):
    car = Motion(60, rolling=True, down="second-side", roll_factor=Fraction(1, 2))
    return [tumble(car, RealDice(3), edition).step]


def deflected_blast(edition):
    rocket = Salvo("rocket", Attack(damage=DiceSum(0, 9), blast=True), 1, 1)
    return said(roll_volley([rocket], Cover(20, 3), RealDice(6), edition))


def short_fire(edition):
    car = bare(edition, "midsize", Entry("steel"), Entry("fireproof"))
    return said(ignite(car, [Fire("front", DiceSum(1), 3)]))


def hurt_engine(edition):
    return said(record_damage(sample("typhoon", edition), 0, 7, Scene(RealDice(), AllIn()), edition))


def meeting(kind, speed, other):
    return lambda edition: impact(kind, Party(speed, 3000), Party(other, 3000), edition).steps


ROUNDINGS = {
    "45 mph rounds up to 50": lambda e: travel(45, e.speed.distance.scale, e).steps,
    "44 mph rounds down to 40": lambda e: travel(44, e.speed.distance.scale, e).steps,
    "a loss of 2 (rounded down from 2.5)": lambda e: [skid(30, Fraction(5, 2), Motion(60), e).step],
    "at 130 mph (rounded up from 70)": lambda e: [spin(Motion(70), RandomDice(0), e).step],
    "42 mph (rounded down from 42.5)": vault,
    "takes 1 damage (rounded down from 1.5)": onto_the_wheels,
    "(rounded down from 67.5)": lambda e: top_speed_on(90, Conditions(terrain="dirt"), e).terms,
    "Power 1,500 (rounded down from 1,750)": lambda e: performance(1750, 2500, Tuning(4000), e).top_speed.terms,
    "4,150 lb (rounded up from 4,125)": lambda e: performance(5000, 4125, Tuning(4000), e).top_speed.terms,
    "4,100 lb (rounded down from 4,124)": lambda e: performance(5000, 4124, Tuning(4000), e).top_speed.terms,
    "(rounded down from 2,187.5)": odd_power,
    "rounded up to 1 box": lambda e: built(e, cargo=[gun("mmg", rounds=10)]).sheet.bill,
    "rounds down to a prize of ¥58,000": lambda e: [prize_step([58_999], e)],
    "3.5 rounds down to 3": lambda e: wound(person(e, "racing-helmet"), 7, "collision", e).steps,
    "30 mph (rounded down from 35)": lambda e: leave_car(person(e), 35, e).steps,
    "1 turn (rounded up from": lambda e: [glide(e.catalogue.accessories["ejection-seat"], 10)],
    "22 mph (rounded down from 22.5)": meeting("sideswipe", 60, 15),
    "35 mph (rounded down from 37.5)": meeting("rear-end", 60, 15),
    "1d+2, which includes 1 for each full 10 mph over 50": meeting("t-bone", 79, 0),
    "4.5 rounds down to 4": deflected_blast,
    "3 gets inside (rounded down from 3.5)": lambda e: said(undeflected(bare(e), "left", 7, e)),
    "to 3 (rounded down from 3.5)": lambda e: said(fireproofed(7, Cover(fire_factor=Fraction(1, 2)))),
    "1 turn (rounded down from 1.5)": short_fire,
    "took 7 damage, and adds 1 to its roll for each full 5": hurt_engine,
    "5 to 3 (rounded up from 2.5)": lambda e: wounds_taken(5, 0, e, helmet=True).steps,
    "at +1, with speed rounded up": lambda e: [crash(101, e).step],
}


@pytest.mark.parametrize("words", ROUNDINGS)
def test_a_rounding_says_which_way_and_links_its_rule(edition, words):
    working = {getattr(line, "text", None) or line.label: line.rule for line in ROUNDINGS[words](edition)}
    rules = [rule for text, rule in working.items() if words in text]
    assert rules, list(working)
    assert set(rules) <= book_labels()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("blast --damage 33 --feet 15", "the result is rounded down"),
        ("collision --kind head-on --speed 40 --other-speed 40 --roll =21", "Target's driver, after rounding down"),
        (
            "collision --kind t-bone --speed 50 --other-speed 10 --roll =9",
            "13 damage and takes 13, after rounding down",
        ),
        ("on-foot --deed run --feet 45", "5 turns (rounded up from 4.5)"),
    ],
)
def test_a_calculator_says_which_way_it_rounded(line, words):
    assert words in command(*line.split()).out


def test_a_figure_that_comes_out_even_is_not_said_to_be_rounded(edition):
    assert rounding(Fraction(14, 2), 7) == ""
    assert "round" not in " ".join(map(str, meeting("sideswipe", 60, 20)(edition)))


@pytest.mark.parametrize(("value", "down", "begun"), [(0, 0, 0), (Fraction(1, 2), 0, 1), (10, 10, 1), (11, 10, 2)])
def test_whole_steps_and_steps_begun(value, down, begun):
    assert (down_to(value, 10), steps_begun(value, 10)) == (down, begun)
