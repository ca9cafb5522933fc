"""Parts with rules of their own."""

from ballistic.combat.chain import AllIn, Scene
from ballistic.combat.fire import fire_odds, tick_fire
from ballistic.combat.hits import land
from ballistic.combat.orders import Order, Trigger, why_not
from ballistic.combat.shooting import salvos_of
from ballistic.combat.state import Fire
from ballistic.combat.targeting import Sight
from ballistic.combat.volley import Salvo
from ballistic.core.dice import DiceSum
from ballistic.core.tables.parts import Attack
from ballistic.garage.car import Character, Entry
from tests.combat.rig import DAY, bare, brute_force, built, changed, gun, played


def test_a_new_cyberlink_costs_its_driver_a_level(edition):
    car = built(edition, extras=[Entry("bci-cyberlink")])
    assert [changed(car, untrained=new).skill(0, "drive") for new in (False, True)] == [2, 1]


def test_a_pintle_is_fired_by_its_gunner_who_shares_its_hits(edition):
    pintle, crew = Entry("pintle", holds=[gun("lmg")]), [Character(), Character(skills={"gunnery": 4})]
    car = built(edition, exterior=[pintle], crew=crew)
    shoot = lambda by: salvos_of(car, Order((Trigger(2),), by), car, Sight(), DAY, edition)  # noqa: E731
    assert why_not(car, Order((Trigger(2),)), Sight(), DAY, edition) and shoot(1)[0].bonus.total == 4
    salvo = Salvo("test", Attack(damage=DiceSum(0, 3)), 1, 1)
    state = played(lambda scene: land(car, [salvo], Sight(aim="item", item=2), scene, edition)).state
    assert (state.parts[1].hp, [person.wounds for person in state.crew]) == (7, [0, 3])


def test_a_fires_odds_equal_a_count_over_every_die(edition):
    fire = Fire("rear", DiceSum(0, 1), 2, number=1)

    def burn(dice):
        car, turns = bare(edition).with_fires((fire,)), 0
        while car.state.fires:
            car, turns = (yield from tick_fire(car, 1, Scene(dice, AllIn()), edition)), turns + 1
        return "explodes" if car.junk else turns

    counted, odds = brute_force(burn, lambda result: result), fire_odds(fire, edition)
    assert (tuple(counted[turn] for turn in range(1, 5)), counted["explodes"]) == odds
