from dataclasses import replace
from fractions import Fraction

import pytest

from ballistic.combat.damage import facing_cover
from ballistic.combat.hand_weapons import Grip, hand_attack, hand_salvo, hand_weapon
from ballistic.combat.hits import Thing, land, mark_of, splash
from ballistic.combat.moving import take_evasion
from ballistic.combat.orders import Order, Trigger, why_not
from ballistic.combat.shooting import clear_jam, salvos_of
from ballistic.combat.state import in_hand
from ballistic.combat.targeting import Mark, Sight, catalogue_weapon, gunner, net_speed, salvo_of
from ballistic.combat.turns import open_turn
from ballistic.combat.volley import Salvo, deflects_on
from ballistic.core.dice import DiceSum, Total
from ballistic.core.errors import InputError
from ballistic.core.tables.parts import Attack
from ballistic.crew.occupant import new_occupant
from ballistic.driving.conditions import Conditions
from ballistic.garage.car import Character, Entry
from tests.combat.rig import DAY, attack, bare, built, changed, gun, place, played, sample, waiting

NIGHT = Conditions(night=True)
TURRET = Entry("turret", holds=(gun("lmg"),))


def needs(edition, sight, road=DAY, weapon="lmg", ammo=(), mark=Mark()):  # noqa: B008
    return salvo_of(catalogue_weapon(weapon, 1, edition, ammo=ammo), gunner(0), mark, sight, road, edition).needs


def order(car, key, shots=None, **how):
    return Order((Trigger(place(car, key), shots),), **how)


def hit(target, damage, edition, sight=Sight(), **figures):  # noqa: B008
    salvo = Salvo("test", Attack(damage=DiceSum(0, damage), **figures), 1, 1)
    return lambda scene: land(target, [salvo], sight, scene, edition)


def test_the_books_twin_heavy_machine_guns_hit_six_times(edition):
    joe = built(edition, 40, exterior=[gun("hmg", rof=5, link="a")] * 2)
    drophead, both = bare(edition, "compact"), Order((Trigger(1), Trigger(2)))
    volley = lambda scene: attack(joe, both, drophead, Sight("rear", net_speed=40), scene, edition)  # noqa: E731
    assert (waiting(volley).dice, waiting(volley).each_needs) == (10, 2)
    assert waiting(volley, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6).dice == 6 * 3


@pytest.mark.parametrize(
    ("low", "high", "penalty"), [(0, 19, 0), (20, 29, 1), (30, 39, 2), (40, 49, 3), (50, 59, 4), (60, 2000, 6)]
)
def test_both_edges_of_each_net_speed_band(low, high, penalty, edition):
    assert needs(edition, Sight(net_speed=low)) == needs(edition, Sight(net_speed=high)) == penalty


def test_net_speed_depends_on_the_courses():
    assert [net_speed(course, 30, 45) for course in ("same-way", "opposed", "crossing")] == [15, 75, 45]


@pytest.mark.parametrize(
    ("sight", "day", "night"),
    [
        (Sight("left"), -1, -1),
        (Sight("left", aim="tire"), 3, 6),
        (Sight(firer_stopped=True, target_stopped=True), -2, -2),
        (Sight(smoke="smoke"), 3, 6),
        (Sight(concealed=True, fog=True), 6, 12),
        (Sight(evasion=5), 5, 5),
    ],
)
def test_night_doubles_only_the_tables_penalties(sight, day, night, edition):
    assert (needs(edition, sight), needs(edition, sight, NIGHT)) == (day, night)


def test_rain_range_and_guidance(edition):
    assert [needs(edition, Sight(), Conditions(weather=sky)) for sky in ("light-rain", "heavy-rain", "snow")] == [
        2,
        3,
        0,
    ]
    assert [needs(edition, Sight(feet=feet), NIGHT, "light-rocket") for feet in (49, 50, 99, 100)] == [0, 1, 1, 2]
    assert [needs(edition, Sight(feet=feet), DAY, "heavy-rocket") for feet in (74, 75)] == [0, 1]
    seeker = {"weapon": "light-rocket", "ammo": ["heat-seeking"]}
    assert [needs(edition, s, **seeker) for s in (Sight(), Sight(decoyed=True), Sight(smoke="infrared"))] == [-5, 0, 3]
    assert needs(edition, Sight(), mark=mark_of(sample("vulture", edition), edition), **seeker) == 0


