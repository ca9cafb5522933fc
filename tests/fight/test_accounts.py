"""Settling up through a fight. Prices are the original's, added by hand, or else the garage's own sheet."""

import math
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from ballistic.combat.car import new_state
from ballistic.combat.state import Trouble
from ballistic.core.dice import RandomDice
from ballistic.core.errors import Forbidden, InputError
from ballistic.core.lookup import Index
from ballistic.fight import actions as do
from ballistic.fight.ending import statement
from ballistic.fight.fight import Fight
from ballistic.fight.files import fight_json, read_fight
from ballistic.fight.holdings import bill
from ballistic.fight.salvage import salvageable
from ballistic.garage.files import parse_cars
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from tests.fight.referee import started
from tests.support import command, facts

PLAIN = "format: 1\nname: Mine\nbody: midsize\nchassis: superheavy\npowerplant: 200ci\nfuel: 10\n"
LOADED = """
upgrades: [three-valve, nitrous]
tires: solid+racing+fireproof
armor: {front: [2 plastic, 1 steel, fireproof, reactive], left: [2 kevlar, reactive]}
windows: {left: 2 alloy+rolling}
wheelguards: {left: 2 kevlar}
interior: [nitrous-tank, freeze-foam]
exterior:
  - {item: mmg, rof: 4, armor: 2, insulated: true, ammo: [100, 50 armor-piercing]}
  - {item: turret, armor: 1, holds: {item: auto-shotgun, ammo: 90}}
extras: [ram-bumper, explosive-ram]
"""


def design(edition, text=""):
    return next(iter(parse_cars(PLAIN + text, "car", edition)))


def duel(edition, text=""):
    fight = Fight.new(edition).add(design(edition, text)).add("skeeter")
    return fight.do(do.Start(), 6, 1, rest=RandomDice(1))


def changed(fight, name, **values):
    for path, value in values.items():
        fight = fight.do(do.Override(name, path.replace("__", ".").replace("_", "-"), str(value)))
    return fight


def part(fight, name, key):
    return f"parts__{[item.id for item in fight.car(name).sheet.items].index(key) + 1}"


def lines(fight, name):
    fight = fight if fight.state.over else fight.do(do.End())
    return {term.label: term.value for term in statement(fight.board, name).money.terms}


def won(edition):
    """The Typhoon has wrecked the Skeeter, and the Firebug still runs."""
    fight = changed(started(edition, typhoon=0, skeeter=0, firebug=0), "Skeeter", hull=0, hit_by="Typhoon")
    return fight.do(do.End("Typhoon", "Firebug"))


def owed(sheet, state, edition):
    return -sum(line.amount for line in bill(sheet, state, edition))


def ruined(sheet, edition):
    state = new_state(sheet, edition)
    return replace(
        state,
        motion=replace(state.motion, tires=(0, 0, 0, 0)),
        armor=Index(dict.fromkeys(state.armor, 0)),
        windows=Index(dict.fromkeys(state.windows, 0)),
        wheelguards=Index(dict.fromkeys(state.wheelguards, 0)),
        parts=tuple(replace(it, hp=0, rounds=(0,) * len(it.rounds)) for it in state.parts),
    )


def sheets(edition):
    cars = [design(edition, LOADED), *(sample_car(name, edition) for name in edition.cars)]
    return [sheet_of(car, edition) for car in cars]


def test_a_car_that_lost_everything_is_billed_what_the_garage_charged_for_those_things(edition):
    parts = edition.catalogue
    for sheet in sheets(edition):
        unharmed = {"body", "layout", "chassis", "suspension", "fuel", "firelinks", "upgrades", "bill"}
        charged = sum(line.cost for line in sheet.bill if line.rule not in unharmed)
        valves = {it.name for it in sheet.plant.upgrades if "valve" in it.name}
        charged += sum(line.cost for line in sheet.bill if line.item in valves)
        # These two come free with a new car.
        charged += 300 if sheet.car.tires.id == "standard" else 0
        charged += 5 * sum(parts.materials[key].cost for key in parts.bodies[sheet.car.body].built_in_armor)
        assert owed(sheet, ruined(sheet, edition), edition) == charged, sheet.car.name
        assert bill(sheet, new_state(sheet, edition), edition) == ()


