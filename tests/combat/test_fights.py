"""The sample cars shoot, ram and mine each other at random."""

import ast
import dataclasses
import random
from pathlib import Path

import pytest

import ballistic.combat
from ballistic.combat.chain import AllIn, Scene
from ballistic.combat.collisions import Contact, collide, hit_object
from ballistic.combat.dropped import Patch, cross
from ballistic.combat.fire import release_foam
from ballistic.combat.moving import open_tank, set_speed, steer
from ballistic.combat.orders import Order, Trigger
from ballistic.combat.targeting import Sight
from ballistic.combat.turns import due, open_turn, settle
from ballistic.core.dice import RandomDice, follow
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.tables.parts import SIDES
from ballistic.driving.conditions import Conditions
from ballistic.driving.maneuvers import Maneuver
from ballistic.driving.motion import TIRES
from tests.combat.rig import attack, sample


def plain(value):
    if dataclasses.is_dataclass(value):
        return value.__dataclass_params__.frozen and all(
            plain(getattr(value, f.name)) for f in dataclasses.fields(value) if f.compare
        )
    if isinstance(value, Index):
        return all(map(plain, value.values()))
    return all(map(plain, value)) if type(value) is tuple else value is None or type(value) in (int, str, bool)


def check(before, car):
    state = car.state
    assert plain(state) and state.hull <= before.state.hull
    assert all(0 <= hp <= before.state.armor[facing] for facing, hp in state.armor.items())
    assert min((0, *state.windows.values(), *state.wheelguards.values())) == 0
    for old, part in zip(before.state.parts, state.parts, strict=True):
        assert 0 <= part.hp <= old.hp and 0 <= part.shell <= old.shell and min((0, *part.rounds, *part.can_armor)) == 0
    assert len(set(state.tables_rolled)) == len(state.tables_rolled)
    assert not (car.wrecked and car.speed) and car.junk == (state.hull <= -10) and not (car.junk and state.fires)


def action(car, other, pick, scene, edition):
    weapon = pick(car.numbers("gun", "rocket") or [0])
    aim = pick(["body"] * 4 + ["tire", "driver", "item", "ammunition"])
    sight = Sight(pick(SIDES), pick([5, 60]), aim=aim, tire=pick(TIRES), item=pick(range(len(other.sheet.items))))
    shot = attack(car, Order((Trigger(weapon),), pick(car.aboard)), other, sight, scene, edition)
    contact = Contact(pick(list(edition.combat.collisions.kinds)), pick(["left", "right"]))
    return pick(
        [shot] * 6
        + [collide(car, other, contact, scene, edition)] * 2
        + [
            cross(car, Patch(pick(list(edition.catalogue.loads))), 10, scene, edition),
            cross(car, Patch("smoke", ("fouler",)), 10, scene, edition),
            hit_object(car, 15, scene, edition),
            steer(car, Maneuver("bend", 30), scene, edition),
            set_speed(car, max(car.speed + pick([-40, 10, 10]), 0), scene, edition),
            pick([open_tank(car, scene, edition), release_foam(car)]),
        ]
    )


@pytest.mark.parametrize("rules", [{}, {"pen-vs-deflect": "penetration", "fire": "burns-on", "ram-weight": "each-own"}])
def test_no_fight_raises_runs_on_or_reaches_an_impossible_state(rules, edition):
    edition, pick = edition.with_switches(rules), random.Random(4).choice
    cars, seen = [sample(name, edition) for name in edition.cars], set()

    def resolved(procedure):
        progress = follow(procedure)
        assert progress.needs is None and len(progress.events) < 200
        seen.update(report.step.rule for report in progress.events)
        assert all(ruling in edition.rulings for report in progress.events for ruling in report.step.rulings)
        return progress.result if isinstance(progress.result, tuple) else (progress.result,)

    for seed in range(180):
        scene = Scene(RandomDice(seed), AllIn(), Conditions(pick([False, True]), pick(list(edition.hazards.weather))))
        pair = cars[seed % len(cars)], pick(cars)
        car, other = (
            one.with_motion(dataclasses.replace(one.state.motion, speed=pick(range(0, 100, 10)))) for one in pair
        )
        for _ in range(14):
            car, other = open_turn(other, scene.road, edition), car
            for item in due(car, edition):
                before, (car,) = car, resolved(settle(car, item, scene, edition))
                check(before, car)
            try:
                results = resolved(action(car, other, pick, scene, edition))
            except InputError:
                continue
            after = results[0], results[-1] if len(results) > 1 and hasattr(results[-1], "sheet") else other
            check(car, after[0])
            check(other, after[1])
            car, other = after
    assert seen >= {"engine-damage", "explosions", "wrecks", "rollover", "fire", "debris", "collision-injury", "mines"}


def test_every_ruling_that_a_report_names_exists(edition):
    trees = [ast.parse(path.read_text()) for path in Path(ballistic.combat.__file__).parent.glob("*.py")]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    first = {"say": 2, "Step": 2, "Term": 3}
    tails = [arg for call in calls for arg in call.args[first.get(getattr(call.func, "id", ""), 99) :]]
    named = {item.value for arg in tails for item in getattr(arg, "elts", [arg]) if isinstance(item, ast.Constant)}
    assert len(named) > 30 and not named - set(edition.rulings)
