"""Cars, scenes and a brute-force count, for the combat tests."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

from ballistic.combat.car import bare_car, combatant
from ballistic.combat.chain import Choices, Scene
from ballistic.combat.shooting import declare, open_fire
from ballistic.core.dice import ChoiceNeeded, RealDice, Total, follow
from ballistic.driving.conditions import Conditions
from ballistic.garage.car import Car, Entry
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of

DAY = Conditions()


class Chosen(Choices):
    """The players' answers, in the order asked."""

    def __init__(self, *dice):
        self.unused = dice

    def handling_dice(self, question):
        if not self.unused:
            raise ChoiceNeeded(question)
        spent, self.unused = self.unused[0], self.unused[1:]
        assert spent <= question.most.dice
        return spent


def sample(name, edition, speed=0, **changes):
    return combatant(sheet_of(replace(sample_car(name, edition), **changes), edition), edition, speed=speed)


def built(edition, speed=0, body="midsize", powerplant="large", **parts):
    return combatant(sheet_of(Car(body, (Entry(powerplant),), **parts), edition), edition, speed=speed)


def bare(edition, body="midsize", *layers, speed=0):
    return bare_car(body, {"front": layers}, edition, speed=speed)


def gun(key, ammo="standard", rounds=100, **settings):
    if key in ("lmg", "mmg"):
        settings.setdefault("rof", 6)
    return Entry(key, ammo=(Entry(ammo, rounds),), **settings)


def place(car, key):
    return next(number for number, item in enumerate(car.sheet.items) if item.id == key)


def played(procedure, *faces, spend=(), road=DAY):
    """The result of a procedure that must use exactly these dice and choices."""
    scene = Scene(RealDice(*faces), Chosen(*spend), road)
    progress = follow(procedure(scene))
    assert progress.needs is None, f"it still needs {progress.needs}"
    assert not scene.dice.unused and not scene.choices.unused
    return progress.result


def waiting(procedure, *faces, spend=(), road=DAY):
    return follow(procedure(Scene(RealDice(*faces), Chosen(*spend), road))).needs


def brute_force(procedure, read, entries=(), chance=Fraction(1)):
    """Try every face of every die. Faces that a request reads alike are followed together."""
    progress = follow(procedure(RealDice(*entries)))
    if not (request := progress.needs):
        return Counter({read(progress.result): chance})
    outcomes = Counter()
    for value, ways in Counter(map(request.read, product(range(1, 7), repeat=request.dice))).items():
        outcomes.update(brute_force(procedure, read, (*entries, Total(value)), chance * ways / 6**request.dice))
    return outcomes


def changed(car, **fields):
    return car.with_state(replace(car.state, **fields))


def attack(car, order, target, sight, scene, edition):
    """Both halves of an attack, with no evasion between them. Gives the firer and the target."""
    yield from declare(car, order, target, sight, scene, edition)
    return (yield from open_fire(car, order, target, sight, scene, edition))