@pytest.mark.parametrize(("feet", "plus"), [(10, 4), (11, 2), (50, 2), (51, -1), (60, -1), (61, -4)])
def test_shot_spreads_with_range(feet, plus, edition):
    weapon = catalogue_weapon("auto-shotgun", 4, edition, ammo=["shot"])
    salvo = salvo_of(weapon, gunner(0), Mark(), Sight(feet=feet), DAY, edition)
    assert (salvo.attack.damage, salvo.needs) == (DiceSum(2, plus), -1)


def test_switch_natural_one(edition):
    assert (needs(edition, Sight()), needs(edition.with_switches({"natural-one": "misses"}), Sight())) == (0, 2)


def test_switch_pen_vs_deflect(edition):
    older, car = edition.with_switches({"pen-vs-deflect": "penetration"}), bare(edition, "midsize", Entry("steel", 4))
    left = lambda rules, face: played(hit(car, 7, rules, pierce=1), face).state  # noqa: E731
    assert (left(edition, 4).armor["front"], left(edition, 4).hull) == (113, 40)
    assert (left(older, 4).armor["front"], left(older, 4).hull) == (120, 33)
    assert (left(older, 3).armor["front"], left(older, 3).hull) == (118, 40)
    assert waiting(hit(changed(car, armor={"front": 60}), 7, older)).each_needs == 3


def test_ones_never_deflect_and_sixes_always_do(edition):
    assert [deflects_on(3, pierce, edition) for pierce in (-3, -1, 0, 3, 6)] == [2, 2, 3, 6, 6]


def test_composite_armor_deflects_as_its_outermost_surviving_layer(edition):
    car = sample("typhoon", edition)
    assert [facing_cover(changed(car, armor={"rear": hp}), "rear").dv for hp in (85, 61, 60, 1)] == [4, 4, 3, 3]


def test_treatments_halve_their_own_kind_of_damage(edition):
    car = bare(edition, "midsize", Entry("steel", 2), Entry("reactive"), Entry("fireproof"))
    armor = lambda face, **figures: played(hit(car, 23, edition, **figures), face).state.armor["front"]  # noqa: E731
    assert (armor(1), armor(1, blast=True), armor(6, blast=True), armor(1, burn_time=1)) == (37, 49, 55, 49)
    fires = lambda turns: played(hit(car, 2, edition, burn_time=turns), 1).state.fires  # noqa: E731
    assert (fires(1), fires(5)[0].burn_time) == ((), 2)


def test_half_the_hull_damage_reaches_the_motor_or_the_driver(edition):
    car = built(edition)
    front, side, rear = (played(hit(car, 7, edition, Sight(facing))) for facing in ("front", "right", "rear"))
    assert [(one.state.parts[0].hp, one.driver.wounds) for one in (front, side, rear)] == [(11, 0), (14, 3), (14, 0)]


def test_follow_ups_come_in_the_ruled_order(edition):
    volley = hit(built(edition, 20, powerplant="200ci", fuel=Entry("regular", 5)), 10, edition, blast=True, burn_time=2)
    asked = [waiting(volley, *rolls).purpose for rolls in ((), (1, 1), (1, 1, 1, 1))]
    assert asked == ["The car on the Engine Damage Table", "Crash Table 1", "The car's debris"]
    assert played(volley, 1, 1, 1, 1, 4).state.fires[0].burn_time == 2


