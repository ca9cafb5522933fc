from fractions import Fraction

import pytest

from ballistic.combat.ability import acceleration_of, conditions_of, has_power, pool_of, top_speed_of
from ballistic.combat.chain import AllIn, Scene
from ballistic.combat.damage import scorch
from ballistic.combat.engine import engine_row, roll_engine, roll_for
from ballistic.combat.fire import extinguish, fire_odds, release_foam, tick_fire
from ballistic.combat.moving import open_tank, record_damage, set_speed
from ballistic.combat.outcome import deeds_of
from ballistic.combat.shooting import car_penalties
from ballistic.combat.state import Fire
from ballistic.combat.turns import due, open_turn, settle
from ballistic.core.dice import DiceSum, RealDice, Total, follow
from ballistic.driving.conditions import Conditions
from ballistic.garage.car import Character, Entry
from tests.combat.rig import DAY, built, changed, gun, played, sample

BRIEF = Fire("rear", DiceSum(2), 1)


def turn(car, edition, *faces):
    def opening(scene):
        now = open_turn(car, DAY, edition)
        for item in due(now, edition):
            now = yield from settle(now, item, scene, edition)
        return now

    return played(opening, *faces)


def gas(edition, speed=0, tank="regular", **parts):
    return built(edition, speed, powerplant="200ci", fuel=Entry(tank, 5), **parts)


def troubled(car, total, edition, *faces):
    return played(lambda scene: roll_engine(car, DiceSum(0, total), scene.dice, edition), *faces)


def test_switch_fire(edition):
    spent = built(edition).with_fires((Fire("rear", DiceSum(2), 0, 1),))

    def tick(choice, *faces):
        state = played(lambda scene: tick_fire(spent, 0, scene, edition.with_switches({"fire": choice})), *faces).state
        return state.hull, len(state.fires)

    assert (tick("smolders", 3), tick("dies-quickly", 3), tick("burns-on", 2, 3, 3)) == ((40, 1), (40, 0), (35, 1))
    assert fire_odds(BRIEF, edition).explodes == Fraction(5, 6) ** 4
    assert fire_odds(BRIEF, edition.with_switches({"fire": "dies-quickly"})).explodes == Fraction(1, 16)
    assert fire_odds(Fire("rear", DiceSum(2), 5), edition).explodes == 1
    assert fire_odds(Fire("rear", DiceSum(2), 2), edition, fireproof=True) == ((0, 1, 0, 0), 0)


def test_a_car_explodes_on_the_fifth_turn_and_a_regular_tank_follows(edition):
    car = turn(gas(edition).with_fires((BRIEF,)), edition, 1, 1, 2)
    for _ in range(3):
        car = turn(car, edition, 2)
    assert (car.state.hull, car.junk) == (38, False)
    assert turn(gas(edition, tank="foamed").with_fires(car.state.fires), edition, 3).state.tank_turns is None
    car = turn(turn(car, edition, 3, 2), edition)
    assert (car.state.pieces, car.driver.wounds, turn(car, edition, Total(7)).driver.wounds) == (3, 0, 7)


def test_extinguishers_and_foam(edition):
    car = built(edition, crew=[Character(gear=[Entry("fire-extinguisher")])], interior=[Entry("freeze-foam")])

    def sprayed(turns):
        fire = Fire("rear", DiceSum(2), turns)
        return played(lambda _: extinguish(car.driver, [fire], fire, edition))

    assert (sprayed(3), sprayed(4)[0].burn_time) == ((), 1)
    car = played(lambda _: release_foam(car.with_fires((BRIEF,))))
    car = played(lambda scene: record_damage(car, "left", 8, scene, edition))
    assert (car.state.fires, car.state.foam_hp, car.driver.wounds) == ((), 36, 0)
    for _ in range(5):
        car = turn(car, edition)
    assert (car.state.foam_hp, turn(car, edition).state.foam_hp) == (36, 0)


def test_outside_ammunition_cooks_off_unless_protected(edition):
    def burned(item, *faces):
        state = played(
            lambda scene: scorch(built(edition, exterior=[item]), "rear", 2, scene.dice, edition), *faces
        ).state
        return state.parts[1].hp, state.hull

    assert burned(gun("lmg")) == (0, 39)
    assert (burned(gun("lmg", armor=1)), burned(gun("lmg", insulated=True))) == ((10, 39), (10, 39))
    assert burned(gun("grenade-launcher", "he", 25), Total(6)) == (0, 27)
    assert burned(Entry("light-rocket"), Total(6)) == (0, 18)


def test_the_edges_of_the_engine_table(edition):
    rows = [engine_row(total, edition).result for total in range(-1, 14)]
    middle = "minor-damage significant-damage transmission severe-damage noises radiator oil-system fuel-system blown"
    assert rows == ["smoke"] * 4 + middle.split() + ["engine-fire"] * 2
    assert [roll_for(damage, edition).plus for damage in (4, 5, 9, 10)] == [-3, -2, -2, -1]