def test_no_damage_is_billed_above_the_loss_of_everything_and_stripping_the_rest_never_bills_twice(edition):
    chance = random.Random(1)
    for sheet in sheets(edition) * 3:
        new = new_state(sheet, edition)
        parts = tuple(
            replace(
                it,
                hp=chance.randint(0, it.hp),
                shell=chance.randint(0, it.shell),
                rounds=tuple(chance.randint(0, left) for left in it.rounds),
            )
            for it in new.parts
        )
        tires = tuple(chance.randint(0, sheet.tire_hp) for _ in range(4))
        state = replace(new, parts=parts, motion=replace(new.motion, tires=tires))
        assert 0 < owed(sheet, state, edition) <= owed(sheet, ruined(sheet, edition), edition)
        keys = ["tires", *(key for n in range(len(parts)) for key in (str(n), *(f"{n}-ammunition-{k}" for k in "123")))]
        whole, battered = (sum(it.amount for it in bill(sheet, one, edition, keys)) for one in (new, state))
        assert whole == battered


def test_the_winner_pays_for_rockets_armor_a_gun_and_a_tire_as_the_calculator_says(edition):
    fight = started(edition, typhoon=0, skeeter=0, firebug=0).do(do.SetCareer("Typhoon", cash=1000))
    rockets = [n + 1 for n, item in enumerate(fight.car("Typhoon").sheet.items) if item.kind == "rocket"]
    fight = changed(fight, "Typhoon", **{f"parts__{n}__spent": "true" for n in rockets[:5]})
    fight = changed(fight, "Typhoon", armor__front=0, motion__tires__1=0)
    fight = changed(fight, "Typhoon", **{part(fight, "Typhoon", "auto-shotgun") + "__hp": 0}).do(do.End("Typhoon"))
    charged = {line.item: line.cost / line.copies for line in fight.car("Typhoon").sheet.bill}
    gun = sum(cost for item, cost in charged.items() if "shotgun" in item.lower())
    cost = 5 * charged["Light rocket (HEAT)"] + 4 * 200 + gun + (500 + 1000) / 4
    result = statement(fight.board, "Typhoon")
    assert cost > 8300
    assert (result.cash_before, result.cash_after) == (1000, 1000 + 58_000 - cost)
    damage = "--used", "5 light-rocket", "--lost", "auto-shotgun", "--front-armor", 100, "--tires", 1
    paper = facts("settle", "--car", "typhoon", "--cash", 1000, *damage)
    assert (paper["cash"], paper["lines"]) == (result.cash_after, lines(fight, "Typhoon"))


def test_shots_are_billed_at_the_price_of_the_type_that_was_fired(edition):
    fight = duel(edition, "exterior: {item: mmg, rof: 4, ammo: [100, 50 armor-piercing]}")
    plain, piercing = (lot.cost / lot.count for lot in fight.car("Mine").sheet.items[1].lots)
    assert piercing > plain
    for lot, price in enumerate((plain, piercing)):
        fired = fight.do(do.Shoot("Mine", "mmg", lot=lot, target="Skeeter", side="rear"), rest=RandomDice(1))
        assert list(lines(fired, "Mine").values()) == [-4 * price]


def test_a_dropped_load_is_billed_by_the_use(edition):
    fight = started(edition, typhoon=10, skeeter=10).do(do.Drop("Typhoon", "gas-dispenser"))
    four = next(line.cost for line in fight.car("Typhoon").sheet.bill if "4 uses" in line.item)
    assert list(lines(fight, "Typhoon").values()) == [-four / 4]


@pytest.mark.parametrize(
    ("path", "value", "cost"),
    [
        ("armor__front", 79, 20),
        ("armor__front", 55, 200 + 50),
        ("armor__front", 54, 200 + 50 + 20),
        ("armor__front", 0, 2 * 200 + 150 + 3 * 50 + 100),
        ("armor__left", 0, 2 * 250 + 2 * 100),
        ("windows__left", 29, 250 + 20),
        ("windows__left", 0, 2 * 250 + 100),
        ("wheelguards__left", 10, 250),
        ("motion__tires__2", 0, Fraction(900 + 1000 + 450, 4)),
        ("motion__tires__2", 8, 294),
        ("mmg shell", 20, 150 + 20),
        ("nitrous-tank spent", "true", 250),
        ("freeze-foam spent", "true", 1000),
        ("explosive-ram spent", "true", 500),
        ("explosive-ram hp", 0, 2000),
        ("ram-bumper hp", 7, 450),
    ],
)
def test_each_kind_of_loss_has_its_price(edition, path, value, cost):
    fight = duel(edition, LOADED)
    key, _, field = path.partition(" ")
    path = f"{part(fight, 'Mine', key)}__{field}" if field else path
    assert sum(lines(changed(fight, "Mine", **{path: value}), "Mine").values()) == -cost


