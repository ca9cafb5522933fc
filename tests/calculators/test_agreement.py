"""Given the same cars, conditions and dice, a calculator and a fight ask for the same rolls and end the same way."""

import random
from dataclasses import replace
from typing import NamedTuple

import pytest

from ballistic.calculators.dropped.dropped import patches
from ballistic.calculators.kit.calculator import find_calculator
from ballistic.calculators.kit.inputs import as_text
from ballistic.combat.ability import best_attempt, conditions_of
from ballistic.combat.chain import Question
from ballistic.core.dice import RandomDice
from ballistic.core.tables.parts import SIDES
from ballistic.fight import actions as do
from ballistic.fight.fight import Fight
from ballistic.garage.car import Car, Character, Entry
from ballistic.garage.link import link_code
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of

SEEDS = range(60)


def any_car(rng, edition, name):
    """A sample, or a random legal build."""
    if rng.random() < 0.5:
        return replace(sample_car(rng.choice(list(edition.cars)), edition), name=name)
    parts = edition.catalogue
    while True:
        engine = rng.random() < 0.5
        car = Car(
            rng.choice(list(parts.bodies)),
            [Entry(rng.choice(list(parts.engines if engine else parts.motors)))],
            name,
            fuel=Entry(rng.choice(list(parts.fuel_tanks)), 10) if engine else None,
            suspension=Entry(rng.choice(list(parts.suspensions)), modifiers=rng.choice([(), ("off-road",)])),
            tires=Entry(rng.choice(list(parts.tires)), modifiers=rng.choice([(), ("slicks",), ("rally",)])),
            armor={side: [Entry(rng.choice(["kevlar", "steel"]))] for side in rng.sample([*SIDES, "underbody"], 2)},
            extras=[Entry(key) for key in ("night-vision", "ram-bumper", "wheelspikes") if rng.random() < 0.3],
            crew=[Character(skills={"drive": rng.randint(1, 4)})],
        )
        if sheet_of(car, edition).legal:
            return car


def any_road(rng, edition):
    return {
        "night": rng.random() < 0.4,
        "weather": rng.choice(["clear", *edition.hazards.weather]),
        "terrain": rng.choice(["road", *edition.hazards.terrain]),
    }


