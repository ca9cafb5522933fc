"""Each act of the workshop, priced by hand. A Firebug has an MMG6 (¥3,000, 10 HP), and Kevlar at ¥250 a layer."""

from dataclasses import replace

import pytest

from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.errors import Forbidden, InputError
from ballistic.garage.car import Character, Entry
from ballistic.league import workshop
from ballistic.league.fights import Stripped, open_fight
from ballistic.league.jobs import jobs
from tests.league.club import ANN, ANNS, BO, BOS, CLUB, design, fought, founded, last, result, with_front

BATTERED = {"hull": 5, "mmg:hp": 4, "mmg-ammunition:rounds": 60, "front-armor:hp": 1}


def battered(edition, damage=BATTERED, **more):
    return fought(founded(edition), result(ANN, damage, **more), result(BO))


def with_a_spare_gun(edition, damage=()):
    """Ann keeps an MMG6 that has lost 2 HP, and so is worth ¥2,400."""
    results = result(ANN, damage, place=1), result(BO, {"mmg:hp": 2}, beaten_by=ANN)
    league = fought(founded(edition, ["firebug"] * 2), *results, salvage=[Stripped(ANN, BO, "mmg", kept=True)])
    return league, next(iter(league.driver(ANN).stock))


def test_a_car_is_repaired_whole_or_job_by_job(edition):
    league = battered(edition)
    prices = {"mmg-ammunition": 60, "front-armor": 20, "mmg": 1200, "hull": 5 * 40}
    assert {job.key: job.price for job in jobs(league, ANN, ANNS)} == prices
    assert workshop.repair(league, ANN, ANNS).total == -sum(prices.values())
    league = league.add(workshop.restock(league, ANN, ANNS))
    league = league.add(workshop.repair(league, ANN, ANNS, ["mmg", "armor"]))
    assert league.driver(ANN).car(ANNS).damage == {"hull": 5}
    for only, cause in (["ammunition"], "needs no such work"), (["hul"], 'did you mean "hull"'):
        with pytest.raises(InputError, match=cause):
            workshop.repair(league, ANN, ANNS, only)


def test_what_went_with_a_destroyed_turret_is_bought_with_it(edition):
    (job,) = jobs(battered(edition, {"turret:hp": 99}), ANN, ANNS)
    # The napalm is stored inside the car, so it survives.
    assert (job.key, job.price) == ("turret", 900 + 500)


def test_with_no_garage_each_job_takes_a_check_and_gets_one_try(edition):
    league = founded(edition, ["hyena", "hyena"])
    league = fought(
        league, result(ANN, {"150ci:minor-damage": 1, "150ci:hp": 1, "hull": 3, "lmg-ammunition:rounds": 9})
    )
    with pytest.raises(RollNeeded):
        workshop.repair(league, ANN, ANNS, dice=RealDice())
    # Minor damage is D10, and a hull is D14. Ammunition needs no roll.
    entry = workshop.repair(league, ANN, ANNS, dice=RealDice(5, 5, 6, 6))
    assert [note.split()[-1] for note in entry.notes] == ["roll.", "D10.", "2."]
    league = league.add(entry)
    assert league.driver(ANN).car(ANNS).damage == {"hull": 3}
    with pytest.raises(Forbidden, match="Hull has had its one try"):
        league.add(workshop.repair(league, ANN, ANNS, dice=RealDice(6, 6)))
    assert league.add(workshop.repair(league, ANN, ANNS))
    league = fought(league, result(ANN))
    assert league.add(workshop.repair(league, ANN, ANNS, dice=RealDice(6, 6)))


def test_with_no_garage_armorfill_takes_someone_who_can_use_it(edition):
    league = battered(edition, {"front-armor:hp": 1, "left-armor:hp": 10})
    with pytest.raises(Forbidden, match=r"^Front armor needs Armorfill, which takes Repair 1\.$"):
        league.add(workshop.repair(league, ANN, ANNS, dice=RealDice()))
    league = league.add(workshop.replace_driver(league, ANN, "Eve", {"drive": 2, "repair": 1}))
    assert not league.add(workshop.repair(league, ANN, ANNS, dice=RealDice())).driver(ANN).car(ANNS).damage


def test_an_engines_trouble_is_still_there_in_the_next_fight(edition):
    league = fought(founded(edition), result(BO, {"150ci:minor-damage": 1}))
    assert [it.result for it in open_fight(league, {BO: BOS}).car("Bo's Hyena").state.troubles] == ["minor-damage"]


def test_salvage_is_sold_for_half_its_worth_or_fitted_for_all_of_it(edition):
    league, gun = with_a_spare_gun(edition, {"mmg:hp": 10})
    assert workshop.sell_part(league, ANN, gun).total == 1200
    entry = workshop.fit(league, ANN, ANNS, gun, RealDice())
    assert entry.total == -3000 - 250 + 2400
    after = league.add(entry).driver(ANN)
    assert (after.stock, after.car(ANNS).damage) == ({}, {})
    with pytest.raises(InputError, match="does not have that salvage"):
        league.add(workshop.sell_part(league, ANN, gun)).add(entry)