def test_a_wreck_stops_and_at_minus_ten_is_junk(edition):
    car = bare(edition, speed=50)
    assert not played(hit(car, 39, edition), 1).wrecked
    wreck = played(hit(car, 49, edition), 1)
    assert (wreck.wrecked, wreck.junk, wreck.speed, played(hit(car, 50, edition), 4).state.pieces) == (
        True,
        False,
        0,
        4,
    )


def test_aimed_shots_go_through_each_parts_own_armor(edition):
    guards = {"armor": {"left": [Entry("kevlar")]}, "wheelguards": {"left": Entry("kevlar")}}
    vested = [Character(gear=[Entry("body-armor")])]
    outside = [gun("lmg", armor=1), Entry("light-rocket", facing="rear")]
    car = built(edition, windows={"left": Entry("polycarbonate")}, exterior=outside, crew=vested, **guards)
    tire = played(hit(car, 14, edition, Sight("left", aim="tire", tire="rear-left")), 2).state
    assert (tire.wheelguards["left"], tire.motion.tires) == (0, (10, 10, 6, 10))
    at_driver = hit(car, 32, edition, Sight("left", aim="driver"))
    assert played(at_driver, 3) == played(at_driver, 2, 3) == car
    struck = played(at_driver, 2, 2)
    assert (struck.state.windows["left"], struck.driver.armor_hp, struck.driver.wounds) == (0, 0, 2)
    part = played(hit(car, 28, edition, Sight(aim="item", item=1)), 2).state.parts[1]
    assert (part.shell, part.hp) == (0, 7)
    assert played(hit(car, 10, edition, Sight(aim="item", item=2))).state.hull == 40
    assert played(hit(car, 11, edition, Sight(aim="item", item=2)), Total(5), 1).state.hull == 20
    can = played(hit(car, 1, edition, Sight(aim="ammunition", item=1), burn_time=1)).state.parts[1]
    assert (can.hp, can.rounds) == (0, (0,))


def test_a_tire_shot_also_hits_its_hub_motor_and_fireproof_tires_resist_fire(edition):
    at_tire = Sight(aim="tire", tire="front-right")
    assert [part.hp for part in played(hit(sample("skeeter", edition), 3, edition, at_tire)).state.parts[:2]] == [7, 4]
    car = built(edition, tires=Entry("standard", modifiers=["fireproof"]))
    assert played(hit(car, 8, edition, at_tire, burn_time=1)).state.motion.tires[1] == 6


@pytest.mark.parametrize(
    ("extras", "sight", "road", "bonus"),
    [
        ([], Sight(), DAY, 2),
        (["targeting-system"], Sight(), DAY, 4),
        ([], Sight(net_speed=30, smoke="smoke"), NIGHT, -8),
        (["night-vision"], Sight(net_speed=30, smoke="smoke"), NIGHT, -3),
        (["external-cameras", "infrared-cameras"], Sight(net_speed=30, smoke="smoke", fog=True), NIGHT, -3),
        (["thermal-vision"], Sight(smoke="smoke", fog=True), Conditions(True, "heavy-rain"), 4),
        (["thermal-vision"], Sight(smoke="infrared"), DAY, 1),
    ],
)
def test_accessories_change_a_turrets_roll(extras, sight, road, bonus, edition):
    car = built(edition, exterior=[TURRET], extras=map(Entry, extras), crew=[Character(skills={"gunnery": 4})])
    assert salvos_of(car, order(car, "lmg"), bare(edition), sight, road, edition)[0].bonus.total == bonus


def test_windows_cameras_and_jammers(edition):
    def bonus(window, extras=(), target="skeeter"):
        car = built(edition, exterior=[gun("lmg")], windows={"front": window}, extras=map(Entry, extras))
        return salvos_of(car, order(car, "lmg"), sample(target, edition), Sight(), DAY, edition)[0].bonus.total

    alloy, clear = Entry("alloy", 2), Entry("polycarbonate")
    assert (bonus(alloy), bonus(replace(alloy, modifiers=["rolling"])), bonus(alloy, ["external-cameras"])) == (
        -2,
        0,
        0,
    )
    assert (bonus(clear, ["targeting-system"]), bonus(clear, ["targeting-system"], "vulture")) == (1, 2)