def test_engine_smoke_spoils_two_turns_of_forward_attacks(edition):
    car, penalties = troubled(gas(edition), 0, edition), []
    for _ in range(3):
        car = turn(car, edition)
        penalties.append(
            [sum(term.value for term in car_penalties(car, side, 0, edition)) for side in ("front", "rear")]
        )
    assert penalties == [[-2, 0], [-2, 0], [0, 0]]


def test_a_failing_transmission_slows_the_car_until_it_stalls(edition):
    gain, top = gas(edition).sheet.acceleration, gas(edition).sheet.top_speed
    car = turn(troubled(troubled(gas(edition, top), 5, edition), 5, edition), edition)
    assert (acceleration_of(car, DAY, edition).total, car.speed) == (gain - 5, top - 10)
    for _ in range(gain // 5 - 1):
        assert has_power(car)
        car = turn(car, edition)
    assert not has_power(car)


@pytest.mark.parametrize(
    ("total", "upgrades", "fails"), [(8, ["turbocharger"], 6), (9, [], 6), (9, ["turbocharger"], 5)]
)
def test_an_engine_seizes_after_a_turns_grace_unless_it_is_off(total, upgrades, fails, edition):
    car = turn(troubled(gas(edition, upgrades=map(Entry, upgrades)), total, edition), edition)
    assert (has_power(turn(car, edition, fails - 1)), has_power(turn(car, edition, fails))) == (True, False)
    assert not due(changed(car, engine_off=True), edition)


def test_severe_damage_rolls_every_turn(edition):
    car = troubled(gas(edition), 6, edition)
    assert [trouble.result for trouble in turn(car, edition, 3, 3).state.troubles][1] == "significant-damage"


def test_a_fuel_leak_lights_on_two_sixes_or_starves_the_engine(edition):
    car = troubled(gas(edition), 10, edition, 1)
    assert turn(turn(car, edition, 6), edition, 6).state.fires[0].damage == DiceSum(2, 4)
    for faces in [6], [5], [5], []:
        car = turn(car, edition, *faces)
    assert has_power(car) and not car.state.fires and not has_power(turn(car, edition))


def test_the_worst_engine_results(edition):
    assert not has_power(troubled(gas(edition), 11, edition))
    car = troubled(troubled(gas(edition), 12, edition), 12, edition)
    assert len(car.state.fires) == 1 and turn(car, edition, Total(4), 1, 1).state.parts[0].hp == 10
    assert not played(lambda _: extinguish(car.driver, car.state.fires, car.state.fires[0], edition))


@pytest.mark.parametrize(("cooling", "hp"), [([], 10), (["fractal-radiators"], 11), (["liquid-cooling"], 12)])
def test_superconductors_boost_and_burn_the_motor(cooling, hp, edition):
    car = built(edition, upgrades=map(Entry, ["superconductors", *cooling]), cargo=[Entry("cryo-tank")])
    boosted = played(lambda scene: open_tank(car, scene, edition), 4)
    tops = [top_speed_of(one, DAY, edition).total for one in (car, boosted, turn(boosted, edition))]
    assert boosted.state.parts[0].hp == hp and tops[0] == tops[2] < tops[1]


def test_a_turbo_spools_after_a_turn_of_full_acceleration(edition):
    car = gas(edition, upgrades=[Entry("turbocharger")])
    gain = car.sheet.acceleration
    after = [turn(played(lambda scene, to=to: set_speed(car, to, scene, edition)), edition) for to in (gain - 5, gain)]
    assert [top_speed_of(one, DAY, edition).total > car.sheet.top_speed for one in after] == [False, True]


def test_the_surface_changes_dice_and_acceleration(edition):
    slick, rain = built(edition, tires=Entry("standard", modifiers=["slicks"])), Conditions(weather="light-rain")
    assert [pool_of(slick, road, edition).dice for road in (DAY, rain)] == [2, 1]
    assert acceleration_of(slick, rain, edition).total == built(edition).sheet.acceleration - 10
    assert pool_of(sample("typhoon", edition), Conditions(terrain="dirt"), edition).dice == 4
    fitted = conditions_of(built(edition, extras=[Entry("night-vision"), Entry("super-shocks")]), DAY)
    assert fitted == Conditions(night_vision=True, terrain_relief=3)


def test_a_car_with_two_fires_is_said_once_to_burn_on(edition):
    car = built(edition).with_fires([Fire(side, DiceSum(0, 1), 5, number=n) for n, side in enumerate(["rear", "left"])])

    def both(scene):
        return (yield from tick_fire((yield from tick_fire(car, 0, scene, edition)), 1, scene, edition))

    assert deeds_of(car.name, follow(both(Scene(RealDice(), AllIn()))).events) == ["burns on"]
