"""Opening a league's fight, and recording it."""

import random
from dataclasses import replace

import pytest

from ballistic import calculate, fight_json, read_fight
from ballistic.core.dice import RandomDice
from ballistic.core.errors import Forbidden, InputError
from ballistic.core.lookup import Index
from ballistic.fight import actions as do
from ballistic.fight.ending import regrouped, statement
from ballistic.fight.fight import Fight
from ballistic.fight.salvage import salvageable
from ballistic.garage.files import parse_cars
from ballistic.league import reports, workshop
from ballistic.league.damage import damage_of, damaged, layout
from ballistic.league.fights import Stripped, on_paper, open_fight, record, unfit
from ballistic.league.jobs import jobs
from tests.fight.referee import SAPPER, TORCH, answered, any_action
from tests.league.club import ANN, ANNS, BO, BOS, CLUB, CY, CYS, PRINTED, fought, founded, last, result

BOTH = {ANN: ANNS, BO: BOS}


def begun(league, cars=BOTH, **more):
    return open_fight(league, cars, **more).do(do.Start(), rest=RandomDice(1))


def test_a_fight_pays_by_the_format(edition):
    results = result(ANN, place=1), result(BO, place=2, beaten_by=ANN, wrecked=True), result(CY)
    league = fought(founded(edition), *results)
    # The cars cost 13,900 + 7,860 + 15,125, so the prize is 36,000, and each starter has a third of 60% of it.
    paid = [{line.label: line.amount for line in moment.money} for moment in league.outcomes[-1].moments]
    assert paid == [{"Prize": 9000, "Start money": 7200}, {"Prize": 3600, "Start money": 7200}, {"Start money": 7200}]
    scores = [(it.points, it.experience, it.kills, it.fame, len(it.cars)) for it in league.drivers]
    assert scores == [(1 + 2 + 7, 3 + 1 + 2, 1, 18_000 + 100, 1), (1 + 3, 3, 0, 9000 - 50, 0), (1, 3, 0, 0, 1)]