def test_a_lost_mount_takes_its_gun_and_shells_which_are_billed_once(edition):
    fight = started(edition, typhoon=0, skeeter=0)
    sheet = fight.car("Typhoon").sheet
    price = sum(line.cost for line in sheet.bill if line.rule in ("mounts", "guns", "ammunition"))
    fight = fight.do(do.Shoot("Typhoon", "auto-shotgun", target="Skeeter", side="rear"), rest=RandomDice(1))
    fight = fight.do(do.Damage("Typhoon", "turret", 10), rest=RandomDice(1))
    assert sum(lines(fight, "Typhoon").values()) == -price


def test_the_radiator_and_the_oil_system_cost_their_share_of_an_engine_that_survived(edition):
    sheet = sheet_of(design(edition), edition)
    price, new = sheet.items[0].cost, new_state(sheet, edition)
    rows = {row.repair_cost: key for key, row in edition.combat.engine.results.items()}
    state = replace(new, troubles=(Trouble(rows[Fraction(1, 20)]), Trouble(rows[Fraction(1, 10)])))
    assert owed(sheet, state, edition) == Fraction(15 * price, 100)
    for hp in 0, 1:
        assert owed(sheet, replace(state, parts=(replace(new.parts[0], hp=hp),)), edition) == price


def test_hand_weapons_and_grenades_are_billed_even_to_someone_on_foot(edition):
    fight = duel(edition, "crew: [{name: Ada, gear: [he-grenade, light-pistol]}]").do(do.GetOut("Mine"))
    who = fight.state.walkers[0].name
    for hand in 0, 1:
        fight = fight.do(do.NextTurn())
        while fight.state.turn != who:
            fight = fight.do(do.NextTurn())
        fight = fight.do(do.HandShot(who, hand=hand, target="Skeeter", side="rear", feet=40), rest=RandomDice(1))
    assert lines(fight, "Mine") == {"HE grenade, used": -25, "Light pistol, 2 shots": -1}


def test_a_hit_on_the_radiator_adds_a_twentieth_of_the_engine_to_its_mending(edition):
    fight = duel(edition).do(do.Damage("Mine", "200ci", 1), 5, 6)
    price = edition.catalogue.engines["200ci"].cost
    assert sorted(lines(fight, "Mine").values()) == [-math.ceil(price / 14), -price / 20]


def test_worn_armor_and_a_first_aid_kit_are_billed_for_the_share_that_was_used(edition):
    fight = duel(edition, "crew: [{name: Ada, gear: [body-armor, first-aid-kit]}]").do(do.Wound("Mine", amount=1))
    fight = changed(fight, "Mine", crew__1__used__first_aid_kit=3)
    assert list(lines(fight, "Mine").values()) == [-20 * 3 / 10, -1000 / 5]


def test_the_balance_is_not_final_until_hull_and_healing_are_agreed_and_stun_is_free(edition):
    fight = changed(won(edition), "Typhoon", hull=50, crew__1__wounds=2, crew__1__stun=1)
    result = statement(fight.board, "Typhoon")
    assert (set(result.unpriced), result.cash_after) == ({"Repairing 5 hull HP", "Healing 2 wounds"}, None)
    assert list(result.money_rows())[-1][:2] == ("So far, not final", "¥58,000")
    fight = fight.do(do.SetRates(hull_price=100))
    assert statement(fight.board, "Typhoon").cash_after is None
    for healing, cash in ("free", 57_500), ("paid", 52_500):
        assert statement(fight.do(do.SetRates(healing=healing)).board, "Typhoon").cash_after == cash


def test_a_wreck_is_written_off_but_its_driver_pays_the_doctor(edition):
    fight = changed(won(edition), "Skeeter", armor__rear=0, crew__1__wounds=1).do(do.SetRates(healing="paid"))
    fight = fight.do(do.Salvage("Typhoon", "Skeeter", "lmg", repair=2))
    assert lines(fight, "Skeeter") == {"Healing 1 wound": -2500}
    assert "¥15,125" in statement(fight.board, "Skeeter").notes[0].text


