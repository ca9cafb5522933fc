"""Every accessory changes some result in a fight, or is known to matter only outside one."""

from ballistic.combat.ability import conditions_of, pool_of
from ballistic.combat.aftermath import strapped_in
from ballistic.combat.chain import AllIn, Scene
from ballistic.combat.collisions import Contact, arm_ram, impact_of
from ballistic.combat.fire import fire_odds, release_foam, tick_fire
from ballistic.combat.hand_weapons import Grip, lean_out
from ballistic.combat.hits import land, mark_of
from ballistic.combat.moving import open_tank
from ballistic.combat.orders import Order, Trigger
from ballistic.combat.shooting import attack, salvos_of
from ballistic.combat.state import Fire
from ballistic.combat.targeting import Sight
from ballistic.combat.volley import Salvo
from ballistic.core.dice import DiceSum, RandomDice, follow
from ballistic.core.errors import InputError
from ballistic.core.tables.parts import Attack
from ballistic.driving.conditions import Conditions
from ballistic.garage.car import Character, Entry
from tests.combat.rig import DAY, bare, brute_force, built, gun, place, played

NIGHT = Conditions(night=True)
# Seats and ejection belong to the crew's rules, and the rest to the garage and to fame.
ELSEWHERE = {"passenger-seat", "ejection-seat", "driver-ejection-seat", "shotgun-shell-box", "pimped-ride"}


def allowed(attempt):
    try:
        attempt()
    except InputError:
        return False
    return True


def results(keys, edition):
    parts = edition.catalogue.accessories
    gas = "nitrous" in {need for key in keys for need in parts[key].needs}
    car = built(
        edition,
        powerplant="200ci" if gas else "large",
        upgrades=[Entry("nitrous" if gas else "superconductors")],
        exterior=[Entry("turret", holds=[gun("lmg")])],
        windows={"front": Entry("alloy")},
        interior=[Entry(key) for key in keys if parts[key].spaces],
        extras=[Entry(key) for key in keys if not parts[key].spaces],
        crew=[Character(), Character(gear=[Entry("light-pistol")])],
    )
    scene, other, turret = Scene(RandomDice(1), AllIn()), bare(edition), (Trigger(place(car, "lmg")),)
    aimed = Sight(aim="tire", net_speed=60, evasion=30)
    impacts = [impact_of(car, other, Contact(kind), edition) for kind in ("head-on", "sideswipe")]
    return (
        salvos_of(car, Order(turret), other, Sight(net_speed=30, smoke="smoke"), NIGHT, edition),
        follow(attack(car, Order(turret), other, aimed, scene, edition)).result[0].state.dice_spent,
        allowed(lambda: salvos_of(car, Order(turret, by=1), other, aimed, DAY, edition)),
        allowed(lambda: follow(lean_out(car, 1, 0, "front", Grip(), other, Sight(), scene, edition))),
        allowed(lambda: follow(release_foam(car, edition))),
        allowed(lambda: follow(open_tank(car, scene, edition))),
        any(allowed(lambda n=n: arm_ram(car, n, edition)) for n in range(len(car.sheet.items))),
        [crunch.dealt / crunch.plain for crunch in impacts],
        [strapped_in(car, seat, 15) for seat in (0, 1)],
        (mark_of(car, edition), conditions_of(car, DAY), pool_of(car, DAY, edition).dice),
    )


def test_every_accessory_changes_a_result(edition):
    parts, idle = edition.catalogue.accessories, set()
    for key, part in parts.items():
        base = [need for need in part.needs if need in parts]
        if not part.referee and results([*base, key], edition) == results(base, edition):
            idle.add(key)
    assert idle == ELSEWHERE


def test_a_new_cyberlink_costs_its_driver_a_level(edition):
    car = built(edition, extras=[Entry("bci-cyberlink")])
    assert [car.but(untrained=new).skill(0, "drive") for new in (False, True)] == [2, 1]


def test_a_pintle_is_fired_by_its_gunner_who_shares_its_hits(edition):
    pintle, crew = Entry("pintle", holds=[gun("lmg")]), [Character(), Character(skills={"gunnery": 4})]
    car = built(edition, exterior=[pintle], crew=crew)
    shoot = lambda by: salvos_of(car, Order((Trigger(2),), by), car, Sight(), DAY, edition)  # noqa: E731
    assert not allowed(lambda: shoot(0)) and shoot(1)[0].bonus.total == 4
    salvo = Salvo("test", Attack(damage=DiceSum(0, 3)), 1, 1)
    state = played(lambda scene: land(car, [salvo], Sight(aim="item", item=2), scene, edition)).state
    assert (state.parts[1].hp, [person.wounds for person in state.crew]) == (7, [0, 3])


def test_a_fires_odds_equal_a_count_over_every_die(edition):
    fire = Fire("rear", DiceSum(0, 1), 2, number=1)

    def burn(dice):
        car, turns = bare(edition).but(fires=(fire,)), 0
        while car.state.fires:
            car, turns = (yield from tick_fire(car, 1, Scene(dice, AllIn()), edition)), turns + 1
        return "explodes" if car.junk else turns

    counted, odds = brute_force(burn, lambda result: result), fire_odds(fire, edition)
    assert (tuple(counted[turn] for turn in range(1, 5)), counted["explodes"]) == odds
