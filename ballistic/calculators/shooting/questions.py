from random import Random

from ballistic.calculators.kit import Sum
from ballistic.calculators.kit.answer import Line
from ballistic.calculators.kit.question import Question, numeric
from ballistic.combat.targeting import Course, Mark, Sight, Weapon, gunner, net_speed, salvo_of
from ballistic.core.dice import FACES, DiceSum
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import signed
from ballistic.core.tables.parts import Attack
from ballistic.core.working import Step
from ballistic.driving.conditions import Conditions

_COURSES: dict[Course, str] = {"opposed": "coming toward you", "same-way": "going the same way"}


def closing_speed(random: Random, edition: Edition) -> Question:
    course = random.choice(list(_COURSES))
    yours = random.randrange(20, 90, 10)
    theirs = random.randrange(20, 90, 10)
    net = net_speed(course, yours, theirs)
    text = f"You are doing {yours} mph. Your target is {_COURSES[course]} at {theirs} mph. What is the net speed?"
    why = f"You are closing on each other, so add the speeds: {yours} + {theirs} is {net} mph."
    if course == "same-way":
        why = f"You are both going the same way, so only the difference counts, and that is {net} mph."
    step = Step(why, "targeting", ("net-speed",))
    return numeric(text, net, [step], random, "{} mph", step=10)


def to_hit(random: Random, edition: Edition) -> Question:
    skill = random.randint(1, 3)
    net = random.randrange(20, 70, 5)
    size = random.choice([-2, -1, 1])
    side = random.choice(["front", "left", "rear"])
    gun = Weapon("gun", Attack(damage=DiceSum(1)), 1)
    mark = Mark(edition.turn.hit_ratings.pick("rating", "car-rear").hr, size)
    salvo = salvo_of(gun, gunner(skill), mark, Sight(side, net_speed=net), Conditions(), edition)
    if salvo.needs not in FACES[1:] or not salvo.bonus:
        raise InputError("that shot needs no roll")
    text = (
        f"With Gunnery {skill}, you fire at the {'side' if side == 'left' else side} of a car whose size gives "
        f"{signed(size)} to hit. Both cars are moving, at a net speed of {net} mph. What does each die need?"
    )
    why = f"Each die, at {signed(salvo.bonus.total)}, must reach the car's Hit Rating of {mark.rating}."
    working: list[Line] = [Sum("To hit", salvo.bonus, signed), Step(f"{why} So it needs {salvo.needs}+.", "to-hit")]
    return numeric(text, salvo.needs, working, random, "{}+", within=FACES)


QUESTIONS = closing_speed, to_hit
