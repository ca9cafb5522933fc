from random import Random

from ballistic.calculators.kit.question import Question, difficulty, numeric
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.working import Step
from ballistic.driving.conditions import Conditions
from ballistic.driving.distance import travel
from ballistic.driving.speed import brake


def move(random: Random, edition: Edition) -> Question:
    speed = random.randrange(20, 125, 5)
    scale = edition.speed.distance.scale
    moved = travel(speed, scale, edition)
    text = f"You begin your turn at {speed} mph. How far do you move at {scale}?"
    why = Step("Your move is set by the speed at which your turn begins.", "distance")
    return numeric(text, moved.inches, [why, *moved.steps], random, "{} in", step=3)


def hard_braking(random: Random, edition: Edition) -> Question:
    speed = random.randrange(50, 95, 5)
    wanted = speed - random.randrange(30, 55, 5)
    braking = brake(speed, wanted, Conditions(), edition).braking
    if not (braking and braking.check):
        raise InputError("that braking has no check")
    text = f"You brake from {speed} mph to {wanted} mph on a dry road."
    why = f"Look up the {speed - wanted} mph that you shed, and add any penalty for the speed that you brake from."
    return difficulty(text, braking.check.difficulty, Step(why, "braking"), random)


QUESTIONS = move, hard_braking