def test_the_floor_makes_up_cash_and_what_a_shop_would_pay(edition):
    league = founded(edition, ("firebug", "firebug"))
    for driver in ANN, BO:
        league = league.add(workshop.adjust(league, driver, "A fine", -league.driver(driver).cash))
    entry = on_paper(league, [result(ANN, {"hull": 10}), result(BO, wrecked=True)], purse=1000)
    assert [it.floor for it in entry.results] == [9000 - 300 - (13_900 - 400) // 2, 9000 - 300]
    assert league.add(entry).driver(BO).cash == 9000


@pytest.mark.parametrize("scenario", [None, "duel"])
def test_drivers_and_cars_start_as_they_stand(edition, scenario):
    damage = {"hull": 5, "front-armor:hp": 7, "mmg-ammunition:rounds": 50, "tires:rear-left": 2, "freeze-foam:use": 1}
    league = fought(founded(edition), result(ANN, damage, place=1, wounds=2), result(BO, beaten_by=ANN))
    league = league.add(workshop.train(league, ANN, "gunnery"))
    new = open_fight(founded(edition), BOTH, scenario).car("Ann's Firebug").state
    fight = read_fight(fight_json(open_fight(league, BOTH, scenario)))
    car = fight.car("Ann's Firebug")
    items = {item.id: part for item, part in zip(car.sheet.items, car.state.parts, strict=True)}
    assert (car.state.hull, new.armor["front"] - car.state.armor["front"], car.speed) == (20, 7, new.motion.speed)
    assert [full - left for full, left in zip(new.motion.tires, car.state.motion.tires, strict=True)] == [0, 0, 2, 0]
    assert (items["mmg"].rounds, items["freeze-foam"].spent) == ((200,), True)
    assert (car.driver.name, car.driver.hp, car.skill(0, "gunnery")) == ("Ann", 3, 3)
    books = fight.board.entrant("Ann's Firebug").books
    assert (books.cash, books.fame, books.career_kills) == (16_100 + 21_000 // 4 + 6300, 10_600, 1)
    assert (fight.log(), bool(fight.state.arena)) == ([], bool(scenario))


def test_like_cars_are_told_apart_and_computers_take_their_seats(edition):
    league = founded(edition, ["firebug"])
    league = league.add(workshop.join(league, "Rex", computer="veteran"))
    league = league.add(workshop.buy(league, BO, "firebug"))
    tokens = open_fight(league, BOTH, "duel").board.arena.tokens
    assert [(token.name, token.driver) for token in tokens] == [("Ann's Firebug", ""), ("Rex's Firebug", "veteran")]


def test_the_unfit_need_the_referee(edition):
    league = founded(edition, ("typhoon", "hyena", "skeeter"))
    league = fought(league, result(BO, {"150ci:hp": 99}, wounds=5), result(CY, dead=True))
    assert unfit(league, ANN, ANNS) == ["Typhoon costs ¥29,455, and the Low division allows ¥16,000."]
    assert unfit(league, ANN, ANNS, "open") == []
    assert unfit(league, BO, BOS) == ["Bo is too badly hurt to drive.", "Hyena has no working powerplant."]
    with pytest.raises(Forbidden):
        open_fight(league, BOTH)
    assert open_fight(league, BOTH, overrule=True)
    with pytest.raises(InputError, match="Cy is dead"):
        open_fight(league, {CY: CYS}, overrule=True)


def test_a_fight_is_recorded_only_when_over_only_once_and_only_by_its_own_league(edition):
    league = founded(edition)
    fight = begun(league)
    ended = fight.do(do.End("Ann's Firebug"))
    plain = Fight.new(edition).add("hyena").do(do.Start(), 1).do(do.End())
    for other, cause in (fight, "End the fight first"), (plain, "not opened from this league"):
        with pytest.raises(InputError, match=cause):
            record(league, other)
    with pytest.raises(InputError, match="not opened from this league"):
        record(founded(edition), ended)
    entry = record(league, ended)
    league = league.add(entry)
    assert league.recorded(ended.state.fixture.key).id == last(league)
    for again in lambda: record(league, read_fight(fight_json(ended))), lambda: league.add(entry, overrule=True):
        with pytest.raises(InputError, match="recorded already"):
            again()
    twice = league.undo(last(league)).add(entry).restore(last(league))
    assert (twice.drivers, list(twice.problems())) == (league.drivers, [last(twice)])


def test_a_repair_made_while_the_fight_was_open_is_kept(edition):
    league = fought(founded(edition), result(ANN, {"hull": 5}), result(BO))
    fight = begun(league).do(do.Override("Ann's Firebug", "hull", "17")).do(do.End())
    league = league.add(workshop.repair(league, ANN, ANNS))
    assert league.add(record(league, fight)).driver(ANN).car(ANNS).damage == {"hull": 3}


def test_a_car_sold_while_its_fight_was_open_needs_the_referee(edition):
    league = founded(edition)
    fight = begun(league).do(do.End("Ann's Firebug"))
    league = league.add(workshop.sell(league, ANN, ANNS))
    with pytest.raises(Forbidden, match="Ann does not have that car"):
        league.add(record(league, fight))
    assert league.add(record(league, fight), overrule=True).driver(ANN).wins == 1


def test_a_guest_counts_toward_the_prize_and_as_a_kill_even_after_a_correction(edition):
    league = founded(edition)
    fight = open_fight(league, BOTH).add("skeeter").do(do.Start(), rest=RandomDice(1))
    fight = (
        fight.do(do.Override("Skeeter", "hull", "0"))
        .do(do.End("Ann's Firebug"))
        .do(do.CreditKill("Skeeter", "Ann's Firebug"))
    )
    entry = record(league, fight)
    assert (entry.purse, entry.starters, [it.kills for it in entry.results]) == (36_000, 3, [1, 0])
    assert on_paper(league, entry.results, like=entry) == entry


def test_a_stripped_part_is_gone_from_the_next_fight_and_costs_its_list_price(edition):
    results = result(BO, place=1), result(ANN, {"mmg:hp": 2}, beaten_by=BO)
    league = fought(founded(edition), *results, salvage=[Stripped(BO, ANN, "mmg")])
    assert reports.statement(league, BO)[-1][3:5] == ("Sold: MMG6", (3000 - 600) // 2)
    fight = begun(league)
    assert [fight.car("Ann's Firebug").item(number).id for number in fight.car("Ann's Firebug").numbers("gun")] == [
        "flamethrower"
    ]
    league = league.add(record(league, fight.do(do.End())))
    assert [(job.key, job.price) for job in jobs(league, ANN, ANNS)] == [("mmg", 3000)]


@pytest.mark.parametrize(
    ("results", "cause"),
    [
        ([result(ANN), result(ANN)], "only once"),
        ([result(ANN, place=1), result(BO, place=1)], "each place"),
        ([result(ANN, {"front-armour": 3})], 'did you mean "front-armor:hp"'),
        ([result(ANN, beaten_by=ANN)], "another in the same fight"),
        ([result(ANN, beaten_by=CY)], "another in the same fight"),
        ([result(ANN, wounds=-1)], "wounds must be from 0"),
        ([result(ANN, deeds=Index({"famous": 1}))], "add the kill too"),
        ([result(40)], "not in the league"),
        ([], "drivers must be from 1"),
    ],
)
def test_a_paper_fight_that_cannot_be_is_refused(edition, results, cause):
    with pytest.raises(InputError, match=cause):
        on_paper(founded(edition), results)


def test_on_paper_enough_damage_wrecks_and_enough_wounds_kill(edition):
    league = fought(founded(edition), result(ANN, {"hull": 25}, wounds=10), result(BO, {"hull": 29}, wounds=11))
    assert [(len(it.cars), it.dead) for it in league.drivers[:2]] == [(0, False), (1, True)]


@pytest.mark.parametrize(("wounds", "bill"), [(7, 10 * 2500), (8, 0)])
def test_on_paper_a_hired_gunner_dies_of_an_eleventh_wound_and_is_replaced_for_nothing(edition, wounds, bill):
    league = fought(founded(edition, ["vulture"]), result(ANN, {"crew#2:wounds": 3}))
    league = fought(league, result(ANN, {"crew#2:wounds": wounds}))
    assert sum(job.price for job in jobs(league, ANN, ANNS)) == bill


def test_the_printed_format_agrees_with_the_money_chapters_calculator(edition):
    league = founded(edition, ("typhoon", "skeeter"), PRINTED)
    damage = {"hull": 12, "front-armor:hp": 40, "light-rocket:use": 1, "light-rocket#2:use": 1, "tires:front-left": 99}
    before = league.driver(ANN).cash
    league = fought(league, result(ANN, damage, place=1, wounds=2), result(BO, beaten_by=ANN))
    league = league.add(workshop.repair(league, ANN, ANNS)).add(workshop.heal(league, ANN))
    harm = {"used": "2 light-rocket", "front_armor": 40, "tires": 1, "wounds": 2, "hull_damage": 12, "hull_price": 40}
    told = calculate("settle", edition, prices="29455 + 15125", kills=1, car="typhoon", cash=before, **harm)
    assert (league.driver(ANN).cash, league.driver(ANN).fame) == (told["cash"], told["fame"])


def designs(edition):
    return [*edition.cars, *(parse_cars(text, "car", edition)[0] for text in (SAPPER, TORCH) * 5)]


def test_any_damage_is_read_back_as_it_was_put_on(edition):
    chance = random.Random(1)
    for car in designs(edition)[:-8]:
        plan = layout(workshop.design_of(car, edition)[0].code, edition)
        for gauge in (gauge for gauge in plan.gauges.values() if gauge.path):
            damage = Index({gauge.key: chance.randint(1, gauge.full - (gauge.key == "hull"))})
            assert damage_of(damaged(plan, damage).state, plan) == damage


def brawl(league, chance):
    fight = begun(league, {it.id: it.cars[0].id for it in league.drivers}, overrule=True)
    for _ in range(40):
        pending = answered(fight.begin(any_action(fight, chance)), chance)
        if isinstance(pending.preview.refusal, Forbidden):
            pending = answered(pending.overrule(), chance)
        fight = pending.apply() if pending.preview.after else fight
    winner, loser, _ = names = [car.name for car in fight.state.cars]
    fight = fight.do(do.End(*names[:2])).do(do.AddLine(loser, "A fine", 70))
    for thing in chance.sample(salvageable(fight.board, loser), 2):
        salvage = do.Salvage(winner, loser, thing.key, kept=chance.random() < 0.5)
        fight = fight.do(salvage, rest=RandomDice(1), overrule=True)
    return fight


@pytest.mark.parametrize("seed", [*range(8), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(8, 150))])
def test_recording_repairing_and_healing_come_to_the_fights_own_accounts(edition, seed):
    chance = random.Random(seed)
    league = founded(edition, chance.choices(designs(edition), k=3), replace(chance.choice([CLUB, PRINTED]), floor=0))
    league = league.add(workshop.adjust(league, ANN, "Past form", fame=chance.choice([0, 4500]), kills=4))
    fight = brawl(league, chance)
    entry = record(league, fight)
    assert on_paper(league, entry.results, like=entry) == entry
    league = league.add(entry)
    for starter in fight.state.fixture.starters:
        driver = league.driver(starter.driver)
        told = statement(fight.board, starter.name)
        assert (driver.fame, driver.kills) == (told.fame_after, told.career_kills)
        if not driver.cars:
            # The crew's gear and the hired crew go with a wreck, so the league bills for neither.
            continue
        again = open_fight(league, {driver.id: starter.car}, overrule=True).board.cars[0] if not driver.dead else None
        if again and not any(key.endswith("stripped") for key in driver.cars[0].damage):
            left = regrouped(fight.board, fight.car(starter.name))
            assert lasting(again.state) == lasting(left)
        if driver.cars[0].damage:
            league = league.add(workshop.repair(league, driver.id, starter.car), overrule=True)
        if driver.wounds and not driver.dead:
            league = league.add(workshop.heal(league, driver.id), overrule=True)
        assert league.driver(driver.id).cash == told.cash_after
        assert not league.driver(driver.id).cars[0].damage


@pytest.mark.parametrize("seed", [*range(2), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 40))])
def test_a_car_that_starts_with_any_part_stripped_has_the_workshops_bill_in_its_accounts(edition, seed):
    chance = random.Random(seed)
    cars = designs(edition)
    fresh = founded(edition, [cars[seed % len(cars)], *chance.choices(cars, k=2)], replace(CLUB, floor=0))
    pieces = layout(fresh.driver(ANN).car(ANNS).design.code, edition).pieces
    for piece in (key for key, thing in pieces.items() if thing.worth):
        league = fought(fresh, result(BO, place=1), result(ANN, beaten_by=BO), salvage=[Stripped(BO, ANN, piece)])
        fight = read_fight(fight_json(begun(league, overrule=True).do(do.End())))
        assert pieces[piece].key not in [it.key for it in salvageable(fight.board, fight.state.cars[0].name)], piece
        league = league.add(record(league, fight))
        league = league.add(workshop.repair(league, ANN, ANNS), overrule=True)
        assert league.driver(ANN).cash == statement(fight.board, fight.state.fixture.starters[0].name).cash_after, piece


def test_a_part_cannot_be_stripped_twice_by_a_correction_or_by_a_later_fight(edition):
    results = result(BO, place=1), result(ANN, beaten_by=BO)
    fuel = [Stripped(BO, ANN, "flamethrower-ammunition")]
    league = fought(founded(edition, ["boomslang", "skeeter"]), *results, salvage=fuel)
    entry = league.entries[-1]
    with pytest.raises(InputError, match="stripped already"):
        on_paper(league.before(entry.id), entry.results, fuel, like=entry)
    with pytest.raises(InputError, match="flamethrower-ammunition"):
        on_paper(league, results, fuel)


def lasting(state):
    parts = [(part.hp, part.shell, part.rounds, part.can_armor, part.spent) for part in state.parts]
    driver = state.crew[0].wounds, state.crew[0].armor_hp
    return state.hull, state.armor, state.windows, state.wheelguards, state.motion.tires, parts, driver