def test_a_part_stripped_from_a_car_that_is_not_a_wreck_costs_its_owner_the_list_price(edition):
    fight = started(edition, typhoon=0, skeeter=0)
    fight = changed(
        fight, "Skeeter", crew__1__state="dead", hit_by="Typhoon", **{part(fight, "Skeeter", "lmg") + "__hp": 5}
    )
    fight = fight.do(do.End("Typhoon")).do(do.Salvage("Typhoon", "Skeeter", "lmg", repair=2))
    assert sum(lines(fight, "Skeeter").values()) == -1200
    assert lines(fight, "Typhoon")["Sold: LMG6"] == 300


@pytest.mark.parametrize(("car", "target"), [("Skeeter", "Typhoon"), ("Typhoon", "Firebug"), ("Firebug", "Skeeter")])
def test_only_the_killer_strips_a_beaten_car_unless_the_referee_overrules(edition, car, target):
    asked = won(edition).begin(do.Salvage(car, target, "tires", repair=2))
    assert isinstance(asked.preview.refusal, Forbidden)
    assert any(label.startswith("Sold") for label in lines(asked.overrule().apply(), car))


def test_a_wreck_that_nobody_caused_is_left_to_its_owner_and_the_winner_even_if_it_is_junk(edition):
    fight = won(edition).do(do.CreditKill("Skeeter"))

    def allowed(fight):
        asked = {name: fight.begin(do.Salvage(name, "Skeeter", "lmg", repair=2)) for name in fight.state.names}
        return [name for name, it in asked.items() if not it.preview.refusal]

    assert allowed(fight) == ["Typhoon", "Skeeter"]
    assert allowed(changed(fight, "Skeeter", pieces=3)) == ["Typhoon", "Skeeter"]


@pytest.mark.parametrize(
    ("item", "damage", "difficulty", "paid"),
    [
        ("lmg", {}, 2, 600),
        ("tires", {"motion__tires__1": 0}, 2, Fraction(225, 2)),
        ("rear-armor", {"armor__rear": 60}, 2, (3 * 200 - 20) / 2),
        ("ultralight-power-packs", {}, 12, 1250),
    ],
)
def test_salvage_has_the_books_difficulty_and_sells_for_half_of_what_is_left(edition, item, damage, difficulty, paid):
    fight = changed(won(edition), "Skeeter", **damage).do(do.Salvage("Typhoon", "Skeeter", item, repair=12))
    assert f"is D{difficulty}." in str(fight.log()[-1])
    assert sum(lines(fight, "Typhoon").values()) == 58_000 + paid
    with pytest.raises(InputError, match="left that can be salvaged"):
        fight.do(do.Salvage("Typhoon", "Skeeter", item, repair=12))


def test_anyone_can_unload_ammunition_and_sell_the_rounds_that_are_left(edition):
    fight = won(edition)
    full = next(line.cost for line in fight.car("Skeeter").sheet.bill if line.rule == "ammunition")
    fight = changed(fight, "Skeeter", **{part(fight, "Skeeter", "lmg") + "__rounds__1": 100})
    fight = fight.do(do.Salvage("Typhoon", "Skeeter", "lmg-ammunition", repair=0))
    assert sum(lines(fight, "Typhoon").values()) == 58_000 + full / 5 / 2
    fight = fight.do(do.Salvage("Typhoon", "Skeeter", "gas-dispenser-ammunition", repair=0, kept=True))
    assert sum(lines(fight, "Typhoon").values()) == 58_000 + full / 5 / 2
    assert "Salvage kept" in statement(fight.board, "Typhoon").notes[0].text


def test_a_part_gets_one_try_and_valves_stay_with_their_engine(edition):
    job = do.Salvage("Typhoon", "Skeeter", "ultralight-power-packs", repair=2)
    fight = won(edition).do(job, 4, 5)
    assert lines(fight, "Typhoon") == {"Prize": 58_000}
    assert isinstance(fight.begin(job).preview.refusal, Forbidden)
    assert lines(fight.begin(job).overrule().enter(5, 5).apply(), "Typhoon")["Sold: Ultralight power packs"] == 1250
    things = {thing.id: thing.worth for thing in salvageable(fight.board, "Typhoon")}
    assert "three-valve" not in things
    assert things["200ci"] == edition.catalogue.engines["200ci"].cost * Fraction(3, 2) + 3500