def begun(rng, edition, road, *entrants):
    """A fight between these (car, speed) pairs, in which it is the first one's turn."""
    fight = Fight.new(edition)
    for car, speed in entrants:
        fight = fight.add(car, min(speed, sheet_of(car, edition).top_speed * 3 // 4))
    for key, value in road.items():
        if value != getattr(fight.state, key):
            fight = fight.do(do.Override("", key, as_text(value)))
    while True:
        started = fight.do(do.Start(), rest=RandomDice(rng.randrange(10**6)))
        if started.state.turn == entrants[0][0].name:
            return started


class Fought(NamedTuple):
    after: Fight
    requests: list
    faces: list
    spent: list
    lines: list


def fought(rng, fight, action, most=None):
    """Roll an action out, spending up to `most` handling dice on each check."""
    fight, requests, faces, spent = fight.begin(action), [], [], []
    while needs := fight.preview.needs:
        if isinstance(needs, Question):
            spent.append(needs.most.dice if most is None else min(most, needs.most.dice))
            fight = fight.spend(spent[-1])
        else:
            requests.append(needs)
            faces.append([rng.randint(1, 6) for _ in range(needs.dice)])
            fight = fight.enter(*faces[-1])
    return Fought(
        fight.apply(),
        requests,
        faces,
        spent,
        [as_in_a_calculator(line.text) for line in fight.preview.lines if line.text],
    )


def as_in_a_calculator(text):
    """A fight numbers its objects, since they last."""
    return text.replace("Object 1", "The object")


def calculated(name, edition, faces, **inputs):
    calculator = find_calculator(name)
    inputs["roll"] = [face for roll in faces for face in roll]
    reply = calculator.reply(calculator.complete({k.replace("_", "-"): as_text(v) for k, v in inputs.items()}), edition)
    assert reply.answer, reply.refusals
    return reply


def assert_same_chain(reply, fight, lines):
    assert [roll.request for roll in reply.dice.rolls] == fight.requests
    assert not reply.dice.waiting
    if fight.requests:
        working = iter(map(str, reply.answer.working))
        assert all(line in working for line in lines), (lines, reply.answer.working)


def entered(fight, name, edition, prefix=""):
    car = fight.car(name)
    inputs = {"car": link_code(car.sheet.car, edition), "speed": car.speed, "reflex": car.state.reflex_dice}
    return {prefix + key: value for key, value in inputs.items()}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_collision(edition, seed):
    rng = random.Random(seed)
    road, most, side = any_road(rng, edition), rng.choice([None, 0, 1, 2]), rng.choice(["left", "right"])
    cars = [(any_car(rng, edition, name), rng.randrange(low, 95, 5)) for name, low in (("Ace", 10), ("Bo", 0))]
    start = begun(rng, edition, road, *cars)
    kind, hp = rng.choice([*edition.combat.collisions.kinds, "pedestrian"]), rng.randint(1, 30)
    inputs = {**entered(start, "Ace", edition), **entered(start, "Bo", edition, "other_"), **road}
    if kind == "fixed-object":
        action = do.HitObject("Ace", hp)
    elif kind == "pedestrian":
        start, action = start.do(do.AddWalker()), do.Ram("Ace", "Pedestrian")
    else:
        action = do.Ram("Ace", "Bo", kind, side, shunt="")
    fight = fought(rng, start, action, most)
    reply = calculated("collision", edition, fight.faces, kind=kind, hp=hp, side=side, shunt=0, dice=most, **inputs)
    assert_same_chain(reply, fight, fight.lines)
    facts = reply.answer.facts
    for prefix, name in [("", "Ace"), ("other_", "Bo")][: 1 if kind in ("fixed-object", "pedestrian") else 2]:
        car = fight.after.car(name)
        assert (facts[f"{prefix}new_speed"], facts[f"{prefix}injury"]) == (car.speed, car.driver.wounds)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_dropped_weapon(edition, seed):
    rng = random.Random(seed)
    road, most, side = any_road(rng, edition), rng.randint(0, 3), rng.choice(SIDES)
    start = begun(rng, edition, road, (any_car(rng, edition, "Ace"), rng.randrange(10, 95, 5)))
    loads = list(patches(edition).items())
    key, patch = loads[seed % len(loads)]
    feet, blind = rng.randrange(0, 70, 5), rng.random() < 0.3
    laid = start.do(do.Place(patch.load, patch.modifiers))
    fight = fought(rng, laid, do.Cross("Ace", 0, feet, side, unavoidable=blind), most)
    inputs = {"load": key, "feet": feet, "side": side, "no_check": blind, "dice": most, **road}
    assert_same_chain(
        calculated("dropped", edition, fight.faces, **inputs, **entered(start, "Ace", edition)), fight, fight.lines
    )


def any_firer(rng, edition):
    """A car with one kind of weapon, the `Shoot` fields that fire it, and the inputs that describe it."""
    parts = edition.catalogue
    weapon, skill = rng.choice(["lmg", "mmg", "hmg", "autocannon", "flamethrower", *parts.rockets]), rng.randint(0, 4)
    gear = [key for key in ("targeting-system", "night-vision") if rng.random() < 0.3]
    turret, linked, shots = rng.random() < 0.4 and weapon != "flamethrower", 1, 1
    if gun := parts.guns.get(weapon):
        linked, shots = rng.choice([1, 2]) if gun.max_rof else 1, gun.rof
        ammo = [Entry(parts.ammunition[gun.ammunition].types[0], 20)]
        entry = Entry(weapon, linked, rof=shots if gun.max_rof else None, link="a" if linked > 1 else "", ammo=ammo)
    else:
        entry = Entry(weapon)
    stock = replace(sample_car("typhoon", edition), name="Ace", interior=(), cargo=(), engine_bay=(), windows={})
    crew = [Character(skills={"drive": 2, "gunnery": skill})]
    car = replace(
        stock, exterior=[Entry("turret", holds=[entry]) if turret else entry], extras=map(Entry, gear), crew=crew
    )
    inputs = {"weapon": weapon, "gunnery": skill, "shots": shots, "linked": linked, "gear": gear}
    return car, linked, inputs | {"mount": "turret" if turret else "fixed"}


@pytest.mark.parametrize("seed", SEEDS)
def test_an_attack(edition, seed):
    rng = random.Random(seed)
    road, most, side = any_road(rng, edition), rng.choice([None, 0, 1]), rng.choice(SIDES)
    firer, linked, inputs = any_firer(rng, edition)
    speed, feet, hp = rng.choice([0, 20, 30]), rng.randrange(10, 75, 5), rng.randint(1, 30)
    start = begun(rng, edition, road, (firer, speed), (any_car(rng, edition, "Bo"), rng.randrange(0, 70, 10)))
    armor, kind = start.car("Bo").state.armor[side], rng.choice(["car", "car", "car", "object", "pedestrian"])
    aim = rng.choice(["body", "tire", "driver"]) if kind == "car" and inputs["mount"] == "turret" else "body"
    shot = do.Shoot("Ace", inputs["weapon"], linked, target="Bo", side=side, feet=feet, course="opposed", aim=aim)
    if kind == "object":
        shot = replace(shot, target="an object", object_hp=hp, object_rating=4)
        inputs |= {"target": kind, "hp": hp, "rating": 4, "net_speed": speed}
    elif kind == "pedestrian":
        start, shot = start.do(do.AddWalker()), replace(shot, target="Pedestrian")
        inputs |= {"target": kind, "net_speed": speed}
    else:
        if armor and aim == "body" and rng.random() < 0.7:
            start = start.do(do.Override("Bo", f"armor.{side}", "0"))
            inputs["armor_lost"] = armor
        inputs |= entered(start, "Bo", edition, "target_") | {"net_speed": speed + start.car("Bo").speed, "aim": aim}
        inputs["car"] = inputs.pop("target_car")
    fight = fought(rng, start, shot, most)
    sight = {"facing": side, "feet": feet, "firer_stopped": not speed, "dice": most}
    reply = calculated("attack", edition, fight.faces, **inputs, **sight, **road)

    # A fight calls a gun by its name on the sheet, so only the dice and what they need can be compared.
    asked = [(roll.request.dice, roll.request.each_needs) for roll in reply.dice.rolls]
    assert asked == [(request.dice, request.each_needs) for request in fight.requests]
    assert not reply.dice.waiting
    if fight.requests:
        working = iter(map(str, reply.answer.working))
        assert all(line in working for line in fight.lines if line.startswith(("Bo", "Pedestrian", "The object")))
        if kind == "car" and aim == "body":
            state, facts = fight.after.car("Bo").state, reply.answer.facts
            assert (facts["armor_left"], facts["hp_left"]) == (state.armor[side], state.hull)


def any_driving(rng, speed, edition):
    """A calculator's name, its inputs, and the same thing as an action."""
    match rng.choice(["maneuver", "hazard", "water", "ditch", "braking"]):
        case "maneuver":
            kind = rng.choice(list(edition.maneuvers.kinds))
            inputs = {"kind": kind, "angle": 15, "skid": 30, "skid_feet": 20}
            return "maneuver", inputs, do.Steer("Ace", kind, 15, 30, 20)
        case "hazard":
            kind = rng.choice(list(edition.hazards.road))
            return "hazard", {"kind": kind}, do.FaceHazard("Ace", kind)
        case "water":
            depth = rng.randint(1, 18)
            return "hazard", {"depth": depth}, do.FaceHazard("Ace", "water", depth)
        case "ditch":
            width = rng.randint(1, 5)
            return "ditch", {"width": width}, do.FaceHazard("Ace", "ditch", width)
    wanted = max(speed - rng.randrange(25, 75, 5), 5)
    return "braking", {"new_speed": wanted}, do.SetSpeed("Ace", wanted)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_handling_check_and_its_crash(edition, seed):
    rng = random.Random(seed)
    road = any_road(rng, edition) | {"terrain": "road"}
    start = begun(rng, edition, road, (any_car(rng, edition, "Ace"), rng.randrange(40, 85, 5)))
    car = start.car("Ace")
    name, inputs, action = any_driving(rng, car.speed, edition)
    fight = fought(rng, start, action, rng.randint(1, 2))

    fitted = conditions_of(car, start.board.road)
    inputs |= {key: getattr(fitted, key) for key in ("night_vision", "slicks", "off_road_suspension")}
    if name in ("hazard", "ditch"):
        inputs["super_shocks"] = bool(fitted.terrain_relief)
    best = best_attempt(car, start.board.road, edition)
    inputs |= {"speed": car.speed, "drive": best.drive, "rating": best.penalty, "dice": [*fight.spent, 0][0]}

    # These calculators have no car to damage, so a vault's landing or a blown tire is where a fight goes further.
    reply = calculated(name, edition, fight.faces, **inputs, **road)
    asked = [roll.request for roll in reply.dice.rolls]
    after, facts = fight.after.car("Ace"), reply.answer.facts.get("after")
    whole = not (after.state.motion.blowouts or after.state.motion.rolling or after.state.hull < car.state.hull)
    shared = len(fight.requests) if whole else next((n for n, r in enumerate(asked) if "Crash" in r.purpose), 0) + 1
    assert asked[:shared] == fight.requests[:shared]
    if whole and facts:
        assert not reply.dice.waiting
        assert (facts["speed"], facts["queued"]) == (after.speed, after.state.motion.queued)
        assert facts["tire_damage"] == car.sheet.tire_hp - after.state.motion.tires[0]
