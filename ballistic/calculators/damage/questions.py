from random import Random

from ballistic.calculators.kit.question import Question, numeric
from ballistic.combat.volley import Cover, absorb, armor_dice
from ballistic.core.dice import FACES, DiceSum
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import signed
from ballistic.core.tables.parts import Attack
from ballistic.core.working import Step


def deflection(random: Random, edition: Edition) -> Question:
    material = random.choice(list(edition.catalogue.materials.values()))
    pierce, layers = random.randint(0, 2), random.randint(2, 5)
    cover = Cover(material.hp * layers, material.dv, layers)
    found = armor_dice(Attack(damage=DiceSum(1), pierce=pierce), cover, edition)
    if not found or found[0].needs not in FACES:
        raise InputError("that hit needs no roll")
    needs, penetration = found[0].needs, found[0].penetration
    text = (
        f"A hit with {f'pierce {signed(pierce)}' if pierce else 'no pierce'} lands on {layers} layers of "
        f"{material.name.lower()}, DV {material.dv}. What roll {'gets it through' if penetration else 'deflects it'}?"
    )
    why = f"It must beat {layers} layers, less" if penetration else f"Start from DV {material.dv}, and add"
    sure = "" if penetration else f" A {edition.combat.damage.deflects_always} always deflects."
    step = Step(f"{why} {pierce} for pierce.{sure} The die needs {needs}+.", "deflection", ("pen-vs-deflect",))
    return numeric(text, needs, [step], random, "{}+", within=FACES)


def through_to_the_hull(random: Random, edition: Edition) -> Question:
    damage, armor, hull = random.randint(8, 24), random.randint(3, 15), random.randrange(25, 60, 5)
    worn, through = absorb(damage, 0, armor, edition)
    text = (
        f"Hits that the armor failed to stop roll {damage} damage. That side has {armor} HP of armor left, "
        f"and the hull has {hull}. How many HP does the hull keep?"
    )
    step = Step(f"The armor takes {worn}, and the hull takes {through} of its {hull} HP.", "damage")
    return numeric(text, hull - through, [step], random, "{} HP", step=2, within=range(hull + 1))


QUESTIONS = deflection, through_to_the_hull
