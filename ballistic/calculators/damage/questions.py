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
    pierce = random.randint(0, 2)
    layers = random.randint(2, 5)
    cover = Cover(material.hp * layers, material.dv, layers)
    found = armor_dice(Attack(damage=DiceSum(1), pierce=pierce), cover, edition)
    if not found or found[0].needs not in FACES:
        raise InputError("that hit needs no roll")
    needs = found[0].needs
    penetration = found[0].penetration
    text = (
        f"A hit with {f'pierce {signed(pierce)}' if pierce else 'no pierce'} lands on {layers} layers of "
        f"{material.name.lower()}, DV {material.dv}. What roll {'gets it through' if penetration else 'deflects it'}?"
    )
    if penetration:
        why = f"The die plus pierce must beat the {layers} layers, so with pierce {pierce} it needs {needs}+."
    else:
        always = edition.combat.damage.deflects_always
        why = f"Armor deflects a hit by rolling its DV plus the hit's pierce, which is {material.dv} + {pierce}."
        why += f" But a {always} always deflects." if material.dv + pierce > always else f" So it needs {needs}+."
    step = Step(why, "deflection", ("pen-vs-deflect",))
    return numeric(text, needs, [step], random, "{}+", within=FACES)


def through_to_the_hull(random: Random, edition: Edition) -> Question:
    damage = random.randint(8, 24)
    armor = random.randint(3, 15)
    hull = random.randrange(25, 60, 5)
    worn, through = absorb(damage, 0, armor, edition)
    text = (
        f"Hits that the armor failed to stop roll {damage} damage. That side has {armor} HP of armor left, "
        f"and the hull has {hull}. How many HP does the hull keep?"
    )
    first = f"Damage comes off the armor first, and the armor takes {worn}."
    if not worn:
        first = "A hit that gets through does nothing to the armor."
    rest = f"That leaves {through} for the hull, and {hull} − {through} is {hull - through}."
    step = Step(f"{first} {rest if through else 'Nothing is left over for the hull.'}", "damage")
    return numeric(text, hull - through, [step], random, "{} HP", step=2, within=range(hull + 1))


QUESTIONS = deflection, through_to_the_hull
