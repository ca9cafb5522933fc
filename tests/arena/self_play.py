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
from ballistic.arena.opening import open_arena
from ballistic.core.errors import FileError
from ballistic.core.lookup import Index
from ballistic.fight.files import fight_json, read_fight
from ballistic.garage.car import Car
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of
from tests.arena.invariants import check_end, check_figures, check_space
from tests.arena.random_play import YARD
from tests.garage.test_properties import any_car

DESIGNS = 400
LOGGED_EVERY = 25
EDITION = load_edition()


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
    for _ in range(rng.randint(scenario.least_cars, len(scenario.starts))):
        design = legal_car(rng.randrange(DESIGNS)) if rng.random() < 1 / 3 else rng.choice(list(EDITION.cars))
        fight = fight.add(design)
    return fight, {car.name: rng.choice(list(DRIVERS.values())) for car in fight.state.cars}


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
    print(dict(total))
    sys.exit(total["failed"] > 0)
