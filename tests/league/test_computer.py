"""What computer drivers do between fights."""

import random
from dataclasses import replace

import pytest

from ballistic.league import workshop
from ballistic.league.computer import pick_car, upkeep
from ballistic.league.entries import Fought
from ballistic.league.league import League
from benchmarks.seasons import play_season
from tests.league.club import ANN, ANNS, CLUB, PRINTED, any_fight, fought, result


def solo(edition, car="firebug", rules=CLUB):
    league = League.new(edition, "Solo", rules)
    league = league.add(workshop.join(league, "Rex", {"drive": 3}, computer="rookie"))
    return league.add(workshop.buy(league, ANN, car))


def leaving(league, cash):
    return league.add(workshop.adjust(league, ANN, "A fine", cash - league.driver(ANN).cash))


def test_it_repairs_restocks_heals_and_trains(edition):
    league = upkeep(fought(solo(edition), result(ANN, {"hull": 5, "mmg-ammunition:rounds": 9}, wounds=2)))
    rex = league.driver(ANN)
    assert (rex.car(ANNS).damage, rex.wounds, rex.skills["gunnery"]) == ({}, 0, 1)
    assert rex.cash == 30_000 - 13_900 + 7800 - 200 - 9 - 5000
    assert upkeep(league) == league


def test_short_of_cash_it_buys_the_motor_before_the_armor(edition):
    league = fought(solo(edition), result(ANN, {"small:hp": 99, "front-armor:hp": 999, "mmg-ammunition:rounds": 9}))
    rex = upkeep(leaving(league, 1600)).driver(ANN)
    assert (list(rex.car(ANNS).damage), rex.cash) == (["front-armor:hp"], 1600 - 1500 - 9)


def test_the_dead_and_those_who_cannot_pay_the_doctor_are_replaced(edition):
    league = upkeep(fought(solo(edition), result(ANN, dead=True)))
    assert (league.driver(ANN).name, league.driver(ANN).skills["drive"]) == ("Rex 2", 3)
    hurt = fought(league, result(ANN, wounds=7))
    assert [upkeep(leaving(hurt, cash)).driver(ANN).name for cash in (7500, 7499)] == ["Rex 2", "Rex 3"]


def test_it_moves_up_with_the_division_and_down_again(edition):
    league = leaving(solo(edition), 200_000)
    for division, least, most in ("open", 40_000, 200_000), ("low", 0, 16_000):
        league = upkeep(league.add(league.with_rules(division=division)))
        (car,) = league.driver(ANN).cars
        assert least < car.design.price <= most


def test_rivals_who_join_together_take_different_cars(edition):
    league = League.new(edition, "Solo")
    for name in "ABC":
        league = league.add(workshop.join(league, name, computer="rookie"))
    assert len({it.cars[0].design.name for it in upkeep(league).drivers}) == 3


def test_people_are_left_alone(edition):
    league = League.new(edition, "Solo", CLUB)
    league = league.add(workshop.join(league, "Ann"))
    assert upkeep(league) == league


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", [replace(CLUB, prize=PRINTED.prize), PRINTED], ids=["floor", "none"])
def test_it_never_needs_the_referee_and_the_floor_always_gets_it_to_the_start(edition, rules, seed):
    chance = random.Random(seed)
    league = League.new(edition, "Solo", replace(rules, starting_cash=16_000))
    for name in "ABCD":
        league = upkeep(league.add(workshop.join(league, name, computer="rookie")))
    for _ in range(8):
        league = upkeep(league.add(any_fight(league, chance)))
        assert all(it.cash >= 0 and (pick_car(league, it.id) or not rules.floor) for it in league.drivers)
    assert not any(entry.objections for entry in league.entries)


def test_the_books_floor_buys_a_sample_car(edition):
    club = edition.leagues.formats["club"]
    league = League.new(edition, "Solo", replace(club, starting_cash=club.floor))
    assert pick_car(upkeep(league.add(workshop.join(league, "Rex", computer="rookie"))), ANN)


@pytest.mark.slow
def test_a_season_in_the_arena_ends_with_everyone_able_to_start(edition):
    league = play_season(edition.leagues.formats["club"], "rookie", 0)
    assert [len(entry.results) for entry in league.entries if isinstance(entry, Fought)] == [4] * 10
    assert all(pick_car(league, it.id) for it in league.drivers)