def test_who_pays_what_to_aim(edition):
    def aimed(by, *extras):
        seats, crew = [Entry("gun-controls"), Entry("passenger-seat")], [Character()] * 2
        car = built(edition, exterior=[TURRET], interior=seats, crew=crew, extras=map(Entry, extras))
        how, target, sight = order(car, "lmg", 1, by=by), bare(edition), Sight(aim="tire", net_speed=40)
        shot = lambda scene: attack(car, how, target, sight, scene, edition)  # noqa: E731
        state = played(shot, 1)[0].state
        return waiting(shot).each_needs, state.dice_spent, state.points_spent[by]

    assert (aimed(0), aimed(0, "bci-cyberlink"), aimed(1)) == ((4, 1, 2), (4, 0, 2), (2, 0, 2))


def test_an_illegal_attack_gives_its_reasons(edition):
    wired = Entry("light-rocket", modifiers=["wire-guided"])
    car = built(edition, exterior=[gun("lmg"), gun("mmg"), gun("flamethrower", "napalm", 1), wired])
    for how, sight, reason in [
        (order(car, "lmg", 7), Sight(), "from 1 to 6 shots now, not 7"),
        (order(car, "lmg"), Sight(aim="tire"), "is fixed"),
        (order(car, "lmg", toward="left"), Sight(), "cannot point to the left"),
        (order(car, "lmg"), Sight("underbody"), "Only a dropped weapon"),
        (Order((Trigger(1), Trigger(2))), Sight(), "one firelink"),
        (order(car, "flamethrower"), Sight(feet=76), "reaches 75 ft"),
        (order(car, "light-rocket"), Sight(), "gun controls"),
    ]:
        assert reason in " ".join(map(str, why_not(car, how, sight, DAY, edition)))
        with pytest.raises(InputError, match=reason):
            played(lambda scene: attack(car, how, car, sight, scene, edition))  # noqa: B023
    with pytest.raises(InputError, match="1 to 3 shots"):
        catalogue_weapon("autocannon", 4, edition)
    with pytest.raises(InputError, match="cannot fire Shot"):
        catalogue_weapon("autocannon", 3, edition, ammo=["shot"])


def miss(car, how, edition, *faces):
    return played(lambda scene: attack(car, how, bare(edition), Sight(evasion=20), scene, edition), *faces)[0]


def test_leftover_shots_counter_attack_and_rule_out_evading(edition):
    car = built(edition, 30, exterior=[gun("lmg")])
    fired = miss(car, order(car, "lmg", 4), edition)
    assert "already fired" in str(why_not(fired, order(car, "lmg"), Sight(), DAY, edition))
    answered = miss(fired, order(car, "lmg", counter=True), edition)
    assert (answered.state.parts[1].rounds, answered.state.points_spent) == ((94,), (1,))
    with pytest.raises(InputError, match="cannot evade"):
        played(lambda scene: take_evasion(answered, 1, scene, edition))
    evaded, bonus = played(lambda scene: take_evasion(fired, 1, scene, edition), 4)
    assert bonus == 4 and "has evaded" in str(why_not(evaded, order(car, "lmg", counter=True), Sight(), DAY, edition))


def test_a_drum_takes_a_turn_to_change(edition):
    car, left = built(edition, exterior=[gun("auto-shotgun", "he", 60)]), []
    for _ in range(10):
        if not why_not(car, how := order(car, "auto-shotgun"), Sight(), DAY, edition):
            car = miss(car, how, edition)
        left.append(car.state.parts[1].rounds[0])
        car = open_turn(car, DAY, edition)
    assert left[-4:] == [32, 30, 30, 26]


