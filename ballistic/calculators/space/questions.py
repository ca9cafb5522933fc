from random import Random

from ballistic.arena.geometry import ahead
from ballistic.arena.measuring import Pose, course_between, footprint, range_between
from ballistic.calculators.kit.question import Question, named, numeric
from ballistic.calculators.space.courses import course_steps
from ballistic.combat.targeting import net_speed
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.working import Step


def following(random: Random, edition: Edition) -> Question:
    apart = random.randrange(30, 95, 5)
    length = edition.space.sizes.car_length
    if apart <= length:
        raise InputError("those cars touch")
    feet = range_between(footprint(Pose(0, 0, 0), edition), footprint(Pose(*ahead((0, 0), 0, apart), 0), edition))
    why = f"Range is the gap from your nose to his tail, so take off half of each {length}-foot car."
    step = Step(f"{why} {apart} − {length} is {feet} ft.", "measuring-range", ("range",))
    text = f"You are right behind Slag and in line with him, {apart} ft from center to center. What is the range?"
    return numeric(text, feet, [step], random, "{} ft", step=5)


def closing(random: Random, edition: Edition) -> Question:
    own, other = random.sample(range(20, 90, 10), 2)
    apart = random.randrange(15, 180, 15)
    course = course_between(0, apart, other, edition)
    net = net_speed(course, own, other)
    text = f"You are doing {own} mph, and your target {other}. Your courses are {apart}° apart. What is the net speed?"
    steps = course_steps(apart, own, other, course)
    speeds = sorted({0, abs(own - other), own, other, own + other})
    return named(text, f"{net} mph", [f"{speed} mph" for speed in speeds], steps, random)


QUESTIONS = following, closing