def test_the_referees_lines_add_up_and_can_be_corrected_removed_undone_and_saved(edition):
    fight = won(edition).do(do.AddLine("Firebug", "Entry fee", 500)).do(do.AddLine("Firebug", "Bet", 900, "receives"))
    assert lines(fight, "Firebug") == {"Entry fee": -500, "Bet": 900}
    fight = fight.do(do.AddLine("Firebug", "Side bet", 700, "receives", line=1)).do(do.RemoveLine("Firebug", 0))
    fight = read_fight(fight_json(fight))
    assert lines(fight, "Firebug") == {"Side bet": 700}
    assert lines(fight.undo().undo(), "Firebug") == {"Entry fee": -500, "Bet": 900}


@pytest.mark.parametrize(
    ("action", "field"),
    [
        (do.AddLine("Firebug", " ", 5), "label"),
        (do.AddLine("Firebug", "x" * 81, 5), "label"),
        (do.AddLine("Firebug", "Fee", -5), "amount"),
        (do.RemoveLine("Firebug", 0), "line"),
        (do.SetRates(hull_price=-1), "hull-price"),
        (do.SetCareer("Firebug", career_kills=-1), "career-kills"),
        (do.SetDeed("Firebug", "helpless"), "helpless"),
        (do.SetDeed("Firebug", "illegal", -1), "count"),
        (do.CreditKill("Skeeter", "Skeeter"), "by"),
    ],
)
def test_a_bad_entry_is_refused_by_its_field(edition, action, field):
    assert won(edition).begin(action).preview.refusal.field == field


def test_places_sponsors_milestones_and_a_leagues_own_prize(edition):
    fight = won(edition).do(do.SetCareer("Typhoon", fame=2500, career_kills=4)).do(do.SetRates(prize=10_000))
    first, second = (statement(fight.board, name) for name in ("Typhoon", "Firebug"))
    assert (first.cash_after, first.fame_after, first.career_kills) == (12_500, 2500 + 5000 + 100 + 500, 5)
    assert (second.cash_after, second.fame_after) == (0, 2500)
    assert lines(fight.do(do.SetCareer("Typhoon", fame=2499)), "Typhoon") == {"Prize": 10_000}


def test_a_pimped_ride_wins_more_fame_and_an_earlier_sponsor(edition):
    fight = duel(edition, "extras: pimped-ride").do(do.SetCareer("Mine", fame=2000)).do(do.End("Mine"))
    result = statement(fight.do(do.SetRates(prize=10_000)).board, "Mine")
    assert (result.cash_after, result.fame.total) == (12_000, 5250)


def test_a_victims_fame_and_the_credit_can_be_entered_late_without_losing_the_referees_deeds(edition):
    def fame(fight):
        return [statement(fight.board, name).fame.total for name in ("Typhoon", "Firebug")]

    fight = won(edition).do(do.SetDeed("Typhoon", "illegal"))
    assert fame(fight) == [29_000 + 100 - 1000, 14_500]
    fight = fight.do(do.SetCareer("Skeeter", fame=3500))
    assert fame(fight) == [29_000 + 100 + 300 - 1000, 14_500]
    fight = fight.do(do.CreditKill("Skeeter", "Firebug"))
    assert fame(fight) == [28_000, 14_500 + 100 + 300]
    assert fame(fight.do(do.SetDeed("Typhoon", "illegal", 0)))[0] == 29_000


def test_the_command_prints_each_statement_once_the_fight_is_over(edition, tmp_path):
    file = tmp_path / "fight.json"
    file.write_text(fight_json(won(edition).do(do.AddLine("Typhoon", "Fee", 500))), "utf-8")
    assert "Opening cash: ¥0\n  Prize: ¥58,000\n  Fee: −¥500\n  Closing cash: ¥57,500" in command("fight", file).out
    assert facts("fight", file)["statements"]["Typhoon"]["cash"] == 57_500
    file.write_text(fight_json(won(edition).undo()), "utf-8")
    assert facts("fight", file)["statements"] is None
