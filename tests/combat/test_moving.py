import pytest

from ballistic.combat.chain import Scene
from ballistic.combat.moving import face, set_speed, take_wheel
from ballistic.core.dice import RealDice, follow
from ballistic.core.errors import InputError
from ballistic.crew.harm import wound
from ballistic.driving.hazards import water_hazard
from ballistic.garage.car import Character
from tests.combat.rig import DAY, Chosen, built, changed, played, sample, waiting


def test_an_untrained_driver_can_slow_down_but_not_brake_hard(edition):
    car = built(edition, speed=60, crew=(Character(skills={"gunnery": 2}),))
    scene = Scene(RealDice(), Chosen(), DAY)
    assert follow(set_speed(car, 35, scene, edition)).result.speed == 35
    with pytest.raises(InputError, match="Drive"):
        follow(set_speed(car, 30, scene, edition))


def test_taking_over_is_d7_with_four_dice_fewer(edition):
    car = changed(sample("typhoon", edition, 30, crew=[Character(), Character(skills={"drive": 2})]), gone=(0,))

    def grab(scene):
        return take_wheel(car, 1, scene, edition)

    assert waiting(grab).most.dice == 6 - 4
    # A failure asks for no crash dice.
    assert [played(grab, 2, face, spend=[2]).driven for face in (3, 2)] == [True, False]


def test_someone_who_is_unconscious_cannot_take_over(edition):
    car = changed(sample("typhoon", edition, 30, crew=[Character()] * 2), gone=(0,))
    car = changed(car, crew=(car.person(0), wound(car.person(1), 5, "shot", edition).after))
    with pytest.raises(InputError):
        waiting(lambda scene: take_wheel(car, 1, scene, edition))


def test_failed_braking_still_slows_the_car_before_it_skids(edition):
    # 5 + Drive 2 misses D8. The 3 on the crash table is a minor skid, which costs 15 mph more.
    car = played(lambda scene: set_speed(built(edition, speed=80), 50, scene, edition), 5, 1, 2, spend=[1])
    assert car.speed == 50 - 15


def test_water_slows_a_car_that_passes_its_check(edition):
    car, water = built(edition, speed=30), water_hazard(3, 30, DAY, edition)
    assert played(lambda scene: face(car, water, scene, edition), 1, spend=[1]).speed == 25
