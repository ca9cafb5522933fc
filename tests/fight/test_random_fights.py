"""Seeded random fights between the sample cars, and two that carry every kind of gear."""

import json
import random
import re
from collections import Counter

import pytest

from ballistic.core.errors import Forbidden
from ballistic.fight import actions as do
from ballistic.fight.ending import statement
from ballistic.fight.fight import Fight
from ballistic.fight.files import fight_json, read_fight
from ballistic.fight.salvage import salvageable
from ballistic.fight.validation import check_board
from ballistic.garage.files import parse_cars
from tests.fight.referee import SAPPER, TORCH, answered, any_action

# The rules refuse these as a player's mistake. Any other refusal in mid-chain would leave a referee stuck.
ALWAYS_ALLOWED = (do.NextTurn, do.SettleDue, do.Start, do.End)
NOBODYS = re.compile(r"\bThe car\b|\b(Driver|Gunner|Passenger)\b(?! of )")


def possible(before, fight):
    check_board(fight.board)
    for old, car in zip(before.board.cars, fight.board.cars, strict=True):
        assert car.state.hull <= old.state.hull and not (car.wrecked and car.speed)
        assert car.junk == (car.state.hull <= -10)
        for was, part in zip(old.state.parts, car.state.parts, strict=True):
            assert part.hp <= was.hp and sum(part.rounds) <= sum(was.rounds)
    outside = {(walker.car, walker.seat) for walker in fight.state.walkers if walker.car}
    assert outside == {(car.name, seat) for car in fight.board.cars for seat in car.state.gone}


def plainly_told(step, names, overruled):
    assert step.summary
    for text in step.title, step.summary, *map(str, step.lines):
        assert not NOBODYS.search(text) or any(name in text for name in names), step
    assert ("The referee overrules" in step.summary) == overruled, step


def reloaded(fight):
    again = read_fight(fight_json(fight), known=fight.editions)
    assert again == fight
    return again


def play(seed, edition, designs, seen):
    chance = random.Random(seed)
    fight = Fight.new(edition)
    for design in chance.choices(designs, k=chance.randint(2, 4)):
        fight = fight.add(design, chance.choice([0, chance.randrange(0, 100, 5), chance.randrange(0, 100, 5)]))
    states = [fight.state]
    for turn in range(46):
        action = do.Start() if not turn else any_action(fight, chance) if turn < 44 else do.End(fight.state.names[0])
        if fight.state.over:
            loser = fight.state.names[1]
            action = do.Salvage(fight.state.names[0], loser, chance.choice(salvageable(fight.board, loser)).key)
        pending = answered(fight.begin(action), chance)
        if overruled := isinstance(pending.preview.refusal, Forbidden) and chance.random() < 0.5:
            pending = answered(pending.overrule(), chance)
            assert not isinstance(pending.preview.refusal, Forbidden), pending.preview
        if pending.preview.refusal:
            assert not isinstance(action, ALWAYS_ALLOWED) and not pending.preview.given, pending.preview
            continue
        if turn == 20:
            assert reloaded(pending.back()).preview == pending.back().preview
        before, fight = fight, pending.apply()
        possible(before, fight)
        plainly_told(fight.log(-1)[0], fight.state.names, overruled)
        states.append(fight.state)
        seen.update([type(action), *[Forbidden] * overruled])
    for car in fight.state.cars:
        statement(fight.board, car.name)
    fight = end = reloaded(fight)
    for state in reversed(states[:-1]):
        fight = fight.undo()
        assert fight.state == state
    while fight.done < end.done:
        fight = fight.redo()
    assert fight == end
    assert all(ruling in edition.rulings for step in end.log() for line in step.lines for ruling in line.rulings)
    assert json.loads(end.steps[-1])["title"]


def play_all(seeds, edition):
    rules = edition, edition.with_switches({"pen-vs-deflect": "penetration", "fire": "burns-on"})
    designs = list(edition.cars), [parse_cars(text, "car.yaml", edition)[0] for text in (SAPPER, TORCH)]
    seen = Counter()
    for seed in seeds:
        play(seed, rules[seed % 4 == 0], designs[seed % 3 == 0], seen)
    return seen


def test_no_fight_raises_runs_on_or_reaches_an_impossible_state_and_undo_and_saving_are_exact(edition):
    seen = play_all(range(150), edition)
    assert set(seen) >= {do.Shoot, do.Ram, do.Cross, do.Drop, do.SettleDue, do.GetOut, do.HandShot, do.Work, do.Salvage}
    assert set(seen) >= {do.Lay, do.Splash, do.Detonate, do.Reload, do.GetIn, do.HitObject, Forbidden}
    assert seen.total() > 3000


@pytest.mark.slow
def test_nor_do_thousands(edition):
    assert play_all(range(1000, 3000), edition).total() > 40_000
