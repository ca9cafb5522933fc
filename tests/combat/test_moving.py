import pytest

from ballistic.combat.chain import Chosen, Scene, run
from ballistic.combat.moving import set_speed
from ballistic.core.dice import RealDice
from ballistic.core.errors import InputError
from ballistic.garage.car import Character
from tests.combat.rig import DAY, built


def test_an_untrained_driver_can_slow_down_but_not_brake_hard(edition):
    car = built(edition, speed=60, crew=(Character(skills={"gunnery": 2}),))
    scene = Scene(RealDice(), Chosen(), DAY)
    assert run(set_speed(car, 35, scene, edition)).result.speed == 35
    with pytest.raises(InputError, match="Drive"):
        run(set_speed(car, 30, scene, edition))
