"""A small map and loaded dice, for playing one ruling at a time."""

from ballistic import load_edition
from ballistic.arena.opening import open_arena
from ballistic.arena.world import pose_of
from ballistic.combat.chain import Question
from ballistic.core.dice import Total
from ballistic.core.nodes import node_of
from ballistic.core.structure import structure
from ballistic.core.tables.scenarios import Scenario
from ballistic.fight.actions import NextTurn, Override, Start

FAR_OFF = (380, 380, 0, 0)


def table(*starts, cars=("skeeter", "skeeter"), drive=10, rules=None, edition=None, **plan):
    """A 400 ft square with cars A, B and so on at (x, y, heading, mph), in that order of turns.

    With Drive 10, they pass ordinary checks with no roll.
    """
    starts = [*starts, FAR_OFF][: len(cars)]
    places = [dict(zip(("x", "y", "heading", "speed", "runner"), start, strict=False)) for start in starts]
    given = {"name": "Test", "summary": "Test", "starts": places, "map": {"width": 400, "height": 400, **plan}}
    fight = open_arena(edition or load_edition(), structure(node_of(given | (rules or {}), "test"), Scenario))
    for name, car in zip("ABCD", cars, strict=False):
        fight = fight.add(car, name=name).do(Override(name, "crew.1.skills.drive", str(drive)))
    return fight.do(Start(), *range(6, 6 - len(cars), -1))


def play(fight, action, *, spend=0, overrule=False, **totals):
    """Every die shows 1, unless a keyword that is part of the roll's purpose gives its total."""
    fight = fight.begin(action)
    if overrule:
        fight = fight.overrule()
    while needs := fight.preview.needs:
        if isinstance(needs, Question):
            fight = fight.spend(min(spend, needs.most.dice))
            continue
        given = [total for key, total in totals.items() if key.replace("_", " ") in needs.purpose.lower()]
        fight = fight.enter(Total(given[0])) if given else fight.enter(*[1] * needs.dice)
    return fight.apply()


def turns(fight, count):
    for _ in range(count):
        fight = play(fight, NextTurn())
    return fight


def at(fight, name="A"):
    return tuple(pose_of(fight.pose(name)))


def said(fight):
    """The last step's lines, as one text."""
    return " ".join(map(str, fight.log()[-1].lines))


def refused(fight, action):
    return fight.begin(action).preview.refusal
