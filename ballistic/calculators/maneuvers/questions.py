from random import Random

from ballistic.calculators.kit.question import Question, difficulty, named
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.working import Step
from ballistic.driving.conditions import Conditions, speed_row
from ballistic.driving.maneuvers import Maneuver, plan_maneuver


def bend(random: Random, edition: Edition) -> Question:
    speed = random.randrange(30, 85, 5)
    angle = random.randrange(15, 105, 15)
    check = plan_maneuver(Maneuver("bend", angle), speed, edition.maneuvers.least_drive, Conditions(), edition).check
    if not check:
        raise InputError("that bend is not allowed")
    why = Step(f"Look up {angle}° among the bends, and add the penalty on a bend at {speed} mph, if any.", "bend")
    return difficulty(f"You try a {angle}° bend at {speed} mph on a dry road.", check.difficulty, why, random)


def other_maneuver(random: Random, edition: Edition) -> Question:
    kind = random.choice([key for key, row in edition.maneuvers.kinds.items() if not row.bends] or [""])
    speed = random.randrange(40, 95, 5)
    plan = plan_maneuver(Maneuver(kind), speed, edition.maneuvers.least_drive, Conditions(), edition)
    if not plan.check:
        raise InputError("that maneuver is not allowed")
    why = Step(
        "Start from the maneuver's own difficulty. It is not a bend, so add the plain speed penalty.", "speed-penalty"
    )
    return difficulty(f"You try {plan.check.name} at {speed} mph on a dry road.", plan.check.difficulty, why, random)


def sharpest(random: Random, edition: Edition) -> Question:
    speed = random.randrange(45, 125, 10)
    most = speed_row(speed, edition).max_bend
    why = f"Speed limits how sharply you can turn, whatever your dice. At {speed} mph the Maximum Bend is {most}°."
    step = Step(why, "speed-penalty")
    bends = [f"{row.max_bend}°" for row in reversed(edition.speed.maneuvering)]
    return named(f"What is the sharpest bend that you may try at {speed} mph?", f"{most}°", bends, [step], random)


QUESTIONS = bend, other_maneuver, sharpest
