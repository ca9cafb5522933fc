from random import Random

from ballistic.calculators.kit.question import Question, difficulty, numeric
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import multiplies
from ballistic.core.working import Step
from ballistic.driving.conditions import Conditions
from ballistic.driving.hazards import damage_hazard, ramp_jump, road_hazard


def in_bad_weather(random: Random, edition: Edition) -> Question:
    kind = random.choice(list(edition.hazards.road))
    weather = random.choice(list(edition.hazards.weather))
    speed = random.randrange(30, 85, 5)
    night = random.choice([False, True])
    if not (check := road_hazard(kind, speed, Conditions(night, weather), edition).check):
        raise InputError("that hazard has no check")
    sky = edition.hazards.weather[weather].name.lower()
    hazard = edition.hazards.road[kind].name
    text = f"{hazard}! You are doing {speed} mph by {'night' if night else 'day'}, and the weather is {sky}."
    why = "Start from the hazard's own difficulty, and add any penalties for your speed and the weather."
    if night:
        why += f" Night {multiplies(edition.hazards.night_multiplier, 'the speed penalty')}."
    return difficulty(text, check.difficulty, Step(why, "hazards"), random)


def after_a_collision(random: Random, edition: Edition) -> Question:
    damage = random.randint(3, 30)
    speed = random.randrange(30, 75, 5)
    if not (check := damage_hazard(damage, speed, Conditions(), edition).check):
        raise InputError("that damage has no check")
    text = f"A collision deals you {damage} damage, and you face the hazard at {speed} mph on a dry road."
    why = f"The harder the knock, the harder the check. Look up {damage} damage, and add any speed penalty."
    return difficulty(text, check.difficulty, Step(why, check.difficulty.terms[0].rule), random)


def ramp(random: Random, edition: Edition) -> Question:
    jump = ramp_jump(speed := random.randrange(50, 130, 10), edition)
    text = f"You hit a ramp at {speed} mph. How far do you fly?"
    over = edition.hazards.ramp.over
    step = Step(
        f"Only speed over {over} mph lifts a car, and you have {max(speed - over, 0)} mph of it.", jump.step.rule
    )
    return numeric(text, jump.feet, [step, jump.step], random, "{} ft", step=15)


QUESTIONS = in_bad_weather, after_a_collision, ramp
