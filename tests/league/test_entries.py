"""The list of entries: adding, undoing and correcting, and what becomes of those that come later."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache

import pytest

from ballistic.core.errors import FileError, Forbidden, InputError
from ballistic.core.house_rules import HouseRules
from ballistic.core.lookup import Index
from ballistic.league import reports, workshop
from ballistic.league.entries import ENTRIES, Fought, Join, Rules
from ballistic.league.fights import on_paper, open_fight, unfit
from ballistic.league.files import league_json, read_league
from ballistic.league.jobs import jobs
from ballistic.league.league import League
from tests.league.club import ANN, ANNS, BO, BOS, CLUB, CY, any_league, fought, founded, last, result

SEEDS = range(6)
sample = cache(any_league)


def test_the_sample_leagues_have_every_kind_of_entry(edition):
    assert {type(entry).__name__ for seed in SEEDS for entry in sample(edition, seed).entries} == set(ENTRIES)


def by_hand(league):
    """Each driver's cash from the entries alone, by the rulings' words."""
    cash, fame, kills, dead = Counter(), Counter(), Counter(), set()
    void = {id for id, causes in league.problems().items() if "This entry does not count" in causes[0]}
    for entry in league.entries:
        if entry.id in league.undone | void:
            continue
        if isinstance(entry, Rules):
            rules = entry.format
        elif isinstance(entry, Join):
            cash[entry.id] = rules.starting_cash
        elif isinstance(entry, Fought):
            for it in (it for it in entry.results if it.driver in cash and it.driver not in dead):
                share = {1: Fraction(1, 4), 2: Fraction(1, 10)}.get(it.place, 0)
                sponsor = min(fame[it.driver], 4000) if it.place == 1 and fame[it.driver] >= 2500 else 0
                cash[it.driver] += int(entry.purse * share) + int(Fraction(entry.purse * 3, 5 * entry.starters))
                cash[it.driver] += sponsor + it.floor + sum(line.amount for line in it.lines)
                passed = range(kills[it.driver] + 1, kills[it.driver] + it.kills + 1)
                fame[it.driver] += sum(line.amount for line in it.fame) + 500 * (5 in passed) + 1500 * (10 in passed)
                kills[it.driver] += it.kills
                dead |= {it.driver} if it.dead else set()
        else:
            cash[entry.driver] += sum(line.amount for line in entry.lines)
            fame[entry.driver] += getattr(entry, "fame", 0)
            if hasattr(entry, "retires"):
                fame[entry.driver] = kills[entry.driver] = 0
                dead.discard(entry.driver)
    return {driver: (cash[driver], fame[driver]) for driver in cash}


@pytest.mark.parametrize("seed", SEEDS)
def test_every_yen_is_accounted_for_whichever_entry_is_undone(edition, seed):
    whole = sample(edition, seed)
    for league in whole, *(whole.undo(entry.id) for entry in whole.entries[1:]):
        assert {it.id: (it.cash, it.fame) for it in league.drivers} == by_hand(league)
        for driver in league.drivers:
            lines = reports.statement(league, driver.id)
            assert sum(line.amount for line in lines) == lines[-1].balance == driver.cash


@pytest.mark.parametrize("seed", SEEDS)
def test_undoing_any_entry_gives_the_league_without_it_and_restoring_it_loses_nothing(edition, seed):
    league = sample(edition, seed)
    assert not league.problems()
    for entry in league.entries[1:]:
        undone = league.undo(entry.id)
        without = League.of(edition, league.id, [other for other in league.entries if other is not entry])
        assert (undone.state, undone.problems()) == (without.state, without.problems())
        assert list(reports.statement_rows(undone)) == list(reports.statement_rows(without))
        assert undone.restore(entry.id).outcomes == league.outcomes


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_fight_corrected_with_no_change_is_the_same_entry(edition, seed):
    league = sample(edition, seed)
    for old in (entry for entry in league.entries if isinstance(entry, Fought)):
        again = on_paper(league.before(old.id), old.results, like=old)
        assert league.correct(old.id, again) == league


def test_a_repair_lapses_with_the_fight_that_did_the_damage_and_comes_back_with_it(edition):
    league = fought(founded(edition), result(ANN, {"hull": 10}), result(BO))
    fight = last(league)
    league = league.add(workshop.repair(league, ANN, ANNS))
    undone = league.undo(fight)
    assert undone.problems() == {fight + 1: ("Firebug does not have all of that damage. This entry does not count.",)}
    assert undone.driver(ANN).cash == 30_000 - 13_900
    assert undone.restore(fight) == league


def test_damage_adds_up_when_the_repair_between_two_fights_is_undone(edition):
    league = fought(founded(edition), result(ANN, {"hull": 20}), result(BO))
    league = league.add(workshop.repair(league, ANN, ANNS))
    league = fought(league, result(ANN, {"hull": 10}), result(BO)).undo(last(league))
    assert league.driver(ANN).car(ANNS).damage == {"hull": 30}
    # That is more than its 25 HP, but only a fight can wreck a car.
    assert open_fight(league, {ANN: ANNS}).car("Ann's Firebug").state.hull == 1
    assert workshop.repair(league, ANN, ANNS).total == -24 * 40


def test_undoing_a_driver_leaves_the_others_their_results(edition):
    league = fought(founded(edition), result(ANN, place=1), result(BO, beaten_by=ANN))
    undone = league.undo(BO)
    assert undone.driver(ANN) == league.driver(ANN)
    assert set(undone.problems()) == {BOS, last(league)}


def test_undoing_a_prize_that_was_spent_leaves_a_debt_and_voids_nothing(edition):
    league = founded(edition)
    league = league.add(workshop.adjust(league, CY, "A gift", 1000))
    league = league.add(workshop.buy(league, CY, "skeeter")).undo(last(league))
    assert (league.driver(CY).cash, len(league.driver(CY).cars), league.problems()) == (30_000 - 2 * 15_125, 2, {})


def test_correcting_an_early_winner_changes_a_later_sponsor_and_milestone(edition):
    league = founded(edition)
    league = league.add(workshop.adjust(league, BO, "Past form", kills=3))
    league = fought(league, result(ANN, place=1), result(BO))
    first = league.entries[-1]
    league = fought(league, result(BO, place=1), result(ANN, beaten_by=BO))

    def later(league):
        moment = reports.history(league, BO)[-1]
        return {line.label: line.amount for line in moment.money + moment.fame}

    assert not later(league).keys() & {"Sponsor", "Reaching 5 kills"}
    swapped = [result(ANN, beaten_by=BO), result(BO, place=1)]
    league = league.correct(first.id, on_paper(league.before(first.id), swapped, like=first))
    assert (later(league)["Sponsor"], later(league)["Reaching 5 kills"]) == (4000, 500)


def test_correcting_the_first_rules_works_everything_out_again_but_new_rules_change_only_what_follows(edition):
    league = founded(edition)
    richer = league.with_rules(format=replace(CLUB, starting_cash=50_000))
    assert league.correct(1, richer).driver(ANN).cash == 50_000 - 13_900
    league = league.add(richer)
    league = league.add(workshop.join(league, "Di"))
    assert (league.driver(ANN).cash, league.driver("di").cash) == (30_000 - 13_900, 50_000)


def test_past_entries_keep_their_prices_under_new_house_rules(edition):
    league = fought(founded(edition), result(ANN, {"mmg:hp": 10}, wounds=1), result(BO))
    league = league.add(workshop.heal(league, ANN))
    file = '{"format":"1","name":"Dear","money":{"healing":"9"},"catalogue":{"guns":{"mmg":{"cost-per-rof":"600"}}}}'
    changed = league.add(league.with_rules(house_rules=HouseRules(file=file)))
    assert changed.drivers == league.drivers
    assert [workshop.repair(it, ANN, ANNS).total for it in (league, changed)] == [-3000 - 250, -3600 - 250]
    assert read_league(league_json(changed), edition).edition.money.healing == 9


def test_a_league_opens_whole_after_prices_change_and_a_part_leaves_the_edition(edition):
    league = fought(founded(edition), result(ANN, {"mmg:hp": 4}, place=1), result(BO, beaten_by=ANN))
    guns = Index((key, gun) for key, gun in edition.catalogue.guns.items() if key != "flamethrower")
    money = replace(edition.money, sponsor_fame=0, milestones=(), prize_step=7)
    changed = edition.with_sections({"catalogue": replace(edition.catalogue, guns=guns), "money": money})
    later = type(edition)(lambda name: getattr(changed, name))
    opened = read_league(league_json(league), later)
    assert opened.outcomes == league.outcomes
    assert "cannot be built" in unfit(opened, ANN, ANNS)[0] and "flamethrower" in unfit(opened, ANN, ANNS)[0]
    with pytest.raises(FileError, match="flamethrower"):
        open_fight(opened, {ANN: ANNS}, overrule=True)
    assert workshop.sell(opened, ANN, ANNS).total == 13_900 / 2
    assert jobs(opened, BO, BOS) == ()


def test_house_rules_that_no_longer_fit_the_book_can_be_dropped(edition):
    league = founded(edition)
    first = replace(league.entries[0], switches=Index({"gone": "yes"}))
    league = read_league(league_json(league.correct(1, first)), edition)
    assert reports.standings(league)
    with pytest.raises(InputError, match="gone"):
        workshop.buy(league, ANN, "hyena")
    league = league.add(league.with_rules(house_rules=HouseRules()))
    assert workshop.buy(league, ANN, "hyena")


def test_only_the_referee_can_overspend_and_the_entry_says_so(edition):
    league = founded(edition)
    dear = workshop.buy(league, CY, "skeeter")
    with pytest.raises(Forbidden, match="That costs ¥15,125, and Cy has ¥14,875"):
        league.add(dear)
    league = league.add(dear, overrule=True)
    assert (league.driver(CY).cash, len(league.entries[-1].objections)) == (-250, 1)
    assert league.add(workshop.adjust(league, CY, "A tip", 5)).driver(CY).cash == -245


@pytest.mark.parametrize("date", ["17/05/2032", "2032-13-01", "2032-02-30", "2032-04-31", "2032-05-17\n"])
def test_a_date_must_be_one(edition, date):
    league = founded(edition)
    with pytest.raises(InputError, match="year, month and day"):
        league.add(workshop.join(league, "Di"), date=date)


def test_the_first_rules_cannot_go(edition):
    league = founded(edition)
    for act in lambda: league.undo(1), lambda: league.correct(1, league.entry(2)), lambda: league.undo(99):
        with pytest.raises(InputError):
            act()


def test_drivers_and_fights_have_limits(edition):
    league = fought(founded(edition), result(ANN, place=1), result(BO))
    fight = league.entries[-1]
    for number in range(3, 64):
        league = league.add(workshop.join(league, f"Driver {number}"))
    for number in range(1, 1000):
        league = league.add(replace(fight, key=str(number)))
    league = read_league(league_json(league), edition)
    assert (len(league.drivers), league.driver(ANN).points) == (64, 1000 * (1 + 7))
    with pytest.raises(InputError, match="64 drivers at most"):
        league.add(workshop.join(league, "Di"), overrule=True)
    with pytest.raises(InputError, match="1,000 fights at most"):
        fought(league, result(ANN), result(BO))