def test_salvage_never_pays_more_than_the_job(edition):
    league, gun = with_a_spare_gun(edition, {"mmg:hp": 1})
    assert workshop.fit(league, ANN, ANNS, gun, RealDice()).total == 0
    league, gun = with_a_spare_gun(edition)
    with pytest.raises(InputError, match="needs no Medium machine gun"):
        workshop.fit(league, ANN, ANNS, gun, RealDice())


def test_a_refit_can_add_salvage(edition):
    league, gun = with_a_spare_gun(edition)
    car = design(league, ANN, ANNS)
    entry = workshop.refit(league, ANN, ANNS, replace(car, cargo=(Entry("mmg", rof=6),)), [gun], RealDice())
    assert (entry.total, entry.used) == (-3000 + 2400, (gun,))
    with pytest.raises(InputError, match="adds no Medium machine gun"):
        workshop.refit(league, ANN, ANNS, with_front(car, Entry("kevlar", 6)), [gun], RealDice())


def test_salvage_earns_the_shops_share_in_a_refit_that_costs_less_than_it_is_worth(edition):
    league, gun = with_a_spare_gun(edition)
    car = replace(with_front(design(league, ANN, ANNS), Entry("kevlar", 1)), cargo=(Entry("mmg", rof=6),))
    entry = workshop.refit(league, ANN, ANNS, car, [gun], RealDice())
    # The gun adds ¥3,000 and four layers come off, which leaves ¥400 of the salvage over.
    assert (entry.total, entry.used) == (-(3000 - 4 * 250) + 2000 + 400 // 2, (gun,))


def test_a_sale_is_set_aside_if_the_car_is_no_longer_what_was_priced(edition):
    league = battered(edition)
    league = league.add(workshop.repair(league, ANN, ANNS))
    repair = last(league)
    league = league.add(workshop.sell(league, ANN, ANNS))
    sale = last(league)
    assert list(league.undo(repair).problems()) == [sale]
    assert league.undo(repair).driver(ANN) == league.before(repair).driver(ANN)
    league = founded(edition)
    league = league.add(workshop.sell(league, ANN, ANNS))
    cheaper = league.correct(ANNS, workshop.buy(league.before(ANNS), ANN, "hyena"))
    assert list(cheaper.problems()) == [last(league)]


def test_a_refit_is_set_aside_if_it_would_trade_in_a_part_that_is_now_damaged(edition):
    league = battered(edition)
    repairs = {}
    for job in "hull", "front-armor":
        league = league.add(workshop.repair(league, ANN, ANNS, [job]))
        repairs[job] = last(league)
    league = league.add(workshop.refit(league, ANN, ANNS, with_front(design(league, ANN, ANNS), Entry("kevlar", 1))))
    assert not league.undo(repairs["hull"]).problems()
    assert list(league.undo(repairs["front-armor"]).problems()) == [last(league)]


def test_a_former_drivers_name_leads_to_the_heir(edition):
    league = founded(edition)
    with pytest.raises(InputError, match="Ann's seat has passed to Al"):
        league.add(workshop.replace_driver(league, ANN, "Al")).driver("ann")


def test_a_refit_costs_the_rise_in_price_or_pays_half_the_fall(edition):
    league = founded(edition)
    car = design(league, ANN, ANNS)
    more = workshop.refit(league, ANN, ANNS, with_front(car, Entry("kevlar", 6)))
    assert more.notes == ("Off: Front armor: Kevlar, 5 layers, ¥1,250", "On: Front armor: Kevlar, 6 layers, ¥1,500")
    assert (more.total, workshop.refit(league, ANN, ANNS, with_front(car, Entry("kevlar", 3))).total) == (-250, 250)
    assert design(league.add(more), ANN, ANNS).armor["front"] == (Entry("kevlar", 6),)
    with pytest.raises(InputError, match="as it is already"):
        workshop.refit(league, ANN, ANNS, car)


def test_damage_stays_through_a_refit_unless_its_part_is_changed_and_then_it_is_paid_for(edition):
    league = battered(edition)
    car = design(league, ANN, ANNS)
    moved = replace(with_front(car, Entry("kevlar", 6)), interior=car.interior[::-1])
    entry = workshop.refit(league, ANN, ANNS, moved)
    assert entry.total == -250 - 20
    refitted = open_fight(league.add(entry), {ANN: ANNS}).car("Ann's Firebug")
    gun = next(part for item, part in zip(refitted.sheet.items, refitted.state.parts, strict=True) if item.id == "mmg")
    assert (gun.hp, gun.rounds, refitted.state.hull) == (6, (190,), 20)
    unarmed = workshop.refit(league, ANN, ANNS, replace(car, interior=car.interior[1:]))
    assert unarmed.total == (3000 + 250) // 2 - 1200 - 60


@pytest.mark.parametrize(
    ("old", "lost", "new", "price"),
    [
        ([Entry("kevlar", 3)], 30, [Entry("steel", 5)], 3 * 250),
        ([Entry("titanium"), Entry("steel", 3)], 15, [Entry("steel", 3), Entry("titanium")], 500),
    ],
)
def test_ruined_armor_is_paid_for_when_other_armor_of_the_same_price_replaces_it(edition, old, lost, new, price):
    league = founded(edition)
    car = design(league, ANN, ANNS)
    league = league.add(workshop.refit(league, ANN, ANNS, with_front(car, *old)))
    league = fought(league, result(ANN, {"front-armor:hp": lost}))
    entry = workshop.refit(league, ANN, ANNS, with_front(car, *new))
    assert (entry.total, league.add(entry).driver(ANN).car(ANNS).damage) == (-price, {})


def test_a_refit_lapses_with_the_one_that_it_built_on(edition):
    league = founded(edition)
    for layers in 6, 4:
        league = league.add(
            workshop.refit(league, ANN, ANNS, with_front(design(league, ANN, ANNS), Entry("kevlar", layers)))
        )
    undone = league.undo(last(league) - 1)
    assert (undone.driver(ANN), list(undone.problems())) == (founded(edition).driver(ANN), [last(league)])


def test_an_illegal_car_another_body_or_an_expert_gunner_needs_the_referee(edition):
    league = founded(edition, ["thrasher"])
    car = design(league, ANN, ANNS)
    expert = replace(car, crew=(car.crew[0], Character("Ace", {"gunnery": 9})))
    changes = {
        "cannot move": with_front(car, Entry("steel", 99)),
        "another car": replace(car, body="midsize"),
        "Ace": expert,
    }
    for cause, changed in changes.items():
        with pytest.raises(Forbidden, match=cause):
            league.add(workshop.refit(league, ANN, ANNS, changed))


def test_a_car_is_bought_with_its_crews_gear_and_sold_for_half_of_what_is_left(edition):
    league = battered(edition)
    assert workshop.sell(league, ANN, ANNS).total == (13_900 - 60 - 20 - 1200 - 200) / 2
    gear = sum(edition.gear.items[key].cost for key in ("heavy-pistol", "body-armor", "pump-shotgun"))
    assert workshop.buy(league, ANN, "thrasher").total == -11_620 - gear


def test_wounds_are_healed_at_the_books_price_or_for_nothing(edition):
    league = battered(edition, wounds=3)
    assert workshop.heal(league, ANN).total == -7500
    assert league.add(workshop.heal(league, ANN, 2)).driver(ANN).wounds == 1
    casual = league.add(league.with_rules(format=replace(CLUB, pays_healing=False)))
    assert workshop.heal(casual, ANN).total == 0
    for driver, wounds in (ANN, 4), (ANN, 0), (BO, None):
        with pytest.raises(InputError):
            workshop.heal(league, driver, wounds)


def test_a_level_costs_experience_up_to_the_top(edition):
    league = founded(edition)
    with pytest.raises(Forbidden, match="takes 6 experience, and Ann has 0"):
        league.add(workshop.train(league, ANN, "Drive"))
    league = league.add(workshop.adjust(league, ANN, "School", experience=50))
    for _ in range(2):
        league = league.add(workshop.train(league, ANN, "drive"))
    assert (league.driver(ANN).skills["drive"], league.driver(ANN).experience) == (4, 50 - 6 - 8)
    for skill, cause in ("drive", "above 4"), ("repair", "6 months"):
        with pytest.raises(Forbidden, match=cause):
            league.add(workshop.train(league, ANN, skill))


def test_an_heir_keeps_the_seats_cash_cars_and_points(edition):
    league = battered(edition, place=1, dead=True, wounds=11)
    old = league.driver(ANN)
    fight = last(league)
    league = league.add(workshop.replace_driver(league, ANN, "Eve", {"drive": 4}))
    new = league.driver(ANN)
    assert (new.cash, new.cars, new.points) == (old.cash, old.cars, 8)
    assert (new.name, new.dead, new.fame, new.wounds, new.experience, new.skills["drive"]) == ("Eve", False, 0, 0, 0, 4)
    assert league.undo(fight).driver(ANN).name == "Ann"


def test_a_newcomer_needs_a_name_of_their_own_and_a_new_characters_skills(edition):
    league = founded(edition)
    for name, more, cause in [
        (" ann ", {}, "called ann already"),
        (" ", {}, "1 to 24 characters"),
        ("Di", {"skills": {"driving": 1}}, 'did you mean "drive"'),
        ("Di", {"computer": "vetran"}, 'did you mean "veteran"'),
    ]:
        with pytest.raises(InputError, match=cause):
            workshop.join(league, name, **more)
    with pytest.raises(Forbidden, match="limit is 4"):
        league.add(workshop.join(league, "Di", {"drive": 5}))
