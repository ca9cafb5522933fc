"""Actions picked blindly: plans and refusals hold, and turning or mirroring the table changes nothing."""

import random
import re
from dataclasses import fields, is_dataclass, replace

import pytest

from ballistic import load_edition
from ballistic.arena.actions import Drive, Eject, FireAt, Relocate
from ballistic.arena.opening import open_arena
from ballistic.core.tables.scenarios import Polyline
from ballistic.fight.actions import Damage, GetOut, Start
from ballistic.fight.pending import Pending
from tests.arena.random_play import YARD, choose, played, random_fight

WIDTH = YARD.map.width
# Their weapons and armor are the same on both sides.
EVEN_CARS = ["typhoon", "firebug", "skeeter", "stiletto", "pioneer"]
ONE_SIDED = ("starts to roll", "'s stun", "junk")


def batches(quick, size, count):
    slow = [range(start, start + size) for start in range(quick, quick + size * count, size)]
    return [range(quick), *(pytest.param(seeds, marks=pytest.mark.slow) for seeds in slow)]


@pytest.mark.parametrize("seeds", batches(5, 100, 3), ids=str)
def test_any_action_is_refused_before_its_dice_or_played_as_planned(seeds):
    assert sum(random_fight(load_edition(), seed, steps=40).done for seed in seeds) > 10 * len(seeds)


def moved(value, mirror):
    """The value with each place and heading in it mirrored east to west, or else turned a quarter clockwise."""
    if isinstance(value, tuple):
        return tuple(moved(item, mirror) for item in value)
    if not is_dataclass(value):
        return value
    new = {field.name: moved(getattr(value, field.name), mirror) for field in fields(value)}

    def place(x, y):
        return (WIDTH - x, y) if mirror else (y, WIDTH - x)

    if "x" in new:
        new["x"], new["y"] = place(value.x, value.y)
    for key in new.keys() & {"heading", "bearing"}:
        new[key] = (-new[key] if mirror else new[key] + 90) % 360
    if isinstance(value, Polyline):
        new["points"] = tuple(place(*point) for point in value.points)
    if "height" in new and not mirror:
        new["width"], new["height"] = value.height, value.width
    if isinstance(value, Drive) and mirror:
        new["side"] = "left" if value.side == "right" else "right"
    return replace(value, **new)


def mirrored_roll(given):
    other = {"left": "right", "right": "left"}
    given = replace(given, asked=re.sub(r"\b(left|right)\b", lambda side: other[side[0]], given.asked))
    if "the side of" in given.asked:
        return replace(given, faces=(7 - given.faces[0],))
    return replace(given, faces=((1 - given.faces[0]) % 6 + 1,)) if " lands" in given.asked else given


def compare(seed, mirror):
    """Play a fight and its image side by side, and count the steps. A mirror's ends at the first one-sided rule."""
    rng = random.Random(seed)
    edition = load_edition()
    cars = rng.choices(EVEN_CARS if mirror else list(edition.cars), k=4)
    fight = open_arena(edition, YARD, cars)
    image = open_arena(edition, moved(YARD, mirror), cars)
    for name in fight.state.names[4:]:
        there = moved(fight.pose(name), mirror)
        image = image.do(Relocate(name, there.x, there.y, there.heading))
    action = Start()
    for step in range(40):
        if after := played(fight, action, rng):
            lines = after.log()[-1].lines
            placed = any(trail.kind == "place" for trail in after.state.arena.trails)
            if mirror and (placed or any(words in str(line) for line in lines for words in ONE_SIDED)):
                return step
            rolls = [line.roll for line in lines if line.roll]
            rolls = [mirrored_roll(roll) for roll in rolls] if mirror else rolls
            image = replace(image, pending=Pending(moved(action, mirror), tuple(rolls)))
            if mirror and any(words in str(image.preview.needs) for words in ONE_SIDED):
                return step
            image = image.apply()
            fight = after
            assert [moved(it.at, mirror) for it in fight.state.arena.tokens] == [
                it.at for it in image.state.arena.tokens
            ]
            assert [(car.state.hull, car.state.motion.speed) for car in fight.state.cars] == [
                (car.state.hull, car.state.motion.speed) for car in image.state.cars
            ]
        if fight.state.over:
            break
        action = choose(fight, rng)
        while mirror and is_one_sided(action, fight):
            action = choose(fight, rng)
    return step


def is_one_sided(action, fight):
    """A wall's sections are numbered from its left."""
    at_a_wall = isinstance(action, FireAt) and action.target not in fight.state.names
    return at_a_wall or isinstance(action, GetOut | Eject | Damage)


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("seeds", batches(2, 100, 2), ids=str)
def test_a_turned_or_mirrored_fight_gives_the_turned_or_mirrored_result(seeds, mirror):
    assert sum(compare(seed, mirror) for seed in seeds) > 3 * len(seeds)
