"""Seeded fights between the computer drivers, with every invariant checked.

`python -m tests.arena.self_play 0 500` plays those seeds, and lists each that fails.
"""

import random
import sys
from collections import Counter
from dataclasses import fields, replace
from functools import cache
from traceback import print_exc

from ballistic import load_edition
from ballistic.advice.drivers.playing import Played, replay, steps_of
from ballistic.advice.drivers.roster import DRIVERS
from ballistic.advice.drivers.view import Choice
from ballistic.arena.actions import Drive, Eject, FireAt, LayAt, Run
from ballistic.arena.geometry import ahead
from ballistic.arena.opening import open_arena
from ballistic.arena.tokens import feet_left
from ballistic.arena.world import world_of
from ballistic.core.errors import FileError
from ballistic.core.lookup import Index
from ballistic.fight import actions as do
from ballistic.fight.files import fight_json, read_fight
from ballistic.fight.pending import Pending, preview_of
from ballistic.fight.people import JOBS
from ballistic.garage.car import Car
from ballistic.garage.files import parse_cars
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from tests.arena.invariants import check_end, check_figures, check_space
from tests.arena.random_play import YARD
from tests.fight.referee import SAPPER, TORCH
from tests.garage.test_properties import any_car

DESIGNS = 400
LOGGED_EVERY = 25
WHIMSICAL_EVERY = 6
REPORT_EVERY = 100
EDITION = load_edition()
LOADED = [parse_cars(text, "car.yaml", EDITION)[0] for text in (SAPPER, TORCH)]


@cache
def legal_car(number):
    """A sample with whichever parts of some random cars leave it legal."""
    rng = random.Random(f"car {number}")
    car = sample_car(rng.choice(list(EDITION.cars)), EDITION)
    names = [field.name for field in fields(Car) if field.name not in ("name", "notes", "rules")]
    for _ in range(4):
        donor = any_car(rng, "", EDITION)
        for name in rng.sample([name for name in names if getattr(donor, name)], 5):
            part = getattr(donor, name)
            adds = isinstance(part, tuple) and rng.random() < 0.5
            changed = replace(car, **{name: getattr(car, name) + part[:1] if adds else part})
            try:
                car = changed if sheet_of(changed, EDITION).legal else car
            except FileError:
                continue
    return replace(car, name=f"Special {number}")


def whims(view, rng):
    """Things that a person might try, and the drivers seldom do."""
    board = view.board
    me = view.me
    world = world_of(board)
    pose = view.pose
    spot = ahead(pose.center, rng.randrange(360), rng.choice([3, 8, 14, 40]))
    other = rng.choice(board.state.names)
    target = rng.choice([it.name for it in (*world.vehicles, *world.people, *world.mines)] or [other])
    seat = 0 if view.on_foot else rng.choice(view.car.aboard)
    hand = rng.randrange(len(board.hands(me, seat)) or 1)
    yield FireAt(me, target, hand=hand, by=seat)
    yield LayAt(me, *spot, hand, seat)
    yield do.Reload(me, seat, hand)
    yield do.Detonate(me, rng.randrange(len(board.state.laid) or 1))
    yield do.FirstAid(me, seat, other)
    yield do.Work(me, rng.choice(list(JOBS)), rng.randrange(8), seat, rng.choice(["", other]))
    if view.on_foot:
        yield from (Run(me, *spot), do.GetIn(me), do.Punch(me, other))
        return
    car = view.car
    weapon = str(rng.choice(car.numbers("gun", "rocket") or [0]))
    aim = rng.choice(["body", "tire", "driver", "item", "ammunition"])
    yield FireAt(me, target, weapon, aim=aim, item=rng.randrange(len(car.sheet.items)), raked=rng.random() < 0.5)
    yield FireAt(me, rng.choice(list(world.layout.breakable) or [other]), weapon)
    yield do.Drop(me, str(rng.choice(car.numbers("dispenser") or [0])))
    yield rng.choice([do.GetOut(me, seat), Eject(me, *spot, seat)])
    yield do.SetSpeed(me, max(car.speed + rng.choice([-40, -20, 10, 15]), 0))
    for kind in rng.sample(list(board.edition.maneuvers.kinds), 3):
        before = rng.random() * float(feet_left(board))
        yield Drive(me, before, kind, rng.randint(1, 90), rng.choice(["left", "right"]), skid=45, reverse=not car.speed)


def with_whims(driver, rng):
    """Now and then it does whatever is legal, and must cope with where that leaves it."""

    def whimsical(view):
        if view.asked is None and rng.random() < 0.3:
            for action in rng.sample(list(whims(view, rng)), 3):
                if not preview_of(Pending(action), view.board).refusal:
                    return Choice(action, "A whim.")
        return driver(view)

    return whimsical


def set_up(seed):
    """The opening and its drivers. Half have some switches thrown, and a third of the cars are random."""
    rng = random.Random(seed)
    scenario = rng.choice([*EDITION.scenarios.values(), EDITION.scenarios["duel"], YARD])
    switches = dict(scenario.switches)
    if rng.random() < 0.5:
        for name, ruling in EDITION.rulings.items():
            if ruling.switch and rng.random() < 0.4:
                switches[name] = rng.choice(list(ruling.switch.choices))
    fight = open_arena(EDITION, replace(scenario, budget=None, switches=Index(switches)))
    whimsical = seed % WHIMSICAL_EVERY == 1
    for _ in range(rng.randint(scenario.least_cars, len(scenario.starts))):
        design = legal_car(rng.randrange(DESIGNS)) if rng.random() < 1 / 3 else rng.choice(list(EDITION.cars))
        fight = fight.add(rng.choice([design, *LOADED]) if whimsical else design)
    drivers = {car.name: rng.choice(list(DRIVERS.values())) for car in fight.state.cars}
    return fight, {name: with_whims(driver, rng) if whimsical else driver for name, driver in drivers.items()}


def self_play(seed):
    """Gives a count of the kinds of action, trail and flash that it had."""
    opening, drivers = set_up(seed)
    seen = Counter([opening.board.arena.scenario.name])
    boards = [opening.board]
    moves = []
    for move, board in steps_of(opening.board, drivers, seed):
        check_space(boards[-1], board)
        check_figures(boards[-1], board, move.action)
        boards.append(board)
        moves.append(move)
        seen.update([type(move.action).__name__, *(it.kind for it in (*board.arena.trails, *board.arena.flashes))])
    check_end(boards[0], boards[-1])
    if seed % LOGGED_EVERY == 0:
        check_log(opening, Played(boards[-1], seed, tuple(moves)), boards)
        seen["logged"] += 1
    return seen


def check_log(opening, played, boards):
    """The logged fight ends the same, survives its file, and undoes through the very same states."""
    end = replay(opening, played)
    fight = read_fight(fight_json(end), known=end.editions)
    assert fight == end
    for board in reversed(boards[1:]):
        assert fight.state == board.state
        fight = fight.undo()
    assert fight.state == opening.state
    assert fight.redo().state == boards[1].state


if __name__ == "__main__":
    total = Counter()
    for seed in range(*map(int, sys.argv[1:])):
        try:
            total += self_play(seed) + Counter(["passed"])
        except Exception:
            total["failed"] += 1
            print(f"Seed {seed}:", flush=True)
            print_exc(-3, sys.stdout)
        if (seed + 1) % REPORT_EVERY == 0:
            print(f"To seed {seed}: {total['passed']} passed, {total['failed']} failed", flush=True)
    print(dict(total))
    sys.exit(total["failed"] > 0)
