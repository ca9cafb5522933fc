"""Whole chains, with figures worked by hand from the rules."""

from dataclasses import replace

import pytest

from ballistic.combat.chain import Question
from ballistic.combat.collisions import Contact, collide
from ballistic.combat.dropped import Patch, cross
from ballistic.combat.moving import record_damage, steer
from ballistic.combat.orders import Order, Trigger
from ballistic.combat.targeting import Sight, net_speed
from ballistic.combat.turns import due, open_turn, settle
from ballistic.core.dice import Request
from ballistic.driving.maneuvers import Maneuver
from tests.combat.rig import DAY, attack, place, played, sample, waiting


@pytest.fixture
def cars(edition):
    return sample("typhoon", edition, 40), sample("firebug", edition, 30), sample("skeeter", edition, 10)


def sighted(firer, target, course, sight):
    """The sight with both cars' speeds filled in."""
    net = net_speed(course, firer.speed, target.speed)
    return replace(sight, net_speed=net, firer_stopped=not firer.speed, target_stopped=not target.speed)


def fire(car, key, target, sight, edition):
    return lambda scene: attack(car, Order((Trigger(place(car, key)),)), target, sight, scene, edition)


def test_a_skid_and_the_turn_after_it(edition):
    bend = lambda scene: steer(sample("skeeter", edition, 60), Maneuver("bend", 60), scene, edition)  # noqa: E731
    car = played(bend, 3, 1, 4, spend=[1])
    assert (car.speed, car.state.motion.tires, car.state.skid_to_hit, car.state.dice_spent) == (30, (9,) * 4, -3, 1)
    car = open_turn(car, DAY, edition)
    (skid,) = due(car, edition)
    assert waiting(lambda scene: settle(car, skid, scene, edition)).check.difficulty.total == 9
    car = played(lambda scene: settle(car, skid, scene, edition), 1, spend=[1])
    assert (car.speed, car.state.skid_to_hit, car.state.motion.queued) == (15, -2, ("trivial-skid",))


def test_a_volley_against_plastic(edition):
    firebug, typhoon = sample("firebug", edition, 25), sample("typhoon", edition, 25)
    volley = fire(firebug, "mmg", typhoon, sighted(firebug, typhoon, "opposed", Sight()), edition)
    assert (waiting(volley).dice, waiting(volley).each_needs) == (6, 2)
    deflection = waiting(volley, 4, 4, 5, 1, 6, 4)
    assert (deflection.dice, deflection.each_needs) == (5, 3)
    firer, target = played(volley, 4, 4, 5, 1, 6, 4, 3, 6, 2, 5, 1, 3, 1, 6, 2)
    assert (target.state.armor["front"], target.state.hull) == (88, 55)
    assert firer.state.parts[place(firer, "mmg")].rounds == (244,)


def test_oil_stops_for_the_choice_of_dice_and_then_fishtails(cars, edition):
    oil = lambda scene: cross(cars[0], Patch("oil"), 25, scene, edition)  # noqa: E731
    question = waiting(oil)
    assert isinstance(question, Question) and (question.check.difficulty.total, question.most.dice) == (8, 6)
    assert waiting(oil, 4, 5, spend=[1]) == Request("Crash Table 2", 2)
    car, hit = played(oil, 4, 5, 1, 2, 1, spend=[1])
    assert hit and (car.speed, car.state.tables_rolled) == (40, (2,))


def test_scary_noises_come_to_nothing(cars, edition):
    car = played(lambda scene: record_damage(cars[0], 0, 5, scene, edition), 4, 5, 2, 3)
    assert (car.state.parts[0].hp, car.state.troubles) == (9, ())


def test_a_rocket_a_flame_a_t_bone_and_the_fire(cars, edition):
    typhoon, firebug, skeeter = cars
    rocket = fire(typhoon, "light-rocket", firebug, sighted(typhoon, firebug, "opposed", Sight(feet=40)), edition)
    assert waiting(rocket).each_needs == 6
    typhoon, firebug = played(rocket, 6, 6, 3, 3, 3, 4, 4, 4, 1, 1)
    assert (firebug.state.armor["front"], firebug.state.hull, firebug.speed) == (32, 25, 25)

    firebug, skeeter = played(fire(firebug, "flamethrower", skeeter, Sight("rear"), edition), 3, 4, 1)
    assert (skeeter.state.hull, skeeter.state.armor["rear"], len(skeeter.state.fires)) == (21, 97, 1)

    ram = lambda scene: collide(typhoon, skeeter, Contact("t-bone"), scene, edition)  # noqa: E731
    assert waiting(ram).dice == 2
    rolls = 2, 3, 1, 1, 1
    assert waiting(ram, *rolls).check.difficulty.total == 6
    assert waiting(ram, *rolls, 6, spend=[1]).check.difficulty.total == 5
    assert waiting(ram, *rolls, 6, 6, 2, 4, spend=[1, 1]).check.difficulty.total == 5
    striker, struck = played(ram, *rolls, 6, 6, 2, 4, 6, spend=[1, 1, 1])
    assert (struck.state.hull, struck.state.armor["left"], struck.driver.wounds, struck.driver.stun) == (16, 26, 2, 1)
    assert (striker.state.hull, striker.state.armor["front"], striker.speed, struck.speed) == (53, 99, 0, 10)
    lost = [(item.id, item.hp - part.hp) for item, part in zip(striker.sheet.items, striker.state.parts, strict=True)]
    assert [loss for loss in lost if loss[1]] == [("200ci", 1), *[("light-rocket", 1)] * 5, ("turret", 1)]

    (burning,) = due(skeeter, edition)
    after = played(lambda scene: settle(skeeter, burning, scene, edition), 2, 2, 6, 1)
    assert (after.state.hull, after.state.armor["rear"], after.state.fires) == (19, 97, ())