def test_a_dirty_gatling_jams_on_a_one_until_cleared(edition):
    car = built(edition, exterior=[gun("gatling-gun")])
    car = car.with_part(1, replace(car.state.parts[1], dirty=True))
    jammed, fired = (miss(car, order(car, "gatling-gun"), edition, face) for face in (1, 2))
    assert (jammed.state.parts[1].jammed, jammed.state.parts[1].rounds, fired.state.parts[1].rounds) == (
        True,
        (100,),
        (80,),
    )
    cleared = played(lambda scene: clear_jam(open_turn(jammed, DAY, edition), 1, 0, scene, edition))
    assert cleared.state.busy and not cleared.state.parts[1].jammed


@pytest.mark.parametrize(("speed", "fires"), [(30, 0), (31, 1)])
def test_flames_fired_forward_blow_back(speed, fires, edition):
    car, drum = sample("firebug", edition, speed), Thing("Drum", 20, 6)
    car, drum = played(lambda scene: attack(car, order(car, "flamethrower"), drum, Sight(), scene, edition), 3, 4)
    assert (len(car.state.fires), drum.hp) == (fires, 13)


def test_every_ammunition_type_and_warhead_changes_the_shot(edition):
    parts = edition.catalogue
    options = [(key, kind) for key, gun in parts.guns.items() for kind in parts.ammunition[gun.ammunition].types[1:]]
    options += [(key, kind) for key in parts.rockets for kind in list(parts.rocket_modifiers)[1:]]
    for key, kind in options:
        plain, changed = (catalogue_weapon(key, 1, edition, ammo=ammo) for ammo in ([], [kind]))
        assert plain.attack != changed.attack


def test_every_hand_weapon_can_be_fired(edition):
    person, wall = new_occupant("Joe", edition, skills={"small-arms": 2}), Thing("Wall", 500, 0)
    for key in set(edition.gear.weapons) - {"superlube-grenade", "concussion-grenade", "c4"}:
        held = in_hand(key, edition)
        damage = hand_weapon(held, 1, edition).attack.damage
        shot = lambda scene: hand_attack(person, held, Grip(1), wall, Sight(), scene, edition)  # noqa: B023, E731
        after, struck = played(shot, *[6] * damage.dice)
        assert (after.rounds, struck.hp) == (held.rounds - 1, 500 - 6 * damage.dice - damage.plus)


def test_personal_gear_helps_a_hand_weapon(edition):
    def roll(*gear, grip=Grip()):  # noqa: B008
        person, held = new_occupant("Joe", edition, gear=gear), in_hand("machine-pistol", edition)
        return hand_salvo(person, held, grip, person, Sight(net_speed=20), NIGHT, edition).needs

    assert [roll(), roll("night-vision-goggles"), roll("augmented-reality"), roll("smartgun-system")] == [7, 6, 6, 5]
    assert roll(grip=Grip(one_handed=True)) == 9


@pytest.mark.parametrize(("feet", "share"), [(9, 1), (10, Fraction(1, 2)), (20, Fraction(1, 4)), (21, 0)])
def test_a_blast_is_halved_every_ten_feet(feet, share, edition):
    frag = edition.gear.weapons["frag-grenade"].attack
    assert played(lambda _: splash(new_occupant("Joe", edition), frag, 8, feet, edition)).wounds == 8 * share


def test_a_concussion_grenade_stuns_even_through_armor(edition):
    person, grenade = new_occupant("Joe", edition, gear=["body-armor"]), edition.gear.weapons["concussion-grenade"]
    after = played(lambda _: splash(person, grenade.attack, 5, 0, edition))
    assert (after.state, after.wounds) == ("stunned", 0)
    wall, car = Thing("Wall", 5, 0), bare(edition, speed=30)
    assert [played(hit(target, 5, edition, stun=True, blast=True)) for target in (wall, car)] == [wall, car]


def test_a_grenade_launcher_firing_shot_is_still_a_blast_weapon(edition):
    attack = catalogue_weapon("grenade-launcher", 1, edition, ammo=["shot"]).attack
    assert (attack.blast, attack.blast_radius, attack.to_hit) == (True, 20, 1)
