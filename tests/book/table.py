"""A table at which to play one rule of the book, through `Fight` alone."""

import json
import re
from typing import NamedTuple

from ballistic.combat.chain import Question
from ballistic.core.dice import Request, Total
from ballistic.core.overlay import apply_overlay
from ballistic.core.reader import read_yaml
from ballistic.fight import actions as do
from ballistic.fight.fight import Fight
from ballistic.garage.files import parse_cars


def house(edition, rules):
    """The edition under these lines of a house-rule file."""
    return apply_overlay(read_yaml(f"format: 1\nname: Club\n{rules}", "club.yaml"), edition)


def car(speed=0, *, drive=2, **keys):
    """A speed, and the keys of a car file. By default a bare sedan: 50 HP, 1 handling die and a ram factor of 1."""
    crew = [{"name": "Driver", "skills": {"drive": drive, "gunnery": 2}}]
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    return speed, {"format": 1, "body": "sedan", "powerplant": "large", "crew": crew, **keys}


def seated(edition, **cars):
    """A fight that is yet to start. Each name is given a `car`, or just a speed."""
    fight = Fight.new(edition)
    for name, entry in cars.items():
        speed, keys = car(entry) if isinstance(entry, int) else entry
        fight = fight.add(parse_cars(json.dumps(keys), "car.yaml", edition)[0], speed, name)
    return fight


def table(edition, *, dice=0, **cars):
    """A fight at its first turn. Equal drivers go in the order given, and each has that many reflex `dice`."""
    fight = seated(edition, **cars).begin(do.Start()).enter(*[1] * len(cars))
    roll_offs = [6, 5, 4, 3, 2, 1]
    while fight.preview.needs:
        fight = fight.enter(roll_offs.pop(0))
    fight = fight.apply()
    for name in cars:
        if fight.car(name).state.reflex_dice != dice:
            fight = fight.do(do.Override(name, "reflex-dice", str(dice)))
    return fight


def given(fight, who="", **values):
    """The fight once the referee has set these values. Write `armor__front` for `armor.front`."""
    for path, value in values.items():
        fight = fight.do(do.Override(who, path.replace("__", ".").replace("_", "-"), str(value).lower()))
    return fight


def next_round(fight):
    """Pass the turn until it comes back. Nobody else may have anything due."""
    name = fight.state.turn
    fight = fight.do(do.NextTurn())
    while fight.state.turn != name:
        fight = fight.do(do.NextTurn())
    return fight


class Played(NamedTuple):
    """The `fight` after an action, the `rolls` that it asked for, and its `questions` of how many handling dice."""

    fight: Fight
    rolls: list[Request]
    questions: list[Question]

    @property
    def dice(self):
        """How many dice each roll took."""
        return [roll.dice for roll in self.rolls]

    @property
    def checks(self):
        """Whose each check was, and its difficulty. A driver with nothing to choose is not asked."""
        return [(question.car, question.check.difficulty.total) for question in self.questions]

    def state(self, name):
        return self.fight.car(name).state


def play(fight, action, *totals, spend=()):
    """Play an action to its end, with one of `totals` for each roll: its sum, or how many of its dice succeed.

    Once `spend` runs out, a driver spends every die. Once `totals` do, every die shows 6.
    """
    fight, totals, spend = fight.begin(action), list(totals), list(spend)
    rolls, questions = [], []
    while needs := fight.preview.needs:
        assert len(rolls) < 100, f"an endless chain: {fight.preview}"
        if isinstance(needs, Question):
            questions.append(needs)
            fight = fight.spend(spend.pop(0) if spend else needs.most.dice)
        else:
            rolls.append(needs)
            fight = fight.enter(Total(totals.pop(0))) if totals else fight.enter(*[6] * needs.dice)
    fight = fight.apply()
    assert not totals and not spend, f"never asked for: {totals or spend}"
    return Played(fight, rolls, questions)


def refused(fight, action):
    """Whether the action is refused before any dice are rolled."""
    return fight.begin(action).preview.refusal is not None


def difficulty(fight, action):
    """The difficulty of the handling check with which the action begins."""
    return fight.begin(action).preview.needs.check.difficulty.total


def experts(fight):
    """The same fight, with drivers who pass any check without a roll."""
    for entrant in fight.state.cars:
        fight = given(fight, entrant.name, crew__1__skills__drive=30)
    return fight


def feet(played):
    """Every distance that the last step gives for moving a model. The state holds no positions."""
    text = " ".join(line.text for line in played.fight.log(-1)[0].lines)
    return {float(figure) for figure in re.findall(r"([\d.]+) ft", text)}
